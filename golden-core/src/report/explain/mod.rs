//! Puts scores into words for the person who has to mend the library.

pub(super) mod aligned;
mod case;
pub(super) mod causes;
mod domain;
pub(super) mod holds;
pub(super) mod patterns;
pub(super) mod proposal;

use std::fmt::{self, Display};

use self::case::FailedCase;
use self::causes::{CauseList, EXAMPLES_SHOWN};
use super::score::Score;
use super::tally::Tally;
use super::text::{counted, inert, ulps};
use crate::function::Function;
use crate::sorting::distinct;
use crate::verdict::Skip;

const CAUSES_LISTED: usize = 20;

/// The counts, the causes and an example of each, for one subject and function over its cells and modes.
pub(crate) struct Explanation<'a> {
    pub scores: Vec<&'a Score>,
}

impl Display for Explanation<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let all = self.scores.as_slice();
        let Some(first) = all.first() else { return Ok(()) };
        let total: Tally = all.iter().map(|score| &score.tally).sum();
        let has_one_name = all.iter().all(|score| score.method == first.method);
        let name = if has_one_name { first.name() } else { first.function.name() };
        write!(f, "{} {}: ", inert(&first.subject, 200), inert(name, 80))?;
        write!(f, "{} of {} graded cases failed", total.new_failures(), total.graded())?;
        match total.known {
            0 => writeln!(f)?,
            known => writeln!(f, ", besides {known} in the baseline")?,
        }
        let mut causes = causes::list(all);
        causes.retain(|listed| !listed.cause.is_known());
        for (label, text) in findings(all, &total, &causes) {
            writeln!(f, "  {label:9} {text}")?;
        }
        causes.truncate(EXAMPLES_SHOWN);
        for (nth, CauseList { score, cause }) in (1..).zip(&causes) {
            write!(f, "\n  Cause {nth}:\n{}", FailedCase { score, failure: &cause.example, all })?;
        }
        match causes::worst_error_besides(all, &causes) {
            Some((score, failure)) => {
                write!(f, "\n  The worst error:\n{}", FailedCase { score, failure, all })
            }
            None => Ok(()),
        }
    }
}

/// The lines under the first, each with its label.
fn findings(scores: &[&Score], total: &Tally, causes: &[CauseList<'_>]) -> Vec<(String, String)> {
    let mut lines = Vec::new();
    let mut add =
        |label: &str, text: Option<String>| lines.extend(text.map(|text| (label.to_owned(), text)));
    for (nth, listed) in (1..=CAUSES_LISTED).zip(causes) {
        add(&format!("cause {nth}"), Some(listed.cause.summary()));
        add("", listed.blame());
    }
    let more = causes.len().saturating_sub(CAUSES_LISTED) as u64;
    add("", (more > 0).then(|| format!("and {}", counted(more, "milder cause"))));
    patterns::find(scores, total).into_iter().for_each(|pattern| add("pattern", Some(pattern)));
    let proposal = proposal::propose(scores, total);
    let is_unbounded = |score: &&Score| score.within_ulps == 0 && score.max_error.is_none();
    let starts_a_search = proposal.as_ref().is_some_and(|words| words.contains("`max_error"))
        && scores.iter().all(|it| is_unbounded(it) && it.cell.is_none() && it.proven.is_none());
    add("if meant", proposal);
    add(
        "",
        starts_a_search.then(|| "a bound starts a search, which may find a larger error".into()),
    );
    add("declared", Some(declared(scores)));
    add("verdicts", Some(counts(total)));
    add("worst", worst_error(scores, total));
    add("proof", proof(scores));
    lines
}

/// The formats and the modes.
pub(super) fn declared(scores: &[&Score]) -> String {
    let formats = one_or_count(scores.iter().map(|score| inert(&score.format, 300)), "formats");
    format!(
        "{formats}, {}",
        one_or_count(scores.iter().map(|score| score.mode.to_string()), "modes")
    )
}

/// The worst error beside the declared bound. Where every input was asked, even half an ulp is of interest.
pub(super) fn worst_error(scores: &[&Score], total: &Tally) -> Option<String> {
    let from_the_truth = (total.worst_true_ulps > 0.0 && total.worst_true_ulps < 100.0)
        .then(|| format!("{:.3} ulps from the true value", total.worst_true_ulps));
    let error = match (total.worst_ulps.is_zero(), from_the_truth) {
        (true, measured) => measured.filter(|_| proof(scores).is_some())?,
        (false, Some(measured)) => format!("{} ({measured})", ulps(total.worst_ulps)),
        (false, None) => ulps(total.worst_ulps),
    };
    // One cell's bound does not excuse the error of another.
    let worst = scores.iter().max_by_key(|score| (score.tally.worst_ulps, score.tally.failed()))?;
    let within = (worst.within_ulps > 0).then(|| worst.within_ulps.to_string());
    let bound = worst.max_error.as_deref().map(|bound| inert(bound, 80)).or(within);
    Some(bound.map_or(error.clone(), |bound| format!("{error}, against a bound of {bound}")))
}

/// Says so if every input was asked, and passed.
pub(crate) fn proof(scores: &[&Score]) -> Option<String> {
    let is_clean = |Tally { faults, undecided, not_run, .. }: &Tally| {
        faults.is_empty() && undecided + not_run == 0
    };
    let (mode, mut inputs) = (scores.first()?.mode, 0);
    for score in scores {
        let proven = score.proven.filter(|_| is_clean(&score.tally))?;
        inputs += if score.mode == mode { proven } else { 0 };
    }
    Some(format!("proven for all {}", counted(inputs, "input")))
}

fn one_or_count(items: impl Iterator<Item = String>, plural: &str) -> String {
    let mut items = distinct(items);
    if items.len() > 1 {
        format!("{} {plural}", items.len())
    } else {
        items.pop().unwrap_or_default()
    }
}

/// Every verdict's count, with failures by fault and skips by reason.
pub(crate) fn counts(tally: &Tally) -> String {
    fn detail<T: Display>(parts: impl Iterator<Item = (T, u64)>) -> String {
        let parts: Vec<_> = parts.map(|(what, count)| format!("{count} {what}")).collect();
        if parts.is_empty() { String::new() } else { format!(" ({})", parts.join(", ")) }
    }
    let mut parts = vec![
        format!("{} passed", tally.passed),
        format!(
            "{} failed{}",
            tally.failed(),
            detail(tally.faults.iter().map(|(fault, &count)| (fault, count)))
        ),
        format!("{} skipped{}", tally.skipped(), detail(tally.skips())),
    ];
    let rare = [(tally.undecided, "undecided"), (tally.not_run, "not run")];
    parts.extend(
        rare.into_iter()
            .filter(|&(count, _)| count > 0)
            .map(|(count, what)| format!("{count} {what}")),
    );
    parts.join(", ")
}

pub(crate) fn not_claimed(subject: &str, function: Function) -> String {
    format!(
        "`{}` does not claim {function}; claim it, or leave it out of the test",
        inert(subject, 200)
    )
}

/// The error for a score with no verdict on any case.
pub(crate) fn nothing_graded(score: &Score) -> Option<String> {
    let tally = &score.tally;
    let cure = if tally.skips().any(|(reason, _)| reason == Skip::NoValidator) {
        "add a `RoundingValidator`"
    } else if tally.undecided > 0 {
        "use deeper answers"
    } else {
        "check that its limits are as wide as its type, and that no filter hides its cases"
    };
    let (title, function) = (inert(&score.title(), 200), score.function);
    (tally.graded() == 0).then(|| {
        format!(
            "no case of {function} was graded for `{title}` in {}: {}; {cure}",
            score.mode,
            counts(tally)
        )
    })
}
