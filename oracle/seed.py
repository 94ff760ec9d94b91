"""Adds the generated questions to lead/. Lines that are already there are never touched."""

import argparse
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path

from gmpy2 import mpq
from tqdm import tqdm

from oracle import exact, lead_file
from oracle.cases import edges, everyday, exact_results, hard, near_ties, reported
from oracle.cases.question import Questions
from oracle.draw import estimate
from oracle.errors import OracleError
from oracle.jobs import add_common_options, exit_status, workers
from oracle.lead_file import Case
from oracle.number import PLAIN_LIMIT, Number, floor_log, respell, spell
from oracle.solve import short_of_asymptote

Generator = Callable[[str], Questions]

GENERATORS: tuple[Generator, ...] = (
    reported.failures,
    everyday.questions,
    reported.questions,
    everyday.padded,
    edges.questions,
    exact_results.questions,
    hard.questions,
    near_ties.questions,
)

_FEW_DIGITS_STORED = range(-PLAIN_LIMIT - 1, -PLAIN_LIMIT + 70)
"""An answer in these decades is nearly all zeros, too short to grade 100 significant digits."""


def cases(function: str, generators: Iterable[Generator] = GENERATORS) -> Iterator[Case]:
    for generator in generators:
        for why, given in generator(function):
            inputs = tuple(respell(x) if isinstance(x, str) else spell(x) for x in given)
            if reason := _reason_to_keep(function, inputs, why):
                yield Case(inputs, reason)


def _reason_to_keep(function: str, inputs: tuple[str, ...], why: str) -> str | None:
    values: tuple[mpq, ...] = tuple(
        short_of_asymptote(function, Number.parse(x), 100).value for x in inputs
    )
    try:
        if not exact.is_defined(function, *values):
            return why if why.startswith("edge") else "edge: outside the domain"
    except OracleError:
        return None
    result = estimate(function, values)
    if result is None or (result and floor_log(result) in _FEW_DIGITS_STORED):
        return None
    return why


def _extend(lead: Path, function: str) -> int:
    return lead_file.extend(lead / f"{function}.pb", cases(function))


def seed(options: argparse.Namespace) -> list[str]:
    with workers(options.jobs) as run:
        counts = run(partial(_extend, options.lead), options.functions)
        added = sum(tqdm(counts, total=len(options.functions), unit="function", disable=None))
    print(f"{added:,} cases added to {options.lead}")
    return []


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m oracle.seed", description=__doc__)
    add_common_options(parser)
    return exit_status(partial(seed, parser.parse_args(arguments)))


if __name__ == "__main__":
    sys.exit(main())
