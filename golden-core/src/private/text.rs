//! `FromStr` and `Display`, with errors that say what to do without them.

use std::fmt::{Display, Write};
use std::str::FromStr;

use crate::subject::native::{Input, Primitive, Reads, Type, Written};

#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be read from text",
    label = "this does not implement `FromStr`",
    note = "implement `FromStr`, or add `from_text = path` with a function that takes a `&str`, or `from_raw = path`",
    note = "if `{Self}` is an adapter, name the number type with `value = Type`"
)]
pub trait Read: Sized {
    type Error;

    fn read(text: &str) -> Result<Self, Self::Error>;
}

#[diagnostic::do_not_recommend]
impl<V: FromStr> Read for V {
    type Error = V::Err;

    fn read(text: &str) -> Result<V, V::Err> {
        V::from_str(text)
    }
}

pub fn parse<V: Read<Error = E>, E>(text: &str) -> Result<V, E> {
    V::read(text)
}

impl Input<'_> {
    pub fn read<C: Reads<T>, T>(&self, _: Type<C>, _: Type<T>) -> T {
        match C::read(self) {
            Ok(value) => value,
            Err(reason) => self.refuse(&reason),
        }
    }

    /// The argument of `from_raw`.
    pub fn read_raw<C: Reads<T>, T>(&self, _: Type<C>, _: Type<T>) -> T {
        let raw = if C::IS_FLOAT { C::read(self) } else { self.encoded(C::read) };
        raw.unwrap_or_else(|reason| self.refuse(&reason))
    }
}

#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be printed",
    label = "this does not implement `Display`",
    note = "implement `Display`, or add `to_text = path` with a function that returns a `String`, or `to_raw = path`"
)]
pub trait Print {
    fn printable(&self) -> &dyn Display;
}

#[diagnostic::do_not_recommend]
impl<V: Display> Print for V {
    fn printable(&self) -> &dyn Display {
        self
    }
}

pub fn print<V: Print>(value: &V) -> String {
    printed(value.printable())
}

/// `to_string` would start empty, and grow twice for a number of the usual length.
fn printed(value: &dyn Display) -> String {
    let mut text = String::with_capacity(48);
    write!(text, "{value}").expect("its `Display` returned an error");
    text
}

pub fn print_places<V: Print>(value: &V, places: u32) -> String {
    format!("{:.*}", places as usize, value.printable())
}

/// `(&&show).golden_written()` finds [`ByPrimitive`], and else prints.
pub struct Show<'a, T>(pub &'a T);

impl<T> Show<'_, T> {
    pub fn golden_written(&self) -> Written
    where
        T: Print,
    {
        Written::Text(print(self.0))
    }
}

pub trait ByPrimitive {
    fn golden_written(&self) -> Written;
}

impl<T: Primitive> ByPrimitive for &Show<'_, T> {
    fn golden_written(&self) -> Written {
        self.0.write()
    }
}

/// A type's name without the modules, so `a::B<c::D>` is `B<D>`, and with typenum's numbers as its
/// users write them, such as `U9`.
pub fn short_name(full: &str) -> String {
    let paths = full.split_inclusive(|c: char| !c.is_alphanumeric() && c != '_' && c != ':');
    let mut name: String = paths.filter_map(|path| path.rsplit("::").next()).collect();
    while let Some((before, after)) = name.split_once("UTerm") {
        let (mut before, mut after, mut number) = (before, after, 0_u128);
        while let (Some(outer), Some(bit @ (", B0>" | ", B1>"))) =
            (before.strip_suffix("UInt<"), after.get(..5))
        {
            (before, after, number) =
                (outer, &after[5..], number << 1 | u128::from(bit == ", B1>"));
        }
        name = format!("{before}U{number}{after}");
    }
    name
}
