//! One subject's scores at one function, over its cells and modes.

use super::counts::{Counts, sum_by};
use super::explain;
use super::explain::causes::{self, CauseList};
use super::profile::{Profile, Standing};
use super::score::Score;
use super::text::inert;
use crate::function::Function;
use crate::sorting::distinct;
use crate::subject::Cell;

pub(super) struct Square<'a> {
    pub test: Option<&'a str>,
    pub function: Function,
    /// Never empty.
    pub scores: Vec<&'a Score>,
    /// The format, or the cells of a family.
    pub format: String,
    pub counts: Counts,
    pub cells: Vec<(Cell, Counts)>,
    /// The gravest ruling on any of its failures.
    pub standing: Option<Standing>,
}

impl<'a> Square<'a> {
    pub fn new(test: Option<&'a str>, scores: Vec<&'a Score>, profile: &Profile) -> Self {
        let function = scores[0].function;
        let formats = distinct(scores.iter().map(|score| &score.format));
        let cells = sum_by(
            scores.iter().filter_map(|score| Some((score.cell?, Counts::of(score)))).collect(),
        );
        let rulings = scores.iter().flat_map(|score| profile.rulings_on(score, |_| true));
        Self {
            test,
            function,
            format: match (formats.len(), cells.as_slice()) {
                (1, _) => inert(&scores[0].format, 160),
                (_, [(first, _), (second, _)]) => format!("cells {first} and {second}"),
                (_, [(first, _), .., (last, _)]) => {
                    format!("{} cells, {first} to {last}", cells.len())
                }
                (count, _) => format!("{count} formats"),
            },
            counts: scores.iter().map(|score| Counts::of(score)).sum(),
            cells,
            standing: rulings.map(|ruling| ruling.standing).max(),
            scores,
        }
    }

    pub fn causes(&self) -> Vec<CauseList<'a>> {
        causes::list(&self.scores)
    }

    /// The name of the method, if its scores all have one that is not the function's.
    pub fn method(&self) -> Option<String> {
        let name = self.scores[0].name();
        let is_shared = self.scores.iter().all(|score| score.name() == name);
        (is_shared && name != self.function.name()).then(|| inert(name, 60))
    }

    /// What a square says besides its counts.
    pub fn asides(&self) -> impl Iterator<Item = String> {
        let standing = self.standing.map(|standing| standing.to_string());
        standing.into_iter().chain(self.proof())
    }

    pub fn proof(&self) -> Option<String> {
        explain::proof(&self.scores)
    }

    /// The scores that were timed, each with the nanoseconds of one call.
    pub fn times(&self) -> impl Iterator<Item = (&'a Score, f64)> {
        let timed = self.scores.iter().filter_map(|&score| Some((score, score.nanoseconds?)));
        timed.filter(|&(_, time)| time.is_finite() && time > 0.0)
    }
}
