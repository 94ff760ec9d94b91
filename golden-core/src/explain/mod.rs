//! Puts scores into words for the person who has to mend the library.

mod case;
mod causes;

use std::collections::BTreeSet;
use std::fmt::{self, Display};

use self::case::FailedCase;
pub(crate) use self::case::ulps;
use crate::number::abridge;
use crate::score::gravity;
use crate::{Failure, Function, Score, Skip, Tally};

const CASES_SHOWN: usize = 4;

/// Makes the command that runs one failed case again.
pub(crate) type Replay<'a> = &'a dyn Fn(&Score, &Failure) -> String;

/// The counts, likely causes and worst cases of one subject and function, over its cells and modes.
pub(crate) struct Explanation<'a> {
    pub scores: Vec<&'a Score>,
    pub replay: Option<Replay<'a>>,
}

impl Display for Explanation<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(first) = self.scores.first() else { return Ok(()) };
        let total: Tally = self.scores.iter().map(|score| &score.tally).sum();
        let (failed, graded) = (total.failed() - total.known, total.graded());
        let beyond = if total.known > 0 {
            format!(", besides {} in the baseline", total.known)
        } else {
            String::new()
        };
        writeln!(
            f,
            "{} {}: {failed} of {graded} graded cases failed{beyond}",
            abridge(&first.subject, 200),
            first.function
        )?;
        let formats =
            one_or_count(self.scores.iter().map(|score| abridge(&score.format, 160)), "formats");
        writeln!(
            f,
            "  declared  {formats}, {}",
            one_or_count(self.scores.iter().map(|score| score.mode.to_string()), "modes")
        )?;
        writeln!(f, "  verdicts  {}", counts(&total))?;
        if !total.worst_ulps.is_zero() {
            let bound =
                self.scores.iter().map(|score| score.within_ulps).max().filter(|&bound| bound > 0);
            let bound =
                bound.map(|bound| format!(", against a bound of {bound}")).unwrap_or_default();
            writeln!(f, "  worst     {}{bound}", case::ulps(total.worst_ulps))?;
        }
        for cause in causes::find(&self.scores, &total) {
            writeln!(f, "  pattern   {cause}")?;
        }
        let mut shown = self.worst();
        // The worst cases tend to be exotic, and the simplest is the one to debug with.
        let simplest =
            self.scores.iter().filter_map(|&score| Some((score, score.tally.simplest.as_ref()?)));
        let mut simplest =
            simplest.filter(|(_, failure)| Some(*failure) == total.simplest.as_ref());
        let is_new = |(_, failure): &(_, &Failure)| {
            shown.iter().all(|(_, other)| other.inputs != failure.inputs)
        };
        let simplest = simplest.next().filter(is_new);
        shown.extend(simplest);
        for (score, failure) in shown {
            let replay = self.replay.map(|replay| replay(score, failure));
            write!(
                f,
                "\n{}",
                FailedCase { score, failure, names_its_lane: self.scores.len() > 1, replay }
            )?;
        }
        Ok(())
    }
}

impl Explanation<'_> {
    /// The worst case of each fault, then the second worst of each, and so on.
    fn worst(&self) -> Vec<(&Score, &Failure)> {
        let mut all: Vec<_> = self
            .scores
            .iter()
            .flat_map(|&score| score.tally.worst.iter().map(move |failure| (score, failure)))
            .collect();
        all.sort_by(|a, b| gravity(a.1).cmp(&gravity(b.1)));
        let mut seen = BTreeSet::new();
        all.retain(|(_, failure)| seen.insert((failure.fault, &failure.inputs)));
        let by_fault: Vec<_> = all.chunk_by(|a, b| a.1.fault == b.1.fault).collect();
        let in_turn = (0..CASES_SHOWN).flat_map(|turn| {
            by_fault.iter().filter_map(move |failures| failures.get(turn).copied())
        });
        in_turn.take(CASES_SHOWN.max(by_fault.len())).collect()
    }
}

fn one_or_count(items: impl Iterator<Item = String>, plural: &str) -> String {
    let mut items: BTreeSet<_> = items.collect();
    if items.len() > 1 {
        format!("{} {plural}", items.len())
    } else {
        items.pop_first().unwrap_or_default()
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
        abridge(subject, 200)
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
    let (title, function) = (abridge(&score.title(), 200), score.function);
    (tally.graded() == 0).then(|| {
        format!(
            "no case of {function} was graded for `{title}` in {}: {}; {cure}",
            score.mode,
            counts(tally)
        )
    })
}
