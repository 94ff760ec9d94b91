//! The random choices that make one case.

use std::ops::RangeInclusive;

use num_bigint::{BigInt, Sign};

use super::scaled::Scaled;
use super::space::Space;
use crate::{Function, Radix};

/// A source of choices that depends only on the seed, the function and the case's index.
pub(crate) struct Draw<'a> {
    pub space: &'a Space,
    pub function: Function,
    /// How many cases of this kind came before.
    pub turn: usize,
    state: u64,
}

impl<'a> Draw<'a> {
    pub fn new(space: &'a Space, function: Function, seed: u64, index: usize) -> Self {
        let mut draw = Self { space, function, turn: index, state: seed };
        for part in function.name().bytes().map(u64::from).chain([index as u64]) {
            draw.state = draw.word() ^ part;
        }
        draw
    }

    /// SplitMix64, written out so that no update of a dependency can change the cases.
    pub fn word(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.state ^ self.state >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ mixed >> 31
    }

    /// A number in `range`, or its start if it is empty.
    pub fn within(&mut self, range: RangeInclusive<i32>) -> i32 {
        let count = (range.end() - range.start()).max(0) as u64 + 1;
        range.start() + (self.word() % count) as i32
    }

    pub fn one_in(&mut self, n: u64) -> bool {
        self.word().is_multiple_of(n)
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[(self.word() % choices.len() as u64) as usize]
    }

    /// Takes `choices` in turn from one case of a kind to the next, so that a few cases cover them.
    /// A second call moves on each time the first has gone round.
    pub fn in_turn<T: Copy>(&mut self, choices: &[T]) -> T {
        let choice = choices[self.turn % choices.len()];
        self.turn /= choices.len();
        choice
    }

    pub fn either_sign(&mut self, x: Scaled) -> Scaled {
        if self.one_in(2) { -x } else { x }
    }

    /// An integer from 0 up to, but not including, `limit`.
    pub fn below(&mut self, limit: &BigInt) -> BigInt {
        if let Ok(limit @ 1..) = u128::try_from(limit) {
            return ((u128::from(self.word()) << 64 | u128::from(self.word())) % limit).into();
        }
        let limbs = (0..limit.bits() / 32 + 2).map(|_| self.word() as u32).collect();
        if *limit == BigInt::ZERO { BigInt::ZERO } else { BigInt::new(Sign::Plus, limbs) % limit }
    }

    /// A coefficient of exactly `length` digits, or of as many as the format has.
    pub fn digits(&mut self, length: i32) -> BigInt {
        let Space { radix, digits, .. } = *self.space;
        let least = radix.power(length.clamp(1, digits) - 1);
        let count = if length < digits {
            &*radix.power(length.max(1)) - &*least
        } else {
            self.space.largest(false).max(self.space.largest(true)) - &*least + 1
        };
        self.below(&count) + &*least
    }

    /// A coefficient of any length. The shortest and longest are the most likely.
    pub fn coefficient(&mut self) -> BigInt {
        let most = self.space.digits;
        let length = match self.word() % 8 {
            0 => self.within(1..=3),
            1 | 2 => self.within(most - 1..=most),
            _ => self.within(1..=most),
        };
        self.digits(length)
    }

    /// A coefficient that leaves no room for another digit.
    pub fn full(&mut self) -> BigInt {
        let largest = self.space.largest(false);
        largest - self.below(&(largest - largest / self.space.radix.base()))
    }

    /// Up to `length` digits, in runs of zeros, of nines and of anything.
    pub fn runs(&mut self, mut length: i32) -> BigInt {
        let mut value = BigInt::ZERO;
        while length > 0 {
            let run = if self.one_in(3) { length } else { self.within(1..=length) };
            let limit = self.space.radix.power(run);
            let digits = match self.word() % 6 {
                0 => BigInt::ZERO,
                1 => &*limit / self.space.radix.base(),
                2 => self.below(&limit),
                _ => &*limit - 1,
            };
            (value, length) = (value * &*limit + digits, length - run);
        }
        value
    }

    /// A non-zero integer below 2^`bits`, whose limbs are those that carries and borrows trip on.
    pub fn limbs(&mut self, bits: u64) -> BigInt {
        let most = bits.div_ceil(32).max(1) as i32;
        let count = if self.one_in(3) { most } else { self.within(1..=most) } as usize;
        let wide = self.one_in(3);
        let mut limbs = Vec::with_capacity(count + 1);
        while limbs.len() < count {
            let limb = self.limb(if wide { 64 } else { 32 });
            limbs.push(limb as u32);
            if wide && limbs.len() < count {
                limbs.push((limb >> 32) as u32);
            }
        }
        let spare = (count as u64 * 32).saturating_sub(bits.max(1));
        limbs[count - 1] = (limbs[count - 1] >> spare).max(1);
        BigInt::new(Sign::Plus, limbs)
    }

    fn limb(&mut self, bits: u64) -> u64 {
        let (ones, top) = (u64::MAX >> (64 - bits), 1 << (bits - 1));
        let (choice, shift) = (self.word() % 20, self.word() % bits);
        match choice {
            0..=3 => 0,
            4 | 5 => 1,
            6..=9 => ones,
            10 | 11 => top,
            12 => self.pick(&[top - 1, top + 1, ones - 1, 2]),
            13 => ones >> shift,
            14 => (ones >> (self.word() % bits)) << shift & ones,
            15 => 1 << shift,
            16 => (self.word() & ones) >> shift,
            _ => self.word() & ones,
        }
    }

    /// A coefficient made of [`limbs`](Self::limbs).
    pub fn limb_coefficient(&mut self) -> BigInt {
        let largest = self.space.largest(false);
        let limbs = self.limbs(largest.bits());
        if limbs > *largest { limbs >> 1 } else { limbs }
    }

    /// An exponent that members have: mostly one that leaves a coefficient's value near 1.
    pub fn exponent(&mut self) -> i32 {
        let digits = self.space.digits;
        let far = 3 * digits + 20;
        let range = if self.one_in(8) { -far..=far } else { -digits - digits / 2..=digits / 8 };
        self.within(self.space.among(range))
    }

    /// `coefficient` at any [`exponent`](Self::exponent), with either sign.
    pub fn scaled(&mut self, coefficient: BigInt) -> Scaled {
        let magnitude = self.space.radix.number(coefficient, self.exponent());
        self.either_sign(magnitude)
    }

    /// A member of any length, scale and sign.
    pub fn member(&mut self) -> Scaled {
        let coefficient = self.coefficient();
        let x = self.scaled(coefficient);
        if self.space.is_fixed() && self.one_in(2) {
            let room = self.space.digits - self.space.radix.digits(&x.coefficient);
            return x.shifted(self.within(0..=room - 1));
        }
        x
    }

    /// A positive number of a few digits, as people type.
    pub fn short(&mut self) -> Scaled {
        let radix = self.space.radix;
        let digit = if radix == Radix::Binary { 3 } else { 1 };
        let length = self.within(1..=3 * digit);
        let exponent = self.within(-length - digit..=digit).max(self.space.lowest());
        radix.number(self.digits(length), exponent)
    }

    /// A member that is at least radix^(`size` - 1) and below radix^`size`, of any length.
    pub fn of_size(&mut self, size: i32) -> Scaled {
        let coefficient = self.coefficient();
        let x = self.space.radix.number(coefficient, 0);
        let x = x.clone().shifted(size - x.size());
        x.cut(self.space.lowest()).kept
    }
}
