//! How far from right a result may be.

use dashu_int::IBig;

use super::ulps::{Ulps, distance};
use crate::format::Grid;
use crate::function::{Bounds, Signature};
use crate::number::{Modes, Number, Radix, Real, RoundingMode};
use crate::subject::{Claim, Measure};

/// A claim's bounds, checked and made ready.
#[derive(Clone, Debug, Default)]
pub(crate) struct Bound {
    /// From the correctly rounded result.
    pub within_ulps: Ulps,
    /// From the true value, as a numerator and a denominator.
    max_error: Option<(Measure, IBig, IBig)>,
}

/// Errors in ulps that surely keep a bound.
pub(crate) struct Leeway {
    pub from_the_rounded: f64,
    pub from_the_truth: f64,
}

impl Bound {
    pub fn new(claim: &Claim, signature: &Signature) -> Result<Self, String> {
        if claim.function.bounds() == Bounds::Never {
            return Ok(Self::default());
        }
        let mut bound = Self { within_ulps: claim.within_ulps.into(), max_error: None };
        if let Some(max_error) = &claim.max_error {
            if max_error.measure == Measure::Ulps && !signature.result.rounds() {
                return Err(
                    "`exact` has no ulps; bound it by `absolute(..)` or `relative(..)`".into()
                );
            }
            let limit = max_error.number()?;
            let place = limit.exponent.min(0);
            let denominator = Radix::Decimal.power(-place).into_owned();
            bound.max_error = Some((max_error.measure, limit.at(place).coefficient(), denominator));
        }
        Ok(bound)
    }

    #[inline]
    pub fn is_none(&self) -> bool {
        self.within_ulps.is_zero() && self.max_error.is_none()
    }

    pub fn is_from_the_truth(&self) -> bool {
        self.max_error.is_some()
    }

    /// The most that `value` can be from the true value if it keeps the bound, in decimal.
    pub fn most_error(&self, value: &Number, grid: &Grid, mode: RoundingMode) -> Number {
        let decimal = |integer: &IBig| Radix::Decimal.number(integer.clone(), 0);
        let stated = self.max_error.as_ref().map(|(measure, numerator, denominator)| {
            (*measure, decimal(numerator).shifted(1 - Radix::Decimal.digits(denominator)))
        });
        let rounding =
            Radix::Decimal.quarters(if Modes::NEAREST.contains(mode) { 2 } else { 4 }, 0);
        let mut ulps =
            &Number::parse(&self.within_ulps.to_string()).expect("it is a count") + &rounding;
        let mut beyond = Radix::Decimal.number(0, 0);
        match stated {
            Some((Measure::Ulps, limit)) if limit.compare(&ulps).is_gt() => ulps = limit,
            Some((Measure::Absolute, limit)) => beyond = limit,
            // Twice the limit allows for a true value that is larger than the result.
            Some((Measure::Relative, limit)) => {
                beyond = &(&limit + &limit) * &value.clone().abs().decimal()
            }
            Some((Measure::Ulps, _)) | None => {}
        }
        // The true value may lie where the units are larger than they are at the result.
        let place = |x: &Number| if x.is_zero() { grid.least().exponent } else { grid.place(x) };
        let reach = grid.radix.number(ulps.at(0).coefficient() * 2 + 2, place(value));
        let unit = grid.radix.number(1, place(&(&value.clone().abs() + &reach))).decimal();
        &(&ulps * &unit) + &beyond
    }

    /// For a true value whose ulp is radix^`place`, and which is no nearer zero than `least`.
    pub fn surely_allowed(&self, least: &Number, place: i32) -> Leeway {
        let from_the_truth = self.max_error.as_ref().map(|(measure, numerator, denominator)| {
            let limit = Radix::Decimal.number(numerator.clone(), 0);
            let ulps_in_a_unit = match measure {
                Measure::Ulps => 1.0,
                Measure::Absolute => least.radix.number(1, 0).about(place),
                Measure::Relative => least.about(place),
            };
            let ulps = limit.about(Radix::Decimal.digits(denominator) - 1) * ulps_in_a_unit;
            if ulps.is_finite() { ulps * (1.0 - 1e-9) } else { 0.0 }
        });
        let (from_the_rounded, from_the_truth) = match (self.within_ulps.whole(), from_the_truth) {
            (0.0, Some(ulps)) => (f64::INFINITY, ulps),
            (within_ulps, ulps) => (within_ulps, ulps.unwrap_or(f64::INFINITY)),
        };
        Leeway { from_the_rounded, from_the_truth }
    }

    /// Whether `got` keeps every bound that there is, and there is one. It is `ulps` from the correctly
    /// rounded result, and an ulp of `truth` is radix^`place`. `None` if that needs more digits.
    pub fn allows(
        &self,
        got: &Number,
        ulps: Option<Ulps>,
        truth: &Real,
        place: i32,
    ) -> Option<bool> {
        if self.is_none()
            || !self.within_ulps.is_zero() && ulps.is_some_and(|ulps| ulps > self.within_ulps)
        {
            return Some(false);
        }
        let Some((measure, numerator, denominator)) = &self.max_error else {
            return Some(ulps.is_some());
        };
        let radix = got.radix;
        let is_near = |end: &Number| {
            let unit = match measure {
                Measure::Ulps => radix.number(1, place),
                Measure::Absolute => radix.number(1, 0),
                Measure::Relative => end.clone().abs(),
            };
            let error = &distance(got, end) * &radix.number(denominator.clone(), 0);
            error.compare(&(&unit * &radix.number(numerator.clone(), 0)))
        };
        let inner = is_near(&truth.kept);
        if truth.exact {
            return Some(inner.is_le());
        }
        let outer_end = truth.outer();
        let outer = is_near(&outer_end);
        let lies_between = got.compare(&truth.kept) == outer_end.compare(got);
        match (inner.is_le() && outer.is_le(), inner.is_ge() && outer.is_ge() && !lies_between) {
            (false, false) => None,
            (is_within, _) => Some(is_within),
        }
    }
}
