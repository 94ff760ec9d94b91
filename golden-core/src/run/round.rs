//! Cases of one entry that are asked together.

use super::posed::Posed;
use super::sieve::Span;
use crate::number::RoundingMode;
use crate::subject::Batch;

/// A case is large, so each is made where it will stay, in the memory of an earlier one.
pub(crate) struct Round {
    /// Its cases, and then spent ones.
    slots: Vec<Posed>,
    length: usize,
    /// What is known of the cases that have no answers of their own.
    pub(super) spans: Vec<Span>,
    /// Whether the cases must stay together just as they are.
    pub verbatim: bool,
    /// The first of the ids that its batches have, one for each mode.
    first_id: u64,
}

impl Round {
    pub fn of(cases: Vec<Posed>) -> Self {
        let first_id = Batch::new_ids(RoundingMode::ALL.len() as u64);
        Self { length: cases.len(), slots: cases, spans: Vec::new(), verbatim: false, first_id }
    }

    #[inline(always)]
    pub fn cases(&self) -> &[Posed] {
        self.slots.split_at(self.length).0
    }

    /// Where the next case is made. It counts once it is [kept](Self::keep). It still has the fields
    /// of an earlier case, so whoever sets one in any case of a round sets it in all.
    #[inline(always)]
    pub fn draft(&mut self) -> &mut Posed {
        if self.length == self.slots.len() {
            self.add_a_slot();
        }
        &mut self.slots.as_mut_slice()[self.length]
    }

    #[cold]
    fn add_a_slot(&mut self) {
        self.slots.push(Posed::default());
    }

    #[inline(always)]
    pub fn keep(&mut self) {
        self.length += 1;
    }

    pub fn push(&mut self, posed: Posed) {
        *self.draft() = posed;
        self.keep();
    }

    /// Moves the cases of `other` here.
    pub fn append(&mut self, other: &mut Self) {
        for posed in &mut other.slots[..other.length] {
            std::mem::swap(self.draft(), posed);
            self.keep();
        }
        other.renew();
    }

    /// Empties it for other cases.
    pub fn renew(&mut self) {
        *self = Self { slots: std::mem::take(&mut self.slots), ..Self::default() };
    }

    pub fn batch_id(&self, mode: RoundingMode) -> u64 {
        self.first_id + mode as u64
    }
}

impl Default for Round {
    fn default() -> Self {
        Self::of(Vec::new())
    }
}
