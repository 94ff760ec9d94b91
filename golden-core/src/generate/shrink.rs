//! Looks for shorter inputs that fail as longer ones did.

use super::kinds::Inputs;
use super::scaled::Scaled;
use super::space::Space;

/// The most candidates that are tried.
const PATIENCE: usize = 2_000;

/// The failure at the shortest decimal inputs that have one, if any shorter than `inputs` are found.
/// It changes only the first `operands` of them.
pub(crate) fn shrink<F>(
    space: &Space,
    mut inputs: Inputs,
    operands: usize,
    mut failure_at: impl FnMut(&[Scaled]) -> Option<F>,
) -> Option<F> {
    let (mut shortest, mut position, mut unimproved, mut patience) = (None, 0, 0, PATIENCE);
    while unimproved < operands {
        let found = simpler(space, &inputs[position]).into_iter().take(patience).find_map(|x| {
            patience -= 1;
            let candidate = [&inputs[..position], &[x], &inputs[position + 1..]].concat();
            Some((failure_at(&candidate)?, candidate))
        });
        match found {
            Some((failure, shorter)) => {
                (shortest, inputs, unimproved) = (Some(failure), shorter, 0)
            }
            None => unimproved += 1,
        }
        position = (position + 1) % operands;
    }
    shortest
}

/// Members that are shorter to write than `original`, shortest first.
fn simpler(space: &Space, original: &Scaled) -> Vec<Scaled> {
    let Some(x) = space.read(original) else { return Vec::new() };
    let (radix, size) = (space.radix, x.size());
    let length = size - x.exponent;
    let mut candidates: Vec<Scaled> = (0..=10).map(|whole| radix.number(whole, 0)).collect();
    candidates.extend([x.clone().abs(), x.clone().trimmed()]);
    candidates.extend([size - 1, size / 2, size.signum()].map(|places| x.clone().shifted(-places)));
    for kept in [1, 2, 3, 4, 6, 8, length / 2, length - length / 4, length - 1] {
        let front = x.at(size - kept);
        // A rare misrounding seldom survives a cut, but a neighbour of the cut may have its own.
        candidates.extend((0..8).map(|units| &front + &radix.number(units, front.exponent)));
        candidates.push(&x - &x.at(x.exponent + kept));
    }
    let members = candidates.into_iter().filter_map(|x| space.fit(x)).map(Scaled::decimal);
    let mut spelt: Vec<(String, Scaled)> = members.map(|x| (x.to_string(), x)).collect();
    let longest = original.to_string().len();
    spelt.retain(|(text, _)| text.len() < longest);
    spelt.sort_by(|(a, _), (b, _)| (a.len(), a).cmp(&(b.len(), b)));
    spelt.dedup_by(|(a, _), (b, _)| a == b);
    spelt.into_iter().map(|(_, x)| x).collect()
}
