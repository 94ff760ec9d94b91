//! The ways that a Rust type carries a number. Generated code picks one for each operand and result.

use std::cmp::Ordering;
use std::fmt::{Debug, Display};
use std::marker::PhantomData;
use std::str::FromStr;

use super::encoding::{Input, Written};
use super::primitive::Primitive;
use crate::format::Format;
use crate::subject::outcome::Computed;

/// The subject's value type, which it reads and writes as its options say.
pub struct Own;
/// A type that needs no text.
pub struct Builtin<T>(PhantomData<T>);
/// A type with `FromStr` or `Display`. `Wording` says how its parser's error is shown.
pub struct Textual<T, Wording>(PhantomData<(T, Wording)>);
/// A count that is no primitive, such as `NonZeroU64`.
pub struct Whole<T>(PhantomData<T>);

pub mod wording {
    pub enum Displayed {}
    pub enum Debugged {}
    pub enum Silent {}
    /// As the other wording, for a type that has `Display` too.
    pub struct TwoWay<Wording>(Wording);
}

/// A result that is not printed yet, so that a panic in a printer is not blamed on the function.
pub enum Returned<V> {
    Own(V),
    Other(Computed<Shown>),
}

pub enum Shown {
    Written(Written),
    Printable(Box<dyn Display>),
}

impl<V> Returned<V> {
    pub const NOTHING: Self = Self::Other(Computed::Absent);

    fn written(written: Written) -> Self {
        Self::Other(Computed::Value(Shown::Written(written)))
    }
}

impl Shown {
    #[inline(always)]
    pub(super) fn written(self) -> Written {
        match self {
            Self::Written(written) => written,
            Self::Printable(result) => Written::Text(result.to_string()),
        }
    }
}

/// What a return type puts around a result, such as `Option`.
pub trait Wrapper {
    const CAN_REFUSE: bool = true;
}

/// A carrier of another type than the value type.
pub trait Foreign {
    type Type: 'static;
}

impl<T: 'static> Foreign for Builtin<T> {
    type Type = T;
}

impl<T: 'static, Wording> Foreign for Textual<T, Wording> {
    type Type = T;
}

impl<T: 'static> Foreign for Whole<T> {
    type Type = T;
}

/// Parses and prints, which tells a fault of either from one of a function.
pub type Echo = fn(&str) -> Option<String>;

pub trait Carrier {
    const IS_OWN: bool = false;
    const ECHO: Option<Echo> = None;

    /// The numbers that the type holds, if it says that itself.
    fn format() -> Option<Format> {
        None
    }
}

#[diagnostic::on_unimplemented(
    message = "`{T}` cannot be read from text",
    label = "it does not implement `FromStr`",
    note = "implement `FromStr`; or, if it is the value type, add `from_text = path` or `from_raw = path`",
    note = "if `{T}` is an adapter, name the number type with `value = Type`"
)]
pub trait Reads<T>: Carrier {
    /// Whether a value is its own raw form.
    const IS_FLOAT: bool = false;

    fn read(input: &Input<'_>) -> Result<T, String>;
}

#[diagnostic::on_unimplemented(
    message = "a result of type `{T}` cannot be graded",
    label = "not the value type, nor a primitive number, and it does not implement `Display`",
    note = "return a number, by itself or in an `Option`, a `Result` or a `Computed`",
    note = "if this function is not the golden one of that name, opt out with `#[golden(skip)]`"
)]
pub trait Writes<V, T> {
    fn returned(result: T) -> Returned<V>;
}

impl Carrier for Own {
    const IS_OWN: bool = true;
}

impl<T> Carrier for Textual<T, wording::Displayed> {}
impl<T> Carrier for Textual<T, wording::Debugged> {}
impl<T> Carrier for Textual<T, wording::Silent> {}
impl<T> Carrier for Whole<T> {}
impl Carrier for Builtin<String> {}
impl Carrier for Builtin<Ordering> {}

impl<T: Primitive> Carrier for Builtin<T> {
    fn format() -> Option<Format> {
        T::format()
    }
}

impl<T: FromStr + Display, Wording> Carrier for Textual<T, wording::TwoWay<Wording>> {
    const ECHO: Option<Echo> = Some(|text| Some(T::from_str(text).ok()?.to_string()));
}

#[diagnostic::do_not_recommend]
impl<T: FromStr + Display, Wording> Reads<T> for Textual<T, wording::TwoWay<Wording>>
where
    Textual<T, Wording>: Reads<T>,
{
    fn read(input: &Input<'_>) -> Result<T, String> {
        Textual::<T, Wording>::read(input)
    }
}

#[diagnostic::do_not_recommend]
impl<T: Primitive> Reads<T> for Builtin<T> {
    const IS_FLOAT: bool = T::IS_FLOAT;

    fn read(input: &Input<'_>) -> Result<T, String> {
        T::read(input)
    }
}

#[diagnostic::do_not_recommend]
impl Reads<String> for Builtin<String> {
    fn read(input: &Input<'_>) -> Result<String, String> {
        Ok(input.text().into())
    }
}

#[diagnostic::do_not_recommend]
impl<T: TryFrom<u64>> Reads<T> for Whole<T> {
    fn read(input: &Input<'_>) -> Result<T, String> {
        T::try_from(u64::read(input)?).map_err(|_| "the type of the count refuses it".into())
    }
}

#[diagnostic::do_not_recommend]
impl<T: FromStr<Err: Display>> Reads<T> for Textual<T, wording::Displayed> {
    fn read(input: &Input<'_>) -> Result<T, String> {
        match T::from_str(input.text()) {
            Ok(value) => Ok(value),
            Err(error) => Err(error.to_string()),
        }
    }
}

#[diagnostic::do_not_recommend]
impl<T: FromStr<Err: Debug>> Reads<T> for Textual<T, wording::Debugged> {
    fn read(input: &Input<'_>) -> Result<T, String> {
        T::from_str(input.text()).map_err(|error| format!("{error:?}"))
    }
}

#[diagnostic::do_not_recommend]
impl<T: FromStr> Reads<T> for Textual<T, wording::Silent> {
    fn read(input: &Input<'_>) -> Result<T, String> {
        T::from_str(input.text()).map_err(|_| std::any::type_name::<T::Err>().into())
    }
}

#[diagnostic::do_not_recommend]
impl<V> Writes<V, V> for Own {
    fn returned(result: V) -> Returned<V> {
        Returned::Own(result)
    }
}

#[diagnostic::do_not_recommend]
impl<V, T: Primitive> Writes<V, T> for Builtin<T> {
    fn returned(result: T) -> Returned<V> {
        Returned::written(result.write())
    }
}

#[diagnostic::do_not_recommend]
impl<V> Writes<V, String> for Builtin<String> {
    fn returned(text: String) -> Returned<V> {
        Returned::written(Written::Text(text))
    }
}

#[diagnostic::do_not_recommend]
impl<V> Writes<V, Ordering> for Builtin<Ordering> {
    fn returned(order: Ordering) -> Returned<V> {
        Returned::written(Written::Order(order))
    }
}

#[diagnostic::do_not_recommend]
impl<V, T: Display + 'static, Wording> Writes<V, T> for Textual<T, Wording> {
    fn returned(result: T) -> Returned<V> {
        Returned::Other(Computed::Value(Shown::Printable(Box::new(result))))
    }
}
