"""The keys that every hero has, and what a ruleset adds to them."""

from collections.abc import Callable
from typing import Any, NamedTuple

from lonehand.reader.adventure_format import ITEM
from lonehand.reader.problems import quote
from lonehand.reader.reading import Fields, Reading
from lonehand.reader.shapes import ANYTHING, TEXT, Key, Many, Number, OneOf, Shape
from lonehand.reader.shared import by_name, shared
from lonehand.reader.tree import Node
from lonehand.rules.rulesets import RULESETS
from lonehand.story.expression import MOST_NUMBER

POINTS = Number(0, MOST_NUMBER)
RULESET = OneOf(RULESETS)

KEEPSAKE = Shape(
    "a keepsake",
    {
        "id": Key(TEXT, "The item's id.", True),
        "from": Key(TEXT, "The id of the adventure that gave it."),
        **ITEM.keys,
    },
)
HERO_KEYS = {
    "name": Key(TEXT, "The hero's name.", True),
    "rules": Key(RULESET, "The ruleset that the hero plays by.", True),
    "summary": Key(TEXT, "A line about the hero."),
    "points": Key(POINTS, "Points toward a new Trait or area."),
    "deeds": Key(Many(TEXT), "What the hero is known to have done."),
    "keepsakes": Key(Many(KEEPSAKE), "Items kept from earlier adventures."),
    "tags": Key(Many(TEXT), "Tags beyond the shared ones. One listed here is never taken for a misspelling."),
    "career": Key(ANYTHING, "What `lonehand hero export` adds. Only `lonehand hero import` reads it."),
}
TALENT_KEYS = {
    "name": Key(TEXT, "What it is called.", True),
    "tags": Key(Many(TEXT), "One to three tags. It fits a challenge that has one of them.", True),
    "points": Key(POINTS, "Points toward its next level."),
}


class Sheet(NamedTuple):
    """How one ruleset's heroes are written."""

    shape: Shape
    talents: str
    """The key of its Traits or areas."""
    read: Callable[[Fields], dict[str, Any]]
    """Its own keys, as arguments for its class of hero."""
    write: Callable[[Any], dict[str, Any]]


def talent_tags(fields: Fields) -> tuple[str, ...]:
    return tuple(fields.reading.name(node, "a tag").casefold() for node in fields.many("tags"))


def talent_nodes(reading: Reading, nodes: list[Node], shelf: str) -> list[Node]:
    """Traits or areas, with the ready-made one in the place of each bare name."""
    found = []
    for node in nodes:
        if not isinstance(node.value, str):
            found.append(node)
        elif (name := node.value.casefold()) in (known := by_name(shared(shelf))):
            found.append(known[name])
        else:
            fix = reading.suggest(name, shelf, known, "for one of your own, give it a `name` and `tags`")
            reading.report("bad-value", f"{quote(node.value)} is not among the ready-made {shelf}", node, fix)
    return found
