//! The table for a terminal or a log.

use std::fmt;
use std::io::{self, Write};

use console::Style;

use super::change::Trend;
use super::contents::Report;
use super::counts::Counts;
use super::overview::{self, Column, Overview};
use super::status::{Level, Remark, Status};
use super::text::counted;
use crate::function::Function;

const WIDTH: usize = 100;
const GAP: &str = "  ";
const CAUSES_SHOWN: usize = 12;
const HEADINGS: [&str; 3] = ["right ", "cases", "worst"];
const KEY: &str = "right: share correctly rounded. cases: graded. \
                   worst: the gravest fault, or the error in ulps (units in the last place)[/declared bound]. \
                   !: failed cases. *: failures in a baseline. =: proven for every input. -: not claimed.";

const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dim();
const RED: Style = Style::new().red();
const GREEN: Style = Style::new().green();
const YELLOW: Style = Style::new().yellow();

impl Report {
    /// Prints the table: in colour on a terminal, and as plain text in a pipe or under `NO_COLOR`.
    pub fn print(&self) -> io::Result<()> {
        io::stdout().write_all(table(&Overview::new(self), console::colors_enabled()).as_bytes())
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&table(&Overview::new(self), false))
    }
}

struct Screen {
    text: String,
    coloured: bool,
}

/// One subject's lines of a panel, all of one width.
struct Strip {
    width: usize,
    lines: Vec<(Style, String)>,
}

fn table(overview: &Overview<'_>, coloured: bool) -> String {
    let mut screen = Screen { text: String::new(), coloured };
    screen.paragraph(BOLD, &overview.title());
    let mut rest = overview.columns.as_slice();
    while !rest.is_empty() {
        let fit = (2..=rest.len()).take_while(|&count| width(&panel(&rest[..count])) <= WIDTH);
        let (columns, later) = rest.split_at(fit.last().unwrap_or(1));
        screen.panel(columns);
        rest = later;
    }
    screen.text.push('\n');
    if !overview.columns.is_empty() {
        screen.paragraph(DIM, KEY);
    }
    screen.causes(overview);
    screen.changes(overview.report);
    for (subject, reason) in overview.ungraded() {
        screen.paragraph(DIM, &format!("not graded: {subject}: {reason}"));
    }
    for Remark { level, text } in overview.remarks() {
        let style = match level {
            Level::Error => RED,
            Level::Incomplete | Level::Warning => YELLOW,
            Level::Note => DIM,
        };
        screen.paragraph(style, &format!("{}: {text}", level.name()));
    }
    let style = match overview.status {
        Status::Passed => GREEN,
        Status::Incomplete => YELLOW,
        Status::Failed => RED,
    };
    let word = overview.status.to_string().to_uppercase();
    screen.paragraph(style, &format!("{word}: {}", overview.verdict()));
    screen.text
}

impl Screen {
    fn panel(&mut self, columns: &[Column<'_>]) {
        self.text.push('\n');
        for column in columns {
            self.paragraph(DIM, &format!("{}: {}", column.name, column.declared()));
        }
        self.text.push('\n');
        let strips = panel(columns);
        for line in 0..strips[0].lines.len() {
            let pieces: Vec<_> = strips
                .iter()
                .map(|strip| self.paint(strip.lines[line].0.clone(), &strip.lines[line].1))
                .collect();
            self.text += pieces.join(GAP).trim_end();
            self.text.push('\n');
        }
    }

    fn causes(&mut self, overview: &Overview<'_>) {
        let causes = overview.causes();
        if causes.is_empty() {
            return;
        }
        let (shown, all) = (causes.len().min(CAUSES_SHOWN), counted(causes.len() as u64, "cause"));
        self.text.push('\n');
        self.paragraph(
            BOLD,
            &if shown < causes.len() {
                format!("The gravest {shown} of {all}")
            } else {
                format!("{all}, gravest first")
            },
        );
        for (column, listed) in &causes[..shown] {
            let (function, summary) = (listed.score.function, listed.cause.summary());
            self.paragraph(Style::new(), &format!("{} {function}: {summary}", column.name));
        }
        self.text.push('\n');
    }

    fn changes(&mut self, report: &Report) {
        let Some(changes) = &report.heading.changes else { return };
        let count = counted(changes.len() as u64, "change");
        self.paragraph(BOLD, &format!("{count} since the earlier report"));
        for change in changes {
            let style = match change.trend {
                Trend::New | Trend::Worse => RED,
                Trend::Unchecked => YELLOW,
                Trend::Better | Trend::Fixed => GREEN,
            };
            self.paragraph(style, &format!("{}: {change}", change.trend));
        }
        self.text.push('\n');
    }

    /// Wraps `text` between words.
    fn paragraph(&mut self, style: Style, text: &str) {
        let mut lines = vec![String::new()];
        for word in text.split(' ') {
            let line = lines.last_mut().expect("it starts with one");
            if line.is_empty() {
                *line += word;
            } else if line.chars().count() + 1 + word.chars().count() <= WIDTH {
                *line += &format!(" {word}");
            } else {
                lines.push(format!("    {word}"));
            }
        }
        self.text += &self.paint(style, &lines.join("\n"));
        self.text.push('\n');
    }

    fn paint(&self, style: Style, text: &str) -> String {
        style.force_styling(self.coloured).apply_to(text).to_string()
    }
}

/// The names of the functions, and then a strip for each of `columns`.
fn panel(columns: &[Column<'_>]) -> Vec<Strip> {
    let functions = overview::functions(columns);
    let mut labels = vec!["", ""];
    labels.extend(functions.iter().map(|function| function.name()));
    labels.push("all");
    let width = labels.iter().fold(0, |width, label| label.len().max(width));
    let lines = labels.iter().map(|label| (BOLD, format!("{label:width$}"))).collect();
    let mut strips = vec![Strip { width, lines }];
    for column in columns {
        strips.push(strip(column, &functions));
    }
    strips
}

fn strip(column: &Column<'_>, functions: &[Function]) -> Strip {
    let mut rows = vec![(DIM, HEADINGS.map(String::from))];
    for &function in functions {
        rows.push(match column.square(function) {
            Some(square) => fields(square.counts, square.proof().is_some()),
            None => (DIM, ["- ", "", ""].map(String::from)),
        });
    }
    rows.push(fields(column.total(), false));
    let widest = |field: usize| rows.iter().fold(0, |width, (_, row)| row[field].len().max(width));
    let (name, share, cases) = (&column.name, widest(0), widest(1));
    let width = name.chars().count().max(share + cases + widest(2) + 2);
    let worst = width - share - cases - 2;
    let mut lines = vec![(BOLD, format!("{name:width$}"))];
    for (style, [a, b, c]) in rows {
        lines.push((style, format!("{a:>share$} {b:>cases$} {c:worst$}")));
    }
    Strip { width, lines }
}

fn fields(counts: Counts, is_proven: bool) -> (Style, [String; 3]) {
    let clean = if is_proven { '=' } else { ' ' };
    let (style, mark) = match counts {
        Counts { failed: 1.., .. } => (RED, '!'),
        Counts { known: 1.., .. } => (YELLOW, '*'),
        _ if counts.is_flawless() => (GREEN, clean),
        _ => (YELLOW, clean),
    };
    let worst = match (counts.fault, counts.bound) {
        (Some((severity, fault)), _) if severity == counts.severity => fault.to_string(),
        (_, 0) if counts.worst.is_zero() => String::new(),
        (_, 0) => format!("{:.2}", counts.worst),
        (_, bound) => format!("{:.2}/{bound}", counts.worst),
    };
    (style, [format!("{}{mark}", counts.share()), counts.judged().to_string(), worst])
}

fn width(strips: &[Strip]) -> usize {
    strips.iter().map(|strip| strip.width + GAP.len()).sum::<usize>() - GAP.len()
}
