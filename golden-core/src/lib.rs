//! Grades a number library against answers proven to 1233 digits.

mod error;
mod format;
mod function;
mod mode;
#[cfg(feature = "series")]
pub mod series;
mod subject;

pub use error::Error;
pub use format::{Exponents, Format};
pub use function::Function;
pub use mode::RoundingMode;
pub use subject::{
    Capabilities, Cell, Claim, Computed, DecimalSubject, FnSupport, Limits, NonReal, Operation,
    Overflow, Radix, Reply, Underflow,
};
