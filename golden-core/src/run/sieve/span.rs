//! Finds the stretches of neighbouring inputs over which a function is level, or nearly straight.

use std::ops::Range;

use super::chord::Chord;
use crate::cases::oracle::{Bends, Curve};
use crate::cases::{Question, Truth};
use crate::format::Shape;
use crate::function::Function;
use crate::grade::Expected;
use crate::number::{Number, Value};
use crate::report::Band;
use crate::run::entry::Entry;
use crate::subject::FloatAs;

/// A shorter span would save less than its own three answers cost.
const SHORTEST: usize = 12;
/// The radius of a chord times its length is about half the count of cases that it leaves in doubt.
/// Past this, halving it costs less than their trials.
const MOST_DOUBT: f64 = 1.5;
/// A result so many digits below the least member is as far from it as zero is.
const VANISHING_DIGITS: i32 = 42;

/// Some neighbouring inputs of a batch, and what holds for all their answers.
pub(in crate::run) struct Span {
    pub positions: Range<usize>,
    pub(super) chord: Option<Chord>,
    /// An answer by which each is graded as it would be by its own, if there is no bound.
    pub(super) level: Option<Expected>,
}

/// An input whose answer is worked out.
pub(super) struct Node<'a> {
    position: usize,
    pub x: &'a Number,
    pub expected: Expected,
}

/// The spans of a batch, in order. It has none unless its inputs follow each other, with one sign.
pub(in crate::run) fn spans(entry: &Entry<'_>, questions: &[Question]) -> Vec<Span> {
    let mut spans = Vec::new();
    let survey = bends(entry).map(|bends| Survey { entry, questions, bends });
    if let Some(survey) = survey.filter(Survey::is_worthwhile)
        && let (Some(first), Some(last)) = (survey.node(0), survey.node(questions.len() - 1))
    {
        survey.cover(&first, &last, &mut spans);
    }
    spans
}

/// `None` if the entry's cases cannot share answers.
fn bends(entry: &Entry<'_>) -> Option<Bends> {
    let Entry { claim, signature, .. } = entry;
    let is_plain = matches!(signature.result.shape, Shape::Fixed | Shape::Floating)
        && !(entry.is_remote || entry.differential)
        && entry.near_one.is_none()
        && (claim.float, claim.inexact) == (FloatAs::Exact, None);
    let is_algebraic = matches!(claim.function, Function::Sqrt | Function::Cbrt | Function::Recip);
    let bends = Curve::of(claim.function).and_then(Curve::bends);
    bends.or(is_algebraic.then_some(Bends::AtZero)).filter(|_| is_plain)
}

struct Survey<'a> {
    entry: &'a Entry<'a>,
    questions: &'a [Question],
    bends: Bends,
}

impl<'a> Survey<'a> {
    fn input(&self, position: usize) -> Option<&'a Number> {
        match self.questions.get(position)?.operands.as_slice() {
            [Value::Finite(x)] if !x.is_zero() => Some(x),
            _ => None,
        }
    }

    fn is_worthwhile(&self) -> bool {
        let length = self.questions.len().saturating_sub(1);
        let (Some(first), Some(last)) = (self.input(0), self.input(length)) else { return false };
        let band = |position: usize| Band::index_of(&self.questions[position].operands);
        (first.exponent, first.is_negative(), band(0))
            == (last.exponent, last.is_negative(), band(length))
            && last.word().zip(first.word()).is_some_and(|(b, a)| b - a == length as i64)
            && length >= SHORTEST
            && self.input(4 * SHORTEST).is_none_or(|x| self.is_short(first, x))
    }

    /// Whether the function can change its sign or its bend at most once between two inputs.
    fn is_short(&self, a: &Number, b: &Number) -> bool {
        self.bends == Bends::AtZero || (b - a).size() <= 0
    }

    fn node(&self, position: usize) -> Option<Node<'a>> {
        let expected = self.entry.expect(&self.questions[position])?;
        Some(Node { position, x: self.input(position)?, expected })
    }

    /// Adds spans for the inputs from `first` to `last`.
    fn cover(&self, first: &Node<'a>, last: &Node<'a>, spans: &mut Vec<Span>) {
        let length = last.position - first.position;
        let Some(middle) = self.node(first.position + length / 2) else { return };
        let is_short = self.is_short(first.x, last.x);
        let level = (is_short && self.is_level(first, last)).then(|| first.expected.clone());
        let rules = self.entry.rules(self.entry.claim.modes[0], None);
        let chord = is_short.then(|| Chord::through([first, &middle, last], &rules)).flatten();
        let doubt = |length: usize, chord: &Chord| chord.sag * length as f64;
        if level.is_some() || chord.as_ref().is_some_and(|it| doubt(length, it) <= MOST_DOUBT) {
            let start = spans.last().map_or(0, |span| span.positions.end).max(first.position);
            return spans.push(Span { positions: start..last.position + 1, chord, level });
        }
        // The sag shrinks with the square of the length.
        let shrinkage = (SHORTEST as f64 / length as f64).powi(2);
        let is_hopeless = chord.is_some_and(|it| doubt(SHORTEST, &it) * shrinkage > MOST_DOUBT);
        if length >= 2 * SHORTEST && !is_hopeless {
            self.cover(first, &middle, spans);
            self.cover(&middle, last, spans);
        }
    }

    /// Whether two answers are alike, and so are all between them.
    fn is_level(&self, first: &Node<'_>, last: &Node<'_>) -> bool {
        let (Entry { claim, signature, .. }, grid) = (self.entry, &self.entry.signature.result);
        let may_turn = self.bends == Bends::WhereItCrosses
            && signature.function != Function::Tan
            && first.x.size().max(last.x.size()) > 0;
        let overflows = |x: &Number| {
            // Beside a bound of zero, a result may be out of range and yet round to it.
            !claim.overflow.wraps() && grid.is_far_out_of_range(x) && x.size() > grid.place(x)
        };
        let vanishes = |size: i32| size < grid.place_at(size) - VANISHING_DIGITS;
        match (&first.expected.truth, &last.expected.truth) {
            // Each domain has no gaps, and holds zero or has no end.
            (Truth::Undefined, Truth::Undefined) => true,
            (Truth::Real(a), Truth::Real(b)) if a.negative == b.negative && !may_turn => {
                let is_same = a.kept.exponent == b.kept.exponent && a.kept.equals(&b.kept);
                is_same && !(a.exact || b.exact)
                    || overflows(&a.kept) && overflows(&b.kept)
                    || vanishes(a.size()) && vanishes(b.size()) && !(a.is_zero() || b.is_zero())
            }
            _ => false,
        }
    }
}
