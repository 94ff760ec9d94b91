//! Hands a gate's findings to reports.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::env;

use super::job::{self, Job};
use super::{Findings, Gate, replay};
use crate::report::{Origin, Recorder, Report};
use crate::settings::{self, Settings};
use crate::{Error, Function};

impl Report {
    /// Adds a gate's scores, problems and warnings.
    pub fn add_findings(&mut self, findings: Findings) {
        self.add_scores(findings.scores);
        findings.problems.into_iter().for_each(|problem| self.add_problem(problem));
        findings.warnings.into_iter().for_each(|warning| self.add_warning(warning));
    }
}

/// Runs `job`. If `GOLDEN_REPORT_DIR` is set, however that ends goes into the report there.
pub(super) fn recorded(
    gate: &Gate<'_>,
    function: Function,
    job: Result<Job<'_>, Error>,
    run: impl FnOnce(&Job<'_>) -> Result<Findings, Error>,
) -> Result<Findings, Error> {
    // A malformed setting is the job's error, and is recorded as the outcome of a whole run.
    let slice = || {
        Settings::from_env()
            .map_or(Some(Default::default()), |settings| settings.slice(gate.sample))
    };
    let Some((folder, slice)) =
        settings::report_folder().and_then(|folder| Some((folder, slice()?)))
    else {
        return run(&job?);
    };
    let entrants = job.as_ref().map_or(&[][..], |job| &job.entrants);
    let subjects = entrants.iter().map(|entrant| entrant.lane.title()).collect();
    let lanes = entrants.iter().map(|entrant| entrant.lane.claim.modes.len()).sum();
    let name = job::file_stem(gate, function).unwrap_or_else(|_| function.to_string());
    let blame = |error| Error::new(format!("GOLDEN_REPORT_DIR: {error}"));
    let recorder = Recorder::begin(folder, origin(name, subjects), slice).map_err(blame)?;
    let outcome = job.and_then(|job| run(&job));
    let mut found = Report::new("");
    match &outcome {
        Ok(findings) => found.add_findings(findings.clone()),
        Err(error) => found.add_problem(error.to_string()),
    }
    recorder.finish(found, if outcome.is_ok() { lanes } else { 0 }).map_err(blame)?;
    outcome
}

/// A name alone is not enough: two tests may share one, and the green must not replace the red.
fn origin(name: String, subjects: Vec<String>) -> Origin {
    thread_local!(static SEEN: RefCell<BTreeMap<String, Vec<Vec<String>>>> = RefCell::default());
    let nth = SEEN.with_borrow_mut(|seen| {
        let namesakes = seen.entry(name.clone()).or_default();
        namesakes.iter().position(|earlier| *earlier == subjects).unwrap_or_else(|| {
            namesakes.push(subjects);
            namesakes.len() - 1
        })
    });
    let path = [executable(), replay::test_name()].into_iter().flatten();
    let package = env::var("CARGO_PKG_NAME").unwrap_or_default();
    Origin { name, package, test: path.collect::<Vec<_>>().join("::"), nth }
}

/// Its name without the hash that Cargo adds, which differs between builds.
fn executable() -> Option<String> {
    let name = env::current_exe().ok()?.file_stem()?.to_string_lossy().into_owned();
    match name.rsplit_once('-') {
        Some((stem, hash)) if hash.len() == 16 && u64::from_str_radix(hash, 16).is_ok() => {
            Some(stem.into())
        }
        _ => Some(name),
    }
}
