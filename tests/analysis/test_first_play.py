"""First play against books that can be worked out by hand, exact chances, and the uncached engine."""

from dataclasses import replace
from math import sqrt

import pytest

from lonehand.analysis.budget import Budget, Meter
from lonehand.analysis.first_play import tally
from lonehand.analysis.first_play.tally import first_play, percentile
from lonehand.analysis.odds import odds
from lonehand.story.expression import Slot
from tests.play.stories import BRAM, MARA, story

ENDS = "\n  won: {end: win}\n  lost: {end: loss}\n"
BOTH = pytest.mark.parametrize("hero", [BRAM, MARA], ids=["2d6", "pool"])


def book(text):
    return story("\n".join(line[8:] for line in text.rstrip().split("\n")) + ENDS)


def played(text, hero=BRAM, games=200):
    return first_play(book(text), games, hero, Meter(Budget()))


def near(chance, games):
    """Within four standard errors."""
    return pytest.approx(chance, abs=4 * sqrt(chance * (1 - chance) / games))


def ends_with(play, name):
    (spread,) = (spread for slot, spread in play.numbers.items() if slot.name == name)
    return set(spread)


def test_the_tallies_of_a_small_book():
    games = 4000
    play = played(
        """
        vars: {gold: {start: 0, min: 0, max: 9}}
        scenes:
          fork:
            text: One two three.
            choices:
              - {say: Left, go: ledge}
              - {say: Right, random: [{weight: 3, go: won}, {go: lost}]}
          ledge:
            text: [Four five., {if: gold > 0, text: Never read.}]
            check: {attribute: agility}
            success: {set: {gold: 5}, deed: crossed, go: won}
            failure: {damage: 99, go: lost}
          attic: {go: won}
        """,
        games=games,
    )
    # Bram's Agility is 8, and two dice make 8 or less 26 times in 36.
    made = 26 / 36
    (trial,) = play.challenges.values()
    assert play.win.value == near(made / 2 + 3 / 8, games)
    assert play.endings["lost"] / games == near(1 / 8, games)
    assert (play.scenes["fork"], play.scenes["attic"]) == (games, 0)
    assert trial.met == trial.tries == play.scenes["ledge"] == trial.won + trial.died
    assert (trial.met / games, trial.won / trial.tries) == (near(1 / 2, games), near(made, games / 2))
    assert trial.died == play.endings["death"] == play.health[0]
    assert {scene: count for (scene, _), count in play.falls.items()} == {
        "ledge": trial.died,
        "fork": play.endings["lost"],
    }
    assert play.deeds == {"crossed": trial.won}
    assert play.numbers[Slot("var", "gold")] == {5: trial.won, 0: games - trial.won}
    assert (play.words[3], play.words[5], play.choices) == (games - trial.met, trial.won, {1: games})


@BOTH
def test_a_fight_with_nothing_to_decide_has_its_exact_chance(hero):
    hero = replace(hero, traits=()) if hero is MARA else hero
    fight = book("""
        foes: {ogre: {finesse: 3, force: 3, fortitude: 3, strength: 12, agility: 9, health: 9}}
        scenes:
          den: {fight: {foes: [ogre], escape: false}, success: won}
        """)
    exact = odds(fight, hero, Meter(Budget())).blind.win.value
    (trial,) = first_play(fight, 4000, hero, Meter(Budget())).challenges.values()
    assert 0.05 < exact < 0.95
    assert (trial.won / 4000, trial.died) == (near(exact, 4000), 4000 - trial.won)


def test_two_fights_of_one_scene_are_told_apart():
    play = played("""
        foes:
          rat: {finesse: 1, force: 1, fortitude: 1, health: 1}
          god: {finesse: 5, force: 5, fortitude: 5, health: 100}
        scenes:
          den:
            fight: {foes: [rat], escape: false}
            success: {fight: {foes: [god], escape: false}, success: won}
        """)
    assert sorted((trial.won, trial.died) for trial in play.challenges.values()) == [(0, 200), (200, 0)]


def test_every_choice_is_taken_before_any_is_taken_again():
    play = played("""
        vars: {a: false, b: false, c: false, turn: {start: 0, min: 0, max: 3}}
        triggers: [{if: turn == 3, branch: [{if: a and b and c, go: won}, lost]}]
        scenes:
          hub:
            choices:
              - {say: A, set: {a: true, turn: turn + 1}}
              - {say: B, set: {b: true, turn: turn + 1}}
              - {say: C, set: {c: true, turn: turn + 1}}
        """)
    assert play.win.value == 1


def test_a_choice_that_hurts_is_taken_a_third_as_often():
    play = played("""
        vars: {stings: 0, naps: 0}
        triggers: [{if: stings + naps == 12, go: won}]
        scenes:
          hub:
            choices:
              - {say: Hive, set: {stings: stings + 1}, damage: 1}
              - {say: Nap, set: {naps: naps + 1}}
        """)
    assert ends_with(play, "stings") == {3}


def test_they_give_up_only_after_a_long_time_with_nothing_new():
    town = """
        vars: {rich: false}
        scenes:
          town:
            choices:
              - {say: Go home, branch: [{if: rich, go: won}, lost]}
              - {say: Dig, set: {rich: %s}}
        """
    assert played(town % "true").win.value == 1
    futile = played(town % "false")
    assert futile.endings["lost"] == 200 and min(futile.choices) > 40


def test_a_number_that_keeps_rising_keeps_them_playing():
    play = played(
        """
        vars: {gold: {start: 0, min: 0, max: 150}}
        scenes:
          dock:
            choices:
              - {say: Work, set: {gold: gold + 1}}
              - {say: Sail, if: gold == 150, go: won}
              - {say: Give up, go: lost}
        """,
        games=5,
    )
    assert play.win.value == 1


@pytest.mark.parametrize("way", ["choices: [{say: Shout}]", "go: pit", "text: '{1 // n}', go: won"])
def test_a_trap_a_loop_or_a_fault_is_stuck(way):
    play = played(f"        vars: {{n: 0}}\n        scenes:\n          pit: {{{way}}}", games=2)
    assert play.stuck.value == 1 and play.falls == {("pit", None): 2}


@pytest.mark.parametrize(("damage", "left"), [(0, 1), (1, 1), (6, 0)])
def test_an_anytime_choice_is_taken_only_when_it_helps(damage, left):
    play = played(f"""
        items: {{potion: {{stack: 3, carried: 1}}}}
        anytime:
          - {{say: Drink, if: has(potion), lose: potion, heal: 4}}
          - {{say: Stab yourself, damage: 99}}
          - {{say: Quit, go: lost}}
        scenes:
          road: {{damage: {damage}, choices: [{{say: On, go: won}}]}}
        """)
    assert (play.win.value, ends_with(play, "potion")) == (1, {left})


def test_the_badly_hurt_walk_back_to_a_bed():
    play = played("""
        scenes:
          inn: {choices: [{say: Sleep, heal: 99}, {say: Out, go: lane}]}
          lane: {choices: [{say: Back, go: inn}, {say: On, go: cave}]}
          cave:
            branch: [{once: true, damage: 6, go: deep}, deep]
          deep: {choices: [{say: Back, go: lane}, {say: Down, go: won}]}
        """)
    assert play.health == {10: 200}


def test_a_way_back_that_leads_elsewhere_is_given_up():
    play = played("""
        vars: {dark: false}
        scenes:
          inn: {choices: [{say: Sleep, heal: 99}, {say: Out, go: lane}]}
          lane:
            do: [{if: dark, go: gate}]
            choices: [{say: Back, go: inn}, {say: On, go: cave}]
          cave: {damage: 6, set: {dark: true}, go: gate}
          gate: {choices: [{say: In, go: deep}]}
          deep: {choices: [{say: Back, go: lane}, {say: Down, go: won}]}
        """)
    # At most Out, Back, Sleep, Out, On, In, Back, In and Down.
    assert max(play.choices) <= 9


FIGHT = """
        vars: {bolts: {start: 2, min: 0, max: 2}, potions: {start: 1, min: 0, max: 1}, kicks: 0}
        foes: {ogre: {finesse: 1, force: 1, fortitude: 5, health: 40}}
        anytime:
          - {say: Bolt, in_fight: only, if: bolts > 0, set: {bolts: bolts - 1}, foe_damage: 1d2 + 19}
          - {say: Drink, in_fight: only, if: potions > 0, set: {potions: potions - 1}, heal: 99}
        scenes:
          den:
            bruise: %s
            fight:
              foes: [ogre]
              actions: [{say: Surrender, go: lost}, {say: Kick, set: {kicks: kicks + 1}, foe_damage: 1}]
            success: won
            failure: lost
        """


@BOTH
def test_in_a_fight_they_cast_the_best_spell_and_drink_when_hurt(hero):
    whole, hurt = played(FIGHT % 0, hero), played(FIGHT % 99, hero)
    assert (whole.win.value, ends_with(whole, "bolts"), ends_with(whole, "kicks")) == (1, {0}, {0})
    assert (ends_with(whole, "potions"), ends_with(hurt, "potions")) == ({1}, {0})


@BOTH
def test_they_flee_when_nearly_dead(hero):
    play = played(
        """
        foes: {slug: {finesse: 1, force: 1, fortitude: 1, health: 1}}
        scenes:
          den: {bruise: 99, fight: slug, success: won, failure: lost}
        """,
        hero,
    )
    assert play.endings["lost"] == 200


def test_an_action_of_no_plain_use_is_tried_and_a_fight_that_it_ends_is_left():
    play = played("""
        foes: {wall: {finesse: 1, force: 1, fortitude: 5, health: 100}}
        scenes:
          den: {fight: {foes: [wall], actions: [{say: Parley, go: won}]}, success: lost, failure: lost}
        """)
    (trial,) = play.challenges.values()
    assert trial.cut_short == play.endings["won"] > 190


@BOTH
@pytest.mark.parametrize(
    ("event", "more", "died", "left"),
    [
        ("{damage: 99}", "", 50, 0),
        ("{damage: 99}", ", beaten: lost", 0, 0),
        ("{go: grave}", "", 50, 0),
        ("{go: pit}", "", 50, 0),
        ("{go: lost}", "", 0, 50),
        ("{go: hall}", "", 0, 50),
        ("{go: ledge}", "", 0, 50),
    ],
)
def test_a_fight_is_left_only_by_a_hero_who_is_led_out_alive(hero, event, more, died, left):
    # Neither side can fell the other in one round, so the event settles every fight.
    play = played(
        f"""
        foes: {{goose: {{finesse: 1, force: 1, health: 100}}}}
        scenes:
          den: {{fight: {{foes: [goose], events: [{event}]}}, success: won, failure: won{more}}}
          grave: {{end: death}}
          pit: {{damage: 99, go: lost}}
          hall: {{choices: [{{say: Jump, go: pit}}]}}
          ledge: {{check: {{attribute: force}}, success: won, failure: pit}}
        """,
        hero,
        50,
    )
    trial = play.challenges[min(play.challenges)]
    assert (trial.tries, trial.won, trial.died, trial.cut_short) == (50, 0, died, left)


@pytest.mark.parametrize(("target", "chance"), [(9, 1), (2, 1 - 0.2**4)])
def test_a_trait_is_invoked_on_a_poor_chance_and_saved_on_a_good_one(target, chance):
    trait = next(each for each in MARA.traits if each.rating == 1)
    tag, hero = min(trait.tags), replace(MARA, traits=(trait,))
    play = played(
        f"""
        house_rules: {{saved_limit: 0}}
        scenes:
          first: {{check: {{attribute: force, target: {target}, tags: {tag}}}, success: next, failure: lost}}
          next: {{check: {{attribute: force, target: 9, tags: {tag}}}, success: won, failure: lost}}
        """,
        hero,
        1000,
    )
    first, second = play.challenges.values()
    assert first.won / 1000 == near(chance, 1000)
    # With the Trait spent, one of four dice must show a 10.
    assert second.won / second.tries == near(1 - 0.9**4 if target == 9 else 1, 1000)


def test_in_a_shop_they_buy_what_helps_and_keep_it():
    play = played("""
        items:
          gold: {stack: 99, carried: 25}
          potion: {stack: 2, price: 2}
          axe: {weapon: melee, damage: 3, price: 20}
          twig: {weapon: melee, damage: 1, price: 1}
        anytime: [{say: Drink, if: has(potion), lose: potion, heal: 4}]
        scenes:
          smithy:
            shop: {pay: gold, sells: [axe, twig, potion], buys: [axe, potion]}
            then: {branch: [{if: has(axe) and not has(twig), go: won}, lost]}
        """)
    assert (play.win.value, ends_with(play, "gold"), ends_with(play, "potion")) == (1, {1}, {2})


def test_they_sell_their_weapon_when_there_is_no_other_way():
    play = played(
        """
        items: {gold: {stack: 9}, axe: {weapon: melee, damage: 3, price: 8, carried: true}}
        scenes:
          quay:
            choices:
              - {say: Trade, shop: {pay: gold, buys: [axe]}}
              - {say: Sail, if: amount(gold) == 4, go: won}
        """,
        games=5,
    )
    assert play.win.value == 1 and min(play.choices) > 60


def test_a_full_pack_loses_what_is_of_least_use():
    play = played("""
        pack: 2
        items:
          axe: {weapon: melee, damage: 3, weight: 1, carried: true}
          twig: {weapon: melee, damage: 1, weight: 1, carried: true}
          vase: {weight: 1}
        scenes:
          vault: {gain: vase, branch: [{if: has(twig), go: lost}, won]}
        """)
    assert play.win.value == 1


def test_a_riddle_and_a_number_are_guessed_and_cards_are_counted():
    play = played(
        """
        vars: {n: {start: 1, min: 1, max: 4}}
        scenes:
          gate: {ask: [{answer: echo, go: dial}], otherwise: lost}
          dial: {input: n, then: {branch: [{if: n == 3, go: lost}, {draw: fate, then: won}]}}
          sun: {deck: fate, weight: 2, return: true}
          moon: {deck: fate, return: true}
        """,
        games=2000,
    )
    assert play.scenes["dial"] / 2000 == near(1 / 2, 2000)
    assert play.scenes["sun"] / 2000 == near(1 / 2 * 3 / 4 * 2 / 3, 2000)
    assert play.scenes["sun"] + play.scenes["moon"] == play.endings["won"]


def test_when_the_time_is_up_the_games_so_far_are_given():
    play = first_play(book(FIGHT % 0), 10**9, BRAM, Meter(Budget(seconds=1e-9)))
    assert 0 < play.games <= tally.BATCH < play.asked == 10**9


def test_percentiles():
    spread = tally.Spread({1: 1, 2: 4, 7: 4, 9: 1})
    assert [percentile(spread, share) for share in (0.1, 0.5, 0.9, 1)] == [1, 2, 7, 9]


def test_every_number_is_guessed_before_any_again_however_wide_the_range():
    play = played(
        """
        vars: {n: {start: 0, min: 0, max: 9999}}
        scenes:
          ask: {input: n, then: {branch: [{if: n == 7, go: won}], otherwise: ask}}
        """,
        games=20,
    )
    assert play.win.value == 1 and max(play.choices) <= 10_000


def test_a_sound_book_whose_way_on_is_rare_is_never_called_stuck():
    play = played(
        """
        scenes:
          dig: {choices: [{say: Dig, random: [{weight: 100000, go: dig}, {go: won}]}]}
        """,
        games=10,
    )
    assert play.stuck.value == 0 < play.unfinished.value == pytest.approx(1 - play.win.value)
