//! A real number, known exactly or to some last digit.

use dashu_int::UBig;
use dashu_int::ops::{BitTest, DivRem, NthRoot};

use super::{LIMIT, Number, Radix};

/// A value cut toward zero.
#[derive(Clone, Debug)]
pub(crate) struct Real {
    pub kept: Number,
    /// If not, the value lies strictly between `kept` and one unit of its last place further out.
    pub exact: bool,
    /// The sign, which `kept` loses if all its digits are cut.
    pub negative: bool,
}

impl Real {
    #[inline]
    pub fn exactly(kept: Number) -> Self {
        Self { negative: kept.is_negative(), kept, exact: true }
    }

    /// Stands in for a value that is too `large`, or else too small, for the limit on a number's size.
    pub fn beyond(radix: Radix, negative: bool, large: bool) -> Self {
        let far = radix.digits_worth(LIMIT, Radix::Decimal);
        let kept = radix.signed(negative, large.into(), if large { far + 1 } else { 1 - far });
        Self { kept, exact: false, negative }
    }

    /// Whether it is what [`beyond`](Self::beyond) gives.
    pub fn is_beyond(&self) -> bool {
        !self.exact
            && self.kept.exponent.abs() + 1 >= self.kept.radix.digits_worth(LIMIT, Radix::Decimal)
    }

    #[inline]
    pub fn is_zero(&self) -> bool {
        self.exact && self.kept.is_zero()
    }

    /// [`Number::size`], or the most that it can be if no digit is kept.
    #[inline]
    pub fn size(&self) -> i32 {
        self.kept.size()
    }

    /// The other end of the interval that an inexact value lies in.
    pub fn outer(&self) -> Number {
        self.kept.next_out(self.negative)
    }

    /// The same value, known only down to `place`.
    pub fn cut(self, place: i32) -> Self {
        let shorter = self.kept.cut(place);
        Self { exact: self.exact && shorter.exact, negative: self.negative, kept: shorter.kept }
    }

    /// The same value cut at `radix`^`place`, or higher up if this one's digits do not tell that much.
    pub fn in_radix(self, radix: Radix, place: i32) -> Self {
        if self.kept.radix == radix {
            return self.cut(place);
        }
        if self.is_zero() {
            return Self::exactly(radix.number(0, 0));
        }
        // One unit of this is 2^twos × 5^fives units of the result.
        let exponent = self.kept.exponent;
        let twos = exponent - place;
        let fives = if radix == Radix::Binary { exponent } else { -place };
        let factor = |twos: i32, fives: i32| {
            UBig::from(5u8).pow(fives.max(0) as usize) << twos.max(0) as usize
        };
        let (up, down) = (factor(twos, fives), factor(-twos, -fives));
        let scaled = &*self.kept.magnitude() * &up;
        let (mut low, rest) = (&scaled).div_rem(&down);
        let mut place = place;
        if !self.exact {
            let mut high = (scaled + up - 1u8) / down;
            while low != high {
                let bits = (&high - &low).bit_len() as i32 - 1;
                let dropped = (radix.digits_worth(bits, Radix::Binary) - 1).max(1);
                let unit = radix.unsigned_power(dropped);
                (low, high, place) = (low / &*unit, high / &*unit, place + dropped);
            }
        }
        let kept = radix.number(low, place).with_sign(self.negative);
        Self { kept, exact: self.exact && rest.is_zero(), negative: self.negative }
    }
}

impl Number {
    /// Cut at `place`, if it has digits beyond.
    #[inline]
    pub(crate) fn cut(self, place: i32) -> Real {
        if self.exponent >= place {
            return Real::exactly(self);
        }
        let (kept, rest) = self.split(place);
        Real { kept, exact: rest.is_zero(), negative: self.is_negative() }
    }

    /// The quotient, cut at `place`. `None` if the divisor is zero.
    pub(crate) fn quotient(&self, divisor: &Self, place: i32) -> Option<Real> {
        if divisor.is_zero() {
            return None;
        }
        let common = self.exponent.min(divisor.exponent + place);
        let negative = !self.is_zero() && self.is_negative() != divisor.is_negative();
        let (kept, exact) = match (self.small_units(common), divisor.small_units(common - place)) {
            (Some(top), Some(bottom)) => {
                let whole = top / bottom;
                (self.radix.number(whole, place), whole * bottom == top)
            }
            _ => {
                let (whole, rest) = (&*self.units(common)).div_rem(&*divisor.units(common - place));
                (self.radix.number(whole, place), rest.is_zero())
            }
        };
        Some(Real { kept: kept.with_sign(negative), exact, negative })
    }

    /// The real root, cut at `place`. `None` if there is none.
    pub(crate) fn root(&self, degree: u32, place: i32) -> Option<Real> {
        if degree.is_multiple_of(2) && self.is_negative() {
            return None;
        }
        let Real { kept, exact, negative } = self.clone().cut(place * degree as i32);
        let radicand = kept.units(place * degree as i32);
        let root = NthRoot::nth_root(&*radicand, degree as usize);
        let exact = exact && root.pow(degree as usize) == *radicand;
        Some(Real { kept: self.radix.number(root, place).with_sign(negative), exact, negative })
    }

    /// The same value in `radix`, if it ends there.
    pub(crate) fn in_radix(self, radix: Radix) -> Option<Self> {
        if self.radix == radix || radix == Radix::Decimal {
            return Some(if self.radix == radix { self } else { self.decimal() });
        }
        // A binary fraction has as many places in one radix as in the other.
        let short = self.trimmed();
        let place = short.exponent.min(0);
        let binary = Real::exactly(short).in_radix(radix, place);
        binary.exact.then(|| binary.kept.trimmed())
    }
}

impl std::ops::Neg for Real {
    type Output = Self;

    fn neg(self) -> Self {
        Self { negative: !self.negative && !self.is_zero(), kept: -self.kept, exact: self.exact }
    }
}
