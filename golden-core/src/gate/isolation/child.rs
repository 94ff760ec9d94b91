//! The child's side.

use std::fs::File;
use std::io::{self, Write};
use std::time::{Duration, Instant};
use std::{process, thread};

use super::board::{Activity, Board};
use super::{Message, Order};
use crate::gate::job::Job;
use crate::gate::worker::{self, Harvest, Monitor, Position};
use crate::{Case, Error};

/// The most work that a loss makes the next child repeat, give or take a batch.
const CHECKPOINT_EVERY: Duration = Duration::from_secs(1);

struct Child {
    board: Board,
    log: File,
    last_checkpoint: Instant,
}

impl Order {
    /// Runs the assignment, logs it and ends the process.
    pub(in crate::gate) fn carry_out(self, job: Result<Job<'_>, Error>) -> ! {
        // The parent holds our input open and never writes to it, so it ends just when the parent does.
        thread::spawn(|| {
            let _ = io::copy(&mut io::stdin(), &mut io::sink());
            process::exit(1);
        });
        let mut child = Child {
            board: Board::open(&self.board).expect("the parent made the board"),
            log: File::options().append(true).open(&self.log).expect("the parent made the log"),
            last_checkpoint: Instant::now(),
        };
        let outcome = job.and_then(|job| {
            if job.file_stem != self.file_stem {
                return Err(Error::new(format!(
                    "a child process came to `{}` in place of `{}`; make isolated runs in the same order each time",
                    job.file_stem, self.file_stem
                )));
            }
            worker::work(&job, &self.assignment, &mut child)
        });
        child.log(
            &outcome
                .as_ref()
                .map_or_else(|error| Message::Failed(error.to_string()), Message::Done),
        );
        process::exit(0)
    }
}

impl Child {
    fn log(&mut self, message: &Message<&Harvest>) {
        let line = serde_json::to_string(message).expect("messages are plain data") + "\n";
        self.log.write_all(line.as_bytes()).expect("the temporary folder has room for the log");
    }
}

impl Monitor for Child {
    fn enter(&mut self, step: Option<u64>, _: &Case<'_>) {
        self.board.show(if let Some(step) = step {
            Activity::Step(step)
        } else {
            Activity::Limits
        });
    }

    fn leave(&mut self) {
        self.board.show(Activity::Harness);
    }

    fn is_stopped(&self) -> bool {
        self.board.is_stopped()
    }

    fn checkpoint(&mut self, position: Position, harvest: &Harvest) -> bool {
        let is_due = self.last_checkpoint.elapsed() >= CHECKPOINT_EVERY;
        if is_due {
            self.log(&Message::Checkpoint(position, harvest));
            self.last_checkpoint = Instant::now();
        }
        is_due
    }
}
