//! The fields of one row.

use super::OLD_LINE_ENDS;
use crate::function::{Function, Operand};
use crate::number::{Lengths, Literal, Unreadable, Value, abridge, scan};

/// One word of a row.
#[derive(Clone, Copy)]
pub(super) enum Field<'a> {
    Number(Literal<'a>),
    Infinity {
        negative: bool,
    },
    NaN,
    Undefined,
    /// Text for a parser, as a JSON string with no space in it.
    Quoted,
}

impl<'a> Field<'a> {
    /// Reads the field at the start of `text`, and gives what follows it.
    #[inline(always)]
    pub fn scan(text: &'a [u8]) -> Result<(Self, &'a [u8]), Unreadable> {
        match Literal::scan(text) {
            Ok((literal, rest)) => Ok((Self::Number(literal), rest)),
            Err(problem) => Self::scan_word(text).ok_or(problem),
        }
    }

    #[cold]
    fn scan_word(text: &'a [u8]) -> Option<(Self, &'a [u8])> {
        let word = text.split(|byte| byte.is_ascii_whitespace() || *byte == b'/').next()?;
        let field = match Value::named(word) {
            Some(Value::Infinity { negative }) => Self::Infinity { negative },
            Some(_) => Self::NaN,
            None if word == b"undefined" => Self::Undefined,
            None => serde_json::from_slice::<String>(word).ok().map(|_| Self::Quoted)?,
        };
        Some((field, &text[word.len()..]))
    }

    /// Its lengths, if it is `written` as a plain decimal.
    #[inline(always)]
    pub fn lengths(&self, written: &[u8]) -> Lengths {
        if let Self::Number(literal) = self { literal.lengths(written) } else { Lengths::default() }
    }

    /// Appends an input as subjects get it: plain, with the zeros that it was written with.
    #[inline(always)]
    fn write(&self, written: &[u8], out: &mut Vec<u8>) -> Result<(), Unreadable> {
        match self.lengths(written).are_known() || matches!(self, Self::Quoted) {
            true => out.extend_from_slice(written),
            false => {
                out.extend_from_slice(self.respelt().ok_or(Unreadable::NotANumber)?.as_bytes())
            }
        }
        Ok(())
    }

    #[cold]
    fn respelt(self) -> Option<String> {
        let value = match self {
            Self::Number(literal) if !literal.continues => {
                Value::signed(literal.number(), literal.negative)
            }
            Self::Infinity { negative } => Value::Infinity { negative },
            Self::NaN => Value::NaN,
            Self::Number(_) | Self::Undefined | Self::Quoted => return None,
        };
        Some(value.to_string())
    }
}

/// Walks along a row. Its methods are inlined, because moving a field costs as much as reading it.
pub(super) struct Row<'a> {
    function: Option<Function>,
    /// How many inputs have been read.
    pub inputs: usize,
    /// Those of the first two.
    pub lengths: [Lengths; 2],
    /// The fields still to be read, and then the row's comment or the end of its line onward.
    pub rest: &'a [u8],
}

impl<'a> Row<'a> {
    pub fn new(text: &'a [u8], function: Option<Function>) -> Self {
        Self { function, inputs: 0, lengths: Default::default(), rest: text }
    }

    /// Appends the inputs to `out`, and gives the last field, the answer, with its text.
    #[inline(always)]
    pub fn read(&mut self, out: &mut Vec<u8>) -> Result<(Field<'a>, &'a [u8]), String> {
        loop {
            let text = self.rest;
            let (field, after) =
                Field::scan(text).map_err(|problem| self.complaint(text, problem))?;
            let written = text.split_at(text.len() - after.len()).0;
            self.rest = skip_blanks(after);
            if ends_row(self.rest) {
                return match self.function {
                    _ if matches!(field, Field::Quoted) => {
                        Err(self.complaint(text, Unreadable::NotANumber))
                    }
                    Some(function) => check_count(function, self.inputs).map(|()| (field, written)),
                    None if self.inputs == 0 => Err("give at least one input".into()),
                    None => Ok((field, written)),
                };
            }
            if self.rest.len() == after.len() {
                return Err(self.complaint(text, Unreadable::NotANumber));
            }
            if self.inputs > 0 {
                out.push(b' ');
            }
            field.write(written, out).map_err(|problem| self.complaint(text, problem))?;
            if self.inputs < 2 {
                self.lengths[self.inputs] = field.lengths(written);
            }
            self.inputs += 1;
        }
    }

    #[cold]
    fn complaint(&self, text: &[u8], problem: Unreadable) -> String {
        let is_answer = self.function.is_some_and(|function| self.inputs >= function.arity());
        bad_field(if is_answer { "answer" } else { "input" }, text, problem)
    }
}

#[cold]
fn bad_field(role: &str, text: &[u8], problem: Unreadable) -> String {
    let field = text.split(u8::is_ascii_whitespace).next().unwrap_or_default();
    format!("the {role} `{}` {problem}", abridge(&String::from_utf8_lossy(field), 60))
}

/// Says so if a case of `function` cannot have `count` inputs.
#[inline]
pub(crate) fn check_count(function: Function, count: usize) -> Result<(), String> {
    if function.takes(count) {
        return Ok(());
    }
    let found = if count < function.arity() { "few" } else { "many" };
    let inputs = match function.operands() {
        [Operand::Numbers] => "the items",
        [_] => "one input",
        [_, _] => "two inputs",
        _ => "three inputs",
    };
    Err(format!(
        "there are too {found} fields; {function} takes {inputs} and then any answer, with spaces between"
    ))
}

#[inline]
fn ends_row(text: &[u8]) -> bool {
    matches!(text, [] | [b'\n', ..] | [b'/', b'/' | b'*', ..])
}

#[inline(always)]
pub(super) fn skip_blanks(mut text: &[u8]) -> &[u8] {
    while let [blank @ ..=b' ', rest @ ..] = text
        && matches!(blank, b' ' | b'\t' | b'\r')
    {
        text = rest;
    }
    text
}

/// Typed inputs, spelt as [`Case::inputs`](super::Case::inputs) spells them.
pub(crate) fn canonical_inputs(text: &str) -> Result<String, String> {
    let (mut out, mut rest) = (Vec::with_capacity(text.len()), text.as_bytes().trim_ascii());
    while let [_, ..] = rest {
        let written = match Field::scan(rest) {
            Ok((field, later @ ([] | [b' ' | b'\t', ..]))) => {
                field.write(rest.split_at(rest.len() - later.len()).0, &mut out).map(|()| later)
            }
            other => Err(other.err().unwrap_or(Unreadable::NotANumber)),
        };
        rest = skip_blanks(written.map_err(|problem| bad_field("input", rest, problem))?);
        out.push(b' ');
    }
    out.pop().ok_or("the inputs are missing")?;
    Ok(String::from_utf8(out).expect("it came from text"))
}

/// Splits `text` before the end of its first line, and checks that this is one line of UTF-8.
#[inline]
pub(super) fn split_line(text: &[u8]) -> Result<(&[u8], &[u8]), String> {
    if let (line, rest @ ([] | [b'\n', ..] | [b'\r', b'\n', ..])) =
        text.split_at(scan::printable(text))
    {
        return Ok((line, rest));
    }
    let line = text.split(|&byte| byte == b'\n').next().unwrap_or_default();
    match str::from_utf8(line) {
        Err(_) => Err("this line is not UTF-8; save the file as UTF-8".into()),
        // A comment would swallow the rows after it.
        Ok(line) if line.trim_end().contains('\r') => Err(OLD_LINE_ENDS.into()),
        Ok(line) => Ok(text.split_at(line.len())),
    }
}
