//! A fixed-point cell for the reference, erased to text as its documentation advises for families.

use reference::{Capabilities, Computed, DecimalSubject, Function, Limits, Overflow, RoundingMode};

use crate::harnesses::theirs;

pub struct Bridge<'a> {
    pub limits: decimal_golden::Limits,
    pub mode: RoundingMode,
    /// Parses, computes and prints. It is given the function's position in `FUNCTIONS`.
    pub compute: &'a (dyn Fn(usize, &[String]) -> String + Sync),
}

impl DecimalSubject for Bridge<'_> {
    type Value = String;

    fn name(&self) -> String {
        "cell".into()
    }

    fn capabilities(&self) -> Capabilities {
        theirs::capabilities("cell", self.mode, Overflow::Panic)
    }

    fn string_to_value(&self, text: &str) -> String {
        text.into()
    }

    fn value_to_string(&self, value: &String) -> String {
        value.clone()
    }

    fn limits(&self, _: &str) -> Limits {
        let decimal_golden::Limits { min_value, max_value, max_precision, .. } =
            self.limits.clone();
        Limits { min_value, max_value, max_precision, max_significant_digits: None }
    }

    fn execute(
        &self,
        function: Function,
        _: RoundingMode,
        _: Overflow,
    ) -> impl Fn(&[String]) -> Computed<String> {
        let position = theirs::FUNCTIONS
            .iter()
            .position(|&known| known == function)
            .expect("only these are claimed");
        move |inputs| Computed::Value((self.compute)(position, inputs))
    }
}
