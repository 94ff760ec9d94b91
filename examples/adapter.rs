//! An adapter for someone else's type.
//!
//! `cargo test --example adapter` holds the library to its baseline of known failures, and
//! `cargo run --example adapter` shows what those are for `ln`.

use decimal_golden::{Function, Gate, GoldenSubject, golden_subject, golden_test};
use rust_decimal::{Decimal, MathematicalOps};

struct RustDecimal;

#[golden_test(add, mul)]
#[golden_test(sqrt, ln, baseline = "tests/baselines")]
#[golden_subject(mode = HalfToEven, overflow = Absent, limits = coefficient(bits = 96, max_scale = 28),
                 methods(add = checked_add, mul = checked_mul))]
impl RustDecimal {
    fn sqrt(x: &Decimal) -> Option<Decimal> {
        x.sqrt()
    }

    fn ln(x: Decimal) -> Option<Decimal> {
        x.checked_ln()
    }
}

fn main() -> Result<(), decimal_golden::Error> {
    println!("{}", Gate::new(RustDecimal::subjects()).run(Function::Ln)?);
    Ok(())
}
