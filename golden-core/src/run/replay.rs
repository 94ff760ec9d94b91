//! The command that runs one failed case again.

use std::env;
use std::ffi::OsString;

use super::entry::Entry;
use super::isolation::test_arguments;
use super::plan::Plan;
use crate::grade::Failure;
use crate::number::{Radix, RoundingMode, Value};

/// The variables that decide a case's answer and how it ends.
const CARRIED: [&str; 3] = ["GOLDEN_DIR", "GOLDEN_TIMEOUT", "GOLDEN_MEMORY_LIMIT"];

pub(super) struct Replay {
    /// All of the command but the choice of case.
    tail: String,
}

impl Replay {
    pub fn new(plan: &Plan) -> Self {
        let carried = CARRIED.into_iter().filter_map(|name| {
            let mut value = plan.variables.text(name)?.to_owned();
            if name == "GOLDEN_DIR" {
                value = std::path::absolute(value).ok()?.display().to_string();
            }
            Some(format!("{name}={}", quote(&value)))
        });
        let command = plan.options.replay_command.clone().unwrap_or_else(|| {
            let arguments = test_arguments().unwrap_or_else(|| env::args_os().skip(1).collect());
            let words = env::current_exe().into_iter().map(OsString::from).chain(arguments);
            words.map(|word| quote(&word.to_string_lossy())).collect::<Vec<_>>().join(" ")
        });
        Self { tail: carried.chain([command]).collect::<Vec<_>>().join(" ") }
    }

    /// A POSIX shell command that runs only this case, from the executable that is already built.
    pub fn command(&self, entry: &Entry<'_>, mode: RoundingMode, failure: &Failure) -> String {
        let case = failure.neighbours.clone().unwrap_or_else(|| shortened(entry, &failure.inputs));
        let cell = entry
            .cell
            .map(|cell| format!(" GOLDEN_WIDTHS={} GOLDEN_SCALES={}", cell.width, cell.scale));
        format!(
            "GOLDEN_CASE={}{} GOLDEN_MODES={mode} {}",
            quote(&case),
            cell.unwrap_or_default(),
            self.tail
        )
    }
}

/// The same inputs, without the hundreds of digits that far exponents and binary fractions have.
fn shortened(entry: &Entry<'_>, inputs: &str) -> String {
    const LONG: usize = 24;
    let shorten = |(position, input): (usize, &str)| {
        let (grid, value) = (entry.signature.operand(position), Value::parse(input).ok());
        match value.filter(|_| input.len() > LONG).map(|value| grid.read_back(value)) {
            Some(Value::Finite(number)) if grid.radix == Radix::Binary => {
                grid.shortest_names(&number)[0].readable()
            }
            Some(Value::Finite(number))
                if number.needs_exponent() && number.to_string() == input =>
            {
                let integer = if number.exponent >= 0 { number.trimmed() } else { number };
                integer.in_e_notation()
            }
            _ => input.into(),
        }
    };
    inputs.split(' ').enumerate().map(shorten).collect::<Vec<_>>().join(" ")
}

fn quote(word: &str) -> String {
    shlex::try_quote(word).expect("arguments and variables hold no NUL").into_owned()
}
