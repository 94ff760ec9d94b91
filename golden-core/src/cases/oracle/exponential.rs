//! Exponentials, logarithms and the hyperbolic functions, all from one table of roots of 2.

use super::ball::{Ball, two_to};
use super::constants::Constant;
use super::limbs::Limbs;
use super::series::Series;
use super::width::{Base, Width};
use crate::number::Number;

/// 2 to ±2^this lies past the limit on a number's size, and stands in for all that lies further out.
/// Beside 1, the smaller is less than a unit at every width.
const FAR_BITS: i64 = 19;

impl<L: Limbs> Width<L> {
    /// How many bits of an exponent's fraction the table deals with.
    #[inline(always)]
    fn table_bits(&self) -> i64 {
        8 * match self.count() {
            1 => 1,
            2 | 3 => 2,
            4..=9 => 3,
            _ => 5,
        }
    }

    /// 2 to the power `steps` / 2^[`table_bits`](Self::table_bits).
    #[inline]
    fn power_of_two(&self, steps: i64) -> Ball<L> {
        let bits = self.table_bits();
        let entry = |level: i64| {
            self.power(
                Base::RootOfTwo,
                level as usize,
                (steps >> (bits - 8 - 8 * level)) as usize & 255,
            )
        };
        let (mut product, mut level) = (entry(0).clone(), 1);
        while level < bits / 8 {
            (product, level) = (product.times(entry(level)), level + 1);
        }
        product.scaled(steps >> bits)
    }

    pub fn exp2(&self, x: &Ball<L>) -> Ball<L> {
        if x.exponent > FAR_BITS + 2 {
            let far = self.exactly(1, if x.negative { -1 << FAR_BITS } else { 1 << FAR_BITS });
            return if x.is_sharp() { far } else { Ball::unknown(self.count()) };
        }
        let place = -self.table_bits();
        let steps = x.nearest_multiple(place);
        let rest = x.minus(&self.exactly(steps, place)).times(self.constant(Constant::Ln2));
        self.power_of_two(steps).times(&self.series(Series::Exponential, &rest, false))
    }

    #[inline]
    pub fn exp(&self, x: &Ball<L>) -> Ball<L> {
        self.exp2(&x.times(self.constant(Constant::Log2OfE)))
    }

    #[inline]
    fn small_expm1(&self, x: &Ball<L>) -> Ball<L> {
        x.times(&self.series(Series::Growth, x, false))
    }

    pub fn expm1(&self, x: &Ball<L>) -> Ball<L> {
        if x.exponent <= Self::SMALL { self.small_expm1(x) } else { self.exp(x).minus(&self.one) }
    }

    #[inline]
    fn small_log1p(&self, x: &Ball<L>) -> Ball<L> {
        x.times(&self.series(Series::Logarithm, x, true))
    }

    /// The logarithm of a number that is not near 1. The platform's own only picks the table entry,
    /// so its error changes no result.
    fn ln_far_from_one(&self, x: &Ball<L>) -> Ball<L> {
        if !x.is_sharp() {
            return Ball::unknown(self.count());
        }
        let bits = self.table_bits();
        let steps = (x.exponent << bits) + (x.rough_fraction().log2() * two_to(bits) - 0.5) as i64;
        let rest = x.times(&self.power_of_two(-steps)).minus(&self.one);
        let whole = self.exactly(steps, -bits).times(self.constant(Constant::Ln2));
        whole.plus(&self.small_log1p(&rest))
    }

    fn log1p_of_ball(&self, x: &Ball<L>) -> Ball<L> {
        if x.exponent <= Self::SMALL {
            return self.small_log1p(x);
        }
        self.ln_far_from_one(&self.one.plus(x))
    }

    /// The logarithm of |`x`|.
    pub fn ln(&self, x: &Number) -> Ball<L> {
        let magnitude = self.magnitude(x);
        let distance = magnitude.rough_fraction() * two_to(magnitude.exponent) - 1.0;
        if distance.abs() < two_to(Self::SMALL) {
            return self.small_log1p(&self.excess(x, &magnitude));
        }
        self.ln_far_from_one(&magnitude)
    }

    pub fn log1p(&self, x: &Number) -> Ball<L> {
        let ball = self.ball(x);
        if ball.negative && ball.exponent >= 0 {
            return self.ln_far_from_one(&self.excess(x, &ball.negated_if(true)).negated_if(true));
        }
        self.log1p_of_ball(&ball)
    }

    pub fn sinh(&self, x: &Ball<L>) -> Ball<L> {
        if x.exponent <= Self::SMALL {
            return x.times(&self.series(Series::Sine, &x.times(x), false));
        }
        let power = self.exp(x);
        power.minus(&self.reciprocal(&power)).scaled(-1)
    }

    pub fn cosh(&self, x: &Ball<L>) -> Ball<L> {
        if x.exponent <= Self::SMALL {
            return self.series(Series::Cosine, &x.times(x), false);
        }
        let power = self.exp(x);
        power.plus(&self.reciprocal(&power)).scaled(-1)
    }

    /// For a positive `x`.
    pub fn tanh(&self, x: Ball<L>) -> Ball<L> {
        let less_one = self.expm1(&x.scaled(1).negated_if(true));
        self.quotient(&less_one, &less_one.plus(&self.exactly(2, 0))).negated_if(true)
    }

    /// For a positive `x`.
    pub fn asinh(&self, x: &Ball<L>) -> Ball<L> {
        let square = x.times(x);
        let root = self.root(&self.one.plus(&square));
        if x.exponent > Self::SMALL {
            return self.ln_far_from_one(&x.plus(&root));
        }
        self.log1p_of_ball(&x.plus(&self.quotient(&square, &self.one.plus(&root))))
    }

    pub fn acosh(&self, x: &Number) -> Ball<L> {
        let ball = self.magnitude(x);
        let excess = self.excess(x, &ball);
        self.log1p_of_ball(&excess.plus(&self.root(&excess.times(&ball.plus(&self.one)))))
    }

    /// Of |`x`|.
    pub fn atanh(&self, x: &Number) -> Ball<L> {
        let ball = self.magnitude(x);
        let ratio = self.quotient(&ball, &self.excess(x, &ball)).negated_if(true);
        self.log1p_of_ball(&ratio.scaled(1)).scaled(-1)
    }
}
