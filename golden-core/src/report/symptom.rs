//! What failures must share to be put down to one cause.

use std::borrow::Cow;
use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::region::lead;
use super::severity::{NEAR_ULPS, blames_text};
use crate::grade::{Due, Got, Trial, Ulps};
use crate::number::Value;
use crate::subject::{Computed, Outcome, place_of_panic};
use crate::verdict::Fault;

const PANIC_AT: &str = "a panic at ";
/// How far from 1, in powers of ten, an ordinary input may be.
const ORDINARY: i32 = 5;

#[derive(Clone, Debug, Eq, Serialize, Deserialize)]
pub(super) struct Symptom {
    /// Whether the failures are in the baseline.
    pub known: bool,
    pub fault: Fault,
    pub size: Option<ErrorSize>,
    pub occasion: Occasion,
    /// What came back, unless that is just some wrong number.
    pub gave: Cow<'static, str>,
    pub zone: Zone,
}

/// How far off a wrong number is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum ErrorSize {
    OneUlp,
    TenUlps,
    Near,
    Far,
    NoRightDigit,
}

/// What kind of case it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Occasion {
    /// Only IEEE 754 says what is right.
    Special,
    Undefined,
    Overflow,
    Underflow,
    Plain,
    /// A report of an earlier release does not say.
    Unrecorded,
}

/// The most extreme of the inputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Zone {
    /// Also stands for all of them, where the inputs are no part of the cause.
    Ordinary,
    Zero,
    Small,
    Large,
}

/// Field by field. The text is mostly empty, and on some processors `memcmp` is very slow with that.
impl Ord for Symptom {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        let kind = |&Self { known, fault, size, occasion, gave: _, zone: _ }| {
            let size = size.map_or(0, |size| size as u8 + 1);
            u32::from_be_bytes([known as u8, fault as u8, size, occasion as u8])
        };
        let by_text = || self.gave.bytes().cmp(other.gave.bytes());
        kind(self).cmp(&kind(other)).then_with(by_text).then(self.zone.cmp(&other.zone))
    }
}

impl PartialEq for Symptom {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl PartialOrd for Symptom {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Symptom {
    pub fn of(trial: &Trial<'_>, fault: Fault, known: bool) -> Self {
        // What a parser or a printer did to a case has nothing to do with its result.
        if blames_text(trial.function(), fault) {
            return Self { known, occasion: Occasion::Plain, ..Self::of_fault(fault, "") };
        }
        let (size, occasion) = (ErrorSize::of(trial), Occasion::of(trial, fault));
        let gave = gave(trial, size);
        let is_told_apart = occasion != Occasion::Plain
            || gave.starts_with(PANIC_AT)
            || size.is_some_and(|size| size <= ErrorSize::Near);
        let zone = if is_told_apart { Zone::Ordinary } else { Zone::of(&trial.question.operands) };
        Self { known, fault, size, occasion, gave, zone }
    }

    /// One of which no more is known.
    pub fn of_fault(fault: Fault, gave: &str) -> Self {
        let (occasion, zone) = (Occasion::Unrecorded, Zone::Ordinary);
        Self { known: false, fault, size: None, occasion, gave: gave.to_owned().into(), zone }
    }

    pub fn of_panic_at(place: &str) -> Self {
        Self::of_fault(Fault::Panic, &format!("{PANIC_AT}{place}"))
    }

    /// The same among ordinary inputs. A place that panics is one bug on any occasion.
    pub fn ordinary(&self) -> Self {
        let is_placed = self.gave.starts_with(PANIC_AT) && self.occasion != Occasion::Unrecorded;
        let occasion = if is_placed { Occasion::Plain } else { self.occasion };
        Self { occasion, zone: Zone::Ordinary, ..self.clone() }
    }

    /// Without what a new release of the subject changes anyway: its version, and the numbers of its lines.
    pub fn across_releases(&self) -> Self {
        let place = self.gave.strip_prefix(PANIC_AT).and_then(|place| place.rsplit_once(':'));
        let file = place.and_then(|(path, _)| path.rsplit(['/', '\\']).next());
        let gave = file.map_or(self.gave.clone(), |file| format!("{PANIC_AT}{file}").into());
        Self { known: false, gave, ..self.ordinary() }
    }
}

impl ErrorSize {
    fn of(trial: &Trial<'_>) -> Option<Self> {
        let ulps = trial.grade.ulps?;
        Some(match trial.grade.right_digits {
            _ if ulps <= const { Ulps::of_a_few(1) } => Self::OneUlp,
            _ if ulps <= const { Ulps::of_a_few(10) } => Self::TenUlps,
            _ if ulps <= const { Ulps::of_a_few(NEAR_ULPS) } => Self::Near,
            Some(0) => Self::NoRightDigit,
            _ => Self::Far,
        })
    }
}

impl Occasion {
    pub fn of(trial: &Trial<'_>, fault: Fault) -> Self {
        let underflows = || {
            trial.got.number().is_none_or(|number| number.is_zero())
                && trial.expected.real().is_some_and(|real| trial.rules.grid.underflows(real))
        };
        match trial.due() {
            _ if fault == Fault::WrongSpecial || trial.question.is_special(trial.function()) => {
                Self::Special
            }
            Due::Infinity { .. } => Self::Special,
            Due::Undefined => Self::Undefined,
            Due::OutOfRange(_) => Self::Overflow,
            // In a fixed format, a zero for one step is a miss like any other.
            _ if trial.grade.ulps.is_some() && !trial.rules.grid.is_floating() => Self::Plain,
            _ if underflows() => Self::Underflow,
            Due::Value(_) | Due::Inexact | Due::Near => Self::Plain,
        }
    }
}

impl Zone {
    fn of(operands: &[Value]) -> Self {
        let farthest =
            |far: i32, x| lead(x).map(|lead| if lead.abs() >= far.abs() { lead } else { far });
        match operands.iter().try_fold(0, farthest) {
            None => Self::Zero,
            Some(lead) if lead < -ORDINARY => Self::Small,
            Some(lead) if lead >= ORDINARY => Self::Large,
            _ => Self::Ordinary,
        }
    }
}

fn gave(trial: &Trial<'_>, size: Option<ErrorSize>) -> Cow<'static, str> {
    let is_gross = size.is_none_or(|size| size == ErrorSize::NoRightDigit);
    match (&trial.response.outcome, trial.got) {
        (Outcome::Computed(Computed::Panic(message)), _) => match place_of_panic(message) {
            Some(place) => format!("{PANIC_AT}{place}").into(),
            None => with_gist("a panic", message).into(),
        },
        (Outcome::Computed(Computed::Error(message)), _) => with_gist("an error", message).into(),
        (_, Got::Absent) => "None".into(),
        (_, Got::Imaginary) => "an imaginary number".into(),
        (_, Got::Value(Value::NaN)) => "NaN".into(),
        (_, Got::Value(Value::Infinity { .. })) => "an infinity".into(),
        (_, Got::Value(Value::Finite(got) | Value::NegativeZero(got))) if is_gross => {
            let truth = trial.expected.real().filter(|_| size.is_some());
            match truth.map(|real| real.negative) {
                _ if got.is_zero() => "zero".into(),
                Some(negative) if negative != got.is_negative() => "the wrong sign".into(),
                _ => "".into(),
            }
        }
        _ => "".into(),
    }
}

/// Adds the words that a message starts with, which stop before anything that it may quote.
fn with_gist(kind: &str, message: &str) -> String {
    let is_wording = |c: &char| c.is_alphabetic() || " :_,".contains(*c);
    let gist: String = message.chars().take_while(is_wording).take(60).collect();
    match gist.trim_end_matches([' ', ':', ',']) {
        "" => kind.into(),
        gist => format!("{kind} ({gist})"),
    }
}
