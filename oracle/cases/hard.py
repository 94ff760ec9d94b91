"""Inputs that are hard for known reasons, at the full width of every named format."""

from collections.abc import Callable
from functools import partial

import gmpy2
from gmpy2 import mpfr, mpq

from oracle.cases.anchors import ANCHORS, Anchor, constant
from oracle.cases.question import Questions
from oracle.draw import Draw, Inputs
from oracle.formats import COMMON, NAMED
from oracle.functions import ARITHMETIC, PERIODIC, arity
from oracle.inverse import first_input, working_precision
from oracle.search.algebraic import either_order, same_phase

Recipe = Callable[[Draw], tuple[mpq | mpfr, ...]]
"""Real inputs, which are then moved to nearby members."""

_BUILT_ON = {"log": "ln", "atan2": "atan", "powf": "exp"}


def questions(function: str) -> Questions:
    recipes = _recipes(function)
    for fmt in NAMED:
        repeats = 3 if fmt in COMMON else 1
        if function in ARITHMETIC and function != "div" and fmt.digits <= 76:
            repeats *= 4
        for why, recipe in recipes.items():
            draw = Draw(function, fmt, why)
            for _ in range(repeats):
                if inputs := draw.until_in_range(partial(_members, draw, recipe)):
                    yield f"hard: {why}, in {fmt.name}", inputs


def _members(draw: Draw, recipe: Recipe) -> Inputs:
    with working_precision(draw.format):
        first, *rest = map(mpq, recipe(draw))
    is_placed = recipe is _closest_to_right_angle
    steps = 0 if is_placed else draw.rng.choice((0, 0, 1, -1, 1, -1, 2, -3))
    return draw.format.near(first, steps), *map(draw.format.near, rest)


def _recipes(function: str) -> dict[str, Recipe]:
    anchors = (a for a in ANCHORS if _BUILT_ON.get(function, function) in a.functions)
    recipes: dict[str, Recipe] = {a.why: partial(_at_anchor, a) for a in anchors}
    recipes["a round trip from a short result"] = _round_trip
    recipes.update({why: recipe for why, users, recipe in _OTHERS if function in users})
    return recipes


def _at_anchor(anchor: Anchor, draw: Draw) -> tuple[mpq | mpfr, ...]:
    """A function of two inputs meets the anchors of the function that it is built on."""
    point = draw.sign() * anchor.point(draw)
    if arity(draw.function) == 1:
        return (point,)
    other = draw.format.near(draw.rng.choice((2, 10, draw.short(), abs(draw.operand(2))))) or 3
    if draw.function == "atan2":
        return point * other, draw.sign() * other
    return (point, other) if draw.function == "log" else (other + 1, point / gmpy2.log1p(other))


def _round_trip(draw: Draw) -> Inputs:
    rest = [draw.operand(2) for _ in range(arity(draw.function) - 1)]
    first = first_input(draw.function, draw.format, draw.sign() * draw.short(), *rest)
    return first or draw.format.largest * 2, *rest


def _closest_to_right_angle(draw: Draw) -> Inputs:
    top = min(draw.format.decades[1], 300)
    large = draw.format.near(draw.real(top // 2, top))
    return (same_phase(mpq(0), mpq(1, 4), draw.format, large) or large,)


def _nearly_equal(draw: Draw) -> Inputs:
    x = draw.operand(draw.rng.choice((2, draw.format.digits)))
    return draw.sign() * x * (1 + draw.sign() * draw.tiny()), x


def _near_one(draw: Draw) -> mpq:
    return 1 + draw.sign() * draw.tiny()


def _near_one_to_large_power(draw: Draw) -> Inputs:
    excess = draw.sign() * draw.tiny()
    return 1 + excess, draw.sign() * draw.short() / abs(excess)


def _root_of_perfect_power(draw: Draw) -> Inputs:
    degree = draw.rng.choice((2, 4, 5))
    return draw.short() ** degree, mpq(draw.sign() * draw.rng.choice((1, 3)), degree)


def _pythagorean(draw: Draw) -> Inputs:
    m, n = (draw.whole(draw.format.digits // 2) for _ in range(2))
    unit = draw.format.ulp(mpq(1))
    return (m * m - n * n) * unit, 2 * m * n * unit


def _lopsided(draw: Draw) -> Inputs:
    x = draw.operand(4)
    return either_order(draw, (x, draw.sign() * x * draw.tiny()))


def _carry_chain(draw: Draw) -> Inputs:
    fmt = draw.format
    unit = fmt.ulp(mpq(1))
    nines = fmt.radix ** draw.rng.randrange(1, fmt.bits if fmt.radix == 2 else fmt.digits + 1) - 1
    return draw.sign() * nines * unit, draw.sign() * draw.rng.choice((draw.whole(2), nines)) * unit


def _limbs(draw: Draw) -> mpq:
    """A coefficient whose machine words sit at the extremes that carries and quotients fear."""
    base = draw.rng.choice((2**32, 2**64, 2**64, 10**9, 10**19))
    coefficient = 0
    for _ in range(draw.rng.randint(1, draw.format.bits // base.bit_length() + 1)):
        limbs = (0, 1, base - 1, base - 1, base // 2, base // 2 - 1, draw.rng.randrange(base))
        coefficient = coefficient * base + draw.rng.choice(limbs)
    return draw.sign() * (coefficient % draw.format.limit) * draw.format.ulp(mpq(1))


def _near_multiple(draw: Draw) -> Inputs:
    y = draw.operand(2)
    return draw.sign() * y * draw.whole(draw.format.digits // 2), y


_OTHERS: tuple[tuple[str, tuple[str, ...], Recipe], ...] = (
    ("the closest of many arguments to a multiple of pi/2", PERIODIC, _closest_to_right_angle),
    ("operands of nearly equal size", (*ARITHMETIC, "hypot"), _nearly_equal),
    ("operands of very different size", (*ARITHMETIC, "hypot"), _lopsided),
    ("named constants", (*ARITHMETIC, "hypot"), lambda d: (d.sign() * constant(d), constant(d))),
    ("both operands near 1", ("mul", "div", "log"), lambda d: (_near_one(d), _near_one(d))),
    ("a long chain of carries", ("add", "sub", "mul"), _carry_chain),
    ("extreme machine words", ARITHMETIC, lambda d: (_limbs(d), _limbs(d))),
    ("a quotient that is nearly whole", ("div", "rem"), _near_multiple),
    ("a base near 1 to a large power", ("powf",), _near_one_to_large_power),
    ("a root of a perfect power, give or take a few ulps", ("powf",), _root_of_perfect_power),
    ("a Pythagorean triple, give or take a few ulps", ("hypot",), _pythagorean),
)
