//! The dialog that opens from a square.

use horrorshow::{Render, owned_html};

use super::entry::dialog_id;
use super::palette::{self, tile};
use super::{example, magnitudes, speed};
use crate::function::Function;
use crate::report::counts::{Counts, sum_by};
use crate::report::explain::holds::holds;
use crate::report::explain::{self, patterns, proposal};
use crate::report::overview::{self, Column, Overview};
use crate::report::score::Score;
use crate::report::square::Square;
use crate::report::tally::Tally;
use crate::report::text::inert;

pub(super) fn dialogs(overview: &Overview<'_>) -> impl Render {
    let (functions, timing) = (overview::functions(&overview.columns), overview.timing());
    owned_html! {
        @ for (place, column) in overview.columns.iter().enumerate() {
            @ for &function in &functions {
                @ if let Some(square) = column.square(function) {
                    : dialog(place, column, function, body(column, square, timing.as_deref()));
                } else if let Some(reason) = column.profile.gap(function) {
                    : dialog(place, column, function, gap(reason));
                }
            }
        }
    }
}

fn dialog(place: usize, column: &Column<'_>, function: Function, body: impl Render) -> impl Render {
    let id = dialog_id(place, function);
    owned_html! {
        dialog(id = &id, aria-labelledby = format_args!("{id}-title")) {
            div(class = "bar") {
                h2(id = format_args!("{id}-title")) : format_args!("{}: {function}", column.name);
                // No element has this id, so without the script the page stays where it was.
                a(class = "close", href = "#-") : "Close";
            }
            div(class = "sheet") : &body;
        }
        : "\n";
    }
}

fn gap(reason: &str) -> impl Render {
    owned_html! { p : format_args!("Not graded: {}", inert(reason, 1000)); }
}

fn body(column: &Column<'_>, square: &Square<'_>, timing: Option<&str>) -> impl Render {
    let total: Tally = square.scores.iter().map(|score| &score.tally).sum();
    let patterns = patterns::find(&square.scores, &total);
    let proposal = proposal::propose(&square.scores, &total);
    let facts = facts(square, &total);
    owned_html! {
        dl(class = "facts") {
            @ for (term, fact) in &facts { dt : term; dd : fact; }
            @ for pattern in &patterns { dt : "Pattern"; dd : with_code(pattern); }
            @ if let Some(proposal) = &proposal { dt : "If it is meant"; dd : with_code(proposal); }
        }
        : example::causes(column, square);
        @ if !square.counts.is_flawless() && square.counts.graded > 0 {
            h3 : "By size of input";
            : magnitudes::chart(vec![(None, square)]);
        }
        : breakdown(square);
        @ if let Some(timing) = timing {
            h3 : "Speed";
            : speed::chart(vec![(None, square)], timing);
        }
    }
}

fn facts(square: &Square<'_>, total: &Tally) -> Vec<(&'static str, String)> {
    let facts = [
        ("Function", Some(square.function.meaning().to_owned())),
        ("Declared", Some(explain::declared(&square.scores))),
        ("It holds", holds(&square.format).map(|holds| holds.sentence)),
        ("Cases", Some(explain::counts(total))),
        ("Proof", square.proof()),
        ("Worst error", explain::worst_error(&square.scores, total).map(with_meaning_of_ulp)),
        ("Test", square.test.map(str::to_owned)),
    ];
    facts.into_iter().filter_map(|(term, fact)| Some((term, inert(&fact?, 600)))).collect()
}

/// Sets what stands between backticks as code.
fn with_code(text: &str) -> impl Render {
    owned_html! {
        @ for (nth, piece) in text.split('`').enumerate() {
            @ if nth % 2 == 1 { code : piece; } else { : piece; }
        }
    }
}

fn with_meaning_of_ulp(words: String) -> String {
    format!("{words}. An ulp is one unit in the last place.")
}

/// Its scores by mode, by cell, and by method or signature, where there are several.
fn breakdown(square: &Square<'_>) -> impl Render {
    let by = |label: fn(&Score) -> String| {
        sum_by(square.scores.iter().map(|score| (label(score), Counts::of(score))).collect())
    };
    let lists = [
        ("By rounding mode", by(|score| score.mode.to_string())),
        ("By method", by(|score| inert(score.name(), 80))),
        ("By format", by(|score| score.cell.map_or(inert(&score.format, 200), |_| String::new()))),
    ];
    owned_html! {
        @ for (title, tiles) in lists.iter().filter(|(_, tiles)| tiles.len() > 1) {
            h3 : title;
            ul(class = "tiles") {
                @ for (label, counts) in tiles { : tile(label.clone(), *counts); }
            }
        }
        @ if square.cells.len() > 1 {
            h3 : "By cell";
            : palette::grid(square.cells.iter().copied());
        }
    }
}
