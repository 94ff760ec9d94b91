//! Words and numbers as every format shows them.

use crate::number::abridge;
use crate::{Failure, Function};

/// `text` on one line, cut to about `most` characters, with nothing that steers a display.
pub(super) fn inert(text: &str, most: usize) -> String {
    let is_plain = text.len() <= most && text.is_ascii() && !text.contains(char::is_control);
    if is_plain { text.to_owned() } else { abridge(text, most).replace(reorders_text, "\u{fffd}") }
}

/// Line separators and the marks that reverse the writing direction.
fn reorders_text(c: char) -> bool {
    matches!(c, '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `1234567` as `1,234,567`.
pub(super) fn grouped(count: u64) -> String {
    match count {
        0..1000 => count.to_string(),
        _ => format!("{},{:03}", grouped(count / 1000), count % 1000),
    }
}

/// `1 case`, `2 cases`.
pub(super) fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// A time to three digits or so.
pub(super) fn duration(nanoseconds: f64) -> String {
    let (size, unit) = [(1e9, "s"), (1e6, "ms"), (1e3, "µs")]
        .into_iter()
        .find(|&(size, _)| nanoseconds >= size)
        .unwrap_or((1.0, "ns"));
    let count = nanoseconds / size;
    let digits = format!("{count:.*}", usize::from(count < 10.0));
    format!("{} {unit}", digits.trim_end_matches(".0"))
}

/// A long format cut to its first option, for a heading. Each report also has it in full.
pub(super) fn brief(format: &str) -> String {
    match format.split_once(", ") {
        Some((first, _)) if format.len() > 32 && first.contains(" = ") => format!("{first}, …)"),
        _ => format.to_owned(),
    }
}

/// A failed case in one line.
pub(super) fn case(function: Function, failure: &Failure) -> String {
    let inputs: Vec<_> = failure.inputs.split(' ').map(|input| inert(input, 90)).collect();
    let (got, expected) = (inert(&failure.got, 120), inert(&failure.expected, 120));
    format!("{function}({}) gave {got}, expected {expected}", inputs.join(", "))
}
