"""An answer: a value cut toward zero, and whether the cut lost anything."""

from dataclasses import dataclass
from typing import Self

from gmpy2 import mpq

from oracle.errors import OracleError
from oracle.number import LIMIT, PLAIN_LIMIT, Number, floor_log, power

UNDEFINED = "undefined"
OUT_OF_RANGE = f"the answer lies beyond the limit of 10^±{LIMIT:,}; choose a milder input"


@dataclass(frozen=True)
class Answer:
    number: Number
    exact: bool

    @classmethod
    def cut(cls, value: mpq, places: int) -> Self:
        """Cuts `value` at `places`, counted from its leading digit if it needs an exponent."""
        decade = floor_log(value) if value else 0
        if abs(decade) > LIMIT:
            raise OracleError(OUT_OF_RANGE)
        exponent = (decade if abs(decade) > PLAIN_LIMIT else 0) - places
        scale = power(10, -exponent)
        kept, lost = divmod(
            abs(value.numerator) * scale.numerator, value.denominator * scale.denominator
        )
        number = Number(value < 0, str(kept).lstrip("0"), exponent)
        return cls(number if lost else number.trimmed(), exact=not lost)

    @classmethod
    def parse(cls, text: str, places: int) -> Self:
        """Reads an answer from a file whose inexact answers are cut at `places`."""
        written = text.partition("e")[0].partition(".")[2]
        return cls(Number.parse(text), exact=len(written) < places)
