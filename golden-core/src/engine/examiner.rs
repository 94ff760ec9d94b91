//! Takes one case through one subject: admit, parse, compute, print, grade.

use super::erased::{Call, Repeat, Stage};
use super::{Erased, Lane, Trial, catch, spelling};
use crate::format::{Grid, LimitsGrid};
use crate::grade::{self, Buffers, Expected, Grade, Outcome, Rules};
use crate::number::{LIMIT, NumberBuf, abridge, ascii};
use crate::{Case, Computed, Error, Fault, Function, RoundingMode, Skip};

const SPARE_DIGITS: i32 = 40;

/// One thread's means of examining one lane. It reuses its buffers from case to case.
pub(crate) struct Examiner<'a> {
    subject: &'a dyn Erased,
    pub lane: &'a Lane,
    /// For a subject with no format, its limits at the admitted case's answer.
    limits: LimitsGrid,
    spellings: [Vec<u8>; 2],
    respelt: [bool; 2],
    answer_text: Vec<u8>,
    buffers: Buffers,
}

impl<'a> Examiner<'a> {
    pub fn new(subject: &'a dyn Erased, lane: &'a Lane) -> Self {
        let (limits, spellings, respelt, answer_text, buffers) = Default::default();
        Self { subject, lane, limits, spellings, respelt, answer_text, buffers }
    }

    /// Says why the case cannot run. If it can, the other methods are about this case from now on.
    pub fn admit(&mut self, case: &Case<'_>) -> Result<Option<Skip>, Error> {
        let (subject, lane) = (self.subject, self.lane);
        let function = lane.claim.function;
        if case.arity != function.arity()
            || (function.operands() == 1 && case.arity == 2 && !has_a_count(case, function))
        {
            return Err(Error::new(format!(
                "the case `{}` on line {} does not suit {function}, which takes {} inputs; \
                 a count of places is from 0 to {LIMIT}, and one of digits from 1",
                abridge(case.inputs, 80),
                case.line,
                function.arity()
            )));
        }
        let has_format = lane.claim.format.is_some();
        let mut index = 0;
        while index < function.operands() {
            let input = &case.parts[index];
            let grid = if has_format {
                &lane.grid
            } else {
                ask_limits(subject, lane, input.text, &mut self.limits)?
            };
            if !grid.in_range(&input.number) {
                return Ok(Some(Skip::InputOutOfRange));
            }
            if !grid.on_grid(&input.number) {
                return Ok(Some(Skip::InputTooPrecise));
            }
            self.respelt[index] = spelling::respell(input, grid, &mut self.spellings[index]);
            index += 1;
        }
        if let (false, Some(truth)) = (has_format, &case.truth) {
            self.answer_text.clear();
            // Limits depend on a value's size, so its first digits serve, and spare the subject a thousand more.
            let digits = lane.grid.digits().unwrap_or(0) as i32 + SPARE_DIGITS;
            truth
                .number
                .truncated((truth.number.lead - digits).min(0))
                .write_plain(0, &mut self.answer_text);
            ask_limits(subject, lane, ascii(&self.answer_text), &mut self.limits)?;
        }
        Ok(None)
    }

    /// An input as the subject gets it.
    pub fn spelt<'c>(&'c self, case: &Case<'c>, index: usize) -> &'c str {
        if self.respelt[index] { ascii(&self.spellings[index]) } else { case.parts[index].text }
    }

    /// What the subject must give, or `None` if the stored digits cannot decide.
    pub fn expect(&mut self, case: &Case<'_>, mode: RoundingMode) -> Option<Expected> {
        rules(self.lane, &self.limits, mode).expect(case, &mut self.buffers.expected)
    }

    /// Parses, computes once and prints.
    pub fn call(&self, case: &Case<'_>, mode: RoundingMode) -> Outcome {
        self.call_driven(case, mode, None)
    }

    /// Like [`call`](Self::call), but `driver` decides how often the computation runs, and may time it.
    pub fn call_driven(
        &self,
        case: &Case<'_>,
        mode: RoundingMode,
        mut driver: Option<&mut dyn FnMut(Repeat<'_>)>,
    ) -> Outcome {
        let inputs = [self.spelt(case, 0), self.spelt(case, 1)];
        let outcome = self.attempt(case, inputs, mode, &mut driver);
        let Outcome::Broke(Fault::Parser, _) = outcome else { return outcome };
        match case.parts.map(|input| spelling::second_try(&input, &self.lane.grid)) {
            [None, None] => outcome,
            [first, second] => {
                let inputs =
                    [first.as_deref().unwrap_or(inputs[0]), second.as_deref().unwrap_or(inputs[1])];
                self.attempt(case, inputs, mode, &mut driver)
            }
        }
    }

    fn attempt(
        &self,
        case: &Case<'_>,
        inputs: [&str; 2],
        mode: RoundingMode,
        driver: &mut Option<&mut dyn FnMut(Repeat<'_>)>,
    ) -> Outcome {
        let claim = &self.lane.claim;
        let mut call = Call {
            function: claim.function,
            mode,
            overflow: claim.overflow,
            inputs,
            count: if claim.function.is_operation() { grade::count(case) as u32 } else { 0 },
            driver: match driver {
                Some(driver) => Some(&mut **driver),
                None => None,
            },
            stage: Stage::Parse,
        };
        match catch(|| self.subject.call(&mut call)) {
            Ok(computed) => Outcome::Computed(computed),
            Err(panic) => match call.stage {
                Stage::Parse => Outcome::Broke(
                    Fault::Parser,
                    format!("a failure in the subject's parser: {panic}"),
                ),
                Stage::Compute => Outcome::Computed(Computed::Panic(panic)),
                Stage::Print => Outcome::Broke(
                    Fault::Printer,
                    format!("a panic in the subject's printer: {panic}"),
                ),
            },
        }
    }

    /// Grades an outcome against what [`expect`](Self::expect) last gave.
    pub fn grade<'t>(
        &'t mut self,
        case: &'t Case<'t>,
        mode: RoundingMode,
        expected: Expected,
        outcome: &'t Outcome,
    ) -> Trial<'t> {
        let rules = rules(self.lane, &self.limits, mode);
        let grade: Grade = rules.grade(case, expected, outcome, &mut self.buffers);
        Trial { case, rules, expected, value: &self.buffers.expected, outcome, grade }
    }

    /// Whether the subject reads and prints `text` as the same number.
    pub fn keeps(&self, text: &str) -> bool {
        let echo =
            catch(|| self.subject.echo(text)).ok().and_then(|echo| NumberBuf::parse(&echo).ok());
        matches!((echo, NumberBuf::parse(text)), (Some(echo), Ok(number)) if echo.get() == number.get())
    }

    /// Whether the subject takes a skipped case's inputs and gives a number, all outside its declared format.
    pub fn outgrows_its_format(&mut self, case: &Case<'_>, mode: RoundingMode) -> bool {
        let lane = self.lane;
        if lane.grid.is_binary()
            || !case
                .parts
                .iter()
                .take(lane.claim.function.operands())
                .all(|input| self.keeps(input.text))
        {
            return false;
        }
        self.respelt = [false; 2];
        let Outcome::Computed(Computed::Value(text)) = self.call(case, mode) else { return false };
        let Ok(result) = NumberBuf::parse(&text) else { return false };
        match (&lane.foreign_results, &lane.claim.format) {
            (Some(_), _) => false,
            (_, Some(_)) => !lane.grid.holds(&result.get()),
            (_, None) => ask_limits(self.subject, lane, &result.get().plain(0), &mut self.limits)
                .is_ok_and(|grid| !grid.holds(&result.get())),
        }
    }
}

fn has_a_count(case: &Case<'_>, function: Function) -> bool {
    (i32::from(function == Function::RoundDigits)..=LIMIT).contains(&grade::count(case))
}

fn rules<'a>(lane: &'a Lane, limits: &'a LimitsGrid, mode: RoundingMode) -> Rules<'a> {
    let claim = &lane.claim;
    let grid = match (&lane.foreign_results, &claim.format) {
        (Some(grid), _) => grid,
        (None, Some(_)) => &lane.grid,
        (None, None) => limits.get(),
    };
    Rules {
        function: claim.function,
        grid,
        mode,
        overflow: claim.overflow,
        underflow: claim.underflow,
        within_ulps: claim.within_ulps,
    }
}

fn ask_limits<'g>(
    subject: &dyn Erased,
    lane: &Lane,
    value: &str,
    grid: &'g mut LimitsGrid,
) -> Result<&'g Grid, Error> {
    let problem = match catch(|| grid.set(&subject.erased_limits(lane.claim.function, value))) {
        Ok(Ok(())) => return Ok(grid.get()),
        Ok(Err(problem)) => problem,
        Err(panic) => format!("there was a panic: {panic}"),
    };
    Err(Error::in_adapter(
        &lane.title(),
        format!("in `limits(\"{}\")`, {problem}", abridge(value, 60)),
    ))
}
