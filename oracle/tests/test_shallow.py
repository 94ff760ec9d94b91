import pytest

from oracle.answer_file import AnswerFile
from oracle.lead_file import Case
from oracle.number import power, spell
from oracle.shallow import shallow_cut
from oracle.solve import solve


def cut(function: str, *inputs: str) -> str | None:
    row = solve(function, Case(inputs, "manual: test"), 1233)
    rows = shallow_cut(AnswerFile(1233, [row])).rows
    return rows[0].answer if rows else None


@pytest.mark.parametrize(
    ("inputs", "expected"),
    [
        (("0.1", "0.3"), "0." + "3" * 79 + "..."),
        (("-1e-400", "3"), "-3." + "3" * 78 + "...e-401"),
        (("1e400", "0.3"), "3." + "3" * 78 + "...e400"),
        (("1e300", "4"), "25" + "0" * 298),
        (("1", "0"), "undefined"),
        (("1" * 77 + "000", "1"), "1" * 77 + "000"),
        (("1" * 78, "1"), None),
    ],
    ids=["plain", "small", "large", "exact", "undefined", "77 digits", "78 digits"],
)
def test_what_is_kept(inputs: tuple[str, str], expected: str | None) -> None:
    assert cut("div", *inputs) == expected


def test_a_long_exact_double_stays_whole() -> None:
    assert cut("sqrt", spell(power(2, -1074))) == spell(power(2, -537))


def test_a_result_next_to_a_double_keeps_the_digits_that_tell_them_apart() -> None:
    x = power(2, -200)
    assert len(spell(x).lstrip("0.")) > 79
    digits = (cut("sinh", spell(x)) or "").replace("...", "")
    assert x <= type(x)(digits) < x * (1 + power(2, -60))


def test_a_wrapping_type_gets_the_low_digits_of_a_large_result() -> None:
    whole, _, places = (cut("exp", "300") or "").partition(".")
    assert len(whole) == 131
    assert len(places.removesuffix("...")) > 35
