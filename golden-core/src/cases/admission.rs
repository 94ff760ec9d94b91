//! Turns written inputs into a question, if a signature holds them.

use std::rc::Rc;

use super::question::{Question, has_leading_zeros};
use crate::error::Error;
use crate::format::{Grid, Shape};
use crate::function::{Operand, Signature};
use crate::number::{Lengths, Literal, Number, Radix, Value, signed_digits};
use crate::verdict::Skip;

/// How a decimal that lies between two binary members is taken.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Reading {
    Exact,
    /// As the name of the nearer one, the way that people type floats.
    Nearest,
}

/// Canonical inputs, and what is known of the first two.
#[derive(Clone, Copy)]
pub(crate) struct Spelt<'a> {
    pub text: &'a str,
    pub lengths: [Lengths; 2],
}

impl<'a> From<&'a str> for Spelt<'a> {
    fn from(text: &'a str) -> Self {
        Self { text, lengths: Default::default() }
    }
}

/// Gives the grid near an input, for a subject whose format varies with its values.
pub(crate) type GridNear<'a> = &'a dyn Fn(&str) -> Result<Rc<Grid>, Error>;

/// Makes `question` the one that `inputs` put to `signature`, or says why they put none.
#[inline(always)]
pub(crate) fn admit(
    Spelt { text: inputs, lengths }: Spelt<'_>,
    signature: &Signature,
    reading: Reading,
    grid_near: Option<GridNear<'_>>,
    question: &mut Question,
) -> Result<Result<(), Skip>, Error> {
    let (operands, mut is_as_written, mut rest) = (question.reuse("", 1), true, inputs.as_bytes());
    let mut is_padded = false;
    while let [_, ..] = rest {
        let (kind, grid) =
            (signature.function.operand(operands.len()), signature.operand(operands.len()));
        let known = if operands.len() < 2 { lengths[operands.len()] } else { Lengths::default() };
        let Ok((literal, later)) = Literal::rescan(rest, known) else {
            let word = rest.split(|&byte| byte == b' ').next().unwrap_or(rest);
            match (Value::named(word), serde_json::from_slice::<String>(word)) {
                (Some(value), _) if grid.is_floating() || kind == Operand::Text => {
                    operands.push(value)
                }
                (_, Ok(text)) if kind == Operand::Text => {
                    *question = Question::malformed(&text, "", 1);
                    return Ok(Ok(()));
                }
                _ => return Ok(Err(Skip::Special)),
            }
            rest = rest.get(word.len() + 1..).unwrap_or_default();
            continue;
        };
        let text = &inputs[inputs.len() - rest.len()..inputs.len() - later.len()];
        let near = match (grid_near, kind) {
            (Some(grid_near), Operand::Number | Operand::Numbers) => Some(grid_near(text)?),
            _ => None,
        };
        let grid = near.as_deref().unwrap_or(grid);
        let mut number = match member(&literal, grid, reading) {
            Ok(number) => number,
            Err(reason) => return Ok(Err(reason)),
        };
        is_padded |= has_leading_zeros(text);
        if !keeps_its_zeros(&literal, text, &number, grid) {
            is_as_written = false;
        } else if number.exponent > literal.last_place() && !literal.fraction.is_empty() {
            number = number.at(literal.last_place());
        }
        operands.push(Value::signed(number, literal.negative));
        rest = later.get(1..).unwrap_or_default();
    }
    if is_as_written {
        question.spell(inputs, is_padded);
    }
    Ok(Ok(()))
}

/// The member that `literal` names, with no zeros at its end. Most that are none are told by their length.
#[inline(always)]
fn member(literal: &Literal<'_>, grid: &Grid, reading: Reading) -> Result<Number, Skip> {
    let (lead, whole, fraction) = literal.significant();
    let length = (whole.len() + fraction.len()) as i32;
    if length > 0 && grid.bound(literal.negative).is_some_and(|bound| lead >= bound.decimal_size())
    {
        return Err(Skip::InputOutOfRange);
    }
    let is_too_long = match grid.radix {
        Radix::Decimal => {
            length > 0 && grid.rounds() && lead + 1 - length < grid.place_at(lead + 1)
        }
        // A binary fraction ends in 5.
        Radix::Binary => reading == Reading::Exact && !matches!(fraction, [] | [.., b'5']),
    };
    if is_too_long {
        return Err(Skip::InputTooPrecise);
    }
    let place = if length == 0 { 0 } else { lead + 1 - length };
    let decimal = signed_digits(literal.negative, whole, fraction, place);
    let number = match reading {
        _ if matches!(grid.radix, Radix::Decimal) => Some(decimal),
        Reading::Exact => decimal.in_radix(grid.radix),
        Reading::Nearest => grid.read_back(decimal.into()).number().cloned(),
    };
    match number {
        Some(number) if !grid.in_range(&number) => Err(Skip::InputOutOfRange),
        Some(number) if grid.on_grid(&number) => Ok(number),
        _ => Err(Skip::InputTooPrecise),
    }
}

/// Whether the zeros that a member is written with, at either end, fit its format.
#[inline]
fn keeps_its_zeros(literal: &Literal<'_>, text: &str, member: &Number, grid: &Grid) -> bool {
    let leading = has_leading_zeros(text);
    if matches!(grid.radix, Radix::Binary) {
        return false;
    }
    if !(leading || matches!(literal.fraction, [.., b'0'])) {
        return true;
    }
    let is_counted = leading || matches!(grid.shape, Shape::AtLeast(_)) && member.size() > 0;
    let written = (literal.whole.len() + literal.fraction.len()) as i32;
    literal.last_place() >= grid.place(member).min(0)
        && !(is_counted && grid.rounds() && written > grid.digits)
}
