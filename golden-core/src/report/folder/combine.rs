//! Adds up the parts of one test, so that no case counts twice and no gap goes unsaid.

use std::fmt::{self, Display};

use super::part::{Part, Selection};
use crate::report::contents::Section;
use crate::report::score::Score;
use crate::report::status::{Level, Remark};
use crate::report::text::counted;
use crate::sorting::{distinct, groups, sort_by_key};

const START_AFRESH: &str = "empty the folder before a run with other settings";
const STRIPES_NAMED: usize = 12;

/// What one part has for one subject, cell and mode.
#[derive(Clone, Copy)]
struct Piece<'a> {
    selection: Selection,
    stripe: Option<u64>,
    score: &'a Score,
    /// How many earlier scores of its part are of the same lane.
    nth: usize,
}

/// The `parts` come newest first.
pub(super) fn combine(parts: &[&Part]) -> Section {
    let mut remarks = Vec::new();
    parts.iter().for_each(|part| remarks.extend_from_slice(&part.section.remarks));
    let scores: Vec<_> = lanes(parts).iter().map(|pieces| add_up(pieces, &mut remarks)).collect();
    let declared = parts.iter().map(|part| part.lanes).max().unwrap_or(0);
    if scores.len() < declared {
        let text = format!(
            "only {} of its {declared} pairs of cell and mode ran; merge the runs for the other GOLDEN_WIDTHS, GOLDEN_SCALES and GOLDEN_MODES",
            scores.len()
        );
        remarks.push(Remark::new(Level::Incomplete, text));
    }
    let origin = &parts[0].origin;
    // Most remarks hold for every cell and mode.
    let mut remarks = distinct(remarks);
    for remark in &mut remarks {
        remark.text = format!("{}: {}", origin.name, remark.text);
    }
    Section { test: Some(origin.test.clone()), remarks, scores }
}

/// The pieces of each subject, cell and mode, in the order of `parts`.
fn lanes<'a>(parts: &[&'a Part]) -> Vec<Vec<Piece<'a>>> {
    let lane =
        |score: &'a Score| (score.cell, score.mode, &score.subject, &score.method, &score.format);
    let mut pieces = Vec::new();
    for Part { slice, section, .. } in parts {
        for namesakes in groups(section.scores.iter().collect(), |score| lane(score)) {
            for (nth, score) in namesakes.into_iter().enumerate() {
                pieces.push(Piece { selection: slice.selection, stripe: slice.stripe, score, nth });
            }
        }
    }
    groups(pieces, |piece| (lane(piece.score), piece.nth))
}

/// Sums the stripes of one selection: the newest that has all its stripes, or else the newest.
fn add_up(pieces: &[Piece<'_>], remarks: &mut Vec<Remark>) -> Score {
    let is_whole = |piece: &&Piece<'_>| missing(piece.selection, pieces).next().is_none();
    let selection = pieces.iter().find(is_whole).unwrap_or(&pieces[0]).selection;
    let mut stripes = Vec::<Piece<'_>>::new();
    for piece in pieces {
        let (level, text) = match stripes.iter().find(|counted| counted.stripe == piece.stripe) {
            _ if piece.selection != selection => left_out(
                piece,
                format!(
                    "{} overlaps {selection}, and only the latter is counted; {START_AFRESH}",
                    piece.selection
                ),
            ),
            Some(counted) if is_same(counted.score, piece.score) => (
                Level::Warning,
                "some cases ran twice with the same results, and count once".into(),
            ),
            Some(_) => left_out(
                piece,
                "some cases ran twice with different results, and only the newer run is counted; \
                 give each build and platform a report of its own"
                    .into(),
            ),
            None => {
                stripes.push(*piece);
                continue;
            }
        };
        remarks.push(Remark { level, text });
    }
    let gap = gap(selection, pieces);
    let is_whole = gap.is_none();
    remarks.extend(gap.map(|text| Remark::new(Level::Incomplete, text)));
    remarks.extend(selection.sample.map(|one_in| {
        Remark::new(
            Level::Warning,
            format!("only one case in {one_in} ran; GOLDEN_SAMPLE=1 runs them all"),
        )
    }));
    sort_by_key(&mut stripes, |piece| piece.stripe);
    let mut total = stripes[0].score.clone();
    for Piece { score, .. } in &stripes[1..] {
        total.tally.merge(&score.tally);
        total.proven_by_stripes = total.proven_by_stripes.and(score.proven_by_stripes);
    }
    total.proven = total.proven.or(total.proven_by_stripes.take().filter(|_| is_whole));
    total
}

/// Replay commands name a path of the machine that ran them, so they may differ.
fn is_same(a: &Score, b: &Score) -> bool {
    let bare = |score: &Score| {
        let mut score = score.clone();
        score.tally.failures_mut().for_each(|failure| failure.replay = None);
        score
    };
    bare(a) == bare(b)
}

/// Failures keep a report red even where they cannot be counted.
fn left_out(piece: &Piece<'_>, why: String) -> (Level, String) {
    match piece.score.tally.new_failures() {
        0 => (Level::Incomplete, why),
        _ => (Level::Error, format!("a part with failed cases is left out: {why}")),
    }
}

fn missing(selection: Selection, pieces: &[Piece<'_>]) -> impl Iterator<Item = u64> {
    let is_present = move |stripe| {
        pieces.iter().any(|piece| piece.selection == selection && piece.stripe == Some(stripe))
    };
    (1..=selection.stripes.unwrap_or(0)).filter(move |&stripe| !is_present(stripe))
}

fn gap(selection: Selection, pieces: &[Piece<'_>]) -> Option<String> {
    let stripes = selection.stripes?;
    let mut names: Vec<_> = missing(selection, pieces)
        .take(STRIPES_NAMED + 1)
        .map(|stripe| format!("{stripe}/{stripes}"))
        .collect();
    if let Some(last) = names.get_mut(STRIPES_NAMED) {
        *last = "…".into();
    }
    (!names.is_empty()).then(|| {
        format!(
            "there is no result for stripe {}; merge the folders of all the stripes",
            names.join(", ")
        )
    })
}

impl Display for Selection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.stripes {
            Some(stripes) => write!(f, "a run in {}", counted(stripes, "stripe"))?,
            None => f.write_str("a whole run")?,
        }
        let settings = [
            ("SAMPLE", self.sample.map(u64::from)),
            ("SEED", self.seed),
            ("CASES", self.cases.map(|count| count as u64)),
        ];
        settings.iter().try_for_each(|(name, value)| {
            value.map_or(Ok(()), |value| write!(f, " with GOLDEN_{name}={value}"))
        })
    }
}
