//! What a run found, in a size that does not grow with the run.

mod tally;

use serde::{Deserialize, Serialize};

pub(crate) use tally::gravity;
pub use tally::{Band, Tally};

use crate::engine::{Lane, title};
use crate::{Cell, Function, RoundingMode};

/// How one subject did at one function, in one mode.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Score {
    /// The subject's name.
    pub subject: String,
    /// Its place in a family of types.
    pub cell: Option<Cell>,
    /// The function.
    pub function: Function,
    /// The mode.
    pub mode: RoundingMode,
    /// The declared format.
    pub format: String,
    /// The declared bound on the error. 0 is correct rounding.
    pub within_ulps: u64,
    /// The verdicts.
    pub tally: Tally,
    /// The median time of one call, if it was timed.
    pub nanoseconds: Option<f64>,
}

impl Score {
    pub(crate) fn new(lane: &Lane, mode: RoundingMode, tally: Tally) -> Self {
        Self {
            subject: lane.name.clone(),
            cell: lane.cell,
            function: lane.claim.function,
            mode,
            format: lane.format_name(),
            within_ulps: lane.claim.within_ulps,
            tally,
            nanoseconds: None,
        }
    }

    /// The subject's name, with its cell.
    pub fn title(&self) -> String {
        title(&self.subject, self.cell)
    }
}
