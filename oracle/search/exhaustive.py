"""Near-ties where a format has so few inputs that all can be tried."""

import math
from collections.abc import Iterator

import numpy as np
from gmpy2 import mpq

from oracle.formats import BINARY32, Format
from oracle.search.near_tie import NearTie, within
from oracle.search.run import CHUNK, Run, in_doubles

_MOST_IN_BALLS = 700_000
_MOST_IN_FLOATS = 20_000_000
_BOUNDED = ("asin", "acos", "atanh", "tanh", "atan")
_LOPSIDED = ("exp", "exp2", "expm1", "log1p", "acos")


def _useful_inputs(function: str, fmt: Format) -> tuple[float, float] | None:
    """Outside this interval the result overflows, is undefined or has stopped changing."""
    low, high = math.log(fmt.smallest / 4), math.log(fmt.largest)
    return {
        **dict.fromkeys(("asin", "acos", "atanh"), (-1, 1)),
        **dict.fromkeys(("exp", "expm1"), (low, high)),
        **dict.fromkeys(("sinh", "cosh"), (-high - math.log(2), high + math.log(2))),
        "exp2": (low / math.log(2), high / math.log(2)),
        "atan": (-16 / fmt.smallest, 16 / fmt.smallest),
        "tanh": (low / 2, -low / 2),
    }.get(function)


def near_ties(function: str, fmt: Format) -> Iterator[NearTie] | None:
    """The closest that the format has, in order. None if it has too many inputs."""
    interval = _useful_inputs(function, fmt) if fmt.is_fixed and fmt.digits <= 38 else None
    if not interval:
        return None
    low, high = (fmt.near(mpq(end)) for end in interval)
    count = int((high - low) / fmt.smallest) + 1
    in_floats = function in _BOUNDED
    if count > (_MOST_IN_FLOATS if in_floats else _MOST_IN_BALLS):
        return None
    run = Run(function, fmt, (high,), 0, fmt.smallest)
    return within(mpq(1, 100), function, fmt, run.closest(count, in_floats=in_floats))


def binary24_midpoints(function: str) -> list[NearTie]:
    """The closest to a midpoint of all inputs from 2^-26 to 2^27, in order.

    Some are so close that the nearest double is the midpoint itself.
    """
    tries = []
    for sign in (1, -1) if function in _LOPSIDED else (1,):
        for exponent in range(-26, 27):
            ulp = sign * 2.0 ** (exponent - 23)
            low, high = in_doubles(function, np.array([ulp * 2**23, ulp * 2**24]))
            if not np.isfinite(low) or low == high:
                continue
            for first in range(2**23, 2**24, CHUNK):
                inputs = np.arange(first, first + CHUNK) * ulp
                dropped_bits = in_doubles(function, inputs).view(np.int64) & (2**29 - 1)
                tries += [(mpq(x),) for x in inputs[np.abs(dropped_bits - 2**28) <= 12].tolist()]
    ties = within(mpq(8, 2**29), function, BINARY32, tries)
    return sorted(ties, key=lambda tie: abs(tie.offset))
