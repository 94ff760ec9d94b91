//! Turns a ball into the digits that all its numbers share.

use std::f64::consts::LOG10_2;

use super::ball::{Ball, two_to};
use super::limbs::Limbs;
use super::width::Width;
use crate::number::{Number, Radix};

/// Covers the rounding of up to 2^30 steps in working out a radius.
const RADIUS_MARGIN: f64 = 1.0 + 1.0 / (1 << 20) as f64;

/// What a ball tells of a magnitude.
pub(super) enum Cut {
    /// It lies strictly between this and one unit more.
    Above(Number),
    /// It lies less than a unit from this, on either side, or is this.
    Around(Number),
    /// The ball is too wide.
    Blurred,
}

impl<L: Limbs> Ball<L> {
    /// The least that [`Number::size`] can be in `radix`, which is seldom too small. The ball is sharp.
    #[inline]
    pub fn least_size(&self, radix: Radix) -> i32 {
        let least = self.rough_fraction() - self.radius * two_to(-self.bits()) - f64::EPSILON;
        match radix {
            Radix::Binary => self.exponent as i32 - (least < 0.5) as i32,
            // The offset makes the cast round down, and allows for the platform's error.
            Radix::Decimal => {
                ((self.exponent as f64 + least.log2()) * LOG10_2 + (1e7 - 1e-7)) as i32 - 9_999_999
            }
        }
    }
}

impl<L: Limbs> Width<L> {
    /// The magnitude of `x`, cut at `radix`^`place`.
    #[inline]
    pub fn cut(&self, x: Ball<L>, radix: Radix, place: i32) -> Cut {
        let units = self.shifted(x, radix, -place);
        let dropped = units.bits() - units.exponent - 1;
        // Half the fraction leaves room for a carry. The true value is strictly within `reach` of it.
        let reach = units.radius * (RADIUS_MARGIN / 2.0) + 2.0;
        if !(reach < (1u64 << 60) as f64 && units.fraction.top() >> 63 == 1) {
            return Cut::Blurred;
        }
        let reach = reach as u64;
        if dropped < 66 - reach.leading_zeros() as i64 {
            return Cut::Blurred;
        }
        let mut margin = L::zeros(self.count());
        margin.limbs_mut()[0] = reach;
        let mut low = units.fraction.shifted_down(1);
        let mut high = low.clone();
        low.add(&margin, true);
        high.add(&margin, false);
        let (low, high) = (low.shifted_down(dropped), high.shifted_down(dropped));
        let number = high.to_number(radix, place);
        // The two are equal or one apart.
        if low.limbs()[0] == high.limbs()[0] { Cut::Above(number) } else { Cut::Around(number) }
    }
}
