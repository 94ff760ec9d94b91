//! `ask` and `cases`: right answers, with no library to grade.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use decimal_golden::{Error, Format, Function, Gate, Preview, RoundingMode, SubjectFile};
use serde_json::json;

use crate::output::{print, written};
use crate::selection::Selection;

const COLUMNS: [&str; 6] = ["function", "mode", "formats", "operands", "expected", "why"];

/// What a subject file would say.
#[derive(Args)]
#[group(id = "declaration")]
struct Declaration {
    /// The format, as in 'fixed(width = 18, scale = 4)'
    #[arg(long, value_name = "FORMAT", default_value = "significant(digits = 28)")]
    limits: Format,
    /// The format of each operand, if they have their own, with `;` between them
    #[arg(long, value_name = "FORMATS", value_delimiter = ';')]
    operands: Vec<Format>,
    /// The format of the result, if it has its own
    #[arg(long, value_name = "FORMAT")]
    result: Option<Format>,
    /// Rounding modes, as in Floor,Ceiling, or `all`
    #[arg(long, alias = "modes", value_name = "LIST", default_value = "HalfToEven", value_parser = modes)]
    mode: std::vec::Vec<RoundingMode>,
    /// Follow IEEE 754 on NaN, infinities and the sign of zero
    #[arg(long)]
    specials: bool,
}

#[derive(Args)]
pub struct Ask {
    /// A function, such as sqrt or div
    function: Function,
    /// Its operands
    #[arg(required = true, value_parser = |text: &str| Ok::<_, Error>(text.trim().to_owned()))]
    inputs: Vec<String>,
    #[command(flatten)]
    declaration: Declaration,
}

#[derive(Args)]
pub struct Cases {
    /// Functions, such as add and sqrt. With --subject, the default is all that it claims
    #[arg(value_delimiter = ',', required_unless_present = "subject")]
    functions: Vec<Function>,
    /// Take the formats, modes and promises from a subject file
    #[arg(long, value_name = "FILE", conflicts_with = "declaration")]
    subject: Option<PathBuf>,
    #[command(flatten)]
    declaration: Declaration,
    /// Tab-separated values under a header, or one JSON object on each line
    #[arg(long, default_value = "tsv")]
    format: Layout,
    #[command(flatten)]
    selection: Selection,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Layout {
    Tsv,
    #[value(alias = "json")]
    Jsonl,
}

fn modes(list: &str) -> Result<Vec<RoundingMode>, Error> {
    match list.eq_ignore_ascii_case("all") {
        true => Ok(RoundingMode::ALL.into()),
        false => list.split(',').map(|mode| mode.trim().parse()).collect(),
    }
}

impl Declaration {
    /// A gate for a subject that is never run. JSON's strings and lists are TOML's too.
    fn gate(&self, functions: &[Function], more: &str) -> Result<Gate<'static>, Error> {
        fn list(items: &[impl ToString]) -> serde_json::Value {
            items.iter().map(ToString::to_string).collect()
        }
        let Self { limits, operands, result, mode, specials } = self;
        let operands = if operands.is_empty() { json!(["_"]) } else { list(operands) };
        let text = format!(
            "name = 'answers'\ncommand = ['false']\noverflow = 'Error'\n[[claim]]\nfunctions = {}\nlimits = {}\n\
             operands = {operands}\nresult = {}\nmodes = {}\nspecials = {specials}\n{more}",
            list(functions),
            json!(limits.to_string()),
            json!(result.as_ref().unwrap_or(limits).to_string()),
            list(mode),
        );
        // The user has seen no such file, so its name and line would only confuse.
        let bare = |error: Error| {
            Error::new(error.to_string().split_once(": ").map_or("", |parts| parts.1))
        };
        Ok(SubjectFile::parse(&text, "flags")
            .map_err(bare)?
            .gate()
            .built_in_answers()
            .set("GOLDEN_MODES", ""))
    }
}

impl Ask {
    pub fn run(&self) -> Result<(), Error> {
        let Self { function, inputs, declaration } = self;
        let (case, arity) = (format!("{function}({})", inputs.join(", ")), function.arity());
        if inputs.len() != arity && ![Function::Sum, Function::Mean].contains(function) {
            let plural = if arity == 1 { "" } else { "s" };
            return Err(Error::new(format!(
                "{case} cannot be asked: {function} takes {arity} operand{plural}"
            )));
        }
        let counts = if *function == Function::Powi { "" } else { "counts = [-100000, 100000]" };
        let gate = declaration.gate(&[*function], counts)?.set("GOLDEN_CASE", inputs.join(" "));
        let mut answers = String::new();
        let mut visit = |case: &Preview<'_>| match declaration.mode.len() {
            1 => answers += &format!("{}\n", case.expected),
            _ => answers += &format!("{}\t{}\n", case.mode, case.expected),
        };
        gate.preview(*function, &mut visit).map_err(|error| {
            match error.to_string().contains("GOLDEN_CASE") {
                true => Error::new(format!(
                    "{case} cannot be read; write numbers such as -1.5 or 2e-7, and whole counts"
                )),
                false => error,
            }
        })?;
        if answers.is_empty() {
            return Err(Error::new(format!(
                "{case} has no answer here. Each operand must be a member of its format (--operands 'exact;exact' takes \
                 any), NaN and the infinities need --specials, and a result in `exact` must have an end"
            )));
        }
        print(answers)
    }
}

impl Cases {
    pub fn run(&self) -> Result<(), Error> {
        let flags = self.selection.flags();
        let gate = flags.apply(match &self.subject {
            Some(path) => SubjectFile::read(path)?.gate().built_in_answers(),
            None => self.declaration.gate(&self.functions, "")?,
        });
        let functions =
            if self.functions.is_empty() { gate.functions()? } else { self.functions.clone() };
        let mut out = BufWriter::new(io::stdout().lock());
        let mut outcome = if self.format == Layout::Tsv {
            writeln!(out, "{}", COLUMNS.join("\t"))
        } else {
            Ok(())
        };
        for function in functions {
            gate.preview(function, &mut |case| {
                // With no count, `print_places` is a round trip through a Rust type's own text.
                if outcome.is_ok() && case.inputs.split(' ').count() >= function.arity() {
                    outcome = writeln!(out, "{}", self.format.row(case));
                }
            })
            .map_err(|error| flags.error(&error))?;
        }
        written(outcome.and_then(|()| out.flush()))
    }
}

impl Layout {
    fn row(self, case: &Preview<'_>) -> String {
        let (function, mode, formats) = (case.claim.name(), case.mode.to_string(), &case.formats);
        let Preview { inputs, expected, why, .. } = case;
        match self {
            Self::Tsv => {
                [function, &mode, formats, inputs, expected, &why.replace('\t', " ")].join("\t")
            }
            Self::Jsonl => {
                // Text that is no number comes in JSON's own quotes.
                let operand = |text: &str| {
                    if text.starts_with('"') {
                        text.parse().expect("it is JSON")
                    } else {
                        json!(text)
                    }
                };
                let operands = inputs.split(' ').map(operand).collect();
                let values = [
                    json!(function),
                    json!(mode),
                    json!(formats),
                    operands,
                    json!(expected),
                    json!(why),
                ];
                let fields =
                    COLUMNS.iter().zip(values).map(|(key, value)| format!("\"{key}\":{value}"));
                format!("{{{}}}", fields.collect::<Vec<_>>().join(","))
            }
        }
    }
}
