//! Counts passes that have no trials, since those would change nothing else.

use super::band::Band;
use super::tally::Tally;
use crate::cases::Question;
use crate::number::Modes;

/// The most that a tally has seen, among cases of one band.
pub(crate) struct Extremes {
    ulps: f64,
    true_ulps: f64,
    fits: Modes,
}

impl Extremes {
    /// Whether a pass with at most these errors, which `fits` at least these modes, is nothing new.
    #[inline(always)]
    pub fn covers(&self, ulps: i64, true_ulps: f64, fits: Modes) -> bool {
        ulps as f64 <= self.ulps && true_ulps <= self.true_ulps && fits.includes(self.fits)
    }
}

impl Tally {
    /// For cases like `question`.
    pub(crate) fn extremes(&self, question: &Question) -> Extremes {
        // A trial measures its error in an `f32`.
        let true_ulps = f64::from(self.worst_true_ulps) * (1.0 - 1e-6) - 1e-6;
        // Until `inexact` is ruled out, any rounded result is news.
        Extremes {
            ulps: self.by_magnitude[Band::index_of(&question.operands)].worst_ulps.whole(),
            true_ulps: if self.clues.rules_out_inexact() { true_ulps } else { -1.0 },
            fits: self.clues.fits,
        }
    }

    /// Counts cases with the band and the signs of `question`, of which some needed the bound.
    pub(crate) fn count_passes(&mut self, question: &Question, passed: u64, within_bound: u64) {
        self.passed += passed;
        self.within_bound += within_bound;
        self.by_magnitude[Band::index_of(&question.operands)].graded += passed;
        self.clues.count_passes(question, passed);
    }

    /// A tally of no cases that has these extremes. Merging it with this one changes nothing.
    pub(crate) fn continued(&self) -> Self {
        let mut next = Self::default();
        next.worst_true_ulps = self.worst_true_ulps;
        for (band, earlier) in next.by_magnitude.iter_mut().zip(&self.by_magnitude) {
            band.worst_ulps = earlier.worst_ulps;
        }
        (next.clues.fits, next.clues.inexact) = (self.clues.fits, self.clues.inexact);
        next
    }
}
