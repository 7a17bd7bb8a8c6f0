"""Common ground: what fits, and which circumstances count."""

import pytest

from lonehand.rulesets.pool.traits import Invoke
from tests.rules.table import Table, area, check, item, pool_hero, trait, two_d6_hero


@pytest.mark.parametrize(
    ("tags", "fits"),
    [(["stealth"], True), (["lore", "locks"], True), (["cat burglar"], True), (["lore"], False), ([], False)],
)
def test_it_fits_when_one_of_its_tags_or_its_own_name_is_among_the_challenges_in_any_case(tags, fits):
    words, challenge = ("Cat Burglar", "Stealth", "LOCKS"), check("finesse", tags=tags)
    assert len(Table(pool_hero(trait(*words))).face(challenge).offered(Invoke)) == fits
    assert Table(two_d6_hero(area(*words))).face(challenge).roll.goal == 8 + fits


def test_a_hero_knows_what_a_trait_or_area_fits():
    hero = two_d6_hero(area("Straße", "lore"))
    assert [hero.knows(tag) for tag in ("LORE", "STRASSE", "locks")] == [True, True, False]


@pytest.mark.parametrize(("count", "legal"), [(0, False), (1, True), (3, True), (4, False)])
def test_a_trait_or_area_carries_one_to_three_tags(count, legal):
    tags = tuple("abcd"[:count])
    pool = pool_hero(trait("One")._replace(tags=tags), trait("Two"))
    two_d6 = two_d6_hero(area("One")._replace(tags=tags), area("Two"))
    assert [flaw.path for flaw in pool.flaws()] == ([] if legal else [("traits", 0, "tags")])
    assert [flaw.path for flaw in two_d6.flaws()] == ([] if legal else [("training", 0, "tags")])


@pytest.mark.parametrize("name", [" ", "ONE"])
def test_each_needs_a_name_of_its_own(name):
    assert [flaw.path for flaw in pool_hero(trait("One"), trait(name)).flaws()] == [("traits", 1, "name")]


@pytest.mark.parametrize(
    ("entries", "rope", "counted"), [([], 1, 1), ([1, 3], 2, 3), ([1, 1], 2, 2), ([2, 2], 2, 2)]
)
def test_of_a_checks_bonus_entries_and_the_heros_items_only_the_highest_counts(entries, rope, counted):
    items = item("rope", {"climbing": rope}), item("chalk", {"climbing": 1}), item("atlas", {"lore": 4})
    climb = check("force", bonuses=entries, tags=["climbing"])
    assert Table(pool_hero(), *items).face(climb).roll.target == 6 - counted
    assert Table(two_d6_hero(), *items).face(climb).roll.goal == 8 + counted


@pytest.mark.parametrize(("hero", "health"), [(pool_hero(trait("Keen")), 6), (two_d6_hero(), 8)])
def test_between_adventures_the_hero_recovers_fully(hero, health):
    table = Table(hero.earn(["Keen"]))
    assert table.health == health
    assert not any([table.condition.healed, table.condition.paused, *table.condition.tallies])
