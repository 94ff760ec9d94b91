//! The circular functions and their inverses, all from one table of rotations.

use std::f64::consts::FRAC_2_PI;
use std::sync::OnceLock;

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use super::ball::{Ball, two_to};
use super::constants::Constant;
use super::limbs::Limbs;
use super::series::Series;
use super::width::{Width, source_of_arrays};
use crate::number::{Number, Radix};

/// A cosine and a sine.
type Rotation<L> = [Ball<L>; 2];

fn compose<L: Limbs>(a: &Rotation<L>, b: &Rotation<L>) -> Rotation<L> {
    [sine_of_sum(a, b, 1), sine_of_sum(a, b, 0)]
}

/// The sine of the sum of two angles and some quarter turns.
#[inline]
fn sine_of_sum<L: Limbs>([cos_a, sin_a]: &Rotation<L>, b: &Rotation<L>, quarters: i64) -> Ball<L> {
    let [cos_b, sin_b] = b;
    let value = if quarters & 1 == 0 {
        sin_a.times(cos_b).plus(&cos_a.times(sin_b))
    } else {
        cos_a.times(cos_b).minus(&sin_a.times(sin_b))
    };
    value.negated_if(quarters & 2 != 0)
}

impl<L: Limbs> Width<L> {
    /// The table's finest step is 2 to minus this of a quarter turn.
    #[inline(always)]
    fn step_bits(&self) -> i64 {
        1 + 8 * match self.count() {
            ..=9 => 1,
            10..=39 => 2,
            _ => 3,
        }
    }

    fn small_rotation(&self, angle: &Ball<L>) -> Rotation<L> {
        let square = angle.times(angle);
        let sine = angle.times(&self.series(Series::Sine, &square, true));
        [self.series(Series::Cosine, &square, true), sine]
    }

    /// By `digit` / 512 of a quarter turn, and 256 times less at each further level.
    #[inline]
    fn tabled_rotation(&self, level: usize, digit: usize) -> &Rotation<L> {
        self.rotations.get(level, digit, || self.make_rotation(level, digit))
    }

    #[cold]
    fn make_rotation(&self, level: usize, digit: usize) -> Rotation<L> {
        match digit {
            0 => [self.one.clone(), self.exactly(0, 0)],
            _ if L::IS_ARRAY => {
                let wide = source_of_arrays().tabled_rotation(level, digit);
                wide.each_ref().map(|part| part.narrowed(self.count()))
            }
            1 => {
                let quarter = self.constant(Constant::HalfPi).clone();
                self.small_rotation(&quarter.scaled(-9 - 8 * level as i64))
            }
            _ => {
                let [a, b] = [digit / 2, digit.div_ceil(2)].map(|n| self.tabled_rotation(level, n));
                compose(a, b)
            }
        }
    }

    /// By so many of the finest steps, which make up no more than an eighth of a turn.
    #[inline]
    fn rotation(&self, steps: i64) -> Rotation<L> {
        let (mut bits, mut level) = (self.step_bits() - 9, 0);
        let mut rotation = self.tabled_rotation(0, (steps >> bits) as usize).clone();
        while bits > 0 {
            (bits, level) = (bits - 8, level + 1);
            rotation =
                compose(&rotation, self.tabled_rotation(level, (steps >> bits) as usize & 255));
        }
        rotation
    }

    /// |`x`| in quarter turns: the nearest whole number, or one of the same last two bits, and the rest.
    fn quarter_turns(&self, x: &Number) -> (i64, Ball<L>) {
        let turns = self.magnitude(x).times(self.constant(Constant::TwoOverPi));
        if turns.exponent < 0 {
            return (0, turns);
        }
        if turns.exponent < 30 {
            let whole = turns.nearest_multiple(0);
            let rest = turns.minus(&self.exactly(whole, 0));
            // A short operand suggests a short result, which can afford to lose more bits here.
            let has_spare_bits = x.bits() as i64 + 56 <= turns.bits();
            if turns.exponent - rest.exponent <= if has_spare_bits { 32 } else { 10 } {
                return (whole, rest);
            }
        }
        let mut bits = turns.bits() as usize + 60;
        loop {
            let (mut rest, whole) = exact_quarter_turns(x, turns.exponent, bits).split_bits(bits);
            let is_past_half = rest.bit(bits - 1);
            if is_past_half {
                rest = (UBig::ONE << bits) - rest;
            }
            if rest.bit_len() as i64 > turns.bits() {
                let rest = Ball::around(&rest, 4.0, self.count()).scaled(-(bits as i64));
                let whole = i64::from(&whole & 3u8) + i64::from(is_past_half);
                return (whole, rest.negated_if(is_past_half));
            }
            bits *= 2;
        }
    }

    /// Gives `finish` the function that takes n to the sine of |`x`| plus n quarter turns.
    #[inline]
    fn with_sines(
        &self,
        x: &Number,
        finish: impl Fn(&dyn Fn(i64) -> Ball<L>) -> Ball<L>,
    ) -> Ball<L> {
        let (whole, rest) = self.quarter_turns(x);
        let is_short = rest.negative;
        let (rest, place) = (rest.negated_if(is_short), -self.step_bits());
        let steps = rest.nearest_multiple(place);
        let rest = if steps == 0 { rest } else { rest.minus(&self.exactly(steps, place)) };
        let small = self.small_rotation(&rest.times(self.constant(Constant::HalfPi)));
        let large = self.rotation(steps);
        // sin(n - t) = sin(2 - n + t), in quarter turns.
        finish(&|n| sine_of_sum(&large, &small, if is_short { 2 - whole - n } else { whole + n }))
    }

    /// The sine of |`x`| plus some quarter turns.
    pub fn sin(&self, x: &Number, quarters: i64) -> Ball<L> {
        self.with_sines(x, |sine| sine(quarters))
    }

    /// Of |`x`|.
    pub fn tan(&self, x: &Number) -> Ball<L> {
        self.with_sines(x, |sine| self.quotient(&sine(0), &sine(1)))
    }

    /// The angle of a point that is not the origin, and has no negative coordinate.
    pub fn angle(&self, y: &Ball<L>, x: &Ball<L>) -> Ball<L> {
        let slope = y.rough_fraction() / x.rough_fraction() * two_to(y.exponent - x.exponent);
        if slope <= 1.0 {
            return self.low_angle(y, x, slope);
        }
        self.constant(Constant::HalfPi).minus(&self.low_angle(x, y, 1.0 / slope))
    }

    /// Turns the point back to near the axis. The platform's `atan` only picks the table entry, so
    /// its error changes no result.
    fn low_angle(&self, y: &Ball<L>, x: &Ball<L>, slope: f64) -> Ball<L> {
        let small_angle = |y: &Ball<L>, x: &Ball<L>| {
            let slope = self.quotient(y, x);
            slope.times(&self.series(Series::Arctangent, &slope.times(&slope), true))
        };
        let bits = self.step_bits();
        let steps = (slope.atan() * FRAC_2_PI * two_to(bits) + 0.5) as i64;
        if steps == 0 {
            return small_angle(y, x);
        }
        let [cos, sin] = self.rotation(steps);
        let rest =
            small_angle(&y.times(&cos).minus(&x.times(&sin)), &x.times(&cos).plus(&y.times(&sin)));
        self.exactly(steps, -bits).times(self.constant(Constant::HalfPi)).plus(&rest)
    }

    /// |`x`|, and the other leg of a right triangle whose hypotenuse is 1.
    pub fn legs(&self, x: &Number) -> (Ball<L>, Ball<L>) {
        let leg = self.magnitude(x);
        let lack = self.excess(x, &leg).negated_if(true);
        let is_flat = lack.fraction.top() == 0;
        let other = if is_flat { lack } else { self.root(&lack.times(&leg.plus(&self.one))) };
        (leg, other)
    }

    /// `angle`, or its supplement for a point on the left.
    pub fn mirrored_if(&self, angle: Ball<L>, is_left: bool) -> Ball<L> {
        if is_left {
            self.constant(Constant::HalfPi).clone().scaled(1).minus(&angle)
        } else {
            angle
        }
    }
}

/// |`x`| × 2/π × 2^`bits`, to within 4, where |`x`| is below 2^(`size` + 1).
fn exact_quarter_turns(x: &Number, size: i64, bits: usize) -> UBig {
    static TWO_OVER_PI: [OnceLock<UBig>; 32] = [const { OnceLock::new() }; 32];
    let needed = size as usize + 2 + bits;
    let known = needed.next_power_of_two();
    let constant =
        TWO_OVER_PI[known.ilog2() as usize].get_or_init(|| Constant::TwoOverPi.scaled(known));
    let product = (constant >> (known - needed)) * &*x.magnitude();
    let dropped = needed - bits;
    match (x.radix, x.exponent) {
        (Radix::Binary, twos) => product >> (dropped as i64 - i64::from(twos)) as usize,
        (radix, tens @ 0..) => (product * &*radix.unsigned_power(tens)) >> dropped,
        (radix, tens) => (product >> dropped) / &*radix.unsigned_power(-tens),
    }
}
