//! Finds the bounds of a subject's format, and what happens past them.

use dashu_int::IBig;

use super::experiment::{ask, value_of, whole};
use crate::error::Error;
use crate::format::{Exponents, Format, Grid};
use crate::function::Function::{self, Add, Convert, Div, Mul, Parse, Sub};
use crate::number::{LIMIT, Number, Radix, Value};
use crate::subject::process::Direct;
use crate::subject::{Computed, Outcome, Overflow};

/// The whole digits past which a fixed format counts as unbounded.
const WIDEST: i32 = 1500;

/// An adapter, with a function that hands a member back unchanged.
pub(super) struct Mirror<'a> {
    adapter: &'a mut Direct,
    function: Function,
}

impl<'a> Mirror<'a> {
    pub fn new(adapter: &'a mut Direct, offered: &[Function]) -> Option<Self> {
        let function =
            [Add, Sub, Parse, Convert, Mul, Div].into_iter().find(|it| offered.contains(it))?;
        Some(Self { adapter, function })
    }

    /// `format`, with the bounds that the adapter shows.
    pub fn bound(&mut self, format: Format) -> Result<Format, Error> {
        Ok(match format {
            Format::Unbounded { scale } => match self.ends(Radix::Decimal, scale)? {
                None => format,
                Some([min, max]) => {
                    let width = max.digits();
                    let is_all_nines = max.coefficient() == &*Radix::Decimal.power(width) - 1;
                    match is_all_nines && min.equals(&-max.clone()) {
                        true => Format::Fixed { width: width.cast_unsigned(), scale },
                        false => {
                            Format::Bounded { scale, min: min.to_string(), max: max.to_string() }
                        }
                    }
                }
            },
            Format::BinaryFixed { fraction_bits, .. } => {
                match self.ends(Radix::Binary, fraction_bits)? {
                    None => format,
                    Some([min, max]) => Format::BinaryFixed {
                        fraction_bits,
                        min: min.to_string(),
                        max: max.to_string(),
                    },
                }
            }
            Format::Significant { digits, .. } => {
                Format::Significant { digits, exponents: self.exponents(digits)? }
            }
            other => other,
        })
    }

    fn holds(&mut self, text: String) -> Result<bool, Error> {
        let neutral = if matches!(self.function, Mul | Div) { "1" } else { "0" };
        let outcome = self
            .adapter
            .ask(self.function, &[text.clone(), neutral.into()][..self.function.arity()])?;
        Ok(value_of(&outcome)
            .zip(Value::parse(&text).ok())
            .is_some_and(|(got, sent)| got.is(&sent)))
    }

    /// The greatest n up to `most` for which it holds `spell(n)`, taking that it holds `spell(0)`.
    fn last(&mut self, most: &IBig, spell: impl Fn(IBig) -> String) -> Result<IBig, Error> {
        let (mut good, mut bad) = (IBig::ZERO, most + 1);
        while &bad - &good > IBig::ONE {
            let middle: IBig = (&good + &bad) / 2;
            *(if self.holds(spell(middle.clone()))? { &mut good } else { &mut bad }) =
                middle.clone();
        }
        Ok(good)
    }

    /// The greatest exponent below `most` that it holds, or `None` if it holds that too.
    fn last_exponent(
        &mut self,
        most: i32,
        spell: impl Fn(i32) -> String,
    ) -> Result<Option<i32>, Error> {
        let small = |n: IBig| i32::try_from(n).expect("it is at most `most`");
        let last = small(self.last(&most.into(), |n| spell(small(n)))?);
        Ok((last < most).then_some(last))
    }

    /// The least and greatest members of a fixed format, if it has them.
    fn ends(&mut self, radix: Radix, places: i32) -> Result<Option<[Number; 2]>, Error> {
        let most = radix.digits_worth(WIDEST, Radix::Decimal);
        let Some(top) = self.last_exponent(most, |n| radix.number(1, n).to_string())? else {
            return Ok(None);
        };
        let beyond = radix.power(top + 1 + places).into_owned();
        let mut end = |sign: i32| {
            let member = |count: IBig| radix.number(count * sign, -places);
            self.last(&beyond, |count| member(count).to_string()).map(member)
        };
        Ok(Some([end(-1)?, end(1)?]))
    }

    fn exponents(&mut self, digits: u32) -> Result<Exponents, Error> {
        let takes_exponents = self.holds("1e1".into())?;
        let most = if takes_exponents { LIMIT / 2 } else { WIDEST };
        let spell = |coefficient: i32, exponent| {
            let number = Radix::Decimal.number(coefficient, exponent);
            if takes_exponents { format!("{coefficient}e{exponent}") } else { number.to_string() }
        };
        let max = self.last_exponent(most, |n| spell(1, n))?;
        let least = self.last_exponent(most, |n| spell(1, -n))?.map(|n| -n);
        let subnormals = match least {
            Some(least) if digits > 1 => !self.holds(spell(11, least - 1))?,
            _ => false,
        };
        let min = least
            .map(|least| i64::from(least) + if subnormals { i64::from(digits) - 1 } else { 0 });
        Ok(Exponents { min, max: max.map(i64::from), subnormals })
    }
}

/// What it does with twice its largest number.
pub(super) fn overflow(
    adapter: &mut Direct,
    offered: &[Function],
    grid: &Grid,
) -> Result<Option<Overflow>, Error> {
    let Some(max) = grid.max.clone().map(Number::decimal) else { return Ok(None) };
    let ways =
        [(Add, max.clone()), (Mul, whole(2)), (Sub, -max.clone()), (Div, whole(5).shifted(-1))];
    let Some((function, other)) = ways.into_iter().find(|way| offered.contains(&way.0)) else {
        return Ok(None);
    };
    let outcome = ask(adapter, function, &[max.clone(), other])?;
    let Some(got) = value_of(&outcome).and_then(|value| grid.read_back(value).number().cloned())
    else {
        return Ok(refusal(&outcome));
    };
    let got = got.decimal();
    Ok(match () {
        () if got.equals(&max) => Some(Overflow::Saturate),
        () if !grid.is_fixed() || got.compare(&max).is_gt() => None,
        () if got.is_negative() || !grid.is_signed() => Some(Overflow::Wrap),
        () => Some(Overflow::Truncate),
    })
}

/// The way to overflow that an outcome amounts to, if it is no finite number.
pub(super) fn refusal(outcome: &Outcome) -> Option<Overflow> {
    match outcome {
        Outcome::Computed(Computed::Absent) => Some(Overflow::Absent),
        Outcome::Computed(Computed::Error(_)) => Some(Overflow::Error),
        Outcome::Computed(Computed::Panic(_)) => Some(Overflow::Panic),
        _ => {
            matches!(value_of(outcome), Some(Value::Infinity { .. })).then_some(Overflow::Infinity)
        }
    }
}
