//! Rounds to a multiple of a power of ten.

use super::{Rounded, Unit};
use crate::RoundingMode;
use crate::mode::{Modes, Rest};
use crate::number::{NumberBuf, Truth};

/// Rounds `truth` to a multiple of 10^`place`, or gives `None` if its stored digits cannot decide.
pub(crate) fn round_at(
    truth: &Truth<'_>,
    place: i32,
    mode: RoundingMode,
    out: &mut NumberBuf,
) -> Option<Rounded> {
    let number = &truth.number;
    let guard = number.digit(place - 1);
    let mut sticky = !number.is_zero() && number.last_place() < place - 1;
    if let Some(cut) = &truth.cut {
        if cut.place >= place || (cut.may_be_exact && guard == 5 && !sticky) {
            return None;
        }
        sticky = true;
    }
    let rest = Rest::of(guard >= 5, sticky || !matches!(guard, 0 | 5));
    let away = Modes::rounding_away(number.negative, number.digit(place), rest);
    out.set(number.truncated(place));
    if away.contains(mode) {
        out.step_outward(place);
    }
    Some(Rounded { unit: Unit::Ten(place), agreeing: away.side_of(mode) })
}
