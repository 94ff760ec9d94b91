//! What the macros' expansions call. None of it is public API.
//!
//! A function here names its result by a parameter, as in `Output = R`. A projection in its return
//! type would make the compiler repeat or replace the trait's own error message.

mod argument;
mod declared;
mod face;
pub mod formats;
mod operator;
mod outcome;
mod probes;
pub mod settings;
mod suite;
mod text;

pub use std::string::String;
pub use std::vec::Vec;

pub use argument::{argument, call, mode, not_mapped, unmapped};
pub use decimal_golden_macros::golden_declare;
pub use declared::{Facade, GoldenSubject, LimitsFunction, SubjectList, enlist, parts};
pub use formats::bound;
pub use operator::{Apply, compare, operators};
pub use suite::{Subjects, folder, gate};
pub use text::{Show, parse, print, print_places, short_name};

pub use crate::subject::native::{
    Binding, Builtin, Errand, Input, Library, Operands, RawHooks, Returned, Terms, Type, Written,
};
pub use crate::{
    __golden_differential as differential, __golden_functions as functions,
    __golden_with_table as with_table,
};

/// Methods that method lookup finds before a fallback, where a type allows them.
pub mod preferences {
    pub use super::operator::{ByCopy as _, ByReference as _};
    pub use super::text::ByPrimitive as _;
}

/// Puts the table of functions among an item's attributes, where the macros' second pass finds it.
#[doc(hidden)]
#[macro_export]
macro_rules! __golden_with_table {
    ($table:tt { $($attributes:tt)* } $($item:tt)*) => {
        $($attributes)* #[__golden_table($table)] $($item)*
    };
}
