//! One page with no script and no request, so that it opens from a file or a CI artifact.

mod detail;
mod functions;
mod overview;
mod speed;
mod square;

use super::board::Board;
use super::summary::Summary;
use super::{Kind, Section, Status};

const STYLE: &str = include_str!("page.css");
const GLOSSARY: &str = include_str!("glossary.html");

/// The parts of the page that need all of a subject's scores at one function.
#[derive(Clone, Debug, Default)]
pub(super) struct Drawings {
    /// The cells of its row in the chart of error against magnitude.
    pub bars: String,
    /// What opens when its square is chosen.
    pub detail: String,
}

pub(super) fn illustrated_summaries(section: &Section) -> Vec<Summary> {
    let illustrate = |scores: Vec<_>| {
        let summary = Summary::new(section.test.as_deref(), &scores);
        let bars = functions::bars(&scores);
        let detail = detail::body(&summary, scores, &bars);
        Summary { drawings: Drawings { bars, detail }, ..summary }
    };
    section.groups().into_iter().map(illustrate).collect()
}

pub(super) fn document(board: &Board<'_>) -> String {
    let title = escape(&board.title());
    let (class, word) = match board.status() {
        Status::Passed => ("passed", "Passed"),
        Status::Incomplete => ("incomplete", "Incomplete"),
        Status::Failed => ("failed", "Failures"),
    };
    let verdict = board.verdict();
    let alarms = remarks(board, &[Kind::Error, Kind::Incomplete]);
    let notes = remarks(board, &[Kind::Warning, Kind::Note]);
    let sections = [
        ("Subjects", overview::subjects(board)),
        ("Accuracy by function", overview::heat_map(board)),
        ("Width by scale", overview::families(board)),
        ("One function at a time", functions::tabs(board)),
        ("Notes", notes),
        ("How to read this page", GLOSSARY.to_owned()),
    ];
    let sections = each(sections.iter().filter(|(_, body)| !body.is_empty()), |(heading, body)| {
        format!("<section><h2>{heading}</h2>\n{body}</section>\n")
    });
    let details = detail::sheets(board);
    format!(
        r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{title}</title>
<style>
{STYLE}</style>
</head>
<body>
<header><h1>{title}</h1>
<p class="lede">Each result is compared with the true answer, rounded once into the subject's own format.
Many cases are hard on purpose.</p>
<p class="status {class}"><b>{word}</b> <span>{verdict}.</span></p>
{alarms}</header>
<main>
{sections}</main>
{details}</body>
</html>
"#
    )
}

fn remarks(board: &Board<'_>, kinds: &[Kind]) -> String {
    let items =
        each(board.remarks().iter().filter(|(kind, _)| kinds.contains(kind)), |(kind, text)| {
            format!("<li class=\"{0}\"><b>{0}</b> {1}</li>\n", kind.name(), escape(text))
        });
    if items.is_empty() { items } else { format!("<ul class=\"remarks\">{items}</ul>\n") }
}

fn each<T>(items: impl IntoIterator<Item = T>, draw: impl FnMut(T) -> String) -> String {
    items.into_iter().map(draw).collect()
}

/// Makes text that is already on one line safe in an element or a quoted attribute.
fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
