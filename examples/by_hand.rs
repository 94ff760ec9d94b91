//! A subject written without `#[golden_subject]`, and tested through a function that returns it.
//!
//! `cargo test --example by_hand` grades it.

use std::collections::BTreeMap;

use decimal_golden::{
    Capabilities, Claim, Computed, DecimalSubject, FnSupport, Format, Function, Gate, Limits,
    Overflow, Radix, RoundingMode, Subject, golden_test,
};

const FORMAT: Format = Format::binary(f32::MANTISSA_DIGITS);

struct Single;

impl DecimalSubject for Single {
    type Value = f32;

    fn capabilities(&self) -> Capabilities {
        let support = FnSupport { mode: RoundingMode::HalfToEven, overflow: Overflow::Infinity };
        Capabilities {
            name: "f32".into(),
            radix: Radix::Binary,
            config: BTreeMap::new(),
            functions: BTreeMap::from([(Function::Sqrt, support), (Function::Mul, support)]),
        }
    }

    /// Names the real format. Without this, `limits` decides, and it can only count decimal places.
    fn claims(&self) -> Vec<Claim> {
        let claim = |(function, support): (Function, FnSupport)| {
            let mut claim = Claim::new(function, support.mode, support.overflow);
            claim.format = Some(FORMAT);
            claim
        };
        self.capabilities().functions.into_iter().map(claim).collect()
    }

    fn limits(&self, value: &str) -> Limits {
        FORMAT.limits(value)
    }

    fn string_to_value(&self, text: &str) -> f32 {
        text.parse().expect("a decimal number")
    }

    fn value_to_string(&self, value: &f32) -> String {
        format!("{value:e}")
    }

    fn execute(
        &self,
        function: Function,
        _: RoundingMode,
        _: Overflow,
    ) -> impl Fn(&[f32]) -> Computed<f32> {
        move |inputs| match function {
            Function::Sqrt => Computed::Value(inputs[0].sqrt()),
            Function::Mul => Computed::Value(inputs[0] * inputs[1]),
            _ => Computed::Error("not claimed".into()),
        }
    }
}

#[golden_test(sqrt, mul)]
fn single() -> impl DecimalSubject {
    Single
}

fn main() {
    Gate::new(vec![Subject::new(single())]).assert_all();
    println!("f32 rounds sqrt and mul correctly");
}
