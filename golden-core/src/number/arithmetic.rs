//! Exact arithmetic, and other spellings of a number.

use std::borrow::Cow;
use std::ops::{Add, Mul, Sub};

use dashu_int::UBig;
use dashu_int::ops::DivRem;

use super::exact::Number;
use super::magnitude::Magnitude::Small;
use super::magnitude::Packed;
use super::radix::{Radix, TENS};

impl Number {
    /// The magnitude of the whole [`units`](Self::units), if working it out takes no more than a `u128`.
    #[inline(always)]
    pub(crate) fn small_units(&self, place: i32) -> Option<u128> {
        let Small(Packed(magnitude)) = self.magnitude else { return None };
        match (self.exponent - place, self.radix) {
            (0, _) => Some(magnitude),
            (up @ 1.., Radix::Binary) if up + self.bits() < 128 => Some(magnitude << up),
            (up @ 1..39, Radix::Decimal) => magnitude.checked_mul(TENS[up as usize]),
            (down @ -127..0, Radix::Binary) => Some(magnitude >> -down),
            (down @ -38..0, Radix::Decimal) => Some(magnitude / TENS[-down as usize]),
            _ => None,
        }
    }

    /// The same, if it has no digit below `place`.
    #[inline(always)]
    pub(crate) fn exact_units(&self, place: i32) -> Option<u128> {
        if self.exponent >= place {
            return self.small_units(place);
        }
        let (whole, rest) = self.split(place);
        if rest.is_zero() { whole.small() } else { None }
    }

    /// How many whole units of radix^`place` the magnitude has.
    pub(super) fn units(&self, place: i32) -> Cow<'_, UBig> {
        match (self.exponent - place, self.radix) {
            (0, _) => self.magnitude(),
            _ if self.is_zero() => Cow::Owned(UBig::ZERO),
            (up @ 1.., Radix::Binary) => Cow::Owned(&*self.magnitude() << up as usize),
            (up @ 1.., radix) => Cow::Owned(&*self.magnitude() * &*radix.unsigned_power(up)),
            (down, _) if self.bits() < -down => Cow::Owned(UBig::ZERO),
            (down, Radix::Binary) => Cow::Owned(&*self.magnitude() >> -down as usize),
            (down, radix) => Cow::Owned(&*self.magnitude() / &*radix.unsigned_power(-down)),
        }
    }

    /// The digits from `place` up, which lies above the last, and those below. Both have its sign.
    #[inline(always)]
    pub(crate) fn split(&self, place: i32) -> (Self, Self) {
        let (radix, dropped) = (self.radix, place - self.exponent);
        let (high, low) = match (self.small(), radix) {
            (Some(all), Radix::Binary) if dropped < 128 => {
                (all >> dropped, all & ((1 << dropped) - 1))
            }
            (Some(all), Radix::Decimal) if dropped < 39 => {
                let high = all / TENS[dropped as usize];
                (high, all - high * TENS[dropped as usize])
            }
            _ => return self.split_long(place),
        };
        (radix.signed(self.negative, high, place), radix.signed(self.negative, low, self.exponent))
    }

    fn split_long(&self, place: i32) -> (Self, Self) {
        let (radix, dropped) = (self.radix, place - self.exponent);
        let (high, low) = match radix {
            _ if self.bits() < dropped => return (radix.number(0, place), self.clone()),
            Radix::Decimal => (&*self.magnitude()).div_rem(&*radix.unsigned_power(dropped)),
            Radix::Binary => {
                let (low, high) = self.magnitude().into_owned().split_bits(dropped as usize);
                (high, low)
            }
        };
        (self.like(high, place), self.like(low, self.exponent))
    }

    /// A number of the same radix and sign.
    #[inline(always)]
    fn like(&self, magnitude: UBig, exponent: i32) -> Self {
        self.radix.number(magnitude, exponent).with_sign(self.negative)
    }

    /// Spelt with its last digit at `place`: padded with zeros, or cut toward zero.
    #[inline]
    pub(crate) fn at(&self, place: i32) -> Self {
        match self.small_units(place) {
            Some(magnitude) => self.radix.signed(self.negative, magnitude, place),
            None => self.like(self.units(place).into_owned(), place),
        }
    }

    /// One unit of its last place further from zero, on the side of zero that `negative` says.
    #[inline(always)]
    pub(crate) fn next_out(&self, negative: bool) -> Self {
        match self.small() {
            Some(magnitude) if magnitude < u128::MAX => {
                self.radix.signed(negative, magnitude + 1, self.exponent)
            }
            _ => self.like(&*self.magnitude() + 1u8, self.exponent),
        }
    }

    /// Moves it by `units` of its last place.
    pub(crate) fn step(&mut self, units: i64) {
        *self = &*self + &self.radix.number(units, self.exponent);
    }

    /// The sum, or else the difference, spelt with the places of both.
    #[inline]
    fn plus(&self, other: &Self, subtracts: bool) -> Self {
        debug_assert!(self.radix as u8 == other.radix as u8);
        let place = if self.exponent < other.exponent { self.exponent } else { other.exponent };
        let (radix, negative, cancels) =
            (self.radix, self.negative, self.negative != (other.negative != subtracts));
        match (self.small_units(place), other.small_units(place)) {
            (Some(a), Some(b)) if cancels => {
                radix.signed(negative == (a > b), a.abs_diff(b), place)
            }
            (Some(a), Some(b)) if b <= u128::MAX - a => radix.signed(negative, a + b, place),
            _ => self.plus_long(other, cancels, place),
        }
    }

    fn plus_long(&self, other: &Self, cancels: bool, place: i32) -> Self {
        let (a, b) = (self.units(place), other.units(place));
        let is_outweighed = cancels && a < b;
        let magnitude = match (cancels, is_outweighed) {
            (false, _) => &*a + &*b,
            (true, false) => &*a - &*b,
            (true, true) => &*b - &*a,
        };
        self.radix.number(magnitude, place).with_sign(self.negative != is_outweighed)
    }

    pub(crate) fn pow(&self, degree: u32) -> Self {
        let magnitude = self.magnitude().pow(degree as usize);
        let negative = self.negative && degree % 2 == 1;
        self.radix.number(magnitude, self.exponent * degree as i32).with_sign(negative)
    }

    /// Whether it is a whole number, and odd.
    pub(crate) fn is_odd(&self) -> bool {
        self.exponent <= 0 && self.is_whole() && self.at(0).last_digit() % 2 == 1
    }

    pub(crate) fn is_whole(&self) -> bool {
        self.exponent >= 0 || self.split(0).1.is_zero()
    }

    /// How many times 2 divides the coefficient, unless that is zero.
    #[inline(always)]
    fn twos(&self) -> Option<i32> {
        match self.small() {
            Some(0) => None,
            Some(small) => Some(small.trailing_zeros() as i32),
            None => self.magnitude().trailing_zeros().map(|twos| twos as i32),
        }
    }

    /// The same value with no zeros at the end of its coefficient.
    pub(crate) fn trimmed(mut self) -> Self {
        let Some(mut at_most) = self.twos() else { return self.radix.number(0, 0) };
        if at_most == 0 || self.last_digit() != 0 {
            return self;
        }
        if matches!(self.radix, Radix::Binary) {
            return self.at(self.exponent + at_most);
        }
        // The count of zeros is found by halving, as there may be thousands.
        while at_most > 0 {
            let step = (at_most + 1) / 2;
            match self.split(self.exponent + step) {
                (kept, rest) if rest.is_zero() => (self, at_most) = (kept, at_most - step),
                _ => at_most = step - 1,
            }
        }
        self
    }

    /// The same value in radix 10.
    pub(crate) fn decimal(self) -> Self {
        if matches!(self.radix, Radix::Decimal) {
            return self;
        }
        let odd = self.trimmed();
        let place = odd.exponent.min(0);
        let fives = match TENS.get(-place as usize) {
            Some(tens) => Radix::Decimal.number(tens >> -place, 0),
            None => Radix::Decimal.number(UBig::from(5u8).pow(-place as usize), 0),
        };
        &odd.at(place).counting(Radix::Decimal, place) * &fives
    }
}

impl Add for &Number {
    type Output = Number;

    fn add(self, other: Self) -> Number {
        self.plus(other, false)
    }
}

impl Sub for &Number {
    type Output = Number;

    fn sub(self, other: Self) -> Number {
        self.plus(other, true)
    }
}

impl Mul for &Number {
    type Output = Number;

    #[inline]
    fn mul(self, other: Self) -> Number {
        debug_assert!(self.radix as u8 == other.radix as u8);
        let (negative, place) = (self.negative != other.negative, self.exponent + other.exponent);
        if let (Some(a), Some(b)) = (self.small(), other.small())
            && let Some(product) = a.checked_mul(b)
        {
            return self.radix.signed(negative, product, place);
        }
        self.radix.number(&*self.magnitude() * &*other.magnitude(), place).with_sign(negative)
    }
}
