//! The size of a coefficient. Nearly all fit 128 bits, and then need no library call and no memory.

use std::borrow::Cow;
use std::cmp::Ordering;

use dashu_int::ops::BitTest;
use dashu_int::{IBig, Sign, UBig};

/// A `u128` that asks for no more alignment than a word, which keeps a number at 32 bytes.
#[derive(Clone, Copy, Debug)]
#[repr(Rust, packed(8))]
pub(crate) struct Packed(pub u128);

#[derive(Clone, Debug)]
pub(crate) enum Magnitude {
    Small(Packed),
    /// At least 2^128.
    Large(UBig),
}

use Magnitude::{Large, Small};

impl Magnitude {
    #[inline]
    pub fn of(integer: UBig) -> Self {
        match u128::try_from(&integer) {
            Ok(small) => Small(Packed(small)),
            Err(_) => Large(integer),
        }
    }

    #[inline]
    pub fn integer(&self) -> Cow<'_, UBig> {
        match *self {
            Small(Packed(small)) => Cow::Owned(small.into()),
            Large(ref large) => Cow::Borrowed(large),
        }
    }

    #[inline(always)]
    pub fn bits(&self) -> i32 {
        match *self {
            Small(Packed(small)) => 128 - small.leading_zeros() as i32,
            Large(ref large) => large.bit_len() as i32,
        }
    }

    #[inline(always)]
    pub fn compare(&self, other: &Self) -> Ordering {
        match (self, other) {
            (&Small(Packed(a)), &Small(Packed(b))) => a.cmp(&b),
            (Small(_), Large(_)) => Ordering::Less,
            (Large(_), Small(_)) => Ordering::Greater,
            (Large(a), Large(b)) => compare_long(a, b),
        }
    }
}

/// The same as `a.cmp(b)`, which is several calls for each word when it is not optimised.
pub(super) fn compare_long(a: &UBig, b: &UBig) -> Ordering {
    let (mut a, mut b) = (a.as_words(), b.as_words());
    while let ([lower_a @ .., top_a], [lower_b @ .., top_b]) = (a, b)
        && a.len() == b.len()
    {
        if *top_a != *top_b {
            return top_a.cmp(top_b);
        }
        (a, b) = (lower_a, lower_b);
    }
    a.len().cmp(&b.len())
}

/// A whole number of any type.
pub(crate) trait Whole {
    /// Whether it is negative, and its magnitude.
    fn parts(self) -> (bool, Magnitude);
}

macro_rules! wholes {
    ($($signed:ty)*; $($unsigned:ty)*) => {
        $(impl Whole for $signed {
            #[inline(always)]
            fn parts(self) -> (bool, Magnitude) {
                (self < 0, Small(Packed(self.unsigned_abs() as u128)))
            }
        })*
        $(impl Whole for $unsigned {
            #[inline(always)]
            fn parts(self) -> (bool, Magnitude) {
                (false, Small(Packed(self as u128)))
            }
        })*
    };
}

wholes!(i8 i16 i32 i64 i128 isize; u8 u16 u32 u64 u128 usize);

impl Whole for UBig {
    #[inline]
    fn parts(self) -> (bool, Magnitude) {
        (false, Magnitude::of(self))
    }
}

impl Whole for IBig {
    #[inline]
    fn parts(self) -> (bool, Magnitude) {
        let (sign, magnitude) = self.into_parts();
        (matches!(sign, Sign::Negative), Magnitude::of(magnitude))
    }
}
