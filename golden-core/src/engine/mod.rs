//! The one engine that every runner and test drives.

mod erased;
mod examiner;
mod lane;
mod panics;
mod spelling;
pub(crate) mod stuck;
mod trial;

pub(crate) use erased::Erased;
pub use erased::Subject;
pub(crate) use examiner::Examiner;
pub(crate) use lane::{Lane, name_of, title};
pub(crate) use panics::{catch, place_of_panic};
pub use trial::{Failure, Trial};
