//! Settles, by algebra, a result that no width parts from a number where its digits change.
//!
//! Such a result is either that number, as log(8, 4) is 1.5, or hugs it, as sin(1e-4000) hugs
//! 1e-4000 from below.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use dashu_int::UBig;
use dashu_int::ops::{BitTest, Gcd, NthRoot};

use super::curve::{Curve, is_unit};
use crate::number::{Number, Radix};

/// Whether the result is zero, which no ball can show.
pub(super) fn is_zero(curve: Curve, x: &Number, y: &Number) -> bool {
    use Curve::*;
    match curve {
        Exp | Exp2 | Exp10 | Cos | Cosh => false,
        Expm1 | Log1p | Sin | Tan | Asin | Atan | Sinh | Tanh | Asinh | Atanh | Power => {
            x.is_zero()
        }
        Ln | Log2 | Log10 | Log | Acos | Acosh => !x.is_negative() && is_unit(x),
        Atan2 => x.is_zero() && !y.is_negative(),
    }
}

/// How the result's magnitude compares with `boundary`, which is positive, if algebra tells.
pub(super) fn side(
    curve: Curve,
    [x, y]: [&Number; 2],
    boundary: &Number,
    is_negative: bool,
) -> Option<Ordering> {
    use Curve::*;
    let at = |anchor: &Number, side| same_magnitude(anchor, boundary).then_some(side);
    let at_one = |side| is_unit(boundary).then_some(side);
    let whole = |n: u8| x.radix.number(n, 0);
    let sign = |x: &Number| x.compare(&x.radix.number(0, 0));
    let power =
        |base: &Number, exponent: &Number| is_power(base, exponent, boundary).then_some(Equal);
    let logarithm = |base: &Number| {
        let exponent = if is_negative { -boundary.clone() } else { boundary.clone() };
        is_power(base, &exponent, x).then_some(Equal)
    };
    // Each inequality holds wherever the result can be near its anchor: for tan, that needs |x| < 1.
    match curve {
        Sin | Atan | Asinh => at(x, Less).or_else(|| at_one(Less).filter(|_| curve == Sin)),
        Tan => at(x, Greater).filter(|_| x.size() <= 0),
        Asin | Sinh | Atanh => at(x, Greater),
        Tanh => at(x, Less).or_else(|| at_one(Less)),
        Expm1 => at(x, sign(x)).or_else(|| at_one(Less).filter(|_| is_negative)),
        Log1p => at(x, sign(x).reverse()),
        Ln => {
            let excess = (x.size().abs() <= 1).then(|| x - &whole(1))?;
            at(&excess, sign(&excess).reverse())
        }
        Cos => at_one(if x.is_zero() { Equal } else { Less }),
        Cosh => at_one(if x.is_zero() { Equal } else { Greater }),
        Exp => at_one(sign(x)),
        Exp2 => at_one(sign(x)).or_else(|| power(&whole(2), x)),
        Exp10 => at_one(sign(x)).or_else(|| power(&whole(10), x)),
        Power if is_unit(boundary) => {
            let base = x.compare_magnitude(&whole(1));
            Some(match sign(y) {
                Less => base.reverse(),
                Equal => Equal,
                Greater => base,
            })
        }
        Power => power(x, y),
        Log2 => logarithm(&whole(2)),
        Log10 => logarithm(&whole(10)),
        Log => logarithm(y),
        Atan2 => {
            let is_slope =
                !y.is_zero() && Factors::of(y).times(&Factors::of(boundary)) == Factors::of(x);
            (!y.is_negative() && is_slope).then_some(Less)
        }
        Acos | Acosh => None,
    }
}

fn same_magnitude(x: &Number, y: &Number) -> bool {
    if x.radix == y.radix {
        x.compare_magnitude(y).is_eq()
    } else {
        Factors::of(x) == Factors::of(y)
    }
}

/// A magnitude as 2^`twos` × 5^`fives` × `rest`, which serves both radixes and any exponent.
#[derive(PartialEq)]
struct Factors {
    twos: i64,
    fives: i64,
    rest: UBig,
}

impl Factors {
    fn of(x: &Number) -> Self {
        let mut rest = x.magnitude().into_owned();
        let twos = rest.trailing_zeros().unwrap_or(0);
        rest >>= twos;
        let fives = rest.remove(&UBig::from(5u8)).unwrap_or(0);
        let tens = if x.radix == Radix::Decimal { x.exponent } else { 0 };
        let [twos, fives] =
            [(twos, x.exponent), (fives, tens)].map(|(n, m)| n as i64 + i64::from(m));
        Self { twos, fives, rest }
    }

    fn times(&self, other: &Self) -> Self {
        let rest = &self.rest * &other.rest;
        Self { twos: self.twos + other.twos, fives: self.fives + other.fives, rest }
    }
}

/// Whether |`base`|^`exponent` is |`power`|, where neither is 1.
fn is_power(base: &Number, exponent: &Number, power: &Number) -> bool {
    let Some((top, bottom)) = lowest_terms(exponent) else { return false };
    let (base, power) = (Factors::of(base), Factors::of(power));
    if base.twos * top != power.twos * bottom || base.fives * top != power.fives * bottom {
        return false;
    }
    if base.rest.is_one() || top < 0 {
        return base.rest.is_one() && power.rest.is_one();
    }
    let (times, degree) = (top as usize, bottom as usize);
    if degree > base.rest.bit_len() {
        return false;
    }
    let root = NthRoot::nth_root(&base.rest, degree);
    (root.bit_len() - 1).saturating_mul(times) < power.rest.bit_len()
        && root.pow(degree) == base.rest
        && root.pow(times) == power.rest
}

/// `x` as a ratio. `None` if a term has more than 31 bits: no power within the limit on size is then
/// rational.
fn lowest_terms(x: &Number) -> Option<(i64, i64)> {
    let x = x.clone().trimmed();
    if x.exponent.abs() > 31 {
        return None;
    }
    let top = x.at(x.exponent.min(0)).magnitude().into_owned();
    let bottom = x.radix.unsigned_power((-x.exponent).max(0)).into_owned();
    let common = (&top).gcd(&bottom);
    let [top, bottom] = [top, bottom].map(|term| i32::try_from(term / &common).ok().map(i64::from));
    Some((if x.is_negative() { -top? } else { top? }, bottom?))
}
