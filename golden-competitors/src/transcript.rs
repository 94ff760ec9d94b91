//! One line of JSON for each graded case, so that something else can grade it again.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use decimal_golden::{Claim, Computed, NonReal, Trial, Verdict};

pub struct Transcript(File);

impl Transcript {
    /// Appends, because each child process opens the same file.
    pub fn open(path: &Path) -> Result<Self, String> {
        File::options().create(true).append(true).open(path).map(Self).map_err(|problem| {
            format!("{}: {problem}; name a file that can be written to", path.display())
        })
    }

    pub fn record(&self, subject: &str, claim: &Claim, trial: &Trial<'_>) {
        let line = serde_json::json!({
            "subject": subject,
            "function": claim.function,
            "format": claim.format.as_ref().map(ToString::to_string),
            "mode": trial.mode().to_string(),
            "overflow": format!("{:?}", claim.overflow),
            "underflow": format!("{:?}", claim.underflow),
            "inputs": trial.case.inputs,
            "got": trial.computed().map_or("", word),
            "verdict": match trial.verdict() {
                Verdict::Fail(fault) => fault.to_string(),
                _ => "pass".into(),
            },
            "ulps": trial.ulps(),
        });
        // A single write keeps the line whole among those of other processes.
        (&self.0).write_all(format!("{line}\n").as_bytes()).expect("the transcript has room");
    }
}

fn word(computed: &Computed<String>) -> &str {
    match computed {
        Computed::Value(text) => text,
        Computed::NonReal(NonReal::PositiveInfinity) => "inf",
        Computed::NonReal(NonReal::NegativeInfinity) => "-inf",
        Computed::NonReal(_) => "nan",
        Computed::Absent => "none",
        Computed::Error(_) => "error",
        Computed::Panic(_) => "panic",
    }
}
