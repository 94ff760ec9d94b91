//! Turns a failure that differential testing found into a short line for `lead/`.

use serde::{Deserialize, Serialize};

use super::isolation::{self, Ticket};
use super::job::Job;
use super::worker::{Task, Worker};
use crate::engine::Examiner;
use crate::generate::{Generator, Question, Scaled, Space, shrink};
use crate::number::abridge;
use crate::score::gravity;
use crate::{Cases, Error, Failure, Score, Ulps, Verdict};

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
    let mut shortest = culprit.failure.clone();
    let inputs: Option<Vec<Scaled>> = shortest.inputs.split(' ').map(Scaled::parse).collect();
    if let (Some(inputs), Some(space), Some(generator)) =
        (inputs, Space::new(&lane.format), job.generator(lane))
    {
        shrink(&space, inputs, function.operands(), |inputs| {
            let failure = try_out(&generator, inputs, |cases| {
                let (case, mut examiner) =
                    (cases.iter().next()?, Examiner::new(entrant.subject, lane));
                worker
                    .admit(&mut examiner, &case)
                    .ok()
                    .filter(|skip| skip.is_none() && !worker.is_stopped())?;
                let expected = examiner.expect(&case, track.mode)?;
                let outcome = worker.outcome(&examiner, track.mode, &case);
                let trial = examiner.grade(&case, track.mode, expected, &outcome);
                if let Verdict::Fail(fault) = trial.verdict() {
                    Some(trial.failure(fault))
                } else {
                    None
                }
            });
            failure
                .filter(|failure| is_alike(failure, &culprit.failure))
                .map(|failure| shortest = failure)
                .is_some()
        });
    }
    let Failure { inputs, got, expected, .. } = &shortest;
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

fn try_out(
    generator: &Generator,
    inputs: &[Scaled],
    run: impl FnOnce(&Cases) -> Option<Failure>,
) -> Option<Failure> {
    let mut cases = Cases::default();
    generator.add(&Question::new(inputs.to_vec(), "shrunk"), &mut cases);
    run(&cases)
}

/// A gross error must not shrink into a mere misrounding, which has another cause.
fn is_alike(failure: &Failure, original: &Failure) -> bool {
    let is_gross = |ulps: Option<Ulps>| ulps.is_some_and(|ulps| ulps.log10() > 1.0);
    failure.fault == original.fault && (is_gross(failure.ulps) || !is_gross(original.ulps))
}
