//! Exact numbers in radix 2 or 10, the values that types hold, and their text.

mod arithmetic;
mod exact;
mod literal;
mod magnitude;
mod mode;
mod radix;
mod real;
pub(crate) mod scan;
mod text;
mod value;

pub(crate) use exact::LIMIT;
pub use exact::Number;
pub(crate) use literal::{Lengths, Literal, Unreadable, signed_digits};
pub use mode::RoundingMode;
pub(crate) use mode::{Modes, Rest};
pub use radix::Radix;
pub(crate) use real::Real;
pub(crate) use text::abridge;
pub use value::Value;
