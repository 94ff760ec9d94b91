//! Makes one report of the parts under some folders.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::combine::combine;
use super::part::{EXTENSION, Part};
use crate::error::Error;
use crate::report::contents::{Report, Section};
use crate::report::status::{Level, Remark};
use crate::sorting::sort_by;

const TITLE: &str = "Golden tests";

impl Report {
    /// Reads a `report.json`, or merges the parts under a folder.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        if path.is_dir() {
            return Self::merge_dir(path);
        }
        let text = fs::read_to_string(path).map_err(|problem| {
            Error::in_file(path, format!("{problem}; give a report.json, or a folder of parts"))
        })?;
        Self::from_json(&text).map_err(|problem| Error::in_file(path, problem))
    }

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
    sort_by(&mut paths, Ord::cmp);
    Ok(paths)
}

/// One section for each test, and one for each file that cannot be read.
fn sections(paths: &[PathBuf]) -> Vec<Section> {
    let (mut sections, mut parts) = (Vec::new(), Vec::new());
    for path in paths {
        match Part::read(path) {
            Ok(part) => parts.push((part.origin.file_stem(), part)),
            Err(error) => sections.push(Section {
                remarks: vec![Remark::new(Level::Error, error.to_string())],
                ..Section::default()
            }),
        }
    }
    sort_by(&mut parts, |(a, first), (b, second)| {
        a.cmp(b).then(second.written.cmp(&first.written))
    });
    for of_one_test in parts.chunk_by(|a, b| a.0 == b.0) {
        sections.push(combine(&Vec::from_iter(of_one_test.iter().map(|(_, part)| part))));
    }
    sections
}
