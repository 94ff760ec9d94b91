//! The one loop: asks a batch, asks some of it again, and grades each response.

use super::entry::Entry;
use super::posed::Posed;
use super::round::Round;
use crate::cases::Question;
use crate::error::Error;
use crate::grade::{Due, Trial};
use crate::number::RoundingMode;
use crate::subject::{Batch, Outcome, Replies, Response};
use crate::verdict::{Fault, Verdict};

/// One case in this many is asked twice, to see that it gives the same.
const ASKED_TWICE: u64 = 16;

/// Whoever runs the loop: decides which cases are asked, and takes their verdicts.
pub(crate) trait Proctor {
    /// Whether every case is simply to be asked.
    fn is_calm(&self) -> bool {
        true
    }

    /// How a case ended an earlier worker, if it did.
    fn lost(&mut self, _: &Posed) -> Option<Outcome> {
        None
    }

    /// Whether a case is not to be asked after all.
    fn sets_aside(&mut self, _: &Posed) -> bool {
        false
    }

    /// The subject is about to work on this case, or on none.
    fn enter(&mut self, posed: Option<&Posed>);

    /// The subject has responded to this case. A remote one responds to a hang or a crash too.
    fn ended(&mut self, _: &Posed, _was_fatal: bool) {}

    /// Both of those, in the one call that is made between every two cases.
    fn pass_on(&mut self, posed: &Posed, was_fatal: bool, next: Option<&Posed>) {
        self.ended(posed, was_fatal);
        self.enter(next);
    }

    /// See [`Replies::is_timed`].
    fn is_timed(&self) -> bool {
        false
    }

    /// See [`Replies::drive`].
    fn drive(&mut self, _: &Posed, _repeat: &mut dyn FnMut(u64)) {}

    /// The positions of the cases that still need a trial, in a round with spans.
    fn sift(&mut self, _: &[&Posed], responses: &[Response]) -> Vec<usize> {
        (0..responses.len()).collect()
    }

    /// Takes a case's trial, or its verdict if it has none.
    fn record(&mut self, posed: &Posed, trial: Result<&Trial<'_>, Verdict>);
}

struct Collector<'a> {
    proctor: &'a mut dyn Proctor,
    /// Those that have no response yet.
    cases: &'a [&'a Posed],
    responses: Vec<Response>,
    is_repeat: bool,
}

impl Replies for Collector<'_> {
    fn push(&mut self, response: Response) {
        let [posed, later @ ..] = self.cases else { unreachable!("each case gets one response") };
        let next = if let [next, ..] = later { Some(*next) } else { None };
        self.proctor.pass_on(posed, is_fatal(&response.outcome), next);
        self.responses.push(response);
        self.cases = later;
    }

    fn is_timed(&self) -> bool {
        !self.is_repeat && self.proctor.is_timed()
    }

    fn drive(&mut self, repeat: &mut dyn FnMut(u64)) {
        self.proctor.drive(self.cases[0], repeat);
    }
}

impl Entry<'_> {
    /// Lets a remote subject start on a round that [`examine`](Self::examine) will get.
    pub fn announce(&self, round: &Round, mode: RoundingMode) -> Result<(), Error> {
        let cases: Vec<&Posed> = round.cases().iter().collect();
        self.with_batch(&cases, mode, Some(round), |batch| self.subject.announce(batch))
    }

    /// Gives `proctor` a verdict on each case of `round` that it does not set aside.
    pub fn examine(
        &self,
        round: &Round,
        mode: RoundingMode,
        proctor: &mut dyn Proctor,
    ) -> Result<(), Error> {
        let mut waiting: Vec<&Posed> = round.cases().iter().collect();
        loop {
            if !proctor.is_calm() {
                // Losses come first, since they may close the regions of the others.
                waiting.retain(|posed| {
                    let lost = proctor.lost(posed);
                    lost.map(|outcome| self.grade(posed, mode, &mut outcome.into(), proctor))
                        .is_none()
                });
                waiting.retain(|posed| !proctor.sets_aside(posed));
            }
            if waiting.is_empty() {
                return Ok(());
            }
            let whole = (waiting.len() == round.cases().len()).then_some(round);
            let mut responses = self.ask(&waiting, mode, whole, false, proctor)?;
            // A remote subject repeats cases by itself, where the repeats wait for no later batch.
            if !self.is_remote {
                self.ask_some_again(&waiting, mode, &mut responses, proctor)?;
            }
            if round.spans.is_empty() {
                self.grade_each(&waiting, mode, &mut responses, proctor)?;
            } else {
                for index in proctor.sift(&waiting, &responses) {
                    self.grade(waiting[index], mode, &mut responses[index], proctor);
                }
            }
            waiting.drain(..responses.len());
        }
    }

    fn grade_each(
        &self,
        mut cases: &[&Posed],
        mode: RoundingMode,
        mut responses: &mut [Response],
        proctor: &mut dyn Proctor,
    ) -> Result<(), Error> {
        let mut failed = Vec::new();
        while let ([posed, later @ ..], [response, others @ ..]) = (cases, responses) {
            if self.grade(posed, mode, response, proctor) && self.is_remote {
                failed.push((*posed, &*response));
            }
            (cases, responses) = (later, others);
        }
        self.rule_out_swaps(&failed, mode)
    }

    fn with_batch<T>(
        &self,
        cases: &[&Posed],
        mode: RoundingMode,
        round: Option<&Round>,
        action: impl FnOnce(&Batch<'_>) -> T,
    ) -> T {
        let questions: Vec<&Question> = cases.iter().map(|posed| &posed.question).collect();
        let is_due_to_fail = |posed: &&Posed| {
            !matches!(
                self.rules(mode, posed.grid.as_deref()).due(&posed.expected),
                Due::Value(_) | Due::Near
            )
        };
        let due_to_fail: Vec<bool> =
            if self.is_remote { cases.iter().map(is_due_to_fail).collect() } else { Vec::new() };
        let mut batch = Batch { due_to_fail: &due_to_fail, ..self.batch(mode, &questions) };
        if let Some(round) = round {
            (batch.id, batch.verbatim) = (round.batch_id(mode), round.verbatim);
        }
        action(&batch)
    }

    /// The responses to the first of `cases`: to all of them, unless one was fatal.
    pub(super) fn ask(
        &self,
        cases: &[&Posed],
        mode: RoundingMode,
        round: Option<&Round>,
        is_repeat: bool,
        proctor: &mut dyn Proctor,
    ) -> Result<Vec<Response>, Error> {
        let responses = Vec::with_capacity(cases.len());
        let mut collector = Collector { proctor, cases, responses, is_repeat };
        self.with_batch(cases, mode, round, |batch| {
            collector.proctor.enter(Some(cases[0]));
            self.subject.answer(batch, &mut collector)
        })?;
        collector.proctor.enter(None);
        assert!(!collector.responses.is_empty(), "an adapter answers at least one question");
        Ok(collector.responses)
    }

    fn ask_some_again(
        &self,
        cases: &[&Posed],
        mode: RoundingMode,
        responses: &mut [Response],
        proctor: &mut dyn Proctor,
    ) -> Result<(), Error> {
        let is_chosen = |&index: &usize| {
            (cases[index].key >> 20).is_multiple_of(ASKED_TWICE)
                && matches!(responses[index].outcome, Outcome::Computed(_))
        };
        let chosen: Vec<usize> = (0..responses.len()).filter(is_chosen).collect();
        if chosen.is_empty() {
            return Ok(());
        }
        let again: Vec<&Posed> = chosen.iter().map(|&index| cases[index]).collect();
        for (index, second) in chosen.into_iter().zip(self.ask(&again, mode, None, true, proctor)?)
        {
            let first = &responses[index].outcome;
            if matches!(second.outcome, Outcome::Broke(..)) {
                responses[index] = second;
            } else if !second.outcome.matches(first) {
                let message = format!("first {first}, and then {}", second.outcome);
                responses[index].outcome = Outcome::Broke(Fault::Unstable, message);
            }
        }
        Ok(())
    }
}

#[inline]
fn is_fatal(outcome: &Outcome) -> bool {
    matches!(outcome, Outcome::Broke(fault, _) if fault.is_fatal())
}
