//! The true answer to a question.

mod cut;
mod exact;

pub(crate) use self::cut::Cutter;
pub(crate) use self::exact::{evaluate, in_adding_order, in_one_radix};
use super::truth::{Depth, Truth};
use crate::function::special::{Special, ZeroSign, sign_of_zero, special};
use crate::function::{Function, Signature};
use crate::number::{Number, Radix, Real, Value};

/// The true result in the radix of the result's grid, or `None` if it is out of the oracle's reach
/// or no standard settles it.
///
/// An operation that rounds or prints x at a decimal place has x itself as its answer, in its own
/// radix. `div_whole` has the quotient.
pub(crate) fn answer(signature: &Signature, operands: &[Value], depth: Depth) -> Option<Truth> {
    let Signature { function, result, .. } = signature;
    let (function, radix, cut) = (*function, result.radix, Cutter { grid: result, depth });
    let has_infinities = result.is_floating() || !result.rounds();
    let real = match special(function, operands) {
        None => with_numbers(operands, |numbers| evaluate(function, numbers, cut))?,
        Some(Special::Open) => return None,
        Some(Special::Undefined) => return Some(Truth::Undefined),
        Some(Special::Pole { negative }) => return Some(Truth::Pole { negative }),
        Some(Special::Infinity { negative }) if has_infinities => {
            return Some(Truth::Infinity { negative });
        }
        Some(Special::Infinity { negative }) => Real::beyond(radix, negative, true),
        Some(Special::Zero) => Real::exactly(radix.number(0, 0)),
        Some(Special::Whole(whole)) => Real::exactly(radix.number(whole, 0)),
        Some(Special::First) => cut.number(operands[0].number()?.clone()),
        Some(Special::EighthTurns(count)) => eighth_turns(count, cut)?,
    };
    if !real.is_zero() {
        return Some(Truth::Real(real));
    }
    Some(match sign_of_zero(function, operands) {
        ZeroSign::Known { negative } => Truth::Real(Real { negative, ..real }),
        ZeroSign::Cancelled => Truth::Cancelled,
        ZeroSign::Open => Truth::AnyZero,
    })
}

/// Gives `work` the numbers of finite operands. One or two of them need no allocation.
#[inline]
fn with_numbers(operands: &[Value], work: impl Fn(&[&Number]) -> Option<Real>) -> Option<Real> {
    match operands {
        [x] => work(&[x.number()?]),
        [x, y] => work(&[x.number()?, y.number()?]),
        _ => work(&operands.iter().map(Value::number).collect::<Option<Vec<_>>>()?),
    }
}

/// `count` times π/4, as the angle of a point.
fn eighth_turns(count: i8, cut: Cutter) -> Option<Real> {
    let (y, x) = [(1, 1), (1, 0), (1, -1), (0, -1)][usize::from(count.unsigned_abs()) - 1];
    let [y, x] = [y, x].map(|whole| Radix::Decimal.number(whole, 0));
    let angle = evaluate(Function::Atan2, &[&y, &x], cut)?;
    Some(if count < 0 { -angle } else { angle })
}
