//! A progress bar.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Instant;

use super::text::inert;

const BAR: usize = 24;
const ERASE_LINE: &str = "\r\x1b[2K";

/// A bar on standard error, erased when it is dropped. It writes nothing unless that is a terminal.
#[derive(Debug)]
pub struct Progress {
    steps: usize,
    begun: AtomicUsize,
    start: Instant,
}

impl Progress {
    /// A bar for so many steps.
    pub fn new(steps: usize) -> Self {
        Self { steps, begun: AtomicUsize::new(0), start: Instant::now() }
    }

    /// Shows that the next step has begun.
    pub fn step(&self, label: &str) {
        let done = self.begun.fetch_add(1, Ordering::Relaxed).min(self.steps);
        let filled = done * BAR / self.steps.max(1);
        draw(&format!(
            "{}{} {done}/{} {}s {}",
            "█".repeat(filled),
            "░".repeat(BAR - filled),
            self.steps,
            self.start.elapsed().as_secs(),
            inert(label, 34)
        ));
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        draw("");
    }
}

fn draw(line: &str) {
    let mut out = io::stderr();
    if out.is_terminal() {
        // A bar that cannot be drawn is no reason to stop the run.
        let _ = out.write_all(format!("{ERASE_LINE}{line}").as_bytes());
    }
}
