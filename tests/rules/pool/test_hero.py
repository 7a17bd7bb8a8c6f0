"""The pool hero, and advancement."""

import pytest

from lonehand.rulesets.pool.hero import Level, NewTrait, Rise
from tests.rules.table import pool_hero, trait

STRONG = trait("Strong", levels=["force/etiquette"])
SHARP = trait("Sharp", levels=["insight/fortitude"])
HERO = pool_hero(STRONG, SHARP)
# Titan has raised only Force and Finesse, which both stand at 5, and has lowered all the rest.
HEMMED_IN = pool_hero(
    trait("Titan", levels=["force/etiquette", "force/insight", "finesse/fortitude"], points=5),
    trait("Quick", levels=["finesse/etiquette"]),
)


def points(hero):
    return [trait.points for trait in hero.traits], hero.points


def test_each_attribute_starts_at_3():
    assert pool_hero().attributes == {"finesse": 3, "fortitude": 3, "force": 3, "etiquette": 3, "insight": 3}


def test_health_is_fortitude_plus_3():
    assert (pool_hero().max_health, HERO.max_health) == (6, 5)


def test_a_new_hero_has_two_traits_at_rating_1():
    half_made = pool_hero().with_trait(STRONG)
    assert [flaw.path for flaw in half_made.flaws()] == [("traits",)]
    made = half_made.with_trait(SHARP)
    assert (made.flaws(), [trait.rating for trait in made.traits]) == ([], [1, 1])


def test_each_level_raises_one_attribute_and_lowers_another_and_may_pick_another_pair():
    hero = pool_hero(trait("Wild", levels=["force/etiquette", "finesse/etiquette"]), SHARP)
    assert hero.attributes == {"finesse": 4, "fortitude": 2, "force": 4, "etiquette": 1, "insight": 4}
    assert hero.flaws() == []


@pytest.mark.parametrize("levels", [["force/force"], ["force/etiquette", "finesse/force"]])
def test_one_trait_never_both_raises_and_lowers_the_same_attribute(levels):
    (flaw,) = pool_hero(trait("Torn", levels=levels), SHARP).flaws()
    assert flaw.message == "Torn both raises and lowers force"


def test_another_trait_may_lower_what_one_raises():
    assert pool_hero(STRONG, trait("Meek", levels=["etiquette/force"])).flaws() == []


@pytest.mark.parametrize(
    "levels",
    [
        ["force/etiquette", "force/insight", "force/finesse"],
        ["etiquette/force", "insight/force", "finesse/force"],
    ],
)
def test_no_level_takes_an_attribute_above_5_or_below_1_even_if_a_later_one_brings_it_back(levels):
    back = "/".join(reversed(levels[0].split("/")))
    hero = pool_hero(trait("Far", levels=levels), trait("Back", levels=[back]))
    assert [flaw.path for flaw in hero.flaws()] == [("traits", 0, "levels", 2)]


def test_a_trait_that_was_used_earns_1_point_however_often():
    assert points(HERO.earn(["Strong", "Strong"])) == ([1, 0], 0)
    assert points(HERO.earn(["Strong", "Sharp"])) == ([1, 1], 0)


def test_at_twice_its_rating_in_points_a_trait_rises_by_1_and_its_points_reset():
    hero, rises = HERO, []
    for adventure in range(1, 13):
        hero = hero.earn(["Strong"])
        if hero.gains():
            hero = hero.with_default_gains()
            rises.append((adventure, hero.traits[0].rating, hero.traits[0].points))
    assert rises == [(2, 2, 0), (6, 3, 0), (12, 4, 0)]
    assert hero.flaws() == []


def test_the_player_picks_the_new_levels_pair_among_the_legal_ones():
    hero = pool_hero(STRONG._replace(points=2), trait("Huge", levels=["force/etiquette"]))
    (rise,) = hero.gains()
    others = ("finesse", "fortitude", "insight")
    assert isinstance(rise, Rise)
    assert set(rise.pairs) == {Level(up, down) for up in others for down in others if up != down}
    assert hero.risen("Strong", Level("insight", "finesse")).attributes["insight"] == 4
    with pytest.raises(ValueError, match="cannot raise force"):
        hero.risen("Strong", Level("force", "finesse"))


def test_if_no_trait_was_used_a_new_one_arrives_at_rating_1_on_the_fifth_point():
    hero = HERO.earn([]).earn([]).earn([]).earn([])
    assert (points(hero), hero.gains()) == (([0, 0], 4), ())
    hero = hero.earn([])
    assert [type(gain) for gain in hero.gains()] == [NewTrait]
    assert hero.with_default_gains() == hero
    hero = hero.with_trait(trait("Nimble", levels=["finesse/force"]))
    assert (points(hero), hero.traits[2].rating, hero.attributes["finesse"]) == (([0, 0, 0], 0), 1, 4)


def test_if_no_pair_is_legal_the_gain_waits_its_points_kept_until_one_is():
    hero = HEMMED_IN.earn(["Titan", "Quick"]).with_default_gains()
    assert (hero.gains(), points(hero)) == ((), ([6, 1], 0))
    hero = hero.earn(["Quick"]).risen("Quick", Level("insight", "force"))
    assert hero.gains() == (Rise("Titan", (Level("force", "fortitude"), Level("force", "insight"))),)


def test_a_level_records_its_order_where_the_written_order_would_pass_outside_1_to_5():
    hero = HEMMED_IN.risen("Quick", Level("insight", "force")).risen("Titan", Level("force", "insight"))
    assert [[level.order for level in trait.levels] for trait in hero.traits] == [[0, 0, 0, 1], [0, 0]]
    assert (hero.attributes["force"], hero.flaws()) == (5, [])
