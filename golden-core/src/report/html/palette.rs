//! The one palette. A colour and its sign always mean the worst thing that happened.

use horrorshow::{Render, owned_html};

use crate::report::counts::{Counts, sum_by};
use crate::report::severity::Severity;
use crate::subject::Cell;

#[derive(Clone, Copy)]
pub(super) struct Shade {
    pub class: &'static str,
    /// Tells the colours apart for those who cannot.
    pub sign: &'static str,
    pub meaning: &'static str,
}

const UNGRADED: Shade = Shade { class: "ungraded", sign: "?", meaning: "no case was graded" };

impl Shade {
    pub fn of(severity: Severity) -> Self {
        let (class, sign, meaning) = match severity {
            Severity::Correct => ("correct", "✓", "correctly rounded"),
            Severity::Bounded => ("bounded", "≈", "within its declared bound"),
            Severity::Misread => ("misread", "¶", "its parser or printer of text failed"),
            Severity::LastDigit => ("last-digit", "○", "off by up to 1 ulp"),
            Severity::Near => ("near", "●", "off by up to 1,000 ulps"),
            Severity::Irregular => {
                ("irregular", "±", "breaks a rule on special values, types or refusals")
            }
            Severity::Withheld => ("withheld", "∅", "refused: no result where there is one"),
            Severity::Wrong => ("wrong", "✕", "far off, or wrong where there is no result"),
            Severity::Fatal => ("fatal", "!", "panic, hang or crash"),
        };
        Self { class, sign, meaning }
    }

    pub fn of_counts(counts: &Counts) -> Self {
        if counts.graded == 0 { UNGRADED } else { Self::of(counts.severity) }
    }

    /// The sign on its colour.
    pub fn chip(self) -> impl Render {
        owned_html! { i(class = format_args!("chip {}", self.class), aria-hidden = "true") : self.sign; }
    }
}

/// The share, and under it the worst of what went wrong.
pub(super) fn face(counts: Counts) -> impl Render {
    let harms = counts.harms();
    let headline = match harms.first() {
        Some(worst) => worst.clone(),
        None if counts.graded == 0 => "not graded".into(),
        None if counts.severity == Severity::Bounded => "within bound".into(),
        None if counts.severity == Severity::Correct => "correct".into(),
        None => "wrong value".into(),
    };
    owned_html! {
        b : &headline;
        @ for harm in harms.iter().skip(1) { small : format_args!(" {harm}"); }
        @ if counts.judged() > 0 { small : format_args!(" {}", counts.share_of_cases()); }
    }
}

/// A small square with a label, for a cell, a mode or a signature.
pub(super) fn tile(label: String, counts: Counts) -> impl Render {
    owned_html! {
        li(class = Shade::of_counts(&counts).class) {
            em : &label;
            : face(counts);
        }
    }
}

/// One row for each width, and in it a tile for each scale.
pub(super) fn grid(cells: impl Iterator<Item = (Cell, Counts)>) -> impl Render {
    let cells = sum_by(cells.collect());
    owned_html! {
        p : "A cell is one type of the family: its width in digits, and its scale, the digits after the point.";
        @ for row in cells.chunk_by(|a, b| a.0.width == b.0.width) {
            div(class = "width") {
                b : format_args!("width {}", row[0].0.width);
                ul(class = "tiles") {
                    @ for (cell, counts) in row { : tile(format!("scale {}", cell.scale), *counts); }
                }
            }
        }
    }
}
