//! The summary for a CI job.

use std::cmp::Reverse;

use super::Status;
use super::board::{self, Board, Column};
use super::summary::Summary;
use super::text::{brief, duration, grouped};

const COLUMNS_PER_TABLE: usize = 8;
const CASES_SHOWN: usize = 30;
const KEY: &str = "Each square has the share of graded cases that is correctly rounded, and the worst error. \
                   ❌ marks failures outside a baseline.";

pub(super) fn document(board: &Board<'_>) -> String {
    let status = match board.status() {
        Status::Passed => "✅ **Passed**",
        Status::Incomplete => "⚠️ **Incomplete**",
        Status::Failed => "❌ **Failed**",
    };
    let mut blocks = vec![
        format!("## {}\n", prose(&board.title())),
        format!("{status}: {}.\n", board.verdict()),
    ];
    let remarks = board.remarks().into_iter();
    blocks.push(
        remarks.map(|(kind, text)| format!("- **{}**: {}\n", kind.name(), code(&text))).collect(),
    );
    if !board.columns.is_empty() {
        blocks.push(subjects(&board.columns));
        blocks.push(format!("{KEY}\n"));
        blocks.extend(board.columns.chunks(COLUMNS_PER_TABLE).map(matrix));
        blocks.push(worst_cases(board));
    }
    blocks.retain(|block| !block.is_empty());
    blocks.join("\n")
}

fn subjects(columns: &[Column]) -> String {
    let headings =
        ["Subject", "Declared", "Flawless functions", "Graded", "Correctly rounded", "Failed"];
    let rows = columns.iter().map(|column| {
        let total = column.total();
        let description = column.description.iter().map(|text| format!("<br>{}", prose(text)));
        vec![
            cell(&column.name) + &description.collect::<String>(),
            cell(&column.declared()),
            format!("{} of {}", column.flawless(), column.squares.len()),
            grouped(total.graded),
            total.share(),
            grouped(total.failed),
        ]
    });
    table(headings.map(String::from).into(), rows)
}

fn matrix(columns: &[Column]) -> String {
    let formats: Vec<_> = columns.iter().map(Column::format).collect();
    let headed = || columns.iter().zip(&formats);
    let headings = headed()
        .map(|(column, format)| format!("{}<br>{}", cell(&column.name), cell(&brief(format))));
    let rows = board::functions(columns).into_iter().map(|function| {
        let squares = headed().map(|(column, format)| {
            column.squares.get(&function).map_or("–".into(), |summary| square(summary, format))
        });
        [function.to_string()].into_iter().chain(squares).collect()
    });
    table(["Function".into()].into_iter().chain(headings).collect(), rows)
}

fn square(summary: &Summary, usual_format: &str) -> String {
    let counts = &summary.counts;
    let mark = if counts.failed > 0 { "❌ " } else { "" };
    let mut lines = vec![format!("{mark}{} of {}", counts.share(), grouped(counts.graded))];
    lines.extend(counts.harms());
    lines.extend(summary.nanoseconds.map(duration));
    lines.extend((summary.format != usual_format).then(|| cell(&brief(&summary.format))));
    lines.join("<br>")
}

fn worst_cases(board: &Board<'_>) -> String {
    let mut cases: Vec<_> = board
        .squares()
        .filter_map(|(column, summary)| {
            Some((column, summary.counts, summary.worst_case.as_ref()?))
        })
        .collect();
    if cases.is_empty() {
        return String::new();
    }
    cases.sort_by_key(|(_, counts, _)| Reverse((counts.gravest, counts.worst)));
    let rows = cases.iter().take(CASES_SHOWN).map(|(column, counts, case)| {
        vec![
            cell(&column.name),
            format!("{} of {}", grouped(counts.failed), grouped(counts.graded)),
            cell(case),
        ]
    });
    let table = table(["Subject", "Failed", "Worst case"].map(String::from).into(), rows);
    let more = match cases.len().saturating_sub(CASES_SHOWN) {
        0 => String::new(),
        more => format!("\nreport.html has {more} more.\n"),
    };
    format!("### Worst cases\n\n{table}{more}")
}

fn table(headings: Vec<String>, rows: impl Iterator<Item = Vec<String>>) -> String {
    let rule = vec!["---".to_owned(); headings.len()];
    [headings, rule]
        .into_iter()
        .chain(rows)
        .map(|row| format!("| {} |\n", row.join(" | ")))
        .collect()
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
