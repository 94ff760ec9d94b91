//! Reads an `.au` file as a stream of batches.

use std::cell::Cell;
use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::hash::{BuildHasherDefault, Hasher};
use std::path::Path;

use super::header::Header;
use super::lines::Blocks;
use super::row::{Row, skip_blanks, split_line};
use super::{Cases, OLD_LINE_ENDS, USUAL_ROWS};
use crate::Error;

const CUT_SHORT: &str = "this generated file was cut short; fetch it again, or regenerate it";
const NOT_UTF8: &str = "this row's comment is not UTF-8; save the file as UTF-8";

/// Gives `visit` each row once, and checks the whole file.
pub(super) fn read(
    path: &Path,
    arity: usize,
    visit: &mut dyn FnMut(&mut Cases),
) -> Result<(), Error> {
    let mut seen = Keys::with_capacity_and_hasher(USUAL_ROWS, BuildHasherDefault::new());
    let mut repeated = Keys::default();
    let mut is_new = |key| {
        let is_new = seen.insert(key);
        if !is_new {
            repeated.insert(key);
        }
        is_new
    };
    read_rows(path, arity, &mut is_new, visit)?;
    if repeated.is_empty() { Ok(()) } else { check_repeats(path, arity, &repeated) }
}

/// A second pass for the rare file with repeats spares every other file from remembering its answers.
fn check_repeats(path: &Path, arity: usize, repeated: &Keys) -> Result<(), Error> {
    let mut first = HashMap::new();
    let mut outcome = Ok(());
    read_rows(path, arity, &mut |key| repeated.contains(&key), &mut |cases| {
        for case in cases.iter() {
            let (line, answer) =
                first.entry(case.key).or_insert_with(|| (case.line, case.answer()));
            if *answer != case.answer() && outcome.is_ok() {
                let problem = format!(
                    "line {line} gives these inputs another answer; remove one of the two rows"
                );
                outcome = Err(Error::at_line(path, case.line, problem));
            }
        }
    })?;
    outcome
}

fn read_rows(
    path: &Path,
    arity: usize,
    keep: &mut dyn FnMut(u64) -> bool,
    visit: &mut dyn FnMut(&mut Cases),
) -> Result<(), Error> {
    let mut blocks =
        Blocks::new(File::open(path).map_err(|problem| Error::in_file(path, problem))?);
    let mut parser = Parser { arity, line: 1, ..Parser::default() };
    // Fresh memory for each file would cost a page fault for every few rows.
    thread_local!(static SPARE: Cell<Cases> = Cell::default());
    let mut cases = SPARE.take();
    loop {
        let mut block = cases.recycle();
        blocks.read(&mut block).map_err(|problem| Error::at_line(path, parser.line, problem))?;
        let is_last = block.is_empty();
        parser
            .block(&block, &mut cases, keep)
            .map_err(|problem| Error::at_line(path, parser.line, problem))?;
        cases.seal(block, 0).map_err(|line| Error::at_line(path, line, NOT_UTF8))?;
        if is_last {
            break;
        }
        if !cases.is_empty() {
            cases.reach = parser.header.reach();
            visit(&mut cases);
        }
    }
    SPARE.set(cases);
    parser.finish().map_err(|problem| Error::in_file(path, problem))
}

#[derive(Default)]
struct Parser {
    arity: usize,
    line: usize,
    rows: usize,
    header: Header,
    why: Vec<u8>,
    /// The line of a `/*` that is still open.
    open_comment: Option<usize>,
}

impl Parser {
    fn block(
        &mut self,
        block: &[u8],
        cases: &mut Cases,
        keep: &mut dyn FnMut(u64) -> bool,
    ) -> Result<(), String> {
        let mut text = block;
        if self.line == 1 {
            text = skip_blanks(text);
            text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
            if text.starts_with(b"version https://git-lfs") {
                return Err("this is a Git LFS pointer, not the answers; run `git lfs pull`".into());
            }
            if let [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] = text {
                return Err("this file is UTF-16; save it as UTF-8".into());
            }
            if split_line(text).0.trim_ascii().contains(&b'\r') {
                return Err(OLD_LINE_ENDS.into());
            }
        }
        if self.header.rows.is_some()
            && !text.is_empty()
            && !text.ends_with(b"\n")
            && text.trim_ascii() != b"#end"
            && !self.header.ended
        {
            return Err(CUT_SHORT.into());
        }
        let mut row = Row::new(self.arity);
        loop {
            text = match skip_blanks(text) {
                [] => return Ok(()),
                [b'\n', rest @ ..] => {
                    self.line += 1;
                    rest
                }
                text if self.open_comment.is_some() => self.block_comment(text)?,
                [b'/', b'*', rest @ ..] => {
                    self.open_comment = Some(self.line);
                    self.why.clear();
                    rest
                }
                [b'/', b'/', rest @ ..] => {
                    let (comment, rest) = split_line(rest);
                    self.why.clear();
                    self.why.extend_from_slice(comment.trim_ascii());
                    rest
                }
                [b'#', rest @ ..] => {
                    let (entry, rest) = split_line(rest);
                    self.header.read(&String::from_utf8_lossy(entry))?;
                    rest
                }
                text => self.row(&mut row, text, block, cases, keep)?,
            };
        }
    }

    fn block_comment<'a>(&mut self, text: &'a [u8]) -> Result<&'a [u8], String> {
        let (line, rest) = split_line(text);
        let end = line.windows(2).position(|pair| pair == b"*/");
        if self.why.is_empty() {
            self.why.extend_from_slice(line[..end.unwrap_or(line.len())].trim_ascii());
        }
        let Some(end) = end else { return Ok(rest) };
        self.open_comment = None;
        Ok(&text[end + 2..])
    }

    fn row<'a>(
        &mut self,
        row: &mut Row<'a>,
        text: &'a [u8],
        block: &[u8],
        cases: &mut Cases,
        keep: &mut dyn FnMut(u64) -> bool,
    ) -> Result<&'a [u8], String> {
        if self.header.ended {
            return Err("this row comes after `#end`; add its inputs to lead/ and regenerate, or keep it in a file of your own".into());
        }
        let rest = row.scan(text)?;
        if self.header.precision.is_none() {
            return Err("put `#gen_precision=1233` above the rows, so that an exact answer can be told from a cut one".into());
        }
        let (why, rest) = match rest {
            [b'/', b'/', rest @ ..] => {
                let (comment, rest) = split_line(rest);
                (comment.trim_ascii(), rest)
            }
            _ => (self.why.as_slice(), rest),
        };
        self.rows += 1;
        if !keep(cases.draft_row(row, block, self.header.precision, self.line, why)) {
            cases.pop();
        }
        Ok(rest)
    }

    fn finish(&self) -> Result<(), String> {
        match (self.open_comment, self.header.rows) {
            (Some(line), _) => Err(format!("the comment opened on line {line} has no `*/`")),
            (_, Some(_)) if !self.header.ended => Err(CUT_SHORT.into()),
            (_, Some(stated)) if stated != self.rows => Err(format!(
                "this generated file should have {stated} rows and has {}; regenerate it, or remove its `#rows` line to edit it by hand",
                self.rows
            )),
            _ if self.rows == 0 => {
                Err("this file has no rows, so it may have been cut short; restore it or add a row"
                    .into())
            }
            _ => Ok(()),
        }
    }
}

type Keys = HashSet<u64, BuildHasherDefault<AlreadyHashed>>;

/// Keys are hashes, so hashing them again would be wasted work.
#[derive(Default)]
struct AlreadyHashed(u64);

impl Hasher for AlreadyHashed {
    fn write(&mut self, _: &[u8]) {
        unreachable!("only u64 keys are hashed");
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = key;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
