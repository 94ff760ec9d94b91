//! What a subject is handed, and where its responses go.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use super::claim::Claim;
use super::outcome::Response;
use crate::cases::Question;
use crate::function::Signature;
use crate::number::RoundingMode;

/// Questions of one claim, in one mode.
#[derive(Clone, Copy)]
#[cfg_attr(
    not(feature = "process"),
    expect(dead_code, reason = "some fields serve only remote subjects")
)]
pub(crate) struct Batch<'a> {
    /// The same when the batch is announced and when it is asked, and otherwise never repeated.
    pub id: u64,
    /// The claim's position among the subject's.
    pub claim_index: usize,
    pub claim: &'a Claim,
    pub signature: &'a Signature,
    pub mode: RoundingMode,
    pub questions: &'a [&'a Question],
    /// For a remote subject, whether each question's right result is a refusal.
    pub due_to_fail: &'a [bool],
    /// Whether the questions must be asked together just as they are, as in a replay.
    pub verbatim: bool,
    pub allowance: Allowance,
}

impl Batch<'_> {
    /// The first of `count` ids that no other batch has.
    pub fn new_ids(count: u64) -> u64 {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        NEXT.fetch_add(count, Ordering::Relaxed)
    }
}

/// What one call may use.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Allowance {
    /// Processor time.
    pub time: Duration,
    pub memory_mib: u64,
}

impl Default for Allowance {
    fn default() -> Self {
        Self { time: Duration::from_secs(10), memory_mib: 2048 }
    }
}

/// Takes a batch's responses as they come.
pub(crate) trait Replies {
    fn push(&mut self, response: Response);

    /// Whether [`drive`](Self::drive) is to be called.
    fn is_timed(&self) -> bool {
        false
    }

    /// Runs the next question's computation, as `repeat(times)`, and may time it. It runs once if
    /// this does not run it.
    fn drive(&mut self, _repeat: &mut dyn FnMut(u64)) {}
}

impl Replies for Vec<Response> {
    fn push(&mut self, response: Response) {
        Vec::push(self, response);
    }
}
