//! Fractions below 1, as 64-bit limbs with the least significant first.
//!
//! Integer crates work out whole products, and allocate past 128 bits. A fraction needs only the top
//! half of a product. The loops use `while`, since a range costs two calls a turn unoptimised.

use dashu_int::UBig;

use crate::number::{Number, Radix};

/// Where a fraction's limbs are kept: in an array, whose loops the compiler unrolls, or on the heap.
pub(super) trait Limbs: Clone + Send + Sync + 'static {
    const IS_ARRAY: bool;

    fn zeros(count: usize) -> Self;
    fn limbs(&self) -> &[u64];
    fn limbs_mut(&mut self) -> &mut [u64];

    #[inline(always)]
    fn count(&self) -> usize {
        self.limbs().len()
    }

    #[inline(always)]
    fn top(&self) -> u64 {
        let limbs = self.limbs();
        limbs[limbs.len() - 1]
    }

    /// The first `count` limbs of `source`, after its leading zeros, which must be fewer than 64.
    #[inline]
    fn leading(source: &[u64], count: usize) -> Self {
        let mut result = Self::zeros(count);
        let (limbs, zeros) = (result.limbs_mut(), source[source.len() - 1].leading_zeros());
        let mut taken = 1;
        while taken <= count && taken <= source.len() {
            let next = if taken < source.len() { source[source.len() - taken - 1] } else { 0 };
            limbs[count - taken] = funnel(source[source.len() - taken], next, 64 - zeros);
            taken += 1;
        }
        result
    }

    #[inline]
    fn leading_zeros(&self) -> i64 {
        let limbs = self.limbs();
        let mut index = limbs.len() - 1;
        while index > 0 && limbs[index] == 0 {
            index -= 1;
        }
        64 * (limbs.len() - 1 - index) as i64 + limbs[index].leading_zeros() as i64
    }

    /// Becomes `x` × `y`, with the lowest `skipped` limbs left as they were. If they were zero, it
    /// is too small by less than `count` units of the lowest limb that is worked out.
    #[inline(always)]
    fn set_product(&mut self, x: &Self, y: &Self, skipped: usize) {
        let (limbs, x, y) = (self.limbs_mut(), x.limbs(), y.limbs());
        let count = limbs.len();
        assert!(x.len() == count && y.len() == count);
        let (mut column, mut sum) = (skipped, 0u128);
        while column < count {
            let (mut index, mut carries) = (column, 0u64);
            while index < count {
                let product = x[index] as u128 * y[count - 1 + column - index] as u128;
                let carry;
                (sum, carry) = sum.overflowing_add(product);
                carries += carry as u64;
                index += 1;
            }
            if column > skipped {
                limbs[column - 1] = sum as u64;
            }
            sum = sum >> 64 | (carries as u128) << 64;
            column += 1;
        }
        limbs[count - 1] = sum as u64;
    }

    /// Adds `other`, or with `subtract` adds 1 - `other`. Tells whether the sum reached 1.
    #[inline(always)]
    fn add(&mut self, other: &Self, subtract: bool) -> bool {
        let (limbs, other) = (self.limbs_mut(), other.limbs());
        let flip = if subtract { u64::MAX } else { 0 };
        let (mut index, mut sum) = (0, subtract as u128);
        while index < limbs.len() {
            sum += limbs[index] as u128 + (other[index] ^ flip) as u128;
            limbs[index] = sum as u64;
            sum >>= 64;
            index += 1;
        }
        sum != 0
    }

    /// Multiplies by 2^`bits`, which is below 2^64. Bits that pass the top are lost.
    #[inline(always)]
    fn shift_up(&mut self, bits: u32) {
        let limbs = self.limbs_mut();
        let (mut index, mut below) = (0, 0);
        while index < limbs.len() {
            (limbs[index], below) = (funnel(limbs[index], below, 64 - bits), limbs[index]);
            index += 1;
        }
    }

    /// Divided by 2^`bits`, and too small by less than a unit.
    #[inline(always)]
    fn shifted_down(&self, bits: i64) -> Self {
        let source = self.limbs();
        let mut result = Self::zeros(source.len());
        let limbs = result.limbs_mut();
        let whole = if bits < 64 * source.len() as i64 { bits as usize / 64 } else { source.len() };
        let mut index = 0;
        while index < source.len() {
            let low = if index + whole < source.len() { source[index + whole] } else { 0 };
            let high = if index + whole + 1 < source.len() { source[index + whole + 1] } else { 0 };
            limbs[index] = funnel(high, low, bits as u32 % 64);
            index += 1;
        }
        result
    }

    /// The limbs as a whole number.
    fn to_integer(&self) -> UBig {
        Word::as_words(self.limbs(), UBig::from_words)
    }

    /// The same, in units of `radix`^`place`.
    #[inline(always)]
    fn to_number(&self, radix: Radix, place: i32) -> Number {
        match *self.limbs() {
            [low] => radix.number(low, place),
            [low, high] | [low, high, 0] => radix.number((high as u128) << 64 | low as u128, place),
            _ => radix.number(self.to_integer(), place),
        }
    }
}

/// The low limb of a pair that is shifted down by up to 64 bits.
#[inline(always)]
fn funnel(high: u64, low: u64, bits: u32) -> u64 {
    (((high as u128) << 64 | low as u128) >> bits) as u64
}

/// dashu's word, which is a limb or, on a 32-bit machine, half of one.
pub(super) trait Word: Sized {
    fn as_limbs<T>(words: &[Self], read: impl FnOnce(&[u64]) -> T) -> T;
    fn as_words<T>(limbs: &[u64], read: impl FnOnce(&[Self]) -> T) -> T;
}

impl Word for u64 {
    #[inline(always)]
    fn as_limbs<T>(words: &[u64], read: impl FnOnce(&[u64]) -> T) -> T {
        read(words)
    }

    #[inline(always)]
    fn as_words<T>(limbs: &[u64], read: impl FnOnce(&[u64]) -> T) -> T {
        read(limbs)
    }
}

impl Word for u32 {
    fn as_limbs<T>(words: &[u32], read: impl FnOnce(&[u64]) -> T) -> T {
        let limb = |pair: &[u32]| pair.iter().rfold(0, |high, &low| high << 32 | u64::from(low));
        read(&words.chunks(2).map(limb).collect::<Vec<_>>())
    }

    fn as_words<T>(limbs: &[u64], read: impl FnOnce(&[u32]) -> T) -> T {
        read(&limbs.iter().flat_map(|&limb| [limb as u32, (limb >> 32) as u32]).collect::<Vec<_>>())
    }
}

impl<const N: usize> Limbs for [u64; N] {
    const IS_ARRAY: bool = true;

    #[inline(always)]
    fn zeros(_: usize) -> Self {
        [0; N]
    }

    #[inline(always)]
    fn limbs(&self) -> &[u64] {
        self
    }

    #[inline(always)]
    fn limbs_mut(&mut self) -> &mut [u64] {
        self
    }
}

impl Limbs for Box<[u64]> {
    const IS_ARRAY: bool = false;

    fn zeros(count: usize) -> Self {
        vec![0; count].into()
    }

    #[inline(always)]
    fn limbs(&self) -> &[u64] {
        self
    }

    #[inline(always)]
    fn limbs_mut(&mut self) -> &mut [u64] {
        self
    }
}
