//! The program `decimal-golden`: grades a number library in any language.

mod answers;
mod flags;
mod init;
mod output;
mod selection;
mod test;

use std::env;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, Parser};
use decimal_golden::report::{Merge, Status};
use decimal_golden::{Error, SubjectFile};

use crate::output::print;

/// Grades decimal arithmetic in any language against proven answers.
#[derive(Parser)]
#[command(name = "decimal-golden", version)]
#[command(after_help = "Start with `decimal-golden init python`.\n\n\
    Exit status: 0 if it passes, 1 if it fails, and 2 if it could not be graded.")]
enum Command {
    /// Grade the library that a subject file declares
    Test(Box<test::Test>),
    /// Write a subject file and an adapter that work as they are
    Init(init::Init),
    /// Work out a subject file from how an adapter behaves, and print it
    Probe {
        /// The adapter and its arguments, after `--`
        #[arg(required = true, trailing_var_arg = true)]
        command: Vec<String>,
    },
    /// Print the right answer to one case
    Ask(answers::Ask),
    /// Print cases with their right answers, for a project's own tests
    Cases(Box<answers::Cases>),
    /// Merge folders of reports, and compare with an earlier report
    Report(Report),
}

#[derive(Args)]
struct Report {
    /// Folders that `test --report-dir` wrote, or one report.json
    #[arg(required = true)]
    sources: Vec<PathBuf>,
    /// Show what was fixed, is new or got worse since this report.json or folder
    #[arg(long, value_name = "EARLIER")]
    since: Option<PathBuf>,
    /// Write report.json, .tsv, .md and .html here, and not in the first folder
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,
    /// Also write JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
}

/// With a space before each operand of `ask`, since clap takes `-1e-5` and `-inf` for flags.
fn arguments() -> impl Iterator<Item = OsString> {
    let is_ask = env::args_os().nth(1).is_some_and(|command| command == "ask");
    env::args_os().map(move |argument| match argument.to_str() {
        Some(text) if is_ask && text.parse::<f64>().is_ok() => format!(" {text}").into(),
        _ => argument,
    })
}

fn main() -> ExitCode {
    match run(Command::parse_from(arguments())) {
        Ok(passed) => ExitCode::from(u8::from(!passed)),
        Err(error) => {
            let _ = writeln!(io::stderr(), "error: {error}");
            ExitCode::from(2)
        }
    }
}

/// Says whether what was graded passed.
fn run(command: Command) -> Result<bool, Error> {
    match command {
        Command::Test(test) => return test.run(),
        Command::Report(Report { sources, since, out, junit }) => {
            return Ok(Merge { sources, since, out, junit }.run()? == Status::Passed);
        }
        Command::Init(init) => init.run()?,
        Command::Probe { command } => print(SubjectFile::probe(&command)?)?,
        Command::Ask(ask) => ask.run()?,
        Command::Cases(cases) => cases.run()?,
    }
    Ok(true)
}
