//! The eight rounding modes, and the one place that says which way each goes.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::error::Error;

/// How a value between two members of a format is rounded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum RoundingMode {
    /// To the nearer, and on a tie to the one with an even last digit.
    HalfToEven,
    /// To the nearer, and on a tie away from zero.
    HalfAwayFromZero,
    /// To the nearer, and on a tie toward zero.
    HalfTowardZero,
    /// Toward positive infinity.
    Ceiling,
    /// Toward negative infinity.
    Floor,
    /// Toward zero.
    Trunc,
    /// Away from zero.
    AwayFromZero,
    /// Toward zero, unless that leaves a last digit of 0 or 5. In binary this rounds to odd.
    ZeroFiveUp,
}

impl RoundingMode {
    /// All eight modes.
    pub const ALL: [RoundingMode; 8] = [
        Self::HalfToEven,
        Self::HalfAwayFromZero,
        Self::HalfTowardZero,
        Self::Ceiling,
        Self::Floor,
        Self::Trunc,
        Self::AwayFromZero,
        Self::ZeroFiveUp,
    ];
}

impl fmt::Display for RoundingMode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}"))
    }
}

impl FromStr for RoundingMode {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        crate::error::choose("rounding mode", name, &Self::ALL)
    }
}

/// What is left of a value below its last kept digit, if anything is, against half a unit of that digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rest {
    BelowHalf,
    Half,
    AboveHalf,
}

/// A set of rounding modes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Modes(u8);

impl Modes {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u8::MAX);
    pub const NEAREST: Self = Self(0b111);

    /// The modes that round away from zero, given the last kept digit and what follows it.
    #[inline(always)]
    pub fn rounding_away(negative: bool, last_digit: u8, rest: Rest) -> Self {
        use RoundingMode::*;
        let nearest = match rest {
            Rest::BelowHalf => 0,
            Rest::Half => (last_digit & 1) << HalfToEven as u8 | 1 << HalfAwayFromZero as u8,
            Rest::AboveHalf => Self::NEAREST.0,
        };
        let outward = if negative { Floor } else { Ceiling };
        let zero_or_five = matches!(last_digit, 0 | 5) as u8;
        Self(
            nearest
                | 1 << outward as u8
                | 1 << AwayFromZero as u8
                | zero_or_five << ZeroFiveUp as u8,
        )
    }

    pub fn only(mode: RoundingMode) -> Self {
        Self(1 << mode as u8)
    }

    #[inline(always)]
    pub fn contains(self, mode: RoundingMode) -> bool {
        self.0 >> mode as u8 & 1 == 1
    }

    #[inline(always)]
    pub fn includes(self, other: Self) -> bool {
        other.0 & !self.0 == 0
    }

    #[inline(always)]
    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    #[inline(always)]
    pub fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline(always)]
    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// This set if `mode` is in it, and otherwise all the other modes.
    #[inline(always)]
    pub fn side_of(self, mode: RoundingMode) -> Self {
        if self.contains(mode) { self } else { Self(!self.0) }
    }

    #[inline]
    pub fn first(self) -> Option<RoundingMode> {
        RoundingMode::ALL.get(self.0.trailing_zeros() as usize).copied()
    }

    pub fn iter(self) -> impl Iterator<Item = RoundingMode> {
        RoundingMode::ALL.into_iter().filter(move |&mode| self.contains(mode))
    }
}
