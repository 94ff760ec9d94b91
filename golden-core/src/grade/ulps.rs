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
        let (count, place) = distance(a, b);
        match unit {
            Unit::Ten(unit) => Self::new(count, place - unit),
            Unit::Two(_) => {
                let distance = Self::new(count, place);
                let log = -unit.log10();
                // Three digits go, so that the noise of the logarithm cannot turn 1 into 1.00000000001.
                let scaled =
                    Self::new((distance.digits() as f64 * 10f64.powf(log - log.floor())) as u64, 0);
                let lead = scaled.lead() + distance.lead() + 1 - DIGITS + log.floor() as i32;
                Self::new((scaled.digits() + 500) / 1000, lead + 4 - DIGITS)
            }
        }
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

/// The leading digits of |a - b|, and the place of the last of them.
fn distance(a: &Number<'_>, b: &Number<'_>) -> (u64, i32) {
    let (a, b) = match (a.is_zero(), b.is_zero()) {
        (true, true) => return (0, 0),
        (true, _) => (b, &Number { lead: b.lead, ..Number::ZERO }),
        (_, true) => (a, &Number { lead: a.lead, ..Number::ZERO }),
        _ => (a, b),
    };
    let sign = if a.negative == b.negative { -1 } else { 1 };
    let (mut place, last) = (a.lead.max(b.lead) + 1, a.last_place().min(b.last_place()));
    let mut difference = 0i64;
    while place > last
        && -10_000_000_000_000_000 < difference
        && difference < 10_000_000_000_000_000
    {
        place -= 1;
        difference = difference * 10 + a.digit(place) as i64 + sign * b.digit(place) as i64;
    }
    (difference.unsigned_abs(), place)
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
        let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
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
