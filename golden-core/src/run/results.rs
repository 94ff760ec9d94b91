//! What a worker has found, in the form that it hands to its parent.

use serde::{Deserialize, Serialize};

use super::job::Job;
use super::ratchet::Ledger;
use super::sink::Supply;
use crate::grade::Failure;
use crate::report::Tally;
use crate::sorting::distinct;

/// What some batches yielded.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(super) struct Results {
    /// One for each track.
    pub tallies: Vec<Tally>,
    /// One for each entry.
    pub supplies: Vec<Supply>,
    pub ledger: Ledger,
    /// The failures of the user's rows that another stripe counts, with their tracks.
    pub strays: Vec<(usize, Failure)>,
    /// What a task other than grading found, each with a number of the task's own.
    pub failures: Vec<(usize, Failure)>,
    /// The user's rows that a subject left ungraded, or what another task has to say.
    pub messages: Vec<String>,
    pub checked: u64,
}

impl Results {
    pub fn new(job: &Job<'_>) -> Self {
        let tallies = vec![Tally::default(); job.tracks.len()];
        Self { tallies, supplies: vec![Supply::default(); job.entries.len()], ..Self::default() }
    }

    pub fn merge(&mut self, other: Self) {
        // Copying the first worker's failures would keep the parent busy while no child is.
        if self.tallies.is_empty() {
            (self.tallies, self.supplies) = (other.tallies, other.supplies);
        } else {
            self.tallies.iter_mut().zip(&other.tallies).for_each(|(tally, more)| tally.merge(more));
            for (supply, more) in self.supplies.iter_mut().zip(other.supplies) {
                supply.stored += more.stored;
                supply.held += more.held;
                supply.others += more.others;
            }
        }
        self.ledger.merge(other.ledger);
        self.strays.extend(other.strays);
        self.failures.extend(other.failures);
        self.messages.extend(other.messages);
        self.messages = distinct(std::mem::take(&mut self.messages));
        self.checked += other.checked;
    }
}
