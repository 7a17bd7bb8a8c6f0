"""Routines and snippets: each is written once, and put in place wherever it is used."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import Generic, Literal, TypeVar

from lonehand.parsing.problems import Unreadable, quote
from lonehand.parsing.tree import Node
from lonehand.reader.adventure.definitions import in_order_of_use
from lonehand.reader.expressions.scope import FightScope
from lonehand.reader.expressions.templates import Expressions
from lonehand.story.place import Place
from lonehand.story.steps import Text

T = TypeVar("T")

MOST_NESTED = 20
MOST_IN_ONE = 1000
"""Effects and paragraphs in a routine or a snippet, with those that it uses in place."""
MOST_IN_ALL = 1_000_000


class Macros(Generic[T]):
    def __init__(
        self,
        expressions: Expressions,
        kind: Literal["routine", "snippet"],
        nodes: Mapping[str, Node],
        read: Callable[[Node, str], Sequence[T]],
    ) -> None:
        """`read` is given one's node and its path."""
        self.expressions, self.reading, self.kind = expressions, expressions.reading, kind
        self.nodes, self._read = nodes, read
        self._depths: dict[str, int] = {}
        """Of those that can be read."""
        self._bodies: dict[tuple[str, FightScope | None, bool], Sequence[T]] = {}
        self._placed = 0
        self._own_faults: set[tuple[str, Place]] = set()

    def read_all(self, uses: Callable[[Node], Collection[str]]) -> Iterator[tuple[str, Sequence[T]]]:
        """Each after those that it uses, as if in some fight, so that one which is never used is checked."""
        reading, used = self.reading, {name: uses(node) for name, node in self.nodes.items()}
        fix = "take that use out" if self.kind == "snippet" else "to go round again, use a scene"
        outer, self.expressions.fight = self.expressions.fight, FightScope()
        for name in in_order_of_use(reading, self.nodes, used, f"circular-{self.kind}", fix):
            self._depths[name] = depth = 1 + max(
                (self._depths.get(each, 0) for each in used[name]), default=0
            )
            if depth > MOST_NESTED:
                self._refuse(f"{self.kind}s are nested more than {MOST_NESTED} deep", self.nodes[name])
            yield name, self._body(name)
        self.expressions.fight = outer
        self._own_faults = {(each.code, each.place) for each in reading.problems}

    def use(self, node: Node, otherwise: str = "") -> Sequence[T]:
        """What the name at this node stands for. `otherwise` is the fix where none has a name like it."""
        reading, kind = self.reading, self.kind
        name = reading.name(node, f"the name of a {kind}", kind)
        if name not in self.nodes and not self.expressions.names.hidden(kind, name):
            fix = reading.suggest(name, kind, self.nodes, otherwise or f"add it under `{kind}s`")
            reading.report(f"unknown-{kind}", f"no {kind} {quote(name)}", node, fix)
        known = len(reading.problems)
        body = self._body(name) if name in self._depths else ()
        # Its own faults were found when it was first read. Any others come of where it is used.
        new, reading.problems[known:] = reading.problems[known:], []
        for problem in new:
            if (problem.code, problem.place) not in self._own_faults:
                reading.report(problem.code, f"in {quote(name)}, {problem.message}", node, problem.fix)
        self._placed += _size(body)
        if self._placed > MOST_IN_ALL:
            self._refuse(f"with each in place, the {kind}s have over {MOST_IN_ALL:,} parts in all", node)
        return body

    def _body(self, name: str) -> Sequence[T]:
        """It is read afresh for each fight, whose values it may use."""
        reading, fight = self.reading, self.expressions.fight
        if (key := (name, fight, bool(fight and fight.over))) not in self._bodies:
            scene, reading.scene = reading.scene, None
            self._bodies[key] = self._read(self.nodes[name], f"{self.kind}s/{name}")
            if _size(self._bodies[key]) > MOST_IN_ONE:
                self._refuse(
                    f"with those that it uses, this has over {MOST_IN_ONE:,} parts", self.nodes[name]
                )
            reading.scene = scene
        return self._bodies[key]

    def _refuse(self, message: str, node: Node) -> None:
        self.reading.report("too-large", f"{message}, which is the limit", node.key_place)
        raise Unreadable(self.reading.problems)


def _size(body: Sequence[object]) -> int:
    return sum(len(each.paragraphs) if isinstance(each, Text) else 1 for each in body)


def nodes_in(node: Node, key: str = "") -> Iterator[tuple[str, Node]]:
    """Every scalar in a tree, after the nearest key above it."""
    if isinstance(node.value, str):
        yield key, node
    for name, inner in node.value.items() if isinstance(node.value, dict) else ():
        yield from nodes_in(inner, name)
    for inner in node.value if isinstance(node.value, list) else ():
        yield from nodes_in(inner, key)
