//! Results at a rounding boundary, or as near to one as the format allows.
//!
//! Chance comes no nearer than a few digits, so these solve congruences for the dropped digits.

use num_bigint::BigInt;
use num_integer::Integer;

use super::{Draw, Inputs};
use crate::{Function, Radix};

/// Where the result is to fall.
#[derive(Clone, Copy)]
struct Boundary {
    /// A midpoint, where the nearest modes change, and not a member, where the directed ones do.
    half: bool,
    /// Below it, on it or above it: -1, 0 or 1.
    side: i32,
}

pub(super) fn ties(draw: &mut Draw) -> Option<Inputs> {
    let (half, side) =
        draw.in_turn(&[(true, 0), (true, 1), (true, -1), (false, 1), (false, -1), (true, 0)]);
    let (boundary, function) = (Boundary { half, side }, draw.function);
    let [x, y] = match function {
        Function::Add | Function::Sub => return sum(draw, boundary),
        Function::Sqrt if side != 0 && !draw.one_in(4) => return square(draw, boundary),
        Function::Sqrt => return power(draw, boundary, 2),
        Function::Cbrt => return power(draw, boundary, 3),
        Function::Mul => product(draw, boundary)?,
        Function::Div if side == 0 => tied_quotient(draw)?,
        Function::Div => quotient(draw, boundary)?,
        _ => hypotenuse(draw, boundary)?,
    }
    .try_into()
    .ok()?;
    Some(vec![draw.either_sign(x), draw.either_sign(y)])
}

/// `places` digits that are dropped in rounding: a half or nothing, give or take one lone digit.
fn tail(draw: &mut Draw, boundary: Boundary, places: i32) -> BigInt {
    let radix = draw.space.radix;
    let unit = radix.power(places);
    let lone = match draw.word() % 4 {
        0 => radix.power(draw.within(0..=places - 2)).into_owned(),
        // A sticky test that reads one limb misses a remainder that is all in another.
        1 if unit.bits() > 34 => {
            BigInt::from(1) << (32 * draw.within(1..=(unit.bits() as i32 - 3) / 32))
        }
        _ => BigInt::from(1),
    };
    (&*unit / 2u8 * u8::from(boundary.half) + lone * boundary.side).mod_floor(&unit)
}

/// [`tail`] for the operations, which round at a place of their own.
pub(super) fn any_tail(draw: &mut Draw, places: i32) -> BigInt {
    let (half, side) = draw.pick(&[(true, 0), (true, 1), (true, -1), (false, 1), (false, -1)]);
    tail(draw, Boundary { half, side }, places)
}

/// A number near `integer` that has no factor in common with 10.
fn coprime(draw: &mut Draw, integer: BigInt) -> BigInt {
    integer / 10 * 10 + draw.pick(&[1, 3, 7, 9])
}

/// The inverse of `unit` modulo radix^`places`, by Newton's method, which doubles the known digits.
fn inverse(radix: Radix, unit: &BigInt, places: i32) -> BigInt {
    let modulus = radix.power(places);
    let unit = unit % &*modulus;
    if places == 1 {
        // For the units modulo 2 and 10, the fourth power is 1.
        return unit.pow(3) % &*modulus;
    }
    let rough = inverse(radix, &unit, (places + 1) / 2);
    (&rough * (2u8 - unit * &rough)).mod_floor(&modulus)
}

fn sum(draw: &mut Draw, boundary: Boundary) -> Option<Inputs> {
    let space = draw.space;
    let place = draw.exponent().max(space.lowest() + 1);
    let places = draw.within(1..=(space.digits - 1).min(place - space.lowest()));
    let large = if draw.one_in(4) { draw.runs(space.digits) } else { draw.full() };
    let length = draw.within(0..=space.digits - places - 1);
    let whole = draw.below(&space.radix.power(length)) * &*space.radix.power(places);
    let small = space.radix.number(whole + tail(draw, boundary, places), place - places);
    let mut inputs =
        vec![draw.either_sign(space.radix.number(large, place)), draw.either_sign(small)];
    inputs.rotate_left(usize::from(draw.one_in(2)));
    Some(inputs)
}

/// x × y, where y's last digits are the wanted tail over x.
fn product(draw: &mut Draw, boundary: Boundary) -> Option<Inputs> {
    let space = draw.space;
    let radix = space.radix;
    // Digits are dropped either because they are below the last place, or because they are too many.
    let at_floor = space.is_fixed() || space.floor.is_some() && draw.one_in(3);
    let most = if at_floor { space.digits.min(-space.lowest()) } else { space.digits };
    let places = match most {
        ..=0 => return None,
        _ if draw.one_in(2) => most,
        _ => draw.within(1..=most),
    };
    let length = draw.within(1..=space.digits);
    let x = if at_floor { draw.digits(length) } else { draw.full() };
    let x = coprime(draw, x);
    let modulus = radix.power(places);
    let (x, y) = if boundary.side == 0 && radix == Radix::Decimal && draw.one_in(2) {
        // A half is 5^n × 2^(n - 1) over 10^n, and the operands can share those factors out.
        (((x >> places) | BigInt::from(1)) << (places - 1), &*modulus >> places)
    } else {
        let y = tail(draw, boundary, places) * inverse(radix, &x, places) % &*modulus;
        (x, y)
    };
    if !at_floor {
        let (x, y) = (radix.number(x, draw.exponent()), radix.number(y, draw.exponent()));
        return ((&x * &y).exponent + places == space.widen(&(&x * &y)).exponent)
            .then(|| vec![x, y]);
    }
    let room = draw.within(0..=space.digits - length.max(places));
    let y = y + draw.below(&radix.power(room)) * &*modulus;
    let y_exponent = -draw.within(places..=-space.lowest());
    let y_exponent = if space.is_fixed() { -places } else { y_exponent };
    Some(vec![radix.number(x, space.lowest() - places - y_exponent), radix.number(y, y_exponent)])
}

/// x / y, where 2x × radix^places is a multiple of y, give or take 1 or 2.
fn quotient(draw: &mut Draw, boundary: Boundary) -> Option<Inputs> {
    let space = draw.space;
    let radix = space.radix;
    let at_floor = space.is_fixed() || space.floor.is_some() && draw.one_in(4);
    let places = if space.is_fixed() {
        (-space.lowest()).max(0)
    } else {
        draw.within(space.digits / 2..=space.digits)
    };
    let length = draw.within(space.digits / 2..=space.digits);
    let y = draw.digits(if at_floor { length } else { places });
    let y = coprime(draw, y);
    let modulus = &*radix.power(places) * 2;
    let miss = BigInt::from(boundary.side * if boundary.half { 1 } else { 2 });
    let halves = (-&miss * inverse(radix, &y, places + 1)).mod_floor(&modulus);
    let whole = if at_floor {
        let room = draw.within(0..=space.digits - length.max(places));
        draw.below(&radix.power(room))
    } else {
        draw.full() / &*radix.power(places)
    };
    let x = (halves * &y + miss) / modulus + whole * &y;
    let y_exponent = draw.exponent();
    let x_exponent = match space.is_fixed() {
        true => y_exponent,
        false if at_floor => space.lowest() + places + y_exponent,
        false => draw.exponent(),
    };
    (x_exponent <= space.highest())
        .then(|| vec![radix.number(x, x_exponent), radix.number(y, y_exponent)])
}

/// x / y exactly on a midpoint. A power of two in y lets x be shorter than the quotient.
fn tied_quotient(draw: &mut Draw) -> Option<Inputs> {
    let space = draw.space;
    let radix = space.radix;
    let at_floor = space.is_fixed() || space.floor.is_some() && draw.one_in(3);
    let twos = if radix == Radix::Binary { 1 } else { draw.within(1..=space.digits) };
    let fives = &*radix.power(twos) >> twos;
    let result = if at_floor { draw.coefficient() } else { draw.full() };
    let odd = (result * radix.base() / fives) | BigInt::from(1);
    let room = draw.within(0..=space.digits - radix.digits(&odd).max(twos));
    let common = draw.below(&radix.power(room)) + 1;
    let y = radix.number(&common << twos, draw.exponent().max(1 - twos));
    let place = if at_floor { space.lowest() } else { draw.exponent() };
    let x = radix.number(odd * common, place - 1 + twos + y.exponent);
    Some(vec![x, y])
}

/// The square root of (m² - d) / 4 is next to m / 2, and that of m² - d is next to m. This finds an
/// odd m = 2p + 1 whose square has a small d as its last digits, by solving p² + p = c.
fn square(draw: &mut Draw, boundary: Boundary) -> Option<Inputs> {
    let space = draw.space;
    let radix = space.radix;
    let places = if space.is_fixed() { -space.lowest() } else { space.digits - draw.within(0..=1) };
    if places < 1 {
        return power(draw, boundary, 2);
    }
    // Modulo 10, p = 0 and p = 9 solve it for every c that is a multiple of 10.
    let c = BigInt::from(-10 * boundary.side * draw.within(1..=99));
    let mut p = BigInt::from(draw.pick(&[0, 9]));
    let mut known = 1;
    while known < places {
        let slope = inverse(radix, &(&p * 2 + 1), known);
        known = places.min(2 * known);
        p = (&p - (&p * &p + &p - &c) * slope).mod_floor(&radix.power(known));
    }
    let room = if space.is_fixed() {
        draw.within(0..=(space.digits - places) / 2)
    } else {
        space.digits - places
    };
    p += draw.below(&radix.power(room)) * &*radix.power(places);
    let square = (&p * &p + &p - c) * if boundary.half { 1 } else { 4 };
    let place =
        if space.is_fixed() { space.lowest() } else { draw.exponent() / 2 - space.digits / 2 };
    let x = radix.number(square / &*radix.power(places), 2 * place + places);
    Some(vec![x])
}

/// The member next to a boundary's power. When the boundary has few non-zero digits, so has its
/// power, and little is lost in cutting that to a member.
fn power(draw: &mut Draw, boundary: Boundary, degree: u32) -> Option<Inputs> {
    let space = draw.space;
    let radix = space.radix;
    let sparse = draw.one_in(2);
    let root = if sparse {
        radix.number(
            draw.within(1..=9) * if boundary.half { 2 } else { 1 },
            draw.within(-1..=0).max(space.lowest()),
        )
    } else {
        let x = space.radix.number(draw.full(), draw.exponent());
        x.root(degree, (x.size() / degree as i32 - space.digits - 1).max(space.lowest()))?.kept
    };
    let place = space.widen(&root).exponent;
    let last = radix.quarters(4 * draw.within(-9..=9) + 2 * i32::from(boundary.half), place);
    let middle = radix.number(draw.within(-2..=2) * degree as i32, (place + root.size()) / 2 + 1);
    let target = &(&root.at(place) + &last) + &middle;
    let x = space.fit(target.pow(degree))?;
    let x = space.nudge(x, i32::from(boundary.side > 0));
    Some(vec![if degree == 3 { draw.either_sign(x) } else { x }])
}

/// hypot(y², y) is next to y² + 1/2, and hypot(y² / 2, y) is next to y² / 2 + 1.
fn hypotenuse(draw: &mut Draw, boundary: Boundary) -> Option<Inputs> {
    let space = draw.space;
    let (radix, place) = (space.radix, draw.exponent());
    let (x, y) = if boundary.side == 0 {
        // A multiple of 3, 4, 5 whose hypotenuse alone has a digit too many, where there is one.
        let largest = space.largest(false);
        let odd = (largest / 5 + draw.below(&(largest / 20))) | BigInt::from(1);
        (&odd * 4, odd * 3)
    } else {
        let y = if boundary.half { draw.full() } else { draw.full() * 2 }.sqrt();
        let x = if boundary.half { &y * &y } else { &y * &y / 2 };
        (x - i32::from(boundary.side > 0), y)
    };
    let mut inputs = vec![radix.number(x, place), radix.number(y, place)];
    inputs.rotate_left(usize::from(draw.one_in(2)));
    Some(inputs)
}
