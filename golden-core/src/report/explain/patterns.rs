//! Patterns in a run's failures that point to a cause.

use std::fmt::Display;

use crate::grade::Ulps;
use crate::number::Modes;
use crate::report::band::Band;
use crate::report::score::Score;
use crate::report::tally::Tally;
use crate::report::text::counted;
use crate::sorting::distinct;
use crate::verdict::Fault;

/// Fewer failures than this can share a sign or a size by chance.
const ENOUGH: u64 = 8;

pub(in crate::report) fn find(scores: &[&Score], total: &Tally) -> Vec<String> {
    if total.new_failures() == 0 {
        return Vec::new();
    }
    let failing: Vec<&Score> =
        scores.iter().copied().filter(|score| score.tally.new_failures() > 0).collect();
    let mut patterns = wrong_modes(scores);
    if patterns.is_empty() {
        patterns.extend(declaration(total).or_else(|| precision(total)));
    }
    patterns.extend(sign(total));
    patterns.extend(magnitude(total));
    patterns.extend(confined(scores, &failing, "cell", |score| score.cell));
    patterns.extend(confined(scores, &failing, "mode", |score| Some(score.mode)));
    patterns
}

/// A single miss always matches some mode, so it takes two, and every pass has to agree.
fn wrong_modes(scores: &[&Score]) -> Vec<String> {
    let declared = distinct(scores.iter().map(|score| score.mode));
    let explain = |&mode| {
        let in_mode =
            || scores.iter().filter(move |score| score.mode == mode).map(|score| &score.tally);
        let fits = in_mode().fold(Modes::ALL, |fits, tally| fits.and(tally.clues.fits));
        let names: Vec<_> = fits.iter().map(|mode| mode.to_string()).collect();
        (in_mode().map(Tally::new_failures).sum::<u64>() >= 2
            && !names.is_empty()
            && !fits.contains(mode))
        .then(|| {
            format!(
                "every miss fits {}, and so does every pass; the declared mode is {mode}",
                names.join(" or ")
            )
        })
    };
    declared.iter().filter_map(explain).collect()
}

/// Faults that more often lie in what was declared than in the library.
fn declaration(total: &Tally) -> Option<String> {
    let is_commonest = |fault| {
        total.faults.get(&fault).is_some_and(|&count| count >= ENOUGH && count * 2 > total.failed())
    };
    if total.known > 0 {
        None
    } else if is_commonest(Fault::NotInFormat) {
        Some(
            "most failures are numbers that `limits` does not hold; check it against the type"
                .into(),
        )
    } else {
        is_commonest(Fault::WrongOverflow).then(|| {
            "most failures are out of range; check `overflow`, and the range of `limits`".into()
        })
    }
}

fn precision(total: &Tally) -> Option<String> {
    let counts = &total.clues.right_digits;
    let misses: u64 = counts.values().sum();
    if misses < 2 {
        return None;
    }
    if total.worst_ulps <= Ulps::from(1) {
        return Some("no wrong number is off by more than 1 ulp, as when too few guard digits are kept or a result is rounded twice".into());
    }
    let near = |digits: u32| {
        counts.range(digits.saturating_sub(1)..=digits + 1).map(|(_, count)| count).sum::<u64>()
    };
    let commonest = counts.keys().copied().max_by_key(|&digits| (near(digits), counts[&digits]))?;
    let mut seen = 0;
    let median = counts.iter().find_map(|(&digits, count)| {
        seen += count;
        (seen * 2 >= misses).then_some(digits)
    })?;
    match (misses >= ENOUGH, near(commonest) * 2 > misses) {
        (false, _) => None,
        (true, true) if commonest > 1 => {
            Some(format!("most wrong numbers are right to about {commonest} digits"))
        }
        _ => Some(format!(
            "half of the wrong numbers are right to {} or fewer",
            counted(median.into(), "digit")
        )),
    }
}

fn sign(total: &Tally) -> Option<String> {
    let clues = &total.clues;
    // Two inputs are both non-negative only a quarter of the time, so chance takes longer to rule out.
    (total.new_failures() >= 2 * ENOUGH
        && clues.failures_with_no_negative_input == 0
        && clues.passes_with_no_negative_input >= ENOUGH)
        .then(|| "only negative inputs fail".into())
}

fn magnitude(total: &Tally) -> Option<String> {
    let bands = &total.by_magnitude;
    let (first, last) = (
        bands.iter().position(|band| band.failed > 0)?,
        bands.iter().rposition(|band| band.failed > 0)?,
    );
    let graded = |bands: &[Band]| bands.iter().map(|band| band.graded).sum::<u64>();
    let spares_many = |bands: &[Band]| graded(bands) * 4 >= total.graded();
    let from =
        spares_many(&bands[..first]).then(|| format!("at least 1e{}", Band::STARTS[first - 1]));
    let below = spares_many(&bands[last + 1..]).then(|| format!("below 1e{}", Band::STARTS[last]));
    let range: Vec<_> = from.into_iter().chain(below).collect();
    (total.known == 0 && total.failed() >= 2 * ENOUGH && !range.is_empty())
        .then(|| format!("only where the magnitude of the first input is {}", range.join(" and ")))
}

/// Names the few cells or modes that all the failures are in.
fn confined<T: Ord + Display>(
    scores: &[&Score],
    failing: &[&Score],
    kind: &str,
    of: impl Fn(&Score) -> Option<T>,
) -> Option<String> {
    let among = |scores: &[&Score]| distinct(scores.iter().filter_map(|score| of(score)));
    let (all, failing) = (among(scores), among(failing));
    let names: Vec<_> = failing.iter().take(6).map(T::to_string).collect();
    match failing.len() {
        count if count == 0 || count == all.len() => None,
        1 => Some(format!("only in {kind} {}", names[0])),
        2..=6 => Some(format!("only in {kind}s {}", names.join(", "))),
        count => {
            Some(format!("only in {count} of {} {kind}s, first {}", all.len(), names.join(", ")))
        }
    }
}
