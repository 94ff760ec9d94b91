//! A number as it is written. Files and subjects' output are all read here.

use std::fmt;

use super::scan;

/// The most digits in a literal, and the furthest exponent of its leading digit.
pub const LIMIT: i32 = 100_000;

/// The parts of `[+-]whole[.fraction][...][e[+-]exponent]`.
#[derive(Clone, Copy, Debug)]
pub struct Literal<'a> {
    pub negative: bool,
    pub whole: &'a [u8],
    pub fraction: &'a [u8],
    pub exponent: i32,
    /// It ends in `...`: more non-zero digits follow.
    pub continues: bool,
}

/// Why text could not be read as a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    NotANumber,
    TooLong,
    TooFar,
}

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotANumber => f.write_str("is not a decimal number such as -12.5 or 1e-5"),
            Self::TooLong => write!(f, "has more digits than the limit of {LIMIT}"),
            Self::TooFar => write!(f, "has an exponent past the limit of ±{LIMIT}"),
        }
    }
}

impl<'a> Literal<'a> {
    /// Reads the literal at the start of `text`, and gives what follows it.
    #[inline(always)]
    pub fn scan(text: &'a [u8]) -> Result<(Self, &'a [u8]), Unreadable> {
        let (negative, rest) = sign(text);
        let (whole, rest) = rest.split_at(scan::digits(rest));
        let (fraction, rest) = match rest {
            [b'.', b'.', ..] => (&[] as &[u8], rest),
            [b'.', rest @ ..] => rest.split_at(scan::digits(rest)),
            _ => (&[] as &[u8], rest),
        };
        let (continues, rest) = match rest {
            [b'.', b'.', b'.', rest @ ..] => (true, rest),
            _ => (false, rest),
        };
        let length = whole.len() + fraction.len();
        if length == 0 {
            return Err(Unreadable::NotANumber);
        }
        if length > LIMIT as usize {
            return Err(Unreadable::TooLong);
        }
        let (exponent, rest) = match rest {
            [b'e' | b'E', rest @ ..] => {
                Self { negative, whole, fraction, exponent: 0, continues }.scan_exponent(rest)?
            }
            _ => (0, rest),
        };
        Ok((Self { negative, whole, fraction, exponent, continues }, rest))
    }

    /// Reads all of `text` as a number with nothing cut off.
    pub fn parse(text: &'a [u8]) -> Result<Self, Unreadable> {
        match Self::scan(text)? {
            (literal @ Self { continues: false, .. }, []) => Ok(literal),
            _ => Err(Unreadable::NotANumber),
        }
    }

    fn scan_exponent(mut self, text: &'a [u8]) -> Result<(i32, &'a [u8]), Unreadable> {
        let (negative, rest) = sign(text);
        let (digits, rest) = rest.split_at(scan::digits(rest));
        if digits.is_empty() {
            return Err(Unreadable::NotANumber);
        }
        let size = digits
            .iter()
            .fold(0, |size, digit| (size * 10 + i32::from(digit - b'0')).min(10 * LIMIT));
        self.exponent = if negative { -size } else { size };
        if self.significant().0.abs() > LIMIT || self.last_place().abs() > 2 * LIMIT {
            Err(Unreadable::TooFar)
        } else {
            Ok((self.exponent, rest))
        }
    }

    /// The exponent of the last digit written.
    pub fn last_place(&self) -> i32 {
        self.exponent - self.fraction.len() as i32
    }

    /// The exponent of the leading digit, and the significant digits before and after the point.
    #[inline(always)]
    pub fn significant(&self) -> (i32, &'a [u8], &'a [u8]) {
        let fraction = scan::trim_zeros(self.fraction);
        let whole = match self.whole {
            [b'0'] => &[],
            [b'0', ..] => self.whole.split_at(scan::zeros(self.whole)).1,
            whole => whole,
        };
        match (whole, fraction) {
            ([], _) => {
                let (zeros, fraction) = fraction.split_at(scan::zeros(fraction));
                (self.exponent - zeros.len() as i32 - 1, whole, fraction)
            }
            (_, []) => (self.exponent + whole.len() as i32 - 1, scan::trim_zeros(whole), fraction),
            _ => (self.exponent + whole.len() as i32 - 1, whole, fraction),
        }
    }
}

/// Signs come at random, so this does not branch on them.
#[inline]
fn sign(text: &[u8]) -> (bool, &[u8]) {
    let [first, ..] = *text else { return (false, text) };
    (first == b'-', text.split_at(((first == b'-') | (first == b'+')) as usize).1)
}
