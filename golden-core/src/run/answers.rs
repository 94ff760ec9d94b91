//! Finds a case's true answer, in its row or from the live oracle, as deep as its claim needs.

use std::borrow::Cow;
use std::rc::Rc;

use super::entry::Entry;
use super::posed::{Posed, Readied, Source, declared};
use super::watch::Watch;
use crate::cases::stored::Case;
use crate::cases::{self, Depth, Question, Truth};
use crate::error::Error;
use crate::format::{Grid, Neighbours};
use crate::function::{Function, Gives, Signature};
use crate::grade::Expected;
use crate::number::{Number, Radix, Real, RoundingMode, Value};
use crate::subject::FloatAs;
use crate::verdict::{Skip, Verdict};

/// The spare digits of each further try at an answer that could not decide.
const DEEPER: [i32; 3] = [3, 80, 2600];

impl Entry<'_> {
    /// What is due for a generated question that is known to be asked, if that can be decided.
    pub fn expect(&self, question: &Question) -> Option<Expected> {
        let rules = self.rules(RoundingMode::HalfToEven, None);
        self.deepen(question, Source::Live, None, |truth| rules.expect(question, truth))
    }

    pub(super) fn find_the_answer(
        &self,
        posed: &mut Posed,
        row: Option<&Case<'_>>,
        watch: &dyn Watch,
    ) -> Readied<()> {
        let Posed { question, expected, grid, source, line, recall, .. } = posed;
        *line = 0;
        recall.clear();
        let function = self.function();
        expected.truth = match row {
            Some(row) => {
                question.explain(row.why());
                *line = row.line;
                self.stored_truth(question, row, *source)
            }
            None => match self.answer(question, self.near_one.as_deref(), DEEPER[0]) {
                Some(truth) => truth,
                None => return Ok(Err(Verdict::Undecided)),
            },
        };
        // A type with no negative zero may or may not keep the sign of one.
        let hangs_on_a_zero =
            matches!(function, Function::Atan2) || matches!(expected.truth, Truth::Pole { .. });
        if hangs_on_a_zero && !self.specials && has_negative_zero(question) {
            return Ok(Err(Verdict::Skipped(Skip::Special)));
        }
        *grid = if self.near_one.is_some() { self.grid_at(&expected.truth, watch)? } else { None };
        let rules = self.rules(RoundingMode::HalfToEven, grid.as_deref());
        if !rules.round(question, expected) {
            let expect = |truth| rules.expect(question, truth);
            match self.deepen(question, *source, grid.as_deref(), expect) {
                Some(deeper) => *expected = deeper,
                None => return Ok(Err(Verdict::Undecided)),
            }
        }
        Ok(Ok(()))
    }

    /// Works the answer out further and further, until `decide` can use it.
    pub fn deepen<T>(
        &self,
        question: &Question,
        source: Source,
        grid: Option<&Grid>,
        mut decide: impl FnMut(Truth) -> Option<T>,
    ) -> Option<T> {
        let rounds = grid.unwrap_or(&self.signature.result).rounds();
        let tries = match source {
            Source::Written => 0,
            // With no last place to reach, more digits help only a bound.
            _ if !rounds && self.bound.is_none() => 1,
            _ => DEEPER.len(),
        };
        DEEPER[..tries].iter().find_map(|&spare| decide(self.answer(question, grid, spare)?))
    }

    /// The live answer, for a result in `grid` or else in the signature's.
    #[inline(always)]
    fn answer(&self, question: &Question, grid: Option<&Grid>, spare: i32) -> Option<Truth> {
        let answer = |signature: &Signature, operands: &[Value]| {
            #[cfg(feature = "differential")]
            if self.differential {
                return cases::differential::answer(signature, operands, self.depth(spare));
            }
            cases::answer(signature, operands, self.depth(spare))
        };
        match (grid, self.claim.float) {
            (None, FloatAs::Exact) => answer(&self.signature, &question.operands),
            (Some(grid), _) if self.function().gives() == Gives::Number => {
                let signature = Signature { result: grid.clone(), ..self.signature.clone() };
                answer(&signature, &self.meant_operands(question)?)
            }
            _ => answer(&self.signature, &self.meant_operands(question)?),
        }
    }

    fn depth(&self, spare: i32) -> Depth {
        let wraps = self.claim.overflow.wraps();
        Depth::Deciding { spare, wraps }
    }

    /// The numbers that the subject says its binary operands stand for. `None` if one has two names.
    #[inline]
    pub fn meant_operands<'q>(&self, question: &'q Question) -> Option<Cow<'q, [Value]>> {
        if matches!(self.claim.float, FloatAs::Exact) {
            return Some(Cow::Borrowed(&question.operands));
        }
        let meant = |(position, value): (usize, &Value)| {
            let Some(number) = value.number().filter(|number| number.radix == Radix::Binary) else {
                return Some(value.clone());
            };
            let name = match self.claim.float {
                FloatAs::Digits(digits) => {
                    let decimal = Real::exactly(number.clone().decimal());
                    let around = Neighbours::at(&decimal, decimal.size() - digits as i32)?;
                    around.rounded(RoundingMode::HalfToEven).clone()
                }
                FloatAs::Shortest | FloatAs::Exact => {
                    let names = self.signature.operand(position).shortest_names(number);
                    let [name] = <[Number; 1]>::try_from(names).ok()?;
                    name
                }
            };
            Some(value.clone().map(|_| name))
        };
        question.operands.iter().enumerate().map(meant).collect::<Option<_>>().map(Cow::Owned)
    }

    /// A row's answer. A file does not tell poles from other gaps, nor the signs of zeros.
    fn stored_truth(&self, question: &Question, row: &Case<'_>, source: Source) -> Truth {
        let grid = self.near_one.as_deref().unwrap_or(&self.signature.result);
        let truth = row.truth(|lead| {
            if matches!(source, Source::Written | Source::Regression) || !grid.rounds() {
                return usize::MAX;
            }
            let size = grid.radix.digits_worth(lead + 1, Radix::Decimal);
            let digits = size - self.depth(DEEPER[0]).place(grid, size);
            let spare = if grid.radix == Radix::Binary { 8 } else { 0 };
            (Radix::Decimal.digits_worth(digits, grid.radix) + spare) as usize
        });
        let live = || self.answer(question, None, DEEPER[0]);
        let is_restated =
            self.claim.float != FloatAs::Exact || self.specials && has_negative_zero(question);
        let finer = match &truth {
            _ if is_restated && source == Source::Stored => live(),
            Truth::Undefined => live().filter(|live| matches!(live, Truth::Pole { .. })),
            Truth::Real(real) if real.is_zero() && self.specials => live().filter(Truth::is_zero),
            _ => None,
        };
        finer.unwrap_or(truth)
    }

    /// The limits at an answer, for a subject with no format.
    #[inline]
    fn grid_at(&self, truth: &Truth, watch: &dyn Watch) -> Result<Option<Rc<Grid>>, Error> {
        let Some(near_one) =
            self.near_one.as_ref().filter(|_| self.function().gives() == Gives::Number)
        else {
            return Ok(None);
        };
        let Truth::Real(real) = truth else { return Ok(Some(Rc::clone(near_one))) };
        // Limits depend on a value's size, so its first digits serve, and spare the subject a thousand more.
        let place = (real.size() - near_one.digits - 40).min(0).max(real.kept.exponent);
        let mut text = self.scratch.borrow_mut();
        text.clear();
        real.kept.at(place).write(&mut text);
        declared(watch, || self.grid_near(&text)).map(Some)
    }
}

fn has_negative_zero(question: &Question) -> bool {
    question.operands.iter().any(|operand| matches!(operand, Value::NegativeZero(_)))
}
