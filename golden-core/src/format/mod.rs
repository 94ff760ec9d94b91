//! The sets of numbers that types hold.

mod binary;
mod coefficient;
mod decimal;
mod grid;
mod hardware;
mod limits;

use std::fmt;

pub(crate) use decimal::round_at;
pub(crate) use grid::{Grid, Rounded, Unit};
pub(crate) use limits::LimitsGrid;

/// The set of numbers that a type holds: what `limits = ..` names.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Up to `width` digits, `scale` of them after the point.
    Fixed {
        /// All the digits.
        width: u32,
        /// The digits after the point.
        scale: i32,
    },
    /// The multiples of 10^-`scale` from `min` to `max`.
    Bounded {
        /// The digits after the point. It may be negative.
        scale: i32,
        /// The least value, as decimal text.
        min: String,
        /// The greatest value, as decimal text.
        max: String,
    },
    /// Decimal floating point.
    Significant {
        /// The significant digits.
        digits: u32,
        /// The range, in powers of ten.
        exponents: Exponents,
    },
    /// c × 10^-s, with the magnitude of c below 2^`bits`.
    Coefficient {
        /// The bits of the coefficient, without its sign.
        bits: u32,
        /// The least s, usually 0.
        min_scale: i32,
        /// The greatest s.
        max_scale: i32,
    },
    /// Binary floating point. Printed output is read back to the nearest member.
    Binary {
        /// The significant bits.
        bits: u32,
        /// The range, in powers of two.
        exponents: Exponents,
    },
    /// Every terminating decimal.
    Exact,
}

/// The range of a floating format, as exponents of the leading digit: IEEE 754's emin and emax.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Exponents {
    /// The exponent of the smallest number with full precision, if there is a smallest.
    pub min: Option<i32>,
    /// The exponent of the largest number, if there is a largest.
    pub max: Option<i32>,
    /// Whether numbers go on below `min` with fewer digits.
    pub subnormals: bool,
}

impl Exponents {
    /// The range of `f32` for 24 bits and of `f64` for 53. Any other precision is unbounded.
    pub const fn of_binary(bits: u32) -> Self {
        match bits {
            24 => Self { min: Some(-126), max: Some(127), subnormals: true },
            53 => Self { min: Some(-1022), max: Some(1023), subnormals: true },
            _ => Self { min: None, max: None, subnormals: false },
        }
    }
}

impl Format {
    /// `digits` significant digits at any exponent.
    pub const fn significant(digits: u32) -> Self {
        Self::Significant {
            digits,
            exponents: Exponents { min: None, max: None, subnormals: false },
        }
    }

    /// `bits` significant bits, with the range of [`Exponents::of_binary`].
    pub const fn binary(bits: u32) -> Self {
        Self::Binary { bits, exponents: Exponents::of_binary(bits) }
    }
}

/// Writes the format as it is written in `limits = ..`.
impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fixed { width, scale } => write!(f, "fixed(width = {width}, scale = {scale})"),
            Self::Bounded { scale, min, max } => {
                write!(f, "fixed(scale = {scale}, min = {min}, max = {max})")
            }
            Self::Significant { digits, exponents } => {
                write!(
                    f,
                    "significant(digits = {digits}{})",
                    exponents.options(Exponents::default())
                )
            }
            Self::Coefficient { bits, min_scale: 0, max_scale } => {
                write!(f, "coefficient(bits = {bits}, max_scale = {max_scale})")
            }
            Self::Coefficient { bits, min_scale, max_scale } => {
                write!(
                    f,
                    "coefficient(bits = {bits}, min_scale = {min_scale}, max_scale = {max_scale})"
                )
            }
            Self::Binary { bits, exponents } => {
                write!(f, "binary(bits = {bits}{})", exponents.options(Exponents::of_binary(*bits)))
            }
            Self::Exact => f.write_str("exact"),
        }
    }
}

impl Exponents {
    fn options(self, default: Self) -> String {
        if self == default {
            return String::new();
        }
        let min = self.min.map(|min| format!(", min_exponent = {min}"));
        let max = self.max.map(|max| format!(", max_exponent = {max}"));
        let subnormals = self.min.map(|_| format!(", subnormals = {}", self.subnormals));
        [min, max, subnormals].into_iter().flatten().collect()
    }
}
