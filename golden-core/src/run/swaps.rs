//! Tells replies that changed places from results that are wrong.
//!
//! A remote subject checks order on a sample, which one swapped pair can miss. But such a pair fails
//! twice, and one of its replies is right for the other case.

use super::entry::Entry;
use super::examine::Proctor;
use super::posed::Posed;
use crate::error::Error;
use crate::grade::Trial;
use crate::number::{RoundingMode, abridge};
use crate::subject::{Computed, Outcome, Response};
use crate::verdict::Verdict;

/// A failed case is compared with this many failed cases on each side.
const REACH: usize = 3;

/// Counts nothing, and keeps whether the last case passed.
#[derive(Default)]
struct Aside {
    has_passed: bool,
}

impl Proctor for Aside {
    fn enter(&mut self, _: Option<&Posed>) {}

    fn record(&mut self, _: &Posed, trial: Result<&Trial<'_>, Verdict>) {
        self.has_passed = trial.is_ok_and(|trial| trial.grade.fault.is_none());
    }
}

impl Entry<'_> {
    /// An error if one of a batch's `failed` cases got the reply that another gets alone.
    pub(super) fn rule_out_swaps(
        &self,
        failed: &[(&Posed, &Response)],
        mode: RoundingMode,
    ) -> Result<(), Error> {
        let alone = |posed| {
            self.ask(&[posed], mode, None, true, &mut Aside::default())
                .map(|mut responses| responses.remove(0).outcome)
        };
        for (at, &(receiver, stray)) in failed.iter().enumerate() {
            if !matches!(stray.outcome, Outcome::Computed(Computed::Value(_))) {
                continue;
            }
            for &(owner, own) in &failed[at.saturating_sub(REACH)..failed.len().min(at + REACH + 1)]
            {
                if !std::ptr::eq(owner, receiver)
                    && matches!(own.outcome, Outcome::Computed(_))
                    && self.would_pass(owner, mode, stray)
                    && alone(owner)?.matches(&stray.outcome)
                    && !alone(receiver)?.matches(&stray.outcome)
                {
                    return Err(self.out_of_order([owner, receiver]));
                }
            }
        }
        Ok(())
    }

    fn would_pass(&self, posed: &Posed, mode: RoundingMode, response: &Response) -> bool {
        let mut aside = Aside::default();
        self.grade(posed, mode, &mut response.clone(), &mut aside);
        aside.has_passed
    }

    fn out_of_order(&self, cases: [&Posed; 2]) -> Error {
        let [owner, receiver] = cases.map(|posed| {
            let inputs = posed.question.inputs();
            format!("{}({})", self.claim.name(), abridge(inputs, 200).replace(' ', ", "))
        });
        let problem = format!(
            "its replies are out of order: in a batch, the reply to {owner} came for {receiver}. \
             Print them in the order of the requests"
        );
        Error::in_adapter(&self.name, problem)
    }
}
