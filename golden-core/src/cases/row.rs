//! The fields of one row.

use crate::number::{Literal, NumberBuf, Unreadable, abridge, ascii, scan};

const UNDEFINED: &[u8] = b"undefined";
const UNUSED: Literal<'static> =
    Literal { negative: false, whole: b"0", fraction: b"", exponent: 0, continues: false };

pub(super) struct Row<'a> {
    pub inputs: [Literal<'a>; 2],
    pub arity: usize,
    /// `None` for `undefined`.
    pub answer: Option<Literal<'a>>,
}

impl<'a> Row<'a> {
    pub fn new(arity: usize) -> Self {
        Self { inputs: [UNUSED; 2], arity, answer: None }
    }

    /// Reads the row at the start of `text`, and gives its comment or the end of its line onward.
    /// It fills `self` in place, because moving a row costs as much as reading it.
    #[inline]
    pub fn scan(&mut self, text: &'a [u8]) -> Result<&'a [u8], String> {
        let arity = self.arity;
        self.answer = None;
        let (mut rest, mut index) = (text, 0);
        while index <= arity && !ends_row(rest) {
            rest = skip_blanks(self.scan_field(index, rest)?);
            index += 1;
        }
        if index > arity && ends_row(rest) {
            return Ok(rest);
        }
        let (found, inputs) =
            (if index > arity { "many" } else { "few" }, ["one input", "two inputs"][arity - 1]);
        Err(format!(
            "this row has too {found} fields; write {inputs} and then the answer, with spaces between"
        ))
    }

    #[inline]
    fn scan_field(&mut self, index: usize, text: &'a [u8]) -> Result<&'a [u8], String> {
        let is_answer = index == self.arity;
        let scanned = match Literal::scan(text) {
            Ok((literal, rest)) if is_answer => {
                self.answer = Some(literal);
                Ok(rest)
            }
            Ok((literal, rest)) if !literal.continues => {
                self.inputs[index] = literal;
                Ok(rest)
            }
            Ok(_) => Err(Unreadable::NotANumber),
            Err(problem) => text.strip_prefix(UNDEFINED).filter(|_| is_answer).ok_or(problem),
        };
        let problem = match scanned {
            Ok(rest) if matches!(rest, [b' ' | b'\t' | b'\r', ..]) || ends_row(rest) => {
                return Ok(rest);
            }
            Ok(_) => Unreadable::NotANumber,
            Err(problem) => problem,
        };
        let field = text.split(u8::is_ascii_whitespace).next().unwrap_or_default();
        let role = if is_answer { "answer" } else { "input" };
        Err(format!("the {role} `{}` {problem}", abridge(&String::from_utf8_lossy(field), 60)))
    }
}

fn ends_row(text: &[u8]) -> bool {
    matches!(text, [] | [b'\n', ..] | [b'/', b'/', ..])
}

pub(super) fn skip_blanks(mut text: &[u8]) -> &[u8] {
    while let [b' ' | b'\t' | b'\r', rest @ ..] = text {
        text = rest;
    }
    text
}

/// Appends an input as subjects get it: plain, with the zeros that it was written with.
#[inline]
pub(super) fn write_input(input: &Literal<'_>, out: &mut Vec<u8>) {
    if input.exponent != 0 {
        let mut number = NumberBuf::default();
        number.read(input);
        return number.get().write_plain(-input.last_place(), out);
    }
    if input.negative {
        out.push(b'-');
    }
    out.extend_from_slice(if input.whole.is_empty() { b"0" } else { input.whole });
    if let [_, ..] = input.fraction {
        out.push(b'.');
        out.extend_from_slice(input.fraction);
    }
}

/// Typed inputs, spelt as [`Case::inputs`](super::Case::inputs) spells them.
pub(crate) fn canonical_inputs(text: &str) -> Result<String, String> {
    let mut out = Vec::new();
    for field in text.split_whitespace() {
        let input = Literal::parse(field.as_bytes())
            .map_err(|problem| format!("`{}` {problem}", abridge(field, 60)))?;
        if !out.is_empty() {
            out.push(b' ');
        }
        write_input(&input, &mut out);
    }
    if out.is_empty() { Err("the inputs are missing".into()) } else { Ok(ascii(&out).into()) }
}

/// Splits `text` before its first line feed.
pub(super) fn split_line(text: &[u8]) -> (&[u8], &[u8]) {
    text.split_at(scan::line(text))
}
