//! The tightest declaration under which a failing subject would pass.

use super::domain::PassingRange;
use crate::function::Bounds;
use crate::grade::Ulps;
use crate::report::cause::Cause;
use crate::report::clues::Choices;
use crate::report::score::Score;
use crate::report::symptom::{ErrorSize, Occasion};
use crate::report::tally::Tally;
use crate::report::text::counted;
use crate::verdict::Fault;

/// A bound looser than a thousandth, in thousandths of a power of ten, promises nothing of use.
const LOOSEST_BOUND: i32 = -3000;

struct Proposal<'a> {
    scores: &'a [&'a Score],
    total: &'a Tally,
    options: Vec<String>,
    /// The causes that the options so far do not account for.
    left: Vec<&'a Cause>,
}

/// What to declare, if that accounts for at least half of the new failures.
pub(in crate::report) fn propose(scores: &[&Score], total: &Tally) -> Option<String> {
    let left: Vec<_> = total.causes.iter().filter(|cause| !cause.is_known()).collect();
    if left.iter().any(|cause| cause.symptom.occasion == Occasion::Unrecorded) {
        return None;
    }
    let failures = count(&left);
    if let Some(format) = total.clues.binary.format().filter(|_| failures * 10 >= total.graded()) {
        return Some(format!("its results are binary numbers, so declare `limits = {format}`"));
    }
    let mut proposal = Proposal { scores, total, options: Vec::new(), left };
    proposal.add_behaviours();
    proposal.add_mode();
    proposal.add_bound();
    proposal
        .offer(PassingRange::without(&proposal.left, total).map(|domain| domain.words), |_| true);
    let options = proposal.options.join(" and ");
    match count(&proposal.left) {
        _ if options.is_empty() => None,
        0 => Some(format!("these cases would pass with {options}")),
        left if left * 2 <= failures => Some(format!(
            "{options} would leave {}, to mend or to list in a baseline",
            counted(left, "failure")
        )),
        _ => None,
    }
}

fn count(causes: &[&Cause]) -> u64 {
    causes.iter().map(|cause| cause.count).sum()
}

/// Whether the subject itself ended the call, which is all that a declaration can speak of.
fn is_declarable(cause: &Cause) -> bool {
    let fault = cause.symptom.fault;
    !fault.is_fatal()
        && !matches!(
            fault,
            Fault::Parser
                | Fault::Printer
                | Fault::Unstable
                | Fault::Rejected
                | Fault::RefusedTypes
        )
}

fn is_wrong_value(cause: &Cause) -> bool {
    cause.symptom.fault == Fault::WrongValue
}

fn is_near_miss(cause: &Cause) -> bool {
    is_wrong_value(cause) && cause.symptom.size.is_some_and(|size| size <= ErrorSize::Near)
}

impl Proposal<'_> {
    /// Takes up `option`, if there is one and it `cures` any cause that is left.
    fn offer(&mut self, option: Option<String>, cures: impl Fn(&Cause) -> bool) {
        if let Some(option) = option.filter(|_| self.left.iter().any(|cause| cures(cause))) {
            self.options.push(option);
            self.left.retain(|cause| !cures(cause));
        }
    }

    fn add_behaviours(&mut self) {
        let (clues, function) = (&self.total.clues, self.scores[0].function);
        let option = |name, choices: Choices| Some(format!("`{name} = {}`", choices.first()?));
        let on = |occasion| {
            move |cause: &Cause| cause.symptom.occasion == occasion && is_declarable(cause)
        };
        self.offer(Some("`specials = false`".into()), |cause| {
            cause.symptom.occasion == Occasion::Special
        });
        if !function.is_operation() {
            self.offer(option("undefined", clues.undefined), on(Occasion::Undefined));
        }
        self.offer(
            option("overflow", clues.overflow.and(clues.overflow_seen)),
            on(Occasion::Overflow),
        );
        if function.bounds() != Bounds::Never {
            let is_refusal =
                |cause: &Cause| matches!(cause.symptom.fault, Fault::Refused | Fault::Panic);
            let agree = clues.inexact.and(clues.underflow) == clues.inexact;
            self.offer(option("inexact", clues.inexact), |cause| {
                is_refusal(cause)
                    && (on(Occasion::Plain)(cause) || (agree && on(Occasion::Underflow)(cause)))
            });
            self.offer(option("underflow", clues.underflow), on(Occasion::Underflow));
        }
    }

    /// A single miss always matches some mode, so it takes two.
    fn add_mode(&mut self) {
        let has_one_mode = self.scores.iter().all(|score| score.mode == self.scores[0].mode);
        let misses: Vec<_> =
            self.left.iter().copied().filter(|cause| is_wrong_value(cause)).collect();
        let are_measured = misses.iter().all(|cause| is_near_miss(cause));
        let mode = self.total.clues.fits.iter().find(|&mode| mode != self.scores[0].mode);
        let mode = mode.filter(|_| has_one_mode && are_measured && count(&misses) >= 2);
        self.offer(mode.map(|mode| format!("`mode = {mode}`")), is_wrong_value);
    }

    fn add_bound(&mut self) {
        let bounds = self.scores[0].function.bounds();
        if bounds == Bounds::Never || !self.total.clues.has_rounded() {
            return;
        }
        let (near, rest): (Vec<&Cause>, Vec<&Cause>) =
            self.left.iter().partition(|cause| is_near_miss(cause));
        let far: Vec<_> = rest.iter().copied().filter(|cause| is_wrong_value(cause)).collect();
        let worst = near.iter().map(|cause| cause.worst_ulps).max().unwrap_or(Ulps::ZERO);
        let domain = PassingRange::without(&rest, self.total);
        let worst = domain.as_ref().map_or(worst, |domain| worst.min(domain.worst_ulps));
        let within = format!("`within_ulps = {}`", worst.to_f32().ceil());
        let are_outliers = count(&far) * 10 <= count(&near) || domain.is_some();
        let (option, cures): (_, fn(&Cause) -> bool) =
            match self.wide_bound().filter(|_| !are_outliers) {
                Some(bound) => (bound, is_wrong_value),
                None if worst.is_zero() => return,
                None if worst == self.total.worst_ulps && self.total.worst_true_ulps > 0.0 => {
                    // The error is measured from an answer that is cut, so it gets a margin.
                    let limit =
                        (f64::from(self.total.worst_true_ulps) * 100.01 + 0.2).ceil() / 100.0;
                    (format!("`max_error = ulps({limit})` (or the looser {within})"), is_near_miss)
                }
                None => (within, is_near_miss),
            };
        let place = if bounds == Bounds::Own { " on the function itself" } else { "" };
        self.offer(Some(option + place), cures);
    }

    /// The tighter of a relative bound and an absolute one.
    fn wide_bound(&self) -> Option<String> {
        let clues = &self.total.clues;
        // The errors of passes are not measured, so a bound that let them pass must keep its measure.
        let is_open = |measure: &str| {
            let declared =
                |score: &&Score| score.max_error.as_ref().is_some_and(|it| it.starts_with(measure));
            self.total.within_bound == 0 || self.scores.iter().all(declared)
        };
        let bounds = [(clues.relative?, "relative"), (clues.absolute?, "absolute")];
        // No relative bound allows any error from a true zero.
        let can_hold = |&(log, measure): &(i32, &str)| log != i32::MAX && is_open(measure);
        let (log, measure) = bounds.into_iter().filter(can_hold).min()?;
        let has_one = self.scores.iter().all(|score| score.max_error.is_some());
        let (log, margin) = (Some(log).filter(|&log| has_one || log <= LOOSEST_BOUND)?, 1);
        let (exponent, rest) = ((log + margin).div_euclid(1000), (log + margin).rem_euclid(1000));
        let mantissa = (10f64.powf(f64::from(rest) / 1000.0) * 10.0).ceil() / 10.0;
        Some(format!("`max_error = {measure}({mantissa}e{exponent})`"))
    }
}
