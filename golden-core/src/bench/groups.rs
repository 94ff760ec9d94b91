//! One criterion group for each function.

use std::process::ExitCode;
use std::time::Duration;

use criterion::{BenchmarkId, Criterion};

use super::{mean_time, sample};
use crate::engine::{Examiner, Lane};
use crate::{Cell, Error, Function, Subject};

/// Writes the `main` of a bench file: one criterion group for each function that the listed
/// types claim, with the types and their cells side by side.
///
/// Each type has `#[golden_subject]` or derives `GoldenSubject`. A family is named without its
/// arguments, as in `golden_bench!(Money, Fixed)`. The `[[bench]]` needs `harness = false`.
#[macro_export]
macro_rules! golden_bench {
    ($($($segment:ident)::+ $(<$($argument:ty),+>)?),+ $(,)?) => {
        fn main() -> ::std::process::ExitCode {
            use $crate::GoldenSubject as _;
            $crate::bench::main(::std::vec![$($($segment)::+ $(::<$($argument),+>)?::subjects()),+])
        }
    };
}

#[doc(hidden)]
pub fn main(families: Vec<Vec<Subject<'_>>>) -> ExitCode {
    let subjects: Vec<_> = families.into_iter().flatten().collect();
    // Criterion's own defaults would take 12 minutes for one function of an 88-cell family.
    let mut criterion = brief(Duration::from_secs(1)).configure_from_args();
    let mut status = ExitCode::SUCCESS;
    for &function in Function::ALL {
        if let Err(error) = group(&mut criterion, &subjects, function) {
            eprintln!("error: {error}");
            status = ExitCode::FAILURE;
        }
    }
    criterion.final_summary();
    status
}

pub(super) fn brief(measurement: Duration) -> Criterion {
    Criterion::default()
        .warm_up_time(measurement / 4)
        .measurement_time(measurement)
        .sample_size(20)
        .nresamples(5_000)
}

/// Runs one criterion group, named after `function`, of those `subjects` that claim it.
///
/// All run the same stored cases, each in the first mode that it claims. A time is the mean of one
/// call, without parsing or printing. It is an error if no case suits them all.
pub fn group(
    criterion: &mut Criterion,
    subjects: &[Subject<'_>],
    function: Function,
) -> Result<(), Error> {
    let mut lanes = Vec::new();
    for Subject(subject) in subjects {
        lanes.extend(Lane::new(&**subject, function)?.map(|lane| (&**subject, lane)));
    }
    if lanes.is_empty() {
        return Ok(());
    }
    let mut examiners: Vec<_> =
        lanes.iter().map(|(subject, lane)| Examiner::new(*subject, lane)).collect();
    let cases = sample::common(function, &mut examiners)?;
    let mut group = criterion.benchmark_group(function.name());
    for examiner in &mut examiners {
        let id = match examiner.lane.cell {
            Some(Cell { width, scale }) => {
                BenchmarkId::new(&examiner.lane.name, format!("w{width}s{scale}"))
            }
            None => BenchmarkId::from_parameter(&examiner.lane.name),
        };
        group.bench_function(id, |bencher| {
            bencher.iter_custom(|times| mean_time(examiner, &cases, times));
        });
    }
    Ok(())
}
