"""What exact reasoning settles: the domain, and every result that is rational."""

import math
from collections.abc import Callable
from fractions import Fraction

import gmpy2
from gmpy2 import mpq

from oracle.errors import OracleError

_MAX_POWER_BITS = 1_000_000
"""A power longer than this has too many digits to be stored whole, so Arb can cut it."""

_DOMAINS: dict[str, Callable[..., bool]] = {
    "sqrt": lambda x: x >= 0,
    **dict.fromkeys(("ln", "log2", "log10"), lambda x: x > 0),
    "log1p": lambda x: x > -1,
    **dict.fromkeys(("asin", "acos"), lambda x: abs(x) <= 1),
    "acosh": lambda x: x >= 1,
    "atanh": lambda x: abs(x) < 1,
    "log": lambda x, base: x > 0 and base > 0 and base != 1,
    "powf": lambda x, y: x > 0 or (y > 0 if x == 0 else y.denominator == 1),
    **dict.fromkeys(("div", "rem"), lambda _, y: y != 0),
}


def is_defined(function: str, *inputs: mpq) -> bool:
    """Whether the function has a finite real value. Refuses cases that only convention decides."""
    both_zero = function in ("powf", "atan2") and not any(inputs)
    if both_zero or (function == "log" and inputs[1] == 0):
        raise OracleError("the answer is a matter of convention; remove the case")
    return function not in _DOMAINS or _DOMAINS[function](*inputs)


def _root(x: mpq, degree: int) -> mpq | None:
    if abs(x) in (0, 1):
        return x
    if degree > _bits(x):
        return None
    top, top_is_exact = gmpy2.iroot(abs(x.numerator), degree)
    bottom, bottom_is_exact = gmpy2.iroot(x.denominator, degree)
    return gmpy2.sign(x) * mpq(top, bottom) if top_is_exact and bottom_is_exact else None


def _bits(x: mpq) -> int:
    return int(max(x.numerator.bit_length(), x.denominator.bit_length()))


def _power(x: mpq, y: mpq) -> mpq | None:
    root = _root(x, y.denominator)
    if root is None:
        return None
    if abs(root) in (0, 1):
        return root if y.numerator % 2 else abs(root)
    return root**y.numerator if _bits(root) * abs(y.numerator) <= _MAX_POWER_BITS else None


def _logarithm(x: mpq, base: mpq) -> mpq | None:
    """If x = r^p and base = r^q, their larger terms give p/q, and q is at most the base's bits."""
    x_size, base_size = (math.log(int(max(v.numerator, v.denominator))) for v in (x, base))
    ratio = mpq(Fraction(x_size / base_size).limit_denominator(_bits(base)))
    guess = ratio if (x > 1) == (base > 1) else -ratio
    return guess if _power(base, guess) == x else None


def _only_at(point: int, result: int) -> Callable[[mpq], mpq | None]:
    """By the Lindemann-Weierstrass theorem, these functions are rational at one point alone."""
    return lambda x: mpq(result) if x == point else None


_RATIONAL: dict[str, Callable[..., mpq | None]] = {
    **dict.fromkeys(("sin", "tan", "asin", "atan", "expm1", "log1p"), _only_at(0, 0)),
    **dict.fromkeys(("sinh", "tanh", "asinh", "atanh"), _only_at(0, 0)),
    **dict.fromkeys(("exp", "cos", "cosh"), _only_at(0, 1)),
    **dict.fromkeys(("ln", "acos", "acosh"), _only_at(1, 0)),
    "sqrt": lambda x: _root(x, 2),
    "cbrt": lambda x: _root(x, 3),
    "exp2": lambda x: _power(mpq(2), x),
    "log2": lambda x: _logarithm(x, mpq(2)),
    "log10": lambda x: _logarithm(x, mpq(10)),
    "log": _logarithm,
    "atan2": lambda y, x: y if y == 0 and x > 0 else None,
    "powf": _power,
    "hypot": lambda x, y: _root(x * x + y * y, 2),
    "add": lambda x, y: x + y,
    "sub": lambda x, y: x - y,
    "mul": lambda x, y: x * y,
    "div": lambda x, y: x / y,
    "rem": lambda x, y: gmpy2.sign(x) * (abs(x) % abs(y)),
}


def rational_result(function: str, *inputs: mpq) -> mpq | None:
    """The result if it is rational and of a workable size. The inputs must be in the domain."""
    return _RATIONAL[function](*inputs)
