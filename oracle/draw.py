"""Seeded random inputs for one function in one format."""

import random
from collections.abc import Callable

from gmpy2 import mpq

from oracle import balls, exact
from oracle.errors import OracleError
from oracle.formats import Format, significant
from oracle.functions import arity
from oracle.number import power

Inputs = tuple[mpq, ...]

_FAR_DECADE = 300
_ONE_DIGIT = significant(1)
_PIVOT_AT_ONE = ("ln", "log2", "log10", "log", "powf", "asin", "acos", "acosh", "atanh")


def estimate(function: str, inputs: Inputs) -> mpq | None:
    """The result, roughly. None if there is none, or it is beyond what a file can hold."""
    try:
        if not exact.is_defined(function, *inputs):
            return None
        result = exact.rational_result(function, *inputs)
        if result is not None:
            return result
        bits = 100 + sum(2 * x.numerator.bit_length() for x in inputs)
        bounds = balls.enclose(function, inputs, bits)
    except OracleError:
        return None
    return bounds[0] if bounds else None


class Draw:
    """Each topic has a stream of its own, so that changing one generator disturbs no other."""

    def __init__(self, function: str, fmt: Format, topic: str) -> None:
        self.function = function
        self.format = fmt
        self.rng = random.Random(f"{function}, {fmt.name}, {topic}")

    def sign(self) -> int:
        return self.rng.choice((-1, 1))

    def real(self, low: int, high: int) -> mpq:
        """A positive value in a decade from `low` to `high`, with more digits than the format."""
        bits = self.format.bits + 8
        mantissa = 1 + 9 * self.rng.getrandbits(bits) * power(2, -bits)
        return mantissa * power(10, self.rng.randint(min(low, high), high))

    def whole(self, digits: int) -> int:
        """A positive integer of up to so many digits, each length as likely as any other."""
        length = self.rng.randint(1, max(digits, 1))
        return self.rng.randrange(10 ** (length - 1), 10**length)

    def short(self) -> mpq:
        """A positive value of up to three digits, such as 7 or 0.25."""
        return self.whole(3) * power(10, -self.rng.randint(0, 3))

    def tiny(self) -> mpq:
        """A positive value below 0.1 that still counts when it is added to 1."""
        value = self.real(max(self.format.decades[0], -self.format.digits), -2)
        return self.rng.choice((value, value, _ONE_DIGIT.near(value)))

    def huge(self) -> mpq:
        top = min(self.format.decades[1], _FAR_DECADE)
        return self.real(top // 2, top)

    def operand(self, spread: int) -> mpq:
        """A member of either sign that fills its places, within `spread` decades of 1."""
        low, high = self.format.decades
        return self.format.near(self.sign() * self.real(max(low, -spread), min(high, spread - 1)))

    def inputs(self, *, moderate: bool = False) -> Inputs:
        """Members whose result is in range and not zero; near 1 if `moderate`, else of any size."""
        digits = self.format.digits
        spreads = (1, 2) if moderate else (1, 2, 4, digits // 2, digits, _FAR_DECADE)

        def attempt() -> Inputs:
            spread = min(self.rng.choice(spreads), _FAR_DECADE)
            first, *rest = (self.operand(spread) for _ in range(arity(self.function)))
            if self.function in _PIVOT_AT_ONE and self.rng.random() < 0.2:
                first = self.format.near(1 + first)
            if self.function == "powf" and self.rng.random() < 0.7:
                rest = [self.operand(2)]
            return first, *rest

        return self.until_in_range(attempt, tries=1000) or attempt()

    def until_in_range(self, attempt: Callable[[], Inputs], tries: int = 30) -> Inputs | None:
        """The first attempt whose inputs are members and whose result the format can hold."""
        low = max(self.format.smallest / 4, power(10, -_FAR_DECADE))
        high = min(self.format.largest, power(10, max(_FAR_DECADE, self.format.digits)))
        for _ in range(tries):
            inputs = attempt()
            if all(map(self.format.holds, inputs)):
                result = estimate(self.function, inputs)
                if result is not None and low <= abs(result) <= high:
                    return inputs
        return None
