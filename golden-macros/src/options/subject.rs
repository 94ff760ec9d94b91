//! The options of `#[golden_subject(..)]`, and of `#[golden(..)]` under the derive.

use proc_macro2::TokenStream;
use syn::{Expr, ExprClosure, Ident, Path, Type, parse_quote};

use super::entry::{Entry, Value};
use super::terms::TERMS;
use super::value::{of_self, single_name, ungroup};
use super::{Cells, Hook, Overrides, Reader, Terms};
use crate::names::{FUNCTIONS, Function};

const OPTIONS: &[&str] = &[
    "methods",
    "operators",
    "operations",
    "skip",
    "cells",
    "value",
    "from_text",
    "to_text",
    "name",
    "crate",
];

const OPERATORS: &[&str] = &["add", "sub", "mul", "div", "rem"];

const REQUIRED: &[(&[&str], &str)] = &[
    (&["mode", "modes"], "say how it rounds, as in `mode = HalfToEven` or `modes = all`"),
    (&["overflow"], "say what it does out of range, as in `overflow = Absent` or `Panic`"),
    (&["limits"], "say which numbers it holds, as in `limits = fixed(width = 18, scale = 4)`"),
];

#[derive(Default)]
pub struct Options {
    pub terms: Terms,
    pub listed: Vec<Listed>,
    pub skipped: Vec<&'static Function>,
    pub cells: Option<Cells>,
    pub value: Option<Type>,
    pub from_text: Option<Hook>,
    pub to_text: Option<Hook>,
    pub name: Option<Expr>,
}

/// A claim made in `methods(..)`, `operators(..)` or `operations(..)`.
pub struct Listed {
    pub function: &'static Function,
    pub written: Ident,
    pub source: Source,
    pub overrides: Overrides,
}

pub enum Source {
    /// A method of the value type.
    Method(Ident),
    /// `Self::name`.
    Associated(Ident),
    Path(Box<Expr>),
    Closure(Box<ExprClosure>),
    Operator,
    Operation,
}

/// The `crate` option alone. Mistakes are left for the full reading to report.
pub fn crate_path(tokens: TokenStream) -> Path {
    let mut reader = Reader::default();
    let entry = reader.entries(tokens).into_iter().find(|entry| entry.key == "crate");
    entry.and_then(|entry| reader.crate_path(&entry)).unwrap_or(parse_quote!(::decimal_golden))
}

impl Reader {
    pub fn subject(&mut self, tokens: TokenStream, subject: &Type) -> Options {
        if tokens.is_empty() {
            let example = "mode = HalfToEven, overflow = Panic, \
                           limits = fixed(width = 18, scale = 2), operators(add)";
            let place = "in `#[golden_subject(..)]`, or under the derive in `#[golden(..)]`";
            self.errors
                .add(subject, format!("the options are missing; {place}, write `{example}`"));
            self.lost = true;
        }
        let entries = self.known(tokens, "option", &[TERMS, OPTIONS].concat());
        for (names, advice) in REQUIRED {
            if !self.lost && !entries.iter().any(|(name, _)| names.contains(name)) {
                self.errors.add(subject, format!("the option `{}` is missing; {advice}", names[0]));
            }
        }
        let mut options = Options::default();
        for (name, entry) in entries {
            match name {
                "methods" | "operators" | "operations" => self.claims(&mut options, name, &entry),
                "skip" => {
                    for (function, entry) in self.functions(&entry, "function", |_| true) {
                        self.word(&entry);
                        options.skipped.push(function);
                    }
                }
                "cells" => {
                    options.cells = self.cells(&entry);
                    self.lost |= options.cells.is_none();
                }
                "value" => options.value = self.value(&entry, "MyDecimal"),
                "from_text" => options.from_text = self.hook(&entry),
                "to_text" => options.to_text = self.hook(&entry),
                "name" => options.name = self.value(&entry, "\"my_decimal\""),
                "crate" => drop(self.crate_path(&entry)),
                _ => self.term(&mut options.terms, name, &entry),
            }
        }
        options
    }

    pub(super) fn crate_path(&mut self, entry: &Entry) -> Option<Path> {
        self.value(entry, "renamed_dependency")
    }

    fn claims(&mut self, options: &mut Options, list: &str, entry: &Entry) {
        let functions = match list {
            "operators" => self.functions(entry, "operator", |f| OPERATORS.contains(&f.name)),
            "operations" => self.functions(entry, "operation", |f| f.reply.is_some()),
            _ => self.functions(entry, "function", |_| true),
        };
        for (function, mut entry) in functions {
            let source = match (list, &entry.value) {
                ("operators", _) => {
                    self.word(&entry);
                    Source::Operator
                }
                ("operations", Value::Absent) => Source::Operation,
                (_, Value::Absent) => Source::Method(entry.key.clone()),
                _ => self.source(&entry).unwrap_or(Source::Operation),
            };
            let attributes = self.conditions.take_golden(&mut entry.attributes);
            let overrides = self.overrides(&attributes);
            if let Some(other) = entry.attributes.iter().find(|a| !a.path().is_ident("cfg")) {
                self.errors.add(other, "only `#[golden(..)]` and `#[cfg(..)]` go here");
            }
            if options.listed.iter().any(|earlier| earlier.function == function) {
                let advice = format!("`{}` is claimed in another list too; keep one", entry.key);
                self.errors.add(&entry.key, advice);
            } else {
                options.listed.push(Listed { function, written: entry.key, source, overrides });
            }
        }
    }

    fn source(&mut self, entry: &Entry) -> Option<Source> {
        let expression: Expr = self.value(entry, "checked_method")?;
        if let Some(name) = single_name(&expression) {
            return Some(Source::Method(name.clone()));
        }
        if let Some(name) = of_self(&expression) {
            return Some(Source::Associated(name.clone()));
        }
        match ungroup(&expression) {
            Expr::Path(_) => return Some(Source::Path(Box::new(expression))),
            Expr::Closure(closure) => return Some(Source::Closure(Box::new(closure.clone()))),
            other => self.errors.add(other, "expected a method's name, a path or a closure"),
        }
        None
    }

    fn functions(
        &mut self,
        entry: &Entry,
        kind: &str,
        allowed: fn(&Function) -> bool,
    ) -> Vec<(&'static Function, Entry)> {
        let names: Vec<_> = FUNCTIONS.iter().filter(|f| allowed(f)).map(|f| f.name).collect();
        let Some(list) = entry.list() else {
            let example = format!("{}({}, {})", entry.key, names[0], names[1]);
            self.errors.add(&entry.key, format!("expected a list, as in `{example}`"));
            self.lost = true;
            return Vec::new();
        };
        let entries = self.known(list, kind, &names).into_iter();
        entries.filter_map(|(name, entry)| Some((Function::named(name)?, entry))).collect()
    }
}
