//! Aims at a result in its own grid, whatever the grids of the operands are.

use super::Drawn;
use super::limbs::{misleading_divisor, patterned};
use super::shapes::{each, past_ceiling, runs, typed};
use super::solve::{approach, solve};
use crate::cases::generate::draw::Draw;
use crate::cases::generate::members;
use crate::function::{Function, Operand};
use crate::number::{Number, Radix};

/// A member of any of the shapes that other kinds use.
pub(super) fn any_shape(draw: &mut Draw) -> Number {
    match draw.word() % 8 {
        0 | 1 => typed(draw),
        2 => patterned(draw),
        3 => runs(draw),
        4 => full(draw),
        _ => draw.member(),
    }
}

/// A power that is small enough to take the root of.
fn modest_power(draw: &mut Draw) -> Number {
    let most = draw.pick(&[3, 8, 20]);
    let power = Radix::Decimal.number(draw.within(2..=most), 0);
    if draw.one_in(3) { -power } else { power }
}

pub(super) fn full(draw: &mut Draw) -> Number {
    let coefficient = draw.full();
    draw.scaled(coefficient)
}

/// A few digits times a power of two. With such a divisor or factor, a result can end on a midpoint.
pub(super) fn many_twos(draw: &mut Draw) -> Number {
    let room = Radix::Binary.digits(draw.grid.largest(false));
    let bits = draw.within(1..=room.min(10));
    let coefficient = (draw.below(&Radix::Binary.power(bits - 1)) * 2 + 1)
        << draw.within(0..=room - bits) as usize;
    draw.scaled(coefficient)
}

pub(super) fn shapes(draw: &mut Draw) -> Option<Drawn> {
    each(draw, any_shape)
}

/// Operands whose result is `target` or near it, and the position of the one that was solved for.
/// The others have the given `shape`, unless the target is then out of reach.
pub(super) fn toward(
    draw: &mut Draw,
    target: &Number,
    shape: fn(&mut Draw) -> Number,
) -> Option<(Drawn, usize)> {
    let signature = draw.signature;
    let mut operands = each(draw, shape)?;
    let mut choices = operands.len() as i32;
    if draw.function.operand(operands.len() - 1) == Operand::Power {
        choices -= 1;
        operands[1] = modest_power(draw);
    }
    let are_terms =
        matches!(draw.function, Function::Add | Function::Sub | Function::Sum | Function::Mean);
    for (position, x) in operands.iter_mut().enumerate() {
        let grid = signature.operand(position);
        if are_terms && !grid.has_one_exponent() {
            // A term that is far from the total in size takes no part in its rounding.
            let size = grid.radix.digits_worth(target.size(), target.radix);
            x.exponent += size - x.size() - draw.within(-1..=grid.digits + 1);
        }
        *x = members::member(grid, x.clone()).unwrap_or_else(|| grid.least());
    }
    let last = draw.within(0..=choices - 1) as usize;
    let grid = signature.operand(last);
    let direct = solve(draw, &operands, last, target);
    if choices == 1 || are_terms && !grid.has_one_exponent() {
        operands[last] = direct?;
        return Some((operands, last));
    }
    if let Some(x) = direct.filter(|x| !x.is_zero() && !draw.one_in(4)) {
        operands[last] = x;
        return Some((operands, last));
    }
    // A full-width operand moves the result least with each step, so give it a partner that suits.
    let other = (last + draw.within(1..=choices - 1) as usize) % choices as usize;
    operands[last] = members::member(grid, draw.on(grid, full))?;
    operands[other] = approach(draw, &operands, other, target)?;
    operands[last] = solve(draw, &operands, last, target)?;
    Some((operands, last))
}

/// Operands whose result is on either side of the `target` that is drawn from the result's grid.
fn aimed(
    draw: &mut Draw,
    shape: fn(&mut Draw) -> Number,
    target: impl FnOnce(&mut Draw) -> Option<Number>,
) -> Option<Drawn> {
    let signature = draw.signature;
    let target = draw.on(&signature.result, target)?;
    let (mut operands, last) = toward(draw, &target, shape)?;
    // What was solved for was cut toward zero, so the target lies between it and the next one out.
    let outward = if operands[last].is_negative() { -1 } else { 1 };
    let units = outward * draw.pick(&[0, 0, 0, 1, 1, -1]);
    operands[last] = signature.operand(last).nudge(operands[last].clone(), units);
    Some(operands)
}

/// A result of any shape that the result's grid holds.
pub(super) fn result(draw: &mut Draw) -> Option<Number> {
    let x = any_shape(draw);
    members::member(draw.grid, x)
}

pub(super) fn at_member(draw: &mut Draw) -> Option<Drawn> {
    aimed(draw, any_shape, result)
}

pub(super) fn at_pattern(draw: &mut Draw) -> Option<Drawn> {
    aimed(draw, patterned, |draw| {
        let x = patterned(draw);
        members::member(draw.grid, x)
    })
}

pub(super) fn at_bound(draw: &mut Draw) -> Option<Drawn> {
    aimed(draw, any_shape, |draw| Some(past_ceiling(draw, draw.grid.top?).0))
}

pub(super) fn at_ceiling(draw: &mut Draw) -> Option<Drawn> {
    aimed(draw, any_shape, |draw| {
        let exponent = draw.exponent();
        Some(past_ceiling(draw, exponent).0)
    })
}

pub(super) fn at_least_member(draw: &mut Draw) -> Option<Drawn> {
    aimed(draw, any_shape, |draw| {
        let grid = draw.grid;
        let place = grid.floor? + draw.pick(&[0, 0, 0, grid.digits - 1]);
        let target = grid.radix.quarters(draw.within(1..=6), place);
        Some(draw.either_sign(target))
    })
}

/// x × y / z where z misleads long division and x is nearly z, so that y is nearly the quotient.
pub(super) fn wide_division(draw: &mut Draw) -> Option<Drawn> {
    let signature = draw.signature;
    let z = draw.on(signature.operand(2), |draw| {
        let divisor =
            if draw.one_in(2) { misleading_divisor(draw) } else { draw.limb_coefficient() };
        draw.scaled(divisor)
    });
    let (near, far) = draw.pick(&[(0, 1), (1, 0)]);
    let mut operands = vec![z.clone(), z.clone(), z];
    operands[near].step(draw.within(-2..=2).into());
    let shape = draw.pick::<fn(&mut Draw) -> _>(&[patterned, full]);
    operands[far] = draw.on(signature.operand(far), shape);
    Some(operands)
}
