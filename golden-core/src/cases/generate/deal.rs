//! Deals a run's cases out among the kinds.

use std::ops::Range;

use super::domain::{self, Domain};
use super::draw::Draw;
use super::kinds::{self, Drawn, Kind};
use super::members;
use crate::cases::question::Question;
use crate::function::{Function, Operand};
use crate::number::Value;
use crate::sorting::sort_by_key;

/// How many cases open a run with ties, bounds and edges.
pub(super) const ESSENTIAL: usize = 48;

/// How often a kind may come up empty before its case goes to the next kind.
const ATTEMPTS: usize = 4;

/// A kind's place in the round, of which it has `share`.
struct Seat {
    kind: Kind,
    rank: usize,
    share: usize,
}

/// A seeded sequence of questions, any of which can be made without the rest.
pub(super) struct Deal {
    pub count: usize,
    edition: u8,
    /// Keeps the choices apart from those of another deal in the same run.
    stream: u64,
    essentials: Vec<Kind>,
    round: Vec<Seat>,
}

impl Deal {
    pub fn new(shares: &[(Kind, usize)], count: usize, edition: u8, stream: u64) -> Self {
        let mut round: Vec<Seat> = shares
            .iter()
            .flat_map(|&(kind, share)| (0..share).map(move |rank| Seat { kind, rank, share }))
            .collect();
        sort_by_key(&mut round, |slot| slot.rank);
        let firsts = round.iter().filter(|slot| slot.rank == 0).map(|slot| slot.kind);
        let essentials = firsts.filter(kinds::is_essential).collect();
        Self { count: if round.is_empty() { 0 } else { count }, edition, stream, essentials, round }
    }

    /// The kind of a case, and how many of that kind come before it.
    fn kind(&self, index: usize) -> (Kind, usize) {
        let essentials = self.essentials.len();
        let Some(index) = index.checked_sub(if essentials == 0 { 0 } else { ESSENTIAL }) else {
            return (self.essentials[index % essentials], index / essentials);
        };
        let Seat { kind, rank, share } = self.round[index % self.round.len()];
        let opening = if kinds::is_essential(&kind) { ESSENTIAL / essentials } else { 0 };
        (kind, opening + index / self.round.len() * share + rank)
    }

    /// Replaces `questions` with the cases at `indexes`, and keeps their allocations.
    pub fn fill(
        &self,
        run: &Draw,
        indexes: Range<u64>,
        domain: Option<&Domain>,
        questions: &mut Vec<Question>,
    ) {
        questions.resize_with((indexes.end - indexes.start) as usize, || {
            Question::new(Vec::new(), "", 0)
        });
        let mut made = 0;
        for index in indexes {
            made += usize::from(self.make(run, index, domain, &mut questions[made]).is_some());
        }
        questions.truncate(made);
    }

    /// With a `domain`, a case that keeps falling outside it gives way to one from within.
    fn make(
        &self,
        run: &Draw,
        index: u64,
        domain: Option<&Domain>,
        question: &mut Question,
    ) -> Option<()> {
        let mut draw = run.case(self.stream << 48 | index);
        let (mut kind, mut turn) = self.kind(index as usize);
        let mut outside = 0;
        for attempt in 1..=ATTEMPTS * self.round.len() {
            draw.turn = turn;
            let made = (kind.make)(&mut draw);
            if made.and_then(|made| self.write(&mut draw, made, kind.why, question)).is_some() {
                let Some(domain) = domain.filter(|domain| !domain.admits(&question.operands))
                else {
                    return Some(());
                };
                outside += 1;
                if outside == ATTEMPTS {
                    let Some(within) = domain.within(&mut draw) else { return Some(()) };
                    return self.write(&mut draw, within, domain::WITHIN, question);
                }
            }
            if attempt % ATTEMPTS == 0 && self.round.len() > 1 {
                kind = self.round[(draw.word() % self.round.len() as u64) as usize].kind;
                turn = index as usize;
            }
        }
        None
    }

    /// Cuts what a kind `made` to members. `None` if one is out of range.
    fn write(
        &self,
        draw: &mut Draw,
        mut made: Drawn,
        why: &'static str,
        question: &mut Question,
    ) -> Option<()> {
        // Text is made as a number, and a count of the zeros to write before it.
        let zeros = if draw.function == Function::Parse { made.pop()?.small()? } else { 0 };
        let operands = question.reuse(why, self.edition);
        operands.extend(made.into_iter().map(Value::Finite));
        for (position, operand) in operands.iter_mut().enumerate() {
            let (Value::Finite(x), grid) = (operand, draw.signature.operand(position)) else {
                continue;
            };
            if !(draw.function.operand(position) == Operand::Number && grid.fits_as_it_is(x)) {
                *x = members::operand(draw.signature, position, x.clone())?;
            }
            // A case is known by its text, and text keeps no more zeros than the format has digits.
            if x.is_zero() && x.exponent < grid.place(x) {
                x.exponent = 0;
            }
        }
        if let (Function::Compare, Value::Finite(x)) = (draw.function, &operands[0])
            && x.is_zero()
            && draw.grid.is_signed()
            && draw.one_in(2)
        {
            operands[0] = Value::NegativeZero(x.clone());
        }
        if zeros > 0 {
            let mut text = operands[0].to_string();
            text.insert_str(usize::from(text.starts_with('-')), &"0".repeat(zeros as usize));
            question.spell(&text, true);
        }
        Some(())
    }
}
