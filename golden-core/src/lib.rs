//! Grades a number library against answers proven to 1233 digits.
//!
//! ```
//! use decimal_golden::{golden_subject, golden_test};
//!
//! struct Double;
//!
//! #[golden_test(sqrt, add)]
//! #[golden_subject(mode = HalfToEven, overflow = Infinity, limits = binary(bits = 53), operators(add))]
//! impl Double {
//!     fn sqrt(x: f64) -> f64 {
//!         x.sqrt()
//!     }
//! }
//! ```
//!
//! | To | See |
//! |---|---|
//! | Declare a type | [`golden_subject`], the derive [`GoldenSubject`](derive@GoldenSubject), or [`DecimalSubject`] by hand |
//! | Test it | [`golden_test`], or the [`Gate`] that it runs |
//! | Time it | [`mod@bench`] |
//! | Compare libraries | [`report`] |
//! | Use your own loader, validator or reporter | [`GoldenRunner`] |
//!
//! The manual is in the repository's `docs/` folder.

#![deny(unsafe_code)]
#![warn(missing_docs)]

#[doc(hidden)]
#[path = "private/mod.rs"]
pub mod __private;
pub mod bench;
mod cases;
mod error;
mod files;
mod format;
mod function;
mod grade;
mod number;
#[cfg(feature = "command")]
mod probe;
pub mod report;
mod run;
mod runners;
#[cfg(feature = "series")]
pub mod series;
mod sorting;
mod subject;
mod verdict;

#[doc(inline)]
pub use __private::GoldenSubject;
#[cfg(feature = "bench")]
pub use bench::strategy::CriterionStrategy;
#[cfg(feature = "differential")]
pub use cases::differential::recheck;
pub use cases::stored::{Case, CaseLoader, Cases, FileLoader, FilterLoader};
pub use decimal_golden_macros::{GoldenSubject, golden_subject, golden_test};
pub use error::Error;
pub use format::{Exponents, Format};
pub use function::Function;
pub use grade::{Failure, Trial, Ulps};
pub use number::{Radix, RoundingMode};
pub use report::{Band, Cause, Score, Tally};
pub use run::{Findings, Gate, Preview};
pub use runners::{
    Capabilities, CaseCollector, CaseLabel, CaseList, ConsoleReporter, DecimalSubject,
    ExecutionStrategy, FnSupport, FunctionCollector, GoldenRunner, InlineReporter, Limits,
    Operation, OverflowValidator, ParallelRunner, PrecisionValidator, Reply, RoundingValidator,
    RunCollector, RunOnce, RunSummary, SequentialRunner, SubjectCollector, Timed, Validator,
};
#[cfg(feature = "process")]
pub use subject::process::SubjectFile;
#[cfg(all(feature = "process", fuzzing))]
pub use subject::process::invariants;
pub use subject::{
    Cell, Claim, Computed, FloatAs, Inexact, MaxError, Measure, NonReal, Overflow, Subject,
    Undefined, Underflow,
};
pub use verdict::{Fault, Skip, Verdict};
