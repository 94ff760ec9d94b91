//! Tells from wrong decimal results that they were printed from a binary type.

use std::cmp::Ordering;
use std::f64::consts::LOG2_10;
use std::fmt::LowerExp;
use std::str::FromStr;

use dashu_int::IBig;
use serde::{Deserialize, Serialize};

use crate::number::{Number, Radix};

const MOST_FRACTION_BITS: u32 = 128;
/// A decimal type looks like a binary fixed one by a chance of one in 2 to this power.
const BITS_OF_EVIDENCE: f64 = 40.0;
/// The bits of each float, and the digits from which a decimal is seldom its shortest text by chance.
const FLOATS: [(u32, i32); 2] = [(24, 8), (53, 17)];
const LONG_FLOATS_NEEDED: u64 = 50;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct BinaryClues {
    /// The fewest for which every result is some multiple of the step, rounded to its own places.
    fraction_bits: u32,
    /// The most places that a result has, and how many have them.
    finest: (i32, u64),
    /// For each of [`FLOATS`], whether a result is not its shortest text, and how many are long.
    floats: [(bool, u64); 2],
}

impl BinaryClues {
    pub fn add(&mut self, got: &Number) {
        let is_ruled_out = self.floats.iter().all(|&(ruled_out, _)| ruled_out);
        if got.radix == Radix::Binary || (is_ruled_out && self.fraction_bits > MOST_FRACTION_BITS) {
            return;
        }
        let got = got.clone().trimmed();
        let mut own = Self {
            fraction_bits: self.fraction_bits,
            finest: (-got.exponent, 1),
            floats: [(false, 0); 2],
        };
        while own.fraction_bits <= MOST_FRACTION_BITS && !is_a_multiple(&got, own.fraction_bits) {
            own.fraction_bits += 1;
        }
        let [(is_no_f32, _), (is_no_f64, _)] = self.floats;
        let are_shortest =
            [!is_no_f32 && is_shortest::<f32>(&got), !is_no_f64 && is_shortest::<f64>(&got)];
        own.floats = [0, 1]
            .map(|nth| (!are_shortest[nth], (got.size() - got.exponent >= FLOATS[nth].1).into()));
        self.merge(&own);
    }

    pub fn merge(&mut self, other: &Self) {
        self.fraction_bits = self.fraction_bits.max(other.fraction_bits);
        match self.finest.0.cmp(&other.finest.0) {
            Ordering::Less => self.finest = other.finest,
            Ordering::Equal => self.finest.1 += other.finest.1,
            Ordering::Greater => {}
        }
        for (own, (ruled_out, long)) in self.floats.iter_mut().zip(other.floats) {
            *own = if own.0 || ruled_out { (true, 0) } else { (false, own.1 + long) };
        }
        // What is ruled out keeps no counts, so that sums do not depend on where counting stopped.
        if self.fraction_bits > MOST_FRACTION_BITS {
            self.finest = (0, 0);
        }
    }

    /// What `limits` should be, if the results leave little doubt.
    pub fn format(&self) -> Option<String> {
        let mut floats = FLOATS.iter().zip(self.floats);
        let float = floats.find(|&(_, (_, long))| long >= LONG_FLOATS_NEEDED);
        let (bits, (places, count)) = (self.fraction_bits, self.finest);
        let evidence = count as f64 * (f64::from(places) * LOG2_10 - f64::from(bits));
        let fixed = (bits > 1 && evidence >= BITS_OF_EVIDENCE)
            .then(|| format!("fixed(fraction_bits = {bits}, min = .., max = ..)"));
        fixed.or(float.map(|((bits, _), _)| format!("binary(bits = {bits})")))
    }
}

/// Whether `number` is within half its own last place of a multiple of 2^-`bits`.
fn is_a_multiple(number: &Number, bits: u32) -> bool {
    if f64::from(-number.exponent) * LOG2_10 <= f64::from(bits) {
        return true;
    }
    let scaled = Radix::Decimal.number(number.coefficient() << bits as usize, number.exponent);
    let below = scaled.split(0).1.abs().coefficient();
    let above = &*Radix::Decimal.power(-number.exponent) - &below;
    below.min(above) * 2 <= IBig::ONE << bits as usize
}

fn is_shortest<F: FromStr + LowerExp>(number: &Number) -> bool {
    let (digits, size) = (number.size() - number.exponent, number.size());
    // Within its range, a float of 4 bytes gives back any 6 digits, and one of 8 any 15.
    if digits <= (if size_of::<F>() == 4 { 6 } else { 15 }) && size.abs() < 37 {
        return true;
    }
    let float = number.in_e_notation().parse::<F>().ok();
    let shortest = float.and_then(|float| Number::parse(&format!("{float:e}")));
    shortest.is_some_and(|shortest| shortest.equals(number))
}
