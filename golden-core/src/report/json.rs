//! The form of a report that is read back.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::change::Change;
use super::contents::{Heading, Report, Section};
use super::profile::Profile;
use super::status::Status;
use super::upgrade;
use crate::error::Error;

/// Goes up when a reader of the last version would misread a report or a part.
pub(super) const VERSION: u32 = 2;

/// Borrows the sections to be written, and owns them once it is read.
///
/// It spells out a [`Heading`], since `flatten` would compile a second reader for all that is in one.
#[derive(Serialize, Deserialize)]
struct Document<S> {
    version: u32,
    status: Status,
    title: String,
    descriptions: BTreeMap<String, String>,
    #[serde(default)]
    profiles: BTreeMap<String, Profile>,
    machine: Option<String>,
    changes: Option<Vec<Change>>,
    sections: S,
}

impl Report {
    /// All of the report, for programs and for [`from_json`](Self::from_json).
    pub fn to_json(&self) -> String {
        let Heading { title, descriptions, profiles, machine, changes } = self.heading.clone();
        let (version, status, sections) = (VERSION, self.status(), &self.sections);
        write(&Document {
            version,
            status,
            title,
            descriptions,
            profiles,
            machine,
            changes,
            sections,
        }) + "\n"
    }

    /// Reads what [`to_json`](Self::to_json) wrote, in this release or an earlier one.
    #[inline] // So only a program that calls it compiles the reader.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        let Document { title, descriptions, profiles, machine, changes, sections, .. } =
            read(text, |document: &Document<Vec<Section>>| document.version)?;
        Ok(Self { heading: Heading { title, descriptions, profiles, machine, changes }, sections })
    }
}

pub(super) fn write(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every map has keys that are text or numbers")
}

/// Reads a report or a part. One of a later version is named as such, whatever its shape.
pub(super) fn read<T: DeserializeOwned>(text: &str, version: fn(&T) -> u32) -> Result<T, Error> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    let text = text.trim_start_matches('\u{feff}');
    let outcome = match serde_json::from_str(text) {
        Ok(value) if version(&value) == VERSION => Ok(value),
        outcome => match serde_json::from_str(text) {
            Ok(Versioned { version: 1 }) => upgrade::from_version_1(text),
            Ok(Versioned { version }) if version != VERSION => {
                return Err(Error::new(format!(
                    "this report is in format version {version}, and this decimal-golden reads up to \
                     version {VERSION}; read it with the release that wrote it"
                )));
            }
            _ => outcome,
        },
    };
    outcome.map_err(|problem| {
        Error::new(format!("this is not a whole decimal-golden report ({problem}); write it again"))
    })
}
