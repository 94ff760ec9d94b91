//! `FromStr` and `Display`, with errors that say what to do without them.

use std::fmt::Display;
use std::str::FromStr;

use crate::Computed;

#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be read from text",
    label = "this does not implement `FromStr`",
    note = "implement `FromStr`, or add `from_text = path` with a function that takes a `&str`",
    note = "if `{Self}` is an adapter, name the number type with `value = Type`"
)]
pub trait Read: Sized {
    type Error;

    fn read(text: &str) -> Result<Computed<Self>, Self::Error>;
}

#[diagnostic::do_not_recommend]
impl<V: FromStr> Read for V {
    type Error = V::Err;

    fn read(text: &str) -> Result<Computed<V>, V::Err> {
        super::outcome(V::from_str(text))
    }
}

pub fn read<V: Read<Error = E>, E>(text: &str) -> Result<Computed<V>, E> {
    V::read(text)
}

pub fn unreadable(text: &str, reason: &str) -> ! {
    panic!("cannot parse `{text}`: {reason}")
}

#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be printed",
    label = "this does not implement `Display`",
    note = "implement `Display`, or add `to_text = path` with a function that returns a `String`"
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
    value.printable().to_string()
}

pub fn print_places<V: Print>(value: &V, places: u32) -> String {
    format!("{:.*}", places as usize, value.printable())
}

/// A type's name without the modules: `a::B<c::D>` is `B<D>`.
pub fn short_name(full: &str) -> String {
    let paths = full.split_inclusive(|c: char| !c.is_alphanumeric() && c != '_' && c != ':');
    paths.filter_map(|path| path.rsplit("::").next()).collect()
}
