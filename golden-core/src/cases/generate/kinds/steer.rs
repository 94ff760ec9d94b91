//! Ties for any signature: steps one operand until the result meets a rounding boundary.
//!
//! Over the steps that are tried the result runs along a straight line, or as good as. So its
//! dropped digits are (start + slope × steps) modulo one unit, whose least value Euclid's algorithm
//! finds among 2^160 steps in a few hundred divisions.

use dashu_int::IBig;
use dashu_int::ops::{Abs, BitTest};

use super::Drawn;
use super::boundary::{Boundary, modulo};
use super::shapes::each;
use super::toward::{any_shape, many_twos, result, toward};
use crate::cases::answer::{Cutter, evaluate};
use crate::cases::generate::draw::Draw;
use crate::cases::generate::members;
use crate::cases::truth::Depth;
use crate::function::Function;
use crate::number::{Number, Radix, Real};

/// The most steps that are searched, as a power of two.
const MOST_BITS: i32 = 160;

pub(super) fn ties(draw: &mut Draw) -> Option<Drawn> {
    let boundary = Boundary::in_turn(draw);
    if boundary.side != 0 {
        return at_boundary(draw, boundary, any_shape);
    }
    // Only some choices of the other operands allow an exact tie, and some signatures have none.
    let mut nearest = None;
    for shape in [any_shape, many_twos, many_twos, many_twos] {
        nearest = at_boundary(draw, boundary, shape).or(nearest);
        let result = nearest.as_ref().and_then(|operands| outcome(draw, operands));
        if result.is_some_and(|it| it.exact && it.kept.equals(&beside(draw, &it.kept, boundary))) {
            break;
        }
    }
    nearest
}

fn at_boundary(
    draw: &mut Draw,
    boundary: Boundary,
    shape: fn(&mut Draw) -> Number,
) -> Option<Drawn> {
    let signature = draw.signature;
    // Narrow operands reach few of a wide result's members, so start as often from the operands.
    let (mut operands, position) = if draw.function == Function::Powi || draw.one_in(2) {
        let member = draw.on(&signature.result, result)?;
        toward(draw, &beside(draw, &member, boundary), shape)?
    } else {
        let mut operands = each(draw, shape)?;
        operands[0] = draw.member();
        (members::operands(signature, operands)?, 0)
    };
    operands[position] = steer(draw, &operands, position, boundary)?;
    Some(operands)
}

/// The true result, deep enough to round.
pub(super) fn outcome(draw: &Draw, operands: &[Number]) -> Option<Real> {
    let cut = Cutter { grid: &draw.signature.result, depth: Depth::USUAL };
    evaluate(draw.function, &operands.iter().collect::<Vec<_>>(), cut)
}

/// The place that a result near `x` is rounded at.
fn rounding_place(draw: &Draw, x: &Number) -> i32 {
    let place = draw.signature.result.widen(x).exponent;
    if draw.function == Function::DivWhole { place.max(0) } else { place }
}

/// The member just inside `x`, or for a half the midpoint beyond that member.
pub(super) fn beside(draw: &Draw, x: &Number, boundary: Boundary) -> Number {
    let place = rounding_place(draw, x);
    let half = x.radix.quarters(2 * i32::from(boundary.half), place);
    &x.at(place) + &half.with_sign(x.is_negative())
}

/// A value for the operand at `position`, a little nearer zero, whose result is at the `boundary`.
pub(super) fn steer(
    draw: &mut Draw,
    operands: &[Number],
    position: usize,
    boundary: Boundary,
) -> Option<Number> {
    let (function, grid) = (draw.function, draw.signature.operand(position));
    let result = &draw.signature.result;
    let inward = if operands[position].is_negative() { 1 } else { -1 };
    // An operand that is finer than the result is next to the boundary already, on one side or other.
    let start = grid.widen(&operands[position]);
    let start = grid.fit(grid.nudge(start.clone(), -2 * inward)).unwrap_or(start);
    let moved =
        |steps: &IBig| grid.radix.number(&start.coefficient() + steps * inward, start.exponent);
    let result_at = |steps: &IBig, depth| {
        let (x, mut operands) = (moved(steps), operands.iter().collect::<Vec<_>>());
        operands[position] = &x;
        Some(evaluate(function, &operands, Cutter { grid: result, depth })?.kept)
    };
    let place = rounding_place(draw, &result.fit(result_at(&IBig::ZERO, Depth::USUAL)?)?);
    let most = (start.bits() - 1).min(MOST_BITS);
    let mut bits =
        if boundary.hardest || boundary.side == 0 { most } else { draw.within(8..=most) };
    for _ in 0..4 {
        bits = bits.min(most).max(2);
        let guard = result.radix.digits_worth(2 * bits + 12, Radix::Binary);
        let (steps, unit, fine) =
            (IBig::ONE << bits as usize, result.radix.power(guard), place - guard);
        let at = |steps: &IBig| Some(result_at(steps, Depth::At(fine))?.at(fine));
        let (first, middle, last) = (at(&IBig::ZERO)?, at(&(&steps >> 1))?, at(&steps)?);
        let bend = (&first.coefficient() + last.coefficient() - (middle.coefficient() << 1)).abs();
        // Halving the steps quarters the bend, which must stay below what so many steps can gain.
        let excess = bend.bit_len() as i32 + bits - unit.bit_len() as i32;
        let stays =
            last.is_negative() == first.is_negative() && rounding_place(draw, &last) == place;
        if bits > 2 && (excess > 0 || !stays) {
            bits -= (excess / 3).max(0) + 2;
            continue;
        }
        // The line is this far off at most, as its start and slope are cut.
        let doubt = &steps + 4;
        let slope = (last.coefficient() - first.coefficient()) / &steps;
        let past = first.coefficient() - &*unit / 2u8 * u8::from(boundary.half);
        let (slope, past) = if (boundary.side < 0) != (past < IBig::ZERO) {
            (-slope, -past)
        } else {
            (slope, past)
        };
        let past = if boundary.side == 0 { past + doubt } else { past - doubt };
        return Some(moved(&least_residue(
            modulo(past, &unit),
            modulo(slope, &unit),
            &unit,
            &steps,
        )));
    }
    None
}

/// The first k from 0 to `most` at which (`start` + `slope` × k) modulo `modulus` is least.
fn least_residue(start: IBig, slope: IBig, modulus: &IBig, most: &IBig) -> IBig {
    // `rise_steps` raise the residue by `rise`, and `fall_steps` lower it by `fall`. No fewer steps
    // change it by less in the same direction.
    let (mut rise, mut rise_steps) = (slope, IBig::ONE);
    let (mut fall, mut fall_steps) = (modulus.clone(), IBig::ZERO);
    let (mut residue, mut left) = (start, most.clone());
    while !residue.is_zero() && fall_steps <= left {
        if fall <= residue {
            let times = (&residue / &fall).min(&left / &fall_steps);
            residue -= &times * &fall;
            left -= times * &fall_steps;
        } else if rise.is_zero() {
            break;
        } else if fall > rise {
            let enough: IBig = (&fall - &residue - 1) / &rise + 1;
            let times = enough.min((&fall - 1) / &rise);
            fall -= &times * &rise;
            fall_steps += times * &rise_steps;
        } else {
            let times = &rise / &fall;
            rise -= &times * &fall;
            rise_steps += times * &fall_steps;
        }
    }
    most - left
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_least_residue_is_the_one_that_trying_every_step_finds() {
        for modulus in [1, 2, 16, 30, 37] {
            for (start, slope) in (0..modulus * modulus).map(|n| (n / modulus, n % modulus)) {
                for most in [0, 1, 5, 12, 50] {
                    let tried = (0..=most).min_by_key(|k| (start + slope * k) % modulus).unwrap();
                    let found =
                        least_residue(start.into(), slope.into(), &modulus.into(), &most.into());
                    assert_eq!(found, tried.into(), "{start} + {slope} k mod {modulus}, to {most}");
                }
            }
        }
    }
}
