//! Questions and their true answers: stored, generated, or worked out live.

mod admission;
mod answer;
#[cfg(feature = "differential")]
pub(crate) mod differential;
pub(crate) mod generate;
mod key;
pub(crate) mod oracle;
mod question;
pub(crate) mod search;
pub(crate) mod stored;
mod truth;

pub(crate) use admission::{Reading, Spelt, admit};
pub(crate) use answer::answer;
pub(crate) use key::{KeyMap, KeySet, key_of, mix};
pub(crate) use question::{EDITION, Question, has_leading_zeros};
pub(crate) use truth::{Depth, Truth};
