"""Common ground: damage, days and Healing."""

import pytest

from lonehand.rules.events import Healed, Rested, Wounded
from lonehand.rules.procedure import Outcome
from lonehand.rules.situation import Ordeal
from tests.rules.table import CHAPTER, REST, TREAT, Table, item, pool_hero, two_d6_hero

SCRATCH = Ordeal("damage", 1)


@pytest.fixture(params=[pool_hero(), two_d6_hero(strength=6)], ids=["pool", "2d6"])
def hero(request):
    """Both have 6 Health."""
    return request.param


def rolls(table, ordeal):
    """Whether the ordeal brings a Healing roll, which then fails."""
    if table.face(ordeal).outcome:
        return False
    table.throw(*table.roll.faces_for(0))
    assert table.outcome is Outcome.DONE
    return True


def test_at_0_health_the_hero_dies(hero):
    table = Table(hero)
    assert (table.face(Ordeal("damage", 5)).outcome, table.health) == (Outcome.DONE, 1)
    assert (table.face(Ordeal("damage", 9)).outcome, table.health) == (Outcome.DEAD, 0)
    assert table.told(Wounded) == [(5, 1), (1, 0)]


def test_healing_stops_at_full_health(hero):
    table = Table(hero, damage=3).face(Ordeal("heal", 2)).face(Ordeal("heal", 2))
    assert table.told(Healed) == [(2, 5), (1, 6)]


@pytest.mark.parametrize("kind", ["damage", "heal", "strain"])
@pytest.mark.parametrize("amount", [0, -2])
def test_an_amount_below_0_counts_as_0(hero, kind, amount):
    table = Table(hero, damage=3).face(Ordeal(kind, amount))
    assert (table.outcome, table.health, table.events) == (Outcome.DONE, 3, [])


@pytest.mark.parametrize("ordeal", [REST, TREAT])
def test_the_hero_gets_a_healing_roll_only_when_hurt(hero, ordeal):
    assert not rolls(Table(hero), ordeal)
    assert rolls(Table(hero, damage=1), ordeal)


def test_treatment_when_unhurt_does_not_use_the_days_roll(hero):
    assert rolls(Table(hero).face(TREAT).face(SCRATCH), TREAT)


def test_the_hero_gets_one_healing_roll_a_day(hero):
    table = Table(hero, damage=1)
    assert rolls(table, TREAT)
    assert not rolls(table.face(SCRATCH), TREAT)
    assert not rolls(table.face(CHAPTER), REST)


def test_rest_makes_the_roll_and_then_starts_a_new_day(hero):
    table = Table(hero, damage=1)
    assert [rolls(table, REST), rolls(table, REST), rolls(table, TREAT)] == [True, True, True]
    assert len(table.told(Rested)) == 2


def test_treat_needs_damage_taken_since_the_last_treated_roll(hero):
    table = Table(hero, damage=1)
    assert [rolls(table, TREAT), rolls(table, REST), rolls(table, TREAT)] == [True, False, False]
    assert rolls(table.face(SCRATCH), TREAT)


def test_damage_taken_after_todays_treatment_can_be_treated_tomorrow(hero):
    table = Table(hero, damage=1)
    assert rolls(table, TREAT)
    assert rolls(table.face(SCRATCH).face(REST), TREAT)


@pytest.mark.parametrize("ordeal", [REST, TREAT])
def test_healing_takes_no_bonus_from_items(hero, ordeal):
    with_salve = Table(hero, item("salve", {"endurance": 3}), damage=1)
    assert with_salve.face(ordeal).roll == Table(hero, damage=1).face(ordeal).roll
