"""Saves that are already written hold these digests, so none may ever change.

Those of format 1 are what 0.1.0 gave. The later ones are BLAKE2b of lists that were written apart from
the code, as in `[["gain", "gold", ["value", 2]]]`.
"""

import json
import re
from zlib import crc32

import pytest

from lonehand.reader.format.steps import EFFECTS, WAYS
from lonehand.saves.fingerprints import fingerprint
from lonehand.story.expression import OPERATORS, Apply, parts
from lonehand.story.steps import Set
from tests.play.stories import story

BOOK = """
vars: {n: 0, flag: false, mood: calm, name: Ash}
items: {gold: {stack: 99}}
scenes:
  a: {choices: [{say: X, %s}]}
  b: {choices: [{say: Y, return: true}]}
  z: {end: win}
  card: {deck: road, say: Card, return: true}
"""
DOINGS = [
    ("set: {n: 2}", "10a74751"),
    ("set: {mood: sour}", "f818cdc9"),
    ("set: {flag: true}", "d6b5c226"),
    ("gain: rope", "3afcb48c"),
    ("lose: rope", "279a1f86"),
    ("damage: 1", "1c3b1563"),
    ("bruise: 1", "fbe68425"),
    ("heal: 1", "c33e55be"),
    ("strain: 1", "f7a5e32a"),
    ("rest: true", "5258aff7"),
    ("treat: true", "c9c3e72c"),
    ("chapter: true", "8377db19"),
    ("deed: brave", "2d9047c5"),
    ("go: z", "480a6fe7"),
    ("menu: b", "31a316d5"),
    ("choices: [{say: Back, back: true}]", "3987384b"),
    ("ask: [{answer: yes, go: z}], otherwise: b", "e422a758"),
    ("branch: [{if: flag, go: z}, b]", "bcca9a6c"),
    ("random: [z, b]", "f13e0601"),
    ("check: [force, mind], success: b, failure: z, great: z, botch: z", "9ce7962e"),
    ("contest: {attribute: mind, against: wolf}, success: b, failure: z", "a86ae75a"),
    ("fight: [wolf, rats], success: b, failure: z, beaten: z", "6742d93a"),
    ("call: b, then: z", "b9781995"),
    ("return: true", "e9c5cd2d"),
    # Since format 2.
    ("gain: {gold: 2}", "13947063"),
    ("lose: {gold: 2d6}", "fb4feec3"),
    ("set: {mood: 'so {mood}'}", "9c9d4afa"),
    ("set: {mood: '{cap(plural(n, mood, mood))}'}", "0683110c"),
    ("set: {n: amount(gold) + load}", "dfd4369e"),
    ("leave: z", "b993d27b"),
    ("input: name, then: z", "d27f30bb"),
    ("draw: road, then: z", "1057568c"),
    ("offer: road, then: z", "308f3ca2"),
    ("shop: {pay: n, sells: [{item: rope, price: 2}]}, then: z", "81ad2597"),
    (
        "fight: {foes: wolf, actions: [{say: A, foe_damage: {all: round}}]}, success: b, failure: z",
        "b20acee8",
    ),
    (
        "fight: {foes: wolf, events: [{foe_heal: foes_left + foe_health(wolf)}]}, success: b, failure: z",
        "d1217a39",
    ),
    ("fight: wolf, success: {set: {n: foe_health}}, failure: z", "6c437537"),
    # Since format 3.
    ("do: {if: flag, heal: 1, leave: z}", "a802cf3b"),
    ("roll: 2d6 <= n, success: b, failure: z", "64ead20b"),
]
TESTS = [
    ("n + 1 > 0", "f525f208"),
    ("n - 1 >= 0", "3c69e2aa"),
    ("n * 2 < 0", "241579c9"),
    ("n // 2 <= 0", "9a4847ad"),
    ("n % 2 == 0", "c4f9aa0f"),
    ("mood != 'calm'", "51456a0e"),
    ("not flag", "58875829"),
    ("flag and flag or flag", "9991d8e6"),
    ("min(n, 1) < max(n, 2)", "04c23fd6"),
    ("count(flag, flag) > 0", "8efc0c9e"),
    ("(1 if flag else 2) > -n", "7f326167"),
    ("has(rope)", "64b8d7a4"),
    ("visited(b)", "1a066bd6"),
    ("did(brave)", "ffd70118"),
    ("knows(stealth)", "5eff4583"),
    ("health < max_health", "a34e58a7"),
    ("force > mind", "e6bfce98"),
    ("hero == rules", "9e1fcd3f"),
]


def printed(keys):
    return fingerprint(story(BOOK % keys), 1, {})


@pytest.mark.parametrize(("keys", "digest"), DOINGS)
def test_what_a_step_does(keys, digest):
    assert printed(keys)["does"] == digest


@pytest.mark.parametrize(("test", "digest"), TESTS)
def test_its_condition(test, digest):
    assert printed(f"if: {json.dumps(test)}")["if"] == digest


def test_its_text_and_an_ending():
    words = "".join(sorted(f"{crc32(word.encode()) % 65536:04x}" for word in ("café", "霧")))
    assert printed("text: 'Café  {n}, 霧.'") == {"say": "X", "text": "86864021", "words": words}
    book = story(BOOK % "go: z")
    assert fingerprint(book, book.scenes["z"], {}) == {"does": "6e159011"}


def test_every_effect_way_on_and_operator_is_pinned():
    keys = {key for written, _ in DOINGS for key in re.findall(r"(\w+):", written)}
    assert {*EFFECTS, *WAYS} - keys == {"text", "end"}
    steps = [story(BOOK % f"if: {json.dumps(test)}").steps[1] for test, _ in TESTS]
    steps += [story(BOOK % written).steps[1] for written, _ in DOINGS if written.startswith("set")]
    trees = [step.condition for step in steps if step.condition]
    trees += [effect.value for step in steps for effect in step.effects if isinstance(effect, Set)]
    used = {part.operator for tree in trees for part in parts(tree) if isinstance(part, Apply)}
    # Only the lowering uses `fill` and `list`.
    assert used == {*OPERATORS, "and", "or", "if"} - {"fill", "list"}
