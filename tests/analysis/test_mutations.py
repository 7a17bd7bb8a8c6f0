"""A small open book, broken in seeded ways, with the plain walk as the judge of each."""

from collections import Counter
from random import Random

import yaml

from tests.analysis.judging import judge
from tests.analysis.walk import Walk
from tests.play.stories import BRAM, story

BOOK = """
vars: {gold: {start: 1, min: 0, max: 3}, slain: false}
items: {key: {price: 2}, line: {}}
foes: {rat: {health: 1, strength: 12}}
scenes:
  town:
    choices:
      - {say: Buy the key, if: gold >= 2 and not has(key), set: {gold: gold - 2}, gain: key}
      - {say: Enter, go: hall}
      - {say: Go home, if: visited(hall), go: home}
  hall:
    choices:
      - {say: Back, go: town}
      - {say: Take the line, once: true, gain: line}
      - {say: Descend, if: has(line), go: pit}
      - {say: Unlock, if: has(key), go: guard}
  pit:
    choices:
      - {say: Climb, if: has(line), go: hall}
      - {say: Search, once: true, set: {gold: gold + 1}}
      - {say: Scrabble, damage: 5}
  guard:
    branch: [{if: slain, go: vault}, {fight: rat, success: {set: {slain: true}, go: vault}, failure: hall}]
  vault: {choices: [{say: Take the crown, if: slain, go: won}]}
  won: {end: win}
  home: {end: loss}
"""
TIGHTER = ["has(key)", "not has(key)", "gold > 0", "gold < 2", "not slain", "health > 5", "not visited(pit)"]


def mutant(seed):
    random, book = Random(seed), yaml.safe_load(BOOK)
    choices = [choice for scene in book["scenes"].values() for choice in scene.get("choices", [])]
    for choice in random.sample(choices, random.choice([1, 2])):
        kind = random.choice(["drop", "tighten", "loosen", "lose", "once"])
        if kind == "drop" and choice.keys() & {"gain", "set"}:
            choice.pop("gain" if "gain" in choice else "set")
            choice["text"] = "Nothing."
        elif kind == "loosen" and "if" in choice:
            del choice["if"]
        elif kind == "lose":
            choice["lose"] = random.choice(["key", "line"])
        elif kind == "once":
            choice["once"] = True
        else:
            choice["if"] = f"({choice.get('if', 'true')}) and {random.choice(TIGHTER)}"
    return story(yaml.dump(book, sort_keys=False, Dumper=yaml.CSafeDumper))


def test_the_book_itself_is_sound():
    tale = story(BOOK)
    assert not judge(tale, Walk(tale, BRAM, 5000))


def test_each_mutant_gets_the_findings_that_the_walk_does():
    codes = Counter(code for tale in map(mutant, range(16)) for code in judge(tale, Walk(tale, BRAM, 5000)))
    assert codes.keys() >= {"softlock", "doomed", "unwinnable"}
