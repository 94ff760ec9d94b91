//! All that a number type can hold.

use std::fmt;

use super::{Literal, Number, Radix, Unreadable};

/// A finite number with a signed zero, an infinity, or NaN.
#[derive(Clone, Debug)]
pub enum Value {
    /// A number. Its zero is the positive one.
    Finite(Number),
    /// The negative zero, spelt as this zero is.
    NegativeZero(Number),
    /// An infinity.
    Infinity {
        /// Its sign.
        negative: bool,
    },
    /// Not a number.
    NaN,
}

impl Value {
    /// `number`, which is the negative zero if it is zero and `negative`.
    #[inline(always)]
    pub(crate) fn signed(number: Number, negative: bool) -> Self {
        if negative && number.is_zero() { Self::NegativeZero(number) } else { Self::Finite(number) }
    }

    /// The number, if the value is finite.
    #[inline(always)]
    pub(crate) fn number(&self) -> Option<&Number> {
        match self {
            Self::Finite(number) | Self::NegativeZero(number) => Some(number),
            Self::Infinity { .. } | Self::NaN => None,
        }
    }

    /// Whether it has a minus sign, as the negative zero does.
    #[inline(always)]
    pub(crate) fn is_negative(&self) -> bool {
        match self {
            Self::Finite(number) => number.is_negative(),
            Self::NegativeZero(_) => true,
            Self::Infinity { negative } => *negative,
            Self::NaN => false,
        }
    }

    /// Whether it is the same value, however it is spelt. The two zeros differ, and NaN is NaN.
    pub(crate) fn is(&self, other: &Self) -> bool {
        self.is_negative() == other.is_negative()
            && match (self.number(), other.number()) {
                (Some(a), Some(b)) => a.equals(b),
                _ => std::mem::discriminant(self) == std::mem::discriminant(other),
            }
    }

    /// Changes a finite value's number, and keeps the sign if that gives zero.
    pub(crate) fn map(self, change: impl FnOnce(Number) -> Number) -> Self {
        let negative = self.is_negative();
        match self {
            Self::Finite(number) | Self::NegativeZero(number) => {
                Self::signed(change(number), negative)
            }
            special => special,
        }
    }

    /// Reads a decimal number, or the usual spellings of NaN and the infinities.
    #[inline]
    pub(crate) fn parse(text: &str) -> Result<Self, Unreadable> {
        let text = text.as_bytes().trim_ascii();
        match Literal::parse(text) {
            Ok(literal) => Ok(Self::signed(literal.number(), literal.negative)),
            Err(problem) => Self::named(text).ok_or(problem),
        }
    }

    /// NaN or an infinity, if `text` names one.
    pub(crate) fn named(text: &[u8]) -> Option<Self> {
        let word = text.strip_prefix(b"-").or(text.strip_prefix(b"+")).unwrap_or(text);
        let is_one_of =
            |names: &[&str]| names.iter().any(|name| word.eq_ignore_ascii_case(name.as_bytes()));
        if is_one_of(&["nan", "qnan", "snan"]) {
            return Some(Self::NaN);
        }
        is_one_of(&["inf", "infinity", "∞"]).then(|| Self::Infinity { negative: text[0] == b'-' })
    }

    /// The value exactly, in radix 2.
    #[inline(always)]
    pub(crate) fn from_f64(float: f64) -> Self {
        let (bits, negative) = (float.to_bits(), float.is_sign_negative());
        let (mantissa, exponent) = match (bits & ((1 << 52) - 1), (bits >> 52) as i32 & 0x7FF) {
            (0, 0x7FF) => return Self::Infinity { negative },
            (_, 0x7FF) => return Self::NaN,
            (0, 0) => (0, 0),
            (fraction, 0) => (fraction, -1074),
            (fraction, exponent) => (fraction | 1 << 52, exponent - 1075),
        };
        Self::signed(Radix::Binary.signed(negative, mantissa.into(), exponent), negative)
    }

    /// The nearest `f64`.
    #[inline(always)]
    pub(crate) fn to_f64(&self) -> f64 {
        match self {
            Self::Finite(number) => number.to_f64(),
            Self::NegativeZero(_) => -0.0,
            Self::Infinity { negative: true } => f64::NEG_INFINITY,
            Self::Infinity { negative: false } => f64::INFINITY,
            Self::NaN => f64::NAN,
        }
    }

    /// Appends what `Display` writes.
    pub(crate) fn write(&self, out: &mut String) {
        match self {
            Self::Finite(number) => number.write(out),
            Self::NegativeZero(zero) => {
                out.push('-');
                zero.write(out);
            }
            Self::Infinity { negative } => out.push_str(if *negative { "-inf" } else { "inf" }),
            Self::NaN => out.push_str("NaN"),
        }
    }
}

impl From<Number> for Value {
    #[inline]
    fn from(number: Number) -> Self {
        Self::Finite(number)
    }
}

/// Writes a plain decimal in full, or `NaN`, `inf` or `-inf`.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        self.write(&mut text);
        f.write_str(&text)
    }
}
