"""Real numbers at which the usual algorithms switch branch or lose accuracy.

They follow the literature on correct rounding: cancellation (Goldberg, Higham), range reduction
(Payne and Hanek), table lookup (Tang, Gal), and roots and inverses (Brent and Zimmermann).
"""

import math
from collections.abc import Callable
from dataclasses import dataclass

import gmpy2
from gmpy2 import mpfr, mpq

from oracle.draw import Draw
from oracle.functions import EXPONENTIALS, PERIODIC, UNARY
from oracle.number import power

_ROOTS = ("sqrt", "cbrt")
_LOGS = ("ln", "log2", "log10")
_LIKE_EXP = (*EXPONENTIALS, "sinh", "cosh", "tanh")
_LIKE_LOG = (*_LOGS, "log1p", "asinh", "acosh")
_ARCS = ("asin", "acos", "atan", "atanh")


@dataclass(frozen=True)
class Anchor:
    why: str
    functions: tuple[str, ...]
    point: Callable[[Draw], mpfr | mpq]
    """A positive real number, at the precision of the current MPFR context."""


def constant(draw: Draw) -> mpfr:
    pi, e, root2 = gmpy2.const_pi(), gmpy2.exp(1), gmpy2.sqrt(2)
    logs = (gmpy2.log(2), gmpy2.log(10), gmpy2.log2(e), gmpy2.log10(e))
    return draw.rng.choice((pi, pi / 2, pi / 4, pi / 3, pi / 6, 2 * pi, e, 1 / e, root2, *logs))


def _multiple(draw: Draw, digits: int) -> int:
    return draw.whole(min(draw.format.decades[1], digits))


def _breakpoint(draw: Draw) -> mpfr | mpq:
    root2, root3 = gmpy2.sqrt(2), gmpy2.sqrt(3)
    tangents = (root2 - 1, root2 + 1, 2 - root3, 1 / root3, root3)
    return draw.rng.choice((1, 1, mpq(1, 2), root2 / 2, root3 / 2, mpq(7, 16), *tangents))


def _binade_edge(draw: Draw) -> mpfr | mpq:
    radix = draw.rng.choice((2, 2, 10))
    edge = power(radix, draw.sign() * draw.whole(2 if radix == 2 else 1))
    return edge * draw.rng.choice((1, gmpy2.sqrt(radix))) - (draw.function == "log1p")


def _perfect_power(draw: Draw) -> mpq:
    degree = 3 if draw.function == "cbrt" else 2
    root = draw.whole(draw.rng.choice((2, draw.format.digits // degree)))
    places = draw.rng.randint(0, min(-draw.format.decades[0], draw.format.digits) // degree)
    return (root * power(10, -places)) ** degree


def _table_node(draw: Draw) -> mpq:
    size = 2 ** draw.rng.randint(7, 9)
    return mpq(draw.rng.randrange(1, size), size)


def _exp_table_node(draw: Draw) -> mpfr | mpq:
    size = 2 ** draw.rng.randint(5, 7)
    node = mpq(draw.rng.randrange(1, 2 * size), 2 * size)
    return node if draw.function == "exp2" else node * gmpy2.const_log2()


def _levelling_off(draw: Draw) -> mpq:
    digits = min(-draw.format.decades[0], draw.format.digits) + 1
    return digits * mpq(draw.rng.uniform(0.7, 1.3) * (1.15 if draw.function == "tanh" else 2.3))


ANCHORS = (
    Anchor("cancellation near 0", (*_LIKE_EXP, *PERIODIC, *_ARCS, "log1p", "asinh"), Draw.tiny),
    Anchor(
        "cancellation near 1",
        (*_ROOTS, *_LOGS, *_ARCS, "acosh", "log1p"),
        lambda d: 1 + d.sign() * d.tiny(),
    ),
    Anchor(
        "range reduction near a multiple of pi/2",
        PERIODIC,
        lambda d: _multiple(d, 12) * gmpy2.const_pi() / 2,
    ),
    Anchor(
        "range reduction near an odd multiple of pi/4",
        PERIODIC,
        lambda d: (_multiple(d, 4) | 1) * gmpy2.const_pi() / 4,
    ),
    Anchor(
        "range reduction near a multiple of ln(2)/2",
        tuple(f for f in _LIKE_EXP if f != "exp2"),
        lambda d: d.whole(2) * gmpy2.const_log2() / 2,
    ),
    Anchor("range reduction near a multiple of 1/2", ("exp2",), lambda d: mpq(d.whole(2), 2)),
    Anchor("range reduction at a power of 2 or 10, or its root", _ROOTS + _LIKE_LOG, _binade_edge),
    Anchor("a breakpoint of range reduction", (*_ARCS, "asinh"), _breakpoint),
    Anchor(
        "near a pole",
        ("tan",),
        lambda d: (d.whole(1) | 1) * gmpy2.const_pi() / 2 + d.sign() * d.tiny(),
    ),
    Anchor("near the singularity at 0", _ROOTS + _LOGS, Draw.tiny),
    Anchor("far along the asymptote", ("atan", *_LIKE_LOG), Draw.huge),
    Anchor("where the result levels off", ("tanh", "expm1"), _levelling_off),
    Anchor("a perfect power, give or take a few ulps", _ROOTS, _perfect_power),
    Anchor("a named constant, give or take a few ulps", UNARY, constant),
    Anchor(
        "a threshold of argument halving",
        ("atan", "asin", "acos"),
        lambda d: gmpy2.tan(mpfr("0.35") / 2 ** d.rng.randint(0, 8)),
    ),
    Anchor(
        "a threshold of the second reduction, v/2^n",
        _LIKE_EXP,
        lambda d: d.rng.randint(1, 9) * power(2, d.rng.randint(-1, 1) - math.isqrt(d.format.bits)),
    ),
    Anchor(
        "a lookup table's edge, 1 + i/2^k",
        (*_ROOTS, *_LOGS, "exp", "acosh"),
        lambda d: 1 + _table_node(d),
    ),
    Anchor("a lookup table's edge, i/2^k", (*PERIODIC, *_ARCS, "log1p", "asinh"), _table_node),
    Anchor("a lookup table's edge, j/N of a binade", _LIKE_EXP, _exp_table_node),
)
