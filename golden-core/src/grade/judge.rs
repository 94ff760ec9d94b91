//! Compares what a subject gave with what is due.

use super::expected::{Due, Expected, Rules};
use super::got::Got;
use super::ulps::{Ulps, distance, right_digits};
use crate::cases::Truth;
use crate::format::{Neighbours, Shape};
use crate::function::{Function, Gives};
use crate::number::{Modes, Number, Real, Value};
use crate::subject::{Computed, Inexact, Outcome, Output, Overflow, Undefined, Underflow};
use crate::verdict::Fault;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Grade {
    pub fault: Option<Fault>,
    /// The distance from the correctly rounded result, if a number was both expected and given.
    pub ulps: Option<Ulps>,
    /// About the distance from the true value, in ulps.
    pub true_ulps: Option<f32>,
    /// The modes in which this result would be right, or all of them if it says nothing of the mode.
    pub fits: Modes,
    /// How many leading digits of a wrong number are right.
    pub right_digits: Option<u32>,
}

impl Grade {
    const PASS: Self =
        Self { fault: None, ulps: None, true_ulps: None, fits: Modes::ALL, right_digits: None };

    pub fn fail(fault: Fault) -> Self {
        Self { fault: Some(fault), ..Self::PASS }
    }

    fn pass_if(passes: bool, otherwise: Fault) -> Self {
        if passes { Self::PASS } else { Self::fail(otherwise) }
    }
}

impl Rules<'_> {
    /// What [`grade`](Self::grade) gives for nearly every result, at less cost.
    /// `is_due` says that `got` has been found to be the number that is due.
    #[inline(always)]
    pub fn grade_if_plainly_right(
        &self,
        expected: &Expected,
        got: &Got,
        is_due: bool,
    ) -> Option<Grade> {
        match (self.due(expected), got, &expected.around) {
            (Due::Value(due), Got::Value(Value::Finite(got)), Some(around))
                if is_due || !got.is_zero() && got.equals(due) =>
            {
                Some(self.right(around))
            }
            _ => None,
        }
    }

    /// Judges what the subject gave, or gives `None` if that needs more digits of the true answer.
    pub fn grade(&self, expected: &Expected, outcome: &Outcome, got: &Got) -> Option<Grade> {
        Some(match (self.due(expected), got) {
            (_, Got::Broke(fault)) => Grade::fail(*fault),
            (
                Due::Value(due),
                Got::Value(value @ (Value::Finite(got) | Value::NegativeZero(got))),
            ) => {
                let around = expected.around.as_ref()?;
                if !got.equals(due) {
                    return self.grade_miss(expected, around, outcome, value);
                }
                if self.is_the_wrong_zero(expected, value) {
                    return Some(Grade::fail(Fault::WrongSpecial));
                }
                self.right(around)
            }
            (Due::Near, _) if got.number().is_some() => {
                let is_near = self.bound.allows(got.number()?, None, expected.real()?, 0)?;
                Grade::pass_if(is_near, Fault::WrongValue)
            }
            (Due::Value(_) | Due::Near, _) => {
                let passes =
                    self.signals_underflow(expected, got) || self.may_overflow(expected, got)?;
                Grade::pass_if(passes, got.fault(Fault::Refused))
            }
            (Due::OutOfRange(due), _) => self.grade_overflow(expected, due, got)?,
            (Due::Inexact, _) => Grade::pass_if(
                self.signals_inexact(got) || self.signals_underflow(expected, got),
                got.fault(Fault::ValueForInexact),
            ),
            (Due::Infinity { negative }, _) => self.grade_infinity(expected, negative, got),
            (Due::Undefined, _) => self.grade_undefined(expected, got),
        })
    }

    #[inline(always)]
    fn right(&self, around: &Neighbours) -> Grade {
        let (ulps, true_ulps) = (Some(Ulps::ZERO), Some(around.error(self.mode)));
        Grade { ulps, true_ulps, fits: around.agreeing(self.mode), ..Grade::PASS }
    }

    fn signals_overflow(&self, got: &Got, negative: bool) -> bool {
        match (got, self.overflow) {
            (Got::Absent, Overflow::Absent)
            | (Got::Error, Overflow::Error)
            | (Got::Panic, Overflow::Panic) => true,
            _ => {
                self.overflows_to_infinity()
                    && got.is_infinity(negative)
                    && !self.stops_at_the_bound(negative)
            }
        }
    }

    /// Whether `got` is what the subject says it may do with a result that is too small.
    pub fn is_underflow(&self, got: &Got) -> bool {
        match (got, self.claim.underflow) {
            (Got::Absent, Underflow::Absent)
            | (Got::Error, Underflow::Error)
            | (Got::Panic, Underflow::Panic) => true,
            (_, underflow) => {
                underflow == Underflow::Zero && got.number().is_some_and(Number::is_zero)
            }
        }
    }

    fn is_the_wrong_zero(&self, expected: &Expected, value: &Value) -> bool {
        value.number().is_some_and(Number::is_zero)
            && self.sign_of_zero(expected) == Some(!value.is_negative())
    }

    fn signals_underflow(&self, expected: &Expected, got: &Got) -> bool {
        self.is_underflow(got)
            && !matches!(got, Got::Value(value) if self.is_the_wrong_zero(expected, value))
            && !self.rounds_to_a_count()
            && self.function() != Function::DivWhole
            && expected.real().is_some_and(|real| self.grid.underflows(real))
    }

    fn signals_inexact(&self, got: &Got) -> bool {
        matches!(
            (got, self.claim.inexact),
            (Got::Absent, Some(Inexact::Absent))
                | (Got::Error, Some(Inexact::Error))
                | (Got::Panic, Some(Inexact::Panic))
        )
    }

    fn rounds_to_a_count(&self) -> bool {
        use Function::{PrintPlaces, RoundDigits, RoundPlaces};
        matches!(self.function(), RoundPlaces | RoundDigits | PrintPlaces)
    }

    /// Whether `got` is an overflow that an error within the promised bound could lead to.
    fn may_overflow(&self, expected: &Expected, got: &Got) -> Option<bool> {
        let (Some(real), Some(around)) = (expected.real(), &expected.around) else {
            return Some(false);
        };
        let bound = self.grid.bound(real.negative).filter(|bound| !bound.is_zero());
        let Some(bound) = bound.filter(|_| self.signals_overflow(got, real.negative)) else {
            return Some(false);
        };
        let step = self.grid.radix.number(1, self.grid.place(bound)).with_sign(real.negative);
        let (beyond, place) = (bound + &step, around.in_mode(self.mode).place);
        let ulps = Ulps::between(around.rounded(self.mode), &beyond, place);
        self.bound.allows(&beyond, Some(ulps), real, place)
    }

    fn grade_overflow(
        &self,
        expected: &Expected,
        due: Option<&Number>,
        got: &Got,
    ) -> Option<Grade> {
        let real = expected.real();
        let negative = real.is_some_and(|real| real.negative);
        let Some(number) = got.number() else {
            let passes = self.signals_overflow(got, negative)
                || expected.needs_rounding() && self.signals_inexact(got);
            return Some(Grade::pass_if(passes, got.fault(Fault::WrongOverflow)));
        };
        if self.overflowed(due, negative).is_some_and(|declared| declared.equals(number)) {
            return Some(Grade::PASS);
        }
        let is_near = match (due, real, &expected.around) {
            (Some(due), Some(real), Some(around))
                if !self.bound.is_none() && self.grid.holds(number) =>
            {
                let place = around.in_mode(self.mode).place;
                let near = self.unwrapped(number, due).unwrap_or_else(|| number.clone());
                self.bound.allows(&near, Some(Ulps::between(due, &near, place)), real, place)?
            }
            _ => false,
        };
        Some(Grade::pass_if(is_near, Fault::WrongOverflow))
    }

    /// A format with no infinity may treat one as an overflow, or as undefined.
    fn grade_infinity(&self, expected: &Expected, negative: bool, got: &Got) -> Grade {
        let overflows = || match got.number() {
            Some(number) => {
                self.overflowed(None, negative).is_some_and(|bound| bound.equals(number))
            }
            None => self.signals_overflow(got, negative),
        };
        let has_none = !self.grid.is_floating() && self.function().gives() == Gives::Number;
        let passes = got.is_infinity(negative)
            || has_none && (overflows() || self.grade_undefined(expected, got).fault.is_none());
        Grade::pass_if(passes, got.fault(Fault::WrongSpecial))
    }

    /// What the subject declares for its functions does not bind its parser or its comparison.
    pub(super) fn undefined(&self) -> Option<Undefined> {
        self.claim.undefined.filter(|_| !self.function().is_operation())
    }

    fn grade_undefined(&self, expected: &Expected, got: &Got) -> Grade {
        let pole =
            if let Truth::Pole { negative } = expected.truth { Some(negative) } else { None };
        let passes = match (got, self.undefined()) {
            (Got::Value(Value::Infinity { negative }), None | Some(Undefined::NaN)) => {
                pole == Some(*negative)
            }
            (Got::Value(Value::NaN), _) if expected.is_of_nan => true,
            (Got::Value(Value::NaN), None) => pole.is_none() || !self.specials,
            (Got::Panic, None) => !self.claim.fallible,
            (Got::Absent | Got::Error | Got::Imaginary, None)
            | (Got::Value(Value::NaN), Some(Undefined::NaN))
            | (Got::Absent, Some(Undefined::Absent))
            | (Got::Error, Some(Undefined::Error))
            | (Got::Panic, Some(Undefined::Panic)) => true,
            (_, declared) => {
                declared == Some(Undefined::Zero) && got.number().is_some_and(Number::is_zero)
            }
        };
        let fault = match got {
            Got::Value(Value::NaN) if self.undefined().is_none() => Fault::WrongSpecial,
            Got::Value(Value::NaN) | Got::Absent | Got::Error | Got::Imaginary => {
                Fault::WrongRefusal
            }
            _ => got.fault(Fault::ValueForUndefined),
        };
        Grade::pass_if(passes, fault)
    }

    /// The few numbers that are right without being the rounded answer.
    fn is_also_right(
        &self,
        real: &Real,
        due: &Number,
        outcome: &Outcome,
        got: &Number,
    ) -> Option<bool> {
        let (grid, mode) = (self.grid, self.mode);
        let Shape::AtLeast(_) = grid.shape else { return Some(grid.also_accepts(real, mode, got)) };
        let (place, last) = (grid.place_at(real.size()), got.clone().trimmed().exponent);
        if got.is_zero() || last >= place {
            return Some(false);
        }
        let rounded_again = Neighbours::at(&Real::exactly(got.clone()), place)?;
        if rounded_again.rounded(mode).equals(due) {
            return Some(true);
        }
        let has_a_point = matches!(outcome, Outcome::Computed(Computed::Value(Output::Text(text))) if text.contains('.'));
        match Neighbours::at(real, if has_a_point { got.exponent } else { last }) {
            Some(own) => Some(own.rounded(mode).equals(got)),
            None => (distance(got, &real.kept).size() > real.kept.exponent + 1).then_some(false),
        }
    }

    /// The true answer's last place, except where a floating format's step is of another size.
    fn place_of_error(&self, expected: &Expected, due: &Number, place: i32, got: &Number) -> i32 {
        let grid = self.grid;
        match grid.shape {
            _ if self.rounds_to_a_count() || self.function() == Function::DivWhole => place,
            Shape::Exact if !got.is_zero() => place.min(got.clone().trimmed().exponent),
            Shape::Exact => place,
            // A floating zero has no last place, so it borrows that of the result.
            Shape::Floating if expected.real().is_none() => grid.place(got),
            // Rounding may have carried the answer to where steps are wider.
            _ if got.compare_magnitude(due).is_gt() && !due.is_zero() => grid.place(due),
            _ => place,
        }
    }

    fn grade_miss(
        &self,
        expected: &Expected,
        around: &Neighbours,
        outcome: &Outcome,
        value: &Value,
    ) -> Option<Grade> {
        let got = value.number()?;
        let (grid, due, pair) = (self.grid, around.rounded(self.mode), around.in_mode(self.mode));
        let zero = Real::exactly(grid.radix.number(0, 0));
        let real = expected.real().unwrap_or(&zero);
        if !self.rounds_to_a_count()
            && (got.is_zero() && self.signals_underflow(expected, &Got::Value(value.clone()))
                || self.is_also_right(real, due, outcome, got)?)
        {
            return Some(self.right(around));
        }
        if !self.bound.is_none()
            && let Some(near) = self.unwrapped(got, due).filter(|_| grid.holds(got))
            && self.bound.allows(
                &near,
                Some(Ulps::between(due, &near, pair.place)),
                real,
                pair.place,
            )?
        {
            return Some(Grade::PASS);
        }
        let place = self.place_of_error(expected, due, pair.place, got);
        let (ulps, true_ulps) = if self.rounds_to_a_count() {
            (Ulps::between(&due.clone().decimal(), &got.clone().decimal(), place), None)
        } else {
            let from_the_truth =
                distance(&real.kept, got).about(if real.is_zero() { place } else { pair.place });
            (Ulps::between(due, got, place), Some(from_the_truth.min(f32::MAX.into()) as f32))
        };
        let is_member = matches!(grid.shape, Shape::AtLeast(_)) || grid.holds(got);
        let step = if real.is_zero() && grid.is_floating() { grid.lowest() } else { pair.place };
        let fault = match is_member {
            true if self.bound.allows(got, Some(ulps), real, step)? => None,
            true => Some(Fault::WrongValue),
            false => Some(Fault::NotInFormat),
        };
        let others = Modes::ALL.without(around.agreeing(self.mode));
        let is_the_other = others.first().is_some_and(|mode| around.rounded(mode).equals(got));
        Some(Grade {
            fault,
            ulps: Some(ulps),
            true_ulps,
            fits: if is_the_other { others } else { Modes::NONE },
            right_digits: match fault {
                None => None,
                Some(_) if self.rounds_to_a_count() => {
                    right_digits(&due.clone().decimal(), ulps, place)
                }
                Some(_) => right_digits(due, ulps, place),
            },
        })
    }
}
