"""Measures how close a result comes to a rounding boundary."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from gmpy2 import mpq

from oracle import balls, exact
from oracle.draw import Inputs, estimate
from oracle.formats import Format, nearest_integer
from oracle.number import floor_log, power

Kind = tuple[int, bool]
KINDS = 8


@dataclass(frozen=True)
class NearTie:
    inputs: Inputs
    boundary: int
    """The nearest boundary, in half ulps from zero: odd for a midpoint, even for a member."""
    offset: mpq
    """How many ulps the result's magnitude lies past that boundary."""

    @property
    def kind(self) -> Kind:
        """Midpoint or member, odd or even last digit, and the side: each trips other modes."""
        return self.boundary % 4, self.offset > 0

    @property
    def is_exact_tie(self) -> bool:
        return self.boundary % 2 == 1 and not self.offset

    def __str__(self) -> str:
        decade = floor_log(self.offset)
        tenths = int(abs(self.offset) * power(10, 1 - decade))
        side = "past" if self.offset > 0 else "short of"
        boundary = "a midpoint" if self.boundary % 2 else "a representable value"
        return f"{tenths / 10}e{decade} ulp {side} {boundary}"


def measure(function: str, fmt: Format, inputs: Inputs) -> NearTie | None:
    """None unless the inputs are members and the result is in range."""
    rough = estimate(function, inputs) if all(map(fmt.holds, inputs)) else None
    if rough is None or not fmt.smallest / 4 <= abs(rough) <= fmt.largest:
        return None
    if exact.rational_result(function, *inputs) is not None:
        return _locate(fmt, inputs, rough)
    for factor in (2, 4, 8):
        if bounds := balls.enclose(function, inputs, factor * (fmt.bits + 50)):
            low, high = (_locate(fmt, inputs, bound) for bound in bounds)
            if low.boundary == high.boundary and abs(high.offset - low.offset) * 1000 < abs(
                low.offset
            ):
                return low
    return None


def _locate(fmt: Format, inputs: Inputs, result: mpq) -> NearTie:
    ulps = abs(result) / fmt.ulp(result)
    boundary = nearest_integer(2 * ulps)
    return NearTie(inputs, boundary, ulps - mpq(boundary, 2))


def within(ulps: mpq, function: str, fmt: Format, tries: Iterable[Inputs]) -> Iterator[NearTie]:
    """The tries that prove to lie within `ulps` of a boundary, and not on it."""
    measured = (measure(function, fmt, inputs) for inputs in tries)
    return (tie for tie in measured if tie and 0 < abs(tie.offset) <= ulps)
