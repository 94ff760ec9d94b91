//! A shortcut for binary formats of up to 53 bits, with no big integers.
//!
//! The standard library converts between `f64` and decimal text exactly, and comes optimised even
//! in a debug build. Whatever this declines, or cannot decide, takes the general way.

use std::cmp::Ordering;
use std::io::Write;

use super::binary::Binary;
use super::{Rounded, Unit};
use crate::RoundingMode;
use crate::mode::{Modes, Rest};
use crate::number::{Literal, Number, NumberBuf, Truth, ascii};

/// No `f64`, and no point halfway between two, has as many significant digits as this.
const MOST_DIGITS: usize = 780;
const CUT_DIGITS: usize = 36;
/// The exponent of the last bit of a subnormal `f64`.
const FINEST: i32 = -1074;

type Text = [u8; MOST_DIGITS + 20];

pub(super) fn round(
    format: &Binary,
    truth: &Truth<'_>,
    mode: RoundingMode,
    out: &mut NumberBuf,
) -> Option<Rounded> {
    let number = truth.number;
    if format.bits > f64::MANTISSA_DIGITS || number.is_zero() {
        return None;
    }
    let truth = truth.shortened(if truth.cut.is_some() { CUT_DIGITS } else { MOST_DIGITS });
    let nearest = parse(truth.number.digits, number.lead);
    if nearest == 0.0 || nearest.is_infinite() {
        return None;
    }
    let (floor, rest) = locate(&truth, nearest, out)?;
    // Two more bits stand for the rest, so that a narrower format can drop more.
    let (mantissa, last_bit) = decode(floor);
    let extended = mantissa << 2 | rest as u64;
    let place = format.exponents.place(format.bits, last_bit + mantissa.checked_ilog2()? as i32);
    let dropped =
        u32::try_from(place - last_bit + 2).ok().filter(|dropped| (2..56).contains(dropped))?;
    let rest =
        Rest::of(extended >> (dropped - 1) & 1 == 1, extended.trailing_zeros() < dropped - 1);
    let kept = extended >> dropped;
    let away = Modes::rounding_away(number.negative, kept as u8 & 1, rest);
    let member = (kept + away.contains(mode) as u64) as f64 * two_to(place);
    if member.is_infinite() {
        return None;
    }
    if member != nearest {
        expand(member, number.lead, out);
    }
    out.set_sign(number.negative);
    Some(Rounded { unit: Unit::Two(place), agreeing: away.side_of(mode) })
}

/// The `f64` at or below the magnitude of `truth`, and what is left. Leaves `nearest` in `exact`.
fn locate(truth: &Truth<'_>, nearest: f64, exact: &mut NumberBuf) -> Option<(f64, Rest)> {
    let number = &truth.number;
    let Some(cut) = truth.cut else {
        expand(nearest, number.lead, exact);
        return Some(match exact.get().cmp_magnitude(number) {
            Ordering::Equal => (nearest, Rest::Zero),
            Ordering::Less => {
                (nearest, if is_tie(number, nearest, true) { Rest::Half } else { Rest::BelowHalf })
            }
            Ordering::Greater => (
                nearest.next_down(),
                if is_tie(number, nearest, false) { Rest::Half } else { Rest::AboveHalf },
            ),
        });
    };
    exact.set(*number);
    exact.step_outward(cut.place);
    if cut.may_be_exact || parse(exact.get().digits, exact.get().lead) != nearest {
        return None;
    }
    expand(nearest, number.lead, exact);
    match exact.get().truncated(cut.place).cmp_magnitude(number) {
        Ordering::Less => Some((nearest, Rest::BelowHalf)),
        Ordering::Greater => Some((nearest.next_down(), Rest::AboveHalf)),
        Ordering::Equal => None,
    }
}

/// Whether the slightest move away from `nearest`, which is `upward` or not, leads to another `f64`.
fn is_tie(number: &Number<'_>, nearest: f64, upward: bool) -> bool {
    let halfway = decode(if upward { nearest } else { nearest.next_down() }).1 - 1;
    // An odd multiple of 2^-n has exactly n places.
    if number.last_place().min(0) != halfway.min(0) {
        return false;
    }
    // A tenth of the last place, or of a unit, is too little to reach any other halfway point.
    let (mut digits, length) =
        ([if upward { b'0' } else { b'9' }; MOST_DIGITS + 1], number.digits.len());
    let moved = &mut digits[..length + number.last_place().max(0) as usize + 1];
    moved[..length].copy_from_slice(number.digits);
    if upward {
        moved[moved.len() - 1] = b'1';
    } else {
        moved[length - 1] -= 1;
    }
    parse(moved, number.lead) != nearest
}

/// The `f64` nearest to `digits`, the first of which is worth 10^`lead`.
fn parse(digits: &[u8], lead: i32) -> f64 {
    let mut text = [0; _];
    let written = print(&mut text, format_args!(".{}e{}", ascii(digits), lead + 1));
    ascii(written).parse().expect("this is a float's syntax")
}

/// Writes out a float that leads at most two places above `lead`, or is zero.
fn expand(float: f64, lead: i32, out: &mut NumberBuf) {
    let (mantissa, last_bit) = decode(float);
    let last_place = (last_bit + mantissa.trailing_zeros() as i32).min(0);
    let precision = if float == 0.0 { 0 } else { (lead + 2 - last_place) as usize };
    let mut text = [0; _];
    out.read(
        &Literal::parse(print(&mut text, format_args!("{float:.precision$e}")))
            .expect("a finite float is a number"),
    );
}

fn print<'a>(buffer: &'a mut Text, text: std::fmt::Arguments<'_>) -> &'a [u8] {
    let mut room = buffer.as_mut_slice();
    room.write_fmt(text).expect("the buffer holds the longest");
    let unused = room.len();
    &buffer[..buffer.len() - unused]
}

/// A finite float that is not negative, as a mantissa and the exponent of its last bit.
fn decode(float: f64) -> (u64, i32) {
    match (float.to_bits() & ((1 << 52) - 1), (float.to_bits() >> 52) as i32) {
        (fraction, 0) => (fraction, FINEST),
        (fraction, exponent) => (fraction | 1 << 52, FINEST + exponent - 1),
    }
}

/// `powi` need not be exact.
fn two_to(exponent: i32) -> f64 {
    match exponent - FINEST {
        bit @ ..52 => f64::from_bits(1 << bit),
        bit => f64::from_bits(((bit - 51) as u64) << 52),
    }
}
