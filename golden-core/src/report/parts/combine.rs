//! Adds up the parts of one test, so that no case counts twice and no gap goes unsaid.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Display};

use super::{Draw, Part};
use crate::Score;
use crate::report::summary::Counts;
use crate::report::text::counted;
use crate::report::{Kind, Remark, Section};

const START_AFRESH: &str = "empty the folder before a run with other settings";
const STRIPES_NAMED: usize = 12;

/// What one part has for one subject, cell and mode.
#[derive(Clone, Copy)]
struct Piece<'a> {
    draw: Draw,
    stripe: Option<u64>,
    score: &'a Score,
}

/// Without repeats, since most remarks hold for every cell and mode.
type Remarks = BTreeSet<(Kind, String)>;

pub(super) fn combine(mut parts: Vec<Part>) -> Section {
    parts.sort_by_key(|part| Reverse(part.written));
    let own = parts.iter().flat_map(|part| &part.section.remarks);
    let mut remarks: Remarks = own.map(|remark| (remark.kind, remark.text.clone())).collect();
    let scores: Vec<_> =
        lanes(&parts).values().map(|pieces| add_up(pieces, &mut remarks)).collect();
    let declared = parts.iter().map(|part| part.lanes).max().unwrap_or(0);
    if scores.len() < declared {
        let text = format!(
            "only {} of its {declared} pairs of cell and mode ran; merge the runs for the other GOLDEN_WIDTHS, GOLDEN_SCALES and GOLDEN_MODES",
            scores.len()
        );
        remarks.insert((Kind::Incomplete, text));
    }
    let origin = &parts[0].origin;
    let named = |(kind, text)| Remark { kind, text: format!("{}: {text}", origin.name) };
    Section {
        test: Some(origin.test.clone()),
        remarks: remarks.into_iter().map(named).collect(),
        scores,
    }
}

/// The pieces of each subject, cell and mode, in the order of `parts`.
fn lanes(parts: &[Part]) -> BTreeMap<impl Ord, Vec<Piece<'_>>> {
    let mut lanes = BTreeMap::<_, Vec<_>>::new();
    for Part { slice, section, .. } in parts {
        let mut namesakes = BTreeMap::new();
        for score in &section.scores {
            let lane = (score.cell, score.mode, &score.subject);
            let nth = *namesakes.entry(lane).and_modify(|nth| *nth += 1).or_insert(0);
            let piece = Piece { draw: slice.draw, stripe: slice.stripe, score };
            lanes.entry((lane, nth)).or_default().push(piece);
        }
    }
    lanes
}

/// Sums the stripes of one draw: the newest that has all its stripes, or else the newest.
fn add_up(pieces: &[Piece<'_>], remarks: &mut Remarks) -> Score {
    let is_whole = |piece: &&Piece<'_>| missing(piece.draw, pieces).next().is_none();
    let draw = pieces.iter().find(is_whole).unwrap_or(&pieces[0]).draw;
    let mut stripes = BTreeMap::new();
    for piece in pieces {
        let (kind, text) = match stripes.get(&piece.stripe) {
            _ if piece.draw != draw => left_out(
                piece,
                format!(
                    "{} overlaps {draw}, and only the latter is counted; {START_AFRESH}",
                    piece.draw
                ),
            ),
            Some(&counted) if counted == piece.score => {
                (Kind::Warning, "some cases ran twice with the same results, and count once".into())
            }
            Some(_) => left_out(
                piece,
                "some cases ran twice with different results, and only the newer run is counted; \
                 give each build and platform a report of its own"
                    .into(),
            ),
            None => {
                stripes.insert(piece.stripe, piece.score);
                continue;
            }
        };
        remarks.insert((kind, text));
    }
    remarks.extend(gap(draw, pieces).map(|text| (Kind::Incomplete, text)));
    remarks.extend(draw.sample.map(|one_in| {
        (Kind::Warning, format!("only one case in {one_in} ran; GOLDEN_SAMPLE=1 runs them all"))
    }));
    let mut stripes = stripes.into_values();
    let mut total = stripes.next().expect("the draw is that of a piece").clone();
    stripes.for_each(|score| total.tally.merge(&score.tally));
    total
}

/// Failures keep a report red even where they cannot be counted.
fn left_out(piece: &Piece<'_>, why: String) -> (Kind, String) {
    match Counts::of(piece.score).failed {
        0 => (Kind::Incomplete, why),
        _ => (Kind::Error, format!("a part with failed cases is left out: {why}")),
    }
}

fn missing(draw: Draw, pieces: &[Piece<'_>]) -> impl Iterator<Item = u64> {
    let is_present =
        move |stripe| pieces.iter().any(|piece| piece.draw == draw && piece.stripe == Some(stripe));
    (1..=draw.stripes.unwrap_or(0)).filter(move |&stripe| !is_present(stripe))
}

fn gap(draw: Draw, pieces: &[Piece<'_>]) -> Option<String> {
    let stripes = draw.stripes?;
    let mut names: Vec<_> = missing(draw, pieces)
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

impl Display for Draw {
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
