//! The one decision on whether a run passed.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::score::Score;
use crate::sorting::groups;

/// What a run comes to, from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// All that was asked was graded, and nothing failed outside a baseline.
    Passed,
    /// Nothing failed, but some of the run is missing or could not be added up.
    Incomplete,
    /// A case failed outside a baseline, or the run had a problem.
    Failed,
}

/// Something that must be said beside the scores.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Remark {
    #[serde(rename = "kind")]
    pub level: Level,
    pub text: String,
}

/// How much a remark matters, from the gravest to the mildest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Level {
    Error,
    Incomplete,
    Warning,
    Note,
}

impl Status {
    /// The status of a test, a report or one row of it.
    ///
    /// A test of identities has no scores, so no scores and no remarks is a pass.
    pub(crate) fn of<'a>(
        scores: impl IntoIterator<Item = &'a Score>,
        levels: impl IntoIterator<Item = Level>,
    ) -> Self {
        Self::decide(scores.into_iter().collect(), levels.into_iter().min())
    }

    fn decide(scores: Vec<&Score>, gravest: Option<Level>) -> Self {
        let failed = scores.iter().any(|score| score.tally.new_failures() > 0);
        let stopped = scores.iter().any(|score| score.tally.not_run > 0);
        // A stripe may well hold no case for some cell or mode.
        let has_gap = groups(scores, |score| (score.function, &score.subject))
            .iter()
            .any(|alike| alike.iter().all(|score| score.tally.graded() == 0));
        if failed || gravest == Some(Level::Error) {
            Self::Failed
        } else if stopped || has_gap || gravest == Some(Level::Incomplete) {
            Self::Incomplete
        } else {
            Self::Passed
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Passed => "Passed",
            Self::Incomplete => "Incomplete",
            Self::Failed => "Failed",
        })
    }
}

impl Remark {
    pub fn new(level: Level, text: impl Into<String>) -> Self {
        Self { level, text: text.into() }
    }
}

impl Level {
    pub fn name(self) -> &'static str {
        match self {
            Self::Error => "error",
            Self::Incomplete => "incomplete",
            Self::Warning => "warning",
            Self::Note => "note",
        }
    }
}
