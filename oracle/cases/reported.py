"""Inputs on which released libraries have failed, and others of the same kind."""

from itertools import product

from gmpy2 import mpq

from oracle.cases.everyday import with_zeros
from oracle.cases.question import Questions, listed
from oracle.draw import Draw
from oracle.formats import COEFFICIENT96, COMMON, significant
from oracle.number import power

_FAILURES = {
    "div": {"rust_decimal 1.10.1": "122.17103945523733226517123974 119392.80000"},
    "sqrt": {
        "rust_decimal 1.43.0": "400.00000000000000000000000003",
        "bigdecimal 0.4.10": "1e70, 1e210",
    },
    "powf": {"rust_decimal 1.40.0": "2 3.2"},
    "exp": {"bigdecimal 0.4.10": "-99"},
    "atan2": {"fastnum 0.7.5": "4 -3"},
    "atan": {"fastnum 0.7.5": "2"},
    "ln": {"dashu-float 0.4.0": "2"},
    "rem": {"decimal-rs 0.1.9": "5e42 3"},
    "sin": {"decimal-scaled 0.4.4": "1e-18"},
    "asin": {"decimal.js 10.6.0": "0.9999999999999999995"},
}


def failures(function: str) -> Questions:
    for library, cases in _FAILURES.get(function, {}).items():
        yield from listed(f"reported: {library} failed here", cases)


def questions(function: str) -> Questions:
    for functions, family in _FAMILIES:
        if function in functions.split():
            for why, inputs in family(Draw(function, COEFFICIENT96, family.__name__)):
                yield f"reported: {why}", inputs


def _limb_counts(draw: Draw) -> Questions:
    def operand(limbs: int) -> str:
        zeros = draw.rng.choice((0, 0, 2, 5))
        coefficient = draw.rng.randrange(2 ** (32 * limbs - 32), 2 ** (32 * limbs)) // 10**zeros
        places = draw.rng.randint(0, min(9 * limbs, 28 - zeros))
        return with_zeros(draw.sign() * (coefficient | 1) * power(10, -places), zeros)

    for first, second, _ in product((1, 2, 3), (1, 2, 3), range(12)):
        yield (
            f"coefficients of {first} and {second} 32-bit words",
            (operand(first), operand(second)),
        )


def _power_plus_units(draw: Draw) -> Questions:
    degree = 2 if draw.function == "sqrt" else 3
    for fmt in COMMON:
        for units in range(2, 10) if fmt == COEFFICIENT96 else (3,):
            for _ in range(3):
                x = fmt.near(mpq(draw.rng.randint(2, 40) ** degree), draw.sign() * units)
                yield f"a small perfect power, {units} ulps off in {fmt.name}", (x,)


def _long_integers(draw: Draw) -> Questions:
    for decade in (*range(38, 48), *range(66, 80), *range(208, 214)):
        for leading in (1, draw.rng.randint(2, 99)):
            yield "far more whole digits than the precision", (leading * power(10, decade),)


def _short_powers(draw: Draw) -> Questions:
    for base, _ in product((2, 3, 5, 10, mpq(1, 2), mpq(3, 2)), range(8)):
        exponent = draw.sign() * mpq(draw.rng.randrange(1, 99, 2), 10)
        yield "a short base to a fractional power", (base, exponent)


def _large_negative(draw: Draw) -> Questions:
    for x in (*range(35, 130, 5), *range(150, 700, 50)):
        yield "a large negative argument", (-x - mpq(draw.rng.choice((0, 0, 5, 7)), 10),)


def _steep(draw: Draw) -> Questions:
    for _ in range(10):
        x = draw.short()
        y = x + draw.short()
        if draw.function == "atan":
            yield "an argument beyond 1", (draw.sign() * (1 + y),)
        else:
            yield from (("|y| above |x|, in each quadrant", p) for p in product((y, -y), (x, -x)))


def _exponent_gap(draw: Draw) -> Questions:
    for gap, _ in product((*range(17, 81), 100, 200, 400), range(2)):
        x = draw.sign() * draw.whole(3) * power(10, gap)
        yield "an exponent gap wider than the precision", (x, draw.sign() * draw.short())


def _short_beside_long(draw: Draw) -> Questions:
    for digits, order, _ in product((19, 20, 28, 29, 38, 39, 77), (1, -1), range(8)):
        decade = draw.rng.randint(0, 8)
        long = Draw(draw.function, significant(digits), str(draw.rng.random()))
        x = long.format.near(long.real(decade, decade))
        short = draw.sign() * draw.rng.randint(10, 99) * power(10, decade - 1)
        yield "a short operand beside a long one of like size", (short, x)[::order]


def _few_ulps(draw: Draw) -> Questions:
    for places in (3, 5, 8, 11, 16, 17, 18, 27, 36):
        x = draw.sign() * draw.rng.randint(1, 9) * power(10, -places)
        yield "so tiny that the deciding term lies past the guard digits", (x,)


def _just_off_one(draw: Draw) -> Questions:
    for places in (*range(4, 38), 55, 70):
        gap = draw.rng.randint(1, 9) * power(10, -places)
        x = 1 + gap if draw.function == "acosh" else draw.sign() * (1 - gap)
        yield "so near 1 that 1 - x^2 cancels", (x,)


_FAMILIES = (
    ("add sub mul div rem", _limb_counts),
    ("sqrt cbrt", _power_plus_units),
    ("sqrt cbrt", _long_integers),
    ("powf", _short_powers),
    ("exp exp2 expm1 sinh cosh tanh", _large_negative),
    ("atan atan2", _steep),
    ("rem", _exponent_gap),
    ("add sub rem", _short_beside_long),
    ("sin cos tan asin atan sinh cosh tanh asinh atanh exp expm1 log1p", _few_ulps),
    ("asin acos atanh acosh", _just_off_one),
)
