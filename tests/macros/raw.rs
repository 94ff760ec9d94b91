//! Values that travel as bits, and not as text.

use std::fmt;
use std::str::FromStr;

use decimal_golden::Function::{Add, Mul};
use decimal_golden::{DecimalSubject, GoldenSubject, golden_test};
use num_bigint::BigInt;

use crate::{assert_fails, format, gate};

/// Steps of 2^-4. Its printer keeps one place, which cannot tell all of them apart.
#[golden_test(add)]
#[derive(Clone, Copy, GoldenSubject)]
#[golden(mode = Floor, overflow = Absent, from_raw = Sixteenths, to_raw = |x| x.0,
    limits = fixed(fraction_bits = 4, min = Sixteenths(i8::MIN), max = Sixteenths(i8::MAX)),
    methods(add = |x, y| x.0.checked_add(y.0).map(Sixteenths)),
    operations(parse, #[golden(mode = HalfToEven)] print_places))]
struct Sixteenths(i8);

impl fmt::Display for Sixteenths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.*}", f.precision().unwrap_or(1), f64::from(self.0) / 16.0)
    }
}

impl FromStr for Sixteenths {
    type Err = std::num::ParseFloatError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(Self((text.parse::<f64>()? * 16.0).round() as i8))
    }
}

#[test]
fn a_printers_fault_is_a_finding_of_print_places_alone() {
    assert_eq!(format(&Sixteenths(0), Add), "fixed(fraction_bits = 4, min = -8, max = 7.9375)");
    assert_fails::<Sixteenths>("print_places", "reads back as");
}

/// The hardware's own bits are the check on ours.
#[golden_test(sqrt, div, cases = 500)]
#[derive(GoldenSubject)]
#[golden(value = f32, mode = HalfToEven, overflow = Infinity, limits = binary(bits = 24),
    from_raw = f32::from_bits, to_raw = f32::to_bits, methods(sqrt), operators(div))]
struct Bits;

#[test]
fn ieee_bits_are_the_hardwares() {
    let subnormal = f64::from(f32::from_bits(5));
    for text in
        ["1.5", "-0", "-inf", "NaN", &format!("{subnormal:.200}"), &format!("{:.0}", f32::MAX)]
    {
        let expected: f32 = text.parse().unwrap();
        assert_eq!(Bits.string_to_value(text).to_bits(), expected.to_bits(), "{text}");
        assert_eq!(
            Bits.value_to_string(&expected).parse::<f32>().unwrap().to_bits(),
            expected.to_bits()
        );
    }
}

#[derive(GoldenSubject)]
#[golden(value = u16, mode = HalfToEven, overflow = Never, limits = binary(bits = 11),
    from_raw = |bits: u16| bits, to_raw = |bits| *bits, operators(mul))]
struct NoRange;

#[test]
fn bits_without_a_range_say_what_to_add() {
    assert_fails::<NoRange>("mul", "min_exponent = -14");
}

struct Cents(BigInt);

#[golden_test(cases = 300)]
#[derive(GoldenSubject)]
#[golden(value = Cents, mode = Trunc, overflow = Never, limits = fixed(scale = 2),
    from_raw = Cents, to_raw = |x| x.0.clone(), methods(mul = |x, y| Cents(&x.0 * &y.0 / 100)))]
struct Unbounded;

#[test]
fn a_raw_value_may_be_any_integer_with_text() {
    assert_eq!(format(&Unbounded, Mul), "fixed(scale = 2)");
    assert_eq!(Unbounded.string_to_value("-12.5").0, BigInt::from(-1250));
}

#[derive(GoldenSubject)]
#[golden(value = i16, mode = Floor, overflow = Saturate,
    limits = fixed(fraction_bits = 15, min = i16::MIN, max = i16::MAX), methods(
    add = saturating_add,
    mul = |x, y| ((i32::from(*x) * i32::from(*y)) >> 15).min(i16::MAX.into()) as i16,
    #[golden(function = mul)] unscaled = saturating_mul,
))]
struct Q15;

#[test]
fn a_primitive_integer_counts_steps() {
    gate::<Q15>().assert_method("add");
    gate::<Q15>().assert_method("mul");
    assert_fails::<Q15>("unscaled", "wrong value");
}

#[derive(GoldenSubject)]
#[golden(value = f64, mode = HalfToEven, overflow = Never, result = exact,
    limits = binary(bits = 53, min_exponent = -100, max_exponent = 100), methods(
    mul = |x, y| (x * y, x.mul_add(*y, -(x * y))),
    #[golden(function = mul)] rounded = |x, y| [x * y, 0.0],
))]
struct TwoProduct;

#[test]
fn a_pair_of_floats_is_its_exact_sum() {
    gate::<TwoProduct>().assert_method("mul");
    assert_fails::<TwoProduct>("rounded", "wrong value");
}

#[derive(GoldenSubject)]
#[golden(value = f64, mode = HalfToEven, overflow = Never, limits = significant(digits = 30), methods(sqrt))]
struct TooShort;

#[test]
fn a_primitive_has_no_printer_to_blame() {
    let findings = gate::<TooShort>().run(decimal_golden::Function::Sqrt).unwrap().to_string();
    assert!(findings.contains("wrong value") && !findings.contains("printer alone"), "{findings}");
}

/// Only a count: its scale is that of the operand or result that it is.
#[derive(Clone, Copy)]
struct Units(i128);

#[derive(GoldenSubject)]
#[golden(value = Units, mode = Trunc, overflow = Never, from_raw = Units, to_raw = |x| x.0,
    limits = fixed(width = 18, scale = 4), methods(
    #[golden(result = fixed(width = 37, scale = 8))] mul = |x, y| Units(x.0 * y.0),
    #[golden(function = mul, result = fixed(width = 37, scale = 8))]
    rescaled = |x, y| Units(x.0 * y.0 / 10_000),
    #[golden(operands = [fixed(width = 9, scale = 4), fixed(width = 9, scale = 6)])]
    add = |x, y| Units((x.0 * 100 + y.0) / 100),
    #[golden(limits = fixed(scale = 6, min = Units(-999), max = Units(999)), overflow = Saturate)]
    sub = |x, y| Units((x.0 - y.0).clamp(-999, 999)),
))]
struct Widening;

#[test]
fn a_raw_value_counts_the_steps_of_a_finer_format() {
    ["mul", "add", "sub"].into_iter().for_each(|method| gate::<Widening>().assert_method(method));
    assert_fails::<Widening>("rescaled", "wrong value");
}

#[derive(GoldenSubject)]
#[golden(value = Units, mode = Trunc, overflow = Never, from_raw = Units, to_raw = |x| x.0,
    limits = fixed(scale = 4),
    methods(#[golden(operands = [_, fixed(width = 3, scale = 0)])] mul = |x, y| Units(x.0 * y.0)))]
struct CoarseOperand;

#[derive(GoldenSubject)]
#[golden(value = Units, mode = Trunc, overflow = Never, from_raw = Units, to_raw = |x| x.0,
    limits = fixed(width = 9, scale = 4),
    methods(#[golden(result = fixed(scale = 2))] convert = |x| Units(x.0 / 100)))]
struct CoarseResult;

#[test]
fn a_coarser_format_could_mean_either_step_and_is_refused() {
    assert_fails::<CoarseOperand>("mul", "cannot tell which of them `from_raw`");
    assert_fails::<CoarseResult>("convert", "cannot tell which of them `to_raw`");
}

#[derive(GoldenSubject)]
#[golden(value = u64, mode = HalfToEven, overflow = Infinity, limits = binary(bits = 24),
    from_raw = |bits: u64| bits, to_raw = |bits| *bits,
    methods(#[golden(result = binary(bits = 53, min_exponent = -200, max_exponent = 200))]
    convert = |x| f64::from(f32::from_bits(*x as u32)).to_bits()))]
struct WiderWithNoEncoding;

#[test]
fn bits_of_a_finer_format_that_has_no_encoding_are_refused() {
    assert_fails::<WiderWithNoEncoding>("convert", "cannot tell which of them `to_raw`");
}

#[derive(Clone, Copy)]
struct Single(f32);

/// A float stands for itself in any format.
#[golden_test]
#[derive(GoldenSubject)]
#[golden(value = Single, mode = HalfToEven, overflow = Infinity, limits = binary(bits = 24),
    from_raw = Single, to_raw = |x| x.0,
    methods(#[golden(operands = [fixed(fraction_bits = 8, min = 1, max = 3)])] sqrt = |x| Single(x.0.sqrt())))]
struct NarrowedFloat;

#[golden_test(cases = 300)]
#[derive(GoldenSubject)]
#[golden(value = Units, mode = Trunc, overflow = Never, from_raw = Units, to_raw = |x| x.0,
    limits = fixed(width = 9, scale = 4), methods(
    #[golden(result = fixed(scale = 2))] convert = |x| x.0 / 100,
    #[golden(result = exact)] add = |x, y| Units(x.0 + y.0),
))]
struct CoarsePrimitive;

#[golden_test(cases = 300)]
#[derive(GoldenSubject)]
#[golden(value = u64, mode = HalfToEven, overflow = Infinity, limits = binary(bits = 24),
    from_raw = |bits: u64| bits, to_raw = |bits| *bits, methods(#[golden(result = binary(bits = 53))]
    convert = |x| f64::from(f32::from_bits(*x as u32)).to_bits()))]
struct WiderBits;
