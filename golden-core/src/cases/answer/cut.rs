//! Cuts exact numbers, quotients and roots of either radix into the radix of a result.

use dashu_int::IBig;

use crate::cases::truth::Depth;
use crate::format::{Grid, Shape};
use crate::number::{Number, Radix, Real};

/// A grid's radix, and a depth in it.
#[derive(Clone, Copy)]
pub(crate) struct Cutter<'a> {
    pub grid: &'a Grid,
    pub depth: Depth,
}

impl<'a> Cutter<'a> {
    /// Deep enough to round into `grid`.
    pub fn deciding(grid: &'a Grid) -> Self {
        Self { grid, depth: Depth::Deciding { spare: 3, wraps: true } }
    }

    #[inline]
    pub fn place(self, size: i32) -> i32 {
        self.depth.place(self.grid, size)
    }

    /// Whether digits far below a result's first can matter: as when it wraps, or is never rounded.
    pub fn needs_every_digit(self) -> bool {
        !matches!(self.depth, Depth::Deciding { .. })
            || !matches!(self.grid.shape, Shape::Floating | Shape::Coefficient)
    }

    /// `x`, which is cut only if it is decimal and the result is binary.
    #[inline]
    pub fn number(self, x: Number) -> Real {
        if x.radix == self.grid.radix {
            Real::exactly(x)
        } else if x.radix == Radix::Binary {
            Real::exactly(x.decimal())
        } else {
            self.quotient(&x, &x.radix.number(1, 0)).expect("one is not zero")
        }
    }

    /// x / y, for two numbers of one radix. `None` if y is zero.
    pub fn quotient(self, x: &Number, y: &Number) -> Option<Real> {
        if x.radix != self.grid.radix {
            let (x, y) = self.ratio(x, y);
            return self.quotient(&x, &y);
        }
        let place = self.place(x.size() - y.size());
        // A format that never rounds needs all of a quotient that ends, which it does within one
        // place for each bit of the divisor.
        let is_whole_wanted = matches!(self.depth, Depth::Deciding { .. }) && !self.grid.rounds();
        let end = if is_whole_wanted { x.exponent - y.exponent - y.bits() } else { place };
        x.quotient(y, place.min(end))
    }

    /// The real root. `None` if there is none.
    pub fn root(self, x: &Number, degree: u32) -> Option<Real> {
        let place_for = |size: i32| self.place((size - 1).div_euclid(degree as i32) + 1);
        if x.radix == self.grid.radix {
            return x.root(degree, place_for(x.size()));
        }
        let (top, bottom) = self.ratio(x, &x.radix.number(1, 0));
        let place = place_for(top.size() - bottom.size());
        let radicand = top.quotient(&bottom, place * degree as i32)?;
        let root = radicand.kept.root(degree, place)?;
        Some(Real { exact: root.exact && radicand.exact, negative: radicand.negative, ..root })
    }

    /// Two numbers in the result's radix that have the ratio of two in the other radix.
    fn ratio(self, x: &Number, y: &Number) -> (Number, Number) {
        let gap = x.exponent - y.exponent;
        let radix = self.grid.radix;
        let (top, bottom) = (x.coefficient(), y.coefficient());
        let (up, down) = (gap.max(0) as usize, (-gap).max(0) as usize);
        match radix {
            Radix::Decimal => (radix.number(top << up, 0), radix.number(bottom << down, 0)),
            Radix::Binary => {
                let fives = |count| IBig::from(5u8).pow(count);
                (radix.number(top * fives(up), gap), radix.number(bottom * fives(down), 0))
            }
        }
    }
}
