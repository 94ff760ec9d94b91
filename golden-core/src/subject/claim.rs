//! What a subject promises.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Format, Function, RoundingMode};

/// The functions that a subject supports. Anything left out is not tested.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Capabilities {
    /// The name in reports.
    pub name: String,
    /// The base it stores numbers in. Grading does not depend on it.
    pub radix: Radix,
    /// Notes for reports. `width` and `scale` name its [`Cell`].
    pub config: BTreeMap<String, String>,
    /// How each supported function behaves.
    pub functions: BTreeMap<Function, FnSupport>,
}

impl Capabilities {
    pub(super) fn cell(&self) -> Option<Cell> {
        Some(Cell {
            width: self.config.get("width")?.parse().ok()?,
            scale: self.config.get("scale")?.parse().ok()?,
        })
    }

    pub(super) fn claims(&self) -> Vec<Claim> {
        let claim = |(&function, support): (_, &FnSupport)| {
            Claim::new(function, support.mode, support.overflow)
        };
        self.functions.iter().map(claim).collect()
    }
}

/// The base that a type stores its numbers in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Radix {
    /// Base 10.
    Decimal,
    /// Base 2.
    Binary,
}

/// How one function rounds and overflows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FnSupport {
    /// How it rounds.
    pub mode: RoundingMode,
    /// What it does when the result is out of range.
    pub overflow: Overflow,
}

/// Everything that a subject promises about one function.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Claim {
    /// The function.
    pub function: Function,
    /// The modes to run it in. The reference's runners use each in turn.
    pub modes: Vec<RoundingMode>,
    /// What it does when the result is out of range.
    pub overflow: Overflow,
    /// What it may do when the result is too small to hold.
    pub underflow: Underflow,
    /// The numbers it takes and returns. With `None`, [`Limits`] decide.
    pub format: Option<Format>,
    /// How far from the correctly rounded result it may be. 0 is correct rounding.
    pub within_ulps: u64,
}

impl Claim {
    /// A claim of correct rounding in one mode, within the subject's [`Limits`].
    pub fn new(function: Function, mode: RoundingMode, overflow: Overflow) -> Self {
        Self {
            function,
            modes: vec![mode],
            overflow,
            underflow: Underflow::Round,
            format: None,
            within_ulps: 0,
        }
    }
}

/// What a function does when its rounded result is out of range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overflow {
    /// It panics.
    Panic,
    /// It returns an error.
    Error,
    /// It returns `None`.
    Absent,
    /// It returns the infinity with the result's sign.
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

/// What a function may do, besides round correctly, when its result is not zero but is smaller
/// than the format's smallest normal number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Underflow {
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

/// What a type can hold near some value, for a subject that names no [`Format`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Limits {
    /// The least value, as decimal text, if there is one.
    pub min_value: Option<String>,
    /// The greatest value, as decimal text, if there is one.
    pub max_value: Option<String>,
    /// The places after the point that are graded.
    pub max_precision: u32,
    /// The most significant digits that it holds, if there is a limit.
    pub max_significant_digits: Option<u32>,
}

/// One member of a family of fixed-point types.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell {
    /// All the digits.
    pub width: u32,
    /// The digits after the point.
    pub scale: i32,
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.width, self.scale)
    }
}
