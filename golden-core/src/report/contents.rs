//! What a report holds, and how a program fills it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::cause::Cause;
use super::change::Change;
use super::profile::{Profile, Ruling};
use super::score::Score;
use super::status::{Level, Remark, Status};
use crate::function::Function;
use crate::sorting::{groups, sort_by_key};

/// A set of scores, and all that must be said beside them. `Display` gives the plain console table.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub(super) heading: Heading,
    pub(super) sections: Vec<Section>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Heading {
    pub title: String,
    /// A line on each subject that has one.
    pub descriptions: BTreeMap<String, String>,
    pub profiles: BTreeMap<String, Profile>,
    /// Where the times were taken.
    pub machine: Option<String>,
    /// `None` unless it was compared with an earlier report.
    pub changes: Option<Vec<Change>>,
}

/// What one test found, or what a program added.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Section {
    pub test: Option<String>,
    pub remarks: Vec<Remark>,
    pub scores: Vec<Score>,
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
        self.own_section().remarks.push(Remark::new(Level::Error, text));
    }

    /// Says where the scores show less than they seem to.
    pub fn add_warning(&mut self, text: impl Into<String>) {
        self.own_section().remarks.push(Remark::new(Level::Warning, text));
    }

    /// Adds a fact about the run.
    pub fn add_note(&mut self, text: impl Into<String>) {
        self.own_section().remarks.push(Remark::new(Level::Note, text));
    }

    /// Names the machine that took the times, which is shown wherever they are.
    pub fn set_machine(&mut self, text: impl Into<String>) {
        self.heading.machine = Some(text.into());
    }

    /// Sets the line beside a subject's name, such as its version and what it promises.
    pub fn describe(&mut self, subject: impl Into<String>, text: impl Into<String>) {
        self.heading.descriptions.insert(subject.into(), text.into());
    }

    /// Puts a subject in a group, such as its language, by which the page can be filtered.
    pub fn set_group(&mut self, subject: impl Into<String>, group: impl Into<String>) {
        self.profile(subject).group = Some(group.into());
    }

    /// Lists a subject that has no scores, with the reason. The status does not change.
    pub fn list_ungraded(&mut self, subject: impl Into<String>, reason: impl Into<String>) {
        self.profile(subject).ungraded = Some(reason.into());
    }

    /// Says why a subject's square for `function` is empty.
    pub fn explain_gap(
        &mut self,
        subject: impl Into<String>,
        function: Function,
        reason: impl Into<String>,
    ) {
        self.profile(subject).gaps.insert(function, reason.into());
    }

    /// Gives the reason for each of a subject's empty squares that has none of its own.
    pub fn explain_gaps(&mut self, subject: impl Into<String>, reason: impl Into<String>) {
        self.profile(subject).other_gaps = Some(reason.into());
    }

    /// Says how a subject's failures at `function` stand against its promises.
    /// It shows only where there are such failures, and the status does not change.
    pub fn add_ruling(&mut self, subject: impl Into<String>, function: Function, ruling: Ruling) {
        self.profile(subject).rulings.entry(function).or_default().push(ruling);
    }

    /// The ruling on one cause of a score's failures: the narrowest that covers it.
    pub fn ruling(&self, score: &Score, cause: &Cause) -> Option<&Ruling> {
        self.heading.profiles.get(&score.subject)?.ruling(score, cause)
    }

    /// Every score.
    pub fn scores(&self) -> impl Iterator<Item = &Score> {
        self.sections.iter().flat_map(|section| &section.scores)
    }

    /// What it comes to. A report with no score and no test in it is incomplete.
    pub fn status(&self) -> Status {
        let is_blank = |section: &Section| section.test.is_none() && section.scores.is_empty();
        let blank = self.sections.iter().all(is_blank).then_some(Level::Incomplete);
        self.sections.iter().map(Section::status).fold(Status::of([], blank), Status::max)
    }

    pub(super) fn own_section(&mut self) -> &mut Section {
        if self.sections.last().is_none_or(|section| section.test.is_some()) {
            self.sections.push(Section::default());
        }
        self.sections.last_mut().expect("there is one by now")
    }

    fn profile(&mut self, subject: impl Into<String>) -> &mut Profile {
        self.heading.profiles.entry(subject.into()).or_default()
    }
}

impl Section {
    pub fn levels(&self) -> impl Iterator<Item = Level> {
        self.remarks.iter().map(|remark| remark.level)
    }

    pub fn status(&self) -> Status {
        Status::of(&self.scores, self.levels())
    }

    /// The status of some of its scores. A test's remarks count against them, and a program's do not.
    pub fn status_of<'a>(&self, scores: impl IntoIterator<Item = &'a Score>) -> Status {
        Status::of(scores, self.levels().filter(|_| self.test.is_some()))
    }

    /// Its scores by subject and function, in the order that each pair first comes.
    pub fn by_subject_and_function(&self) -> Vec<Vec<&Score>> {
        let mut groups =
            groups(self.scores.iter().collect(), |score| (score.function, &score.subject));
        sort_by_key(&mut groups, |group| std::ptr::from_ref(group[0]));
        groups
    }
}
