"""Pool contests."""

from lonehand.rules.procedure import BreakOff, Outcome
from lonehand.rulesets.conversion import attribute
from lonehand.rulesets.pool.round import Split
from lonehand.rulesets.pool.traits import Invoke
from tests.rules.table import Table, contest, foe, item, pool_hero, trait

HERO = pool_hero()
DEBATE = contest("etiquette", foe("Clerk"))


def test_the_hero_always_acts_first():
    assert Table(HERO).face(contest("finesse", foe(finesse=4))).roll.who is None
    assert Table(HERO).face(DEBATE).throw(9, 9, 9).defaults().outcome is Outcome.SUCCESS


def test_each_side_rolls_its_own_attribute_against_twice_the_others():
    table = Table(pool_hero(trait("Suave"))).face(
        contest("etiquette", foe(insight=2), resist=attribute("insight"))
    )
    assert (table.roll.dice, table.roll.target) == (4, 4)
    table.throw(1, 1, 1, 1)
    assert (table.roll.dice, table.roll.target) == (2, 8)


def test_weapons_do_not_count_and_other_items_do():
    items = item("axe", {"combat": 3}, weapon="melee", damage=3), item("seal", {"law": 1})
    assert Table(HERO, *items).face(contest("force", foe(), tags=["law"])).roll.target == 5


def test_successes_score_marks_which_are_not_wounds():
    table = Table(HERO).face(DEBATE).throw(7, 7, 1)
    assert table.roll.target == 6
    table.throw(7, 1, 1)
    assert (table.standings, table.health, table.roll.target) == ([2, 1], 6, 6)


def test_real_wounds_still_tell():
    assert Table(HERO, damage=1).face(DEBATE).roll.target == 7
    assert Table(HERO, damage=1).face(DEBATE._replace(wounds=False)).roll.target == 6


def test_the_first_to_the_marks_it_needs_wins():
    def level():
        return Table(HERO).face(DEBATE._replace(needs=2)).throw(7, 1, 1).throw(7, 1, 1)

    won = level().throw(7, 7, 7).defaults()
    assert (won.outcome, won.saved) == (Outcome.SUCCESS, 2)
    assert level().throw(1, 1, 1).throw(7, 7, 7).outcome is Outcome.FAILURE


def test_successes_buy_dice_as_in_a_fight():
    assert Table(HERO).face(DEBATE).throw(7, 7, 1).choose(Split, dice=2).roll.dice == 1


def test_tags_are_the_contests_own():
    hero = pool_hero(trait("Brawler", "combat"), trait("Lawyer", "law"))
    table = Table(hero).face(contest("force", foe(), tags=["law"]))
    assert [option.trait for option in table.offered(Invoke)] == ["Lawyer"]


def test_the_opponents_tactic_applies():
    table = Table(HERO).face(contest("force", foe(tactic="hinder"))).throw(1, 1, 1).throw(7, 7, 7)
    assert (table.standings, table.roll.dice) == ([0, 1], 1)


def test_on_their_action_the_hero_may_leave_a_contest():
    assert Table(HERO).face(DEBATE).choose(BreakOff).outcome is Outcome.FAILURE
