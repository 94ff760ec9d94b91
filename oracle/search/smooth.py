"""Near-ties of any smooth function, by the method that suits the run's slope and curvature."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import gmpy2
from gmpy2 import mpfr, mpq, mpz

from oracle.draw import Draw, Inputs, estimate
from oracle.search.modular import first_hit
from oracle.search.near_tie import NearTie, within
from oracle.search.run import OutsideDomainError, Run

_GOAL = 6e-10
"""In half ulps: close enough to expose nine guard digits. No effort is spent on going deeper."""

_HITS_PER_RUN = 4
_FLOATS_PER_SEGMENT = 600
"""How many inputs numpy tries in the time that one segment takes."""


@dataclass(frozen=True)
class Effort:
    segments: int
    """The most segments to scan for each hit."""
    choices: int = 1
    """Of so many random runs, only the most promising is searched."""
    moderate: bool = False
    """Keeps the inputs near 1, where libraries take their usual path."""


@dataclass(frozen=True)
class Plan:
    gap: mpfr
    """How close the hits should come, in half ulps."""
    tries: Callable[[], Iterator[Inputs]]


def near_ties(draw: Draw, effort: Effort) -> Iterator[NearTie]:
    """Those of one random run."""
    # A small input to a fixed format has few digits, and so too few neighbours to search.
    shortest = 100 if effort.moderate else max(10 ** (draw.format.places // 2), 500_000)
    plans: list[Plan] = []
    for _ in range(effort.choices + 20):
        start = draw.inputs(moderate=effort.moderate)
        if result := estimate(draw.function, start):
            axis = draw.rng.randrange(len(start))
            run = Run(draw.function, draw.format, start, axis, draw.format.ulp(result))
            if run.length >= shortest:
                with suppress(OutsideDomainError):
                    plans += _plans(run, effort.segments)[:1]
        if len(plans) == effort.choices:
            break
    if plans:
        best = min(plans, key=lambda plan: plan.gap)
        with suppress(OutsideDomainError):
            yield from within(mpq(min(best.gap, 0.01)), draw.function, draw.format, best.tries())


def _plans(run: Run, most_segments: int) -> list[Plan]:
    """The ways to search `run`, best first."""
    first, second, third = map(run.height, range(3))
    one = mpfr(run.one)
    curvature = (abs(first - 2 * second + third) + 4) / one / 2
    drift = abs(_signed_fraction(second - first, run.one)) / one
    if (drift + curvature * run.length) * run.length < 0.25:
        return []

    # A chord over n steps errs by curvature * n² / 4, and one step in 1 / (2 * gap) is a hit.
    segments = int(min(max(gmpy2.sqrt(curvature / (8 * _GOAL**3)), 1), most_segments))
    gap = min(gmpy2.cbrt(curvature / (8 * segments**2)), 1 / mpfr(2 * segments))
    gap = max(gap, 1 / mpfr(run.length))
    if drift < 2 * gap:
        return [Plan(max(drift, 2 * gmpy2.sqrt(curvature)), partial(_crossings, run))]
    steps = mpz(min(max(gmpy2.sqrt(2 * gap / curvature), 1), run.length))
    plans = [Plan(gap, partial(lefevre, run, gap, steps, _HITS_PER_RUN * segments))]

    count = int(min(_HITS_PER_RUN * _FLOATS_PER_SEGMENT * most_segments, run.length))
    float_noise = (abs(first) + 2 * run.length * abs(second - first)) / one / 2**52
    if float_noise * count < 16:
        plans.append(Plan(mpfr(2) / count, partial(run.closest, count, in_floats=True)))
    return sorted(plans, key=lambda plan: plan.gap)


def _signed_fraction(height: mpz, one: mpz) -> mpz:
    return (height + one // 2) % one - one // 2


def lefevre(run: Run, gap: mpfr, steps: int, segments: int) -> Iterator[Inputs]:
    """Replaces each segment of `steps` inputs by its chord, and solves for a hit on that."""
    margin = mpz(gap * run.one)
    left = run.height(0)
    for segment in range(min(segments, run.length // steps)):
        right = run.height((segment + 1) * steps)
        hit = first_hit(left + margin, (right - left) // steps, run.one, 2 * margin, steps)
        if hit is not None:
            yield run.inputs(segment * steps + hit)
        left = right


def _crossings(run: Run) -> Iterator[Inputs]:
    """Where the slope is almost whole, the height creeps past each boundary: Newton finds where."""
    origin = run.height(0)
    drift = _signed_fraction(run.height(1) - origin, run.one)
    whole_slope = run.height(1) - origin - drift
    index = mpz(0)
    for crossing in range(_HITS_PER_RUN):
        target = (origin // run.one + (crossing + 1 if drift > 0 else -crossing)) * run.one
        for _ in range(40):
            here = run.height(index)
            slope = run.height(index + 1) - here - whole_slope
            move = (target - here + index * whole_slope) // slope if slope else run.length + 1
            index += move
            if not 0 <= index <= run.length:
                return
            if not move:
                yield from (run.inputs(index), run.inputs(index + 1))
                break
