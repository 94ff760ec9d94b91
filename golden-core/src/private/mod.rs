//! What the macros' expansions call. None of it is public API.
//!
//! A function here names its result by a parameter, as in `Output = R`. A projection in its return
//! type would make the compiler repeat or replace the trait's own error message.

mod argument;
mod declared;
mod operator;
mod outcome;
mod promise;
mod suite;
mod text;

pub use std::string::String;
pub use std::vec::Vec;

pub use argument::{Call, Count, argument, by_value, mode, not_mapped, unmapped};
pub use decimal_golden_macros::golden_declare;
pub use declared::{Declared, Faulty, GoldenSubject, SubjectList, enlist};
pub use operator::{Operands, compare, operators};
pub use outcome::{Refusal, outcome, unclaimed};
pub use promise::{Promise, bound, capabilities, claims, exponents, integer};
pub use suite::{Subjects, folder, gate};
pub use text::{print, print_places, read, short_name, unreadable};

pub use crate::{
    __golden_differential as differential, __golden_subject_methods as subject_methods,
};

/// Methods that method lookup finds before a fallback, where a type allows them.
pub mod preferences {
    pub use super::argument::{ByClones as _, ByClonesInMode as _, ByReferences as _};
    pub use super::operator::{ByCopy as _, ByReference as _};
    pub use super::outcome::{ByDebug as _, ByDisplay as _};
}
