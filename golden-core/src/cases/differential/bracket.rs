//! Binary intervals that hold a function's true value.

use std::cmp::Ordering;
use std::f64::consts::LOG10_2;
use std::sync::LazyLock;

use dashu_int::ops::UnsignedAbs;
use dashu_int::{IBig, UBig};
use malachite_base::num::arithmetic::traits::{Pow, Reciprocal};
use malachite_base::num::basic::traits::One;
use malachite_base::num::conversion::traits::PowerOf2Digits;
use malachite_base::num::logic::traits::SignificantBits;
use malachite_base::rounding_modes::RoundingMode::Down;
use malachite_float::Float;
use malachite_nz::natural::Natural;
use malachite_q::Rational;

use crate::function::Function;
use crate::number::{LIMIT, Number, Radix};

/// The precision at which ln 10 is kept, as malachite would work it out again for every logarithm.
const LN_10_BITS: u64 = 1024;

/// The true value is strictly between `inner` and `width` units further from zero, or is `inner`
/// if the width is 0.
pub(super) struct Bracket {
    pub inner: Number,
    pub width: u8,
}

impl Bracket {
    /// The correctly rounded result. `None` if it is too large or too small to write.
    pub fn tight(function: Function, x: &Rational, y: &Rational, bits: u64) -> Option<Self> {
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
            Exp10 => return Self::tight(Powf, &Rational::from(10), x, bits),
            Powf | Powi => Float::rational_pow_rational_prec_round_ref(x, y, bits, Down),
            Log if *y > 1 => {
                Float::log_base_rational_rational_base_prec_round_ref(x, y, bits, Down)
            }
            Log => return Self::tight(Log, &x.reciprocal(), &y.reciprocal(), bits),
            Add | Sub | Mul | Div | Rem | RoundPlaces | RoundDigits | Parse | PrintPlaces
            | Compare | ToF64 | Convert | Fma | MulDiv | Recip | DivWhole | RemFloor
            | RemNearest | Sum | Mean => return None,
        };
        if error.is_eq() && value == 0 {
            return Some(Self { inner: Radix::Binary.number(0, 0), width: 0 });
        }
        Some(Self { inner: number(&value, bits)?, width: u8::from(error.is_ne()) })
    }

    /// A wider bracket in half the time, for the slow functions, or `None`.
    ///
    /// For a rational input, malachite evaluates at a float on each side. One float will do if it is
    /// near enough. No function here magnifies a relative error by more than 2 to the bits of its
    /// inputs' numerators and denominators: exp does so by |x|, ln by 1 / |ln x|, log1p, acosh and
    /// atanh by about 1 / |1 ± x|, and x^y by |y| and |y ln x|. With that many more bits, and 8 to
    /// spare, the result moves by much less than a unit.
    pub fn loose(function: Function, x: &Rational, y: &Rational, bits: u64) -> Option<Self> {
        use Function::*;
        static LN_10: LazyLock<Float> =
            LazyLock::new(|| Float::from(10).ln_prec_round(LN_10_BITS, Down).0);
        let fine = bits + 8;
        let input_bits =
            x.significant_bits() + if function.arity() == 2 { y.significant_bits() } else { 0 };
        let float = |x| Float::from_rational_prec_round_ref(x, fine + input_bits, Down).0;
        let of = |f: fn(Float, u64, _) -> (Float, Ordering)| f(float(x), bits, Down);
        let ln = |x| float(x).ln_prec_round(fine, Down).0;
        let (value, _) = match function {
            Exp => of(Float::exp_prec_round),
            Exp2 => of(Float::power_of_2_of_float_prec_round),
            Expm1 => of(Float::exp_x_minus_1_prec_round),
            Ln => of(Float::ln_prec_round),
            Log1p => of(Float::ln_1_plus_x_prec_round),
            Log2 => of(Float::log_base_2_prec_round),
            Sinh => of(Float::sinh_prec_round),
            Cosh => of(Float::cosh_prec_round),
            Tanh => of(Float::tanh_prec_round),
            Asinh => of(Float::asinh_prec_round),
            Acosh => of(Float::acosh_prec_round),
            Atanh => of(Float::atanh_prec_round),
            Log10 if fine <= LN_10_BITS => ln(x).div_prec_round_val_ref(&LN_10, bits, Down),
            Log => ln(x).div_prec_round(ln(y), bits, Down),
            Powf | Powi => float(x).pow_prec_round(float(y), bits, Down),
            _ => return None,
        };
        let mut inner = number(&value, bits)?;
        inner.step(if inner.is_negative() { 1 } else { -1 });
        Some(Self { inner, width: 3 })
    }

    /// The true value cut at `radix`^`place`, or as the error a multiple of that inside the bracket.
    pub fn cut(&self, radix: Radix, place: i32) -> Result<Number, Number> {
        let Self { inner, width } = self;
        let power = |radix: Radix, n: i32| (&*radix.power(n.max(0))).unsigned_abs();
        let unit = power(radix, -place) << inner.exponent.max(0) as usize;
        let (twos, step) = ((-inner.exponent).max(0) as usize, power(radix, place));
        let low = &*inner.magnitude() * &unit;
        let kept = (&low >> twos) / &step;
        let next = &kept + 1u8;
        let is_clear = low + unit * *width <= (&next * step) << twos;
        let signed = |magnitude| radix.number(magnitude, place).with_sign(inner.is_negative());
        if is_clear { Ok(signed(kept)) } else { Err(signed(next)) }
    }
}

/// `value` with a coefficient of `bits` bits, unless it is zero, infinite or beyond the limit on size.
fn number(value: &Float, bits: u64) -> Option<Number> {
    let (significand, size) = (value.significand_ref()?, value.get_exponent()?);
    let padded = Radix::Binary
        .number(big(significand, *value < 0), size - significand.significant_bits() as i32);
    (f64::from(size.abs()) * LOG10_2 < f64::from(LIMIT - 1)).then(|| padded.at(size - bits as i32))
}

pub(super) fn rational(x: &Number) -> Rational {
    let bytes = x.magnitude().to_le_bytes().into_vec();
    let magnitude =
        Natural::from_power_of_2_digits_asc(8, bytes.into_iter()).expect("they are bytes");
    let power = Natural::from(x.radix.base()).pow(u64::from(x.exponent.unsigned_abs()));
    let (top, bottom) =
        if x.exponent < 0 { (magnitude, power) } else { (magnitude * power, Natural::ONE) };
    Rational::from_sign_and_naturals(!x.is_negative(), top, bottom)
}

pub(super) fn big(magnitude: &Natural, negative: bool) -> IBig {
    let bytes: Vec<u8> = magnitude.limbs().flat_map(|limb| limb.to_le_bytes()).collect();
    let magnitude = IBig::from(UBig::from_le_bytes(&bytes));
    if negative { -magnitude } else { magnitude }
}
