//! A batch of cases, parsed once and lent to every subject and mode.

use std::ops::Range;

use super::Reach;
use super::row::{Row, write_input};
use crate::Error;
use crate::number::{Cut, Number, Span, Truth, ascii};

/// A batch of cases for one function. Clearing it keeps its memory for the next batch.
#[derive(Debug, Default)]
pub struct Cases {
    entries: Vec<Entry>,
    text: String,
    digits: Vec<u8>,
    spelling: Vec<u8>,
    /// How deep the file goes, if these cases came from one.
    pub(crate) reach: Option<Reach>,
}

#[derive(Debug)]
struct Entry {
    line: usize,
    key: u64,
    inputs: Range<usize>,
    first_length: usize,
    numbers: [(Span, i32); 2],
    answer: Option<(Span, Option<Cut>)>,
    why: Range<usize>,
}

/// One row of inputs, with its true answer.
#[derive(Clone, Copy, Debug)]
pub struct Case<'a> {
    /// Its line in its file, or its position in its batch if it has no file. The first is 1.
    pub line: usize,
    /// The inputs as plain decimals, with a space between them.
    pub inputs: &'a str,
    /// Why the case exists.
    pub why: &'a str,
    /// A hash of `inputs` that is the same on every platform.
    pub(crate) key: u64,
    pub(crate) parts: [Input<'a>; 2],
    pub(crate) arity: usize,
    /// `None` where the function is undefined.
    pub(crate) truth: Option<Truth<'a>>,
}

/// One input of a case.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Input<'a> {
    pub text: &'a str,
    pub number: Number<'a>,
    /// The places written, trailing zeros included.
    pub places: i32,
}

pub(crate) fn key_of(inputs: &str) -> u64 {
    xxhash_rust::xxh3::xxh3_64(inputs.as_bytes())
}

impl Case<'_> {
    /// The true answer: `undefined`, an exact number, or its first digits and `...`.
    pub fn answer(&self) -> String {
        self.truth.map_or_else(|| "undefined".into(), |truth| truth.to_string())
    }
}

impl Cases {
    /// Adds a case. The answer is `undefined`, exact, or cut toward zero and marked as in `1.414...`.
    pub fn push(&mut self, inputs: &[&str], answer: &str, why: &str) -> Result<(), Error> {
        let row = Row::from_fields(inputs, answer).map_err(Error::new)?;
        self.push_row(&row, None, self.entries.len() + 1, why);
        Ok(())
    }

    /// Adds a row whose answer was cut if it has `precision` places, and gives its key.
    pub(super) fn push_row(
        &mut self,
        row: &Row<'_>,
        precision: Option<usize>,
        line: usize,
        why: &str,
    ) -> u64 {
        self.spelling.clear();
        let mut numbers = [(Span::default(), 0); 2];
        let (mut index, mut first_length) = (0, 0);
        while index < row.arity {
            let input = &row.inputs[index];
            numbers[index] = (input.store(&mut self.digits), -input.last_place());
            write_input(input, &mut self.spelling);
            if index == 0 {
                first_length = self.spelling.len();
            }
            index += 1;
        }
        let answer = row.answer.as_ref().map(|answer| {
            let full_length = matches!(precision, Some(places) if answer.fraction.len() >= places);
            let may_be_exact = !answer.continues && !matches!(answer.fraction, [.., b'0']);
            let cut = (answer.continues || full_length)
                .then_some(Cut { place: answer.last_place(), may_be_exact });
            (answer.store(&mut self.digits), cut)
        });
        let inputs = ascii(&self.spelling);
        let key = key_of(inputs);
        let (inputs, why) = (append(&mut self.text, inputs), append(&mut self.text, why));
        self.entries.push(Entry { line, key, inputs, first_length, numbers, answer, why });
        key
    }

    pub(super) fn pop(&mut self) {
        self.entries.pop();
    }

    /// Removes every case.
    pub fn clear(&mut self) {
        self.entries.clear();
        self.text.clear();
        self.digits.clear();
        self.reach = None;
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
        (0..self.len()).map(|index| self.get(index))
    }

    /// Keeps only the cases that `keep` accepts.
    pub fn retain(&mut self, mut keep: impl FnMut(&Case<'_>) -> bool) {
        self.entries.retain(|entry| keep(&entry.case(&self.text, &self.digits)));
    }

    pub(crate) fn get(&self, index: usize) -> Case<'_> {
        self.entries[index].case(&self.text, &self.digits)
    }
}

impl Entry {
    fn case<'a>(&self, text: &'a str, digits: &'a [u8]) -> Case<'a> {
        let inputs = &text[self.inputs.start..self.inputs.end];
        let input = |index: usize, text| {
            let (span, places) = &self.numbers[index];
            Input { text, number: span.of(digits), places: *places }
        };
        let (parts, arity) = if self.first_length == inputs.len() {
            let only = input(0, inputs);
            ([only, only], 1)
        } else {
            (
                [
                    input(0, &inputs[..self.first_length]),
                    input(1, &inputs[self.first_length + 1..]),
                ],
                2,
            )
        };
        let truth = self.answer.map(|(span, cut)| Truth { number: span.of(digits), cut });
        Case {
            line: self.line,
            inputs,
            why: &text[self.why.start..self.why.end],
            key: self.key,
            parts,
            arity,
            truth,
        }
    }
}

fn append(text: &mut String, more: &str) -> Range<usize> {
    let start = text.len();
    text.push_str(more);
    start..text.len()
}
