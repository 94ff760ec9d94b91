//! Writes numbers out, always in decimal.

use std::borrow::Cow;
use std::fmt::{self, Write as _};

use super::{Literal, Number, Radix, Real};

/// The most zeros that a readable number spends on placing its point.
const MOST_PLACING_ZEROS: i32 = 40;
const ZEROS: &str = "0000000000000000000000000000000000000000";

/// `text` on one line and, if it has over `most` characters, with its middle left out.
pub fn abridge(text: &str, most: usize) -> String {
    let length = text.chars().count();
    let part = |skip: usize, take: usize| -> String {
        text.chars().skip(skip).take(take).map(|c| if c.is_control() { ' ' } else { c }).collect()
    };
    if length <= most {
        return part(0, length);
    }
    let (head, tail) = (most * 2 / 3, most / 4);
    format!("{}…[{} more]…{}", part(0, head), length - head - tail, part(length - tail, tail))
}

impl Number {
    /// Reads `[+-]digits[.digits][e[+-]digits]`.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        Literal::parse(text.as_bytes().trim_ascii()).ok().map(|literal| literal.number())
    }

    /// Appends what `Display` writes.
    pub(crate) fn write(&self, out: &mut String) {
        if matches!(self.radix, Radix::Binary) {
            return self.clone().decimal().write(out);
        }
        if self.is_negative() {
            out.push('-');
        }
        let start = out.len();
        self.write_digits(out);
        let zeros = |count: i32| match ZEROS.get(..count as usize) {
            Some(zeros) => Cow::Borrowed(zeros),
            None => Cow::Owned("0".repeat(count as usize)),
        };
        match (out.len() - start) as i32 + self.exponent {
            _ if self.exponent == 0 || self.exponent > 0 && self.is_zero() => {}
            _ if self.exponent > 0 => out.push_str(&zeros(self.exponent)),
            0 => out.insert_str(start, "0."),
            whole @ ..0 => {
                out.insert_str(start, &zeros(1 - whole));
                out.insert(start + 1, '.');
            }
            whole => out.insert(start + whole as usize, '.'),
        }
    }

    /// What `Display` writes, with one allocation.
    pub(crate) fn plain(&self) -> String {
        let mut text = String::with_capacity(64);
        self.write(&mut text);
        text
    }

    fn write_digits(&self, out: &mut String) {
        // std is optimised even when this crate and its dependencies are not.
        let _ = match self.small() {
            Some(small) if small >> 64 == 0 => write!(out, "{}", small as u64),
            Some(small) => write!(out, "{small}"),
            None => write!(out, "{}", self.magnitude()),
        };
    }

    /// The coefficient's decimal digits, without its sign.
    pub(crate) fn digit_text(&self) -> String {
        let mut digits = String::new();
        self.write_digits(&mut digits);
        digits
    }

    /// The coefficient and an exponent, as in `250e-2`.
    pub(crate) fn in_e_notation(&self) -> String {
        let decimal = self.clone().decimal();
        let sign = if self.is_negative() { "-" } else { "" };
        format!("{sign}{}e{}", decimal.digit_text(), decimal.exponent)
    }

    /// One digit before the point, and an exponent.
    pub(crate) fn scientific(&self) -> String {
        let short = self.clone().decimal().trimmed();
        let lead = if short.is_zero() { 0 } else { short.size() - 1 };
        format!("{}e{lead}", short.shifted(-lead))
    }

    /// Whether the plain form is mostly zeros that only place the point.
    pub(crate) fn needs_exponent(&self) -> bool {
        let short = self.clone().decimal().trimmed();
        short.size() <= -MOST_PLACING_ZEROS || short.exponent > MOST_PLACING_ZEROS
    }

    /// Plain, unless it [needs an exponent](Self::needs_exponent).
    pub(crate) fn readable(&self) -> String {
        match self.is_zero() {
            true if self.exponent < -MOST_PLACING_ZEROS => "0".into(),
            _ if self.needs_exponent() => self.scientific(),
            _ => self.to_string(),
        }
    }
}

/// Writes the number in full, with no exponent.
impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.plain())
    }
}

/// Writes the value so that it reads back, with `...` where it is cut.
impl fmt::Display for Real {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.exact {
            return f.write_str(&self.kept.clone().decimal().trimmed().readable());
        }
        let place = Radix::Decimal.digits_worth(self.kept.exponent, self.kept.radix);
        let kept = self.clone().in_radix(Radix::Decimal, place).kept.abs();
        let sign = if self.negative { "-" } else { "" };
        let lead = (kept.size() - 1).max(kept.exponent);
        if kept.exponent > 0 || lead < -MOST_PLACING_ZEROS {
            write!(f, "{sign}{}...e{lead}", kept.shifted(-lead))
        } else {
            write!(f, "{sign}{kept}...")
        }
    }
}
