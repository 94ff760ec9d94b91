//! Leaves a run's findings in the folder of reports.

use std::cell::RefCell;
use std::env;

use super::findings::Findings;
use super::isolation::{is_child, test_name};
use super::job::Job;
use super::plan::{Options, Plan};
use crate::error::Error;
use crate::report::{Origin, Recorder, Report, Selection, Slice};

/// Calls `run`. If there is a folder for reports, however that ends goes into the report there, under `name`.
pub(super) fn recorded(
    options: &Options,
    name: String,
    job: Option<&Job<'_>>,
    run: impl FnOnce() -> Result<Findings, Error>,
) -> Result<Findings, Error> {
    let Some(folder) = Plan::report_folder(options).filter(|_| !is_child()) else { return run() };
    // A malformed setting is the run's error, and is recorded as the outcome of a whole run.
    let plan = Plan::new(options);
    let parts_only = plan.as_ref().is_ok_and(|plan| plan.parts_only);
    let Some(slice) = plan.map_or(Some(Slice::default()), slice) else { return run() };
    let entries = job.map_or(&[][..], |job| &job.entries);
    let subjects = entries.iter().map(|entry| entry.title()).collect();
    let blame = |error| Error::new(format!("GOLDEN_REPORT_DIR: {error}"));
    let recorder =
        Recorder::begin(folder, origin(name, subjects), slice, parts_only).map_err(blame)?;
    let outcome = run();
    let (mut found, mut tracks) = (Report::new(""), 0);
    match &outcome {
        Ok(findings) => {
            // The slice says how it was narrowed, and whether other parts make up for that.
            let mut findings = findings.clone();
            findings.notes.clear();
            found.add_findings(findings);
            tracks = entries.iter().map(|entry| entry.claim.modes.len()).sum();
        }
        Err(error) => found.add_problem(error.to_string()),
    }
    recorder.finish(found, tracks).map_err(blame)?;
    outcome
}

/// How much of a test is asked for. `None` for a replay, which reports leave out.
fn slice(Plan { filter, variables, seed, cases, .. }: Plan) -> Option<Slice> {
    let (stripe, stripes) = filter.stripe.unzip();
    let seed = variables.text("GOLDEN_SEED").map(|_| seed);
    let cases = variables.text("GOLDEN_CASES").and(cases);
    let selection = Selection { stripes, sample: filter.sample, seed, cases };
    let (widths, scales, modes) = (filter.widths, filter.scales, filter.modes);
    filter.cases.is_none().then_some(Slice { selection, stripe, widths, scales, modes })
}

/// A name alone is not enough: two tests may share one, and the green must not replace the red.
fn origin(name: String, subjects: Vec<String>) -> Origin {
    thread_local!(static SEEN: RefCell<Vec<(String, Vec<String>)>> = RefCell::default());
    let nth = SEEN.with_borrow_mut(|seen| {
        let gate = (name.clone(), subjects);
        let earlier = seen.iter().take_while(|&earlier| *earlier != gate);
        let nth = earlier.filter(|earlier| earlier.0 == name).count();
        if !seen.contains(&gate) {
            seen.push(gate);
        }
        nth
    });
    let path = [executable(), test_name()].into_iter().flatten();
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
