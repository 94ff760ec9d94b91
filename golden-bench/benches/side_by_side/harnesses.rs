//! The same subjects and the same runner, written once and compiled against each harness.

macro_rules! against {
    ($harness:ident) => {
        use std::collections::BTreeMap;
        use std::path::Path;

        use $harness::{
            Capabilities, Computed, DecimalSubject, FileLoader, FnSupport, Function, GoldenRunner,
            Limits, NonReal, Overflow, OverflowValidator, ParallelRunner, Radix, RoundingMode,
            RoundingValidator, RunCollector, RunOnce, RunSummary,
        };

        pub const MODES: [RoundingMode; 8] = {
            use RoundingMode::*;
            [
                HalfToEven,
                HalfAwayFromZero,
                HalfTowardZero,
                Ceiling,
                Floor,
                Trunc,
                AwayFromZero,
                ZeroFiveUp,
            ]
        };

        /// The functions that both harnesses have.
        pub const FUNCTIONS: [Function; 28] = {
            use Function::*;
            [
                Sqrt, Cbrt, Exp, Exp2, Ln, Log2, Log10, Sin, Cos, Tan, Asin, Acos, Atan, Sinh,
                Cosh, Tanh, Asinh, Acosh, Atanh, Log, Atan2, Powf, Hypot, Add, Sub, Mul, Div, Rem,
            ]
        };

        pub fn capabilities(name: &str, mode: RoundingMode, overflow: Overflow) -> Capabilities {
            let functions = FUNCTIONS
                .into_iter()
                .map(|function| (function, FnSupport { mode, overflow }))
                .collect();
            Capabilities {
                name: name.into(),
                radix: Radix::Decimal,
                config: BTreeMap::new(),
                functions,
            }
        }

        /// Gives the number of cases graded.
        pub fn run(subject: &(impl DecimalSubject + Sync), answers: &Path, threads: usize) -> u64 {
            let runner = ParallelRunner {
                threads,
                strategy: RunOnce,
                loader: Box::new(FileLoader::new(answers)),
                validators: vec![
                    Box::new(RoundingValidator { gen_precision: 1233 }),
                    Box::new(OverflowValidator),
                ],
            };
            let mut results = RunCollector::new();
            results.add(runner.run(subject, &FUNCTIONS));
            let summary = RunSummary::tally(&[results]);
            (summary.pass + summary.bad + summary.panic) as u64
        }

        /// `f64`, graded at 9 places. Each call is made `repeats` times, to stand for a slow library.
        pub struct Float {
            pub repeats: u32,
        }

        impl DecimalSubject for Float {
            type Value = f64;

            fn name(&self) -> String {
                "f64".into()
            }

            fn capabilities(&self) -> Capabilities {
                capabilities("f64", RoundingMode::HalfToEven, Overflow::Infinity)
            }

            fn string_to_value(&self, text: &str) -> f64 {
                text.parse().expect("a decimal number")
            }

            fn value_to_string(&self, value: &f64) -> String {
                format!("{value}")
            }

            fn limits(&self, _: &str) -> Limits {
                Limits {
                    min_value: None,
                    max_value: None,
                    max_precision: 9,
                    max_significant_digits: Some(16),
                }
            }

            fn execute(
                &self,
                function: Function,
                _: RoundingMode,
                _: Overflow,
            ) -> impl Fn(&[f64]) -> Computed<f64> {
                move |inputs| {
                    let mut result = float(function, inputs);
                    for _ in 0..self.repeats {
                        result = float(function, std::hint::black_box(inputs));
                    }
                    match result {
                        f64::INFINITY => Computed::NonReal(NonReal::PositiveInfinity),
                        f64::NEG_INFINITY => Computed::NonReal(NonReal::NegativeInfinity),
                        _ if result.is_nan() => Computed::NonReal(NonReal::NaN),
                        _ => Computed::Value(result),
                    }
                }
            }
        }

        fn float(function: Function, inputs: &[f64]) -> f64 {
            use Function::*;
            let (x, y) = (inputs[0], inputs[inputs.len() - 1]);
            match function {
                Sqrt => x.sqrt(),
                Cbrt => x.cbrt(),
                Exp => x.exp(),
                Exp2 => x.exp2(),
                Ln => x.ln(),
                Log2 => x.log2(),
                Log10 => x.log10(),
                Sin => x.sin(),
                Cos => x.cos(),
                Tan => x.tan(),
                Asin => x.asin(),
                Acos => x.acos(),
                Atan => x.atan(),
                Sinh => x.sinh(),
                Cosh => x.cosh(),
                Tanh => x.tanh(),
                Asinh => x.asinh(),
                Acosh => x.acosh(),
                Atanh => x.atanh(),
                Log => x.log(y),
                Atan2 => x.atan2(y),
                Powf => x.powf(y),
                Hypot => x.hypot(y),
                Add => x + y,
                Sub => x - y,
                Mul => x * y,
                Div => x / y,
                _ => x % y,
            }
        }
    };
}

pub mod ours {
    against!(decimal_golden);
}

pub mod theirs {
    against!(reference);
}
