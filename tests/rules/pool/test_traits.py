"""Saved successes, and invoking a Trait."""

import pytest

from lonehand.rules.events import Used
from lonehand.rules.procedure import Outcome
from lonehand.rulesets.pool.traits import Invoke, Invoked, Throw
from tests.rules.table import CHAPTER, REST, Table, check, pool_hero, trait

HERO = pool_hero()
KEEN = pool_hero(trait("Keen", "lore", says="You have read of this."))
RIDDLE = check("force", tags=["lore"])


def test_successes_beyond_those_the_action_uses_are_kept():
    assert Table(HERO).face(check("force")).throw(7, 8, 9).saved == 2


def test_before_a_roll_the_player_may_spend_any_number_each_for_one_more_die():
    table = Table(HERO, saved=3).face(check("force"))
    assert {throw.extra: throw.roll.dice for throw in table.offered(Throw)} == {0: 3, 1: 4, 2: 5, 3: 6}
    table.choose(Throw, extra=2).throw(1, 1, 1, 1, 1)
    assert (table.outcome, table.saved) == (Outcome.FAILURE, 1)


def test_the_blind_player_adds_every_saved_success_and_never_invokes():
    table = Table(KEEN, saved=2).face(RIDDLE)
    assert (table.roll.dice, table.saved, table.told(Invoked)) == (5, 0, [])


@pytest.mark.parametrize(("house", "held"), [({}, 3), ({"saved_limit": 0}, 0), ({"saved_limit": 10}, 4)])
def test_the_hero_holds_at_most_3_or_the_house_limit(house, held):
    table = Table(HERO, **house)
    for _ in range(2):
        table.face(check("force")).choose(Throw, extra=0).throw(9, 9, 9)
    assert table.saved == held


def test_saved_successes_are_lost_at_rest_and_not_at_a_chapter():
    assert Table(HERO, saved=2).face(REST).saved == 0
    assert Table(HERO, saved=2, damage=1).face(REST).throw(9, 9, 9).saved == 0
    assert Table(HERO, saved=2).face(CHAPTER).saved == 2


def test_a_failed_check_saves_nothing():
    assert Table(HERO).face(check("force", needs=3)).throw(9, 9, 1).saved == 0


@pytest.mark.parametrize("rating", [1, 2])
def test_a_trait_can_be_invoked_as_many_times_a_session_as_its_rating(rating):
    table = Table(pool_hero(trait("Keen", "lore", levels=["etiquette/insight"] * rating)))
    for left in range(rating, 0, -1):
        table.face(RIDDLE).choose(Invoke, uses=left)
    assert table.face(RIDDLE).offered(Invoke) == []


def test_each_trait_has_its_own_uses():
    table = Table(pool_hero(trait("Keen", "lore"), trait("Old", "lore")))
    table.face(RIDDLE).choose(Invoke, trait="Old")
    assert [option.trait for option in table.face(RIDDLE).offered(Invoke)] == ["Keen"]


def test_a_chapter_starts_a_new_session_and_a_rest_does_not():
    table = Table(KEEN).face(RIDDLE).choose(Invoke)
    assert table.face(REST).face(RIDDLE).offered(Invoke) == []
    assert len(table.face(CHAPTER).face(RIDDLE).offered(Invoke)) == 1


def test_invoking_is_worth_the_attribute_whatever_the_target_and_its_surplus_is_saved():
    table = Table(KEEN, damage=5).face(check("etiquette", 4, tags=["lore"])).choose(Invoke, successes=4)
    assert (table.outcome, table.saved) == (Outcome.SUCCESS, 3)


def test_in_a_check_invoking_is_worth_at_least_what_the_check_needs():
    table = Table(KEEN).face(check("insight", tags=["lore"], needs=4)).choose(Invoke, successes=4)
    assert (table.outcome, table.saved) == (Outcome.SUCCESS, 0)


def test_invoking_can_make_a_check_great():
    assert Table(KEEN).face(RIDDLE._replace(great=True)).choose(Invoke).outcome is Outcome.GREAT


def test_invoking_is_declared_before_the_roll():
    assert Table(KEEN).face(RIDDLE).throw(1, 1, 1).outcome is Outcome.FAILURE


def test_the_use_is_narrated_with_the_traits_own_line_and_counts_toward_advancement():
    table = Table(KEEN).face(RIDDLE).choose(Invoke)
    assert table.told(Invoked) == [("Keen", "You have read of this.", 3)]
    assert table.told(Used) == [("Keen",)]
