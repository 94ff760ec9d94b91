//! Grades one response, with a deeper answer if it needs one.

use std::cell::Cell;
use std::rc::Rc;

use super::entry::Entry;
use super::examine::Proctor;
use super::posed::Posed;
use crate::format::Grid;
use crate::grade::Trial;
use crate::number::RoundingMode;
use crate::subject::{Computed, Outcome, Output, Response};
use crate::verdict::Verdict;

impl Entry<'_> {
    /// Says whether the case failed.
    #[inline]
    pub(super) fn grade(
        &self,
        posed: &Posed,
        mode: RoundingMode,
        response: &mut Response,
        proctor: &mut dyn Proctor,
    ) -> bool {
        if let Outcome::Skipped(reason) = response.outcome {
            proctor.record(posed, Err(Verdict::Skipped(reason)));
            return false;
        }
        let Some(posed) = self.answered(posed) else {
            proctor.record(posed, Err(Verdict::Undecided));
            return false;
        };
        let question = &posed.question;
        let reported = match &response.reported {
            // A reply cannot take back a format that its claim declares for the result.
            Some(_) if self.claim.result.is_some() && !self.is_reported => None,
            Some(grid) if **grid != self.signature.result => Some(Rc::clone(grid)),
            _ => None,
        };
        let grid: Option<&Grid> = reported.as_deref().or(posed.grid.as_deref());
        let rules = &self.rules(mode, grid);
        let (expected, read) = (&posed.expected, || rules.read(question, &response.outcome));
        let (heard, read_anew);
        let (got, is_due_in) = match &response.outcome {
            Outcome::Computed(Computed::Value(Output::Text(text)))
                if self.claim.modes.len() > 1 && reported.is_none() =>
            {
                heard = posed.recall.hear(text, read);
                (&heard.got, &heard.is_due_in)
            }
            _ => {
                read_anew = (read(), Cell::default());
                (&read_anew.0, &read_anew.1)
            }
        };
        if reported.is_none()
            && let Some(around) = &expected.around
            && let Some(grade) =
                rules.grade_if_plainly_right(expected, got, is_due_in.get().contains(mode))
        {
            is_due_in.set(around.alike(mode));
            let trial = Trial { question, rules, expected, response, got, grade };
            proctor.record(posed, Ok(&trial));
            return false;
        }
        let judge = |truth| {
            let expected = rules.expect(question, truth)?;
            Some((rules.grade(&expected, &response.outcome, got)?, expected))
        };
        let at_once = reported.is_none().then(|| rules.grade(expected, &response.outcome, got));
        let redone;
        let (mut grade, expected) = match at_once {
            Some(Some(grade)) => (grade, expected),
            _ => {
                let judged = judge(expected.truth.clone());
                redone = judged.or_else(|| self.deepen(question, posed.source, grid, judge));
                let Some((grade, expected)) = &redone else {
                    proctor.record(posed, Err(Verdict::Undecided));
                    return false;
                };
                (*grade, expected)
            }
        };
        if grade.fault.is_some() {
            proctor.enter(Some(posed));
            self.place_blame(rules, expected, posed, got, &mut grade, response);
            proctor.enter(None);
        }
        proctor.record(posed, Ok(&Trial { question, rules, expected, response, got, grade }));
        grade.fault.is_some()
    }

    /// The case with an answer of its own, which one in a span gets only now.
    #[inline(always)]
    fn answered<'p>(&self, posed: &'p Posed) -> Option<&'p Posed> {
        if posed.span.is_none() {
            return Some(posed);
        }
        let answer = || {
            let (question, key) = (posed.question.clone(), posed.key);
            let expected = self.expect(&question)?;
            Some(Box::new(Posed { question, key, expected, ..Posed::default() }))
        };
        posed.answered.get_or_init(answer).as_deref()
    }
}
