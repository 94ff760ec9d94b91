//! Works out a function of finite numbers: by integer arithmetic where that can, or by the oracle.

use std::borrow::{Borrow, Cow};

use dashu_int::fast_div::ConstDivisor;
use dashu_int::ops::UnsignedAbs;
use dashu_int::{IBig, UBig};

use super::cut::Cutter;
use crate::cases::oracle::{self, Curve};
use crate::function::{Function, curves};
use crate::number::{LIMIT, Number, Radix, Real};
use crate::sorting::sort_by_key;

/// A whole power is multiplied out if that takes no more bits than this.
const POWER_BITS: i64 = 8192;
/// So is a longer one, if at least one of its digits in so many is wanted.
const WANTED_ONE_IN: i64 = 16;
/// The oracle surely reaches this many bits, so multiplying out decides nothing that it would not.
const ORACLE_BITS: i64 = 36_000;
/// Terms whose last places are further apart than this are worth sorting.
const FAR_APART: i32 = 400;

/// The result for numbers within the function's domain, of any radix.
pub(crate) fn evaluate(function: Function, operands: &[&Number], cut: Cutter) -> Option<Real> {
    use Function::*;
    let (x, y) = (operands[0], operands[operands.len() - 1]);
    let by_oracle =
        || oracle::evaluate(Curve::of(function)?, x, y, cut.grid.radix, &|size| cut.place(size));
    Some(match function {
        RoundPlaces | RoundDigits | PrintPlaces => Real::exactly(x.clone()),
        Parse | ToF64 | Convert => cut.number(x.clone()),
        // The oracle cuts at a fixed depth, and a format that never rounds needs all of a power.
        Exp2 | Exp10 | Powf if !cut.grid.rounds() => {
            let whole = Radix::Decimal.number(if function == Exp2 { 2 } else { 10 }, 0);
            whole_power(if function == Powf { x } else { &whole }, y, cut).or_else(by_oracle)?
        }
        Powf | Atan2 | Log | curves!() => return by_oracle(),
        Powi => whole_power(x, y, cut).or_else(|| long_power(x, y, cut)).or_else(by_oracle)?,
        _ if operands.iter().any(|other| other.radix != x.radix) => {
            let operands = in_one_radix(operands.iter().map(|&x| x.clone()).collect());
            evaluate(function, &operands.iter().collect::<Vec<_>>(), cut)?
        }
        Add => sum(x, y, cut),
        Sub if cut.needs_every_digit() => cut.number(x - y),
        Sub => sum(x, &-y.clone(), cut),
        Mul => cut.number(x * y),
        Fma => sum(&(x * operands[1]), y, cut),
        Div | DivWhole => cut.quotient(x, y)?,
        MulDiv => cut.quotient(&(x * operands[1]), y)?,
        Recip => cut.quotient(&x.radix.number(1, 0), x)?,
        Sum => cut.number(total(operands)),
        Mean => cut.quotient(&total(operands), &x.radix.number(operands.len(), 0))?,
        Rem => cut.number(remainder(x, y)?),
        RemFloor => match remainder(x, y)? {
            rest if rest.is_zero() || rest.is_negative() == y.is_negative() => cut.number(rest),
            rest => sum(&rest, y, cut),
        },
        RemNearest => cut.number(nearest_remainder(x, y)?),
        Sqrt => cut.root(x, 2)?,
        Cbrt => cut.root(x, 3)?,
        Hypot => {
            let (large, small) = by_size(x, y);
            let near = stand_in(small, large, cut).map(|(near, _)| near);
            cut.root(&add(&large.pow(2), &near.as_ref().unwrap_or(small).pow(2)), 2)?
        }
        Compare => Real::exactly(cut.grid.radix.number(x.compare(y) as i8, 0)),
    })
}

/// The same values in one radix: binary only if they all are.
pub(crate) fn in_one_radix(numbers: Vec<Number>) -> Vec<Number> {
    if numbers.iter().all(|x| x.radix == Radix::Binary) {
        return numbers;
    }
    numbers.into_iter().map(Number::decimal).collect()
}

/// The larger of two numbers, and then the smaller.
fn by_size<'a>(x: &'a Number, y: &'a Number) -> (&'a Number, &'a Number) {
    if y.is_zero() || !x.is_zero() && x.size() >= y.size() { (x, y) } else { (y, x) }
}

/// x + y, without the thousands of digits that aligning with a zero could take.
fn add(x: &Number, y: &Number) -> Number {
    match (x.is_zero(), y.is_zero()) {
        (false, false) => x + y,
        (true, _) => y.clone(),
        (false, true) => x.clone(),
    }
}

fn total(terms: &[&Number]) -> Number {
    let terms = in_adding_order(terms);
    terms[1..].iter().fold(terms[0].clone(), |total, term| add(&total, term))
}

/// Once a total has a fine last place, each coarse term takes a long power of the radix to align. So
/// the coarse ones come first.
pub(crate) fn in_adding_order<T: Borrow<Number> + Clone>(terms: &[T]) -> Cow<'_, [T]> {
    let (mut terms, place) = (Cow::Borrowed(terms), |term: &T| term.borrow().exponent);
    if terms.len() > 2 && terms.iter().any(|it| (place(it) - place(&terms[0])).abs() > FAR_APART) {
        sort_by_key(terms.to_mut(), |term| -place(term));
    }
    terms
}

/// When `small` lies wholly beneath both `large` and the place of the cut, only its sign reaches the
/// result. This gives a nearer number that does the same, and that place.
fn stand_in(small: &Number, large: &Number, cut: Cutter) -> Option<(Number, i32)> {
    if small.is_zero() || small.radix != cut.grid.radix || cut.needs_every_digit() {
        return None;
    }
    let place = cut.place(large.size() - 1);
    let near = place.min(large.exponent) - 2;
    (small.size() <= near).then(|| (small.radix.signed(small.is_negative(), 1, near), place))
}

fn sum(x: &Number, y: &Number, cut: Cutter) -> Real {
    if cut.needs_every_digit() {
        return cut.number(add(x, y));
    }
    let (large, small) = by_size(x, y);
    match stand_in(small, large, cut) {
        Some((small, place)) => (large + &small).cut(place),
        None => cut.number(add(large, small)),
    }
}

/// What is left of x when whole multiples of y are taken toward zero.
fn remainder(x: &Number, y: &Number) -> Option<Number> {
    if y.is_zero() {
        return None;
    }
    if x.compare_magnitude(y).is_lt() {
        return Some(x.clone());
    }
    let place = x.exponent.min(y.exponent);
    if let (Some(dividend), Some(modulus)) = (x.small_units(place), y.small_units(place)) {
        return Some(x.radix.signed(x.is_negative(), dividend % modulus, place));
    }
    let modulus = y.at(place).coefficient();
    let dividend = match x.exponent - place {
        ..1000 => x.at(place).coefficient(),
        gap => {
            let ring = ConstDivisor::new((&modulus).unsigned_abs());
            x.coefficient() * ring.reduce(x.radix.base()).pow(&UBig::from(gap as u32)).residue()
        }
    };
    Some(x.radix.number(dividend % modulus, place))
}

/// x less the nearest multiple of y, or the even multiple if two are as near.
fn nearest_remainder(x: &Number, y: &Number) -> Option<Number> {
    let twice = |x: &Number| x + x;
    let step = y.clone().with_sign(x.is_negative());
    // Taking an even multiple first leaves a quotient of 0, 1 or 2.
    let rest = remainder(x, &twice(y))?;
    if twice(&rest).compare_magnitude(y).is_le() {
        return Some(rest);
    }
    let odd = &rest - &step;
    Some(if twice(&odd).compare_magnitude(y).is_lt() { odd } else { &odd - &step })
}

/// x^n, if n is whole and the power is short enough to multiply out.
fn whole_power(x: &Number, n: &Number, cut: Cutter) -> Option<Real> {
    power_within(POWER_BITS, x, n, cut)
}

/// x^n as the oracle would cut it, if so many digits are wanted that multiplying out is quicker.
fn long_power(x: &Number, n: &Number, cut: Cutter) -> Option<Real> {
    let wanted =
        |size: i32| i64::from(Radix::Binary.digits_worth(size - cut.place(size), cut.grid.radix));
    let rough_size = (x.size() - 1).saturating_mul(n.to_whole()?).clamp(-LIMIT, LIMIT);
    let bits = wanted(rough_size) * WANTED_ONE_IN;
    if bits <= POWER_BITS || wanted(rough_size) > ORACLE_BITS || x.radix != cut.grid.radix {
        return None;
    }
    let power =
        power_within(bits, x, n, cut).filter(|power| wanted(power.size()) <= ORACLE_BITS)?;
    let place = cut.place(power.size());
    let power = power.cut(place);
    Some(if power.exact { Real::exactly(power.kept.at(place)) } else { power })
}

fn power_within(most_bits: i64, x: &Number, n: &Number, cut: Cutter) -> Option<Real> {
    let (x, whole) = (x.clone().trimmed(), n.clone().cut(0));
    if !whole.exact || n.decimal_size() > 10 {
        return None;
    }
    let times = whole.kept.at(0).to_whole::<i32>()?.checked_abs()?;
    let is_short = i64::from(x.bits() - 1) * i64::from(times) <= most_bits
        && i64::from(x.size().abs().max(x.exponent.abs())) * i64::from(times) <= i64::from(LIMIT);
    let power = is_short.then(|| x.pow(times as u32))?;
    if n.is_negative() {
        return cut.quotient(&x.radix.number(IBig::ONE, 0), &power);
    }
    Some(cut.number(power))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::Grid;
    use crate::number::Value;

    #[test]
    fn a_long_power_has_the_oracles_digits() {
        for (format, x, powers) in [
            (
                "fixed(scale = 12)",
                "-123456789012345678901234567890123456789.000000000007",
                [61, 70],
            ),
            ("fixed(scale = 0)", "3000000000000000000000000000000000000001", [64, 71]),
            ("significant(digits = 400)", "0.99999999999999999999999999999999999999997", [-75, 80]),
            ("binary(bits = 1500)", "-1234567890123456789012345678901234567.625", [-99, 101]),
        ] {
            let grid = Grid::new(&format.parse().unwrap()).unwrap();
            let x = Value::parse(x).unwrap().number().unwrap().clone();
            let (x, cut) = (x.in_radix(grid.radix).unwrap(), Cutter::deciding(&grid));
            for n in powers.map(|n: i32| Radix::Decimal.number(n, 0)) {
                let proven =
                    oracle::evaluate(Curve::Power, &x, &n, grid.radix, &|size| cut.place(size));
                let [ours, proven] = [long_power(&x, &n, cut), proven].map(Option::unwrap);
                assert_eq!((ours.to_string(), ours.exact), (proven.to_string(), proven.exact));
            }
        }
    }
}
