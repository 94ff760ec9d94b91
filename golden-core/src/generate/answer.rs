//! True answers, from integer arithmetic alone.

use std::fmt;

use num_bigint::BigInt;

use super::scaled::{Scaled, Truncated};
use super::space::Space;
use crate::{Function, Radix};

/// Places past the one that decides, which make the error in ulps more exact.
const SPARE_PLACES: i32 = 3;

/// How far an answer is worked out.
#[derive(Clone, Copy)]
pub(crate) enum Depth<'a> {
    /// Far enough to round it into this format in every mode.
    Deciding(&'a Space),
    /// To this many places, both after the point and after the first digit.
    Places(i32),
    /// To this power of ten.
    #[cfg(feature = "differential")]
    At(i32),
}

impl Depth<'_> {
    /// Where to cut a result that is at least 10^(`size` - 1). A digit of it is always kept.
    pub fn place(self, size: i32) -> i32 {
        match self {
            Self::Deciding(space) => space.deciding_place(size).min(size - 1) - SPARE_PLACES,
            Self::Places(places) => (size - 1).min(0) - places,
            #[cfg(feature = "differential")]
            Self::At(place) => place,
        }
    }

    /// Where to cut x / y. A format that never rounds needs all of a quotient that ends, which it
    /// does within one place for each bit of the divisor.
    pub fn quotient_place(self, x: &Scaled, y: &Scaled) -> i32 {
        let place = self.place(x.size() - y.size());
        match self {
            Self::Deciding(space) if !space.rounds => {
                place.min(x.exponent - y.exponent - y.coefficient.bits() as i32)
            }
            _ => place,
        }
    }
}

/// The true value of a case, in decimal. `None` if there is no finite real value.
pub(crate) struct Answer(pub Option<Truncated>);

impl Answer {
    pub fn exactly(value: Scaled) -> Self {
        Self(Some(Truncated { kept: value, exact: true }))
    }

    /// Whether [`Answer::of`] knows the function.
    pub fn is_known(function: Function) -> bool {
        use Function::*;
        function.is_operation()
            || matches!(function, Add | Sub | Mul | Div | Rem | Sqrt | Cbrt | Hypot)
    }

    /// The answer for decimal `inputs`. An operation that rounds or prints x has x as its answer.
    pub fn of(function: Function, inputs: &[Scaled], depth: Depth) -> Self {
        let (x, y) = (&inputs[0], &inputs[inputs.len() - 1]);
        let root = |x: &Scaled, degree: i32| {
            Self(x.root(degree as u32, depth.place((x.size() - 1).div_euclid(degree) + 1)))
        };
        match function {
            Function::Add => sum(x, y, depth),
            Function::Sub => sum(x, &-y.clone(), depth),
            Function::Mul => Self::exactly(x * y),
            Function::Div => Self(x.quotient(y, depth.quotient_place(x, y))),
            Function::Rem => remainder(x, y),
            Function::Sqrt => root(x, 2),
            Function::Cbrt => root(x, 3),
            Function::Hypot => {
                let (large, small) = by_size(x, y);
                let small = stand_in(&small, &large, depth.place(large.size())).unwrap_or(small);
                root(&(&large.pow(2) + &small.pow(2)), 2)
            }
            Function::Compare => Self::exactly(Radix::Decimal.number(x.compare(y) as i8, 0)),
            _ => Self::exactly(x.clone()),
        }
    }
}

/// Writes the answer as the engine reads it.
impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(Truncated { kept, exact }) = &self.0 else { return f.write_str("undefined") };
        let sign = if kept.is_negative() { "-" } else { "" };
        let more = if *exact { "" } else { "..." };
        write!(f, "{sign}{}{more}e{}", kept.digit_text(), kept.exponent)
    }
}

/// The larger of two numbers, and then the smaller. A zero is spelt at the other's scale.
fn by_size(x: &Scaled, y: &Scaled) -> (Scaled, Scaled) {
    let x_is_larger = y.is_zero() || !x.is_zero() && x.size() >= y.size();
    let (large, small) = if x_is_larger { (x, y) } else { (y, x) };
    (
        large.clone(),
        if small.is_zero() { Radix::Decimal.number(0, large.exponent) } else { small.clone() },
    )
}

/// When `small` lies wholly beneath both `large` and `place`, only its sign reaches the result cut
/// there. This gives a nearer number that does the same, sparing thousands of digits of work.
fn stand_in(small: &Scaled, large: &Scaled, place: i32) -> Option<Scaled> {
    let near = place.min(large.exponent) - 2;
    let sign = if small.is_negative() { -1 } else { 1 };
    (!small.is_zero() && small.size() <= near).then(|| Radix::Decimal.number(sign, near))
}

fn sum(x: &Scaled, y: &Scaled, depth: Depth) -> Answer {
    if !matches!(depth, Depth::Deciding(space) if space.rounds && !space.is_fixed()) {
        return Answer::exactly(x + y);
    }
    let (large, small) = by_size(x, y);
    let place = depth.place(large.size() - 1);
    match stand_in(&small, &large, place) {
        Some(small) => Answer(Some((&large + &small).cut(place))),
        None => Answer::exactly(&large + &small),
    }
}

fn remainder(x: &Scaled, y: &Scaled) -> Answer {
    if y.is_zero() {
        return Answer(None);
    }
    if x.is_zero() || x.size() < y.size() {
        return Answer::exactly(x.clone());
    }
    let place = x.exponent.min(y.exponent);
    let modulus = y.at(place).abs().coefficient;
    let dividend = match x.exponent - place {
        ..1000 => x.at(place).coefficient,
        gap => &x.coefficient * BigInt::from(10).modpow(&gap.into(), &modulus),
    };
    Answer::exactly(Radix::Decimal.number(dividend % modulus, place))
}
