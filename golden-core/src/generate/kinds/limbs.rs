//! Patterns in the 32-bit and 64-bit words that a coefficient is stored in.

use num_bigint::BigInt;

use super::aim::aim;
use super::special::either_order;
use super::{Draw, Inputs, Scaled};
use crate::Function;

fn patterned(draw: &mut Draw) -> Scaled {
    let coefficient = draw.limb_coefficient();
    let x = draw.scaled(coefficient);
    if draw.function == Function::Sqrt { x.abs() } else { x }
}

/// A patterned operand to go with `x`. Equal and near scales take paths of their own.
fn beside(draw: &mut Draw, x: &Scaled) -> Scaled {
    let y = patterned(draw);
    match draw.word() % 4 {
        0 => Scaled { exponent: x.exponent, ..y },
        1 => Scaled { exponent: draw.space.clamp(x.exponent + draw.within(-9..=9)), ..y },
        _ => y,
    }
}

/// A pattern of up to twice the format's width, or a power of two there, give or take a little.
fn wide(draw: &mut Draw) -> BigInt {
    let bits = 2 * draw.space.largest(false).bits();
    if draw.one_in(2) {
        return draw.limbs(bits);
    }
    let boundary = 32 * draw.within(1..=bits.div_ceil(32) as i32) - draw.pick(&[0, 0, 0, 1]);
    let power = if draw.one_in(4) { draw.within(1..=bits as i32) } else { boundary };
    (BigInt::from(1) << power) - draw.within(0..=1)
}

pub(super) fn in_operands(draw: &mut Draw) -> Option<Inputs> {
    let x = patterned(draw);
    let y = beside(draw, &x);
    either_order(draw, x, y)
}

/// Operands that show the pattern only once they are scaled up, or multiplied together.
pub(super) fn once_aligned(draw: &mut Draw) -> Option<Inputs> {
    let (space, function) = (draw.space, draw.function);
    let (radix, pattern) = (space.radix, wide(draw));
    let other = patterned(draw);
    if function == Function::Mul {
        let x = pattern / &other.coefficient + draw.within(0..=1);
        let x = draw.scaled(x);
        return either_order(draw, x, other);
    }
    let length = radix.digits(&pattern);
    let gap = match function {
        // Fixed point scales a dividend or a radicand by its own scale.
        Function::Div | Function::Sqrt if space.is_fixed() => -space.lowest(),
        Function::Cbrt if space.is_fixed() => -2 * space.lowest(),
        _ if space.is_fixed() => 0,
        _ => draw.within(
            (length - space.digits).max(1)..=(length - 1).min(space.highest() - space.lowest()),
        ),
    };
    let unit = radix.power(gap.max(0));
    let coefficient = &pattern / &*unit + draw.within(0..=1);
    if space.is_fixed() {
        return either_order(draw, radix.number(coefficient, space.lowest()), other);
    }
    let fine =
        draw.within(space.among(other.exponent - gap..=other.exponent)).min(space.highest() - gap);
    let x = radix.number(coefficient, fine + gap);
    let y = match draw.word() % 3 {
        // What takes the aligned operand to the pattern, or just across it.
        0 => &(&x - &radix.number(pattern, fine)) + &radix.number(draw.within(-1..=1), fine),
        _ => Scaled { exponent: fine, ..other },
    };
    let (x, y) = (draw.either_sign(x), draw.either_sign(y));
    either_order(draw, x, y)
}

pub(super) fn in_result(draw: &mut Draw) -> Option<Inputs> {
    let target = patterned(draw);
    let other = match draw.word() % 4 {
        0 => draw.member(),
        1 => Scaled { coefficient: draw.coefficient(), ..beside(draw, &target) },
        _ => beside(draw, &target),
    };
    aim(draw, &target, other)
}

/// A dividend whose coefficient, scaled up or not, is a patterned multiple of the divisor's with
/// almost nothing, half or almost all of the divisor left over.
pub(super) fn nearly_exact_division(draw: &mut Draw) -> Option<Inputs> {
    let space = draw.space;
    let bits = space.largest(false).bits();
    let divisor = if draw.one_in(3) { draw.coefficient() } else { draw.limb_coefficient() };
    let gap = match draw.one_in(2) {
        true => 0,
        false if space.is_fixed() && draw.function == Function::Rem => 0,
        false if space.is_fixed() => (-space.lowest()).max(0),
        false => draw.within(1..=space.digits),
    };
    let room = (bits + space.radix.power(gap).bits()).saturating_sub(divisor.bits());
    let quotient = draw.limbs(room.min(bits));
    division(draw, quotient, divisor, gap)
}

/// Long division shifts the divisor up to a limb's top bit, and guesses each limb of the quotient
/// from the divisor's first limb. The guess is worst, and the rare corrections run, when that limb
/// is least or greatest, the bits after it are many, and the quotient is large.
pub(super) fn overestimated_quotient(draw: &mut Draw) -> Option<Inputs> {
    let largest = draw.space.largest(false);
    let (bits, limb) = (largest.bits() as i32, draw.pick(&[32, 32, 64]));
    let length = match draw.word() % 3 {
        0 => draw.within(limb + 1..=bits),
        _ => limb * draw.within(1..=(bits - 1) / limb) + 1,
    };
    let power = |exponent: i32| BigInt::from(1) << exponent;
    let slack = power(draw.within(0..=limb - 2));
    let first = if draw.one_in(4) { power(limb) - 1 } else { power(limb - 1) + draw.below(&slack) };
    let rest = length - limb;
    let divisor = ((first + 1) << rest) - 1 - draw.below(&power((rest - 1).max(0)));
    let shortfall = largest >> draw.within(2..=12);
    let dividend = largest - draw.below(&shortfall);
    division(draw, dividend / &divisor, divisor, 0)
}

/// The coefficients of a division in which the dividend is scaled up by `gap` places.
fn division(draw: &mut Draw, quotient: BigInt, divisor: BigInt, gap: i32) -> Option<Inputs> {
    let space = draw.space;
    let left_over = match draw.word() % 8 {
        0 => &divisor / 2,
        1 => draw.limbs(divisor.bits()),
        2 | 3 => -draw.limbs(divisor.bits()),
        _ => draw.within(-1..=1).into(),
    };
    let dividend = (quotient * &divisor + left_over) / &*space.radix.power(gap);
    let dividend = dividend + i32::from(gap > 0 && draw.one_in(2));
    let y = draw.scaled(divisor);
    let x = draw.scaled(dividend);
    let aligned = draw.function == Function::Rem && !space.is_fixed() || draw.one_in(2);
    let exponent = if aligned { space.clamp(y.exponent + gap) } else { x.exponent };
    Some(vec![Scaled { exponent, ..x }, y])
}
