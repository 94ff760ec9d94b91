//! The form of a report that is read back.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::board::Board;
use super::{Heading, Report, Section};
use crate::Error;

/// Goes up when a reader of the last version would misread a report or a part.
pub(super) const VERSION: u32 = 1;

pub(super) fn write(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every map has keys that are text or numbers")
}

/// Joins sections that are already written, so that one new test does not cost a pass over the rest.
pub(super) fn document(board: &Board<'_>, sections: &[String]) -> String {
    format!(
        "{{\"version\":{VERSION},\"status\":{},\"title\":{},\"descriptions\":{},\"sections\":[\n{}\n]}}\n",
        write(&board.status()),
        write(&board.heading.title),
        write(&board.heading.descriptions),
        sections.join(",\n")
    )
}

pub(super) fn read_report(text: &str) -> Result<Report, Error> {
    #[derive(Deserialize)]
    struct Document {
        version: u32,
        #[serde(flatten)]
        heading: Heading,
        sections: Vec<Section>,
    }
    let Document { heading, sections, .. } = read(text, |document: &Document| document.version)?;
    Ok(Report { heading, sections })
}

/// Reads a file of this version. One of another version is named as such, whatever its shape.
pub(super) fn read<T: DeserializeOwned>(text: &str, version: fn(&T) -> u32) -> Result<T, Error> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    let text = text.trim_start_matches('\u{feff}');
    match serde_json::from_str(text) {
        Ok(value) if version(&value) == VERSION => Ok(value),
        outcome => Err(Error::new(match (serde_json::from_str(text), outcome) {
            (Ok(Versioned { version }), _) if version != VERSION => format!(
                "this report is in format version {version}, and this decimal-golden reads version {VERSION}; \
                 write and read it with the same release"
            ),
            (_, outcome) => format!(
                "this is not a whole decimal-golden report ({}); write it again",
                outcome.err().map(|problem| problem.to_string()).unwrap_or_default()
            ),
        })),
    }
}
