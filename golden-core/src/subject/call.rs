//! Answers a batch in this process, one call at a time.

use std::borrow::Cow;
use std::cell::{Cell, RefCell};
use std::hint::black_box;

use super::batch::{Batch, Replies};
use super::outcome::{Computed, Outcome, Response};
use super::panics::catch;
use crate::cases::{Question, has_leading_zeros};
use crate::format::Grid;
use crate::function::Signature;
use crate::number::{RoundingMode, Value};
use crate::verdict::Fault;

/// One case on its way through a subject.
pub(crate) struct Call<'a> {
    question: &'a Question,
    signature: &'a Signature,
    pub mode: RoundingMode,
    pub driver: Driver<'a>,
    is_second_try: bool,
}

/// Follows a call: operands are read, [`compute`](Self::compute) runs, and the result is shown. A
/// panic is blamed on whichever of the three was under way.
#[derive(Default)]
pub(crate) struct Driver<'a> {
    stage: Cell<Stage>,
    /// There is none unless the run times its calls.
    timer: Option<Drive<'a>>,
}

/// See [`Replies::drive`].
type Drive<'a> = &'a dyn Fn(&mut dyn FnMut(u64));

#[derive(Clone, Copy, Default)]
enum Stage {
    #[default]
    Parse,
    Compute,
    Print,
    /// The harness is taking its outcome.
    Done,
}

impl Driver<'_> {
    /// Runs the computation alone, as often as the run wants it timed, and gives its last result.
    #[inline(always)]
    pub fn compute<R>(&self, mut computation: impl FnMut() -> R) -> R {
        self.stage.set(Stage::Compute);
        let mut timed = None;
        if let Some(timer) = self.timer {
            timer(&mut |mut times| {
                while times > 0 {
                    (timed, times) = (Some(black_box(computation())), times - 1);
                }
            });
        }
        let result = if let Some(result) = timed { result } else { computation() };
        self.stage.set(Stage::Print);
        result
    }

    pub fn has_read_the_operands(&self) -> bool {
        !matches!(self.stage.get(), Stage::Parse)
    }
}

impl<'a> Call<'a> {
    /// The operands, each a member of its format.
    #[inline(always)]
    pub fn operands(&self) -> &'a [Value] {
        self.question.operands.as_slice()
    }

    /// One operand as text.
    #[inline]
    pub fn text(&self, position: usize) -> Cow<'a, str> {
        match if self.is_second_try { self.second_spelling(position) } else { None } {
            Some(respelt) => Cow::Owned(respelt),
            None => self.question.input(position),
        }
    }

    /// The count of places or digits, or the power. `print_places` may have none.
    pub fn count(&self) -> Option<i64> {
        self.question.count(self.signature.function)
    }

    fn second_spelling(&self, position: usize) -> Option<String> {
        second_spelling(self.question, position, self.signature.operand(position))
    }

    /// Whether to ask again, because its parser failed on operands that have another spelling.
    fn deserves_another_try(&self, outcome: &Outcome) -> bool {
        matches!(outcome, Outcome::Broke(Fault::Parser, _))
            && !self.is_second_try
            && (0..self.operands().len()).any(|position| self.second_spelling(position).is_some())
    }

    fn blame(&self, panic: String) -> Outcome {
        match self.driver.stage.get() {
            Stage::Parse => {
                Outcome::Broke(Fault::Parser, format!("a failure in the subject's parser: {panic}"))
            }
            Stage::Done => panic!("{panic}"),
            Stage::Compute => Outcome::Computed(Computed::Panic(panic)),
            Stage::Print => {
                Outcome::Broke(Fault::Printer, format!("a panic in the subject's printer: {panic}"))
            }
        }
    }
}

/// Calls `subject` on each question. It panics, or gives [`Fault::Parser`], if it cannot read an operand.
#[inline(always)]
pub(crate) fn answer_each(
    batch: &Batch<'_>,
    replies: &mut dyn Replies,
    mut subject: impl FnMut(&Call<'_>) -> Outcome,
) {
    let Batch { signature, mode, mut questions, .. } = *batch;
    let (is_timed, replies) = (replies.is_timed(), RefCell::new(replies));
    let timer = |repeat: &mut dyn FnMut(u64)| replies.borrow_mut().drive(repeat);
    let (timer, mut is_second_try) = (is_timed.then_some(&timer as _), false);
    // One catch serves every call up to a panic.
    while let [question, ..] = questions {
        let driver = Driver { stage: Cell::default(), timer };
        let mut call = Call { question, signature, mode, driver, is_second_try };
        let last = catch(|| {
            loop {
                let response = Response::from(subject(&call));
                let [_, next, ..] = questions else { return response.outcome };
                if matches!(response.outcome, Outcome::Broke(..)) {
                    return response.outcome;
                }
                call.driver.stage.set(Stage::Done);
                replies.borrow_mut().push(response);
                (call.question, call.is_second_try) = (next, false);
                call.driver.stage.set(Stage::Parse);
                questions = questions.split_at(1).1;
            }
        });
        let outcome = last.unwrap_or_else(|panic| call.blame(panic));
        is_second_try = call.deserves_another_try(&outcome);
        if !is_second_try {
            replies.borrow_mut().push(outcome.into());
            questions = questions.split_at(1).1;
        }
    }
}

/// Another spelling, if a parser may fairly refuse the first: `5e42` or `3e-39` for a number whose
/// zeros are more than the format's digits, and `7.5` for `007.5`.
pub(super) fn second_spelling(question: &Question, position: usize, grid: &Grid) -> Option<String> {
    let value = &question.operands[position];
    let number = value.number()?.clone().decimal();
    if !number.is_zero() && grid.rounds() && grid.place(value.number()?) > 0 {
        return Some(number.trimmed().in_e_notation());
    }
    if number.size() <= 0 && -number.exponent >= grid.decimal_digits() {
        return Some(number.in_e_notation());
    }
    has_leading_zeros(&question.input(position)).then(|| value.to_string())
}
