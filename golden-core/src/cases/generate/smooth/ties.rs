//! Searches for inputs whose results lie next to a rounding boundary of the result's format.
//!
//! Over a stretch of neighbouring inputs, the part of the result below its last place is nearly a
//! parabola, and over a shorter one nearly a line. Euclid's algorithm finds where a line comes
//! nearest to a whole number without visiting its points. Parts of an ulp are in units of 2^-64, so
//! that whole ulps wrap away.

use super::{range, spread};
use crate::cases::generate::draw::Draw;
use crate::cases::oracle::{Curve, evaluate};
use crate::function::Signature;
use crate::number::{Number, Radix};

/// 2^-22 of an ulp. Six guard digits cannot tell so near a result from the boundary.
const NEAR_BITS: u32 = 42;

/// The turns at which a narrow format gets a long search. Runs of a few hundred cases end before them.
const LONG_TURNS: std::ops::Range<usize> = 48..72;

/// The oracle gives up on a result only past this many digits.
const SURE_DIGITS: i32 = 12_000;

/// How many parabolas and lines a search may try.
struct Effort {
    parabolas: u32,
    lines: u32,
}

pub(super) fn near_tie(draw: &mut Draw) -> Option<Vec<Number>> {
    let signature = draw.signature;
    let mut effort = match draw.turn {
        turn if LONG_TURNS.contains(&turn) => Effort { parabolas: 400, lines: 60_000 },
        turn if turn < 8 * LONG_TURNS.end => Effort { parabolas: 1, lines: 32 },
        _ => Effort { parabolas: 1, lines: 2 },
    };
    // Rounding to nearest changes at a midpoint, and the other modes at a member.
    let boundary = draw.in_turn(&[i64::MIN, i64::MIN, 0]);
    let position = draw.in_turn(&[0, signature.operands.len() - 1]);
    let mut best: Option<(u64, Stretch)> = None;
    while effort.parabolas > 0 && effort.lines > 0 {
        effort.parabolas -= 1;
        let Some(mut stretch) = Stretch::around(signature, spread::anywhere(draw), position) else {
            continue;
        };
        let Some(steps) = stretch.nearest(boundary, &mut effort.lines) else { continue };
        stretch.operands[position].step(steps);
        if effort.parabolas == 0 && best.is_none() {
            return Some(stretch.operands);
        }
        let Some(part) = stretch.part_at(0) else { continue };
        let distance = part.wrapping_sub(boundary).unsigned_abs();
        if distance >> NEAR_BITS == 0 && distance != 0 {
            return Some(stretch.operands);
        }
        if distance != 0 && best.as_ref().is_none_or(|(least, _)| distance < *least) {
            best = Some((distance, stretch));
        }
    }
    best.map(|(_, stretch)| stretch.operands)
}

/// The inputs that differ from `operands` by a few last places of the one at `position`.
struct Stretch<'a> {
    signature: &'a Signature,
    operands: Vec<Number>,
    position: usize,
    /// The last place of their results.
    place: i32,
    /// The part of an ulp at `operands`.
    middle: i64,
}

impl<'a> Stretch<'a> {
    fn around(
        signature: &'a Signature,
        mut operands: Vec<Number>,
        position: usize,
    ) -> Option<Self> {
        for (index, x) in operands.iter_mut().enumerate() {
            let grid = signature.operand(index);
            *x = grid.widen(&grid.fit(x.clone())?);
        }
        let (result, curve) = (&signature.result, range::curve(signature));
        // A result far out of range is cut short, as it is of no use.
        let place =
            |size| result.place_at(size).max(size - result.digits) - fine_digits(result.radix);
        let value = evaluate(curve, &operands[0], operands.last()?, result.radix, &place)?.kept;
        if value.is_zero() || !result.rounds() || !result.in_range(&value) {
            return None;
        }
        let place = result.place(&value);
        Some(Self { signature, operands, position, place, middle: part_of_ulp(&value, place) })
    }

    fn part_at(&mut self, steps: i64) -> Option<i64> {
        let (curve, radix) = (range::curve(self.signature), self.signature.result.radix);
        let fine = self.place - fine_digits(radix);
        self.operands[self.position].step(steps);
        let (x, y) = (&self.operands[0], self.operands.last()?);
        // A whole power of a whole number has nothing below the last place, however long it is.
        let is_whole = curve == Curve::Power
            && x.radix == radix
            && x.exponent >= self.place.max(0)
            && y.exponent >= 0
            && !(y.is_zero() || y.is_negative());
        let is_spared = |size| is_whole && size < radix.digits_worth(SURE_DIGITS, Radix::Decimal);
        let value =
            evaluate(curve, x, y, radix, &|size| if is_spared(size) { size - 1 } else { fine });
        let part = value.map(|it| if is_whole { 0 } else { part_of_ulp(&it.kept, self.place) });
        self.operands[self.position].step(-steps);
        part
    }

    /// The steps to the input whose result seems nearest to `boundary`.
    fn nearest(&mut self, boundary: i64, lines: &mut u32) -> Option<i64> {
        let rise = self.part_at(1)?.wrapping_sub(self.middle);
        let bend = rise.wrapping_sub(self.middle.wrapping_sub(self.part_at(-1)?)) / 2;
        let (offset, slope) = (self.middle.wrapping_sub(boundary), rise.wrapping_sub(bend));
        let input_bits = self.operands[self.position].bits() as u32;
        if bend.abs() < 8 && input_bits > 66 {
            // The bend is too slight to measure, and about one part in the input.
            return Some(nearest_on_line(offset, slope, 1 << (input_bits / 3).min(31)));
        }
        // A line holds while the bend stays near, and the parabola while the bend's square does.
        let bend_bits = bend.unsigned_abs().max(1).ilog2();
        let line = 1i64 << (NEAR_BITS.saturating_sub(bend_bits) / 2).min(19);
        let parabola = 1i64 << ((NEAR_BITS + 64).saturating_sub(2 * bend_bits) / 3).min(20);
        let at =
            |k: i64| offset.wrapping_add(slope.wrapping_add(bend.wrapping_mul(k)).wrapping_mul(k));
        let (mut best, mut least, mut centre) = (0, u64::MAX, 0);
        while *lines > 0 && i64::abs(centre) <= parabola && least >> NEAR_BITS != 0 {
            let tangent = slope.wrapping_add(bend.wrapping_mul(2 * centre));
            let steps = centre + nearest_on_line(at(centre), tangent, line);
            if at(steps).unsigned_abs() < least {
                (best, least) = (steps, at(steps).unsigned_abs());
            }
            centre = if centre > 0 { -centre } else { 2 * line + 1 - centre };
            *lines -= 1;
        }
        Some(best)
    }
}

/// The digits that are worth 64 bits.
fn fine_digits(radix: Radix) -> i32 {
    match radix {
        Radix::Binary => 64,
        Radix::Decimal => 19,
    }
}

/// What the magnitude of `value` has below `place`.
fn part_of_ulp(value: &Number, place: i32) -> i64 {
    let (radix, fine) = (value.radix, fine_digits(value.radix));
    let digits = value.at(place - fine).split(place).1.small().unwrap_or(0);
    match radix {
        Radix::Binary => digits as i64,
        Radix::Decimal => ((digits << 64) / 10u128.pow(fine as u32)) as i64,
    }
}

/// A k of at most `reach` for which `offset` + `slope` × k wraps to nearly nothing.
fn nearest_on_line(mut offset: i64, slope: i64, reach: i64) -> i64 {
    // Taking `steps` more steps adds `shift`. Each such move is longer and finer than the last.
    let (mut coarse_steps, mut coarse_shift) = (0i64, 0i64);
    let (mut steps, mut shift, mut k) = (1i64, slope, 0i64);
    while shift != 0 {
        let room = (reach / steps.abs()) as f64;
        let wanted = nearest_whole(offset as f64 / shift as f64);
        let times = (wanted as f64).clamp(-room, room) as i64;
        (k, offset) = (k - times * steps, offset.wrapping_sub(times.wrapping_mul(shift)));
        // The first coarse move is a whole ulp, which wraps to nothing.
        let whole =
            if coarse_steps == 0 { 2f64 * (1u64 << 63) as f64 } else { coarse_shift as f64 };
        let ratio = whole / shift as f64;
        if ratio.abs() > room + 1.0 {
            break;
        }
        let ratio = nearest_whole(ratio);
        let finer =
            (coarse_steps - ratio * steps, coarse_shift.wrapping_sub(ratio.wrapping_mul(shift)));
        (coarse_steps, coarse_shift) = (steps, shift);
        (steps, shift) = finer;
    }
    k
}

#[inline(always)]
fn nearest_whole(x: f64) -> i64 {
    (x + 0.5f64.copysign(x)) as i64
}
