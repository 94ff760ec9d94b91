//! The reference harness's runners, strategies, validators and reporter: a face on the engine.

mod case_list;
mod collector;
mod pass;
mod reporter;
mod strategy;
mod validator;

pub use case_list::{CaseCollector, CaseList};
pub use collector::{FunctionCollector, RunCollector, RunSummary, SubjectCollector};
pub use reporter::{ConsoleReporter, InlineReporter};
pub use strategy::{CaseLabel, ExecutionStrategy, RunOnce, Timed};
pub use validator::{OverflowValidator, PrecisionValidator, RoundingValidator, Validator};

use self::pass::Pass;
use crate::{CaseLoader, DecimalSubject, Error, Function};

/// Runs a subject over a loader's cases, in this process.
pub trait GoldenRunner {
    /// Runs `functions`, or says what is wrong with a file or with the adapter.
    fn try_run<S: DecimalSubject + Sync>(
        &self,
        subject: &S,
        functions: &[Function],
    ) -> Result<SubjectCollector, Error>;

    /// Runs `functions`.
    ///
    /// # Panics
    ///
    /// Where [`try_run`](Self::try_run) gives an error.
    #[track_caller]
    fn run<S: DecimalSubject + Sync>(
        &self,
        subject: &S,
        functions: &[Function],
    ) -> SubjectCollector {
        match self.try_run(subject, functions) {
            Ok(results) => results,
            Err(error) => panic!("{error}"),
        }
    }
}

/// Runs every case on the calling thread, which suits timing.
pub struct SequentialRunner<E> {
    /// How the subject is called.
    pub strategy: E,
    /// Where the cases come from.
    pub loader: Box<dyn CaseLoader>,
    /// What is checked.
    pub validators: Vec<Box<dyn Validator>>,
}

impl<E: ExecutionStrategy> GoldenRunner for SequentialRunner<E> {
    fn try_run<S: DecimalSubject + Sync>(
        &self,
        subject: &S,
        functions: &[Function],
    ) -> Result<SubjectCollector, Error> {
        Pass {
            subject,
            strategy: &self.strategy,
            loader: &*self.loader,
            validators: &self.validators,
            pool: None,
        }
        .run(functions)
    }
}

/// Shares the cases between threads. The results are the same as [`SequentialRunner`]'s.
pub struct ParallelRunner<E> {
    /// How many threads. 0 is one for each core.
    pub threads: usize,
    /// How the subject is called.
    pub strategy: E,
    /// Where the cases come from.
    pub loader: Box<dyn CaseLoader>,
    /// What is checked.
    pub validators: Vec<Box<dyn Validator>>,
}

impl<E: ExecutionStrategy> GoldenRunner for ParallelRunner<E> {
    fn try_run<S: DecimalSubject + Sync>(
        &self,
        subject: &S,
        functions: &[Function],
    ) -> Result<SubjectCollector, Error> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads).build();
        let pool = pool.map_err(|problem| {
            Error::new(format!("cannot start {} threads ({problem}); ask for fewer", self.threads))
        })?;
        Pass {
            subject,
            strategy: &self.strategy,
            loader: &*self.loader,
            validators: &self.validators,
            pool: Some(&pool),
        }
        .run(functions)
    }
}
