//! Elementary functions on integers that stand for multiples of 1/`one`, good to a few units.

use num_bigint::BigInt;

pub struct Series {
    pub one: BigInt,
    pub pi: BigInt,
    pub ln_2: BigInt,
}

impl Series {
    pub fn new(one: BigInt) -> Self {
        let mut series = Self { one, pi: BigInt::ZERO, ln_2: BigInt::ZERO };
        let inverse = |n: u32, sign| series.odd_powers(&series.one / n, sign);
        (series.pi, series.ln_2) = (inverse(5, -1) * 16 - inverse(239, -1) * 4, inverse(3, 1) * 2);
        series
    }

    /// atanh for a `sign` of 1, and atan for -1.
    fn odd_powers(&self, x: BigInt, sign: i32) -> BigInt {
        let (step, mut power, mut sum, mut n) = (&x * &x / &self.one * sign, x, BigInt::ZERO, 1u32);
        while power != BigInt::ZERO {
            sum += &power / n;
            (power, n) = (power * &step / &self.one, n + 2);
        }
        sum
    }

    pub fn ln(&self, x: &BigInt) -> BigInt {
        let twos = (x * 3u8 / 2u8).bits() as i64 - self.one.bits() as i64;
        let reduced = if twos < 0 { x << -twos } else { x >> twos };
        self.odd_powers((&reduced - &self.one) * &self.one / (&reduced + &self.one), 1) * 2
            + &self.ln_2 * twos
    }

    pub fn sin(&self, x: &BigInt) -> BigInt {
        let mut term: BigInt = x % (&self.pi * 2);
        let (step, mut sum, mut n) = (-&term * &term / &self.one, BigInt::ZERO, 1u32);
        while term != BigInt::ZERO {
            sum += &term;
            (term, n) = (term * &step / &self.one / ((n + 1) * (n + 2)), n + 2);
        }
        sum
    }

    /// The angle of a point with `y` ≥ 0 and `x` ≥ 0, found by halving it three times.
    pub fn angle(&self, y: &BigInt, x: &BigInt) -> BigInt {
        let far = (0..3).fold(x.clone(), |x, _| (&x * &x + y * y).sqrt() + x);
        self.odd_powers(y * &self.one / far, -1) * 8
    }
}
