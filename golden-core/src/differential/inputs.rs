//! Inputs for the functions that have no exact answers.

use std::f64::consts::{LOG2_10, LOG10_2};

use super::oracle::approximate;
use crate::generate::kinds::{self, Inputs, Kind};
use crate::generate::{Answer, Draw, Scaled, Space};
use crate::{Function, Radix};

const DOMAIN: Kind = Kind { why: "random: any length and size within the domain", make: in_domain };
const ANCHORS: Kind = Kind { why: "special: next to 0, 1, 2, 10 or a half", make: near_anchors };
const TURNS: Kind = Kind { why: "special: next to a multiple of a quarter turn", make: near_turns };
const INVERSE: Kind =
    Kind { why: "tie: worked back from a midpoint, a short result or a bound", make: from_result };

/// The kinds of a function's cases, and how many of each there are in a round.
pub(super) fn shares(function: Function, space: &Space) -> Vec<(Kind, usize)> {
    if Answer::is_known(function) {
        return kinds::shares(function, space);
    }
    let periodic = usize::from(matches!(function, Function::Sin | Function::Cos | Function::Tan));
    let invertible = usize::from(function != Function::Atan2);
    vec![
        (DOMAIN, 16),
        (ANCHORS, 4),
        (INVERSE, 4 * invertible),
        (TURNS, 3 * periodic),
        (kinds::EVERYDAY, 2),
        (kinds::LIMBS, 2),
        (kinds::RANDOM, 1),
        (kinds::EDGES, 1),
        (kinds::SMALLEST, 1),
    ]
}

/// How many powers of two the results worth asking for span on either side of 1.
fn span(space: &Space) -> f64 {
    let digits = (space.highest() + space.digits).max(-space.lowest());
    f64::from(digits.clamp(1, 10 * space.digits)) * f64::from(space.radix.base()).log2()
}

/// A positive member below radix^`size`, most often not far below.
fn up_to(draw: &mut Draw, size: i32) -> Scaled {
    let space = draw.space;
    let depth = if draw.one_in(4) { space.digits + 2 } else { (space.digits / 12).max(1) };
    let largest = size.min(space.highest() + space.digits);
    let size = draw.within((largest.min(1) - depth).max(space.lowest() + 1)..=largest);
    draw.of_size(size)
}

fn in_domain(draw: &mut Draw) -> Option<Inputs> {
    use Function::*;
    let (space, function) = (draw.space, draw.function);
    let one = space.radix.number(1, 0);
    let before_overflow = span(space).log(f64::from(space.radix.base())).ceil() as i32;
    let any = if draw.one_in(2) { space.digits } else { space.digits / 8 + 1 };
    let mut signed = |size| {
        let magnitude = up_to(draw, size);
        draw.either_sign(magnitude)
    };
    Some(match function {
        Exp | Exp2 | Expm1 | Sinh | Cosh | Tanh => vec![signed(before_overflow)],
        Asin | Acos | Atanh => vec![signed(0)],
        Ln | Log2 | Log10 => vec![signed(any).abs()],
        Log1p => vec![Some(signed(any)).map(|x| if x.size() > 0 { x.abs() } else { x })?],
        Acosh => vec![&one + &signed(any).abs()],
        Log => vec![signed(any).abs(), signed(any).abs()],
        Atan2 => vec![signed(any), signed(any)],
        Powf => match (signed(any / 4 + 1), signed(before_overflow / 2)) {
            (x, y) if x.is_negative() && y.size() > 0 => vec![x, y.at(0)],
            (x, y) => vec![x.abs(), y],
        },
        _ => vec![signed(any)],
    })
}

fn near_anchors(draw: &mut Draw) -> Option<Inputs> {
    let space = draw.space;
    let near = |draw: &mut Draw| {
        let anchor = space.radix.quarters(draw.pick(&[0, 0, 4, 4, 4, -4, 2, 8, 40]), 0).trimmed();
        let size = draw.within((-space.digits).max(space.lowest() + 1)..=0);
        let offset =
            if draw.one_in(2) { draw.of_size(size) } else { space.radix.number(1, size - 1) };
        &anchor + &draw.either_sign(offset)
    };
    Some((0..draw.function.arity()).map(|_| near(draw)).collect())
}

/// `function` of `x` and `y`, moved to a member nearby.
fn member_near(draw: &mut Draw, function: Function, x: &Scaled, y: &Scaled) -> Option<Scaled> {
    let space = draw.space;
    let value = approximate(function, x, y, bits(space))?;
    if f64::from(value.size().abs()) > 2.0 * span(space) {
        return None;
    }
    let member = space.fit(in_radix(space, value))?;
    Some(space.nudge(member, draw.within(-1..=1)))
}

fn bits(space: &Space) -> u64 {
    (f64::from(space.decimal_digits() + 2) * LOG2_10) as u64
}

fn in_radix(space: &Space, binary: Scaled) -> Scaled {
    if space.radix == Radix::Decimal { binary.decimal() } else { binary }
}

fn near_turns(draw: &mut Draw) -> Option<Inputs> {
    let space = draw.space;
    let one = space.radix.number(1, 0);
    let eighth = in_radix(space, approximate(Function::Atan, &one, &one, bits(space))?);
    let count = if draw.one_in(2) { draw.within(1..=16).into() } else { draw.coefficient() };
    let x = space.fit(&eighth * &space.radix.number(count, 0))?;
    let x = space.nudge(x, draw.within(-1..=1));
    Some(vec![draw.either_sign(x)])
}

fn from_result(draw: &mut Draw) -> Option<Inputs> {
    use Function::*;
    let (space, function) = (draw.space, draw.function);
    let target = match draw.word() % 8 {
        0 => space.ceiling(false, space.top?),
        1 => space.least(),
        2 | 3 => draw.short(),
        _ => {
            let size = draw.pick(&[0, 1, (span(space) * LOG10_2) as i32 / 8]);
            let member = space.widen(&up_to(draw, size));
            &member + &space.radix.quarters(2, member.exponent)
        }
    };
    let target = if draw.one_in(4) { -target } else { target };
    let base = draw.short();
    let pairs = [(Exp, Ln), (Exp2, Log2), (Expm1, Log1p), (Sin, Asin), (Cos, Acos), (Tan, Atan)];
    let pairs = pairs.into_iter().chain([(Sinh, Asinh), (Cosh, Acosh), (Tanh, Atanh)]);
    match function {
        Log10 => Some(vec![member_near(draw, Powf, &space.radix.number(10, 0), &target)?]),
        Log => Some(vec![member_near(draw, Powf, &base, &target)?, base]),
        Powf => member_near(draw, Log, &target, &base).map(|y| vec![base, y]),
        _ => {
            let (_, inverse) =
                pairs.flat_map(|(f, g)| [(f, g), (g, f)]).find(|pair| pair.0 == function)?;
            Some(vec![member_near(draw, inverse, &target, &target)?])
        }
    }
}
