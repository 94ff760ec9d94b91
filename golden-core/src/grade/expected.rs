//! Works out what a subject must give.

use dashu_int::IBig;
use dashu_int::ops::RemEuclid;

use super::bound::Bound;
use crate::cases::{Question, Truth};
use crate::format::{Grid, Neighbours};
use crate::function::{Function, Gives, Operand, Signature};
use crate::number::{Modes, Number, Radix, Real, Rest, RoundingMode, Value};
use crate::subject::{Claim, Overflow};

/// What a subject promises, in one mode.
#[derive(Clone, Copy)]
pub(crate) struct Rules<'a> {
    pub claim: &'a Claim,
    pub signature: &'a Signature,
    /// The numbers that this result can be: the signature's, or those that the subject gave for it.
    pub grid: &'a Grid,
    pub mode: RoundingMode,
    /// The claim's, unless a report tries another.
    pub overflow: Overflow,
    pub bound: &'a Bound,
    /// Whether IEEE 754's special cases apply.
    pub specials: bool,
}

/// A true answer, rounded for every mode at once.
#[derive(Clone, Debug)]
pub(crate) struct Expected {
    pub truth: Truth,
    /// `None` if there is no finite value, or if only its size is known or matters.
    pub around: Option<Neighbours>,
    /// Whether a neighbour lies out of range.
    touches_a_bound: bool,
    /// Whether there is no value because an operand is NaN, which IEEE 754 passes on.
    pub(super) is_of_nan: bool,
}

/// The kind of right result, in one mode.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Due<'a> {
    Value(&'a Number),
    /// An overflow, of this rounded value if all its digits are known.
    OutOfRange(Option<&'a Number>),
    /// The declared refusal to round.
    Inexact,
    /// Anything within the bound, in a format that has no nearest member.
    Near,
    Infinity {
        negative: bool,
    },
    Undefined,
}

impl Expected {
    /// A true answer that is still to be [rounded](Rules::round).
    #[inline(always)]
    pub fn unrounded(truth: Truth) -> Self {
        Self { truth, around: None, touches_a_bound: false, is_of_nan: false }
    }

    /// The true value, unless it is a zero or there is none.
    #[inline]
    pub fn real(&self) -> Option<&Real> {
        match &self.truth {
            Truth::Real(real) if !real.is_zero() => Some(real),
            _ => None,
        }
    }

    /// Whether the true value is no member of the format.
    pub fn needs_rounding(&self) -> bool {
        self.real().is_some() && self.around.as_ref().is_none_or(|around| around.outward.is_some())
    }
}

impl<'a> Rules<'a> {
    #[inline(always)]
    pub fn function(&self) -> Function {
        self.signature.function
    }

    /// Rounds the true answer, or gives `None` if its digits cannot decide.
    pub fn expect(&self, question: &Question, truth: Truth) -> Option<Expected> {
        let mut expected = Expected::unrounded(truth);
        self.round(question, &mut expected).then_some(expected)
    }

    /// The same in place, since the result is large to move. Says whether the digits decide.
    pub fn round(&self, question: &Question, expected: &mut Expected) -> bool {
        let (grid, Expected { truth, around, touches_a_bound, is_of_nan }) = (self.grid, expected);
        let zero;
        let (real, place) = match truth {
            Truth::Real(real) => {
                let place = self.put_in_working_radix(question, real);
                (&*real, place)
            }
            Truth::Cancelled | Truth::AnyZero => {
                zero = Real::exactly(grid.radix.number(0, 0));
                (&zero, None)
            }
            _ => {
                *is_of_nan = question.operands.iter().any(|operand| matches!(operand, Value::NaN));
                (*around, *touches_a_bound) = (None, false);
                return true;
            }
        };
        *is_of_nan = false;
        match place {
            Some(place) => *around = self.round_to(real, place),
            None => *around = grid.around(real),
        }
        *touches_a_bound = match around {
            Some(Neighbours { inward, outward: Some(outward), .. }) => {
                !grid.in_range(outward) || !grid.in_range(inward)
            }
            Some(Neighbours { inward, .. }) => !grid.in_range(inward),
            None if self.is_decided_unrounded(real) => grid.rounds(),
            None => return false,
        };
        true
    }

    /// Puts the truth in the radix that it is rounded in, and gives the place if the function names one.
    #[inline]
    fn put_in_working_radix(&self, question: &Question, real: &mut Real) -> Option<i32> {
        let (function, grid) = (self.function(), self.grid);
        if let [_, kind @ (Operand::Places | Operand::Digits)] = function.operands()
            && let Some(count) = question.count(function)
        {
            real.kept = real.kept.clone().decimal();
            let start = if *kind == Operand::Digits { real.size() } else { 0 };
            return Some(start - count as i32);
        }
        match (real.kept.radix, grid.radix) {
            (Radix::Binary, Radix::Binary) | (Radix::Decimal, Radix::Decimal) => {}
            (_, Radix::Decimal) if real.exact => real.kept = real.kept.clone().decimal(),
            (from, to) => {
                const SPARE: i32 = 20;
                let size = to.digits_worth(real.size() - 1, from) - 1;
                let place = grid.place_at(size).min(size) - SPARE;
                *real = Real { negative: real.negative, ..real.clone().in_radix(to, place) };
            }
        }
        if let Function::DivWhole = function { Some(0) } else { None }
    }

    fn round_to(&self, real: &Real, place: i32) -> Option<Neighbours> {
        let grid = self.grid;
        if real.kept.radix != grid.radix {
            // A binary type cannot hold 0.1, so the best it can give is its nearest member.
            let nearest =
                |x: Number| grid.read_back(x.into()).number().expect("it is finite").clone();
            return Some(Neighbours::at(real, place)?.map(nearest));
        }
        if real.is_zero() || grid.place(&real.kept) <= place {
            return Neighbours::at(real, place);
        }
        let mut around = grid.around(real)?;
        if self.function() != Function::DivWhole {
            around.place = place;
        }
        Some(around)
    }

    /// Whether the right outcome is known although the last place of `real` is not.
    fn is_decided_unrounded(&self, real: &Real) -> bool {
        use Function::{Div, Mean, MulDiv, Recip};
        if !self.grid.rounds() {
            // Only of a quotient is it known that digits which go on never end.
            let never_ends = matches!(self.function(), Div | Recip | MulDiv | Mean);
            let is_measurable = self.bound.is_from_the_truth() && !real.is_beyond();
            return is_measurable || never_ends && self.refuses_to_round();
        }
        !self.overflow.wraps()
            && real.kept.radix == self.grid.radix
            && self.grid.is_far_out_of_range(&real.kept)
    }

    /// A function that is asked to round does so, whatever the subject says of the others.
    pub(super) fn refuses_to_round(&self) -> bool {
        let function = self.function();
        self.claim.inexact.is_some()
            && function.gives() == Gives::Number
            && !matches!(
                function,
                Function::RoundPlaces | Function::RoundDigits | Function::DivWhole
            )
    }

    #[inline(always)]
    pub fn due<'e>(&self, expected: &'e Expected) -> Due<'e> {
        let Some(around) = &expected.around else {
            return match expected.truth {
                Truth::Infinity { negative } => Due::Infinity { negative },
                Truth::Pole { .. } | Truth::Undefined => Due::Undefined,
                _ if expected.touches_a_bound => Due::OutOfRange(None),
                _ if self.refuses_to_round() => Due::Inexact,
                _ => Due::Near,
            };
        };
        let value = around.rounded(self.mode);
        if expected.touches_a_bound && !self.grid.in_range(value) {
            Due::OutOfRange(Some(value))
        } else if around.outward.is_some() && self.refuses_to_round() {
            Due::Inexact
        } else {
            Due::Value(value)
        }
    }

    /// The sign that a zero result must have, if it matters.
    pub(super) fn sign_of_zero(&self, expected: &Expected) -> Option<bool> {
        let is_signed = self.specials && self.grid.is_floating();
        match &expected.truth {
            Truth::Real(real) if is_signed => Some(real.negative),
            Truth::Cancelled if is_signed => Some(self.mode == RoundingMode::Floor),
            _ => None,
        }
    }

    /// IEEE 754 overflows to the largest number, not to infinity, in a mode that rounds inward.
    pub(super) fn stops_at_the_bound(&self, negative: bool) -> bool {
        self.overflows_to_infinity()
            && self.grid.is_floating()
            && !Modes::rounding_away(negative, 9, Rest::AboveHalf).contains(self.mode)
    }

    pub(super) fn overflows_to_infinity(&self) -> bool {
        self.overflow == Overflow::Infinity || self.function().gives() == Gives::Float
    }

    /// The number that a result with this sign becomes when it is out of range, if it becomes one.
    pub(super) fn overflowed(&self, value: Option<&Number>, negative: bool) -> Option<Number> {
        let grid = self.grid;
        if self.overflow == Overflow::Saturate || self.stops_at_the_bound(negative) {
            return value.map_or(grid.bound(negative), |value| grid.passed_bound(value)).cloned();
        }
        let (min, max) = (grid.min.as_ref()?, grid.max.as_ref()?);
        let units = value?.at(max.exponent).coefficient();
        let (low, high) = (&min.coefficient(), &max.coefficient());
        let units = match self.overflow {
            Overflow::Truncate => units % (high.max(&IBig::ZERO) + IBig::ONE),
            Overflow::Wrap => (units - low).rem_euclid(high - low + IBig::ONE) + low,
            _ => return None,
        };
        Some(grid.radix.number(units, max.exponent))
    }

    /// The number next to `due` that wraps or truncates to `got`, if that lies out of range.
    pub(super) fn unwrapped(&self, got: &Number, due: &Number) -> Option<Number> {
        let (min, max) = (self.grid.min.as_ref()?, self.grid.max.as_ref()?);
        let range = match self.overflow {
            Overflow::Wrap => max.coefficient() - min.coefficient() + IBig::ONE,
            Overflow::Truncate => max.coefficient() + IBig::ONE,
            _ => return None,
        };
        let (half, gap) = (&range / 2u8, (got - due).at(max.exponent).coefficient());
        let error = (gap + &half).rem_euclid(range) - half;
        let near = due + &self.grid.radix.number(error, max.exponent);
        let lands = self.overflowed(Some(&near), near.is_negative())?.equals(got);
        (lands && !self.grid.in_range(&near)).then_some(near)
    }
}
