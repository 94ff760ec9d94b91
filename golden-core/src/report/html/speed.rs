//! Speed against accuracy, for one function.

use super::functions::Entry;
use super::{each, escape, square};
use crate::Function;
use crate::report::text::{duration, grouped, inert};

const WIDTH: f64 = 460.0;
const HEIGHT: f64 = 300.0;
const LEFT: f64 = 44.0;
const RIGHT: f64 = WIDTH - 24.0;
const TOP: f64 = 16.0;
const BOTTOM: f64 = HEIGHT - 44.0;
const LINE_HEIGHT: f64 = 15.0;
const CHARACTER_WIDTH: f64 = 7.0;

/// Nothing, unless some subject was timed.
pub(super) fn chart(function: Function, entries: &[Entry<'_>]) -> String {
    let graded = entries.iter().filter(|entry| entry.summary.counts.graded > 0);
    let mut timed: Vec<_> =
        graded.filter_map(|entry| Some((entry.summary.nanoseconds?, entry))).collect();
    if timed.is_empty() {
        return String::new();
    }
    timed.sort_by(|a, b| a.0.total_cmp(&b.0));
    let rows = each(&timed, |&(time, entry)| {
        let counts = &entry.summary.counts;
        format!(
            "<tr>{}<td>{}</td><td>{}</td><td>{}</td><td>{}</td></tr>\n",
            entry.heading,
            duration(time),
            counts.share(),
            grouped(counts.graded),
            counts.harms().join(" · ")
        )
    });
    format!(
        "<h3>{function}: speed against accuracy</h3><p>Up is more often right, and left is faster.</p>\
         <div class=\"speed\">{}<div class=\"scroll\"><table class=\"list\">\
         <tr><th></th><th>One call</th><th>Correct</th><th>Cases</th><th>Worst</th></tr>\n{rows}</table></div></div>",
        scatter(&timed)
    )
}

/// `timed` is in order of time.
fn scatter(timed: &[(f64, &Entry<'_>)]) -> String {
    let first = timed[0].0.log10().floor();
    let last = timed[timed.len() - 1].0.log10().floor() + 1.0;
    let across = |decade: f64| LEFT + (RIGHT - LEFT) * (decade - first) / (last - first);
    let up = |share: f64| BOTTOM - (BOTTOM - TOP) * share;
    let times = each(first as i32..=last as i32, |decade| {
        let (x, y, time) = (across(decade.into()), BOTTOM + 18.0, duration(10f64.powi(decade)));
        format!(
            "<path d=\"M{x:.0} {TOP}V{BOTTOM}\"/><text class=\"x\" x=\"{x:.0}\" y=\"{y}\">{time}</text>"
        )
    });
    let shares = each([0, 25, 50, 75, 100], |percent| {
        let (x, y) = (LEFT - 8.0, up(f64::from(percent) / 100.0));
        format!(
            "<path d=\"M{LEFT} {y}H{RIGHT}\"/><text class=\"y\" x=\"{x}\" y=\"{y}\">{percent}%</text>"
        )
    });
    let place = |&(time, entry): &(f64, &Entry<'_>)| {
        let counts = &entry.summary.counts;
        (across(time.log10()), up(counts.correct as f64 / counts.graded as f64))
    };
    let mut taken: Vec<_> =
        timed.iter().map(place).map(|(x, y)| Span { left: x - 6.0, right: x + 6.0, y }).collect();
    let (mut leaders, mut dots) = (String::new(), String::new());
    for point in timed {
        let ((x, y), name) = (place(point), inert(&point.1.column.name, 30));
        let label = Span::beside(x, y, CHARACTER_WIDTH * name.chars().count() as f64, &taken);
        let near_end = x.clamp(label.left, label.right);
        leaders +=
            &format!("<path class=\"leader\" d=\"M{x:.0} {y:.0}L{near_end:.0} {:.0}\"/>", label.y);
        dots += &format!(
            "<circle class=\"s{}\" cx=\"{x:.0}\" cy=\"{y:.0}\" r=\"6\"/>\
             <text class=\"name\" x=\"{near_end:.0}\" y=\"{:.0}\" text-anchor=\"{}\">{}</text>",
            square::error_step(&point.1.summary.counts),
            label.y,
            if near_end < x { "end" } else { "start" },
            escape(&name)
        );
        taken.push(label);
    }
    format!(
        "<svg viewBox=\"0 0 {WIDTH} {HEIGHT}\" role=\"img\" aria-label=\"Share correctly rounded against time\">\
         {times}{shares}<text class=\"x\" x=\"{}\" y=\"{}\">median time of one call</text>{leaders}{dots}</svg>",
        (LEFT + RIGHT) / 2.0,
        HEIGHT - 8.0
    )
}

/// The room that a dot or a label takes.
struct Span {
    left: f64,
    right: f64,
    y: f64,
}

impl Span {
    /// The nearest free room for a label of the dot at `x`, `y`.
    fn beside(x: f64, y: f64, width: f64, taken: &[Self]) -> Self {
        let inward = if y < HEIGHT / 2.0 { LINE_HEIGHT } else { -LINE_HEIGHT };
        let at = |left: f64, line: u8| Self {
            left,
            right: left + width,
            y: y + inward * f64::from(line),
        };
        let is_free = |span: &Self| {
            let clashes = |other: &Self| {
                span.left < other.right
                    && other.left < span.right
                    && (span.y - other.y).abs() < LINE_HEIGHT - 1.0
            };
            span.left >= LEFT && span.right <= WIDTH && !taken.iter().any(clashes)
        };
        let mut choices = (0..8).flat_map(|line| [at(x + 10.0, line), at(x - 10.0 - width, line)]);
        choices.find(is_free).unwrap_or_else(|| at(x + 10.0, 0))
    }
}
