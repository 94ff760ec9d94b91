//! One failed case, with its first wrong digit marked.

use std::fmt::{self, Display};

use crate::number::{Literal, Number, NumberBuf, abridge};
use crate::{Failure, Score, Ulps};

/// The characters shown before and after the first wrong digit of a long number.
const CONTEXT: (usize, usize) = (60, 30);

pub(super) struct FailedCase<'a> {
    pub score: &'a Score,
    pub failure: &'a Failure,
    /// Whether other cases of the report have other cells or modes.
    pub names_its_lane: bool,
    pub replay: Option<String>,
}

impl Display for FailedCase<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { score, failure, .. } = self;
        let inputs: Vec<_> = failure.inputs.split(' ').map(input).collect();
        write!(f, "  {}({})", score.function, inputs.join(", "))?;
        if let Some(cell) = score.cell {
            write!(f, " in cell {cell}")?;
        }
        if self.names_its_lane {
            write!(f, ", {}", score.mode)?;
        }
        writeln!(
            f,
            ": {}{}",
            failure.fault,
            failure.ulps.map(|error| format!(", off by {}", ulps(error))).unwrap_or_default()
        )?;
        match Aligned::new(&failure.expected, &failure.got) {
            Some(Aligned { expected, got, column }) => {
                writeln!(
                    f,
                    "    expected  {expected}\n    got       {got}\n              {}^ first wrong digit",
                    " ".repeat(column)
                )?;
            }
            None => writeln!(
                f,
                "    expected  {}\n    got       {}",
                abridge(&failure.expected, 300),
                abridge(&failure.got, 400)
            )?,
        }
        writeln!(f, "    true      {}", abridge(&failure.answer, 130))?;
        if !failure.why.is_empty() {
            writeln!(f, "    why       {}", abridge(&failure.why, 200))?;
        }
        self.replay.as_ref().map_or(Ok(()), |command| writeln!(f, "    replay    {command}"))
    }
}

pub(crate) fn ulps(error: Ulps) -> String {
    format!("{error:.3} {}", if error == Ulps::from(1) { "ulp" } else { "ulps" })
}

fn input(text: &str) -> String {
    match NumberBuf::parse(text) {
        Ok(number) if number.get().needs_exponent() => abridge(&number.get().scientific(), 100),
        _ => abridge(text, 100),
    }
}

/// Two numbers spelt alike, and the column at which they part.
struct Aligned {
    expected: String,
    got: String,
    column: usize,
}

impl Aligned {
    fn new(expected_text: &str, got_text: &str) -> Option<Self> {
        let (expected, got) =
            (NumberBuf::parse(expected_text).ok()?, NumberBuf::parse(got_text).ok()?);
        let (expected, got) = (expected.get(), got.get());
        if expected == got {
            return None;
        }
        let (expected, got) = if expected.needs_exponent() || got.needs_exponent() {
            let width = expected.digits.len().max(got.digits.len()) as i32 - 1;
            let spell = |number: Number<'_>| {
                if number.is_zero() {
                    "0".into()
                } else {
                    format!("{}e{}", number.shifted(-number.lead).plain(width), number.lead)
                }
            };
            (spell(expected), spell(got))
        } else {
            (
                expected.plain(places(expected_text)),
                got.with_sign(got.is_negative()).plain(places(got_text)),
            )
        };
        let column = with_zeros(&expected)
            .zip(with_zeros(&got))
            .take(expected.len() + got.len())
            .position(|(a, b)| a != b)?;
        if expected.len().max(got.len()) <= CONTEXT.0 + CONTEXT.1 {
            return Some(Self { expected, got, column });
        }
        let start = column.saturating_sub(CONTEXT.0);
        let window = |text: &str| {
            let shown = text.get(start..text.len().min(column + CONTEXT.1)).unwrap_or_default();
            let exponent =
                text.find('e').filter(|&at| at >= column + CONTEXT.1).map_or("", |at| &text[at..]);
            format!(
                "{}{shown}{}{exponent}",
                if start > 0 { "…" } else { "" },
                if text.len() > column + CONTEXT.1 { "…" } else { "" }
            )
        };
        Some(Self {
            expected: window(&expected),
            got: window(&got),
            column: column - start + usize::from(start > 0),
        })
    }
}

/// The places that a number is written with.
fn places(text: &str) -> i32 {
    Literal::parse(text.as_bytes()).map_or(0, |literal| -literal.last_place())
}

/// A number's text, followed by the zeros that are not written.
fn with_zeros(text: &str) -> impl Iterator<Item = u8> {
    text.bytes().chain((!text.contains('.')).then_some(b'.')).chain(std::iter::repeat(b'0'))
}
