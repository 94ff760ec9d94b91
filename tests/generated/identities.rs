//! Libraries that keep their claims keep the identities, and wrong ones break them.

use std::time::Duration;

use decimal_golden::Function::{self, *};
use decimal_golden::{Overflow, RoundingMode};

use crate::model::{Flaw, model};
use crate::support::{COEFFICIENT, DECIMAL64, Library, fixed, hardware, in_f64, narrow};

const USED: [Function; 10] = [Sqrt, Cbrt, Exp, Ln, Sin, Cos, Tan, Atan, Tanh, Atanh];

#[test]
fn correctly_rounded_libraries_keep_them() {
    narrow(&USED, |_, _| 0.0).gate().cases(500).assert_identities();
    for format in [fixed(38, 19), fixed(18, 17), fixed(9, 0), DECIMAL64, COEFFICIENT] {
        for mode in [RoundingMode::HalfToEven, RoundingMode::Floor, RoundingMode::Trunc] {
            model(&format, &[Sqrt, Cbrt], Flaw::None)
                .in_mode(mode)
                .gate()
                .cases(40)
                .assert_identities();
        }
    }
}

#[test]
fn the_tolerance_grows_with_the_claimed_bound() {
    hardware(&USED).gate().within_ulps(2).cases(60).assert_identities();
    let high = || narrow(&USED, |_, _| 3.0).gate();
    high().within_ulps(3).assert_identities();
    assert!(!high().within_ulps(1).identities().unwrap().is_empty());
}

#[test]
fn an_error_of_a_few_ulps_breaks_each_identity_that_uses_the_function() {
    let identities: [(Function, &[&str]); 10] = [
        (Sqrt, &["sqrt(x)² = x"]),
        (Cbrt, &["cbrt(x)³ = x", "cbrt(-x) = -cbrt x"]),
        (Exp, &["exp(ln x) = x", "ln(exp x) = x"]),
        (Ln, &["exp(ln x) = x", "ln(exp x) = x"]),
        (Sin, &["sin² x + cos² x = 1", "sin(-x) = -sin x"]),
        (Cos, &["sin² x + cos² x = 1", "cos(-x) = cos x"]),
        (Tan, &["atan(tan x) = x"]),
        (Atan, &["atan(tan x) = x", "atan(-x) = -atan x"]),
        (Tanh, &["tanh(atanh x) = x"]),
        (Atanh, &["tanh(atanh x) = x"]),
    ];
    for (wrong, broken) in identities {
        let error = move |function, x| {
            if function == wrong && (x > 0.0 || wrong == Exp) { 2.0 } else { 0.0 }
        };
        let reports = narrow(&USED, error).gate().cases(60).identities().unwrap();
        let is_named = |(name, report): (&&str, &String)| report.contains(name);
        assert!(
            reports.len() == broken.len() && broken.iter().zip(&reports).all(is_named),
            "{wrong}: {reports:#?}"
        );
    }
}

#[test]
fn a_failure_is_shrunk_and_names_its_seed() {
    let library = narrow(&[Sqrt], |_, x| if x > 6.5 { 9.0 } else { 0.0 });
    let reports = library.gate().identities().unwrap();
    assert!(
        reports[0].contains("at x = 7 (GOLDEN_SEED=0):\n  sqrt(7) gives 2.6467."),
        "{reports:#?}"
    );
}

#[test]
fn a_result_that_is_out_of_range_on_the_way_breaks_nothing() {
    let saturating = Library::new(&fixed(5, 4), &[Exp, Ln, Atanh, Tanh], |function, inputs, _| {
        Some(format!("{:.4}", in_f64(function, inputs).clamp(-9.9999, 9.9999)))
    });
    saturating.with(|claim| claim.overflow = Overflow::Saturate).gate().assert_identities();
}

#[test]
fn a_coarse_logarithm_may_take_exp_past_the_bound() {
    let whole = Library::new(&fixed(3, 0), &[Exp, Ln], |function, inputs, _| {
        Some(in_f64(function, inputs).round()).filter(|y| y.abs() < 1000.0).map(|y| y.to_string())
    });
    whole.gate().assert_identities();
}

#[test]
fn a_refusal_in_range_breaks_them() {
    let reports = Library::new(&fixed(7, 4), &[Sqrt], |_, _, _| None).gate().identities().unwrap();
    assert!(reports[0].contains("sqrt(1) gives None"), "{reports:#?}");
}

#[test]
fn a_crash_is_reported_with_its_input() {
    let library = narrow(&[Sqrt], |_, x| if x > 6.5 { std::process::exit(0) } else { 0.0 });
    let reports = library.gate().isolated().timeout(Duration::from_secs(5)).identities().unwrap();
    assert!(reports[0].contains("sqrt(7) gives a crash"), "{reports:#?}");
}

#[test]
fn a_subject_with_no_identity_is_an_error() {
    let error = narrow(&[Exp, Add], |_, _| 0.0).gate().identities().unwrap_err();
    assert!(error.to_string().contains("no identity could be checked"), "{error}");
}
