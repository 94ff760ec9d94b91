//! Readies a question for one claim: is it to be asked, and what is then due?

use std::cell::OnceCell;
use std::rc::Rc;

use super::entry::Entry;
use super::recall::Recall;
use super::watch::{Activity, Watch};
use crate::cases::stored::Case;
use crate::cases::{self, Question, Reading, Spelt, Truth};
use crate::error::Error;
use crate::format::Grid;
use crate::grade::Expected;
use crate::number::Value;
use crate::subject::catch;
use crate::verdict::{Skip, Verdict};

/// A question with its true answer.
pub(crate) struct Posed {
    pub question: Question,
    pub key: u64,
    pub expected: Expected,
    /// Its span in its round, if it has no answer of its own and `expected` means nothing.
    pub span: Option<u8>,
    /// Such a case with its answer, once it has needed a trial. `None` if that cannot be decided.
    pub answered: OnceCell<Option<Box<Posed>>>,
    /// The limits at the answer, of a subject with no format.
    pub grid: Option<Rc<Grid>>,
    pub source: Source,
    /// Its line, if it is stored.
    pub line: usize,
    /// Its position in a list of the caller's.
    pub position: usize,
    /// Whether its verdict is counted here, and not by another worker or stripe.
    pub is_counted: bool,
    pub recall: Recall,
}

impl Default for Posed {
    fn default() -> Self {
        Self {
            question: Question::default(),
            key: 0,
            expected: Expected::unrounded(Truth::Undefined),
            span: None,
            answered: OnceCell::new(),
            grid: None,
            source: Source::Live,
            line: 0,
            position: 0,
            is_counted: true,
            recall: Recall::default(),
        }
    }
}

/// Where a case is from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Source {
    /// An answer that is taken just as it is written.
    Written,
    /// One of the user's own rows. Where its digits do not reach, the live oracle goes on.
    Regression,
    /// A stored answer, which the live oracle takes further if need be.
    Stored,
    Live,
}

/// A case that is ready to be asked, or its verdict if it is not to be.
pub(crate) type Readied<T> = Result<Result<T, Verdict>, Error>;

impl Entry<'_> {
    /// The question that written `inputs` put.
    pub fn read(
        &self,
        inputs: &str,
        reading: Reading,
        watch: &dyn Watch,
    ) -> Result<Result<Question, Skip>, Error> {
        let mut question = Question::default();
        Ok(self.read_into(&mut question, inputs.into(), reading, watch)?.map(|()| question))
    }

    /// The same, in the memory of an earlier `question`.
    pub fn read_into(
        &self,
        question: &mut Question,
        inputs: Spelt<'_>,
        reading: Reading,
        watch: &dyn Watch,
    ) -> Result<Result<(), Skip>, Error> {
        let grid_near = |text: &str| declared(watch, || self.grid_near(text));
        let grid_near = if self.near_one.is_some() { Some(&grid_near as _) } else { None };
        cases::admit(inputs, &self.signature, reading, grid_near, question)
    }

    /// A generated question, if the limits of a subject with no format hold it too.
    #[inline]
    pub fn recheck(
        &self,
        question: Question,
        watch: &dyn Watch,
    ) -> Result<Result<Question, Skip>, Error> {
        if self.near_one.is_none() {
            return Ok(Ok(question));
        }
        let read = self.read(question.inputs(), Reading::Exact, watch)?;
        Ok(read.map(|mut read| {
            (read.why, read.edition) = (question.why, question.edition);
            read
        }))
    }

    /// Whether the operands lie in the domain that the subject declares.
    pub fn admits(&self, operands: &[Value], watch: &dyn Watch) -> Result<bool, Error> {
        if !self.claim.has_domain {
            return Ok(true);
        }
        declared(watch, || catch(|| self.subject.admits(self.claim_index, operands))).map_err(
            |panic| {
                let inputs = Question::new(operands.to_vec(), "", 1);
                let problem = format!("its `domain` panicked on `{}`: {panic}", inputs.inputs());
                Error::in_adapter(&self.title(), problem)
            },
        )
    }

    /// Finds the answer to `question`, in its `row` if it has one.
    pub fn pose(
        &self,
        question: Question,
        key: u64,
        row: Option<&Case<'_>>,
        source: Source,
        watch: &dyn Watch,
    ) -> Readied<Posed> {
        let mut posed = Posed { question, key, source, ..Posed::default() };
        Ok(self.settle(&mut posed, row, watch)?.map(|()| posed))
    }

    /// The same for a case that has its question and its source, and may have had others before.
    #[inline(always)]
    pub fn settle(
        &self,
        posed: &mut Posed,
        row: Option<&Case<'_>>,
        watch: &dyn Watch,
    ) -> Readied<()> {
        if !self.specials && posed.question.is_special(self.function()) {
            return Ok(Err(Verdict::Skipped(Skip::Special)));
        }
        if self.claim.has_domain && !self.admits(&posed.question.operands, watch)? {
            return Ok(Err(Verdict::Skipped(Skip::OutsideDomain)));
        }
        if posed.span.is_some() { Ok(Ok(())) } else { self.find_the_answer(posed, row, watch) }
    }
}

/// Runs a part of the subject's declaration, which may hang like any other code.
#[inline]
pub(super) fn declared<T>(watch: &dyn Watch, action: impl FnOnce() -> T) -> T {
    watch.show(Activity::Declaration);
    let result = action();
    watch.show(Activity::Harness);
    result
}
