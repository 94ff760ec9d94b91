//! Results that no width decides: exact ones, those that hug a short number, and those out of reach.

use super::samples::evaluate;
use crate::number::{LIMIT, Number, Radix, Real};

/// The result of a call such as `log 8 4`, to `digits` digits of `radix`.
fn result(call: &str, radix: Radix, digits: i32) -> Option<Real> {
    let mut words = call.split(' ');
    let function = words.next().unwrap().parse().unwrap();
    let operands: Vec<_> = words.map(|word| Number::parse(word).unwrap()).collect();
    evaluate(function, &operands, radix, |size| size - digits)
}

#[test]
fn a_rational_result_is_exact_at_every_width() {
    for (call, value) in [
        ("exp 0.00", "1"),
        ("cos 0", "1"),
        ("cosh 0", "1"),
        ("acos 1.000", "0"),
        ("atan2 0 3", "0"),
        ("exp2 -3.0", "0.125"),
        ("exp10 -40000", "1e-40000"),
        ("log10 0.10", "-1"),
        ("log2 0.03125", "-5"),
        ("log 8 4", "1.5"),
        ("log 32 0.0009765625", "-0.5"),
        ("log 3.375 2.25", "1.5"),
        ("powf 0.0016 -0.75", "125"),
        ("powf 243 0.4", "9"),
        ("powf 1 0.123", "1"),
        ("powf 7 0", "1"),
        ("powf 0 2.5", "0"),
        ("powi -1.5 3", "-3.375"),
        ("powi -1 2000000001", "-1"),
        ("powi -1 2e9", "1"),
    ] {
        let value = Number::parse(value).unwrap();
        for digits in [6, 30, 45, 300] {
            let real = result(call, Radix::Decimal, digits).unwrap();
            assert!(real.exact && real.kept.equals(&value), "{call} is {real}");
        }
        let in_binary = value.in_radix(Radix::Binary);
        assert_eq!(result(call, Radix::Binary, 60).unwrap().exact, in_binary.is_some(), "{call}");
    }
}

#[test]
fn a_result_that_hugs_a_short_number_is_cut_on_its_own_side() {
    for (call, kept) in [
        ("sin 1e-4000", "99999e-4005"),
        ("sin -3e-4000", "-29999e-4004"),
        ("tan 1e-4000", "10000e-4004"),
        ("asin -1e-40000", "-10000e-40004"),
        ("atan 2e-9000", "19999e-9004"),
        ("sinh 2e-9000", "20000e-9004"),
        ("tanh 2e-9000", "19999e-9004"),
        ("asinh 2e-9000", "19999e-9004"),
        ("atanh 2e-9000", "20000e-9004"),
        ("expm1 2e-20000", "20000e-20004"),
        ("expm1 -2e-20000", "-19999e-20004"),
        ("log1p 2e-20000", "19999e-20004"),
        ("log1p -2e-20000", "-20000e-20004"),
        ("ln 1.00000000000000000000000000002", "19999e-33"),
        ("cos 1e-30000", "99999e-5"),
        ("cosh -1e-30000", "10000e-4"),
        ("exp 1e-30000", "10000e-4"),
        ("exp -1e-30000", "99999e-5"),
        ("exp2 -1e-30000", "99999e-5"),
        ("exp10 1e-30000", "10000e-4"),
        ("powf 0.5 1e-30000", "99999e-5"),
        ("powf 0.5 -1e-30000", "10000e-4"),
        ("tanh -1e9", "-99999e-5"),
        ("expm1 -1e30", "-99999e-5"),
        ("atan2 -1e-20000 4", "-24999e-20005"),
        ("log10 1000.00000000000000000000000000000000001", "30000e-4"),
        ("powf 8.99999999999999999999999999999999999 0.5", "29999e-4"),
        ("log 2 8", "33333e-5"),
    ] {
        let real = result(call, Radix::Decimal, 5).unwrap();
        assert_eq!((real.kept.in_e_notation().as_str(), real.exact), (kept, false), "{call}");
    }
}

#[test]
fn a_result_past_the_limit_on_size_keeps_its_side_and_sign() {
    for (call, is_large, negative) in [
        ("exp 1e30", true, false),
        ("exp 240000", true, false),
        ("exp -1e30", false, false),
        ("sinh -1e4000", true, true),
        ("cosh -1e4000", true, false),
        ("powi -0.5 2000000001", false, true),
        ("powf 1.000000000000000000000000000001 1e40", true, false),
    ] {
        let real = result(call, Radix::Decimal, 20).unwrap();
        assert_eq!((real.size() > LIMIT, real.kept.is_zero()), (is_large, !is_large), "{call}");
        assert_eq!((real.negative, real.exact), (negative, false), "{call}");
    }
}

#[test]
fn there_is_no_answer_outside_the_domain_or_past_the_widest_width() {
    for call in
        ["ln 0", "ln -2", "asin 1.1", "atanh -1", "acosh 0.9", "log 2 1", "powf -2 0.5", "sqrt 4"]
    {
        assert!(result(call, Radix::Decimal, 20).is_none(), "{call}");
    }
    assert!(result("exp 1", Radix::Decimal, 20_000).is_none());
}
