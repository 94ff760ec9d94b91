//! The subject by function table that every overview draws.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::summary::{Counts, Summary};
use super::text::{counted, grouped, inert};
use super::{Heading, Kind, Remark, Status};
use crate::Function;

/// The most remarks of one kind that an overview lists. JSON and TSV have them all.
const REMARKS_SHOWN: usize = 40;

pub(super) struct Board<'a> {
    pub heading: &'a Heading,
    pub columns: Vec<Column>,
    pub total: Counts,
    remarks: Vec<&'a Remark>,
}

/// One subject.
pub(super) struct Column {
    pub name: String,
    pub description: Option<String>,
    pub squares: BTreeMap<Function, Summary>,
}

impl<'a> Board<'a> {
    pub fn new(
        heading: &'a Heading,
        summaries: Vec<Summary>,
        mut remarks: Vec<&'a Remark>,
    ) -> Self {
        let total = summaries.iter().map(|summary| summary.counts).sum();
        let (mut columns, mut places) = (Vec::<Column>::new(), BTreeMap::new());
        for summary in summaries {
            // Two tests of one function may grade the same cases, so they never share a square.
            let own: &mut Vec<usize> = places.entry(summary.subject.clone()).or_default();
            let is_free = |&&at: &&usize| !columns[at].squares.contains_key(&summary.function);
            let place = own.iter().find(is_free).copied().unwrap_or(columns.len());
            if place == columns.len() {
                own.push(place);
                columns.push(Column::new(heading, &summary.subject, own.len()));
            }
            columns[place].squares.insert(summary.function, summary);
        }
        remarks.sort_by_key(|remark| remark.kind);
        Self { heading, columns, total, remarks }
    }

    pub fn title(&self) -> String {
        inert(&self.heading.title, 200)
    }

    /// Every square, with its column.
    pub fn squares(&self) -> impl Iterator<Item = (&Column, &Summary)> {
        self.columns.iter().flat_map(|column| column.squares.values().map(move |one| (column, one)))
    }

    pub fn status(&self) -> Status {
        if self.total.failed > 0 || self.count(Kind::Error) > 0 {
            Status::Failed
        } else if self.total.graded == 0 || self.has_gaps() {
            Status::Incomplete
        } else {
            Status::Passed
        }
    }

    /// The status in a sentence.
    pub fn verdict(&self) -> String {
        let Counts { graded, failed, known, not_run, .. } = self.total;
        let errors = self.count(Kind::Error);
        let cases = format!("{} of {} failed", grouped(failed), counted(graded, "graded case"));
        let facts = [
            (errors > 0).then(|| counted(errors, "error")),
            self.has_gaps().then(|| "the run is incomplete".into()),
            Some(if graded == 0 { "no case was graded".into() } else { cases }),
            (known > 0).then(|| format!("{} more in a baseline", grouped(known))),
            (not_run > 0).then(|| format!("{} not run", grouped(not_run))),
        ];
        facts.into_iter().flatten().collect::<Vec<_>>().join("; ")
    }

    /// The remarks to show, gravest first.
    pub fn remarks(&self) -> Vec<(Kind, String)> {
        let mut shown = Vec::new();
        for alike in self.remarks.chunk_by(|a, b| a.kind == b.kind) {
            let (kind, (listed, more)) =
                (alike[0].kind, alike.split_at(alike.len().min(REMARKS_SHOWN)));
            shown.extend(listed.iter().map(|remark| (kind, inert(&remark.text, 1200))));
            if !more.is_empty() {
                shown.push((kind, format!("and {} more, listed in report.tsv", more.len())));
            }
        }
        shown
    }

    fn has_gaps(&self) -> bool {
        self.count(Kind::Incomplete) > 0
            || self.squares().any(|(_, one)| one.counts.graded == 0 || one.counts.not_run > 0)
    }

    fn count(&self, kind: Kind) -> u64 {
        self.remarks.iter().filter(|remark| remark.kind == kind).count() as u64
    }
}

/// The functions that any of `columns` has.
pub(super) fn functions(columns: &[Column]) -> BTreeSet<Function> {
    columns.iter().flat_map(|column| column.squares.keys().copied()).collect()
}

impl Column {
    fn new(heading: &Heading, subject: &str, nth: usize) -> Self {
        let name = inert(subject, 80);
        Self {
            name: if nth > 1 { format!("{name} (test {nth})") } else { name },
            description: heading.descriptions.get(subject).map(|text| inert(text, 400)),
            squares: BTreeMap::new(),
        }
    }

    pub fn total(&self) -> Counts {
        self.squares.values().map(|square| square.counts).sum()
    }

    /// Each format with the functions that use it, commonest first.
    pub fn formats(&self) -> Vec<(&str, Vec<&'static str>)> {
        let mut users: BTreeMap<&str, Vec<_>> = BTreeMap::new();
        for square in self.squares.values() {
            users.entry(&square.format).or_default().push(square.function.name());
        }
        let mut formats = Vec::from_iter(users);
        formats.sort_by_key(|(_, functions)| Reverse(functions.len()));
        formats
    }

    /// The format of most of its functions.
    pub fn format(&self) -> &str {
        self.formats()[0].0
    }

    /// Its formats and modes, in words.
    pub fn declared(&self) -> String {
        let mut words = self.format().to_owned();
        for (format, functions) in &self.formats()[1..] {
            words += &format!("; {format} for {}", functions.join(", "));
        }
        let modes: BTreeSet<_> = self.squares.values().flat_map(|square| &square.modes).collect();
        let names: Vec<_> = modes.iter().map(|mode| mode.to_string()).collect();
        match names.len() {
            ..=3 => format!("{words}; {}", names.join(", ")),
            count => format!("{words}; {count} modes"),
        }
    }

    /// How many functions are correctly rounded in every graded case.
    pub fn flawless(&self) -> usize {
        self.squares.values().filter(|square| square.counts.is_flawless()).count()
    }
}
