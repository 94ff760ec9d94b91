//! One row for each score and each remark.

use super::Section;
use super::summary::Counts;
use super::text::{self, inert};
use crate::Score;

const COLUMNS: [&str; 20] = [
    "status",
    "test",
    "subject",
    "width",
    "scale",
    "function",
    "mode",
    "format",
    "graded",
    "correct",
    "within_bound",
    "failed",
    "in_baseline",
    "skipped",
    "undecided",
    "not_run",
    "worst_ulps",
    "bound_ulps",
    "nanoseconds",
    "detail",
];

pub(super) fn document(sections: &[String]) -> String {
    COLUMNS.join("\t") + "\n" + &sections.concat()
}

pub(super) fn rows(section: &Section) -> String {
    let test = field(section.test.as_deref().unwrap_or_default());
    let blanks = "\t".repeat(COLUMNS.len() - 2);
    let remarks = section
        .remarks
        .iter()
        .map(|remark| format!("{}\t{test}{blanks}{}\n", remark.kind.name(), field(&remark.text)));
    remarks.chain(section.scores.iter().map(|score| row(&test, score))).collect()
}

fn row(test: &str, score: &Score) -> String {
    let Score { function, mode, cell, tally, .. } = score;
    let Counts { graded, correct, failed, known, not_run, worst, bound, .. } = Counts::of(score);
    let status = match (failed, not_run, graded) {
        (1.., _, _) => "failed",
        (_, 1.., _) => "incomplete",
        (_, _, 0) => "ungraded",
        _ => "passed",
    };
    let (subject, format) = (field(&score.subject), field(&score.format));
    let cell = cell.map_or("\t".into(), |cell| format!("{}\t{}", cell.width, cell.scale));
    let (within_bound, skipped, undecided) = (tally.within_bound, tally.skipped(), tally.undecided);
    let time = score.nanoseconds.map(|time| format!("{time:.1}")).unwrap_or_default();
    let case =
        tally.worst.first().map(|failure| text::case(*function, failure)).unwrap_or_default();
    format!(
        "{status}\t{test}\t{subject}\t{cell}\t{function}\t{mode}\t{format}\t{graded}\t{correct}\t{within_bound}\t\
         {failed}\t{known}\t{skipped}\t{undecided}\t{not_run}\t{worst}\t{bound}\t{time}\t{case}\n"
    )
}

/// An apostrophe keeps a spreadsheet from reading a formula, or a quote that swallows later fields.
fn field(text: &str) -> String {
    let text = inert(text, 4000);
    if text.trim_start().starts_with(['=', '+', '-', '@', '"']) { format!("'{text}") } else { text }
}
