//! Turns a failure that differential testing found into a short line for `lead/`.

use serde::{Deserialize, Serialize};

use super::isolation::{self, Ticket};
use super::job::{Entrant, Job};
use super::worker::{Task, Worker};
use crate::engine::Examiner;
use crate::generate::{Question, Scaled, Space, shrink};
use crate::number::abridge;
use crate::score::gravity;
use crate::{Cases, Error, Failure, RoundingMode, Score, Ulps, Verdict};

/// The failure to shrink, and which of the job's tracks it is from.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Culprit {
    track: usize,
    failure: Failure,
}

/// Shrinks the worst new failure, in a child process if the gate is isolated, and reports it.
pub(super) fn report(
    job: &Job<'_>,
    ticket: Ticket,
    scores: &[Score],
) -> Result<Vec<String>, Error> {
    let worst = scores
        .iter()
        .enumerate()
        .filter_map(|(track, score)| Some((track, score.tally.worst.first()?)));
    let Some((track, failure)) = worst.min_by_key(|&(_, failure)| gravity(failure)) else {
        return Ok(Vec::new());
    };
    let culprit = Culprit { track, failure: failure.clone() };
    Ok(isolation::harvest(job, ticket, Task::Shrink(Box::new(culprit)))?.reports)
}

pub(super) fn work(job: &Job<'_>, culprit: &Culprit, worker: &mut Worker<'_>) {
    let (entrant, track) = job.tracks().nth(culprit.track).expect("the parent has the same tracks");
    let (function, lane) = (job.function, &entrant.lane);
    let shortest = shrunk(job, entrant, track.mode, &culprit.failure, worker);
    let Failure { inputs, got, expected, .. } = shortest.as_ref().unwrap_or(&culprit.failure);
    let one_line = |text: &str| abridge(text, 200).replace(char::is_control, " ");
    worker.harvest.reports.push(format!(
        "Found with GOLDEN_SEED={}. The worst failure, shrunk, as a line for lead/{function}.pb:\n\
         {inputs} // differential: {} in {} gave {}, not {}",
        job.seed(),
        one_line(&lane.title()),
        track.mode,
        one_line(got),
        one_line(expected),
    ));
}

/// The failure with the shortest inputs that is like `original`, if there is a shorter one.
fn shrunk(
    job: &Job<'_>,
    entrant: &Entrant<'_>,
    mode: RoundingMode,
    original: &Failure,
    worker: &mut Worker<'_>,
) -> Option<Failure> {
    let (space, generator) = (Space::new(&entrant.lane.format)?, job.generator(&entrant.lane)?);
    let mut examiner = Examiner::new(entrant.subject, &entrant.lane);
    let failure_at = |inputs: &[Scaled]| {
        let mut cases = Cases::default();
        generator.add(&Question::new(inputs.to_vec(), "shrunk"), &mut cases);
        let case = cases.iter().next()?;
        let outcome = worker.ask(&mut examiner, mode, &case).ok()??;
        let expected = examiner.expect(&case, mode)?;
        let trial = examiner.grade(&case, mode, expected, &outcome);
        let Verdict::Fail(fault) = trial.verdict() else { return None };
        Some(trial.failure(fault)).filter(|failure| is_alike(failure, original))
    };
    shrink(&space, Scaled::parse_each(&original.inputs)?, job.function.operands(), failure_at)
}

/// A gross error must not shrink into a mere misrounding, which has another cause.
fn is_alike(failure: &Failure, original: &Failure) -> bool {
    let is_gross = |ulps: Option<Ulps>| ulps.is_some_and(|ulps| ulps.log10() > 1.0);
    failure.fault == original.fault && (is_gross(failure.ulps) || !is_gross(original.ulps))
}
