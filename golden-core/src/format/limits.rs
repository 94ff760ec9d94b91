//! Translates between formats and the reference's [`Limits`].

use super::grid::Spacing;
use super::{Format, Grid};
use crate::Limits;
use crate::number::{LIMIT, Number, NumberBuf};

/// The grid of the [`Limits`] seen last. Bounds seldom change, so they are seldom parsed.
#[derive(Debug)]
pub(crate) struct LimitsGrid {
    grid: Grid,
    bounds: (Option<String>, Option<String>),
}

impl Default for LimitsGrid {
    fn default() -> Self {
        Self { grid: Grid::EXACT, bounds: (None, None) }
    }
}

impl LimitsGrid {
    #[inline]
    pub fn set(&mut self, limits: &Limits) -> Result<(), String> {
        let Limits { min_value, max_value, .. } = limits;
        if *min_value != self.bounds.0 || *max_value != self.bounds.1 {
            self.grid.set_bounds(min_value.as_deref(), max_value.as_deref())?;
            self.bounds = (min_value.clone(), max_value.clone());
        }
        let digits = match limits.max_significant_digits {
            Some(0) => {
                return Err(
                    "`max_significant_digits` is 0; give `None` if there is no limit".into()
                );
            }
            Some(digits) if digits <= LIMIT as u32 => Some(digits),
            _ => None,
        };
        self.grid.spacing =
            Spacing::Limits { place: -(limits.max_precision.min(LIMIT as u32) as i32), digits };
        Ok(())
    }

    pub fn get(&self) -> &Grid {
        &self.grid
    }
}

impl Limits {
    /// The format nearest to these limits, for generating cases. Each is still checked against its own limits.
    pub(crate) fn nearest_format(&self) -> Format {
        let scale = self.max_precision.min(1231) as i32;
        match (&self.min_value, &self.max_value, self.max_significant_digits) {
            (_, _, Some(digits)) => {
                Format::Fixed { width: digits.clamp(1, 1232), scale: scale.min(digits as i32 / 2) }
            }
            (Some(min), Some(max), None) => {
                Format::Bounded { scale, min: min.clone(), max: max.clone() }
            }
            _ => Format::Fixed { width: scale as u32 + 20, scale },
        }
    }
}

impl Format {
    /// The nearest that [`Limits`] can come to this format, around `value`.
    ///
    /// # Panics
    ///
    /// If the format holds no numbers.
    pub fn limits(&self, value: &str) -> Limits {
        let grid =
            Grid::new(self).unwrap_or_else(|problem| panic!("`{self}` is no format: {problem}"));
        let value = NumberBuf::parse(value).unwrap_or_else(|_| Number::ONE.into());
        let digits = grid.digits().map(|digits| digits as i32);
        let place = match digits {
            Some(digits) if grid.is_binary() => value.get().lead + 3 - digits,
            _ => grid.place(&value.get()),
        };
        Limits {
            min_value: grid.bound(true).map(|min| min.plain(0)),
            max_value: grid.bound(false).map(|max| max.plain(0)),
            max_precision: place.clamp(-LIMIT, 0).unsigned_abs(),
            max_significant_digits: digits.map(|digits| digits as u32),
        }
    }
}
