//! What a subject is asked.

use std::borrow::Cow;
use std::cell::{OnceCell, RefCell};

use super::key::{key_of, mix};
use crate::function::{Function, Operand};
use crate::number::{Number, Radix, Value, scan};

/// Counts the releases that have added cases, so that a baseline can tell new cases from regressions.
pub(crate) const EDITION: u8 = 2;

/// The operands of one case.
#[derive(Clone, Debug, Default)]
pub(crate) struct Question {
    /// Members of their grids, in their grids' radix. Text that is no number has NaN here.
    pub operands: Vec<Value>,
    /// The class of the case, and the reason for it.
    pub why: Cow<'static, str>,
    /// The first edition that asked it.
    pub edition: u8,
    /// What `inputs` gives, once it has been needed.
    inputs: OnceCell<String>,
    /// How much of that is the first operand, likewise.
    first_length: OnceCell<usize>,
    /// Whether that text says more than the operands do.
    is_verbatim: bool,
    /// The memory of an earlier question's text.
    spare: RefCell<String>,
}

impl Question {
    #[inline]
    pub fn new(operands: Vec<Value>, why: impl Into<Cow<'static, str>>, edition: u8) -> Self {
        Self { operands, why: why.into(), edition, ..Self::default() }
    }

    /// Gives it the plain text of its operands, and says whether any has leading zeros there.
    #[inline]
    pub fn spell(&mut self, inputs: &str, is_padded: bool) {
        self.is_verbatim = is_padded;
        self.inputs = (self.spare.take() + inputs).into();
    }

    /// Gives it a reason that is not a constant.
    pub fn explain(&mut self, why: &str) {
        why.clone_into(self.why.to_mut());
    }

    /// The question whether a parser refuses `text`, which is no number.
    pub fn malformed(text: &str, why: impl Into<Cow<'static, str>>, edition: u8) -> Self {
        // Quoted, with nothing in it that parts the fields of a file or a variable.
        let quoted = [' ', '|', '/', ';']
            .into_iter()
            .fold(serde_json::Value::from(text).to_string(), |quoted, mark| {
                quoted.replace(mark, &format!("\\u{:04x}", mark as u32))
            });
        Self {
            inputs: quoted.into(),
            is_verbatim: true,
            ..Self::new(vec![Value::NaN], why, edition)
        }
    }

    /// Empties it for other operands, and keeps its memory.
    #[inline(always)]
    pub fn reuse(&mut self, why: &'static str, edition: u8) -> &mut Vec<Value> {
        (self.edition, self.is_verbatim, self.first_length) = (edition, false, OnceCell::new());
        match &mut self.why {
            Cow::Owned(earlier) if why.is_empty() => earlier.clear(),
            earlier => *earlier = Cow::Borrowed(why),
        }
        if let Some(mut earlier) = self.inputs.take() {
            earlier.clear();
            *self.spare.get_mut() = earlier;
        }
        self.operands.clear();
        &mut self.operands
    }

    /// The operands as plain decimals, with a space between them. Text that is no number is in quotes.
    pub fn inputs(&self) -> &str {
        self.inputs.get_or_init(|| {
            let mut inputs = self.spare.take();
            inputs.reserve(48 * self.operands.len());
            for operand in &self.operands {
                operand.write(&mut inputs);
                inputs.push(' ');
            }
            inputs.pop();
            inputs
        })
    }

    /// One operand, as a subject that takes text gets it.
    pub fn input(&self, position: usize) -> Cow<'_, str> {
        match self.inputs() {
            quoted if self.is_verbatim && quoted.starts_with('"') => {
                Cow::Owned(serde_json::from_str(quoted).expect("it was quoted here"))
            }
            only if self.operands.len() == 1 => Cow::Borrowed(only),
            all => {
                let (first, rest) =
                    all.split_at(*self.first_length.get_or_init(|| scan::word(all.as_bytes())));
                Cow::Borrowed(match (position, self.operands.len()) {
                    (0, _) => first,
                    (_, 2) => rest.split_at(1).1,
                    _ => rest.split(' ').nth(position).expect("each operand has its text"),
                })
            }
        }
    }

    /// The count of places or digits, or the power, if the function takes one and this has it.
    pub fn count(&self, function: Function) -> Option<i64> {
        let number = self.operands.get(1).filter(|_| function.operand(1).is_count())?.number()?;
        number.at(0).to_whole()
    }

    /// Whether only IEEE 754 says what the answer is.
    #[inline]
    pub fn is_special(&self, function: Function) -> bool {
        use Function::{Atan2, Log, Powf, Powi};
        let is_zero = |value: &Value| value.number().is_some_and(Number::is_zero);
        let mut rest = self.operands.as_slice();
        while let [Value::Finite(_) | Value::NegativeZero(_), later @ ..] = rest {
            rest = later;
        }
        match self.operands.as_slice() {
            _ if !rest.is_empty() => !(function.operand(0) == Operand::Text && self.is_verbatim),
            [x, y] if matches!(function, Powf | Powi | Atan2) => is_zero(x) && is_zero(y),
            [_, base] => matches!(function, Log) && is_zero(base),
            _ => false,
        }
    }

    /// A hash of what [`inputs`](Self::inputs) gives, which is the same on every platform.
    #[inline(always)]
    pub fn key(&self) -> u64 {
        if self.is_verbatim {
            return key_of(self.inputs());
        }
        let (mut key, mut rest) = (0, self.operands.as_slice());
        while let [operand, later @ ..] = rest {
            key = match operand.number() {
                Some(number) => mix_number(key, number, operand.is_negative()),
                None => mix(key, key_of(operand.to_string())),
            };
            rest = later;
        }
        key
    }
}

/// Only the zeros after a decimal point are part of a spelling.
#[inline(always)]
fn mix_number(key: u64, number: &Number, negative: bool) -> u64 {
    let head = |exponent: i32| (exponent as u32 as u64) << 1 | negative as u64;
    let mix_small = |magnitude: u128, exponent| {
        let key = mix(key, head(exponent) | 1 << 40);
        let key = if magnitude >> 64 == 0 { key } else { mix(key, (magnitude >> 64) as u64) };
        mix(key, magnitude as u64)
    };
    let trimmed;
    let number = match (number.radix, number.small()) {
        (Radix::Binary, Some(magnitude @ 1..)) => {
            let zeros = magnitude.trailing_zeros();
            return mix_small(magnitude >> zeros, number.exponent + zeros as i32);
        }
        (Radix::Decimal, _) if number.exponent < 0 => number,
        _ => {
            trimmed = number.clone().trimmed();
            &trimmed
        }
    };
    match number.small() {
        Some(magnitude) => mix_small(magnitude, number.exponent),
        None => mix(mix(key, head(number.exponent)), key_of(number.coefficient().to_le_bytes())),
    }
}

#[inline]
pub(crate) fn has_leading_zeros(input: &str) -> bool {
    matches!(input.as_bytes(), [b'0', b'0'..=b'9', ..] | [b'-', b'0', b'0'..=b'9', ..])
}
