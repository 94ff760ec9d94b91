//! Each subject: what it holds, and how it did over all its functions.

use horrorshow::{Render, owned_html};

use super::palette::{self, Shade};
use crate::report::explain::holds::holds;
use crate::report::overview::{Column, Overview};
use crate::report::profile::Standing;
use crate::report::severity::Severity;
use crate::report::text::{counted, inert};

pub(super) fn section(overview: &Overview<'_>) -> impl Render {
    let is_empty = overview.columns.is_empty() && overview.ungraded().next().is_none();
    owned_html! {
        section(id = "subjects", tabindex = "-1", hidden? = is_empty) {
            h2 : "Subjects";
            @ for (place, column) in overview.columns.iter().enumerate() { : subject(place, column); }
            @ for (name, reason) in overview.ungraded() {
                article(class = "subject") {
                    div { h3 : name; p : format_args!("Not graded: {reason}"); }
                }
            }
        }
    }
}

fn subject(place: usize, column: &Column<'_>) -> impl Render {
    let squares = || column.squares.iter();
    let with = |severity| {
        squares().filter(|one| one.counts.graded > 0 && one.counts.severity == severity).count()
    };
    let spread = Severity::ALL.map(|severity| (Shade::of(severity), with(severity)));
    let broken = squares().filter(|one| one.standing == Some(Standing::BrokenPromise)).count();
    let is_family = squares().any(|square| square.cells.len() > 1);
    let holds = holds(&column.typical().scores[0].format).filter(|_| !is_family);
    owned_html! {
        article(id = format_args!("subject-{place}"), class = "subject", data-subject = place, tabindex = "-1") {
            div {
                h3 {
                    : &column.name;
                    @ if let Some(group) = &column.profile.group { small : format_args!(" {}", inert(group, 60)); }
                }
                @ if let Some(description) = &column.description { p : description; }
                @ if let Some(holds) = &holds { p : &holds.sentence; }
                code : column.declared();
            }
            div {
                p {
                    b : format_args!("{} of {}", column.flawless(), counted(column.squares.len() as u64, "function"));
                    : " correctly rounded in every case";
                    @ if broken > 0 { : format_args!("; a broken promise in {broken}"); }
                }
                ul(class = "spread") {
                    @ for (shade, count) in spread.iter().filter(|(_, count)| *count > 0) {
                        li(class = shade.class, style = format_args!("flex-grow:{count}"),
                           title = format_args!("{count}: {}", shade.meaning)) : format_args!("{} {count}", shade.sign);
                    }
                }
            }
            @ if is_family {
                div(class = "family") : palette::grid(column.squares.iter().flat_map(|one| one.cells.iter().copied()));
            }
        }
    }
}
