//! Rounds decimal digits onto a binary grid.

use std::cell::RefCell;

use num_bigint::BigUint;
use num_integer::Integer;

use super::{Exponents, Rounded, Unit, hardware};
use crate::RoundingMode;
use crate::mode::{Modes, Rest};
use crate::number::{Number, NumberBuf, Truth};

#[derive(Clone, Copy, Debug)]
pub(super) struct Binary {
    pub bits: u32,
    pub exponents: Exponents,
}

/// A magnitude as `mantissa` × 2^`place`, and what is left below that.
#[derive(PartialEq)]
struct Split {
    mantissa: BigUint,
    place: i32,
    rest: Rest,
}

/// Whether a bound stands for itself, or for the numbers just to one side of it.
#[derive(Clone, Copy, PartialEq)]
enum Side {
    At,
    Above,
    Below,
}

impl Binary {
    /// Enough decimal digits to tell all members apart.
    pub fn digits(&self) -> usize {
        (f64::from(self.bits) * std::f64::consts::LOG10_2) as usize + 2
    }

    pub fn max(&self) -> Option<NumberBuf> {
        let ones = (BigUint::from(1u8) << self.bits) - 1u8;
        Some(decimal(false, &ones, self.exponents.max? + 1 - self.bits as i32))
    }

    pub fn smallest_normal(&self) -> Option<NumberBuf> {
        Some(decimal(false, &BigUint::from(1u8), self.exponents.min?))
    }

    /// Whether a non-zero number is on the grid.
    pub fn holds(&self, number: &Number<'_>) -> bool {
        thread_local!(static MEMBER: RefCell<NumberBuf> = RefCell::default());
        let place = number.last_place();
        // A binary fraction of n places is a multiple of 5^n, which settles most decimals at a glance.
        let may_be_member = match (place, number.digits) {
            (0.., _) | (-1, [.., b'5']) => true,
            (_, [.., b'2' | b'7', b'5']) => (number.digits.len() as i32 + 1) * 3 > -2 * place,
            _ => false,
        };
        may_be_member
            && MEMBER.with_borrow_mut(|member| {
                self.round(&Truth::exact(*number), RoundingMode::HalfToEven, member).is_some()
                    && member.get() == *number
            })
    }

    pub fn round(
        &self,
        truth: &Truth<'_>,
        mode: RoundingMode,
        out: &mut NumberBuf,
    ) -> Option<Rounded> {
        hardware::round(self, truth, mode, out)
            .or_else(|| self.round_with_big_integers(truth, mode, out))
    }

    fn round_with_big_integers(
        &self,
        truth: &Truth<'_>,
        mode: RoundingMode,
        out: &mut NumberBuf,
    ) -> Option<Rounded> {
        // A few spare digits nearly always decide, and cost far less than a thousand.
        let digits = self.digits() + 20;
        if truth.number.digits.len() <= digits {
            return self.round_between_bounds(truth, mode, out);
        }
        let shortened = self.round_between_bounds(&truth.shortened(digits), mode, out);
        shortened
            .filter(|rounded| rounded.agreeing != Modes::ALL)
            .or_else(|| self.round_between_bounds(truth, mode, out))
    }

    fn round_between_bounds(
        &self,
        truth: &Truth<'_>,
        mode: RoundingMode,
        out: &mut NumberBuf,
    ) -> Option<Rounded> {
        let (number, negative) = (&truth.number, truth.number.negative);
        let (low, high) = match truth.cut {
            None if number.is_zero() => {
                (Split { mantissa: BigUint::ZERO, place: 0, rest: Rest::Zero }, None)
            }
            None => (
                self.split(number.magnitude_in(number.last_place()), number.last_place(), Side::At),
                None,
            ),
            Some(cut) => {
                let units = number.magnitude_in(cut.place);
                let high = self.split(&units + 1u8, cut.place, Side::Below);
                let side = if cut.may_be_exact { Side::At } else { Side::Above };
                let low = if number.is_zero() {
                    self.just_above_zero()?
                } else {
                    self.split(units, cut.place, side)
                };
                (low, Some(high))
            }
        };
        let (member, mut agreeing) = low.round(negative, mode);
        if let Some(high) = high.filter(|high| *high != low) {
            if high.round(negative, mode).0.get() != member.get() {
                return None;
            }
            agreeing = Modes::ALL;
        }
        *out = member;
        Some(Rounded { unit: Unit::Two(low.place), agreeing })
    }

    /// What lies just above zero, on a grid that has a finest step.
    fn just_above_zero(&self) -> Option<Split> {
        let place = self.exponents.place(self.bits, self.exponents.min? - 1);
        Some(Split { mantissa: BigUint::ZERO, place, rest: Rest::BelowHalf })
    }

    /// Splits the non-zero `units` × 10^`place`.
    fn split(&self, units: BigUint, place: i32, side: Side) -> Split {
        let fives = BigUint::from(5u8).pow(place.unsigned_abs());
        let (numerator, denominator) =
            if place < 0 { (units, fives) } else { (units * fives, BigUint::from(1u8)) };
        let shift =
            (u64::from(self.bits) + 3 + denominator.bits()).saturating_sub(numerator.bits());
        let (mut quotient, remainder) = (numerator << shift).div_rem(&denominator);
        let divides = remainder == BigUint::ZERO;
        if divides && side == Side::Below {
            quotient -= 1u8;
        }
        let last_bit = place - shift as i32;
        let place = self.exponents.place(self.bits, last_bit + quotient.bits() as i32 - 1);
        let dropped = (place - last_bit) as u64;
        let sticky = !divides || side != Side::At || quotient.trailing_zeros() < Some(dropped - 1);
        let rest = Rest::of(quotient.bit(dropped - 1), sticky);
        Split { mantissa: quotient >> dropped, place, rest }
    }
}

impl Split {
    fn round(&self, negative: bool, mode: RoundingMode) -> (NumberBuf, Modes) {
        let away = Modes::rounding_away(negative, self.mantissa.bit(0).into(), self.rest);
        (
            decimal(negative, &(&self.mantissa + u8::from(away.contains(mode))), self.place),
            away.side_of(mode),
        )
    }
}

/// ±`mantissa` × 2^`place`, written out exactly.
fn decimal(negative: bool, mantissa: &BigUint, place: i32) -> NumberBuf {
    if place < 0 {
        NumberBuf::from_magnitude(
            negative,
            &(mantissa * BigUint::from(5u8).pow(place.unsigned_abs())),
            place,
        )
    } else {
        NumberBuf::from_magnitude(negative, &(mantissa << place), 0)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::number::Cut;

    proptest! {
        #![proptest_config(ProptestConfig { cases: 2500, rng_seed: RngSeed::Fixed(53), failure_persistence: None, ..Default::default() })]

        #[test]
        fn the_shortcut_agrees_with_big_integers(
            bits in prop::sample::select(vec![3, 24, 52, 53, 53, 53]),
            units in prop_oneof![1u64 << 54..1 << 56, (1u64 << 55) - 9..(1 << 55) + 9, 1u64..99],
            place in prop_oneof![-60..20, -1000..900, -210..-170, -1135..-1065, 960..975],
            is_bounded in prop::bool::weighted(0.8),
            negative: bool,
            kept in prop::option::of(15usize..70),
            is_cut: bool,
        ) {
            let exponents = Exponents::of_binary(if is_bounded { bits } else { 1 });
            let (format, number) = (Binary { bits, exponents }, decimal(negative, &units.into(), place));
            let mut truth = Truth::exact(number.get()).shortened(kept.unwrap_or(usize::MAX));
            truth.cut = is_cut.then(|| truth.cut.unwrap_or(Cut { place: truth.number.last_place() - 9, may_be_exact: false }));
            for mode in [RoundingMode::HalfToEven, RoundingMode::HalfTowardZero, RoundingMode::Floor] {
                let (mut quick, mut general) = (NumberBuf::default(), NumberBuf::default());
                if let Some(shortcut) = hardware::round(&format, &truth, mode, &mut quick) {
                    let rounded = format.round_with_big_integers(&truth, mode, &mut general);
                    prop_assert_eq!(format!("{:?}", Some(shortcut)), format!("{rounded:?}"));
                    prop_assert_eq!(quick.get(), general.get());
                } else {
                    let served = if bits == 53 && is_bounded { -323..=307 } else { -20..=20 };
                    prop_assert!(is_cut || !served.contains(&truth.number.lead), "it declined {truth}");
                }
            }
        }
    }
}
