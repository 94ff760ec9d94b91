//! A bound that holds for all but a few inputs is refuted by the default search.

use decimal_golden::{Function, Gate, Subject, golden_subject, golden_test};

/// libm's `exp`, which errs by under an ulp, plus an error that peaks sharply at one point.
struct Peak {
    ulps: f64,
}

#[golden_subject(mode = HalfToEven, overflow = Infinity, limits = binary(bits = 53), within_ulps = 1000)]
impl Peak {
    fn exp(&self, x: f64) -> f64 {
        let error = self.ulps / (1.0 + (x - 1.2345).abs().sqrt() * 100.0);
        f64::from_bits(libm::exp(x).to_bits() + error as u64)
    }
}

#[golden_test(exp)]
fn a_peak_just_under_the_bound() -> Peak {
    Peak { ulps: 999.0 }
}

/// It passes the bound only within 1e-8 of the peak.
#[golden_test(exp, should_panic = "search: ")]
#[golden_test(exp, search = 0)]
fn a_peak_just_over_the_bound() -> Peak {
    Peak { ulps: 1010.0 }
}

#[test]
fn a_baseline_hides_no_error_that_only_the_search_finds() {
    let folder = tempfile::tempdir().unwrap();
    let run = |update: &str| {
        let gate = Gate::new(vec![Subject::new(Peak { ulps: 1010.0 })]).baseline(folder.path());
        gate.set("GOLDEN_UPDATE", update).run(Function::Exp).unwrap()
    };
    assert!(run("").scores[0].tally.new_failures() > 0);
    let listed = run("always").scores[0].tally.known;
    let after = run("");
    assert!(listed > 0 && after.passed(), "{after}");
    assert_eq!(after.scores[0].tally.known, listed);
}
