//! The table for a terminal or a log.

use super::board::{self, Board, Column};
use super::summary::Counts;
use super::{Kind, Status};

const WIDTH: usize = 100;
const GAP: &str = "  ";
const HEADINGS: [&str; 3] = ["right ", "cases", "worst"];
const KEY: &str = "right: share correctly rounded. cases: graded. \
                   worst: error in ulps[/declared bound], or a fault that has no size, such as a panic. \
                   !: failed cases. *: failures in a baseline.";

/// An ANSI style.
type Style = &'static str;
const BOLD: Style = "1";
const DIM: Style = "2";
const RED: Style = "31";
const GREEN: Style = "32";
const YELLOW: Style = "33";

struct Page {
    text: String,
    coloured: bool,
}

/// One subject's lines of a panel, all of one width.
struct Strip {
    width: usize,
    lines: Vec<(Style, String)>,
}

pub(super) fn table(board: &Board<'_>, coloured: bool) -> String {
    let mut page = Page { text: String::new(), coloured };
    page.paragraph(BOLD, &board.title());
    let mut rest = board.columns.as_slice();
    while !rest.is_empty() {
        let fit = (2..=rest.len()).take_while(|&count| width(&panel(&rest[..count])) <= WIDTH);
        let (columns, later) = rest.split_at(fit.last().unwrap_or(1));
        page.panel(columns);
        rest = later;
    }
    page.text.push('\n');
    if !board.columns.is_empty() {
        page.paragraph(DIM, KEY);
    }
    for (kind, text) in board.remarks() {
        let style = match kind {
            Kind::Error => RED,
            Kind::Incomplete | Kind::Warning => YELLOW,
            Kind::Note => DIM,
        };
        page.paragraph(style, &format!("{}: {text}", kind.name()));
    }
    let (style, word) = match board.status() {
        Status::Passed => (GREEN, "PASSED"),
        Status::Incomplete => (YELLOW, "INCOMPLETE"),
        Status::Failed => (RED, "FAILED"),
    };
    page.paragraph(style, &format!("{word}: {}", board.verdict()));
    page.text
}

impl Page {
    fn panel(&mut self, columns: &[Column]) {
        self.text.push('\n');
        for column in columns {
            self.paragraph(DIM, &format!("{}: {}", column.name, column.declared()));
        }
        self.text.push('\n');
        let strips = panel(columns);
        for line in 0..strips[0].lines.len() {
            let pieces: Vec<_> = strips
                .iter()
                .map(|strip| self.paint(strip.lines[line].0, &strip.lines[line].1))
                .collect();
            self.text += pieces.join(GAP).trim_end();
            self.text.push('\n');
        }
    }

    /// Wraps `text` between words.
    fn paragraph(&mut self, style: Style, text: &str) {
        let mut lines = vec![String::new()];
        for word in text.split(' ') {
            let line = lines.last_mut().expect("it starts with one");
            if line.is_empty() {
                *line += word;
            } else if length(line) + 1 + length(word) <= WIDTH {
                *line += &format!(" {word}");
            } else {
                lines.push(format!("    {word}"));
            }
        }
        self.text += &self.paint(style, &lines.join("\n"));
        self.text.push('\n');
    }

    fn paint(&self, style: Style, text: &str) -> String {
        if self.coloured { format!("\x1b[{style}m{text}\x1b[0m") } else { text.to_owned() }
    }
}

/// The names of the functions, and then a strip for each of `columns`.
fn panel(columns: &[Column]) -> Vec<Strip> {
    let functions = board::functions(columns);
    let labels =
        || ["", ""].into_iter().chain(functions.iter().map(|one| one.name())).chain(["all"]);
    let width = labels().map(str::len).max().unwrap_or(0);
    let lines = labels().map(|label| (BOLD, format!("{label:width$}"))).collect();
    let strips = columns.iter().map(|column| {
        let squares = functions.iter().map(|function| Some(column.squares.get(function)?.counts));
        strip(&column.name, squares.chain([Some(column.total())]))
    });
    [Strip { width, lines }].into_iter().chain(strips).collect()
}

fn strip(name: &str, squares: impl Iterator<Item = Option<Counts>>) -> Strip {
    let unclaimed = || (DIM, ["- ", "", ""].map(String::from));
    let mut rows = vec![(DIM, HEADINGS.map(String::from))];
    rows.extend(squares.map(|counts| counts.map_or_else(unclaimed, fields)));
    let [share, cases, worst] =
        [0, 1, 2].map(|field| rows.iter().map(|(_, row)| row[field].len()).max().unwrap_or(0));
    let width = length(name).max(share + cases + worst + 2);
    let worst = width - share - cases - 2;
    let mut lines = vec![(BOLD, format!("{name:width$}"))];
    lines.extend(
        rows.iter()
            .map(|(style, [a, b, c])| (*style, format!("{a:>share$} {b:>cases$} {c:worst$}"))),
    );
    Strip { width, lines }
}

fn fields(counts: Counts) -> (Style, [String; 3]) {
    let (style, mark) = match counts {
        Counts { failed: 1.., .. } => (RED, '!'),
        Counts { known: 1.., .. } => (YELLOW, '*'),
        _ if counts.is_flawless() => (GREEN, ' '),
        _ => (YELLOW, ' '),
    };
    let worst = match counts.bound {
        0 if counts.worst.is_zero() => counts.gravest.map(|_| "fault".into()).unwrap_or_default(),
        0 => format!("{:.2}", counts.worst),
        bound => format!("{:.2}/{bound}", counts.worst),
    };
    (style, [format!("{}{mark}", counts.share()), counts.graded.to_string(), worst])
}

fn width(strips: &[Strip]) -> usize {
    strips.iter().map(|strip| strip.width + GAP.len()).sum::<usize>() - GAP.len()
}

fn length(text: &str) -> usize {
    text.chars().count()
}
