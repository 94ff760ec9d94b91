//! A number as it is written. Files and subjects' output are all read here.

use std::fmt;

use dashu_int::UBig;

use super::radix::TENS;
use super::{LIMIT, Number, Radix, Real, scan};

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

/// How many digits a literal has before and after its point. With none before, they are unknown.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lengths {
    whole: u32,
    fraction: u32,
}

impl Lengths {
    #[inline(always)]
    pub fn are_known(self) -> bool {
        self.whole > 0
    }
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
    #[inline(always)]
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

    /// What [`scan`](Self::scan) gives, without reading digits whose `lengths` are known.
    #[inline(always)]
    pub fn rescan(text: &'a [u8], lengths: Lengths) -> Result<(Self, &'a [u8]), Unreadable> {
        if !lengths.are_known() {
            return Self::scan_apart(text);
        }
        let (negative, digits) = sign(text);
        let (whole, rest) = digits.split_at(lengths.whole as usize);
        let (fraction, rest) =
            rest.split_at((lengths.fraction > 0) as usize).1.split_at(lengths.fraction as usize);
        Ok((Self { negative, whole, fraction, exponent: 0, continues: false }, rest))
    }

    #[inline(never)]
    fn scan_apart(text: &'a [u8]) -> Result<(Self, &'a [u8]), Unreadable> {
        Self::scan(text)
    }

    /// Its lengths, if it is [plain](Self::is_plain) in the `text` that it was read from.
    #[inline(always)]
    pub fn lengths(&self, text: &[u8]) -> Lengths {
        let whole = if self.is_plain(text) { self.whole.len() as u32 } else { 0 };
        Lengths { whole, fraction: self.fraction.len() as u32 }
    }

    /// Whether `text`, which it was read from, is only a minus sign, digits and a point between them.
    #[inline(always)]
    fn is_plain(&self, text: &[u8]) -> bool {
        let (whole, fraction) = (self.whole.len(), self.fraction.len());
        whole > 0
            && text.len() == self.negative as usize + whole + (fraction > 0) as usize + fraction
    }

    /// The exponent of the last digit written.
    #[inline(always)]
    pub fn last_place(&self) -> i32 {
        self.exponent - self.fraction.len() as i32
    }

    /// The number, spelt as it is written.
    #[inline]
    pub fn number(&self) -> Number {
        signed_digits(self.negative, self.whole, self.fraction, self.last_place())
    }

    /// The number without the zeros at its end, and cut after as many significant digits as `most`
    /// gives for the exponent of the first.
    #[inline(always)]
    pub fn leading(&self, most: impl FnOnce(i32) -> usize) -> Real {
        let (lead, whole, fraction) = self.significant();
        let most = most(lead);
        let exact = whole.len() + fraction.len() <= most;
        let whole = whole.split_at(whole.len().min(most)).0;
        let fraction = fraction.split_at(fraction.len().min(most - whole.len())).0;
        let length = (whole.len() + fraction.len()) as i32;
        let place = if length == 0 { 0 } else { lead + 1 - length };
        let kept = signed_digits(self.negative, whole, fraction, place);
        Real { negative: kept.is_negative(), kept, exact }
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

/// The digits of `whole` and then `fraction`, the last of which is worth 10^`place`.
#[inline(always)]
pub(crate) fn signed_digits(negative: bool, whole: &[u8], fraction: &[u8], place: i32) -> Number {
    if whole.len() + fraction.len() < TENS.len() {
        let magnitude = scan::value(whole) * TENS[fraction.len()] + scan::value(fraction);
        return Radix::Decimal.signed(negative, magnitude, place);
    }
    Radix::Decimal.number(long_pair(whole, fraction), place).with_sign(negative)
}

fn long_pair(high: &[u8], low: &[u8]) -> UBig {
    long(high) * &*Radix::Decimal.unsigned_power(low.len() as i32) + long(low)
}

/// Halving keeps the multiplications balanced, and reads 38 digits at a time in any profile.
fn long(digits: &[u8]) -> UBig {
    let digits = digits.split_at(scan::zeros(digits)).1;
    if digits.len() < TENS.len() {
        return scan::value(digits).into();
    }
    let low = (TENS.len() - 1) << ((digits.len() - 1) / (TENS.len() - 1)).ilog2();
    let (high, low) = digits.split_at(digits.len() - low);
    long_pair(high, low)
}

/// Signs come at random, so this does not branch on them.
#[inline]
fn sign(text: &[u8]) -> (bool, &[u8]) {
    let [first, ..] = *text else { return (false, text) };
    (first == b'-', text.split_at(((first == b'-') | (first == b'+')) as usize).1)
}
