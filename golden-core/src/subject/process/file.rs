//! A subject file: what a library in another process promises, and how to test it.

use std::fs::File;
use std::io::Read;
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use toml::de::DeTable;

use super::cells;
use super::child::Program;
use super::claims::{self, Declared};
use super::queue::Queue;
use super::remote::Remote;
use super::session::Session;
use super::table::{Mistake, Setting, Table};
use crate::error::Error;
use crate::subject::Subject;
use crate::subject::claim::Cell;

const MOST_BYTES: usize = 1 << 20;
const DEFAULT_ALONE: u64 = 500;
/// The keys that stand only at the top.
const KEYS: &[&str] = &[
    "name",
    "command",
    "cells",
    "claim",
    "alone",
    "baseline",
    "regressions",
    "cases",
    "sample",
    "timeout",
    "memory_limit",
    "identities",
    "differential",
    "exhaustive",
    "search",
    "stop_after",
];

/// A library in any language, declared in TOML and reached through a command.
///
/// The keys and the protocol are in the manual's page `any-language.md`.
pub struct SubjectFile {
    name: String,
    program: Program,
    alone: Option<NonZeroU64>,
    cells: Vec<(Option<Cell>, Vec<Declared>)>,
    pub(crate) options: TestOptions,
}

/// What a Rust test would give to `#[golden_test]`.
pub(crate) struct TestOptions {
    pub baseline: Option<PathBuf>,
    pub regressions: Option<PathBuf>,
    pub cases: Option<usize>,
    pub sample: Option<u64>,
    pub timeout: Option<Duration>,
    pub memory_limit: Option<u64>,
    pub search: Option<u64>,
    pub stop_after: Option<usize>,
    pub identities: bool,
    pub differential: bool,
    pub exhaustive: bool,
}

impl SubjectFile {
    /// Reads and checks the file. Its command starts only when a case is asked.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        let mut bytes = Vec::new();
        let read = File::open(path)
            .and_then(|file| file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes));
        read.map_err(|problem| {
            Error::in_file(
                path,
                format!("{problem}; name a subject file, which `decimal-golden init` writes"),
            )
        })?;
        if bytes.len() > MOST_BYTES {
            return Err(Error::in_file(
                path,
                "it is over 1 MiB; split it into several subject files",
            ));
        }
        let text = str::from_utf8(&bytes).ok().filter(|text| !text.contains('\0'));
        Self::parse(
            text.ok_or_else(|| Error::in_file(path, "it is not UTF-8 text; save it as that"))?,
            path,
        )
    }

    /// The same, given the text that is, or would be, at `path`.
    pub fn parse(text: &str, path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        let text = text.trim_start_matches('\u{feff}');
        let at = |Mistake { offset, text: problem }| {
            let line = text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1;
            Error::at_line(path, line, problem)
        };
        let entries = DeTable::parse(text).map_err(|problem| {
            at(Mistake {
                offset: problem.span().map_or(0, |span| span.start),
                text: format!(
                    "this is not TOML: {}; a line is like mode = \"Floor\"",
                    problem.message()
                ),
            })
        })?;
        let path_in_full =
            std::path::absolute(path).map_err(|problem| Error::in_file(path, problem))?;
        Self::of(Table { entries: entries.get_ref(), offset: 0 }, &path_in_full).map_err(at)
    }

    /// The subject, or each cell of the family. They share one process.
    pub fn subjects(&self) -> Vec<Subject<'static>> {
        let queue = Rc::new(Queue::new(Session::new(self.name.clone(), self.program.clone())));
        let subject = |(cell, claims): &(_, Vec<_>)| {
            Subject(Box::new(Remote {
                name: self.name.clone(),
                cell: *cell,
                claims: claims.clone(),
                alone: self.alone,
                queue: Rc::clone(&queue),
                grids: Default::default(),
            }))
        };
        self.cells.iter().map(subject).collect()
    }

    /// The name in reports.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether the file asks for a test of identities too.
    pub fn has_identities(&self) -> bool {
        self.options.identities
    }

    fn of(top: Table<'_>, path: &Path) -> Result<Self, Mistake> {
        top.check_keys(&[KEYS, claims::KEYS].concat(), claims::OWN_KEYS, "in a [[claim]]")?;
        let own = |item: Setting<'_>| item.is_not("[[claim]], with two brackets on each side");
        let mut tables = Vec::new();
        if let Some(field) = top.get("claim") {
            for item in field.list().ok_or_else(|| own(field))? {
                let table = item.table().ok_or_else(|| own(item))?;
                let known = [claims::OWN_KEYS, claims::KEYS].concat();
                table.check_keys(&known, KEYS, "at the top, before the first [[claim]]")?;
                tables.push(table);
            }
        }
        let folder = path.parent().unwrap_or(path);
        let name = top.read("name", name)?;
        let name = name
            .ok_or_else(|| top.mistake("the subject has no name; add `name = \"my-library\"`"))?;
        let program = top.read("command", |field| program(field, folder))?.ok_or_else(|| {
            top.mistake("there is no command; add `command = [\"python3\", \"adapter.py\"]`")
        })?;
        let mut cells = Vec::new();
        match top.get("cells") {
            None => cells.push((None, claims::read(top, &tables, None)?)),
            Some(field) => {
                for cell in cells::read(field)? {
                    let claims = claims::read(top, &tables, Some(cell))?;
                    if claims.len() * (cells.len() + 1) > claims::MOST_CLAIMS {
                        return Err(claims::too_many(field));
                    }
                    cells.push((Some(cell), claims));
                }
            }
        }
        let alone = top.read("alone", |field| field.whole(0..=i64::MAX))?.unwrap_or(DEFAULT_ALONE);
        Ok(Self {
            name,
            program,
            alone: NonZeroU64::new(alone),
            cells,
            options: options(top, folder)?,
        })
    }
}

impl Subject<'static> {
    /// The subjects of a [`SubjectFile`], for a function under `#[golden_test]` or a comparison.
    ///
    /// The test's options, such as `baseline`, come from the attribute and not from the file.
    pub fn from_file(path: impl AsRef<Path>) -> Result<Vec<Self>, Error> {
        SubjectFile::read(path).map(|file| file.subjects())
    }
}

fn name(field: Setting<'_>) -> Result<String, Mistake> {
    let name = field.text()?.trim();
    match name.is_empty() || name.contains(char::is_control) {
        true => Err(field.is_not("the library's name, on one line")),
        false => Ok(name.into()),
    }
}

fn program(field: Setting<'_>, folder: &Path) -> Result<Program, Mistake> {
    let wrong = || {
        field.is_not(r#"a list of the program and its arguments, as in ["python3", "adapter.py"]"#)
    };
    let words =
        field.list().ok_or_else(wrong)?.into_iter().map(|word| word.text().map(String::from));
    let words: Vec<String> = words.collect::<Result<_, _>>()?;
    let (name, arguments) =
        words.split_first().filter(|(name, _)| !name.is_empty()).ok_or_else(wrong)?;
    let name = if name.contains('/') { folder.join(name) } else { name.into() };
    Ok(Program { name, arguments: arguments.into(), folder: folder.into() })
}

fn options(top: Table<'_>, folder: &Path) -> Result<TestOptions, Mistake> {
    let path = |key| top.read(key, |field| Ok(folder.join(field.text()?)));
    let switch = |key| top.read(key, Setting::switch).map(Option::unwrap_or_default);
    let timeout = top.read("timeout", |field| {
        let limit = field.real().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        limit
            .filter(|limit| !limit.is_zero())
            .ok_or_else(|| field.is_not("a number of seconds above 0"))
    });
    let differential = top.read("differential", |field| match field.switch()? {
        true if !cfg!(feature = "differential") => Err(field.mistake(
            "`differential` needs a build with that feature; install or build with `--features differential`",
        )),
        is_on => Ok(is_on),
    });
    Ok(TestOptions {
        baseline: path("baseline")?,
        regressions: path("regressions")?,
        cases: top.read("cases", |field| field.whole(0..=i64::MAX))?,
        sample: top.read("sample", |field| field.whole(1..=i64::MAX))?,
        timeout: timeout?,
        memory_limit: top.read("memory_limit", |field| field.whole(1..=i64::MAX))?,
        search: top.read("search", |field| field.whole(0..=i64::MAX))?,
        stop_after: top.read("stop_after", |field| field.whole(1..=i64::MAX))?,
        identities: switch("identities")?,
        differential: differential?.unwrap_or_default(),
        exhaustive: switch("exhaustive")?,
    })
}
