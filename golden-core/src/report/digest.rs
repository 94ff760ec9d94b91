//! Sections made ready for every format.
//!
//! Nearly all the work of a report is here, and none of it depends on other sections. So a folder
//! keeps each test's digest, and a test that ends pays only for its own.

use std::path::Path;

use super::board::Board;
use super::html::{self, Drawings};
use super::summary::Summary;
use super::{Heading, Remark, Section, json, markdown, tsv};
use crate::{Error, files};

pub(super) const FILES: [&str; 4] = ["report.json", "report.tsv", "report.md", "report.html"];
/// No format lets this character through.
const SEPARATOR: &str = "\0";

#[derive(Default)]
pub(super) struct Digest {
    pub summaries: Vec<Summary>,
    pub remarks: Vec<Remark>,
    /// One for each section.
    json: Vec<String>,
    /// One for each section.
    tsv: Vec<String>,
}

impl Digest {
    pub fn new(sections: &[Section]) -> Self {
        Self {
            summaries: sections.iter().flat_map(html::illustrated_summaries).collect(),
            remarks: sections.iter().flat_map(|section| section.remarks.clone()).collect(),
            json: sections.iter().map(json::write).collect(),
            tsv: sections.iter().map(tsv::rows).collect(),
        }
    }

    pub fn append(&mut self, other: Self) {
        self.summaries.extend(other.summaries);
        self.remarks.extend(other.remarks);
        self.json.extend(other.json);
        self.tsv.extend(other.tsv);
    }

    /// The long pieces stay out of the JSON, so that they are copied back and never parsed.
    pub fn pack(&self) -> String {
        let head = json::write(&(&self.summaries, &self.remarks, self.json.len()));
        let drawings =
            self.summaries.iter().flat_map(|one| [&one.drawings.bars, &one.drawings.detail]);
        let pieces = [&head].into_iter().chain(drawings).chain(&self.json).chain(&self.tsv);
        pieces.flat_map(|piece| [piece, SEPARATOR]).collect()
    }

    pub fn unpack(text: &str) -> Option<Self> {
        let mut pieces = text.strip_suffix(SEPARATOR)?.split('\0').map(str::to_owned);
        let (mut summaries, remarks, sections): (Vec<Summary>, _, usize) =
            serde_json::from_str(&pieces.next()?).ok()?;
        for summary in &mut summaries {
            summary.drawings = Drawings { bars: pieces.next()?, detail: pieces.next()? };
        }
        let json = pieces.by_ref().take(sections).collect();
        let tsv: Vec<_> = pieces.collect();
        (tsv.len() == sections).then_some(Self { summaries, remarks, json, tsv })
    }

    pub fn write_all(self, heading: &Heading, folder: &Path) -> Result<(), Error> {
        let board = Board::new(heading, self.summaries, self.remarks.iter().collect());
        let texts = [
            json::document(&board, &self.json),
            tsv::document(&self.tsv),
            markdown::document(&board),
            html::document(&board),
        ];
        FILES.iter().zip(texts).try_for_each(|(name, text)| save(&folder.join(name), &text))
    }
}

pub(super) fn save(path: &Path, text: &str) -> Result<(), Error> {
    files::replace(path, text).map_err(|problem| unwritable(path, problem))
}

pub(super) fn unwritable(path: &Path, problem: std::io::Error) -> Error {
    Error::in_file(path, format!("cannot write the report ({problem}); choose another folder"))
}
