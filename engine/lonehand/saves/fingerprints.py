"""A step's fingerprint: what a save keeps of it, to know it again after an edit.

Saves already written hold these digests, so what goes into one must never change. Every name in them is spelt
out here, and none comes from a class or a field. tests/saves/test_fingerprints.py pins each.
"""

import json
import re
from collections.abc import Mapping
from hashlib import blake2b
from typing import Any, assert_never
from zlib import crc32

from lonehand.rules.situation import Check, Contest, Fight
from lonehand.story.expression import (
    Apply,
    Builtin,
    Constant,
    DiceSum,
    Expression,
    FightValue,
    Knows,
    Read,
    Slot,
    parts,
)
from lonehand.story.steps import (
    Ask,
    Back,
    Branch,
    Call,
    Challenge,
    Choices,
    Deed,
    Effect,
    End,
    Exit,
    Go,
    Hold,
    If,
    Input,
    Random,
    Return,
    RollDice,
    Set,
    Text,
    ToMenu,
    Undergo,
    WayOn,
    certain,
    children,
)
from lonehand.story.story import Story
from lonehand.story.text import wording

SKETCH_SIZE = 12

Fingerprint = dict[str, Any]
Former = Mapping[tuple[str, str], str]
"""By its kind and its id, the id that a `var`, `item`, `deed` or `foe` had when a save was made."""

_json = json.JSONEncoder(ensure_ascii=False).encode


def fingerprint(story: Story, number: int, former: Former) -> Fingerprint:
    """Scene ids stand in `to` and `visited` and not in the digests, so that a rename can be followed."""
    step = story.steps[number]
    scenes: set[str] = set()
    reads = [part.slot for part in parts(step.condition) if isinstance(part, Read)] if step.condition else []
    prose = _prose(story, number)
    found = {
        "id": step.id,
        "say": wording(step.say) or " | ".join(step.answers),
        "does": _digest(_doings(story, number, scenes, former)),
        "to": sorted(scenes),
        "text": _digest(prose),
        "words": _sketch(prose),
        "if": _digest(step.condition and _formula(step.condition, former)),
        "visited": sorted({str(slot.name) for slot in reads if slot.kind == "visited"}),
    }
    return {name: part for name, part in found.items() if part}


def shared_words(one: Fingerprint, other: Fingerprint) -> float:
    """About what share of their words two steps' texts have in common (MinHash)."""
    first, second = (set(re.findall("....", each.get("words", ""))) for each in (one, other))
    sample = sorted(first | second)[:SKETCH_SIZE]
    return len((first & second).intersection(sample)) / len(sample) if sample else 0.0


def opposition(way: Challenge, former: Former) -> list[str]:
    """The kind of challenge, and the ids of its foes."""
    match situation := way.situation:
        case Check():
            return ["check"]
        case Contest():
            return ["contest", _name("foe", situation.against.id, former)]
        case Fight():
            return ["fight", *(_name("foe", foe.id, former) for foe in situation.foes)]
    assert_never(situation)


def _name(kind: str, id: object, former: Former) -> str:
    return former.get((kind, str(id)), str(id))


def _digest(data: object) -> str:
    return blake2b(_json(data).encode(errors="replace"), digest_size=4).hexdigest() if data else ""


def _sketch(prose: list[str]) -> str:
    """The lowest hashes of its words. They show likeness, and give away nothing that is yet to be read."""
    words = set(re.findall(r"\w+", " ".join(prose).casefold()))
    hashes = {crc32(word.encode(errors="replace")) & 0xFFFF for word in words}
    return "".join(f"{each:04x}" for each in sorted(hashes)[:SKETCH_SIZE])


def _doings(story: Story, number: int, scenes: set[str], former: Former) -> list[Any]:
    """Its effects and way on, with those of the steps inside it. Empty for a step that only has text."""
    step = story.steps[number]
    doings = [data for effect in step.effects if (data := _effect(effect, former))]
    scenes.update(effect.way.scene for effect in step.effects if isinstance(effect, Exit))
    if isinstance(step.way, Go | ToMenu | Call):
        scenes.add(step.way.scene)
    if step.way is not None:
        inside = [
            [story.steps[child].key, _doings(story, child, scenes, former)] for child in children(step.way)
        ]
        doings.append([*_way(step.way, former), *sorted(inside, key=_json)])
    return doings


def _prose(story: Story, number: int) -> list[str]:
    """Its own text or, where it has none, that of the steps inside it."""
    step = story.steps[number]
    paragraphs = [
        part for each in certain(step.effects) if isinstance(each, Text) for part in each.paragraphs
    ]
    own = [" ".join(wording(entry).split()) for paragraph in paragraphs for entry in paragraph.entries]
    return own or sorted(text for child in children(step.way) for text in _prose(story, child))


def _way(way: WayOn, former: Former) -> list[str]:
    match way:
        case Go(_, leaves):
            return ["leave" if leaves else "go"]
        case Input(variable):
            return ["input", _name("var", variable, former)]
        case ToMenu():
            return ["menu"]
        case Choices():
            return ["choices"]
        case Ask():
            return ["ask"]
        case Branch():
            return ["branch"]
        case Random():
            return ["random"]
        case Call():
            return ["call"]
        case Return():
            return ["return"]
        case Back():
            return ["back"]
        case End():
            return ["end"]
        case Challenge(situation):
            return [
                *opposition(way, former),
                *(situation.attribute.names if isinstance(situation, Check) else ()),
            ]
    assert_never(way)


def _effect(effect: Effect, former: Former) -> list[Any]:
    match effect:
        case Text():
            return []
        case Set(variable, value):
            return ["set", _name("var", variable, former), _formula(value, former)]
        case Hold(item, held, amount):
            counted = [_formula(amount, former)] if amount else []
            return ["gain" if held else "lose", _name("item", item, former), *counted]
        case Deed(name):
            return ["deed", _name("deed", name, former)]
        case Undergo(kind, amount, every):
            return [kind, amount and _formula(amount, former), *(["all"] if every else [])]
        case RollDice(dice):
            return _formula(dice, former)
        case If(test):
            return ["if", _formula(test.condition, former)]
        case Exit(way):
            return _way(way, former)
    assert_never(effect)


def _formula(expression: Expression, former: Former) -> list[Any]:
    match expression:
        case Constant(value):
            return ["value", value]
        case Read(slot):
            return _slot(slot, former)
        case Builtin(name):
            return [name]
        case Knows(tag):
            return ["knows", tag]
        case FightValue(name, foe):
            return [name, _name("foe", foe, former)]
        case DiceSum(dice, sides):
            return ["dice", dice, sides]
        case Apply("has", (Read(slot),)):
            return ["item", _name("item", slot.name, former)]
        case Apply(operator, operands):
            return [operator, *(_formula(operand, former) for operand in operands)]
    assert_never(expression)


def _slot(slot: Slot, former: Former) -> list[Any]:
    match slot.kind:
        case "var":
            return ["var", _name("var", slot.name, former)]
        case "item":
            return ["amount", _name("item", slot.name, former)]
        case "deed":
            return ["deed", _name("deed", slot.name, former)]
        case "visited":
            return ["visited", ""]
        case "round":
            return ["round"]
        case "roll":
            return ["roll", slot.name]
        case "fight":
            assert isinstance(slot.name, tuple)
            return ["result", slot.name[1].partition(" ")[0]]
        case "once" | "due":
            return [slot.kind]
    assert_never(slot.kind)
