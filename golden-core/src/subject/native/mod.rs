//! A subject in this process, made of what a macro emits.
//!
//! A family is compiled once for each cell, so only `library` depends on a subject's types, and it
//! does as little as it can. All that is `pub` here is named by generated code, through `__private`.

mod adapter;
mod carrier;
mod encoding;
mod errand;
mod form;
mod library;
mod operands;
mod primitive;
mod terms;

pub(crate) use adapter::{LimitsHook, Native, StatePointer, outlines};
pub use carrier::{Builtin, Own, Reads, Returned, Shown, Textual, Whole, Wrapper, Writes, wording};
pub(crate) use encoding::{Coding, Spell};
pub use encoding::{Input, Written};
pub use errand::Errand;
pub(crate) use errand::Purpose;
pub(crate) use form::Holders;
pub use form::Type;
pub use library::{Binding, Code, Library};
pub use operands::{Argument, Operands};
pub use primitive::Primitive;
pub(crate) use terms::Outline;
pub use terms::{RawHooks, Terms};
