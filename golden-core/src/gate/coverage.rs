//! Notices when a run shows less than it seems to.

use std::collections::BTreeSet;

use super::job::Job;
use super::worker::Harvest;
use crate::explain::counts;
use crate::mode::Modes;
use crate::number::abridge;
use crate::{Format, Function, RoundingMode, Score, Tally};

/// A run that takes fewer than one case in this many has skipped nearly everything.
const THIN: u64 = 50;

/// A small format misses most stored cases in all honesty, and its generated ones make up for that.
/// `Limits` get no such credit, since they also excuse digits that a format would fail.
pub(super) fn may_be_evading(job: &Job<'_>, harvest: &Harvest, scores: &[Score]) -> bool {
    let has_only_limits = job.entrants.iter().any(|entrant| entrant.lane.claim.format.is_none());
    let total = scores.iter().map(|score| &score.tally).sum();
    harvest.admitted * THIN < harvest.offered && (has_only_limits || skipped_nearly_all(&total))
}

fn skipped_nearly_all(total: &Tally) -> bool {
    total.graded() * THIN < total.skipped()
}

pub(super) fn limits_are_too_tight(job: &Job<'_>, harvest: &Harvest, outgrown: &str) -> String {
    format!(
        "the declared limits admit only {} of {} stored cases, yet the subject takes the skipped {}({}) and gives a result \
         beyond those limits; declare the limits that the type really has",
        harvest.admitted,
        harvest.offered,
        job.function,
        outgrown.replace(' ', ", ")
    )
}

pub(super) fn warnings(job: &Job<'_>, scores: &[Score]) -> Vec<String> {
    let total: Tally = scores.iter().map(|score| &score.tally).sum();
    let mut warnings = Vec::new();
    if skipped_nearly_all(&total) {
        warnings.push(format!(
            "nearly every case was skipped: {}; check that its limits are as wide as its type",
            counts(&total)
        ));
    }
    if total.undecided * 4 > total.graded() {
        warnings
            .push(format!("the stored digits cannot decide many of its cases: {}", counts(&total)));
    }
    let is_whole_number = |format: &Format| fixed_scale(format).is_some_and(|scale| scale <= 0);
    if job.function == Function::RoundPlaces
        && job.entrants.iter().all(|entrant| is_whole_number(&entrant.lane.format))
    {
        warnings.push("no case had anything to round, because places are never negative".into());
    }
    let declared: BTreeSet<RoundingMode> = scores.iter().map(|score| score.mode).collect();
    for mode in declared {
        let untold = job.tracks().zip(scores).filter(|(_, score)| score.mode == mode).map(
            |((entrant, _), score)| {
                let rivals = if score.within_ulps > 0 {
                    Modes::NONE
                } else {
                    rivals(job.function, &entrant.lane.format, mode)
                };
                (rivals, score.tally.clues.fits)
            },
        );
        // A family has told two modes apart if any of its cells has.
        let (rivals, fits) =
            untold.fold((Modes::NONE, Modes::ALL), |all, one| (all.0.or(one.0), all.1.and(one.1)));
        let names: Vec<_> = rivals.and(fits).iter().map(|mode| mode.to_string()).collect();
        if !names.is_empty() && total.failed() == 0 {
            warnings.push(format!(
                "no case could tell {mode} from {}; add one that does under `regressions`",
                names.join(" or ")
            ));
        }
    }
    let subject = abridge(&job.entrants[0].lane.name, 200);
    warnings.into_iter().map(|warning| format!("`{subject}` {}: {warning}", job.function)).collect()
}

fn fixed_scale(format: &Format) -> Option<i32> {
    match *format {
        Format::Fixed { scale, .. } | Format::Bounded { scale, .. } => Some(scale),
        _ => None,
    }
}

/// The other modes that a good set of cases would tell from `mode`.
fn rivals(function: Function, format: &Format, mode: RoundingMode) -> Modes {
    use Function::*;
    use RoundingMode::{AwayFromZero, Ceiling, Floor, Trunc};
    let fixed_scale = fixed_scale(format);
    let always_exact = match function {
        Rem | Compare | ToF64 => true,
        Add | Sub => fixed_scale.is_some(),
        Mul | RoundPlaces | PrintPlaces => fixed_scale.is_some_and(|scale| scale <= 0),
        _ => false,
    };
    if always_exact || *format == Format::Exact {
        return Modes::NONE;
    }
    let has_ties = function.is_operation()
        || matches!(function, Add | Sub | Mul)
        || (function == Div && !matches!(format, Format::Binary { .. }));
    let never_negative = matches!(function, Sqrt | Exp | Exp2 | Cosh | Acos | Acosh | Hypot);
    let alike = match mode {
        _ if !has_ties && Modes::NEAREST.contains(mode) => Modes::NEAREST,
        Floor | Trunc if never_negative => Modes::only(Floor).or(Modes::only(Trunc)),
        Ceiling | AwayFromZero if never_negative => {
            Modes::only(Ceiling).or(Modes::only(AwayFromZero))
        }
        _ => Modes::only(mode),
    };
    Modes::ALL.without(alike)
}
