//! Reads whatever a library's function returns.

use std::convert::Infallible;
use std::fmt::{Debug, Display};

use crate::Computed;

#[diagnostic::on_unimplemented(
    message = "a result of type `{Self}` cannot be graded",
    label = "expected `{V}`",
    note = "return `{V}` itself, or in an `Option`, a `Result` or a `Computed`",
    note = "if this function is not the golden one of that name, opt out with `#[golden(skip)]`"
)]
pub trait Outcome<V> {
    type Error;

    fn split(self) -> Result<Computed<V>, Self::Error>;
}

#[diagnostic::do_not_recommend]
impl<V> Outcome<V> for V {
    type Error = Infallible;

    fn split(self) -> Result<Computed<V>, Infallible> {
        Ok(Computed::Value(self))
    }
}

#[diagnostic::do_not_recommend]
impl<V> Outcome<V> for Option<V> {
    type Error = Infallible;

    fn split(self) -> Result<Computed<V>, Infallible> {
        Ok(match self {
            Some(value) => Computed::Value(value),
            None => Computed::Absent,
        })
    }
}

#[diagnostic::do_not_recommend]
impl<V, E> Outcome<V> for Result<V, E> {
    type Error = E;

    fn split(self) -> Result<Computed<V>, E> {
        match self {
            Ok(value) => Ok(Computed::Value(value)),
            Err(error) => Err(error),
        }
    }
}

#[diagnostic::do_not_recommend]
impl<V> Outcome<V> for Computed<V> {
    type Error = Infallible;

    fn split(self) -> Result<Computed<V>, Infallible> {
        Ok(self)
    }
}

pub fn outcome<V, R: Outcome<V, Error = E>, E>(result: R) -> Result<Computed<V>, E> {
    result.split()
}

pub fn unclaimed<V>() -> Computed<V> {
    Computed::Error("the subject does not claim this function".into())
}

/// An error of any type. `(&&&refusal).golden_message()` finds [`ByDisplay`], then [`ByDebug`],
/// then the type's name.
pub struct Refusal<'a, E>(pub &'a E);

impl<E> Refusal<'_, E> {
    pub fn golden_message(&self) -> String {
        super::short_name(std::any::type_name::<E>())
    }
}

pub trait ByDebug {
    fn golden_message(&self) -> String;
}

impl<E: Debug> ByDebug for &Refusal<'_, E> {
    fn golden_message(&self) -> String {
        format!("{:?}", self.0)
    }
}

pub trait ByDisplay {
    fn golden_message(&self) -> String;
}

impl<E: Display> ByDisplay for &&Refusal<'_, E> {
    fn golden_message(&self) -> String {
        self.0.to_string()
    }
}
