//! Chooses how an input is spelt for a subject.

use crate::cases::Input;
use crate::format::Grid;

/// Writes a shorter spelling of a member to `out` if its zeros do not fit, and says whether it did.
pub(super) fn respell(input: &Input<'_>, grid: &Grid, out: &mut Vec<u8>) -> bool {
    let (number, text) = (&input.number, input.text.as_bytes());
    let trailing_zeros = input.places > 0 && matches!(text, [.., b'0']);
    let leading_zeros = matches!(text, [b'0', b'0'..=b'9', ..] | [b'-', b'0', b'0'..=b'9', ..]);
    if !(trailing_zeros || leading_zeros) || grid.is_binary() {
        return false;
    }
    let written = text.len() - usize::from(number.negative) - usize::from(input.places > 0);
    let padded = leading_zeros || (grid.is_from_limits() && number.lead >= 0);
    let fits = -input.places.max(0) >= grid.place(number).min(0)
        && !(padded && grid.digits().is_some_and(|most| written > most));
    if !fits {
        out.clear();
        number.write_plain(0, out);
    }
    !fits
}

/// `5e42`, for a whole number whose zeros the format can keep only as an exponent.
pub(super) fn with_exponent(input: &Input<'_>, grid: &Grid) -> Option<String> {
    let number = &input.number;
    (!number.is_zero() && grid.place(number) > 0).then(|| {
        format!("{}e{}", number.shifted(-number.last_place()).plain(0), number.last_place())
    })
}
