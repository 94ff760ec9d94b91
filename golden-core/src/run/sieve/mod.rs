//! Lets neighbouring inputs share their answers, where every input is asked.
//!
//! From the answers at a few inputs, a [`Span`] proves enough about those between them. The sieve
//! passes a response only if it is surely right, and its trial would add nothing to the tally but a
//! count. Any other case gets its own answer and its own trial, so the tally is the same without it.

mod chord;
mod span;

pub(super) use self::span::{Span, spans};
use super::entry::Entry;
use super::posed::Posed;
use crate::grade::{Bound, Expected, Got, Rules};
use crate::number::{RoundingMode, Value};
use crate::report::{Extremes, Tally};
use crate::subject::{Computed, Outcome, Output, Response};

/// Sifts one round in one mode.
pub(super) struct Sieve<'a> {
    rules: Rules<'a>,
    spans: &'a [Span],
    /// Any of the cases, which all have one sign and lie in one band.
    sample: &'a Posed,
    seen: Extremes,
    passed: u64,
    within_bound: u64,
}

impl<'a> Sieve<'a> {
    pub fn new(
        entry: &'a Entry<'_>,
        mode: RoundingMode,
        spans: &'a [Span],
        sample: &'a Posed,
        tally: &Tally,
    ) -> Self {
        let (rules, seen) = (entry.rules(mode, None), tally.extremes(&sample.question));
        Self { rules, spans, sample, seen, passed: 0, within_bound: 0 }
    }

    /// The positions of the cases that need a trial. Those that are `listed` in a baseline do.
    pub fn sift(
        &mut self,
        cases: &[&Posed],
        responses: &[Response],
        listed: Option<&dyn Fn(&Posed) -> bool>,
    ) -> Vec<usize> {
        let (mut left, mut tried, mut index) = (Vec::new(), None, 0);
        while index < responses.len() {
            let (posed, outcome) = (cases[index], &responses[index].outcome);
            let is_passed = match posed.span {
                Some(span) if !matches!(listed, Some(listed) if listed(posed)) => {
                    self.passes(span, posed, outcome, &mut tried)
                }
                _ => false,
            };
            if is_passed {
                self.passed += 1;
            } else {
                left.push(index);
            }
            index += 1;
        }
        left
    }

    /// `tried` is the last outcome that is right all over a level span, and that is getting a trial.
    #[inline(always)]
    fn passes<'o>(
        &mut self,
        span: u8,
        posed: &Posed,
        outcome: &'o Outcome,
        tried: &mut Option<(u8, &'o Outcome)>,
    ) -> bool {
        let Span { chord, level, .. } = &self.spans[span as usize];
        if matches!(*tried, Some((place, right)) if place == span && right.matches(outcome)) {
            return true;
        }
        if let Some(chord) = chord {
            let read;
            let got = match outcome {
                Outcome::Computed(Computed::Value(Output::Value(value))) => Some(value),
                Outcome::Computed(Computed::Value(Output::Text(_))) => {
                    read = self.rules.read(&posed.question, outcome);
                    if let Got::Value(value) = &read { Some(value) } else { None }
                }
                _ => None,
            };
            if let (Some(Value::Finite(got)), [Value::Finite(x)]) =
                (got, posed.question.operands.as_slice())
                && let Some(ulps) = chord.confirms(x, got, self.rules.mode, &self.seen)
            {
                self.within_bound += (ulps > 0) as u64;
                return true;
            }
        }
        if matches!(level, Some(level) if self.is_right(level, posed, outcome)) {
            *tried = Some((span, outcome));
        }
        false
    }

    /// Whether it is right with no bound, which would not be the same for every case.
    fn is_right(&self, level: &Expected, posed: &Posed, outcome: &Outcome) -> bool {
        let rules = Rules { bound: &Bound::default(), ..self.rules };
        matches!(outcome, Outcome::Computed(_))
            && (rules.grade(level, outcome, &rules.read(&posed.question, outcome)))
                .is_some_and(|grade| grade.fault.is_none())
    }

    pub fn count_into(self, tally: &mut Tally) {
        tally.count_passes(&self.sample.question, self.passed, self.within_bound);
    }
}
