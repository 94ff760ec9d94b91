//! Counts verdicts, and keeps the causes of failures and the worst few.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::band::{BANDS, Band};
use super::cause::{self, Cause, simplicity};
use super::clues::Clues;
use super::symptom::Symptom;
use crate::grade::{Due, Failure, Trial, Ulps};
use crate::verdict::{Fault, Skip, Verdict};

const WORST_PER_FAULT: usize = 4;
/// Past this many, messages no longer tell causes apart, since a subject may word each one anew.
const MOST_CAUSES: usize = 64;

/// The verdicts of some cases. Tallies of disjoint runs merge into the tally of the whole.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tally {
    /// The cases that passed.
    pub passed: u64,
    /// How many of those were within the declared bound, but not correctly rounded.
    pub within_bound: u64,
    /// The cases that failed, by fault.
    pub faults: BTreeMap<Fault, u64>,
    /// How many of those are in the baseline.
    pub known: u64,
    /// The cases that the digits of the true answer could not decide.
    pub undecided: u64,
    /// The cases left out after a function was stopped for hangs or crashes.
    pub not_run: u64,
    /// By reason, as far as the last reason that occurred.
    skipped: Vec<u64>,
    /// The largest distance from the correctly rounded result, in passes and failures alike.
    pub worst_ulps: Ulps,
    /// About the largest distance from the true value, in ulps.
    #[serde(default)]
    pub worst_true_ulps: f32,
    /// The worst few failures of each fault that are not in the baseline, worst first.
    pub worst: Vec<Failure>,
    /// The graded cases by the size of their first input. See [`Band::STARTS`].
    pub by_magnitude: [Band; BANDS],
    /// In the order of their symptoms.
    #[serde(default)]
    pub(super) causes: Vec<Cause>,
    pub(crate) clues: Clues,
}

/// Orders failures from worst to mildest.
fn rank<'a>(fault: Fault, ulps: Option<Ulps>, inputs: &'a str, why: &'a str) -> impl Ord {
    (Reverse((fault, ulps)), simplicity(inputs, why))
}

fn gravity(failure: &Failure) -> impl Ord {
    rank(failure.fault, failure.ulps, &failure.inputs, &failure.why)
}

impl Tally {
    /// The cases that failed, those in the baseline included.
    pub fn failed(&self) -> u64 {
        self.faults.values().sum()
    }

    /// The cases that failed and are not in the baseline.
    pub fn new_failures(&self) -> u64 {
        self.failed().saturating_sub(self.known)
    }

    /// The cases that passed or failed.
    pub fn graded(&self) -> u64 {
        self.passed + self.failed()
    }

    /// The cases that were skipped.
    pub fn skipped(&self) -> u64 {
        self.skipped.iter().sum()
    }

    /// The cases that were skipped, for each reason that occurred.
    pub fn skips(&self) -> impl Iterator<Item = (Skip, u64)> {
        Skip::ALL.iter().copied().zip(self.skipped.clone()).filter(|&(_, count)| count > 0)
    }

    /// Its failures by likely cause, worst first. Those in the baseline come last.
    pub fn causes(&self) -> Vec<Cause> {
        let gathered = cause::gather(self.causes.iter().map(|cause| ((), cause)));
        gathered.into_iter().map(|((), cause)| cause).collect()
    }

    /// Every failure that it keeps, so that each can be given its replay command.
    pub(crate) fn failures_mut(&mut self) -> impl Iterator<Item = &mut Failure> {
        self.worst.iter_mut().chain(self.causes.iter_mut().map(|cause| &mut cause.example))
    }

    pub(crate) fn skip(&mut self, reason: Skip) {
        self.skip_many(reason as usize, 1);
    }

    fn skip_many(&mut self, reason: usize, count: u64) {
        if self.skipped.len() <= reason {
            self.skipped.resize(reason + 1, 0);
        }
        self.skipped[reason] += count;
    }

    /// Counts a case that ran. `known` says that the baseline has this very failure.
    #[inline]
    pub(crate) fn record(&mut self, trial: &Trial<'_>, verdict: Verdict, known: bool) {
        let fault = match verdict {
            Verdict::Pass => None,
            Verdict::Fail(fault) => Some(fault),
            Verdict::Skipped(reason) => return self.skip(reason),
            Verdict::Undecided => return self.undecided += 1,
        };
        let index = Band::index_of(trial.question.operands.as_slice());
        let band = &mut self.by_magnitude[index];
        band.graded += 1;
        if let Some(error) = trial.grade.true_ulps
            && error > self.worst_true_ulps
        {
            // JSON has no infinity.
            self.worst_true_ulps = error.min(f32::MAX);
        }
        let mut is_inexact = false;
        if let Some(ulps) = trial.grade.ulps
            && !ulps.is_zero()
        {
            band.worst_ulps = band.worst_ulps.max(ulps);
            self.worst_ulps = self.worst_ulps.max(ulps);
            is_inexact = true;
        }
        if let Some(fault) = fault {
            return self.record_failure(trial, fault, known, index);
        }
        self.passed += 1;
        self.clues.add_pass(trial);
        if trial.grade.ulps.is_none() {
            let due = trial.due();
            is_inexact = matches!(due, Due::Near);
            self.clues.add_pass_of(due, trial);
        }
        self.within_bound += is_inexact as u64;
    }

    #[cold]
    fn record_failure(&mut self, trial: &Trial<'_>, fault: Fault, known: bool, band: usize) {
        let band = &mut self.by_magnitude[band];
        band.failed += 1;
        if fault != Fault::WrongValue && band.gravest != Some(fault) {
            *band = band.plus(&Band { gravest: Some(fault), ..Band::default() });
        }
        *self.faults.entry(fault).or_default() += 1;
        let symptom = Symptom::of(trial, fault, known);
        let occasion = symptom.occasion;
        let place = self.place_of(symptom).unwrap_or_else(|(place, symptom)| {
            self.causes.insert(place, Cause::new(symptom, trial.failure(fault)));
            place
        });
        self.causes[place].add(trial);
        if known {
            return self.known += 1;
        }
        self.clues.add_failure(trial, fault, occasion);
        if self.has_room_for(fault, trial.grade.ulps, trial.inputs(), trial.why()) {
            self.keep(trial.failure(fault));
        }
    }

    /// Where the cause with this symptom is, or else where it belongs.
    fn place_of(&self, symptom: Symptom) -> Result<usize, (usize, Symptom)> {
        match self.causes.binary_search_by(|cause| cause.symptom.cmp(&symptom)) {
            Err(_) if self.causes.len() >= MOST_CAUSES && !symptom.gave.is_empty() => {
                self.place_of(Symptom { gave: "".into(), ..symptom })
            }
            found => found.map_err(|place| (place, symptom)),
        }
    }

    fn has_room_for(&self, fault: Fault, ulps: Option<Ulps>, inputs: &str, why: &str) -> bool {
        let mildest = self.worst.iter().filter(|kept| kept.fault == fault).nth(WORST_PER_FAULT - 1);
        mildest.is_none_or(|kept| {
            rank(fault, ulps, inputs, why) < rank(fault, kept.ulps, &kept.inputs, &kept.why)
        })
    }

    fn keep(&mut self, failure: Failure) {
        self.worst.push(failure);
        self.worst.sort_by(|a, b| gravity(a).cmp(&gravity(b)));
        self.worst.dedup_by(|a, b| (a.fault, &a.inputs) == (b.fault, &b.inputs));
        let surplus = self.worst.windows(WORST_PER_FAULT + 1);
        if let Some(first) =
            surplus.into_iter().position(|run| run[0].fault == run[WORST_PER_FAULT].fault)
        {
            self.worst.remove(first + WORST_PER_FAULT);
        }
    }

    /// Adds the verdicts of other cases.
    pub fn merge(&mut self, other: &Self) {
        self.passed += other.passed;
        self.within_bound += other.within_bound;
        self.known += other.known;
        self.undecided += other.undecided;
        self.not_run += other.not_run;
        self.worst_ulps = self.worst_ulps.max(other.worst_ulps);
        self.worst_true_ulps = self.worst_true_ulps.max(other.worst_true_ulps);
        for (&fault, count) in &other.faults {
            *self.faults.entry(fault).or_default() += count;
        }
        for (reason, &count) in other.skipped.iter().enumerate() {
            self.skip_many(reason, count);
        }
        for (band, more) in self.by_magnitude.iter_mut().zip(&other.by_magnitude) {
            *band = band.plus(more);
        }
        for failure in &other.worst {
            if self.has_room_for(failure.fault, failure.ulps, &failure.inputs, &failure.why) {
                self.keep(failure.clone());
            }
        }
        for cause in &other.causes {
            match self.place_of(cause.symptom.clone()) {
                Ok(place) => _ = self.causes[place].merge(cause),
                Err((place, symptom)) => {
                    self.causes.insert(place, Cause { symptom, ..cause.clone() })
                }
            }
        }
        self.clues.merge(&other.clues);
    }
}

impl<'a> std::iter::Sum<&'a Tally> for Tally {
    fn sum<I: Iterator<Item = &'a Tally>>(tallies: I) -> Self {
        let mut total = Self::default();
        tallies.for_each(|tally| total.merge(tally));
        total
    }
}
