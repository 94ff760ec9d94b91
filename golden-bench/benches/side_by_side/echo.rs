//! A subject that does no work: it gives back its first input, so nearly every case fails.

use std::path::Path;

use decimal_golden::{
    Capabilities, Claim, Computed, DecimalSubject, Format, Function, Gate, Limits, Overflow,
    RoundingMode, Subject,
};

use crate::harnesses::{ours, theirs};

/// The cells of width 38.
const SCALES: [i32; 11] = [0, 2, 6, 9, 10, 12, 17, 18, 19, 28, 37];

pub struct Echo {
    pub format: Format,
    pub modes: &'static [RoundingMode],
}

impl DecimalSubject for Echo {
    type Value = String;

    fn capabilities(&self) -> Capabilities {
        ours::capabilities("echo", self.modes[0], Overflow::Absent)
    }

    fn claims(&self) -> Vec<Claim> {
        let claim = |&function| {
            let mut claim = Claim::new(function, self.modes[0], Overflow::Absent);
            (claim.modes, claim.format) = (self.modes.to_vec(), Some(self.format.clone()));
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
        self.format.limits(value)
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

fn cell(scale: i32) -> Format {
    Format::Fixed { width: 38, scale }
}

pub fn our_sweep(answers: &Path) -> u64 {
    let subjects =
        SCALES.map(|scale| Subject::new(Echo { format: cell(scale), modes: &ours::MODES }));
    crate::graded(
        &Gate::new(subjects.into()).answers(answers).cases(0).isolated(),
        &ours::FUNCTIONS,
    )
}

pub fn their_sweep(answers: &Path) -> u64 {
    let run = |scale, mode| {
        let echo = |_, inputs: &[String]| inputs[0].clone();
        theirs::run(
            &crate::bridge::Bridge { limits: cell(scale).limits("1"), mode, compute: &echo },
            answers,
            crate::THREADS,
        )
    };
    SCALES.into_iter().flat_map(|scale| theirs::MODES.map(|mode| run(scale, mode))).sum()
}
