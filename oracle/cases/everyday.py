"""Values that programs really meet, so that narrow types get real work."""

from collections.abc import Callable
from itertools import islice, product

from gmpy2 import mpq

from oracle.cases.question import Questions, listed
from oracle.draw import Draw, Inputs
from oracle.formats import BINARY32, BINARY64, CELLS, COMMON, Format, fixed
from oracle.functions import ARITHMETIC, FUNCTIONS, arity
from oracle.number import Number, power

_EVERY_LENGTH_UP_TO = 78
_WIDEST = CELLS[-1].digits

_KINDS: dict[str, Callable[[Draw], mpq]] = {
    "a price": lambda d: mpq(d.whole(7), 100),
    "a value with two places": lambda d: mpq(d.sign() * d.rng.randint(1, 500), 100),
    "a rate": lambda d: mpq(d.rng.randint(1, 2500), 10_000),
    "a growth factor": lambda d: 1 + mpq(d.rng.randint(-1000, 2500), 10_000),
    "a count": lambda d: mpq(d.whole(6)),
    "a measurement": lambda d: d.sign() * d.whole(7) * power(10, -d.rng.randint(1, 9)),
}
_TEXTBOOK = {
    "add": "0.1 0.2, 9 9, 9999999999999999 2",
    "sub": "8.3 8.2, 0.3 0.1, 1 0.9",
    "mul": "2.04 4.9, 0.5 0.25, 1.1 1.1",
    "div": "16 11, 1 3, 2 3, 1 4, 1 7, 22 7, 355 113, 100 3",
    "rem": "0.3 0.1, 5.5 2, 1 0.1, 370 360",
    "powf": "4 0.5, 2 0.5, 2 10, 10 -2, -8 3, 1.05 30",
    "log": "8 4, 8 2, 1000 10, 2 8, 10 2",
    "hypot": "3 4, 5 12, 0.3 0.4",
}


def questions(function: str) -> Questions:
    # Exact answers are short, so arithmetic can afford many more rows.
    weight = 1 if function not in ARITHMETIC else 2 if function == "div" else 7
    yield from listed("everyday: a textbook example", _TEXTBOOK.get(function, ""))
    yield from _small_integers(function)
    draw = Draw(function, fixed(38, 18), "everyday")
    for kind in _KINDS:
        yield from _typical(draw, kind, 50 * weight)
    if function == "powf":
        for _ in range(60):
            periods = mpq(draw.rng.randint(1, 480), draw.rng.choice((1, 1, 4)))
            yield "everyday: compound interest", (_KINDS["a growth factor"](draw), periods)
    for fmt in COMMON:
        yield from _full_width(function, fmt, (100 if fmt in (BINARY32, BINARY64) else 5) * weight)
    yield from _every_length(function)


def _small_integers(function: str) -> Questions:
    if arity(function) == 1:
        cases = [(n,) for n in (*range(1, 33), *range(-1, -11, -1), 45, 64, 90, 91, 100, -100)]
        return (("everyday: a small integer", case) for case in cases)
    pairs = product((1, 2, 3, 7, 10, -4, -9), (1, 2, 3, 6, 10, -3, -5))
    return (("everyday: small integers", pair) for pair in pairs)


def _typical(draw: Draw, kind: str, count: int) -> Questions:
    def attempt() -> Inputs:
        others = draw.rng.choices(list(_KINDS), k=arity(draw.function) - 1)
        return tuple(_KINDS[name](draw) for name in (kind, *others))

    tries = (draw.until_in_range(attempt, tries=1) for _ in range(10 * count))
    return ((f"everyday: {kind}", inputs) for inputs in islice(filter(None, tries), count))


def _full_width(function: str, fmt: Format, count: int) -> Questions:
    draw = Draw(function, fmt, "full width")
    for index in range(count):
        yield f"everyday: a random value in {fmt.name}", draw.inputs(moderate=index % 2 == 0)


def _every_length(function: str) -> Questions:
    """Every function gets all the short lengths; they share out the long ones."""
    group = ARITHMETIC if function in ARITHMETIC else FUNCTIONS
    long = range(_EVERY_LENGTH_UP_TO + 1 + group.index(function), _WIDEST + 1, len(group))
    for length in (*range(1, _EVERY_LENGTH_UP_TO + 1), *long):
        width = min(cell.digits for cell in CELLS if cell.digits >= length)
        cells = [cell for cell in CELLS if cell.digits == width]
        Draw(function, cells[0], f"length {length}").rng.shuffle(cells)
        if inputs := next(filter(None, (_of_length(function, c, length) for c in cells)), None):
            yield f"everyday: an operand of length {length}", inputs


def _of_length(function: str, cell: Format, length: int) -> Inputs | None:
    draw = Draw(function, cell, f"length {length}")

    def attempt() -> Inputs:
        coefficient = draw.rng.randrange(10 ** (length - 1), 10**length) | 1
        places = draw.rng.choice((-cell.min_exponent, min(length, -cell.min_exponent), length - 1))
        rest = (draw.whole(length) * cell.smallest for _ in range(arity(function) - 1))
        return draw.sign() * coefficient * power(10, -places), *rest

    return draw.until_in_range(attempt, tries=8)


def padded(function: str) -> Questions:
    """Zeros that change the spelling and must not change the result."""
    draw = Draw(function, fixed(38, 18), "zeros")
    for zeros in (1, 1, 2, 2, 3, 4, 6, 8, 12, 16, 24, 33) * (4 if function in ARITHMETIC else 1):
        if inputs := draw.until_in_range(lambda: _short_inputs(draw)):
            yield "edge: trailing zeros", [with_zeros(x, zeros) for x in inputs]
    for zeros in (1, 2, 8, 24, 45):
        if inputs := draw.until_in_range(lambda: _short_inputs(draw)):
            first = Number.of(inputs[0])
            text = "-" * first.negative + "0" * zeros + str(first).removeprefix("-")
            yield "edge: leading zeros", (text, *inputs[1:])
    for text in ("0.0", "0.00", "1.0", "1.00", "-1.0", "10.00", "2.50", "1." + "0" * 18):
        yield "edge: trailing zeros", (text, "2.00")[: arity(function)]


def _short_inputs(draw: Draw) -> Inputs:
    return tuple(draw.sign() * draw.short() for _ in range(arity(draw.function)))


def with_zeros(value: mpq, zeros: int) -> str:
    """`value`, with so many zeros after its last place."""
    text = Number.of(value).plain()
    return text + "." * (zeros > 0 and "." not in text) + "0" * zeros
