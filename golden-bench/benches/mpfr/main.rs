//! Cases a second of processor time, in a `#[golden_test]` and in a loop over MPFR.
//!
//! ```sh
//! BENCH="f64 38" cargo test --release -p golden-bench --bench mpfr -- --nocapture
//! ```
//!
//! The words of `BENCH` choose among the rows and the functions. It needs a C compiler and MPFR.

mod sheet;
mod subjects;

use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use decimal_golden::report::Report;
use decimal_golden::{Gate, GoldenSubject, Subject, Tally};
use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;

use self::subjects::{D28, D38, D300, D1232};

const SMOOTH: &str = "exp exp2 exp10 expm1 ln log2 log10 log1p sin cos tan asin acos atan sinh cosh \
                      tanh asinh acosh atanh log atan2 powf";
const EXHAUSTED: &str = "exp ln log10 sin tan atan sinh asinh";
const ARITHMETIC: &str = "add sub mul div rem sqrt";

/// A debug build times each test as it is by default, and no loop.
const IS_DEBUG: bool = cfg!(debug_assertions);

/// One line of the results.
struct Row {
    name: &'static str,
    subject: &'static str,
    functions: &'static str,
    cases: usize,
    /// The width that the loop works at, if it has these functions.
    width: Option<&'static str>,
    /// The subject, if it reads its results from a sheet.
    reader: Option<fn() -> Vec<Subject<'static>>>,
}

fn rows() -> [Row; 9] {
    let row = |name, subject, functions, cases, width, reader| Row {
        name,
        subject,
        functions,
        cases,
        width,
        reader,
    };
    [
        row("f64", "F64", SMOOTH, 500_000, Some("f64"), None),
        row("28", "D28", SMOOTH, 300_000, Some("28"), Some(D28::subjects)),
        row("38", "D38", SMOOTH, 300_000, Some("38"), Some(D38::subjects)),
        row("arithmetic-28", "D28", ARITHMETIC, 300_000, None, Some(D28::subjects)),
        row("arithmetic-38", "D38", ARITHMETIC, 300_000, None, Some(D38::subjects)),
        row("every-f32", "F32", EXHAUSTED, 0, Some("f32"), None),
        row("every-q16", "Q16", EXHAUSTED, 0, Some("f32"), None),
        row("300", "D300", SMOOTH, 10_000, Some("300"), Some(D300::subjects)),
        row("1232", "D1232", SMOOTH, 2_000, Some("1232"), Some(D1232::subjects)),
    ]
}

/// The processor time of a command and of all that it starts.
fn seconds(command: &mut Command) -> f64 {
    let used = || {
        let usage = getrusage(UsageWho::RUSAGE_CHILDREN).expect("it exists");
        (usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e6
    };
    let before = used();
    command.stdout(Stdio::null()).stderr(Stdio::null()).status().expect("it can start");
    used() - before
}

/// The seconds that a test takes, and its verdicts.
fn run_test(row: &Row, function: &str, folder: &Path) -> (f64, Tally) {
    let cases = if IS_DEBUG { String::new() } else { row.cases.to_string() };
    if let Some(subjects) = row.reader {
        let gate = Gate::new(subjects()).set("GOLDEN_CASES", &cases);
        sheet::write(&gate, function.parse().expect("a function"), folder);
    }
    let reports = tempfile::tempdir().expect("a temporary folder");
    let mut test = Command::new(env::current_exe().expect("this program has a path"));
    test.args(["--ignored", "--exact", &format!("subjects::golden_{}_{function}", row.subject)])
        .env("GOLDEN_CASES", cases)
        .env("GOLDEN_THREADS", "1")
        .env("GOLDEN_REPORT_DIR", reports.path())
        .env(sheet::VARIABLE, folder);
    let seconds = seconds(&mut test);
    let json = fs::read_to_string(reports.path().join("report.json")).expect("the test ran");
    let report = Report::from_json(&json).expect("it is a report");
    (seconds, report.scores().map(|score| &score.tally).sum())
}

fn loop_rate(program: &Path, function: &str, width: &str, cases: usize) -> f64 {
    cases as f64 / seconds(Command::new(program).args([function, width, &cases.to_string()]))
}

/// Those of `all` that `BENCH` names, or all of them if it names none.
fn chosen<T>(all: impl IntoIterator<Item = T>, name: impl Fn(&T) -> &str) -> Vec<T> {
    let words = env::var("BENCH").unwrap_or_default();
    let (named, others): (Vec<T>, Vec<T>) =
        all.into_iter().partition(|it| words.split(' ').any(|word| word == name(it)));
    if named.is_empty() { others } else { named }
}

#[test]
fn beside_mpfr() {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let program = folder.path().join("loop");
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/mpfr/loop.c");
    let mut compiler = Command::new("cc");
    compiler.args(["-O2", source, "-lmpfr", "-lgmp", "-lm", "-o"]).arg(&program);
    assert!(compiler.status().is_ok_and(|it| it.success()), "install a C compiler and libmpfr-dev");

    for row in chosen(rows(), |row| row.name) {
        let mut ratios = Vec::new();
        for function in chosen(row.functions.split_whitespace(), |function| function) {
            let (seconds, tally) = run_test(&row, function, folder.path());
            let (ours, failed) = (tally.graded() as f64 / seconds, tally.failed());
            print!(
                "{:14}{function:6}{seconds:5.2} s {failed:5} failed {ours:8.0} a second",
                row.name
            );
            if let Some(width) = row.width.filter(|_| !IS_DEBUG) {
                let cases = if row.cases == 0 { 500_000 } else { row.cases / 4 };
                let theirs = loop_rate(&program, function, width, cases);
                print!(", the loop {theirs:8.0}, ratio {:5.2}", ours / theirs);
                ratios.push(ours / theirs);
            }
            println!();
        }
        ratios.sort_by(f64::total_cmp);
        if let [least, .., most] = ratios[..] {
            let mean = (ratios.iter().map(|it| it.ln()).sum::<f64>() / ratios.len() as f64).exp();
            println!("{}: {mean:.2} times the loop, from {least:.2} to {most:.2}\n", row.name);
        }
    }
}
