"""Grades one recorded case again."""

from dataclasses import dataclass
from fractions import Fraction

from oracle.audit.formats import TEN, Format, lead, round_to
from oracle.audit.truth import UndefinedError, brackets

_SIGNALS = {"Absent": "none", "Error": "error", "Panic": "panic"}
_REFUSALS = {*_SIGNALS.values(), "nan", "inf", "-inf"}
_BROKEN = {"parser", "printer", "hang", "crash", "memory", "unstable"}
_F64 = Format.parse("binary(bits = 53)")


@dataclass(frozen=True)
class Record:
    """One line of a transcript."""

    subject: str
    function: str
    format: str
    mode: str
    overflow: str
    underflow: str
    inputs: str
    got: str
    """The printed value, or none, error, panic, nan, inf or -inf. Empty if the call broke."""
    verdict: str
    ulps: str | None

    @property
    def is_broken(self) -> bool:
        """Whether the call gave nothing that could be graded."""
        return self.verdict in _BROKEN and not self.got


def regrade(record: Record) -> tuple[str, Fraction | None]:
    """The verdict, and for a wrong value its ulps where they are plain."""
    held, function = Format.parse(record.format), record.function
    inputs = [Fraction(text) for text in record.inputs.split()]
    operands = inputs[: 0 if function == "parse" else 1 if "_" in function else 2]
    if not all(map(held.holds, operands)):
        return "skipped", None
    if record.is_broken:
        return record.verdict, None
    results = _F64 if function == "to_f64" else Format() if function == "compare" else held
    try:
        for low, truth in brackets(function, inputs):
            right = _right_values(record, results, inputs, truth)
            if right == _right_values(record, results, inputs, low):
                return _judge(record, results, truth, right)
    except UndefinedError:
        return ("pass" if record.got.lower() in _REFUSALS else "value for undefined"), None
    return "undecided", None


def _right_values(
    record: Record, results: Format, inputs: list[Fraction], truth: Fraction
) -> tuple[Fraction, ...]:
    if record.function in ("round_places", "print_places"):
        return (round_to(truth, TEN ** -int(inputs[1]), record.mode),)
    if record.function == "round_digits" and truth:
        return (round_to(truth, TEN ** (lead(truth) + 1 - int(inputs[1])), record.mode),)
    return results.roundings(truth, record.mode)


def _judge(
    record: Record, results: Format, truth: Fraction, right: tuple[Fraction, ...]
) -> tuple[str, Fraction | None]:
    got, underflows = record.got.lower(), 0 < abs(truth) < results.tiny
    if not results.in_range(right[0]):
        infinite = record.overflow == "Infinity" or record.function == "to_f64"
        signal = ("-inf" if truth < 0 else "inf") if infinite else _SIGNALS.get(record.overflow)
        return "pass" if got == signal else "panic" if got == "panic" else "wrong overflow", None
    if got in _REFUSALS:
        allowed = underflows and got == _SIGNALS.get(record.underflow)
        return "pass" if allowed else "panic" if got == "panic" else "refused", None
    value = Fraction(got)
    if record.function == "print_places":
        if len(got.partition(".")[2]) != int(record.inputs.split()[1]):
            return "printer", None
    elif results.base == 2:
        value = Fraction(float(got))
    if value in right or (value == 0 and underflows and record.underflow == "Zero"):
        return "pass", None
    if record.function != "print_places" and not results.holds(value):
        return "not in format", None
    is_plain = "_" not in record.function and results != Format() and abs(truth) > results.tiny
    unit = results.unit(truth) if is_plain else None
    if unit and results.largest and abs(truth) > results.largest * unit:
        unit = None
    return "wrong value", abs(value - right[0]) / unit if unit else None
