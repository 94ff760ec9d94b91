"""What the commands share: options, worker processes and the way they end."""

import argparse
import os
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from oracle.errors import OracleError
from oracle.functions import FUNCTIONS

Mapper = Callable[..., Iterator[Any]]


def add_common_options(parser: argparse.ArgumentParser) -> None:
    option = parser.add_argument
    option("--functions", type=_functions, default=FUNCTIONS, help="as in sqrt,ln (default: all)")
    option("--lead", type=Path, default=Path("lead"), help="the questions (default: lead)")
    option("--jobs", type=at_least(1), default=os.cpu_count(), help="processes (default: cores)")


def add_root_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--root", type=Path, default=Path(), help="the checkout (default: here)")


def _functions(text: str) -> tuple[str, ...]:
    names = tuple(dict.fromkeys(text.replace(",", " ").split()))
    if not names or not set(names) <= set(FUNCTIONS):
        raise argparse.ArgumentTypeError(f"{text!r}: choose from {', '.join(FUNCTIONS)}")
    return names


def at_least(minimum: int, maximum: int = 50_000) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if not (text.isdecimal() and minimum <= int(text) <= maximum):
            raise argparse.ArgumentTypeError(f"give a whole number from {minimum} to {maximum}")
        return int(text)

    return whole_number


@contextmanager
def workers(jobs: int, chunk: int = 1) -> Iterator[Mapper]:
    """A `map` that keeps its order and runs on `jobs` processes."""
    if jobs == 1:
        yield map
        return
    pool = ProcessPoolExecutor(jobs)
    try:
        yield lambda *arguments: pool.map(*arguments, chunksize=chunk)
    finally:
        pool.shutdown(cancel_futures=True)


def exit_status(command: Callable[[], list[str]]) -> int:
    """Runs a command that returns its problems, and lists them."""
    try:
        problems = command()
    except OracleError as error:
        problems = [str(error)]
    for problem in problems:
        print(f"error: {problem}", file=sys.stderr)
    return 1 if problems else 0
