//! Writes cases as a standard answer file, which needs nothing but text handling to read.

use std::fmt::Write as _;

use crate::generate::{Answer, Depth, Scaled, Truncated};
use crate::number::Truth;
use crate::{Case, Function};

const PLACES: i32 = 1233;
const GUARD: i32 = 2;
/// An inexact value whose first digit lies beyond 10^±this is written with an exponent.
const PLAIN: i32 = 1200;

/// The rows of one function.
#[derive(Default)]
pub(crate) struct AnswerFile {
    rows: String,
    pub count: usize,
}

impl AnswerFile {
    /// Adds a row, or gives `None` if the case's answer is too shallow and cannot be worked out.
    pub fn add(&mut self, function: Function, inputs: &str, case: &Case<'_>) -> Option<()> {
        let answer = match &case.truth {
            None => "undefined".into(),
            Some(truth) => written(truth.number.negative, stored(truth)?)
                .or_else(|| written(truth.number.negative, worked_out(function, inputs)?))?,
        };
        let _ = writeln!(self.rows, "// {}\n{inputs} {answer}", case.why());
        self.count += 1;
        Some(())
    }

    pub fn text(&self) -> String {
        let Self { rows, count } = self;
        format!("#format=1\n#gen_precision={PLACES}\n#guard={GUARD}\n#rows={count}\n{rows}#end\n")
    }
}

fn stored(truth: &Truth<'_>) -> Option<Truncated> {
    let value = Scaled::parse(&truth.number.scientific())?;
    Some(match truth.cut {
        Some(cut) => Truncated { kept: value.at(cut.place), exact: false },
        None => Truncated { kept: value, exact: true },
    })
}

fn worked_out(function: Function, inputs: &str) -> Option<Truncated> {
    let inputs = Scaled::parse_each(inputs)?;
    Answer::is_known(function).then(|| Answer::of(function, &inputs, Depth::Places(PLACES)).0)?
}

/// Fewer than [`PLACES`] places if it is exact, and otherwise just that many, if it has them.
fn written(negative: bool, Truncated { kept, exact }: Truncated) -> Option<String> {
    let value = if exact { kept.abs().trimmed() } else { kept.abs() };
    let lead = if value.is_zero() { 0 } else { value.size() - 1 };
    let is_plain = lead.abs() <= PLAIN || exact && value.exponent > -PLACES;
    let (value, exponent) =
        if is_plain { (value, String::new()) } else { (value.shifted(-lead), format!("e{lead}")) };
    let digits = match value.exponent > -PLACES {
        true if exact => value,
        true => return None,
        false => value.at(-PLACES),
    };
    let sign = if negative && !(exact && digits.is_zero()) { "-" } else { "" };
    Some(format!("{sign}{digits}{exponent}"))
}
