"""Pool fights. The hero has all 3s and 6 Health, so an unhurt foe hits on 7 or more."""

import pytest

from lonehand.rules.events import Beaten
from lonehand.rules.procedure import BreakOff, Outcome, StepAside
from lonehand.rules.situation import Ordeal
from lonehand.rules.things import Who
from lonehand.rulesets.pool.round import ActionLost, Aim, Split
from lonehand.rulesets.pool.traits import Invoke, Throw
from tests.rules.table import Table, contest, fight, foe, item, pool_hero, trait

HERO = pool_hero()
BRAWLER = pool_hero(trait("Brawler", "combat"))
SLOW, TIED, FAST = foe("Slow", finesse=2), foe("Tied"), foe("Fast", finesse=4)
MISS = (1, 1, 1)


def hindering(opponent):
    return opponent._replace(tactic="hinder")


def splits(table):
    return [(split.score, split.dice, split.saved) for split in table.offered(Split)]


def test_highest_finesse_acts_first():
    table = Table(HERO).face(fight(foe("Snail", finesse=1), FAST, SLOW, TIED, foe("Wasp", finesse=5)))
    order = []
    for _ in range(12):
        order.append(table.roll.who)
        table.throw(*MISS)
    assert order == [Who("Wasp"), Who("Fast"), None, Who("Tied"), Who("Slow"), Who("Snail")] * 2


def test_an_attack_is_force_against_twice_the_defenders_finesse():
    hero = pool_hero(trait("Strong", levels=["force/etiquette", "finesse/insight"]))
    table = Table(hero).face(fight(foe(finesse=1, force=2)))
    assert (table.roll.dice, table.roll.target) == (4, 2)
    table.throw(1, 1, 1, 1)
    assert (table.roll.dice, table.roll.target) == (2, 8)


def test_each_success_spent_on_damage_takes_1_health():
    table = Table(HERO).face(fight(SLOW)).throw(5, 5, 4).choose(Split, score=2)
    assert table.standings == [4]


def test_a_foes_health_is_fortitude_plus_3_unless_given():
    assert Table(HERO).face(fight(foe(fortitude=1), foe(health=9))).standings == [4, 9]


def test_wounds_apply_to_the_heros_attack_and_to_the_foes():
    table = Table(HERO, damage=4).face(fight(foe(finesse=2, fortitude=1)))
    assert table.roll.target == 4 + 2
    assert table.throw(9, 9, 9).roll.target == 6 + 3


def test_the_hero_first_picks_one_living_foe_and_then_rolls_or_invokes():
    table = Table(BRAWLER).face(fight(SLOW, foe("Rat", finesse=1, health=1), foe("Bat", finesse=1)))
    assert (table.offered(Throw), table.offered(Invoke)) == ([], [])
    table.choose(Aim, who=Who("Rat"))
    assert [type(option) for option in table.moment.options] == [Throw, Invoke]
    table.throw(3, 1, 1).throw(*MISS).throw(*MISS)
    assert (table.standings, [aim.who.name for aim in table.offered(Aim)]) == ([6, 0, 6], ["Slow", "Bat"])


def test_foes_that_share_a_name_are_numbered():
    table = Table(HERO).face(fight(SLOW, TIED, SLOW))
    assert [aim.who.name for aim in table.offered(Aim)] == ["Slow 1", "Tied", "Slow 2"]


def test_an_attack_has_the_tag_combat_and_the_fights_own():
    hero = pool_hero(trait("Brawler", "combat"), trait("Hunter", "beasts"), trait("Keen", "lore"))
    table = Table(hero).face(fight(SLOW, tags=["beasts"]))
    assert [option.trait for option in table.offered(Invoke)] == ["Brawler", "Hunter"]


def test_successes_are_split_among_damage_dice_and_saving_with_at_least_one_on_damage_or_dice():
    table = Table(HERO).face(fight(SLOW)).throw(9, 9, 1)
    assert sorted(splits(table)) == [(0, 1, 1), (0, 2, 0), (1, 0, 1), (1, 1, 0), (2, 0, 0)]
    table.choose(Split, score=1, saved=1).throw(*MISS)
    assert (table.standings, table.saved, table.roll.dice) == ([5], 1, 4)


def test_damage_is_limited_to_the_foes_health_and_bought_dice_to_its_force():
    table = Table(HERO).face(fight(foe(finesse=2, force=1, health=2))).throw(9, 9, 9)
    assert sorted(splits(table)) == [(0, 1, 2), (1, 0, 2), (1, 1, 1), (2, 0, 1)]


def test_a_split_that_wastes_a_success_it_could_have_used_is_not_offered():
    table = Table(HERO, saved_limit=0).face(fight(foe(finesse=2, force=2, health=2))).throw(9, 9, 9)
    assert sorted(splits(table)) == [(1, 2, 0), (2, 0, 0)]


def test_the_blind_player_spends_successes_on_damage_and_saves_what_is_left():
    table = Table(HERO).face(fight(foe(finesse=2, health=2))).throw(9, 9, 9).defaults()
    assert (table.outcome, table.saved) == (Outcome.SUCCESS, 1)


@pytest.mark.parametrize("kind", ["melee", "missile", "spell"])
@pytest.mark.parametrize(("charm", "target"), [(1, 4), (3, 3)])
def test_the_damage_of_the_best_weapon_of_any_kind_is_a_circumstance_bonus(kind, charm, target):
    items = item("knife", weapon="melee", damage=1), item("best", weapon=kind, damage=2)
    assert Table(HERO, *items, item("charm", {"combat": charm})).face(fight(TIED)).roll.target == target


@pytest.mark.parametrize("opponent", [SLOW, FAST])
def test_a_success_buys_one_die_off_the_opponents_next_action_and_it_returns_after(opponent):
    table = Table(HERO).face(fight(opponent))
    if table.roll.who:
        table.throw(*MISS)
    table.throw(9, 9, 1).choose(Split, dice=2).throw(1).throw(*MISS)
    assert (table.roll.who, table.roll.dice) == (opponent.who, 3)


def test_with_no_dice_left_an_opponent_cannot_act():
    table = Table(HERO).face(fight(SLOW)).throw(9, 9, 9).choose(Split, dice=3)
    assert (table.told(ActionLost), table.roll.who) == ([(Who("Slow"),)], None)
    assert table.throw(*MISS).roll.dice == 3


def test_a_foe_spends_everything_on_damage_and_saves_nothing():
    table = Table(HERO).face(fight(FAST)).throw(7, 7, 7)
    assert (table.health, table.roll.dice) == (3, 3)
    assert table.throw(*MISS).roll.dice == 3


def test_a_foe_that_hinders_spends_one_on_damage_and_the_rest_on_the_heros_dice():
    table = Table(HERO).face(fight(hindering(FAST))).throw(7, 7, 7)
    assert (table.health, table.roll.dice) == (5, 1)
    assert table.throw(1).throw(*MISS).roll.dice == 3


def test_bought_dice_add_up_until_the_victims_next_action():
    table = Table(HERO).face(fight(hindering(SLOW), hindering(FAST))).throw(*MISS).throw(*MISS)
    table.throw(7, 7, 1).throw(7, 7, 1)
    assert (table.roll.who, table.roll.dice) == (None, 1)


def test_invoking_is_worth_the_full_attribute_whatever_dice_were_bought_off():
    table = Table(BRAWLER).face(fight(hindering(FAST))).throw(7, 7, 7).choose(Invoke).defaults()
    assert table.standings == [3]


def test_a_hero_with_no_dice_left_loses_the_whole_action():
    table = Table(BRAWLER, saved=3).face(fight(foe(finesse=4, force=4, tactic="hinder"), actions=True))
    table.throw(7, 7, 7, 7)
    assert (table.told(ActionLost), table.moment.who, table.saved) == ([(None,)], Who("Wolf"), 3)
    assert table.throw(1, 1, 1, 1).roll.dice == 3 + 3


def test_in_a_tie_the_hero_decides_first_and_the_foe_rolls_with_the_wounds_it_had_before():
    table = Table(HERO).face(fight(TIED))
    assert table.roll.who is None
    assert table.throw(9, 1, 1).roll.target == 6
    assert table.throw(*MISS).throw(*MISS).roll.target == 7


def test_a_tied_foe_rolls_even_if_it_has_just_been_killed():
    table = Table(HERO).face(fight(foe(health=1))).throw(9, 1, 1).throw(7, 7, 1)
    assert (table.outcome, table.health) == (Outcome.SUCCESS, 4)


def test_a_tied_foe_killed_in_an_earlier_round_does_not_roll():
    table = Table(HERO).face(fight(foe(health=1), SLOW)).throw(9, 1, 1).throw(*MISS).throw(*MISS)
    assert table.throw(*MISS).roll.who == Who("Slow")


def test_dice_bought_in_a_tie_come_off_the_action_after():
    table = Table(HERO).face(fight(hindering(TIED))).throw(9, 9, 1).choose(Split, dice=2)
    table.throw(7, 7, 1).throw(1, 1).throw(1).throw(*MISS)
    assert (table.roll.who, table.roll.dice) == (Who("Tied"), 3)


@pytest.mark.parametrize(("beaten", "outcome"), [(False, Outcome.DEAD), (True, Outcome.BEATEN)])
def test_if_both_sides_fall_the_hero_has_fallen(beaten, outcome):
    table = Table(HERO, damage=5).face(fight(foe(health=1), beaten=beaten))
    assert table.throw(10, 1, 1).throw(7, 1, 1).outcome is outcome


def test_where_a_fight_has_beaten_a_hero_who_would_drop_to_0_goes_there_with_1_health():
    table = Table(HERO, damage=3).face(fight(FAST, FAST, beaten=True)).throw(7, 7, 7)
    assert (table.outcome, table.health, len(table.told(Beaten))) == (Outcome.BEATEN, 1, 1)


def test_breaking_off_leads_to_failure_and_foes_who_act_earlier_or_at_the_same_moment_still_act():
    table = Table(HERO).face(fight(SLOW, TIED, FAST)).throw(7, 1, 1).choose(BreakOff)
    assert table.roll.who == Who("Tied")
    assert (table.throw(7, 7, 1).outcome, table.health) == (Outcome.FAILURE, 3)


def test_a_hero_can_die_while_breaking_off():
    assert Table(HERO, damage=5).face(fight(TIED)).choose(BreakOff).throw(7, 1, 1).outcome is Outcome.DEAD


def test_there_is_no_breaking_off_from_a_fight_with_no_escape():
    assert Table(HERO).face(fight(SLOW, escape=False)).offered(BreakOff) == []


def test_foes_are_fresh_each_time_a_fight_begins():
    table = Table(HERO).face(fight(SLOW)).throw(9, 9, 9).throw(*MISS).choose(BreakOff)
    assert table.face(fight(SLOW)).standings == [6]


@pytest.mark.parametrize(("tens", "outcome"), [(False, Outcome.FAILURE), (True, None)])
def test_finesse_5_is_untouchable_unless_tens_succeed_and_only_then_does_the_blind_player_stay(tens, outcome):
    table = Table(HERO, tens_succeed=tens).face(fight(foe(finesse=5))).throw(*MISS)
    assert table.defaults().outcome is outcome


def test_stepping_aside_is_offered_only_where_the_story_has_something_and_is_never_the_default():
    assert Table(HERO).face(fight(SLOW)).offered(StepAside) == []
    table = Table(HERO, damage=1).face(fight(SLOW, actions=True))
    assert (len(table.offered(StepAside)), table.roll.who) == (1, None)


def test_a_fight_goes_on_after_stepping_aside_with_the_heros_action_spent():
    brawl = fight(hindering(TIED), actions=True)
    table = Table(HERO).face(brawl).throw(9, 9, 1).choose(Split, score=1, dice=1).throw(7, 7, 1)
    assert table.choose(StepAside).outcome is Outcome.ACTION
    table.face(Ordeal("heal", 1)).face(brawl)
    assert (table.standings, table.condition.paused, table.health) == ([5], None, 6)
    assert (table.roll.who, table.roll.dice, table.roll.target) == (Who("Tied"), 2, 7)
    assert (table.throw(1, 1).roll.who, table.roll.dice) == (None, 3)


def test_a_contest_held_while_stepping_aside_leaves_the_fight_as_it_stood():
    brawl = fight(SLOW, actions=True)
    table = Table(HERO).face(brawl).throw(9, 9, 1).throw(*MISS).choose(StepAside)
    assert table.face(contest("etiquette", foe())).standings == [0, 0]
    assert table.choose(BreakOff).face(brawl).standings == [4]


def test_dice_bought_in_a_tie_come_off_the_parting_blow():
    table = Table(HERO).face(fight(TIED)).throw(9, 9, 1).choose(Split, dice=2).throw(*MISS)
    assert table.choose(BreakOff).roll.dice == 1


@pytest.mark.parametrize(("opponent", "faces", "dice"), [(SLOW, (1,), 3), (TIED, MISS, 1)])
def test_the_player_sees_the_dice_of_a_foes_next_action(opponent, faces, dice):
    table = Table(HERO).face(fight(opponent)).throw(9, 9, 1).choose(Split, dice=2).throw(*faces)
    assert [standing.dice for standing in table.procedure.standings(table.phase)] == [dice]


def test_a_split_saves_no_more_than_the_hero_has_room_for():
    table = Table(HERO, saved=3).face(fight(SLOW)).choose(Throw, extra=0).throw(9, 9, 1)
    assert sorted(splits(table)) == [(0, 2, 0), (1, 1, 0), (2, 0, 0)]
