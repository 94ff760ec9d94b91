"""Near-ties that can be solved for outright: arithmetic, square roots and periodic functions."""

from collections.abc import Iterator

import gmpy2
from gmpy2 import mpq, mpz

from oracle import exact
from oracle.draw import Draw, Inputs, estimate
from oracle.formats import Format
from oracle.inverse import first_input
from oracle.search.modular import first_hit, lift_square_root
from oracle.search.near_tie import NearTie, within

_CLOSE = mpq(1, 50)


def solve_linear(function: str, fmt: Format, start: Inputs, side: int) -> Iterator[Inputs]:
    """Moves the first input so that the result falls on a boundary, or just to one `side` of it.

    In half ulps the result is (a + i * p) / q, so this is a modular inversion of p. A run shorter
    than q settles for the least remainder that it can expect to reach.
    """
    x, y = start
    result = estimate(function, start)
    if not result:
        return
    step, half_ulp = -gmpy2.sign(x) * fmt.ulp(x), fmt.ulp(result) / 2
    height = result / half_ulp
    slope = exact.rational_result(function, x + step, y) / half_ulp - height
    q = gmpy2.lcm(height.denominator, slope.denominator)
    count = abs(x / fmt.ulp(x)) // 2 + 1
    a, p = mpz(height * q) * (side or 1), mpz(slope * q) * (side or 1)
    for window in (1, 2 * q // count + 1) if side else (1,):
        if (hit := first_hit(a - abs(side), p, q, window, count)) is not None:
            yield x + hit * step, y
            return


def arithmetic(draw: Draw) -> Iterator[NearTie]:
    start = overlapping(draw) if draw.function in ("add", "sub") else draw.inputs()
    tries = solve_linear(draw.function, draw.format, start, draw.sign())
    return within(_CLOSE, draw.function, draw.format, (either_order(draw, t) for t in tries))


def overlapping(draw: Draw) -> Inputs:
    """Terms of a sum, the first of which reaches below the last digit of the second."""
    large = draw.operand(draw.rng.choice((2, 30)))
    ulps = draw.real(-1, draw.rng.choice((-1, draw.format.digits - 3)))
    return draw.format.near(draw.sign() * ulps * draw.format.ulp(large)), large


def either_order(draw: Draw, inputs: Inputs) -> Inputs:
    """Swaps the inputs at random, where that leaves the size of the result alone."""
    return inputs if draw.function == "div" else inputs[:: draw.sign()]


def square_root(draw: Draw) -> Iterator[NearTie]:
    """If root² leaves a tiny remainder modulo the grid of inputs, sqrt all but lands on root."""
    fmt = draw.format
    (x,) = draw.inputs()
    result = estimate("sqrt", (x,)) or 1
    unit = fmt.ulp(result) / draw.rng.choice((1, 2))
    modulus = fmt.ulp(x) / unit**2
    if modulus.denominator != 1 or modulus % 8:
        return iter(())
    seed = draw.rng.choice((1, 3, 7, 9, 11, 13, 17, 19))
    remainder = seed**2 % 40 + 40 * draw.rng.choice((-1, 0, draw.rng.randint(-9, 8)))
    period = mpz(modulus) // 2
    root = lift_square_root(seed, remainder, mpz(modulus)) % period
    root += result // unit // period * period
    closeness = min(_CLOSE, mpq(400, root))
    return within(closeness, "sqrt", fmt, [((root**2 - remainder) * unit**2,)])


def same_phase(angle: mpq, turns: mpq, fmt: Format, near: mpq) -> mpq | None:
    """The member a little below `near` that is closest to `angle`, modulo `turns` * 2 pi."""
    step = fmt.ulp(near)
    count = near // step // 2 + 1
    with gmpy2.context(precision=3 * fmt.bits + mpz(near).bit_length() + 100):
        one = mpz(2) ** (2 * fmt.bits + 50)
        scale = one / (turns * 2 * gmpy2.const_pi())
        start, stride = mpz((near - angle) * scale), mpz(-step * scale)
    margin = one // count
    hit = first_hit(start + margin, stride, one, 2 * margin, count)
    return None if hit is None else near - hit * step


def periodic(draw: Draw) -> Iterator[NearTie]:
    """Picks a boundary, and then a large argument that reduces to the angle that gives it."""
    fmt = draw.format
    wanted = fmt.near(draw.sign() * draw.real(-1, -1), draw.rng.randint(-1, 1))
    wanted += draw.rng.randint(0, 1) * fmt.smallest / 2
    angle = first_input(draw.function, fmt, wanted)
    top = fmt.decades[1]
    large = fmt.near(draw.real(top * 3 // 4, top))
    x = None if angle is None else same_phase(angle, mpq(1), fmt, large)
    return within(_CLOSE, draw.function, fmt, [(x,)] if x else [])
