//! A number with a proven bound on its error.

use dashu_int::UBig;

use super::limbs::{Limbs, Word};

/// Below any other exponent, so that a sum never shifts its other term to line up with a zero.
const ZERO_EXPONENT: i64 = -1 << 40;

/// The true value is within `radius` units of ±`fraction` × 2^`exponent`, where a unit is the
/// fraction's last bit.
///
/// The fraction is at least a half, except after deep cancellation, and no bound relies on that.
/// Radii are rounded to nearest, which the cut allows for. One that is infinite or NaN says nothing.
#[derive(Clone, Debug)]
pub(super) struct Ball<L> {
    pub fraction: L,
    pub exponent: i64,
    pub negative: bool,
    pub radius: f64,
}

/// 2^`n`, or a tiny positive bound on it, or infinity.
#[inline(always)]
pub(super) fn two_to(n: i64) -> f64 {
    f64::from_bits(((n.clamp(-500, 1024) + 1023) as u64) << 52)
}

impl<L: Limbs> Ball<L> {
    /// `whole` × 2^`exponent`, exactly, in `count` limbs.
    #[inline]
    pub fn exactly(whole: i64, exponent: i64, count: usize) -> Self {
        let mut fraction = L::zeros(count);
        if whole == 0 {
            return Self { fraction, exponent: ZERO_EXPONENT, negative: false, radius: 0.0 };
        }
        let zeros = whole.unsigned_abs().leading_zeros();
        fraction.limbs_mut()[count - 1] = whole.unsigned_abs() << zeros;
        Self { fraction, exponent: exponent + 64 - zeros as i64, negative: whole < 0, radius: 0.0 }
    }

    #[inline(always)]
    pub fn from_small(integer: u128, count: usize) -> Self {
        if integer == 0 {
            return Self::exactly(0, 0, count);
        }
        let (mut fraction, zeros) = (L::zeros(count), integer.leading_zeros());
        let (limbs, leading) = (fraction.limbs_mut(), integer << zeros);
        limbs[count - 1] = (leading >> 64) as u64;
        if count > 1 {
            limbs[count - 2] = leading as u64;
        }
        let radius = if count == 1 && zeros < 64 { 1.0 } else { 0.0 };
        Self { fraction, exponent: 128 - zeros as i64, negative: false, radius }
    }

    pub fn from_integer(integer: &UBig, count: usize) -> Self {
        Word::as_limbs(integer.as_words(), |source| {
            let [.., top] = source else { return Self::exactly(0, 0, count) };
            let exponent = 64 * source.len() as i64 - top.leading_zeros() as i64;
            let radius = if source.len() > count { 1.0 } else { 0.0 };
            Self { fraction: L::leading(source, count), exponent, negative: false, radius }
        })
    }

    /// A number that is within `error` of `integer`, which is not zero.
    pub fn around(integer: &UBig, error: f64, count: usize) -> Self {
        let mut ball = Self::from_integer(integer, count);
        ball.radius += error * two_to(ball.bits() - ball.exponent);
        ball
    }

    /// The same number in fewer limbs.
    pub fn narrowed<Narrow: Limbs>(&self, count: usize) -> Ball<Narrow> {
        let (mut fraction, dropped) = (Narrow::zeros(count), self.fraction.count() - count);
        fraction.limbs_mut().copy_from_slice(&self.fraction.limbs()[dropped..]);
        let radius = 1.0 + self.radius * two_to(-64 * dropped as i64);
        Ball { fraction, exponent: self.exponent, negative: self.negative, radius }
    }

    /// A ball that holds every number.
    pub fn unknown(count: usize) -> Self {
        Self { radius: f64::INFINITY, ..Self::exactly(1, 0, count) }
    }

    #[inline(always)]
    pub fn bits(&self) -> i64 {
        64 * self.fraction.count() as i64
    }

    /// The fraction, too small by less than 2^-53.
    #[inline(always)]
    pub fn rough_fraction(&self) -> f64 {
        (self.fraction.top() >> 11) as i64 as f64 * (1.0 / (1u64 << 53) as f64)
    }

    /// Whether the true magnitude is surely between 2^`exponent` / 4 and 2^`exponent` × 5/4.
    #[inline]
    pub fn is_sharp(&self) -> bool {
        self.fraction.top() >> 63 == 1 && self.radius < two_to(self.bits() - 2)
    }

    /// About how many times 2^`place` goes into the midpoint, which must be fewer than 2^62.
    #[inline]
    pub fn nearest_multiple(&self, place: i64) -> i64 {
        let dropped = 63 + place - self.exponent;
        let count =
            if dropped > 63 { 0 } else { ((self.fraction.top() >> dropped) as i64 + 1) / 2 };
        if self.negative { -count } else { count }
    }

    /// Times 2^`bits`.
    #[inline(always)]
    pub fn scaled(mut self, bits: i64) -> Self {
        self.exponent += bits;
        self
    }

    #[inline(always)]
    pub fn negated_if(mut self, negate: bool) -> Self {
        self.negative ^= negate;
        self
    }

    #[inline]
    pub fn times(&self, other: &Self) -> Self {
        let count = self.fraction.count();
        let mut fraction = L::zeros(count);
        fraction.set_product(&self.fraction, &other.fraction, 0);
        let (x, y) = (self.rough_fraction() + f64::EPSILON, other.rough_fraction() + f64::EPSILON);
        let radius = self.radius * (y + other.radius * two_to(-self.bits()))
            + (other.radius * x + count as f64);
        let shift = (fraction.top() >> 63) as u32 ^ 1;
        fraction.shift_up(shift);
        Self {
            fraction,
            exponent: self.exponent + other.exponent - shift as i64,
            negative: self.negative != other.negative,
            radius: radius * (1 + shift) as f64,
        }
    }

    #[inline(always)]
    pub fn plus(&self, other: &Self) -> Self {
        self.sum(other, other.negative)
    }

    #[inline(always)]
    pub fn minus(&self, other: &Self) -> Self {
        self.sum(other, !other.negative)
    }

    /// The sum with the magnitude of `other`, given a sign.
    #[inline]
    fn sum(&self, other: &Self, other_is_negative: bool) -> Self {
        let subtract = self.negative != other_is_negative;
        let (large, small, mut negative) = if self.exponent >= other.exponent {
            (self, other, self.negative)
        } else {
            (other, self, other_is_negative)
        };
        // A spare bit on top takes the carry of a sum, or the sign of a difference.
        let gap = large.exponent - small.exponent;
        let mut fraction = large.fraction.shifted_down(1);
        fraction.add(&small.fraction.shifted_down(gap + 1), subtract);
        if subtract && fraction.top() >> 63 == 1 {
            let mut opposite = L::zeros(fraction.count());
            opposite.add(&fraction, true);
            (fraction, negative) = (opposite, !negative);
        }
        let shift = (fraction.top() | 1).leading_zeros();
        fraction.shift_up(shift);
        let radius = large.radius + small.radius * two_to(-gap) + 3.0;
        Self {
            fraction,
            exponent: large.exponent + 1 - shift as i64,
            negative,
            radius: radius * two_to(shift as i64 - 1),
        }
    }
}
