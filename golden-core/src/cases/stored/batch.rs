//! A batch of stored cases, checked once and lent to every subject.

use std::ops::Range;

use super::row::{Field, Row};
use crate::cases::admission::Spelt;
use crate::cases::key::key_of;
use crate::cases::truth::Truth;
use crate::error::Error;
use crate::function::Function;
use crate::number::{Lengths, Literal, Real, Value, abridge};

/// A file's batches are small enough to stay in the processor's cache.
const MOST_ROWS: usize = 256;
const MOST_TEXT: usize = 64 * 1024;

/// A batch of cases for one function. Clearing it keeps its memory for the next batch.
#[derive(Debug, Default)]
pub struct Cases {
    entries: Vec<StoredRow>,
    /// The inputs, in ASCII.
    text: Vec<u8>,
    /// What the rows were read from. A thousand digits stay there until a subject needs some.
    pub(super) source: Vec<u8>,
    /// Whether they came from a file, whose short answers the live oracle may take further.
    pub(crate) are_from_a_file: bool,
}

#[derive(Debug)]
struct StoredRow {
    line: usize,
    key: u64,
    inputs: Range<usize>,
    answer: Range<usize>,
    /// Those of the first two inputs, and of the answer.
    input_lengths: [Lengths; 2],
    answer_lengths: Lengths,
    /// Whether it has as many places as the file cuts answers at.
    is_full: bool,
    why: Range<usize>,
}

/// One row of inputs, with its true answer.
#[derive(Clone, Copy, Debug)]
pub struct Case<'a> {
    /// Its line in its file, or its position in its batch if it has no file. The first is 1.
    pub line: usize,
    /// The inputs as plain decimals, with a space between them.
    pub inputs: &'a str,
    entry: &'a StoredRow,
    source: &'a [u8],
}

impl<'a> Case<'a> {
    /// Why the case exists.
    pub fn why(&self) -> &'a str {
        let why = &self.source[self.entry.why.start..self.entry.why.end];
        str::from_utf8(why).expect("comments are checked as they are read").trim_ascii()
    }

    /// The true answer: `undefined`, an exact number, or its first digits and `...`.
    pub fn answer(&self) -> String {
        self.truth(|_| usize::MAX).to_string()
    }

    #[inline(always)]
    pub(crate) fn spelt(&self) -> Spelt<'a> {
        Spelt { text: self.inputs, lengths: self.entry.input_lengths }
    }

    /// A hash of `inputs`.
    pub(crate) fn key(&self) -> u64 {
        self.entry.key
    }

    /// Whether the answer is a number, and `work` gives the same when it is asked for as many places.
    #[cfg(any(test, feature = "differential"))]
    pub(crate) fn is_confirmed_by(
        &self,
        work: impl FnOnce(&crate::number::Number) -> Option<Real>,
    ) -> bool {
        let text = &self.source[self.entry.answer.start..self.entry.answer.end];
        let Ok((Field::Number(literal), _)) = Field::scan(text) else { return false };
        let stored = literal.number();
        work(&stored).map(|real| real.cut(stored.exponent)).is_some_and(|real| {
            let may_be_either = self.entry.is_full && !literal.continues;
            real.kept.equals(&stored) && (may_be_either || real.exact != literal.continues)
        })
    }

    /// The answer, cut after as many digits as `wanted` gives for the exponent of its first.
    pub(crate) fn truth(&self, wanted: impl FnOnce(i32) -> usize) -> Truth {
        let text = &self.source[self.entry.answer.start..self.entry.answer.end];
        let Ok((literal, _)) = Literal::rescan(text, self.entry.answer_lengths) else {
            return match Value::named(text) {
                Some(Value::Infinity { negative }) => Truth::Infinity { negative },
                _ => Truth::Undefined,
            };
        };
        let mut most = 0;
        let real = literal.leading(|lead| {
            most = wanted(lead);
            most
        });
        if !real.exact || !(literal.continues || self.entry.is_full) {
            return Truth::Real(Real { negative: literal.negative, ..real });
        }
        // An answer that just fills the stored places may be exact, which matters only if it ends in 5.
        let may_be_a_tie = !literal.continues && matches!(literal.fraction, [.., b'5']);
        let mut place = literal.last_place() + may_be_a_tie as i32;
        if !real.kept.is_zero() {
            place = place.max(real.size().saturating_sub(most.try_into().unwrap_or(i32::MAX)));
        }
        Truth::Real(Real { kept: real.kept.at(place), exact: false, negative: literal.negative })
    }
}

impl Cases {
    /// Adds a case. The answer is `undefined`, exact, or cut toward zero and marked as in `1.414...`.
    pub fn push(&mut self, inputs: &[&str], answer: &str, why: &str) -> Result<(), Error> {
        let mut source = std::mem::take(&mut self.source);
        let why_start = source.len();
        source.extend_from_slice(why.as_bytes());
        let start = source.len();
        for field in inputs.iter().chain([&answer]) {
            source.extend_from_slice(field.as_bytes());
            source.push(b' ');
        }
        let (mut row, length) = (Row::new(&source[start..], None), self.len());
        let added = self.add_row(&mut row, &source, None, length + 1, &source[why_start..start]);
        let is_whole = row.rest.is_empty() && row.inputs == inputs.len();
        self.source = source;
        let problem = match added {
            Ok(()) if is_whole => return Ok(()),
            Ok(()) => "give one number for each field".into(),
            Err(problem) => problem,
        };
        self.entries.truncate(length);
        Err(Error::new(format!("in the case `{}`, {problem}", abridge(&inputs.join(" "), 60))))
    }

    /// Adds a row of `source`, whose answer was cut if it has `precision` places. `why` lies in `source` too.
    #[inline(always)]
    pub(super) fn add_row(
        &mut self,
        row: &mut Row<'_>,
        source: &[u8],
        precision: Option<usize>,
        line: usize,
        why: &[u8],
    ) -> Result<(), String> {
        let start = self.text.len();
        let (field, answer) = row.read(&mut self.text)?;
        let is_full = matches!((field, precision), (Field::Number(literal), Some(places)) if literal.fraction.len() >= places);
        self.entries.push(StoredRow {
            line,
            key: key_of(&self.text[start..]),
            inputs: start..self.text.len(),
            answer: range_in(source, answer),
            input_lengths: row.lengths,
            answer_lengths: field.lengths(answer),
            is_full,
            why: range_in(source, why),
        });
        Ok(())
    }

    /// Inputs are written out in full, so a few rows with far exponents can fill a batch.
    pub(super) fn is_full(&self) -> bool {
        self.entries.len() >= MOST_ROWS || self.text.len() >= MOST_TEXT
    }

    /// Gives the last row a comment of its own.
    pub(super) fn explain_last(&mut self, source: &[u8], why: &[u8]) {
        if let Some(entry) = self.entries.last_mut() {
            entry.why = range_in(source, why);
        }
    }

    pub(super) fn retain_keys(&mut self, mut keep: impl FnMut(u64) -> bool) {
        self.entries.retain(|entry| keep(entry.key));
    }

    /// Removes every case.
    pub fn clear(&mut self) {
        self.entries.clear();
        self.text.clear();
        self.source.clear();
        self.are_from_a_file = false;
    }

    /// How many cases there are.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// The cases, in order.
    pub fn iter(&self) -> impl Iterator<Item = Case<'_>> {
        self.share(0, 1)
    }

    /// Every `step`th of them, from the one at `first`.
    pub(crate) fn share(&self, first: usize, step: usize) -> impl Iterator<Item = Case<'_>> {
        let text = ascii(&self.text);
        (first..self.len()).step_by(step).map(move |row| self.entries[row].case(text, &self.source))
    }

    /// Keeps only the cases that `keep` accepts.
    pub fn retain(&mut self, mut keep: impl FnMut(&Case<'_>) -> bool) {
        let text = ascii(&self.text);
        self.entries.retain(|entry| keep(&entry.case(text, &self.source)));
    }

    /// Says so if a case, as a loader of the user's may give, has the wrong count of inputs.
    pub(crate) fn check(&self, function: Function) -> Result<(), Error> {
        if self.are_from_a_file {
            return Ok(());
        }
        self.iter().try_for_each(|case| {
            super::row::check_count(function, case.inputs.split(' ').count()).map_err(|problem| {
                let inputs = abridge(case.inputs, 80);
                Error::new(format!("in the case `{inputs}` on line {}, {problem}", case.line))
            })
        })
    }
}

impl StoredRow {
    #[inline(always)]
    fn case<'a>(&'a self, text: &'a str, source: &'a [u8]) -> Case<'a> {
        let inputs = &text[self.inputs.start..self.inputs.end];
        Case { line: self.line, inputs, entry: self, source }
    }
}

fn ascii(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).expect("inputs are written in ASCII")
}

/// Where `part` lies in `buffer`.
#[inline(always)]
pub(super) fn range_in(buffer: &[u8], part: &[u8]) -> Range<usize> {
    let start = part.as_ptr() as usize - buffer.as_ptr() as usize;
    start..start + part.len()
}
