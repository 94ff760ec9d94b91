//! One subject's scores at one function, summed over its cells and modes.

use std::cmp::{self, Reverse};
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Section;
use super::html::Drawings;
use super::text::{self, grouped, inert};
use crate::explain::ulps;
use crate::score::gravity;
use crate::{Cell, Fault, Function, RoundingMode, Score, Ulps};

/// All that the overviews need, in a size that does not grow with the modes or the failures.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Summary {
    pub test: Option<String>,
    pub subject: String,
    pub function: Function,
    /// The format, or the cells of a family.
    pub format: String,
    pub modes: BTreeSet<RoundingMode>,
    pub counts: Counts,
    pub cells: Vec<(Cell, Counts)>,
    /// The median over the scores that were timed.
    pub nanoseconds: Option<f64>,
    /// The gravest failure outside the baseline, in one line.
    pub worst_case: Option<String>,
    /// Empty, except on the way to the HTML page.
    #[serde(skip)]
    pub drawings: Drawings,
}

/// The part of a tally that fits in a square of a table.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Counts {
    pub graded: u64,
    /// Passes that needed no bound.
    pub correct: u64,
    /// Failures outside the baseline.
    pub failed: u64,
    pub known: u64,
    pub not_run: u64,
    pub worst: Ulps,
    /// The bound that was declared where the worst error is.
    pub bound: u64,
    pub gravest: Option<Fault>,
}

impl Section {
    /// Its scores by subject and function, in the order that each pair first comes.
    pub(super) fn groups(&self) -> Vec<Vec<&Score>> {
        let (mut places, mut groups) = (BTreeMap::new(), Vec::new());
        for score in &self.scores {
            let place = *places.entry((score.function, &score.subject)).or_insert(groups.len());
            groups.resize_with(groups.len().max(place + 1), Vec::new);
            groups[place].push(score);
        }
        groups
    }
}

impl Summary {
    pub fn of_section(section: &Section) -> Vec<Self> {
        section.groups().iter().map(|scores| Self::new(section.test.as_deref(), scores)).collect()
    }

    pub fn new(test: Option<&str>, scores: &[&Score]) -> Self {
        let formats: BTreeSet<_> = scores.iter().map(|score| &score.format).collect();
        let cells =
            sum_by(scores.iter().filter_map(|score| Some((score.cell?, Counts::of(score)))));
        let mut times: Vec<f64> = scores.iter().filter_map(|score| score.nanoseconds).collect();
        times.retain(|time| time.is_finite() && *time > 0.0);
        times.sort_by(f64::total_cmp);
        let failures = scores.iter().filter_map(|score| Some((score, score.tally.worst.first()?)));
        let worst = failures.min_by(|a, b| gravity(a.1).cmp(&gravity(b.1)));
        Self {
            test: test.map(str::to_owned),
            subject: scores[0].subject.clone(),
            function: scores[0].function,
            format: match (formats.len(), cells.as_slice()) {
                (1, _) => inert(&scores[0].format, 160),
                (_, [(first, _), (second, _)]) => format!("cells {first} and {second}"),
                (_, [(first, _), .., (last, _)]) => {
                    format!("{} cells, {first} to {last}", cells.len())
                }
                (count, _) => format!("{count} formats"),
            },
            modes: scores.iter().map(|score| score.mode).collect(),
            counts: scores.iter().map(|score| Counts::of(score)).sum(),
            cells,
            nanoseconds: times.get(times.len() / 2).copied(),
            drawings: Drawings::default(),
            worst_case: worst.map(|(score, failure)| {
                let cell = score.cell.map(|cell| format!(", cell {cell}")).unwrap_or_default();
                format!("{} ({}{cell})", text::case(score.function, failure), score.mode)
            }),
        }
    }
}

/// The total for each key, in the order of the keys.
pub(super) fn sum_by<K: Ord>(items: impl Iterator<Item = (K, Counts)>) -> Vec<(K, Counts)> {
    let mut totals: BTreeMap<K, Counts> = BTreeMap::new();
    for (key, counts) in items {
        let total = totals.entry(key).or_default();
        *total = total.plus(counts);
    }
    totals.into_iter().collect()
}

impl Counts {
    pub fn of(score: &Score) -> Self {
        let tally = &score.tally;
        Self {
            graded: tally.graded(),
            correct: tally.passed.saturating_sub(tally.within_bound),
            failed: tally.failed().saturating_sub(tally.known),
            known: tally.known,
            not_run: tally.not_run,
            worst: tally.worst_ulps,
            bound: score.within_ulps,
            gravest: tally.faults.keys().next_back().copied(),
        }
    }

    fn plus(self, other: Self) -> Self {
        let rank = |counts: &Self| (counts.graded > 0, counts.worst, Reverse(counts.bound));
        let Self { worst, bound, .. } = cmp::max_by_key(self, other, rank);
        Self {
            graded: self.graded + other.graded,
            correct: self.correct + other.correct,
            failed: self.failed + other.failed,
            known: self.known + other.known,
            not_run: self.not_run + other.not_run,
            worst,
            bound,
            gravest: self.gravest.max(other.gravest),
        }
    }

    /// The share that is correctly rounded. It is cut, so that one miss is never `100%`.
    pub fn share(&self) -> String {
        match (self.correct * 1000).checked_div(self.graded) {
            None => "none".into(),
            Some(1000) => "100%".into(),
            Some(tenths) => format!("{}.{}%", tenths / 10, tenths % 10),
        }
    }

    pub fn is_flawless(&self) -> bool {
        self.graded > 0 && self.correct == self.graded && self.not_run == 0
    }

    /// The worst of what went wrong, in words, with the error beside the declared bound.
    pub fn harms(&self) -> Vec<String> {
        let error = match self.bound {
            0 if self.worst.is_zero() => None,
            0 => Some(ulps(self.worst)),
            bound => Some(format!("{}, bound {bound}", ulps(self.worst))),
        };
        let counted = |count, what| (count > 0).then(|| format!("{} {what}", grouped(count)));
        let fault = self.notable_fault().map(|fault| fault.to_string());
        let harms =
            [error, fault, counted(self.known, "in a baseline"), counted(self.not_run, "not run")];
        harms.into_iter().flatten().collect()
    }

    /// The gravest fault, unless it is only a wrong number, which the error shows.
    pub fn notable_fault(&self) -> Option<Fault> {
        self.gravest.filter(|&fault| fault != Fault::WrongValue)
    }
}

impl std::iter::Sum for Counts {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), Self::plus)
    }
}
