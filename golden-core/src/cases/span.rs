//! Numbers that stay where they were read, so that a thousand digits need no copying.

use std::ops::Range;

use crate::number::{Literal, Number};

/// Where `part` lies in `buffer`.
#[inline(always)]
pub(super) fn range_in(buffer: &[u8], part: &[u8]) -> Range<usize> {
    let start = part.as_ptr() as usize - buffer.as_ptr() as usize;
    start..start + part.len()
}

/// Where a number's digits lie in a buffer of text.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span {
    negative: bool,
    lead: i32,
    start: usize,
    /// The digits that a point still parts from the rest.
    before_point: usize,
    end: usize,
}

impl Span {
    pub const ZERO: Self = Self { negative: false, lead: 0, start: 0, before_point: 0, end: 0 };

    /// Locates `literal`, which was read from `buffer`.
    #[inline(always)]
    pub fn new(literal: &Literal<'_>, buffer: &[u8]) -> Self {
        let (lead, whole, fraction) = literal.significant();
        let (first, before_point, length) = match (whole, fraction) {
            ([], []) => (buffer, 0, 0),
            (only, []) | ([], only) => (only, 0, only.len()),
            _ => (whole, whole.len(), whole.len() + 1 + fraction.len()),
        };
        let start = range_in(buffer, first).start;
        Self { negative: literal.negative, lead, start, before_point, end: start + length }
    }

    /// Moves the whole digits up over the point, which spoils the text but joins the digits.
    #[inline]
    pub fn join(&mut self, buffer: &mut [u8]) {
        let (start, step) = (self.start, (self.before_point > 0) as usize);
        if self.before_point > 1 {
            buffer.copy_within(start..start + self.before_point, start + 1);
        } else {
            // One whole digit and none are about as common, so they share a branch.
            buffer[start + step] = buffer[start];
        }
        (self.start, self.before_point) = (start + step, 0);
    }

    /// The number, once it has been joined.
    #[inline]
    pub fn of<'a>(&self, buffer: &'a [u8]) -> Number<'a> {
        Number { negative: self.negative, digits: &buffer[self.start..self.end], lead: self.lead }
    }
}
