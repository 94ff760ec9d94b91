//! Flags that stand for `GOLDEN_*` variables. The gate checks their values, and knows only the variables.

use std::env;

use decimal_golden::{Error, Gate};

/// Each flag's name, and its value if it was given.
#[derive(Default)]
pub struct Flags(Vec<(&'static str, Option<String>)>);

impl Flags {
    pub fn and<const N: usize>(mut self, more: [(&'static str, &Option<String>); N]) -> Self {
        self.0.extend(more.map(|(name, value)| (name, value.clone())));
        self
    }

    pub fn apply<'a>(&self, gate: Gate<'a>) -> Gate<'a> {
        self.0.iter().fold(gate, |gate, (name, value)| match value {
            Some(value) => gate.set(&variable(name), value),
            None => gate,
        })
    }

    /// Puts a flag in place of each variable in a message, unless the user set the variable.
    pub fn name_in(&self, message: &str) -> String {
        let is_word = |letter: char| letter.is_ascii_uppercase() || letter == '_';
        let rename = |piece: &str| {
            let word = piece.trim_end_matches(|letter| !is_word(letter));
            match self.0.iter().find(|(name, _)| variable(name) == word) {
                Some((name, value)) if value.is_some() || env::var_os(word).is_none() => {
                    format!("--{name}{}", &piece[word.len()..])
                }
                _ => piece.into(),
            }
        };
        message.split_inclusive(|letter| !is_word(letter)).map(rename).collect()
    }

    pub fn error(&self, error: &Error) -> Error {
        Error::new(self.name_in(&error.to_string()))
    }
}

fn variable(flag: &str) -> String {
    format!("GOLDEN_{}", flag.to_ascii_uppercase().replace('-', "_"))
}
