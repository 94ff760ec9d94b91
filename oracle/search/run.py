"""A run of consecutive inputs, over which a function is nearly a straight line."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from flint import arb, ctx
from gmpy2 import mpq, mpz

from oracle.balls import FORMULAS, to_ball
from oracle.draw import Inputs
from oracle.formats import Format

_NUMPY: dict[str, Callable[..., Any]] = {
    "ln": np.log,
    "log": lambda x, base: np.log(x) / np.log(base),
    "powf": np.power,
}
CHUNK = 1 << 15
_TRIES_PER_KIND = 60


class OutsideDomainError(Exception):
    """The run has left the function's domain."""


class Run:
    """Steps one input toward zero, an ulp at a time, so that it stays a member of the format.

    A height is a result in half ulps, as a fixed-point integer with `self.one` for 1. Rounding
    boundaries are the whole heights.
    """

    def __init__(self, function: str, fmt: Format, start: Inputs, axis: int, ulp: mpq) -> None:
        self.function, self.start, self.axis, self.ulp = function, start, axis, ulp
        self.step = fmt.ulp(start[axis]) * (-1 if start[axis] > 0 else 1)
        self.length = abs(start[axis] / self.step) // 2
        self.one = mpz(2) ** (2 * fmt.bits + 50)
        self._bits = 3 * fmt.bits + 80
        with ctx.workprec(self._bits):
            self._balls = [to_ball(x) for x in start]
            self._step = to_ball(self.step)
            self._scale = to_ball(2 * self.one / ulp)

    def inputs(self, index: int) -> Inputs:
        return tuple(x + index * self.step * (i == self.axis) for i, x in enumerate(self.start))

    def height(self, index: int) -> mpz:
        arguments = self._balls.copy()
        # This is the searches' inner loop, where `workprec` would double the cost.
        outer, ctx.prec = ctx.prec, self._bits
        arguments[self.axis] += self._step * int(index)
        height: arb = FORMULAS[self.function](*arguments) * self._scale
        is_sharp = height.rad() < 1 << 20
        whole = height.mid().floor().unique_fmpz() if is_sharp else None
        ctx.prec = outer
        if whole is None:
            raise OutsideDomainError
        return mpz(int(whole))

    def closest(self, count: int, *, in_floats: bool) -> Iterator[Inputs]:
        """Tries each of the first `count` inputs, and gives the best few of each kind, in order."""
        promising: list[tuple[float, int, int]] = []
        for first in range(0, count, CHUNK):
            indices = np.arange(first, min(first + CHUNK, count))
            heights = self._float_heights(indices) if in_floats else self._ball_heights(indices)
            gaps = np.abs(heights - np.rint(heights))
            close = np.flatnonzero(gaps < 100 / count)
            kinds = 2 * heights[close] % 8 // 1
            promising += zip(gaps[close], indices[close].tolist(), kinds, strict=True)
        seen: Counter[int] = Counter()
        for _, index, kind in sorted(promising):
            seen[kind] += 1
            if seen[kind] <= _TRIES_PER_KIND:
                yield self.inputs(index)

    def _ball_heights(self, indices: Any) -> Any:
        """Modulo 4, which keeps the fraction, the kind of boundary and the last digit's parity."""
        heights = (abs(self.height(index)) % (4 * self.one) for index in indices.tolist())
        return np.array([int(height) / int(self.one) for height in heights])

    def _float_heights(self, indices: Any) -> Any:
        arguments: list[Any] = [float(x) for x in self.start]
        arguments[self.axis] += indices * float(self.step)
        heights = np.abs(in_doubles(self.function, *arguments)) * float(2 / self.ulp)
        return np.where(np.isfinite(heights), heights, 0.5)


def in_doubles(function: str, *arguments: Any) -> Any:
    """The function over numpy arrays: a sieve, whose finds are measured again with Arb."""
    with np.errstate(all="ignore"):
        return (_NUMPY.get(function) or getattr(np, function))(*arguments)
