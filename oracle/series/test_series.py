import json
from pathlib import Path
from statistics import fmean, pstdev

import pytest

from oracle.series.__main__ import main

pytest.importorskip("talib", reason="needs oracle/requirements-series.txt")


def test_the_committed_vectors_are_what_talib_computes() -> None:
    main(["--check"])


def test_other_periods_reach_talib(tmp_path: Path) -> None:
    main(["--indicator", "zscore", "--periods", "3", "--output-dir", str(tmp_path)])
    vector = json.loads((tmp_path / "zscore/zscore_3.json").read_text())
    window = vector["input"][:3]
    first = pytest.approx((window[-1] - fmean(window)) / pstdev(window))
    assert vector["expected_output"][:3] == [None, None, first]
    assert vector["warmup_samples"] == 3


def test_check_names_a_changed_file_and_leaves_it(tmp_path: Path) -> None:
    arguments = ["--indicator", "obv", "--output-dir", str(tmp_path)]
    main(arguments)
    changed = tmp_path / "obv/obv.json"
    changed.write_text("{}")
    with pytest.raises(SystemExit, match=r"obv\.json"):
        main([*arguments, "--check"])
    assert changed.read_text() == "{}"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--periods 5", "needs an --indicator"),
        ("--indicator macd --periods 5", "one period"),
        ("--indicator sma --periods 0", "from 2 to 499"),
        ("--indicator tema --periods 5 200", "shorter period"),
    ],
)
def test_bad_periods_write_nothing(tmp_path: Path, arguments: str, message: str) -> None:
    with pytest.raises(SystemExit, match=message):
        main([*arguments.split(), "--output-dir", str(tmp_path)])
    assert not list(tmp_path.iterdir())
