//! Where every input is asked, neighbours share their answers. An observer is shown each trial, so a
//! gate that has one shares nothing, and is the reference here.

use std::collections::HashMap;
use std::f64::consts::{FRAC_PI_2, LN_2, PI};

use decimal_golden::{
    Capabilities, Claim, Computed, DecimalSubject, Format, Function, Gate, Limits, Overflow,
    RoundingMode, Subject, Tally, golden_subject,
};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;

const FUNCTIONS: &str = "exp exp2 exp10 expm1 ln log2 log10 log1p sin cos tan asin acos atan sinh cosh \
                         tanh asinh acosh atanh sqrt cbrt recip";
const RESULTS: [&str; 9] = [
    "binary(bits = 24)",
    "binary(bits = 24, min_exponent = -126, max_exponent = 127)",
    "binary(bits = 11, min_exponent = -14, max_exponent = 15, subnormals)",
    "fixed(fraction_bits = 16, min = -32768, max = 32767)",
    "fixed(fraction_bits = 20, min = -1, max = 0.999999)",
    "fixed(fraction_bits = 24, min = 0, max = 255)",
    "fixed(width = 9, scale = 5)",
    "fixed(scale = 7)",
    "significant(digits = 6, min_exponent = -20, max_exponent = 20, subnormals)",
];
/// Where functions turn, cross zero or a power of two, end, level off, overflow or underflow.
const CENTRES: [f64; 17] = [
    0.0, 1e-4, 0.5, LN_2, 1.0, FRAC_PI_2, 2.0, PI, 9.0, 10.397, 11.09, 17.33, 46.05, 87.337,
    88.723, 103.97, 1e6,
];
const INPUTS: i64 = 700;

/// A library that looks its results up.
#[derive(Clone)]
struct Table {
    claim: Claim,
    results: HashMap<(RoundingMode, String), Computed<String>>,
}

impl DecimalSubject for Table {
    type Value = String;

    fn capabilities(&self) -> Capabilities {
        unreachable!("it has a name and claims")
    }

    fn name(&self) -> String {
        "table".into()
    }

    fn cell(&self) -> Option<decimal_golden::Cell> {
        None
    }

    fn claims(&self) -> Vec<Claim> {
        vec![self.claim.clone()]
    }

    fn string_to_value(&self, text: &str) -> String {
        text.into()
    }

    fn value_to_string(&self, value: &String) -> String {
        value.clone()
    }

    fn limits(&self, _: &str) -> Limits {
        unreachable!("it has a format")
    }

    fn execute(
        &self,
        _: Function,
        mode: RoundingMode,
        _: Overflow,
    ) -> impl Fn(&[String]) -> Computed<String> {
        move |inputs| self.results[&(mode, inputs[0].clone())].clone()
    }
}

#[derive(Clone, Copy, Debug)]
enum Flaw {
    /// The result of another mode.
    Mode(RoundingMode),
    /// The result of an input so many places on.
    Neighbour(usize),
    Sign,
    Digit,
    Refusal,
    Stuck(&'static str),
}

fn gate(table: Table) -> Gate<'static> {
    Gate::new(vec![Subject::new(table)]).exhaustive().cases(0)
}

/// The library that is right but for `flaw`, which one input in `rarity` has.
fn table(claim: Claim, flaw: Flaw, rarity: usize) -> Table {
    let (mut every_mode, mut right) = (claim.clone(), HashMap::<_, Vec<_>>::new());
    every_mode.modes.extend(if let Flaw::Mode(mode) = flaw { Some(mode) } else { None });
    every_mode.modes.sort();
    every_mode.modes.dedup();
    let blank = Table { claim: every_mode, results: HashMap::new() };
    let listed = gate(blank).preview(claim.function, &mut |case| {
        let result = match &*case.expected {
            "overflow" | "undefined" => Computed::Absent,
            number => Computed::Value(number.to_owned()),
        };
        right.entry(case.mode).or_default().push((case.inputs.to_owned(), result));
    });
    listed.unwrap();
    let mut results = HashMap::new();
    for &mode in &claim.modes {
        let column = right.get(&mode).map_or(&[][..], Vec::as_slice);
        for (index, (input, result)) in column.iter().cloned().enumerate() {
            let result = match flaw {
                _ if index % rarity != rarity / 2 => result,
                Flaw::Mode(other) => right[&other][index].1.clone(),
                Flaw::Neighbour(places) => column[(index + places).min(column.len() - 1)].1.clone(),
                Flaw::Sign => result.map(|text| format!("-{text}").replace("--", "")),
                Flaw::Digit => result.map(|text| text + "1"),
                Flaw::Refusal => Computed::Absent,
                Flaw::Stuck(number) => Computed::Value(number.into()),
            };
            results.insert((mode, input), result);
        }
    }
    Table { claim, results }
}

/// Some hundreds of inputs near a centre, with about so many bits.
fn window(centre: f64, bits: i32, offset: i64, is_decimal: bool) -> Format {
    let bits = bits - centre.abs().max(0.01).log2().ceil() as i32;
    let (radix, places) = if is_decimal { (10f64, bits * 3 / 10) } else { (2f64, bits) };
    let first = (centre * radix.powi(places)) as i64 - offset;
    let [min, max] = [first, first + INPUTS].map(|steps| steps as f64 / radix.powi(places));
    let step = if is_decimal { "scale" } else { "fraction_bits" };
    format!("fixed({step} = {places}, min = {min:.50}, max = {max:.50})").parse().unwrap()
}

prop_compose! {
    fn claims()(
        function in select(Vec::from_iter(FUNCTIONS.split_whitespace())),
        (centre, is_negative) in (prop_oneof![select(&CENTRES[..]), 0.0..4.0], any::<bool>()),
        (bits, offset, is_decimal) in (16..30, -INPUTS..2 * INPUTS, prop::bool::weighted(0.25)),
        result in select(&RESULTS[..]),
        modes in subsequence(RoundingMode::ALL.to_vec(), 2),
        overflow in select(&[Overflow::Absent, Overflow::Absent, Overflow::Saturate, Overflow::Wrap][..]),
        within_ulps in select(&[0, 0, 1, 3][..]),
        max_error in prop::option::of(select(&["ulps(0.7)", "ulps(1.5)", "absolute(1.2e-5)", "relative(1e-7)"][..])),
    ) -> Claim {
        let overflow = if overflow == Overflow::Wrap && !result.contains("min =") { Overflow::Absent } else { overflow };
        let mut claim = Claim::new(function.parse().unwrap(), modes[0], overflow);
        claim.operands = vec![Some(window(if is_negative { -centre } else { centre }, bits, offset, is_decimal))];
        (claim.format, claim.modes) = (Some(result.parse().unwrap()), modes);
        (claim.within_ulps, claim.max_error) = (within_ulps, max_error.map(|it| it.parse().unwrap()));
        claim
    }
}

fn flaws() -> impl Strategy<Value = Flaw> {
    prop_oneof![
        3 => select(&RoundingMode::ALL[..]).prop_map(Flaw::Mode),
        3 => (1..5usize).prop_map(Flaw::Neighbour),
        2 => select(&[Flaw::Sign, Flaw::Digit, Flaw::Refusal][..]),
    ]
}

fn tallies(gate: Gate<'_>, function: Function) -> Vec<Tally> {
    gate.run(function).unwrap().scores.into_iter().map(|score| score.tally).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: std::env::var("PROPTEST_CASES").map_or(200, |cases| cases.parse().unwrap()),
        rng_seed: RngSeed::Fixed(32),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Default::default()
    })]

    #[test]
    fn sharing_answers_changes_nothing_in_a_tally(
        claim in claims(),
        flaw in flaws(),
        rarity in select(&[1, 3, 97, 601][..]),
    ) {
        let (function, table) = (claim.function, table(claim, flaw, rarity));
        let one_by_one = tallies(gate(table.clone()).observe(|_, _, _| {}), function);
        prop_assert_eq!(tallies(gate(table), function), one_by_one);
    }
}

/// A result that is right at some inputs is not thereby right at their neighbours.
#[test]
fn a_library_that_is_stuck_on_one_result_fails_wherever_that_is_wrong() {
    use Function::{Exp, Sin};
    use Overflow::{Absent, Wrap};
    let fixed = |bits, min, max| format!("fixed(fraction_bits = {bits}, min = {min}, max = {max})");
    for (function, operand, result, overflow, within_ulps, stuck, rarity) in [
        // exp(8) wraps to this, and the larger results wrap to others.
        (Exp, fixed(8, 8.0, 9.0), fixed(0, -128.0, 127.0), Wrap, 0, "-91", 1),
        // The sines at the ends and the middle of the third batch lie in a line, though turns apart.
        (Sin, fixed(2, 1066.25, 1266.25), fixed(2, -2.0, 2.0), Absent, 0, "0.75", 2),
        // It is within the bound, and yet out of range.
        (Sin, fixed(22, 1.568, 1.5686), fixed(20, -1.0, 0.999999), Absent, 9, "1", 2),
    ] {
        let mut claim = Claim::new(function, RoundingMode::HalfToEven, overflow);
        (claim.operands, claim.format) = (vec![operand.parse().ok()], result.parse().ok());
        claim.within_ulps = within_ulps;
        let table = table(claim, Flaw::Stuck(stuck), rarity);
        let one_by_one = tallies(gate(table.clone()).observe(|_, _, _| {}), function);
        assert!(one_by_one[0].failed() > 200);
        assert_eq!(tallies(gate(table), function), one_by_one);
    }
}

/// Right at each of its 8390 inputs, but for the one that is `at` so many from the first.
#[derive(Clone, Copy)]
struct Slip {
    at: u32,
    crashes: bool,
}

#[golden_subject(mode = HalfToEven, overflow = Infinity, limits = binary(bits = 24),
    operands = [fixed(fraction_bits = 23, min = 1.5, max = 1.501)])]
impl Slip {
    fn sqrt(&self, x: f32) -> f32 {
        let slips = x.to_bits() == 1.5f32.to_bits() + self.at;
        if slips && self.crashes {
            std::process::abort();
        }
        f32::from_bits(x.sqrt().to_bits() + u32::from(slips))
    }

    #[golden(function = sqrt, domain = |x| x.to_bits() % 3 == 0)]
    fn every_third(&self, x: f32) -> f32 {
        self.sqrt(x)
    }
}

fn slipping(at: u32, crashes: bool) -> Gate<'static> {
    Gate::new(vec![Subject::new(Slip { at, crashes })])
}

/// The cases that were graded, and the inputs of those that failed, counted from the first.
fn outcome(gate: Gate<'_>, method: &str) -> (u64, Vec<u32>) {
    let tally = gate.run_method(method).unwrap().scores.remove(0).tally;
    let place = |inputs: &str| inputs.parse::<f32>().unwrap().to_bits() - 1.5f32.to_bits();
    (tally.graded(), tally.worst.iter().map(|failure| place(&failure.inputs)).collect())
}

#[test]
fn one_wrong_result_is_found_wherever_it_lies_among_its_neighbours() {
    for at in [0, 5000, 5119, 5120, 5121, 5247, 8389] {
        assert_eq!(outcome(slipping(at, false), "sqrt"), (8390, vec![at]));
    }
}

#[test]
fn only_the_neighbours_in_a_domain_or_a_stripe_are_counted() {
    assert_eq!(outcome(slipping(5001, false), "every_third"), (2797, vec![5001]));
    assert_eq!(outcome(slipping(5000, false), "every_third"), (2797, vec![]));
    let [a, b] =
        ["1/2", "2/2"].map(|it| outcome(slipping(5000, false).set("GOLDEN_STRIPE", it), "sqrt"));
    assert_eq!((a.0 + b.0, [a.1, b.1].concat()), (8390, vec![5000]));
}

#[test]
fn a_crash_among_neighbours_is_one_failure() {
    assert_eq!(
        outcome(slipping(5000, true).cases(0).exhaustive().isolated(), "sqrt"),
        (8390, vec![5000])
    );
}

#[test]
fn a_listed_failure_that_is_mended_among_neighbours_is_noticed() {
    let folder = tempfile::tempdir().unwrap();
    let run = |at, update| {
        let gate = slipping(at, false).cases(0).exhaustive().baseline(folder.path());
        gate.set("GOLDEN_UPDATE", update).run_method("sqrt").unwrap()
    };
    run(5000, "always");
    assert!(run(5000, "").passed());
    let mended = run(9999, "").to_string();
    assert!(mended.contains("now pass"), "{mended}");
}
