"""The audit must object to false verdicts, and only to those."""

from dataclasses import replace

import pytest

from oracle.audit.__main__ import objection
from oracle.audit.verdict import Record

SMALL = "fixed(scale = 2, min = -9.99, max = 9.99)"
BITS_96 = "coefficient(bits = 96, max_scale = 28)"


def record(format_: str, mode: str, call: str, got: str, verdict: str) -> Record:
    function, inputs = call.split(" ", 1)
    return Record("any", function, format_, mode, "Absent", "Round", inputs, got, verdict, "1")


@pytest.mark.parametrize(
    "true",
    [
        record(SMALL, "HalfToEven", "mul 0.5 0.25", "0.12", "pass"),
        record(SMALL, "HalfAwayFromZero", "mul 0.5 0.25", "0.12", "wrong value"),
        record(SMALL, "HalfToEven", "mul 0.5 0.25", "0.125", "not in format"),
        record(SMALL, "HalfToEven", "mul 2.04 4.9", "9.99", "wrong overflow"),
        record(SMALL, "HalfToEven", "mul 2.04 4.9", "none", "pass"),
        record(SMALL, "Floor", "sqrt 2.25", "1.5", "pass"),
        record(SMALL, "Floor", "sin 0.01", "0.01", "wrong value"),
        record(SMALL, "Floor", "sqrt -1", "0", "value for undefined"),
        record(SMALL, "Floor", "cbrt -8", "NaN", "refused"),
        record(BITS_96, "Trunc", "tanh 100000", "1", "wrong value"),
        record(BITS_96, "HalfToEven", "div 16 11", "1.4545454545454545454545454545", "pass"),
        record(BITS_96, "HalfToEven", "div 25 3", "8.333333333333333333333333333", "pass"),
        record("binary(bits = 53)", "HalfToEven", "sqrt 10", "3.1622776601683795", "pass"),
        record("exact", "HalfToEven", "print_places 0 2", "0", "printer"),
    ],
)
def test_only_the_true_verdict_stands(true: Record) -> None:
    assert objection(true) is None
    false = replace(true, verdict="wrong value" if true.verdict == "pass" else "pass")
    assert objection(false) == true.verdict


def test_a_wrong_count_of_ulps_is_disputed() -> None:
    assert objection(record(SMALL, "Floor", "add 1 1", "2.03", "wrong value")) is not None


def test_a_case_outside_the_format_should_have_been_skipped() -> None:
    assert objection(record(SMALL, "Floor", "sqrt 0.001", "0.03", "pass")) == "skipped"
