"""2d6 fights. The hero has all 8s, and so 8 Health and a power of 2."""

import pytest

from lonehand.rules.events import Used
from lonehand.rules.procedure import BreakOff, Outcome, StepAside
from lonehand.rules.situation import Ordeal
from lonehand.rulesets.two_d6.fight import Attack
from tests.rules.table import Table, area, fight, foe, item, two_d6_hero

HERO = two_d6_hero()
SLOW, TIED, FAST = foe("Slow", agility=6), foe("Tied"), foe("Fast", agility=9)
BOW, HEX = item("bow", weapon="missile", damage=2), item("hex", weapon="spell", damage=3)
PASS, FAIL = (1, 2), (5, 6)


def goals(table):
    return {attack.kind: attack.roll.goal for attack in table.offered(Attack)}


def test_only_the_hero_rolls_and_foes_with_higher_agility_strike_first_the_others_after():
    table, order = Table(HERO).face(fight(SLOW, TIED, FAST)), []
    for _ in range(8):
        order.append((table.roll.purpose, table.roll.foe.name))
        table.throw(*PASS)
    assert order == [("evade", "Fast"), ("melee", "Slow"), ("evade", "Slow"), ("evade", "Tied")] * 2


def test_melee_is_always_possible_and_missiles_and_spells_need_their_weapon():
    kinds = [list(goals(Table(HERO, *items).face(fight(TIED)))) for items in ([], [BOW], [HEX])]
    assert kinds == [["melee"], ["melee", "missile"], ["melee", "spell"]]


def test_each_action_checks_its_own_attribute_against_the_foes():
    table = Table(two_d6_hero(strength=10, agility=9, mind=6), BOW, HEX).face(fight(foe(agility=9, mind=4)))
    assert goals(table) == {"melee": 10 - 2, "missile": 9 - 2, "spell": 6 + 3}
    assert table.throw(*FAIL).roll.goal == 9 - 4


@pytest.mark.parametrize(
    ("tag", "bonuses"),
    [("combat", [1, 1, 0, 0]), ("magic", [0, 0, 1, 0]), ("evasion", [0, 0, 0, 1]), ("beasts", [1, 1, 1, 0])],
)
def test_each_action_has_its_tag_and_attacks_also_carry_the_fights(tag, bonuses):
    for table in (
        Table(two_d6_hero(area("Skill", tag)), BOW, HEX),
        Table(HERO, BOW, HEX, item("charm", {tag: 1})),
    ):
        attacks = goals(table.face(fight(TIED, tags=["beasts"])))
        assert [*(goal - 7 for goal in attacks.values()), table.throw(*FAIL).roll.goal - 5] == bonuses


def test_training_counts_toward_advancement_only_in_a_roll_that_is_made():
    table = Table(two_d6_hero(area("Witch", "magic"), area("Dancer", "evasion")), HEX).face(fight(TIED))
    assert table.choose(Attack, kind="melee").throw(*PASS).throw(*PASS).told(Used) == [("Dancer",)]


@pytest.mark.parametrize(("kind", "damage"), [("melee", 2 + 2), ("missile", 1 + 2), ("spell", 1 + 3)])
@pytest.mark.parametrize(("faces", "times"), [(FAIL, 0), (PASS, 1), ((1, 1), 2)])
def test_a_hit_adds_the_best_weapon_of_its_kind_and_a_critical_doubles_it(kind, damage, faces, times):
    poor = [item(f"poor {kind}", weapon=kind, damage=1) for kind in ("melee", "missile", "spell")]
    table = Table(HERO, *poor, item("axe", weapon="melee", damage=2), BOW, HEX).face(fight(foe(health=20)))
    assert table.choose(Attack, kind=kind).throw(*faces).standings == [20 - damage * times]


@pytest.mark.parametrize(("strength", "power"), [(2, 1), (5, 1), (6, 2), (8, 2), (9, 3), (12, 4)])
def test_power_is_a_third_of_strength_and_at_least_1(strength, power):
    assert Table(two_d6_hero(strength=strength)).face(fight(SLOW)).throw(*PASS).standings == [8 - power]
    assert Table(HERO).face(fight(foe(agility=9, strength=strength))).throw(*FAIL).health == 8 - power


@pytest.mark.parametrize(("faces", "health"), [((1, 1), 8), (PASS, 8), (FAIL, 6), ((6, 6), 5)])
def test_failing_to_evade_costs_the_foes_power_and_1_more_if_critical(faces, health):
    assert Table(HERO).face(fight(FAST)).throw(*faces).health == health


@pytest.mark.parametrize(
    ("kind", "faces", "strain"),
    [("spell", PASS, 0), ("spell", FAIL, 1), ("spell", (6, 6), 2), ("melee", (6, 6), 0)],
)
def test_a_failed_spell_is_1_strain_and_2_if_critical_not_resisted(kind, faces, strain):
    table = Table(HERO, HEX).face(fight(TIED)).choose(Attack, kind=kind).throw(*faces)
    assert (table.strain, table.roll.purpose) == (strain, "evade")


def test_load_and_strain_compete_with_a_difficulty_that_includes_the_plus_1_or_3():
    table = Table(HERO, BOW, HEX, item("anvil", weight=9), strain=3).face(fight(TIED))
    assert goals(table) == {"melee": 7, "missile": 6, "spell": 5}
    assert table.throw(*FAIL).roll.goal == 5
    assert table.face(fight(SLOW)).throw(*FAIL).roll.goal == 6


def test_a_foes_health_is_its_strength_unless_given():
    assert Table(HERO).face(fight(foe(strength=5), foe(force=4), foe(health=3))).standings == [5, 10, 3]


def test_a_fallen_foe_neither_strikes_nor_is_attacked_and_the_last_ones_fall_wins():
    table = Table(HERO).face(fight(foe("Rat", health=2), foe("Bat", health=1)))
    assert table.choose(Attack, foe=1).throw(*PASS).roll.foe.name == "Rat"
    assert [attack.roll.foe.name for attack in table.throw(*PASS).offered(Attack)] == ["Rat"]
    assert table.throw(*PASS).outcome is Outcome.SUCCESS


@pytest.mark.parametrize(("beaten", "end"), [(False, (Outcome.DEAD, 0)), (True, (Outcome.BEATEN, 1))])
def test_a_hero_who_would_drop_to_0_dies_or_is_beaten_with_1_health(beaten, end):
    table = Table(HERO, damage=6).face(fight(FAST, beaten=beaten)).throw(*FAIL)
    assert (table.outcome, table.health) == end


def test_breaking_off_leads_to_failure_after_the_faster_foes_have_struck():
    table = Table(HERO).face(fight(SLOW, TIED, FAST)).throw(*FAIL).choose(BreakOff)
    assert (table.outcome, table.health) == (Outcome.FAILURE, 6)


def test_there_is_no_breaking_off_from_a_fight_with_no_escape():
    assert Table(HERO).face(fight(SLOW, escape=False)).offered(BreakOff) == []


def test_foes_are_fresh_each_time_a_fight_begins():
    table = Table(HERO).face(fight(SLOW)).throw(*PASS).throw(*PASS).choose(BreakOff)
    assert table.face(fight(SLOW)).standings == [8]


def test_a_fight_goes_on_after_stepping_aside_with_the_heros_action_spent():
    brawl = fight(SLOW, actions=True)
    table = Table(HERO).face(brawl)
    assert Table(HERO).face(fight(SLOW)).offered(StepAside) == []
    assert table.throw(*PASS).throw(*FAIL).choose(StepAside).outcome is Outcome.ACTION
    table.face(Ordeal("heal", 2)).face(brawl)
    assert (table.standings, table.condition.paused, table.health) == ([6], None, 8)
    assert [table.roll.purpose, table.throw(*PASS).roll.purpose] == ["evade", "melee"]
