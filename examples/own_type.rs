//! A library's own impl block, with no trace of the harness outside `cargo test`.
//!
//! `cargo test --example own_type` grades it.

#[path = "subjects/units.rs"]
mod units;

use std::fmt;
use std::str::FromStr;

/// Ten-thousandths, up to 18 digits.
#[derive(Clone, Copy)]
pub struct Money(i64);

#[cfg_attr(test, decimal_golden::golden_test(sqrt, add))]
#[cfg_attr(test, decimal_golden::golden_subject(mode = HalfToEven, overflow = Absent,
    limits = fixed(width = 18, scale = 4), methods(add = checked_add)))]
impl Money {
    /// Claimed by its name.
    pub fn sqrt(self) -> Option<Self> {
        let square = i128::from(self.0) * 10_000;
        let root = square.checked_isqrt()?;
        let nearest = root + i128::from(square - root * root > root);
        nearest.try_into().ok().map(Self)
    }

    /// Claimed by `methods`.
    pub fn checked_add(self, other: Self) -> Option<Self> {
        units::fit(self.0 + other.0).map(Self)
    }

    /// Left alone.
    pub fn cents(self) -> i64 {
        self.0 / 100
    }
}

impl FromStr for Money {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        units::parse(text, 4).map(Self).ok_or("not an amount")
    }
}

impl fmt::Display for Money {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&units::print(self.0, 4))
    }
}

fn main() -> Result<(), &'static str> {
    let two: Money = "2".parse()?;
    let total = two.sqrt().and_then(|root| root.checked_add(two)).ok_or("out of range")?;
    println!("2 + sqrt(2) = {total}, or {} cents", total.cents());
    Ok(())
}
