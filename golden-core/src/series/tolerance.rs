//! How far a sample may be from the expected one.

use std::fmt::{self, Display};

/// How far a sample may be from the expected one. A bare `f64` converts to `Absolute`.
///
/// The default is `Absolute(1e-6)`. A bound that is negative, infinite or NaN fails the comparison.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tolerance {
    /// The difference is at most this.
    Absolute(f64),
    /// The difference is at most this fraction of the expected value, so zero must be exact.
    Relative(f64),
    /// The two are at most this many steps apart on the `f64` grid.
    Ulps(u64),
}

impl Tolerance {
    pub(super) fn is_usable(self) -> bool {
        match self {
            Self::Absolute(bound) | Self::Relative(bound) => bound.is_finite() && bound >= 0.0,
            Self::Ulps(_) => true,
        }
    }

    /// Whether two finite numbers are close enough.
    pub(super) fn admits(self, expected: f64, actual: f64) -> bool {
        let diff = (actual - expected).abs();
        match self {
            Self::Absolute(bound) => diff <= bound,
            Self::Relative(fraction) => diff <= fraction * expected.abs(),
            Self::Ulps(steps) => rank(expected).abs_diff(rank(actual)) <= steps,
        }
    }
}

/// The number of grid steps from zero, with the sign of `value`.
fn rank(value: f64) -> i64 {
    let steps = value.abs().to_bits().cast_signed();
    if value < 0.0 { -steps } else { steps }
}

impl Default for Tolerance {
    fn default() -> Self {
        Self::Absolute(1e-6)
    }
}

impl From<f64> for Tolerance {
    fn from(bound: f64) -> Self {
        Self::Absolute(bound)
    }
}

impl Display for Tolerance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Absolute(bound) => write!(f, "{bound:e}"),
            Self::Relative(fraction) => write!(f, "a relative {fraction:e}"),
            Self::Ulps(steps) => write!(f, "{steps} ulps"),
        }
    }
}
