//! The tables that take in every function at once.

use super::square::{self, BY_ERROR, BY_SHARE};
use super::{detail, each, escape};
use crate::report::board::{self, Board, Column};
use crate::report::summary::sum_by;
use crate::report::text::{brief, counted, grouped};

pub(super) fn subjects(board: &Board<'_>) -> String {
    if board.columns.is_empty() {
        return String::new();
    }
    let most = board.columns.iter().map(|column| column.squares.len()).max().unwrap_or(1);
    let rows = each(&board.columns, |column| subject(column, most));
    format!(
        "<p>One block for each function, coloured by its worst error. A flawless function is correctly rounded in every case. \
         Formats differ, so the subjects do different work.</p>\n\
         <p class=\"legend\">{}</p>\n<div class=\"subjects\">{rows}</div>\n",
        square::legend(BY_ERROR)
    )
}

fn subject(column: &Column, most: usize) -> String {
    let total = column.total();
    let graded = column.squares.values().filter(|summary| summary.counts.graded > 0);
    let mut steps: Vec<_> =
        graded.map(|one| (square::error_step(&one.counts), one.function)).collect();
    steps.sort();
    let blocks =
        each(steps, |(step, function)| format!("<i class=\"s{step}\" title=\"{function}\"></i>"));
    let description = each(&column.description, |text| format!("<p>{}</p>", escape(text)));
    format!(
        "<article><div><h3>{}</h3><code>{}</code>{description}</div>\
         <div><div class=\"blocks\" style=\"--most:{most}\">{blocks}</div>\
         <p>{} of {} cases correctly rounded</p></div>\
         <p class=\"total\"><b>{} of {}</b> functions flawless</p></article>\n",
        escape(&column.name),
        escape(&column.declared()),
        total.share(),
        grouped(total.graded),
        column.flawless(),
        column.squares.len(),
    )
}

pub(super) fn heat_map(board: &Board<'_>) -> String {
    if board.columns.is_empty() {
        return String::new();
    }
    let columns: Vec<_> = board.columns.iter().map(|column| (column, column.format())).collect();
    let headings = each(&columns, |(column, format)| {
        format!("<th>{}<code>{}</code></th>", escape(&column.name), escape(&brief(format)))
    });
    let rows = each(board::functions(&board.columns), |function| {
        let squares = each(columns.iter().enumerate(), |(place, &(column, usual_format))| {
            let Some(summary) = column.squares.get(&function) else {
                return "<td class=\"unclaimed\">–</td>".into();
            };
            let format = Some(&summary.format).filter(|&format| format != usual_format);
            format!(
                "<td class=\"{}\"><a href=\"#{}\">{}{}</a></td>",
                square::classes(&summary.counts),
                detail::id(place, function),
                square::face(&summary.counts),
                each(format, |format| format!("<code>{}</code>", escape(&brief(format))))
            )
        });
        format!("<tr><th>{function}</th>{squares}</tr>\n")
    });
    format!(
        "<p>The share of graded cases that is correctly rounded, and the worst error. × marks failed cases. \
         Choose a square to see its worst cases.</p>\n\
         <input type=\"radio\" name=\"colour\" id=\"by-share\" checked><label for=\"by-share\">Colour by share</label>\
         <input type=\"radio\" name=\"colour\" id=\"by-error\"><label for=\"by-error\">Colour by worst error</label>\n\
         <p class=\"legend by-share\">{}</p><p class=\"legend by-error\">{}</p>\n\
         <div class=\"scroll{}\"><table class=\"map\" style=\"--columns:{}\"><thead><tr><th></th>{headings}</tr></thead>\n{rows}</table></div>\n",
        square::legend(BY_SHARE),
        square::legend(BY_ERROR),
        if columns.len() <= 9 { " fits" } else { "" },
        columns.len()
    )
}

pub(super) fn families(board: &Board<'_>) -> String {
    each(&board.columns, |column| {
        let cells =
            sum_by(column.squares.values().flat_map(|summary| summary.cells.iter().copied()));
        if cells.len() < 2 {
            return String::new();
        }
        format!(
            "<h3>{}</h3><p>{}, each summed over all its functions and modes.</p>\n{}",
            escape(&column.name),
            counted(cells.len() as u64, "cell"),
            square::grid(&cells)
        )
    })
}
