"""The rulebook's two tables, and chains small enough to solve by hand."""

from itertools import permutations
from pathlib import Path

import pytest

from lonehand.rules.chances import absorb, winning_chance
from lonehand.rules.scales import DIFFICULTIES
from tests.rules.table import Table, check, contest, fight, foe, item, pool_hero, trait, two_d6_hero

RULEBOOK = Path(__file__).parents[2] / "docs" / "rules.md"
HEROES = pool_hero(), two_d6_hero()


def chance(hero, situation, *items, **more):
    table = Table(hero, *items, **more)
    return winning_chance(table.referee.procedure(situation, items), table.condition)


@pytest.mark.parametrize(
    ("name", "row"),
    [
        ("easy", "-1 | 5 | 87.5% | 83.3%"),
        ("normal", "0 | 6 | 78.4% | 72.2%"),
        ("tricky", "1 | 7 | 65.7% | 58.3%"),
        ("hard", "2 | 8 | 48.8% | 41.7%"),
        ("desperate", "3 | 9 | 27.1% | 27.8%"),
    ],
)
def test_the_table_of_difficulties(name, row):
    challenge = check("force", DIFFICULTIES[name])
    chances = " | ".join(f"{chance(hero, challenge):.1%}" for hero in HEROES)
    assert f"{DIFFICULTIES[name]} | {Table(pool_hero()).face(challenge).roll.target} | {chances}" == row
    assert f"| {name} | {row} |" in RULEBOOK.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("count", "values", "row"),
    [
        (1, (2, 2, 2), "99.70% | 99.22% | 99.95% | 99.91%"),
        (1, (3, 2, 2), "87.36% | 70.36% | 96.26% | 90.52%"),
        (1, (3, 3, 3), "48.73% | 43.36% | 71.67% | 70.36%"),
        (1, (3, 4, 4), "15.71% | 7.68% | 33.75% | 20.88%"),
        (1, (4, 3, 3), "4.23% | 1.50% | 16.19% | 7.63%"),
        (2, (2, 2, 2), "53.88% | 50.96% | 73.12% | 86.30%"),
    ],
)
def test_how_the_two_compare_in_a_fight(count, values, row):
    finesse, force, fortitude = values
    brawl = fight(*[foe(finesse=finesse, force=force, fortitude=fortitude)] * count)
    arms = [], [item("sword", weapon="melee", damage=1)]
    chances = [chance(hero, brawl, *items, tens_succeed=True) for items in arms for hero in HEROES]
    assert " | ".join(f"{value:.2%}" for value in chances) == row
    assert f"{finesse}, {force}, {fortitude} | {row} |" in RULEBOOK.read_text(encoding="utf-8")


def test_a_great_outcome_counts_as_winning():
    assert chance(pool_hero(), check("force", great=True)) == pytest.approx(1 - 0.6**3)


def test_the_chance_shown_is_that_of_default_play_which_spends_but_never_invokes():
    hero = pool_hero(trait("Keen", "lore"))
    assert chance(hero, check("force", tags=["lore"]), saved=2) == pytest.approx(1 - 0.6**5)


def test_a_contest_to_one_mark_goes_to_whoever_first_succeeds():
    miss, race = 0.6**3, contest("force", foe(), needs=1)
    assert chance(pool_hero(), race) == pytest.approx((1 - miss) / (1 - miss**2))
    assert chance(two_d6_hero(), race) == pytest.approx(21 / 36)


def test_a_fight_in_which_nobody_can_be_touched_is_never_won():
    hero = pool_hero(trait("Quick", levels=["finesse/insight"] * 2))
    assert chance(hero, fight(foe(finesse=5), escape=False)) == 0


def test_a_fight_too_large_to_work_out_at_once_has_no_figure():
    assert chance(two_d6_hero(), fight(*[foe(health=500)] * 4)) is None


def solved_in_every_order(rows, keep):
    return [absorb({node: dict(rows[node]) for node in order}, keep) for order in permutations(rows)]


def test_absorb_solves_the_gamblers_ruin():
    # Twice as likely to step up as down: from n, the top is reached with chance (1 - 2^-n) / (1 - 2^-4).
    rows = {n: {n + 1: 0.5, n: 0.25, n - 1: 0.25} for n in (1, 2, 3)}
    expected = [pytest.approx({4: ways / 15, 0: 1 - ways / 15}) for ways in (8, 12, 14)]
    assert solved_in_every_order(rows, [1, 2, 3]) == [expected] * 6


def test_absorb_gives_a_loop_with_no_exit_as_never_stopping():
    rows = {"door": {"door": 0.2, "home": 0.6, "ping": 0.2}, "ping": {"pong": 1.0}, "pong": {"ping": 1.0}}
    expected = [pytest.approx({"home": 0.75, None: 0.25}), {None: 1.0}, {"home": 1.0}]
    assert solved_in_every_order(rows, ["door", "pong", "home"]) == [expected] * 6


def test_absorb_finds_a_way_out_too_unlikely_to_subtract_from_1():
    assert absorb({"pit": {"pit": 1.0, "up": 3e-20, "down": 1e-20}}, ["pit"]) == [
        pytest.approx({"up": 0.75, "down": 0.25})
    ]
