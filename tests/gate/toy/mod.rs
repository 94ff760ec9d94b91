//! A correctly rounded fixed-point library, into which one flaw at a time can be put.

mod series;

use std::cmp::Ordering;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use decimal_golden::RoundingMode::{self, *};
use decimal_golden::{Overflow, golden_subject};
use num_bigint::{BigInt, Sign};
use num_integer::Integer;

use self::series::Series;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    GuardDigits(u32),
    RoundsAs(RoundingMode),
    LostSticky,
    SwapsFloorAndCeiling,
    BumpsExactResults,
    ChecksRangeFirst,
    SaturatesUpward,
    OverflowsEarly,
    NarrowIntermediate,
    ZeroForUndefined,
    FlooredRemainder,
    IgnoresQuadrant,
    TinySineIsItsArgument,
    ThroughF64,
    ConstantsFromF64,
    SevenNewtonSteps,
    ReadsOnly24Digits,
    LostCarry,
    ClaimsTwoDigits,
    SecondCallDiffers,
}

pub struct Toy {
    width: u32,
    scale: u32,
    pub mode: RoundingMode,
    pub overflow: Overflow,
    pub flaw: Option<Flaw>,
    /// The value 1, and the largest value, in units of the last place.
    one: BigInt,
    max: BigInt,
    /// What takes a value to the precision of `series`.
    widening: BigInt,
    series: Series,
    has_run: AtomicBool,
}

fn ten_to(power: u32) -> BigInt {
    BigInt::from(10).pow(power)
}

#[golden_subject(name = "toy", mode = self.mode, overflow = self.overflow, value = BigInt,
                 limits = fixed(width = self.declared().0, scale = self.declared().1),
                 from_text = |text| self.read(text), to_text = |value| self.print(value))]
impl Toy {
    fn add(&self, x: &BigInt, y: &BigInt) -> Option<BigInt> {
        let differs = self.has(Flaw::SecondCallDiffers) && self.has_run.fetch_xor(true, Relaxed);
        self.checked(x + y + u8::from(differs))
    }

    fn mul(&self, x: &BigInt, y: &BigInt) -> Option<BigInt> {
        let mut product = x * y;
        if self.has(Flaw::NarrowIntermediate) && product.bits() > 127 {
            return None;
        }
        if self.has(Flaw::LostCarry) {
            let halves =
                |value: &BigInt| value.magnitude().div_rem(&(num_bigint::BigUint::from(1u8) << 64));
            let ((x_high, x_low), (y_high, y_low)) = (halves(x), halves(y));
            let low_word = |value: num_bigint::BigUint| {
                u128::from(value.iter_u64_digits().next().unwrap_or(0))
            };
            let middle = low_word((&x_low * &y_low) >> 64)
                + low_word(x_high * y_low)
                + low_word(y_high * x_low);
            // Only the rarer second carry out of the middle word is lost.
            product -= BigInt::from_biguint(
                product.sign(),
                num_bigint::BigUint::from(middle >> 65) << 128,
            );
        }
        self.quotient(product, &self.one)
    }

    fn div(&self, x: &BigInt, y: &BigInt) -> Option<BigInt> {
        if *y == BigInt::ZERO { self.undefined() } else { self.quotient(x * &self.one, y) }
    }

    fn rem(&self, x: &BigInt, y: &BigInt) -> Option<BigInt> {
        (*y != BigInt::ZERO)
            .then(|| if self.has(Flaw::FlooredRemainder) { x.mod_floor(y) } else { x % y })
    }

    fn sqrt(&self, x: &BigInt) -> Option<BigInt> {
        match self.flaw {
            _ if *x < BigInt::ZERO => self.undefined(),
            Some(Flaw::ThroughF64) => Some(self.read(&format!(
                "{:.*}",
                self.scale as usize,
                self.print(x).parse::<f64>().ok()?.sqrt()
            ))),
            _ => self.root(x * &self.one),
        }
    }

    fn hypot(&self, x: &BigInt, y: &BigInt) -> Option<BigInt> {
        let squares = x * x + y * y;
        if self.has(Flaw::NarrowIntermediate) && squares > &self.max * &self.one {
            None
        } else {
            self.root(squares)
        }
    }

    fn ln(&self, x: &BigInt) -> Option<BigInt> {
        match x.cmp(&self.one) {
            _ if *x <= BigInt::ZERO => self.undefined(),
            Ordering::Equal => Some(BigInt::ZERO),
            _ => self.quotient(self.series.ln(&(x * &self.widening)), &self.widening),
        }
    }

    fn sin(&self, x: &BigInt) -> Option<BigInt> {
        if self.has(Flaw::TinySineIsItsArgument)
            && x.magnitude().pow(3) < self.one.magnitude().pow(2)
        {
            return Some(x.clone());
        }
        self.quotient(self.series.sin(&(x * &self.widening)), &self.widening)
    }

    fn atan2(&self, y: &BigInt, x: &BigInt) -> Option<BigInt> {
        let wide =
            |value: &BigInt| BigInt::from(value.magnitude().clone()) * &self.widening * &self.one;
        let mut angle = self.series.angle(&wide(y), &wide(x));
        if *x < BigInt::ZERO {
            angle = if self.has(Flaw::IgnoresQuadrant) { -angle } else { &self.series.pi - angle };
        }
        self.quotient(if *y < BigInt::ZERO { -angle } else { angle }, &self.widening)
    }
}

impl Toy {
    pub fn new(width: u32, scale: u32) -> Self {
        let (one, widening) = (ten_to(scale), ten_to(2 * width + 10));
        Self {
            width,
            scale,
            mode: HalfToEven,
            overflow: Overflow::Absent,
            flaw: None,
            max: ten_to(width) - 1,
            series: Series::new(&one * &widening),
            one,
            widening,
            has_run: AtomicBool::new(false),
        }
    }

    pub fn in_mode(self, mode: RoundingMode) -> Self {
        Self { mode, ..self }
    }

    pub fn saturating(self) -> Self {
        Self { overflow: Overflow::Saturate, ..self }
    }

    pub fn with(mut self, flaw: Flaw) -> Self {
        if flaw == Flaw::ConstantsFromF64 {
            let widen =
                |constant: f64| (&self.series.one * (constant * 2f64.powi(53)) as u64) >> 53;
            (self.series.pi, self.series.ln_2) =
                (widen(std::f64::consts::PI), widen(std::f64::consts::LN_2));
        }
        Self { flaw: Some(flaw), ..self }
    }

    fn has(&self, flaw: Flaw) -> bool {
        self.flaw == Some(flaw)
    }

    fn declared(&self) -> (u32, u32) {
        if self.has(Flaw::ClaimsTwoDigits) { (2, 1) } else { (self.width, self.scale) }
    }

    fn read(&self, text: &str) -> BigInt {
        let (whole, mut fraction) = text.split_once('.').unwrap_or((text, ""));
        if self.has(Flaw::ReadsOnly24Digits) {
            fraction = &fraction[..fraction.len().min(24usize.saturating_sub(whole.len()))];
        }
        format!("{whole}{fraction:0<0$}", self.scale as usize).parse::<BigInt>().unwrap()
            / ten_to((fraction.len() as u32).saturating_sub(self.scale))
    }

    fn print(&self, value: &BigInt) -> String {
        format!("{value}e-{}", self.scale)
    }

    fn undefined(&self) -> Option<BigInt> {
        self.has(Flaw::ZeroForUndefined).then_some(BigInt::ZERO)
    }

    /// The root to ten more places, with a last digit that says whether it goes on.
    fn root(&self, square: BigInt) -> Option<BigInt> {
        let square = square * ten_to(20);
        let mut root = square.sqrt();
        if self.has(Flaw::SevenNewtonSteps) && root.bits() > 4 {
            let guess = (&root >> (root.bits() - 4)) << (root.bits() - 4);
            root = (0..7).fold(guess, |root, _| (&square / &root + root) / 2);
        }
        let sticky = u8::from(&root * &root != square);
        self.quotient(root * 10 + sticky, &ten_to(11))
    }

    fn quotient(&self, top: BigInt, bottom: &BigInt) -> Option<BigInt> {
        let negative = top.sign() * bottom.sign() == Sign::Minus;
        let rounded = match self.flaw {
            Some(Flaw::GuardDigits(digits)) => divide(
                &divide(&(top * ten_to(digits)), bottom, HalfToEven),
                &ten_to(digits),
                self.mode,
            ),
            Some(Flaw::RoundsAs(mode)) => divide(&top, bottom, mode),
            Some(Flaw::LostSticky) => divide(&(top * 1000 / bottom), &ten_to(3), self.mode),
            Some(Flaw::SwapsFloorAndCeiling) if negative => -divide(&-top, bottom, self.mode),
            Some(Flaw::BumpsExactResults) => divide(&top, bottom, Floor) + 1,
            Some(Flaw::ChecksRangeFirst) if (&top / bottom).magnitude() <= self.max.magnitude() => {
                return Some(divide(&top, bottom, self.mode));
            }
            _ => divide(&top, bottom, self.mode),
        };
        self.checked(rounded)
    }

    fn checked(&self, value: BigInt) -> Option<BigInt> {
        match value.magnitude().cmp(self.max.magnitude()) {
            Ordering::Less => Some(value),
            Ordering::Equal if !self.has(Flaw::OverflowsEarly) => Some(value),
            _ if self.overflow != Overflow::Saturate => None,
            _ if value < BigInt::ZERO && !self.has(Flaw::SaturatesUpward) => Some(-&self.max),
            _ => Some(self.max.clone()),
        }
    }
}

fn divide(top: &BigInt, bottom: &BigInt, mode: RoundingMode) -> BigInt {
    let (kept, rest) = top.magnitude().div_rem(bottom.magnitude());
    let (sign, half) = (top.sign() * bottom.sign(), (&rest * 2u8).cmp(bottom.magnitude()));
    let outward = match mode {
        _ if rest.bits() == 0 => false,
        HalfToEven => half.is_gt() || (half.is_eq() && kept.is_odd()),
        HalfAwayFromZero => half.is_ge(),
        HalfTowardZero => half.is_gt(),
        Ceiling => sign == Sign::Plus,
        Floor => sign == Sign::Minus,
        Trunc => false,
        AwayFromZero => true,
        ZeroFiveUp => (&kept % 5u8).bits() == 0,
    };
    BigInt::from_biguint(sign, kept + u8::from(outward))
}
