//! Judges one result. Nothing here calls a subject or touches a file.

mod bound;
mod describe;
mod expected;
mod got;
mod identities;
mod judge;
mod trial;
mod ulps;

pub(crate) use bound::{Bound, Leeway};
pub(crate) use expected::{Due, Expected, Rules};
pub(crate) use got::Got;
pub(crate) use identities::{IDENTITIES, Identity, Measured};
pub(crate) use judge::Grade;
pub use trial::{Failure, Trial};
pub use ulps::Ulps;
pub(crate) use ulps::distance;
