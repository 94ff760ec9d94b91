//! The functions that the oracle knows, each as a ball at one width.

use super::ball::Ball;
use super::constants::Constant;
use super::limbs::Limbs;
use super::width::Width;
use crate::function::Function;
use crate::number::Number;

/// A function whose results are irrational, but for a few.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Curve {
    Exp,
    Exp2,
    Exp10,
    Expm1,
    Ln,
    Log2,
    Log10,
    Log1p,
    Sin,
    Cos,
    Tan,
    Asin,
    Acos,
    Atan,
    Sinh,
    Cosh,
    Tanh,
    Asinh,
    Acosh,
    Atanh,
    Log,
    Atan2,
    Power,
}

/// Where a function of one operand may start to bend the other way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Bends {
    /// Only at an operand of zero. On each side of that it only rises, or only falls.
    AtZero,
    /// Only where it changes its sign, which it does at points that are more than 1 apart.
    WhereItCrosses,
}

impl Curve {
    /// `None` for a function that integers alone can answer.
    #[inline]
    pub fn of(function: Function) -> Option<Self> {
        use Function::*;
        Some(match function {
            Exp => Self::Exp,
            Exp2 => Self::Exp2,
            Exp10 => Self::Exp10,
            Expm1 => Self::Expm1,
            Ln => Self::Ln,
            Log2 => Self::Log2,
            Log10 => Self::Log10,
            Log1p => Self::Log1p,
            Sin => Self::Sin,
            Cos => Self::Cos,
            Tan => Self::Tan,
            Asin => Self::Asin,
            Acos => Self::Acos,
            Atan => Self::Atan,
            Sinh => Self::Sinh,
            Cosh => Self::Cosh,
            Tanh => Self::Tanh,
            Asinh => Self::Asinh,
            Acosh => Self::Acosh,
            Atanh => Self::Atanh,
            Log => Self::Log,
            Atan2 => Self::Atan2,
            Powf | Powi => Self::Power,
            Sqrt | Cbrt | Hypot | Add | Sub | Mul | Div | Rem | RoundPlaces | RoundDigits
            | Parse | PrintPlaces | Compare | ToF64 | Convert | Fma | MulDiv | Recip | DivWhole
            | RemFloor | RemNearest | Sum | Mean => return None,
        })
    }

    /// `None` is always safe, and only makes `exhaustive` slower.
    pub fn bends(self) -> Option<Bends> {
        use Curve::*;
        match self {
            Exp | Exp2 | Exp10 | Expm1 | Ln | Log2 | Log10 | Log1p | Asin | Acos | Atan | Sinh
            | Cosh | Tanh | Asinh | Acosh | Atanh => Some(Bends::AtZero),
            Sin | Cos | Tan => Some(Bends::WhereItCrosses),
            Log | Atan2 | Power => None,
        }
    }

    /// Whether it has a finite value there that no convention decides.
    #[inline]
    pub fn admits(self, x: &Number, y: &Number) -> bool {
        use Curve::*;
        let is_positive = |x: &Number| !x.is_negative() && !x.is_zero();
        let is_fraction = |x: &Number| x.is_zero() || x.size() <= 0;
        match self {
            Exp | Exp2 | Exp10 | Expm1 | Sin | Cos | Tan | Atan | Sinh | Cosh | Tanh | Asinh => {
                true
            }
            Ln | Log2 | Log10 => is_positive(x),
            Log => is_positive(x) && is_positive(y) && !is_unit(y),
            Log1p => !x.is_negative() || is_fraction(x),
            Asin | Acos => is_fraction(x) || is_unit(x),
            Atanh => is_fraction(x),
            Acosh => !x.is_negative() && !is_fraction(x),
            Atan2 => !x.is_zero() || !y.is_zero(),
            Power if x.is_zero() => is_positive(y),
            Power => !x.is_negative() || y.is_whole(),
        }
    }
}

impl<L: Limbs> Width<L> {
    /// The function's value, which is not zero. For a function of one operand, `y` is ignored.
    pub fn value(&self, curve: Curve, x: &Number, y: &Number) -> Ball<L> {
        use Curve::*;
        let odd = |value: Ball<L>| value.negated_if(x.is_negative());
        match curve {
            Exp => self.exp(&self.ball(x)),
            Exp2 => self.exp2(&self.ball(x)),
            Exp10 => self.exp2(&self.ball(x).times(self.constant(Constant::Log2Of10))),
            Expm1 => self.expm1(&self.ball(x)),
            Ln => self.ln(x),
            Log2 => self.ln(x).times(self.constant(Constant::Log2OfE)),
            Log10 => self.ln(x).times(self.constant(Constant::Log10OfE)),
            Log1p => self.log1p(x),
            Log => self.quotient(&self.ln(x), &self.ln(y)),
            Power => {
                let power = self.exp(&self.ball(y).times(&self.ln(x)));
                power.negated_if(x.is_negative() && y.is_odd())
            }
            Sin => odd(self.sin(x, 0)),
            Cos => self.sin(x, 1),
            Tan => odd(self.tan(x)),
            Asin => {
                let (sine, cosine) = self.legs(x);
                odd(self.angle(&sine, &cosine))
            }
            Acos => {
                let (cosine, sine) = self.legs(x);
                self.mirrored_if(self.angle(&sine, &cosine), x.is_negative())
            }
            Atan => odd(self.angle(&self.magnitude(x), &self.one)),
            Atan2 => {
                let angle = self.angle(&self.magnitude(x), &self.magnitude(y));
                odd(self.mirrored_if(angle, y.is_negative()))
            }
            Sinh => self.sinh(&self.ball(x)),
            Cosh => self.cosh(&self.ball(x)),
            Tanh => odd(self.tanh(self.magnitude(x))),
            Asinh => odd(self.asinh(&self.magnitude(x))),
            Acosh => self.acosh(x),
            Atanh => odd(self.atanh(x)),
        }
    }
}

/// Whether `x` is 1 or -1.
#[inline]
pub(super) fn is_unit(x: &Number) -> bool {
    x.size() == 1 && x.compare_magnitude(&x.radix.number(1, 0)).is_eq()
}
