//! Runs a job in child processes, so that the run outlives whatever a subject does.
//!
//! Each child runs one share of the cases on one thread, and shows the step it is on in shared
//! memory. When a child is lost, its successor starts from the last checkpoint and is told how that
//! step ended. So nothing crosses between processes for a case that ends normally.

mod board;
mod child;
mod limits;
mod process;
mod supervisor;

use std::cell::Cell;
use std::env;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::job::Job;
use super::sources::Share;
use super::worker::{self, Assignment, Harvest, Monitor, Position, Task};
use crate::engine::stuck::{self, Slot};
use crate::{Case, Error, Function};

/// Holds a child's [`Order`].
const ORDER_VARIABLE: &str = "DECIMAL_GOLDEN_ORDER";

/// Which of this thread's isolated runs one is, or `None` if it is not isolated.
pub(super) type Ticket = Option<u64>;

/// What a process has to do with a run.
pub(super) enum Role {
    Parent(Ticket),
    Worker(Order),
    /// A child on its way to a later run.
    Bystander,
}

/// What a child is started for.
#[derive(Serialize, Deserialize)]
pub(super) struct Order {
    ticket: u64,
    /// Lets the child check that it has come to the same run.
    file_stem: String,
    assignment: Assignment,
    board: PathBuf,
    log: PathBuf,
}

/// One line of a child's log.
#[derive(Serialize, Deserialize)]
enum Message<H> {
    Checkpoint(Position, H),
    Done(H),
    Failed(String),
}

impl Role {
    pub fn next(isolated: bool) -> Self {
        thread_local!(static RUNS: Cell<u64> = const { Cell::new(0) });
        if !isolated {
            return Self::Parent(None);
        }
        let ticket = RUNS.replace(RUNS.get() + 1);
        match env::var(ORDER_VARIABLE).map(|order| {
            serde_json::from_str::<Order>(&order).expect("only a parent sets the order")
        }) {
            Ok(order) if order.ticket == ticket => Self::Worker(order),
            Ok(_) => Self::Bystander,
            Err(_) => Self::Parent(Some(ticket)),
        }
    }
}

pub(super) fn harvest(job: &Job<'_>, ticket: Ticket, task: Task) -> Result<Harvest, Error> {
    let assignment =
        Assignment { share: Share::WHOLE, task, resume: Position::default(), losses: Vec::new() };
    match ticket {
        Some(ticket) if job.settings.isolate != Some(false) => {
            supervisor::supervise(job, ticket, &assignment)
        }
        _ => stuck::watch(&job.entrants[0].lane.name, 1, job.timeout(), |slots| {
            worker::work(
                job,
                &assignment,
                &mut InProcess { slot: &slots[0], function: job.function },
            )
        }),
    }
}

struct InProcess<'a> {
    slot: &'a Slot,
    function: Function,
}

impl Monitor for InProcess<'_> {
    fn enter(&mut self, _: Option<u64>, case: &Case<'_>) {
        self.slot.enter(self.function, case.inputs);
    }

    fn leave(&mut self) {
        self.slot.leave();
    }

    fn is_stopped(&self) -> bool {
        false
    }

    fn checkpoint(&mut self, _: Position, _: &Harvest) -> bool {
        false
    }
}
