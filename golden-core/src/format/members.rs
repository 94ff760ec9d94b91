//! Finds and moves among a grid's members, for making cases.

use std::ops::RangeInclusive;

use super::Grid;
use crate::number::{Number, Radix};

impl Grid {
    /// Exponents beyond this are left alone: a product of two such decimals would pass the limit on a
    /// number's size, and each such binary number takes thousands of digits to write.
    pub(super) fn reach(radix: Radix) -> i32 {
        match radix {
            Radix::Decimal => 40_000,
            Radix::Binary => 1_200,
        }
    }

    /// The least exponent that cases have.
    #[inline]
    pub fn lowest(&self) -> i32 {
        if let Some(floor) = self.floor { floor } else { -Self::reach(self.radix) }
    }

    /// The greatest exponent that cases have.
    #[inline]
    pub fn highest(&self) -> i32 {
        match self.top {
            _ if self.is_fixed() => self.lowest(),
            Some(top) => top,
            None => Self::reach(self.radix),
        }
    }

    /// Whether every member's last digit is at the same place, as in fixed point.
    #[inline]
    pub fn has_one_exponent(&self) -> bool {
        self.lowest() == self.highest()
    }

    /// The part of `exponents` that members have, or the nearest exponent if they have none of it.
    pub fn among(&self, exponents: RangeInclusive<i32>) -> RangeInclusive<i32> {
        self.clamp(*exponents.start())..=self.clamp(*exponents.end())
    }

    pub fn clamp(&self, exponent: i32) -> i32 {
        exponent.min(self.highest()).max(self.lowest())
    }

    /// The member farthest from zero whose last digit is at `exponent`.
    pub fn ceiling(&self, negative: bool, exponent: i32) -> Number {
        self.fullest[usize::from(negative)].clone().with_exponent(exponent).with_sign(negative)
    }

    /// The least positive member, or a very small one if there is no least.
    pub fn least(&self) -> Number {
        let exponent = self.floor.unwrap_or(self.clamp(-3 * self.digits));
        let is_full = !self.subnormals && self.floor.is_some();
        self.radix.number(1, if is_full { exponent + self.digits - 1 } else { exponent })
    }

    #[inline]
    fn holds_coefficient(&self, x: &Number) -> bool {
        x.compare_coefficient(&self.fullest[x.is_negative() as usize]) as i8 <= 0
    }

    /// `x` cut to the finest place that the format has near it. It may be out of range.
    pub fn widen(&self, x: &Number) -> Number {
        if self.has_one_exponent() {
            return x.at(self.lowest());
        }
        let wide = x.at((x.size() - self.digits).max(self.lowest()));
        if self.holds_coefficient(&wide) { wide } else { wide.at(wide.exponent + 1) }
    }

    /// `x` moved by `units` in the last place that the format has near it.
    pub fn nudge(&self, x: Number, units: i32) -> Number {
        if units == 0 {
            return x;
        }
        let mut wide = self.widen(&x);
        wide.step(units.into());
        wide
    }

    /// `x` cut toward zero to a member, keeping its spelling if it can. `None` if out of range.
    #[inline]
    pub fn fit(&self, x: Number) -> Option<Number> {
        if self.fits_as_it_is(&x) { Some(x) } else { self.refit(x) }
    }

    /// Whether `x`, of any radix, is surely a member that [`fit`](Self::fit) would not change.
    #[inline(always)]
    pub fn fits_as_it_is(&self, x: &Number) -> bool {
        self.subnormals
            && self.radix as u8 == x.radix as u8
            && self.lowest() <= x.exponent
            && x.exponent <= self.highest()
            && self.holds_coefficient(x)
    }

    fn refit(&self, x: Number) -> Option<Number> {
        if x.is_zero() {
            return Some(self.radix.number(0, x.exponent.max(self.lowest())));
        }
        let (lowest, highest) = (self.lowest(), self.highest());
        let member = if lowest <= x.exponent && x.exponent <= highest && self.holds_coefficient(&x)
        {
            x
        } else {
            let wide = self.widen(&x);
            if wide.exponent > highest || !self.holds_coefficient(&wide) {
                return None;
            }
            if x.exponent < wide.exponent { wide } else { x }
        };
        let is_normal = || self.floor.is_none_or(|floor| member.size() >= floor + self.digits);
        (self.subnormals || is_normal()).then_some(member)
    }
}
