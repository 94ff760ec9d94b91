//! Deals a run's cases out among the kinds, and turns each into text.

use super::draw::Draw;
use super::kinds::{self, Inputs, Kind};
use super::scaled::Scaled;
use super::space::Space;
use crate::Function;

const BATCH: usize = 200;

/// How many cases open a run with ties, bounds and edges.
pub(super) const ESSENTIAL: usize = 48;

/// How often a kind may come up empty before its case goes to the next kind.
const ATTEMPTS: usize = 4;

/// A case that has no answer yet.
pub(crate) struct Question {
    /// In decimal.
    pub inputs: Inputs,
    /// The inputs as the subject gets them.
    pub texts: Vec<String>,
    pub why: &'static str,
}

impl Question {
    pub fn new(inputs: Inputs, why: &'static str) -> Self {
        Self { texts: inputs.iter().map(Scaled::to_string).collect(), inputs, why }
    }
}

/// A kind's place in the round, of which it has `share`.
struct Slot {
    kind: Kind,
    rank: usize,
    share: usize,
}

/// A seeded sequence of inputs, any part of which can be made without the rest.
pub(crate) struct Questions {
    pub space: Space,
    pub function: Function,
    seed: u64,
    count: usize,
    essentials: Vec<Kind>,
    round: Vec<Slot>,
}

impl Questions {
    /// `count` questions, or every possible one if there are no more than that.
    pub fn new(
        space: Space,
        function: Function,
        seed: u64,
        count: usize,
        shares: &[(Kind, usize)],
    ) -> Self {
        let (count, shares) = match kinds::exhaustive::total(&space, function) {
            Some(total) if total <= count => (total, &[(kinds::EVERY, 1)][..]),
            _ => (count, shares),
        };
        let mut round: Vec<Slot> = shares
            .iter()
            .flat_map(|&(kind, share)| (0..share).map(move |rank| Slot { kind, rank, share }))
            .collect();
        round.sort_by_key(|slot| slot.rank);
        let firsts = round.iter().filter(|slot| slot.rank == 0).map(|slot| slot.kind);
        let essentials = firsts.filter(kinds::is_essential).collect();
        Self { space, function, seed, count, essentials, round }
    }

    pub fn batches(&self) -> usize {
        self.count.div_ceil(BATCH)
    }

    pub fn batch(&self, batch: usize) -> impl Iterator<Item = Question> {
        (batch * BATCH..self.count.min((batch + 1) * BATCH)).filter_map(|index| self.get(index))
    }

    /// The kind of a case, and how many of that kind come before it.
    fn deal(&self, index: usize) -> (Kind, usize) {
        let essentials = self.essentials.len();
        let Some(index) = index.checked_sub(if essentials == 0 { 0 } else { ESSENTIAL }) else {
            return (self.essentials[index % essentials], index / essentials);
        };
        let Slot { kind, rank, share } = self.round[index % self.round.len()];
        let opening = if kinds::is_essential(&kind) { ESSENTIAL / essentials } else { 0 };
        (kind, opening + index / self.round.len() * share + rank)
    }

    fn get(&self, index: usize) -> Option<Question> {
        let mut draw = Draw::new(&self.space, self.function, self.seed, index);
        let (mut kind, mut turn) = self.deal(index);
        for attempt in 1..=ATTEMPTS * self.round.len() {
            draw.turn = turn;
            if let Some(inputs) = (kind.make)(&mut draw).and_then(|inputs| self.members(inputs)) {
                return Some(self.spell(&mut draw, inputs, kind.why));
            }
            if attempt % ATTEMPTS == 0 && self.round.len() > 1 {
                kind = self.round[(draw.word() % self.round.len() as u64) as usize].kind;
                turn = index;
            }
        }
        None
    }

    fn members(&self, inputs: Inputs) -> Option<Inputs> {
        let (operands, signed) = (self.function.operands(), self.space.is_signed());
        let member = |(position, x): (usize, Scaled)| match position < operands {
            true => self.space.fit(if signed { x } else { x.abs() }).map(Scaled::decimal),
            false => Some(x.decimal()),
        };
        inputs.into_iter().enumerate().map(member).collect()
    }

    fn spell(&self, draw: &mut Draw, mut inputs: Inputs, why: &'static str) -> Question {
        let zeros = if self.function == Function::Parse { inputs.pop() } else { None };
        let mut question = Question::new(inputs, why);
        let (x, text) = (&question.inputs[0], &mut question.texts[0]);
        if let Some(zeros) = zeros.and_then(|zeros| usize::try_from(zeros.coefficient).ok()) {
            text.insert_str(usize::from(x.is_negative()), &"0".repeat(zeros));
        }
        if self.function == Function::Compare
            && x.is_zero()
            && self.space.is_signed()
            && draw.one_in(2)
        {
            text.insert(0, '-');
        }
        question
    }
}
