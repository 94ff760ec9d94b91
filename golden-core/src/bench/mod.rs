//! Times subjects on everyday cases, without parsing or printing.
//!
//! The feature `bench` adds criterion: `golden_bench!`, `group` and `CriterionStrategy`.

#[cfg(feature = "bench")]
mod groups;
mod sample;
#[cfg(feature = "bench")]
pub(crate) mod strategy;

use std::time::Duration;

#[cfg(feature = "bench")]
pub use {
    criterion,
    groups::{group, main},
};

use crate::error::Error;
use crate::function::Function;
use crate::run::Entry;
use crate::sorting::sort_by;
use crate::subject::Subject;

/// A quick figure for one call, in nanoseconds, or `None` if `function` is not claimed or the subject
/// lives in another process. It is the median of five rounds, each a mean over everyday cases that
/// the subject holds, and takes about 20 ms unless the calls are slow.
///
/// Of several claims on the function, this times the one with its name, or else the first.
pub fn nanoseconds(subject: &Subject<'_>, function: Function) -> Result<Option<f64>, Error> {
    let entries = sample::entries(subject, function)?;
    entries.iter().min_by_key(|entry| entry.claim.method.is_some()).map(median).transpose()
}

/// [`nanoseconds`] for the claim with this [name](crate::Claim::name).
pub fn nanoseconds_of_method(subject: &Subject<'_>, name: &str) -> Result<Option<f64>, Error> {
    let entries = Entry::chosen(subject, Default::default(), |claim| claim.name() == name)?;
    entries.iter().find(|entry| !entry.subject.is_remote()).map(median).transpose()
}

fn median(entry: &Entry<'_>) -> Result<f64, Error> {
    const ROUND: Duration = Duration::from_millis(2);
    let sample = sample::common(&[entry])?.remove(0);
    let mut times = 1;
    while sample.mean_time(times) < ROUND / sample.len() {
        times *= 2;
    }
    let mut rounds = [(); 5].map(|()| sample.mean_time(times));
    sort_by(&mut rounds, Ord::cmp);
    Ok(rounds[2].as_nanos() as f64 / times as f64)
}
