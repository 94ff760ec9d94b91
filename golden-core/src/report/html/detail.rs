//! The sheet that opens over the page with one square's counts and worst cases.

use super::{each, escape, functions, square};
use crate::explain::Explanation;
use crate::report::board::Board;
use crate::report::summary::{Counts, Summary, sum_by};
use crate::report::text::inert;
use crate::{Function, Score};

pub(super) fn id(column: usize, function: Function) -> String {
    format!("{function}-{column}")
}

pub(super) fn sheets(board: &Board<'_>) -> String {
    each(board.columns.iter().enumerate(), |(place, column)| {
        let name = escape(&column.name);
        each(&column.squares, |(&function, summary)| {
            // No element has the id `-`, so closing a sheet leaves the page where it was.
            format!(
                "<aside id=\"{}\"><a class=\"shade\" href=\"#-\" tabindex=\"-1\"></a><div class=\"sheet\">\
                 <a class=\"close\" href=\"#-\">Close</a><h2>{name}: {function}</h2>\n{}</div></aside>\n",
                id(place, function),
                summary.drawings.detail
            )
        })
    })
}

pub(super) fn body(summary: &Summary, scores: Vec<&Score>, bars: &str) -> String {
    let Summary { function, counts, cells, .. } = summary;
    let test = each(&summary.test, |test| {
        format!("<p>From <code>{}</code></p>", escape(&inert(test, 300)))
    });
    let modes = sum_by(scores.iter().map(|score| (score.mode, Counts::of(score))));
    let words = Explanation { scores, replay: None }.to_string();
    let words = each(words.lines(), |line| escape(&inert(line, 2000)) + "\n");
    let mut body = format!("{test}<pre>{words}</pre>\n");
    if !counts.is_flawless() {
        body += &functions::magnitude_chart(*function, &format!("<tr><th></th>{bars}</tr>"));
    }
    if modes.len() > 1 {
        let squares = each(&modes, |(mode, counts)| {
            format!(
                "<td class=\"{}\"><em>{mode}</em>{}</td>",
                square::classes(counts),
                square::face(counts)
            )
        });
        body += &format!(
            "<h3>By mode</h3><div class=\"scroll\"><table class=\"map grid\"><tr>{squares}</tr></table></div>\n"
        );
    }
    if cells.len() > 1 {
        body += &format!("<h3>Width by scale</h3>{}", square::grid(cells));
    }
    body
}
