//! Exact numbers, in the radix of the format that they are made for.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, Mul, Neg, Sub};
use std::sync::OnceLock;

use num_bigint::{BigInt, Sign};
use num_integer::Integer;

use crate::Radix;

impl Radix {
    pub(crate) fn base(self) -> u32 {
        match self {
            Self::Decimal => 10,
            Self::Binary => 2,
        }
    }

    /// The base to the power `n`, which must not be negative.
    pub(crate) fn power(self, n: i32) -> Cow<'static, BigInt> {
        static TENS: [OnceLock<BigInt>; 4096] = [const { OnceLock::new() }; 4096];
        let n = u32::try_from(n).expect("a power is a whole number");
        let ten_to_the_n = || BigInt::from(10).pow(n);
        match (self, TENS.get(n as usize)) {
            (Self::Binary, _) => Cow::Owned(BigInt::from(1) << n),
            (Self::Decimal, Some(known)) => Cow::Borrowed(known.get_or_init(ten_to_the_n)),
            (Self::Decimal, None) => Cow::Owned(ten_to_the_n()),
        }
    }

    /// How many digits `integer` has. Zero has none.
    pub(crate) fn digits(self, integer: &BigInt) -> i32 {
        let bits = integer.bits();
        if self == Self::Binary || bits == 0 {
            return bits as i32;
        }
        let about = (bits as f64 * std::f64::consts::LOG10_2) as i32;
        about + i32::from(integer.magnitude() >= self.power(about).magnitude())
    }

    /// `coefficient` × base^`exponent`.
    pub(crate) fn number(self, coefficient: impl Into<BigInt>, exponent: i32) -> Scaled {
        Scaled { coefficient: coefficient.into(), exponent, radix: self }
    }

    /// `count` quarters of base^`place`.
    pub(crate) fn quarters(self, count: i32, place: i32) -> Scaled {
        self.number(count * (self.base().pow(2) / 4) as i32, place - 2)
    }
}

/// coefficient × radix^exponent. The spelling is kept: 2.50 is not stored as 2.5.
#[derive(Clone, Debug)]
pub(crate) struct Scaled {
    pub coefficient: BigInt,
    pub exponent: i32,
    pub radix: Radix,
}

/// A value cut toward zero.
#[derive(Clone, Debug)]
pub(crate) struct Truncated {
    pub kept: Scaled,
    /// Whether nothing but zeros was dropped.
    pub exact: bool,
}

impl Scaled {
    /// Reads `[+-]digits[.digits][e[+-]digits]`.
    pub fn parse(text: &str) -> Option<Self> {
        let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
        let coefficient: BigInt = [whole, fraction].concat().parse().ok()?;
        let exponent = exponent.parse::<i32>().ok()?.checked_sub(fraction.len() as i32)?;
        Some(Radix::Decimal.number(coefficient, exponent))
    }

    /// Reads a case's inputs.
    pub fn parse_each(inputs: &str) -> Option<Vec<Self>> {
        inputs.split(' ').map(Self::parse).collect()
    }

    pub fn is_zero(&self) -> bool {
        self.coefficient.sign() == Sign::NoSign
    }

    pub fn is_negative(&self) -> bool {
        self.coefficient.sign() == Sign::Minus
    }

    pub fn abs(self) -> Self {
        if self.is_negative() { -self } else { self }
    }

    /// The least n for which the magnitude is below radix^n, unless the number is zero.
    pub fn size(&self) -> i32 {
        self.exponent + self.radix.digits(&self.coefficient)
    }

    /// The number times radix^`places`.
    pub fn shifted(mut self, places: i32) -> Self {
        self.exponent += places;
        self
    }

    /// The whole units of radix^`place` in the number.
    fn units(&self, place: i32) -> Cow<'_, BigInt> {
        match self.exponent - place {
            0 => Cow::Borrowed(&self.coefficient),
            up @ 1.. => Cow::Owned(&self.coefficient * &*self.radix.power(up)),
            down if self.coefficient.bits() < -down as u64 => Cow::Owned(BigInt::ZERO),
            down => Cow::Owned(&self.coefficient / &*self.radix.power(-down)),
        }
    }

    /// Spelt with its last digit at `place`: padded with zeros, or cut toward zero.
    pub fn at(&self, place: i32) -> Self {
        self.radix.number(self.units(place).into_owned(), place)
    }

    /// Cut at `place`, if it has digits beyond.
    pub fn cut(self, place: i32) -> Truncated {
        if self.exponent >= place {
            return Truncated { kept: self, exact: true };
        }
        let (kept, rest) = self.coefficient.div_rem(&self.radix.power(place - self.exponent));
        Truncated { kept: self.radix.number(kept, place), exact: rest.sign() == Sign::NoSign }
    }

    /// The quotient, cut at `place`. `None` if the divisor is zero.
    pub fn quotient(&self, divisor: &Self, place: i32) -> Option<Truncated> {
        if divisor.is_zero() {
            return None;
        }
        let common = self.exponent.min(divisor.exponent + place);
        let (kept, rest) = self.units(common).div_rem(&divisor.units(common - place));
        Some(Truncated { kept: self.radix.number(kept, place), exact: rest.sign() == Sign::NoSign })
    }

    /// The real root, cut at `place`. `None` if there is none.
    pub fn root(&self, degree: u32, place: i32) -> Option<Truncated> {
        if degree.is_multiple_of(2) && self.is_negative() {
            return None;
        }
        let Truncated { kept, exact } = self.clone().cut(place * degree as i32);
        let radicand = kept.units(place * degree as i32);
        let root = radicand.nth_root(degree);
        let exact = exact && root.pow(degree) == *radicand;
        Some(Truncated { kept: self.radix.number(root, place), exact })
    }

    pub fn pow(&self, degree: u32) -> Self {
        self.radix.number(self.coefficient.pow(degree), self.exponent * degree as i32)
    }

    /// The order of the values, however they are spelt.
    pub fn compare(&self, other: &Self) -> Ordering {
        let signs = self.coefficient.sign().cmp(&other.coefficient.sign());
        if signs.is_ne() || self.is_zero() {
            return signs;
        }
        let sizes = self.size().cmp(&other.size());
        let common = self.exponent.min(other.exponent);
        (if self.is_negative() { sizes.reverse() } else { sizes })
            .then_with(|| self.units(common).cmp(&other.units(common)))
    }

    /// The same value with no zeros at the end of its coefficient.
    pub fn trimmed(mut self) -> Self {
        let Some(mut at_most) = self.coefficient.trailing_zeros().map(|twos| twos as i32) else {
            return self.radix.number(0, 0);
        };
        // The count of zeros is found by halving, as there may be thousands.
        while at_most > 0 {
            let step = (at_most + 1) / 2;
            match self.clone().cut(self.exponent + step) {
                Truncated { kept, exact: true } => (self, at_most) = (kept, at_most - step),
                _ => at_most = step - 1,
            }
        }
        self
    }

    /// The same value in radix 10.
    pub fn decimal(self) -> Self {
        if self.radix == Radix::Decimal {
            return self;
        }
        let twos = self.coefficient.trailing_zeros().map_or(-self.exponent, |twos| twos as i32);
        match self.exponent + twos {
            0.. => Radix::Decimal.number(self.at(0).coefficient, 0),
            place => {
                let fives = &*Radix::Decimal.power(-place) >> -place;
                Radix::Decimal.number(self.at(place).coefficient * fives, place)
            }
        }
    }

    /// The nearest `f64` to a decimal number.
    pub fn to_f64(&self) -> f64 {
        format!("{}e{}", self.coefficient, self.exponent).parse().expect("it is written as a float")
    }

    /// The coefficient's decimal digits, without its sign.
    pub fn digit_text(&self) -> String {
        // std is optimised even when this crate and num-bigint are not.
        match u128::try_from(self.coefficient.magnitude()) {
            Ok(small) => small.to_string(),
            Err(_) => self.coefficient.magnitude().to_str_radix(10),
        }
    }
}

/// Writes a decimal number in full, with no exponent.
impl fmt::Display for Scaled {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_assert_eq!(self.radix, Radix::Decimal);
        let (sign, digits) = (if self.is_negative() { "-" } else { "" }, self.digit_text());
        let zeros = |count: i32| "0".repeat(count as usize);
        match digits.len() as i32 + self.exponent {
            _ if self.exponent >= 0 && self.is_zero() => f.write_str("0"),
            _ if self.exponent >= 0 => write!(f, "{sign}{digits}{}", zeros(self.exponent)),
            whole @ ..=0 => write!(f, "{sign}0.{}{digits}", zeros(-whole)),
            whole => {
                let (whole, fraction) = digits.split_at(whole as usize);
                write!(f, "{sign}{whole}.{fraction}")
            }
        }
    }
}

impl Add for &Scaled {
    type Output = Scaled;

    fn add(self, other: Self) -> Scaled {
        let common = self.exponent.min(other.exponent);
        self.radix.number(&*self.units(common) + &*other.units(common), common)
    }
}

impl Sub for &Scaled {
    type Output = Scaled;

    fn sub(self, other: Self) -> Scaled {
        self + &-other.clone()
    }
}

impl Mul for &Scaled {
    type Output = Scaled;

    fn mul(self, other: Self) -> Scaled {
        self.radix.number(&self.coefficient * &other.coefficient, self.exponent + other.exponent)
    }
}

impl Neg for Scaled {
    type Output = Scaled;

    fn neg(self) -> Scaled {
        Scaled { coefficient: -self.coefficient, ..self }
    }
}
