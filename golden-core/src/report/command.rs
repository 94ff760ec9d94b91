//! What the commands `golden-report` and `decimal-golden report` do.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::contents::Report;
use super::status::Status;
use crate::error::Error;

/// Reports to merge, and where the result goes.
#[derive(Clone, Debug, Default)]
pub struct Merge {
    /// Folders of reports, or one `report.json`.
    pub sources: Vec<PathBuf>,
    /// An earlier report to compare with.
    pub since: Option<PathBuf>,
    /// Where the four files go. The default is the first source, if that is a folder.
    pub out: Option<PathBuf>,
    /// Where JUnit XML goes.
    pub junit: Option<PathBuf>,
}

impl Merge {
    /// Writes the files and prints the table.
    #[inline] // So only a program that calls it compiles the reader of whole reports.
    pub fn run(&self) -> Result<Status, Error> {
        let mut report = match self.sources.as_slice() {
            [only] => Report::open(only)?,
            folders => Report::merge_dirs(folders)?,
        };
        if let Some(earlier) = &self.since {
            report.compare_with(&Report::open(earlier)?);
        }
        if let Some(folder) =
            self.out.as_ref().or(self.sources.first().filter(|first| first.is_dir()))
        {
            report.write_all(folder)?;
        }
        if let Some(file) = &self.junit {
            report.write_junit(file)?;
        }
        match report.print() {
            Err(why) if why.kind() != ErrorKind::BrokenPipe => {
                Err(Error::new(format!("the table cannot be printed: {why}")))
            }
            _ => Ok(report.status()),
        }
    }
}

impl Report {
    /// Writes what [`to_junit`](Self::to_junit) gives to `file`, and makes its folder.
    pub fn write_junit(&self, file: &Path) -> Result<(), Error> {
        let folder = file.parent().unwrap_or(file);
        let written = fs::create_dir_all(folder).and_then(|()| fs::write(file, self.to_junit()));
        written
            .map_err(|why| Error::in_file(file, format!("{why}; name a file that can be written")))
    }
}
