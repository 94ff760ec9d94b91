//! Translates between formats and [`Limits`].

use std::cell::RefCell;
use std::rc::Rc;

use super::capabilities::Limits;
use crate::format::{Format, Grid};
use crate::number::{LIMIT, Number, Radix};

/// The grids of the limits that were seen last. Limits seldom change, so they are seldom parsed.
#[derive(Debug, Default)]
pub(crate) struct LimitsCache(RefCell<Vec<(Limits, Rc<Grid>)>>);

impl LimitsCache {
    #[inline]
    pub fn grid(&self, limits: Limits) -> Result<Rc<Grid>, String> {
        match self.0.borrow().first() {
            Some((first, grid)) if *first == limits => return Ok(Rc::clone(grid)),
            _ => {}
        }
        self.look_up(limits)
    }

    fn look_up(&self, limits: Limits) -> Result<Rc<Grid>, String> {
        const MOST: usize = 64;
        let mut seen = self.0.borrow_mut();
        let is_same =
            |known: &Limits| known.max_precision == limits.max_precision && *known == limits;
        if let Some((_, grid)) = seen.iter().find(|(known, _)| is_same(known)) {
            return Ok(Rc::clone(grid));
        }
        let grid = Rc::new(limits.grid()?);
        seen.truncate(MOST - 1);
        seen.push((limits, Rc::clone(&grid)));
        Ok(grid)
    }
}

impl Limits {
    fn grid(&self) -> Result<Grid, String> {
        if self.max_significant_digits == Some(0) {
            return Err("`max_significant_digits` is 0; give `None` if there is no limit".into());
        }
        let digits = self.max_significant_digits.filter(|&digits| digits <= LIMIT as u32);
        let (places, digits) =
            (self.max_precision.min(LIMIT as u32) as i32, digits.map(|digits| digits as i32));
        let mut grid =
            Grid::at_least(places, digits, self.min_value.as_deref(), self.max_value.as_deref())?;
        grid.format = self.nearest_format();
        Ok(grid)
    }

    /// The format to make cases for. Each is still checked against its own limits.
    fn nearest_format(&self) -> Format {
        let scale = self.max_precision.min(1231) as i32;
        match (&self.min_value, &self.max_value, self.max_significant_digits) {
            (_, _, Some(digits)) => {
                let width = digits.clamp(1, 1232);
                Format::Fixed { width, scale: scale.min(width as i32 / 2) }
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
        let value = Number::parse(value).unwrap_or_else(|| Radix::Decimal.number(1, 0));
        let is_binary = grid.radix == Radix::Binary;
        // A binary number takes one digit more than its coefficient has to tell from its neighbours.
        let digits = grid.decimal_digits() + i32::from(is_binary);
        let place = match grid.radix {
            Radix::Decimal => grid.place(&value),
            Radix::Binary if grid.is_fixed() => {
                Radix::Decimal.digits_worth(grid.lowest(), Radix::Binary)
            }
            Radix::Binary => value.size() + 2 - digits,
        };
        let has_a_most = grid.rounds() && (grid.max.is_some() || grid.is_floating());
        Limits {
            min_value: grid.min.as_ref().map(Number::to_string),
            max_value: grid.max.as_ref().map(Number::to_string),
            max_precision: place.clamp(-LIMIT, 0).unsigned_abs(),
            max_significant_digits: has_a_most.then_some(digits as u32),
        }
    }
}
