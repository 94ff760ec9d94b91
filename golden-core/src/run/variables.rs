//! The `GOLDEN_*` variables. An empty one is unset, and a malformed or misspelt one is an error.

use std::env;
use std::str::FromStr;

use crate::error::Error;
use crate::number::abridge;

const PREFIX: &str = "GOLDEN_";

/// Each variable's name after the prefix, and other words that people use for it.
const NAMES: [(&str, &[&str]); 16] = [
    ("CASE", &["INPUT", "INPUTS"]),
    ("CASES", &["COUNT"]),
    ("DIR", &["ANSWERS"]),
    ("ISOLATE", &["ISOLATION"]),
    ("MEMORY_LIMIT", &["MEMORY"]),
    ("MODES", &["ROUNDING"]),
    ("PARTS_ONLY", &[]),
    ("REPORT_DIR", &["REPORT", "REPORTS"]),
    ("SAMPLE", &["SAMPLING"]),
    ("SCALES", &[]),
    ("SEED", &[]),
    ("STRIPE", &["SHARD"]),
    ("THREADS", &["JOBS", "WORKERS"]),
    ("TIMEOUT", &["TIME_LIMIT"]),
    ("UPDATE", &["BLESS", "UPDATE_BASELINE"]),
    ("WIDTHS", &[]),
];

/// Whole names and their values. The last of each name counts.
#[derive(Clone, Debug, Default)]
pub(super) struct Variables(Vec<(String, String)>);

impl Variables {
    /// Those of the environment, under the `overrides`.
    pub fn read(overrides: &[(String, String)]) -> Result<Self, Error> {
        let mut all = Vec::new();
        for (name, value) in env::vars_os() {
            all.push((name.to_string_lossy().into_owned(), value.to_string_lossy().into_owned()));
        }
        all.extend_from_slice(overrides);
        let mut set = Vec::new();
        for (name, value) in all {
            match meant_by(&name) {
                Some(meant) if meant == name => set.push((name, value.trim().to_owned())),
                Some(meant) if !value.trim().is_empty() => {
                    return Err(Error::new(format!(
                        "{name} is set, and means nothing to decimal-golden; did you mean {meant}?"
                    )));
                }
                _ => {}
            }
        }
        Ok(Self(set))
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        let (_, value) = self.0.iter().rfind(|(known, _)| known == name)?;
        (!value.is_empty()).then_some(value)
    }

    /// The value of `name`, which `parse` takes if it is what is `wanted`.
    pub fn parse<T>(
        &self,
        name: &str,
        wanted: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, Error> {
        let read = |text| {
            parse(text).ok_or_else(|| {
                let text = abridge(text, 80);
                Error::new(format!("{name} is `{text}`; unset it, or set it to {wanted}"))
            })
        };
        self.text(name).map(read).transpose()
    }
}

/// The variable that `name` is, or nearly is. Other tools have `GOLDEN_` variables too.
fn meant_by(name: &str) -> Option<String> {
    let name = name.to_ascii_uppercase();
    let (prefix, word) = name.split_once('_')?;
    if prefix.len() < 5 || strsim::osa_distance(prefix, PREFIX.trim_end_matches('_')) > 1 {
        return None;
    }
    let distances = NAMES.iter().map(|(known, others)| {
        (if others.contains(&word) { 1 } else { strsim::osa_distance(word, known) }, known)
    });
    let (distance, known) = distances.min()?;
    (distance <= known.len().div_ceil(4)).then(|| format!("{PREFIX}{known}"))
}

pub(super) fn one<T: FromStr>(text: &str) -> Option<T> {
    text.trim().parse().ok()
}

pub(super) fn list<T: FromStr>(text: &str) -> Option<Vec<T>> {
    let items = text.split([',', ' ']).filter(|item| !item.is_empty());
    items.map(one).collect::<Option<Vec<T>>>().filter(|items| !items.is_empty())
}

pub(super) fn switch(text: &str) -> Option<bool> {
    match text {
        "0" | "false" => Some(false),
        "1" | "true" => Some(true),
        _ => None,
    }
}
