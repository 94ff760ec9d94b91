//! What each test process leaves in a report folder, and how that becomes one report.

mod combine;
mod folder;

use std::collections::BTreeMap;
use std::fs;
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};
use walkdir::WalkDir;

pub(crate) use self::folder::Recorder;

use super::{Kind, Remark, Report, Section, json};
use crate::cases::key_of;
use crate::{Error, RoundingMode};

const TITLE: &str = "Golden tests";
const EXTENSION: &str = ".part.json";
/// In a part's file name, what stands before this is the same for all the parts of one test.
const BEFORE_SLICE: char = '+';

/// One run of one test.
#[derive(Serialize, Deserialize)]
struct Part {
    version: u32,
    origin: Origin,
    slice: Slice,
    /// How many scores the test has when nothing filters its cells and modes.
    lanes: usize,
    written: SystemTime,
    section: Section,
}

/// Tells a test from every other, in the same way on every machine.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Origin {
    /// `<name>.<function>`.
    pub name: String,
    pub package: String,
    /// The executable, and the test in it.
    pub test: String,
    /// Counts the gates of this name in that test that have other subjects.
    pub nth: usize,
}

/// How much of a test the environment asked for.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Slice {
    pub draw: Draw,
    /// Which of the draw's stripes, from 1.
    pub stripe: Option<u64>,
    pub widths: Option<Vec<u32>>,
    pub scales: Option<Vec<i32>>,
    pub modes: Option<Vec<RoundingMode>>,
}

/// Which cases exist, and how they are dealt. Only the stripes of one draw are disjoint.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Draw {
    pub stripes: Option<u64>,
    pub sample: Option<NonZeroU64>,
    pub seed: Option<u64>,
    pub cases: Option<usize>,
}

impl Origin {
    fn file_stem(&self) -> String {
        let short = self.name.char_indices().take_while(|&(at, _)| at < 120).map(|(_, c)| c);
        format!("{}-{:016x}", short.collect::<String>(), fingerprint(self))
    }
}

impl Part {
    /// The same for every run of this slice of this test, so that a rerun replaces it.
    fn file_name(&self) -> String {
        let Slice { draw, stripe, .. } = self.slice;
        format!(
            "{}{BEFORE_SLICE}{}of{}-{:08x}{EXTENSION}",
            self.origin.file_stem(),
            stripe.unwrap_or(1),
            draw.stripes.unwrap_or(1),
            fingerprint(&self.slice) as u32
        )
    }

    fn read(path: &Path) -> Result<Self, Error> {
        let text = fs::read_to_string(path).map_err(|problem| Error::in_file(path, problem))?;
        json::read(&text, |part: &Self| part.version)
            .map_err(|problem| Error::in_file(path, problem))
    }
}

fn fingerprint(value: &impl Serialize) -> u64 {
    key_of(json::write(value))
}

impl Report {
    /// Merges the parts that tests left anywhere under `folder`, such as the downloads of several CI jobs.
    ///
    /// Parts that overlap, are missing or cannot be read show in the report and in its [`status`](Self::status).
    pub fn merge_dir(folder: impl AsRef<Path>) -> Result<Self, Error> {
        Self::merge_dirs([folder])
    }

    /// [`merge_dir`](Self::merge_dir) for several folders, each of which must hold a part.
    pub fn merge_dirs(folders: impl IntoIterator<Item: AsRef<Path>>) -> Result<Self, Error> {
        let mut paths = Vec::new();
        for folder in folders {
            let found = find(folder.as_ref())?;
            if found.is_empty() {
                return Err(Error::in_file(
                    folder.as_ref(),
                    format!(
                        "there is no *{EXTENSION} file here; give a folder that GOLDEN_REPORT_DIR named, with its `parts`"
                    ),
                ));
            }
            paths.extend(found);
        }
        Ok(Self { sections: sections(&paths), ..Self::new(TITLE) })
    }
}

fn find(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let mut paths = Vec::new();
    for entry in WalkDir::new(folder).follow_links(true) {
        let entry =
            entry.map_err(|problem| Error::new(format!("cannot look for parts: {problem}")))?;
        let name = entry.file_name().to_string_lossy();
        // Archives made on macOS put a `._` file of attributes beside each file.
        if name.ends_with(EXTENSION) && !name.starts_with("._") {
            paths.push(entry.into_path());
        }
    }
    paths.sort();
    Ok(paths)
}

/// One section for each test, and one for each file that cannot be read.
fn sections(paths: &[PathBuf]) -> Vec<Section> {
    let (mut sections, mut tests) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
    for path in paths {
        match Part::read(path) {
            Ok(part) => tests.entry(part.origin.file_stem()).or_default().push(part),
            Err(error) => sections.push(Section {
                remarks: vec![Remark { kind: Kind::Error, text: error.to_string() }],
                ..Section::default()
            }),
        }
    }
    sections.extend(tests.into_values().map(combine::combine));
    sections
}
