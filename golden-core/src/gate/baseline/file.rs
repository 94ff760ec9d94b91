//! The text of a baseline: one known failure a line.

use std::cmp::Ordering;
use std::fmt::{self, Display, Write as _};

use serde::{Deserialize, Serialize};

use crate::cases::{OLD_LINE_ENDS, canonical_inputs};
use crate::number::abridge;
use crate::{Error, Fault, Ulps};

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
}

/// Reads entries. A file repeats a few tracks and faults many times, so each is made out only once.
#[derive(Default)]
struct Reader<'a> {
    /// The last track as it was written, and tidied.
    track: (&'a str, String),
    faults: Vec<(&'a str, Fault)>,
}

impl<'a> Reader<'a> {
    fn entry(&mut self, line: &'a str) -> Result<Entry, String> {
        let mut fields = line.split('|');
        let (Some(track), Some(inputs), Some(fault), ulps, None) =
            (fields.next(), fields.next(), fields.next(), fields.next(), fields.next())
        else {
            return Err(format!(
                "`{}` is not `mode | inputs | fault`, with or without `| ulps`",
                abridge(line, 60)
            ));
        };
        if self.track.0 != track {
            self.track = (track, words(track));
        }
        Ok(Entry {
            track: self.track.1.clone(),
            inputs: canonical_inputs(inputs)?,
            fault: self.fault(fault).map_err(|error| error.to_string())?,
            ulps: match ulps {
                Some(ulps) => {
                    Some(ulps.trim_ascii().parse().map_err(|error: Error| error.to_string())?)
                }
                None => None,
            },
        })
    }

    fn fault(&mut self, text: &'a str) -> Result<Fault, Error> {
        if let Some(&(_, fault)) = self.faults.iter().find(|(known, _)| *known == text) {
            return Ok(fault);
        }
        let fault = crate::error::choose("fault", &words(text), Fault::ALL)?;
        self.faults.push((text, fault));
        Ok(fault)
    }
}

fn words(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn without_comment(line: &str) -> &str {
    // Unoptimised, looking for one character is far quicker than looking for two.
    let code = if line.contains('/') { line.split("//").next().unwrap_or_default() } else { line };
    code.trim_ascii()
}

impl Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} | {} | {}", self.track, self.inputs, self.fault)?;
        self.ulps.map_or(Ok(()), |ulps| write!(f, " | {ulps}"))
    }
}

/// Gives each entry with its line, or the line that is wrong and why.
pub(super) fn parse(text: &str) -> Result<Vec<(usize, Entry)>, (usize, String)> {
    let (mut reader, mut entries, mut has_version) = (Reader::default(), Vec::new(), false);
    for (line, number) in text.trim_start_matches('\u{feff}').lines().zip(1..) {
        if line.trim_ascii().contains('\r') {
            return Err((number, OLD_LINE_ENDS.into()));
        }
        let line = without_comment(line);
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
                reader.entry(line).map_err(|problem| (number, format!("{problem}; {CURE}")))?;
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
