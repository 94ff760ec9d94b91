//! What comes out of a subject.

use std::fmt;
use std::rc::Rc;

use crate::format::Grid;
use crate::number::{Value, abridge};
use crate::verdict::{Fault, Skip};

/// What a computation gave.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Computed<T> {
    /// A value.
    Value(T),
    /// Something that is not a finite real number.
    NonReal(NonReal),
    /// `None`.
    Absent,
    /// An error, with its message.
    Error(String),
    /// A panic, with its message. The harness catches panics itself.
    Panic(String),
}

impl<T> Computed<T> {
    /// Converts the value, and leaves any refusal as it is.
    #[inline(always)]
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Computed<U> {
        match self {
            Self::Value(value) => Computed::Value(convert(value)),
            Self::NonReal(kind) => Computed::NonReal(kind),
            Self::Absent => Computed::Absent,
            Self::Error(message) => Computed::Error(message),
            Self::Panic(message) => Computed::Panic(message),
        }
    }
}

/// A result that is not a finite real number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NonReal {
    /// Not a number.
    NaN,
    /// Positive infinity.
    PositiveInfinity,
    /// Negative infinity.
    NegativeInfinity,
    /// A number off the real line.
    Imaginary,
}

/// A result as the subject shows it.
#[derive(Clone, Debug)]
pub enum Output {
    /// Printed.
    Text(String),
    /// Read from its bits.
    Value(Value),
}

/// How one call ended.
#[derive(Clone, Debug)]
pub enum Outcome {
    /// The computation ended.
    Computed(Computed<Output>),
    /// It failed whatever the answer is, as when the parser refuses a member. The text says how.
    Broke(Fault, String),
    /// The subject does not take these operands.
    Skipped(Skip),
}

/// An outcome, and what a subject may say beside it.
#[derive(Clone, Debug)]
pub(crate) struct Response {
    pub outcome: Outcome,
    /// The result's format, where the subject chooses that.
    pub reported: Option<Rc<Grid>>,
    /// The batch that this outcome needs, as `GOLDEN_CASE` takes it: inputs with `;` between cases.
    pub neighbours: Option<Box<str>>,
}

impl From<Outcome> for Response {
    #[inline(always)]
    fn from(outcome: Outcome) -> Self {
        Self { outcome, reported: None, neighbours: None }
    }
}

impl NonReal {
    pub(crate) fn infinity(negative: bool) -> Self {
        if negative { Self::NegativeInfinity } else { Self::PositiveInfinity }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::NaN => "NaN",
            Self::PositiveInfinity => "inf",
            Self::NegativeInfinity => "-inf",
            Self::Imaginary => "an imaginary number",
        }
    }
}

impl Outcome {
    /// Whether two calls gave the same, whatever the wording of their messages.
    pub(crate) fn matches(&self, other: &Self) -> bool {
        use Computed::Value as Gave;
        let (Self::Computed(first), Self::Computed(second)) = (self, other) else {
            return std::mem::discriminant(self) == std::mem::discriminant(other);
        };
        match (first, second) {
            (Gave(Output::Text(a)), Gave(Output::Text(b))) => {
                a == b || matches!((Value::parse(a), Value::parse(b)), (Ok(a), Ok(b)) if a.is(&b))
            }
            (Gave(Output::Value(a)), Gave(Output::Value(b))) => a.is(b),
            (Computed::NonReal(a), Computed::NonReal(b)) => a == b,
            _ => std::mem::discriminant(first) == std::mem::discriminant(second),
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let computed = match self {
            Self::Computed(computed) => computed,
            Self::Broke(_, message) => return f.write_str(&abridge(message, 1200)),
            Self::Skipped(reason) => return reason.fmt(f),
        };
        match computed {
            Computed::Value(Output::Value(value)) => value.fmt(f),
            Computed::Value(Output::Text(text)) => match Value::parse(text) {
                Ok(_) => f.write_str(text.trim()),
                Err(problem) => {
                    write!(f, "`{}` from the subject's printer, which {problem}", abridge(text, 80))
                }
            },
            Computed::NonReal(kind) => f.write_str(kind.name()),
            Computed::Absent => f.write_str("None"),
            Computed::Error(message) => write!(f, "an error: {}", abridge(message, 300)),
            Computed::Panic(message) => write!(f, "a panic: {}", abridge(message, 300)),
        }
    }
}
