//! The summary for a CI job.

use std::borrow::Borrow;

use super::change::Change;
use super::contents::Report;
use super::explain::causes::CauseList;
use super::overview::{self, Column, Overview};
use super::square::Square;
use super::status::{Remark, Status};
use super::text::{brief, counted, duration, grouped};

const COLUMNS_PER_TABLE: usize = 8;
const ROWS_SHOWN: usize = 30;
const KEY: &str = "Each square has the share of graded cases that is correctly rounded, and the worst \
                   fault or error. An ulp is one unit in the last place. ❌ marks failures outside a \
                   baseline, and – a function that is not claimed.";

impl Report {
    /// A summary for a CI job or a pull request.
    pub fn to_markdown(&self) -> String {
        document(&Overview::new(self))
    }
}

pub(super) fn document(overview: &Overview<'_>) -> String {
    let mark = match overview.status {
        Status::Passed => "✅",
        Status::Incomplete => "⚠️",
        Status::Failed => "❌",
    };
    let mut asides = String::new();
    for Remark { level, text } in overview.remarks() {
        asides += &format!("- **{}**: {}\n", level.name(), code(&text));
    }
    for (name, why) in overview.ungraded() {
        asides += &format!("- **not graded**: {}\n", code(&format!("{name}: {why}")));
    }
    let mut blocks = vec![
        format!("## {}\n", prose(&overview.title())),
        format!("{mark} **{}**: {}.\n", overview.status, overview.verdict()),
        asides,
        changes(overview.report),
        causes(overview),
    ];
    if !overview.columns.is_empty() {
        let timing = overview.timing().map(|words| format!(" {}", prose(&words)));
        blocks.push("### Scores\n".into());
        blocks.push(subjects(&overview.columns));
        blocks.push(format!("{KEY}{}\n", timing.unwrap_or_default()));
        blocks.extend(overview.columns.chunks(COLUMNS_PER_TABLE).map(matrix));
    }
    blocks.retain(|block| !block.is_empty());
    blocks.join("\n")
}

fn subjects(columns: &[Column<'_>]) -> String {
    let mut table = head(&[
        "Subject",
        "Declared",
        "Flawless functions",
        "Graded",
        "Correctly rounded",
        "Failed",
    ]);
    for column in columns {
        let total = column.total();
        let description = column.description.as_ref().map(|text| format!("<br>{}", prose(text)));
        table += &row(&[
            cell(&column.name) + &description.unwrap_or_default(),
            cell(&column.declared()),
            format!("{} of {}", column.flawless(), column.squares.len()),
            grouped(total.graded),
            total.share(),
            grouped(total.failed),
        ]);
    }
    table
}

fn matrix(columns: &[Column<'_>]) -> String {
    let (mut headings, mut formats) = (vec!["Function".to_owned()], Vec::new());
    for column in columns {
        let format = &column.typical().format;
        headings.push(format!("{}<br>{}", cell(&column.name), cell(&brief(format))));
        formats.push(format);
    }
    let mut table = head(&headings);
    for function in overview::functions(columns) {
        let mut squares = vec![function.to_string()];
        for (column, format) in columns.iter().zip(&formats) {
            squares.push(column.square(function).map_or("–".into(), |square| face(square, format)));
        }
        table += &row(&squares);
    }
    table
}

fn face(square: &Square<'_>, usual_format: &str) -> String {
    let mark = if square.counts.failed > 0 { "❌ " } else { "" };
    let mut lines = vec![format!("{mark}{}", square.counts.share_of_cases())];
    lines.extend(square.counts.harms());
    lines.extend(square.asides().chain(square.method().map(|name| cell(&name))));
    let times = || square.times().map(|(_, time)| time);
    lines.extend(times().reduce(f64::min).zip(times().reduce(f64::max)).map(|(least, most)| {
        if least == most {
            duration(least)
        } else {
            format!("{} to {}", duration(least), duration(most))
        }
    }));
    lines.extend((square.format != usual_format).then(|| cell(&brief(&square.format))));
    lines.join("<br>")
}

fn causes(overview: &Overview<'_>) -> String {
    let cells = |(column, listed): &(&Column<'_>, CauseList<'_>)| {
        let count = listed.cause.count;
        vec![
            cell(&column.name),
            grouped(count),
            cell(&listed.cause.headline()),
            cell(&listed.case()),
        ]
    };
    let headings = ["Subject", "Cases", "Cause", "Example"];
    excerpt("Causes, gravest first", &headings, &overview.causes(), cells)
}

fn changes(report: &Report) -> String {
    let cells = |change: &Change| vec![change.trend.to_string(), cell(&change.to_string())];
    match report.heading.changes.as_deref() {
        None => String::new(),
        Some([]) => "Nothing has changed since the earlier report.\n".into(),
        Some(changes) => excerpt("Since the earlier report", &["Change", "Cause"], changes, cells),
    }
}

/// A table of the first few `items` under a title, or nothing if there are none.
fn excerpt<T>(
    title: &str,
    headings: &[&str],
    items: &[T],
    cells: impl Fn(&T) -> Vec<String>,
) -> String {
    if items.is_empty() {
        return String::new();
    }
    let mut table = head(headings);
    for item in &items[..items.len().min(ROWS_SHOWN)] {
        table += &row(&cells(item));
    }
    let more = match items.len().saturating_sub(ROWS_SHOWN) {
        0 => String::new(),
        more => format!("\nreport.html has {}.\n", counted(more as u64, "more row")),
    };
    format!("### {title}\n\n{table}{more}")
}

fn head(headings: &[impl Borrow<str>]) -> String {
    row(headings) + &row(&vec!["---"; headings.len()])
}

fn row(cells: &[impl Borrow<str>]) -> String {
    format!("| {} |\n", cells.join(" | "))
}

/// A code span, in which no renderer finds markup, links, mentions or emoji.
fn code(text: &str) -> String {
    if !text.contains('`') && !text.is_empty() {
        return format!("`{text}`");
    }
    let longest_run = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run + 1);
    format!("{fence} {text} {fence}")
}

/// [`code`] inside a table. Renderers disagree on a pipe after two backslashes, so a space parts them.
fn cell(text: &str) -> String {
    code(&text.replace("\\|", "\\ |").replace('|', "\\|"))
}

/// Text as it is where that is harmless, and otherwise as code.
fn prose(text: &str) -> String {
    let is_harmless = |c: char| c.is_alphanumeric() || " ,.;'-()".contains(c);
    if text.chars().all(is_harmless) && !text.contains("www.") {
        text.to_owned()
    } else {
        cell(text)
    }
}
