//! What it costs to make, answer and grade generated cases, in processor time on one core.
//!
//! With the feature `differential` this times the live oracle at 28 digits, and without it the
//! default cases of one 38-digit cell. Arguments name the functions to time.

use cpu_time::ProcessTime;
use decimal_golden::{
    Capabilities, Claim, Computed, DecimalSubject, Error, Format, Function, Gate, Limits, Overflow,
    Radix, RoundingMode, Subject,
};

/// Gives back its first input, so that the time is all the harness's.
struct Echo(Format);

impl DecimalSubject for Echo {
    type Value = String;

    fn capabilities(&self) -> Capabilities {
        let (config, functions) = Default::default();
        Capabilities { name: "echo".into(), radix: Radix::Decimal, config, functions }
    }

    fn claims(&self) -> Vec<Claim> {
        let claim = |&function| {
            let mut claim = Claim::new(function, RoundingMode::HalfToEven, Overflow::Absent);
            claim.format = Some(self.0.clone());
            claim
        };
        Function::ALL.iter().map(claim).collect()
    }

    fn string_to_value(&self, text: &str) -> String {
        text.into()
    }

    fn value_to_string(&self, value: &String) -> String {
        value.clone()
    }

    fn limits(&self, value: &str) -> Limits {
        self.0.limits(value)
    }

    fn execute(
        &self,
        _: Function,
        _: RoundingMode,
        _: Overflow,
    ) -> impl Fn(&[String]) -> Computed<String> {
        |inputs| Computed::Value(inputs[0].clone())
    }
}

#[cfg(feature = "differential")]
fn gate() -> Gate<'static> {
    let format = Format::Coefficient { bits: 96, min_scale: 0, max_scale: 28 };
    Gate::new(vec![Subject::new(Echo(format))]).differential().cases(20_000)
}

#[cfg(not(feature = "differential"))]
fn gate() -> Gate<'static> {
    Gate::new(vec![Subject::new(Echo(Format::Fixed { width: 38, scale: 19 }))])
}

/// The cases graded, and the seconds taken.
fn timed(gate: Gate<'_>, function: Function) -> Result<(u64, f64), Error> {
    let start = ProcessTime::now();
    let graded = gate.run(function)?.scores[0].tally.graded();
    Ok((graded, start.elapsed().as_secs_f64()))
}

fn main() -> Result<(), Error> {
    let names = std::env::args().skip(1).filter(|argument| !argument.starts_with('-'));
    let named: Vec<Function> = names.map(|name| name.parse()).collect::<Result<_, _>>()?;
    for &function in if named.is_empty() { Function::ALL } else { &named } {
        let (stored, all) = (timed(gate().cases(0), function)?, timed(gate(), function)?);
        let (cases, seconds) = (all.0 - stored.0, all.1 - stored.1);
        if cases > 0 {
            println!(
                "{function:6} {cases:8} cases {seconds:7.2} s {:8.0} a second",
                cases as f64 / seconds
            );
        }
    }
    Ok(())
}
