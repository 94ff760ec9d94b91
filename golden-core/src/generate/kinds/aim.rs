//! Chooses the result first, and works back to an operand.

use super::{Draw, Inputs, Scaled};
use crate::Function;

/// Inputs whose result is `target`, or the nearest to it on either side. A function of two inputs
/// gets `other` as one of them.
pub(super) fn aim(draw: &mut Draw, target: &Scaled, other: Scaled) -> Option<Inputs> {
    let (space, function) = (draw.space, draw.function);
    let other = space.fit(other)?;
    let place = |size: i32| (size - space.digits - 1).max(space.lowest());
    let solved = space.fit(match function {
        Function::Add => target - &other,
        Function::Sub => target + &other,
        Function::Mul => target.quotient(&other, place(target.size() - other.size()))?.kept,
        Function::Div => target * &other,
        Function::Rem => target + &(&other * &space.radix.number(draw.limbs(32), 0)),
        Function::Hypot => (&target.pow(2) - &other.pow(2)).root(2, place(target.size()))?.kept,
        Function::Sqrt => target.pow(2),
        _ => target.pow(3),
    })?;
    // What was solved for was cut toward zero, so the target lies between it and the next one out.
    let outward = if solved.is_negative() { -1 } else { 1 };
    let units = outward * draw.pick(&[0, 0, 0, 1, 1, -1]);
    let mut inputs = match function {
        Function::Sqrt | Function::Cbrt => vec![space.nudge(solved, units)],
        // The other operand can take up what was cut, and its last place may be far finer.
        Function::Add => vec![space.nudge(target - &solved, units), solved],
        Function::Sub => {
            let other = space.nudge(&solved - target, units);
            if draw.one_in(2) { vec![solved, other] } else { vec![-other, -solved] }
        }
        _ => vec![space.nudge(solved, units), other],
    };
    if matches!(function, Function::Add | Function::Mul | Function::Hypot) && draw.one_in(2) {
        inputs.reverse();
    }
    Some(inputs)
}

/// An operand that lets the other one, as it steps by a unit, move a full-width result by little more.
pub(super) fn partner(draw: &mut Draw, target: &Scaled) -> Scaled {
    let (space, function) = (draw.space, draw.function);
    let size = match function {
        Function::Mul | Function::Div if draw.one_in(4) => {
            draw.within(0..=space.digits) * target.size().signum()
        }
        Function::Mul if draw.one_in(2) => {
            let fraction = draw.of_size(0);
            return draw.either_sign(&space.radix.number(1, 0) + &fraction);
        }
        Function::Mul => 1,
        Function::Div => 0,
        _ => target.size() - draw.within(0..=space.digits) * i32::from(!draw.one_in(3)),
    };
    let magnitude = draw.of_size(size);
    draw.either_sign(magnitude)
}
