"""Proves the digits of irrational results with Arb's ball arithmetic."""

from collections.abc import Callable
from functools import cache

from flint import arb, ctx, fmpq
from gmpy2 import mpq

from oracle.answer import OUT_OF_RANGE, Answer
from oracle.errors import OracleError
from oracle.number import LIMIT, power

_MAX_BITS = 3_000_000

_SAME_NAME = "sqrt exp expm1 log1p sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh"

FORMULAS: dict[str, Callable[..., arb]] = {
    **{name: getattr(arb, name) for name in _SAME_NAME.split()},
    "cbrt": lambda x: x.sgn() * abs(x).root(3),
    "exp2": lambda x: (x * arb.const_log2()).exp(),
    "ln": arb.log,
    "log2": lambda x: x.log() / arb.const_log2(),
    "log10": lambda x: x.log() / arb.const_log10(),
    "log": lambda x, base: x.log() / base.log(),
    "atan2": arb.atan2,
    "powf": lambda x, y: abs(x) ** y * (y.cos_pi() if x < 0 else 1),
    "hypot": lambda x, y: (x * x + y * y).sqrt(),
}


def to_ball(value: mpq) -> arb:
    """A ball around `value` at the current precision."""
    return arb(fmpq(int(value.numerator), int(value.denominator)))


def midpoint(ball: arb) -> mpq:
    mantissa, exponent = ball.mid().man_exp()
    return int(mantissa) * power(2, int(exponent))


def enclose(function: str, inputs: tuple[mpq, ...], bits: int) -> tuple[mpq, mpq] | None:
    """Bounds of one sign on a non-zero result, or None if `bits` are too few to give any."""
    smallest, largest = _limits()
    with ctx.workprec(bits):
        ball = FORMULAS[function](*map(to_ball, inputs))
        if ball.abs_lower() > largest or ball.abs_upper() < smallest:
            raise OracleError(OUT_OF_RANGE)
        if not ball.is_finite() or ball.rel_accuracy_bits() < 8:
            return None
        return midpoint(ball.lower()), midpoint(ball.upper())


@cache
def _limits() -> tuple[arb, arb]:
    return arb(10) ** -LIMIT, arb(10) ** (LIMIT + 1)


def prove(function: str, inputs: tuple[mpq, ...], places: int) -> Answer:
    """Raises the precision until the whole ball lies strictly between two neighbouring cuts."""
    bits = (places + 60) * 10 // 3
    while bits <= _MAX_BITS:
        if bounds := enclose(function, inputs, bits):
            low, high = (Answer.cut(bound, places) for bound in bounds)
            if low == high and not low.exact:
                return low
        bits *= 2
    raise OracleError(f"{_MAX_BITS:,} bits do not decide the answer; choose a milder input")
