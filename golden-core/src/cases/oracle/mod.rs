//! Proven digits of the functions that integers alone cannot answer.
//!
//! Each function is worked out as a ball, a midpoint with a bound on its error, at the narrowest
//! width that may do. If the ball's numbers do not all have the same digits, and algebra does not
//! settle which are right, the width grows. So no answer rests on an estimate.

mod ball;
mod boundary;
mod circular;
mod constants;
mod curve;
mod cut;
mod exponential;
mod limbs;
mod series;
#[cfg(test)]
pub(crate) mod tests;
mod width;

use std::cmp::Ordering;
use std::sync::LazyLock;

pub(crate) use self::curve::{Bends, Curve};
use self::cut::Cut;
use self::limbs::Limbs;
use self::width::{MOST_LIMBS, Width, on_heap};
use crate::number::{LIMIT, Number, Radix, Real};

/// The bits that a width should have beyond those wanted, so that it seldom fails.
const ARRAY_GUARD_BITS: i64 = 14;
const HEAP_GUARD_BITS: i64 = 48;

/// The value of `curve` in `radix`, cut at the place that `place` gives for its [size](Number::size).
///
/// The operands may be in either radix, and a function of one ignores `y`. A result past the limit on
/// a number's size is [`Real::beyond`]. `None` outside the domain, or if the result would take over
/// 12,000 digits to decide.
pub(crate) fn evaluate(
    curve: Curve,
    x: &Number,
    y: &Number,
    radix: Radix,
    place: &dyn Fn(i32) -> i32,
) -> Option<Real> {
    static ONE: LazyLock<Width<[u64; 1]>> = LazyLock::new(|| Width::new(1));
    static TWO: LazyLock<Width<[u64; 2]>> = LazyLock::new(|| Width::new(2));
    static THREE: LazyLock<Width<[u64; 3]>> = LazyLock::new(|| Width::new(3));
    if !curve.admits(x, y) {
        return None;
    }
    if boundary::is_zero(curve, x, y) {
        return Some(Real::exactly(radix.number(0, 0)));
    }
    let task = Evaluation { curve, x, y, radix, place };
    // Before a wide attempt, one limb finds the result's size for next to nothing.
    let mut count = match task.limbs_for(1) {
        narrow @ ..=3 => narrow,
        _ => 1,
    };
    loop {
        let attempt = match count {
            1 => task.attempt(&ONE),
            2 => task.attempt(&TWO),
            3 => task.attempt(&THREE),
            ..=MOST_LIMBS => task.attempt(on_heap(count)),
            _ => return None,
        };
        count = match attempt {
            Ok(real) => return Some(real),
            Err(needed) if needed > count => needed,
            Err(_) if count < 4 || count == MOST_LIMBS => count + 1,
            Err(_) => on_ladder(count + count / 2).min(MOST_LIMBS),
        };
    }
}

/// Rounds up to one of eight widths in each doubling, since each has tables of its own.
fn on_ladder(count: usize) -> usize {
    count.next_multiple_of(1 << count.ilog2().saturating_sub(3))
}

struct Evaluation<'a> {
    curve: Curve,
    x: &'a Number,
    y: &'a Number,
    radix: Radix,
    place: &'a dyn Fn(i32) -> i32,
}

impl Evaluation<'_> {
    /// The width that is likely to decide a result of this size.
    #[inline]
    fn limbs_for(&self, size: i32) -> usize {
        let digits = size as i64 - (self.place)(size) as i64;
        let bits = if let Radix::Binary = self.radix { digits } else { digits * 3402 / 1024 };
        match bits + ARRAY_GUARD_BITS {
            ..=64 => 1,
            65..=128 => 2,
            129..=192 => 3,
            _ => on_ladder(((bits + HEAP_GUARD_BITS) / 64 + 1) as usize),
        }
    }

    /// The error is the width that the result's size calls for.
    fn attempt<L: Limbs>(&self, width: &Width<L>) -> Result<Real, usize> {
        let Self { curve, x, y, radix, .. } = *self;
        let ball = width.value(curve, x, y);
        if !ball.is_sharp() {
            return Err(0);
        }
        let (size, negative) = (ball.least_size(radix), ball.negative);
        if size >= LIMIT || size <= -LIMIT {
            // `size` is at most 3 too small.
            let far = radix.digits_worth(LIMIT, Radix::Decimal);
            if size > far + 1 || size < -far - 2 {
                return Ok(Real::beyond(radix, negative, size > 0));
            }
        }
        let (mut kept, side) = match width.cut(ball, radix, (self.place)(size)) {
            Cut::Above(kept) => (kept, Ordering::Greater),
            Cut::Around(near) => match boundary::side(curve, [x, y], &near, negative) {
                Some(side) => (near, side),
                None => return Err(self.limbs_for(size)),
            },
            Cut::Blurred => return Err(self.limbs_for(size)),
        };
        if let Ordering::Less = side {
            kept.step(-1);
        }
        let true_size = kept.size();
        let real = Real { kept: kept.with_sign(negative), exact: side.is_eq(), negative };
        let is_too_fine = true_size > size && !real.kept.is_zero();
        Ok(if is_too_fine { real.cut((self.place)(true_size)) } else { real })
    }
}
