//! The size of an error.

use std::fmt;
use std::num::NonZeroU64;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::Error;
use crate::format::Unit;
use crate::number::{Number, abridge};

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

    fn pack(digits: u64, lead: i32) -> Self {
        NonZeroU64::new(((lead + BIAS) as u64) << DIGIT_BITS | digits).map_or(Self::ZERO, Self)
    }

    /// Exactly twelve digits, or 0.
    fn digits(self) -> u64 {
        self.0.get() & ((1 << DIGIT_BITS) - 1)
    }

    /// The exponent of the leading digit.
    fn lead(self) -> i32 {
        if self.is_zero() { 0 } else { (self.0.get() >> DIGIT_BITS) as i32 - BIAS }
    }

    /// `count` × 10^`place`, to the nearest that the digits hold.
    fn new(count: u64, place: i32) -> Self {
        let Some(log) = count.checked_ilog10() else { return Self::ZERO };
        let (lead, spare) = (place + log as i32, log as i32 + 1 - DIGITS);
        let scale = 10u64.pow(spare.unsigned_abs());
        let digits = if spare <= 0 { count * scale } else { (count / (scale / 10) + 5) / 10 };
        if digits == 10u64.pow(DIGITS as u32) {
            Self::pack(digits / 10, lead + 1)
        } else {
            Self::pack(digits, lead)
        }
    }

    pub(crate) fn between(a: &Number<'_>, b: &Number<'_>, unit: Unit) -> Self {
        Distance::between(a, b).in_units(unit)
    }

    /// Whether there is no error.
    pub fn is_zero(self) -> bool {
        self.digits() == 0
    }

    /// The base-10 logarithm, which stays finite however large the error is.
    pub fn log10(self) -> f64 {
        (self.digits() as f64).log10() + f64::from(self.lead() + 1 - DIGITS)
    }
}

/// How far apart two numbers are: `count` × 10^`place`, to at least 16 digits.
#[derive(Clone, Copy)]
pub(super) struct Distance {
    count: u64,
    place: i32,
}

impl Distance {
    pub fn between(a: &Number<'_>, b: &Number<'_>) -> Self {
        let (a, b) = match (a.is_zero(), b.is_zero()) {
            (true, true) => return Self { count: 0, place: 0 },
            (true, _) => (b, &Number { lead: b.lead, ..Number::ZERO }),
            (_, true) => (a, &Number { lead: a.lead, ..Number::ZERO }),
            _ => (a, b),
        };
        let sign = if a.negative == b.negative { -1 } else { 1 };
        let (mut place, last) = (a.lead.max(b.lead) + 1, a.last_place().min(b.last_place()));
        let mut difference = 0i64;
        // Each round takes as many digits as fit, which is many once the leading ones have cancelled.
        while place > last && difference.abs() < 10i64.pow(16) {
            let count =
                (17 - difference.abs().checked_ilog10().unwrap_or(0) as i32).min(place - last);
            place -= count;
            difference = difference * 10i64.pow(count as u32)
                + a.window(place, count)
                + sign * b.window(place, count);
        }
        Self { count: difference.unsigned_abs(), place }
    }

    pub fn in_units(self, unit: Unit) -> Ulps {
        match (unit, self.count.checked_ilog10()) {
            (_, None) => Ulps::ZERO,
            (Unit::Ten(place), _) => Ulps::new(self.count, self.place - place),
            (Unit::Two(place), Some(log)) => {
                let ((mantissa, exponent), zeros) = (two_to(-place), 17 - log as i32);
                let count = self.count as f64 * 10f64.powi(zeros) * mantissa;
                Ulps::new(count as u64, self.place - zeros + exponent)
            }
        }
    }

    /// How many of the leading digits of `value` it leaves right: the whole part of -log10 of the relative error.
    pub fn right_digits_of(self, value: &Number<'_>) -> u32 {
        let leading = value.window(value.lead - 1, 2) as u64 * 10u64.pow(DIGITS as u32 - 2);
        let error = Ulps::new(self.count, self.place);
        (value.lead - error.lead() - (leading < error.digits()) as i32).max(0) as u32
    }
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
        let digits = self.digits().to_string();
        let mut number = Number {
            negative: false,
            digits: digits.trim_end_matches('0').as_bytes(),
            lead: self.lead(),
        };
        let plain = (-3..if f.precision().is_some() { 6 } else { DIGITS }).contains(&self.lead());
        if let Some(precision) = f.precision() {
            number = number.truncated((self.lead() + 1 - precision as i32).min(if plain {
                0
            } else {
                i32::MAX
            }));
        }
        f.write_str(&if plain { number.plain(0) } else { number.scientific() })
    }
}

impl FromStr for Ulps {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        // An error can span the whole range of two numbers, so its exponent can pass a literal's limit.
        let (mantissa, exponent) =
            text.split_once('e').or_else(|| text.split_once('E')).unwrap_or((text, "0"));
        match (crate::number::NumberBuf::parse(mantissa), exponent.parse::<i32>()) {
            (Ok(number), Ok(exponent @ -1_000_000..=1_000_000)) if !number.get().negative => {
                Ok(Self::between(&number.get(), &Number::ZERO, Unit::Ten(-exponent)))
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
    use num_bigint::{BigInt, BigUint};
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::number::NumberBuf;

    proptest! {
        #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(12), failure_persistence: None, ..Default::default() })]

        #[test]
        fn binary_ulps_are_exact_to_twelve_digits(ulps in prop_oneof![1..99u64, 1..10u64.pow(12)], place in prop_oneof![-1100..1100, -6000..6000]) {
            let distance = match u32::try_from(place) {
                Ok(bits) => NumberBuf::from_magnitude(false, &(BigUint::from(ulps) << bits), 0),
                Err(_) => NumberBuf::from_magnitude(false, &(BigUint::from(5u8).pow(i32::unsigned_abs(place)) * ulps), place),
            };
            prop_assert_eq!(Ulps::between(&distance.get(), &Number::ZERO, Unit::Two(place)).to_string(), ulps.to_string());
        }

        #[test]
        fn distances_agree_with_big_integers(
            value in "-?[1-9](0{0,30}|9{0,30}|[0-9]{0,60})",
            error in "-?[1-9][0-9]{0,11}0{0,70}",
            place in -90..30,
        ) {
            let (value, error): (BigInt, BigInt) = (value.parse()?, error.parse()?);
            let [a, b] = [&value, &(&value + &error)].map(|units| NumberBuf::from_units(units, place));
            let distance = Distance::between(&a.get(), &b.get());
            let ulps = NumberBuf::parse(&distance.in_units(Unit::Ten(place)).to_string()).unwrap();
            prop_assert_eq!(&ulps.get().magnitude_in(0), error.magnitude());

            let first_two: BigUint = a.get().magnitude_in(a.get().lead - 1);
            let tenths = first_two * BigUint::from(10u8).pow((a.get().lead - place) as u32);
            let ratio = tenths / (error.magnitude() * 10u8);
            prop_assert_eq!(distance.right_digits_of(&a.get()) as usize, ratio.to_string().len() - 1);
        }
    }
}
