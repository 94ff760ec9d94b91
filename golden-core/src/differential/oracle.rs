//! True answers for all 30 functions, from malachite's correctly rounded functions of rationals.

use std::cmp::Ordering;
use std::f64::consts::{LOG2_10, LOG10_2};

use malachite_base::num::arithmetic::traits::{Abs, CheckedRoot, Pow, Reciprocal};
use malachite_base::num::basic::traits::One;
use malachite_base::num::conversion::traits::{IsInteger, RoundingFrom};
use malachite_base::num::logic::traits::SignificantBits;
use malachite_base::rounding_modes::RoundingMode::Down;
use malachite_float::Float;
use malachite_nz::integer::Integer;
use malachite_nz::natural::Natural;
use malachite_q::Rational;
use num_bigint::{BigInt, Sign};

use crate::generate::{Answer, Depth, Scaled, Truncated};
use crate::number::LIMIT;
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
    while bits <= most_bits {
        let Truncated { kept: below, exact } = evaluate(function, x, y, bits)?;
        if exact {
            return Some(Answer::exactly(below.decimal()));
        }
        let size = (f64::from(below.size() - 1) * LOG10_2).floor() as i32 + 1;
        let place = depth.place(size);
        if bits + GUARD_BITS / 2 < bits_for(size + 1 - place) {
            bits = bits_for(size + 1 - place);
            continue;
        }
        match cut_bracket(&below, place) {
            Ok(kept) => return Some(Answer(Some(Truncated { kept, exact: false }))),
            Err(between) if is_the_result(function, x, y, &rational(&between)) => {
                return Some(Answer::exactly(between));
            }
            Err(_) => bits *= 2,
        }
    }
    None
}

/// The result cut to `bits` bits, if it has one.
pub(super) fn approximate(function: Function, x: &Scaled, y: &Scaled, bits: u64) -> Option<Scaled> {
    let (x, y) = (&rational(x), &rational(y));
    is_defined(function, x, y)?.then(|| evaluate(function, x, y, bits))?.map(|cut| cut.kept)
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

/// The result in binary, cut toward zero. `None` if it is too large or too small to write.
fn evaluate(function: Function, x: &Rational, y: &Rational, bits: u64) -> Option<Truncated> {
    use Function::*;
    let of = |f: fn(&Rational, u64, _) -> (Float, Ordering), x: &Rational| f(x, bits, Down);
    let (value, error) = match function {
        Sqrt => of(Float::sqrt_rational_prec_round_ref, x),
        Cbrt => of(Float::cbrt_rational_prec_round_ref, x),
        Exp => of(Float::exp_rational_prec_round_ref, x),
        Exp2 => of(Float::power_of_2_rational_prec_round_ref, x),
        Expm1 => of(Float::exp_x_minus_1_rational_prec_round_ref, x),
        Ln => of(Float::ln_rational_prec_round_ref, x),
        Log2 => of(Float::log_base_2_rational_prec_round_ref, x),
        Log10 => of(Float::log_base_10_rational_prec_round_ref, x),
        Log1p => of(Float::ln_rational_prec_round_ref, &(x + Rational::ONE)),
        Sin => of(Float::sin_rational_prec_round_ref, x),
        Cos => of(Float::cos_rational_prec_round_ref, x),
        Tan => of(Float::tan_rational_prec_round_ref, x),
        Asin => of(Float::asin_rational_prec_round_ref, x),
        Acos => of(Float::acos_rational_prec_round_ref, x),
        Atan => of(Float::atan_rational_prec_round_ref, x),
        Sinh => of(Float::sinh_rational_prec_round_ref, x),
        Cosh => of(Float::cosh_rational_prec_round_ref, x),
        Tanh => of(Float::tanh_rational_prec_round_ref, x),
        Asinh => of(Float::asinh_rational_prec_round_ref, x),
        Acosh => of(Float::acosh_rational_prec_round_ref, x),
        Atanh => of(Float::atanh_rational_prec_round_ref, x),
        Hypot => of(Float::sqrt_rational_prec_round_ref, &(x * x + y * y)),
        Atan2 => Float::atan2_rational_prec_round_ref(x, y, bits, Down),
        Powf => Float::rational_pow_rational_prec_round_ref(x, y, bits, Down),
        Log if *y > 1 => Float::log_base_rational_rational_base_prec_round_ref(x, y, bits, Down),
        Log => return evaluate(Log, &x.reciprocal(), &y.reciprocal(), bits),
        _ => return None,
    };
    let exact = error.is_eq();
    let (Some(significand), Some(size)) = (value.significand_ref(), value.get_exponent()) else {
        return (exact && value.is_finite())
            .then(|| Truncated { kept: Radix::Binary.number(0, 0), exact });
    };
    let padded = Radix::Binary
        .number(big(significand, value < 0), size - significand.significant_bits() as i32);
    (f64::from(size.abs()) * LOG10_2 < f64::from(LIMIT - 1))
        .then(|| Truncated { kept: padded.at(size - bits as i32), exact })
}

/// Cuts a result that lies strictly between `below` and the next binary number out. If a multiple
/// of 10^`place` lies between those too, it gives that as the error.
fn cut_bracket(below: &Scaled, place: i32) -> Result<Scaled, Scaled> {
    let up = &*Radix::Decimal.power((-place).max(0)) << below.exponent.max(0);
    let down = &*Radix::Decimal.power(place.max(0)) << (-below.exponent).max(0);
    let scaled = &below.coefficient * &up;
    let kept = if place <= 0 {
        scaled.magnitude() >> (-below.exponent).max(0)
    } else {
        scaled.magnitude() / down.magnitude()
    };
    let next = &kept + 1u8;
    let signed =
        |magnitude| Radix::Decimal.number(BigInt::from_biguint(scaled.sign(), magnitude), place);
    if scaled.magnitude() + up.magnitude() <= &next * down.magnitude() {
        Ok(signed(kept))
    } else {
        Err(signed(next))
    }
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

/// Whether `base`^`exponent` is `power`, for a positive base other than 1.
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

fn rational(x: &Scaled) -> Rational {
    let magnitude = Natural::from_owned_limbs_asc(x.coefficient.magnitude().to_u64_digits());
    let power = Natural::from(x.radix.base()).pow(u64::from(x.exponent.unsigned_abs()));
    let (top, bottom) =
        if x.exponent < 0 { (magnitude, power) } else { (magnitude * power, Natural::ONE) };
    Rational::from_sign_and_naturals(!x.is_negative(), top, bottom)
}

fn big(magnitude: &Natural, negative: bool) -> BigInt {
    let halves = magnitude.limbs().flat_map(|limb| [limb as u32, (limb >> 32) as u32]);
    BigInt::new(if negative { Sign::Minus } else { Sign::Plus }, halves.collect())
}
