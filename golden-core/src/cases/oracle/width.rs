//! One working precision, with the constants and tables that it has needed so far.

use std::sync::OnceLock;

use dashu_int::UBig;
use dashu_int::ops::SquareRoot;

use super::ball::Ball;
use super::constants::Constant;
use super::limbs::Limbs;
use super::series::{Coefficients, Series};
use crate::number::{Number, Radix};

/// The widest width, which is ten times what 1232 digits take.
pub(super) const MOST_LIMBS: usize = 640;

/// The most levels of any table.
const LEVELS: usize = 5;

/// Tables of g^0 to g^256, one for each level, with a different g. An entry is made on first use.
pub(super) struct Powers<T>(Box<[OnceLock<T>]>);

impl<T> Powers<T> {
    fn new() -> Self {
        Self((0..LEVELS * 257).map(|_| OnceLock::new()).collect())
    }

    #[inline(always)]
    pub fn get(&self, level: usize, digit: usize, make: impl FnOnce() -> T) -> &T {
        assert!(digit <= 256);
        self.0[level * 257 + digit].get_or_init(make)
    }
}

/// What a table holds the powers of.
#[derive(Clone, Copy)]
pub(super) enum Base {
    /// The 256th root of 2, and at each further level the 256th root of the last.
    RootOfTwo,
    /// 10, and at each further level the 256th power of the last.
    Ten,
    /// Likewise for 0.1.
    Tenth,
}

pub(super) struct Width<L> {
    count: usize,
    pub one: Ball<L>,
    constants: [OnceLock<Ball<L>>; Constant::COUNT],
    series: [OnceLock<Coefficients<L>>; Series::COUNT],
    powers: [Powers<Ball<L>>; 3],
    /// The cosine and sine of multiples of a small angle.
    pub rotations: Powers<[Ball<L>; 2]>,
}

pub(super) type HeapWidth = Width<Box<[u64]>>;

/// The width on the heap that has `count` limbs.
pub(super) fn on_heap(count: usize) -> &'static HeapWidth {
    static WIDTHS: [OnceLock<Box<HeapWidth>>; MOST_LIMBS + 1] =
        [const { OnceLock::new() }; MOST_LIMBS + 1];
    WIDTHS[count].get_or_init(|| Box::new(Width::new(count)))
}

/// Arrays have no bits to spare for the errors of building a table, so they copy this width's.
pub(super) fn source_of_arrays() -> &'static HeapWidth {
    on_heap(4)
}

impl<L: Limbs> Width<L> {
    /// Below 2 to this, a formula that cancels gives way to one that does not.
    pub const SMALL: i64 = if L::IS_ARRAY { -8 } else { -20 };

    pub fn new(count: usize) -> Self {
        Self {
            count,
            one: Ball::exactly(1, 0, count),
            constants: Default::default(),
            series: Default::default(),
            powers: std::array::from_fn(|_| Powers::new()),
            rotations: Powers::new(),
        }
    }

    /// How many limbs a fraction has. For an array, the compiler sees a constant.
    #[inline(always)]
    pub fn count(&self) -> usize {
        if L::IS_ARRAY { size_of::<L>() / 8 } else { self.count }
    }

    /// `whole` × 2^`exponent`.
    #[inline(always)]
    pub fn exactly(&self, whole: i64, exponent: i64) -> Ball<L> {
        Ball::exactly(whole, exponent, self.count())
    }

    #[inline]
    pub fn constant(&self, constant: Constant) -> &Ball<L> {
        self.constants[constant as usize].get_or_init(|| {
            let bits = 64 * self.count + 8;
            Ball::around(&constant.scaled(bits), Constant::ERROR, self.count).scaled(-(bits as i64))
        })
    }

    /// The series at `x`, or at minus `x`.
    pub fn series(&self, series: Series, x: &Ball<L>, negate: bool) -> Ball<L> {
        self.series[series as usize]
            .get_or_init(|| Coefficients::new(series, self.count))
            .sum(x, negate)
    }

    #[inline]
    pub fn power(&self, base: Base, level: usize, digit: usize) -> &Ball<L> {
        self.powers[base as usize].get(level, digit, || self.make_power(base, level, digit))
    }

    #[cold]
    fn make_power(&self, base: Base, level: usize, digit: usize) -> Ball<L> {
        let product = |level, digit: usize| {
            self.power(base, level, digit / 2).times(self.power(base, level, digit.div_ceil(2)))
        };
        match (base, level, digit) {
            (_, _, 0) => self.one.clone(),
            _ if L::IS_ARRAY => source_of_arrays().power(base, level, digit).narrowed(self.count),
            (_, _, 2..) => product(level, digit),
            (Base::RootOfTwo, ..) => {
                let x = self.constant(Constant::Ln2).clone().scaled(-8 * (level as i64 + 1));
                self.series(Series::Exponential, &x, false)
            }
            (Base::Ten | Base::Tenth, 1.., _) => product(level - 1, 256),
            (Base::Ten, ..) => self.exactly(10, 0),
            (Base::Tenth, ..) => self.reciprocal(&self.exactly(10, 0)),
        }
    }

    /// `x` × `radix`^`places`.
    #[inline(always)]
    pub fn shifted(&self, x: Ball<L>, radix: Radix, places: i32) -> Ball<L> {
        match radix {
            Radix::Binary => x.scaled(places as i64),
            Radix::Decimal => self.times_ten_to(x, places),
        }
    }

    fn times_ten_to(&self, mut x: Ball<L>, places: i32) -> Ball<L> {
        let base = if places < 0 { Base::Tenth } else { Base::Ten };
        let (mut digits, mut level) = (places.unsigned_abs() as usize, 0);
        while digits > 0 {
            x = x.times(self.power(base, level, digits % 256));
            (digits, level) = (digits / 256, level + 1);
        }
        x
    }

    #[inline]
    pub fn magnitude(&self, x: &Number) -> Ball<L> {
        let coefficient = match x.small() {
            Some(small) => Ball::from_small(small, self.count()),
            None => Ball::from_integer(&x.magnitude(), self.count()),
        };
        self.shifted(coefficient, x.radix, x.exponent)
    }

    #[inline]
    pub fn ball(&self, x: &Number) -> Ball<L> {
        self.magnitude(x).negated_if(x.is_negative())
    }

    /// |`x`| - 1, with no loss however near it is to zero. `magnitude` is that of `x`.
    pub fn excess(&self, x: &Number, magnitude: &Ball<L>) -> Ball<L> {
        let rough = magnitude.minus(&self.one);
        if rough.exponent > Self::SMALL {
            return rough;
        }
        self.ball(&(&x.clone().abs() - &x.radix.number(1, 0)))
    }

    /// Any guess g will do, as 1 / x = g / (1 - e), where e = 1 - x g.
    pub fn reciprocal(&self, x: &Ball<L>) -> Ball<L> {
        if !x.is_sharp() {
            return Ball::unknown(self.count);
        }
        let guess = if L::IS_ARRAY {
            self.guess(1.0 / x.rough_fraction())
        } else {
            Ball::from_integer(&inverse(x, 2), self.count).scaled(-x.bits())
        };
        let guess = Ball { radius: 0.0, ..guess }.scaled(-x.exponent).negated_if(x.negative);
        let miss = self.one.minus(&x.times(&guess));
        guess.times(&self.series(Series::Reciprocal, &miss, false))
    }

    #[inline]
    pub fn quotient(&self, x: &Ball<L>, y: &Ball<L>) -> Ball<L> {
        x.times(&self.reciprocal(y))
    }

    /// Any guess g will do, as sqrt(x) = x g / sqrt(1 - e), where e = 1 - x g².
    pub fn root(&self, x: &Ball<L>) -> Ball<L> {
        if !x.is_sharp() {
            return Ball::unknown(self.count);
        }
        let odd = x.exponent & 1;
        let guess = if L::IS_ARRAY {
            self.guess((1.0 / (x.rough_fraction() * (1 + odd) as f64)).sqrt())
        } else {
            let root = (inverse(x, 3) >> odd as usize).sqrt();
            Ball::from_integer(&root, self.count).scaled(-x.bits())
        };
        let guess = Ball { radius: 0.0, ..guess }.scaled(-(x.exponent >> 1));
        let rough = x.times(&guess);
        let miss = self.one.minus(&rough.times(&guess));
        rough.times(&self.series(Series::InverseRoot, &miss, false))
    }

    /// A float between a half and 2.
    #[inline(always)]
    fn guess(&self, value: f64) -> Ball<L> {
        self.exactly((value * (1u64 << 60) as f64) as i64, -60)
    }
}

/// 2 to `times` the width, over the limbs of `x`.
fn inverse<L: Limbs>(x: &Ball<L>, times: usize) -> UBig {
    (UBig::ONE << (times * x.bits() as usize)) / x.fraction.to_integer()
}
