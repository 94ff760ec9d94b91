//! Scores side by side: a console table, JSON, TSV, Markdown, JUnit XML and one self-contained page.
//!
//! Tests write `report.json`, `report.tsv`, `report.md` and `report.html` by themselves when
//! `GOLDEN_REPORT_DIR` names a folder.

// No module imports from a group below its own.

// Counting.
mod band;
mod binary_clues;
mod cause;
mod clues;
mod region;
mod score;
mod severity;
mod symptom;
mod tally;
mod text;

// Judging, and putting into words.
mod change;
mod contents;
mod explain;
mod profile;
mod status;

// Summing up.
mod comparison;
mod counts;
mod overview;
mod square;

// Writing and reading.
mod command;
mod console;
mod extremes;
mod folder;
mod html;
mod json;
mod junit;
mod markdown;
mod progress;
mod tsv;
mod upgrade;

pub use self::band::Band;
pub use self::cause::Cause;
pub use self::change::{Change, Trend};
pub use self::command::Merge;
pub use self::contents::Report;
pub(crate) use self::explain::causes::Example;
pub(crate) use self::explain::{Explanation, counts, not_claimed, nothing_graded, proof};
pub(crate) use self::extremes::Extremes;
pub(crate) use self::folder::part::{Origin, Selection, Slice};
pub(crate) use self::folder::recorder::Recorder;
pub use self::profile::{Ruling, Standing};
pub use self::progress::Progress;
pub use self::score::Score;
pub(crate) use self::status::Level;
pub use self::status::Status;
pub use self::tally::Tally;
