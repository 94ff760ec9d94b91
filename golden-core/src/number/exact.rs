//! An exact number: how it is kept, measured and compared.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::ops::Neg;

use dashu_int::ops::BitTest;
use dashu_int::{IBig, Sign, UBig};

use super::magnitude::Magnitude::{self, Large, Small};
use super::magnitude::{Packed, Whole, compare_long};
use super::radix::Radix;

/// The most digits in a literal, and the furthest exponent of its leading digit.
pub const LIMIT: i32 = 100_000;

/// coefficient × radix^exponent. The spelling is kept: 2.50 is not stored as 2.5.
///
/// Numbers that meet in one operation have one radix.
#[derive(Clone, Debug)]
pub struct Number {
    pub(super) magnitude: Magnitude,
    pub(crate) exponent: i32,
    pub(crate) radix: Radix,
    /// Never set for zero.
    pub(super) negative: bool,
}

impl Radix {
    /// `coefficient` × base^`exponent`.
    #[inline(always)]
    pub(crate) fn number(self, coefficient: impl Whole, exponent: i32) -> Number {
        let (negative, magnitude) = coefficient.parts();
        Number { magnitude, exponent, radix: self, negative }
    }

    /// ±`magnitude` × base^`exponent`.
    #[inline(always)]
    pub(crate) fn signed(self, negative: bool, magnitude: u128, exponent: i32) -> Number {
        let negative = negative & (magnitude != 0);
        Number { magnitude: Small(Packed(magnitude)), exponent, radix: self, negative }
    }

    /// `count` quarters of base^`place`.
    pub(crate) fn quarters(self, count: i32, place: i32) -> Number {
        self.number(count * (self.base().pow(2) / 4) as i32, place - 2)
    }
}

impl Number {
    #[inline(always)]
    pub(crate) fn is_zero(&self) -> bool {
        matches!(self.magnitude, Small(Packed(0)))
    }

    #[inline(always)]
    pub(crate) fn is_negative(&self) -> bool {
        self.negative
    }

    #[inline(always)]
    pub(crate) fn abs(mut self) -> Self {
        self.negative = false;
        self
    }

    #[inline(always)]
    pub(crate) fn with_sign(mut self, negative: bool) -> Self {
        self.negative = negative & !self.is_zero();
        self
    }

    /// The same coefficient at another exponent.
    #[inline(always)]
    pub(crate) fn with_exponent(mut self, exponent: i32) -> Self {
        self.exponent = exponent;
        self
    }

    /// The same coefficient, as a count of units of `radix`^`place`.
    #[inline(always)]
    pub(crate) fn counting(mut self, radix: Radix, place: i32) -> Self {
        (self.radix, self.exponent) = (radix, place);
        self
    }

    /// The number times radix^`places`.
    #[inline(always)]
    pub(crate) fn shifted(mut self, places: i32) -> Self {
        self.exponent += places;
        self
    }

    pub(crate) fn coefficient(&self) -> IBig {
        let sign = if self.negative { Sign::Negative } else { Sign::Positive };
        IBig::from_parts(sign, self.magnitude().into_owned())
    }

    /// The magnitude of the coefficient.
    #[inline]
    pub(crate) fn magnitude(&self) -> Cow<'_, UBig> {
        self.magnitude.integer()
    }

    /// The same, if a `u128` holds it.
    #[inline(always)]
    pub(crate) fn small(&self) -> Option<u128> {
        if let Small(Packed(small)) = self.magnitude { Some(small) } else { None }
    }

    /// The coefficient, if a `T` holds it.
    #[inline(always)]
    pub(crate) fn to_whole<T: TryFrom<u128> + TryFrom<i128>>(&self) -> Option<T> {
        match self.small()? {
            magnitude if self.negative => T::try_from(0i128.checked_sub_unsigned(magnitude)?).ok(),
            magnitude => T::try_from(magnitude).ok(),
        }
    }

    /// The coefficient, if an `i64` holds it and its opposite.
    #[inline(always)]
    pub(crate) fn word(&self) -> Option<i64> {
        match self.magnitude {
            Small(Packed(small @ ..0x8000_0000_0000_0000)) => {
                Some(if self.negative { -(small as i64) } else { small as i64 })
            }
            _ => None,
        }
    }

    /// The order of the coefficients' magnitudes.
    #[inline(always)]
    pub(crate) fn compare_coefficient(&self, other: &Self) -> Ordering {
        self.magnitude.compare(&other.magnitude)
    }

    /// The bits in the magnitude of the coefficient.
    #[inline(always)]
    pub(crate) fn bits(&self) -> i32 {
        self.magnitude.bits()
    }

    /// How many digits the coefficient has. Zero has none.
    #[inline(always)]
    pub(crate) fn digits(&self) -> i32 {
        self.radix.length(&self.magnitude)
    }

    /// The least n for which the magnitude is below radix^n, unless the number is zero.
    #[inline(always)]
    pub(crate) fn size(&self) -> i32 {
        self.exponent + self.digits()
    }

    /// About the same n for radix 10: never less, and at most 1 more.
    #[inline]
    pub(crate) fn decimal_size(&self) -> i32 {
        Radix::Decimal.digits_worth(self.size(), self.radix)
    }

    /// The order of the values, however they are spelt.
    #[inline]
    pub(crate) fn compare(&self, other: &Self) -> Ordering {
        match (self.negative, other.negative) {
            (false, false) => self.compare_magnitude(other),
            (true, true) => other.compare_magnitude(self),
            (true, false) => Ordering::Less,
            (false, true) => Ordering::Greater,
        }
    }

    #[inline(always)]
    pub(crate) fn compare_magnitude(&self, other: &Self) -> Ordering {
        debug_assert!(self.radix as u8 == other.radix as u8);
        if self.exponent == other.exponent || self.is_zero() || other.is_zero() {
            return self.compare_coefficient(other);
        }
        self.compare_unaligned(other)
    }

    fn compare_unaligned(&self, other: &Self) -> Ordering {
        let common = if self.exponent < other.exponent { self.exponent } else { other.exponent };
        if let (Some(a), Some(b)) = (self.small_units(common), other.small_units(common)) {
            return a.cmp(&b);
        }
        self.size()
            .cmp(&other.size())
            .then_with(|| compare_long(&self.units(common), &other.units(common)))
    }

    /// Whether the values are the same, however they are spelt.
    #[inline(always)]
    pub(crate) fn equals(&self, other: &Self) -> bool {
        self.negative == other.negative && matches!(self.compare_magnitude(other), Ordering::Equal)
    }

    /// The last digit of the coefficient.
    #[inline(always)]
    pub(crate) fn last_digit(&self) -> u8 {
        match (&self.magnitude, self.radix) {
            (&Small(Packed(small)), Radix::Binary) => small as u8 & 1,
            (&Small(Packed(small)), Radix::Decimal) => (small % 10) as u8,
            (Large(large), Radix::Binary) => large.bit(0) as u8,
            (Large(large), Radix::Decimal) => last_decimal_digit(large),
        }
    }

    /// The magnitude in units of radix^`place`, to about 15 digits if an `f64` reaches that far.
    #[inline]
    pub(crate) fn about(&self, place: i32) -> f64 {
        let Some(small) = self.small() else { return self.about_long(place) };
        let spare = 65u32.saturating_sub(small.leading_zeros());
        let leading = (small >> spare) as i64 as f64;
        let scale = |radix: Radix, power: i32| match radix.small_power(power.abs()) {
            Some(small @ ..0x4000_0000_0000_0000) if power >= 0 => small as i64 as f64,
            Some(small @ ..0x4000_0000_0000_0000) => 1.0 / small as i64 as f64,
            _ => f64::from(radix.base()).powi(power),
        };
        let units = leading * scale(Radix::Binary, spare as i32);
        if small == 0 { 0.0 } else { units * scale(self.radix, self.exponent - place) }
    }

    fn about_long(&self, place: i32) -> f64 {
        let kept = self.radix.digits_worth(18, Radix::Decimal);
        self.at(self.size() - kept).about(place)
    }

    /// The nearest `f64`.
    #[inline(always)]
    pub(crate) fn to_f64(&self) -> f64 {
        match (self.small(), self.radix, self.exponent) {
            // Both factors are exact, so the product is rounded once.
            (Some(magnitude @ ..0x20_0000_0000_0001), Radix::Binary, -1074..=1023) => {
                let unit = match self.exponent {
                    normal @ -1022.. => ((normal + 1023) as u64) << 52,
                    subnormal => 1 << (subnormal + 1074),
                };
                magnitude as i64 as f64 * f64::from_bits((self.negative as u64) << 63 | unit)
            }
            _ => self.parsed_as_f64(),
        }
    }

    fn parsed_as_f64(&self) -> f64 {
        self.in_e_notation().parse().expect("it is written as a float")
    }
}

/// Without a long division: each word's weight is 1 modulo 5.
fn last_decimal_digit(integer: &UBig) -> u8 {
    let (mut words, mut fives) = (integer.as_words(), 0);
    let odd = (words[0] & 1) as u8;
    while let [word, higher @ ..] = words {
        (words, fives) = (higher, fives + *word % 5);
    }
    let fives = (fives % 5) as u8;
    if fives & 1 == odd { fives } else { fives + 5 }
}

impl Neg for Number {
    type Output = Number;

    #[inline(always)]
    fn neg(self) -> Number {
        let negative = !self.negative;
        self.with_sign(negative)
    }
}
