//! The macros as users meet them: what they accept, what they declare, and what they refuse.

mod benches;
mod cells;
mod generated;
mod hygiene;
mod modes;
mod operations;
mod options;
mod signatures;
mod state;
mod ui;
mod vocabulary;

use decimal_golden::{Claim, Computed, DecimalSubject, Function, Overflow, RoundingMode};

/// Parses, computes and prints, as the engine does.
fn run_in<S: DecimalSubject>(
    subject: &S,
    function: Function,
    mode: RoundingMode,
    inputs: &str,
) -> Computed<String> {
    let inputs: Vec<_> = inputs.split(' ').map(|text| subject.string_to_value(text)).collect();
    let computed = subject.execute(function, mode, Overflow::Panic)(&inputs);
    computed.map(|value| subject.value_to_string(&value))
}

fn run(subject: &impl DecimalSubject, function: Function, inputs: &str) -> Computed<String> {
    run_in(subject, function, RoundingMode::HalfToEven, inputs)
}

fn value(text: &str) -> Computed<String> {
    Computed::Value(text.into())
}

fn claimed(subject: &impl DecimalSubject) -> Vec<&'static str> {
    subject.claims().iter().map(|claim| claim.function.name()).collect()
}

fn claim(subject: &impl DecimalSubject, function: Function) -> Claim {
    subject.claims().into_iter().find(|claim| claim.function == function).expect("it is claimed")
}

fn format(subject: &impl DecimalSubject, function: Function) -> String {
    claim(subject, function).format.expect("it has a real format").to_string()
}
