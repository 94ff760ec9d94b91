//! Lists that are walked in order: all the members, the smallest members, and the edges.

use num_bigint::BigInt;

use super::{Draw, Inputs, Scaled, Space};
use crate::Function;

/// The positions in a list of the `index`th case. Each prefix is paired off before the next item.
fn positions(index: usize, arity: usize) -> Vec<usize> {
    if arity == 1 {
        return vec![index];
    }
    let last = index.isqrt();
    let step = index - last * last;
    if step.is_multiple_of(2) { vec![last, step / 2] } else { vec![step / 2, last] }
}

/// The `index`th of 0, 1, -1, 2, -2 and so on, leaving out what is past either bound.
fn integer(space: &Space, index: usize) -> BigInt {
    let (index, paired) = (BigInt::from(index), space.largest(false).min(space.largest(true)));
    if index > paired * 2 {
        let beyond = index - paired;
        return if space.largest(false) > paired { beyond } else { -beyond };
    }
    if index.bit(0) { (index + 1) / 2 } else { -index / 2 }
}

fn exponents(space: &Space) -> usize {
    (space.highest() - space.lowest()) as usize + 1
}

/// How many cases it takes to ask everything, in every spelling.
pub(crate) fn total(space: &Space, function: Function) -> Option<usize> {
    if function.operands() != function.arity() {
        return None;
    }
    space.floor.and(space.top)?;
    let coefficients = usize::try_from(space.largest(false) + space.largest(true) + 1).ok()?;
    coefficients.checked_mul(exponents(space))?.checked_pow(function.arity() as u32)
}

/// One of the [`total`] cases.
pub(super) fn every(draw: &mut Draw) -> Option<Inputs> {
    let space = draw.space;
    let member = |position: usize| {
        let exponent = space.lowest() + (position % exponents(space)) as i32;
        space.radix.number(integer(space, position / exponents(space)), exponent)
    };
    Some(positions(draw.turn, draw.function.arity()).into_iter().map(member).collect())
}

/// The members nearest zero, and the whole numbers nearest zero.
pub(super) fn smallest(draw: &mut Draw) -> Option<Inputs> {
    let space = draw.space;
    let unit = draw.in_turn(&[space.least().exponent, space.lowest().max(0)]);
    let member = |position| space.radix.number(integer(space, position), unit);
    Some(positions(draw.turn, draw.function.operands()).into_iter().map(member).collect())
}

/// Every pairing of the bounds and the other values that code treats specially.
pub(super) fn edges(draw: &mut Draw) -> Option<Inputs> {
    let positions = positions(draw.turn, draw.function.operands());
    positions.into_iter().map(|position| edge(draw.space, position)).collect()
}

fn edge(space: &Space, position: usize) -> Option<Scaled> {
    let whole = |value: i32| space.radix.number(value, 0);
    let bound = |negative| space.ceiling(negative, space.top.unwrap_or(3 * space.digits));
    Some(match position {
        0 => bound(false),
        1 => bound(true),
        2 => whole(-1),
        3 => whole(0),
        4 => space.least(),
        5 => whole(1),
        6 => -space.least(),
        7 => space.radix.number(0, space.least().exponent),
        8 => space.nudge(bound(false), -1),
        9 => space.nudge(whole(1), 1),
        10 => &whole(1) - &space.radix.number(1, (-space.digits).max(space.lowest())),
        11 => space.radix.quarters(2, 0).trimmed(),
        12 => whole(2),
        13 => whole(10),
        _ => return None,
    })
}
