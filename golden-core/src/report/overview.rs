//! The table of subjects by functions, which every format but JSON and TSV draws.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::contents::Report;
use super::counts::Counts;
use super::explain::causes::CauseList;
use super::profile::Profile;
use super::severity::{Severity, blames_text};
use super::square::Square;
use super::status::{Level, Remark, Status};
use super::text::{counted, grouped, inert};
use crate::function::Function;
use crate::sorting::{distinct, groups, sort_by_key};
use crate::verdict::Fault;

/// The most remarks of one level that an overview lists. JSON and TSV have them all.
const REMARKS_SHOWN: usize = 40;

pub(super) struct Overview<'a> {
    pub report: &'a Report,
    pub status: Status,
    pub columns: Vec<Column<'a>>,
}

/// One subject.
pub(super) struct Column<'a> {
    pub name: String,
    pub description: Option<String>,
    pub profile: Profile,
    /// In the order of their functions, and never empty.
    pub squares: Vec<Square<'a>>,
}

impl<'a> Overview<'a> {
    pub fn new(report: &'a Report) -> Self {
        let (mut columns, mut places) = (Vec::<Column<'a>>::new(), HashMap::new());
        for section in &report.sections {
            for scores in section.by_subject_and_function() {
                let first = scores[0];
                // Two tests of one function may grade the same cases, so they never share a square.
                let own: &mut Vec<usize> = places.entry(&first.subject).or_default();
                let is_free = |&&at: &&usize| columns[at].square(first.function).is_none();
                let place = own.iter().find(is_free).copied().unwrap_or(columns.len());
                if place == columns.len() {
                    own.push(place);
                    columns.push(Column::new(report, &first.subject, own.len()));
                }
                let square = Square::new(section.test.as_deref(), scores, &columns[place].profile);
                let squares = &mut columns[place].squares;
                squares
                    .insert(squares.partition_point(|one| one.function < first.function), square);
            }
        }
        Self { report, status: report.status(), columns }
    }

    pub fn title(&self) -> String {
        inert(&self.report.heading.title, 200)
    }

    /// Every square, with its column.
    pub fn squares(&self) -> impl Iterator<Item = (&Column<'a>, &Square<'a>)> {
        self.columns.iter().flat_map(|column| column.squares.iter().map(move |one| (column, one)))
    }

    /// The facts behind the status, in a sentence.
    pub fn verdict(&self) -> String {
        let Counts { graded, failed, known, not_run, .. } =
            self.columns.iter().map(Column::total).sum();
        let count = |level| self.own_remarks().filter(|remark| remark.level == level).count();
        let errors = count(Level::Error) as u64;
        let sections = self.report.sections.iter();
        let unscored = sections.filter(|section| {
            section.test.is_some()
                && section.scores.is_empty()
                && section.status() == Status::Passed
        });
        let unscored = unscored.count() as u64;
        let has_gaps = count(Level::Incomplete) > 0
            || self.squares().any(|(_, one)| one.counts.graded == 0 || one.counts.not_run > 0);
        let cases = format!("{} of {} failed", grouped(failed), counted(graded, "graded case"));
        let facts = [
            (errors > 0).then(|| counted(errors, "error")),
            has_gaps.then(|| "the run is incomplete".into()),
            (graded > 0).then_some(cases),
            (graded + unscored == 0).then(|| "no case was graded".into()),
            (unscored > 0).then(|| format!("{} of identities passed", counted(unscored, "test"))),
            (known > 0).then(|| format!("{} more in a baseline", grouped(known))),
            (not_run > 0).then(|| format!("{} not run", grouped(not_run))),
        ];
        facts.into_iter().flatten().collect::<Vec<_>>().join("; ")
    }

    /// The remarks to show, gravest first.
    pub fn remarks(&self) -> Vec<Remark> {
        let mut all: Vec<_> = self.own_remarks().cloned().collect();
        all.extend(self.columns.iter().flat_map(Column::blame));
        sort_by_key(&mut all, |remark| remark.level);
        let mut shown = Vec::new();
        for alike in all.chunk_by(|a, b| a.level == b.level) {
            let level = alike[0].level;
            let (listed, more) = alike.split_at(alike.len().min(REMARKS_SHOWN));
            shown.extend(listed.iter().map(|one| Remark::new(level, inert(&one.text, 1200))));
            if !more.is_empty() {
                shown.push(Remark::new(level, format!("and {} more in report.tsv", more.len())));
            }
        }
        shown
    }

    /// The subjects that have no scores, each with the reason.
    pub fn ungraded(&self) -> impl Iterator<Item = (String, String)> {
        self.report.heading.profiles.iter().filter_map(|(subject, profile)| {
            Some((inert(subject, 80), inert(profile.ungraded.as_ref()?, 400)))
        })
    }

    /// The causes of failures outside a baseline, gravest first. Parsers and printers have a remark instead.
    pub fn causes(&self) -> Vec<(&Column<'a>, CauseList<'a>)> {
        let failing = self.squares().filter(|(_, square)| square.counts.failed > 0);
        let mut causes: Vec<_> = failing
            .flat_map(|(column, square)| square.causes().into_iter().map(move |one| (column, one)))
            .filter(|(_, one)| !one.cause.is_known() && one.severity() != Severity::Misread)
            .collect();
        sort_by_key(&mut causes, |(_, one)| one.cause.rank());
        causes
    }

    /// Where the times were taken, if there are any.
    pub fn timing(&self) -> Option<String> {
        self.squares().find_map(|(_, square)| square.times().next())?;
        let machine = self.report.heading.machine.as_ref().map(|name| inert(name, 300));
        let machine = machine.unwrap_or_else(|| "a machine that this report does not name".into());
        Some(format!("Times are of one call, on {machine}."))
    }

    fn own_remarks(&self) -> impl Iterator<Item = &'a Remark> {
        self.report.sections.iter().flat_map(|section| &section.remarks)
    }
}

/// The functions that any of `columns` has, by topic.
pub(super) fn functions(columns: &[Column<'_>]) -> Vec<Function> {
    let mut all = Function::EVERY.to_vec();
    all.retain(|function| columns.iter().any(|column| column.square(*function).is_some()));
    sort_by_key(&mut all, |&function| (function.topic(), function));
    all
}

impl<'a> Column<'a> {
    fn new(report: &Report, subject: &str, nth: usize) -> Self {
        let name = inert(subject, 80);
        Self {
            name: if nth > 1 { format!("{name} (test {nth})") } else { name },
            description: report.heading.descriptions.get(subject).map(|text| inert(text, 400)),
            profile: report.heading.profiles.get(subject).cloned().unwrap_or_default(),
            squares: Vec::new(),
        }
    }

    pub fn square(&self, function: Function) -> Option<&Square<'a>> {
        let place = self.squares.binary_search_by_key(&function, |square| square.function);
        Some(&self.squares[place.ok()?])
    }

    pub fn total(&self) -> Counts {
        self.squares.iter().map(|square| square.counts).sum()
    }

    /// Each format with the squares that use it, commonest first.
    pub fn formats(&self) -> Vec<Vec<&Square<'_>>> {
        let mut formats = groups(self.squares.iter().collect(), |square| &square.format);
        sort_by_key(&mut formats, |squares| Reverse(squares.len()));
        formats
    }

    /// A square that has the format of most of them.
    pub fn typical(&self) -> &Square<'_> {
        self.formats()[0][0]
    }

    /// Its formats and modes, in words.
    pub fn declared(&self) -> String {
        let formats = self.formats();
        let mut words = formats[0][0].format.clone();
        for squares in &formats[1..] {
            let functions: Vec<_> = squares.iter().map(|square| square.function.name()).collect();
            words += &format!("; {} for {}", squares[0].format, functions.join(", "));
        }
        let scores = self.squares.iter().flat_map(|square| &square.scores);
        let modes = distinct(scores.map(|score| score.mode));
        let names: Vec<_> = modes.iter().map(|mode| mode.to_string()).collect();
        match names.len() {
            ..=3 => format!("{words}; {}", names.join(", ")),
            count => format!("{words}; {count} modes"),
        }
    }

    /// How many functions are correctly rounded in every graded case.
    pub fn flawless(&self) -> usize {
        self.squares.iter().filter(|square| square.counts.is_flawless()).count()
    }

    /// One remark for its parser and one for its printer, however many functions they spoil.
    fn blame(&self) -> Vec<Remark> {
        let blame = |fault| {
            let spoilt = self
                .squares
                .iter()
                .filter(|square| square.counts.misread > 0 && blames_text(square.function, fault));
            let mut causes: Vec<_> = spoilt.flat_map(Square::causes).collect();
            causes.retain(|one| one.cause.example.fault == fault && !one.cause.is_known());
            let names: Vec<_> = causes.iter().map(|one| one.score.function.name()).collect();
            let text = format!(
                "{}: its {fault} failed in {} of {}, which say nothing of the arithmetic: {}",
                self.name,
                counted(causes.iter().map(|one| one.cause.count).sum(), "case"),
                names.join(", "),
                causes.first()?.case()
            );
            Some(Remark::new(Level::Warning, text))
        };
        [Fault::Parser, Fault::Printer].into_iter().filter_map(blame).collect()
    }
}
