"""Searched near-ties: results so close to a rounding boundary that guard digits run out."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial

from oracle.cases.question import Questions
from oracle.draw import Draw
from oracle.formats import BINARY32, COMMON, NAMED, Format
from oracle.functions import ARITHMETIC, PERIODIC, UNARY
from oracle.search import algebraic, exhaustive, smooth
from oracle.search.near_tie import KINDS, Kind, NearTie
from oracle.search.smooth import Effort

Search = Callable[[Draw], Iterator[NearTie]]

_ANY_SIZE = partial(smooth.near_ties, effort=Effort(segments=80))
_MODERATE = partial(smooth.near_ties, effort=Effort(segments=400, moderate=True))
_DEEPEST = partial(smooth.near_ties, effort=Effort(segments=3000, choices=24))


def questions(function: str) -> Questions:
    for fmt in NAMED:
        for tie in in_format(function, fmt):
            yield f"near-tie: {tie} in {fmt.name}", tie.inputs


def in_format(function: str, fmt: Format) -> list[NearTie]:
    if function == "rem" or (fmt.is_fixed and function in ("add", "sub")):
        return []
    closest = exhaustive.near_ties(function, fmt)
    if closest is not None:
        return list(_first_four_of_each_kind(closest))
    ties: list[NearTie] = []
    for number, search in enumerate(_searches(function, fmt)):
        ties += _one_of_each_kind(search, Draw(function, fmt, f"near-ties {number}"), set())
    if fmt == BINARY32 and function in UNARY:
        ties += exhaustive.binary24_midpoints(function)[:16]
    if fmt in COMMON:
        ties += _deepen(function, fmt, ties)
    return ties


def _searches(function: str, fmt: Format) -> list[Search]:
    if function in ARITHMETIC:
        return [algebraic.arithmetic] * (8 if fmt in COMMON else 2)
    searches: list[Search] = [_ANY_SIZE, _MODERATE]
    if fmt in COMMON:
        searches += [_DEEPEST, _ANY_SIZE] + [_MODERATE, _DEEPEST] * (fmt.radix == 2)
    if function == "sqrt":
        searches.append(algebraic.square_root)
    if function in PERIODIC and fmt.is_fixed and fmt.places <= 12:
        searches.append(algebraic.periodic)
    return searches


def _deepen(function: str, fmt: Format, ties: list[NearTie]) -> Iterator[NearTie]:
    """Searches on for the kinds that do not yet expose 9 guard digits, or 6 in a short format."""
    goal = 4.9e-10 if fmt.places >= 15 else 4.9e-7
    search = algebraic.arithmetic if function in ARITHMETIC else _DEEPEST
    return _one_of_each_kind(
        lambda draw: (tie for tie in search(draw) if abs(tie.offset) < goal),
        Draw(function, fmt, "deeper near-ties"),
        found={tie.kind for tie in ties if abs(tie.offset) < goal},
    )


def _one_of_each_kind(search: Search, draw: Draw, found: set[Kind]) -> Iterator[NearTie]:
    """Takes one hit from each random start, so that signs and magnitudes vary too."""
    for _ in range(8 * KINDS):
        if len(found) == KINDS:
            return
        if tie := next((tie for tie in search(draw) if tie.kind not in found), None):
            found.add(tie.kind)
            yield tie


def _first_four_of_each_kind(ties: Iterator[NearTie]) -> Iterator[NearTie]:
    seen: Counter[Kind] = Counter()
    for tie in ties:
        seen[tie.kind] += 1
        if seen[tie.kind] <= 4:
            yield tie
