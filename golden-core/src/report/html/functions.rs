//! One tab for each function: its speed against its accuracy, and its error against magnitude.

use super::square::{self, BY_ERROR};
use super::{detail, each, escape, speed};
use crate::report::board::{self, Board, Column};
use crate::report::summary::{Counts, Summary};
use crate::report::text::{brief, grouped};
use crate::{Band, Function, Score, Ulps};

/// A bar is full at an error of this many digits.
const TALLEST: f64 = 40.0;

/// One subject that has the function.
pub(super) struct Entry<'a> {
    pub column: &'a Column,
    pub summary: &'a Summary,
    /// Its name, as a link to its worst cases, and its format.
    pub heading: String,
}

pub(super) fn tabs(board: &Board<'_>) -> String {
    let functions = board::functions(&board.columns).into_iter();
    let tabs: Vec<_> = functions.map(|function| (function, entries(board, function))).collect();
    // The page opens where most subjects meet, and among those where most goes wrong.
    let interest = |entries: &[Entry<'_>]| {
        let steps = entries.iter().map(|entry| square::share_step(&entry.summary.counts));
        (entries.len(), steps.sum::<usize>())
    };
    let Some((open, _)) = tabs.iter().rev().max_by_key(|(_, entries)| interest(entries)) else {
        return String::new();
    };
    let tabs = each(&tabs, |(function, entries)| {
        let rows = each(entries, |entry| {
            format!("<tr>{}{}</tr>\n", entry.heading, entry.summary.drawings.bars)
        });
        format!(
            "<input type=\"radio\" name=\"function\" id=\"tab-{function}\"{}><label for=\"tab-{function}\">{function}</label>\
             <div class=\"tab\">{}{}</div>\n",
            if function == open { " checked" } else { "" },
            speed::chart(*function, entries),
            magnitude_chart(*function, &rows)
        )
    });
    format!(
        "<p class=\"legend\">{}</p><div class=\"tabs\">{tabs}</div>\n",
        square::legend(BY_ERROR)
    )
}

fn entries<'a>(board: &'a Board<'_>, function: Function) -> Vec<Entry<'a>> {
    let entry = |(place, column): (usize, &'a Column)| {
        let summary = column.squares.get(&function)?;
        let (id, name) = (detail::id(place, function), escape(&column.name));
        let heading = format!(
            "<th><a href=\"#{id}\">{name}</a><code>{}</code></th>",
            escape(&brief(&summary.format))
        );
        Some(Entry { column, summary, heading })
    };
    board.columns.iter().enumerate().filter_map(entry).collect()
}

/// Each of `rows` is a heading, and then [`bars`].
pub(super) fn magnitude_chart(function: Function, rows: &str) -> String {
    let starts = each(Band::STARTS, |exponent| match exponent {
        0..=2 => format!("<th>{}</th>", 10u32.pow(exponent as u32)),
        _ => format!("<th>1e{exponent}</th>"),
    });
    format!(
        "<h3>{function}: error against input magnitude</h3>\
         <p>The worst error in ulps, and failed / graded cases, by the size of the first input.</p>\
         <div class=\"scroll\"><table class=\"bars\"><tr><th>from</th><th>0</th>{starts}</tr>\n{rows}</table></div>"
    )
}

/// One cell for each band of magnitudes.
pub(super) fn bars(scores: &[&Score]) -> String {
    each(0..=Band::STARTS.len(), |index| {
        let bands = || scores.iter().map(|score| &score.tally.by_magnitude[index]);
        let worst = bands().map(|band| band.worst_ulps).max().unwrap_or_default();
        bar(bands().map(|band| band.graded).sum(), bands().map(|band| band.failed).sum(), worst)
    })
}

fn bar(graded: u64, failed: u64, worst: Ulps) -> String {
    let erring = || {
        let step = square::error_step(&Counts { worst, ..Counts::default() });
        // The root keeps a few ulps visible beside errors of forty digits.
        let height = 0.15 + 0.85 * (worst.log10() / TALLEST).clamp(0.0, 1.0).sqrt();
        (step, height, format!("{worst:.2}"))
    };
    let (step, height, label) = match (graded, failed) {
        (0, _) => return "<td></td>".into(),
        _ if !worst.is_zero() => erring(),
        (_, 0) => (0, 0.08, "0".into()),
        // A panic or a refusal has no size in ulps.
        _ => (BY_ERROR.len() - 1, 1.0, "fault".into()),
    };
    format!(
        "<td style=\"--h:{height:.2}\"><b>{label}</b><i class=\"s{step}\"></i><small>{} / {}</small></td>",
        grouped(failed),
        grouped(graded)
    )
}
