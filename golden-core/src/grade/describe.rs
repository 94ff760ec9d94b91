//! The right result in words or digits, for a failure's report.

use super::expected::{Due, Expected, Rules};
use crate::cases::Truth;
use crate::number::{Number, Radix, Real};
use crate::subject::{Inexact, NonReal, Overflow, Undefined};

impl Rules<'_> {
    pub fn describe(&self, expected: &Expected) -> String {
        let place = expected.around.as_ref().map_or(0, |around| around.in_mode(self.mode).place);
        match self.due(expected) {
            Due::Value(zero) if zero.is_zero() && self.sign_of_zero(expected) == Some(true) => {
                "-0".into()
            }
            Due::Value(value) => self.show(value, place),
            Due::OutOfRange(value) => self.describe_overflow(expected, value),
            Due::Inexact => {
                let (inexact, refusal) = match self.claim.inexact {
                    Some(inexact @ Inexact::Absent) => (inexact, "None"),
                    Some(inexact @ Inexact::Error) => (inexact, "an error"),
                    Some(Inexact::Panic) | None => (Inexact::Panic, "a panic"),
                };
                format!("{refusal} (inexact = {inexact}, and the result needs rounding)")
            }
            Due::Near => format!("a number within the bound of {}", self.shortened(expected, 0)),
            Due::Infinity { negative } => NonReal::infinity(negative).name().into(),
            Due::Undefined => self.describe_undefined(expected),
        }
    }

    fn describe_overflow(&self, expected: &Expected, value: Option<&Number>) -> String {
        let negative = expected.real().is_some_and(|real| real.negative);
        let signal = match (self.overflowed(value, negative), self.overflow) {
            (Some(value), _) => self.show(&value, value.exponent),
            (_, Overflow::Panic) => "a panic".into(),
            (_, Overflow::Error) => "an error".into(),
            (_, Overflow::Absent) => "None".into(),
            (_, Overflow::Infinity) => NonReal::infinity(negative).name().into(),
            _ => "a declared overflow, or limits that hold the result".into(),
        };
        let size = match value {
            Some(value) => leading(Real::exactly(value.clone()), self.grid.decimal_digits() + 2),
            None => self.shortened(expected, 0),
        };
        format!("{signal} (overflow = {}, and the result {size} is out of range)", self.overflow)
    }

    fn describe_undefined(&self, expected: &Expected) -> String {
        let infinity = match expected.truth {
            Truth::Pole { negative } => Some(NonReal::infinity(negative).name()),
            _ => None,
        };
        let Some(declared) = self.undefined() else {
            let nan = (infinity.is_none() || !self.specials).then_some("NaN");
            let panic = (!self.claim.fallible).then_some("a panic");
            let refusals: Vec<_> =
                [infinity, nan, panic, Some("None")].into_iter().flatten().collect();
            return format!("{} or an error, since there is no value here", refusals.join(", "));
        };
        let refusal = match declared {
            Undefined::Absent => "None",
            Undefined::Error => "an error",
            Undefined::Panic => "a panic",
            Undefined::NaN => infinity.unwrap_or("NaN"),
            Undefined::Zero => "0",
        };
        format!("{refusal} (undefined = {declared}, and there is no value here)")
    }

    /// The true answer, to `extra` digits more than the format has.
    pub fn shortened(&self, expected: &Expected, extra: i32) -> String {
        let own = expected
            .around
            .as_ref()
            .map(|around| Radix::Decimal.digits(&around.inward.coefficient()));
        let digits = self.grid.decimal_digits().min(own.unwrap_or(0).max(40));
        match expected.real() {
            Some(real) => leading(real.clone(), digits + extra),
            None if self.sign_of_zero(expected) == Some(true) => "-0".into(),
            None => expected.truth.to_string(),
        }
    }

    /// A member as its type would print it: to its last `place`, or in the fewest digits that name it.
    pub(super) fn show(&self, member: &Number, place: i32) -> String {
        const MOST_PADDING: i32 = 1300;
        match member.radix {
            Radix::Binary if self.grid.holds(member) => {
                self.grid.shortest_names(member)[0].readable()
            }
            Radix::Decimal if !member.needs_exponent() && place > -MOST_PADDING => {
                member.at(place.min(member.clone().trimmed().exponent)).readable()
            }
            _ => member.readable(),
        }
    }
}

/// The first `digits` decimal digits of `real`.
fn leading(real: Real, digits: i32) -> String {
    let place = real.kept.decimal_size() - digits;
    real.in_radix(Radix::Decimal, place).to_string()
}
