//! The user's own answer files. Each row was written on purpose, so none may go ungraded in silence.

use std::fs;
use std::path::Path;

use super::Findings;
use super::job::{Entrant, Job};
use crate::engine::Examiner;
use crate::{Case, CaseLoader, Error, FileLoader, Function};

const ROWS_SHOWN: usize = 5;

/// The loader, if the gate has regressions for this function.
pub(super) fn loader(job: &Job<'_>) -> Result<Option<FileLoader>, Error> {
    let Some(folder) = &job.gate.regressions else { return Ok(None) };
    let loader = FileLoader::new(folder);
    // A folder with no file for any function is far more likely a slip than a choice.
    if !functions().any(|function| loader.path(function).exists()) {
        let problem = "there are no regressions here; add a file named after a function, such as sqrt.au, or mend the path";
        return Err(Error::in_file(folder, problem));
    }
    Ok(loader.path(job.function).exists().then_some(loader))
}

fn functions() -> impl Iterator<Item = Function> {
    Function::ALL.iter().chain(Function::OPERATIONS).copied()
}

/// Names the files that no test reads, and the rows that no cell or mode grades.
///
/// An answer that is too short is a slip, and red. A skipped row may be meant for a wider type that
/// shares the folder.
pub(super) fn review(job: &Job<'_>, findings: &mut Findings) -> Result<(), Error> {
    findings
        .warnings
        .extend(job.gate.regressions.as_deref().map(misnamed_files).unwrap_or_default());
    let Some(loader) = loader(job)? else { return Ok(()) };
    let (mut undecided, mut skipped) = (Vec::new(), Vec::new());
    loader.load(job.function, &mut |cases| {
        for case in cases.iter() {
            match job.entrants.iter().map(|entrant| standing(entrant, &case)).max() {
                Some(Standing::Skipped) => skipped.push(case.line),
                Some(Standing::Undecided) => undecided.push(case.line),
                _ => {}
            }
        }
    })?;
    let describe = |lines: Vec<usize>, what: &str| {
        let shown: Vec<_> =
            lines.iter().take(ROWS_SHOWN).map(|line| format!("line {line}")).collect();
        let path = loader.path(job.function);
        (!lines.is_empty()).then(|| {
            format!(
                "{} of the rows in {} {what}: {}",
                lines.len(),
                path.display(),
                shown.join(", ")
            )
        })
    };
    findings
        .problems
        .extend(describe(undecided, "cannot be graded until the answer has more digits"));
    findings
        .warnings
        .extend(describe(skipped, "did not run, because `limits` does not hold the inputs"));
    Ok(())
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    Skipped,
    Undecided,
    Graded,
}

fn standing(Entrant { subject, lane, .. }: &Entrant<'_>, case: &Case<'_>) -> Standing {
    let mut examiner = Examiner::new(*subject, lane);
    if !matches!(examiner.admit(case), Ok(None)) {
        return Standing::Skipped;
    }
    let is_decided = lane.claim.modes.iter().any(|&mode| examiner.expect(case, mode).is_some());
    if is_decided { Standing::Graded } else { Standing::Undecided }
}

fn misnamed_files(folder: &Path) -> Vec<String> {
    let loader = FileLoader::new(folder);
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    paths
        .filter(|path| path.extension().is_some_and(|extension| extension == "au"))
        .filter(|path| functions().all(|function| loader.path(function) != *path))
        .map(|path| {
            format!("{} is not named after a function, so no test reads it", path.display())
        })
        .collect()
}
