//! Decimal numbers as slices of digits, which can be compared and cut without arithmetic.

mod big;
mod literal;
pub(crate) mod scan;
mod text;

use std::cmp::Ordering;

pub(crate) use literal::{LIMIT, Literal, Unreadable};
pub(crate) use text::{abridge, ascii};

/// A terminating decimal.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Number<'a> {
    /// A zero may have either sign, and is the same number.
    pub negative: bool,
    /// ASCII digits with no zero at either end. Zero has none.
    pub digits: &'a [u8],
    /// The exponent of the leading digit.
    pub lead: i32,
}

impl Number<'_> {
    pub const ZERO: Number<'static> = Number { negative: false, digits: b"", lead: 0 };
    pub const ONE: Number<'static> = Number { negative: false, digits: b"1", lead: 0 };

    pub fn is_zero(&self) -> bool {
        matches!(self.digits, [])
    }

    pub fn is_negative(&self) -> bool {
        self.negative && !self.is_zero()
    }

    /// The exponent of the last non-zero digit.
    pub fn last_place(&self) -> i32 {
        self.lead + 1 - self.digits.len() as i32
    }

    /// The digit worth 10^`place`.
    pub fn digit(&self, place: i32) -> u8 {
        let index = self.lead - place;
        if index >= 0 && (index as usize) < self.digits.len() {
            self.digits[index as usize] - b'0'
        } else {
            0
        }
    }

    /// The whole number that `count` digits make, the last of which is worth 10^`place`. `count` is at most 18.
    pub fn window(&self, place: i32, count: i32) -> i64 {
        let (end, length) = (self.lead - place + 1, self.digits.len() as i32);
        let (mut index, last) = ((end - count).max(0), end.min(length));
        if index >= last {
            return 0;
        }
        let mut window = 0;
        while index < last {
            window = window * 10 + (self.digits[index as usize] - b'0') as i64;
            index += 1;
        }
        window * 10i64.pow((end - last) as u32)
    }

    /// This times 10^`places`.
    pub fn shifted(self, places: i32) -> Self {
        Self { lead: self.lead + places, ..self }
    }

    pub fn with_sign(self, negative: bool) -> Self {
        Self { negative, ..self }
    }

    /// This without the digits below 10^`place`.
    pub fn truncated(self, place: i32) -> Self {
        let kept = self.lead - place + 1;
        if kept >= self.digits.len() as i32 {
            return self;
        }
        let (digits, _) = self.digits.split_at(if kept > 0 { kept as usize } else { 0 });
        Self { digits: scan::trim_zeros(digits), ..self }
    }

    pub fn cmp_magnitude(&self, other: &Number<'_>) -> Ordering {
        match (self.digits, other.digits) {
            ([], []) => Ordering::Equal,
            ([], _) => Ordering::Less,
            (_, []) => Ordering::Greater,
            _ if self.lead < other.lead => Ordering::Less,
            _ if self.lead > other.lead => Ordering::Greater,
            _ => self.digits.cmp(other.digits),
        }
    }

    /// Whether this is further from zero than `other`.
    pub fn exceeds(&self, other: &Number<'_>) -> bool {
        matches!(self.cmp_magnitude(other), Ordering::Greater)
    }

    pub fn is_above(&self, other: &Number<'_>) -> bool {
        match (self.is_negative(), other.is_negative()) {
            (false, false) => self.exceeds(other),
            (true, true) => other.exceeds(self),
            (negative, _) => !negative,
        }
    }
}

impl PartialEq for Number<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.digits == other.digits
            && (self.is_zero() || self.lead == other.lead && self.negative == other.negative)
    }
}

/// An owned number. Setting it reuses its buffer.
#[derive(Clone, Debug, Default)]
pub(crate) struct NumberBuf {
    negative: bool,
    digits: Vec<u8>,
    lead: i32,
}

impl NumberBuf {
    pub fn parse(text: &str) -> Result<Self, Unreadable> {
        let mut number = Self::default();
        number.read(&Literal::parse(text.as_bytes().trim_ascii())?);
        Ok(number)
    }

    pub fn get(&self) -> Number<'_> {
        Number { negative: self.negative, digits: self.digits.as_slice(), lead: self.lead }
    }

    pub fn read(&mut self, literal: &Literal<'_>) {
        let (lead, whole, fraction) = literal.significant();
        self.set(Number { negative: literal.negative, digits: whole, lead });
        self.digits.extend_from_slice(fraction);
    }

    pub fn set(&mut self, number: Number<'_>) {
        self.digits.clear();
        self.digits.extend_from_slice(number.digits);
        (self.negative, self.lead) = (number.negative, number.lead);
    }

    pub fn set_sign(&mut self, negative: bool) {
        self.negative = negative;
    }

    /// Adds 10^`place` to the magnitude, which has no digits below that place.
    pub fn step_outward(&mut self, place: i32) {
        if self.digits.is_empty() {
            self.lead = place;
        }
        let length = (self.lead - place + 1) as usize;
        if length > self.digits.len() {
            self.digits.resize(length, b'0');
        }
        loop {
            match self.digits.as_mut_slice() {
                [.., b'9'] => drop(self.digits.pop()),
                [.., last] => return *last += 1,
                [] => {
                    self.lead += 1;
                    return self.digits.push(b'1');
                }
            }
        }
    }
}

impl From<Number<'_>> for NumberBuf {
    fn from(number: Number<'_>) -> Self {
        Self { negative: number.negative, digits: number.digits.to_vec(), lead: number.lead }
    }
}

/// What is known of a true answer.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Truth<'a> {
    /// The answer, or as much of it as is stored.
    pub number: Number<'a>,
    pub cut: Option<Cut>,
}

/// Where an answer was cut toward zero.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cut {
    /// The exponent of the last stored digit.
    pub place: i32,
    /// An answer that just fills the stored places looks the same as one that was cut there.
    pub may_be_exact: bool,
}

impl<'a> Truth<'a> {
    pub fn exact(number: Number<'a>) -> Self {
        Self { number, cut: None }
    }

    /// The exponent of the leading digit, or the most it can be if no digit is stored.
    pub fn lead(&self) -> i32 {
        match self.cut {
            Some(cut) if self.number.is_zero() => cut.place - 1,
            _ => self.number.lead,
        }
    }

    pub fn is_zero(&self) -> bool {
        self.number.is_zero() && self.cut.is_none()
    }

    /// The same answer, known only to `digits` significant digits.
    pub fn shortened(self, digits: usize) -> Self {
        if self.number.digits.len() <= digits {
            return self;
        }
        let place = self.number.lead + 1 - digits as i32;
        Self { number: self.number.truncated(place), cut: Some(Cut { place, may_be_exact: false }) }
    }
}
