//! The identities, and how far from each a library that keeps its claims can land.
//!
//! In the comments, u is the most that a result can be from the true value of that one call.

use super::trial::Trial;
use crate::function::Function;
use crate::number::{Number, Radix, RoundingMode};

/// What a function gave.
pub(crate) struct Measured {
    value: Number,
    /// The most that it can be from the true value.
    error: Number,
    /// Whether it must be just the opposite of what the opposite true value gives.
    is_symmetric: bool,
    /// Whether only one result is right.
    is_unique: bool,
}

/// Calls the subject. It gives `None` if there is no value to go on with.
pub(crate) type Ask<'a> = &'a mut dyn FnMut(Function, &Number) -> Option<Measured>;

/// The two sides of an identity, and how far apart they may be.
struct Sides {
    got: Number,
    wanted: Number,
    tolerance: Number,
}

pub(crate) struct Identity {
    pub name: &'static str,
    /// The first is called first.
    pub functions: &'static [Function],
    domain: OpenInterval,
    sides: fn(Ask<'_>, &Number) -> Option<Sides>,
}

impl Measured {
    /// In decimal. `None` unless a number was due and given, and is no declared underflow.
    pub fn of(trial: &Trial<'_>) -> Option<Self> {
        let (rules, value) = (trial.rules, trial.got.number()?);
        (trial.ulps().is_some() && !rules.is_underflow(trial.got)).then(|| Self {
            value: value.clone().decimal(),
            error: rules.bound.most_error(value, rules.grid, rules.mode),
            is_symmetric: !matches!(rules.mode, RoundingMode::Ceiling | RoundingMode::Floor),
            is_unique: rules.bound.is_none() && rules.claim.format.is_some(),
        })
    }
}

impl Identity {
    /// Whether it says anything of the decimal `x`.
    pub fn covers(&self, x: &Number) -> bool {
        let (low, high) = self.domain;
        low.and_then(Number::parse).is_none_or(|low| x.compare(&low).is_gt())
            && high.and_then(Number::parse).is_none_or(|high| x.compare(&high).is_lt())
    }

    /// Checks it at the decimal `x`, and says how it is broken. `None` if a call left it nothing to check.
    pub fn check(&self, x: &Number, ask: Ask<'_>) -> Option<Result<(), String>> {
        let Sides { got, wanted, tolerance } = (self.sides)(ask, x)?;
        let gap = (&got - &wanted).abs();
        let roughly = |x: &Number| x.at(x.size() - 3).scientific();
        let how = || {
            format!(
                "The two sides are {} apart, and its claims allow {}",
                roughly(&gap),
                roughly(&tolerance)
            )
        };
        Some(if gap.compare(&tolerance).is_le() { Ok(()) } else { Err(how()) })
    }
}

/// The ends of an open interval.
type OpenInterval = (Option<&'static str>, Option<&'static str>);

const POSITIVE: OpenInterval = (Some("0"), None);
const REAL: OpenInterval = (None, None);

pub(crate) const IDENTITIES: &[Identity] = {
    use Function::*;
    &[
        Identity {
            name: "exp(ln x) = x",
            functions: &[Ln, Exp],
            domain: POSITIVE,
            sides: exp_of_ln,
        },
        Identity {
            name: "ln(exp x) = x",
            functions: &[Exp, Ln],
            domain: (Some("0"), Some("30")),
            sides: ln_of_exp,
        },
        Identity {
            name: "sin² x + cos² x = 1",
            functions: &[Sin, Cos],
            domain: REAL,
            sides: pythagoras,
        },
        Identity {
            name: "sqrt(x)² = x",
            functions: &[Sqrt],
            domain: POSITIVE,
            sides: |ask, x| power_of_root(ask(Sqrt, x)?, 2, x),
        },
        Identity {
            name: "cbrt(x)³ = x",
            functions: &[Cbrt],
            domain: REAL,
            sides: |ask, x| power_of_root(ask(Cbrt, x)?, 3, x),
        },
        Identity {
            name: "atan(tan x) = x",
            functions: &[Tan, Atan],
            domain: (Some("-0.7853981"), Some("0.7853981")),
            sides: atan_of_tan,
        },
        Identity {
            name: "tanh(atanh x) = x",
            functions: &[Atanh, Tanh],
            domain: (Some("-1"), Some("1")),
            sides: tanh_of_atanh,
        },
        Identity {
            name: "sin(-x) = -sin x",
            functions: &[Sin],
            domain: REAL,
            sides: |ask, x| odd(ask, Sin, x),
        },
        Identity {
            name: "cos(-x) = cos x",
            functions: &[Cos],
            domain: REAL,
            sides: |ask, x| {
                let (at_x, opposite) = (ask(Cos, x)?, ask(Cos, &-x.clone())?);
                Some(mirrored(at_x.is_unique, at_x, opposite))
            },
        },
        Identity {
            name: "atan(-x) = -atan x",
            functions: &[Atan],
            domain: REAL,
            sides: |ask, x| odd(ask, Atan, x),
        },
        Identity {
            name: "cbrt(-x) = -cbrt x",
            functions: &[Cbrt],
            domain: REAL,
            sides: |ask, x| odd(ask, Cbrt, x),
        },
    ]
};

fn one() -> Number {
    Radix::Decimal.number(1, 0)
}

/// The end of a round trip from `x`, after the second function has passed on `carried` of error.
fn back_at(x: &Number, end: Measured, carried: &Number) -> Option<Sides> {
    Some(Sides { got: end.value, wanted: x.clone(), tolerance: carried + &end.error })
}

/// An error u in ln x multiplies exp by e^u, and e^u - 1 is at most u + u² for u up to 1.
fn exp_of_ln(ask: Ask<'_>, x: &Number) -> Option<Sides> {
    let Measured { value, error: u, .. } =
        ask(Function::Ln, x).filter(|ln| ln.error.size() <= 0)?;
    back_at(x, ask(Function::Exp, &value)?, &(x * &(&u + &u.pow(2))))
}

/// The slope of ln between y and the true exp x is at most 1 / (y - u).
fn ln_of_exp(ask: Ask<'_>, x: &Number) -> Option<Sides> {
    let Measured { value: y, error: u, .. } = ask(Function::Exp, x)?;
    let least = Some(&y - &u).filter(|least| !least.is_negative())?;
    let mut carried = u.quotient(&least, u.size() - least.size() - 3)?.kept;
    carried.step(1);
    back_at(x, ask(Function::Ln, &y)?, &carried)
}

/// The slope of atan is at most 1.
fn atan_of_tan(ask: Ask<'_>, x: &Number) -> Option<Sides> {
    let tan = ask(Function::Tan, x)?;
    back_at(x, ask(Function::Atan, &tan.value)?, &tan.error)
}

/// The slope of tanh is 1 - x² at atanh x. Within u of there it grows by e^2u at most, which is
/// below 1 + 7u for u up to 1.
fn tanh_of_atanh(ask: Ask<'_>, x: &Number) -> Option<Sides> {
    let Measured { value, error: u, .. } =
        ask(Function::Atanh, x).filter(|atanh| atanh.error.size() <= 0)?;
    let growth = &one() + &(&u * &Radix::Decimal.number(7, 0));
    let slope = &(&one() - &x.pow(2)) * &growth;
    back_at(x, ask(Function::Tanh, &value)?, &(&slope * &u))
}

/// The power is taken exactly, so an error u in r moves it by (|r| + u)^n - |r|^n at most.
fn power_of_root(root: Measured, degree: u32, x: &Number) -> Option<Sides> {
    let size = root.value.clone().abs();
    let tolerance = &(&size + &root.error).pow(degree) - &size.pow(degree);
    Some(Sides { got: root.value.pow(degree), wanted: x.clone(), tolerance })
}

fn pythagoras(ask: Ask<'_>, x: &Number) -> Option<Sides> {
    let sin = power_of_root(ask(Function::Sin, x)?, 2, x)?;
    let cos = power_of_root(ask(Function::Cos, x)?, 2, x)?;
    Some(Sides {
        got: &sin.got + &cos.got,
        wanted: one(),
        tolerance: &sin.tolerance + &cos.tolerance,
    })
}

fn odd(ask: Ask<'_>, function: Function, x: &Number) -> Option<Sides> {
    let (at_x, opposite) = (ask(function, x)?, ask(function, &-x.clone())?);
    let exactly = at_x.is_unique && at_x.is_symmetric;
    Some(mirrored(exactly, Measured { value: -at_x.value, ..at_x }, opposite))
}

/// Two results that have one true value.
fn mirrored(exactly: bool, wanted: Measured, got: Measured) -> Sides {
    let tolerance = if exactly { Radix::Decimal.number(0, 0) } else { &wanted.error + &got.error };
    Sides { got: got.value, wanted: wanted.value, tolerance }
}
