//! Results at a rounding boundary, or as near to one as the format allows.
//!
//! Chance comes no nearer than a few digits, so these solve congruences for the dropped digits.

use num_bigint::BigInt;
use num_integer::Integer;

use super::{Draw, Inputs, roots};
use crate::{Function, Radix};

/// Each `half` and `side` of a [`Boundary`]. Results that are just members come from other kinds.
const PLACINGS: [(bool, i32); 5] = [(true, 0), (true, 1), (true, -1), (false, 1), (false, -1)];

/// Where the result is to fall.
#[derive(Clone, Copy)]
pub(super) struct Boundary {
    /// A midpoint, where the nearest modes change, and not a member, where the directed ones do.
    pub half: bool,
    /// Below it, on it or above it: -1, 0 or 1.
    pub side: i32,
    /// Whether to come as near as the format allows, with the last kept digit that tells a near
    /// tie from a true one under half to even.
    pub hardest: bool,
}

impl Boundary {
    fn suits(self, kept_is_odd: bool) -> bool {
        !(self.hardest && self.half) || kept_is_odd == (self.side < 0)
    }
}

pub(super) fn ties(draw: &mut Draw) -> Option<Inputs> {
    let (half, side) = draw.in_turn(&PLACINGS);
    let hardest = draw.in_turn(&[true, false, true, false, false]);
    let (boundary, function) = (Boundary { half, side, hardest }, draw.function);
    let inputs = match function {
        Function::Sqrt if side != 0 && !draw.one_in(4) => return roots::square(draw, boundary),
        Function::Sqrt => return roots::power(draw, boundary, 2),
        Function::Cbrt => roots::power(draw, boundary, 3),
        Function::Add | Function::Sub => sum(draw, boundary),
        Function::Mul => product(draw, boundary),
        Function::Div if side == 0 => tied_quotient(draw),
        Function::Div => quotient(draw, boundary),
        _ => roots::hypotenuse(draw, boundary),
    };
    let mut inputs: Inputs = inputs?.into_iter().map(|x| draw.either_sign(x)).collect();
    if function != Function::Div && draw.one_in(2) {
        inputs.reverse();
    }
    Some(inputs)
}

/// `places` digits that are dropped in rounding: a half or nothing, give or take one lone digit.
fn tail(draw: &mut Draw, boundary: Boundary, places: i32) -> BigInt {
    let radix = draw.space.radix;
    let unit = radix.power(places);
    let lone = match draw.word() % 3 {
        _ if boundary.hardest => BigInt::from(1),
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
    let (half, side) = draw.pick(&PLACINGS);
    tail(draw, Boundary { half, side, hardest: false }, places)
}

/// A number near `integer` that has no factor in common with 10.
fn coprime(draw: &mut Draw, integer: BigInt) -> BigInt {
    integer / 10 * 10 + draw.pick(&[1, 3, 7, 9])
}

/// The inverse of `unit` modulo radix^`places`, by Newton's method, which doubles the known digits.
pub(super) fn inverse(radix: Radix, unit: &BigInt, places: i32) -> BigInt {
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
    let most = (space.digits - 1).min(space.highest() - space.lowest()).max(1);
    let places = if boundary.hardest { most } else { draw.within(1..=most) };
    let place = draw.exponent().max(space.lowest() + places);
    let large = if draw.one_in(4) { draw.runs(space.digits) } else { draw.full() };
    let length = draw.within(0..=space.digits - places - 1);
    let whole = draw.below(&space.radix.power(length)) * &*space.radix.power(places);
    let small = space.radix.number(whole + tail(draw, boundary, places), place - places);
    Some(vec![space.radix.number(large, place), small])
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
        _ if boundary.hardest => most,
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
    let mut y = y + draw.below(&radix.power(room)) * &*modulus;
    if !boundary.suits((&x * &y / &*modulus).is_odd()) {
        y += &*modulus;
    }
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
    if !boundary.suits(halves.bit(1)) {
        return None;
    }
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
