"""Works back from a wanted result to the input that gives it."""

import operator
from collections.abc import Callable

import gmpy2
from gmpy2 import mpfr, mpq

from oracle.formats import Format
from oracle.number import LIMIT

_PAIRS = (
    *(("exp2", "log2"), ("expm1", "log1p")),
    *((name, f"a{name}") for name in ("sin", "cos", "tan", "sinh", "cosh", "tanh")),
)
_INVERSES: dict[str, Callable[..., mpfr]] = {
    **{name: getattr(gmpy2, other) for pair in _PAIRS for name, other in (pair, pair[::-1])},
    "sqrt": gmpy2.square,
    "cbrt": lambda result: result**3,
    "exp": gmpy2.log,
    "ln": gmpy2.exp,
    "log10": gmpy2.exp10,
    "log": lambda result, base: base**result,
    "atan2": lambda result, x: x * gmpy2.tan(result),
    "powf": lambda result, y: result ** (1 / y),
    "hypot": lambda result, y: gmpy2.sqrt(result**2 - y**2),
    "add": operator.sub,
    "sub": operator.add,
    "mul": operator.truediv,
    "div": operator.mul,
    "rem": lambda result, y: result + 7 * abs(y),
}


def working_precision(fmt: Format) -> gmpy2.context:
    """An MPFR context whose errors are far below the format's ulp."""
    return gmpy2.context(precision=fmt.bits + 100)


def first_input(function: str, fmt: Format, result: mpq, *rest: mpq) -> mpq | None:
    """The real first input that gives `result` beside `rest`, if there is one of a sane size."""
    with working_precision(fmt):
        value = _INVERSES[function](mpfr(result), *map(mpfr, rest))
    return mpq(value) if gmpy2.is_finite(value) and abs(gmpy2.get_exp(value)) < LIMIT else None
