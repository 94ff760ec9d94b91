//! What a subject can be asked.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::Error;

macro_rules! functions {
    ($($list:ident: $list_doc:literal [$($variant:ident $name:literal $arity:literal $doc:literal,)*])*) => {
        /// A function or operation that a subject can claim.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Function {
            $($(#[doc = $doc] #[serde(rename = $name)] $variant,)*)*
        }

        impl Function {
            $(#[doc = $list_doc] pub const $list: &'static [Function] = &[$(Self::$variant),*];)*

            /// The name used in attributes, file names and reports.
            pub const fn name(self) -> &'static str {
                match self { $($(Self::$variant => $name,)*)* }
            }

            /// How many inputs a case has.
            pub const fn arity(self) -> usize {
                match self { $($(Self::$variant => $arity,)*)* }
            }
        }
    };
}

functions! {
    ALL: "The 30 functions that have stored answers." [
        Sqrt "sqrt" 1 "The square root.",
        Cbrt "cbrt" 1 "The real cube root.",
        Exp "exp" 1 "e to the power x.",
        Exp2 "exp2" 1 "2 to the power x.",
        Expm1 "expm1" 1 "exp(x) - 1.",
        Ln "ln" 1 "The natural logarithm.",
        Log2 "log2" 1 "The logarithm to base 2.",
        Log10 "log10" 1 "The logarithm to base 10.",
        Log1p "log1p" 1 "ln(1 + x).",
        Sin "sin" 1 "The sine of radians.",
        Cos "cos" 1 "The cosine of radians.",
        Tan "tan" 1 "The tangent of radians.",
        Asin "asin" 1 "The inverse sine.",
        Acos "acos" 1 "The inverse cosine.",
        Atan "atan" 1 "The inverse tangent.",
        Sinh "sinh" 1 "The hyperbolic sine.",
        Cosh "cosh" 1 "The hyperbolic cosine.",
        Tanh "tanh" 1 "The hyperbolic tangent.",
        Asinh "asinh" 1 "The inverse hyperbolic sine.",
        Acosh "acosh" 1 "The inverse hyperbolic cosine.",
        Atanh "atanh" 1 "The inverse hyperbolic tangent.",
        Log "log" 2 "log(x, base).",
        Atan2 "atan2" 2 "atan2(y, x), the angle of the point (x, y).",
        Powf "powf" 2 "x to the power y.",
        Hypot "hypot" 2 "sqrt(x² + y²).",
        Add "add" 2 "x + y.",
        Sub "sub" 2 "x - y.",
        Mul "mul" 2 "x × y.",
        Div "div" 2 "x / y.",
        Rem "rem" 2 "The remainder of x / y, with the sign of x.",
    ]
    OPERATIONS: "The operations whose cases are all generated. See [`Operation`](crate::Operation)." [
        RoundPlaces "round_places" 2 "x rounded to n places.",
        RoundDigits "round_digits" 2 "x rounded to n significant digits.",
        Parse "parse" 1 "Text of any length, rounded into the format.",
        PrintPlaces "print_places" 2 "x printed with exactly n places.",
        Compare "compare" 2 "The order of x and y, whose answer is -1, 0 or 1.",
        ToF64 "to_f64" 1 "x rounded to an `f64`.",
    ]
}

impl Function {
    /// Whether this is one of [`Function::OPERATIONS`].
    pub const fn is_operation(self) -> bool {
        self as usize >= Self::ALL.len()
    }

    /// How many of the leading inputs are values of the subject's type. The rest are text or counts.
    pub(crate) const fn operands(self) -> usize {
        match self {
            Self::Parse => 0,
            Self::RoundPlaces | Self::RoundDigits | Self::PrintPlaces => 1,
            _ => self.arity(),
        }
    }
}

impl fmt::Display for Function {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Function {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        crate::error::choose("function", name, &[Self::ALL, Self::OPERATIONS].concat())
    }
}
