//! A const-generic family, tested in the 88 band-edge cells and all eight rounding modes.
//!
//! `cargo test --example family` grades it on a sample that suits a debug build, and
//! `GOLDEN_SAMPLE=1 cargo test --release --example family` on every case. `main` lists its cells.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use decimal_golden::{GoldenSubject, RoundingMode, golden_subject, golden_test};
use num_bigint::{BigInt, BigUint, Sign};
use num_integer::Integer;

/// A count of units of 10^-`SCALE`, of at most `WIDTH` digits.
struct Fixed<const WIDTH: u32, const SCALE: u32>(BigInt);

#[golden_test(sample = 50)]
#[golden_subject(modes = all, overflow = Absent, limits = fixed(width = WIDTH, scale = SCALE), cells = band_edges)]
impl<const WIDTH: u32, const SCALE: u32> Fixed<WIDTH, SCALE> {
    fn new(units: BigInt) -> Option<Self> {
        (units.magnitude() < ten_to(WIDTH).magnitude()).then_some(Self(units))
    }

    fn add(&self, other: &Self) -> Option<Self> {
        Self::new(&self.0 + &other.0)
    }

    fn sub(&self, other: &Self) -> Option<Self> {
        Self::new(&self.0 - &other.0)
    }

    fn mul(&self, other: &Self, mode: RoundingMode) -> Option<Self> {
        Self::new(divide(&(&self.0 * &other.0), ten_to(SCALE), mode)?)
    }

    fn div(&self, other: &Self, mode: RoundingMode) -> Option<Self> {
        Self::new(divide(&(&self.0 * ten_to(SCALE)), &other.0, mode)?)
    }

    fn rem(&self, other: &Self) -> Option<Self> {
        (other.0 != BigInt::ZERO).then(|| Self(&self.0 % &other.0))
    }

    fn sqrt(&self, mode: RoundingMode) -> Option<Self> {
        Self::new(root(&(&self.0 * ten_to(SCALE)).to_biguint()?, mode))
    }
}

fn ten_to(exponent: u32) -> &'static BigInt {
    static POWERS: LazyLock<Vec<BigInt>> = LazyLock::new(|| {
        std::iter::successors(Some(BigInt::from(1)), |power| Some(power * 10)).take(1233).collect()
    });
    &POWERS[exponent as usize]
}

fn divide(dividend: &BigInt, divisor: &BigInt, mode: RoundingMode) -> Option<BigInt> {
    if *divisor == BigInt::ZERO {
        return None;
    }
    let (whole, rest) = dividend.magnitude().div_rem(divisor.magnitude());
    let against_half = (rest != BigUint::ZERO).then(|| (rest * 2u8).cmp(divisor.magnitude()));
    Some(round(dividend.sign() * divisor.sign(), whole, against_half, mode))
}

fn root(square: &BigUint, mode: RoundingMode) -> BigInt {
    let whole = square.sqrt();
    let rest = square - &whole * &whole;
    // (whole + ½)² is whole² + whole + ¼, so there are no ties.
    let against_half = (rest != BigUint::ZERO).then(|| rest.cmp(&whole).then(Ordering::Less));
    round(Sign::Plus, whole, against_half, mode)
}

/// Rounds a magnitude, given how what was cut off compares with a half. `None` is nothing cut.
fn round(sign: Sign, whole: BigUint, against_half: Option<Ordering>, mode: RoundingMode) -> BigInt {
    let away = against_half.is_some_and(|order| match mode {
        RoundingMode::HalfToEven => order.is_gt() || order.is_eq() && whole.is_odd(),
        RoundingMode::HalfAwayFromZero => order.is_ge(),
        RoundingMode::HalfTowardZero => order.is_gt(),
        RoundingMode::Ceiling => sign == Sign::Plus,
        RoundingMode::Floor => sign == Sign::Minus,
        RoundingMode::Trunc => false,
        RoundingMode::AwayFromZero => true,
        RoundingMode::ZeroFiveUp => &whole % 5u8 == BigUint::ZERO,
    });
    BigInt::from_biguint(sign, whole + u8::from(away))
}

impl<const WIDTH: u32, const SCALE: u32> FromStr for Fixed<WIDTH, SCALE> {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::new(parse_units(text, SCALE)?).ok_or("too large")
    }
}

fn parse_units(text: &str, scale: u32) -> Result<BigInt, &'static str> {
    let (whole, places) = text.split_once('.').unwrap_or((text, ""));
    let missing = u32::try_from(places.len()).ok().and_then(|places| scale.checked_sub(places));
    let digits: BigInt = [whole, places].concat().parse().map_err(|_| "not a number")?;
    Ok(digits * ten_to(missing.ok_or("too many places")?))
}

impl<const WIDTH: u32, const SCALE: u32> fmt::Display for Fixed<WIDTH, SCALE> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}e-{SCALE}", self.0)
    }
}

fn main() {
    for cell in Fixed::subjects().iter().filter_map(|subject| subject.cell()) {
        println!("{cell}");
    }
}
