"""The pool roll's exact chances, against icepool."""

from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest

from lonehand.rules.situation import Term
from lonehand.rulesets.pool.roll import PoolRoll

# Up to an attribute of 5 with 10 saved successes, and up to a target of 10 with grave wounds.
POOLS, TARGETS = range(1, 16), range(2, 16)


def roll(dice, target, tens, needs=1):
    return PoolRoll("check", (Term("Force", dice),), (Term("target", target),), tens, needs)


@pytest.mark.parametrize("tens", [False, True])
@pytest.mark.parametrize("target", TARGETS)
def test_icepool_agrees_on_every_roll(target, tens):
    die = icepool.d10.map(lambda face: int(face > (min(target, 9) if tens else target)))
    for dice in POOLS:
        theirs = dice @ die
        chances = {count: Fraction(ways, theirs.denominator()) for count, ways in theirs.items() if ways}
        assert dict(roll(dice, target, tens).results()) == chances
        for needs in (1, 2, 5):
            assert roll(dice, target, tens, needs).chance == theirs.probability(">=", needs)


@pytest.mark.parametrize("tens", [False, True])
def test_reading_every_throw_gives_the_listed_results(tens):
    for target in TARGETS:
        ours = roll(3, target, tens)
        counts = Counter(map(ours.read, product(range(1, 11), repeat=3)))
        assert dict(ours.results()) == {result: Fraction(ways, 1000) for result, ways in counts.items()}


def test_the_faces_for_a_result_read_as_that_result():
    for terms in product(POOLS, TARGETS, [False, True]):
        ours = roll(*terms)
        for result, _ in ours.results():
            faces = ours.faces_for(result)
            assert (len(faces), ours.read(faces)) == (ours.dice, result)
            assert set(faces) <= set(range(1, 11))
