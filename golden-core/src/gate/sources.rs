//! Where a gate's cases come from. Every worker walks the same batches in the same order.

use std::path::Path;

use super::job::Job;
use crate::{CaseLoader, Cases, Error, FileLoader, Function};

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
    if let Some(loader) = job.gate.regressions.as_deref().map(regressions).transpose()?
        && loader.path(job.function).exists()
    {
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
    // GENERATED CASES GO HERE: per distinct `lane.format` among `running`, each worker fills only its own batches.
    Ok(())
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

/// A folder with no file for any function is far more likely a slip than a choice.
fn regressions(folder: &Path) -> Result<FileLoader, Error> {
    let loader = FileLoader::new(folder);
    if Function::ALL
        .iter()
        .chain(Function::OPERATIONS)
        .any(|&function| loader.path(function).exists())
    {
        return Ok(loader);
    }
    Err(Error::in_file(
        folder,
        "there are no regressions here; add a file named after a function, such as sqrt.au, or mend the path",
    ))
}
