//! Chooses how an input is spelt for a subject.

use crate::cases::Input;
use crate::format::Grid;

/// Writes a shorter spelling of a member to `out` if its zeros do not fit, and says whether it did.
pub(super) fn respell(input: &Input<'_>, grid: &Grid, out: &mut Vec<u8>) -> bool {
    let (number, text) = (&input.number, input.text.as_bytes());
    let trailing_zeros = input.places > 0 && matches!(text, [.., b'0']);
    let leading_zeros = has_leading_zeros(input);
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

/// Another spelling, if a parser may fairly refuse the first: `5e42` for a whole number whose zeros
/// the format can keep only as an exponent, and `7.5` for `007.5`.
pub(super) fn second_try(input: &Input<'_>, grid: &Grid) -> Option<String> {
    let number = &input.number;
    if !number.is_zero() && grid.place(number) > 0 {
        let place = number.last_place();
        return Some(format!("{}e{place}", number.shifted(-place).plain(0)));
    }
    has_leading_zeros(input).then(|| number.plain(0))
}

fn has_leading_zeros(input: &Input<'_>) -> bool {
    matches!(input.text.as_bytes(), [b'0', b'0'..=b'9', ..] | [b'-', b'0', b'0'..=b'9', ..])
}
