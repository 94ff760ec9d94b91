//! Runs that show less than they seem to.

use std::fs;

use decimal_golden::{Error, Findings, Function, Gate, Subject};

use crate::toy::Toy;

fn products(rows: &str, scale: u32) -> Result<Findings, Error> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("mul.au"), format!("#gen_precision=8\n#guard=2\n{rows}")).unwrap();
    Gate::new(vec![Subject::new(Toy::new(9, scale))])
        .answers(folder.path())
        .cases(0)
        .run(Function::Mul)
}

const TELLING: &str = "0.5 0.5 0.25\n0.5 0.7 0.35\n0.2 0.2 0.04\n";

#[test]
fn a_run_that_cannot_tell_its_mode_from_another_says_which() {
    assert_eq!(products(TELLING, 1).unwrap().warnings, [""; 0]);
    let findings = products("0.5 0.5 0.25\n0.3 0.6 0.18\n0.1 0.4 0.04\n", 1).unwrap();
    assert!(
        findings.passed() && findings.warnings[0].contains("tell HalfToEven from HalfTowardZero;"),
        "{findings}"
    );
}

#[test]
fn a_run_that_skips_nearly_everything_says_so() {
    let too_fine: String = (1..200).map(|x| format!("{x}.25 1 {x}.25\n")).collect();
    let findings = products(&format!("{TELLING}{too_fine}"), 1).unwrap();
    assert!(
        findings.passed() && findings.warnings[0].contains("199 skipped (199 input too precise)"),
        "{findings}"
    );
}

#[test]
fn a_run_that_grades_nothing_is_red() {
    let findings = products("0.25 1 0.25\n", 1).unwrap();
    assert!(
        !findings.passed() && findings.problems[0].contains("no case of mul was graded"),
        "{findings}"
    );
}

#[test]
fn answers_too_shallow_for_the_format_are_an_error() {
    assert!(products(TELLING, 6).is_ok());
    assert!(products(TELLING, 7).unwrap_err().to_string().contains("To get the full set"));
}

#[test]
fn a_function_that_is_not_claimed_is_an_error() {
    let error = Gate::new(vec![Subject::new(Toy::new(9, 1))]).run(Function::Tan).unwrap_err();
    assert!(error.to_string().contains("`toy` does not claim tan"));
}

#[test]
fn regressions_that_are_never_graded_are_named() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("sqrt.au"), "#gen_precision=99\n4 2\n2 1.4...\n0.0001 0.01\n")
        .unwrap();
    fs::write(folder.path().join("sqr.au"), "").unwrap();
    let gate = Gate::new(vec![Subject::new(Toy::new(9, 2))]).regressions(folder.path()).cases(0);
    let findings = gate.run(Function::Sqrt).unwrap();
    assert!(
        !findings.passed() && findings.problems[0].ends_with("more digits: line 3"),
        "{findings}"
    );
    let warnings = findings.warnings.join("\n");
    assert!(warnings.contains("sqr.au is not named after a function"), "{warnings}");
    assert!(warnings.ends_with("does not hold the inputs: line 4"), "{warnings}");
}
