//! Times subjects on everyday cases, without parsing or printing.
//!
//! The feature `bench` adds criterion: `golden_bench!`, `group` and `CriterionStrategy`.

#[cfg(feature = "bench")]
mod groups;
mod sample;
#[cfg(feature = "bench")]
pub(crate) mod strategy;

use std::time::{Duration, Instant};

#[cfg(feature = "bench")]
pub use {
    criterion,
    groups::{group, main},
};

use crate::engine::{Examiner, Lane};
use crate::{Case, Cases, Error, Function, Subject};

/// A quick figure for one call, in nanoseconds, or `None` if `function` is not claimed or is an
/// operation. It is the median of five rounds, each a mean over everyday cases that the subject
/// holds, and takes about 20 ms unless the calls are slow.
pub fn nanoseconds(subject: &Subject<'_>, function: Function) -> Result<Option<f64>, Error> {
    const ROUND: Duration = Duration::from_millis(2);
    let lane = Lane::new(&*subject.0, function)?.filter(|_| !function.is_operation());
    let Some(lane) = lane else { return Ok(None) };
    let examiner = &mut Examiner::new(&*subject.0, &lane);
    let cases = sample::common(function, std::slice::from_mut(examiner))?;
    let mut times = 1;
    while mean_time(examiner, &cases, times) < ROUND / cases.len() as u32 {
        times *= 2;
    }
    let mut rounds = [(); 5].map(|()| mean_time(examiner, &cases, times));
    rounds.sort_unstable();
    Ok(Some(rounds[2].as_nanos() as f64 / times as f64))
}

/// How long `times` calls take, as a mean over the cases.
fn mean_time(examiner: &mut Examiner<'_>, cases: &Cases, times: u64) -> Duration {
    let mode = examiner.lane.claim.modes[0];
    let time = |case: Case<'_>| {
        let mut elapsed = None;
        if let Ok(None) = examiner.admit(&case) {
            let mut driver = |repeat: &mut dyn FnMut(u64)| elapsed = Some(timed(repeat, times));
            examiner.call_driven(&case, mode, Some(&mut driver));
        }
        elapsed.unwrap_or_else(|| {
            panic!("`{}` took `{}` once, but not again", examiner.lane.title(), case.inputs)
        })
    };
    cases.iter().map(time).sum::<Duration>().div_f64(cases.len() as f64)
}

fn timed(repeat: &mut dyn FnMut(u64), times: u64) -> Duration {
    let start = Instant::now();
    repeat(times);
    start.elapsed()
}
