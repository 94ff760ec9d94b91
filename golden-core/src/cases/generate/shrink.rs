//! Looks for shorter operands that fail as longer ones did.

use crate::cases::question::Question;
use crate::format::Grid;
use crate::function::{Operand, Signature};
use crate::number::{Number, Radix, Value};
use crate::sorting::sort_by;

/// The most candidates that are tried.
const PATIENCE: usize = 2_000;

/// The failure at the shortest operands that have one, if any shorter than the `original`'s are
/// found. It changes only finite values of a number type.
pub(crate) fn shrink<F>(
    signature: &Signature,
    original: &Question,
    mut failure_at: impl FnMut(&Question) -> Option<F>,
) -> Option<F> {
    let mut operands = original.operands.clone();
    let (mut shortest, mut position, mut unimproved, mut patience) = (None, 0, 0, PATIENCE);
    while unimproved < operands.len() {
        let candidates = match (signature.function.operand(position), &operands[position]) {
            (Operand::Number | Operand::Numbers, Value::Finite(x)) => {
                simpler(signature.operand(position), x)
            }
            _ => Vec::new(),
        };
        let found = candidates.into_iter().take(patience).find_map(|x| {
            patience -= 1;
            let mut candidate = Question::new(operands.clone(), "shrunk", original.edition);
            candidate.operands[position] = x.into();
            Some((failure_at(&candidate)?, candidate.operands))
        });
        match found {
            Some((failure, shorter)) => {
                (shortest, operands, unimproved) = (Some(failure), shorter, 0)
            }
            None => unimproved += 1,
        }
        position = (position + 1) % operands.len();
    }
    shortest
}

/// Members that are shorter to write than `original`, shortest first.
fn simpler(grid: &Grid, original: &Number) -> Vec<Number> {
    let x = if grid.radix == Radix::Binary { original.clone().trimmed() } else { original.clone() };
    let (radix, size) = (grid.radix, x.size());
    let length = size - x.exponent;
    let mut candidates: Vec<Number> = (0..=10).map(|whole| radix.number(whole, 0)).collect();
    candidates.extend([x.clone().abs(), x.clone().trimmed()]);
    candidates.extend([size - 1, size / 2, size.signum()].map(|places| x.clone().shifted(-places)));
    for kept in [1, 2, 3, 4, 6, 8, length / 2, length - length / 4, length - 1] {
        let front = x.at(size - kept);
        // A rare misrounding seldom survives a cut, but a neighbour of the cut may have its own.
        candidates.extend((0..8).map(|units| &front + &radix.number(units, front.exponent)));
        candidates.push(&x - &x.at(x.exponent + kept));
    }
    let members = candidates.into_iter().filter_map(|x| grid.fit(x)).filter(|x| grid.in_range(x));
    let mut spelt: Vec<(String, Number)> = members.map(|x| (x.to_string(), x)).collect();
    let longest = original.to_string().len();
    spelt.retain(|(text, _)| text.len() < longest);
    sort_by(&mut spelt, |(a, _), (b, _)| (a.len(), a).cmp(&(b.len(), b)));
    spelt.dedup_by(|(a, _), (b, _)| a == b);
    spelt.into_iter().map(|(_, x)| x).collect()
}
