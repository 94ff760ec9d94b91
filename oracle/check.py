"""Checks that lead/, golden/ and what derives from it agree, and revalidates a sample."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from pathlib import Path

from oracle import generate, lead_file, text_file
from oracle.answer_file import AnswerFile
from oracle.bundle import derived_files
from oracle.functions import FUNCTIONS
from oracle.jobs import add_root_option, exit_status

_BUNDLE = "run `python -m oracle.bundle`"
_SAMPLE = 200


def mismatches(root: Path) -> Iterator[str]:
    for function in FUNCTIONS:
        lead, golden = root / "lead" / f"{function}.pb", root / "golden" / f"{function}.au"
        answered = (row.case for row in AnswerFile.read(golden).rows)
        for question, answer in zip_longest(lead_file.read(lead), answered):
            if question != answer:
                place = f"{lead}:{question.line}" if question else f"{golden}:{answer.line}"
                cure = f"run `python -m oracle.generate generate --functions {function}`"
                yield f"{place}: the questions and the answers differ from here; {cure}"
                break
    for path, text in derived_files(root):
        if text_file.read(path, _BUNDLE) != text:
            yield f"{path} does not match golden/; {_BUNDLE}"


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m oracle.check", description=__doc__)
    add_root_option(parser)
    root = parser.parse_args(arguments).root
    sample = ["revalidate", "--out", str(root / "golden"), "--sample", str(_SAMPLE)]
    return exit_status(lambda: list(mismatches(root))) or generate.main(sample)


if __name__ == "__main__":
    sys.exit(main())
