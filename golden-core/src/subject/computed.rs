//! What goes into a subject's computation and what comes out.

use std::cmp::Ordering;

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

/// One of [`Function::OPERATIONS`](crate::Function::OPERATIONS), with its inputs.
#[derive(Debug)]
#[non_exhaustive]
pub enum Operation<'a, V> {
    /// Round to this many places, and give a [`Reply::Value`].
    RoundPlaces(&'a V, u32),
    /// Round to this many significant digits, and give a [`Reply::Value`].
    RoundDigits(&'a V, u32),
    /// Parse text that may be longer than the type, and give a [`Reply::Value`].
    Parse(&'a str),
    /// Print with exactly this many places, and give a [`Reply::Text`].
    PrintPlaces(&'a V, u32),
    /// Compare the first with the second, and give a [`Reply::Order`].
    Compare(&'a V, &'a V),
    /// Convert, and give a [`Reply::Float`].
    ToF64(&'a V),
}

/// The result of an [`Operation`].
#[derive(Clone, Debug, PartialEq)]
pub enum Reply<V> {
    /// A value of the subject's type.
    Value(V),
    /// Printed text.
    Text(String),
    /// An order.
    Order(Ordering),
    /// A float.
    Float(f64),
}
