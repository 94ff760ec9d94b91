//! Turns what the workers found into a pass or a failure.

use std::fmt;

use super::isolation::{Executor, Task};
use super::job::Job;
use super::replay::Replay;
use super::results::Results;
use super::{coverage, regressions, shrinking};
use crate::error::Error;
use crate::number::abridge;
use crate::report::{Example, Explanation, Level, Report, Score, Status, proof};
use crate::verdict::Skip;

/// What a gate found for one function. `Display` gives the report that a failing test prints.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Findings {
    /// One for each claim and mode.
    pub scores: Vec<Score>,
    /// What makes the run red besides failed cases, such as a stale baseline.
    pub problems: Vec<String>,
    /// Where the run shows less than it seems to.
    pub warnings: Vec<String>,
    /// What was asked of this run alone: that it was narrowed, or what it updated.
    pub notes: Vec<String>,
    /// That every input was asked, if `exhaustive` wanted that and they passed.
    pub(super) proof: Option<String>,
    /// What to do about the failed cases.
    advice: Vec<String>,
}

impl Findings {
    /// Whether there is no problem, and no failure outside the baseline.
    pub fn passed(&self) -> bool {
        Status::of(&self.scores, self.problems.iter().map(|_| Level::Error)) == Status::Passed
    }

    /// The warnings and notes, as lines.
    pub(super) fn asides(&self) -> String {
        let warnings = self.warnings.iter().map(|warning| format!("warning: {warning}\n"));
        warnings.chain(self.notes.iter().map(|note| format!("note: {note}\n"))).collect()
    }
}

impl Report {
    /// Adds a gate's scores, problems, warnings and notes.
    pub fn add_findings(&mut self, findings: Findings) {
        self.add_scores(findings.scores);
        findings.problems.into_iter().for_each(|problem| self.add_problem(problem));
        findings.warnings.into_iter().for_each(|warning| self.add_warning(warning));
        findings.notes.into_iter().for_each(|note| self.add_note(note));
    }
}

pub(super) fn gather(mut executor: Executor<'_>) -> Result<Findings, Error> {
    let job = executor.job;
    let mut results = executor.execute(Task::Grade)?;
    let mut findings = Findings { scores: scores(job, &mut results)?, ..Findings::default() };
    let count = |count: &dyn Fn(&Score) -> u64| findings.scores.iter().map(count).sum::<u64>();
    let not_run = count(&|score| score.tally.not_run);
    let set_aside = count(&|score| {
        score.tally.skips().filter(|skip| skip.0 == Skip::KnownToHang).map(|skip| skip.1).sum()
    });
    if not_run > 0 {
        findings.problems.push(format!(
            "{} hung or crashed again and again, and {not_run} cases were not run; mend those, or list them in a baseline",
            job.function
        ));
    } else {
        findings.problems = coverage::gaps(job, &results.supplies, &findings.scores);
        if coverage::may_be_evading(job, &results.supplies) {
            let outgrown = executor.execute(Task::Probe)?.messages;
            let too_tight =
                |inputs: &String| coverage::limits_are_too_tight(job, &results.supplies, inputs);
            findings.problems.extend(outgrown.iter().map(too_tight));
        }
    }
    // A run that graded nothing has no business emptying the baseline.
    let whole = !job.plan.filter.drops_cases()
        && !job.plan.filter.drops_tracks()
        && findings.problems.is_empty();
    if findings.problems.is_empty() {
        findings.warnings = coverage::warnings(job, &results.supplies, &findings.scores);
    }
    if set_aside > 0 {
        findings.warnings.push(format!(
            "{}: {set_aside} cases were not run, because the baseline says that inputs like them hang or crash",
            job.file_stem
        ));
    }
    if job.plan.options.exhaustive {
        let proof = proof(&findings.scores.iter().collect::<Vec<_>>());
        findings.proof = proof.map(|proof| format!("note: {} is {proof}\n", job.file_stem));
    }
    findings.problems.extend(regressions::review(job)?);
    findings.problems.append(&mut results.messages);
    findings.notes.extend(narrowing(job, &job.file_stem)?);
    illustrate(&mut executor, &mut findings, &results)?;
    findings.warnings.extend(executor.warning());
    match &job.baseline {
        Some(baseline) if job.plan.updates => {
            findings.notes.push(baseline.update(job, &results.ledger, whole)?)
        }
        Some(baseline) => {
            findings.problems.extend(baseline.objections(job, &results.ledger, whole));
            findings.advice.push(baseline.advice(job, &results.ledger) + ".");
        }
        None => {
            let owner = if job.entries[0].is_remote { "subject file" } else { "test" };
            let ignored = if job.plan.updates { "There is no baseline to update. " } else { "" };
            findings.advice.push(format!(
                "{ignored}If these failures are known, add `baseline = \"tests/baselines\"` to the {owner} and run once with GOLDEN_UPDATE=1."
            ));
        }
    }
    Ok(findings)
}

fn scores(job: &Job<'_>, results: &mut Results) -> Result<Vec<Score>, Error> {
    let filter = &job.plan.filter;
    let mut tallies = std::mem::take(&mut results.tallies).into_iter();
    let mut scores = Vec::new();
    for index in job.running() {
        let entry = &job.entries[index];
        let is_sure = filter.sample.is_none()
            && filter.cases.is_none()
            && entry.near_one.is_none()
            && !entry.claim.has_domain;
        let inputs = job.generator(entry, job.plan.cases, None)?.whole().filter(|_| is_sure);
        for (track, tally) in job.tracks[job.tracks_of(index)].iter().zip(&mut tallies) {
            let was_refused =
                |(reason, _)| matches!(reason, Skip::OutsideDomain | Skip::KnownToHang);
            let inputs = inputs.filter(|_| {
                tally.not_run + tally.undecided == 0 && !tally.skips().any(was_refused)
            });
            let mut score = entry.score(track.mode, tally);
            match filter.stripe {
                Some(_) => score.proven_by_stripes = inputs,
                // A few inputs, such as those of 0^0, are asked only with special values.
                None => score.proven = inputs.map(|inputs| inputs.min(score.tally.graded())),
            }
            scores.push(score);
        }
    }
    Ok(scores)
}

/// Says so if variables left out cases that the test would ask.
pub(super) fn narrowing(job: &Job<'_>, title: &str) -> Result<Option<String>, Error> {
    let plan = &job.plan;
    let count =
        |cases| job.generator(&job.entries[job.tracks[0].entry], cases, None).map(|it| it.count());
    let asks_fewer =
        plan.cases != plan.options.cases && count(plan.cases)? < count(plan.options.cases)?;
    let mut settings = plan.narrowing(asks_fewer);
    if let Some(one_in) = plan.filter.sample.filter(|_| plan.filter.sample == plan.options.sample) {
        settings.push(format!("sample = {one_in}"));
    }
    let hint = if plan.filter.cases.is_some() {
        "; GOLDEN_CASES sets how many cases are made"
    } else {
        ""
    };
    let settings = abridge(&settings.join(", "), 200);
    Ok((!settings.is_empty()).then(|| format!("{title} was narrowed by {settings}{hint}")))
}

/// Shrinks the examples that will be shown, and gives every failure its replay command.
fn illustrate(
    executor: &mut Executor<'_>,
    findings: &mut Findings,
    results: &Results,
) -> Result<(), Error> {
    let (job, scores) = (executor.job, &mut findings.scores);
    let mut examples = Example::all(scores);
    examples.retain(|example| shrinking::is_worthwhile(example) && job.plan.filter.cases.is_none());
    if !examples.is_empty() {
        for (position, failure) in executor.execute(Task::Shrink(examples.clone()))?.failures {
            let mut example = examples[position].clone();
            example.failure = failure;
            example.put_back(scores);
        }
    }
    let replay = Replay::new(&job.plan);
    let command = |track: usize, failure: &_| {
        replay.command(&job.entries[job.tracks[track].entry], job.tracks[track].mode, failure)
    };
    for (track, score) in scores.iter_mut().enumerate() {
        score
            .tally
            .failures_mut()
            .for_each(|failure| failure.replay = Some(command(track, failure)));
    }
    let (function, one_line) = (job.function, |text: &str| abridge(text, 200));
    findings.problems.extend(results.strays.iter().map(|(track, failure)| {
        format!(
            "the regression {function}({}) fails with {}: expected {}, got {}. Replay it with {}",
            one_line(&failure.inputs).replace(' ', ", "),
            failure.fault,
            one_line(&failure.expected),
            one_line(&failure.got),
            command(*track, failure)
        )
    }));
    if let Some(Example { score, failure, .. }) =
        Example::all(scores).first().filter(|_| job.plan.options.differential)
    {
        findings.advice.push(format!(
            "Found with GOLDEN_SEED={}. The worst failure, shrunk, as a line for lead/{function}.pb:\n\
             {} // differential: {} in {} gave {}, not {}",
            job.plan.seed,
            failure.inputs,
            one_line(&scores[*score].title()),
            scores[*score].mode,
            one_line(&failure.got),
            one_line(&failure.expected),
        ));
    }
    Ok(())
}

impl fmt::Display for Findings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for scores in self.scores.chunk_by(|a, b| a.subject == b.subject) {
            writeln!(f, "{}", Explanation { scores: scores.iter().collect() })?;
        }
        self.problems.iter().try_for_each(|problem| writeln!(f, "error: {problem}"))?;
        f.write_str(&self.asides())?;
        let has_failures = self.scores.iter().any(|score| score.tally.new_failures() > 0);
        self.advice.iter().filter(|_| has_failures).try_for_each(|advice| writeln!(f, "{advice}"))
    }
}
