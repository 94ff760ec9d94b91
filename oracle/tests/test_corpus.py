"""The committed corpus: its size, where it came from, and the bugs that it exposes."""

import math
from collections.abc import Iterator
from decimal import (
    ROUND_DOWN,
    ROUND_HALF_EVEN,
    ROUND_HALF_UP,
    ROUND_UP,
    Context,
    Decimal,
    localcontext,
)
from functools import cache
from pathlib import Path

import pytest

from oracle import lead_file, seed
from oracle.functions import FUNCTIONS

ROOT = Path(__file__).parents[2]
WIDE = Context(prec=5000)


@cache
def bundled_rows(function: str) -> list[tuple[list[Decimal], Decimal]]:
    """Read with none of the oracle's code. A last 1 stands for the digits that were cut."""
    lines = (ROOT / f"golden-core/answers/{function}.au").read_text().splitlines()
    rows = (line.replace("...", "1").split() for line in lines if line[0] not in "#/")
    return [
        ([Decimal(x).normalize(WIDE) for x in inputs], Decimal(answer))
        for *inputs, answer in rows
        if answer != "undefined"
    ]


def results_in_ulps(function: str, fmt: str) -> Iterator[Decimal]:
    size = int(fmt[1:])
    for inputs, answer in bundled_rows(function):
        if fmt.startswith("s"):
            fits = all(x.adjusted() < 38 - size and x == round(x, size) for x in inputs)
            if fits and answer.adjusted() < 38 - size:
                yield answer.scaleb(size)
        elif all(len(x.as_tuple().digits) <= size and abs(x.adjusted()) < 380 for x in inputs):
            yield answer.scaleb(size - 1 - answer.adjusted())


@pytest.fixture(autouse=True)
def _wide_context() -> Iterator[None]:
    with localcontext(WIDE):
        yield


@pytest.mark.parametrize("fmt", ["s9", "s18", "s19", "p16", "p28", "p34"])
def test_six_guard_digits_and_a_second_rounding_are_exposed(fmt: str) -> None:
    always_exact = ("rem", "add", "sub") if fmt.startswith("s") else ("rem",)
    survivors = []
    for function in (f for f in FUNCTIONS if f not in always_exact):
        pairs = [(x, round(x, 6)) for x in results_in_ulps(function, fmt)]
        for mode in (ROUND_HALF_EVEN, ROUND_HALF_UP, ROUND_DOWN, ROUND_UP):
            if all(x.to_integral(mode) == guarded.to_integral(mode) for x, guarded in pairs):
                survivors.append((function, mode))
    assert survivors == []


def test_rounding_through_a_double_is_exposed_in_binary_24() -> None:
    """Some logarithm of a single is so near a midpoint that its nearest double is the midpoint."""
    doubles = (float(answer) for (x,), answer in bundled_rows("ln") if Decimal(single(x)) == x)
    assert any(math.frexp(y)[0] * 2**24 % 1 == 0.5 for y in doubles)


def single(x: Decimal) -> float:
    mantissa, exponent = math.frexp(x if abs(x.adjusted()) < 38 else 0)
    return math.ldexp(round(mantissa * 2**24), exponent - 24)


def test_the_size_of_the_corpus() -> None:
    files = [ROOT / f"golden/{function}.au" for function in FUNCTIONS]
    counts = [file.read_bytes().count(b"\n//") for file in files]
    assert min(counts) >= 1_500
    assert sum(counts) >= 110_000
    assert sum(file.stat().st_size for file in files) <= 140_000_000


@pytest.mark.parametrize("function", ["atanh", "powf", "div"])
def test_the_generators_still_write_the_committed_questions(function: str) -> None:
    """If this fails, a generator has changed: run `python -m oracle.seed` and regenerate."""
    committed = {case.inputs for case in lead_file.read(ROOT / f"lead/{function}.pb")}
    quick = seed.GENERATORS if function == "div" else seed.GENERATORS[:-1]
    assert {case.inputs for case in seed.cases(function, quick)} <= committed
