"""What a generator yields."""

from collections.abc import Iterator, Sequence

from gmpy2 import mpq

Question = tuple[str, Sequence[mpq | int | str]]
"""Why the case exists, and its inputs: exact values, or text where the spelling matters."""

Questions = Iterator[Question]


def listed(why: str, cases: str) -> Questions:
    """Questions from text such as "4 0.5, 8 3"."""
    return ((why, case.split()) for case in cases.split(",") if case)
