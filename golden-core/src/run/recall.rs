//! What one mode of a case has shown, which holds in the others too.

use std::cell::{Cell, RefCell, RefMut};

use crate::grade::Got;
use crate::number::Modes;

/// A sound library gives one of two results, whatever the mode.
const MOST_TEXTS: usize = 2;

#[derive(Default)]
pub(crate) struct Recall {
    /// Whether the operands came back whole from the subject's parser and printer.
    pub reads_the_operands: Cell<bool>,
    /// The modes whose right result did.
    pub prints_the_result: Cell<Modes>,
    texts: RefCell<Vec<Heard>>,
}

/// A result's text, which is costly to read if it is long.
pub(super) struct Heard {
    text: String,
    pub got: Got,
    /// The modes in which it is known to be the very number that is due.
    pub is_due_in: Cell<Modes>,
}

impl Recall {
    /// Readies it for another case.
    #[inline]
    pub fn clear(&mut self) {
        (self.reads_the_operands, self.prints_the_result) = Default::default();
        self.texts.get_mut().clear();
    }

    /// Calls `read` only for a text that is new.
    pub(super) fn hear(&self, text: &str, read: impl FnOnce() -> Got) -> RefMut<'_, Heard> {
        RefMut::map(self.texts.borrow_mut(), |texts| {
            let position = texts.iter().position(|heard| heard.text == text).unwrap_or_else(|| {
                texts.truncate(MOST_TEXTS - 1);
                texts.push(Heard { text: text.into(), got: read(), is_due_in: Cell::default() });
                texts.len() - 1
            });
            &mut texts[position]
        })
    }
}
