//! The table of every function by every subject.

use horrorshow::{Render, labels, owned_html};

use super::entry::dialog_id;
use super::palette::{Shade, face};
use crate::function::Function;
use crate::report::explain::holds::holds;
use crate::report::overview::{self, Column, Overview};
use crate::report::profile::Standing;
use crate::report::severity::Severity;
use crate::report::square::Square;
use crate::report::text::{brief, inert};

/// With more subjects than this, a square shows only its sign. The script goes by the room that there is.
const ROOMY_COLUMNS: usize = 10;

pub(super) fn table(overview: &Overview<'_>) -> impl Render {
    let columns = &overview.columns;
    let functions = overview::functions(columns);
    let formats: Vec<_> = columns.iter().map(|column| &column.typical().format).collect();
    owned_html! {
        : legend(overview);
        div(class = "matrix scroll") {
            table(id = "matrix", class? = (columns.len() > ROOMY_COLUMNS).then_some("dense"),
                  aria-label = "Functions by subjects") {
                thead {
                    tr {
                        td {}
                        @ for (place, column) in columns.iter().enumerate() { : heading(place, column); }
                    }
                }
                @ for alike in functions.chunk_by(|a, b| a.topic() == b.topic()) {
                    tbody(data-topic = alike[0].topic().name()) {
                        tr(class = "topic") {
                            th(scope = "rowgroup", colspan = columns.len() + 1) { span : alike[0].topic().name(); }
                        }
                        @ for &function in alike { : row(columns, &formats, function); }
                    }
                }
            }
        }
    }
}

fn legend(overview: &Overview<'_>) -> impl Render {
    let has_broken = overview.squares().any(|(_, square)| is_broken(square));
    let occurs = |severity: &Severity| {
        overview.squares().any(|(_, square)| square.counts.severity == *severity)
    };
    let shades: Vec<_> = Severity::ALL.into_iter().filter(occurs).map(Shade::of).collect();
    let has_cells = overview.squares().any(|(_, square)| square.cells.len() > 1);
    owned_html! {
        p {
            : "A square shows the worst thing that happened. Where there is room, it adds the share of its \
               cases that is correctly rounded. Choose a square for its causes, or a function for its speed. \
               An ulp is one unit in the last place.";
            @ if has_cells { : " A cell is one (width, scale) of a family of types."; }
        }
        ul(class = "legend") {
            @ for shade in &shades {
                li { : shade.chip(); : shade.meaning; }
            }
            li { i(class = "chip gap", aria-hidden = "true") : "–"; : "not offered, or not asked"; }
            @ if has_broken {
                li { i(class = "chip gap broken", aria-hidden = "true") {} : "breaks its makers' promise"; }
            }
        }
    }
}

fn heading(place: usize, column: &Column<'_>) -> impl Render {
    let group = column.profile.group.as_deref().map(|group| inert(group, 60));
    let format = in_brief(&column.typical().format);
    owned_html! {
        th(scope = "col", data-name = &column.name, data-group? = group.as_ref()) {
            a(href = format_args!("#subject-{place}")) {
                b : &column.name;
                small : format_args!(" {format}");
            }
        }
    }
}

fn in_brief(format: &str) -> String {
    holds(format).map_or_else(|| brief(format), |holds| holds.brief)
}

/// The `formats` are those in the headings.
fn row(columns: &[Column<'_>], formats: &[&String], function: Function) -> impl Render {
    owned_html! {
        tr(data-function = function.name()) {
            th(scope = "row") {
                a(href = format_args!("#function-{function}"), title = function.meaning()) : function.name();
            }
            @ for (place, column) in columns.iter().enumerate() {
                @ if let Some(square) = column.square(function) {
                    : filled(place, column, square, formats[place]);
                } else {
                    : empty(place, column, function);
                }
            }
        }
        : "\n";
    }
}

fn filled(
    place: usize,
    column: &Column<'_>,
    square: &Square<'_>,
    usual_format: &str,
) -> impl Render {
    let (shade, counts) = (Shade::of_counts(&square.counts), square.counts);
    let has_failures = counts.failed + counts.known > 0;
    let own_format = (square.format != usual_format).then(|| in_brief(&square.format));
    let asides: Vec<_> = square.asides().chain(square.method()).chain(own_format).collect();
    let hint = format!("{} {}: {}", column.name, square.function, shade.meaning);
    owned_html! {
        td(class = labels!(shade.class, "failed" => has_failures, "broken" => is_broken(square))) {
            a(href = format_args!("#{}", dialog_id(place, square.function)), title = &hint) {
                i(aria-hidden = "true") : shade.sign;
                span {
                    : face(counts);
                    @ for aside in &asides { small : format_args!(" {aside}"); }
                }
            }
        }
    }
}

fn empty(place: usize, column: &Column<'_>, function: Function) -> impl Render {
    let reason = column.profile.gap(function).map(|reason| inert(reason, 300));
    owned_html! {
        td(class = "gap") {
            @ if let Some(reason) = &reason {
                a(href = format_args!("#{}", dialog_id(place, function)), title = reason) {
                    i(aria-hidden = "true") : "–";
                    span { small : reason; }
                }
            } else {
                i(role = "img", aria-label = "not offered, or not asked") : "–";
            }
        }
    }
}

fn is_broken(square: &Square<'_>) -> bool {
    square.standing == Some(Standing::BrokenPromise)
}
