//! Text for the examples that keep a whole number of small units.

/// The units of 10^-`scale` in `text`, if it has at most `scale` places and 18 digits.
pub fn parse(text: &str, scale: usize) -> Option<i64> {
    let (whole, places) = text.split_once('.').unwrap_or((text, ""));
    (places.len() <= scale).then_some(())?;
    fit(format!("{whole}{places:0<scale$}").parse().ok()?)
}

pub fn print(units: i64, scale: usize) -> String {
    let digits = format!("{:0>1$}", units.unsigned_abs(), scale + 1);
    let (whole, places) = digits.split_at(digits.len() - scale);
    format!("{}{whole}.{places}", if units < 0 { "-" } else { "" })
}

/// The units, if they have at most 18 digits.
pub fn fit(units: i64) -> Option<i64> {
    (units.unsigned_abs() < 10_u64.pow(18)).then_some(units)
}
