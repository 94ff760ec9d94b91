//! The verdicts and figures of `validate`.

use decimal_golden::series::Tolerance::{self, Absolute, Relative, Ulps};
use decimal_golden::series::{Mismatch, validate};

use crate::assert_says;

#[test]
fn figures_leave_out_the_shared_warm_up() {
    let expected = [None, Some(1.0), Some(2.0), Some(3.0)];
    let result = validate(&expected, &[None, Some(1.0), Some(0.75), Some(3.25)], 0.5);
    assert!(!result.passed);
    assert_eq!((result.samples_compared, result.samples_matched), (3, 2));
    assert_eq!((result.max_diff, result.mean_diff), (1.25, 0.5));
    let only = Mismatch { index: 2, expected: Some(2.0), actual: Some(0.75), diff: 1.25 };
    assert_eq!(result.mismatches, [only]);
}

#[test]
fn the_first_ten_mismatches_are_kept_and_all_are_counted() {
    let actual: Vec<_> = (0..25).map(|n| Some(f64::from(n))).collect();
    let result = validate(&[Some(0.0); 25], &actual, 1e-6);
    assert!(result.mismatches.iter().map(|mismatch| mismatch.index).eq(1..=10));
    assert_eq!(result.max_diff, 24.0);
    assert_says(result, "and 14 more");
}

#[test]
fn each_tolerance_ends_at_its_bound() {
    let least = f64::from_bits(1);
    for (tolerance, expected, inside, outside) in [
        (Tolerance::default(), 0.0, 1e-6, 1e-6_f64.next_up()),
        (Absolute(0.5), 8.0, 7.5, 7.5_f64.next_down()),
        (Absolute(0.0), 0.0, -0.0, least),
        (Relative(0.25), -8.0, -10.0, (-10.0_f64).next_down()),
        (Relative(0.25), 0.0, 0.0, least),
        (Ulps(0), 0.0, -0.0, least),
        (Ulps(1), -1.0, (-1.0_f64).next_up(), (-1.0_f64).next_up().next_up()),
        (Ulps(2), least, -least, -2.0 * least),
        (Ulps(1), f64::MAX, f64::MAX.next_down(), -f64::MAX),
    ] {
        let passes = |actual| validate(&[Some(expected)], &[Some(actual)], tolerance).passed;
        assert!(passes(inside) && !passes(outside), "{tolerance} from {expected}");
    }
}

#[test]
fn what_is_not_a_finite_number_matches_only_itself() {
    let numbers = [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, f64::MAX].map(Some);
    let kinds = [&[None], &numbers[..]].concat();
    for tolerance in [Absolute(f64::MAX), Relative(f64::MAX), Ulps(u64::MAX)] {
        for (row, &expected) in kinds.iter().enumerate() {
            for (column, &actual) in kinds.iter().enumerate() {
                let result = validate(&[expected, Some(1.0)], &[actual, Some(1.0)], tolerance);
                let diff = if row == column { 0.0 } else { f64::INFINITY };
                assert_eq!(result.passed, row == column, "{expected:?} and {actual:?}");
                assert_eq!((result.max_diff, result.mean_diff), (diff, diff));
            }
        }
    }
}

#[test]
fn matching_samples_do_not_save_a_flawed_comparison() {
    let one = [Some(1.0)];
    for (result, why) in [
        (validate(&[], &[], 1e-6), "nothing was compared"),
        (validate(&[None; 3], &[None; 3], 1e-6), "nothing was compared"),
        (validate(&[Some(1.0); 2], &one, 1e-6), "has 1 samples, not 2"),
        (validate(&one, &[Some(1.0), None], 1e-6), "has 2 samples, not 1"),
        (validate(&one, &one, f64::NAN), "the tolerance is NaN"),
        (validate(&one, &one, f64::INFINITY), "the tolerance is inf"),
        (validate(&one, &one, Relative(-1.0)), "not negative"),
    ] {
        assert!(!result.passed, "{why}");
        assert_says(result, why);
    }
}
