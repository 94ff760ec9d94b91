//! The part of some tallies that fits in a square of a table.

use std::cmp::{self, Reverse};

use super::score::Score;
use super::severity::{Severity, blames_text};
use super::text::{grouped, ulps};
use crate::grade::Ulps;
use crate::sorting::sort_by;
use crate::verdict::Fault;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Counts {
    pub graded: u64,
    /// Passes that needed no bound.
    pub correct: u64,
    /// Failures outside the baseline.
    pub failed: u64,
    pub known: u64,
    pub not_run: u64,
    /// Failures of the parser or the printer, which say nothing of the function.
    pub misread: u64,
    pub worst: Ulps,
    /// The `within_ulps` that was declared where the worst error is.
    pub bound: u64,
    pub severity: Severity,
    /// The gravest fault that is more than a wrong number, which `worst` would show.
    pub fault: Option<(Severity, Fault)>,
}

/// The total for each key, in the order of the keys.
pub(super) fn sum_by<K: Ord>(mut items: Vec<(K, Counts)>) -> Vec<(K, Counts)> {
    sort_by(&mut items, |a, b| a.0.cmp(&b.0));
    let mut totals: Vec<(K, Counts)> = Vec::new();
    for (key, counts) in items {
        match totals.last_mut() {
            Some((last, total)) if *last == key => *total = total.plus(counts),
            _ => totals.push((key, Counts::default().plus(counts))),
        }
    }
    totals
}

impl Counts {
    pub fn of(score: &Score) -> Self {
        let Score { function, tally, .. } = score;
        let mut counts = Self {
            graded: tally.graded(),
            correct: tally.passed.saturating_sub(tally.within_bound),
            failed: tally.new_failures(),
            known: tally.known,
            not_run: tally.not_run,
            worst: tally.worst_ulps,
            bound: score.within_ulps,
            severity: if tally.within_bound > 0 { Severity::Bounded } else { Severity::Correct },
            ..Self::default()
        };
        for (&fault, count) in &tally.faults {
            let severity = Severity::of(*function, fault, tally.worst_ulps);
            counts.severity = counts.severity.max(severity);
            counts.misread += if blames_text(*function, fault) { *count } else { 0 };
            if fault != Fault::WrongValue {
                counts.fault = counts.fault.max(Some((severity, fault)));
            }
        }
        counts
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
            misread: self.misread + other.misread,
            worst,
            bound,
            severity: self.severity.max(other.severity),
            fault: self.fault.max(other.fault),
        }
    }

    /// The cases that say something of the function itself.
    pub fn judged(&self) -> u64 {
        self.graded - self.misread
    }

    /// The share that is correctly rounded. It is cut, so that one miss is never `100%`.
    pub fn share(&self) -> String {
        match (self.correct * 1000).checked_div(self.judged()) {
            None => "none".into(),
            Some(1000) => "100%".into(),
            Some(tenths) => format!("{}.{}%", tenths / 10, tenths % 10),
        }
    }

    /// The share, and the number of cases that it is of.
    pub fn share_of_cases(&self) -> String {
        format!("{} of {}", self.share(), grouped(self.judged()))
    }

    pub fn is_flawless(&self) -> bool {
        self.graded > 0 && self.correct == self.graded && self.not_run == 0
    }

    /// What went wrong, gravest first, with the error beside the declared bound.
    pub fn harms(&self) -> Vec<String> {
        let error = match self.bound {
            0 if self.worst.is_zero() => None,
            0 => Some(ulps(self.worst)),
            bound => Some(format!("{}, bound {bound}", ulps(self.worst))),
        };
        let fault = self.fault.map(|(_, fault)| fault.to_string());
        let is_graver = self.fault.is_some_and(|(severity, _)| severity == self.severity);
        let worst = if is_graver { [fault, error] } else { [error, fault] };
        let counted = |count, what| (count > 0).then(|| format!("{} {what}", grouped(count)));
        let asides = [counted(self.known, "in a baseline"), counted(self.not_run, "not run")];
        worst.into_iter().chain(asides).flatten().collect()
    }
}

impl std::iter::Sum for Counts {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), Self::plus)
    }
}
