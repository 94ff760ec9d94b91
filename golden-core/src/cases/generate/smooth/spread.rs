//! Cases spread evenly, so that no table entry or short stretch of the domain escapes.

use super::range::{self, Beyond, Range};
use crate::cases::generate::draw::Draw;
use crate::cases::oracle::Curve;
use crate::format::Grid;
use crate::number::{Number, Radix};

/// Irrational parts of 2^32, whose multiples fill a line or a square most evenly.
const STRIDES: [[u32; 2]; 2] = [[0x9E37_79B9, 0], [0xC13F_A9A9, 0x91E1_0DA5]];

/// Reducing a larger angle costs more than the rest of its case, so few are asked.
const LARGEST_USUAL_ANGLE_BITS: i32 = 1024;

/// The `turn`th of a sequence of fractions of 2^32 that leaves no gap, moved a little by the seed.
fn even_fraction(draw: &mut Draw, turn: usize, position: usize) -> u32 {
    let stride = STRIDES[draw.signature.operands.len() - 1][position];
    (turn as u32).wrapping_mul(stride).wrapping_add((draw.word() >> 44) as u32)
}

/// `lead`, which is not negative, with random digits down to the grid's last.
pub(super) fn filled(draw: &mut Draw, grid: &Grid, lead: Number) -> Number {
    let place = grid.place_at(lead.size());
    if place >= lead.exponent {
        return lead.at(place);
    }
    match (lead.small(), grid.radix.small_power(lead.exponent - place)) {
        (Some(lead), Some(unit)) if (lead | unit) >> 64 == 0 => {
            let tail = (u128::from(draw.word()) * unit) >> 64;
            grid.radix.signed(false, lead * unit + tail, place)
        }
        _ => {
            &lead + &grid.radix.number(draw.below(&grid.radix.power(lead.exponent - place)), place)
        }
    }
}

/// The operand's range on the side that `negative` asks for, or else on the positive one.
#[inline]
fn side(draw: &Draw, position: usize, negative: bool) -> (Range, bool) {
    let negative = negative && draw.signature.operand(position).is_signed();
    match Range::of(draw.signature, position, negative) {
        Some(range) => (range, negative),
        None => {
            (Range::of(draw.signature, position, false).expect("it has a positive side"), false)
        }
    }
}

#[inline]
fn placed(range: Range, negative: bool, magnitude: Number) -> Number {
    if range.starts_at_one {
        return &magnitude + &magnitude.radix.number(1, 0);
    }
    magnitude.with_sign(negative)
}

/// The `turn`th ordinary value of an operand.
pub(super) fn ordinary(draw: &mut Draw, position: usize, turn: usize) -> Number {
    let grid = draw.signature.operand(position);
    // The first operand takes its signs and reaches in turn, and the second takes any.
    let choice = if position == 0 { turn } else { draw.word() as usize };
    let (range, negative) = side(draw, position, choice & 4 != 0);
    // Each of these starts at a point of its own, or all would have the same leading digits.
    let start = (choice as u32 & 7).wrapping_mul(0x6A09_E667);
    let fraction = u64::from(even_fraction(draw, turn >> 3, position).wrapping_add(start));
    let fraction = match grid.radix {
        Radix::Binary => grid.radix.number(fraction, -32),
        Radix::Decimal => grid.radix.number((fraction * 1_000_000_000) >> 32, -9),
    };
    // Where members are sparse, a reach stretches so as to hold a thousand at least.
    let thousand = grid.lowest() + if grid.radix == Radix::Binary { 10 } else { 3 };
    let stretch = if range.beyond == Beyond::More { thousand.max(0) } else { 0 };
    let mut reach = grid.radix.number(range.reaches[choice & 3], stretch);
    if let Some(bound) =
        grid.bound(negative).filter(|bound| bound.compare_magnitude(&reach).is_lt())
    {
        reach = bound.clone().abs();
    }
    placed(range, negative, filled(draw, grid, &fraction * &reach))
}

/// A positive number of this size, with all the digits that the grid keeps.
pub(super) fn of_size(draw: &mut Draw, grid: &Grid, size: i32) -> Number {
    let lead = draw.within(1..=grid.radix.base() as i32 - 1);
    filled(draw, grid, grid.radix.number(lead, size - 1))
}

/// An operand whose size is spread over those at which the result changes, or `widely` over all.
fn of_any_size(draw: &mut Draw, position: usize, turn: usize, widely: bool) -> Number {
    let (signature, negative) = (draw.signature, draw.one_in(2));
    let (grid, curve) = (signature.operand(position), range::curve(signature));
    let (range, negative) = side(draw, position, negative);
    let digits = grid.radix.digits_worth(signature.result.digits, signature.result.radix) + 2;
    let is_explosive = range::is_explosive(signature);
    let widely = widely && !is_explosive;
    let is_angle = matches!(curve, Curve::Sin | Curve::Cos | Curve::Tan);
    let most = match range.beyond {
        Beyond::Nothing => 0,
        _ if widely && is_angle && !draw.one_in(64) => {
            grid.radix.digits_worth(LARGEST_USUAL_ANGLE_BITS, Radix::Binary)
        }
        _ if widely => i32::MAX,
        Beyond::More if !is_explosive => digits,
        _ => grid.radix.number(range.reaches[3], 0).size(),
    };
    let most = most.min(range::largest_size(grid));
    let least = match range.beyond {
        _ if widely && !range.starts_at_one => i32::MIN,
        Beyond::More if is_explosive => -most,
        _ => -digits,
    };
    let least = least.max(range::least_size(grid)).min(most);
    let step = (u64::from(even_fraction(draw, turn, position)) * (most - least + 1) as u64) >> 32;
    placed(range, negative, of_size(draw, grid, least + step as i32))
}

/// The operands that `make` gives. A power's base is now and then negative, with a whole exponent.
pub(super) fn each_operand(
    draw: &mut Draw,
    mut make: impl FnMut(&mut Draw, usize) -> Number,
) -> Vec<Number> {
    let x = make(draw, 0);
    if draw.signature.operands.len() == 1 {
        return vec![x];
    }
    let y = make(draw, 1);
    if range::curve(draw.signature) == Curve::Power && draw.one_in(8) {
        return vec![-x, y.cut(0).kept];
    }
    vec![x, y]
}

pub(super) fn by_value(draw: &mut Draw) -> Option<Vec<Number>> {
    Some(each_operand(draw, |draw, position| ordinary(draw, position, draw.turn)))
}

pub(super) fn by_magnitude(draw: &mut Draw) -> Option<Vec<Number>> {
    let (turn, widely) = (draw.turn / 4, draw.turn.is_multiple_of(4));
    let turn = if widely { turn } else { draw.turn - turn };
    Some(each_operand(draw, |draw, position| of_any_size(draw, position, turn, widely)))
}

/// Ordinary operands, for a kind that then changes one.
pub(super) fn anywhere(draw: &mut Draw) -> Vec<Number> {
    each_operand(draw, |draw, position| {
        let turn = draw.word() as u32 as usize;
        ordinary(draw, position, turn)
    })
}
