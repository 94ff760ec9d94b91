//! Identities that a library must keep, which need no oracle.

mod laws;

pub(crate) use laws::{IDENTITIES, Identity};

use self::laws::Measured;
use crate::engine::{Erased, Lane, catch};
use crate::generate::{Draw, Scaled, Space};
use crate::grade::Outcome;
use crate::mode::Modes;
use crate::number::abridge;
use crate::{Computed, Function, Radix, RoundingMode, Underflow};

/// How long a value may be in a report.
const SHOWN: usize = 120;

/// One function of a subject, as an identity uses it.
pub(crate) struct Party<'a> {
    pub subject: &'a dyn Erased,
    pub lane: &'a Lane,
    pub space: Space,
    pub mode: RoundingMode,
}

/// Calls a party on plain text. It gives `None` if the input is not one that the party takes.
pub(crate) type Call<'a> = &'a mut dyn FnMut(&Party<'_>, &str) -> Option<Outcome>;

/// What one input shows.
pub(crate) enum Check {
    Holds,
    /// The identity promises nothing here, as when a result is out of range.
    Silent,
    Broken(String),
}

impl Identity {
    /// A seeded member of the format, in decimal, if the draws find one in the domain.
    pub fn input(&self, space: &Space, seed: u64, index: usize) -> Option<Scaled> {
        let mut draw = Draw::new(space, self.functions[0], seed, index);
        (0..16).find_map(|_| {
            let size = draw.within(-2..=2);
            let tiny = draw.within(-space.digits..=0);
            let magnitude = match draw.word() % 8 {
                0 => draw.short(),
                1 => draw.of_size(tiny),
                2 => {
                    let offset = draw.of_size(tiny);
                    &space.radix.number(1, 0) + &draw.either_sign(offset)
                }
                3 | 4 => draw.member(),
                _ => draw.of_size(size),
            };
            space.fit(draw.either_sign(magnitude)).map(Scaled::decimal).filter(|x| self.covers(x))
        })
    }

    fn covers(&self, x: &Scaled) -> bool {
        let (low, high) = self.domain;
        low.and_then(Scaled::parse).is_none_or(|low| x.compare(&low).is_gt())
            && high.and_then(Scaled::parse).is_none_or(|high| x.compare(&high).is_lt())
    }

    /// Checks it at `x`. `parties` are in the order of its functions.
    pub fn check(&self, parties: &[Party<'_>], x: &Scaled, call: Call<'_>) -> Check {
        if !self.covers(x) || !parties.iter().all(|party| self.stays_in_range(party, x)) {
            return Check::Silent;
        }
        let (mut calls, mut refused) = (Vec::new(), false);
        let mut ask = |function: Function, input: &Scaled| {
            let party = parties.iter().find(|party| party.lane.claim.function == function)?;
            let text = input.to_string();
            let outcome = call(party, &text)?;
            let measured = party.measure(&outcome);
            calls.push(format!(
                "{function}({}) gives {}",
                abridge(&text, SHOWN),
                abridge(&outcome.to_string(), SHOWN)
            ));
            if party.may_be_underflow(&outcome, measured.as_ref()) {
                return None;
            }
            refused = measured.is_none();
            measured
        };
        let Some(sides) = (self.sides)(&mut ask, x) else {
            return if refused { Check::Broken(calls.join(", and ")) } else { Check::Silent };
        };
        let gap = (&sides.got - &sides.wanted).abs();
        if gap.compare(&sides.tolerance).is_le() {
            return Check::Holds;
        }
        Check::Broken(format!(
            "{}. The two sides are {} apart, and its claims allow {}",
            calls.join(", and "),
            roughly(&gap),
            roughly(&sides.tolerance)
        ))
    }

    /// Whether x and the values on the way are well clear of the bounds.
    fn stays_in_range(&self, party: &Party<'_>, x: &Scaled) -> bool {
        let (space, margin) = (&party.space, Radix::Decimal.number(105, -2));
        let fits =
            |value: &Scaled| space.read(&(value * &margin)).and_then(|x| space.fit(x)).is_some();
        fits(x) && (self.extremes)(x).iter().all(fits)
    }
}

impl<'a> Party<'a> {
    /// In `mode` if the function claims that. `None` if its format does not round.
    pub fn new(subject: &'a dyn Erased, lane: &'a Lane, mode: RoundingMode) -> Option<Self> {
        let space = Space::new(&lane.format).filter(|space| space.rounds)?;
        let modes = &lane.claim.modes;
        Some(Self {
            subject,
            lane,
            space,
            mode: if modes.contains(&mode) { mode } else { modes[0] },
        })
    }

    fn measure(&self, outcome: &Outcome) -> Option<Measured> {
        let Outcome::Computed(Computed::Value(text)) = outcome else { return None };
        let text = crate::number::NumberBuf::parse(text.trim()).ok()?.get().plain(0);
        let (space, claim) = (&self.space, &self.lane.claim);
        let value = space.read(&Scaled::parse(&text)?)?;
        let nearest = Modes::NEAREST.contains(self.mode);
        let ulps = &space.radix.number(claim.within_ulps, 0)
            + &space.radix.quarters(if nearest { 2 } else { 4 }, 0);
        // The true value may lie where the units are larger than they are at the result.
        let place =
            |x: &Scaled| if x.is_zero() { space.least().exponent } else { space.widen(x).exponent };
        let farthest = &value.clone().abs() + &(&ulps + &ulps).shifted(place(&value));
        let place = place(&farthest).max(self.limits_place(&text));
        Some(Measured {
            value: value.decimal(),
            error: ulps.shifted(place).decimal(),
            is_symmetric: !matches!(self.mode, RoundingMode::Ceiling | RoundingMode::Floor),
            is_unique: claim.within_ulps == 0 && claim.format.is_some(),
        })
    }

    /// The last place that a subject with only `Limits` promises near `value`.
    fn limits_place(&self, value: &str) -> i32 {
        let claim = &self.lane.claim;
        let limits = claim
            .format
            .is_none()
            .then(|| catch(|| self.subject.erased_limits(claim.function, value)).ok());
        limits
            .flatten()
            .map_or(i32::MIN, |limits| 0i32.saturating_sub_unsigned(limits.max_precision))
    }

    /// Whether this is what it says it does with a result that is too small.
    fn may_be_underflow(&self, outcome: &Outcome, measured: Option<&Measured>) -> bool {
        let Outcome::Computed(computed) = outcome else { return false };
        match (self.lane.claim.underflow, computed) {
            (Underflow::Zero, _) => measured.is_some_and(|measured| measured.value.is_zero()),
            (Underflow::Absent, Computed::Absent)
            | (Underflow::Error, Computed::Error(_))
            | (Underflow::Panic, Computed::Panic(_)) => true,
            _ => false,
        }
    }
}

/// Three digits and an exponent, at any size.
fn roughly(x: &Scaled) -> String {
    if x.is_zero() {
        return "0".into();
    }
    let lead = x.size() - 1;
    format!("{}e{lead}", x.clone().shifted(-lead).at(-2))
}
