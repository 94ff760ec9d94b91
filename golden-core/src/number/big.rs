//! Conversions to and from big integers, for the little grading that needs arithmetic.

use num_bigint::{BigInt, BigUint, Sign};

use super::{Number, NumberBuf, scan};

impl Number<'_> {
    /// The magnitude in units of 10^`place`, cut toward zero.
    pub fn magnitude_in(&self, place: i32) -> BigUint {
        let kept = self.truncated(place);
        let Some(digits) = BigUint::parse_bytes(kept.digits, 10) else { return BigUint::ZERO };
        digits * BigUint::from(10u8).pow((kept.last_place() - place) as u32)
    }

    /// The value in units of 10^`place`, cut toward zero.
    pub fn units_of(&self, place: i32) -> BigInt {
        BigInt::from_biguint(
            if self.negative { Sign::Minus } else { Sign::Plus },
            self.magnitude_in(place),
        )
    }
}

impl NumberBuf {
    /// ±`magnitude` × 10^`place`.
    pub fn from_magnitude(negative: bool, magnitude: &BigUint, place: i32) -> Self {
        let mut digits = magnitude.to_str_radix(10).into_bytes();
        let lead = place + digits.len() as i32 - 1;
        digits.truncate(scan::trim_zeros(&digits).len());
        Self { negative, digits, lead }
    }

    /// `units` × 10^`place`.
    pub fn from_units(units: &BigInt, place: i32) -> Self {
        Self::from_magnitude(units.sign() == Sign::Minus, units.magnitude(), place)
    }
}
