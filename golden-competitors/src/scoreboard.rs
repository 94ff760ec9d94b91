//! Grades each library in child processes, and then reports.
//!
//! Each child runs this code again as far as its own share of the grading, and finds the earlier
//! runs empty. So nothing is timed, printed or written until all the grading is done.

use std::error::Error;
use std::fs;
use std::io::{self, Write};
use std::time::Duration;

use decimal_golden::report::{Progress, Report};
use decimal_golden::{Findings, Function, Gate, Score, bench};
use golden_competitors::{LIBRARIES, Library};

use crate::Options;
use crate::transcript::Transcript;

/// Slow is not wrong: dashu-float needs over 10 seconds for a correct tan(1e34000).
const PATIENCE: Duration = Duration::from_secs(60);
/// The hangs and crashes that one function may have before the rest of its cases are given up.
const MOST_LOSSES: usize = 50;

struct Entrant<'a> {
    library: &'static Library,
    gate: Gate<'a>,
    functions: Vec<Function>,
}

pub fn run(options: &Options) -> Result<(), Box<dyn Error>> {
    let transcript = options.transcript.as_deref().map(Transcript::open).transpose()?;
    let entrants = entrants(options, transcript.as_ref())?;
    if let Some(folder) = &options.out {
        fs::create_dir_all(folder).map_err(|problem| {
            format!("{}: {problem}; name a folder that can be written to", folder.display())
        })?;
    }
    let mut graded = grade(&entrants)?;

    let mut report = Report::new("Rust decimal libraries");
    if let Some(one_in) = options.sample {
        report.add_note(format!("Only one case in {one_in} was graded."));
    }
    if !options.no_timing {
        time(&mut graded, &mut report);
    }
    for (library, findings) in graded {
        if options.explain && !findings.passed() {
            writeln!(io::stdout(), "{findings}")?;
        }
        report.describe(library.name, library.description());
        report.add_findings(findings);
    }
    if let Some(folder) = &options.out {
        report.write_all(folder)?;
    }
    Ok(report.print()?)
}

fn grade(entrants: &[Entrant<'_>]) -> Result<Vec<(&'static Library, Findings)>, Box<dyn Error>> {
    let progress = Progress::new(entrants.iter().map(|entrant| entrant.functions.len()).sum());
    let mut graded = Vec::new();
    for Entrant { library, gate, functions } in entrants {
        for &function in functions {
            progress.step(&format!("grading {} {function}", library.name));
            graded.push((*library, gate.run(function)?));
        }
    }
    Ok(graded)
}

/// Times each cell in the first of its modes, on this thread, now that nothing else runs.
fn time(graded: &mut [(&Library, Findings)], report: &mut Report) {
    report.add_note("Times are of one call, on everyday cases that each library's format holds.");
    let progress = Progress::new(graded.len());
    for (library, findings) in graded {
        progress.step(&format!("timing {}", library.name));
        for subject in (library.subjects)() {
            let is_its_own = |score: &&mut Score| score.cell == subject.cell();
            let Some(score) = findings.scores.iter_mut().find(is_its_own) else { continue };
            match bench::nanoseconds(&subject, score.function) {
                Ok(nanoseconds) => score.nanoseconds = nanoseconds,
                Err(error) => report.add_warning(format!("{} is untimed: {error}", score.title())),
            }
        }
    }
}

fn entrants<'a>(
    options: &Options,
    transcript: Option<&'a Transcript>,
) -> Result<Vec<Entrant<'a>>, Box<dyn Error>> {
    let is_asked_for = |library: &&Library| {
        options.libraries.is_empty() || options.libraries.iter().any(|l| l.name == library.name)
    };
    let mut entrants = Vec::new();
    for library in LIBRARIES.iter().filter(is_asked_for) {
        let mut gate =
            Gate::new((library.subjects)()).isolated().timeout(PATIENCE).stop_after(MOST_LOSSES);
        if let Some(one_in) = options.sample {
            gate = gate.sample(one_in.get());
        }
        if let Some(transcript) = transcript {
            gate = gate.observe(|subject, claim, trial| transcript.record(subject, claim, trial));
        }
        let mut functions = gate.functions()?;
        functions.retain(|f| options.functions.is_empty() || options.functions.contains(f));
        entrants.push(Entrant { library, gate, functions });
    }
    let is_claimed = |f: &&Function| entrants.iter().any(|entrant| entrant.functions.contains(f));
    match options.functions.iter().find(|function| !is_claimed(function)) {
        Some(function) => Err(format!(
            "none of these libraries has {function}; leave it out, or add a library that has it"
        ))?,
        None => Ok(entrants),
    }
}
