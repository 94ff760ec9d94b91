"""Writes what derives from golden/: the crate's shallow cut, and docs/corpus.md."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from oracle import census, text_file
from oracle.answer_file import AnswerFile
from oracle.functions import FUNCTIONS
from oracle.jobs import add_root_option, exit_status
from oracle.shallow import shallow_cut


def derived_files(root: Path) -> Iterator[tuple[Path, str]]:
    """Each derived file, and the text that it should have."""
    censuses = []
    for function in FUNCTIONS:
        full = AnswerFile.read(root / "golden" / f"{function}.au")
        shallow = shallow_cut(full)
        censuses.append(census.Census.take(function, full, shallow))
        yield root / "golden-core" / "answers" / f"{function}.au", str(shallow)
    yield root / "docs" / "corpus.md", census.page(censuses)


def bundle(root: Path) -> list[str]:
    for path, text in derived_files(root):
        text_file.write(path, text)
    print("golden-core/answers and docs/corpus.md written")
    return []


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m oracle.bundle", description=__doc__)
    add_root_option(parser)
    return exit_status(lambda: bundle(parser.parse_args(arguments).root))


if __name__ == "__main__":
    sys.exit(main())
