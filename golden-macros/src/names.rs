//! The core's vocabulary, which a macro cannot import. A test holds the two equal.

/// What a function is given, before any mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Operand,
    Count,
    Text,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Function {
    pub name: &'static str,
    pub inputs: &'static [Input],
    /// For an operation, the variant of `Reply` that it gives.
    pub reply: Option<&'static str>,
}

impl Function {
    pub fn named(name: &str) -> Option<&'static Self> {
        FUNCTIONS.iter().find(|function| function.name == name)
    }

    /// Its variant of `Function`, and of `Operation` if it is one.
    pub fn variant(&self) -> String {
        self.name.split('_').map(|word| word[..1].to_uppercase() + &word[1..]).collect()
    }
}

const fn unary(name: &'static str) -> Function {
    Function { name, inputs: &[Input::Operand], reply: None }
}

const fn binary(name: &'static str) -> Function {
    Function { name, inputs: &[Input::Operand; 2], reply: None }
}

const fn operation(name: &'static str, inputs: &'static [Input], reply: &'static str) -> Function {
    Function { name, inputs, reply: Some(reply) }
}

#[rustfmt::skip]
pub const FUNCTIONS: &[Function] = &[
    unary("sqrt"), unary("cbrt"), unary("exp"), unary("exp2"), unary("expm1"),
    unary("ln"), unary("log2"), unary("log10"), unary("log1p"),
    unary("sin"), unary("cos"), unary("tan"), unary("asin"), unary("acos"), unary("atan"),
    unary("sinh"), unary("cosh"), unary("tanh"), unary("asinh"), unary("acosh"), unary("atanh"),
    binary("log"), binary("atan2"), binary("powf"), binary("hypot"),
    binary("add"), binary("sub"), binary("mul"), binary("div"), binary("rem"),
    operation("round_places", &[Input::Operand, Input::Count], "Value"),
    operation("round_digits", &[Input::Operand, Input::Count], "Value"),
    operation("parse", &[Input::Text], "Value"),
    operation("print_places", &[Input::Operand, Input::Count], "Text"),
    operation("compare", &[Input::Operand; 2], "Order"),
    operation("to_f64", &[Input::Operand], "Float"),
];

pub const MODES: &[&str] = &[
    "HalfToEven",
    "HalfAwayFromZero",
    "HalfTowardZero",
    "Ceiling",
    "Floor",
    "Trunc",
    "AwayFromZero",
    "ZeroFiveUp",
];

pub const OVERFLOWS: &[&str] =
    &["Panic", "Error", "Absent", "Infinity", "Saturate", "Truncate", "Wrap", "Never"];

pub const UNDERFLOWS: &[&str] = &["Round", "Zero", "Absent", "Error", "Panic"];

/// The deepest scale that the shipped answers grade.
pub const DEEPEST_SCALE: i64 = 1231;
