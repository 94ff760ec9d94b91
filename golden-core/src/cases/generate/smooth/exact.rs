//! Cases whose results are exact, which an implementation has to notice or to round without error.

use super::range;
use crate::cases::generate::draw::Draw;
use crate::cases::oracle::Curve;
use crate::format::Grid;
use crate::number::{Number, Radix};

pub(super) fn exact_result(draw: &mut Draw) -> Option<Vec<Number>> {
    let operands = operands(draw)?.into_iter().enumerate();
    operands.map(|(position, x)| spelt(draw, draw.signature.operand(position), x)).collect()
}

pub(super) fn beside_exact_result(draw: &mut Draw) -> Option<Vec<Number>> {
    let mut operands = exact_result(draw)?;
    let position = draw.within(0..=operands.len() as i32 - 1) as usize;
    let units = draw.pick(&[-2, -1, -1, 1, 1, 2]);
    operands[position] = draw.signature.operand(position).nudge(operands[position].clone(), units);
    Some(operands)
}

/// `x` with no zeros at its end, with a few, or with all that fit. `None` if it is no member.
fn spelt(draw: &mut Draw, grid: &Grid, x: Number) -> Option<Number> {
    let short = x.in_radix(grid.radix).filter(|x| grid.holds(x))?.trimmed();
    let room = short.exponent - grid.place(&short).max(short.exponent - grid.digits);
    let zeros = match draw.word() % 4 {
        0 => short.exponent.max(0),
        1 => draw.within(0..=2),
        2 => draw.within(0..=room),
        _ => room,
    };
    Some(short.at(short.exponent - zeros.min(room)))
}

/// A whole power of `base` within the grid's range, and most often a small one.
fn whole_power(draw: &mut Draw, grid: &Grid, base: Radix) -> i32 {
    let [least, most] = [range::least_size(grid), range::largest_size(grid)]
        .map(|size| base.digits_worth(size, grid.radix));
    // Past these, a power of one radix has too many digits for a format of the other.
    let reach = if base == grid.radix { i32::MAX } else { 4 * grid.digits };
    let reach = if draw.one_in(2) { 4 } else { reach };
    draw.within((least - 1).max(-reach)..=most.min(reach))
}

fn operands(draw: &mut Draw) -> Option<Vec<Number>> {
    use Curve::*;
    let signature = draw.signature;
    let (grid, result) = (signature.operand(0), &signature.result);
    let whole = |n: i32| grid.radix.number(n, 0);
    Some(match range::curve(signature) {
        Exp | Expm1 | Log1p | Sin | Cos | Tan | Atan | Sinh | Cosh | Tanh | Asinh | Atanh => {
            vec![whole(0)]
        }
        Ln | Acosh => vec![whole(1)],
        Asin | Acos => vec![whole(draw.in_turn(&[1, 0, -1]))],
        Exp2 => vec![whole(whole_power(draw, result, Radix::Binary))],
        Exp10 => vec![whole(whole_power(draw, result, Radix::Decimal))],
        Log2 => vec![Radix::Binary.number(1, whole_power(draw, grid, Radix::Binary))],
        Log10 => vec![Radix::Decimal.number(1, whole_power(draw, grid, Radix::Decimal))],
        Atan2 => {
            let x = draw.short();
            let y = if draw.one_in(2) { whole(0) } else { x.clone() };
            let [x, y] = [x, y].map(|leg| draw.either_sign(leg));
            if draw.one_in(2) { vec![y, x] } else { vec![x, y] }
        }
        Log => {
            let (base, _, power) = rational_power(draw)?;
            Log.admits(&power, &base).then(|| vec![power, base])?
        }
        Power => {
            let (base, exponent, _) = rational_power(draw)?;
            vec![if exponent.is_whole() { draw.either_sign(base) } else { base }, exponent]
        }
    })
}

/// A base, an exponent, and the one to the power of the other.
fn rational_power(draw: &mut Draw) -> Option<(Number, Number, Number)> {
    let radix = draw.signature.operand(0).radix;
    let degree: u32 = match radix {
        Radix::Binary => draw.pick(&[1, 1, 2, 2, 4, 8]),
        Radix::Decimal => draw.pick(&[1, 1, 2, 2, 4, 5, 10]),
    };
    let most = draw.pick(&[3, 3, 8, 30]);
    let times = draw.within(0..=most);
    let root = match draw.word() % 3 {
        0 => draw.short(),
        1 => radix.number(draw.within(1..=12), 0),
        _ => radix.number(draw.pick(&[1, 2, 4, 5]), draw.within(-2..=1)),
    };
    let exponent = radix.number(times, 0).quotient(&radix.number(degree, 0), -3)?.kept;
    let (base, power) = (root.pow(degree), root.pow(times as u32));
    // Only a product of twos and fives has a reciprocal that ends.
    let reciprocal = radix.number(1, 0).quotient(&power, -power.exponent - power.bits())?;
    let inverts = reciprocal.exact && draw.one_in(2);
    Some(if inverts { (base, -exponent, reciprocal.kept) } else { (base, exponent, power) })
}
