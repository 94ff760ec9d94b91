//! Merges the report folders of several CI jobs into one report.

use std::env;
use std::error::Error;
use std::ffi::OsString;
use std::process::ExitCode;

use decimal_golden::report::{Report, Status};

const USAGE: &str = "\
Usage: golden-report FOLDER [MORE]...

Merges the parts that tests left anywhere under the folders, prints the table, and writes
report.json, report.tsv, report.md and report.html into the first folder.

Exit status: 0 if the run passed, 1 if it failed or is incomplete, 2 if there is no report.";

fn main() -> ExitCode {
    let folders: Vec<_> = env::args_os().skip(1).collect();
    if folders.iter().any(|word| word == "--help" || word == "-h") {
        println!("{USAGE}");
        return ExitCode::SUCCESS;
    }
    match merge(&folders) {
        Ok(status) => ExitCode::from(u8::from(status != Status::Passed)),
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}

fn merge(folders: &[OsString]) -> Result<Status, Box<dyn Error>> {
    let is_option = |word: &OsString| word.as_encoded_bytes().starts_with(b"-");
    if folders.is_empty() || folders.iter().any(is_option) {
        return Err(format!("give one or more folders, and no options\n\n{USAGE}").into());
    }
    let report = Report::merge_dirs(folders)?;
    report.write_all(&folders[0])?;
    report.print()?;
    Ok(report.status())
}
