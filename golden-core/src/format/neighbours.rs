//! The one place where a number is rounded.

use std::cmp::Ordering;

use dashu_int::ops::BitTest;

use crate::number::{Modes, Number, Real, Rest, RoundingMode};

/// The members on either side of a real number, which every mode chooses between.
#[derive(Clone, Debug)]
pub(crate) struct Neighbours {
    /// The one nearer zero.
    pub inward: Number,
    /// `None` if the number is a member itself.
    pub outward: Option<Number>,
    /// The exponent of the step between them.
    pub place: i32,
    /// The modes that take the outward one.
    away: Modes,
    /// About how far the number is from the inward one, in steps.
    fraction: f32,
    /// The choice for those modes, where the outward one has too large a coefficient.
    pub(super) coarser: Option<Box<Neighbours>>,
}

impl Neighbours {
    /// The multiples of radix^`place` around `real`, or `None` if its digits cannot decide.
    #[inline(always)]
    pub fn at(real: &Real, place: i32) -> Option<Self> {
        let Real { kept, exact, negative } = real;
        let member = |inward| Self {
            inward,
            outward: None,
            place,
            away: Modes::NONE,
            fraction: 0.0,
            coarser: None,
        };
        if kept.exponent >= place {
            return exact.then(|| member(kept.clone()));
        }
        let (inward, rest) = kept.split(place);
        if *exact && rest.is_zero() {
            return Some(member(inward));
        }
        let (against_half, fraction) = part_of_step(&rest, place);
        let rest = match against_half {
            Ordering::Less => Rest::BelowHalf,
            Ordering::Equal if *exact => Rest::Half,
            Ordering::Equal | Ordering::Greater => Rest::AboveHalf,
        };
        Some(Self {
            outward: Some(inward.next_out(*negative)),
            away: Modes::rounding_away(*negative, inward.last_digit(), rest),
            fraction,
            ..member(inward)
        })
    }

    /// The pair that `mode` chooses from.
    #[inline(always)]
    pub fn in_mode(&self, mode: RoundingMode) -> &Self {
        match &self.coarser {
            Some(coarser) if self.away.contains(mode) => coarser,
            _ => self,
        }
    }

    #[inline(always)]
    pub fn rounded(&self, mode: RoundingMode) -> &Number {
        let Self { inward, outward, away, .. } = self.in_mode(mode);
        match outward {
            Some(outward) if away.contains(mode) => outward,
            _ => inward,
        }
    }

    /// The modes that give what `mode` does.
    #[inline]
    pub fn agreeing(&self, mode: RoundingMode) -> Modes {
        self.in_mode(mode).away.side_of(mode)
    }

    /// Modes that surely give what `mode` does, even beside a coarser pair.
    #[inline]
    pub fn alike(&self, mode: RoundingMode) -> Modes {
        self.agreeing(mode).and(self.away.side_of(mode))
    }

    /// About how many steps lie between the number and what `mode` gives.
    #[inline]
    pub fn error(&self, mode: RoundingMode) -> f32 {
        let Self { away, fraction, .. } = self.in_mode(mode);
        if away.contains(mode) { 1.0 - fraction } else { *fraction }
    }

    /// Passes each neighbour through `change`.
    pub fn map(self, change: impl Fn(Number) -> Number) -> Self {
        Self { inward: change(self.inward), outward: self.outward.map(change), ..self }
    }
}

/// The order of `rest` and half of radix^`place`, which it is less than, and `rest` in such steps.
#[inline(always)]
fn part_of_step(rest: &Number, place: i32) -> (Ordering, f32) {
    let (Some(rest), Some(step)) = (rest.small(), rest.radix.small_power(place - rest.exponent))
    else {
        return part_of_long_step(rest, place);
    };
    let spare = if step >> 63 == 0 { 0 } else { 65 - step.leading_zeros() };
    (rest.cmp(&(step >> 1)), (rest >> spare) as i64 as f32 / (step >> spare) as i64 as f32)
}

fn part_of_long_step(rest: &Number, place: i32) -> (Ordering, f32) {
    if rest.size() < place - 40 {
        return (Ordering::Less, 0.0);
    }
    let (rest, step) = (rest.magnitude(), rest.radix.unsigned_power(place - rest.exponent));
    let leading =
        |integer| u32::try_from(integer >> step.bit_len().saturating_sub(30)).unwrap_or(0);
    ((&*rest << 1).cmp(&*step), leading(&*rest) as f32 / leading(&*step) as f32)
}
