//! The causes of one subject's failures at one function, over its cells and modes.

use serde::{Deserialize, Serialize};

use crate::grade::{Failure, Trial};
use crate::report::cause::{self, Cause};
use crate::report::score::Score;
use crate::report::severity::Severity;
use crate::report::symptom::Symptom;
use crate::report::text;
use crate::sorting::sort_by_key;
use crate::verdict::Fault;

/// The most causes whose examples are shrunk and printed.
pub(super) const EXAMPLES_SHOWN: usize = 6;

/// A cause, with the score that its example is from.
pub(in crate::report) struct CauseList<'a> {
    pub score: &'a Score,
    pub cause: Cause,
}

/// Worst first.
pub(in crate::report) fn list<'a>(scores: &[&'a Score]) -> Vec<CauseList<'a>> {
    let parts =
        scores.iter().flat_map(|&score| score.tally.causes.iter().map(move |one| (score, one)));
    let mut listed: Vec<_> =
        cause::gather(parts).into_iter().map(|(score, cause)| CauseList { score, cause }).collect();
    sort_by_key(&mut listed, |one| (one.cause.is_known(), one.severity() == Severity::Misread));
    listed
}

/// The new failure with the largest error, unless one of `shown` has an example as bad.
pub(in crate::report) fn worst_error_besides<'a>(
    scores: &[&'a Score],
    shown: &[CauseList<'_>],
) -> Option<(&'a Score, &'a Failure)> {
    let all =
        scores.iter().flat_map(|&score| score.tally.worst.iter().map(move |one| (score, one)));
    let (score, worst) = all.rev().max_by_key(|(_, failure)| failure.ulps)?;
    shown.iter().all(|one| one.cause.example.ulps < worst.ulps).then_some((score, worst))
}

impl CauseList<'_> {
    pub fn severity(&self) -> Severity {
        Severity::of(self.score.function, self.cause.symptom.fault, self.cause.worst_ulps)
    }

    /// Its example, on one line.
    pub fn case(&self) -> String {
        text::case(self.score.function, &self.cause.example)
    }

    /// Says where to look, if that is not at the function.
    pub fn blame(&self) -> Option<String> {
        let (function, fault) = (self.score.function, self.cause.symptom.fault);
        let limits = match fault {
            Fault::Parser => {
                ". If the type does not hold these numbers, as a binary one does not hold 0.1, mend `limits`"
            }
            _ => "",
        };
        (self.severity() == Severity::Misread).then(|| {
            format!(
                "These cases say nothing of {function}. Mend the {fault}, or grade {function} without text \
                 by giving `from_raw` and `to_raw`{limits}"
            )
        })
    }
}

/// The example of one cause, on its way to be shrunk.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Example {
    /// The position of its score.
    pub score: usize,
    pub failure: Failure,
    symptom: Symptom,
}

impl Example {
    /// Those that an explanation of `scores` prints.
    pub fn all(scores: &[Score]) -> Vec<Self> {
        let mut examples = Vec::new();
        let mut start = 0;
        for alike in scores.chunk_by(|a, b| a.subject == b.subject) {
            let parts = (start..).zip(alike).flat_map(|(position, score)| {
                score.tally.causes.iter().map(move |one| ((position, &one.symptom), one))
            });
            let causes = cause::gather(parts).into_iter().filter(|(_, cause)| !cause.is_known());
            examples.extend(causes.take(EXAMPLES_SHOWN).map(|((score, symptom), cause)| Self {
                score,
                failure: cause.example,
                symptom: symptom.clone(),
            }));
            start += alike.len();
        }
        examples
    }

    /// Whether `trial` fails from the same cause, and so may stand in for it.
    pub fn is_like(&self, trial: &Trial<'_>) -> bool {
        trial.grade.fault.is_some_and(|fault| Symptom::of(trial, fault, false) == self.symptom)
    }

    /// Makes `failure`, as it now is, the example of its cause.
    pub fn put_back(self, scores: &mut [Score]) {
        let mut causes = scores[self.score].tally.causes.iter_mut();
        if let Some(cause) = causes.find(|cause| cause.symptom == self.symptom) {
            cause.example = self.failure;
        }
    }
}
