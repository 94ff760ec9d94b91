//! Writes numbers out.

use std::fmt;

use super::{Number, Truth};

/// Text that was built from digits and signs.
pub fn ascii(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).expect("numbers are written in ASCII")
}

/// `text` on one line and, if it has over `most` characters, with its middle left out.
pub fn abridge(text: &str, most: usize) -> String {
    let length = text.chars().count();
    let part = |skip: usize, take: usize| -> String {
        text.chars().skip(skip).take(take).map(|c| if c.is_control() { ' ' } else { c }).collect()
    };
    if length <= most {
        return part(0, length);
    }
    let (head, tail) = (most * 2 / 3, most / 4);
    format!("{}…[{} more]…{}", part(0, head), length - head - tail, part(length - tail, tail))
}

/// Unoptimised, `resize` would write one byte at a time.
fn pad(out: &mut Vec<u8>, mut zeros: i32) {
    const ZEROS: &[u8] = &[b'0'; 512];
    while zeros > 0 {
        out.extend_from_slice(&ZEROS[..ZEROS.len().min(zeros as usize)]);
        zeros -= ZEROS.len() as i32;
    }
}

impl Number<'_> {
    /// Appends the number with no exponent, and with at least `places` after the point.
    pub fn write_plain(&self, places: i32, out: &mut Vec<u8>) {
        if self.negative {
            out.push(b'-');
        }
        let whole_length = if self.is_zero() { 0 } else { self.lead + 1 };
        let (whole, fraction) =
            self.digits.split_at(whole_length.clamp(0, self.digits.len() as i32) as usize);
        out.extend_from_slice(if whole_length > 0 { whole } else { b"0" });
        pad(out, whole_length - whole.len() as i32);
        if places > 0 || !fraction.is_empty() {
            out.push(b'.');
            let start = out.len();
            pad(out, -whole_length);
            out.extend_from_slice(fraction);
            pad(out, places - (out.len() - start) as i32);
        }
    }

    /// The number with no exponent, and with at least `places` after the point.
    pub fn plain(&self, places: i32) -> String {
        let mut text = Vec::new();
        self.write_plain(places, &mut text);
        ascii(&text).to_owned()
    }

    /// The number with one digit before the point, and an exponent.
    pub fn scientific(&self) -> String {
        format!(
            "{}e{}",
            self.shifted(-self.lead).plain(0),
            if self.is_zero() { 0 } else { self.lead }
        )
    }

    /// Whether the plain form is mostly zeros that only place the point.
    pub fn needs_exponent(&self) -> bool {
        !self.is_zero() && (self.lead < -40 || self.last_place() > 40)
    }
}

impl fmt::Display for Number<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = self.with_sign(self.is_negative());
        f.write_str(&if number.needs_exponent() { number.scientific() } else { number.plain(0) })
    }
}

/// Writes the answer so that it reads back the same, with `...` where it is cut.
impl fmt::Display for Truth<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(cut) = self.cut else { return self.number.fmt(f) };
        if cut.place > 0 || self.number.needs_exponent() {
            let lead = self.lead().max(cut.place);
            write!(f, "{}...e{lead}", self.number.shifted(-lead).plain(lead - cut.place))
        } else {
            write!(f, "{}...", self.number.plain(-cut.place))
        }
    }
}
