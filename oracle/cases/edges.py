"""The ends of each format's range and of each function's domain."""

from collections.abc import Iterator
from itertools import product

from gmpy2 import mpq

from oracle import exact
from oracle.cases.question import Questions, listed
from oracle.draw import Draw, Inputs
from oracle.formats import BINARY32, BINARY64, COMMON, EVERY_FORMAT, NAMED
from oracle.functions import ARITHMETIC, EXPONENTIALS, PERIODIC, arity
from oracle.inverse import first_input
from oracle.number import power

_DECADES = (*range(1, 11), 12, 15, 17, 20, 22, 25, 30, 40, 60, 100, 200, 400, 1000, 2000, 6000)
_DOMAIN_ENDS = {
    **dict.fromkeys(("sqrt", "ln", "log2", "log10"), (0,)),
    **dict.fromkeys(("asin", "acos", "atanh"), (1, -1)),
    "acosh": (1,),
    "log1p": (-1,),
}
_GROWING = (*EXPONENTIALS, "sinh", "cosh")
_SPECIAL_PAIRS = {
    "powf": {
        "a negative base": "-8 3, -2 63, -2 64, -1.5 -3, -0.5 7, -1.1 101, -10 -5, -2.5 2.0, "
        "-1 1e30, -1 1000000000000000000000000000001, -1 9007199254740991, -1.0001 20001",
        "a negative base to a fraction": "-8 0.5, -2 2.5, -1 0.25, -0.5 -1.5, -3 1.000000001",
        "a result far out of most ranges": "10 400, 10 -400, 2 20000, 0.3 9000, 7 50000, 7 -50000",
        "a base of 0 or 1": "1 1e30, 1 -123.456, 0 1e-20, 0 1e20",
    },
    "hypot": {"squares far out of most ranges": "3e200 4e200, 1e-200 1e-200, 1e34000 2e34000"},
    "log": {"operands far out of most ranges": "1e400 1e-300, 3e34000 7, 7 3e-34000"},
    "atan2": {"a ratio far out of most ranges": "1e-200 1e200, 1e-200 -1e200, -1e200 1e-200"},
    "mul": {"a result far out of most ranges": "3e17000 7e17000, 3e-17000 -7e-17000"},
    "div": {"a result far out of most ranges": "1e17000 3e-17000, 2e-17000 -7e17000"},
    "rem": {"a quotient far out of most ranges": "1e400 7, -1e6000 0.13, 1e34000 17"},
}


def questions(function: str) -> Questions:
    yield from _one_input(function) if arity(function) == 1 else _two_inputs(function)
    for fmt in EVERY_FORMAT:
        draw = Draw(function, fmt, "edges")
        for family in (_extremes, _domain_ends, _range_ends, _intermediates, _subnormals):
            for why, inputs in family(draw):
                if all(map(fmt.holds, inputs)):
                    yield f"edge: {why} in {fmt.name}", inputs


def _one_input(function: str) -> Questions:
    yield "edge: zero", (0,)
    draw = Draw(function, BINARY64, "powers")
    for decade in (*_DECADES, 34_000):
        for why, size in (("a tiny argument", -decade), ("a huge argument", decade)):
            yield f"edge: {why}", (power(10, size),)
            if decade <= 100:
                yield f"edge: {why}", (-draw.rng.randint(1, 9) * power(10, size),)
    for bit in (8, 12, 13, 24, 26, 27, 31, 32, 53, 54, 63, 64, 100):
        yield "edge: a tiny power of two", (draw.sign() * power(2, -bit),)
        yield "edge: a huge power of two", (power(2, bit),)
    if function in _GROWING:
        far = "300, -300, 750, -750, 1100, 4500, -4500, 15000, -15000, 120000, -120000"
        yield from listed("edge: a result far out of most ranges", far)
    if function in PERIODIC:
        for eighth in range(-16, 17):
            yield "edge: every octant, over four turns", (mpq(785 * eighth + 390, 1000),)
        for fmt in COMMON:
            draw = Draw(function, fmt, "huge")
            for _ in range(3):
                yield f"edge: a huge argument in {fmt.name}", (fmt.near(draw.sign() * draw.huge()),)


def _two_inputs(function: str) -> Questions:
    for pair in product((0, 1, -1, 2, mpq(1, 2), mpq(-5, 2)), repeat=2):
        yield "edge: zero, one and signs", pair
    for why, cases in _SPECIAL_PAIRS.get(function, {}).items():
        yield from listed(f"edge: {why}", cases)
    for fmt in COMMON:
        draw = Draw(function, fmt, "quadrants")
        x, y = (abs(draw.operand(1)) for _ in range(2))
        if function in ("atan2", "rem"):
            for a, b in ((x, y), (y, x)):
                for pair in product((a, -a), (b, -b)):
                    yield f"edge: every quadrant in {fmt.name}", pair
        if function == "powf":
            for n in (2, 3, -3):
                yield f"edge: a negative base in {fmt.name}", (-x, n)


Edges = Iterator[tuple[str, Inputs]]


def _extremes(draw: Draw) -> Edges:
    fmt, function = draw.format, draw.function
    ends = [("the largest value", fmt.largest), ("the smallest value", fmt.smallest)]
    if arity(function) == 1:
        for why, end in ends:
            signs = [s for s in (1, -1) if exact.is_defined(function, s * end)] or [1]
            for sign in signs if fmt in COMMON else [draw.rng.choice(signs)]:
                yield why, (sign * end,)
        return
    partners = (fmt.largest, fmt.smallest, mpq(1), mpq(3), mpq(1, 2))
    pairs = [
        (why, (sign * end, other)[::order])
        for (why, end), other, sign, order in product(ends, partners, (1, -1), (1, -1))
        if exact.is_defined(function, *(sign * end, other)[::order])
    ]
    count = 8 if fmt in COMMON else 1
    if function in ARITHMETIC:
        count = 24 if fmt in COMMON else 6 if fmt.digits <= 76 else 2
    yield from draw.rng.sample(pairs, min(count, len(pairs)))


def _domain_ends(draw: Draw) -> Edges:
    fmt = draw.format
    for end in _DOMAIN_ENDS.get(draw.function, ()) if fmt in NAMED else ():
        inner_step = fmt.ulp(end * mpq(7, 8))
        for x in (end - inner_step, end + inner_step, fmt.near(end * mpq(1), end)):
            inside = exact.is_defined(draw.function, x)
            yield f"just {'inside' if inside else 'outside'} the domain", (x,)
    if draw.function in ("div", "rem") and fmt in COMMON:
        yield "a zero divisor", (draw.operand(4), mpq(0))


def _range_ends(draw: Draw) -> Edges:
    """The inputs on each side of the point where the result rounds out of range."""
    fmt, function = draw.format, draw.function
    top = fmt.largest + fmt.ulp(fmt.largest) / 2
    ends = [("overflow", top * sign) for sign in ((1, -1) if fmt in COMMON else (draw.sign(),))]
    if function in ("exp", "exp2", "expm1", "cosh", "powf", "hypot"):
        ends = [("overflow", top)]
    if function in ("exp", "exp2", "powf", "mul", "div") and fmt in NAMED:
        ends.append(("underflow", fmt.smallest / 2))
    if function in ("asin", "acos", "atan", "atan2", "rem", "tan", "atanh", "log"):
        return
    if fmt.digits > 307 and fmt not in NAMED and function not in ARITHMETIC:
        return
    for (why, result), _ in product(ends, range(_range_end_repeats(draw))):
        rest = _partner(draw, why)
        x = first_input(function, fmt, result, *rest)
        if x:
            below = x // fmt.ulp(x) * fmt.ulp(x)
            for member in (below - fmt.ulp(x) * (below == x), below, below + fmt.ulp(x)):
                yield f"the threshold of {why}", (member, *rest)


def _range_end_repeats(draw: Draw) -> int:
    return 4 if draw.function in ARITHMETIC and draw.format in COMMON else 1


def _partner(draw: Draw, why: str) -> Inputs:
    """A second input that lets a first input in range carry the result out of range."""
    fmt = draw.format
    gentle = 1 + draw.real(-3, -2)
    factor = draw.rng.choice((gentle, gentle, draw.real(0, 0)))
    addend = draw.rng.choice((fmt.largest / draw.real(0, 1), fmt.ulp(fmt.largest) * draw.short()))
    partners = {
        **dict.fromkeys(("add", "sub"), draw.sign() * addend),
        "mul": factor if why == "overflow" else 1 / (1 + 9 * factor),
        "div": 1 / factor if why == "overflow" else 2 * factor,
        "powf": 1 + draw.real(0, 0),
        "hypot": fmt.largest / (1 + factor),
    }
    return (fmt.near(partners[draw.function]),) if draw.function in partners else ()


def _intermediates(draw: Draw) -> Edges:
    """The result fits, but a square, a product or an aligned operand on the way to it does not."""
    fmt = draw.format
    if draw.function not in ("hypot", "atan2", *ARITHMETIC) or fmt not in NAMED:
        return
    for _ in range(3 if fmt in COMMON else 1):
        large, other = (fmt.near(fmt.largest / (1 + draw.real(0, 0))) for _ in range(2))
        small = [draw.whole(2 if fmt.is_fixed else 6) * fmt.smallest for _ in range(2)]
        if draw.function == "mul":
            other = fmt.near(1 + draw.real(-1, -1))
        yield "large operands that may overflow an intermediate", (draw.sign() * large, other)
        if fmt in COMMON:
            yield "tiny operands that may underflow an intermediate", tuple(small)
    if not fmt.is_fixed and draw.function in ("add", "sub"):
        for gap in (1, 2, 3, 4, 7, 10, 20, 50, 200):
            for x in (mpq(draw.sign()), draw.operand(2)):
                sticky = fmt.near(draw.sign() * fmt.ulp(x) * power(10, -gap))
                yield "a term far below the last place", (x, sticky)
        for share in (2, 4, 5, 6, 8, 10):
            last = draw.sign() * fmt.near(mpq(share, 10))
            yield "a carry into a new digit", (mpq(fmt.limit - 1), last)


def _subnormals(draw: Draw) -> Edges:
    fmt = draw.format
    if fmt not in (BINARY32, BINARY64) and not (fmt in COMMON and fmt.min_exponent < -100):
        return
    least_normal = fmt.smallest * fmt.limit / fmt.radix
    values = [least_normal, least_normal - fmt.smallest]
    values += [draw.whole(fmt.digits - 1) * fmt.smallest for _ in range(6 * (fmt.radix == 2))]
    for x in values:
        rest = [draw.rng.choice((abs(draw.operand(1)), *values))] * (arity(draw.function) - 1)
        yield "a subnormal input, or the least normal one,", (x, *rest)
        if draw.function in ("exp", "exp2", "powf", "mul", "div"):
            rest = list(_partner(draw, "underflow"))
            if source := first_input(draw.function, fmt, x * mpq(10, 11), *rest):
                yield "a subnormal result", (fmt.near(source), *rest)
