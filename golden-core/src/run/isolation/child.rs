//! The child's side.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, Write};
use std::time::{Duration, Instant};
use std::{process, thread};

use super::order::{Message, Order, Signal, Signals};
use crate::error::Error;
use crate::run::job::Job;
use crate::run::results::Results;
use crate::run::shared::Shared;
use crate::run::station::Station;
use crate::run::watch::{Activity, Watch};
use crate::run::worker::Journal;

/// The most work that a loss makes the next child repeat, give or take a batch: at first, and once
/// there have been losses. A checkpoint that is slow to write waits so many times as long as it took.
const CHECKPOINT_EVERY: [(Duration, u32); 2] =
    [(Duration::from_secs(1), 200), (Duration::from_millis(20), 1)];

struct Beacon<'a> {
    signals: Signals<'a>,
    steps: Cell<u64>,
}

impl Watch for Beacon<'_> {
    #[inline]
    fn show(&self, activity: Activity<'_>) {
        let call = match activity {
            Activity::Harness => return self.signals.set(Signal::Step, 0),
            Activity::Declaration => 0,
            Activity::Call { id, .. } => id,
        };
        self.steps.set(self.steps.get() + 1);
        self.signals.set(Signal::Call, call);
        self.signals.set(Signal::Step, self.steps.get());
    }
}

struct Log<'a> {
    signals: Signals<'a>,
    file: File,
    every: (Duration, u32),
    next_checkpoint: Instant,
}

impl Log<'_> {
    fn write(&mut self, message: &Message<&Results>) {
        let line = serde_json::to_string(message).expect("messages are plain data") + "\n";
        self.file.write_all(line.as_bytes()).unwrap_or_else(give_up);
    }
}

impl Journal for Log<'_> {
    fn begin(&mut self, batch: u64) {
        self.signals.set(Signal::Batch, batch);
    }

    fn checkpoint(&mut self, batch: u64, results: Option<&Results>) -> bool {
        let (now, (least, times)) = (Instant::now(), self.every);
        let due = results.filter(|_| now >= self.next_checkpoint);
        if let Some(results) = due {
            self.write(&Message::Checkpoint(batch, results));
            self.next_checkpoint = Instant::now() + least.max(now.elapsed() * times);
        }
        due.is_some()
    }
}

impl Order {
    /// Carries out the task, logs it and ends the process.
    pub(in crate::run) fn carry_out(self, job: Result<Job<'_>, Error>) -> ! {
        let lifeline = File::open(self.lifeline()).unwrap_or_else(give_up);
        thread::spawn(move || {
            let _ = lifeline.lock_shared();
            process::exit(1);
        });
        let shared = Shared::open(&self.shared_file(), self.share.workers).unwrap_or_else(give_up);
        let signals = Signals(shared.own_words(self.share.worker));
        signals.set(Signal::Arrived, 1);
        let beacon = Beacon { signals, steps: Cell::new(0) };
        let every = CHECKPOINT_EVERY[usize::from(!self.losses.is_empty())];
        let mut log = Log {
            signals,
            file: File::options().append(true).open(self.own_file("log")).unwrap_or_else(give_up),
            every,
            next_checkpoint: Instant::now() + every.0,
        };
        let outcome = job.and_then(|job| {
            let station = Station::new(&job, &shared, &beacon, &self.losses);
            self.task.carry_out(station, self.share, self.done, &mut log)
        });
        log.write(
            &outcome
                .as_ref()
                .map_or_else(|error| Message::Failed(error.to_string()), Message::Done),
        );
        process::exit(0)
    }
}

fn give_up<T>(problem: io::Error) -> T {
    let _ = writeln!(io::stderr(), "cannot use its files in TMPDIR: {problem}");
    process::exit(1)
}
