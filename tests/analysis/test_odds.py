"""Odds against a separate solver's answers, and against sums done by hand."""

from pathlib import Path

import pytest

from lonehand.analysis.budget import Budget, Meter
from lonehand.analysis.odds import odds
from lonehand.analysis.sampling import estimate
from lonehand.play.moments import Ending
from lonehand.reader.adventure.story import read_adventure
from tests.play.stories import BRAM, EXAMPLES, MARA, story

BOOKS = Path(__file__).parents[2] / "benchmarks/books"
ROOMY = Budget(seconds=600, megabytes=4000)


def exactly(value):
    return pytest.approx(value, abs=1e-9)


def odds_of(text, hero=BRAM, budget=ROOMY):
    return odds(story(text), hero, Meter(budget))


@pytest.mark.parametrize(
    ("path", "hero", "answers"),
    [
        (EXAMPLES / "toll-bridge.yaml", BRAM, (0.9999999961, 0.9089501892, 0.0000248761)),
        (EXAMPLES / "toll-bridge.yaml", MARA, (1, 0.8654590986, 0.0265153037)),
        (BOOKS / "long-road.yaml", BRAM, (0.2777777778, 0.2777770808, 0.0000025090)),
        (BOOKS / "long-road.yaml", MARA, (0.6723200000, 0.1485033815, 0.1935020334)),
        (BOOKS / "three-acts.yaml", BRAM, (0.5312318944, 0.2689352014, 0.1120930545)),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_the_books_with_known_answers(path, hero, answers):
    found = odds(read_adventure(path), hero, Meter(ROOMY))
    assert (found.best.value, found.blind.win.value, found.blind.death.value) == exactly(answers)
    assert (found.excess, found.blind.stuck.value) == (None, 0)


def test_a_loop_that_is_left_once_in_a_million():
    found = odds_of("""
        scenes:
          a:
            choices:
              - {say: Dig, random: [{weight: 1000, go: b}, {weight: 3, go: c}]}
              - {say: Dig too, random: [{weight: 1000, go: b}, {weight: 1, go: d}]}
          b: {go: a}
          c: {random: [{weight: 999, go: a}, {go: won}]}
          d: {random: [{weight: 999, go: a}, {go: lost}]}
          won: {end: win}
          lost: {end: loss}
    """)
    win, loss = 3 / 1003, 1 / 1001
    assert (found.best.value, found.blind.win.value) == exactly((1, win / (win + loss)))


def test_a_run_of_luck_that_comes_once_in_two_thousand_million():
    # Six natural 2s in a row win. A natural 12 at the last loses, and any other miss starts again.
    found = odds_of("""
        vars: {run: {start: 0, min: 0, max: 6}}
        scenes:
          a:
            choices:
              - say: Try
                check: {attribute: mind, difficulty: 4, needs: 3}
                success: {set: {run: run + 1}, branch: [{if: run == 6, go: won}, {text: Again.}]}
                botch: {branch: [{if: run == 5, go: lost}, {set: {run: 0}}]}
                failure: {set: {run: 0}}
          won: {end: win}
          lost: {end: loss}
    """)
    assert (found.best.value, found.blind.win.value) == exactly((0.5, 0.5))


def test_a_way_too_rare_for_a_float_is_still_certain_if_it_risks_nothing():
    found = odds_of("""
        vars: {door: {start: 0, min: 0, max: 20}}
        scenes:
          a:
            choices:
              - {say: Gamble, random: [won, lost]}
              - {say: Doors, set: {door: 0}, go: doors}
          doors:
            random:
              - {weight: 19, go: a}
              - {set: {door: door + 1}, branch: [{if: door == 20, go: last}, {go: doors}]}
          last: {random: [{weight: 4, go: won}, lost]}
          won: {end: win}
          lost: {end: loss}
    """)
    assert (found.best.value, found.blind.win.value) == exactly((0.8, 0.5))


def test_a_sure_way_is_found_past_gambles_that_get_better_along_it():
    found = odds_of("""
        vars: {door: {start: 0, min: 0, max: 60}}
        scenes:
          a:
            choices:
              - {say: Gamble, random: [{weight: 1 + door // 20, go: won}, lost]}
              - {say: Open, random: [{weight: 19, set: {door: door - 3}}, {set: {door: door + 1}}]}
              - {say: Leave, if: door == 60, random: [{weight: 9, go: won}, lost]}
          won: {end: win}
          lost: {end: loss}
    """)
    assert found.best.value == exactly(0.9)


def test_a_foe_who_can_be_fought_again_and_again_is_sure_to_fall():
    found = odds_of("""
        foes: {dragon: {agility: 12, strength: 12, health: 40}}
        scenes:
          a:
            heal: 99
            choices:
              - {say: Gamble, random: [won, lost]}
              - {say: Dragon, fight: dragon, success: won, failure: a, beaten: a}
          won: {end: win}
          lost: {end: loss}
    """)
    assert found.best.value == exactly(1)


def test_a_tangle_of_switches():
    switches = [f"s{number}" for number in range(12)]
    flips = "".join(f"{{say: {name}, set: {{{name}: not {name}}}}}, " for name in switches)
    door = f"{{say: Door, if: {' and '.join(switches)}, random: [{{go: won}}, {{weight: 3, go: lost}}]}}"
    found = odds_of(f"""
        vars: {{{": false, ".join(switches)}: false}}
        scenes:
          a: {{choices: [{flips}{door}]}}
          won: {{end: win}}
          lost: {{end: loss}}
    """)
    assert (found.best.value, found.blind.win.value, found.blind.stuck.value) == exactly((0.25, 0.25, 0))


def test_going_round_for_ever_is_worth_nothing_and_is_stuck():
    found = odds_of("""
        anytime: [{say: Wake, if: visited(a), go: won}]
        scenes:
          a: {random: [{go: dream}, {weight: 2, go: lost}, {go: pit}]}
          dream: {choices: [{say: Drift, text: Clouds.}]}
          pit: {go: pit}
          won: {end: win}
          lost: {end: loss}
    """)
    assert (found.best.value, found.blind.win.value, found.blind.stuck.value) == exactly((0.25, 0, 0.5))


def test_where_blind_players_die_or_lose():
    found = odds_of("""
        scenes:
          a: {choices: [{say: Cliff, go: cliff}, {say: Quit, go: lost}]}
          cliff: {check: {attribute: agility}, success: won, failure: {damage: 10, go: won}}
          won: {end: win}
          lost: {end: loss}
    """)
    falls = {("a", Ending("lost", "loss")): 1 / 2, ("cliff", Ending("death", "death")): 10 / 36 / 2}
    assert found.blind.falls == exactly(falls)


def test_best_play_drinks_a_potion_in_a_fight_and_blind_play_does_not():
    # The foe strikes first for 4. Bram evades on 3 or under, and kills it with one blow on 8 or under.
    fight = """
        foes: {cat: {agility: 10, strength: 12, health: 1}}
        scenes:
          a: {damage: 5, fight: {foes: [cat], escape: false}, success: won}
          won: {end: win}
    """
    potion = "\n        anytime: [{say: Drink, in_fight: true, once: true, heal: 9}]"
    without, with_it = odds_of(fight), odds_of(potion + fight)
    evade, struck, hit = 3 / 36, 32 / 36, 26 / 36
    at_1 = hit / (1 - (1 - hit) * evade)
    at_5 = (hit + (1 - hit) * struck * at_1) / (1 - (1 - hit) * evade)
    assert [with_it.blind.win.value, without.best.value] == exactly([evade * at_5 + struck * at_1] * 2)
    assert with_it.best.value > without.best.value + 0.1


def test_past_the_budget_it_samples_and_gives_no_figure_for_best_play():
    text = """
        vars: {laps: 0}
        scenes:
          a:
            choices:
              - {say: Lap, set: {laps: laps + 1}}
              - {say: Stop, branch: [{if: laps % 2 == 0, go: won}, {go: lost}]}
          won: {end: win}
          lost: {end: loss}
    """
    found = odds_of(text, budget=Budget(seconds=0.5))
    assert (found.excess.variables[0][0], found.best.value, found.states) == ("laps", None, None)
    value, low, high = found.blind.win
    assert low < value < high
    assert value == pytest.approx(2 / 3, abs=high - low)


def test_the_interval_is_wilsons_and_games_cut_short_widen_it():
    assert estimate(40, 0, 100) == pytest.approx((0.4, 0.3094, 0.4980), abs=1e-4)
    assert estimate(40, 20, 100) == pytest.approx((None, 0.3094, 0.6906), abs=1e-4)


def test_a_fight_that_play_would_give_up_on_has_no_exact_odds():
    troll = """
        foes: {troll: {health: 30, agility: 12, armour: 4, strength: 3}}
        scenes:
          pit: {fight: {foes: troll, escape: false, events: [{heal: 9, foe_heal: 1}]}, success: won}
          won: {end: win}
    """
    found = odds_of(troll, budget=Budget(2))
    assert (found.excess.spent, found.best.value, found.blind.stuck.value) == ("patience", None, 1)


@pytest.mark.parametrize("effect", ["", "foe_damage: 1, "])
def test_an_action_may_show_a_foes_health(effect):
    fight = "{foes: wolf, actions: [{say: Study, EFFECTtext: 'It has {foe_health} left.'}]}"
    text = f"scenes: {{a: {{fight: {fight}, success: won, failure: won, beaten: won}}, won: {{end: win}}}}"
    assert odds_of(text.replace("EFFECT", effect)).blind.win.value == exactly(1)
