"""Exact results, which must not be bumped, and exact ties, which only the mode decides."""

from collections.abc import Callable, Iterator
from itertools import islice, product

import gmpy2
from gmpy2 import mpq

from oracle.cases.question import Questions
from oracle.draw import Draw, Inputs
from oracle.formats import COMMON, NAMED, Format, fixed
from oracle.number import power
from oracle.search.algebraic import either_order, overlapping, solve_linear
from oracle.search.near_tie import measure

Maker = Callable[[Draw], Iterator[Inputs]]


def questions(function: str) -> Questions:
    for inputs in _short_exact_results(function):
        yield "edge: an exact result", inputs
    for fmt in NAMED:
        if function in _FULL_WIDTH:
            draw = Draw(function, fmt, "exact results")
            for _ in range(6 if fmt in COMMON else 2):
                if wide := _full_width_result(draw):
                    yield f"edge: an exact result in {fmt.name}", wide
        for inputs in islice(_ties(function, fmt), _ties_wanted(function, fmt)):
            yield f"edge: an exact tie in {fmt.name}", inputs


def _short_exact_results(function: str) -> list[Inputs]:
    exponents = [*range(-40, 65), 95, 96, 127, 128, -126, -149, 255, 256, 1023, -1022, -1074]
    draw = Draw(function, fixed(38, 18), "exact results")
    roots = [draw.short() for _ in range(80)]
    bases = [mpq(text) for text in ("2", "3", "10", "0.5", "0.1", "1.5")]
    small = (1, 2, 3, 4, 8, 32, -1, -3)
    match function:
        case "exp2":
            return [(mpq(n),) for n in (*exponents, *range(-150, -40), 1024, -1075, -1076)]
        case "log2" | "log10":
            return [(power(int(function[3:]), n),) for n in exponents]
        case "sqrt":
            return [(root**2,) for root in roots]
        case "cbrt":
            return [(draw.sign() * root**3,) for root in roots]
        case "log":
            pairs = [(b**p, b**q) for b, p, q in product(bases, small, small[:-1])]
            return draw.rng.sample([p for p in pairs if all(map(_is_decimal, p))], 120)
        case "powf":
            whole = [(draw.sign() * root, mpq(draw.rng.randint(0, 12))) for root in roots]
            return whole + [(root**4, mpq(draw.rng.randint(1, 9), 4)) for root in roots]
    return []


def _is_decimal(value: mpq) -> bool:
    return bool(10 ** value.denominator.bit_length() % value.denominator == 0)


def _factor(draw: Draw, share: int) -> mpq:
    """A value with 1/`share` of the format's digits and places."""
    fmt = draw.format
    places = gmpy2.remove(fmt.ulp(mpq(1)).denominator, fmt.radix)[1] // share
    coefficient = draw.rng.randint(1, gmpy2.iroot(fmt.limit, share)[0])
    return draw.sign() * coefficient * power(fmt.radix, -places)


def _product_and_factor(draw: Draw) -> Inputs:
    y = _factor(draw, 2)
    return _factor(draw, 2) * y, y


def _legs(draw: Draw) -> Inputs:
    m, n = _factor(draw, 2), _factor(draw, 2)
    return m * m - n * n, 2 * m * n


_FULL_WIDTH: dict[str, Callable[[Draw], Inputs]] = {
    "sqrt": lambda d: (_factor(d, 2) ** 2,),
    "cbrt": lambda d: (_factor(d, 3) ** 3,),
    "powf": lambda d: (_factor(d, 2) ** 2, mpq(1, 2)),
    "hypot": _legs,
    "mul": lambda d: (_factor(d, 2), _factor(d, 2)),
    "div": _product_and_factor,
    "rem": _product_and_factor,
}


def _full_width_result(draw: Draw) -> Inputs | None:
    tries = (_FULL_WIDTH[draw.function](draw) for _ in range(10))
    return next((inputs for inputs in tries if all(map(draw.format.holds, inputs))), None)


def _ties_wanted(function: str, fmt: Format) -> int:
    if function in ("exp2", "powf", "hypot"):
        return 8 if fmt in COMMON else 2
    return 32 if fmt in COMMON else 8


def _ties(function: str, fmt: Format) -> Iterator[Inputs]:
    if function not in _TIES or (fmt.is_fixed and function in ("add", "sub", "hypot")):
        return
    draw = Draw(function, fmt, "exact ties")
    for _ in range(1 if function == "exp2" else 200):
        for inputs in _TIES[function](draw):
            tie = measure(function, fmt, inputs)
            if tie and tie.is_exact_tie:
                yield inputs


def _arithmetic_tie(draw: Draw) -> Iterator[Inputs]:
    fmt = draw.format
    if draw.function in ("add", "sub"):
        start = overlapping(draw)
    else:
        # A tie needs an operand that is short, or rich in factors of the radix.
        rich = power(draw.rng.choice((2, 5) if fmt.radix == 10 else (2,)), draw.rng.randint(0, 6))
        y = draw.sign() * draw.whole(2) * rich * power(fmt.radix, -draw.rng.randint(0, 4))
        start = draw.operand(draw.rng.choice((2, 4, 9))), y
    if all(start):
        yield from (either_order(draw, t) for t in solve_linear(draw.function, fmt, start, 0))


def _power_tie(draw: Draw) -> Iterator[Inputs]:
    """A base that ends in half the radix, to the power that has one digit too many."""
    fmt = draw.format
    if fmt.is_fixed:
        places = 1 - fmt.min_exponent
        degree = draw.rng.choice([n for n in range(1, places + 1) if places % n == 0][1:] or [1])
        unit = power(10, -places // degree)
        odd = draw.rng.randrange(1, int(1 / unit) // 2 + 2, 2)
    else:
        degree = draw.rng.choice((2, 3))
        low, high = (gmpy2.iroot(fmt.limit * n, degree)[0] for n in (1, fmt.radix))
        odd = draw.rng.randint(2 * low // fmt.radix, 2 * high // fmt.radix) | 1
        unit = power(fmt.radix, 1 - high.num_digits(fmt.radix))
    yield draw.sign() * odd * (fmt.radix // 2) * unit, mpq(degree)


def _hypotenuse_tie(draw: Draw) -> Iterator[Inputs]:
    """3k and 4k fit, while 5k has one digit too many."""
    k = draw.rng.randint(draw.format.limit // 5, draw.format.limit // 4) | 1
    unit = draw.format.ulp(draw.real(-2, 2))
    yield either_order(draw, (draw.sign() * 3 * k * unit, 4 * k * unit))


def _power_of_two_tie(draw: Draw) -> Iterator[Inputs]:
    yield (mpq(draw.format.min_exponent - 1),)


_TIES: dict[str, Maker] = {
    **dict.fromkeys(("add", "sub", "mul", "div"), _arithmetic_tie),
    "powf": _power_tie,
    "hypot": _hypotenuse_tie,
    "exp2": _power_of_two_tie,
}
