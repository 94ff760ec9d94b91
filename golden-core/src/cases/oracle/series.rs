//! Power series of a small argument.

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use super::ball::{Ball, two_to};
use super::limbs::{Limbs, Word};

/// A series in x whose coefficients start at 1, are positive, and never grow.
#[derive(Clone, Copy)]
pub(super) enum Series {
    /// e^x
    Exponential,
    /// (e^x - 1) / x
    Growth,
    /// -ln(1 - x) / x
    Logarithm,
    /// sin(t) / t, where x = -t²
    Sine,
    /// cos(t), where x = -t²
    Cosine,
    /// atan(t) / t, where x = -t²
    Arctangent,
    /// 1 / (1 - x)
    Reciprocal,
    /// 1 / sqrt(1 - x)
    InverseRoot,
}

impl Series {
    pub const COUNT: usize = Self::InverseRoot as usize + 1;

    /// Coefficient `k` over the one before it.
    fn ratio(self, k: u64) -> (u64, u64) {
        match self {
            Self::Exponential => (1, k),
            Self::Growth => (1, k + 1),
            Self::Logarithm => (k, k + 1),
            Self::Sine => (1, 2 * k * (2 * k + 1)),
            Self::Cosine => (1, 2 * k * (2 * k - 1)),
            Self::Arctangent => (2 * k - 1, 2 * k + 1),
            Self::Reciprocal => (1, 1),
            Self::InverseRoot => (2 * k - 1, 2 * k),
        }
    }

    /// Arguments are below 2 to minus this, at a width of `bits`.
    fn least_smallness(self, bits: i64) -> i64 {
        match self {
            Self::Exponential | Self::Growth | Self::Logarithm => 7,
            Self::Sine | Self::Cosine | Self::Arctangent => 14,
            Self::Reciprocal | Self::InverseRoot => bits / 5,
        }
    }
}

/// A series' coefficients at one width.
pub(super) struct Coefficients<L> {
    /// Half of coefficient k, too small by at most k units.
    halves: Vec<L>,
    /// Coefficient k is at most 2 to minus this.
    smallness: Vec<i64>,
    least_smallness: i64,
}

impl<L: Limbs> Coefficients<L> {
    pub fn new(series: Series, count: usize) -> Self {
        let bits = 64 * count as i64;
        let least_smallness = series.least_smallness(bits);
        let (mut halves, mut smallness) = (Vec::new(), Vec::new());
        let mut half = UBig::ONE << (bits as usize - 1);
        for k in 0u64.. {
            let mut fraction = L::zeros(count);
            Word::as_limbs(half.as_words(), |limbs| {
                fraction.limbs_mut()[..limbs.len()].copy_from_slice(limbs);
            });
            halves.push(fraction);
            smallness.push((bits - 1 - (&half + k).bit_len() as i64).max(0));
            if k as i64 * least_smallness + smallness[k as usize] >= bits {
                break;
            }
            let (top, bottom) = series.ratio(k + 1);
            half = half * top / bottom;
        }
        Self { halves, smallness, least_smallness }
    }

    /// The sum at `x`, or at minus `x`, by Horner's rule in fixed point.
    #[inline]
    pub fn sum(&self, x: &Ball<L>, negate: bool) -> Ball<L> {
        let (count, bits) = (x.fraction.count(), x.bits());
        let (halves, smallness) = (self.halves.as_slice(), self.smallness.as_slice());
        let gain = x.fraction.leading_zeros() - x.exponent;
        let x_error = x.radius * two_to(x.exponent) + 1.0;
        if !(gain >= self.least_smallness && x.exponent <= 0 && x_error < two_to(bits - 3)) {
            return Ball::unknown(count);
        }
        let mut last = 0;
        while (last as i64 + 1) * gain + smallness[last + 1] < bits {
            last += 1;
        }
        let (magnitude, alternates) = (x.fraction.shifted_down(-x.exponent), x.negative != negate);
        let (mut sum, mut product) = (halves[last].clone(), L::zeros(count));
        while last > 0 {
            last -= 1;
            // This step's error is multiplied by x^last, so its low limbs do not matter.
            let skipped = if L::IS_ARRAY { 0 } else { last * (gain as usize - 1) / 64 };
            product.set_product(&sum, &magnitude, skipped);
            sum.limbs_mut().copy_from_slice(halves[last].limbs());
            sum.add(&product, alternates);
        }
        // The products' errors halve from step to step. The tail and the coefficients cost a unit
        // each, and half the series has a slope below 1 wherever |x| is below a quarter.
        let radius = (2 * count + 2) as f64 + x_error;
        let shift = (sum.top() >> 63) as u32 ^ 1;
        sum.shift_up(shift);
        let (exponent, radius) = (1 - shift as i64, radius * (1 + shift) as f64);
        Ball { fraction: sum, exponent, negative: false, radius }
    }
}
