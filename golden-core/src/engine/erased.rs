//! Hides a subject's types behind one small table of functions, so that the engine is compiled once.

use std::hint::black_box;

use crate::{
    Cell, Claim, Computed, DecimalSubject, Function, Limits, Operation, Overflow, Reply,
    RoundingMode,
};

/// Any [`DecimalSubject`], so that subjects of different types can share a list.
pub struct Subject<'a>(pub(crate) Box<dyn Erased + 'a>);

impl<'a> Subject<'a> {
    /// Wraps `subject`.
    pub fn new(subject: impl DecimalSubject + 'a) -> Self {
        Self(Box::new(subject))
    }

    /// Its name in reports.
    pub fn name(&self) -> String {
        self.0.erased_name()
    }

    /// Its place in a family of types.
    pub fn cell(&self) -> Option<Cell> {
        self.0.erased_cell()
    }

    /// All that it claims.
    pub fn claims(&self) -> Vec<Claim> {
        self.0.erased_claims()
    }
}

impl std::fmt::Debug for Subject<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Subject").field("name", &self.name()).field("cell", &self.cell()).finish()
    }
}

/// Runs the computation the given number of times.
pub(crate) type Repeat<'a> = &'a mut dyn FnMut(u64);

/// One case to parse, compute and print.
pub(crate) struct Call<'a> {
    pub function: Function,
    pub mode: RoundingMode,
    pub overflow: Overflow,
    pub inputs: [&'a str; 2],
    /// The places or digits of an operation.
    pub count: u32,
    /// Decides how often the computation runs. Without it, that is once.
    pub driver: Option<&'a mut dyn FnMut(Repeat<'_>)>,
    /// How far the call got, which says whose panic it was.
    pub stage: Stage,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Stage {
    Parse,
    Compute,
    Print,
}

pub(crate) trait Erased {
    fn erased_name(&self) -> String;
    fn erased_cell(&self) -> Option<Cell>;
    fn erased_claims(&self) -> Vec<Claim>;
    fn erased_limits(&self, function: Function, value: &str) -> Limits;
    /// Parses and prints `text`.
    fn echo(&self, text: &str) -> String;
    fn call(&self, call: &mut Call<'_>) -> Computed<String>;
}

impl<S: DecimalSubject> Erased for S {
    fn erased_name(&self) -> String {
        self.name()
    }

    fn erased_cell(&self) -> Option<Cell> {
        self.cell()
    }

    fn erased_claims(&self) -> Vec<Claim> {
        self.claims()
    }

    fn erased_limits(&self, function: Function, value: &str) -> Limits {
        self.limits_for(function, value)
    }

    fn echo(&self, text: &str) -> String {
        self.value_to_string(&self.string_to_value(text))
    }

    fn call(&self, call: &mut Call<'_>) -> Computed<String> {
        let Call { function, mode, overflow, inputs: [first, second], count, .. } = *call;
        let values: &[S::Value] = match function.operands() {
            0 => &[],
            1 => &[self.string_to_value(first)],
            _ => &[self.string_to_value(first), self.string_to_value(second)],
        };
        call.stage = Stage::Compute;
        if function.is_operation() {
            let mut reply = Computed::Absent;
            call.drive(&mut |times| {
                for _ in 0..times {
                    reply = black_box(
                        self.operate(operation(function, black_box(values), first, count), mode),
                    );
                }
            });
            return reply.map(|reply| match reply {
                Reply::Value(value) => self.value_to_string(&value),
                Reply::Text(text) => text,
                Reply::Order(order) => (order as i8).to_string(),
                Reply::Float(float) => format!("{float:e}"),
            });
        }
        let compute = self.execute(function, mode, overflow);
        let mut computed = Computed::Absent;
        call.drive(&mut |mut times| {
            while times > 0 {
                computed = black_box(compute(black_box(values)));
                times -= 1;
            }
        });
        computed.map(|value| self.value_to_string(&value))
    }
}

impl Call<'_> {
    fn drive(&mut self, repeat: Repeat<'_>) {
        let mut ran = false;
        if let Some(driver) = &mut self.driver {
            driver(&mut |times| {
                ran |= times > 0;
                repeat(times);
            });
        }
        // A strategy may run nothing, as criterion does for a benchmark that is filtered out.
        if !ran {
            repeat(1);
        }
        self.stage = Stage::Print;
    }
}

fn operation<'a, V>(
    function: Function,
    values: &'a [V],
    text: &'a str,
    count: u32,
) -> Operation<'a, V> {
    match function {
        Function::RoundPlaces => Operation::RoundPlaces(&values[0], count),
        Function::RoundDigits => Operation::RoundDigits(&values[0], count),
        Function::PrintPlaces => Operation::PrintPlaces(&values[0], count),
        Function::Compare => Operation::Compare(&values[0], &values[1]),
        Function::ToF64 => Operation::ToF64(&values[0]),
        _ => Operation::Parse(text),
    }
}
