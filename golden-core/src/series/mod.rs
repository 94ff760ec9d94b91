//! Golden vectors for streaming `f64` operators that have a reference implementation.
//!
//! A [`GoldenVector`] is a JSON file with an input series, the reference's output for it, and
//! where that came from. [`validate`] compares one output with the expected one.
//! [`#[golden_vectors]`](golden_vectors) tests a function on a whole folder, through [`Vectors`].
//!
//! ```
//! use decimal_golden::series::{Tolerance, validate};
//!
//! let expected = [None, Some(1.5), Some(2.5)];
//! assert!(validate(&expected, &[None, Some(1.5), Some(2.5000001)], Tolerance::default()).passed);
//!
//! let too_early = validate(&expected, &[Some(1.0), Some(1.5), Some(2.5)], 1e-6);
//! assert_eq!(too_early.mismatches[0].index, 0);
//! ```

mod folder;
mod json;
mod output;
mod parse;
mod tolerance;
mod validate;
mod vector;

pub use decimal_golden_macros::golden_vectors;
pub use folder::Vectors;
pub use output::SeriesOutput;
pub use tolerance::Tolerance;
pub use validate::{Mismatch, ValidationResult, validate};
pub use vector::{Channel, GoldenVector, Metadata};
