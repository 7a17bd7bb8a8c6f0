"""How a save names a step: by its path in the author's file, and by what it is like.

A path is `scenes/cellar/choices 2/success`, `anytime 1` or `triggers 3`. It holds only until the next edit,
so a save also has the likeness of each step along it and of those beside them. Saves already written hold
these digests: what goes into one must never change.
"""

import json
from collections.abc import Iterator, Mapping
from hashlib import blake2b
from typing import Any

from lonehand.rules.situation import Check, Contest
from lonehand.story.expression import Apply, Builtin, Constant, Expression, Read, Slot, parts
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
    Go,
    Hold,
    Random,
    Return,
    Set,
    Text,
    ToMenu,
    Undergo,
    WayOn,
    children,
)
from lonehand.story.story import Story
from lonehand.story.text import wording

LISTS = ("choices", "ask", "branch", "random", "anytime", "triggers")
WAYS: dict[type, str] = {
    Go: "go",
    ToMenu: "menu",
    Choices: "choices",
    Ask: "ask",
    Branch: "branch",
    Random: "random",
    Call: "call",
    Return: "return",
    Back: "back",
    End: "end",
}

compact = json.JSONEncoder(ensure_ascii=False).encode

Likeness = dict[str, Any]
Former = Mapping[str, str]
"""For each variable that has been renamed since a save, its name in the save."""
Head = int | str
"""What a family of steps is written in: a step, `anytime` or `triggers`."""


def scene_path(scene: str) -> str:
    return "scenes/" + scene.replace("~", "~0").replace("/", "~1")


def scene_of(path: str) -> str | None:
    """The scene that a path lies in."""
    root, _, rest = path.partition("/")
    return rest.partition("/")[0].replace("~1", "/").replace("~0", "~") if root == "scenes" else None


def members(story: Story, head: Head) -> tuple[int, ...]:
    if isinstance(head, int):
        return children(story.steps[head].way)
    return story.anytime if head == "anytime" else story.triggers


def heads(story: Story, number: int) -> Iterator[Head]:
    """Each family on the way out from a step to its scene."""
    step = story.steps[number]
    while step.parent is not None:
        yield step.parent
        step = story.steps[step.parent]
    if step.scene is None:
        yield step.key


def family(story: Story, head: Head, head_path: str) -> dict[int, str]:
    """The path of each step in a family."""
    within = f"{head_path}/" if isinstance(head, int) else ""
    keys = {number: story.steps[number].key for number in members(story, head)}
    return {
        number: f"{within}{key} {place}" if key in LISTS else within + key
        for place, (number, key) in enumerate(keys.items(), 1)
    }


def likeness(story: Story, number: int, former: Former) -> Likeness:
    """Scene ids stand in `to` and `visited` and not in the digests, so that a rename can be followed."""
    step = story.steps[number]
    scenes: set[str] = set()
    reads = [part.slot for part in parts(step.condition) if isinstance(part, Read)] if step.condition else []
    like = {
        "id": step.id,
        "say": wording(step.say) or " | ".join(step.answers),
        "does": _digest(_doings(story, number, scenes, former)),
        "to": sorted(scenes),
        "text": _digest(_prose(story, number)),
        "if": _digest(step.condition and _formula(step.condition, former)),
        "visited": sorted({str(slot.name) for slot in reads if slot.kind == "visited"}),
    }
    return {name: part for name, part in like.items() if part}


def opposition(way: Challenge) -> list[str]:
    """The kind of challenge, and the ids of its foes."""
    situation = way.situation
    if isinstance(situation, Check):
        return ["check"]
    if isinstance(situation, Contest):
        return ["contest", situation.against.id]
    return ["fight", *(foe.id for foe in situation.foes)]


def _digest(data: object) -> str:
    return blake2b(compact(data).encode(errors="replace"), digest_size=4).hexdigest() if data else ""


def _doings(story: Story, number: int, scenes: set[str], former: Former) -> list[Any]:
    """Its effects and way on, with those of the steps inside it. Empty for a step that only has text."""
    step = story.steps[number]
    doings = [_effect(effect, former) for effect in step.effects if not isinstance(effect, Text)]
    if isinstance(step.way, Go | ToMenu | Call):
        scenes.add(step.way.scene)
    if step.way is not None:
        inside = [
            [story.steps[child].key, _doings(story, child, scenes, former)] for child in children(step.way)
        ]
        doings.append([*_way(step.way), *sorted(inside, key=compact)])
    return doings


def _prose(story: Story, number: int) -> list[str]:
    """Its own text or, where it has none, that of the steps inside it."""
    step = story.steps[number]
    paragraphs = [part for effect in step.effects if isinstance(effect, Text) for part in effect.paragraphs]
    own = [" ".join(wording(entry).split()) for paragraph in paragraphs for entry in paragraph.entries]
    return own or sorted(text for child in children(step.way) for text in _prose(story, child))


def _way(way: WayOn) -> list[str]:
    if not isinstance(way, Challenge):
        return [WAYS[type(way)]]
    return opposition(way) + (list(way.situation.attribute.names) if isinstance(way.situation, Check) else [])


def _effect(effect: Effect, former: Former) -> list[Any]:
    match effect:
        case Set(variable, value):
            return ["set", former.get(variable, variable), _formula(value, former)]
        case Hold(item, held):
            return ["gain" if held else "lose", item]
        case Deed(name):
            return ["deed", name]
    assert isinstance(effect, Undergo)
    return [effect.kind, effect.amount and _formula(effect.amount, former)]


def _formula(expression: Expression, former: Former) -> list[Any]:
    match expression:
        case Constant(value):
            return ["value", value]
        case Read(Slot("var", str(name))):
            return ["var", former.get(name, name)]
        case Read(slot):
            return [slot.kind, "" if slot.kind == "visited" else slot.name]
        case Builtin(name):
            return [name]
        case Apply(operator, operands):
            return [operator, *(_formula(operand, former) for operand in operands)]
        case _:
            return ["knows", expression.tag]
