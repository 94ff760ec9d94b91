//! Patterns in the 32-bit and 64-bit words that a coefficient is stored in.

use dashu_int::IBig;
use dashu_int::ops::BitTest;

use super::Drawn;
use super::aim::aim;
use super::shapes::{each, either_order};
use crate::cases::generate::draw::Draw;
use crate::function::Function;
use crate::number::Number;

pub(super) fn patterned(draw: &mut Draw) -> Number {
    let coefficient = draw.limb_coefficient();
    let x = draw.scaled(coefficient);
    if draw.function == Function::Sqrt { x.abs() } else { x }
}

/// A patterned operand to go with `x`. Equal and near scales take paths of their own.
fn beside(draw: &mut Draw, x: &Number) -> Number {
    let y = patterned(draw);
    match draw.word() % 4 {
        0 => y.with_exponent(x.exponent),
        1 => y.with_exponent(draw.grid.clamp(x.exponent + draw.within(-9..=9))),
        _ => y,
    }
}

/// A pattern of up to twice the format's width, or a power of two there, give or take a little.
fn wide(draw: &mut Draw) -> IBig {
    let bits = 2 * draw.grid.largest(false).bit_len();
    if draw.one_in(2) {
        return draw.limbs(bits);
    }
    let boundary = 32 * draw.within(1..=bits.div_ceil(32) as i32) - draw.pick(&[0, 0, 0, 1]);
    let power = if draw.one_in(4) { draw.within(1..=bits as i32) } else { boundary };
    (IBig::ONE << power as usize) - draw.within(0..=1)
}

pub(super) fn in_operands(draw: &mut Draw) -> Option<Drawn> {
    if draw.arity > 2 || draw.grid != draw.signature.operand(draw.arity - 1) {
        return each(draw, patterned);
    }
    let x = patterned(draw);
    let y = beside(draw, &x);
    either_order(draw, x, y)
}

/// Operands that show the pattern only once they are scaled up, or multiplied together.
pub(super) fn once_aligned(draw: &mut Draw) -> Option<Drawn> {
    let (grid, function) = (draw.grid, draw.function);
    let (radix, pattern) = (grid.radix, wide(draw));
    let other = patterned(draw);
    if function == Function::Mul {
        let x = pattern / other.coefficient() + draw.within(0..=1);
        let x = draw.scaled(x);
        return either_order(draw, x, other);
    }
    let length = radix.digits(&pattern);
    let gap = if grid.has_one_exponent() {
        // Fixed point scales a dividend or a radicand by its own scale, and twice for a cube root.
        let once = matches!(function, Function::Div | Function::Sqrt);
        -grid.lowest() * if function == Function::Cbrt { 2 } else { i32::from(once) }
    } else {
        draw.within(
            (length - grid.digits).max(1)..=(length - 1).min(grid.highest() - grid.lowest()),
        )
    };
    let unit = radix.power(gap.max(0));
    let coefficient = &pattern / &*unit + draw.within(0..=1);
    if grid.has_one_exponent() {
        return either_order(draw, radix.number(coefficient, grid.lowest()), other);
    }
    let fine =
        draw.within(grid.among(other.exponent - gap..=other.exponent)).min(grid.highest() - gap);
    let x = radix.number(coefficient, fine + gap);
    let y = match draw.word() % 3 {
        // What takes the aligned operand to the pattern, or just across it.
        0 => &(&x - &radix.number(pattern, fine)) + &radix.number(draw.within(-1..=1), fine),
        _ => other.with_exponent(fine),
    };
    let (x, y) = (draw.either_sign(x), draw.either_sign(y));
    either_order(draw, x, y)
}

pub(super) fn in_result(draw: &mut Draw) -> Option<Drawn> {
    let target = patterned(draw);
    let other = match draw.word() % 4 {
        0 => draw.member(),
        1 => target.radix.number(draw.coefficient(), beside(draw, &target).exponent),
        _ => beside(draw, &target),
    };
    aim(draw, &target, other)
}

/// A dividend whose coefficient, scaled up or not, is a patterned multiple of the divisor's with
/// almost nothing, half or almost all of the divisor left over.
pub(super) fn nearly_exact_division(draw: &mut Draw) -> Option<Drawn> {
    let grid = draw.grid;
    let bits = grid.largest(false).bit_len();
    let divisor = if draw.one_in(3) { draw.coefficient() } else { draw.limb_coefficient() };
    let gap = match draw.one_in(2) {
        true => 0,
        false if grid.has_one_exponent() && takes_whole_multiples(draw) => 0,
        false if grid.has_one_exponent() => (-grid.lowest()).max(0),
        false => draw.within(1..=grid.digits),
    };
    let room = (bits + grid.radix.power(gap).bit_len()).saturating_sub(divisor.bit_len());
    let quotient = draw.limbs(room.min(bits));
    division(draw, quotient, divisor, gap)
}

/// Long division shifts the divisor up to a limb's top bit, and guesses each limb of the quotient
/// from the divisor's first limb. The guess is worst, and the rare corrections run, when that limb
/// is least or greatest, the bits after it are many, and the quotient is large.
pub(super) fn misleading_divisor(draw: &mut Draw) -> IBig {
    let (bits, limb) = (draw.grid.largest(false).bit_len() as i32, draw.pick(&[32, 32, 64]));
    let length = match draw.word() % 3 {
        0 => draw.within(limb + 1..=bits),
        _ => limb * draw.within(1..=(bits - 1) / limb) + 1,
    };
    let power = |exponent: i32| IBig::ONE << exponent as usize;
    let slack = power(draw.within(0..=limb - 2));
    let first = if draw.one_in(4) { power(limb) - 1 } else { power(limb - 1) + draw.below(&slack) };
    let rest = length - limb;
    ((first + 1) << rest as usize) - 1 - draw.below(&power((rest - 1).max(0)))
}

pub(super) fn overestimated_quotient(draw: &mut Draw) -> Option<Drawn> {
    let (largest, divisor) = (draw.grid.largest(false), misleading_divisor(draw));
    let shortfall = largest >> draw.within(2..=12) as usize;
    let dividend = largest - draw.below(&shortfall);
    division(draw, dividend / &divisor, divisor, 0)
}

/// Whether the dividend is scaled up no further than to align it with the divisor.
fn takes_whole_multiples(draw: &Draw) -> bool {
    draw.function != Function::Div
}

/// The coefficients of a division in which the dividend is scaled up by `gap` places.
fn division(draw: &mut Draw, quotient: IBig, divisor: IBig, gap: i32) -> Option<Drawn> {
    let grid = draw.grid;
    let left_over = match draw.word() % 8 {
        0 => &divisor / 2,
        1 => draw.limbs(divisor.bit_len()),
        2 | 3 => -draw.limbs(divisor.bit_len()),
        _ => draw.within(-1..=1).into(),
    };
    let dividend = (quotient * &divisor + left_over) / &*grid.radix.power(gap);
    let dividend = dividend + i32::from(gap > 0 && draw.one_in(2));
    let y = draw.scaled(divisor);
    let x = draw.scaled(dividend);
    let aligned = takes_whole_multiples(draw) && !grid.has_one_exponent() || draw.one_in(2);
    let exponent = if aligned { grid.clamp(y.exponent + gap) } else { x.exponent };
    Some(vec![x.with_exponent(exponent), y])
}
