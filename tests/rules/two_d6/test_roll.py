"""The 2d6 roll's exact chances, against icepool."""

from fractions import Fraction

import icepool
import pytest

from lonehand.rules.situation import Term
from lonehand.rulesets.two_d6.roll import Result, UnderRoll


@pytest.mark.parametrize("goal", range(-8, 23))
def test_icepool_agrees_on_every_roll_and_the_faces_for_a_result_read_as_that_result(goal):
    total, ours = 2 @ icepool.d6, UnderRoll("check", (Term("Mind", goal),))
    passing = total.probability("<=", max(2, min(goal, 11)))
    chances = {
        Result.CRITICAL_SUCCESS: total.probability(2),
        Result.SUCCESS: passing - total.probability(2),
        Result.FAILURE: 1 - passing - total.probability(12),
        Result.CRITICAL_FAILURE: Fraction(1, 36),
    }
    assert dict(ours.results()) == {result: chance for result, chance in chances.items() if chance}
    assert ours.chance == passing
    for result, _ in ours.results():
        faces = ours.faces_for(result)
        assert (len(faces), ours.read(faces)) == (2, result)
        assert set(faces) <= set(range(1, 7))
