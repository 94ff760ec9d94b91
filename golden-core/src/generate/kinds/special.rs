//! The shapes of input that arithmetic is known to get wrong.

use super::aim::{aim, partner};
use super::{Draw, Inputs, Scaled};
use crate::Function;

/// Fills the function's inputs with `operand`.
pub(super) fn each(draw: &mut Draw, operand: impl Fn(&mut Draw) -> Scaled) -> Option<Inputs> {
    Some((0..draw.function.operands()).map(|_| operand(draw)).collect())
}

/// The inputs that the function takes of `x` and `y`, in either order.
pub(super) fn either_order(draw: &mut Draw, x: Scaled, y: Scaled) -> Option<Inputs> {
    let mut inputs = if draw.one_in(2) { vec![x, y] } else { vec![y, x] };
    inputs.truncate(draw.function.operands());
    Some(inputs)
}

pub(super) fn random(draw: &mut Draw) -> Option<Inputs> {
    each(draw, |draw| match draw.member() {
        x if draw.function == Function::Sqrt && !draw.one_in(16) => x.abs(),
        x => x,
    })
}

pub(super) fn everyday(draw: &mut Draw) -> Option<Inputs> {
    each(draw, |draw| if draw.one_in(4) { -draw.short() } else { draw.short() })
}

/// Results at a bound, and a quarter, a half, three quarters and one unit past it, and one inside.
pub(super) fn bounds(draw: &mut Draw) -> Option<Inputs> {
    let top = draw.space.top?;
    near_ceiling(draw, top)
}

/// The same around the largest coefficient at a lower exponent, where the result must shed a digit.
pub(super) fn ceilings(draw: &mut Draw) -> Option<Inputs> {
    let exponent = draw.exponent();
    near_ceiling(draw, exponent)
}

/// A ceiling, or some quarters of a unit from it, and how many quarters.
pub(super) fn past_ceiling(draw: &mut Draw, exponent: i32) -> (Scaled, i32) {
    let space = draw.space;
    let (quarters, negative) = draw.in_turn(&[
        (0, false),
        (4, true),
        (3, false),
        (1, true),
        (4, false),
        (0, true),
        (1, false),
        (3, true),
        (2, false),
        (2, true),
        (-4, false),
        (-4, true),
    ]);
    let past = space.radix.quarters(if negative { -quarters } else { quarters }, exponent);
    (&space.ceiling(negative, exponent) + &past, quarters)
}

fn near_ceiling(draw: &mut Draw, exponent: i32) -> Option<Inputs> {
    let space = draw.space;
    let (target, quarters) = past_ceiling(draw, exponent);
    // A product lands in the half unit where rounding alone decides only now and then.
    let is_rounded = !space.is_fixed() || exponent < 0;
    let is_narrow = draw.function == Function::Mul && quarters % 2 != 0 && is_rounded;
    let quarter = space.radix.quarters(1, exponent);
    let lands = |inputs: &Inputs| {
        !is_narrow || (&(&inputs[0] * &inputs[1]) - &target).abs().compare(&quarter).is_lt()
    };
    (0..if is_narrow { 16 } else { 2 }).find_map(|_| {
        let other = partner(draw, &target);
        aim(draw, &target, other).filter(lands)
    })
}

/// Results around half the least member, the least member, and the least with full precision.
pub(super) fn underflow(draw: &mut Draw) -> Option<Inputs> {
    let space = draw.space;
    let place = space.floor? + draw.pick(&[0, 0, 0, space.digits - 1]);
    let target = space.radix.quarters(draw.within(1..=6), place);
    let target = draw.either_sign(target);
    let size = draw.within(place + 1..=place / 2);
    let size = match draw.function {
        Function::Mul => size,
        Function::Div => -size,
        _ => place + draw.within(1..=2),
    };
    let other = draw.of_size(size);
    aim(draw, &target, other)
}

/// Runs of nines and zeros, in the operands or in the result.
pub(super) fn carries(draw: &mut Draw) -> Option<Inputs> {
    let runs = |draw: &mut Draw| {
        let length = draw.within(1..=2 * draw.space.digits).min(draw.space.digits);
        let coefficient = draw.runs(length);
        draw.scaled(coefficient)
    };
    if draw.one_in(2) {
        return each(draw, runs);
    }
    let space = draw.space;
    let target = if draw.one_in(2) {
        runs(draw)
    } else {
        space.radix.number(1, draw.exponent() + draw.within(0..=space.digits))
    };
    let other = partner(draw, &target);
    aim(draw, &target, other)
}

/// Operands that agree in all but their last digits.
pub(super) fn cancellation(draw: &mut Draw) -> Option<Inputs> {
    let space = draw.space;
    let x = space.fit(draw.member())?;
    let y = if draw.one_in(2) {
        space.nudge(x.clone(), draw.within(-9..=9))
    } else {
        x.at(draw.within(x.exponent..=x.size()))
    };
    let y = if draw.function == Function::Add { -y } else { y };
    either_order(draw, x, y)
}

/// One value spelt with two scales, zero among them.
pub(super) fn spellings(draw: &mut Draw) -> Option<Inputs> {
    let space = draw.space;
    let x = space.fit(if draw.one_in(2) { draw.short() } else { draw.member() })?;
    let padded = x.at(draw.within(space.widen(&x).exponent..=x.exponent));
    let other = if draw.one_in(3) { space.radix.number(0, draw.exponent()) } else { x };
    let (padded, other) = (draw.either_sign(padded), draw.either_sign(other));
    either_order(draw, padded, other)
}

/// Operands whose sizes are about as far apart as the precision, or much farther.
pub(super) fn gaps(draw: &mut Draw) -> Option<Inputs> {
    let space = draw.space;
    let gap = space.digits
        + if draw.one_in(2) { draw.within(-2..=3) } else { draw.within(0..=2 * space.digits + 20) };
    let largest = space.highest() + space.digits;
    let small = (draw.within(-space.digits..=2)).min(largest - gap).max(space.lowest() + 1);
    let large = (small + gap).min(largest);
    let large = if draw.one_in(3) { space.radix.number(1, large - 1) } else { draw.of_size(large) };
    let small = draw.of_size(small);
    let (large, small) = (draw.either_sign(large), draw.either_sign(small));
    either_order(draw, large, small)
}

/// Full-width results from long operands, so that a product, square or scaled dividend on the way
/// does not fit.
pub(super) fn intermediates(draw: &mut Draw) -> Option<Inputs> {
    let space = draw.space;
    let exponent = space.top.filter(|_| draw.one_in(2)).unwrap_or_else(|| draw.exponent());
    let target = space.radix.number(draw.full(), exponent);
    let target = draw.either_sign(target);
    let other = partner(draw, &target);
    aim(draw, &target, other)
}

/// A square or cube, and its neighbours up to nine units away at full width.
pub(super) fn perfect_powers(draw: &mut Draw) -> Option<Inputs> {
    let space = draw.space;
    let degree = if draw.function == Function::Cbrt { 3 } else { 2 };
    let units = draw.in_turn(&[0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6, 7, -7, 8, -8, 9, -9]);
    let root = match draw.word() % 4 {
        0 => space.radix.number(draw.within(1..=32), 0),
        1 => space.radix.number(draw.within(1..=9), draw.within(-2..=4)),
        2 => draw.short(),
        _ => {
            let length = draw.within(1..=space.digits / degree);
            space.radix.number(draw.digits(length), draw.exponent() / degree)
        }
    };
    let x = space.nudge(space.fit(root.pow(degree as u32))?, units);
    Some(vec![if degree == 3 { draw.either_sign(x) } else { x }])
}

/// Multiples of Pythagorean triples, and their neighbours.
pub(super) fn triples(draw: &mut Draw) -> Option<Inputs> {
    let space = draw.space;
    let length = draw.within(1..=space.digits / 2 - 1);
    let (m, n, exponent) = (draw.digits(length), draw.digits(length), draw.exponent());
    let x = space.radix.number(&m * &m - &n * &n, exponent);
    let y = space.nudge(space.radix.number(m * n * 2, exponent), draw.within(-2..=2));
    either_order(draw, x, y)
}
