//! The random choices that make one case.

use std::ops::RangeInclusive;

use dashu_int::ops::BitTest;
use dashu_int::{IBig, UBig};

use crate::format::Grid;
use crate::function::{Function, Operand, Signature};
use crate::number::{Number, Radix};

/// A source of choices that depends only on the seed, the function and the case's index.
pub(crate) struct Draw<'a> {
    pub signature: &'a Signature,
    pub function: Function,
    /// The grid that numbers are drawn from: the first operand's, or for `parse` the result's.
    pub grid: &'a Grid,
    /// How many operands are numbers or powers. A slice has a length of its own in each case.
    pub arity: usize,
    /// How many cases of this kind came before.
    pub turn: usize,
    state: u64,
}

impl<'a> Draw<'a> {
    /// The start of a run, from which each [`case`](Self::case) branches.
    pub fn new(signature: &'a Signature, seed: u64) -> Self {
        let function = signature.function;
        let is_drawn = |kind: &&Operand| matches!(kind, Operand::Number | Operand::Power);
        let arity = function.operands().iter().filter(is_drawn).count();
        let is_text = function.operand(0) == Operand::Text;
        let grid = if is_text { &signature.result } else { signature.operand(0) };
        let mut draw = Self { signature, function, grid, arity, turn: 0, state: seed };
        for byte in function.name().bytes() {
            draw.state = draw.word() ^ u64::from(byte);
        }
        draw
    }

    #[inline]
    pub fn case(&self, index: u64) -> Self {
        let mut draw = Self { ..*self };
        draw.state = draw.word() ^ index;
        if self.function.operand(0) == Operand::Numbers {
            let most = if draw.one_in(64) { 300 } else { draw.pick(&[3, 4, 8, 20]) };
            draw.arity = draw.within(1..=most) as usize;
        }
        draw
    }

    /// Draws from another grid for a while.
    #[inline]
    pub fn on<T>(&mut self, grid: &'a Grid, choose: impl FnOnce(&mut Self) -> T) -> T {
        let own = std::mem::replace(&mut self.grid, grid);
        let chosen = choose(self);
        self.grid = own;
        chosen
    }

    /// SplitMix64, written out so that no update of a dependency can change the cases.
    #[inline(always)]
    pub fn word(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.state ^ self.state >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ mixed >> 31
    }

    /// A number in `range`, or its start if it is empty.
    #[inline]
    pub fn within(&mut self, range: RangeInclusive<i32>) -> i32 {
        let count = (range.end() - range.start()).max(0) as u64 + 1;
        range.start() + (self.word() % count) as i32
    }

    #[inline]
    pub fn one_in(&mut self, n: u64) -> bool {
        self.word().is_multiple_of(n)
    }

    #[inline]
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

    #[inline]
    pub fn either_sign(&mut self, x: Number) -> Number {
        let negative = x.is_negative() != self.one_in(2);
        x.with_sign(negative)
    }

    /// An integer from 0 up to, but not including, `limit`.
    pub fn below(&mut self, limit: &IBig) -> IBig {
        if let Ok(limit @ 1..) = u128::try_from(limit) {
            return self.below_small(limit).into();
        }
        let integer = from_limbs((0..limit.bit_len() / 32 + 2).map(|_| self.word() as u32));
        if limit.is_zero() { IBig::ZERO } else { integer % limit }
    }

    /// The same, for a limit that is not zero.
    #[inline]
    pub fn below_small(&mut self, limit: u128) -> u128 {
        let bits = (self.word() as u128) << 64 | self.word() as u128;
        if limit & (limit - 1) == 0 { bits & (limit - 1) } else { bits % limit }
    }

    /// A coefficient of exactly `length` digits, or of as many as the format has.
    pub fn digits(&mut self, length: i32) -> IBig {
        let Grid { radix, digits, .. } = *self.grid;
        if let (Some(least), Some(past)) =
            (radix.small_power(length.max(1) - 1), radix.small_power(length.max(1)))
            && length < digits
        {
            return (self.below_small(past - least) + least).into();
        }
        let least = radix.power(length.clamp(1, digits) - 1);
        let count = if length < digits {
            &*radix.power(length.max(1)) - &*least
        } else {
            self.grid.largest(false).max(self.grid.largest(true)) - &*least + 1
        };
        self.below(&count) + &*least
    }

    /// A coefficient of any length. The shortest and longest are the most likely.
    pub fn coefficient(&mut self) -> IBig {
        let most = self.grid.digits;
        let length = match self.word() % 8 {
            0 => self.within(1..=3),
            1 | 2 => self.within(most - 1..=most),
            _ => self.within(1..=most),
        };
        self.digits(length)
    }

    /// A coefficient that leaves no room for another digit.
    pub fn full(&mut self) -> IBig {
        let largest = self.grid.largest(false);
        largest - self.below(&(largest - largest / self.grid.radix.base()))
    }

    /// Up to `length` digits, in runs of zeros, of nines and of anything.
    pub fn runs(&mut self, mut length: i32) -> IBig {
        let mut value = IBig::ZERO;
        while length > 0 {
            let run = if self.one_in(3) { length } else { self.within(1..=length) };
            let limit = self.grid.radix.power(run);
            let digits = match self.word() % 6 {
                0 => IBig::ZERO,
                1 => &*limit / self.grid.radix.base(),
                2 => self.below(&limit),
                _ => &*limit - 1,
            };
            (value, length) = (value * &*limit + digits, length - run);
        }
        value
    }

    /// A non-zero integer below 2^`bits`, whose limbs are those that carries and borrows trip on.
    pub fn limbs(&mut self, bits: usize) -> IBig {
        let most = bits.div_ceil(32).max(1) as i32;
        let count = if self.one_in(3) { most } else { self.within(1..=most) } as usize;
        let wide = self.one_in(3);
        let spare = (count * 32).saturating_sub(bits.max(1));
        let mut pair = 0;
        let limbs = (0..count).map(|index| {
            pair = match wide {
                true if index % 2 == 1 => pair >> 32,
                _ => self.limb(if wide { 64 } else { 32 }),
            };
            if index + 1 == count { (pair as u32 >> spare).max(1) } else { pair as u32 }
        });
        from_limbs(limbs)
    }

    /// Of 32 or 64 bits. It works out every pattern and then takes one, since no processor could
    /// predict a branch on the choice.
    #[inline(always)]
    fn limb(&mut self, bits: u64) -> u64 {
        const CHOICES: [usize; 20] = [0, 0, 0, 0, 1, 1, 2, 2, 2, 2, 3, 3, 6, 4, 7, 5, 8, 9, 9, 9];
        let (ones, top) = (u64::MAX >> (64 - bits), 1 << (bits - 1));
        let (choice, shift) = (CHOICES[(self.word() % 20) as usize], self.word() & (bits - 1));
        let (before, word) = (self.state, self.word());
        let patterns = [
            0,
            1,
            ones,
            top,
            ones >> shift,
            1 << shift,
            [top - 1, top + 1, ones - 1, 2][word as usize & 3],
            (ones >> (word & (bits - 1))) << shift & ones,
            (word & ones) >> shift,
            word & ones,
        ];
        // The first six leave that word for the next choice.
        self.state = if choice < 6 { before } else { self.state };
        patterns[choice]
    }

    /// A coefficient made of [`limbs`](Self::limbs).
    pub fn limb_coefficient(&mut self) -> IBig {
        let largest = self.grid.largest(false);
        let limbs = self.limbs(largest.bit_len());
        if limbs > *largest { limbs >> 1 } else { limbs }
    }

    /// An exponent that members have: mostly one that leaves a coefficient's value near 1.
    pub fn exponent(&mut self) -> i32 {
        let digits = self.grid.digits;
        let far = 3 * digits + 20;
        let range = if self.one_in(8) { -far..=far } else { -digits - digits / 2..=digits / 8 };
        self.within(self.grid.among(range))
    }

    /// `coefficient` at any [`exponent`](Self::exponent), with either sign.
    #[inline]
    pub fn scaled(&mut self, coefficient: IBig) -> Number {
        let magnitude = self.grid.radix.number(coefficient, self.exponent());
        self.either_sign(magnitude)
    }

    /// A member of any length, scale and sign.
    pub fn member(&mut self) -> Number {
        let coefficient = self.coefficient();
        let x = self.scaled(coefficient);
        if self.grid.has_one_exponent() && self.one_in(2) {
            let room = self.grid.digits - x.digits();
            return x.shifted(self.within(0..=room - 1));
        }
        x
    }

    /// A positive number of a few digits, as people type.
    pub fn short(&mut self) -> Number {
        let radix = self.grid.radix;
        let digit = if radix == Radix::Binary { 3 } else { 1 };
        let length = self.within(1..=3 * digit);
        let exponent = self.within(-length - digit..=digit).max(self.grid.lowest());
        radix.number(self.digits(length), exponent)
    }

    /// A member that is at least radix^(`size` - 1) and below radix^`size`, of any length.
    pub fn of_size(&mut self, size: i32) -> Number {
        let coefficient = self.coefficient();
        let x = self.grid.radix.number(coefficient, 0);
        let x = x.clone().shifted(size - x.size());
        x.cut(self.grid.lowest()).kept
    }
}

/// The integer with these limbs, lowest first.
#[inline]
fn from_limbs(limbs: impl ExactSizeIterator<Item = u32>) -> IBig {
    if limbs.len() > 4 {
        return UBig::from_le_bytes(&limbs.flat_map(u32::to_le_bytes).collect::<Vec<_>>()).into();
    }
    let (mut integer, mut shift) = (0, 0);
    for limb in limbs {
        (integer, shift) = (integer | u128::from(limb) << shift, shift + 32);
    }
    integer.into()
}
