//! Decimal arithmetic written apart from the harness, into which one flaw at a time can be put.

use decimal_golden::{Format, Function, RoundingMode};
use num_bigint::{BigInt, BigUint, Sign};

use crate::support::Library;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    None,
    /// Rounds to this many guard digits, and then rounds again.
    DoubleRounding(i32),
    /// Sees only the first few of the dropped digits.
    LostSticky(i32),
    TiesAway,
    RangeBeforeRounding,
    OverflowOneEarly,
    /// The product of the coefficients has a little less than twice the format's bits to fit in.
    IntermediateOverflow,
    /// In mul, a carry into a limb of all ones goes no further: once in 2^32 by chance.
    LostCarry,
}

/// `units` × 10^`place`.
#[derive(Clone, Debug)]
pub struct Decimal {
    pub units: BigInt,
    pub place: i32,
}

pub fn ten(power: i32) -> BigInt {
    BigInt::from(10).pow(power as u32)
}

impl Decimal {
    pub fn new(text: &str) -> Self {
        let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
        Self {
            units: format!("{whole}{fraction}").parse().unwrap(),
            place: -(fraction.len() as i32),
        }
    }

    pub fn in_units_of(&self, place: i32) -> BigInt {
        &self.units * ten(self.place - place)
    }

    /// Digits that were cut at `place`, with one more that is not zero if the rest was not.
    fn sticky(units: BigInt, place: i32, rest: BigInt) -> Self {
        let last = [-1, 0, 1][rest.sign() as usize];
        Self { units: units * 10 + last, place: place - 1 }
    }

    fn rounded(&self, place: i32, mode: RoundingMode) -> Self {
        if self.place >= place {
            return Self { units: self.in_units_of(place), place };
        }
        let unit = ten(place - self.place);
        let (kept, negative) = (&self.units / &unit, self.units.sign() == Sign::Minus);
        let rest = (&self.units - &kept * &unit).magnitude().clone();
        let half = (&rest * 2u8).cmp(unit.magnitude());
        let away = rest != BigUint::ZERO
            && match mode {
                RoundingMode::HalfToEven => half.is_gt() || half.is_eq() && kept.bit(0),
                RoundingMode::HalfAwayFromZero => half.is_ge(),
                RoundingMode::Floor => negative,
                RoundingMode::Ceiling => !negative,
                RoundingMode::Trunc => false,
                _ => unreachable!("{mode} is not claimed"),
            };
        Self { units: kept + i32::from(away) * if negative { -1 } else { 1 }, place }
    }
}

/// A format's largest coefficient, and the least and greatest places of its last digit.
fn shape(format: &Format) -> (BigInt, i32, i32) {
    match *format {
        Format::Fixed { width, scale } => (ten(width as i32) - 1, -scale, -scale),
        Format::Coefficient { bits, min_scale, max_scale } => {
            ((BigInt::from(1) << bits) - 1, -max_scale, -min_scale)
        }
        Format::Significant { digits, exponents } => {
            let last = |lead: Option<i32>| lead.unwrap() + 1 - digits as i32;
            (ten(digits as i32) - 1, last(exponents.min), last(exponents.max))
        }
        _ => unreachable!("{format} is not modelled"),
    }
}

/// Long multiplication in 32-bit limbs, with [`Flaw::LostCarry`].
fn product_with_lost_carry(x: &BigInt, y: &BigInt) -> BigInt {
    let (a, b) = (x.magnitude().to_u32_digits(), y.magnitude().to_u32_digits());
    let mut limbs = vec![0; a.len() + b.len()];
    for (i, &a) in a.iter().enumerate() {
        let mut carry = 0;
        for (j, &b) in b.iter().enumerate() {
            let partial = u64::from(a) * u64::from(b) + u64::from(limbs[i + j]);
            let (sum, is_lost) = (partial + carry, partial as u32 == u32::MAX && carry > 0);
            (limbs[i + j], carry) = (sum as u32, (sum >> 32) - u64::from(is_lost));
        }
        limbs[i + b.len()] = carry as u32;
    }
    BigInt::new(x.sign() * y.sign(), limbs)
}

/// The true result, to `extra` more digits than it can need.
fn exact(function: Function, x: &Decimal, y: &Decimal, extra: i32, flaw: Flaw) -> Option<Decimal> {
    let place = x.place.min(y.place);
    let (a, b) = (x.in_units_of(place), y.in_units_of(place));
    let root = |units: BigInt, place: i32, degree: i32| {
        let shift = degree * extra + place.rem_euclid(degree);
        let radicand = units * ten(shift);
        let root = radicand.nth_root(degree as u32);
        Decimal::sticky(root.clone(), (place - shift) / degree, radicand - root.pow(degree as u32))
    };
    Some(match function {
        Function::Div | Function::Rem if b == BigInt::ZERO => return None,
        Function::Sqrt if a.sign() == Sign::Minus => return None,
        Function::Add => Decimal { units: a + b, place },
        Function::Sub => Decimal { units: a - b, place },
        Function::Rem => Decimal { units: a % b, place },
        Function::Mul if flaw == Flaw::LostCarry => {
            Decimal { units: product_with_lost_carry(&x.units, &y.units), place: x.place + y.place }
        }
        Function::Mul => Decimal { units: &x.units * &y.units, place: x.place + y.place },
        Function::Div => {
            let shift = extra + (b.bits() as i32 - a.bits() as i32).max(0) / 3;
            let scaled = a * ten(shift);
            Decimal::sticky(&scaled / &b, -shift, scaled % &b * &b)
        }
        Function::Sqrt => root(a, place, 2),
        Function::Cbrt => root(a, place, 3),
        Function::Hypot => root(&a * &a + &b * &b, 2 * place, 2),
        _ => x.clone(),
    })
}

pub fn compute(
    format: &Format,
    flaw: Flaw,
    function: Function,
    inputs: &[String],
    mode: RoundingMode,
) -> Option<String> {
    let (largest, lowest, highest) = shape(format);
    let digits = largest.to_string().len() as i32;
    let (x, y) = (Decimal::new(&inputs[0]), Decimal::new(&inputs[inputs.len() - 1]));
    if flaw == Flaw::IntermediateOverflow && (&x.units * &y.units).bits() > 2 * largest.bits() - 8 {
        return None;
    }
    let true_value = exact(function, &x, &y, 2 * digits + 12, flaw)?;
    let size = true_value.units.magnitude().to_string().len() as i32 + true_value.place;
    let is_zero = true_value.units == BigInt::ZERO;
    let start = if is_zero { lowest } else { (size - digits).max(lowest) };
    let fits = |value: &Decimal| value.units.magnitude() <= largest.magnitude();
    if flaw == Flaw::RangeBeforeRounding {
        let ceiling = Decimal { units: largest.clone(), place: highest };
        let finest = true_value.place.min(highest);
        if true_value.in_units_of(finest).magnitude() > ceiling.in_units_of(finest).magnitude() {
            return None;
        }
    }
    let round = |place: i32| match flaw {
        Flaw::DoubleRounding(guard) => {
            true_value.rounded(place - guard, RoundingMode::HalfToEven).rounded(place, mode)
        }
        Flaw::LostSticky(seen) => {
            true_value.rounded(place - seen, RoundingMode::Trunc).rounded(place, mode)
        }
        Flaw::TiesAway => true_value.rounded(place, RoundingMode::HalfAwayFromZero),
        _ => true_value.rounded(place, mode),
    };
    let result = (start..=highest).map(round).find(fits)?;
    let at_bound = result.place == highest && result.units.magnitude() == largest.magnitude();
    (!(at_bound && flaw == Flaw::OverflowOneEarly))
        .then(|| format!("{}e{}", result.units, result.place))
}

pub fn model(format: &Format, functions: &[Function], flaw: Flaw) -> Library {
    let own = format.clone();
    Library::new(format, functions, move |function, inputs, mode| {
        compute(&own, flaw, function, inputs, mode)
    })
}
