//! The user's own answer files. Each row was written on purpose, so none may go ungraded in silence.

use std::fs;
use std::path::Path;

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
pub(super) fn warnings(job: &Job<'_>) -> Result<Vec<String>, Error> {
    let mut warnings = job.gate.regressions.as_deref().map(misnamed_files).unwrap_or_default();
    let Some(loader) = loader(job)? else { return Ok(warnings) };
    let mut ungraded = Vec::new();
    loader.load(job.function, &mut |cases| {
        for case in cases.iter() {
            let reasons: Option<Vec<String>> =
                job.entrants.iter().map(|entrant| why_ungraded(entrant, &case)).collect();
            ungraded.extend(reasons.map(|reasons| format!("line {} ({})", case.line, reasons[0])));
        }
    })?;
    if !ungraded.is_empty() {
        let (count, path) = (ungraded.len(), loader.path(job.function));
        ungraded.truncate(ROWS_SHOWN);
        warnings.push(format!(
            "{count} of the rows in {} cannot be graded: {}",
            path.display(),
            ungraded.join(", ")
        ));
    }
    Ok(warnings)
}

fn why_ungraded(Entrant { subject, lane, .. }: &Entrant<'_>, case: &Case<'_>) -> Option<String> {
    let mut examiner = Examiner::new(*subject, lane);
    if let Some(skip) = examiner.admit(case).ok()? {
        return Some(skip.to_string());
    }
    let is_decided = lane.claim.modes.iter().any(|&mode| examiner.expect(case, mode).is_some());
    (!is_decided).then(|| "its answer needs more digits".into())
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
