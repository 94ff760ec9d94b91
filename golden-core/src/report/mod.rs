//! Scores side by side: a console table, JSON, TSV, Markdown and one self-contained HTML page.
//!
//! Tests write all four files by themselves when `GOLDEN_REPORT_DIR` names a folder.

mod board;
mod console;
mod digest;
mod html;
mod json;
mod markdown;
mod parts;
mod progress;
mod summary;
mod text;
mod tsv;

use std::collections::BTreeMap;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::{env, fmt};

use serde::{Deserialize, Serialize};

pub(crate) use self::parts::{Draw, Origin, Recorder, Slice};
pub use self::progress::Progress;

use self::board::Board;
use self::digest::Digest;
use self::summary::Summary;
use crate::{Error, Score};

/// A set of scores, and all that must be said beside them. `Display` gives the plain console table.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    heading: Heading,
    sections: Vec<Section>,
}

/// What a report comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// Cases were graded, and none failed outside a baseline.
    Passed,
    /// Nothing failed, but some of the run is missing or could not be added up.
    Incomplete,
    /// A case failed outside a baseline, or the run had a problem.
    Failed,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Heading {
    title: String,
    /// A line on each subject that has one.
    descriptions: BTreeMap<String, String>,
}

/// What one test found, or what a program added.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Section {
    test: Option<String>,
    remarks: Vec<Remark>,
    scores: Vec<Score>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Remark {
    kind: Kind,
    text: String,
}

/// From the gravest to the mildest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    Error,
    Incomplete,
    Warning,
    Note,
}

impl Kind {
    fn name(self) -> &'static str {
        match self {
            Self::Error => "error",
            Self::Incomplete => "incomplete",
            Self::Warning => "warning",
            Self::Note => "note",
        }
    }
}

impl Report {
    /// An empty report.
    pub fn new(title: impl Into<String>) -> Self {
        Self {
            heading: Heading { title: title.into(), ..Heading::default() },
            sections: Vec::new(),
        }
    }

    /// Adds scores. Subjects are shown in the order they come, each summed over its cells and modes.
    pub fn add_scores(&mut self, scores: impl IntoIterator<Item = Score>) {
        self.own_section().scores.extend(scores);
    }

    /// Adds something that went wrong, which makes the status [`Status::Failed`].
    pub fn add_problem(&mut self, text: impl Into<String>) {
        self.remark(Kind::Error, text.into());
    }

    /// Says where the scores show less than they seem to.
    pub fn add_warning(&mut self, text: impl Into<String>) {
        self.remark(Kind::Warning, text.into());
    }

    /// Adds a fact about the run, such as the machine that took the timings.
    pub fn add_note(&mut self, text: impl Into<String>) {
        self.remark(Kind::Note, text.into());
    }

    /// Sets the line beside a subject's name, such as its version and what it promises.
    pub fn describe(&mut self, subject: impl Into<String>, text: impl Into<String>) {
        self.heading.descriptions.insert(subject.into(), text.into());
    }

    /// Every score.
    pub fn scores(&self) -> impl Iterator<Item = &Score> {
        self.sections.iter().flat_map(|section| &section.scores)
    }

    /// What it comes to.
    pub fn status(&self) -> Status {
        self.board().status()
    }

    /// Prints the table: in colour on a terminal, and as plain text in a pipe or under `NO_COLOR`.
    pub fn print(&self) -> io::Result<()> {
        let mut out = io::stdout();
        let coloured = out.is_terminal() && env::var_os("NO_COLOR").is_none_or(|no| no.is_empty());
        out.write_all(console::table(&self.board(), coloured).as_bytes())
    }

    /// All of the report, for programs and for [`from_json`](Self::from_json).
    pub fn to_json(&self) -> String {
        let sections: Vec<_> = self.sections.iter().map(json::write).collect();
        json::document(&self.board(), &sections)
    }

    /// Reads what [`to_json`](Self::to_json) wrote.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        json::read_report(text)
    }

    /// One row for each score and each remark, for spreadsheets.
    pub fn to_tsv(&self) -> String {
        tsv::document(&self.sections.iter().map(tsv::rows).collect::<Vec<_>>())
    }

    /// A summary for a CI job or a pull request.
    pub fn to_markdown(&self) -> String {
        markdown::document(&self.board())
    }

    /// One page that needs no other file, no script and no network.
    pub fn to_html(&self) -> String {
        html::document(&self.board_with(html::illustrated_summaries))
    }

    /// Writes `report.json`, `report.tsv`, `report.md` and `report.html` into `folder`, which it creates.
    pub fn write_all(&self, folder: impl AsRef<Path>) -> Result<(), Error> {
        Digest::new(&self.sections).write_all(&self.heading, folder.as_ref())
    }

    fn remark(&mut self, kind: Kind, text: String) {
        self.own_section().remarks.push(Remark { kind, text });
    }

    fn own_section(&mut self) -> &mut Section {
        if self.sections.last().is_none_or(|section| section.test.is_some()) {
            self.sections.push(Section::default());
        }
        self.sections.last_mut().expect("there is one by now")
    }

    fn board(&self) -> Board<'_> {
        self.board_with(Summary::of_section)
    }

    fn board_with(&self, summarise: fn(&Section) -> Vec<Summary>) -> Board<'_> {
        let summaries = self.sections.iter().flat_map(summarise).collect();
        let remarks = self.sections.iter().flat_map(|section| &section.remarks);
        Board::new(&self.heading, summaries, remarks.collect())
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&console::table(&self.board(), false))
    }
}
