//! The colours and the text of one score.

use super::each;
use crate::report::summary::Counts;
use crate::report::text::grouped;
use crate::{Cell, Fault};

/// Each scale names its steps, from the one that is green to the worst.
pub(super) const BY_SHARE: [&str; 6] =
    ["every case", "from 99.9%", "from 99%", "from 90%", "from 50%", "under 50%"];
pub(super) const BY_ERROR: [&str; 6] = [
    "no error",
    "up to 1 ulp",
    "to 10",
    "to 1,000",
    "to a million",
    "more, or a fault such as a panic",
];

/// Its step on [`BY_SHARE`].
pub(super) fn share_step(counts: &Counts) -> usize {
    let floors = [999, 990, 900, 500];
    let missed = floors.iter().filter(|&&floor| counts.correct * 1000 < counts.graded * floor);
    if counts.is_flawless() { 0 } else { 1 + missed.count() }
}

/// Its step on [`BY_ERROR`].
pub(super) fn error_step(counts: &Counts) -> usize {
    let passed = [1, 10, 1000, 1_000_000].into_iter().filter(|&ulps| counts.worst > ulps.into());
    match counts.notable_fault() {
        _ if counts.is_flawless() => 0,
        // A result with too many digits is still a number, and its error says how bad it is.
        None | Some(Fault::NotInFormat) => 1 + passed.count(),
        Some(_) => BY_ERROR.len() - 1,
    }
}

pub(super) fn classes(counts: &Counts) -> String {
    let mark = if counts.failed > 0 { " marked" } else { "" };
    match counts.graded {
        0 => "ungraded".into(),
        _ => format!("s{} e{}{mark}", share_step(counts), error_step(counts)),
    }
}

pub(super) fn legend(scale: [&str; 6]) -> String {
    each(scale.iter().enumerate(), |(step, name)| {
        format!("<span><i class=\"s{step}\"></i>{name}</span>")
    })
}

/// The share, the number of cases, and the worst of what went wrong.
pub(super) fn face(counts: &Counts) -> String {
    let harms = counts.harms();
    format!(
        "<b>{}</b> <small>of {}</small><em>{}</em>",
        counts.share(),
        grouped(counts.graded),
        harms.join(" · ")
    )
}

/// One row for each width, and in it one square for each scale.
pub(super) fn grid(cells: &[(Cell, Counts)]) -> String {
    let rows = each(cells.chunk_by(|a, b| a.0.width == b.0.width), |row| {
        let squares = each(row, |(cell, counts)| {
            format!(
                "<td class=\"{}\"><em>scale {}</em>{}</td>",
                classes(counts),
                cell.scale,
                face(counts)
            )
        });
        format!("<tr><th>width {}</th>{squares}</tr>\n", row[0].0.width)
    });
    format!("<div class=\"scroll\"><table class=\"map grid\">{rows}</table></div>\n")
}
