"""The files of the shared content, as trees."""

from collections.abc import Callable
from functools import cache
from importlib.resources import files
from pathlib import Path

from lonehand.reader.files import read_tree
from lonehand.reader.reading import Reading
from lonehand.reader.tree import Node

Shelf = Callable[[str], Node]
"""Gives the shared `tags`, `traits`, `areas`, `items` or `foes`."""


@cache
def bundled_folder(name: str) -> Path:
    """Where `content` or `scenarios` is installed."""
    return Path(str(files(f"lonehand.{name}")))


@cache
def shared(name: str) -> Node:
    root, problems = read_tree(bundled_folder("content") / f"{name}.yaml")
    return entries(Reading(problems).checked(root))[name]


def entries(node: Node) -> dict[str, Node]:
    """A shared mapping, which needs no checking: the tests read them all."""
    assert isinstance(node.value, dict)
    return node.value


def by_name(node: Node) -> dict[str, Node]:
    """The shared Traits or areas, by their case-folded names."""
    assert isinstance(node.value, list)
    return {str(entries(talent)["name"].value).casefold(): talent for talent in node.value}
