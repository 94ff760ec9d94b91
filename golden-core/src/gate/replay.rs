//! How to start this test or program again, for a child process or for the user.

use std::ffi::OsString;
use std::{env, thread};

use crate::cases::key_of;
use crate::{Failure, Score};

/// The variables that decide which cases exist and how they end.
const CARRIED: [&str; 5] =
    ["GOLDEN_DIR", "GOLDEN_SEED", "GOLDEN_CASES", "GOLDEN_TIMEOUT", "GOLDEN_MEMORY_LIMIT"];
const LONGEST_INPUTS: usize = 60;

/// The name of the test that is running, which libtest gives to its thread.
pub(super) fn test_name() -> Option<String> {
    thread::current().name().filter(|&name| name != "main").map(str::to_owned)
}

/// The arguments that make this executable come back to where it is.
pub(super) fn arguments() -> Vec<OsString> {
    match test_name() {
        Some(test) => {
            ["--exact", &test, "--include-ignored", "--nocapture"].map(OsString::from).into()
        }
        None => env::args_os().skip(1).collect(),
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Replay {
    /// All of the command but the choice of case.
    tail: String,
}

impl Replay {
    pub fn here() -> Self {
        let carried = CARRIED.into_iter().filter_map(|name| {
            let value = env::var_os(name).filter(|value| !value.is_empty())?;
            let value = if name == "GOLDEN_DIR" {
                std::path::absolute(value).ok()?.into_os_string()
            } else {
                value
            };
            Some(format!("{name}={}", quote(&value.to_string_lossy())))
        });
        let command = env::current_exe()
            .into_iter()
            .map(OsString::from)
            .chain(arguments())
            .filter(|word| word != "--nocapture");
        Self {
            tail: carried
                .chain(command.map(|word| quote(&word.to_string_lossy())))
                .collect::<Vec<_>>()
                .join(" "),
        }
    }

    /// A POSIX shell command that runs only this case, from the executable that is already built.
    pub fn command(&self, score: &Score, failure: &Failure) -> String {
        let inputs = &failure.inputs;
        let case = if inputs.len() <= LONGEST_INPUTS {
            quote(inputs)
        } else {
            format!("{:#018x}", key_of(inputs))
        };
        let cell = score
            .cell
            .map(|cell| format!(" GOLDEN_WIDTHS={} GOLDEN_SCALES={}", cell.width, cell.scale))
            .unwrap_or_default();
        format!("GOLDEN_CASE={case}{cell} GOLDEN_MODES={} {}", score.mode, self.tail)
    }
}

fn quote(word: &str) -> String {
    shlex::try_quote(word).expect("arguments and variables hold no NUL").into_owned()
}
