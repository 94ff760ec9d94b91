//! Looks for shorter inputs that fail as a cause's example does.

use super::results::Results;
use super::sink::Share;
use super::station::Station;
use crate::cases::Reading;
use crate::cases::generate::shrink;
use crate::error::Error;
use crate::report::Example;

/// The most calls that one example is worth: in this process, and in another.
const PATIENCE: [usize; 2] = [600, 24];

/// Whether it is worth trying: a hang takes long to repeat, and short inputs need no shortening.
pub(super) fn is_worthwhile(Example { failure, .. }: &Example) -> bool {
    !failure.fault.is_fatal() && failure.neighbours.is_none() && failure.inputs.len() > 12
}

/// Gives the shorter failures, each with its example's position.
pub(super) fn work(
    mut station: Station<'_>,
    share: Share,
    examples: &[Example],
) -> Result<Results, Error> {
    let (job, mut results) = (station.job, Results::default());
    for (position, example) in examples.iter().enumerate().skip(share.worker).step_by(share.workers)
    {
        let track = &job.tracks[example.score];
        let entry = &job.entries[track.entry];
        let Ok(original) = entry.read(&example.failure.inputs, Reading::Exact, station.watch)?
        else {
            continue;
        };
        let mut patience = PATIENCE[usize::from(entry.is_remote)];
        let shortest = shrink(&entry.signature, &original, |question| {
            patience = patience.checked_sub(1).filter(|_| station.is_calm())?;
            let question = entry.recheck(question.clone(), station.watch).ok()?.ok()?;
            let failure = station.ask(entry, example.score, track.mode, question, |trial| {
                trial
                    .grade
                    .fault
                    .filter(|_| example.is_like(trial))
                    .map(|fault| trial.failure(fault))
            });
            failure.ok()?
        });
        results.failures.extend(shortest.map(|mut failure| {
            failure.why = format!("shrunk from {}", example.failure.why);
            (position, failure)
        }));
    }
    Ok(results)
}
