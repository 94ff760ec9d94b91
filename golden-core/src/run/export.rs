//! Walks all that a job would ask, without calling any subject.

use std::fmt::Write as _;

use super::entry::Entry;
use super::job::Job;
use super::posed::{Posed, Source};
use super::round::Round;
use super::shared::Shared;
use super::sink::{Share, Sink, Supply};
use super::sources::Feeder;
use crate::cases::{self, Depth, KeySet, Truth, key_of};
use crate::error::Error;
use crate::format::{Format, Grid};
use crate::function::Signature;
use crate::grade::Due;
use crate::number::{Radix, Real, RoundingMode};
use crate::subject::{Claim, NonReal};
use crate::verdict::Verdict;

const PLACES: i32 = 1233;
const GUARD: i32 = 2;
/// An inexact value whose first digit lies beyond 10^±this is written with an exponent.
const PLAIN: i32 = 1200;

/// One case in one mode, with its right result.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Preview<'a> {
    /// The subject's name.
    pub subject: &'a str,
    /// The claim that it is a case of.
    pub claim: &'a Claim,
    /// The one format, or each operand's and after ` -> ` the result's.
    pub formats: String,
    /// The mode.
    pub mode: RoundingMode,
    /// The inputs, with a space between them.
    pub inputs: &'a str,
    /// A number, `inf`, `-inf`, `overflow`, `undefined` or `inexact`.
    pub expected: String,
    /// Why the case exists.
    pub why: &'a str,
}

struct Walker<'a> {
    visit: &'a mut dyn FnMut(usize, &Posed),
    batch: u64,
    supply: Supply,
}

impl Sink for Walker<'_> {
    fn next_batch(&mut self) -> Option<u64> {
        self.batch += 1;
        Some(self.batch)
    }

    fn take(&mut self, entry: usize, round: &mut Round) -> Result<(), Error> {
        round.cases().iter().for_each(|posed| (self.visit)(entry, posed));
        Ok(())
    }

    fn ungraded(&mut self, _: usize, _: Verdict) {}

    fn supply(&mut self, _: usize) -> &mut Supply {
        &mut self.supply
    }
}

fn walk(
    job: &Job<'_>,
    stored_as: Source,
    visit: &mut dyn FnMut(usize, &Posed),
) -> Result<(), Error> {
    let shared = Shared::for_one_worker(job.cases(job.generated()?))?;
    let mut feeder = Feeder::new(job, Share::WHOLE, &shared, &());
    feeder.stored_as = stored_as;
    feeder.feed(&mut Walker { visit, batch: 0, supply: Supply::default() })
}

pub(super) fn preview(job: &Job<'_>, visit: &mut dyn FnMut(&Preview<'_>)) -> Result<(), Error> {
    walk(job, Source::Stored, &mut |index, Posed { question, expected, grid, .. }| {
        let entry = &job.entries[index];
        for track in &job.tracks[job.tracks_of(index)] {
            let rules = entry.rules(track.mode, grid.as_deref());
            let word = match (rules.due(expected), &expected.truth) {
                (Due::Value(_), _) => None,
                (Due::OutOfRange(_), _) => Some("overflow"),
                (Due::Inexact | Due::Near, _) => Some("inexact"),
                (Due::Infinity { negative }, _) => Some(NonReal::infinity(negative).name()),
                (Due::Undefined, _) => Some("undefined"),
            };
            visit(&Preview {
                subject: &entry.name,
                claim: &entry.claim,
                formats: entry.signature.to_string(),
                mode: track.mode,
                inputs: question.inputs(),
                expected: word.map_or_else(|| rules.describe(expected), str::to_owned),
                why: &question.why,
            });
        }
    })
}

/// The text of a standard answer file of the job's cases, and the count of its rows.
pub(super) fn answer_file(job: &Job<'_>) -> Result<(String, usize), Error> {
    let (mut rows, mut seen) = (String::new(), KeySet::default());
    walk(job, Source::Written, &mut |entry, posed| {
        let question = &posed.question;
        let answer = || {
            written(&posed.expected.truth)
                .or_else(|| written(&in_full(&job.entries[entry], posed)?))
        };
        if !seen.contains(&key_of(question.inputs()))
            && let Some(answer) = answer()
        {
            seen.insert(key_of(question.inputs()));
            let _ = writeln!(rows, "// {}\n{} {answer}", question.why, question.inputs());
        }
    })?;
    let count = seen.len();
    Ok((
        format!("#format=1\n#gen_precision={PLACES}\n#guard={GUARD}\n#rows={count}\n{rows}#end\n"),
        count,
    ))
}

fn in_full(entry: &Entry<'_>, posed: &Posed) -> Option<Truth> {
    let signature =
        Signature { result: Grid::new(&Format::Exact).ok()?, ..entry.signature.clone() };
    cases::answer(&signature, &entry.meant_operands(&posed.question)?, Depth::Places(PLACES))
}

/// Fewer than [`PLACES`] places if it is exact, and otherwise just that many, if it has them.
fn written(truth: &Truth) -> Option<String> {
    let Truth::Real(Real { kept, exact, negative }) = truth else { return Some(truth.to_string()) };
    let value = match exact {
        true => kept.clone().abs().decimal().trimmed(),
        false => Some(kept.clone().abs()).filter(|kept| kept.radix == Radix::Decimal)?,
    };
    let lead = if value.is_zero() { 0 } else { value.size() - 1 };
    let is_plain = lead.abs() <= PLAIN || *exact && value.exponent > -PLACES;
    let (value, exponent) =
        if is_plain { (value, String::new()) } else { (value.shifted(-lead), format!("e{lead}")) };
    let digits = match value.exponent > -PLACES {
        true if *exact => value,
        true => return None,
        false => value.at(-PLACES),
    };
    Some(format!("{}{digits}{exponent}", if *negative { "-" } else { "" }))
}
