//! The size of an error.

use std::fmt;
use std::num::NonZeroU64;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::error::Error;
use crate::number::{Number, Radix, abridge};

/// A distance from the correctly rounded result, in units in the last place. It never saturates.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
// An exponent above twelve digits, which sorts as the value does and keeps a runner's results small.
pub struct Ulps(NonZeroU64);

const DIGITS: i32 = 12;
const DIGIT_BITS: u32 = 40;
const BIAS: i32 = 1 << 22;

impl Ulps {
    /// No error.
    pub const ZERO: Self = Self(NonZeroU64::new(1 << DIGIT_BITS).unwrap());

    const fn pack(digits: u64, lead: i32) -> Self {
        Self(NonZeroU64::new(((lead + BIAS) as u64) << DIGIT_BITS | digits).expect("it has digits"))
    }

    /// For a constant `count` of up to twelve digits, which is not zero.
    pub(crate) const fn of_a_few(count: u64) -> Self {
        Self::pack(count * 10u64.pow(DIGITS as u32 - 1 - count.ilog10()), count.ilog10() as i32)
    }

    /// Exactly twelve digits, or 0.
    #[inline(always)]
    fn digits(self) -> u64 {
        self.0.get() & ((1 << DIGIT_BITS) - 1)
    }

    /// The exponent of the leading digit.
    fn lead(self) -> i32 {
        if self.is_zero() { 0 } else { (self.0.get() >> DIGIT_BITS) as i32 - BIAS }
    }

    /// `count` × 10^`place`, to the nearest that the digits hold.
    #[inline]
    fn new(count: u64, place: i32) -> Self {
        Self::of_decimal(&Radix::Decimal.number(count, place), 0)
    }

    /// The magnitude of `number`, in units of 10^`place`.
    #[inline(always)]
    fn of_decimal(number: &Number, place: i32) -> Self {
        let size = number.size();
        let one_more = number.at(size - DIGITS - 1).small().expect("it has few digits");
        match (one_more as u64 + 5) / 10 {
            0 => Self::ZERO,
            digits if digits == ten_to(DIGITS) => Self::pack(digits / 10, size - place),
            digits => Self::pack(digits, size - place - 1),
        }
    }

    /// How many steps of radix^`place` lie between two numbers.
    pub(crate) fn between(a: &Number, b: &Number, place: i32) -> Self {
        Self::of(&distance(a, b), place)
    }

    /// The magnitude of `number`, in steps of radix^`place`.
    pub(crate) fn of(number: &Number, place: i32) -> Self {
        if matches!(number.radix, Radix::Decimal) {
            return Self::of_decimal(number, place);
        }
        let short = number.at(number.exponent.max(number.size() - 60));
        let (digits, exponent) = (short.small().unwrap_or(0) as u64, short.exponent - place);
        let Some(log) = digits.checked_ilog10() else { return Self::ZERO };
        if exponent <= 0 && digits.trailing_zeros() >= exponent.unsigned_abs() {
            return Self::new(digits >> -exponent, 0);
        }
        let ((mantissa, tens), zeros) = (two_to(exponent), 17 - log as i32);
        Self::new((digits as f64 * 10f64.powi(zeros) * mantissa) as u64, tens - zeros)
    }

    /// Whether two measures of one error could differ by this little, in their last digits.
    pub(crate) fn is_about(self, other: Self) -> bool {
        let is_count = |ulps: Self| ulps.is_zero() || (0..DIGITS - 3).contains(&ulps.lead());
        self == other
            || !(is_count(self) && is_count(other)) && (self.log10() - other.log10()).abs() < 1e-9
    }

    /// Its whole part, if an `f64` holds that exactly, and otherwise something less.
    pub(crate) fn whole(self) -> f64 {
        let whole =
            Radix::Decimal.number(self.digits(), self.lead().min(DIGITS) + 1 - DIGITS).at(0);
        whole.word().expect("it has few digits") as f64
    }

    pub(crate) fn to_f32(self) -> f32 {
        (self.digits() as f64 * 10f64.powi(self.lead() + 1 - DIGITS)).min(f32::MAX.into()) as f32
    }

    /// Whether there is no error.
    #[inline(always)]
    pub fn is_zero(self) -> bool {
        self.digits() == 0
    }

    /// The base-10 logarithm, which stays finite however large the error is.
    pub fn log10(self) -> f64 {
        (self.digits() as f64).log10() + f64::from(self.lead() + 1 - DIGITS)
    }
}

/// How far apart two numbers are. If one is far beneath the other's last digit, a nearer one of its
/// sign stands in for it, which spares thousands of digits of work.
#[inline]
pub(crate) fn distance(a: &Number, b: &Number) -> Number {
    const FAR: i32 = 200;
    if (a.exponent - b.exponent).abs() < FAR {
        return (a - b).abs();
    }
    let (large, small) = if a.compare_magnitude(b).is_ge() { (a, b) } else { (b, a) };
    match large.exponent - FAR {
        _ if small.is_zero() => large.clone().abs(),
        near if small.size() < near => {
            (large - &small.radix.signed(small.is_negative(), 1, near)).abs()
        }
        _ => (large - small).abs(),
    }
}

/// How many leading digits of `value` are right in a number that is `error` steps of radix^`place` from
/// it: the whole part of -log10 of the relative error.
pub(super) fn right_digits(value: &Number, error: Ulps, place: i32) -> Option<u32> {
    let size = Ulps::of(value, place);
    let first_two = size.digits() - size.digits() % ten_to(DIGITS - 2);
    let digits = size.lead() - error.lead() - (first_two < error.digits()) as i32;
    (!value.is_zero()).then_some(digits.max(0) as u32)
}

#[inline(always)]
fn ten_to(power: i32) -> u64 {
    Radix::Decimal.small_power(power).expect("it has few digits") as u64
}

/// 2^`power` as a mantissa of about 1 to 10, good to 15 digits, and an exponent of ten.
fn two_to(power: i32) -> (f64, i32) {
    // log10(2) in two parts. The first is short enough for its product to be exact.
    const HIGH: f64 = 1_292_913_986.0 / (1u64 << 32) as f64;
    const LOW: f64 = 1.145_110_089_802_183_9e-10;
    let (high, low) = (f64::from(power) * HIGH, f64::from(power) * LOW);
    (10f64.powf(high - high.floor() + low), high.floor() as i32)
}

impl From<u64> for Ulps {
    #[inline]
    fn from(count: u64) -> Self {
        Self::new(count, 0)
    }
}

impl Default for Ulps {
    fn default() -> Self {
        Self::ZERO
    }
}

impl fmt::Debug for Ulps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Writes every digit held. With a precision, as in `{:.3}`, a number that is long or not whole
/// is cut to that many digits.
impl fmt::Display for Ulps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plain = (-3..if f.precision().is_some() { 6 } else { DIGITS }).contains(&self.lead());
        let mut number = Radix::Decimal.number(self.digits(), self.lead() + 1 - DIGITS);
        if let Some(precision) = f.precision() {
            let place = self.lead() + 1 - precision as i32;
            number = number.cut(if plain { place.min(0) } else { place }).kept;
        }
        f.write_str(&if plain { number.trimmed().to_string() } else { number.scientific() })
    }
}

impl FromStr for Ulps {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        // An error can span the whole range of two numbers, so its exponent can pass a literal's limit.
        let (mantissa, exponent) =
            text.split_once('e').or_else(|| text.split_once('E')).unwrap_or((text, "0"));
        match (Number::parse(mantissa), exponent.parse::<i32>()) {
            (Some(number), Ok(exponent @ -1_000_000..=1_000_000)) if !number.is_negative() => {
                Ok(Self::of(&number, -exponent))
            }
            _ => Err(Error::new(format!("`{}` is not a number of ulps", abridge(text, 40)))),
        }
    }
}

impl From<Ulps> for String {
    fn from(ulps: Ulps) -> Self {
        ulps.to_string()
    }
}

impl TryFrom<String> for Ulps {
    type Error = Error;

    fn try_from(text: String) -> Result<Self, Error> {
        text.parse()
    }
}

#[cfg(test)]
mod tests {
    use dashu_int::IBig;
    use dashu_int::ops::Abs;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(12), failure_persistence: None, ..Default::default() })]

        #[test]
        fn a_binary_count_has_the_twelve_digits_of_its_decimal_expansion(count in 1..u64::MAX, twos in prop_oneof![-70..70, -6000..6000]) {
            let binary = Radix::Binary.number(count, twos);
            prop_assert!(Ulps::of(&binary, 0).is_about(Ulps::of(&binary.decimal(), 0)));
        }

        #[test]
        fn an_error_that_is_added_is_measured(
            value in "-?[1-9](0{0,30}|9{0,30}|[0-9]{0,60})",
            error in "-?[1-9][0-9]{0,11}0{0,70}",
            place in -90..30,
        ) {
            let (value, error): (IBig, IBig) = (value.parse()?, error.parse()?);
            let [a, b] = [value.clone(), &value + &error].map(|units| Radix::Decimal.number(units, place));
            let ulps = Number::parse(&Ulps::between(&a, &b, place).to_string()).unwrap();
            prop_assert_eq!(ulps.at(0).coefficient(), (&error).abs());

            let tenths = a.at(a.size() - 2).at(place - 1).coefficient().abs();
            let ratio = tenths / (error.abs() * 10u8);
            prop_assert_eq!(right_digits(&a, Ulps::between(&a, &b, place), place), Some(ratio.to_string().len() as u32 - 1));
        }
    }
}
