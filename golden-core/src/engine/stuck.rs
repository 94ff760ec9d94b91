//! Names the case that an in-process run is stuck on, since a thread cannot be stopped.

use std::io::{self, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use crate::Function;
use crate::number::abridge;

/// What one thread is working on. Each has its own cache lines.
#[derive(Default)]
#[repr(align(128))]
pub(crate) struct Slot(Mutex<Current>);

#[derive(Default)]
struct Current {
    function: Option<Function>,
    inputs: String,
    checks: u32,
}

const CHECKS_PER_LIMIT: u32 = 4;

impl Slot {
    fn lock(&self) -> MutexGuard<'_, Current> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn enter(&self, function: Function, inputs: &str) {
        let current = &mut *self.lock();
        (current.function, current.checks) = (Some(function), 0);
        current.inputs.clear();
        current.inputs.push_str(inputs);
    }

    pub fn leave(&self) {
        self.lock().function = None;
    }

    fn check(&self, subject: &str, limit: Duration) {
        let mut current = self.lock();
        current.checks += 1;
        if let Some(function) = current.function.filter(|_| current.checks == CHECKS_PER_LIMIT + 1)
        {
            let inputs = abridge(&current.inputs, 2600).replace(' ', ", ");
            // Straight to the stream, because a test's captured output is shown only when it ends.
            let _ = writeln!(
                io::stderr(),
                "decimal-golden: `{subject}` has been stuck on {function}({inputs}) for over {limit:?}. \
                 `#[golden_test]` runs cases in a child process, and would go on without it"
            );
        }
    }
}

/// Runs `work` with a slot for each of its threads, and reports any that stays on one case past `limit`.
pub(crate) fn watch<T>(
    subject: &str,
    threads: usize,
    limit: Duration,
    work: impl FnOnce(&[Slot]) -> T,
) -> T {
    let slots: &[Slot] = &(0..threads).map(|_| Slot::default()).collect::<Vec<_>>();
    thread::scope(|scope| {
        let (_running, finished) = mpsc::channel::<()>();
        scope.spawn(move || {
            while finished.recv_timeout(limit / CHECKS_PER_LIMIT) == Err(RecvTimeoutError::Timeout)
            {
                slots.iter().for_each(|slot| slot.check(subject, limit));
            }
        });
        work(slots)
    })
}
