"""How a ruleset's heroes are written in a file, beyond the keys that every hero has."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from lonehand.parsing.problems import quote
from lonehand.parsing.reading import Fields, Reading
from lonehand.parsing.shapes import TEXT, Key, Many, Number, Shape
from lonehand.parsing.shared import by_name, shared
from lonehand.parsing.tree import Node
from lonehand.rules.hero import Hero
from lonehand.story.expression import MOST_NUMBER

T = TypeVar("T")

POINTS = Number(0, MOST_NUMBER)
TALENT_KEYS = {
    "name": Key(TEXT, "What it is called.", True),
    "tags": Key(Many(TEXT), "One to three tags. It fits a challenge that has one of them.", True),
    "points": Key(POINTS, "Points toward its next level."),
}


class Sheet(NamedTuple):
    hero: type[Hero]
    shape: Shape
    """Its own keys."""
    talents: str
    """The key of its Traits or areas."""
    read: Callable[[Fields], dict[str, Any]]
    """Its own keys, as arguments for `hero`."""
    write: Callable[[Any], dict[str, Any]]


def ready_made(kind: str, read: Callable[[Reading, Node], T]) -> tuple[T, ...]:
    """The shared `traits` or `areas`."""
    reading = Reading()
    return reading.checked(tuple(read(reading, node) for node in by_name(shared(kind)).values()))


def talent_tags(fields: Fields) -> tuple[str, ...]:
    return tuple(fields.reading.name(node, "a tag").casefold() for node in fields.many("tags"))


def talent_nodes(reading: Reading, nodes: list[Node], kind: str) -> list[Node]:
    """Traits or areas, with the ready-made one in the place of each bare name."""
    found = []
    for node in nodes:
        if not isinstance(node.value, str):
            found.append(node)
        elif (name := node.value.casefold()) in (known := by_name(shared(kind))):
            found.append(known[name])
        else:
            fix = reading.suggest(name, kind, known, "for one of your own, give it a `name` and `tags`")
            reading.report("bad-value", f"{quote(node.value)} is not among the ready-made {kind}", node, fix)
    return found
