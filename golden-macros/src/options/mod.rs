//! Reads what is written between an attribute's parentheses.

mod cells;
mod entry;
mod limits;
mod subject;
mod terms;
mod test;
mod value;

pub use cells::{Cell, Cells};
pub use entry::{until_comma, with_last_comma};
pub use limits::{Bound, Exponents, Limits};
pub use subject::{Listed, Options, Source, crate_path};
pub use terms::{Mapping, Modes, Overrides, Terms};
pub use test::Test;
pub use value::{Choice, Hook, Number, replace, state};

use syn::Ident;

use crate::conditions::Conditions;
use crate::errors::Errors;

/// What reading the options needs to know, and what it finds out on the way.
#[derive(Default)]
pub struct Reader {
    pub errors: Errors,
    pub conditions: Conditions,
    /// The block's functions that take `&self` and one more parameter.
    pub helpers: Vec<Ident>,
    /// Whether an option reads the adapter's state.
    pub uses_state: bool,
    /// Whether something could not be read at all. It may be what seems to be missing.
    pub lost: bool,
}
