//! One graded case.

use serde::{Deserialize, Serialize};

use crate::grade::{Expected, Grade, Outcome, Rules};
use crate::number::NumberBuf;
use crate::{Case, Computed, Fault, Function, RoundingMode, Ulps, Verdict};

/// One case, what the subject made of it, and how the engine grades that.
#[derive(Clone, Copy)]
pub struct Trial<'a> {
    /// The case.
    pub case: &'a Case<'a>,
    pub(super) rules: Rules<'a>,
    pub(crate) expected: Expected,
    pub(super) value: &'a NumberBuf,
    pub(super) outcome: &'a Outcome,
    pub(crate) grade: Grade,
}

impl Trial<'_> {
    /// The function that was called.
    pub fn function(&self) -> Function {
        self.rules.function
    }

    /// The mode it was called in.
    pub fn mode(&self) -> RoundingMode {
        self.rules.mode
    }

    /// What the subject gave, with any value printed. `None` if its parser or printer panicked.
    pub fn computed(&self) -> Option<&Computed<String>> {
        match self.outcome {
            Outcome::Computed(computed) => Some(computed),
            Outcome::Broke(..) => None,
        }
    }

    /// Whether the true answer is defined and rounds to a member of the format.
    pub fn is_in_range(&self) -> bool {
        matches!(self.expected, Expected::Value(_))
    }

    /// The engine's verdict.
    pub fn verdict(&self) -> Verdict {
        self.grade.fault.map_or(Verdict::Pass, Verdict::Fail)
    }

    /// The error, if a number was both expected and given.
    pub fn ulps(&self) -> Option<Ulps> {
        self.grade.ulps
    }

    /// The right result, in digits or in words.
    pub fn expected(&self) -> String {
        self.rules.describe(self.expected, &self.value.get())
    }

    pub(crate) fn failure(&self, fault: Fault) -> Failure {
        let shown_digits =
            self.rules.grid.digits().unwrap_or(40).min(self.value.get().digits.len().max(40)) + 12;
        Failure {
            inputs: self.case.inputs.to_owned(),
            fault,
            ulps: self.grade.ulps,
            expected: self.expected(),
            got: self.outcome.to_string(),
            answer: self.case.truth.map_or_else(
                || self.case.answer(),
                |truth| truth.shortened(shown_digits).to_string(),
            ),
            why: self.case.why().to_owned(),
        }
    }
}

/// A failed case, written out for people.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Failure {
    /// The inputs, with a space between them.
    pub inputs: String,
    /// How it failed.
    pub fault: Fault,
    /// The error, if a number was both expected and given.
    pub ulps: Option<Ulps>,
    /// The right result, in digits or in words.
    pub expected: String,
    /// What the subject gave, in digits or in words.
    pub got: String,
    /// The true answer, to a few digits more than the format has.
    pub answer: String,
    /// Why the case exists.
    pub why: String,
}
