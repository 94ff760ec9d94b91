//! The median time of one call, without parsing or printing.
//!
//! `cargo run --release --example timing`

mod subjects;

use decimal_golden::{
    FileLoader, FilterLoader, Function, GoldenRunner, SequentialRunner, SubjectCollector, Timed,
};
use subjects::{Float, RustDecimal};

fn main() {
    let runner = SequentialRunner {
        strategy: Timed { number_of_executions: 100 },
        loader: Box::new(FilterLoader::new(FileLoader::default(), |_, case| case.line <= 400)),
        validators: vec![],
    };
    let functions = [Function::Mul, Function::Sqrt, Function::Ln];
    print_medians(&runner.run(&Float, &functions));
    print_medians(&runner.run(&RustDecimal, &functions));
}

fn print_medians(results: &SubjectCollector) {
    for function in &results.functions {
        let mut times: Vec<u64> = function.cells.iter().filter_map(|case| case.timing).collect();
        times.sort_unstable();
        if let Some(median) = times.get(times.len() / 2) {
            println!("{:12} {:4} {median:6} ns", results.name, function.function);
        }
    }
}
