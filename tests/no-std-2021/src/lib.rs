//! A `no_std` library that the macros reach only under `cargo test`.

#![no_std]
#![forbid(unsafe_code, non_snake_case, unused)]
#![deny(warnings, missing_docs, clippy::pedantic)]

use core::fmt;
use core::num::ParseIntError;
use core::str::FromStr;

/// A whole number in 32 bits.
#[derive(Clone, Copy)]
pub struct Whole(i32);

#[cfg_attr(test, harness::golden_test(sqrt, add, cases = 100))]
#[cfg_attr(test, harness::golden_subject(crate = harness, mode = Trunc, overflow = Absent,
    limits = fixed(scale = 0, min = Whole(i32::MIN), max = Whole(i32::MAX)),
    methods(add = wrapping_add)))]
impl Whole {
    /// The square root, rounded down.
    #[must_use]
    pub fn sqrt(self) -> Option<Self> {
        self.0.checked_isqrt().map(Self)
    }

    /// The sum, modulo 2^32.
    #[must_use]
    #[cfg_attr(test, golden(overflow = Wrap))]
    pub fn wrapping_add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }

    /// The whole part of the logarithm to base 2.
    #[must_use]
    #[cfg_attr(test, golden(skip))]
    pub fn log2(self) -> Option<u32> {
        self.0.checked_ilog2()
    }
}

impl FromStr for Whole {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        text.parse().map(Self)
    }
}

impl fmt::Display for Whole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use harness::{golden_test, DecimalSubject, GoldenSubject};

    #[golden_test(mul, cases = 100)]
    #[derive(GoldenSubject)]
    #[golden(crate = harness, value = f32, mode = HalfToEven, overflow = Infinity,
        limits = binary(bits = 24), operators(mul))]
    struct Single;

    #[golden_test(add, crate = harness, cases = 100)]
    fn whole() -> impl DecimalSubject {
        super::Whole(0)
    }
}
