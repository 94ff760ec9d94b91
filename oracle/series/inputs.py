"""The series that the indicators are run on. They are the same on every machine."""

import math
import random
from collections.abc import Callable
from itertools import pairwise

Bars = dict[str, list[float]]

MARKET_LENGTH = 500
EDGE_LENGTH = 100
# Prices move in 64ths, which f64 holds exactly. In cents, rounding noise would decide the ties
# that MFI and the directional indicators branch on, and a right implementation could fail.
TICKS = 64


def _draws(seed: int) -> Callable[[int, int], int]:
    # Python promises a stable stream only for `random()`, not for `randint()`.
    stream = random.Random(seed)
    return lambda low, high: low + int(stream.random() * (high - low + 1))


def market() -> Bars:
    """A walk in whole ticks that rises, falls, idles and turns wild, with gaps and ties."""
    draw = _draws(1)
    regimes = [(12, 80), (-15, 120), (0, 4), (0, 300), (5, 60)]
    closes = [100 * TICKS]
    for index in range(MARKET_LENGTH):
        drift, spread = regimes[index * len(regimes) // MARKET_LENGTH]
        closes.append(closes[-1] + drift + draw(-spread, spread))

    bars: Bars = {"high": [], "low": [], "close": [], "volume": []}
    for previous, close in pairwise(closes):
        opening = previous + draw(-40, 40)
        bars["high"].append((max(opening, close) + draw(0, 50)) / TICKS)
        bars["low"].append((min(opening, close) - draw(0, 50)) / TICKS)
        bars["close"].append(close / TICKS)
        bars["volume"].append(draw(1_000, 90_000))
    return bars


def edge_cases() -> dict[str, list[float]]:
    """Single series of the shapes that market data seldom takes, by name."""
    draw = _draws(2)
    indices = range(EDGE_LENGTH)
    noise = [float(draw(1, 1_000)) for _ in indices]
    middle = EDGE_LENGTH // 2
    return {
        "constant": [1.0 for _ in indices],
        "alternating": [10.0 if index % 2 else 90.0 for index in indices],
        "rising": [index + 1.0 for index in indices],
        "noise": [draw(-100_000, 100_000) / 1_000 for _ in indices],
        "nan_in_middle": [*noise[:middle], math.nan, *noise[middle + 1 :]],
        # Scaling by a power of two keeps sums exact, in whatever order they are taken.
        "huge": [math.ldexp(value, 900) for value in noise],
        "tiny": [math.ldexp(value, -900) for value in noise],
    }
