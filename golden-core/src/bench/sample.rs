//! Chooses the cases that claims are timed on, and times them.

use std::time::{Duration, Instant};

use crate::cases::generate::draw::Draw;
use crate::cases::{KeySet, Question, Reading, key_of};
use crate::error::Error;
use crate::function::{Function, Operand};
use crate::grade::Due;
use crate::run::{Entry, Source};
use crate::subject::{Computed, Outcome, Replies, Response, Subject};

const MOST: usize = 32;
const TRIES: u64 = 4000;
const SLICE_LENGTH: usize = 8;

/// One claim, and its own form of the cases.
pub(super) struct Sample<'a> {
    entry: &'a Entry<'a>,
    questions: Vec<Question>,
}

/// The subject's claims on `function`, if it can be timed.
pub(super) fn entries<'a>(
    subject: &'a Subject<'_>,
    function: Function,
) -> Result<Vec<Entry<'a>>, Error> {
    if subject.0.is_remote() { Ok(Vec::new()) } else { Entry::all(subject, function) }
}

/// Cases that every claim holds and computes a value for. A refusal would be timed as fast.
pub(super) fn common<'a>(entries: &[&'a Entry<'a>]) -> Result<Vec<Sample<'a>>, Error> {
    let mut samples: Vec<_> =
        entries.iter().map(|&entry| Sample { entry, questions: Vec::new() }).collect();
    let (draw, mut seen) = (Draw::new(&entries[0].signature, 0), KeySet::default());
    for inputs in (0..TRIES).map(|index| everyday(&mut draw.case(index))) {
        if samples[0].questions.len() == MOST {
            break;
        }
        if !seen.insert(key_of(&inputs)) {
            continue;
        }
        let held = entries.iter().map(|entry| held(entry, &inputs).transpose());
        let Some(questions) = held.collect::<Option<Result<Vec<_>, _>>>().transpose()? else {
            continue;
        };
        if entries
            .iter()
            .zip(&questions)
            .all(|(entry, question)| time(entry, &[question], 1).is_some())
        {
            samples
                .iter_mut()
                .zip(questions)
                .for_each(|(sample, question)| sample.questions.push(question));
        }
    }
    if samples[0].questions.is_empty() {
        return Err(Error::new(format!(
            "no everyday case of {} is held and computed by all {} subjects; \
             compare fewer of them, or cells that are more alike",
            entries[0].claim.name(),
            entries.len()
        )));
    }
    Ok(samples)
}

/// Inputs as people type them. Benchmarks run in this process, so these keep away from the
/// magnitudes where libraries hang.
fn everyday(draw: &mut Draw) -> String {
    let kinds = draw.function.operands().iter();
    let inputs = kinds.map(|kind| {
        let style = draw.within(0..=3);
        match kind {
            Operand::Number | Operand::Text => number(draw, style),
            Operand::Numbers => [(); SLICE_LENGTH].map(|()| number(draw, style)).join(" "),
            Operand::Places | Operand::Digits => draw.within(1..=3).to_string(),
            Operand::Power => draw.within(2..=5).to_string(),
        }
    });
    inputs.collect::<Vec<_>>().join(" ")
}

/// A whole number, one that is exact in binary, or one with two or four places.
fn number(draw: &mut Draw, style: i32) -> String {
    let most = draw.pick(&[0, 9, 99]);
    let whole = draw.within(0..=most);
    match style {
        0 => draw.within(2..=most.max(9)).to_string(),
        1 => (f64::from(whole) + f64::from(draw.within(1..=15)) / 16.0).to_string(),
        2 => format!("{whole}.{:02}", draw.within(1..=99)),
        _ => format!("{whole}.{:04}", draw.within(1..=9999)),
    }
}

/// The question, if the claim takes these inputs and a number is due.
fn held(entry: &Entry<'_>, inputs: &str) -> Result<Option<Question>, Error> {
    let Ok(question) = entry.read(inputs, Reading::Exact, &())? else { return Ok(None) };
    let Ok(posed) = entry.pose(question, 0, None, Source::Live, &())? else { return Ok(None) };
    let rules = entry.rules(entry.claim.modes[0], posed.grid.as_deref());
    let is_due = matches!(rules.due(&posed.expected), Due::Value(_) | Due::Near);
    Ok(is_due.then_some(posed.question))
}

impl Sample<'_> {
    pub fn len(&self) -> u32 {
        self.questions.len() as u32
    }

    /// How long `times` calls take, as a mean over the cases.
    pub fn mean_time(&self, times: u64) -> Duration {
        let total = time(self.entry, &Vec::from_iter(&self.questions), times);
        total.unwrap_or_else(|| {
            panic!("`{}` computed a case once, but not again", self.entry.title())
        }) / self.len()
    }
}

/// How long `times` calls on each question take in all, if each gives a value.
fn time(entry: &Entry<'_>, questions: &[&Question], times: u64) -> Option<Duration> {
    let mut timer = Timer { times, total: Some(Duration::ZERO) };
    entry.subject.answer(&entry.batch(entry.claim.modes[0], questions), &mut timer).ok()?;
    timer.total
}

struct Timer {
    times: u64,
    /// `None` once a call has given no value.
    total: Option<Duration>,
}

impl Replies for Timer {
    fn push(&mut self, response: Response) {
        self.total = self
            .total
            .filter(|_| matches!(response.outcome, Outcome::Computed(Computed::Value(_))));
    }

    fn is_timed(&self) -> bool {
        true
    }

    fn drive(&mut self, repeat: &mut dyn FnMut(u64)) {
        let elapsed = timed(repeat, self.times);
        self.total = self.total.map(|total| total + elapsed);
    }
}

pub(super) fn timed(repeat: &mut dyn FnMut(u64), times: u64) -> Duration {
    let start = Instant::now();
    repeat(times);
    start.elapsed()
}
