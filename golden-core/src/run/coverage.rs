//! Notices when a run shows less than it seems to.

use super::entry::Entry;
use super::job::Job;
use super::results::Results;
use super::sink::Supply;
use super::station::{Station, call_id};
use super::watch::Activity;
use crate::cases::stored::{Case, CaseLoader};
use crate::cases::{Question, Reading};
use crate::error::Error;
use crate::function::{Answers, Function, Gives};
use crate::number::{Modes, Radix, RoundingMode, Value, abridge};
use crate::report::{Score, Tally, counts, nothing_graded};
use crate::sorting::distinct;
use crate::subject::{Computed, Outcome, Output, Response, catch};

/// A run that takes fewer than one case in this many has skipped nearly everything.
const THIN: u64 = 50;
/// Probes use short inputs, which a type that is wider than it says will take.
const LONGEST_PROBE: usize = 24;

fn total(supplies: &[Supply], count: fn(&Supply) -> u64) -> u64 {
    supplies.iter().map(count).sum()
}

/// An error for each cell or mode that has no case at all, or for a part of a run that has none.
pub(super) fn gaps(job: &Job<'_>, supplies: &[Supply], scores: &[Score]) -> Vec<String> {
    const SHOWN: usize = 5;
    let filter = &job.plan.filter;
    // A slice of the cases may well hold none for some cell, but it must hold some.
    let has_no_excuse = |entry: usize| {
        !filter.drops_cases()
            || filter.cases.is_none() && supplies[entry].held + supplies[entry].others == 0
    };
    let checked = job.tracks.iter().zip(scores).filter(|(track, _)| has_no_excuse(track.entry));
    let gaps: Vec<_> = checked.filter_map(|(_, score)| nothing_graded(score)).take(SHOWN).collect();
    if !gaps.is_empty() {
        return gaps;
    }
    let mut whole = scores[0].clone();
    (whole.tally, whole.cell) = (scores.iter().map(|score| &score.tally).sum(), None);
    nothing_graded(&whole).into_iter().collect()
}

/// A small format misses most stored cases in all honesty, and exact generated ones make up for that.
/// A subject with no format gets no such credit, since its limits also excuse digits.
pub(super) fn may_be_evading(job: &Job<'_>, supplies: &[Supply]) -> bool {
    let has_credit = job.function.answers() == Answers::Exact
        && job.entries.iter().all(|entry| entry.near_one.is_none());
    let credit = if has_credit { total(supplies, |supply| supply.others) } else { 0 };
    job.plan.filter.cases.is_none()
        && (total(supplies, |supply| supply.held) + credit) * THIN
            < total(supplies, |supply| supply.stored)
}

pub(super) fn limits_are_too_tight(job: &Job<'_>, supplies: &[Supply], outgrown: &str) -> String {
    format!(
        "the declared limits admit only {} of {} stored cases, yet the subject takes the skipped {}({}) and gives a result \
         beyond those limits; declare the limits that the type really has",
        total(supplies, |supply| supply.held),
        total(supplies, |supply| supply.stored),
        job.function,
        outgrown.replace(' ', ", ")
    )
}

/// Looks for skipped inputs that a subject takes after all, and gives the first as a message.
pub(super) fn probe(station: Station<'_>) -> Result<Results, Error> {
    let (job, mut outgrown) = (station.job, Ok(None));
    job.plan.answers.load(job.function, &mut |cases| {
        for row in cases.iter().filter(|row| row.inputs.len() <= LONGEST_PROBE) {
            for entry in job.running() {
                if matches!(outgrown, Ok(None)) {
                    let outgrows = outgrows(&station, job.tracks_of(entry).start, &row);
                    outgrown = outgrows.map(|outgrows| outgrows.then(|| row.inputs.to_owned()));
                }
            }
        }
    })?;
    Ok(Results { messages: outgrown?.into_iter().collect(), ..Results::default() })
}

/// Whether the subject takes a skipped row's inputs and gives a number, all outside its declared format.
fn outgrows(station: &Station<'_>, track: usize, row: &Case<'_>) -> Result<bool, Error> {
    let (job, watch) = (station.job, station.watch);
    let (entry, mode) = (&job.entries[job.tracks[track].entry], job.tracks[track].mode);
    let is_decimal = entry.signature.numbers().all(|grid| grid.radix == Radix::Decimal);
    let operands: Result<Vec<Value>, _> = row.inputs.split(' ').map(Value::parse).collect();
    let (Ok(operands), true, Err(_)) =
        (operands, is_decimal, entry.read(row.inputs, Reading::Exact, watch)?)
    else {
        return Ok(false);
    };
    let question = &Question::new(operands, "", 1);
    let id = call_id(entry, track, question.key());
    if station.avoids(id) {
        return Ok(false);
    }
    watch.show(Activity::Call { function: job.function, question, id });
    let keeps = |(position, operand): (usize, &Value)| {
        let echo = catch(|| {
            entry.subject.echo(entry.claim_index, Some(position), &question.input(position))
        });
        // A primitive has no text to echo, and so no parser that could lose digits.
        echo.is_ok_and(|echo| {
            echo.is_none_or(|echo| Value::parse(&echo).is_ok_and(|echo| echo.is(operand)))
        })
    };
    let mut responses: Vec<Response> = Vec::new();
    if question.operands.iter().enumerate().all(keeps) {
        entry.subject.answer(&entry.batch(mode, &[question]), &mut responses)?;
    }
    watch.show(Activity::Harness);
    let result = match responses.pop().map(|response| response.outcome) {
        Some(Outcome::Computed(Computed::Value(Output::Text(text)))) => Value::parse(&text).ok(),
        Some(Outcome::Computed(Computed::Value(Output::Value(value)))) => Some(value),
        _ => None,
    };
    let Some(result) = result.as_ref().and_then(Value::number) else { return Ok(false) };
    let near = entry.near_one.as_ref().and_then(|_| entry.grid_near(&result.to_string()).ok());
    Ok(!near.as_deref().unwrap_or(&entry.signature.result).holds(result))
}

pub(super) fn warnings(job: &Job<'_>, supplies: &[Supply], scores: &[Score]) -> Vec<String> {
    let tally: Tally = scores.iter().map(|score| &score.tally).sum();
    let is_proven = scores.iter().all(|score| score.proven.or(score.proven_by_stripes).is_some());
    let mut warnings = Vec::new();
    if total(supplies, |supply| supply.held + supply.others) * THIN
        < total(supplies, |supply| supply.stored)
        && !is_proven
    {
        warnings.push(format!(
            "nearly every case was skipped: {}; check that its limits are as wide as its type",
            counts(&tally)
        ));
    }
    if tally.undecided * 4 > tally.graded() {
        warnings.push(format!(
            "many of its cases have no answer that decides them: {}",
            counts(&tally)
        ));
    }
    let declared = distinct(scores.iter().map(|score| score.mode));
    for mode in declared
        .into_iter()
        .filter(|_| !job.plan.filter.drops_cases() && !is_proven && tally.failed() == 0)
    {
        let in_mode = job.tracks.iter().zip(scores).filter(|(track, _)| track.mode == mode);
        // A family has told two modes apart if any of its cells has.
        let (rivals, fits) =
            in_mode.fold((Modes::NONE, Modes::ALL), |(all, fits), (track, score)| {
                (all.or(rivals(&job.entries[track.entry], mode)), fits.and(score.tally.clues.fits))
            });
        let names: Vec<_> = rivals.and(fits).iter().map(|mode| mode.to_string()).collect();
        if !names.is_empty() {
            warnings.push(format!(
                "no case could tell {mode} from {}; add one that does under `regressions`",
                names.join(" or ")
            ));
        }
    }
    let (subject, name) = (abridge(&job.entries[0].name, 200), job.entries[0].claim.name());
    warnings.into_iter().map(|warning| format!("`{subject}` {name}: {warning}")).collect()
}

/// The other modes that a good set of cases would surely tell from `mode`.
fn rivals(Entry { claim, signature, .. }: &Entry<'_>, mode: RoundingMode) -> Modes {
    use Function::*;
    use RoundingMode::{AwayFromZero, Ceiling, Floor, Trunc};
    let (function, Some(grid)) = (signature.function, signature.uniform()) else {
        return Modes::NONE;
    };
    let is_whole = grid.is_fixed() && grid.lowest() >= 0;
    let may_never_round = signature.never_rounds()
        || matches!(function, Rem | RemFloor | RemNearest | Convert)
        || matches!(function, RoundPlaces | PrintPlaces | Fma | Powi | Exp2 | Exp10 | Recip)
            && is_whole
        || matches!(function.gives(), Gives::Order | Gives::Float);
    if may_never_round
        || !grid.rounds()
        || claim.has_bound()
        || claim.inexact.is_some()
        || claim.has_domain
    {
        return Modes::NONE;
    }
    let has_ties = function.is_operation()
        || matches!(function, Add | Sub | Mul)
        || function == Div && !(grid.is_floating() && grid.radix == Radix::Binary);
    let never_negative = !grid.is_signed()
        || matches!(function, Sqrt | Exp | Exp2 | Exp10 | Cosh | Acos | Acosh | Hypot);
    let alike = match mode {
        _ if !has_ties && Modes::NEAREST.contains(mode) => Modes::NEAREST,
        Floor | Trunc if never_negative => Modes::only(Floor).or(Modes::only(Trunc)),
        Ceiling | AwayFromZero if never_negative => {
            Modes::only(Ceiling).or(Modes::only(AwayFromZero))
        }
        _ => Modes::only(mode),
    };
    Modes::ALL.without(alike)
}
