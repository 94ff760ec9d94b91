//! Works out what a subject must give, before it is called.

use num_bigint::BigInt;
use num_integer::Integer;

use super::Rules;
use crate::format::{Grid, Rounded, Unit, round_at};
use crate::number::{Number, NumberBuf, Truth};
use crate::{Case, Function, NonReal, Overflow, RoundingMode};

const MOST_PLACES_OF_ZERO: i32 = 40;

/// The kind of right result. Its value, if it has one, is in a buffer beside it.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Expected {
    Undefined,
    Value(Rounded),
    OutOfRange(Rounded),
}

impl Rules<'_> {
    /// Rounds the true answer into `value`, or gives `None` if the stored digits cannot decide.
    pub fn expect(&self, case: &Case<'_>, value: &mut NumberBuf) -> Option<Expected> {
        let Some(truth) = &case.truth else { return Some(Expected::Undefined) };
        let rounded = match self.function {
            Function::RoundPlaces | Function::PrintPlaces => {
                self.round_to(truth, -count(case), value)?
            }
            Function::RoundDigits => self.round_to(truth, truth.lead() + 1 - count(case), value)?,
            _ => self.grid.round(truth, self.mode, value)?,
        };
        Some(if self.grid.in_range(&value.get()) {
            Expected::Value(rounded)
        } else {
            Expected::OutOfRange(rounded)
        })
    }

    fn round_to(&self, truth: &Truth<'_>, place: i32, value: &mut NumberBuf) -> Option<Rounded> {
        let rounded = round_at(truth, place, self.mode, value)?;
        if self.grid.is_binary() {
            // A binary type cannot hold 0.1, so the best it can give is its nearest member.
            self.grid.round(&Truth::exact(value.clone().get()), RoundingMode::HalfToEven, value);
        }
        Some(rounded)
    }

    /// The value that `Saturate`, `Truncate` or `Wrap` makes of an out-of-range `value`.
    pub(super) fn overflow_value(&self, value: &Number<'_>, unit: Unit) -> Option<NumberBuf> {
        let grid = self.grid;
        let place = if let Unit::Ten(place) = unit { place } else { 0 };
        let units = |lower| grid.bound(lower).map(|bound| bound.units_of(place));
        let units: BigInt = match self.overflow {
            Overflow::Saturate => return passed_bound(grid, value).map(Into::into),
            Overflow::Truncate => value.units_of(place) % (units(false)?.max(BigInt::ZERO) + 1),
            Overflow::Wrap => {
                let min = units(true)?;
                (value.units_of(place) - &min).mod_floor(&(units(false)? - &min + 1)) + min
            }
            _ => return None,
        };
        Some(NumberBuf::from_units(&units, place))
    }

    /// The right result in words or digits, for a failure's report.
    pub fn describe(&self, expected: Expected, value: &Number<'_>) -> String {
        let rounded = match expected {
            Expected::Undefined => {
                return "any refusal, since the function is undefined here".into();
            }
            Expected::Value(rounded) => return self.show(value, rounded.unit),
            Expected::OutOfRange(rounded) => rounded,
        };
        let signal = match self.overflow {
            Overflow::Panic => "a panic".into(),
            Overflow::Error => "an error".into(),
            Overflow::Absent => "None".into(),
            Overflow::Infinity => NonReal::infinity(value.negative).name().into(),
            _ => match self.overflow_value(value, rounded.unit) {
                Some(value) => self.show(&value.get(), rounded.unit),
                None => "a declared overflow, or limits that hold the result".to_owned(),
            },
        };
        let size = Truth::exact(*value).shortened(self.grid.digits().unwrap_or(40) + 2);
        format!("{signal} (overflow = {:?}, and the result {size} is out of range)", self.overflow)
    }

    /// A member as its type would print it: to its last place, or in the fewest digits that name it.
    fn show(&self, member: &Number<'_>, unit: Unit) -> String {
        if self.grid.is_binary() {
            return self.shortest_name_of(member).get().to_string();
        }
        match unit {
            // A floating zero has no last place, and may have thousands to choose from.
            Unit::Ten(place) if member.is_zero() && place < -MOST_PLACES_OF_ZERO => "0".into(),
            Unit::Ten(place) if !member.needs_exponent() => {
                member.with_sign(member.is_negative()).plain(-place)
            }
            _ => member.to_string(),
        }
    }

    /// Drops digits while the rest still reads back as `member`. Most members can spare one or two, and each try is slow.
    fn shortest_name_of(&self, member: &Number<'_>) -> NumberBuf {
        let (mut name, mut shorter, mut read_back) =
            (NumberBuf::from(*member), NumberBuf::default(), NumberBuf::default());
        let mut digits = member.digits.len().min(self.grid.digits().unwrap_or(0));
        while digits > 0 {
            let place = member.lead + 1 - digits as i32;
            round_at(&Truth::exact(*member), place, RoundingMode::HalfToEven, &mut shorter);
            self.grid.read_back(&shorter.get(), &mut read_back);
            if read_back.get() != *member {
                break;
            }
            name.set(shorter.get());
            digits = name.get().digits.len() - 1;
        }
        name
    }
}

/// The bound that an out-of-range `value` lies beyond.
pub(super) fn passed_bound<'a>(grid: &'a Grid, value: &Number<'_>) -> Option<Number<'a>> {
    grid.bound(grid.bound(true).is_some_and(|min| min.is_above(value)))
}

/// The places or digits that an operation is asked for.
pub(crate) fn count(case: &Case<'_>) -> i32 {
    case.parts[1].text.parse().unwrap_or(-1)
}
