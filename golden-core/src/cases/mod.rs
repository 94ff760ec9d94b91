//! Cases, and the places they come from.

mod answer_file;
mod batch;
mod header;
mod key;
mod lines;
mod loader;
mod locate;
mod row;
mod span;

pub(crate) use batch::Input;
pub use batch::{Case, Cases};
pub(crate) use header::Reach;
pub(crate) use key::{KeyMap, key_of};
pub use loader::{CaseLoader, FileLoader, FilterLoader};
pub(crate) use locate::HOW_TO_GET_THE_FULL_SET;
pub(crate) use row::canonical_inputs;

pub(crate) const OLD_LINE_ENDS: &str = "the lines end in CR alone; save the file with LF or CRLF";
