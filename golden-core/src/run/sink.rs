//! What takes a job's cases, and its share of them.

use serde::{Deserialize, Serialize};

use super::round::Round;
use crate::error::Error;
use crate::verdict::Verdict;

/// Which of the workers this is.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Share {
    pub worker: usize,
    pub workers: usize,
}

impl Share {
    pub const WHOLE: Self = Self { worker: 0, workers: 1 };

    pub fn takes(self, index: u64) -> bool {
        index % self.workers as u64 == self.worker as u64
    }
}

/// How many cases an entry could be asked, whatever the filter leaves of them.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Supply {
    pub stored: u64,
    /// The stored ones whose inputs it holds.
    pub held: u64,
    pub others: u64,
}

/// Takes the cases.
pub(super) trait Sink {
    /// Moves on to the next batch, and gives its number unless it has been run already.
    fn next_batch(&mut self) -> Option<u64>;
    /// Takes the cases of an entry out of `round`, or leaves them when it is done with them.
    fn take(&mut self, entry: usize, round: &mut Round) -> Result<(), Error>;
    fn ungraded(&mut self, entry: usize, verdict: Verdict);
    fn supply(&mut self, entry: usize) -> &mut Supply;
    fn end_batch(&mut self) {}
}
