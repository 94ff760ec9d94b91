"""The numbers that a declared format holds, in fractions."""

import decimal
import math
import re
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

_MODES = {
    "HalfToEven": decimal.ROUND_HALF_EVEN,
    "HalfAwayFromZero": decimal.ROUND_HALF_UP,
    "HalfTowardZero": decimal.ROUND_HALF_DOWN,
    "Ceiling": decimal.ROUND_CEILING,
    "Floor": decimal.ROUND_FLOOR,
    "Trunc": decimal.ROUND_DOWN,
    "AwayFromZero": decimal.ROUND_UP,
    "ZeroFiveUp": decimal.ROUND_05UP,
}
TEN = Fraction(10)


def lead(x: Fraction, base: int = 10) -> int:
    """The exponent of the leading digit of a number that is not zero."""
    guess = int((x.numerator.bit_length() - x.denominator.bit_length()) / math.log2(base)) + 2
    while Fraction(base) ** guess > abs(x):
        guess -= 1
    return guess


def round_to(x: Fraction, unit: Fraction, mode: str) -> Fraction:
    """Rounds to a multiple of `unit`. The `decimal` module decides, from the last digit on."""
    sign, units = (-1 if x < 0 else 1), abs(x) / unit
    tens, last = divmod(math.floor(units), 10)
    rest = 2 * (units - math.floor(units))
    tail = "0" if rest == 0 else "25" if rest < 1 else "5" if rest == 1 else "75"
    ending = (sign * Decimal(f"{last}.{tail}")).to_integral_value(_MODES[mode])
    return (sign * tens * 10 + int(ending)) * unit


@dataclass(frozen=True)
class Format:
    """c * base^e, with |c| at most `largest` and e at least `finest`, from `low` to `high`."""

    base: int = 10
    largest: int | None = None
    finest: int | None = None
    low: Fraction | None = None
    high: Fraction | None = None
    tiny: Fraction = Fraction(0)
    """A result below this has underflowed."""

    @staticmethod
    def parse(text: str) -> "Format":
        """Reads a format as `limits = ..` spells it."""
        kind, options = text.partition("(")[0], dict(re.findall(r"(\w+) = ([^,)]+)", text))
        if kind == "exact":
            return Format()
        if text == "binary(bits = 53)":
            high = (2**53 - 1) * Fraction(2) ** 971
            return Format(2, 2**53 - 1, -1074, -high, high, Fraction(2) ** -1022)
        if kind == "fixed" and "min" in options:
            finest = -int(options["scale"])
            bounds = Fraction(options["min"]), Fraction(options["max"])
            return Format(10, None, finest, *bounds, TEN**finest)
        if kind == "coefficient":
            largest, finest = 2 ** int(options["bits"]) - 1, -int(options["max_scale"])
            high = largest * TEN ** -int(options.get("min_scale", 0))
            return Format(10, largest, finest, -high, high, TEN**finest)
        if kind == "significant" and len(options) == 1:
            return Format(10, 10 ** int(options["digits"]) - 1)
        if kind == "significant" and options.get("subnormals") == "false":
            digits, tiny = int(options["digits"]), TEN ** int(options["min_exponent"])
            high = (10**digits - 1) * TEN ** (int(options["max_exponent"]) + 1 - digits)
            return Format(10, 10**digits - 1, None, -high, high, tiny)
        raise ValueError(f"the audit does not know the format `{text}`; add it to formats.py")

    def in_range(self, x: Fraction) -> bool:
        return (self.low is None or x >= self.low) and (self.high is None or x <= self.high)

    def unit(self, x: Fraction) -> Fraction:
        """The finest spacing that leaves room for the leading digit of x, which is not zero."""
        places = [] if self.finest is None else [self.finest]
        if self.largest is not None:
            places.append(lead(x, self.base) - lead(Fraction(self.largest), self.base))
        return Fraction(self.base) ** max(places)

    def roundings(self, x: Fraction, mode: str) -> tuple[Fraction, ...]:
        """The correct roundings, whatever the bounds. There are two only next to `largest`."""
        if x == 0 or (self.largest is None and self.finest is None):
            return (x,)
        if self.finest is None and abs(x) < self.tiny:
            return (round_to(x, self.tiny, mode),)
        unit = self.unit(x)
        rounded = round_to(x, unit, mode)
        if self.largest is None or abs(rounded) <= self.largest * unit:
            return (rounded,)
        coarser = round_to(x, unit * self.base, mode)
        edge = self.largest * unit * (-1 if x < 0 else 1)
        is_nearer = mode.startswith("Half") and abs(x - edge) < abs(x - coarser)
        if abs(edge) == self.high:
            return (rounded,)
        return (coarser, edge) if is_nearer else (coarser,)

    def holds(self, x: Fraction) -> bool:
        return self.in_range(x) and x in self.roundings(x, "HalfToEven")
