//! A format with few members is asked all of them.

use std::env;
use std::process::Command;

use decimal_golden::{golden_subject, golden_test};

/// Wrong at one input, if at any.
struct Root(Option<u16>);

#[golden_subject(mode = Floor, overflow = Absent, limits = fixed(scale = 0, min = 0, max = u16::MAX))]
impl Root {
    fn sqrt(&self, x: u16) -> u16 {
        x.isqrt() + u16::from(self.0 == Some(x))
    }
}

#[golden_test(sqrt)]
fn twin() -> Root {
    Root(None)
}

#[golden_test(sqrt, should_panic = "sqrt(43117)")]
#[golden_test(sqrt, exhaustive, cases = 10, should_panic = "sqrt(43117)")]
fn one_flaw() -> Root {
    Root(Some(43117))
}

#[test]
fn a_passing_exhaustive_test_says_what_it_has_proven() {
    let test = ["--exact", "small_formats::golden_asked_everything_sqrt"];
    let output = Command::new(env::current_exe().unwrap()).args(test).output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(said.contains("sqrt is proven for all 65,536 inputs"), "{said}");
}

#[golden_test(sqrt, exhaustive)]
fn asked_everything() -> Root {
    Root(None)
}
