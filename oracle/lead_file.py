"""The questions: `lead/<fn>.pb`."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path

from oracle import text_file
from oracle.errors import OracleError
from oracle.functions import arity
from oracle.number import respell

CLASSES = ("near-tie", "hard", "edge", "everyday", "reported", "manual")
_OPENS_COMMENT = re.compile(r"[^/]*/\*")


@dataclass(frozen=True)
class Case:
    inputs: tuple[str, ...]
    why: str
    """The class, a colon and the reason."""
    line: int = field(default=0, compare=False)


def read(path: Path) -> list[Case]:
    """The cases of the function that the file is named after, each once, in order."""
    text = text_file.read(path, "pass the folder of .pb files as --lead")
    cases: dict[tuple[str, ...], Case] = {}
    heading: list[str] = []
    heading_is_open = False
    for line, fields, comment in _lines(path, text):
        if fields:
            inputs = _inputs(path, line, fields)
            cases.setdefault(inputs, Case(inputs, _classed(comment or " ".join(heading)), line))
        elif comment:
            heading = [*heading, comment] if heading_is_open else [comment]
        heading_is_open = bool(comment) and not fields
    return list(cases.values())


def _lines(path: Path, text: str) -> Iterator[tuple[int, list[str], str]]:
    """Each line's number, fields and `//` comment, with block comments taken out."""
    opened_at = 0
    for number, line in enumerate(text.split("\n"), 1):
        fields: list[str] = []
        while opened_at or _OPENS_COMMENT.match(line):
            if not opened_at:
                code, _, line = line.partition("/*")
                opened_at, fields = number, fields + code.split()
            _, closed, line = line.partition("*/")
            if not closed:
                break
            opened_at = 0
        code, _, comment = line.partition("//")
        yield number, fields + code.split(), " ".join(comment.split())
    if opened_at:
        raise OracleError(f"{path}:{opened_at}: this comment never ends; close it with */")


def _inputs(path: Path, line: int, fields: list[str]) -> tuple[str, ...]:
    wanted = arity(path.stem)
    try:
        if len(fields) != wanted:
            takes = "one input" if wanted == 1 else "two inputs with a space between"
            raise OracleError(f"{path.stem} takes {takes}, but this line has {len(fields)}")
        return tuple(map(respell, fields))
    except OracleError as error:
        raise OracleError(f"{path}:{line}: {error}") from None


def _classed(comment: str) -> str:
    name, colon, _ = comment.partition(": ")
    return comment if colon and name in CLASSES else f"manual: {comment or 'no reason given'}"


def extend(path: Path, cases: Iterable[Case]) -> int:
    """Appends the cases that the file lacks, and says how many. No line is ever removed."""
    text = text_file.read(path, "check the file") if path.exists() else ""
    known = {case.inputs for case in read(path)} if text else set()
    fresh: dict[tuple[str, ...], Case] = {}
    for case in cases:
        if case.inputs not in known:
            fresh.setdefault(case.inputs, case)
    lines = [text.removesuffix("\n")] if text else []
    for why, group in groupby(fresh.values(), key=lambda case: case.why):
        lines += [f"// {why}", *(" ".join(case.inputs) for case in group)]
    if fresh:
        text_file.write(path, "\n".join(lines) + "\n")
    return len(fresh)
