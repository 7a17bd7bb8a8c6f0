"""Fights with actions, events and allies, a roll at a time."""

import pytest

from lonehand.play.dice import ScriptedDice
from lonehand.play.events import Told
from lonehand.play.moments import Ending
from lonehand.play.run import Rolled
from lonehand.rulesets.pool.round import ActionLost
from lonehand.ui.words.play import offer, told
from lonehand.ui.words.sheet import sheet, sides
from tests.play.stories import Player
from tests.rules.table import pool_hero, two_d6_hero

POOL, TWO_D6 = pool_hero(), two_d6_hero()
both = pytest.mark.parametrize("hero", [POOL, TWO_D6], ids=["pool", "2d6"])
FOES = """
    foes:
      slow: {health: 4, finesse: 2, force: 3, agility: 7}
      tied: {health: 5, finesse: 3, force: 3, agility: 8}
      fast: {health: 6, finesse: 4, force: 3, agility: 9}
      grabber: {health: 6, finesse: 2, force: 5, tactic: hinder}
      orm: {health: left, finesse: 2}
"""
VALUES = "'{round} {foe_health} {foes_left}'"
WAIT = "{say: Wait}"


class Harmless(ScriptedDice):
    """Unless scripted, pool attacks miss and a 2d6 hero evades."""

    def throw(self, roll):
        if self.faces:
            return super().throw(roll)
        return (1,) * roll.dice if roll.sides == 10 or roll.purpose == "evade" else (6, 5)


def arena(hero, fight, top="", outcomes="success: won, failure: fled", more="", variables="left: 3"):
    player = Player(
        f"""{FOES}
    vars: {{{variables}}}
    {top}
    scenes:
      door: {{text: Door., choices: [{{say: Fight, go: pit}}, {{say: Stay}}]}}
      pit: {{fight: {{{fight}}}, {outcomes}}}
      won: {{end: win}}
      fled: {{end: loss}}
      {more}
    """,
        hero,
    )
    return quiet(player).choose("Fight")


def quiet(player):
    player.dice = player.run.dice = Harmless()
    return player


def order(player):
    """Who rolled, and what was told, since the last answer."""
    found = []
    for event in player.run.events:
        if isinstance(event, Told):
            found.append(event.text)
        elif isinstance(event, Rolled):
            roll = event.roll
            who = roll.who if roll.sides == 10 else roll.foe if roll.purpose == "evade" else roll.ally
            found.append(who.name if who else "hero")
    return found


def healths(player):
    return [standing.value for standing in player.run.standings]


def lines(player):
    return [line.text for line in told(player.run, player.run.events)]


def test_the_order_of_a_round_in_pool():
    fight = f"foes: [slow, tied, fast], actions: [{WAIT}], events: [{{text: One.}}, {{text: Two.}}]"
    player = arena(POOL, fight, "allies: {hob: {}, nan: {}}")
    assert order(player) == ["fast"]
    rest = ["hob", "nan", "tied", "slow", "One.", "Two.", "fast"]
    assert order(player.choose("Attack slow")) == ["hero", *rest]
    assert order(player.choose("Wait")) == rest
    assert order(player.choose("Break off")) == ["tied"]


def test_the_order_of_a_round_in_2d6():
    fight = f"foes: [slow, tied, fast], actions: [{WAIT}], events: [{{text: One.}}, {{text: Two.}}]"
    player = arena(TWO_D6, fight, "allies: {hob: {}, nan: {}}")
    assert order(player) == ["fast"]
    rest = ["hob", "nan", "slow", "tied", "One.", "Two.", "fast"]
    assert order(player.choose("")) == ["hero", *rest]
    assert order(player.choose("Wait")) == rest
    assert order(player.choose("Break off")) == []


def dice_of(player, name):
    rolls = (event.roll for event in player.run.events if isinstance(event, Rolled))
    return [roll.dice for roll in rolls if (roll.who.name if roll.who else "hero") == name]


@pytest.mark.parametrize(("foe", "rolled"), [("slow", [1, 3, 3]), ("fast", [1, 3, 3]), ("tied", [3, 1, 3])])
def test_dice_bought_off_a_foe_outlast_a_pause_and_are_used_once(foe, rolled):
    player = arena(POOL, f"foes: {foe}, actions: [{WAIT}], events: [{{text: Dust.}}]")
    player.choose("Roll", dice=[10, 10, 1])
    assert [dice_of(player.choose(label), foe)[0] for label in ("Buy off 2 dice", "Wait", "Wait")] == rolled


def test_dice_bought_off_the_hero_outlast_the_events():
    player = arena(POOL, f"foes: grabber, actions: [{WAIT}], events: [{{text: Dust.}}]")
    # Three successes: 1 damage, and two dice.
    player.choose("Wait", dice=[9, 9, 9, 1, 1])
    assert dice_of(player.choose("Roll"), "hero") == [1]
    assert dice_of(player.choose("Roll"), "hero") == [3]


def test_a_lost_action_is_still_a_round_with_allies_and_events():
    fight = f"foes: grabber, actions: [{WAIT}], events: [{{text: '{{round}}'}}]"
    player = arena(POOL, fight, "allies: {hob: {force: 1}}").choose("Wait", dice=[1, 9, 9, 9, 9, 1])
    assert order(player) == ["hob", "grabber", "1", "hob", "grabber", "2"]
    assert ActionLost(None) in player.run.events


@both
def test_foe_damage_and_foe_heal(hero):
    actions = """[{say: Bolt, foe_damage: 3}, {say: Storm, foe_damage: {all: 1}}, {say: Mend, foe_heal: 9},
        {say: Dart, foe_damage: 1d3}]"""
    player = arena(hero, f"foes: [slow, fast], actions: {actions}")
    assert healths(player.choose("Storm")) == [3, 5]
    assert healths(player.choose("Mend")) == [4, 5]
    assert healths(player.choose("Bolt", "Bolt")) == [0, 5]
    assert healths(player.choose("Mend")) == [0, 6]
    assert healths(player.choose("Dart", dice=[2])) == [0, 4]
    assert healths(player.choose("Storm")) == [0, 3]


@both
def test_an_action_that_fells_the_last_foe_wins_at_once(hero):
    fight = "foes: slow, actions: [{say: Smite, foe_damage: 9}], events: [{text: Dust.}]"
    player = arena(hero, fight, "allies: {hob: {}}").choose("Smite")
    assert (order(player), player.run.moment) == ([], Ending("won", "win"))


def test_a_tied_foe_that_an_action_fells_still_strikes():
    player = arena(POOL, "foes: tied, actions: [{say: Smite, foe_damage: 9}]").choose("Smite", dice=[9, 9, 1])
    assert (POOL.max_health - player.run.health, player.run.moment) == (2, Ending("won", "win"))


@both
def test_an_event_that_fells_the_last_foe_wins_in_that_round(hero):
    fight = f"foes: fast, actions: [{WAIT}], events: [{{foe_damage: 3}}, {{text: Dust.}}]"
    player = arena(hero, fight, outcomes=f"success: {{text: {VALUES}, go: won}}, failure: fled")
    assert order(player.choose("Wait")) == ["Dust.", "fast"]
    assert order(player.choose("Wait")) == ["2 0 0"]


@both
@pytest.mark.parametrize(
    ("top", "keys"),
    [
        ("", f"actions: [{WAIT}], events: [{{damage: 99, text: Never.}}]"),
        ("", "actions: [{say: Wait, damage: 99}]"),
        ("anytime: [{say: Wait, in_fight: only, damage: 99}]", ""),
    ],
)
def test_the_storys_damage_beats_the_hero_or_kills(hero, top, keys):
    outcomes = f"success: won, failure: won, beaten: {{text: {VALUES}, go: fled}}"
    player = arena(hero, f"foes: slow, {keys}", top, outcomes).choose("Wait")
    assert (player.said, player.run.health, player.run.scene) == (["1 4 1"], 1, "fled")
    assert arena(hero, f"foes: slow, {keys}", top).choose("Wait").run.moment == Ending("death", "death")


@both
def test_round_stops_at_100(hero):
    player = arena(hero, "foes: slow, actions: [{say: Wait, text: '{round}'}]")
    assert [player.choose("Wait").said[0] for _ in range(102)] == [*map(str, range(1, 101)), "100", "100"]


@both
@pytest.mark.parametrize(
    ("test", "rounds"),
    [
        ("round == 2", [2]),
        ("round > 0", [1, 2, 3, 4]),
        ("round == 0", []),
        ("3 <= round", [3, 4]),
        ("round % 2 == 1", [1, 3]),
    ],
)
def test_an_event_runs_in_the_rounds_that_its_if_names(hero, test, rounds):
    player = arena(hero, f"foes: slow, actions: [{WAIT}], events: [{{if: {test}, text: Now.}}]")
    assert [round for round in range(1, 5) if player.choose("Wait").said] == rounds


@both
def test_the_values_of_a_fight_with_several_foes(hero):
    text = "'{foe_health} {foe_health(slow)} {foe_health(fast)} {foes_left}'"
    player = arena(hero, f"foes: [slow, slow, fast], actions: [{{say: Bolt, foe_damage: 3, text: {text}}}]")
    assert [player.choose("Bolt").said[0] for _ in range(4)] == ["1 1 6 3", "4 0 6 2", "1 0 6 2", "6 0 6 1"]


@both
def test_actions_come_and_go_with_the_fight(hero):
    actions = """[{say: Bolt, once: true, foe_damage: 2}, {say: Spare, if: foe_health < 3, locked: Strong.},
        {say: Late, if: round == 3}]"""
    player = arena(hero, f"foes: slow, escape: false, actions: {actions}")
    assert (player.labels[1:], offer(player.run).entries[-1].locked) == (["Bolt"], "Strong.")
    assert player.choose("Bolt").labels[1:] == ["Spare"]
    assert player.choose("Spare").labels[1:] == ["Spare", "Late"]
    player.run.undo()
    player.run.undo()
    assert (player.labels[1:], healths(player)) == (["Bolt"], [4])


@both
def test_outcomes_keep_the_values_through_menus_calls_and_other_fights(hero):
    inner = f"fight: fast, success: won, failure: {{text: {VALUES}}}"
    menu = f"[{{say: Look, text: {VALUES}}}, {{say: Again, {inner}}}, {{say: Trip, call: trip}}]"
    trip = f"trip: {{fight: tied, success: won, failure: {{text: {VALUES}, return: true}}}}"
    fight = "foes: [slow, slow], actions: [{say: Bolt, foe_damage: 1}]"
    player = arena(hero, fight, outcomes=f"success: won, failure: {{choices: {menu}}}", more=trip)
    assert player.choose("Bolt", "Bolt", "Break off", "Look").said == ["3 2 2"]
    assert player.choose("Again", "Break off").said == ["1 6 1"]
    assert player.choose("Trip", "Break off").said == ["1 5 1"]
    assert player.choose("Look").said == ["3 2 2"]


@both
@pytest.mark.parametrize(("outcome", "said"), [("success", "1 0 0"), ("failure", "1 3 2")])
def test_the_values_after_a_forced_outcome(hero, outcome, said):
    each = f"{{text: {VALUES}, menu: door}}"
    player = arena(hero, "foes: [orm, slow]", outcomes=f"success: {each}, failure: {each}").choose(
        "Break off"
    )
    player.dice.outcomes.append(outcome)
    assert player.choose("Fight").said == [said]


@both
def test_wounds_last_where_health_is_worked_out(hero):
    fight = "foes: orm, actions: [{say: Bolt, foe_damage: 2}, {say: Hex, set: {left: 50}}]"
    player = arena(hero, fight, outcomes="success: won, failure: {set: {left: foe_health}, go: door}")
    assert healths(player.choose("Hex")) == [3]
    assert healths(player.choose("Bolt", "Break off", "Fight")) == [1]


@both
@pytest.mark.parametrize(("left", "health"), [(-5, 1), (0, 1), (100, 100), (900, 100)])
def test_health_is_kept_within_1_to_100(hero, left, health):
    assert healths(arena(hero, "foes: orm", variables=f"left: {left}")) == [health]


@both
def test_where_anytime_choices_are_offered(hero):
    top = """anytime: [{say: Bolt, in_fight: only, if: round < 3, foe_damage: round,
        text: '{foe_health(fast)}'},
        {say: Pray, in_fight: true, check: force, success: {text: Heard.}, failure: {text: Heard.}},
        {say: Think}]"""
    player = arena(hero, "foes: slow", top, "success: won, failure: door")
    assert player.labels[1:] == ["Bolt", "Pray", "Break off"]
    assert (healths(player.choose("Bolt", "Bolt")), player.said) == ([1], ["0"])
    assert (player.choose("Pray").said, player.labels[1:]) == (["Heard."], ["Pray", "Break off"])
    assert player.choose("Break off").labels == ["Fight", "Stay", "Pray", "Think"]


@both
def test_an_ally_counts_from_the_next_roll(hero):
    fight = "foes: slow, actions: [{say: Whistle, set: {left: 0}}, {say: Dismiss, set: {left: 1}}]"
    player = arena(hero, fight, "allies: {hob: {name: Hob, if: left == 0}}")
    assert "With you" not in [line.text for line in sheet(hero, player.run)]
    assert order(player.choose("Whistle")) == ["Hob", "slow"]
    assert "With you" in [line.text for line in sheet(hero, player.run)]
    assert order(player.choose("Dismiss")) == ["slow"]


@pytest.mark.parametrize(("hero", "face"), [(POOL, [7, 7, 7]), (TWO_D6, [3, 4])])
def test_an_item_counts_from_the_next_roll(hero, face):
    # Bare, 7 beats twice Finesse 3, and 7 is over 8 - (7 + 3 - 8). Armour turns both.
    fight = f"foes: slow, actions: [{WAIT}, {{say: Don, gain: mail}}]"
    player = arena(hero, fight, "items: {mail: {armour: 1}}")
    assert player.choose("Don", dice=face).run.health == hero.max_health
    assert (
        arena(hero, fight, "items: {mail: {armour: 1}}").choose("Wait", dice=face).run.health
        < hero.max_health
    )


WAYS_OUT = """
    vars: {stirred: false}
    triggers: [{if: stirred,
        fight: {foes: bear, actions: [{say: Smite, foe_damage: 99}, {say: Bolt, go: yard}]},
        success: {text: '{foes_left}'}, failure: {text: Off.}}]
    anytime: [{say: Vanish, in_fight: only, return: true}]
    scenes:
      hall: {text: Hall., choices: [{say: Enter, call: pit, then: {text: Back.}}]}
      pit:
        fight:
          foes: bear
          actions:
            - {say: Go, go: yard}
            - {say: Leave, leave: yard}
            - {say: Menu, menu: yard}
            - {say: Return, return: true}
            - {say: Gamble, random: [{branch: [{if: stirred, go: yard}]}]}
        success: yard
        failure: yard
      yard: {text: Yard., choices: [{say: Stir, set: {stirred: true}}, {say: Home, return: true}]}
"""


@both
@pytest.mark.parametrize(
    ("action", "said", "scene", "calls"),
    [
        ("Go", ["Yard."], "yard", 1),
        ("Leave", ["Yard."], "yard", 0),
        ("Menu", [], "yard", 1),
        ("Return", ["Back."], "hall", 0),
        ("Vanish", ["Back."], "hall", 0),
        ("Gamble", [], "pit", 1),
    ],
)
def test_ways_on_from_an_action_in_a_called_fight(hero, action, said, scene, calls):
    player = quiet(Player(WAYS_OUT, hero)).choose("Enter", action)
    position = player.run.position
    assert (player.said, player.run.scene, len(position.point.frames)) == (said, scene, calls)
    assert (position.condition.paused, bool(player.run.standings)) == (None, scene == "pit")


@both
def test_a_fight_in_a_trigger(hero):
    player = quiet(Player(WAYS_OUT, hero)).choose("Enter", "Go", "Stir")
    assert player.labels[1:] == ["Smite", "Bolt", "Break off"]
    assert (player.choose("Smite").said, player.choose("Home").said) == (["0"], ["Back."])
    player = quiet(Player(WAYS_OUT, hero)).choose("Enter", "Go", "Stir", "Bolt")
    assert (player.said, player.run.position.point.frames) == (["Yard."], ())


@both
def test_an_action_shows_its_own_chance_and_never_that_of_an_event(hero):
    roll = "check: force, success: {text: A.}, failure: {text: B.}"
    player = arena(hero, f"foes: fast, actions: [{WAIT}, {{say: Heave, {roll}}}], events: [{{{roll}}}]")
    chances = {entry.label: entry.chance for entry in offer(player.run).entries}
    # One of three dice over 6; or 8 or under.
    assert (chances["Wait"], chances["Heave"]) == (
        None,
        pytest.approx(1 - 0.6**3 if hero is POOL else 26 / 36),
    )


@pytest.mark.parametrize(("damage", "best"), [(1, "Roll to shoot slow"), (0, "Roll to strike slow")])
def test_the_default_is_the_best_attack(damage, best):
    # A strike does 2 on 7 or under. A shot does 1 and the weapon's damage on 8 or under.
    top = f"items: {{harpoon: {{weapon: missile, damage: {damage}, carried: true}}}}"
    menu = offer(arena(two_d6_hero(strength=7, mind=9), f"foes: slow, actions: [{WAIT}]", top).run)
    assert menu.entries[menu.default].label == best


SWARM = """
    allies: {twins: {name: The twins, plural: true, force: 1, strength: 6}}
    items: {mail: {armour: 1, carried: true}, curse: {hinders: {combat: 1}, carried: true}}
    foes: {bats: {name: The bats, plural: true, health: 5, finesse: 3, force: 1, agility: 8, armour: 1}}
    scenes:
      a:
        fight: {foes: bats, bonus: {value: 2, why: high ground}, events: [{foe_heal: 1}]}
        success: z
        failure: z
      z: {end: win}
"""


def test_plurals_and_sums_in_pool():
    player = Player(SWARM, POOL).choose("Roll", dice=[9, 9, 1])
    assert lines(player)[1] == (
        "Dice: 3 (Force). Each must beat 6 (twice their Finesse) + 1 (their armour) + 1 (curse) "
        "- 2 (high ground) = 6."
    )
    assert sides(player.run)[0].note == "1 die, act at the same moment"
    assert lines(player.choose("Deal 1 damage, buy off 1 die", dice=[9, 1])) == [
        "The bats take 1 damage, and have 4 Health left.",
        "The bats lose 1 die from the action after this.",
        "Beside you, the twins attack with Force: 9, 1 success",
        "Dice: 1 (Force). Each must beat 6 (twice their Finesse) + 1 (their armour) = 7.",
        "The bats take 1 damage, and have 3 Health left.",
        "At the same moment, the bats attack with Force: 1, no successes",
        "Dice: 1 (Force). Each must beat 6 (twice your Finesse) + 1 (mail) = 7.",
        "The bats recover 1, and have 4 Health.",
    ]
    player.choose("Roll", dice=[9, 9, 9]).choose("", dice=[9])
    assert {"The bats have no dice left, and cannot act.", "The bats take 1 damage, and fall."} <= set(
        lines(player)
    )


def test_plurals_and_sums_in_2d6():
    assert lines(Player(SWARM, TWO_D6).choose("", dice=[6, 5, 1, 1, 1, 2])) == [
        "You roll Strength to strike the bats: 6 5 make 11, failure",
        "The dice must make no more than 8 (Strength) - 1 (to hit Agility 8) - 1 (their armour) - 1 (curse) "
        "+ 2 (high ground) = 7.",
        "You roll Strength for the twins to strike the bats: 1 1 make 2, critical success",
        "The dice must make no more than 6 (Strength) - 1 (to hit Agility 8) - 1 (their armour) = 4.",
        "The bats take 4 damage, and have 1 Health left.",
        "You roll Agility to evade the bats: 1 2 make 3, success",
        "The dice must make no more than 8 (Agility) - 3 (to evade Agility 8) + 1 (mail) = 6.",
        "The bats recover 1, and have 2 Health.",
    ]


def test_the_shared_rats_are_plural_in_a_fight_and_a_contest():
    book = "scenes: {a: {%s, success: z, failure: z}, z: {end: win}}"
    player = Player(book % "fight: rats", POOL).choose("Roll", dice=[1, 1, 1, 1])
    assert "The rats attack with Force: 1, no successes" in lines(player)
    player = Player(book % "contest: {attribute: force, against: rats}", POOL).choose(
        "Roll", dice=[1, 1, 1, 9]
    )
    assert {"The rats roll Force: 9, 1 success", "The rats score 1 mark: 1 of 3."} <= set(lines(player))


@pytest.mark.parametrize(
    ("hero", "number", "value"), [(POOL, "target", 6 + 3 - 1), (TWO_D6, "goal", 8 - 1 - 3 + 1)]
)
def test_a_contests_difficulty_is_added_to_what_the_foe_makes_it(hero, number, value):
    contest = "{attribute: force, against: soldier, bonus: 1, difficulty: [2, 3]}"
    player = Player(f"scenes: {{a: {{contest: {contest}, success: z, failure: z}}, z: {{end: win}}}}", hero)
    assert getattr(player.run.moment.options[0].roll, number) == value
