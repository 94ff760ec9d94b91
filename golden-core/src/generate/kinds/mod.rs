//! The kinds of case, and each function's share of them.

mod aim;
pub(super) mod exhaustive;
mod limbs;
mod operations;
mod roots;
mod special;
mod ties;

use super::draw::Draw;
use super::scaled::Scaled;
use super::space::Space;
use crate::Function;

/// One case's inputs. Operands are cut to members afterwards.
pub(crate) type Inputs = Vec<Scaled>;

/// One way to make cases.
#[derive(Clone, Copy)]
pub(crate) struct Kind {
    /// The class and reason that a failure is reported under.
    pub why: &'static str,
    /// Gives `None`, or operands out of range, when the choices it drew lead nowhere.
    pub make: fn(&mut Draw) -> Option<Inputs>,
}

macro_rules! kinds {
    ($($name:ident = $make:path, $why:literal;)*) => {
        $(pub(crate) const $name: Kind = Kind { why: $why, make: $make };)*
    };
}

kinds! {
    EVERY = exhaustive::every, "exhaustive: every member of the format";
    SMALLEST = exhaustive::smallest, "exhaustive: the smallest values";
    EDGES = exhaustive::edges, "edge: the bounds, zero, one and the least member";
    RANDOM = special::random, "random: any length, scale and sign";
    EVERYDAY = special::everyday, "everyday: a few digits";
    TIES = ties::ties, "tie: a result on or next to a rounding boundary";
    BOUNDS = special::bounds, "bound: a result at, just inside or just past a bound";
    CEILINGS = special::ceilings, "carry: a result around the largest coefficient";
    UNDERFLOW = special::underflow, "bound: a result around the least member";
    CARRIES = special::carries, "carry: runs of nines and zeros";
    CANCELLATION = special::cancellation, "special: operands that agree in all but their last digits";
    SPELLINGS = special::spellings, "special: equal values or zero, spelt with different scales";
    GAPS = special::gaps, "special: sizes farther apart than the precision";
    INTERMEDIATES = special::intermediates, "special: the result fits, but an intermediate may not";
    POWERS = special::perfect_powers, "special: a perfect power, give or take up to 9 units";
    TRIPLES = special::triples, "special: a Pythagorean triple, give or take a unit or two";
    LIMBS = limbs::in_operands, "limbs: a pattern in the operands";
    ALIGNED = limbs::once_aligned, "limbs: a pattern in the operands once they are aligned";
    RESULT = limbs::in_result, "limbs: a pattern in the result";
    DIVISIONS = limbs::nearly_exact_division, "limbs: a nearly exact division";
    ESTIMATES = limbs::overestimated_quotient, "limbs: a quotient that long division overestimates";
    DROPPED = operations::dropped_digits, "tie: dropped digits at or next to a half or nothing";
    PLACES = operations::any_place, "random: any member at any place";
    PADDED = operations::padded_text, "text: padded with zeros";
    LONG = operations::long_text, "text: more digits than the format holds";
    CEILING_TEXT = operations::ceiling_text, "text: rounds at the largest coefficient";
    UNEVEN = operations::short_and_long, "special: a short value and a full-width one of like size";
    NEAR_F64 = operations::near_f64, "tie: next to an f64 or to the midpoint of two";
    INTEGERS = operations::integers, "random: a whole number";
}

/// The kinds of a function's cases, and how many of each there are in a round.
pub(crate) fn shares(function: Function, space: &Space) -> Vec<(Kind, usize)> {
    use Function::*;
    let (floating, bounded) = (usize::from(!space.is_fixed()), usize::from(space.top.is_some()));
    let common = [(EDGES, 3), (SMALLEST, 2), (RANDOM, 4), (EVERYDAY, 2), (LIMBS, 8)];
    let pairs =
        [(CARRIES, 3), (CANCELLATION, 2), (SPELLINGS, 2), (GAPS, 2), (ALIGNED, 8), (RESULT, 6)];
    let range =
        [(BOUNDS, 2 * bounded), (CEILINGS, 3 * floating), (UNDERFLOW, 1), (INTERMEDIATES, 2)];
    let arithmetic = |own: &[(Kind, usize)]| [own, &range, &common, &pairs].concat();
    let with_common = |own: &[(Kind, usize)]| [own, &common].concat();
    match function {
        Add | Sub => arithmetic(&[(TIES, 6 * floating), (ALIGNED, 6 * floating), (RESULT, 8)]),
        Mul => arithmetic(&[(TIES, 8)]),
        Div => arithmetic(&[(TIES, 7), (DIVISIONS, 14), (ESTIMATES, 6)]),
        Hypot => arithmetic(&[(TIES, 8), (TRIPLES, 4)]),
        Rem => [&[(DIVISIONS, 14), (ESTIMATES, 6), (GAPS, 3)], &common[..], &pairs].concat(),
        Sqrt | Cbrt => with_common(&[
            (TIES, 8),
            (POWERS, 16),
            (GAPS, 2),
            (SPELLINGS, 1),
            (CARRIES, 3),
            (ALIGNED, 3),
            (RESULT, 3),
        ]),
        RoundPlaces | RoundDigits | PrintPlaces => vec![(DROPPED, 3), (PLACES, 2)],
        Parse => vec![(PADDED, 2), (LONG, 3), (CEILING_TEXT, 1)],
        Compare => {
            with_common(&[(UNEVEN, 6), (CANCELLATION, 8), (SPELLINGS, 6), (GAPS, 2), (ALIGNED, 8)])
        }
        _ => with_common(&[(NEAR_F64, 10), (INTEGERS, 4), (GAPS, 1)]),
    }
}

/// The kinds that open a run, so that even the shortest run has them.
pub(super) fn is_essential(kind: &Kind) -> bool {
    [TIES, BOUNDS, EDGES].iter().any(|essential| essential.why == kind.why)
}
