//! A straight line, and a proven bound on how far a function strays from it.
//!
//! Where a function bends only one way, its gap from the chord is concave and is zero at both ends.
//! So it lies between nothing and the gap at the middle over the smaller share of the length there.

use super::span::Node;
use crate::grade::{Leeway, Rules};
use crate::number::{Modes, Number, Radix, Rest, RoundingMode};
use crate::report::Extremes;

/// Heights stay below this, so that an `f64` is good to 2^-22 of an ulp.
const MOST_ULPS: i64 = 1 << 28;
/// Covers the rounding of the few operations on those.
const ROUNDING: f64 = 1.0 / (1 << 18) as f64;

/// Heights are the magnitudes of results, in ulps above `base`.
pub(super) struct Chord {
    radix: Radix,
    /// The exponent of an ulp.
    place: i32,
    negative: bool,
    base: i64,
    /// The coefficient of the first input, the height there, and its rise with each further input.
    origin: i64,
    height: f64,
    slope: f64,
    /// The most by which a true height can differ from the line.
    radius: f64,
    /// About the part of that which is due to bending.
    pub sag: f64,
    /// The most that cutting an answer takes off it.
    cut: f64,
    /// Every whole height from 0 to this is a member, and is in range.
    top: i64,
    allowed: Leeway,
}

impl Chord {
    /// For a function that bends one way between the outer nodes unless it changes its sign there.
    /// `None` if it does, or if the results do not all have one last place well within the range.
    pub fn through(nodes: [&Node<'_>; 3], rules: &Rules<'_>) -> Option<Self> {
        let [first, middle, last] = nodes.map(|node| node.expected.real());
        let (reals, grid) = ([first?, middle?, last?], rules.grid);
        let (radix, negative) = (grid.radix, reals[0].negative);
        let place = grid.place_at(reals[0].size());
        let mut wholes = [0; 3];
        for (whole, real) in wholes.iter_mut().zip(reals) {
            let is_alike = real.negative == negative && grid.place_at(real.size()) == place;
            let is_fine = real.exact || real.kept.exponent < place;
            *whole = (is_alike && is_fine).then(|| real.kept.at(place).word())??.abs();
        }
        let (least, most) = (*wholes.iter().min()?, *wholes.iter().max()?);
        let (base, end) = members_around(least, most, place, negative, rules)?;

        let floor = radix.number(base, place).with_sign(negative);
        let [a, m, b] = reals.map(|real| (&real.kept - &floor).about(place));
        let cuts = reals
            .map(|it| if it.exact { 0.0 } else { radix.number(1, it.kept.exponent).about(place) });
        let cut = cuts[0].max(cuts[1]).max(cuts[2]);
        let (origin, halfway, end_input) =
            (nodes[0].x.word()?, nodes[1].x.word()?, nodes[2].x.word()?);
        let (slope, share) = (
            (b - a) / (end_input - origin) as f64,
            (halfway - origin) as f64 / (end_input - origin) as f64,
        );
        // Each true height is up to `cut` above its kept one, so the true gap is within that of this.
        let (gap, stretch) = (m - (a + (b - a) * share), 1.0 / share.min(1.0 - share));
        let (above, below) = ((gap + cut).max(0.0) * stretch, (cut - gap).max(0.0) * stretch);
        Some(Self {
            radix,
            place,
            negative,
            base,
            origin,
            height: a + (cut + above - below) / 2.0,
            slope,
            radius: (cut + above + below) / 2.0 + ROUNDING,
            sag: gap.abs(),
            cut,
            top: end - base,
            allowed: rules.bound.surely_allowed(&floor, place),
        })
    }

    /// How many ulps `got` is from the rounded answer at `x`, if it surely passes, and does so with
    /// nothing that has not been `seen`.
    #[inline(always)]
    pub fn confirms(
        &self,
        x: &Number,
        got: &Number,
        mode: RoundingMode,
        seen: &Extremes,
    ) -> Option<i64> {
        let (Some(x), Some(got)) = (x.word(), self.height_of(got)) else { return None };
        let height = self.height + self.slope * (x - self.origin) as f64;
        // The offset makes the casts round down.
        let low = (2.0 * (height - self.radius) + 2.0) as i64 - 2;
        let high = (2.0 * (height + self.radius) + 2.0) as i64 - 2;
        let (due, mut agreeing) = self.rounded(low, mode);
        if high != low {
            let (other, also_agreeing) = self.rounded(high, mode);
            if other != due || high > low + 1 {
                return None;
            }
            agreeing = agreeing.and(also_agreeing);
        }
        let (ulps, error) = ((got - due).abs(), (got as f64 - height).abs() + self.radius);
        let fits = match ulps {
            0 => agreeing,
            _ if ulps as f64 > self.allowed.from_the_rounded
                || error > self.allowed.from_the_truth =>
            {
                return None;
            }
            _ if high == low && (got == low >> 1 || got == (low >> 1) + 1) => {
                Modes::ALL.without(agreeing)
            }
            _ => Modes::NONE,
        };
        let is_inside = 0 <= due && due <= self.top;
        (is_inside && seen.covers(ulps, error + self.cut, fits)).then_some(ulps)
    }

    /// The height of `got`, if it is one of those that are known to be members.
    #[inline(always)]
    fn height_of(&self, got: &Number) -> Option<i64> {
        if got.is_negative() != self.negative || got.radix as u8 != self.radix as u8 {
            return None;
        }
        let height = got.exact_units(self.place)?.wrapping_sub(self.base as u128);
        if height <= self.top as u128 { Some(height as i64) } else { None }
    }

    /// Where `mode` takes a height just above so many half ulps, and the modes that agree.
    #[inline(always)]
    fn rounded(&self, halves: i64, mode: RoundingMode) -> (i64, Modes) {
        let inward = halves >> 1;
        let last_digit = self.radix.number(self.base + inward, 0).last_digit();
        let rest = if halves & 1 == 0 { Rest::BelowHalf } else { Rest::AboveHalf };
        let away = Modes::rounding_away(self.negative, last_digit, rest);
        (inward + away.contains(mode) as i64, away.side_of(mode))
    }
}

/// Counts of ulps at or outside `least` and `most`, between which every count is a member that is in
/// range, is not zero, and has its last place at `place` or is the next power of the radix.
fn members_around(
    least: i64,
    most: i64,
    place: i32,
    negative: bool,
    rules: &Rules<'_>,
) -> Option<(i64, i64)> {
    let (grid, reach) = (rules.grid, MOST_ULPS / 4);
    let (mut base, mut end) = ((least - reach).max(1), most.checked_add(reach)?);
    if grid.is_floating() {
        let full = i64::try_from(grid.radix.small_power(grid.digits - 1)?).ok()?;
        let is_subnormal = grid.subnormals && grid.place_at(place) == place;
        base = if is_subnormal { base } else { base.max(full) };
        end = end.min(full.checked_mul(grid.radix.base().into())?);
    }
    let member = |count: i64| grid.radix.number(count, place).with_sign(negative);
    if let Some(bound) = grid.passed_bound(&member(end)) {
        end = bound.at(place).word()?.abs().min(end);
    }
    let is_around = base <= least && most < end && end - base < MOST_ULPS;
    (is_around && grid.holds(&member(base)) && grid.holds(&member(end))).then_some((base, end))
}
