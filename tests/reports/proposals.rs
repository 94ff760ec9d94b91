//! A failing test proposes a declaration, and the subject then passes under it.

use decimal_golden::Findings;

use crate::assert_has;
use crate::fixture::sloppy;
use crate::subjects::{graded, root, six_digits};

fn proposal(findings: &Findings) -> Option<String> {
    let text = findings.to_string();
    text.lines().find_map(|line| Some(line.strip_prefix("  if meant  ")?.to_owned()))
}

/// Declared as `wrong`, the method fails and is told `words`. Declared as `right`, it passes.
macro_rules! proposes {
    ($test:ident: $function:ident ($($common:tt)*) ($($wrong:tt)*) => ($($right:tt)*) $words:literal $method:item) => {
        #[test]
        fn $test() {
            let wrong = graded!($function, ($($common)*, $($wrong)*), $method);
            assert_has(&proposal(&wrong).unwrap_or_else(|| wrong.to_string()), $words);
            let right = graded!($function, ($($common)*, $($right)*), $method);
            assert!(right.passed(), "{right}");
        }
    };
}

proposes!(a_mode: Div (overflow = Absent, limits = fixed(width = 6, scale = 0))
    (mode = HalfToEven) => (mode = Trunc) "would pass with `mode = Trunc`"
    fn div(x: i64, y: i64) -> Option<i64> { x.checked_div(y) });

proposes!(zero_where_undefined: Div (mode = Trunc, overflow = Absent, limits = fixed(width = 6, scale = 0))
    () => (undefined = Zero) "would pass with `undefined = Zero`"
    fn div(x: i64, y: i64) -> i64 { x.checked_div(y).unwrap_or(0) });

proposes!(two_options_at_once: Div (overflow = Absent, limits = fixed(width = 6, scale = 0))
    (mode = Floor) => (mode = Trunc, undefined = Panic) "would pass with `undefined = Panic` and `mode = Trunc`"
    fn div(x: i64, y: i64) -> Option<i64> { Some(x / y) });

proposes!(saturation: Add (mode = Floor, limits = fixed(width = 6, scale = 0))
    (overflow = Absent) => (overflow = Saturate) "would pass with `overflow = Saturate`"
    fn add(x: i64, y: i64) -> i64 { (x + y).clamp(-999_999, 999_999) });

proposes!(wrapping: Mul (mode = Floor, limits = fixed(scale = 0, min = i32::MIN, max = i32::MAX))
    (overflow = Panic) => (overflow = Wrap) "would pass with `overflow = Wrap`"
    fn mul(x: i32, y: i32) -> i32 { x.wrapping_mul(y) });

proposes!(refusal_to_round: Div (mode = Trunc, overflow = Absent, limits = fixed(width = 6, scale = 0))
    () => (inexact = Absent) "would pass with `inexact = Absent`"
    fn div(x: i64, y: i64) -> Option<i64> { (x.checked_rem(y)? == 0).then(|| x / y) });

proposes!(flush_to_zero: Mul (mode = HalfToEven, overflow = Infinity, limits = binary(bits = 24))
    () => (underflow = Zero) "would pass with `underflow = Zero`"
    fn mul(x: f32, y: f32) -> f32 { if (x * y).is_subnormal() { x * y * 0.0 } else { x * y } });

proposes!(no_specials: Sqrt (mode = HalfToEven, overflow = Infinity, limits = binary(bits = 53))
    () => (specials = false) "would pass with `specials = false`"
    fn sqrt(x: f64) -> f64 { if x.is_nan() { 42.0 } else { x.sqrt() } });

// The worst case is a perfect square, whose root is 3 too large.
proposes!(a_bound_in_ulps: Sqrt (mode = Floor, overflow = Absent, limits = fixed(scale = 0, min = 0, max = 9999))
    () => (max_error = ulps(3.01)) "would pass with `max_error = ulps(3.01)` (or the looser `within_ulps = 3`)"
    fn sqrt(x: u32) -> u32 { x.isqrt() + if x % 4 == 1 { 3 } else { 0 } });

proposes!(a_relative_bound: Sqrt (mode = HalfToEven, overflow = Infinity, limits = binary(bits = 53))
    () => (max_error = relative(2.6e-9)) "would pass with `max_error = relative(2.6e-9)`"
    fn sqrt(x: f64) -> f64 { x.sqrt() * (1.0 + 2.5e-9) });

proposes!(a_domain_by_size: Sqrt (mode = HalfToEven, overflow = Infinity, specials = false, limits = binary(bits = 53))
    () => (domain = |x| *x < 1e30) "would pass with a `domain` in which the input is smaller than 1e30 in size"
    fn sqrt(x: f64) -> f64 { x.min(1e30).sqrt() });

proposes!(a_domain_by_sign: Sub (mode = Floor, overflow = Absent, limits = fixed(width = 6, scale = 0))
    () => (domain = |_, y| *y >= 0) "would pass with a `domain` in which the second input is not negative"
    fn sub(x: i64, y: i64) -> Option<i64> { assert!(y >= 0); six_digits(x - y) });

proposes!(a_float_declared_as_decimal: Sqrt (mode = HalfToEven, overflow = Infinity)
    (limits = significant(digits = 15, min_exponent = -300, max_exponent = 300))
    => (limits = binary(bits = 53)) "declare `limits = binary(bits = 53)`"
    fn sqrt(x: f64) -> f64 { x.sqrt() });

#[test]
fn binary_fixed_point_declared_as_decimal() {
    let findings = graded!(
        Div,
        (mode = Trunc, overflow = Absent, limits = fixed(width = 8, scale = 4)),
        fn div(x: f64, y: f64) -> Option<f64> {
            Some((x / y * 4096.0).trunc() / 4096.0).filter(|quotient| quotient.abs() < 1e4)
        }
    );
    assert_has(&proposal(&findings).unwrap_or_default(), "`limits = fixed(fraction_bits = 12,");
}

#[test]
fn outliers_are_left_for_a_baseline() {
    let findings = graded!(
        Sqrt,
        (mode = Floor, overflow = Absent, limits = fixed(scale = 0, min = 0, max = 9999)),
        fn sqrt(x: u32) -> u32 {
            x.isqrt() + if x == 5 || x == 5000 { 7000 } else { x % 3 }
        }
    );
    assert_has(&proposal(&findings).unwrap(), "`within_ulps = 2` would leave 2 failures");
}

#[test]
fn nothing_is_proposed_that_would_not_pass() {
    let sometimes_saturates = graded!(
        Add,
        (mode = Floor, overflow = Absent, limits = fixed(width = 6, scale = 0)),
        fn add(x: i64, y: i64) -> Option<i64> {
            six_digits(x + y).or((x % 2 == 0).then_some((x + y).clamp(-999_999, 999_999)))
        }
    );
    let sometimes_zero = graded!(
        Div,
        (mode = Trunc, overflow = Absent, limits = fixed(width = 6, scale = 0)),
        fn div(x: i64, y: i64) -> Option<i64> {
            x.checked_div(y).or((x % 2 == 0).then_some(0))
        }
    );
    let sometimes_rounds = graded!(
        Div,
        (mode = Trunc, overflow = Absent, limits = fixed(width = 6, scale = 0)),
        fn div(x: i64, y: i64) -> Option<i64> {
            (x.checked_rem(y)? % 2 == 0).then(|| x / y)
        }
    );
    let unrounded = graded!(
        RoundDigits,
        (
            mode = Floor,
            overflow = Absent,
            limits = fixed(width = 2, scale = 0),
            operations(round_digits)
        ),
        fn round_digits(x: i64, _digits: u32) -> i64 {
            x
        }
    );
    // A bound would pass here, but no sum of whole numbers has an excuse for one.
    let inexact_sum = sloppy::<0>();
    for findings in [sometimes_saturates, sometimes_zero, sometimes_rounds, unrounded, inexact_sum]
    {
        assert!(!findings.passed());
        assert_eq!(proposal(&findings), None, "{findings}");
    }
    assert_eq!(proposal(&root::<0>()), None);
}

// Inputs from 1e5 up are far off, or 500 ulps off. Smaller ones are only 1 off.
proposes!(a_bound_for_what_the_domain_keeps: Sqrt
(mode = HalfToEven, overflow = Infinity, specials = false, limits = binary(bits = 53))
() => (within_ulps = 1, domain = |x| *x < 1e5)
"`within_ulps = 1` and a `domain` in which the input is smaller than 1e5 in size"
fn sqrt(x: f64) -> f64 {
    let miss = if x < 1e5 { 1 } else if x > 1e100 { 500 } else { 1 << 40 };
    if x > 0.0 { f64::from_bits(x.sqrt().to_bits() + miss) } else { x.sqrt() }
});

#[test]
fn no_relative_bound_is_proposed_for_a_miss_of_zero() {
    let findings = graded!(
        Sqrt,
        (
            mode = HalfToEven,
            overflow = Infinity,
            specials = false,
            limits = binary(bits = 53),
            max_error = relative(0.05)
        ),
        fn sqrt(x: f64) -> f64 {
            if x == 0.0 { 1e-20 } else { x.sqrt() * 1.01 }
        }
    );
    let text = findings.to_string();
    assert!(text.contains("sqrt(0)") && !text.contains("`max_error = relative"), "{text}");
}
