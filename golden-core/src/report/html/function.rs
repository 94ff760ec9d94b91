//! One function at a time: each subject's speed, and its results by size of input.

use horrorshow::{Render, labels, owned_html};

use super::entry::PlacedSquare;
use super::{magnitudes, speed};
use crate::function::Function;
use crate::report::overview::{self, Overview};

pub(super) fn section(overview: &Overview<'_>) -> impl Render {
    let (functions, timing) = (overview::functions(&overview.columns), overview.timing());
    owned_html! {
        section(id = "functions", tabindex = "-1") {
            h2 : "Speed and input size";
            p : "One function at a time. Formats differ, so the subjects do different work.";
            nav(class = "choices", aria-label = "Functions") {
                @ for function in &functions {
                    a(href = format_args!("#function-{function}"), data-function = function.name()) : function.name();
                }
            }
            @ for &function in &functions {
                : charts(overview, function, function == functions[0], timing.as_deref());
            }
        }
    }
}

fn charts<'a>(
    overview: &'a Overview<'a>,
    function: Function,
    is_chosen: bool,
    timing: Option<&'a str>,
) -> impl Render {
    let columns = overview.columns.iter().enumerate();
    let entries: Vec<PlacedSquare<'a>> =
        columns.filter_map(|subject| Some((Some(subject), subject.1.square(function)?))).collect();
    owned_html! {
        div(id = format_args!("function-{function}"), class = labels!("function", "chosen" => is_chosen), tabindex = "-1") {
            h3 { code : function.name(); : format_args!(" {}", function.meaning()); }
            h4 : "Speed";
            @ if let Some(timing) = timing {
                : speed::chart(entries.clone(), timing);
            } else {
                p : "This report has no times. Tests take none, since they run side by side.";
            }
            h4 : "By size of input";
            : magnitudes::chart(entries.clone());
        }
        : "\n";
    }
}
