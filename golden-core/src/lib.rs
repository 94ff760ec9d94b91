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
#[cfg(feature = "differential")]
mod differential;
mod engine;
mod error;
mod explain;
mod export;
mod files;
mod format;
mod function;
mod gate;
mod generate;
mod grade;
mod identities;
mod mode;
mod number;
pub mod report;
mod runner;
mod score;
#[cfg(feature = "series")]
pub mod series;
mod settings;
mod subject;

#[doc(inline)]
pub use __private::GoldenSubject;
#[cfg(feature = "bench")]
pub use bench::strategy::CriterionStrategy;
pub use cases::{Case, CaseLoader, Cases, FileLoader, FilterLoader};
pub use decimal_golden_macros::{GoldenSubject, golden_subject, golden_test};
#[cfg(feature = "differential")]
pub use differential::recheck;
pub use engine::{Failure, Subject, Trial};
pub use error::Error;
pub use format::{Exponents, Format};
pub use function::Function;
pub use gate::{Findings, Gate};
pub use grade::{Fault, Skip, Ulps, Verdict};
pub use mode::RoundingMode;
pub use runner::{
    CaseCollector, CaseLabel, CaseList, ConsoleReporter, ExecutionStrategy, FunctionCollector,
    GoldenRunner, InlineReporter, OverflowValidator, ParallelRunner, PrecisionValidator,
    RoundingValidator, RunCollector, RunOnce, RunSummary, SequentialRunner, SubjectCollector,
    Timed, Validator,
};
pub use score::{Band, Score, Tally};
pub use subject::{
    Capabilities, Cell, Claim, Computed, DecimalSubject, FnSupport, Limits, NonReal, Operation,
    Overflow, Radix, Reply, Underflow,
};
