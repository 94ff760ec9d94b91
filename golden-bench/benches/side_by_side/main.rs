//! Times pieces of work in pairs, in turn, and prints their ratios.
//!
//! `cargo bench -p golden-bench -- NAME` runs the comparisons whose names hold NAME.

mod bridge;
mod echo;
mod harnesses;
mod measure;
#[cfg(feature = "scaled")]
mod scaled;

use std::env;
use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};

use decimal_golden::{Format, Function, Gate, Subject};

use self::echo::Echo;
use self::harnesses::{ours, theirs};
use self::measure::Cost;

const THREADS: usize = 2;
const SLOW: ours::Float = ours::Float { repeats: 5000 };
/// Each side of a comparison is repeated for this many seconds.
const PATIENCE: f64 = 8.0;

type Side<'a> = (&'a str, &'a [(&'a str, &'a str)]);

fn main() {
    let answers = env::var_os("GOLDEN_DIR").map_or_else(
        || Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("golden"),
        PathBuf::from,
    );
    if let Ok(name) = env::var(measure::WORK_VARIABLE) {
        return measure::report(|| work(&name, &answers));
    }
    let scratch = tempfile::tempdir().expect("a temporary folder");
    let scratch = scratch.path().to_str().expect("a path in UTF-8");
    compare("cheap subject", ("their f64", &[]), ("our f64", &[]));
    compare("sweep of 11 cells and 8 modes", ("their sweep", &[]), ("our sweep", &[]));
    if cfg!(feature = "scaled") {
        compare("decimal-scaled", ("their decimal-scaled", &[]), ("our decimal-scaled", &[]));
    }
    let (one_thread, in_process) = (("GOLDEN_THREADS", "1"), ("GOLDEN_ISOLATE", "0"));
    compare("isolation", ("slow gate", &[one_thread]), ("slow gate", &[one_thread, in_process]));
    compare("threads in a gate", ("slow gate", &[one_thread]), ("slow gate", &[]));
    compare("threads in a runner", ("slow runner on 1 thread", &[]), ("slow runner", &[]));
    if is_wanted("ten times the rows") {
        let tenfold = [("GOLDEN_DIR", scratch)];
        write_tenfold(&answers.join("exp.au"), &Path::new(scratch).join("exp.au"));
        compare("ten times the rows", ("test exp 38", &tenfold), ("test exp 38", &[]));
    }
    let baseline = ("BENCH_BASELINE", scratch);
    compare(
        "baseline",
        ("test mul 38", &[baseline, ("GOLDEN_CASES", "22000"), ("GOLDEN_UPDATE", "1")]),
        ("test mul 38", &[baseline, ("GOLDEN_CASES", "22000")]),
    );
    for format in ["38", "34-digit", "96-bit", "binary", "1232"] {
        for function in ["add", "div", "cbrt", "hypot", "exp", "powf"] {
            let name = format!("test {function} {format}");
            if is_wanted(&name) {
                println!(
                    "{name:30}{}",
                    Cost::median((0..5).map(|_| Cost::of(&name, &[])).collect())
                );
            }
        }
    }
}

/// Does the work called `name`, and gives the number of cases graded.
fn work(name: &str, answers: &Path) -> u64 {
    match name.split(' ').collect::<Vec<_>>()[..] {
        ["their", "f64"] => theirs::run(&theirs::Float { repeats: 0 }, answers, THREADS),
        ["our", "f64"] => ours::run(&ours::Float { repeats: 0 }, answers, THREADS),
        ["their", "sweep"] => echo::their_sweep(answers),
        ["our", "sweep"] => echo::our_sweep(answers),
        #[cfg(feature = "scaled")]
        ["their", "decimal-scaled"] => scaled::their_run(answers),
        #[cfg(feature = "scaled")]
        ["our", "decimal-scaled"] => scaled::our_run(answers),
        ["slow", "runner"] => ours::run(&SLOW, answers, THREADS),
        ["slow", "runner", ..] => ours::run(&SLOW, answers, 1),
        ["slow", "gate"] => graded(
            &Gate::new(vec![Subject::new(SLOW)]).answers(answers).cases(40_000).isolated(),
            &[Function::Hypot],
        ),
        ["test", function, format] => {
            let echo = Echo { format: format_called(format), modes: &ours::MODES[..1] };
            let gate = Gate::new(vec![Subject::new(echo)]).answers(answers).isolated();
            let gate = env::var_os("BENCH_BASELINE").into_iter().fold(gate, Gate::baseline);
            graded(&gate, &[function.parse().expect("a function")])
        }
        _ => panic!("no work is called `{name}`"),
    }
}

fn format_called(name: &str) -> Format {
    match name {
        "34-digit" => Format::significant(34),
        "96-bit" => Format::Coefficient { bits: 96, min_scale: 0, max_scale: 28 },
        "binary" => Format::binary(53),
        width => {
            let width = width.parse().expect("a width");
            Format::Fixed { width, scale: width as i32 / 2 }
        }
    }
}

fn graded(gate: &Gate<'_>, functions: &[Function]) -> u64 {
    let scores = functions
        .iter()
        .flat_map(|&function| gate.run(function).expect("the run can be made").scores);
    scores.map(|score| score.tally.graded()).sum()
}

fn is_wanted(name: &str) -> bool {
    let filters: Vec<String> =
        env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    filters.is_empty() || filters.iter().any(|filter| name.contains(filter))
}

fn compare(name: &str, first: Side<'_>, second: Side<'_>) {
    if !is_wanted(name) {
        return;
    }
    // The side that has had less time goes next, so both meet the same spells of noise.
    let (mut runs, mut spent) = ([Vec::new(), Vec::new()], [0.0f64; 2]);
    while spent[0].min(spent[1]) < PATIENCE {
        let side = usize::from(spent[1] < spent[0]);
        let (work, variables) = [first, second][side];
        let cost = Cost::of(work, variables);
        spent[side] += cost.seconds;
        runs[side].push(cost);
    }
    let [a, b] = runs.map(Cost::median);
    println!(
        "{name}: {:.2} times the time, {:.2} times the memory",
        a.seconds / b.seconds,
        a.megabytes / b.megabytes
    );
    println!("  {:28}{a}\n  {:28}{b}", first.0, second.0);
}

/// Writes each row ten times, with up to nine leading zeros to make its copies distinct.
fn write_tenfold(from: &Path, to: &Path) {
    // Line by line, because the children inherit this process's peak memory.
    let write = || -> io::Result<()> {
        let mut copies = BufWriter::new(File::create(to)?);
        writeln!(copies, "#gen_precision=1233\n#guard=2")?;
        for row in BufReader::new(File::open(from)?)
            .lines()
            .map_while(Result::ok)
            .filter(|line| !line.starts_with(['#', '/']))
        {
            let (sign, rest) = row.split_at(usize::from(row.starts_with('-')));
            (0..10).try_for_each(|zeros| {
                writeln!(copies, "// a copy\n{sign}{}{rest}", "0".repeat(zeros))
            })?;
        }
        copies.flush()
    };
    write().expect("the answers can be copied");
}
