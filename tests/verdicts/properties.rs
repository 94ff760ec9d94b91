//! Seeded properties of the number and answer file parsers.

use decimal_golden::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::support::*;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1233),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

const NUMBER: &str =
    r"[-+]?(0{0,3}[0-9]{1,6}\.?|0{0,3}[0-9]{0,6}\.0{0,20}[0-9]{1,6}0{0,20})([eE][-+]?[0-9]{1,2})?";

/// The standard library's reading, which tells these short numbers apart.
fn value(text: &str) -> f64 {
    text.parse().unwrap()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn text_is_a_number_just_when_the_standard_library_says_so(text in "[-+.eE0-9]{1,6}") {
        let mut cases = Cases::default();
        prop_assert_eq!(cases.push(&[&text], "0", "").is_ok(), text.parse::<f64>().is_ok());
    }

    #[test]
    fn inputs_become_plain_and_no_value_changes(first in NUMBER, second in NUMBER, answer in NUMBER) {
        let mut cases = Cases::default();
        cases.push(&[&first, &second], &answer, "").unwrap();
        let case = cases.iter().next().unwrap();
        prop_assert!(!case.inputs.contains(['e', 'E', '+']));
        prop_assert_eq!(case.inputs.split(' ').map(value).collect::<Vec<_>>(), [value(&first), value(&second)]);
        prop_assert_eq!(value(&case.answer()), value(&answer));
    }

    #[test]
    fn layout_changes_no_row(
        rows in prop::collection::vec((NUMBER, "[ \t]{0,2}", "[ \t]{1,3}", "( ?//[a-z#/* é]{0,9})?\r?\n(\r?\n|/\\* 1 2\n\\*/\n)?"), 1..9),
    ) {
        let text = rows.iter().enumerate().map(|(index, (answer, indent, gap, end))| format!("{indent}{index}{gap}{answer}{end}"));
        let read = read(format!("#gen_precision=99\n{}", text.collect::<String>())).unwrap();
        let values: Vec<_> = read.iter().map(|[input, answer, _]| (value(input) as usize, value(answer))).collect();
        prop_assert_eq!(values, rows.iter().map(|row| value(&row.0)).enumerate().collect::<Vec<_>>());
    }

    #[test]
    fn any_bytes_give_rows_or_an_error_that_names_the_file(bytes in prop::collection::vec(prop::sample::select(&b"01.e- \n\r/*#=\xff"[..]), 0..40)) {
        match read([b"#gen_precision=2\n", &bytes[..]].concat()) {
            Ok(rows) => prop_assert!(!rows.is_empty()),
            Err(message) => prop_assert!(message.contains("ln.au")),
        }
    }

    #[test]
    fn the_error_is_the_distance_in_last_places(expected in -99_999_999_999i64..99_999_999_999, error in -9_999_999i64..9_999_999) {
        let puppet = Puppet::new(Function::Ln, Format::Fixed { width: 12, scale: 5 }).gives(&format!("{}e-5", expected + error));
        let ulps = puppet.case(&format!("1 {expected}e-5")).ulps.unwrap();
        prop_assert_eq!(ulps.to_string(), error.abs().to_string());
        prop_assert_eq!(ulps.to_string().parse(), Ok(ulps));
    }
}
