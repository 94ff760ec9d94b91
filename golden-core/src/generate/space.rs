//! Every format in one shape: a bounded coefficient times a power of the radix.

use std::ops::RangeInclusive;

use num_bigint::BigInt;

use super::scaled::Scaled;
use crate::{Exponents, Format, Radix};

/// The digits of the operands made for [`Format::Exact`], which has no limit of its own.
const EXACT_DIGITS: u32 = 80;

/// The members of a format.
#[derive(Clone, Debug)]
pub(crate) struct Space {
    pub radix: Radix,
    /// The digits of the largest coefficient.
    pub digits: i32,
    /// The magnitudes of the largest positive coefficient and the largest negative one.
    largest: [BigInt; 2],
    /// The least exponent of a last digit, if the format has one within reach.
    pub floor: Option<i32>,
    /// The exponent of the last digit of the bounds, if the format has them within reach.
    pub top: Option<i32>,
    /// Whether members below the full precision at `floor` exist.
    subnormals: bool,
    /// Whether it is an integer times a scale, and not floating point.
    may_wrap: bool,
    /// Whether results are rounded at all.
    pub rounds: bool,
}

impl Space {
    /// `None` if the format has no positive member, or is malformed, which the engine reports.
    pub fn new(format: &Format) -> Option<Self> {
        let decimal = Radix::Decimal;
        let full = |radix: Radix, digits: u32| &*radix.power(digits as i32) - 1;
        let floating = |radix, digits: u32, exponents: Exponents| {
            let last = |lead: Option<i32>| lead?.checked_sub(digits as i32 - 1);
            let largest = [full(radix, digits), full(radix, digits)];
            let space = Self::of(radix, largest, last(exponents.min), last(exponents.max));
            let subnormals = exponents.subnormals || space.floor.is_none();
            Self { subnormals, may_wrap: false, ..space }
        };
        let scaled = |largest: [BigInt; 2], min_scale: i32, max_scale: i32| {
            Self::of(decimal, largest, max_scale.checked_neg(), min_scale.checked_neg())
        };
        let space = match *format {
            Format::Fixed { width, scale } => {
                scaled([full(decimal, width), full(decimal, width)], scale, scale)
            }
            Format::Bounded { scale, ref min, ref max } => {
                let units = |bound: Scaled| bound.at(-scale).coefficient.max(BigInt::ZERO);
                scaled([units(Scaled::parse(max)?), units(-Scaled::parse(min)?)], scale, scale)
            }
            Format::Coefficient { bits, min_scale, max_scale } => {
                scaled([full(Radix::Binary, bits), full(Radix::Binary, bits)], min_scale, max_scale)
            }
            Format::Significant { digits, exponents } => floating(decimal, digits, exponents),
            Format::Binary { bits, exponents } => floating(Radix::Binary, bits, exponents),
            Format::Exact => {
                Self { rounds: false, ..floating(decimal, EXACT_DIGITS, Exponents::default()) }
            }
        };
        (*space.largest(false) > BigInt::ZERO && space.lowest() <= space.highest()).then_some(space)
    }

    fn of(radix: Radix, largest: [BigInt; 2], floor: Option<i32>, top: Option<i32>) -> Self {
        let within_reach = |exponent: &i32| exponent.unsigned_abs() <= reach(radix) as u32;
        Self {
            radix,
            digits: radix.digits((&largest[0]).max(&largest[1])),
            largest,
            floor: floor.filter(within_reach),
            top: top.filter(within_reach),
            subnormals: true,
            may_wrap: true,
            rounds: true,
        }
    }

    pub fn lowest(&self) -> i32 {
        self.floor.unwrap_or(-reach(self.radix))
    }

    pub fn highest(&self) -> i32 {
        self.top.unwrap_or(reach(self.radix))
    }

    /// The part of `exponents` that members have, or the nearest exponent if they have none of it.
    pub fn among(&self, exponents: RangeInclusive<i32>) -> RangeInclusive<i32> {
        self.clamp(*exponents.start())..=self.clamp(*exponents.end())
    }

    pub fn clamp(&self, exponent: i32) -> i32 {
        exponent.clamp(self.lowest(), self.highest())
    }

    pub fn is_fixed(&self) -> bool {
        self.lowest() == self.highest()
    }

    pub fn is_signed(&self) -> bool {
        self.largest[1] != BigInt::ZERO
    }

    /// The magnitude of the largest coefficient of this sign.
    pub fn largest(&self, negative: bool) -> &BigInt {
        &self.largest[usize::from(negative)]
    }

    /// The member farthest from zero whose last digit is at `exponent`.
    pub fn ceiling(&self, negative: bool, exponent: i32) -> Scaled {
        let magnitude = self.radix.number(self.largest(negative).clone(), exponent);
        if negative { -magnitude } else { magnitude }
    }

    /// The least positive member, or a very small one if there is no least.
    pub fn least(&self) -> Scaled {
        let exponent = self.floor.unwrap_or(self.clamp(-3 * self.digits));
        self.radix.number(1, if self.subnormals { exponent } else { exponent + self.digits - 1 })
    }

    fn holds(&self, x: &Scaled) -> bool {
        x.coefficient.magnitude() <= self.largest(x.is_negative()).magnitude()
    }

    /// `x` cut to the finest place that the format has near it. It may be out of range.
    pub fn widen(&self, x: &Scaled) -> Scaled {
        if self.is_fixed() {
            return x.at(self.lowest());
        }
        let wide = x.at((x.size() - self.digits).max(self.lowest()));
        if self.holds(&wide) { wide } else { wide.at(wide.exponent + 1) }
    }

    /// `x` moved by `units` in the last place that the format has near it.
    pub fn nudge(&self, x: Scaled, units: i32) -> Scaled {
        if units == 0 {
            return x;
        }
        let mut wide = self.widen(&x);
        wide.coefficient += units;
        wide
    }

    /// `x` cut toward zero to a member, keeping its spelling if it can. `None` if out of range.
    pub fn fit(&self, x: Scaled) -> Option<Scaled> {
        if x.is_zero() {
            return Some(self.radix.number(0, x.exponent.max(self.lowest())));
        }
        let as_spelt = (self.lowest()..=self.highest()).contains(&x.exponent) && self.holds(&x);
        let member = if as_spelt {
            x
        } else {
            let wide = self.widen(&x);
            if wide.exponent > self.highest() || !self.holds(&wide) {
                return None;
            }
            if x.exponent < wide.exponent { wide } else { x }
        };
        (self.subnormals || member.size() >= self.lowest() + self.digits).then_some(member)
    }

    /// The member that a printed `decimal` stands for: itself, or the nearest binary one.
    pub fn read(&self, decimal: &Scaled) -> Option<Scaled> {
        if self.radix == Radix::Decimal || decimal.is_zero() {
            return Some(Scaled { radix: self.radix, ..decimal.clone() });
        }
        let place = decimal.exponent.min(0);
        let top = self.radix.number(decimal.at(place).coefficient, 0);
        let bottom = self.radix.number(Radix::Decimal.power(-place).into_owned(), 0);
        let fine = top.quotient(&bottom, top.size() - bottom.size() - self.digits - 2)?.kept;
        let half = self
            .radix
            .quarters(if fine.is_negative() { -2 } else { 2 }, self.widen(&fine).exponent);
        self.fit(&fine + &half).map(Scaled::trimmed)
    }

    /// A decimal place at which every member and midpoint near a result has ended, given that the
    /// result is at least 10^(`size` - 1).
    pub fn deciding_place(&self, size: i32) -> i32 {
        match self.radix {
            // What `Overflow::Wrap` gives depends on the last digits, however large the result.
            Radix::Decimal if self.may_wrap => self.clamp(size - self.digits) - 1,
            Radix::Decimal => (size - self.digits).max(self.lowest()) - 1,
            Radix::Binary => {
                let bits = (f64::from(size - 1) * std::f64::consts::LOG2_10).floor() as i32;
                let floor = self.floor.unwrap_or(i32::MIN);
                ((bits - self.digits).max(floor) - 1).min(0)
            }
        }
    }

    /// The precision in decimal digits, rounded up.
    pub fn decimal_digits(&self) -> i32 {
        Radix::Decimal.digits(self.largest(false).max(self.largest(true)))
    }
}

/// Exponents beyond this are left alone: a product of two such decimals would pass the limit on a
/// number's size, and each such binary number takes thousands of digits to write.
fn reach(radix: Radix) -> i32 {
    match radix {
        Radix::Decimal => 40_000,
        Radix::Binary => 1_200,
    }
}
