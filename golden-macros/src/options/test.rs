//! The options of `#[golden_test(..)]`.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{Expr, Ident, Lit, LitStr, Path};

use super::entry::{Entry, Value};
use super::value::signed_literal;
use super::{Number, Reader};
use crate::names::{FUNCTIONS, Function};

const OPTIONS: &[&str] = &[
    "identities",
    "differential",
    "baseline",
    "regressions",
    "within_ulps",
    "cases",
    "sample",
    "timeout",
    "memory_limit",
    "ignore",
    "should_panic",
    "crate",
];

#[derive(Default)]
pub struct Test {
    pub functions: Vec<(&'static Function, Ident)>,
    pub identities: bool,
    pub differential: Option<Ident>,
    pub baseline: Option<Expr>,
    pub regressions: Option<Expr>,
    pub within_ulps: Option<Number>,
    pub cases: Option<Number>,
    pub sample: Option<Number>,
    pub timeout: Option<Expr>,
    pub memory_limit: Option<Number>,
    /// `#[ignore]` and `#[should_panic]`.
    pub attributes: Vec<TokenStream>,
    pub krate: Option<Path>,
}

impl Reader {
    pub fn test(&mut self, tokens: TokenStream) -> Test {
        let names: Vec<_> =
            FUNCTIONS.iter().map(|f| f.name).chain(OPTIONS.iter().copied()).collect();
        let mut test = Test::default();
        for (name, entry) in self.known(tokens, "function or option", &names) {
            match name {
                "baseline" => test.baseline = self.folder(&entry, "\"tests/baselines\""),
                "regressions" => test.regressions = self.folder(&entry, "\"tests/regressions\""),
                "within_ulps" => test.within_ulps = self.number(&entry, 0..=i64::MAX),
                "cases" => test.cases = self.number(&entry, 0..=i64::MAX),
                "sample" => test.sample = self.number(&entry, 1..=i64::MAX),
                "timeout" => test.timeout = self.seconds(&entry),
                "memory_limit" => test.memory_limit = self.number(&entry, 1..=i64::MAX),
                "crate" => test.krate = self.crate_path(&entry),
                "ignore" => test.attributes.push(match self.text(&entry) {
                    Some(reason) => quote!(#[ignore = #reason]),
                    None => quote!(#[ignore]),
                }),
                "should_panic" => test.attributes.push(match self.text(&entry) {
                    Some(text) => quote!(#[should_panic(expected = #text)]),
                    None => quote!(#[should_panic]),
                }),
                _ => {
                    self.word(&entry);
                    match Function::named(name) {
                        Some(function) => test.functions.push((function, entry.key)),
                        None if name == "identities" => test.identities = true,
                        None => test.differential = Some(entry.key),
                    }
                }
            }
        }
        test
    }

    fn text(&mut self, entry: &Entry) -> Option<LitStr> {
        if matches!(entry.value, Value::Absent) { None } else { self.value(entry, "\"text\"") }
    }

    fn folder(&mut self, entry: &Entry, example: &str) -> Option<Expr> {
        let folder = self.value(entry, example)?;
        if signed_literal(&folder).is_some_and(|(_, literal)| !matches!(literal, Lit::Str(_))) {
            self.errors
                .add(&folder, format!("expected a folder, as in `{} = {example}`", entry.key));
        }
        Some(folder)
    }

    fn seconds(&mut self, entry: &Entry) -> Option<Expr> {
        let seconds = self.value(entry, "5")?;
        let positive = |digits: &str| digits.parse().is_ok_and(|seconds: f64| seconds > 0.0);
        let valid = signed_literal(&seconds).is_none_or(|literal| match literal {
            ("", Lit::Int(int)) => int.suffix().is_empty() && positive(int.base10_digits()),
            ("", Lit::Float(float)) => positive(float.base10_digits()),
            _ => false,
        });
        if !valid {
            self.errors
                .add(&seconds, "`timeout` is a positive number of seconds, such as 5 or 0.5");
        }
        Some(seconds)
    }
}
