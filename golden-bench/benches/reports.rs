//! The processor time of each report of a large family, and of a report folder in a long suite.

use std::env;
use std::process::Command;

use decimal_golden::report::Report;
use decimal_golden::{Cell, Function, Gate, GoldenSubject, RoundingMode, Score};
use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;

const TESTS: u32 = 100;

/// Declared in the wrong mode, so that every score has failures to show.
#[derive(GoldenSubject)]
#[golden(value = f64, mode = Floor, overflow = Infinity, limits = binary(bits = 53), methods(sqrt))]
struct Double;

fn grade(name: &str) -> Score {
    let gate = Gate::new(Double::subjects()).name(name).cases(0).sample(20);
    gate.run(Function::Sqrt).unwrap().scores.remove(0)
}

/// 88 cells, 8 modes and 30 functions.
fn family() -> Report {
    let (template, mut report) = (grade("template"), Report::new("A family"));
    for &function in Function::ALL {
        for nth in 0..88 {
            let cell = Some(Cell { width: 18 + nth / 8, scale: nth as i32 % 8 });
            report.add_scores(RoundingMode::ALL.map(|mode| {
                let mut score = template.clone();
                (score.function, score.cell, score.mode) = (function, cell, mode);
                score
            }));
        }
    }
    report
}

fn time<T>(label: &str, who: UsageWho, work: impl FnOnce() -> T) -> T {
    let used = || {
        let usage = getrusage(who).unwrap();
        (usage.user_time() + usage.system_time()).num_milliseconds()
    };
    let before = used();
    let result = work();
    println!("{label:<34}{:>6} ms", used() - before);
    result
}

fn main() {
    if env::args().any(|word| word == "suite") {
        return (0..TESTS).for_each(|nth| drop(grade(&nth.to_string())));
    }
    let (report, own) = (family(), UsageWho::RUSAGE_SELF);
    time("console", own, || report.to_string());
    time("Markdown", own, || report.to_markdown());
    time("HTML", own, || report.to_html());
    time("TSV", own, || report.to_tsv());
    let json = time("JSON", own, || report.to_json());
    time(&format!("reading {} MB of JSON", json.len() / 1_000_000), own, || {
        Report::from_json(&json).unwrap()
    });
    let folder = tempfile::tempdir().unwrap();
    for (label, folder) in [("no report", "".as_ref()), ("a report", folder.path())] {
        let mut suite = Command::new(env::current_exe().unwrap());
        suite.arg("suite").env("GOLDEN_REPORT_DIR", folder);
        let label = format!("{TESTS} tests with {label}");
        assert!(time(&label, UsageWho::RUSAGE_CHILDREN, || suite.status().unwrap()).success());
    }
}
