"""Triggers, anytime choices, and stepping aside in a fight."""

from lonehand.play.moments import Ending
from lonehand.play.run import Rolled
from lonehand.rules.procedure import Standing
from lonehand.rules.things import Who
from tests.play.stories import MARA, Player

CLOCK = """
    vars: {hour: 0}
    triggers:
      - {if: hour >= 1, text: One.}
      - if: hour >= 1
        text: Two.
        set: {hour: hour + 1}
        choices: [{say: Listen, text: Bells.}, {say: Enough, back: true}]
      - {if: hour >= 2, text: Three.}
    anytime:
      - {say: Diary, call: diary}
      - {say: Flee, go: street}
    scenes:
      hall:
        choices:
          - {say: Wait, set: {hour: hour + 1}}
          - {say: Shop, call: shop, then: {text: Home.}}
      shop: {choices: [{say: Leave, return: true}]}
      diary: {go: page}
      page: {choices: [{say: Close, return: true}]}
      street: {text: "{visited(shop)}", choices: [{say: Stop, go: end}]}
      end: {end: win}
"""


def test_anytime_choices_come_after_a_menus_own():
    assert Player(CLOCK).labels == ["Wait", "Shop", "Diary", "Flee"]


def test_triggers_run_once_each_in_order_and_none_breaks_in_on_another():
    player = Player(CLOCK).choose("Wait")
    assert (player.said, player.labels) == (["One.", "Two."], ["Listen", "Enough"])
    assert player.choose("Enough").said == ["Three."]
    assert player.choose("Wait").said == []


def test_an_anytime_choice_returns_to_the_menu_with_its_calls_still_open():
    player = Player(CLOCK).choose("Shop", "Diary")
    assert player.labels == ["Close"]
    assert player.choose("Close").labels == ["Leave", "Diary", "Flee"]
    assert player.choose("Leave").said == ["Home."]


def test_its_own_go_drops_open_calls_and_leaves_the_scene_that_it_broke_in_on():
    player = Player(CLOCK).choose("Shop", "Flee")
    assert (player.said, player.run.position.point.frames) == (["true"], ())
    assert player.labels == ["Stop", "Diary", "Flee"]


POTION = """
    items: {potion: {carried: true}}
    foes: {dog: {finesse: 2, force: 2, health: 6}}
    anytime:
      - {say: Drink, in_fight: true, if: has(potion) and health < max_health, lose: potion, heal: 3}
      - {say: Think, text: Hm.}
    scenes:
      a:
        fight: {foes: [dog], escape: false}
        success: won
      won: {end: win}
"""


def test_a_potion_takes_the_place_of_the_heros_action_in_2d6():
    # Unhurt, Bram has nothing to decide. He hits for 3, and fails to evade the dog's power of 2.
    player = Player(POTION, dice=[2, 2, 6, 5])
    assert (player.run.health, player.labels[1:], player.run.moment.default) == (8, ["Drink"], 0)
    # He is whole again, the dog strikes and misses, and his next blow ends it.
    player.choose("Drink", dice=[1, 2, 2, 2])
    purposes = [event.roll.purpose for event in player.run.events if isinstance(event, Rolled)]
    assert (purposes, player.run.health) == (["evade", "melee"], 10)
    assert player.run.moment == Ending("won", "win")


def test_a_potion_leaves_a_pool_fight_as_it_stood():
    # Mara scores 1, and the wounded dog scores 2 against twice her Finesse, plus 1.
    player = Player(POTION, MARA).choose("Roll", dice=[9, 1, 1, 1]).choose("", dice=[8, 8])
    assert player.run.health == 3
    player.choose("Drink", dice=[8, 1])
    assert (player.run.health, player.run.standings) == (4, (Standing(Who("dog"), "health", 5, 6, 2, -1),))
    assert "Drink" not in player.labels
    assert player.run.position.condition.paused is None
