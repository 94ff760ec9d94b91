"""Turns the questions in lead/ into proven answers, and checks the answers that exist."""

import argparse
import random
import sys
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from tqdm import tqdm

from oracle import lead_file, text_file
from oracle.answer_file import GUARD, AnswerFile, Row
from oracle.errors import OracleError
from oracle.jobs import add_common_options, at_least, exit_status, workers
from oracle.lead_file import Case
from oracle.number import abridge
from oracle.solve import solve


def _attempt(path: Path, places: int, case: Case) -> Row | str:
    """The row, or the problem with the file and line of its case."""
    try:
        return solve(path.stem, case, places)
    except OracleError as error:
        return f"{path}:{case.line}: {path.stem}({', '.join(map(abridge, case.inputs))}): {error}"


def _solve_files(
    questions: dict[Path, list[Case]], options: argparse.Namespace
) -> Iterator[tuple[Path, list[Row | str]]]:
    total = sum(map(len, questions.values()))
    with workers(options.jobs, 50) as run, tqdm(total=total, unit="row", disable=None) as bar:
        for path, cases in questions.items():
            bar.set_description(path.stem)
            results = []
            for result in run(partial(_attempt, path, options.precision), cases):
                results.append(result)
                bar.update()
            yield path, results


def generate(options: argparse.Namespace) -> list[str]:
    """Answer the questions. A file with any problem is left as it was."""
    paths = [options.lead / f"{function}.pb" for function in options.functions]
    problems, written = [], 0
    for path, results in _solve_files({path: lead_file.read(path) for path in paths}, options):
        target = options.out / f"{path.stem}.au"
        rows = [result for result in results if isinstance(result, Row)]
        if rows and len(rows) == len(results):
            text_file.write(target, str(AnswerFile(options.precision, rows)))
            written += len(rows)
        else:
            problems += [result for result in results if isinstance(result, str)]
            problems.append(f"{target} was not written; {'mend' if results else 'fill'} {path}")
    print(f"{written:,} rows written to {options.out}")
    return problems


def revalidate(options: argparse.Namespace) -> list[str]:
    """Prove and confirm the stored answers again, and write nothing."""
    stored: dict[Path, list[Row]] = {}
    for function in options.functions:
        path = options.out / f"{function}.au"
        file = AnswerFile.read(path)
        if file.places != options.precision:
            raise OracleError(f"{path} is cut at {file.places}; pass --precision {file.places}")
        count = min(options.sample or len(file.rows), len(file.rows))
        stored[path] = random.Random(f"{options.seed} {function}").sample(file.rows, count)
    questions = {path: [row.case for row in rows] for path, rows in stored.items()}
    problems = []
    for path, results in _solve_files(questions, options):
        for row, result in zip(stored[path], results, strict=True):
            if isinstance(result, str):
                problems.append(result)
            elif result != row:
                problems.append(f"{path}:{row.case.line}: the oracles give another row; regenerate")
    print(f"{sum(map(len, stored.values())):,} rows revalidated, {len(problems)} wrong")
    return problems


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m oracle.generate", description=__doc__)
    commands = parser.add_subparsers(required=True)
    for command in (generate, revalidate):
        sub = commands.add_parser(command.__name__, help=command.__doc__)
        sub.set_defaults(command=command)
        add_common_options(sub)
        option = sub.add_argument
        option("--out", type=Path, default=Path("golden"), help="the answers (default: golden)")
        option("--precision", type=at_least(GUARD + 1), default=1233, help="places (default: 1233)")
        if command is revalidate:
            option("--sample", type=at_least(1), help="rows for each function (default: all)")
            option("--seed", default="0", help="picks the sample")
    options = parser.parse_args(arguments)
    return exit_status(partial(options.command, options))


if __name__ == "__main__":
    sys.exit(main())
