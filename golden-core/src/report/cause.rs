//! Failures that are alike, and so are likely to be one bug.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::region::Region;
use super::severity::Severity;
use super::symptom::{ErrorSize, Occasion, Symptom, Zone};
use super::text::{counted, inert, ulps};
use crate::grade::{Failure, Trial, Ulps};
use crate::sorting::sort_by_key;
use crate::verdict::Fault;

/// Fewer failures than this share a region by chance.
const ENOUGH_FOR_A_REGION: u64 = 3;

/// Failures that share a fault, a kind of outcome, a size of error and a region of the inputs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cause {
    /// How many cases have it.
    pub count: u64,
    /// The largest error among them.
    pub worst_ulps: Ulps,
    /// The one with the shortest inputs, which a test shrinks further where it can.
    pub example: Failure,
    pub(super) symptom: Symptom,
    pub(super) region: Region,
}

/// Orders inputs from the easiest to act on. Two sources can hold one case, and workers reach them in any order.
pub(super) fn simplicity<'a>(inputs: &'a str, why: &'a str) -> impl Ord {
    (inputs.len(), inputs, why)
}

impl Cause {
    /// With no case counted yet.
    pub(super) fn new(symptom: Symptom, example: Failure) -> Self {
        Self { count: 0, worst_ulps: Ulps::ZERO, example, symptom, region: Region::default() }
    }

    pub(super) fn add(&mut self, trial: &Trial<'_>) {
        self.count += 1;
        self.worst_ulps = self.worst_ulps.max(trial.grade.ulps.unwrap_or_default());
        self.region.add(&trial.question.operands);
        if self.has_simpler_in(trial.inputs(), trial.why()) {
            self.example = trial.failure(self.symptom.fault);
        }
    }

    /// Gives whether the example is now that of `other`.
    pub(super) fn merge(&mut self, other: &Self) -> bool {
        self.count += other.count;
        self.worst_ulps = self.worst_ulps.max(other.worst_ulps);
        self.region.merge(&other.region);
        let is_simpler = self.has_simpler_in(&other.example.inputs, &other.example.why);
        if is_simpler {
            self.example = other.example.clone();
        }
        is_simpler
    }

    fn has_simpler_in(&self, inputs: &str, why: &str) -> bool {
        simplicity(inputs, why) < simplicity(&self.example.inputs, &self.example.why)
    }

    /// Whether `part`, the cause of one score, is among those that were summed into this one.
    pub(super) fn includes(&self, part: &Self) -> bool {
        let (own, other) = (&self.symptom, &part.symptom);
        own == other
            || ((own.fault, own.size) == (other.fault, other.size) && *own == other.ordinary())
    }

    /// Whether its failures are in the baseline.
    pub fn is_known(&self) -> bool {
        self.symptom.known
    }

    /// What goes wrong, in a few words.
    pub fn headline(&self) -> String {
        let Symptom { fault, size, occasion, gave, .. } = &self.symptom;
        let what = match (fault, &**gave) {
            (Fault::WrongValue, "") if size.is_some() => None,
            (Fault::Parser | Fault::Printer, _) => Some(format!("the {fault} failed")),
            (Fault::WrongOverflow | Fault::ValueForUndefined, "")
                if *occasion != Occasion::Unrecorded =>
            {
                Some("gave a number".into())
            }
            (_, "") => Some(fault.to_string()),
            (Fault::Panic, _) => Some(gave.to_string()),
            (Fault::Refused, "NaN" | "an infinity") => Some(format!("gave {gave}")),
            (Fault::Refused, _) => Some(format!("refused with {gave}")),
            (Fault::WrongValue | Fault::WrongOverflow | Fault::ValueForUndefined, _) => {
                Some(format!("gave {gave}"))
            }
            _ => Some(format!("{fault}, with {gave}")),
        };
        let how_far = match size {
            Some(ErrorSize::NoRightDigit) => Some("no digit is right".into()),
            _ if self.worst_ulps.is_zero() => None,
            Some(ErrorSize::TenUlps) => {
                Some(format!("off by over 1 and up to {}", ulps(self.worst_ulps)))
            }
            Some(ErrorSize::Near) => {
                Some(format!("off by over 10 and up to {}", ulps(self.worst_ulps)))
            }
            _ => Some(format!("off by up to {}", ulps(self.worst_ulps))),
        };
        let when = match occasion {
            Occasion::Special => " where IEEE 754 has a special case",
            Occasion::Undefined => " where the function has no value",
            Occasion::Overflow => " where the result is out of range",
            Occasion::Underflow => " where the result is too small to hold in full",
            Occasion::Plain | Occasion::Unrecorded => "",
        };
        let parts: Vec<_> = what.into_iter().chain(how_far).collect();
        inert(&(parts.join(", ") + when), 300)
    }

    /// Its count, its headline and its region, on one line.
    pub fn summary(&self) -> String {
        let region = self.region().map(|region| format!("; {region}")).unwrap_or_default();
        format!("{}: {}{region}", self.cases(), self.headline())
    }

    /// Orders causes from the worst. Those in the baseline come last.
    pub(super) fn rank(&self) -> impl Ord + use<> {
        let Symptom { known, fault, size, .. } = self.symptom;
        let severity = Severity::of_fault(fault, self.worst_ulps);
        let is_fatal = fault.is_fatal().then_some(fault);
        (known, Reverse((severity, is_fatal, size, self.count)))
    }

    pub(super) fn cases(&self) -> String {
        counted(self.count, "case") + if self.is_known() { " in the baseline" } else { "" }
    }

    pub(super) fn region(&self) -> Option<String> {
        let tells_it_apart = self.symptom.zone != Zone::Ordinary;
        self.region.words().filter(|_| tells_it_apart || self.count >= ENOUGH_FOR_A_REGION)
    }
}

/// Sums the causes of several tallies, worst first, each with the owner of its example.
///
/// Failures among small inputs and among large ones are two causes only if ordinary inputs are spared.
pub(super) fn gather<'a, T>(parts: impl Iterator<Item = (T, &'a Cause)>) -> Vec<(T, Cause)> {
    let key = |part: &'a Cause| (part.symptom != part.symptom.ordinary(), &part.symptom);
    let mut parts: Vec<_> = parts.map(|(owner, part)| (key(part), owner, part)).collect();
    sort_by_key(&mut parts, |&(key, ..)| key);
    let mut sums: Vec<(T, Cause)> = Vec::new();
    for (_, owner, part) in parts {
        match sums.iter_mut().find(|(_, sum)| sum.includes(part)) {
            Some(sum) => {
                if sum.1.merge(part) {
                    sum.0 = owner;
                }
            }
            None => sums.push((owner, part.clone())),
        }
    }
    sort_by_key(&mut sums, |(_, cause)| cause.rank());
    sums
}
