//! Judges one result. Nothing here calls a subject or touches a file.

mod expected;
mod outcome;
mod ulps;
mod verdict;

pub(crate) use expected::{Expected, count};
pub(crate) use outcome::Outcome;
pub use ulps::Ulps;
pub use verdict::{Fault, Skip, Verdict};

use self::outcome::Printed;
use self::ulps::Distance;
use crate::format::{Grid, Rounded, Unit, round_at};
use crate::mode::{Modes, Rest};
use crate::number::{Literal, Number, NumberBuf, Truth};
use crate::{Case, Computed, Function, NonReal, Overflow, RoundingMode, Underflow};

/// What a subject promises, in one mode.
#[derive(Clone, Copy)]
pub(crate) struct Rules<'a> {
    pub function: Function,
    /// The numbers that a result can be.
    pub grid: &'a Grid,
    pub mode: RoundingMode,
    pub overflow: Overflow,
    pub underflow: Underflow,
    pub within_ulps: u64,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Grade {
    pub fault: Option<Fault>,
    /// The error, if a number was both expected and given.
    pub ulps: Option<Ulps>,
    /// The modes in which this result would be right, or all of them if it says nothing of the mode.
    pub fits: Modes,
    /// How many leading digits of a wrong number are right.
    pub right_digits: Option<u32>,
}

impl Grade {
    const PASS: Self = Self { fault: None, ulps: None, fits: Modes::ALL, right_digits: None };

    pub fn fail(fault: Fault) -> Self {
        Self { fault: Some(fault), ..Self::PASS }
    }

    fn right(fits: Modes) -> Self {
        Self { ulps: Some(Ulps::ZERO), fits, ..Self::PASS }
    }

    fn pass_if(passes: bool, otherwise: Fault) -> Self {
        if passes { Self::PASS } else { Self::fail(otherwise) }
    }
}

/// Buffers that let a passing case be graded without allocating.
#[derive(Default)]
pub(crate) struct Buffers {
    pub expected: NumberBuf,
    got: NumberBuf,
    spare: NumberBuf,
}

/// A way of giving no number.
#[derive(Clone, Copy, PartialEq)]
enum Refusal {
    NonReal(NonReal),
    Absent,
    Error,
    Panic,
}

impl Rules<'_> {
    /// Judges `outcome` against what [`expect`](Self::expect) left in `buffers.expected`.
    pub fn grade(
        &self,
        case: &Case<'_>,
        expected: Expected,
        outcome: &Outcome,
        buffers: &mut Buffers,
    ) -> Grade {
        let refusal = match outcome {
            Outcome::Broke(fault, _) => return Grade::fail(*fault),
            Outcome::Computed(Computed::Value(text)) => match outcome::read(text) {
                Ok(Printed::Number(literal)) => {
                    return self.grade_number(case, expected, &literal, buffers);
                }
                Ok(Printed::NonReal(kind)) => Refusal::NonReal(kind),
                Err(_) => return Grade::fail(Fault::Printer),
            },
            Outcome::Computed(Computed::NonReal(kind)) => Refusal::NonReal(*kind),
            Outcome::Computed(Computed::Absent) => Refusal::Absent,
            Outcome::Computed(Computed::Error(_)) => Refusal::Error,
            Outcome::Computed(Computed::Panic(_)) => Refusal::Panic,
        };
        let value = buffers.expected.get();
        let fault = |otherwise| if refusal == Refusal::Panic { Fault::Panic } else { otherwise };
        match (expected, &case.truth) {
            (Expected::Value(rounded), Some(truth)) => {
                let may_overflow = self.signals_overflow(refusal, &value)
                    && self.error_may_overflow(&value, rounded.unit);
                Grade::pass_if(
                    may_overflow || self.signals_underflow(refusal, truth),
                    fault(Fault::Refused),
                )
            }
            (Expected::OutOfRange(_), _) => {
                Grade::pass_if(self.signals_overflow(refusal, &value), fault(Fault::WrongOverflow))
            }
            _ => Grade::PASS,
        }
    }

    fn signals_overflow(&self, refusal: Refusal, value: &Number<'_>) -> bool {
        match refusal {
            Refusal::NonReal(kind) => {
                kind == NonReal::infinity(value.negative)
                    && (self.overflow == Overflow::Infinity || self.function == Function::ToF64)
            }
            Refusal::Absent => self.overflow == Overflow::Absent,
            Refusal::Error => self.overflow == Overflow::Error,
            Refusal::Panic => self.overflow == Overflow::Panic,
        }
    }

    fn signals_underflow(&self, refusal: Refusal, truth: &Truth<'_>) -> bool {
        let declared = matches!(
            (self.underflow, refusal),
            (Underflow::Absent, Refusal::Absent)
                | (Underflow::Error, Refusal::Error)
                | (Underflow::Panic, Refusal::Panic)
        );
        declared && self.grid.underflows(truth)
    }

    /// Whether an error within the promised bound could carry `value` out of range.
    fn error_may_overflow(&self, value: &Number<'_>, unit: Unit) -> bool {
        self.grid
            .bound(value.negative)
            .is_some_and(|bound| Ulps::between(value, &bound, unit) < self.within_ulps.into())
    }

    fn grade_number(
        &self,
        case: &Case<'_>,
        expected: Expected,
        printed: &Literal<'_>,
        buffers: &mut Buffers,
    ) -> Grade {
        let Buffers { expected: value, got, spare } = buffers;
        let (Some(truth), Expected::Value(rounded) | Expected::OutOfRange(rounded)) =
            (&case.truth, expected)
        else {
            return Grade::fail(Fault::ValueForUndefined);
        };
        if matches!(self.function, Function::PrintPlaces)
            && (printed.exponent, printed.fraction.len() as i32) != (0, count(case))
        {
            return Grade::fail(Fault::Printer);
        }
        if self.grid.is_binary() {
            spare.read(printed);
            self.grid.read_back(&spare.get(), got);
        } else {
            got.read(printed);
        }
        let (value, got) = (value.get(), got.get());
        if let Expected::OutOfRange(_) = expected {
            return self.grade_out_of_range(&value, rounded, &got);
        }
        if got == value {
            return Grade::right(rounded.agreeing);
        }
        if self.is_also_right(truth, &value, rounded.unit, printed, &got, spare) {
            return Grade::right(rounded.agreeing);
        }
        self.grade_miss(case, &value, rounded, &got, spare)
    }

    fn grade_out_of_range(&self, value: &Number<'_>, rounded: Rounded, got: &Number<'_>) -> Grade {
        // IEEE 754 overflows to the largest number, not to infinity, in a mode that rounds inward.
        let stops_at_the_bound = self.overflow == Overflow::Infinity
            && self.grid.is_floating()
            && !Modes::rounding_away(value.negative, 9, Rest::AboveHalf).contains(self.mode);
        let passes =
            self.overflow_value(value, rounded.unit).is_some_and(|declared| declared.get() == *got)
                || (stops_at_the_bound && expected::passed_bound(self.grid, value) == Some(*got))
                || (self.within_ulps > 0
                    && self.grid.holds_output(got)
                    && Ulps::between(value, got, rounded.unit) <= self.within_ulps.into());
        Grade::pass_if(passes, Fault::WrongOverflow)
    }

    /// The few results that are right without being `value`.
    fn is_also_right(
        &self,
        truth: &Truth<'_>,
        value: &Number<'_>,
        unit: Unit,
        printed: &Literal<'_>,
        got: &Number<'_>,
        spare: &mut NumberBuf,
    ) -> bool {
        if matches!(self.function, Function::RoundPlaces | Function::RoundDigits) {
            return false;
        }
        if got.is_zero() {
            return self.underflow == Underflow::Zero && self.grid.underflows(truth);
        }
        match unit {
            Unit::Ten(place) if self.grid.is_from_limits() && got.last_place() < place => {
                let own_place = if printed.fraction.is_empty() {
                    got.last_place()
                } else {
                    printed.last_place()
                };
                (round_at(&Truth::exact(*got), place, self.mode, spare).is_some()
                    && spare.get() == *value)
                    || (round_at(truth, own_place, self.mode, spare).is_some()
                        && spare.get() == *got)
            }
            _ => self.grid.also_accepts(truth, self.mode, got),
        }
    }

    /// The true answer's last place, except where a floating format's step is of another size.
    fn unit_of_error(
        &self,
        case: &Case<'_>,
        value: &Number<'_>,
        unit: Unit,
        got: &Number<'_>,
        spare: &mut NumberBuf,
    ) -> Unit {
        let step_above = match unit {
            _ if matches!(
                self.function,
                Function::RoundPlaces | Function::RoundDigits | Function::PrintPlaces
            ) =>
            {
                return unit;
            }
            Unit::Ten(place) if self.grid.is_exact() && !got.is_zero() => {
                return Unit::Ten(place.min(got.last_place()));
            }
            // A floating zero has no last place, so it borrows that of the result.
            _ if self.grid.is_floating() && case.truth.is_some_and(|truth| truth.is_zero()) => got,
            // Rounding may have carried the answer to where steps are wider.
            _ if got.exceeds(value) && !value.is_zero() => value,
            _ => return unit,
        };
        self.grid
            .round(&Truth::exact(*step_above), self.mode, spare)
            .map_or(unit, |rounded| rounded.unit)
    }

    fn grade_miss(
        &self,
        case: &Case<'_>,
        value: &Number<'_>,
        rounded: Rounded,
        got: &Number<'_>,
        spare: &mut NumberBuf,
    ) -> Grade {
        let unit = self.unit_of_error(case, value, rounded.unit, got, spare);
        let distance = Distance::between(value, got);
        let ulps = distance.in_units(unit);
        let fault = if !self.grid.is_from_limits() && !self.grid.holds_output(got) {
            Some(Fault::NotInFormat)
        } else {
            (ulps > self.within_ulps.into()).then_some(Fault::WrongValue)
        };
        let others = Modes::ALL.without(rounded.agreeing);
        // Where the grid coarsens, a neighbour is up to ten of the finer steps away.
        let is_the_other_neighbour = ulps <= Ulps::from(10)
            && others.iter().next().is_some_and(|mode| {
                Rules { mode, ..*self }.expect(case, spare).is_some() && spare.get() == *got
            });
        Grade {
            fault,
            ulps: Some(ulps),
            fits: if is_the_other_neighbour { others } else { Modes::NONE },
            right_digits: (!value.is_zero()).then(|| distance.right_digits_of(value)),
        }
    }
}
