//! The one model of a format: a bounded coefficient times a power of the radix.

use std::fmt;

use dashu_int::IBig;

use super::{Exponents, Format, Neighbours};
use crate::number::{LIMIT, Number, Radix, Real, RoundingMode, Value, abridge};

/// The digits of the operands that are made for [`Format::Exact`].
const EXACT_DIGITS: u32 = 80;
/// The whole digits of the operands that are made for [`Format::Unbounded`].
const UNBOUNDED_DIGITS: i32 = 40;

/// The members of a format, checked and made ready for grading and for making cases.
#[derive(Clone, Debug)]
pub(crate) struct Grid {
    pub format: Format,
    pub shape: Shape,
    pub radix: Radix,
    /// The digits of the largest coefficient. A format with no largest has a nominal one.
    pub digits: i32,
    /// The magnitudes of the largest positive coefficient and the largest negative one.
    largest: [IBig; 2],
    /// The same as numbers, which are quicker to compare with.
    pub(super) fullest: [Number; 2],
    /// The least exponent of a last digit, if the format has one within reach of generated cases.
    pub floor: Option<i32>,
    /// The exponent of the last digit of the bounds, if it has them within that reach.
    pub top: Option<i32>,
    /// The least exponent of a last digit, however far off.
    pub(super) finest: Option<i32>,
    /// Whether members below the full precision at `floor` exist.
    pub subnormals: bool,
    pub min: Option<Number>,
    pub max: Option<Number>,
    /// Every number below this [size](Number::size) is in range, whatever its sign.
    roomy: i32,
}

/// How a grid's members are spaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Fixed,
    /// As in IEEE 754, in either radix.
    Floating,
    /// The coefficient is bounded in bits, so the digits that it keeps vary within a decade.
    Coefficient,
    /// Nothing is rounded.
    Exact,
    /// Fixed places that a result may go beyond, with at most so many significant digits.
    AtLeast(Option<i32>),
}

impl Grid {
    /// Says what is wrong if the format holds no numbers, or is past our limits.
    pub fn new(format: &Format) -> Result<Self, String> {
        use Radix::{Binary, Decimal};
        let full = |radix: Radix, digits: u32| match (1..=LIMIT as u32).contains(&digits) {
            true => Ok(&*radix.power(digits as i32) - 1),
            false => Err(format!("its precision is {digits}; give one from 1 to {LIMIT}")),
        };
        let symmetric = |shape, radix, largest: IBig, finest, coarsest| {
            Self::of(format, shape, radix, [largest.clone(), largest], finest, coarsest)
        };
        let floating = |shape, radix: Radix, digits: u32, exponents: Exponents| {
            let largest = full(radix, digits)?;
            check_order("exponent", exponents.min, exponents.max)?;
            // No case goes past the limit on a number's size, so a bound out there is as good as none.
            let far = i64::from(radix.digits_worth(LIMIT, Decimal));
            let last = |lead: Option<i64>| {
                lead.filter(|lead| (-far..=far).contains(lead))
                    .map(|lead| lead as i32 + 1 - digits as i32)
            };
            let grid = symmetric(shape, radix, largest, last(exponents.min), last(exponents.max));
            Ok(Self { subnormals: exponents.subnormals || grid.finest.is_none(), ..grid })
        };
        match *format {
            Format::Fixed { width, scale } => {
                let place = Some(place_of(scale)?);
                Ok(symmetric(Shape::Fixed, Decimal, full(Decimal, width)?, place, place))
            }
            Format::Unbounded { scale } => {
                let place = place_of(scale)?;
                let largest = &*Decimal.power(scale.max(0) + UNBOUNDED_DIGITS) - 1;
                Ok(symmetric(Shape::Fixed, Decimal, largest, Some(place), None))
            }
            Format::Bounded { scale, ref min, ref max } => {
                Self::between(format, place_of(scale)?, bound(min)?, bound(max)?)
            }
            Format::BinaryFixed { fraction_bits, ref min, ref max } => {
                let place = place_of(fraction_bits)?;
                let member = |text| {
                    let binary = Real::exactly(bound(text)?).in_radix(Binary, place - 2);
                    let around = Neighbours::at(&binary, place).expect("two more bits decide");
                    Ok::<_, String>(around.rounded(RoundingMode::HalfToEven).clone())
                };
                Self::between(format, place, member(min)?, member(max)?)
            }
            Format::Coefficient { bits, min_scale, max_scale } => {
                check_order("scale", Some(min_scale.into()), Some(max_scale.into()))?;
                let (finest, coarsest) = (Some(place_of(max_scale)?), Some(place_of(min_scale)?));
                Ok(symmetric(Shape::Coefficient, Decimal, full(Binary, bits)?, finest, coarsest))
            }
            Format::Significant { digits, exponents } => {
                floating(Shape::Floating, Decimal, digits, exponents)
            }
            Format::Binary { bits, exponents } => {
                floating(Shape::Floating, Binary, bits, exponents)
            }
            Format::Exact => floating(Shape::Exact, Decimal, EXACT_DIGITS, Exponents::default()),
        }
    }

    /// At least `places` after the point, with any bounds and any limit on significant digits.
    pub fn at_least(
        places: i32,
        digits: Option<i32>,
        min: Option<&str>,
        max: Option<&str>,
    ) -> Result<Self, String> {
        let (min, max) = (min.map(bound).transpose()?, max.map(bound).transpose()?);
        let format = Format::Unbounded { scale: places };
        let grid = match (&min, &max) {
            (Some(min), Some(max)) => Self::between(&format, -places, min.clone(), max.clone())?,
            _ => Self::new(&format)?.bounded(min, max),
        };
        Ok(Self { shape: Shape::AtLeast(digits), digits: digits.unwrap_or(grid.digits), ..grid })
    }

    fn between(format: &Format, place: i32, min: Number, max: Number) -> Result<Self, String> {
        if min.compare(&max).is_gt() {
            let (min, max) = (min.readable(), max.readable());
            return Err(format!("the minimum {min} is above the maximum {max}; swap them"));
        }
        let (min, max) = (min.at(place), max.at(place));
        let largest = [max.coefficient(), -min.coefficient()].map(|n| n.max(IBig::ZERO));
        let grid = Self::of(format, Shape::Fixed, min.radix, largest, Some(place), Some(place));
        Ok(grid.bounded(Some(min), Some(max)))
    }

    fn bounded(self, min: Option<Number>, max: Option<Number>) -> Self {
        let room = |bound: &Option<Number>, negative| match bound {
            None => i32::MAX,
            Some(bound) if !bound.is_zero() && bound.is_negative() == negative => bound.size(),
            Some(_) => i32::MIN,
        };
        Self { roomy: room(&min, true).min(room(&max, false)), min, max, ..self }
    }

    fn of(
        format: &Format,
        shape: Shape,
        radix: Radix,
        largest: [IBig; 2],
        finest: Option<i32>,
        coarsest: Option<i32>,
    ) -> Self {
        let within_reach =
            |exponent: &i32| shape == Shape::Fixed || exponent.abs() <= Self::reach(radix);
        let min = coarsest.map(|exponent| radix.number(-&largest[1], exponent));
        let max = coarsest.map(|exponent| radix.number(largest[0].clone(), exponent));
        let grid = Self {
            format: format.clone(),
            shape,
            radix,
            digits: radix.digits((&largest[0]).max(&largest[1])).max(1),
            floor: finest.filter(within_reach),
            top: coarsest.filter(within_reach),
            finest,
            subnormals: true,
            fullest: largest.clone().map(|largest| radix.number(largest, 0)),
            largest,
            min: None,
            max: None,
            roomy: i32::MAX,
        };
        grid.bounded(min, max)
    }

    #[inline(always)]
    pub fn is_fixed(&self) -> bool {
        matches!(self.shape, Shape::Fixed)
    }

    /// Whether it is IEEE-like floating point, which may have infinities, NaN and a negative zero.
    #[inline(always)]
    pub fn is_floating(&self) -> bool {
        matches!(self.shape, Shape::Floating)
    }

    /// Whether results are rounded at all.
    #[inline(always)]
    pub fn rounds(&self) -> bool {
        !matches!(self.shape, Shape::Exact)
    }

    #[inline(always)]
    pub fn is_signed(&self) -> bool {
        !self.fullest[1].is_zero()
    }

    /// The precision in decimal digits, rounded up.
    pub fn decimal_digits(&self) -> i32 {
        Radix::Decimal.digits(self.largest(false).max(self.largest(true)))
    }

    /// The magnitude of the largest coefficient of this sign.
    pub fn largest(&self, negative: bool) -> &IBig {
        &self.largest[usize::from(negative)]
    }

    /// The lower bound or the upper one.
    #[inline(always)]
    pub fn bound(&self, lower: bool) -> Option<&Number> {
        if lower { &self.min } else { &self.max }.as_ref()
    }

    /// The bound that `number` lies beyond, if it is out of range.
    pub fn passed_bound(&self, number: &Number) -> Option<&Number> {
        match (&self.min, &self.max) {
            (_, Some(max)) if number.compare(max).is_gt() => Some(max),
            (Some(min), _) if number.compare(min).is_lt() => Some(min),
            _ => None,
        }
    }

    #[inline(always)]
    pub fn in_range(&self, number: &Number) -> bool {
        number.size() < self.roomy || self.passed_bound(number).is_none()
    }

    /// Whether `number` is past a bound by a whole digit, or is on the wrong side of a bound of zero.
    pub fn is_far_out_of_range(&self, number: &Number) -> bool {
        let is_far_past = |bound: &Number| bound.is_zero() || number.size() > bound.size() + 1;
        !number.is_zero() && self.passed_bound(number).is_some_and(is_far_past)
    }

    /// The last place of the members of this [size](Number::size) that have the most digits.
    #[inline(always)]
    pub fn place_at(&self, size: i32) -> i32 {
        let (full, finest) = (size - self.digits, self.finest.unwrap_or(i32::MIN));
        match self.shape {
            Shape::AtLeast(Some(_)) if full > 0 => full,
            Shape::Fixed | Shape::AtLeast(_) => finest,
            Shape::Coefficient => {
                full.clamp(finest, self.max.as_ref().map_or(0, |max| max.exponent))
            }
            Shape::Floating | Shape::Exact if full >= finest => full,
            Shape::Floating | Shape::Exact if self.subnormals => finest,
            Shape::Floating | Shape::Exact => finest + self.digits - 1,
        }
    }

    /// The finest place that a member next to `number` can use.
    #[inline]
    pub fn place(&self, number: &Number) -> i32 {
        match self.shape {
            Shape::Exact => i32::MIN,
            Shape::Floating if number.is_zero() => self.place_at(1),
            _ if number.is_zero() => self.finest.unwrap_or(0),
            _ => {
                let place = self.place_at(number.size());
                place + self.must_drop_a_digit(number, place) as i32
            }
        }
    }

    /// Whether `number` has too large a coefficient at `place`, and there is a coarser one.
    #[inline]
    pub(super) fn must_drop_a_digit(&self, number: &Number, place: i32) -> bool {
        matches!(self.shape, Shape::Coefficient)
            && self.max.as_ref().is_some_and(|max| place < max.exponent)
            && match number.exponent == place {
                true => number.compare_coefficient(&self.fullest[0]).is_gt(),
                false => number.compare_magnitude(&self.ceiling(false, place)).is_gt(),
            }
    }

    /// Whether `number` has no more digits than the grid keeps at its size.
    #[inline]
    pub fn on_grid(&self, number: &Number) -> bool {
        let place = match self.shape {
            _ if number.is_zero() => return true,
            Shape::AtLeast(Some(digits)) => self.place(number).max(number.size() - digits),
            _ => self.place(number),
        };
        number.exponent >= place || number.split(place).1.is_zero()
    }

    #[inline]
    pub fn holds(&self, number: &Number) -> bool {
        self.in_range(number) && self.on_grid(number)
    }

    /// Whether `real` is smaller than every number that has full precision, and yet not zero.
    pub fn underflows(&self, real: &Real) -> bool {
        let spare = if self.is_floating() { self.digits - 1 } else { 0 };
        !real.is_zero() && self.finest.is_some_and(|finest| real.size() <= finest + spare)
    }
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        self.format == other.format && self.shape == other.shape
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.shape {
            Shape::AtLeast(_) => write!(f, "Limits ({} places at 1)", -self.place_at(1)),
            _ => self.format.fmt(f),
        }
    }
}

fn bound(text: &str) -> Result<Number, String> {
    let problem = match Value::parse(text) {
        Ok(Value::Finite(number) | Value::NegativeZero(number)) => return Ok(number),
        Ok(_) => "is not finite".into(),
        Err(problem) => problem.to_string(),
    };
    Err(format!("the bound `{}` {problem}", abridge(text, 60)))
}

fn place_of(scale: i32) -> Result<i32, String> {
    match (-LIMIT..=LIMIT).contains(&scale) {
        true => Ok(-scale),
        false => Err(format!(
            "its scale is past the limit of ±{LIMIT}; no case goes that far, so declare the limit instead"
        )),
    }
}

fn check_order(what: &str, min: Option<i64>, max: Option<i64>) -> Result<(), String> {
    match (min, max) {
        (Some(min), Some(max)) if min > max => {
            Err(format!("its least {what}, {min}, is above its greatest, {max}; swap them"))
        }
        _ => Ok(()),
    }
}
