//! Numbers on their way into a Rust type and out of it.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::cmp::Ordering;

use dashu_int::IBig;

use crate::format::{Exponents, Format};
use crate::number::{Number, Radix, Value};
use crate::subject::outcome::Output;

/// What an integer stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Encoding {
    /// A count of steps, with this many places after the point.
    Steps(Radix, i32),
    /// The bits of an IEEE 754 float, with this precision and range.
    Ieee(u32, Exponents),
}

/// Gives the text of the operand at a position.
pub(crate) type Spell<'a> = &'a dyn Fn(usize) -> Cow<'a, str>;

/// One operand, for a type to take in the form that suits it.
pub struct Input<'a> {
    pub(super) value: &'a Value,
    pub(super) coding: &'a Coding,
    spell: &'a Spell<'a>,
    position: usize,
    text: OnceCell<Cow<'a, str>>,
}

/// A result, as its type shows it.
pub enum Written {
    Text(String),
    Integer(Number),
    /// The integer that `to_raw` gave.
    Raw(Number),
    Single(f32),
    Double(f64),
    Order(Ordering),
    Exact(Value),
}

/// What primitive numbers stand for in one format.
#[derive(Clone, Copy)]
pub(crate) struct Coding {
    pub integers: Encoding,
    /// What the integers of `from_raw` and `to_raw` stand for.
    pub raw: Encoding,
    /// Whether a float is its exact value, and not the decimal that it prints as.
    pub is_binary: bool,
}

impl<'a> Input<'a> {
    #[inline]
    pub(crate) fn new(
        value: &'a Value,
        coding: &'a Coding,
        spell: &'a Spell<'a>,
        position: usize,
    ) -> Self {
        Self { value, coding, spell, position, text: OnceCell::new() }
    }

    /// The operand as text.
    #[inline]
    pub fn text(&self) -> &str {
        self.text.get_or_init(|| (self.spell)(self.position))
    }

    /// Ends the call, as a fault of the subject's parser.
    pub(crate) fn refuse(&self, reason: &str) -> ! {
        panic!("cannot parse `{}`: {reason}", self.text())
    }

    /// Hands `read` the integer that stands for this operand.
    #[inline]
    pub(crate) fn encoded<T>(
        &self,
        read: fn(&Input<'_>) -> Result<T, String>,
    ) -> Result<T, String> {
        let raw = Value::Finite(match self.coding.raw.spelt_steps(self.value) {
            Some(steps) => steps.clone().counting(Radix::Decimal, 0),
            None => self.coding.raw.encode(self.value)?,
        });
        let spell: Spell<'_> = &|_| raw.to_string().into();
        read(&Input::new(&raw, &Coding::PLAIN, &spell, 0))
    }
}

impl Written {
    /// What `to_raw` gave. A float stands for itself.
    ///
    /// # Panics
    ///
    /// If it is text, and no integer.
    #[inline]
    pub fn raw(self) -> Self {
        match self {
            Self::Integer(integer) => Self::Raw(integer),
            Self::Text(text) => match text.trim().parse::<IBig>() {
                Ok(integer) => Self::Raw(Radix::Decimal.number(integer, 0)),
                Err(_) => panic!("`to_raw` gave `{text}`, which is not an integer"),
            },
            Self::Single(float) => Self::Exact(Value::from_f64(float.into())),
            Self::Double(float) => Self::Exact(Value::from_f64(float)),
            Self::Raw(_) | Self::Order(_) | Self::Exact(_) => self,
        }
    }
}

impl Coding {
    /// For a count, or for text.
    pub const PLAIN: Self =
        Self { integers: Encoding::WHOLE, raw: Encoding::WHOLE, is_binary: false };

    /// An integer counts steps where the format has places after the point.
    pub fn of(format: Option<&Format>) -> Self {
        use Format::*;
        let raw = format.and_then(Encoding::of).unwrap_or(Encoding::WHOLE);
        let integers = match raw {
            Encoding::Steps(radix, places) => Encoding::Steps(radix, places.max(0)),
            Encoding::Ieee(..) => Encoding::WHOLE,
        };
        Self {
            integers,
            raw,
            is_binary: matches!(format, Some(Binary { .. } | BinaryFixed { .. })),
        }
    }

    #[inline(always)]
    pub fn output(&self, written: Written) -> Output {
        match written {
            Written::Text(text) => Output::Text(text),
            Written::Single(float) if !self.is_binary => Output::Text(float.to_string()),
            Written::Double(float) if !self.is_binary => Output::Text(float.to_string()),
            Written::Single(float) => Output::Value(Value::from_f64(float.into())),
            Written::Double(float) => Output::Value(Value::from_f64(float)),
            Written::Order(order) => Output::Value(Radix::Decimal.number(order as i8, 0).into()),
            Written::Exact(value) => Output::Value(value),
            Written::Integer(integer) => Output::Value(self.integers.decode(integer)),
            Written::Raw(integer) => Output::Value(self.raw.decode(integer)),
        }
    }

    pub fn text(self, written: Written) -> String {
        match self.output(written) {
            Output::Text(text) => text,
            Output::Value(value) => value.to_string(),
        }
    }
}

impl Encoding {
    const WHOLE: Self = Self::Steps(Radix::Decimal, 0);
    /// In which no integer stands for any value.
    pub(super) const NONE: Self =
        Self::Ieee(0, Exponents { min: None, max: None, subnormals: false });

    /// That of the raw values of a format, if it has any.
    pub(super) fn of(format: &Format) -> Option<Self> {
        use Format::*;
        match *format {
            Fixed { scale, .. } | Bounded { scale, .. } | Unbounded { scale } => {
                Some(Self::Steps(Radix::Decimal, scale))
            }
            BinaryFixed { fraction_bits, .. } => Some(Self::Steps(Radix::Binary, fraction_bits)),
            Binary { bits, exponents } => Some(Self::Ieee(bits, exponents)),
            Significant { .. } | Coefficient { .. } | Exact => None,
        }
    }

    /// What a raw value stands for in `format`, if this is the encoding of `limits`.
    ///
    /// A type may have one step, so that a format only narrows its cases, or take the step of each
    /// format. Only the second kind can hold a finer format. A coarser one fits both, and gives `None`.
    pub(super) fn within(self, format: Option<&Format>) -> Option<Self> {
        let other = format.and_then(Self::of).filter(|other| *other != self && self.is_usable());
        let Some(other) = other else { return Some(self) };
        let is_finer = match (other, self) {
            (Self::Steps(radix, places), Self::Steps(usual_radix, usual_places)) => {
                radix == usual_radix && places > usual_places
            }
            (Self::Ieee(bits, _), Self::Ieee(usual_bits, _)) => bits > usual_bits,
            _ => false,
        };
        // A format with no encoding can only narrow the cases, if it is not too fine for that.
        if other.is_usable() { is_finer.then_some(other) } else { (!is_finer).then_some(self) }
    }

    fn is_usable(self) -> bool {
        !matches!(self, Self::Ieee(bits, exponents) if Layout::new(bits, exponents).is_err())
    }

    /// The number of `value`, if its coefficient is the integer that stands for it, as is usual.
    #[inline(always)]
    pub(super) fn spelt_steps<'v>(&self, value: &'v Value) -> Option<&'v Number> {
        match (self, value) {
            (&Self::Steps(radix, places), Value::Finite(x))
                if (x.radix, x.exponent) == (radix, -places) =>
            {
                Some(x)
            }
            _ => None,
        }
    }

    /// The integer that stands for `value`.
    pub(super) fn encode(&self, value: &Value) -> Result<Number, String> {
        let encoded = match (self, value.number()) {
            (&Self::Steps(radix, places), Some(number)) => steps(number, radix, -places),
            (Self::Steps(..), None) => None,
            (&Self::Ieee(bits, exponents), _) => Layout::new(bits, exponents)?.encode(value),
        };
        encoded.ok_or_else(|| "no integer stands for it in this format".into())
    }

    /// # Panics
    ///
    /// If the format is binary, and has no IEEE encoding.
    #[inline(always)]
    fn decode(&self, integer: Number) -> Value {
        match *self {
            Self::Steps(radix, places) => Value::Finite(integer.counting(radix, -places)),
            Self::Ieee(bits, exponents) => Layout::new(bits, exponents)
                .unwrap_or_else(|problem| panic!("{problem}"))
                .decode(&integer.coefficient()),
        }
    }
}

/// How many units of radix^`place` make `number`, if that is a whole count.
fn steps(number: &Number, radix: Radix, place: i32) -> Option<Number> {
    if number.radix == radix && number.exponent >= place {
        return Some(number.at(place).counting(Radix::Decimal, 0));
    }
    let cut = number.clone().in_radix(radix)?.cut(place);
    cut.exact.then(|| cut.kept.at(place).counting(Radix::Decimal, 0))
}

/// The fields of an IEEE 754 interchange format.
struct Layout {
    fraction_bits: usize,
    /// The exponent of the smallest normal number.
    least: i32,
    /// The exponent field of the infinities and NaN, which is all ones.
    ones: i32,
}

impl Layout {
    fn new(bits: u32, exponents: Exponents) -> Result<Self, String> {
        match (exponents.min, exponents.max) {
            (Some(min), Some(max @ 1..0x2000_0000))
                if min == 1 - max && (max + 1).count_ones() == 1 && bits > 1 =>
            {
                Ok(Self {
                    fraction_bits: bits as usize - 1,
                    least: min as i32,
                    ones: 2 * max as i32 + 1,
                })
            }
            _ => Err("raw bits need the range of an IEEE format, as in \
                      `binary(bits = 11, min_exponent = -14, max_exponent = 15, subnormals)`"
                .into()),
        }
    }

    fn sign(&self) -> IBig {
        IBig::from(self.ones + 1) << self.fraction_bits
    }

    fn encode(&self, value: &Value) -> Option<Number> {
        let infinity = || IBig::from(self.ones) << self.fraction_bits;
        let magnitude = match value {
            Value::NaN => infinity() + (IBig::ONE << (self.fraction_bits - 1)),
            Value::Infinity { .. } => infinity(),
            Value::Finite(number) | Value::NegativeZero(number) => {
                let number = number.clone().abs().in_radix(Radix::Binary)?;
                let exponent =
                    if number.is_zero() { self.least } else { self.least.max(number.size() - 1) };
                // The leading bit of a normal number adds the last 1 to its exponent field.
                let significand =
                    steps(&number, Radix::Binary, exponent - self.fraction_bits as i32)?
                        .coefficient();
                let bits = significand + (IBig::from(exponent - self.least) << self.fraction_bits);
                (bits < infinity()).then_some(bits)?
            }
        };
        let bits = if value.is_negative() { magnitude + self.sign() } else { magnitude };
        Some(Radix::Decimal.number(bits, 0))
    }

    fn decode(&self, bits: &IBig) -> Value {
        let (negative, unit) = (bits & self.sign() != IBig::ZERO, IBig::ONE << self.fraction_bits);
        let field = i32::try_from((bits >> self.fraction_bits) & self.ones).expect("it is masked");
        let fraction = bits & (&unit - 1);
        if field == self.ones {
            return if fraction == IBig::ZERO { Value::Infinity { negative } } else { Value::NaN };
        }
        let significand = if field == 0 { fraction } else { fraction + unit };
        let place = self.least + (field - 1).max(0) - self.fraction_bits as i32;
        Value::signed(Radix::Binary.number(significand, place).with_sign(negative), negative)
    }
}
