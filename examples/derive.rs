//! The derive, for a type whose operators and methods are all there is.
//!
//! `cargo test --example derive` grades it.

#[path = "subjects/units.rs"]
mod units;

use std::str::FromStr;
use std::{fmt, ops};

use decimal_golden::{GoldenSubject, golden_test};

#[golden_test(add, sub)]
#[derive(Clone, GoldenSubject)]
#[golden(mode = HalfToEven, overflow = Panic, limits = fixed(width = 18, scale = 2), operators(add, sub))]
struct Cents(i64);

impl ops::Add for Cents {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(units::fit(self.0 + other.0).expect("the sum is out of range"))
    }
}

impl ops::Sub for Cents {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(units::fit(self.0 - other.0).expect("the difference is out of range"))
    }
}

impl FromStr for Cents {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        units::parse(text, 2).map(Self).ok_or("not an amount")
    }
}

impl fmt::Display for Cents {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&units::print(self.0, 2))
    }
}

fn main() -> Result<(), &'static str> {
    println!("20 - 19.99 = {}", "20".parse::<Cents>()? - "19.99".parse()?);
    Ok(())
}
