"""Common ground: one adventure plays under both rulesets, because their scales line up."""

import pytest

from lonehand.rules.scales import DIFFICULTIES, DIFFICULTY_VALUES
from lonehand.rulesets.conversion import every_attribute
from tests.rules.table import Table, check, foe, pool_hero, trait, two_d6_hero

# Finesse 2, Fortitude 1, Force 5, Etiquette 4, Insight 3.
UNEVEN_POOL = pool_hero(
    trait("Brute", levels=["force/fortitude"] * 2), trait("Suave", levels=["etiquette/finesse"])
)
UNEVEN_2D6 = two_d6_hero(strength=11, agility=9, mind=7, personality=5)
PAIRS = [("finesse", "agility"), ("force", "strength"), ("etiquette", "personality"), ("insight", "mind")]


@pytest.mark.parametrize(("pool", "two_d6"), PAIRS)
def test_a_pool_value_n_is_2n_plus_2_in_2d6(pool, two_d6):
    assert [foe(**{pool: n}).attribute(two_d6) for n in range(1, 6)] == [4, 6, 8, 10, 12]


@pytest.mark.parametrize(("pool", "two_d6"), PAIRS)
def test_a_2d6_value_is_halved_after_taking_2_and_is_at_least_1_in_pool(pool, two_d6):
    assert [foe(**{two_d6: v}).attribute(pool) for v in range(2, 13)] == [1, 1, 1, 1, 2, 2, 3, 3, 4, 4, 5]


def test_strength_comes_from_force():
    assert every_attribute(UNEVEN_POOL.attributes)["strength"] == 12
    assert foe(fortitude=5).attribute("strength") == 8


def test_strength_gives_both_force_and_fortitude():
    assert (
        every_attribute(UNEVEN_2D6.attributes)["force"],
        every_attribute(UNEVEN_2D6.attributes)["fortitude"],
    ) == (4, 4)


def test_an_attribute_that_is_given_is_never_converted_and_one_left_out_is_typical():
    wolf = foe(force=1, strength=12)
    assert [wolf.attribute(name) for name in ("force", "strength", "insight", "mind")] == [1, 12, 3, 8]


@pytest.mark.parametrize(
    ("attribute", "dice", "goal"),
    [
        ("finesse", 2, 9),
        ("agility", 2, 9),
        ("force", 5, 11),
        ("strength", 5, 11),
        ("fortitude", 1, 11),
        ("etiquette", 4, 5),
        ("personality", 4, 5),
        ("insight", 3, 7),
        ("mind", 3, 7),
        ("fortitude mind", 1, 7),
        ("mind fortitude", 1, 7),
    ],
)
def test_a_check_on_either_rulesets_attribute_plays_under_both(attribute, dice, goal):
    assert Table(UNEVEN_POOL).face(check(attribute)).roll.dice == dice
    assert Table(UNEVEN_2D6).face(check(attribute)).roll.goal == goal


def test_difficulty_runs_from_minus_4_to_4_and_the_target_is_6_more():
    targets = [Table(pool_hero()).face(check("force", value)).roll.target for value in DIFFICULTY_VALUES]
    assert targets == [2, 3, 4, 5, 6, 7, 8, 9, 10]


def test_the_named_difficulties():
    assert DIFFICULTIES == {"easy": -1, "normal": 0, "tricky": 1, "hard": 2, "desperate": 3}
