//! The true answer to a question, and how far it is worked out.

use std::fmt;

use crate::format::Grid;
use crate::number::{Radix, Real, Value};

/// What a function's value is.
#[derive(Clone, Debug)]
pub(crate) enum Truth {
    /// A finite value. An exact zero has the sign that IEEE 754 gives it.
    Real(Real),
    /// The zero of x - x, which IEEE 754 makes negative only under `Floor`.
    Cancelled,
    /// A zero whose sign no standard fixes.
    AnyZero,
    /// The infinity that IEEE 754 gives for an infinite operand.
    Infinity { negative: bool },
    /// The function has no value, but grows without bound toward these finite operands.
    Pole { negative: bool },
    /// No value at all: outside the domain, of a NaN, or of text that is no number.
    Undefined,
}

impl Truth {
    pub fn is_zero(&self) -> bool {
        match self {
            Self::Real(real) => real.is_zero(),
            Self::Cancelled | Self::AnyZero => true,
            Self::Infinity { .. } | Self::Pole { .. } | Self::Undefined => false,
        }
    }
}

/// Writes it as an answer file does.
impl fmt::Display for Truth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Real(ref real) => real.fmt(f),
            Self::Cancelled | Self::AnyZero => f.write_str("0"),
            Self::Infinity { negative } => Value::Infinity { negative }.fmt(f),
            Self::Pole { .. } | Self::Undefined => f.write_str("undefined"),
        }
    }
}

/// How far an answer is worked out, in the radix of its result's grid.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Depth {
    /// Far enough to round it in every mode, and `spare` decimal digits more.
    Deciding {
        spare: i32,
        /// Whether a result that is out of range needs its last digits too, as it does for `Wrap`.
        wraps: bool,
    },
    /// To this many places, both after the point and after the first digit.
    Places(i32),
    /// To this power of the radix.
    At(i32),
}

impl Depth {
    /// Enough to measure an error to a ten-thousandth of an ulp.
    pub const USUAL: Self = Self::Deciding { spare: 3, wraps: false };

    /// Where to cut a result that is at least radix^(`size` - 1). A digit of it is always kept.
    #[inline(always)]
    pub fn place(self, grid: &Grid, size: i32) -> i32 {
        match self {
            Self::Deciding { spare, wraps } => {
                let is_past_the_bounds = grid.top.is_some_and(|top| size > top + grid.digits);
                // Without subnormals, steps are wide at this size and may be fine at the next.
                let last = match is_past_the_bounds && !wraps || !grid.subnormals {
                    true => size - grid.digits,
                    false => grid.place_at(size).min(size - 1),
                };
                last - (spare + 1) * if matches!(grid.radix, Radix::Binary) { 3 } else { 1 }
            }
            Self::Places(places) => (size - 1).min(0) - places,
            Self::At(place) => place,
        }
    }
}
