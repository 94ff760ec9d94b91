//! What a parent and its child tell each other.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::{env, thread};

use serde::{Deserialize, Serialize};

use crate::error::Error;
use crate::report::Example;
use crate::run::results::Results;
use crate::run::sink::Share;
use crate::run::station::{Loss, Station};
use crate::run::worker::{self, Journal};
use crate::run::{coverage, identities, shrinking};

/// Names the file that holds a child's [`Order`].
pub(super) const ORDER_VARIABLE: &str = "DECIMAL_GOLDEN_ORDER";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::run) enum Task {
    Grade,
    /// Tries the skipped cases, to see whether the subject holds them after all.
    Probe,
    Shrink(Vec<Example>),
    /// Checks the identity that has this index.
    Identity(usize),
}

/// Tells one run from every other that the same program makes.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(in crate::run) struct RunId {
    /// How many isolated runs its thread made before it.
    pub nth: u64,
    /// A hash of its gate and function.
    pub fingerprint: u64,
}

/// What a child is started for.
#[derive(Serialize, Deserialize)]
pub(in crate::run) struct Order {
    pub run: RunId,
    pub task: Task,
    pub share: Share,
    /// The last batch that an earlier child's checkpoint holds.
    pub done: u64,
    /// The calls that ended earlier children. They are recorded, not made.
    pub losses: Vec<Loss>,
    /// Holds the files below.
    pub folder: PathBuf,
}

impl Order {
    pub fn shared_file(&self) -> PathBuf {
        self.folder.join("shared")
    }

    /// The parent holds a lock on this for as long as it lives.
    pub fn lifeline(&self) -> PathBuf {
        self.folder.join("lifeline")
    }

    pub fn own_file(&self, kind: &str) -> PathBuf {
        self.folder.join(format!("{}.{kind}", self.share.worker))
    }
}

impl Task {
    pub(super) fn carry_out<'a>(
        &self,
        station: Station<'a>,
        share: Share,
        done: u64,
        journal: &'a mut dyn Journal,
    ) -> Result<Results, Error> {
        match self {
            Self::Grade => worker::grade(station, share, done, journal),
            Self::Probe => coverage::probe(station),
            Self::Shrink(examples) => shrinking::work(station, share, examples),
            Self::Identity(index) => identities::work(station, share, *index),
        }
    }
}

/// One line of a child's log.
#[derive(Serialize, Deserialize)]
pub(super) enum Message<R> {
    Checkpoint(u64, R),
    Done(R),
    Failed(String),
}

/// A child's own words of the shared memory.
#[derive(Clone, Copy)]
pub(super) struct Signals<'a>(pub &'a [AtomicU64]);

/// What each of those words says.
#[derive(Clone, Copy)]
pub(super) enum Signal {
    /// 1 once the child has come to its run.
    Arrived,
    /// 0 in our own code, and otherwise a number that no earlier call had.
    Step,
    /// The call's id, or 0 in the subject's declaration.
    Call,
    Batch,
}

impl Signals<'_> {
    #[inline(always)]
    pub fn set(self, signal: Signal, word: u64) {
        self.0[signal as usize].store(word, Relaxed);
    }

    pub fn get(self, signal: Signal) -> u64 {
        self.0[signal as usize].load(Relaxed)
    }
}

pub(in crate::run) fn is_child() -> bool {
    env::var_os(ORDER_VARIABLE).is_some()
}

/// The name of the test that is running, which libtest gives to its thread.
pub(in crate::run) fn test_name() -> Option<String> {
    thread::current().name().filter(|&name| name != "main").map(str::to_owned)
}

/// The arguments that make this executable run only the current test.
pub(in crate::run) fn test_arguments() -> Option<Vec<OsString>> {
    Some(["--exact", &test_name()?, "--include-ignored"].map(OsString::from).into())
}
