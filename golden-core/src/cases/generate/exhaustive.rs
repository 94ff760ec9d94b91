//! Every input of a signature, in the order of their values.

use std::ops::{Range, RangeInclusive};

use crate::cases::question::Question;
use crate::format::Grid;
use crate::function::{Function, Operand, Signature};
use crate::number::{Radix, Value};

/// The most inputs that are ever walked.
pub(super) const MOST: u64 = 1 << 32;

const WHY: &str = super::kinds::EVERY.why;

/// The members that share an exponent and a sign, or all of a fixed grid.
struct Run {
    /// How many members come before.
    start: u64,
    first: i64,
    exponent: i32,
}

/// A grid's members. A decimal one comes in each of its spellings, since code treats them apart.
struct Members {
    radix: Radix,
    runs: Vec<Run>,
    finite: u64,
    specials: Vec<Value>,
}

impl Members {
    /// `None` if there are more than [`MOST`].
    fn of(grid: &Grid, specials: bool) -> Option<Self> {
        let (min, max, radix) = (grid.min.as_ref()?, grid.max.as_ref()?, grid.radix);
        let (floor, top) = (grid.floor?, grid.top?);
        let (least, largest) = (min.to_whole::<i64>()?, max.to_whole::<i64>()?);
        let mut members = Self { radix, runs: Vec::new(), finite: 0, specials: Vec::new() };
        let mut add = |coefficients: RangeInclusive<i64>, exponent| {
            members.runs.push(Run {
                start: members.finite,
                first: *coefficients.start(),
                exponent,
            });
            let count = coefficients.end().abs_diff(*coefficients.start()).checked_add(1)?;
            members.finite = members.finite.checked_add(count).filter(|&total| total <= MOST)?;
            Some(())
        };
        if grid.is_fixed() {
            add(least..=largest, floor)?;
        } else {
            let shortest = |exponent: i32| match (radix, grid.subnormals) {
                (Radix::Binary, subnormals) if exponent > floor || !subnormals => largest / 2 + 1,
                (Radix::Decimal, false) => {
                    10_i64.pow((floor + grid.digits - 1 - exponent).max(0) as u32)
                }
                _ => 1,
            };
            (floor..=top)
                .rev()
                .try_for_each(|exponent| add(least..=-shortest(exponent), exponent))?;
            add(0..=0, grid.clamp(0))?;
            (floor..=top).try_for_each(|exponent| add(shortest(exponent)..=largest, exponent))?;
        }
        if specials {
            members.specials = super::listed::special_values(grid);
        }
        Some(members)
    }

    fn count(&self) -> u64 {
        self.finite + self.specials.len() as u64
    }

    /// Appends a member. `near` is the run of the last one, which is nearly always its own too.
    #[inline(always)]
    fn push(&self, index: u64, near: &mut usize, operands: &mut Vec<Value>) {
        if index >= self.finite {
            return operands.push(self.specials[(index - self.finite) as usize].clone());
        }
        let runs = self.runs.as_slice();
        if index < runs[*near].start || *near + 1 < runs.len() && index >= runs[*near + 1].start {
            *near = runs.partition_point(|run| run.start <= index) - 1;
        }
        let Run { start, first, exponent } = runs[*near];
        let member = || Value::Finite(self.radix.number(first + (index - start) as i64, exponent));
        // This makes it where it will stay. `push` would copy it there, which takes as long again.
        operands.resize_with(operands.len() + 1, member);
    }
}

/// Every choice of operands. The first operand moves fastest.
pub(super) struct Inputs {
    operands: Vec<Members>,
    pub count: u64,
}

impl Inputs {
    /// `None` if there are more than [`MOST`], as with text, slices and counts of places. For
    /// `print_places` they are the members alone, each of which must read back.
    pub fn of(signature: &Signature, specials: bool) -> Option<Self> {
        let members = |(kind, grid): (&Operand, &Grid)| {
            matches!(kind, Operand::Number | Operand::Power).then(|| Members::of(grid, specials))?
        };
        let function = signature.function;
        let kinds =
            function.operands().iter().take(if function == Function::PrintPlaces { 1 } else { 3 });
        let operands: Vec<Members> =
            kinds.zip(&signature.operands).map(members).collect::<Option<_>>()?;
        let count =
            operands.iter().try_fold(1_u64, |count, members| count.checked_mul(members.count()))?;
        (count <= MOST).then_some(Self { operands, count })
    }

    /// Replaces `questions`, and keeps their allocations.
    pub fn fill(&self, indexes: Range<u64>, questions: &mut Vec<Question>) {
        let blank = || Question::new(Vec::new(), WHY, 2);
        questions.resize_with((indexes.end - indexes.start) as usize, blank);
        let (last, leading) = self.operands.split_last().expect("a function has an operand");
        let mut near = [0; 3];
        for (question, mut index) in questions.iter_mut().zip(indexes) {
            let operands = question.reuse(WHY, 2);
            for members in leading {
                members.push(index % members.count(), &mut near[operands.len()], operands);
                index /= members.count();
            }
            last.push(index, &mut near[leading.len()], operands);
        }
    }
}
