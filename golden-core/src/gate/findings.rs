//! Turns what the workers harvested into a pass or a failure.

use std::fmt;

use super::isolation::{self, Ticket};
use super::job::Job;
use super::replay::Replay;
use super::worker::{Harvest, Task};
use super::{coverage, regressions, shrinking};
use crate::explain::{Explanation, nothing_graded};
use crate::{Error, Score, Tally};

/// What a gate found for one function. `Display` gives the report that a failing test prints.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Findings {
    /// One for each subject and mode.
    pub scores: Vec<Score>,
    /// What makes the run red besides failed cases, such as a stale baseline.
    pub problems: Vec<String>,
    /// Where the run shows less than it seems to.
    pub warnings: Vec<String>,
    /// The worst failure of a differential run, shrunk.
    shrunk: Vec<String>,
    advice: Option<String>,
    replay: Replay,
}

impl Findings {
    /// Whether there is no problem, and no failure outside the baseline.
    pub fn passed(&self) -> bool {
        self.problems.is_empty()
            && self.scores.iter().all(|score| score.tally.failed() == score.tally.known)
    }
}

pub(super) fn gather(job: &Job<'_>, ticket: Ticket) -> Result<Findings, Error> {
    let mut harvest = isolation::harvest(job, ticket, Task::Grade)?;
    let tallies = std::mem::take(&mut harvest.tallies);
    let scores: Vec<Score> = job
        .tracks()
        .zip(tallies)
        .map(|((entrant, track), tally)| Score::new(&entrant.lane, track.mode, tally))
        .collect();
    let mut findings = Findings { scores, replay: Replay::here(), ..Findings::default() };
    let not_run: u64 = findings.scores.iter().map(|score| score.tally.not_run).sum();
    if not_run > 0 {
        findings.problems.push(format!(
            "{} was stopped after repeated hangs or crashes, and {not_run} cases were not run; mend those, or list them in a baseline",
            job.function
        ));
    } else {
        check_coverage(job, ticket, &harvest, &mut findings)?;
    }
    if job.differential {
        findings.shrunk = shrinking::report(job, ticket, &findings.scores)?;
    }
    let whole = job.is_whole() && not_run == 0;
    match &job.baseline {
        // A run that graded nothing has no business emptying the baseline.
        Some(baseline) if job.settings.update => {
            baseline.update(job, &harvest.ledger, whole && findings.problems.is_empty())?
        }
        Some(baseline) => {
            findings.problems.extend(baseline.objections(job, &harvest.ledger, whole));
            findings.advice = Some(format!(
                "To accept these failures, run with GOLDEN_UPDATE=1 and commit {}",
                baseline.path.display()
            ));
        }
        None => {
            findings.advice = Some(
                "If these failures are known, add `baseline = \"tests/baselines\"` to the test and run once with GOLDEN_UPDATE=1. \
                 If the function promises only a bound, declare `within_ulps`"
                    .into(),
            );
        }
    }
    Ok(findings)
}

fn check_coverage(
    job: &Job<'_>,
    ticket: Ticket,
    harvest: &Harvest,
    findings: &mut Findings,
) -> Result<(), Error> {
    if job.settings.filter.drops_cases() {
        // A slice of the cases may well hold none for some cell, but it must hold some.
        let tally: Tally = findings.scores.iter().map(|score| &score.tally).sum();
        findings.problems.extend(nothing_graded(&Score {
            tally,
            cell: None,
            ..findings.scores[0].clone()
        }));
        return Ok(());
    }
    findings.problems.extend(findings.scores.iter().filter_map(nothing_graded).take(5));
    if coverage::may_be_evading(job, harvest, &findings.scores)
        && let Some(outgrown) = isolation::harvest(job, ticket, Task::Probe)?.outgrown
    {
        findings.problems.push(coverage::limits_are_too_tight(job, harvest, &outgrown));
    }
    if findings.problems.is_empty() {
        findings.warnings = coverage::warnings(job, &findings.scores);
    }
    regressions::review(job, findings)?;
    Ok(())
}

impl fmt::Display for Findings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for scores in self.scores.chunk_by(|a, b| a.subject == b.subject) {
            let replay = |score: &_, failure: &_| self.replay.command(score, failure);
            writeln!(
                f,
                "{}",
                Explanation { scores: scores.iter().collect(), replay: Some(&replay) }
            )?;
        }
        self.shrunk.iter().try_for_each(|shrunk| writeln!(f, "{shrunk}"))?;
        self.problems.iter().try_for_each(|problem| writeln!(f, "error: {problem}"))?;
        self.warnings.iter().try_for_each(|warning| writeln!(f, "warning: {warning}"))?;
        match &self.advice {
            Some(advice) if self.scores.iter().any(|score| !score.tally.worst.is_empty()) => {
                writeln!(f, "{advice}.")
            }
            _ => Ok(()),
        }
    }
}
