from decimal import Context, Decimal

import pytest
from gmpy2 import mpq
from hypothesis import given, settings
from hypothesis import strategies as st

from oracle.cases.near_ties import in_format
from oracle.formats import BINARY64, COEFFICIENT96, Format, fixed, significant
from oracle.number import spell
from oracle.search.modular import first_hit, lift_square_root
from oracle.search.near_tie import KINDS, measure

SMALL = st.integers(-500, 500)


@settings(max_examples=1500)
@given(SMALL, SMALL, st.integers(1, 400), st.integers(1, 9), st.integers(0, 300))
def test_first_hit_matches_a_plain_scan(
    start: int, step: int, modulus: int, window: int, count: int
) -> None:
    scanned = next((i for i in range(count) if (start + i * step) % modulus < window), None)
    assert first_hit(start, step, modulus, window, count) == scanned


@given(st.sampled_from([1, 3, 7, 19]), SMALL, st.integers(3, 200), st.integers(0, 200))
def test_lifted_roots_are_roots(seed: int, forties: int, twos: int, fives: int) -> None:
    square, modulus = seed**2 + 40 * forties, 2**twos * 5**fives
    assert (lift_square_root(seed, square, modulus) ** 2 - square) % modulus == 0


@given(st.floats(allow_nan=False, allow_infinity=False))
def test_binary_53_holds_the_doubles_and_nothing_between(x: float) -> None:
    assert BINARY64.holds(mpq(x))
    assert not BINARY64.holds(mpq(x) + BINARY64.ulp(mpq(x)) * mpq(1, 4))


def test_the_coefficient_drops_a_place_at_2_to_the_96() -> None:
    assert COEFFICIENT96.holds(mpq(2**96 - 1, 10**28))
    assert not COEFFICIENT96.holds(mpq(2**96 + 1, 10**28))
    assert not COEFFICIENT96.holds(mpq(2**96))


def test_the_published_worst_case_measures_as_published() -> None:
    tie = measure("exp", significant(16), (mpq("0.09407822313572878"),))
    assert str(tie) == "2.7e-18 ulp past a midpoint"


@pytest.mark.parametrize("method", ["exp", "ln", "sqrt", "divide", "multiply", "power"])
@pytest.mark.parametrize("fmt", [significant(34), fixed(76, 40)], ids=lambda fmt: fmt.name)
def test_searched_cases_are_as_hard_as_they_claim(method: str, fmt: Format) -> None:
    function = {"divide": "div", "multiply": "mul", "power": "powf"}.get(method, method)
    ties = in_format(function, fmt)
    assert len({tie.kind for tie in ties}) == KINDS
    assert sorted(abs(tie.offset) for tie in ties)[len(ties) // 2] < 1e-11
    wide = Context(prec=300)
    for tie in ties:
        result = getattr(wide, method)(*(Decimal(spell(x)) for x in tie.inputs))
        last_place = -40 if fmt.is_fixed else result.adjusted() - 33
        offset = abs(mpq(wide.scaleb(result, -last_place))) - mpq(tie.boundary, 2)
        assert abs(offset / tie.offset - 1) < 0.01


def test_a_small_format_yields_its_very_closest_case() -> None:
    wide = Context(prec=60)
    gaps = {}
    for cents in range(-500, 3684):
        half_ulps = mpq(wide.exp(Decimal(cents) / 100)) * 200
        gaps[mpq(cents, 100)] = abs(half_ulps - round(half_ulps)) or 1
    assert in_format("exp", fixed(18, 2))[0].inputs == (min(gaps, key=gaps.__getitem__),)
