//! Turns any number into a member of an operand's grid.

use crate::cases::answer::Cutter;
use crate::format::Grid;
use crate::function::{Operand, Signature};
use crate::number::{Number, RoundingMode};

/// `x` in the grid's radix, with more digits than the grid keeps if it does not end there.
pub(super) fn recast(grid: &Grid, x: Number) -> Number {
    if x.radix == grid.radix { x } else { Cutter::deciding(grid).number(x).kept }
}

/// `x` cut toward zero to a member. An unsigned grid takes its magnitude. `None` if out of range.
pub(super) fn member(grid: &Grid, x: Number) -> Option<Number> {
    grid.fit(recast(grid, if grid.is_signed() { x } else { x.abs() }))
}

/// The member nearest `x`, if that is in range.
pub(super) fn nearest(grid: &Grid, x: Number) -> Option<Number> {
    let around = grid.around(&Cutter::deciding(grid).number(x))?;
    member(grid, around.rounded(RoundingMode::HalfToEven).clone())
}

/// `x` as the operand at `position`. Text may be any decimal, and a count is never changed.
pub(super) fn operand(signature: &Signature, position: usize, x: Number) -> Option<Number> {
    let grid = signature.operand(position);
    match signature.function.operand(position) {
        Operand::Text => Some(x.decimal()),
        Operand::Number | Operand::Numbers | Operand::Power => member(grid, x),
        Operand::Places | Operand::Digits => grid.holds(&x).then_some(x),
    }
}

pub(super) fn operands(signature: &Signature, numbers: Vec<Number>) -> Option<Vec<Number>> {
    numbers.into_iter().enumerate().map(|(position, x)| operand(signature, position, x)).collect()
}
