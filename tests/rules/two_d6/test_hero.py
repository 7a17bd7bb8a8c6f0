"""The 2d6 hero, and advancement."""

import pytest

from lonehand.rules.events import Used
from lonehand.rulesets.two_d6.hero import NewArea
from tests.rules.table import Table, area, check, two_d6_hero

SMITH, SAILOR = area("Smith", "metalwork"), area("Sailor", "boats")
HERO = two_d6_hero(SMITH, SAILOR)


def test_a_new_hero_starts_with_8_in_each():
    assert HERO.attributes == {"strength": 8, "agility": 8, "mind": 8, "personality": 8}


@pytest.mark.parametrize(
    ("attributes", "legal"),
    [
        ({}, True),
        ({"strength": 12, "mind": 4}, True),
        ({"strength": 10, "agility": 10, "mind": 5, "personality": 7}, True),
        ({"strength": 11, "agility": 10, "mind": 5, "personality": 6}, False),
        ({"strength": 13, "mind": 3}, False),
        ({"strength": 9}, False),
        ({"strength": 7}, False),
    ],
)
def test_a_hero_moves_up_to_4_points_in_all_from_some_attributes_to_others(attributes, legal):
    flaws = two_d6_hero(SMITH, SAILOR, **attributes).flaws()
    assert [flaw.path for flaw in flaws] == ([] if legal else [("attributes",)])


def test_a_hero_takes_two_areas_of_expertise_or_one_of_mastery():
    assert HERO.flaws() == two_d6_hero(area("Smith", level="mastery")).flaws() == []
    assert [flaw.path for flaw in two_d6_hero(SMITH).flaws()] == [("training",)]


def test_health_equals_strength():
    assert two_d6_hero(strength=10, mind=6).max_health == 10


@pytest.mark.parametrize(("second", "counted"), [("expertise", "First"), ("mastery", "Second")])
def test_the_bonus_that_counts_is_the_highest_and_among_equals_the_first_on_the_sheet(second, counted):
    hero = two_d6_hero(SMITH, area("First", "lore"), area("Second", "lore", level=second))
    assert Table(hero).face(check("mind", tags=["lore"])).throw(6, 5).told(Used) == [(counted,)]


def test_an_expertise_whose_bonus_counted_earns_1_point_and_becomes_mastery_at_3():
    hero = HERO.earn(["Smith", "Smith"]).earn(["Smith", "Sailor"])
    assert [(area.level, area.points) for area in hero.training] == [("expertise", 2), ("expertise", 1)]
    hero = hero.earn(["Smith"]).earn(["Smith"])
    assert [(area.level, area.points) for area in hero.training] == [("mastery", 0), ("expertise", 1)]


def test_every_adventure_earns_1_point_toward_a_new_expertise_which_the_player_names_on_the_third():
    hero = HERO.earn(["Smith"]).earn([])
    assert (hero.points, hero.gains()) == (2, ())
    hero = hero.earn(["Sailor"]).with_default_gains()
    assert [type(gain) for gain in hero.gains()] == [NewArea]
    hero = hero.with_area(area("Cook"))
    assert (hero.points, hero.gains(), hero.training[2].bonus) == (0, (), 1)
