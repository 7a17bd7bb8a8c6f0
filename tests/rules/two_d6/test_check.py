"""Single rolls in 2d6: checks, load, strain and Healing."""

import pytest

from lonehand.rules.events import Used
from lonehand.rules.procedure import Outcome
from lonehand.rules.situation import Ordeal
from lonehand.rulesets.conversion import attribute
from tests.rules.table import CHAPTER, REST, TREAT, Table, area, check, foe, item, two_d6_hero

HERO = two_d6_hero()
ATTRIBUTES = ("strength", "agility", "mind", "personality")


def goals(table, *difficulties, **more):
    return [table.face(check(name, *difficulties, **more)).roll.goal for name in ATTRIBUTES]


def test_a_check_succeeds_at_or_under_attribute_less_difficulty_plus_bonuses():
    climb = check("agility", 2, bonuses=[1])
    assert Table(HERO).face(climb).throw(3, 4).outcome is Outcome.SUCCESS
    assert Table(HERO).face(climb).throw(4, 4).outcome is Outcome.FAILURE


def test_a_natural_2_succeeds_and_a_natural_12_fails_whatever_the_numbers():
    assert Table(two_d6_hero(mind=4)).face(check("mind", 4)).throw(1, 1).outcome is Outcome.SUCCESS
    assert Table(two_d6_hero(mind=12)).face(check("mind", -4)).throw(6, 6).outcome is Outcome.FAILURE


@pytest.mark.parametrize(
    ("faces", "outcome"),
    [((1, 1), Outcome.GREAT), ((1, 2), Outcome.SUCCESS), ((5, 6), Outcome.FAILURE), ((6, 6), Outcome.BOTCH)],
)
def test_criticals_lead_to_great_and_botch_where_the_check_has_them(faces, outcome):
    assert Table(HERO).face(check("mind", great=True, botch=True)).throw(*faces).outcome is outcome


@pytest.mark.parametrize(("difficulties", "goal"), [([], 8), ([1, 3, 2], 5), ([-1, -2], 9)])
def test_of_several_difficulties_only_the_highest_counts(difficulties, goal):
    assert Table(HERO).face(check("mind", *difficulties)).roll.goal == goal


def test_the_highest_circumstance_bonus_and_the_highest_training_bonus_are_added_together():
    hero = two_d6_hero(area("Reader", "lore"), area("Sage", "lore", level="mastery"))
    assert Table(hero).face(check("mind", bonuses=[1, 3], tags=["lore"])).roll.goal == 8 + 3 + 2


def test_against_an_opponents_attribute_difficulty_is_that_attribute_less_8():
    guard = foe(strength=10, mind=5)
    assert Table(HERO).face(check("strength", against=guard)).roll.goal == 6
    assert Table(HERO).face(check("strength", against=guard, resist=attribute("insight"))).roll.goal == 11


def test_each_success_needed_beyond_the_first_raises_the_checks_own_difficulty_by_2():
    assert [Table(HERO).face(check("mind", 1, needs=needs)).roll.goal for needs in (1, 2, 3)] == [7, 5, 3]


def test_wounds_do_not_change_a_roll():
    assert goals(Table(HERO, damage=7)) == [8, 8, 8, 8]


def test_carrying_more_weight_than_strength_is_difficulty_2_on_agility_checks():
    assert goals(Table(HERO, item("pack", weight=8))) == [8, 8, 8, 8]
    assert goals(Table(HERO, item("pack", weight=8), item("straw", weight=1))) == [8, 6, 8, 8]


@pytest.mark.parametrize("strain", [1, 2, 3, 4])
def test_strain_is_a_difficulty_of_that_size_on_mind_checks(strain):
    assert goals(Table(HERO, strain=strain)) == [8, 8, 8 - strain, 8]


def test_load_and_strain_compete_with_the_checks_own_difficulty():
    table = Table(HERO, item("anvil", weight=9), strain=3)
    assert goals(table, -1) == [9, 6, 5, 9]
    assert goals(table, 4) == [4, 4, 4, 4]
    assert goals(table, needs=2) == [6, 6, 5, 6]


def test_strain_is_resisted_by_a_normal_mind_check_and_failure_adds_it_all():
    table = Table(two_d6_hero(mind=7))
    assert table.face(Ordeal("strain", 3)).throw(3, 4).strain == 0
    assert table.face(Ordeal("strain", 3)).throw(4, 4).strain == 3


def test_strain_already_held_counts_against_resisting_more_and_strain_is_at_most_4():
    assert Table(HERO, strain=3).face(Ordeal("strain", 2)).throw(3, 3).strain == 4


def test_resisting_strain_has_the_tag_resolve():
    table = Table(two_d6_hero(area("Monk", "resolve")), item("beads", {"resolve": 2}))
    assert table.face(Ordeal("strain", 1)).roll.goal == 11
    assert table.throw(3, 3).told(Used) == [("Monk",)]


def test_rest_clears_strain_and_nothing_else_does():
    table = Table(HERO, strain=4, damage=1).face(CHAPTER).face(TREAT).throw(6, 6)
    assert table.strain == 4
    assert table.face(REST).strain == 0


@pytest.mark.parametrize(("ordeal", "goal"), [(REST, 9), (TREAT, 11)])
def test_healing_is_a_normal_strength_check_with_a_bonus_of_2_when_treated(ordeal, goal):
    assert Table(two_d6_hero(strength=9), damage=5, strain=4).face(ordeal).roll.goal == goal


@pytest.mark.parametrize(("faces", "health"), [((1, 1), 7), ((4, 4), 5), ((4, 5), 3), ((6, 6), 3)])
def test_healing_restores_2_health_and_4_if_critical(faces, health):
    assert Table(HERO, damage=5).face(REST).throw(*faces).health == health


def test_healing_has_the_tag_endurance():
    table = Table(two_d6_hero(area("Porter", "endurance")), damage=2).face(REST).throw(4, 5)
    assert (table.health, table.told(Used)) == (8, [("Porter",)])
