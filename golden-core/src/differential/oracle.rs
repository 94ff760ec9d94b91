//! True answers for all 30 functions, from malachite's correctly rounded functions of rationals.

use std::f64::consts::LOG2_10;

use malachite_base::num::arithmetic::traits::{Abs, CheckedRoot, IsPowerOf2, Pow, Reciprocal};
use malachite_base::num::conversion::traits::{IsInteger, RoundingFrom};
use malachite_base::num::logic::traits::SignificantBits;
use malachite_base::rounding_modes::RoundingMode::Down;
use malachite_nz::integer::Integer;
use malachite_q::Rational;

use super::bracket::{Bracket, big, rational};
use crate::generate::{Answer, Depth, Scaled, Truncated};
use crate::{Function, Radix};

/// Bits past the last wanted digit. One bracket in 2^this straddles a digit and is done again.
const GUARD_BITS: u64 = 12;

/// The true answer. `None` if only convention gives one, if it lies beyond the limit on a number's
/// size, or if it would take more than `most_bits` of precision.
pub(crate) fn answer(
    function: Function,
    inputs: &[Scaled],
    depth: Depth,
    most_bits: u64,
) -> Option<Answer> {
    let (x, y) = (&rational(&inputs[0]), &rational(&inputs[inputs.len() - 1]));
    if !is_defined(function, x, y)? {
        return Some(Answer(None));
    }
    if let Some(value) = arithmetic(function, x, y) {
        return Some(Answer(Some(cut_rational(&value, depth))));
    }
    let bits_for = |digits: i32| (f64::from(digits.max(1)) * LOG2_10) as u64 + GUARD_BITS;
    let mut bits = bits_for(2 - depth.place(1));
    let mut needs_tight = false;
    while bits <= most_bits {
        let loose = if needs_tight { None } else { Bracket::loose(function, x, y, bits) };
        let bracket = loose.or_else(|| Bracket::tight(function, x, y, bits))?;
        if bracket.width == 0 {
            return Some(Answer::exactly(bracket.inner.decimal()));
        }
        let size = bracket.decimal_size();
        let place = depth.place(size);
        if bits + GUARD_BITS / 2 < bits_for(size + 1 - place) {
            bits = bits_for(size + 1 - place);
            continue;
        }
        let between = match bracket.cut(place) {
            Ok(kept) => return Some(Answer(Some(Truncated { kept, exact: false }))),
            Err(between) => between,
        };
        let suspect = rational(&between);
        if is_the_result(function, x, y, &suspect) {
            return Some(Answer::exactly(between));
        }
        // A tight bracket ends at a binary fraction, so it settles log2(8) and tanh(1000) at once.
        if bracket.width > 1 && suspect.denominator_ref().is_power_of_2() {
            needs_tight = true;
        } else {
            bits *= 2;
        }
    }
    None
}

/// About `bits` bits of the result, if it has one.
pub(super) fn approximate(function: Function, x: &Scaled, y: &Scaled, bits: u64) -> Option<Scaled> {
    let (x, y) = (&rational(x), &rational(y));
    let bracket =
        || Bracket::loose(function, x, y, bits).or_else(|| Bracket::tight(function, x, y, bits));
    Some(is_defined(function, x, y)?.then(bracket)??.inner)
}

/// `None` where the answer is a matter of convention.
fn is_defined(function: Function, x: &Rational, y: &Rational) -> Option<bool> {
    use Function::*;
    Some(match function {
        Powf | Atan2 if *x == 0 && *y == 0 => return None,
        Log if *y == 0 => return None,
        Sqrt => *x >= 0,
        Ln | Log2 | Log10 => *x > 0,
        Log1p => *x > -1,
        Asin | Acos => x.abs() <= 1,
        Acosh => *x >= 1,
        Atanh => x.abs() < 1,
        Log => *x > 0 && *y > 0 && *y != 1,
        Powf => *x > 0 || if *x == 0 { *y > 0 } else { y.is_integer() },
        Div | Rem => *y != 0,
        _ => true,
    })
}

fn arithmetic(function: Function, x: &Rational, y: &Rational) -> Option<Rational> {
    Some(match function {
        Function::Add => x + y,
        Function::Sub => x - y,
        Function::Mul => x * y,
        Function::Div => x / y,
        Function::Rem => x - y * Rational::from(Integer::rounding_from(x / y, Down).0),
        _ => return None,
    })
}

/// No precision parts a bracket from a result such as sqrt(0.01), so that is proved instead.
fn is_the_result(function: Function, x: &Rational, y: &Rational, result: &Rational) -> bool {
    match function {
        Function::Sqrt => result.pow(2u64) == *x,
        Function::Cbrt => result.pow(3u64) == *x,
        Function::Hypot => result.pow(2u64) == x * x + y * y,
        Function::Powf => is_power(&x.abs(), y, &result.abs()),
        Function::Log => is_power(y, result, x),
        // Every other rational result is a binary fraction, which malachite gives exactly.
        _ => false,
    }
}

/// Whether `base`^`exponent` is `power`. It may miss that for a base of 1, whose powers are exact.
fn is_power(base: &Rational, exponent: &Rational, power: &Rational) -> bool {
    let (Ok(times), Ok(degree)) =
        (u64::try_from(exponent.numerator_ref()), u64::try_from(exponent.denominator_ref()))
    else {
        return false;
    };
    // A ratio other than 1 gains a bit at least from each multiplication by itself.
    let plausible = degree <= base.significant_bits() && times <= power.significant_bits();
    let root = plausible.then(|| base.checked_root(degree)).flatten();
    root.is_some_and(|root| {
        if *exponent < 0 { root.reciprocal() } else { root }.pow(times) == *power
    })
}

fn cut_rational(value: &Rational, depth: Depth) -> Truncated {
    let (top, bottom) =
        (big(value.numerator_ref(), *value < 0), big(value.denominator_ref(), false));
    let [top, bottom] = [top, bottom].map(|integer| Radix::Decimal.number(integer, 0));
    top.quotient(&bottom, depth.quotient_place(&top, &bottom)).expect("a denominator is not zero")
}
