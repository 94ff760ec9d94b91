//! What a call to a subject gave, and how its text is read.

use std::fmt;

use super::Fault;
use crate::number::{Literal, Unreadable, abridge};
use crate::{Computed, NonReal};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Outcome {
    /// The computation ended, and any value was printed.
    Computed(Computed<String>),
    /// The parser or printer panicked, or the process was lost.
    Broke(Fault, String),
}

/// What printed text stands for.
pub(super) enum Printed<'a> {
    Number(Literal<'a>),
    NonReal(NonReal),
}

pub(super) fn read(text: &str) -> Result<Printed<'_>, Unreadable> {
    let text = text.as_bytes().trim_ascii();
    Literal::parse(text).map(Printed::Number).or_else(|problem| {
        let word = text.strip_prefix(b"-").or(text.strip_prefix(b"+")).unwrap_or(text);
        let is_one_of =
            |names: &[&str]| names.iter().any(|name| word.eq_ignore_ascii_case(name.as_bytes()));
        if is_one_of(&["nan", "qnan", "snan"]) {
            Ok(Printed::NonReal(NonReal::NaN))
        } else if is_one_of(&["inf", "infinity", "∞"]) {
            Ok(Printed::NonReal(NonReal::infinity(text[0] == b'-')))
        } else {
            Err(problem)
        }
    })
}

impl NonReal {
    pub(super) fn infinity(negative: bool) -> Self {
        if negative { Self::NegativeInfinity } else { Self::PositiveInfinity }
    }

    pub(super) fn name(self) -> &'static str {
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
    pub fn matches(&self, other: &Self) -> bool {
        use Computed::{Error, Panic};
        self == other
            || matches!((self, other), (Self::Computed(Error(_)), Self::Computed(Error(_))))
            || matches!((self, other), (Self::Computed(Panic(_)), Self::Computed(Panic(_))))
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Computed(Computed::Value(text)) => match read(text) {
                Ok(_) => f.write_str(text.trim()),
                Err(problem) => {
                    write!(f, "`{}` from the subject's printer, which {problem}", abridge(text, 80))
                }
            },
            Self::Computed(Computed::NonReal(kind)) => f.write_str(kind.name()),
            Self::Computed(Computed::Absent) => f.write_str("None"),
            Self::Computed(Computed::Error(message)) => {
                write!(f, "an error: {}", abridge(message, 300))
            }
            Self::Computed(Computed::Panic(message)) => {
                write!(f, "a panic: {}", abridge(message, 300))
            }
            Self::Broke(_, message) => f.write_str(&abridge(message, 400)),
        }
    }
}
