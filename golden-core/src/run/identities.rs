//! Asks a job's subjects the calls that an identity needs.

use super::entry::Entry;
use super::job::{Wanted, entries_of};
use super::results::Results;
use super::sink::Share;
use super::station::Station;
use crate::cases::generate::draw::Draw;
use crate::cases::generate::shrink;
use crate::cases::{Question, Reading};
use crate::error::Error;
use crate::function::Function;
use crate::grade::{IDENTITIES, Identity, Measured};
use crate::number::{Number, abridge};

/// The inputs for one identity: for a lone subject, and for a cell of a family.
const CASES: [usize; 2] = [200, 8];
/// How many cells and modes are shrunk and reported for one identity, by each worker.
const MOST_REPORTS: usize = 2;
/// How long a value may be in a report.
const SHOWN: usize = 120;

/// Checks one identity on a worker's share of the tracks.
pub(super) fn work(mut station: Station<'_>, share: Share, index: usize) -> Result<Results, Error> {
    let (job, identity, mut results) = (station.job, &IDENTITIES[index], Results::default());
    for track in (0..job.tracks.len()).skip(share.worker).step_by(share.workers) {
        let first = &job.entries[job.tracks[track].entry];
        let subject = &job.subjects[job.owners[job.tracks[track].entry]];
        let mut others = Vec::new();
        for &function in &identity.functions[1..] {
            others.extend(
                entries_of(subject, &job.plan, Wanted::IfClaimed(function))?.into_iter().next(),
            );
        }
        let entries: Vec<&Entry<'_>> = [first].into_iter().chain(&others).collect();
        let can_check = entries.len() == identity.functions.len()
            && entries.iter().all(|entry| entry.signature.result.rounds());
        if can_check && results.messages.len() < MOST_REPORTS {
            search(
                &mut Checker { station: &mut station, identity, entries, track, trouble: Ok(()) },
                &mut results,
            )?;
        }
    }
    Ok(results)
}

/// Checks inputs until one breaks the identity, and then shrinks and reports it.
fn search(checker: &mut Checker<'_, '_>, results: &mut Results) -> Result<(), Error> {
    let (first, identity, plan) = (checker.entries[0], checker.identity, &checker.station.job.plan);
    let mode = checker.station.job.tracks[checker.track].mode;
    let mut report_at = |question: &Question| {
        let x = question.operands[0].number()?.clone().decimal();
        let check = checker.check(&x)?;
        results.checked += 1;
        let (title, name, x, how) =
            (first.title(), identity.name, abridge(&x.to_string(), 200), check.err()?);
        Some(format!(
            "`{title}` breaks {name} in {mode}, at x = {x} (GOLDEN_SEED={}):\n  {how}.",
            plan.seed
        ))
    };
    let (draw, cases) =
        (Draw::new(&first.signature, plan.seed), CASES[usize::from(first.cell.is_some())]);
    let inputs = (0..plan.cases.unwrap_or(cases) as u64)
        .filter_map(|index| input(identity, draw.case(index)));
    let mut questions = inputs.map(|x| Question::new(vec![x.into()], "", 1));
    let broken = questions.find_map(|question| Some((report_at(&question)?, question)));
    let report = broken
        .map(|(report, question)| shrink(&first.signature, &question, report_at).unwrap_or(report));
    results.messages.extend(report);
    checker.trouble.clone()
}

/// A seeded member of the format, if the draws find one that the identity covers.
fn input(identity: &Identity, mut draw: Draw<'_>) -> Option<Number> {
    let grid = draw.grid;
    (0..16).find_map(|_| {
        let (size, tiny) = (draw.within(-2..=2), draw.within(-grid.digits..=0));
        let magnitude = match draw.word() % 8 {
            0 => draw.short(),
            1 => draw.of_size(tiny),
            2 => {
                let offset = draw.of_size(tiny);
                &grid.radix.number(1, 0) + &draw.either_sign(offset)
            }
            3 | 4 => draw.member(),
            _ => draw.of_size(size),
        };
        grid.fit(draw.either_sign(magnitude)).filter(|x| identity.covers(&x.clone().decimal()))
    })
}

struct Checker<'c, 'a> {
    station: &'c mut Station<'a>,
    identity: &'c Identity,
    /// One subject's claims on the identity's functions.
    entries: Vec<&'c Entry<'c>>,
    track: usize,
    trouble: Result<(), Error>,
}

impl Checker<'_, '_> {
    /// `None` if the identity promises nothing at `x`, as when a result is out of range.
    fn check(&mut self, x: &Number) -> Option<Result<(), String>> {
        let (identity, mut calls, mut was_refused) = (self.identity, Vec::new(), false);
        let mut ask = |function: Function, input: &Number| {
            let (gave, measured, is_wrong) =
                self.call(function, input).map_err(|error| self.trouble = Err(error)).ok()??;
            calls.push(format!(
                "{function}({}) gives {}",
                abridge(&input.to_string(), SHOWN),
                abridge(&gave, SHOWN)
            ));
            was_refused = measured.is_none() && is_wrong;
            measured
        };
        match identity.covers(x).then(|| identity.check(x, &mut ask))? {
            Some(check) => Some(check.map_err(|how| format!("{}. {how}", calls.join(", and ")))),
            None => was_refused.then(|| Err(calls.join(", and "))),
        }
    }

    /// What a call gave, in words and measured, and whether it failed where a number was due.
    fn call(
        &mut self,
        function: Function,
        input: &Number,
    ) -> Result<Option<(String, Option<Measured>, bool)>, Error> {
        let entry =
            *self.entries.iter().find(|entry| entry.function() == function).expect("it is claimed");
        let (modes, mode) = (&entry.claim.modes, self.station.job.tracks[self.track].mode);
        let mode = if modes.contains(&mode) { mode } else { modes[0] };
        let Ok(question) = entry.read(&input.to_string(), Reading::Exact, self.station.watch)?
        else {
            return Ok(None);
        };
        self.station.ask(entry, self.track, mode, question, |trial| {
            Some((
                trial.gave(),
                Measured::of(trial),
                trial.is_in_range() && trial.grade.fault.is_some(),
            ))
        })
    }
}
