//! Puts a [`DecimalSubject`] before the engine.

use std::cell::OnceCell;
use std::hint::black_box;
use std::ops::Deref;
use std::rc::Rc;

use super::by_hand::{DecimalSubject, Operation, Reply};
use super::limits::LimitsCache;
use crate::error::Error;
use crate::format::Grid;
use crate::function::{Function, Operand};
use crate::number::{Radix, Value};
use crate::subject::{
    Adapter, Batch, Call, Cell, Claim, Computed, Outcome, Output, Overflow, Replies, Subject,
    answer_each,
};

impl<'a> Subject<'a> {
    /// Wraps `subject`, so that subjects of different types can share a list.
    pub fn new(subject: impl DecimalSubject + 'a) -> Self {
        subject_behind(Box::new(subject))
    }
}

/// For anything that points to a subject.
pub(super) fn subject_behind<'a, S: DecimalSubject + 'a>(
    pointer: impl Deref<Target = S> + 'a,
) -> Subject<'a> {
    S::declared(pointer).unwrap_or_else(by_hand)
}

fn by_hand<'a>(subject: impl Deref<Target: DecimalSubject + Sized> + 'a) -> Subject<'a> {
    Subject(Box::new(ByHand {
        subject,
        functions: OnceCell::new(),
        limits: LimitsCache::default(),
    }))
}

struct ByHand<P> {
    subject: P,
    /// The function of each claim.
    functions: OnceCell<Vec<Function>>,
    limits: LimitsCache,
}

impl<S: DecimalSubject, P: Deref<Target = S>> Adapter for ByHand<P> {
    fn name(&self) -> String {
        self.subject.name()
    }

    fn cell(&self) -> Option<Cell> {
        self.subject.cell()
    }

    fn claims(&self) -> Vec<Claim> {
        let claims = self.subject.claims();
        self.functions.get_or_init(|| claims.iter().map(|claim| claim.function).collect());
        claims
    }

    fn answer(&self, batch: &Batch<'_>, replies: &mut dyn Replies) -> Result<(), Error> {
        let (subject, &Claim { function, overflow, .. }) = (&*self.subject, batch.claim);
        answer_each(batch, replies, |call| {
            Outcome::Computed(match function.is_operation() {
                true => operate(subject, function, call),
                false => compute(subject, function, overflow, call),
            })
        });
        Ok(())
    }

    fn grid_near(&self, claim: usize, value: &str) -> Result<Rc<Grid>, String> {
        let function = self.functions.get().expect("its claims were asked for")[claim];
        self.limits.grid(self.subject.limits_for(function, value))
    }

    fn echo(&self, _: usize, _: Option<usize>, text: &str) -> Option<String> {
        Some(self.subject.value_to_string(&self.subject.string_to_value(text)))
    }

    fn identity(&self) -> Option<&'static str> {
        (size_of::<S>() == 0).then(std::any::type_name::<S>)
    }
}

fn compute<S: DecimalSubject>(
    subject: &S,
    function: Function,
    overflow: Overflow,
    call: &Call<'_>,
) -> Computed<Output> {
    let read = |position| subject.string_to_value(&call.text(position));
    let values: &[S::Value] = match call.operands().len() {
        1 => &[read(0)],
        2 => &[read(0), read(1)],
        count => &(0..count).map(read).collect::<Vec<_>>(),
    };
    let (mode, mut execute) = (call.mode, None);
    let computed = call.driver.compute(|| {
        execute.get_or_insert_with(|| subject.execute(function, mode, overflow))(black_box(values))
    });
    computed.map(|value| Output::Text(subject.value_to_string(&value)))
}

fn operate<S: DecimalSubject>(
    subject: &S,
    function: Function,
    call: &Call<'_>,
) -> Computed<Output> {
    let numbers = (0..call.operands().len())
        .filter(|&position| function.operand(position) == Operand::Number);
    let values: Vec<S::Value> =
        numbers.map(|position| subject.string_to_value(&call.text(position))).collect();
    let (text, mode, is_negative) =
        (call.text(0), call.mode, call.count().is_some_and(i64::is_negative));
    let count = call.count().map(|count| count.unsigned_abs() as u32);
    let reply = call.driver.compute(|| {
        let operation = match (black_box(values.as_slice()), count) {
            ([], _) => Operation::Parse(&text),
            ([x], Some(places)) if is_negative => Operation::RoundNegativePlaces(x, places),
            ([x], Some(places)) if function == Function::RoundPlaces => {
                Operation::RoundPlaces(x, places)
            }
            ([x], Some(digits)) if function == Function::RoundDigits => {
                Operation::RoundDigits(x, digits)
            }
            ([x], Some(places)) => Operation::PrintPlaces(x, places),
            ([x], None) if function == Function::ToF64 => Operation::ToF64(x),
            ([x], None) => return Computed::Value(Reply::Text(subject.value_to_string(x))),
            ([x, y, ..], _) => Operation::Compare(x, y),
        };
        subject.operate(operation, mode)
    });
    reply.map(|reply| match reply {
        Reply::Value(value) => Output::Text(subject.value_to_string(&value)),
        Reply::Text(text) => Output::Text(text),
        Reply::Order(order) => Output::Value(Radix::Decimal.number(order as i8, 0).into()),
        Reply::Float(float) => Output::Value(Value::from_f64(float)),
    })
}
