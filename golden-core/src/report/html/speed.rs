//! The time of one call. Each subject and cell has a line of its own, so no dot can hide another.

use horrorshow::{Render, owned_html};

use super::entry::{PlacedSquare, name};
use super::palette::{Shade, face};
use crate::report::counts::Counts;
use crate::report::score::Score;
use crate::report::square::Square;
use crate::report::text::{duration, inert};
use crate::sorting::sort_by;

pub(super) fn chart<'a>(entries: Vec<PlacedSquare<'a>>, timing: &'a str) -> impl Render {
    let mut timed: Vec<_> = entries
        .iter()
        .flat_map(|&entry| entry.1.times().map(move |(score, time)| (time, entry, score)))
        .collect();
    sort_by(&mut timed, |a, b| a.0.total_cmp(&b.0));
    let decade = |line: Option<&(f64, _, _)>| line.map_or(0.0, |line| line.0.log10().floor());
    let axis = Axis { first: decade(timed.first()), last: decade(timed.last()) + 1.0 };
    let untimed: Vec<_> =
        entries.into_iter().filter(|entry| entry.1.times().next().is_none()).collect();
    owned_html! {
        @ if !timed.is_empty() {
            p : timing;
            table(class = "speed", style = format_args!("--decades:{}", axis.last - axis.first)) {
                tr {
                    td {}
                    th(scope = "col", class = "axis") {
                        span : duration(10f64.powf(axis.first));
                        span : duration(10f64.powf(axis.last));
                    }
                    th(scope = "col") : "One call";
                    th(scope = "col") : "Worst result";
                }
                @ for &(time, entry, score) in &timed { : line(entry, score, time, axis); }
            }
        }
        @ for &entry in &untimed {
            p(class = "untimed", data-subject? = entry.0.map(|(place, _)| place)) {
                : name(entry);
                : format_args!(" is not timed: {}.", why_untimed(entry.1));
            }
        }
    }
}

/// The powers of ten, in nanoseconds, that the chart spans.
#[derive(Clone, Copy)]
struct Axis {
    first: f64,
    last: f64,
}

fn line<'a>(entry: PlacedSquare<'a>, timed: &'a Score, time: f64, axis: Axis) -> impl Render {
    let is_alike = |score: &&&Score| {
        (score.cell, &score.format, &score.method) == (timed.cell, &timed.format, &timed.method)
    };
    let counts: Counts =
        entry.1.scores.iter().filter(is_alike).map(|score| Counts::of(score)).sum();
    let has_siblings = entry.1.times().nth(1).is_some();
    let along = 100.0 * (time.log10() - axis.first) / (axis.last - axis.first);
    owned_html! {
        tr(data-subject? = entry.0.map(|(place, _)| place)) {
            th(scope = "row") {
                : name(entry);
                @ if has_siblings { small : format_args!(" {}", inert(&timed.setting(), 120)); }
            }
            td(class = "track", style = format_args!("--along:{along:.1}%")) : Shade::of_counts(&counts).chip();
            td : duration(time);
            td : face(counts);
        }
    }
}

fn why_untimed(square: &Square<'_>) -> String {
    let reason = square.scores.iter().find_map(|score| score.untimed.as_deref());
    inert(reason.unwrap_or("this run took no time for it"), 300)
}
