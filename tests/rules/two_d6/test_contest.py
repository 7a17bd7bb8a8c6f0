"""2d6 contests."""

import pytest

from lonehand.rules.procedure import BreakOff, Outcome
from lonehand.rulesets.conversion import attribute
from tests.rules.table import Table, area, contest, foe, item, two_d6_hero

HERO = two_d6_hero()
DEBATE = contest("personality", foe("Clerk"))


def test_the_hero_checks_the_attribute_against_the_opponents_resist_plus_1():
    clerk = foe(personality=6, mind=10)
    assert Table(HERO).face(contest("personality", clerk)).roll.goal == 9
    assert Table(HERO).face(contest("personality", clerk, resist=attribute("mind"))).roll.goal == 5


@pytest.mark.parametrize(
    ("faces", "marks"), [((1, 1), [2, 0]), ((3, 4), [1, 0]), ((4, 4), [0, 1]), ((6, 6), [0, 2])]
)
def test_a_success_is_a_mark_for_the_hero_and_a_failure_one_for_the_opponent_two_if_critical(faces, marks):
    table = Table(HERO).face(DEBATE).throw(*faces)
    assert (table.standings, table.health) == (marks, 8)


@pytest.mark.parametrize(
    ("faces", "outcome"), [((1, 1), Outcome.SUCCESS), ((3, 4), Outcome.SUCCESS), ((4, 4), Outcome.FAILURE)]
)
def test_the_first_to_the_marks_it_needs_wins(faces, outcome):
    assert Table(HERO).face(DEBATE).throw(1, 1).throw(6, 6).throw(*faces).outcome is outcome


def test_training_and_items_count_where_they_fit():
    table = Table(two_d6_hero(area("Lawyer", "law")), item("seal", {"law": 2}))
    assert table.face(contest("mind", foe(), tags=["law"])).roll.goal == 7 + 1 + 2


def test_load_and_strain_compete_in_contests_too():
    table = Table(HERO, item("anvil", weight=9), strain=3)
    goals = [table.face(contest(name, foe())).roll.goal for name in ("strength", "agility", "mind")]
    assert goals == [7, 6, 5]


def test_on_their_action_the_hero_may_leave_a_contest():
    assert Table(HERO).face(DEBATE).throw(3, 4).choose(BreakOff).outcome is Outcome.FAILURE
