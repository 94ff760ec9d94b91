//! Works back from a result to one of its operands, whatever their grids are.

use crate::cases::answer::{Cutter, evaluate, in_adding_order, in_one_radix};
use crate::cases::generate::draw::Draw;
use crate::function::{Function, curves};
use crate::number::{Number, Real};

/// The member for `position` that makes the result `target`, cut toward zero. `None` if out of range.
pub(super) fn solve(
    draw: &Draw,
    operands: &[Number],
    position: usize,
    target: &Number,
) -> Option<Number> {
    draw.signature.operand(position).fit(exact_operand(draw, operands, position, target)?.kept)
}

/// The same, or else the nearest member that is not zero, so that another operand can make up the rest.
pub(super) fn approach(
    draw: &Draw,
    operands: &[Number],
    position: usize,
    target: &Number,
) -> Option<Number> {
    let grid = draw.signature.operand(position);
    let Real { kept, negative, .. } = exact_operand(draw, operands, position, target)?;
    let negative = negative && grid.is_signed();
    if kept.compare_magnitude(&grid.least()).is_lt() {
        return Some(grid.least().with_sign(negative));
    }
    grid.fit(kept.with_sign(negative)).or_else(|| Some(grid.ceiling(negative, grid.highest())))
}

/// The operand at `position` that makes the result `target`, in its grid's radix.
fn exact_operand(
    draw: &Draw,
    operands: &[Number],
    position: usize,
    target: &Number,
) -> Option<Real> {
    use Function::*;
    let cut = Cutter::deciding(draw.signature.operand(position));
    let mut known = operands.to_vec();
    known[position] = target.clone();
    let mut known = in_one_radix(known);
    let target = &known.remove(position);
    let less_the_rest =
        |total: Number| cut.number(in_adding_order(&known).iter().fold(total, |left, x| &left - x));
    let is_last = position + 1 == operands.len();
    Some(match draw.function {
        Add | Sum => less_the_rest(target.clone()),
        Mean => less_the_rest(target * &target.radix.number(operands.len(), 0)),
        Sub if is_last => cut.number(&known[0] - target),
        Sub => cut.number(target + &known[0]),
        Mul => cut.quotient(target, &known[0])?,
        Div | DivWhole if is_last => cut.quotient(&known[0], target)?,
        Div | DivWhole => cut.number(target * &known[0]),
        Fma if is_last => cut.number(target - &(&known[0] * &known[1])),
        Fma => cut.quotient(&(target - &known[1]), &known[0])?,
        MulDiv if is_last => cut.quotient(&(&known[0] * &known[1]), target)?,
        MulDiv => cut.quotient(&(target * &known[1]), &known[0])?,
        Recip | Convert | ToF64 => evaluate(draw.function, &[target], cut)?,
        Sqrt => cut.number(target.pow(2)),
        Cbrt => cut.number(target.pow(3)),
        Hypot => cut.root(&(&target.pow(2) - &known[0].pow(2)), 2)?,
        Powi => {
            let power = known[0].to_whole::<i32>().filter(|&power| power != 0)?;
            let root = cut.root(&target.clone().abs(), power.unsigned_abs())?;
            let root = if power < 0 { evaluate(Recip, &[&root.kept], cut)? } else { root };
            if target.is_negative() { -root } else { root }
        }
        Rem | RemFloor | RemNearest | Powf | Atan2 | Log | curves!() => return None,
        RoundPlaces | RoundDigits | PrintPlaces | Parse | Compare => return None,
    })
}
