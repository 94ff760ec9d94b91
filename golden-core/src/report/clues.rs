//! What passes and new failures have in common, which may point to a cause or to another declaration.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::binary_clues::BinaryClues;
use super::symptom::Occasion;
use crate::cases::{Question, Truth};
use crate::function::Bounds;
use crate::grade::{Due, Got, Rules, Trial, Ulps, distance};
use crate::number::{Modes, Value};
use crate::subject::Overflow;
use crate::verdict::Fault;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Clues {
    /// The modes in which every result so far would be right.
    pub fits: Modes,
    pub(super) passes_with_no_negative_input: u64,
    pub(super) failures_with_no_negative_input: u64,
    /// How many wrong numbers had each count of right digits.
    pub(super) right_digits: BTreeMap<u32, u64>,
    /// For each of these options, the choices that every case so far agrees with.
    pub(super) undefined: Choices,
    pub(super) overflow: Choices,
    pub(super) underflow: Choices,
    pub(super) inexact: Choices,
    /// The ways to overflow that some failure is known to agree with.
    pub(super) overflow_seen: Choices,
    /// The largest errors of wrong values, as thousandths of a power of ten.
    pub(super) absolute: Option<i32>,
    pub(super) relative: Option<i32>,
    pub(super) binary: BinaryClues,
}

/// A set of [`Choices::NAMES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Choices(u16);

impl Choices {
    const NAMES: [&str; 9] =
        ["Absent", "Error", "Panic", "NaN", "Zero", "Infinity", "Saturate", "Wrap", "Truncate"];
    const NONE: Self = Self(0);
    const ANY: Self = Self(u16::MAX);

    fn named(name: &str) -> Self {
        Self(Self::NAMES.iter().position(|&known| known == name).map_or(0, |place| 1 << place))
    }

    /// `None`, an error or a panic.
    fn of_refusal(got: &Got) -> Self {
        match got {
            Got::Absent => Self(1),
            Got::Error => Self(2),
            Got::Panic => Self(4),
            _ => Self::NONE,
        }
    }

    fn of_refusal_or_zero(got: &Got) -> Self {
        if got.number().is_some_and(|got| got.is_zero()) {
            Self::named("Zero")
        } else {
            Self::of_refusal(got)
        }
    }

    fn keep(&mut self, others: Self) {
        self.0 &= others.0;
    }

    pub fn and(self, others: Self) -> Self {
        Self(self.0 & others.0)
    }

    /// The first that is left, if any case has narrowed them.
    pub fn first(self) -> Option<&'static str> {
        Self::NAMES.get(self.0.trailing_zeros() as usize).copied().filter(|_| self != Self::ANY)
    }
}

impl Default for Clues {
    fn default() -> Self {
        Self {
            fits: Modes::ALL,
            passes_with_no_negative_input: 0,
            failures_with_no_negative_input: 0,
            right_digits: BTreeMap::new(),
            undefined: Choices::ANY,
            overflow: Choices::ANY,
            underflow: Choices::ANY,
            inexact: Choices::ANY,
            overflow_seen: Choices::NONE,
            absolute: None,
            relative: None,
            binary: BinaryClues::default(),
        }
    }
}

impl Clues {
    /// Whether any result needed rounding. Adding fixed-point numbers never does.
    pub(super) fn has_rounded(&self) -> bool {
        self.inexact != Choices::ANY
    }

    pub(super) fn rules_out_inexact(&self) -> bool {
        self.inexact == Choices::NONE
    }

    #[inline(always)]
    pub(super) fn count_passes(&mut self, like: &Question, count: u64) {
        self.passes_with_no_negative_input += count * has_no_negative_input(like) as u64;
    }

    #[inline]
    pub(super) fn add_pass(&mut self, trial: &Trial<'_>) {
        self.fits = self.fits.and(trial.grade.fits);
        self.count_passes(trial.question, 1);
        if self.inexact.0 != 0 && trial.grade.ulps.is_some() && trial.expected.needs_rounding() {
            self.inexact = Choices::NONE;
        }
    }

    /// Adds to [`add_pass`](Self::add_pass), for a case whose right result is no one number.
    pub(super) fn add_pass_of(&mut self, due: Due<'_>, trial: &Trial<'_>) {
        match due {
            Due::Undefined => self.add_undefined(trial),
            Due::OutOfRange(_) => self.overflow = Choices::NONE,
            Due::Inexact | Due::Near => self.inexact = Choices::NONE,
            Due::Value(_) | Due::Infinity { .. } => {}
        }
    }

    pub(super) fn add_failure(&mut self, trial: &Trial<'_>, fault: Fault, occasion: Occasion) {
        self.fits = self.fits.and(trial.grade.fits);
        self.failures_with_no_negative_input += has_no_negative_input(trial.question) as u64;
        if let Some(digits) = trial.grade.right_digits {
            *self.right_digits.entry(digits).or_default() += 1;
        }
        if matches!(trial.got, Got::Broke(_)) {
            return;
        }
        match occasion {
            Occasion::Undefined => self.add_undefined(trial),
            Occasion::Overflow => self.add_overflow(trial),
            Occasion::Underflow => self.underflow.keep(Choices::of_refusal_or_zero(trial.got)),
            Occasion::Plain if trial.expected.needs_rounding() => {
                self.inexact.keep(Choices::of_refusal(trial.got))
            }
            Occasion::Plain if trial.got.number().is_none() => self.inexact = Choices::NONE,
            Occasion::Plain | Occasion::Special | Occasion::Unrecorded => {}
        }
        if let (Fault::WrongValue | Fault::NotInFormat, Some(got)) = (fault, trial.got.number()) {
            self.binary.add(got);
            self.add_error(trial);
        }
    }

    fn add_undefined(&mut self, trial: &Trial<'_>) {
        self.undefined.keep(match (trial.got, &trial.expected.truth) {
            (Got::Value(Value::NaN), _) => Choices::named("NaN"),
            (Got::Value(Value::Infinity { negative }), Truth::Pole { negative: due })
                if negative == due =>
            {
                Choices::named("NaN")
            }
            (got, _) => Choices::of_refusal_or_zero(got),
        });
    }

    fn add_overflow(&mut self, trial: &Trial<'_>) {
        if self.overflow == Choices::NONE {
            return;
        }
        let (mut agreeing, mut possible) = (0, 0);
        // The last digits of a result far out of range were worked out only if they were declared to matter.
        let lacks_digits =
            matches!(trial.due(), Due::OutOfRange(None)) && trial.got.number().is_some();
        for &overflow in Overflow::ALL {
            let Choices(choice) = Choices::named(&overflow.to_string());
            let rules = Rules { overflow, ..*trial.rules };
            let grade = rules.grade(trial.expected, &trial.response.outcome, trial.got);
            if grade.is_some_and(|grade| grade.fault.is_none()) {
                agreeing |= choice;
            } else if lacks_digits && overflow.wraps() {
                possible |= choice;
            }
        }
        self.overflow.keep(Choices(agreeing | possible));
        self.overflow_seen.0 |= agreeing;
    }

    fn add_error(&mut self, trial: &Trial<'_>) {
        let Some(got) = trial.got.number().filter(|_| trial.function().bounds() != Bounds::Never)
        else {
            return;
        };
        let zero = got.radix.number(0, 0);
        let truth = trial.expected.real().map_or(&zero, |real| &real.kept);
        let miss = distance(truth, got);
        // Few errors are near enough to the largest so far to be worth their logarithms.
        let (most, least_truth) = (miss.decimal_size(), truth.decimal_size() - 2);
        let is_within =
            |kept: Option<i32>, size: i32| kept.is_some_and(|kept| size <= kept.div_euclid(1000));
        let is_within_relative = match truth.is_zero() {
            true => self.relative == Some(i32::MAX),
            false => is_within(self.relative, most - least_truth),
        };
        if is_within(self.absolute, most) && is_within_relative {
            return;
        }
        let error = Ulps::of(&miss, 0).log10();
        // A cast saturates, so any error from a true zero is the largest relative one.
        let thousandths = |log: f64| Some((log * 1000.0).ceil() as i32);
        self.absolute = self.absolute.max(thousandths(error));
        self.relative = self.relative.max(thousandths(error - Ulps::of(truth, 0).log10()));
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.fits = self.fits.and(other.fits);
        self.passes_with_no_negative_input += other.passes_with_no_negative_input;
        self.failures_with_no_negative_input += other.failures_with_no_negative_input;
        for (&digits, count) in &other.right_digits {
            *self.right_digits.entry(digits).or_default() += count;
        }
        self.undefined.keep(other.undefined);
        self.overflow.keep(other.overflow);
        self.underflow.keep(other.underflow);
        self.inexact.keep(other.inexact);
        self.overflow_seen.0 |= other.overflow_seen.0;
        self.absolute = self.absolute.max(other.absolute);
        self.relative = self.relative.max(other.relative);
        self.binary.merge(&other.binary);
    }
}

#[inline]
fn has_no_negative_input(question: &Question) -> bool {
    let mut rest = question.operands.as_slice();
    while let [operand, later @ ..] = rest
        && !operand.is_negative()
    {
        rest = later;
    }
    matches!(rest, [])
}
