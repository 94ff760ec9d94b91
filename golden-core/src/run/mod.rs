//! Runs a plan: every source of cases, over every cell and mode, through one loop.

mod baseline;
mod blame;
mod coverage;
mod entry;
mod examine;
mod export;
mod findings;
mod gate;
mod identities;
mod isolation;
mod job;
mod locate;
mod plan;
mod posed;
mod ratchet;
mod record;
mod regions;
mod regressions;
mod replay;
mod round;
mod shared;
mod shrinking;
mod sieve;
mod sink;
mod sources;
mod station;
#[cfg(feature = "process")]
mod subject_file;
mod swaps;
mod variables;
mod watch;
mod worker;

pub(crate) use entry::{Entry, name_of};
pub(crate) use examine::Proctor;
pub use export::Preview;
pub use findings::Findings;
pub use gate::Gate;
pub use locate::in_package;
pub(crate) use plan::Plan;
pub(crate) use posed::{Posed, Source};
pub(crate) use round::Round;
pub(crate) use watch::{Activity, Slot, Watch, name_stuck_cases};
pub(crate) use worker::count_ungraded;
