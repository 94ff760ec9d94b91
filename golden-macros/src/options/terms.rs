//! What is promised of a function: given for the whole subject, and overridden by `#[golden(..)]`.

use proc_macro2::TokenStream;
use syn::{Expr, Ident, Meta};

use super::entry::{Entry, Value};
use super::value::bare_word;
use super::{Choice, Hook, Limits, Number, Reader, with_last_comma};
use crate::gather::arguments;
use crate::names::{MODES, OVERFLOWS, UNDERFLOWS};

pub(super) const TERMS: &[&str] =
    &["mode", "modes", "to_mode", "overflow", "underflow", "limits", "within_ulps"];

#[derive(Clone, Default)]
pub struct Terms {
    pub modes: Option<Modes>,
    pub mapping: Option<Mapping>,
    pub overflow: Option<Choice>,
    pub underflow: Option<Choice>,
    pub limits: Option<Limits>,
    pub within_ulps: Option<Number>,
}

#[derive(Clone)]
pub enum Modes {
    All,
    Listed(Vec<Choice>),
    /// An array or a slice.
    Computed(Box<Expr>),
}

/// How a mode becomes the library's own.
#[derive(Clone)]
pub enum Mapping {
    Pairs(Vec<(&'static str, Expr)>),
    Function(Hook),
}

/// The `#[golden(..)]` of one function.
#[derive(Clone, Default)]
pub struct Overrides {
    pub skip: bool,
    pub terms: Option<Terms>,
}

impl Terms {
    /// These terms, with the gaps filled from `defaults`.
    pub fn or(self, defaults: &Self) -> Self {
        let defaults = defaults.clone();
        Self {
            modes: self.modes.or(defaults.modes),
            mapping: self.mapping.or(defaults.mapping),
            overflow: self.overflow.or(defaults.overflow),
            underflow: self.underflow.or(defaults.underflow),
            limits: self.limits.or(defaults.limits),
            within_ulps: self.within_ulps.or(defaults.within_ulps),
        }
    }
}

impl Reader {
    pub fn overrides(&mut self, attributes: &[Meta]) -> Overrides {
        let tokens = attributes.iter().map(arguments).map(with_last_comma).collect();
        let mut overrides = Overrides::default();
        for (name, entry) in self.known(tokens, "option", &[TERMS, &["skip"]].concat()) {
            if name == "skip" {
                self.word(&entry);
                overrides.skip = true;
            } else {
                self.term(overrides.terms.get_or_insert_default(), name, &entry);
            }
        }
        overrides
    }

    /// Reads one of [`TERMS`].
    pub(super) fn term(&mut self, terms: &mut Terms, name: &str, entry: &Entry) {
        match name {
            "mode" | "modes" if terms.modes.is_some() => {
                self.errors.add(&entry.key, "`mode` and `modes` are both given; keep one");
            }
            "mode" => {
                let mode = self.choice(entry, "rounding mode", MODES);
                terms.modes = mode.map(|mode| Modes::Listed(vec![mode]));
            }
            "modes" => {
                terms.modes = match entry.list() {
                    Some(list) => Some(self.listed_modes(terms, &entry.key, list)),
                    None => self.unlisted_modes(entry),
                };
            }
            "to_mode" => {
                if let Some(hook) = self.hook(entry) {
                    self.map(terms, &entry.key, Mapping::Function(hook));
                }
            }
            "overflow" => terms.overflow = self.choice(entry, "overflow policy", OVERFLOWS),
            "underflow" => terms.underflow = self.choice(entry, "underflow policy", UNDERFLOWS),
            "limits" => terms.limits = self.limits(entry),
            _ => terms.within_ulps = self.number(entry, 0..=i64::MAX),
        }
    }

    fn unlisted_modes(&mut self, entry: &Entry) -> Option<Modes> {
        let expression = self.value(entry, "all")?;
        match bare_word(&expression) {
            None => return Some(Modes::Computed(Box::new(expression))),
            Some(word) if word == "all" => return Some(Modes::All),
            Some(word) => self.errors.add(
                word,
                "`modes` is `all` or a list such as `[Floor, Ceiling]`; for one, write `mode = ..`",
            ),
        }
        None
    }

    fn listed_modes(&mut self, terms: &mut Terms, key: &Ident, list: TokenStream) -> Modes {
        if list.is_empty() {
            self.errors.add(key, "the list of modes is empty; name some, or write `modes = all`");
        }
        let entries = self.known(list, "rounding mode", MODES);
        if entries.iter().any(|(_, entry)| !matches!(entry.value, Value::Absent)) {
            let pairs = entries.iter().filter_map(|(mode, entry)| {
                if matches!(entry.value, Value::Absent) {
                    let advice = format!("the other modes are mapped; write `{mode} => ..` too");
                    self.errors.add(&entry.key, advice);
                    return None;
                }
                Some((*mode, self.value(entry, "OwnMode::Variant")?))
            });
            let mapping = Mapping::Pairs(pairs.collect());
            self.map(terms, key, mapping);
        }
        Modes::Listed(entries.iter().map(|(mode, _)| Choice::Named(mode)).collect())
    }

    fn map(&mut self, terms: &mut Terms, key: &Ident, mapping: Mapping) {
        if terms.mapping.replace(mapping).is_some() {
            self.errors.add(key, "the modes are mapped by both `=>` and `to_mode`; keep one");
        }
    }
}
