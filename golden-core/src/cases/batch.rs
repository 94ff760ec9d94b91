//! A batch of cases, parsed once and lent to every subject and mode.

use std::ops::Range;

use super::Reach;
use super::row::{Row, write_input};
use super::span::Span;
use crate::Error;
use crate::number::{Cut, Number, Truth, abridge};

/// A batch of cases for one function. Clearing it keeps its memory for the next batch.
#[derive(Debug, Default)]
pub struct Cases {
    entries: Vec<Entry>,
    /// The inputs and comments.
    text: String,
    /// What the rows were read from, which ends up holding their digits.
    source: Vec<u8>,
    /// The end of `text` for the rows that are not yet sealed.
    draft: Vec<u8>,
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

pub(crate) fn key_of(inputs: impl AsRef<[u8]>) -> u64 {
    rapidhash::v3::rapidhash_v3(inputs.as_ref())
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
        let mut source = std::mem::take(&mut self.source);
        let (start, first) = (source.len(), self.entries.len());
        for field in inputs.iter().chain([&answer]) {
            source.extend_from_slice(field.as_bytes());
            source.push(b' ');
        }
        let mut row = Row::new(inputs.len());
        let pushed = match inputs.len() {
            1 | 2 => row.scan(&source[start..]).and_then(|rest| match rest {
                [] => Ok(self.draft_row(&row, &source, None, first + 1, why.as_bytes())),
                _ => Err("give one number for each field".into()),
            }),
            arity => Err(format!("a case has one or two inputs, not {arity}")),
        };
        self.seal(source, first).expect("the text came from a `str`");
        pushed.map(drop).map_err(|problem| {
            Error::new(format!("in the case `{}`, {problem}", abridge(&inputs.join(" "), 60)))
        })
    }

    /// Empties the batch, and gives its buffer for the next rows to be read over.
    pub(super) fn recycle(&mut self) -> Vec<u8> {
        let source = std::mem::take(&mut self.source);
        self.clear();
        self.draft = std::mem::take(&mut self.text).into_bytes();
        source
    }

    /// Adds a row of `source`, whose answer was cut if it has `precision` places, and gives its key.
    /// It can be used once the batch is sealed.
    #[inline]
    pub(super) fn draft_row(
        &mut self,
        row: &Row<'_>,
        source: &[u8],
        precision: Option<usize>,
        line: usize,
        why: &[u8],
    ) -> u64 {
        let [first, second] = &row.inputs;
        let (offset, start) = (self.text.len(), self.draft.len());
        let mut numbers = [(Span::new(first, source), -first.last_place()), (Span::ZERO, 0)];
        write_input(first, &mut self.draft);
        let first_length = self.draft.len() - start;
        if row.arity == 2 {
            numbers[1] = (Span::new(second, source), -second.last_place());
            self.draft.push(b' ');
            write_input(second, &mut self.draft);
        }
        let (key, end) = (key_of(&self.draft[start..]), offset + self.draft.len());
        self.draft.extend_from_slice(why);
        let answer = row.answer.as_ref().map(|answer| {
            let full_length = matches!(precision, Some(places) if answer.fraction.len() >= places);
            let may_be_exact = !answer.continues && !matches!(answer.fraction, [.., b'0']);
            let cut = (answer.continues || full_length)
                .then_some(Cut { place: answer.last_place(), may_be_exact });
            (Span::new(answer, source), cut)
        });
        self.entries.push(Entry {
            line,
            key,
            inputs: offset + start..end,
            first_length,
            numbers,
            answer,
            why: end..end + why.len(),
        });
        key
    }

    pub(super) fn pop(&mut self) {
        self.entries.pop();
    }

    /// Takes over the `source` of the rows from `first` on. Fails with the line of a row whose comment is not UTF-8.
    pub(super) fn seal(&mut self, mut source: Vec<u8>, first: usize) -> Result<(), usize> {
        let (mut entries, buffer) = (&mut self.entries[first..], source.as_mut_slice());
        while let [Entry { numbers: [(first, _), (second, _)], answer, .. }, later @ ..] = entries {
            first.join(buffer);
            second.join(buffer);
            if let Some((answer, _)) = answer {
                answer.join(buffer);
            }
            entries = later;
        }
        self.source = source;
        let text = String::from_utf8(std::mem::take(&mut self.draft)).map_err(|problem| {
            let spoilt = self.text.len() + problem.utf8_error().valid_up_to();
            self.entries
                .iter()
                .rfind(|entry| entry.why.start <= spoilt)
                .map_or(1, |entry| entry.line)
        })?;
        // A whole block's text changes places with the empty one, and is not copied.
        self.draft = if self.text.is_empty() {
            std::mem::replace(&mut self.text, text).into_bytes()
        } else {
            self.text.push_str(&text);
            text.into_bytes()
        };
        self.draft.clear();
        Ok(())
    }

    /// Removes every case.
    pub fn clear(&mut self) {
        self.entries.clear();
        self.text.clear();
        self.source.clear();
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
        self.entries.retain(|entry| keep(&entry.case(&self.text, &self.source)));
    }

    #[inline(always)]
    pub(crate) fn get(&self, index: usize) -> Case<'_> {
        self.entries[index].case(&self.text, &self.source)
    }
}

impl Entry {
    #[inline(always)]
    fn case<'a>(&self, text: &'a str, source: &'a [u8]) -> Case<'a> {
        let inputs = &text[self.inputs.start..self.inputs.end];
        let input = |index: usize, text| {
            let (span, places) = &self.numbers[index];
            Input { text, number: span.of(source), places: *places }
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
        let truth = self.answer.map(|(span, cut)| Truth { number: span.of(source), cut });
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
