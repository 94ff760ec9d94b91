//! The tests that are timed, written as users write them.

use decimal_golden::{GoldenSubject, golden_test};

use crate::sheet::{Text, look_up};

#[golden_test(ignore)]
#[derive(GoldenSubject)]
#[golden(value = f64, mode = HalfToEven, overflow = Infinity, limits = binary(bits = 53), within_ulps = 4,
    methods(exp, exp2, exp10 = |x: f64| 10f64.powf(x), expm1 = exp_m1, ln, log2, log10, log1p = ln_1p,
        sin, cos, tan, asin, acos, atan, sinh, cosh, tanh, asinh = libm::asinh, acosh = libm::acosh,
        atanh = libm::atanh, log, atan2, powf))]
struct F64;

/// The 2^24 multiples of 2^-22 that lie between 0 and 4.
#[golden_test(exhaustive, ignore)]
#[derive(GoldenSubject)]
#[golden(value = f32, mode = HalfToEven, overflow = Infinity, limits = binary(bits = 24), within_ulps = 4,
    operands = [fixed(fraction_bits = 22, min = 0, max = 4)],
    methods(exp, ln, log10, sin, tan, atan, sinh, asinh = libm::asinhf))]
struct F32;

/// The 2^22 numbers of Q16.16 that lie between 0 and 64.
#[golden_test(exhaustive, ignore)]
#[derive(GoldenSubject)]
#[golden(value = i32, mode = HalfToEven, overflow = Saturate, within_ulps = 1,
    limits = fixed(fraction_bits = 16, min = -32768, max = 32767.99999),
    operands = [fixed(fraction_bits = 16, min = 0.00002, max = 64)],
    methods(exp = |x: i32| in_steps(f64::exp, x), ln = |x: i32| in_steps(f64::ln, x),
        log10 = |x: i32| in_steps(f64::log10, x), sin = |x: i32| in_steps(f64::sin, x),
        tan = |x: i32| in_steps(f64::tan, x), atan = |x: i32| in_steps(f64::atan, x),
        sinh = |x: i32| in_steps(f64::sinh, x), asinh = |x: i32| in_steps(libm::asinh, x)))]
struct Q16;

fn in_steps(function: fn(f64) -> f64, steps: i32) -> i32 {
    (function(f64::from(steps) / 65536.0) * 65536.0).round() as i32
}

/// A type that goes from text to text, as the loop does.
macro_rules! decimal {
    ($name:ident: $($limits:tt)*) => {
        decimal!($name [$($limits)*]
            [exp exp2 exp10 expm1 ln log2 log10 log1p sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh sqrt]
            [log atan2 powf add sub mul div rem]);
    };
    ($name:ident [$($limits:tt)*] [$($one:ident)*] [$($two:ident)*]) => {
        #[golden_test(ignore)]
        #[derive(GoldenSubject)]
        #[golden(value = Text, mode = HalfToEven, overflow = Absent, limits = $($limits)*,
            methods($($one = |x| look_up(&[*x]),)* $($two = |x, y| look_up(&[*x, *y]),)*))]
        pub struct $name;
    };
}

decimal!(D28: coefficient(bits = 96, max_scale = 28));
decimal!(D38: fixed(width = 38, scale = 19));
decimal!(D300: fixed(width = 300, scale = 290));
decimal!(D1232: fixed(width = 1232, scale = 1222));
