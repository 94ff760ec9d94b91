"""The number formats that the questions are aimed at."""

from dataclasses import dataclass
from functools import cached_property

from gmpy2 import mpq, mpz

from oracle.number import floor_log, power


@dataclass(frozen=True)
class Format:
    """The numbers c * radix^e, with |c| below `limit` and e in its range."""

    name: str
    radix: int
    limit: int
    min_exponent: int
    max_exponent: int

    @property
    def is_fixed(self) -> bool:
        return self.min_exponent == self.max_exponent

    @property
    def bits(self) -> int:
        return self.limit.bit_length()

    @cached_property
    def digits(self) -> int:
        return floor_log(mpq(self.limit))

    @cached_property
    def places(self) -> int:
        """Decimal places held just above 1."""
        return -floor_log(self.ulp(mpq(1)))

    @property
    def smallest(self) -> mpq:
        return power(self.radix, self.min_exponent)

    @cached_property
    def largest(self) -> mpq:
        return (self.limit - 1) * power(self.radix, self.max_exponent)

    @cached_property
    def decades(self) -> tuple[int, int]:
        """Those of the smallest and the largest member."""
        return floor_log(self.smallest), floor_log(self.largest)

    def ulp(self, value: mpq) -> mpq:
        """The gap between members at the size of `value`."""
        if self.is_fixed or not value:
            return self.smallest
        exponent = floor_log(mpq(value) / self.limit, self.radix) + 1
        return power(self.radix, min(max(exponent, self.min_exponent), self.max_exponent))

    def holds(self, value: mpq) -> bool:
        return bool(abs(value) <= self.largest and value % self.ulp(value) == 0)

    def near(self, value: mpq, steps: int = 0) -> mpq:
        """The grid point nearest to `value`, moved by `steps` ulps. It may be out of range."""
        ulp = self.ulp(value)
        return (nearest_integer(value / ulp) + steps) * ulp


def nearest_integer(value: mpq) -> mpz:
    return (2 * value + 1) // 2


def fixed(width: int, scale: int) -> Format:
    return Format(f"fixed({width}, {scale})", 10, 10**width, -scale, -scale)


def significant(digits: int, top_decade: int = 6144) -> Format:
    """With the exponent range and subnormals of an IEEE 754 decimal."""
    low, high = 2 - top_decade - digits, top_decade + 1 - digits
    return Format(f"{digits} digits", 10, 10**digits, low, high)


SCALES_BY_WIDTH = {
    18: (0, 3, 4, 9, 13, 17),
    38: (0, 2, 6, 9, 10, 12, 17, 18, 19, 28, 37),
    57: (0, 14, 20, 28, 30, 42, 56),
    76: (0, 18, 19, 38, 40, 57, 75),
    115: (0, 28, 50, 57, 86, 114),
    153: (0, 38, 76, 114, 152),
    230: (0, 57, 115, 172, 229),
    307: (0, 30, 50, 70, 76, 120, 153, 230, 306),
    462: (0, 30, 100, 115, 180, 231, 346, 461),
    616: (0, 30, 130, 154, 240, 308, 462, 615),
    924: (0, 30, 180, 231, 350, 462, 693, 923),
    1232: (0, 30, 250, 308, 470, 616, 924, 1231),
}
CELLS = tuple(fixed(width, scale) for width, scales in SCALES_BY_WIDTH.items() for scale in scales)

BINARY32 = Format("binary 24", 2, 2**24, -149, 104)
BINARY64 = Format("binary 53", 2, 2**53, -1074, 971)
COEFFICIENT96 = Format("a 96-bit coefficient", 10, 2**96, -28, 0)

COMMON = (
    *(fixed(18, scale) for scale in (2, 4, 8, 9)),
    *(fixed(38, scale) for scale in (6, 18, 19)),
    *(significant(7, 96), significant(16, 384), significant(28), significant(34)),
    *(COEFFICIENT96, BINARY32, BINARY64),
)
"""The formats that most libraries have. They get more rows than the rest."""

_NARROWEST_CELLS = {cell.min_exponent: cell for cell in reversed(CELLS)}.values()
NAMED = tuple(
    dict.fromkeys(
        (*COMMON, significant(38), significant(100), *(c for c in CELLS if c in _NARROWEST_CELLS))
    )
)
"""The common formats, and the narrowest cell of every scale."""

EVERY_FORMAT = tuple(dict.fromkeys((*NAMED, *CELLS)))
