//! A library under test: what it claims, and how it answers a batch of cases.

mod batch;
mod call;
mod claim;
#[doc(hidden)]
pub(crate) mod native;
mod outcome;
mod panics;
mod policy;
#[cfg(feature = "process")]
pub(crate) mod process;

use std::fmt;
use std::rc::Rc;

pub(crate) use batch::{Allowance, Batch, Replies};
pub(crate) use call::{Call, answer_each};
pub(crate) use claim::title;
pub use claim::{Cell, Claim};
pub(crate) use outcome::Response;
pub use outcome::{Computed, NonReal, Outcome, Output};
pub(crate) use panics::{catch, place_of_panic};
pub use policy::{FloatAs, Inexact, MaxError, Measure, Overflow, Undefined, Underflow};

use crate::error::Error;
use crate::format::{Format, Grid};
use crate::number::Value;

/// A library under test, however it was declared.
pub struct Subject<'a>(pub(crate) Box<dyn Adapter + 'a>);

/// The way to one library. `claim` is always a position in what [`claims`](Self::claims) gives.
///
/// The engine catches the panics of every method but [`answer`](Self::answer).
pub(crate) trait Adapter {
    fn name(&self) -> String;

    fn cell(&self) -> Option<Cell>;

    /// Several claims may share a function and a method, if they differ in their formats.
    fn claims(&self) -> Vec<Claim>;

    /// Gives `replies` one response for each question, in order. It may stop after a hang or a crash,
    /// and is then asked the rest again. An error ends the run.
    fn answer(&self, batch: &Batch<'_>, replies: &mut dyn Replies) -> Result<(), Error>;

    /// Whether it lives in another process, and keeps to the batch's allowance by itself.
    fn is_remote(&self) -> bool {
        false
    }

    /// Tells a remote subject of a batch that [`answer`](Self::answer) will get. Announced batches are
    /// asked in the same order, though one may be dropped, and others may come between.
    fn announce(&self, _batch: &Batch<'_>) -> Result<(), Error> {
        Ok(())
    }

    /// The format that it reports for a claim's results, if it chooses that. Cases are aimed at it.
    fn reported_format(&self, _claim: usize, _: Allowance) -> Result<Option<Format>, Error> {
        Ok(None)
    }

    /// Whether the operands lie in the domain of a claim that has one.
    fn admits(&self, _claim: usize, _operands: &[Value]) -> bool {
        true
    }

    /// What it holds near the decimal `value`, for a claim with no format.
    fn grid_near(&self, _claim: usize, _value: &str) -> Result<Rc<Grid>, String> {
        Err("it has no format; give it `limits`".into())
    }

    /// Parses and prints `text` as an operand of a claim, or else as its result. `None` unless that
    /// travels as text and is read.
    fn echo(&self, _claim: usize, _operand: Option<usize>, _text: &str) -> Option<String> {
        None
    }

    /// The name of its type, if it has no state, so that the type alone says how it behaves.
    fn identity(&self) -> Option<&'static str> {
        None
    }
}

impl Subject<'_> {
    /// Its name in reports.
    pub fn name(&self) -> String {
        self.0.name()
    }

    /// Its place in a family of types.
    pub fn cell(&self) -> Option<Cell> {
        self.0.cell()
    }

    /// All that it claims.
    pub fn claims(&self) -> Vec<Claim> {
        self.0.claims()
    }
}

impl fmt::Debug for Subject<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Subject").field("name", &self.name()).field("cell", &self.cell()).finish()
    }
}
