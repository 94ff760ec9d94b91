//! Where among the inputs some cases lie.

use std::f64::consts::LOG10_2;

use serde::{Deserialize, Serialize};

use crate::number::{Number, Radix, Value};

/// A slice may have many operands, and the first few say enough.
const ORDINALS: [&str; 3] = ["first", "second", "third"];

/// One span for each operand.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Region(pub Vec<Span>);

/// The values that one operand took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Span {
    /// The least and the greatest [`lead`] of those that have one.
    pub leads: Option<(i32, i32)>,
    pub positive: bool,
    pub negative: bool,
    pub zero: bool,
    /// NaN or an infinity.
    pub special: bool,
}

/// The power of ten of the first digit, unless the value is zero or is not finite.
#[inline]
pub(super) fn lead(value: &Value) -> Option<i32> {
    match value {
        Value::Finite(number) if number.is_zero() => None,
        Value::Finite(number) => Some(match rough_leads(number) {
            (least, most) if least == most => least,
            _ => lead_of_binary(number),
        }),
        _ => None,
    }
}

/// The least and the most that the lead of a number of this size can be.
#[inline(always)]
pub(super) fn rough_leads(number: &Number) -> (i32, i32) {
    // The factor is log10(2) × 2^32.
    let (size, factor) = (number.size(), 1_292_913_986);
    match number.radix {
        Radix::Decimal => (size - 1, size - 1),
        Radix::Binary => {
            ((((size as i64 - 1) * factor) >> 32) as i32, ((size as i64 * factor) >> 32) as i32)
        }
    }
}

pub(super) fn lead_of_binary(number: &Number) -> i32 {
    let top = number.at(number.size() - 60);
    let log = (top.small().expect("it has 60 bits") as i64 as f64).log10()
        + f64::from(top.exponent) * LOG10_2;
    let is_in_doubt = (log - log.round()).abs() < 1e-9;
    if is_in_doubt { number.clone().decimal().size() - 1 } else { log.floor() as i32 }
}

impl Region {
    pub fn add(&mut self, operands: &[Value]) {
        self.widen(operands.iter().take(ORDINALS.len()).map(Span::of));
    }

    pub fn merge(&mut self, other: &Self) {
        self.widen(other.0.iter().copied());
    }

    fn widen(&mut self, spans: impl Iterator<Item = Span>) {
        for (position, span) in spans.enumerate() {
            match self.0.get_mut(position) {
                Some(kept) => *kept = kept.plus(span),
                None => self.0.push(span),
            }
        }
    }

    pub fn words(&self) -> Option<String> {
        let parts: Vec<_> = (self.0.iter().enumerate())
            .map(|(position, span)| format!("{} is {}", self.name_of(position), span.words()))
            .collect();
        (!parts.is_empty()).then(|| parts.join(", and "))
    }

    pub fn name_of(&self, position: usize) -> String {
        match self.0.len() {
            1 => "the input".into(),
            _ => format!("the {} input", ORDINALS.get(position).unwrap_or(&"next")),
        }
    }
}

impl Span {
    fn of(value: &Value) -> Self {
        let (lead, special) = (lead(value), value.number().is_none());
        Self {
            leads: lead.map(|lead| (lead, lead)),
            positive: lead.is_some() && !value.is_negative(),
            negative: lead.is_some() && value.is_negative(),
            zero: lead.is_none() && !special,
            special,
        }
    }

    fn plus(self, other: Self) -> Self {
        let both = self.leads.zip(other.leads).map(|(a, b)| (a.0.min(b.0), a.1.max(b.1)));
        Self {
            leads: both.or(self.leads).or(other.leads),
            positive: self.positive || other.positive,
            negative: self.negative || other.negative,
            zero: self.zero || other.zero,
            special: self.special || other.special,
        }
    }

    fn words(self) -> String {
        let range = self.leads.map(|(least, most)| {
            let (from, to) = (power_of_ten(least), power_of_ten(most.saturating_add(1)));
            match (self.positive, self.negative) {
                (true, true) => format!("±{from} to ±{to}"),
                (true, false) => format!("{from} to {to}"),
                (false, _) => format!("-{from} to -{to}"),
            }
        });
        let others = [self.zero.then(|| "0".into()), self.special.then(|| "not finite".into())];
        range.into_iter().chain(others.into_iter().flatten()).collect::<Vec<_>>().join(" or ")
    }
}

/// `0.1`, `100`, `1e5`.
pub(super) fn power_of_ten(exponent: i32) -> String {
    match exponent {
        -2..=3 => Radix::Decimal.number(1, exponent).to_string(),
        _ => format!("1e{exponent}"),
    }
}
