//! The words that a claim is made of.

use std::fmt;
use std::str::FromStr;

use crate::error::{Error, choose};
use crate::number::{Number, abridge};

/// Defines an option's choices, which print and parse as their names.
macro_rules! choices {
    ($(#[$meta:meta])* $name:ident $kind:literal { $($(#[$each:meta])* $variant:ident,)* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $(#[$meta])*
        pub enum $name {
            $($(#[$each])* $variant,)*
        }

        impl $name {
            /// Every choice.
            pub const ALL: &'static [Self] = &[$(Self::$variant),*];
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Debug::fmt(self, f)
            }
        }

        impl FromStr for $name {
            type Err = Error;

            fn from_str(name: &str) -> Result<Self, Error> {
                choose($kind, name, Self::ALL)
            }
        }
    };
}

choices! {
    /// What a function does when its rounded result is out of range.
    Overflow "way to overflow" {
        /// It panics.
        Panic,
        /// It returns an error.
        Error,
        /// It returns `None`.
        Absent,
        /// It returns the infinity with the result's sign, or in a mode that rounds inward, a
        /// floating format's largest number.
        Infinity,
        /// It returns the nearer bound.
        Saturate,
        /// It drops the top of the magnitude and keeps the sign: 18.00 in three digits is 8.00.
        Truncate,
        /// It wraps around from one bound to the other, as two's complement does.
        Wrap,
        /// No result is out of range.
        Never,
    }
}

choices! {
    /// What a function may do, besides round correctly, when its result is not zero but is smaller
    /// than the format's smallest normal number.
    #[derive(Default)]
    Underflow "way to underflow" {
        /// Nothing else: it rounds into the format like any other result.
        #[default]
        Round,
        /// It returns zero.
        Zero,
        /// It returns `None`.
        Absent,
        /// It returns an error.
        Error,
        /// It panics.
        Panic,
    }
}

choices! {
    /// What a function does where it has no value.
    Undefined "result for an undefined case" {
        /// It returns `None`.
        Absent,
        /// It returns an error.
        Error,
        /// It panics.
        Panic,
        /// It returns NaN, or at a pole the infinity with the pole's sign.
        NaN,
        /// It returns zero.
        Zero,
    }
}

choices! {
    /// How a function refuses a result that would need rounding.
    Inexact "way to refuse an inexact result" {
        /// It returns `None`.
        Absent,
        /// It returns an error.
        Error,
        /// It panics.
        Panic,
    }
}

/// The number that a binary operand stands for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FloatAs {
    /// Its exact value.
    #[default]
    Exact,
    /// The shortest decimal that reads back as it.
    Shortest,
    /// Its value rounded to this many significant digits, with ties to even.
    Digits(u32),
}

/// A bound on the distance from the true value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MaxError {
    /// What the limit counts.
    pub measure: Measure,
    /// The limit, as decimal text.
    pub limit: String,
}

/// What a [`MaxError`] counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// Units in the last place of the true value.
    Ulps,
    /// The distance itself.
    Absolute,
    /// The distance over the magnitude of the true value.
    Relative,
}

impl MaxError {
    /// At most `limit`, in this measure.
    pub fn new(measure: Measure, limit: impl ToString) -> Self {
        Self { measure, limit: limit.to_string() }
    }

    pub(crate) fn number(&self) -> Result<Number, String> {
        let limit = Number::parse(&self.limit).filter(|limit| !limit.is_negative());
        limit.ok_or_else(|| {
            format!("`{}` needs a number that is not negative", abridge(&self.to_string(), 80))
        })
    }
}

impl fmt::Display for Measure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

/// Writes it as `max_error = ..` does.
impl fmt::Display for MaxError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}({})", self.measure, self.limit)
    }
}

impl FromStr for MaxError {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let parts = text.trim().strip_suffix(')').and_then(|text| text.split_once('('));
        let (measure, limit) = parts.ok_or_else(|| {
            Error::new(format!(
                "`{}` is not a bound; write ulps(0.52), absolute(1e-9) or relative(1e-30)",
                abridge(text, 80)
            ))
        })?;
        let measures = [Measure::Ulps, Measure::Absolute, Measure::Relative];
        let bound = Self::new(choose("measure of error", measure.trim(), &measures)?, limit.trim());
        bound.number().map(|_| bound).map_err(Error::new)
    }
}

impl Overflow {
    /// Whether a result that is out of range keeps its last digits.
    pub(crate) fn wraps(self) -> bool {
        matches!(self, Self::Wrap | Self::Truncate)
    }
}
