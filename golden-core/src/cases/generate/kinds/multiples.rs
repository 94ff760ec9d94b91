//! Cases for whole quotients and remainders, and for sums of many terms.

use super::Drawn;
use super::shapes::{each, typed};
use super::toward::{any_shape, full};
use crate::cases::answer::in_one_radix;
use crate::cases::generate::draw::Draw;
use crate::cases::generate::members;

/// x is a whole multiple of y, or half way between two, give or take a unit.
pub(super) fn whole_or_half_quotient(draw: &mut Draw) -> Option<Drawn> {
    let (grid, divisors) = (draw.grid, draw.signature.operand(1));
    let (half, units) = draw.in_turn(&[(1, 0), (0, 0), (1, 1), (1, -1), (0, 1), (0, -1)]);
    let mut y = members::member(divisors, draw.on(divisors, any_shape))?;
    if half == 1 && divisors.has_one_exponent() {
        y = divisors.widen(&y);
        y = y.radix.number(y.coefficient() >> 1 << 1, y.exponent);
    }
    let span = members::recast(grid, y.clone());
    let room = grid.digits
        - if grid.has_one_exponent() { span.size() - grid.lowest() } else { span.digits() };
    let length = draw.within(0..=room);
    let halves = draw.below(&grid.radix.power(length)) * 2 + half;
    let times = &grid.radix.number(halves, 0) * &grid.radix.quarters(2, 0);
    let pair = in_one_radix(vec![times, y.clone()]);
    let x = grid.nudge(members::member(grid, &pair[0] * &pair[1])?, units);
    Some(vec![draw.either_sign(x), y])
}

/// One term many times over, so that the errors of a running total do not cancel.
pub(super) fn equal_terms(draw: &mut Draw) -> Option<Drawn> {
    let shape = draw.pick::<fn(&mut Draw) -> _>(&[typed, full, any_shape]);
    Some(vec![shape(draw); draw.arity])
}

/// Terms of one size and sign, whose total needs more digits than they have.
pub(super) fn like_terms(draw: &mut Draw) -> Option<Drawn> {
    let (grid, negative) = (draw.grid, draw.one_in(2));
    let exponent = grid.top.filter(|_| draw.one_in(3)).unwrap_or_else(|| draw.exponent());
    each(draw, |draw| grid.radix.number(draw.full(), exponent).with_sign(negative))
}

/// A large term that a later one takes away again, with smaller ones between.
pub(super) fn cancelled_terms(draw: &mut Draw) -> Option<Drawn> {
    let large = if draw.one_in(2) {
        draw.grid.ceiling(false, draw.grid.clamp(draw.grid.digits))
    } else {
        full(draw)
    };
    let mut terms = each(draw, any_shape)?;
    terms.insert(draw.within(0..=1) as usize, large.clone());
    terms.push(-large);
    Some(terms)
}
