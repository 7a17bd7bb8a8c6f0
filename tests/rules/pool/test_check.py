"""Single rolls in pool: checks, wounds and Healing."""

import pytest

from lonehand.rules.procedure import Outcome
from lonehand.rules.situation import Ordeal
from lonehand.rulesets.conversion import attribute
from lonehand.rulesets.pool.traits import Invoke, Throw
from tests.rules.table import REST, TREAT, Table, check, foe, item, pool_hero, trait

HERO = pool_hero()
FRAIL = pool_hero(trait("Bookish", levels=["insight/fortitude"]))


def test_roll_as_many_d10_as_the_attribute():
    rolls = [Table(FRAIL).face(check(name)).roll for name in ("fortitude", "force", "insight")]
    assert [(roll.dice, roll.sides) for roll in rolls] == [(2, 10), (3, 10), (4, 10)]


def test_each_die_greater_than_the_target_is_a_success_and_one_carries_the_action():
    assert Table(HERO).face(check("force")).throw(6, 6, 6).outcome is Outcome.FAILURE
    assert Table(HERO).face(check("force")).throw(1, 7, 1).outcome is Outcome.SUCCESS


def test_a_1_is_never_a_success():
    assert Table(HERO).face(check("force", -4, bonuses=[4])).throw(1, 1, 2).outcome is Outcome.FAILURE


def test_against_an_opponent_the_target_is_twice_their_attribute():
    guard = foe(force=2, insight=4)
    assert Table(HERO).face(check("force", against=guard)).roll.target == 4
    assert Table(HERO).face(check("force", against=guard, resist=attribute("mind"))).roll.target == 8


@pytest.mark.parametrize(
    ("difficulties", "bonus", "damage", "target"),
    [([], 0, 0, 6), ([1, 3, -1], 0, 0, 9), ([-1, -2], 0, 0, 5), ([2], 1, 1, 8), ([-3], 3, 1, 3)],
)
def test_the_target_is_6_plus_highest_difficulty_less_bonus_at_least_2_then_wounds(
    difficulties, bonus, damage, target
):
    assert (
        Table(HERO, damage=damage).face(check("force", *difficulties, bonuses=[bonus])).roll.target == target
    )


@pytest.mark.parametrize("damage", [0, 4])
def test_at_10_or_more_no_die_succeeds_unless_tens_succeed(damage):
    def outcome(*faces, **house):
        return Table(HERO, damage=damage, **house).face(check("force", 4)).throw(*faces).outcome

    assert outcome(10, 10, 10) is Outcome.FAILURE
    assert outcome(10, 1, 1, tens_succeed=True) is Outcome.SUCCESS
    assert outcome(9, 9, 9, tens_succeed=True) is Outcome.FAILURE


@pytest.mark.parametrize(
    ("successes", "great", "outcome", "saved"),
    [
        (1, True, Outcome.FAILURE, 0),
        (2, True, Outcome.SUCCESS, 0),
        (3, True, Outcome.SUCCESS, 1),
        (4, True, Outcome.GREAT, 0),
        (5, True, Outcome.GREAT, 1),
        (4, False, Outcome.SUCCESS, 2),
    ],
)
def test_with_two_more_than_it_needs_a_check_is_great_if_it_can_be_and_uses_those_two(
    successes, great, outcome, saved
):
    table = Table(HERO, saved=2).face(check("force", needs=2, great=great))
    table.throw(*[7] * successes, *[6] * (5 - successes))
    assert (table.outcome, table.saved) == (outcome, saved)


def test_a_botch_never_happens_in_pool():
    assert Table(HERO).face(check("force", botch=True)).throw(1, 1, 1).outcome is Outcome.FAILURE


def test_a_single_check_against_a_foe_buys_no_dice():
    table = Table(HERO).face(check("force", against=foe())).throw(9, 9, 9)
    assert (table.outcome, table.saved) == (Outcome.SUCCESS, 2)


@pytest.mark.parametrize(("hero", "targets"), [(HERO, [6, 7, 7, 7, 8, 9]), (FRAIL, [6, 7, 7, 8, 9])])
def test_an_injured_target_rises_by_1_and_1_more_for_each_point_beyond_fortitude(hero, targets):
    tables = [Table(hero, damage=damage) for damage in range(hero.max_health)]
    assert [table.face(check("force")).roll.target for table in tables] == targets


def test_wounds_do_not_apply_where_a_check_says_so():
    assert Table(HERO, damage=5).face(check("force", wounds=False)).roll.target == 6


@pytest.mark.parametrize(
    ("ordeal", "damage", "target"), [(REST, 1, 8), (TREAT, 1, 6), (REST, 4, 10), (TREAT, 4, 8)]
)
def test_healing_is_a_fortitude_roll_against_7_or_5_if_treated_plus_wounds(ordeal, damage, target):
    roll = Table(FRAIL, damage=damage).face(ordeal).roll
    assert (roll.dice, roll.target) == (2, target)


def test_each_healing_success_restores_1_health():
    assert Table(HERO, damage=3).face(REST).throw(8, 9, 10).health == 5


def test_healing_neither_saves_nor_spends():
    table = Table(HERO, damage=1, saved=1).face(TREAT)
    assert [throw.extra for throw in table.offered(Throw)] == [0]
    assert (table.throw(9, 9, 9).health, table.saved) == (6, 1)


def test_healing_has_the_tag_endurance_and_invoking_replaces_its_roll():
    table = Table(pool_hero(trait("Hardy", "endurance"), trait("Keen")), damage=5).face(TREAT).choose(Invoke)
    assert (table.outcome, table.health, table.saved) == (Outcome.DONE, 4, 0)


def test_pool_has_neither_load_nor_strain():
    table = Table(HERO, item("anvil", weight=50)).face(Ordeal("strain", 4))
    assert table.outcome is Outcome.DONE
    assert [table.face(check(name)).roll.target for name in ("finesse", "insight")] == [6, 6]
