//! The `golden-report` program. Cargo builds it only for the tests of its own package.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use decimal_golden::{Function, Gate, GoldenSubject};

#[derive(GoldenSubject)]
#[golden(value = f64, mode = HalfToEven, overflow = Infinity, limits = binary(bits = 53), methods(sqrt))]
struct Double;

#[test]
#[ignore = "started by the other test"]
fn job() {
    Gate::new(Double::subjects()).cases(0).assert(Function::Sqrt);
}

/// The exit status, and all that it printed.
fn merge(folder: &Path) -> (Option<i32>, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_golden-report")).arg(folder).output().unwrap();
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn it_succeeds_only_once_every_stripe_is_in() {
    let downloads = tempfile::tempdir().unwrap();
    let (status, text) = merge(downloads.path());
    assert!(status == Some(2) && text.contains("GOLDEN_REPORT_DIR"), "{text}");
    for (stripe, wanted_status, word) in [(1, 1, "INCOMPLETE"), (2, 0, "PASSED")] {
        let mut job = Command::new(env::current_exe().unwrap());
        job.args(["--ignored", "--exact", "job"]).env("GOLDEN_STRIPE", format!("{stripe}/2"));
        job.env("GOLDEN_REPORT_DIR", downloads.path().join(format!("job-{stripe}")));
        assert!(job.output().unwrap().status.success());
        let (status, text) = merge(downloads.path());
        assert!(status == Some(wanted_status) && text.contains(word), "{text}");
        assert!(!text.contains('\x1b'), "{text}");
    }
    assert!(fs::read_to_string(downloads.path().join("report.md")).unwrap().contains("Passed"));
}
