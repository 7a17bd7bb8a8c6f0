"""The schema and coverage, on a book that has actions, events, a shop and a deck."""

import yaml
from jsonschema import Draft7Validator

from lonehand.play.events import Reached
from lonehand.workbench.coverage import Coverage
from lonehand.workbench.schema import schemas
from tests.play.stories import Player, story

BOOK = """
pack: 3
vars: {left: {start: 8, min: 0, max: 8}, ship: Gull}
items:
  gold: {stack: 99, carried: 10, keepsake: true, was: coin}
  mail: {armour: 1, price: 4, weight: 1, hinders: {stealth: 1}}
  crown: {from: barrow, price: 20}
allies: {hob: {if: left > 0, force: 3, plural: false, bonus: {combat: 1}}}
foes: {orm: {health: left, armour: 1, finesse: 1, was: king}}
deeds: {won: Won., ran: {text: Ran., was: fled}}
sheet: ['{ship} {load}', {if: left < 8, text: Hurt.}]
anytime: [{say: Bolt, in_fight: only, foe_damage: {all: 1d3}}]
scenes:
  road:
    choices:
      - {say: Walk, draw: ways, then: {gain: {gold: 1d6}}}
      - {say: Pick, offer: ways}
      - {say: Name, input: ship, then: {set: {ship: '{cap(ship)}'}}}
      - {say: Ask, ask: [{mentions: [a, b]}], otherwise: road}
      - {say: Shop, shop: {pay: gold, sells: [mail], buys: [{item: crown, price: 9, if: left > 1}]}}
  inn: {deck: ways, say: Inn, once: true, weight: left, return: true}
  tomb:
    deck: ways
    title: Tomb
    fight:
      foes: [orm]
      alone: false
      bonus: {value: 1, if: foe_health < 3}
      difficulty: foes_left
      actions: [{say: Kick, check: force, success: {foe_damage: 3}, failure: {foe_heal: 1}}]
      events: [{if: round == 6, leave: out}]
    success: {deed: won, return: true}
    failure: {set: {left: foe_health}, leave: road}
  out: {end: win}
"""


def test_the_schema_takes_every_key_and_no_stray_one():
    validator, data = Draft7Validator(schemas()["adventure"]), yaml.safe_load("title: T" + BOOK)
    assert list(validator.iter_errors(data)) == []
    assert not validator.is_valid(data | {"allies": {"hob": {"health": 3}}})
    assert not validator.is_valid(data | {"anytime": [{"say": "A", "in_fight": "always"}]})


def test_coverage_lists_actions_events_and_wares_and_each_card_once():
    player = Player(BOOK)
    coverage = Coverage(player.run.story)
    for label in ("Shop", "Leave", "Pick", "Tomb", "Break off"):
        coverage.add(event.step for event in player.choose(label).run.events if isinstance(event, Reached))
    assert [gap.what for gap in coverage.gaps()] == [
        "anytime choice “Bolt”",
        "choice “Walk” in scene `road`",
        "choice “Name” in scene `road`",
        "choice “Ask” in scene `road`",
        "choice “Buy mail for 4 gold…” in choice “Shop” in scene `road`",
        "choice “Sell crown for 9 gold” in choice “Shop” in scene `road`",
        "scene `inn`",
        "action “Kick” in scene `tomb`",
        "event `if: round == 6` in scene `tomb`",
        "`success` of scene `tomb`",
        "scene `out`",
    ]


def test_former_ids_of_items_foes_and_deeds_are_known():
    assert story(BOOK).renamed == {("item", "coin"): "gold", ("foe", "king"): "orm", ("deed", "fled"): "ran"}
