"""The proof says of `do` and `roll` what it does of `branch` and `check`."""

import pytest

from tests.analysis.test_proof import check

BOOK = """
vars: {n: {start: 0, min: 0, max: 9}}
items: {key: {carried: true}}
routines:
  tick: [{set: {n: n + 1}}, {if: n >= 12, go: odd}]
  rob: {if: has(key), lose: key}
scenes:
  a: {choices: [{say: Quit, go: lost}, %s]}
  odd: {end: win}
  lost: {end: loss}
"""
WIN = "{say: Open, if: has(key), go: odd}, "


@pytest.mark.parametrize(
    ("choices", "code", "line", "words"),
    [
        (
            "{say: Wait, do: tick}, {say: Sit, do: tick}",
            "unwinnable",
            5,
            "`n` is at most 9 here, and this needs 12",
        ),
        ("{say: Go, do: {if: n < 10, go: lost}, go: odd}", "unwinnable", 8, "this entry is always taken"),
        (WIN + "{say: Wait, do: tick}", "unreachable", 5, "this entry is never taken: `n` is at most 9"),
        (WIN + "{say: Ail, do: {if: n < 0, text: Ill.}}", "unreachable", 8, "`n` is at least 0"),
        (WIN + "{say: Alley, do: rob, go: a}", "doomed", 8, "after `Alley`"),
        (WIN + "{say: Alley, bruise: 1, lose: key, go: a}", "doomed", 8, "after `Alley`"),
        (
            "{say: Up, set: {n: n + 1}, branch: [{if: n > 2}, {if: n > 5, go: odd}]}",
            "unwinnable",
            8,
            "an entry above it is always taken first",
        ),
        (WIN + "{say: Alley, do: rob}", "doomed", 8, "after `Alley`"),
        ("{say: Jump, roll: 2d6 <= 7, success: odd, failure: {text: No.}}", "free-retry", 8, "at no cost"),
        (
            "{say: Hope, roll: 2d6 > 12, success: odd, failure: lost}",
            "unwinnable",
            8,
            "`2d6 > 12` never holds here",
        ),
    ],
)
def test_a_mistake_is_named_at_its_place(choices, code, line, words):
    (finding,), _ = check(BOOK % choices)
    assert (finding.code, finding.place.line) == (code, line) and words in finding.message


@pytest.mark.parametrize("cost", ["damage: 1", "set: {n: n + 1}, do: {if: n == 9, go: lost}"])
def test_a_roll_whose_failure_costs_is_no_free_retry(cost):
    assert check(BOOK % f"{{say: Jump, roll: d6 > d6, success: odd, failure: {{{cost}}}}}")[0] == []
