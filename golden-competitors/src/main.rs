//! Grades the Rust decimal libraries side by side.

mod scoreboard;
mod transcript;

use std::error::Error;
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use decimal_golden::{Function, Gate};
use golden_competitors::{LIBRARIES, Library};

/// Grades the Rust decimal libraries against proven answers, and prints the scoreboard.
///
/// A library's failures are findings, so they leave the exit status at 0.
#[derive(Parser)]
#[command(args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    options: Options,
}

#[derive(Args)]
struct Options {
    /// Grade only these libraries
    #[arg(short, long, value_delimiter = ',', value_parser = library())]
    libraries: Vec<&'static Library>,
    /// Grade only these functions and operations, such as sqrt,div,round_places
    #[arg(short, long, value_delimiter = ',')]
    functions: Vec<Function>,
    /// Also write the report to this folder, as HTML, Markdown, JSON and TSV
    #[arg(short, long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Grade one case in N, always the same ones
    #[arg(long, value_name = "N")]
    sample: Option<NonZeroU64>,
    /// Print the worst cases of each failing function before the table
    #[arg(short, long)]
    explain: bool,
    /// Take no timings
    #[arg(long)]
    no_timing: bool,
    /// Append every graded case to this file, for `python -m oracle.audit`
    #[arg(long, value_name = "FILE")]
    transcript: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// Write all that a library is asked as <function>.au files, for use from any language
    Cases {
        /// The library whose format the cases are made for
        #[arg(value_parser = library())]
        library: &'static Library,
        /// The folder to write them to
        #[arg(short, long, value_name = "DIR")]
        out: PathBuf,
    },
}

fn library() -> impl TypedValueParser<Value = &'static Library> {
    PossibleValuesParser::new(LIBRARIES.iter().map(|library| library.name))
        .map(|name| Library::named(&name).expect("it is one of the possible values"))
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let outcome = match cli.command {
        Some(Command::Cases { library, out }) => export(library, &out),
        None => scoreboard::run(&cli.options),
    };
    if let Err(error) = &outcome {
        eprintln!("error: {error}");
    }
    ExitCode::from(u8::from(outcome.is_err()))
}

fn export(library: &Library, folder: &Path) -> Result<(), Box<dyn Error>> {
    let rows = Gate::new((library.subjects)()).export(folder)?;
    let cases: usize = rows.values().sum();
    println!("wrote {cases} cases in {} files to {}", rows.len(), folder.display());
    Ok(())
}
