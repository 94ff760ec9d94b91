//! Formats whose coefficient is bounded in bits, so that the digits they keep vary within a decade.

use num_bigint::BigUint;

use super::{Rounded, round_at};
use crate::RoundingMode;
use crate::mode::{Modes, Rest};
use crate::number::{Number, NumberBuf, Truth};

#[derive(Clone, Debug)]
pub(super) struct Coefficient {
    largest: NumberBuf,
    /// The next member after `largest`, which has one digit fewer, and the point halfway to it.
    successor: NumberBuf,
    halfway: NumberBuf,
    finest: i32,
    coarsest: i32,
}

impl Coefficient {
    pub fn new(bits: u32, min_scale: i32, max_scale: i32) -> Self {
        let largest = (BigUint::from(1u8) << bits) - 1u8;
        let successor = (&largest / 10u8 + 1u8) * 10u8;
        Self {
            halfway: NumberBuf::from_magnitude(false, &((&largest + &successor) * 5u8), -1),
            largest: NumberBuf::from_magnitude(false, &largest, 0),
            successor: NumberBuf::from_magnitude(false, &successor, 0),
            finest: -max_scale,
            coarsest: -min_scale,
        }
    }

    pub fn max(&self) -> Number<'_> {
        self.largest.get().shifted(self.coarsest)
    }

    pub fn finest(&self) -> i32 {
        self.finest
    }

    pub fn digits(&self) -> usize {
        self.largest.get().digits.len()
    }

    /// The place that gives a number as many digits as the largest coefficient.
    fn full_place(&self, lead: i32) -> i32 {
        (lead - self.largest.get().lead).clamp(self.finest, self.coarsest)
    }

    fn must_drop_a_digit(&self, number: &Number<'_>, place: i32) -> bool {
        place < self.coarsest && number.exceeds(&self.largest.get().shifted(place))
    }

    pub fn place(&self, number: &Number<'_>) -> i32 {
        let place = self.full_place(number.lead);
        place + self.must_drop_a_digit(number, place) as i32
    }

    /// Rounds at the finest scale at which the rounded coefficient fits.
    pub fn round(
        &self,
        truth: &Truth<'_>,
        mode: RoundingMode,
        out: &mut NumberBuf,
    ) -> Option<Rounded> {
        let place = self.full_place(truth.lead());
        let rounded = round_at(truth, place, mode, out)?;
        if self.must_drop_a_digit(&out.get(), place) {
            round_at(truth, place + 1, mode, out)
        } else {
            Some(rounded)
        }
    }

    /// Just above the largest coefficient, dropping a digit can step past it although it is the
    /// member that the mode asks for. Libraries do either, and both are right.
    pub fn is_largest_and_right(
        &self,
        truth: &Truth<'_>,
        mode: RoundingMode,
        got: &Number<'_>,
    ) -> bool {
        let place = self.full_place(truth.lead());
        let largest = self.largest.get().shifted(place).with_sign(truth.number.negative);
        let end = if Modes::NEAREST.contains(mode) {
            &self.halfway
        } else if Modes::rounding_away(largest.negative, largest.digit(place), Rest::BelowHalf)
            .contains(mode)
        {
            return false;
        } else {
            &self.successor
        };
        *got == largest
            && truth.number.exceeds(&largest)
            && end.get().shifted(place).exceeds(&truth.number)
    }
}
