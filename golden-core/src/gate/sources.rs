//! Where a gate's cases come from. Every worker walks the same batches in the same order.

use std::collections::HashSet;

use super::job::Job;
use super::regressions;
use crate::engine::Lane;
use crate::generate::{Generator, default_count};
use crate::number::Number;
use crate::{CaseLoader, Cases, Error, FileLoader, Format, Function};

/// Which of the workers this is.
#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
pub(super) struct Share {
    pub worker: usize,
    pub workers: usize,
}

impl Share {
    pub const WHOLE: Self = Self { worker: 0, workers: 1 };
}

pub(super) struct Batch<'a> {
    pub cases: &'a Cases,
    /// The entrants that it is for.
    pub entrants: &'a [usize],
    /// The part of it that is this worker's.
    pub share: Share,
    /// Whether it is from the project's own answers.
    pub is_stored: bool,
}

pub(super) trait Sink {
    /// Moves on to the next batch, and says whether it is still to be run.
    fn wants_next(&mut self) -> bool;
    fn run(&mut self, batch: &Batch<'_>) -> Result<(), Error>;
}

pub(super) fn feed(job: &Job<'_>, share: Share, sink: &mut dyn Sink) -> Result<(), Error> {
    let running: Vec<usize> =
        (0..job.entrants.len()).filter(|&index| !job.entrants[index].tracks.is_empty()).collect();
    if let Some(loader) = regressions::loader(job)? {
        feed_file(
            &loader,
            job.function,
            Batch { cases: &Cases::default(), entrants: &running, share, is_stored: false },
            sink,
        )?;
    }
    if !job.function.is_operation() {
        feed_file(
            &job.gate.answers,
            job.function,
            Batch { cases: &Cases::default(), entrants: &running, share, is_stored: true },
            sink,
        )?;
    }
    feed_generated(job, &running, share, sink)
}

/// Entrants with one format share its cases, and each worker makes only its own batches.
fn feed_generated(
    job: &Job<'_>,
    running: &[usize],
    share: Share,
    sink: &mut dyn Sink,
) -> Result<(), Error> {
    let (mut waiting, mut cases, mut dealt) = (running.to_vec(), Cases::default(), 0);
    while let Some(&first) = waiting.first() {
        let lane = &job.entrants[first].lane;
        let entrants: Vec<usize> = waiting
            .extract_if(.., |&mut index| recipe(&job.entrants[index].lane) == recipe(lane))
            .collect();
        let Some(generator) = job.generator(lane) else { continue };
        for batch in 0..generator.batches() {
            if (dealt + batch) % share.workers == share.worker && sink.wants_next() {
                generator.fill(batch, &job.settings.filter, &mut cases);
                sink.run(&Batch {
                    cases: &cases,
                    entrants: &entrants,
                    share: Share::WHOLE,
                    is_stored: false,
                })?;
            }
        }
        dealt += generator.batches();
    }
    Ok(())
}

/// The format to make a lane's cases for, and the places of their answers if it has only `Limits`.
/// Those may grade more places than the nearest format has, and the subject may print yet more.
fn recipe(lane: &Lane) -> (&Format, Option<i32>) {
    let places = || 40 - 2 * lane.grid.place(&Number::ONE).max(-1231);
    (&lane.format, lane.claim.format.is_none().then(places))
}

impl Job<'_> {
    pub fn generator(&self, lane: &Lane) -> Option<Generator> {
        let (format, places) = recipe(lane);
        // Counting every entrant, running or not, lets a narrowed replay see the same cases.
        let formats: HashSet<&Format> =
            self.entrants.iter().map(|entrant| &entrant.lane.format).collect();
        let count =
            self.cases().unwrap_or_else(|| default_count(self.function, format, formats.len()));
        let new = Generator::new;
        #[cfg(feature = "differential")]
        let new = if self.differential { crate::differential::generator } else { new };
        let mut generator = new(format, self.function, self.seed(), count)?;
        generator.places = places;
        Some(generator)
    }
}

fn feed_file(
    loader: &FileLoader,
    function: Function,
    template: Batch<'_>,
    sink: &mut dyn Sink,
) -> Result<(), Error> {
    let mut outcome = Ok(());
    loader.load(function, &mut |cases| {
        if outcome.is_ok() && sink.wants_next() {
            outcome = sink.run(&Batch { cases, ..template });
        }
    })?;
    outcome
}
