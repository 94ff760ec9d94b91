//! The two bases that numbers are kept in.

use std::borrow::Cow;
use std::sync::OnceLock;

use dashu_int::ops::UnsignedAbs;
use dashu_int::{IBig, UBig};

use super::magnitude::{Magnitude, Packed, compare_long};

/// The base that a type stores its numbers in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Radix {
    /// Base 10.
    Decimal,
    /// Base 2.
    Binary,
}

/// The powers of ten that a `u128` holds.
pub(super) static TENS: [u128; 39] = {
    let (mut tens, mut n) = ([1; 39], 1);
    while n < tens.len() {
        tens[n] = tens[n - 1] * 10;
        n += 1;
    }
    tens
};

impl Radix {
    pub(crate) fn base(self) -> u32 {
        match self {
            Self::Decimal => 10,
            Self::Binary => 2,
        }
    }

    /// The base to the power `n`, which must not be negative.
    pub(crate) fn power(self, n: i32) -> Cow<'static, IBig> {
        match self.unsigned_power(n) {
            Cow::Borrowed(power) => Cow::Borrowed(power.as_ibig()),
            Cow::Owned(power) => Cow::Owned(power.into()),
        }
    }

    /// The same, with no sign.
    pub(crate) fn unsigned_power(self, n: i32) -> Cow<'static, UBig> {
        static KNOWN: [OnceLock<UBig>; 4096] = [const { OnceLock::new() }; 4096];
        let n = usize::try_from(n).expect("a power is a whole number");
        let ten_to_the_n = || UBig::from(10u8).pow(n);
        match self {
            Self::Binary => Cow::Owned(UBig::ONE << n),
            Self::Decimal if n < KNOWN.len() => Cow::Borrowed(KNOWN[n].get_or_init(ten_to_the_n)),
            Self::Decimal => Cow::Owned(ten_to_the_n()),
        }
    }

    /// The same, if a `u128` holds it.
    #[inline(always)]
    pub(crate) fn small_power(self, n: i32) -> Option<u128> {
        match self {
            Self::Binary if n < 128 => Some(1 << n),
            Self::Decimal if n < 39 => Some(TENS[n as usize]),
            _ => None,
        }
    }

    /// How many digits `integer` has. Zero has none.
    pub(crate) fn digits(self, integer: &IBig) -> i32 {
        self.length(&Magnitude::of(integer.unsigned_abs()))
    }

    #[inline(always)]
    pub(super) fn length(self, magnitude: &Magnitude) -> i32 {
        let bits = magnitude.bits();
        if matches!(self, Self::Binary) {
            return bits;
        }
        // The factor is log10(2) × 2^32.
        let about = ((bits as i64 * 1_292_913_986) >> 32) as i32;
        let reaches_it = match *magnitude {
            Magnitude::Small(Packed(small)) => small >= TENS[about as usize],
            Magnitude::Large(ref large) => compare_long(large, &self.unsigned_power(about)).is_ge(),
        };
        about + reaches_it as i32
    }

    /// How many digits of this radix are worth at least `digits` of `other`.
    #[inline]
    pub(crate) fn digits_worth(self, digits: i32, other: Self) -> i32 {
        let ratio = match (self, other) {
            (Self::Decimal, Self::Binary) => std::f64::consts::LOG10_2,
            (Self::Binary, Self::Decimal) => std::f64::consts::LOG2_10,
            _ => return digits,
        };
        // `ceil` is a call to the C library on most processors.
        let worth = digits as f64 * ratio;
        worth as i32 + ((worth as i32 as f64) < worth) as i32
    }
}
