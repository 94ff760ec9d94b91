//! Tells a fault of a parser, a printer or a reported type from a fault of the function.

use super::entry::Entry;
use super::posed::Posed;
use crate::function::{Gives, Operand};
use crate::grade::{Due, Expected, Got, Grade, Rules};
use crate::number::{Value, abridge};
use crate::subject::{Outcome, Response, catch};
use crate::verdict::Fault;

impl Entry<'_> {
    /// Finds the failures that are not the computation's own.
    pub(super) fn place_blame(
        &self,
        rules: &Rules<'_>,
        expected: &Expected,
        Posed { question, recall, .. }: &Posed,
        got: &Got,
        grade: &mut Grade,
        response: &mut Response,
    ) {
        let due = rules.due(expected);
        let is_the_value = |due: &_| got.number().is_some_and(|got| got.equals(due));
        if (self.is_reported || response.reported.is_some())
            && matches!(due, Due::OutOfRange(Some(due)) if is_the_value(due))
        {
            return grade.fault = Some(Fault::OutsideItsType);
        }
        let function = self.function();
        // A subject with no format may print more than it was given.
        if !matches!(got, Got::Value(_))
            || self.near_one.is_some()
            || function.gives() == Gives::Text
        {
            return;
        }
        let changed = |operand: Option<usize>, text: &str, value: &Value| {
            let echo = catch(|| self.subject.echo(self.claim_index, operand, text)).ok()??;
            if echo == text {
                return None;
            }
            let grid = operand.map_or(rules.grid, |position| self.signature.operand(position));
            let read = grid.read_back(Value::parse(&echo).ok()?);
            let (read, number) = (read.number()?, value.number()?);
            (!read.equals(number)).then(|| {
                let (text, echo) = (abridge(text, 200), abridge(&echo, 200));
                let message = format!(
                    "{}, but its parser and printer alone turn {text} into {echo}",
                    response.outcome
                );
                (message, operand.is_none() && is_the_value(read))
            })
        };
        let is_a_number = |(position, _): &(usize, _)| {
            matches!(function.operand(*position), Operand::Number | Operand::Numbers)
        };
        let printed = &recall.prints_the_result;
        let unchecked =
            if recall.reads_the_operands.get() { &[] } else { question.operands.as_slice() };
        let mut operands = unchecked.iter().enumerate().filter(is_a_number);
        let misread = operands.find_map(|(position, value)| {
            changed(Some(position), &question.input(position), value)
        });
        recall.reads_the_operands.set(misread.is_none());
        let blamed = match (misread, due) {
            (Some((message, _)), _) => Some((Fault::Parser, message)),
            (None, Due::Value(due))
                if function.gives() == Gives::Number
                    && function.operand(0) != Operand::Text
                    && !printed.get().contains(rules.mode) =>
            {
                let misprinted = changed(None, &due.plain(), &due.clone().into());
                if let (None, None, Some(around)) =
                    (&misprinted, &response.reported, &expected.around)
                {
                    printed.set(printed.get().or(around.alike(rules.mode)));
                }
                misprinted
                    .filter(|&(_, is_what_came)| is_what_came)
                    .map(|(message, _)| (Fault::Printer, message))
            }
            _ => None,
        };
        if let Some((fault, message)) = blamed {
            (grade.fault, response.outcome) = (Some(fault), Outcome::Broke(fault, message));
        }
    }
}
