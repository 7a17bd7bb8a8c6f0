"""A hero who puts off a pick ends with what one who picked at once has."""

import pytest

from tests.rules.table import area, pool_hero, trait, two_d6_hero


def with_areas(hero):
    while hero.gains():
        hero = hero.with_area(area(f"Area {len(hero.training)}"))
    return hero


def with_traits(hero):
    while (hero := hero.with_default_gains()).gains():
        hero = hero.with_trait(trait(f"Trait {len(hero.traits)}")._replace(levels=hero.pairs()[:1]))
    return hero


@pytest.mark.parametrize(
    ("hero", "used", "pick", "adventures", "growth", "expected"),
    [
        # Seven points buy two areas at 3 each.
        (two_d6_hero(), [], with_areas, 7, lambda hero: (len(hero.training), hero.points), (2, 1)),
        # Twelve buy two Traits at 5 each.
        (pool_hero(), [], with_traits, 12, lambda hero: (len(hero.traits), hero.points), (2, 2)),
        # Seven buy a second level for 2 and a third for 4.
        (
            pool_hero(trait("Sly")),
            ["Sly"],
            with_traits,
            7,
            lambda hero: (hero.traits[0].rating, hero.traits[0].points),
            (3, 1),
        ),
    ],
)
def test_waiting_loses_no_points(hero, used, pick, adventures, growth, expected):
    prompt = patient = hero
    for _ in range(adventures):
        prompt, patient = pick(prompt.earn(used)), patient.earn(used)
    assert growth(prompt) == expected
    assert pick(patient) == prompt
