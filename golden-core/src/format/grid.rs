//! A format made ready for grading: its spacing and its bounds.

use super::binary::Binary;
use super::coefficient::Coefficient;
use super::{Exponents, Format, round_at};
use crate::RoundingMode;
use crate::mode::Modes;
use crate::number::{LIMIT, Number, NumberBuf, Truth, abridge};

#[derive(Clone, Debug)]
pub(crate) struct Grid {
    pub(super) spacing: Spacing,
    pub(super) min: Option<NumberBuf>,
    pub(super) max: Option<NumberBuf>,
    smallest_normal: Option<NumberBuf>,
}

#[derive(Clone, Debug)]
pub(super) enum Spacing {
    Fixed {
        place: i32,
    },
    Significant {
        digits: u32,
        exponents: Exponents,
    },
    Coefficient(Coefficient),
    Binary(Binary),
    Exact,
    /// What [`Limits`](crate::Limits) say of one value.
    Limits {
        place: i32,
        digits: Option<u32>,
    },
}

/// What came of rounding, besides the value.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rounded {
    pub unit: Unit,
    /// The modes that give the same value.
    pub agreeing: Modes,
}

/// One unit in the last place, as a power of ten or of two.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Unit {
    Ten(i32),
    Two(i32),
}

impl Exponents {
    /// The place of the last of `precision` digits, for a number that leads at `lead`.
    pub(crate) fn place(&self, precision: u32, lead: i32) -> i32 {
        match self.min {
            Some(min) if lead < min && self.subnormals => min + 1 - precision as i32,
            Some(min) if lead < min => min,
            _ => lead + 1 - precision as i32,
        }
    }

    fn check(&self, precision: u32) -> Result<(), String> {
        check_precision(precision)?;
        check_range("exponent", self.min.unwrap_or(-LIMIT), self.max.unwrap_or(LIMIT))
    }
}

impl Grid {
    pub const EXACT: Self =
        Self { spacing: Spacing::Exact, min: None, max: None, smallest_normal: None };

    /// Says what is wrong if the format holds no numbers, or is past our limits.
    pub fn new(format: &Format) -> Result<Self, String> {
        let power = |lead| NumberBuf::from(Number::ONE.shifted(lead));
        let nines = |count: u32, lead| {
            NumberBuf::from(Number { negative: false, digits: &vec![b'9'; count as usize], lead })
        };
        let symmetric = |spacing, max: Option<NumberBuf>, smallest_normal| {
            let min = max.as_ref().map(|max| max.get().with_sign(true).into());
            Self { spacing, min, max, smallest_normal }
        };
        Ok(match *format {
            Format::Fixed { width, scale } => {
                check_precision(width)?;
                check_range("scale", scale, scale)?;
                symmetric(
                    Spacing::Fixed { place: -scale },
                    Some(nines(width, width as i32 - scale - 1)),
                    Some(power(-scale)),
                )
            }
            Format::Bounded { scale, ref min, ref max } => {
                check_range("scale", scale, scale)?;
                let mut grid =
                    symmetric(Spacing::Fixed { place: -scale }, None, Some(power(-scale)));
                grid.set_bounds(Some(min), Some(max))?;
                grid
            }
            Format::Significant { digits, exponents } => {
                exponents.check(digits)?;
                let max = exponents.max.map(|lead| nines(digits, lead));
                symmetric(Spacing::Significant { digits, exponents }, max, exponents.min.map(power))
            }
            Format::Coefficient { bits, min_scale, max_scale } => {
                check_precision(bits)?;
                check_range("scale", min_scale, max_scale)?;
                let coefficient = Coefficient::new(bits, min_scale, max_scale);
                let max = coefficient.max().into();
                symmetric(Spacing::Coefficient(coefficient), Some(max), Some(power(-max_scale)))
            }
            Format::Binary { bits, exponents } => {
                exponents.check(bits)?;
                let binary = Binary { bits, exponents };
                symmetric(Spacing::Binary(binary), binary.max(), binary.smallest_normal())
            }
            Format::Exact => Self::EXACT,
        })
    }

    pub(super) fn set_bounds(
        &mut self,
        min: Option<&str>,
        max: Option<&str>,
    ) -> Result<(), String> {
        let read = |text| {
            NumberBuf::parse(text)
                .map_err(|problem| format!("the bound `{}` {problem}", abridge(text, 60)))
        };
        (self.min, self.max) = (min.map(read).transpose()?, max.map(read).transpose()?);
        match (self.bound(true), self.bound(false)) {
            (Some(min), Some(max)) if min.is_above(&max) => {
                Err(format!("the minimum {min} is above the maximum {max}; swap them"))
            }
            _ => Ok(()),
        }
    }

    /// The lower bound or the upper one.
    pub fn bound(&self, lower: bool) -> Option<Number<'_>> {
        if lower { &self.min } else { &self.max }.as_ref().map(NumberBuf::get)
    }

    pub fn in_range(&self, number: &Number<'_>) -> bool {
        !matches!(&self.max, Some(max) if number.is_above(&max.get()))
            && !matches!(&self.min, Some(min) if min.get().is_above(number))
    }

    /// Whether `number` has no more digits than the grid keeps at its size.
    pub fn on_grid(&self, number: &Number<'_>) -> bool {
        number.is_zero()
            || match &self.spacing {
                Spacing::Binary(binary) => binary.holds(number),
                Spacing::Limits { digits: Some(digits), .. }
                    if number.digits.len() > *digits as usize =>
                {
                    false
                }
                _ => number.last_place() >= self.place(number),
            }
    }

    pub fn holds(&self, number: &Number<'_>) -> bool {
        self.in_range(number) && self.on_grid(number)
    }

    /// The finest decimal place that a number of this size can use.
    pub fn place(&self, number: &Number<'_>) -> i32 {
        match &self.spacing {
            Spacing::Coefficient(coefficient) if number.is_zero() => coefficient.finest(),
            Spacing::Coefficient(coefficient) => coefficient.place(number),
            Spacing::Fixed { place } => *place,
            Spacing::Significant { digits, exponents } => {
                exponents.place(*digits, if number.is_zero() { 0 } else { number.lead })
            }
            Spacing::Limits { digits: Some(digits), .. } if number.lead >= *digits as i32 => {
                number.lead + 1 - *digits as i32
            }
            Spacing::Limits { place, .. } => *place,
            Spacing::Binary(_) | Spacing::Exact => i32::MIN,
        }
    }

    /// Rounds once, with no regard to the bounds, or gives `None` if the stored digits cannot decide.
    pub fn round(
        &self,
        truth: &Truth<'_>,
        mode: RoundingMode,
        out: &mut NumberBuf,
    ) -> Option<Rounded> {
        let place = match &self.spacing {
            Spacing::Binary(binary) => return binary.round(truth, mode, out),
            _ if truth.is_zero() => {
                self.place(&Number::ZERO).max(if self.is_exact() { 0 } else { i32::MIN })
            }
            Spacing::Coefficient(coefficient) => return coefficient.round(truth, mode, out),
            Spacing::Exact if truth.cut.is_some() => return None,
            Spacing::Exact => truth.number.last_place(),
            _ => self.place(&Number::ONE.shifted(truth.lead())),
        };
        round_at(truth, place, mode, out)
    }

    /// Finds the number that a binary type means by `printed`. It may be a subnormal that the format lacks.
    pub fn read_back(&self, printed: &Number<'_>, out: &mut NumberBuf) {
        let Spacing::Binary(mut binary) = self.spacing else { return out.set(*printed) };
        binary.exponents.subnormals = true;
        binary.round(&Truth::exact(*printed), RoundingMode::HalfToEven, out);
    }

    /// [`holds`](Self::holds) for what [`read_back`](Self::read_back) gave, which need not be rounded again.
    pub fn holds_output(&self, got: &Number<'_>) -> bool {
        self.in_range(got)
            && match &self.spacing {
                Spacing::Binary(binary) => {
                    binary.exponents.subnormals || !self.underflows(&Truth::exact(*got))
                }
                _ => self.on_grid(got),
            }
    }

    /// Whether `got` is a correct rounding too, although [`round`](Self::round) gave another.
    pub fn also_accepts(&self, truth: &Truth<'_>, mode: RoundingMode, got: &Number<'_>) -> bool {
        matches!(&self.spacing, Spacing::Coefficient(coefficient) if coefficient.is_largest_and_right(truth, mode, got))
    }

    /// Whether `truth` is smaller than every number that has full precision, and yet not zero.
    pub fn underflows(&self, truth: &Truth<'_>) -> bool {
        let smallest = match (&self.smallest_normal, &self.spacing) {
            (Some(smallest), _) => smallest.get(),
            (None, Spacing::Limits { place, .. }) => Number::ONE.shifted(*place),
            (None, _) => return false,
        };
        !truth.is_zero() && smallest.exceeds(&truth.number)
    }

    /// The most significant digits that a member needs, if there is a most.
    pub fn digits(&self) -> Option<usize> {
        let between_bounds = |place: i32| {
            let lead = self.bound(true)?.lead.max(self.bound(false)?.lead);
            Some((lead + 1 - place).max(1) as usize)
        };
        match &self.spacing {
            Spacing::Significant { digits, .. } | Spacing::Limits { digits: Some(digits), .. } => {
                Some(*digits as usize)
            }
            Spacing::Fixed { place } | Spacing::Limits { place, .. } => between_bounds(*place),
            Spacing::Coefficient(coefficient) => Some(coefficient.digits()),
            Spacing::Binary(binary) => Some(binary.digits()),
            Spacing::Exact => None,
        }
    }

    pub fn is_exact(&self) -> bool {
        matches!(self.spacing, Spacing::Exact)
    }

    pub fn is_binary(&self) -> bool {
        matches!(self.spacing, Spacing::Binary(_))
    }

    /// Whether it is IEEE-like floating point, in either base.
    pub fn is_floating(&self) -> bool {
        matches!(self.spacing, Spacing::Binary(_) | Spacing::Significant { .. })
    }

    /// Whether it stands for [`Limits`](crate::Limits), whose subject may print more than is graded.
    pub fn is_from_limits(&self) -> bool {
        matches!(self.spacing, Spacing::Limits { .. })
    }
}

fn check_precision(precision: u32) -> Result<(), String> {
    if (1..=LIMIT as u32).contains(&precision) {
        return Ok(());
    }
    Err(format!("its precision is {precision}; give one from 1 to {LIMIT}"))
}

fn check_range(what: &str, min: i32, max: i32) -> Result<(), String> {
    if min < -LIMIT || max > LIMIT {
        Err(format!(
            "its {what} is past the limit of ±{LIMIT}; no case goes that far, so declare the limit instead"
        ))
    } else if min > max {
        Err(format!("its least {what}, {min}, is above its greatest, {max}; swap them"))
    } else {
        Ok(())
    }
}
