//! Counts verdicts, and keeps the worst few failures.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::engine::place_of_panic;
use crate::mode::Modes;
use crate::{Computed, Failure, Fault, Skip, Trial, Ulps, Verdict};

const WORST_PER_FAULT: usize = 4;
const SKIPS: [Skip; 3] = [Skip::InputOutOfRange, Skip::InputTooPrecise, Skip::NoValidator];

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
    /// The cases that the stored digits could not decide.
    pub undecided: u64,
    /// The cases left out after a function was stopped for hangs or crashes.
    pub not_run: u64,
    skipped: [u64; SKIPS.len()],
    /// The largest error, in passes and failures alike.
    pub worst_ulps: Ulps,
    /// The worst few failures of each fault that are not in the baseline, worst first.
    pub worst: Vec<Failure>,
    /// The failure with the shortest inputs that is not in the baseline.
    pub simplest: Option<Failure>,
    /// The graded cases by the size of their first input. See [`Band::STARTS`].
    pub by_magnitude: [Band; Band::STARTS.len() + 1],
    pub(crate) clues: Clues,
}

/// The graded cases whose first input lies between two powers of ten.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Band {
    /// How many there were.
    pub graded: u64,
    /// How many failed.
    pub failed: u64,
    /// The largest error.
    pub worst_ulps: Ulps,
}

impl Band {
    /// The exponent at which each band after the first starts. The first holds zero and all that is smaller.
    pub const STARTS: [i32; 12] = [-40, -20, -10, -5, -2, 0, 1, 2, 5, 10, 20, 40];
}

/// What passes and new failures have in common, which may point to a cause.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Clues {
    /// The modes in which every result so far would be right.
    pub fits: Modes,
    pub passes_with_no_negative_input: u64,
    pub failures_with_no_negative_input: u64,
    /// How many wrong numbers had each count of right digits.
    pub right_digits: BTreeMap<u32, u64>,
    /// How many panics came from each place in the source, and the simplest inputs of each.
    pub panics: BTreeMap<String, (u64, String)>,
}

impl Default for Clues {
    fn default() -> Self {
        Self {
            fits: Modes::ALL,
            passes_with_no_negative_input: 0,
            failures_with_no_negative_input: 0,
            right_digits: BTreeMap::new(),
            panics: BTreeMap::new(),
        }
    }
}

impl Clues {
    fn add_panics(&mut self, place: &str, count: u64, inputs: &str) {
        let (total, simplest) =
            self.panics.entry(place.into()).or_insert_with(|| (0, inputs.into()));
        *total += count;
        if simplicity(inputs) < simplicity(simplest) {
            *simplest = inputs.into();
        }
    }
}

/// Orders failures from worst to mildest. Among equals, the shorter input is easier to act on.
fn rank(fault: Fault, ulps: Option<Ulps>, inputs: &str) -> impl Ord {
    (Reverse((fault, ulps)), simplicity(inputs))
}

fn simplicity(inputs: &str) -> (usize, &str) {
    (inputs.len(), inputs)
}

pub(crate) fn gravity(failure: &Failure) -> impl Ord {
    rank(failure.fault, failure.ulps, &failure.inputs)
}

impl Tally {
    /// The cases that failed, those in the baseline included.
    pub fn failed(&self) -> u64 {
        self.faults.values().sum()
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
        SKIPS.into_iter().zip(self.skipped).filter(|&(_, count)| count > 0)
    }

    pub(crate) fn skip(&mut self, reason: Skip) {
        self.skipped[reason as usize] += 1;
    }

    /// Counts a case that ran. `known` says that the baseline has this very failure.
    pub(crate) fn record(&mut self, trial: &Trial<'_>, verdict: Verdict, known: bool) {
        let fault = match verdict {
            Verdict::Pass => None,
            Verdict::Fail(fault) => Some(fault),
            Verdict::Skipped(reason) => return self.skip(reason),
            Verdict::Undecided => return self.undecided += 1,
        };
        let [first, second] = &trial.case.parts;
        let lead = if first.number.is_zero() { i32::MIN } else { first.number.lead };
        let (mut starts, mut band) = (Band::STARTS.as_slice(), 0);
        while let [start, later @ ..] = starts
            && *start <= lead
        {
            (starts, band) = (later, band + 1);
        }
        let band = &mut self.by_magnitude[band];
        band.graded += 1;
        let error = trial.grade.ulps.filter(|ulps| !ulps.is_zero());
        if let Some(ulps) = error {
            band.worst_ulps = band.worst_ulps.max(ulps);
            self.worst_ulps = self.worst_ulps.max(ulps);
        }
        if !known {
            self.clues.fits = self.clues.fits.and(trial.grade.fits);
        }
        let no_negative_input = !(first.number.negative || second.number.negative) as u64;
        let Some(fault) = fault else {
            self.passed += 1;
            self.within_bound += error.is_some() as u64;
            return self.clues.passes_with_no_negative_input += no_negative_input;
        };
        band.failed += 1;
        *self.faults.entry(fault).or_default() += 1;
        if known {
            return self.known += 1;
        }
        self.clues.failures_with_no_negative_input += no_negative_input;
        if let Some(Computed::Panic(message)) = trial.computed()
            && let Some(place) = place_of_panic(message)
        {
            self.clues.add_panics(place, 1, trial.case.inputs);
        }
        if let Some(digits) = trial.grade.right_digits {
            *self.clues.right_digits.entry(digits).or_default() += 1;
        }
        if self.has_room_for(fault, trial.grade.ulps, trial.case.inputs) {
            self.keep(trial.failure(fault));
        }
        if self.is_simplest(trial.case.inputs, || trial.case.why()) {
            self.simplest = Some(trial.failure(fault));
        }
    }

    fn is_simplest<'a>(&self, inputs: &str, why: impl Fn() -> &'a str) -> bool {
        self.simplest.as_ref().is_none_or(|kept| {
            let order = simplicity(inputs).cmp(&simplicity(&kept.inputs));
            order.then_with(|| why().cmp(&kept.why)).is_lt()
        })
    }

    fn has_room_for(&self, fault: Fault, ulps: Option<Ulps>, inputs: &str) -> bool {
        let mildest = self.worst.iter().filter(|kept| kept.fault == fault).nth(WORST_PER_FAULT - 1);
        mildest.is_none_or(|kept| rank(fault, ulps, inputs) <= rank(fault, kept.ulps, &kept.inputs))
    }

    fn keep(&mut self, failure: Failure) {
        let first_of_its_fault = self.worst.partition_point(|kept| kept.fault > failure.fault);
        let place = match self.worst.binary_search_by(|kept| gravity(kept).cmp(&gravity(&failure)))
        {
            // Two sources can hold one case, and workers reach them in any order.
            Ok(twin) if failure.why < self.worst[twin].why => return self.worst[twin] = failure,
            Ok(_) => return,
            Err(place) => place,
        };
        let fault = failure.fault;
        self.worst.insert(place, failure);
        let surplus = first_of_its_fault + WORST_PER_FAULT;
        if self.worst.get(surplus).is_some_and(|kept| kept.fault == fault) {
            self.worst.remove(surplus);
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
        add_counts(&mut self.faults, &other.faults);
        for (count, more) in self.skipped.iter_mut().zip(other.skipped) {
            *count += more;
        }
        for (band, more) in self.by_magnitude.iter_mut().zip(&other.by_magnitude) {
            *band = Band {
                graded: band.graded + more.graded,
                failed: band.failed + more.failed,
                worst_ulps: band.worst_ulps.max(more.worst_ulps),
            };
        }
        for failure in &other.worst {
            if self.has_room_for(failure.fault, failure.ulps, &failure.inputs) {
                self.keep(failure.clone());
            }
        }
        if let Some(failure) = other
            .simplest
            .as_ref()
            .filter(|failure| self.is_simplest(&failure.inputs, || &failure.why))
        {
            self.simplest = Some(failure.clone());
        }
        self.clues.fits = self.clues.fits.and(other.clues.fits);
        self.clues.passes_with_no_negative_input += other.clues.passes_with_no_negative_input;
        self.clues.failures_with_no_negative_input += other.clues.failures_with_no_negative_input;
        for (place, (count, inputs)) in &other.clues.panics {
            self.clues.add_panics(place, *count, inputs);
        }
        add_counts(&mut self.clues.right_digits, &other.clues.right_digits);
    }
}

impl<'a> std::iter::Sum<&'a Tally> for Tally {
    fn sum<I: Iterator<Item = &'a Tally>>(tallies: I) -> Self {
        let mut total = Self::default();
        tallies.for_each(|tally| total.merge(tally));
        total
    }
}

fn add_counts<K: Copy + Ord>(counts: &mut BTreeMap<K, u64>, more: &BTreeMap<K, u64>) {
    for (&key, count) in more {
        *counts.entry(key).or_default() += count;
    }
}
