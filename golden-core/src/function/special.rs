//! The results that need no arithmetic: outside a domain, at a pole, and by IEEE 754's rules for
//! NaN, the infinities and the sign of zero (sections 6, 7 and 9.2).

use std::cmp::Ordering;

use super::{End, Function, curves};
use crate::number::{Number, Value};

/// A result that the kinds and signs of the operands settle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Special {
    /// The function has no value, and IEEE 754 gives NaN.
    Undefined,
    /// An exact infinity from finite operands.
    Pole {
        negative: bool,
    },
    /// An infinity that an infinite operand passes on.
    Infinity {
        negative: bool,
    },
    /// Zero, with the sign that [`sign_of_zero`] gives.
    Zero,
    Whole(i8),
    /// So many times π/4.
    EighthTurns(i8),
    /// The first operand, unchanged.
    First,
    /// No standard says, and sound libraries differ.
    Open,
}

/// The sign of a result that is exactly zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ZeroSign {
    Known {
        negative: bool,
    },
    /// Terms of opposite signs cancelled: negative under `Floor`, and positive in every other mode.
    Cancelled,
    /// No standard says.
    Open,
}

/// The result, unless all the operands are finite and lie where the function is to be worked out.
#[inline]
pub(crate) fn special(function: Function, operands: &[Value]) -> Option<Special> {
    use Function::*;
    let (x, y) = (&operands[0], &operands[operands.len() - 1]);
    if operands.iter().any(|operand| matches!(operand, Value::NaN)) {
        return Some(despite_nan(function, x, y).unwrap_or(Special::Undefined));
    }
    let times = || Term::of(x).times(Term::of(&operands[1]));
    match function {
        Add | Sum | Mean => sum(operands.iter().map(Term::of)),
        Sub => sum([Term::of(x), Term::of(y).negated()]),
        Mul => times().map_or(Some(Special::Undefined), Term::if_infinite),
        Fma => times().map_or(Some(Special::Undefined), |product| sum([product, Term::of(y)])),
        MulDiv => times().map_or(Some(Special::Undefined), |top| top.over(Term::of(y))),
        DivWhole | RemFloor if is_infinite(x) || is_infinite(y) => Some(Special::Open),
        Div | DivWhole => Term::of(x).over(Term::of(y)),
        Recip => Term::ONE.over(Term::of(x)),
        Rem | RemFloor | RemNearest if is_infinite(x) || is_zero(y) => Some(Special::Undefined),
        Rem | RemFloor | RemNearest => is_infinite(y).then_some(Special::First),
        Hypot => (is_infinite(x) || is_infinite(y)).then_some(UP),
        Sqrt => between([End::StopsAt(0), End::Rises], x),
        Cbrt | RoundPlaces | RoundDigits | PrintPlaces | Parse | ToF64 | Convert => {
            Term::of(x).if_infinite()
        }
        Compare => (is_infinite(x) || is_infinite(y)).then(|| {
            let rank = |x: &Value| i8::from(is_infinite(x)) * if x.is_negative() { -1 } else { 1 };
            Special::Whole(rank(x).cmp(&rank(y)) as i8)
        }),
        Powf | Powi => power(x, y),
        Atan2 => angle(Term::of(x), Term::of(y)),
        Log => logarithm(x, y),
        curves!() => between(function.ends()?, x),
    }
}

/// The sign that the result has, given that it is exactly zero.
pub(crate) fn sign_of_zero(function: Function, operands: &[Value]) -> ZeroSign {
    use Function::*;
    let (x, y) = (&operands[0], &operands[operands.len() - 1]);
    let known = |negative| ZeroSign::Known { negative };
    let of_sum = |a: bool, b: bool| if a == b { known(a) } else { ZeroSign::Cancelled };
    let of_product = |factors: &[Value]| factors.iter().fold(false, |odd, x| odd ^ x.is_negative());
    match function {
        Add => of_sum(x.is_negative(), y.is_negative()),
        Sub => of_sum(x.is_negative(), !y.is_negative()),
        Fma => of_sum(of_product(&operands[..2]), y.is_negative()),
        Mul | Div | MulDiv | Recip => known(of_product(operands)),
        Sum | Mean | DivWhole | RemFloor | Log | Compare => ZeroSign::Open,
        Hypot => known(false),
        Powf | Powi => known(x.is_negative() && y.number().is_some_and(Number::is_odd)),
        Sqrt | Cbrt | Rem | RemNearest | Atan2 => known(x.is_negative()),
        RoundPlaces | RoundDigits | PrintPlaces | Parse | ToF64 | Convert => known(x.is_negative()),
        curves!() => known(is_zero(x) && x.is_negative()),
    }
}

const UP: Special = Special::Infinity { negative: false };

fn is_infinite(x: &Value) -> bool {
    matches!(x, Value::Infinity { .. })
}

fn is_zero(x: &Value) -> bool {
    x.number().is_some_and(Number::is_zero)
}

/// The order of a value that is not NaN, and a whole number.
#[inline]
fn against(x: &Value, whole: i8) -> Ordering {
    match x.number() {
        Some(x) => x.compare(&x.radix.number(whole, 0)),
        None if x.is_negative() => Ordering::Less,
        None => Ordering::Greater,
    }
}

/// The few results that are the same whatever number a NaN stands for.
fn despite_nan(function: Function, x: &Value, y: &Value) -> Option<Special> {
    let is_one = !matches!(x, Value::NaN) && against(x, 1).is_eq();
    if matches!(function, Function::Powf | Function::Powi) && (is_one || is_zero(y)) {
        Some(Special::Whole(1))
    } else {
        (function == Function::Hypot && (is_infinite(x) || is_infinite(y))).then_some(UP)
    }
}

/// All that the special cases of arithmetic depend on.
#[derive(Clone, Copy)]
struct Term {
    size: Size,
    negative: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Size {
    Zero,
    Finite,
    Infinite,
}

impl Term {
    const ONE: Self = Self { size: Size::Finite, negative: false };

    #[inline]
    fn of(x: &Value) -> Self {
        let size = match x.number() {
            Some(x) if x.is_zero() => Size::Zero,
            Some(_) => Size::Finite,
            None => Size::Infinite,
        };
        Self { size, negative: x.is_negative() }
    }

    fn negated(self) -> Self {
        Self { negative: !self.negative, ..self }
    }

    fn if_infinite(self) -> Option<Special> {
        matches!(self.size, Size::Infinite).then_some(Special::Infinity { negative: self.negative })
    }

    /// `None` for zero times infinity.
    fn times(self, other: Self) -> Option<Self> {
        let size = match (self.size, other.size) {
            (Size::Zero, Size::Infinite) | (Size::Infinite, Size::Zero) => return None,
            (Size::Finite, size) | (size, _) => size,
        };
        Some(Self { size, negative: self.negative != other.negative })
    }

    fn over(self, divisor: Self) -> Option<Special> {
        let negative = self.negative != divisor.negative;
        Some(match (self.size, divisor.size) {
            (Size::Zero, Size::Zero) | (Size::Infinite, Size::Infinite) => Special::Undefined,
            (Size::Infinite, _) => Special::Infinity { negative },
            (_, Size::Infinite) => Special::Zero,
            (_, Size::Zero) => Special::Pole { negative },
            (_, Size::Finite) => return None,
        })
    }
}

fn sum(terms: impl IntoIterator<Item = Term>) -> Option<Special> {
    let infinities = terms.into_iter().filter_map(Term::if_infinite);
    infinities.reduce(|a, b| if a == b { a } else { Special::Undefined })
}

/// A function of one operand, at and beyond the lower and upper ends of its domain.
#[inline]
fn between([lower, upper]: [End; 2], x: &Value) -> Option<Special> {
    let at = |end: End, outward: Ordering| {
        let reaches_infinity = is_infinite(x) && against(x, 0) == outward;
        let stop = |whole: i8, there: Option<Special>| match against(x, whole) {
            Ordering::Equal => there,
            order => (order == outward).then_some(Special::Undefined),
        };
        match end {
            End::StopsAt(whole) => stop(whole, None),
            End::FallsAt(whole) => stop(whole, Some(Special::Pole { negative: true })),
            End::RisesAt(whole) => stop(whole, Some(Special::Pole { negative: false })),
            _ if !reaches_infinity => None,
            End::Falls => Some(Special::Infinity { negative: true }),
            End::Rises => Some(UP),
            End::Nears(0) => Some(Special::Zero),
            End::Nears(whole) => Some(Special::Whole(whole)),
            End::NearsEighthTurns(count) => Some(Special::EighthTurns(count)),
            End::Swings => Some(Special::Undefined),
        }
    };
    at(lower, Ordering::Less).or_else(|| at(upper, Ordering::Greater))
}

fn power(x: &Value, y: &Value) -> Option<Special> {
    if is_zero(y) || against(x, 1).is_eq() {
        return Some(Special::Whole(1));
    }
    let Some(exponent) = y.number() else {
        let beyond_one = if x.is_negative() { against(x, -1).reverse() } else { against(x, 1) };
        return Some(match beyond_one {
            Ordering::Equal => Special::Whole(1),
            order if order.is_gt() == y.is_negative() => Special::Zero,
            _ => UP,
        });
    };
    let negative = x.is_negative() && exponent.is_odd();
    match (Term::of(x).size, y.is_negative()) {
        (Size::Zero, true) => Some(Special::Pole { negative }),
        (Size::Infinite, false) => Some(Special::Infinity { negative }),
        (Size::Zero, false) | (Size::Infinite, true) => Some(Special::Zero),
        (Size::Finite, _) => {
            (x.is_negative() && !exponent.is_whole()).then_some(Special::Undefined)
        }
    }
}

/// The angle of the point (x, y), where that is on an axis or at infinity.
fn angle(y: Term, x: Term) -> Option<Special> {
    let (rightward, leftward) = match (y.size, x.size) {
        (Size::Finite, Size::Finite) => return None,
        (Size::Infinite, Size::Infinite) => (1, 3),
        (Size::Zero, _) | (_, Size::Infinite) => (0, 4),
        (Size::Infinite, _) | (_, Size::Zero) => (2, 2),
    };
    Some(match if x.negative { leftward } else { rightward } {
        0 => Special::Zero,
        count => Special::EighthTurns(if y.negative { -count } else { count }),
    })
}

/// No standard has a logarithm to any base, so this follows ln(x) / ln(base) where that is clear.
fn logarithm(x: &Value, base: &Value) -> Option<Special> {
    if against(x, 0).is_lt() || against(base, 0).is_lt() {
        return Some(Special::Undefined);
    }
    if is_zero(base) || is_infinite(base) {
        return Some(Special::Open);
    }
    let negative = against(x, 1).is_lt() != against(base, 1).is_lt();
    match (against(x, 1).is_eq(), against(base, 1).is_eq()) {
        (true, true) => Some(Special::Undefined),
        (true, false) => Some(Special::Zero),
        _ if is_infinite(x) => Some(Special::Infinity { negative }),
        (false, is_pole) => (is_pole || is_zero(x)).then_some(Special::Pole { negative }),
    }
}
