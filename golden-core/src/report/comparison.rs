//! What was fixed, what is new and what got worse since an earlier report.

use std::cmp::Ordering;

use super::cause::Cause;
use super::change::{Change, Trend};
use super::contents::Report;
use super::score::Score;
use super::symptom::{Occasion, Symptom};
use super::text::{case, counted, grouped, ulps};
use crate::function::Function;
use crate::grade::Ulps;
use crate::sorting::{distinct, groups, sort_by_key};

/// One subject's scores at one function, in one of the two reports.
type Side<'a> = Vec<&'a Score>;

impl Report {
    /// Finds how each cause of failures differs from `earlier`, worst news first.
    /// Every format but TSV and JUnit then shows the changes. The status does not change.
    ///
    /// Subjects are matched by name. A failure that only moved into a baseline is no change.
    pub fn compare_with(&mut self, earlier: &Self) -> &[Change] {
        let mut all = Vec::new();
        for (side, report) in [(0, earlier), (1, self)] {
            all.extend(report.scores().map(|score| (side, score)));
        }
        let mut changes = Vec::new();
        for alike in groups(all, |&(_, score)| (&score.subject, score.function)) {
            let Score { subject, function, .. } = alike[0].1;
            let mut sides = [Vec::new(), Vec::new()];
            alike.iter().for_each(|&(side, score)| sides[side].push(score));
            for (trend, text) in compare(*function, &sides[0], &sides[1]) {
                changes.push(Change { trend, subject: subject.clone(), function: *function, text });
            }
        }
        sort_by_key(&mut changes, |change| change.trend);
        self.heading.changes.insert(changes)
    }
}

fn compare(function: Function, before: &Side<'_>, after: &Side<'_>) -> Vec<(Trend, String)> {
    let graded = |side: &Side<'_>| side.iter().map(|score| score.tally.graded()).sum::<u64>();
    let (graded_before, graded_after) = (graded(before), graded(after));
    // A report of an earlier release has only its faults to compare.
    let mut all = before.iter().chain(after).flat_map(|score| &score.tally.causes);
    let by_fault = all.any(|cause| cause.symptom.occasion == Occasion::Unrecorded);
    let (old, new) = (causes(before, by_fault), causes(after, by_fault));
    let sizes = match graded_before == graded_after {
        true => String::new(),
        false => format!(" ({} graded, was {})", grouped(graded_after), grouped(graded_before)),
    };
    let symptoms = distinct(old.iter().chain(&new).map(|(symptom, _)| symptom));
    let change = |symptom| match (find(&old, symptom), find(&new, symptom)) {
        (None, None) => None,
        (None, Some(now)) => {
            let (count, example) = (counted(now.count, "case"), case(function, &now.example));
            Some((Trend::New, format!("{}; {count}{sizes}, as in {example}", now.headline())))
        }
        (Some(was), None) => {
            let trend = if graded_after < graded_before { Trend::Unchecked } else { Trend::Fixed };
            Some((trend, format!("{}; was {}{sizes}", was.headline(), counted(was.count, "case"))))
        }
        (Some(was), Some(now)) => {
            let trend = trend(was, now, graded_after.cmp(&graded_before))?;
            let (count, earlier) = (counted(now.count, "case"), grouped(was.count));
            let error = match was.worst_ulps == now.worst_ulps {
                true => String::new(),
                false => format!(", and by up to {}", ulps(was.worst_ulps)),
            };
            Some((trend, format!("{}; {count}, was {earlier}{error}{sizes}", now.headline())))
        }
    };
    let mut changes: Vec<_> = symptoms.into_iter().rev().filter_map(change).collect();
    if changes.is_empty() && graded_after == 0 && graded_before > 0 {
        changes.push((Trend::Unchecked, "it had no failures, and is no longer graded".into()));
    }
    changes.extend(error_within_bound(before, after));
    changes
}

/// A count that moves the same way as the number of cases says nothing, and nor does the error.
fn trend(was: &Cause, now: &Cause, graded: Ordering) -> Option<Trend> {
    let moves = [now.count.cmp(&was.count), now.worst_ulps.cmp(&was.worst_ulps)];
    if moves[1].is_gt() || (moves[0].is_gt() && !graded.is_gt()) {
        Some(Trend::Worse)
    } else {
        (moves.contains(&Ordering::Less) && !graded.is_lt()).then_some(Trend::Better)
    }
}

/// A function may lose accuracy and still pass.
fn error_within_bound(before: &Side<'_>, after: &Side<'_>) -> Option<(Trend, String)> {
    let worst = |side: &Side<'_>| -> Option<Ulps> {
        let passes = side.iter().all(|score| score.tally.failed() == 0);
        side.iter().map(|score| score.tally.worst_ulps).max().filter(|_| passes)
    };
    let (was, now) = (worst(before)?, worst(after)?);
    let text = format!("off by up to {} within its bound; was {}", ulps(now), ulps(was));
    (now > was).then_some((Trend::Worse, text))
}

fn causes(side: &Side<'_>, by_fault: bool) -> Vec<(Symptom, Cause)> {
    let mut causes = Vec::<(Symptom, Cause)>::new();
    for cause in side.iter().flat_map(|score| &score.tally.causes) {
        let symptom = match by_fault {
            true => Symptom::of_fault(cause.symptom.fault, ""),
            false => cause.symptom.across_releases(),
        };
        match causes.iter_mut().find(|(known, _)| *known == symptom) {
            Some((_, kept)) => _ = kept.merge(cause),
            None if by_fault => causes.push((symptom.clone(), Cause { symptom, ..cause.clone() })),
            None => causes.push((symptom, cause.clone())),
        }
    }
    causes
}

fn find<'a>(causes: &'a [(Symptom, Cause)], symptom: &Symptom) -> Option<&'a Cause> {
    causes.iter().find(|(known, _)| known == symptom).map(|(_, cause)| cause)
}
