//! The types whose values the harness makes and reads without text.

use std::any::type_name;

use super::encoding::{Input, Written};
use crate::format::Format;
use crate::number::{Number, Radix, Value};

/// An integer, a float, or two floats whose exact sum is the value.
pub trait Primitive: Sized + 'static {
    /// Whether a value is its own raw form.
    const IS_FLOAT: bool = true;

    /// The numbers that it holds, if a format says that.
    fn format() -> Option<Format> {
        None
    }

    fn read(input: &Input<'_>) -> Result<Self, String>;

    fn write(&self) -> Written;
}

macro_rules! integers {
    ($($integer:ty)*) => {$(
        impl Primitive for $integer {
            const IS_FLOAT: bool = false;

            fn format() -> Option<Format> {
                Some(Format::integers(Self::MIN, Self::MAX))
            }

            #[inline]
            fn read(input: &Input<'_>) -> Result<Self, String> {
                if let Some(steps) = input.coding.integers.spelt_steps(input.value).and_then(Number::to_whole) {
                    return Ok(steps);
                }
                let integer = input.coding.integers.encode(input.value)?;
                integer.to_whole().ok_or_else(|| format!("`{}` does not hold {integer}", type_name::<Self>()))
            }

            #[inline]
            fn write(&self) -> Written {
                Written::Integer(Radix::Decimal.number(*self, 0))
            }
        }
    )*};
}

integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

impl Primitive for f32 {
    fn format() -> Option<Format> {
        Some(Format::binary(Self::MANTISSA_DIGITS))
    }

    #[inline]
    fn read(input: &Input<'_>) -> Result<Self, String> {
        match input.value.number() {
            // By way of `f64`, a decimal would be rounded twice.
            Some(number) if number.radix == Radix::Decimal => {
                input.text().parse().map_err(|error| format!("{error}"))
            }
            _ => Ok(input.value.to_f64() as Self),
        }
    }

    #[inline]
    fn write(&self) -> Written {
        Written::Single(*self)
    }
}

impl Primitive for f64 {
    fn format() -> Option<Format> {
        Some(Format::binary(Self::MANTISSA_DIGITS))
    }

    #[inline]
    fn read(input: &Input<'_>) -> Result<Self, String> {
        Ok(input.value.to_f64())
    }

    #[inline]
    fn write(&self) -> Written {
        Written::Double(*self)
    }
}

impl Primitive for (f64, f64) {
    fn read(input: &Input<'_>) -> Result<Self, String> {
        let high = input.value.to_f64();
        let Some(number) = input.value.number() else { return Ok((high, 0.0)) };
        let split = || {
            let rest = &number.clone().in_radix(Radix::Binary)? - Value::from_f64(high).number()?;
            let low = rest.clone().trimmed().to_f64();
            Value::from_f64(low).number()?.equals(&rest).then_some((high, low))
        };
        split().ok_or_else(|| "it is not the sum of two `f64`".into())
    }

    fn write(&self) -> Written {
        let (high, low) = (Value::from_f64(self.0), Value::from_f64(self.1));
        Written::Exact(match (high.number(), low.number()) {
            (Some(a), Some(b)) if !b.is_zero() => (a + b).into(),
            // Beside an infinity, the low part is often NaN and means nothing.
            (Some(_), None) => low,
            _ => high,
        })
    }
}

impl Primitive for [f64; 2] {
    fn read(input: &Input<'_>) -> Result<Self, String> {
        <(f64, f64)>::read(input).map(Self::from)
    }

    fn write(&self) -> Written {
        <(f64, f64)>::from(*self).write()
    }
}
