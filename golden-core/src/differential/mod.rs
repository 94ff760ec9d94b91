//! Live differential testing: generated inputs for every function, answered by malachite.

mod bracket;
mod inputs;
mod oracle;
mod recheck;

pub use recheck::recheck;

use crate::generate::{Answer, Depth, Generator, Questions, Scaled, Space};
use crate::{Format, Function};

/// Like [`Generator::new`], for any function, and with malachite's answers.
pub(crate) fn generator(
    format: &Format,
    function: Function,
    seed: u64,
    count: usize,
) -> Option<Generator> {
    if function.is_operation() {
        return Generator::new(format, function, seed, count);
    }
    let space = Space::new(format)?;
    let shares = inputs::shares(function, &space);
    Some(Generator::answering(Questions::new(space, function, seed, count, &shares), answer))
}

/// Leaves out the rare case that takes many times the usual precision, as exp(10000) does in fixed point.
fn answer(function: Function, inputs: &[Scaled], depth: Depth) -> Option<Answer> {
    let usual_bits = 4 * u64::from(depth.place(1).unsigned_abs());
    let input_bits = inputs.iter().map(|x| x.coefficient.bits()).sum::<u64>();
    oracle::answer(function, inputs, depth, 4096 + 16 * (usual_bits + input_bits))
}
