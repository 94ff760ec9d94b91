//! Cases for rounding, printing, parsing and converting.

use super::special::past_ceiling;
use super::ties::any_tail;
use super::{Draw, Inputs, Scaled};
use crate::{Function, Radix};

/// `x` and the count that makes the operation round it at `place`.
fn rounded_at(draw: &mut Draw, x: Scaled, place: i32) -> Option<Inputs> {
    let x = draw.space.fit(x)?;
    let count = match draw.function {
        Function::RoundDigits => {
            (x.clone().decimal().size() - place).clamp(1, draw.space.decimal_digits())
        }
        _ => (-place).max(0),
    };
    Some(vec![x, Radix::Decimal.number(count, 0)])
}

/// Digits that are kept, then a tie or nothing, give or take one digit, then perhaps zeros.
pub(super) fn dropped_digits(draw: &mut Draw) -> Option<Inputs> {
    let (space, function) = (draw.space, draw.function);
    let radix = space.radix;
    let most = if draw.one_in(2) { space.digits.min(6) } else { space.digits };
    let finest = if function == Function::RoundDigits { most } else { -space.lowest() };
    let dropped = draw.within(1..=(most - 1).min(finest));
    let length = draw.within(0..=most - dropped);
    let kept = if draw.one_in(2) { draw.runs(length) } else { draw.below(&radix.power(length)) };
    let tail =
        if draw.one_in(4) { draw.below(&radix.power(dropped)) } else { any_tail(draw, dropped) };
    let place = match function {
        Function::RoundDigits => draw.exponent() + dropped,
        _ if draw.one_in(2) => -draw.within(0..=3),
        _ => -draw.within(0..=space.digits),
    };
    let place = place.max(space.lowest() + dropped);
    let x = radix.number(kept * &*radix.power(dropped) + tail, place - dropped);
    let x =
        if draw.one_in(3) { x.at(draw.within(space.widen(&x).exponent..=x.exponent)) } else { x };
    let x = draw.either_sign(x);
    rounded_at(draw, x, place)
}

/// Any member, rounded anywhere from above its first digit to below its last.
pub(super) fn any_place(draw: &mut Draw) -> Option<Inputs> {
    let space = draw.space;
    let x = match draw.word() % 8 {
        0 => space.ceiling(draw.one_in(2), draw.exponent()),
        1 => space.radix.number(draw.pick(&[0, 0, 1, -1, 5, -9]), draw.exponent()),
        2 | 3 => {
            let coefficient = draw.limb_coefficient();
            draw.scaled(coefficient)
        }
        _ => draw.member(),
    };
    let decimal = x.clone().decimal();
    let beyond = if draw.one_in(4) { 12 } else { 1 };
    let place = draw.within(decimal.exponent - beyond..=decimal.size() + beyond);
    rounded_at(draw, x, place)
}

/// Text is made as a number, and a count of the zeros to write before it.
fn text(draw: &mut Draw, x: Scaled, zeros: i32) -> Option<Inputs> {
    let x = if draw.space.is_signed() { x } else { x.abs() };
    Some(vec![x, Radix::Decimal.number(zeros, 0)])
}

/// Members, written with enough zeros before or after them to pass the type's capacity.
pub(super) fn padded_text(draw: &mut Draw) -> Option<Inputs> {
    let x = if draw.one_in(2) { draw.short() } else { draw.member() };
    let x = draw.space.fit(x)?.decimal();
    let most = 2 * draw.space.decimal_digits() + 4;
    let (before, after) = draw.in_turn(&[(most, 0), (0, most), (most, most), (0, 0)]);
    let (before, after) = (draw.within(0..=before), draw.within(0..=after));
    text(draw, x.at(x.exponent.min(0) - after), before)
}

/// A member, then digits that do not fit.
pub(super) fn long_text(draw: &mut Draw) -> Option<Inputs> {
    let space = draw.space;
    let kept = match draw.word() % 4 {
        0 => draw.runs(space.digits),
        1 => draw.limb_coefficient(),
        2 => draw.coefficient(),
        _ => draw.full(),
    };
    let kept = draw.scaled(kept);
    let kept = space.widen(&kept);
    let most = draw.pick(&[1, 3, space.digits, 3 * space.digits]);
    let places = draw.within(1..=most);
    let tail = if draw.one_in(3) {
        draw.below(&space.radix.power(places))
    } else {
        any_tail(draw, places)
    };
    let tail = space.radix.number(tail, kept.exponent - places);
    let x = if kept.is_negative() { &kept - &tail } else { &kept + &tail };
    text(draw, x, 0)
}

/// Text whose rounding carries past the largest coefficient, at the bounds and at lower exponents.
pub(super) fn ceiling_text(draw: &mut Draw) -> Option<Inputs> {
    let space = draw.space;
    let exponent = space.top.filter(|_| draw.one_in(3)).unwrap_or_else(|| draw.exponent());
    let (x, _) = past_ceiling(draw, exponent);
    let wobble = space.radix.number(draw.within(-9..=9), exponent - draw.within(1..=3));
    let x = if draw.one_in(2) { &x + &wobble } else { x };
    text(draw, x.trimmed(), 0)
}

/// A short value and a full-width one of about the same size.
pub(super) fn short_and_long(draw: &mut Draw) -> Option<Inputs> {
    let space = draw.space;
    let long = space.radix.number(draw.full(), draw.exponent());
    let length = draw.within(1..=3);
    let short = space
        .radix
        .number(draw.digits(length), long.size() - length + draw.pick(&[0, 0, 0, 1, -1]));
    let (short, long) = if draw.one_in(2) { (-short, -long) } else { (short, long) };
    super::special::either_order(draw, short, long)
}

/// The members on either side of an `f64`, or of the midpoint of two.
pub(super) fn near_f64(draw: &mut Draw) -> Option<Inputs> {
    let space = draw.space;
    let size = draw.member().decimal().size();
    let halves = draw.word() >> 10 | 1 << 53;
    let exponent = (f64::from(size) * std::f64::consts::LOG2_10) as i32 - 54;
    let x =
        Radix::Binary.number(halves, if draw.one_in(3) { draw.within(0..=12) } else { exponent });
    let x = space.fit(if space.radix == Radix::Decimal { x.decimal() } else { x })?;
    let x = space.nudge(x, draw.within(-1..=1));
    Some(vec![draw.either_sign(x)])
}

/// Whole numbers of any length, with and without zeros after the point.
pub(super) fn integers(draw: &mut Draw) -> Option<Inputs> {
    let x = draw.space.radix.number(draw.coefficient(), 0);
    let x = if draw.one_in(2) { x } else { x.at(draw.within(draw.space.widen(&x).exponent..=0)) };
    Some(vec![draw.either_sign(x)])
}
