//! Climbs toward the inputs on which a subject's error is worst.
//!
//! An error is mostly the noise of rounding, under an envelope that changes slowly with the input. So
//! a chain samples the whole domain, and then keeps asking at every distance from its worst cases.

use super::generate::draw::Draw;
use super::generate::{Generator, Predicate, Request};
use super::key::mix;
use super::question::{EDITION, Question};
use crate::format::Grid;
use crate::function::{Operand, Signature};
use crate::number::{Number, Value};

const WHY: &str = "search: near the worst errors found before it";

/// The generated cases from which each chain samples its own.
const GENERATED: usize = 1 << 20;
const SAMPLED: usize = 2_000;
const ROUNDS: usize = 40;
const ROUND: usize = 250;
/// How many of the worst cases a chain keeps.
const KEPT: usize = 64;

/// How many times shorter a chain is than usual, since wide cases cost more.
fn thinning(signature: &Signature) -> usize {
    let digits = signature.numbers().map(Grid::decimal_digits).max().unwrap_or(0);
    (digits as usize / 40).clamp(1, 25)
}

/// One chain of the search. Its questions depend only on its seed and on the errors that it is told.
pub(crate) struct Climb<'a> {
    draw: Draw<'a>,
    domain: Option<Predicate<'a>>,
    round: usize,
    /// The operands of the last questions, where they are finite.
    asked: Vec<Option<Vec<Number>>>,
    /// Errors and their operands, with the worst first.
    worst: Vec<(f32, Vec<Number>)>,
}

impl<'a> Climb<'a> {
    /// About how many cases one chain asks.
    pub fn cases(signature: &Signature) -> u64 {
        ((SAMPLED + ROUNDS * ROUND) / thinning(signature)) as u64
    }

    pub fn new(
        signature: &'a Signature,
        seed: u64,
        chain: u64,
        domain: Option<Predicate<'a>>,
    ) -> Self {
        let draw = Draw::new(signature, mix(seed, chain));
        Self { draw, domain, round: 0, asked: Vec::new(), worst: Vec::new() }
    }

    /// The next questions, given the errors in ulps of the last ones. The chain ends with none.
    pub fn next(&mut self, errors: &[Option<f32>]) -> Vec<Question> {
        self.keep_worst(errors);
        self.round += 1;
        let thinning = thinning(self.draw.signature);
        let questions = match self.round {
            1 => self.sample(SAMPLED / thinning),
            round if round > ROUNDS + 1 || self.worst.is_empty() => Vec::new(),
            _ => (0..2 * ROUND).filter_map(|_| self.step()).take(ROUND / thinning).collect(),
        };
        let finite =
            |question: &Question| question.operands.iter().map(|x| x.number().cloned()).collect();
        self.asked = questions.iter().map(finite).collect();
        questions
    }

    fn keep_worst(&mut self, errors: &[Option<f32>]) {
        for (operands, error) in self.asked.drain(..).zip(errors) {
            let (Some(operands), Some(error)) = (operands, *error) else { continue };
            let rank = self.worst.partition_point(|(worse, _)| *worse > error);
            // An equal error is most likely the same case again, or one of a flat stretch.
            if rank < KEPT
                && error.is_finite()
                && self.worst.get(rank).is_none_or(|next| next.0 != error)
            {
                self.worst.insert(rank, (error, operands));
                self.worst.truncate(KEPT);
            }
        }
    }

    fn sample(&mut self, wanted: usize) -> Vec<Question> {
        let (seed, count) = (self.draw.word(), Some(GENERATED));
        let request = Request { seed, count, domain: self.domain, ..Request::default() };
        let generator = Generator::new(self.draw.signature, request).expect("it is not exhaustive");
        let (mut sample, mut batch) = (Vec::new(), Vec::new());
        let first = self.draw.word() >> 1;
        for index in first..first + generator.batches() {
            generator.fill(index % generator.batches(), &mut batch);
            sample.append(&mut batch);
            if sample.len() >= wanted {
                break;
            }
        }
        sample.truncate(wanted);
        sample.iter_mut().for_each(|question| question.edition = EDITION);
        sample
    }

    /// One of the worst cases, and most often one of the very worst.
    fn pick(&mut self) -> usize {
        let among = self.draw.within(0..=self.worst.len() as i32 - 1);
        self.draw.within(0..=among) as usize
    }

    /// `x` moved by a random distance. Long moves find the envelope's peak, and short ones keep the
    /// errors of the early steps of a calculation while they try those of the last.
    fn moved(&mut self, x: Number) -> Number {
        let draw = &mut self.draw;
        let reach = if draw.one_in(2) { 12 } else { x.bits() };
        let most = (x.clone().abs().coefficient() >> draw.within(1..=reach) as usize) + 1u8;
        let distance = x.radix.number(draw.below(&most) + 1u8, 0);
        &x + &draw.either_sign(distance).with_exponent(x.exponent)
    }

    /// One of the worst cases, with one operand changed.
    fn step(&mut self) -> Option<Question> {
        let [base, from, to] = [(); 3].map(|()| self.pick());
        let mut operands = self.worst[base].1.clone();
        let position = self.draw.within(0..=operands.len() as i32 - 1) as usize;
        if matches!(self.draw.function.operand(position), Operand::Places | Operand::Digits) {
            return None;
        }
        let (grid, x) = (self.draw.signature.operand(position), &operands[position]);
        let x = if self.draw.one_in(4) {
            // Two bad cases of a periodic function lie whole periods apart, and so does this from a third.
            x + &(self.worst[to].1.get(position)? - self.worst[from].1.get(position)?)
        } else {
            self.moved(grid.widen(x))
        };
        operands[position] =
            grid.fit(x).filter(|new| grid.in_range(new) && !new.equals(&operands[position]))?;
        let operands: Vec<_> = operands.into_iter().map(Value::Finite).collect();
        let is_inside = self.domain.is_none_or(|admits| admits(&operands));
        is_inside.then(|| Question::new(operands, WHY, EDITION))
    }
}
