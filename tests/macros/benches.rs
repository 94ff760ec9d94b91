//! What a criterion group runs. How long it takes is for the benchmarks.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use decimal_golden::bench::criterion::Criterion;
use decimal_golden::{Error, Function, GoldenSubject, Subject, bench, golden_subject};

thread_local! {
    /// For each scale, how often each input was computed.
    static CALLS: RefCell<BTreeMap<u32, BTreeMap<String, u64>>> = RefCell::default();
}

struct Spy<const SCALE: u32>;

#[golden_subject(mode = Trunc, overflow = Absent, limits = fixed(width = 6, scale = SCALE),
    cells = [(6, 0), (6, 2)])]
impl<const SCALE: u32> Spy<SCALE> {
    /// The second cell refuses odd numbers.
    fn sqrt(x: f64) -> Option<f64> {
        CALLS.with_borrow_mut(|all| {
            *all.entry(SCALE).or_default().entry(x.to_string()).or_default() += 1;
        });
        (SCALE == 0 || x % 2.0 == 0.0).then(|| x.sqrt())
    }

    fn ln(_: f64) -> Option<f64> {
        None
    }
}

/// Runs a group, and gives the folders of its benchmarks.
fn run(subjects: &[Subject<'_>], function: Function, filter: &str) -> Result<Vec<String>, Error> {
    let folder = tempfile::tempdir().unwrap();
    let mut criterion = Criterion::default()
        .output_directory(folder.path())
        .without_plots()
        .with_filter(filter)
        .warm_up_time(Duration::from_millis(1))
        .measurement_time(Duration::from_millis(1))
        .sample_size(10)
        .nresamples(1001);
    bench::group(&mut criterion, subjects, function)?;
    let has_run = |cell: &&str| folder.path().join("sqrt/Spy").join(cell).join("new").is_dir();
    Ok(["w6s0", "w6s2"].into_iter().filter(has_run).map(String::from).collect())
}

/// The inputs that were computed more often than choosing them takes.
fn timed(scale: u32) -> BTreeSet<String> {
    let calls = CALLS.with_borrow(|all| all[&scale].clone());
    calls.into_iter().filter(|(_, count)| *count >= 10).map(|(input, _)| input).collect()
}

#[test]
fn cells_are_timed_on_the_same_cases_which_all_of_them_compute() {
    assert_eq!(run(&Spy::subjects(), Function::Sqrt, "").unwrap(), ["w6s0", "w6s2"]);
    assert_eq!(timed(0), timed(2));
    assert!(timed(0).len() >= 8);
    assert!(timed(0).iter().all(|input| input.parse::<u32>().unwrap() % 2 == 0), "{:?}", timed(0));
}

#[test]
fn a_filter_leaves_the_other_cells_out() {
    assert_eq!(run(&Spy::subjects(), Function::Sqrt, "sqrt/Spy/w6s2").unwrap(), ["w6s2"]);
    assert!(timed(0).is_empty());
}

#[test]
fn no_common_case_is_an_error_and_no_claim_is_not() {
    let error = run(&Spy::subjects(), Function::Ln, "").unwrap_err().to_string();
    assert!(
        error.contains("no stored case of ln is held and computed by all 2 subjects"),
        "{error}"
    );
    assert!(run(&Spy::subjects(), Function::Exp, "").unwrap().is_empty());
}

#[test]
fn a_quick_figure_repeats_everyday_cases() {
    let subject = &Spy::subjects()[1];
    assert!(bench::nanoseconds(subject, Function::Sqrt).unwrap().is_some_and(f64::is_normal));
    let calls = CALLS.with_borrow(|all| all[&2].clone());
    assert!(calls.values().filter(|count| **count > 5).count() >= 8, "{calls:?}");
    assert_eq!(bench::nanoseconds(subject, Function::Exp).unwrap(), None);
}
