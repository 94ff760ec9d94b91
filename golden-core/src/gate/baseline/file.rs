//! The text of a baseline: one known failure a line.

use std::cmp::Ordering;
use std::fmt::{self, Display, Write as _};

use serde::{Deserialize, Serialize};

use crate::cases::{OLD_LINE_ENDS, canonical_inputs};
use crate::number::abridge;
use crate::{Fault, Ulps};

const VERSION: u32 = 1;
const CURE: &str = "mend it, or delete the file and run with GOLDEN_UPDATE=1";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::gate) struct Entry {
    /// The cell and mode.
    pub track: String,
    pub inputs: String,
    pub fault: Fault,
    pub ulps: Option<Ulps>,
}

impl Entry {
    /// Short inputs first, so that the cases easiest to mend lead each cell and mode.
    pub fn order(&self, other: &Self) -> Ordering {
        (&self.track, self.inputs.len(), &self.inputs).cmp(&(
            &other.track,
            other.inputs.len(),
            &other.inputs,
        ))
    }

    fn parse(line: &str) -> Result<Self, String> {
        let mut fields: Vec<&str> = line.split('|').map(str::trim).collect();
        let ulps = if fields.len() == 4 { fields.pop() } else { None };
        let [track, inputs, fault] = fields[..] else {
            return Err(format!(
                "`{}` is not `mode | inputs | fault`, with or without `| ulps`",
                abridge(line, 60)
            ));
        };
        let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        Ok(Self {
            track: words(track),
            inputs: canonical_inputs(inputs)?,
            fault: crate::error::choose("fault", &words(fault), Fault::ALL)
                .map_err(|error| error.to_string())?,
            ulps: ulps
                .map(|ulps| ulps.parse::<Ulps>().map_err(|error| error.to_string()))
                .transpose()?,
        })
    }
}

impl Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} | {} | {}", self.track, self.inputs, self.fault)?;
        self.ulps.map_or(Ok(()), |ulps| write!(f, " | {ulps}"))
    }
}

/// Gives each entry with its line, or the line that is wrong and why.
pub(super) fn parse(text: &str) -> Result<Vec<(usize, Entry)>, (usize, String)> {
    let (mut entries, mut has_version) = (Vec::new(), false);
    for (line, number) in text.trim_start_matches('\u{feff}').lines().zip(1..) {
        if line.trim().contains('\r') {
            return Err((number, OLD_LINE_ENDS.into()));
        }
        let line = line.split("//").next().unwrap_or_default().trim();
        if let Some(header) = line.strip_prefix('#') {
            let Some(("format", version)) =
                header.split_once('=').map(|(key, value)| (key.trim(), value.trim()))
            else {
                continue;
            };
            match version.parse::<u32>() {
                Ok(..=VERSION) => has_version = true,
                Ok(_) => {
                    return Err((
                        number,
                        format!(
                            "this baseline has format {version}, and this release reads up to {VERSION}; upgrade decimal-golden"
                        ),
                    ));
                }
                Err(_) => return Err((number, format!("`#format` takes a whole number; {CURE}"))),
            }
        } else if !line.is_empty() {
            let entry =
                Entry::parse(line).map_err(|problem| (number, format!("{problem}; {CURE}")))?;
            if !has_version {
                return Err((
                    number,
                    format!("`#format={VERSION}` must come before the entries; {CURE}"),
                ));
            }
            entries.push((number, entry));
        }
    }
    Ok(entries)
}

pub(super) fn print(entries: &[&Entry]) -> String {
    let mut text = format!(
        "#format={VERSION}\n// Known failures, written by GOLDEN_UPDATE=1: cell and mode | inputs | fault | ulps\n"
    );
    for entry in entries {
        let _ = writeln!(text, "{entry}");
    }
    text
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn entry() -> impl Strategy<Value = Entry> {
        let track = r"(\([0-9]{1,3}, -?[0-9]\) )?[a-zé_.]{1,8}( #2)?";
        let ulps = prop::option::of("[0-9]{1,12}(e-?[0-9]{1,5})?");
        (
            track,
            r"-?[0-9]{1,4}(\.[0-9]{1,4})?( [0-9]{1,3})?",
            prop::sample::select(Fault::ALL),
            ulps,
        )
            .prop_map(|(track, inputs, fault, ulps)| Entry {
                track,
                inputs,
                fault,
                ulps: ulps.map(|ulps| ulps.parse().unwrap()),
            })
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn what_is_printed_is_read_back(entries in prop::collection::vec(entry(), 0..6)) {
            let text = print(&entries.iter().collect::<Vec<_>>());
            prop_assert_eq!(parse(&text).unwrap(), (3..).zip(entries).collect::<Vec<_>>());
        }

        #[test]
        fn a_line_is_an_entry_or_an_error_and_is_never_dropped(line in r"[a-z(]([ |0-9e.-]|hang|wrong value){0,14}") {
            match parse(&format!("#format=1\n{line}")) {
                Ok(entries) => prop_assert_eq!(entries.len(), 1),
                Err((number, _)) => prop_assert_eq!(number, 2),
            }
        }
    }
}
