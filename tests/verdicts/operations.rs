//! Rounding, parsing, printing, comparing and converting.

use decimal_golden::Function::*;
use decimal_golden::Verdict::*;
use decimal_golden::*;

use crate::support::*;

fn verdicts<const N: usize>(
    function: Function,
    format: Format,
    row: &str,
    outputs: [&str; N],
) -> [Verdict; N] {
    outputs.map(|output| Puppet::new(function, format.clone()).gives(output).verdict(row))
}

#[test]
fn rounding_is_to_the_places_or_digits_asked_and_can_overflow() {
    assert_eq!(verdicts(RoundPlaces, SMALL, "2.50 0 2.5", ["2", "3", "2.5"]), [Pass, WRONG, WRONG]);
    assert_eq!(
        verdicts(RoundPlaces, SMALL, "9.99 1 9.99", ["None", "10.0"]),
        [Pass, Fail(Fault::WrongOverflow)]
    );
    assert_eq!(
        verdicts(RoundDigits, BITS_96, "-0.04565 3 -0.04565", ["-0.0456", "-0.046"]),
        [Pass, WRONG]
    );
    assert_eq!(
        verdicts(RoundPlaces, Format::binary(53), "0.375 1 0.375", ["0.4", "0.375"]),
        [Pass, WRONG]
    );
}

#[test]
fn parsing_takes_text_that_is_no_member() {
    assert_eq!(
        verdicts(Parse, SMALL, "0001.23501 1.23501", ["1.24", "1.23", "Err"]),
        [Pass, WRONG, Fail(Fault::Refused)]
    );
    assert_eq!(verdicts(Parse, SMALL, "12 12", ["None"]), [Pass]);
}

#[test]
fn printing_needs_exactly_the_places_asked_and_has_no_range() {
    let printer = Fail(Fault::Printer);
    assert_eq!(
        verdicts(PrintPlaces, SMALL, "9.99 1 9.99", ["10.0", "10", "10.00", "1.0e1", "9.9"]),
        [Pass, printer, printer, printer, WRONG]
    );
}

#[test]
fn comparing_and_converting_are_graded_outside_the_subjects_format() {
    let fractions = Format::Fixed { width: 2, scale: 2 };
    assert_eq!(verdicts(Compare, fractions.clone(), "0.1 0.2 -1", ["-1", "0"]), [Pass, WRONG]);
    assert_eq!(
        verdicts(ToF64, fractions, "0.3 0.3", ["3e-1", &(0.1f64 + 0.2).to_string()]),
        [Pass, WRONG]
    );
    assert_eq!(
        verdicts(ToF64, Format::Exact, "1e400 1e400", ["inf", "None", "-inf"]),
        [Pass, Pass, Fail(Fault::WrongOverflow)]
    );
}
