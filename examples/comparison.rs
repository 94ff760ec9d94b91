//! Two libraries on the same answers, each graded in its own format.
//!
//! `cargo run --release --example comparison`

mod subjects;

use decimal_golden::{
    ConsoleReporter, FileLoader, Function, GoldenRunner, InlineReporter, OverflowValidator,
    ParallelRunner, RoundingValidator, RunCollector, RunOnce,
};
use subjects::{Float, RustDecimal};

fn main() -> std::io::Result<()> {
    let runner = ParallelRunner {
        threads: 0,
        strategy: RunOnce,
        loader: Box::new(FileLoader::default()),
        validators: vec![
            Box::new(RoundingValidator { gen_precision: 1233 }),
            Box::new(OverflowValidator),
        ],
    };
    let functions = [Function::Div, Function::Sqrt, Function::Ln];
    let mut all = RunCollector::new();
    all.add(runner.run(&Float, &functions));
    all.add(runner.run(&RustDecimal, &functions));
    ConsoleReporter::shootout().report(&[all], &mut std::io::stdout())?;
    Ok(())
}
