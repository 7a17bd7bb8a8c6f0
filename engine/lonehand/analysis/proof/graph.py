"""What a proof works back along: a story's nodes, with each straight run of commands made one edge."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

from lonehand.analysis.budget import Meter
from lonehand.analysis.chart import chart
from lonehand.play.lowering.nodes import Command, Node
from lonehand.play.lowering.program import Program
from lonehand.story.components import components
from lonehand.story.points import Point

MOST_COMMANDS = 40
"""Commands in one edge. It gives a junction to a loop that has no other."""


@dataclass(slots=True, eq=False)
class Junction:
    """A node at which the ways part, or a game waits or may stop."""

    number: int
    node: Node
    out: list["Edge"] = field(default_factory=list)
    into: list["Edge"] = field(default_factory=list)


@dataclass(slots=True, eq=False)
class Edge:
    source: Junction
    index: int
    """Among the source's."""
    target: Junction
    commands: list[tuple[Node, Command]]
    """The first is the source's. The others always follow."""
    steps: list[int]
    """Those that it begins."""

    @property
    def taken(self) -> list[int]:
        """Its steps, and any entry of a `do`."""
        return self.steps if self.command.entry is None else [self.command.entry, *self.steps]

    @property
    def command(self) -> Command:
        return self.commands[0][1]


def begun(commands: Iterable[Command]) -> Iterator[int]:
    return (each.target.step for each in commands if each.kind not in ("next", "menu", "again"))


def taken(commands: Iterable[Command]) -> Iterator[int]:
    """The steps that they begin, and the entries of a `do` that they take or pass by."""
    for command in commands:
        yield from begun([command]) if command.entry is None else (command.entry,)


class Graph:
    def __init__(self, program: Program, start: Point, meter: Meter) -> None:
        self.program, self.nodes = program, chart(program, start, meter)
        self.at: dict[Point, Junction] = {}
        self.junctions: list[Junction] = []
        """Each comes before those that it leads to, as far as loops allow."""
        for node in self.nodes:
            if node.point == start or not node.straight:
                self._junction(node)
        self.start = self.at[start]
        for source in self.junctions:
            for command in source.node.commands:
                self._edge(source, command)
        self.edges = [edge for each in self.junctions for edge in each.out]

    def after(
        self, starts: Iterable[Junction], allowed: Callable[[Edge], bool]
    ) -> dict[Junction, Edge | None]:
        """All that might follow, nearest first, each with the edge that leads to it."""
        found: dict[Junction, Edge | None] = dict.fromkeys(starts)
        waiting = list(found)
        for junction in waiting:
            for edge in junction.out:
                if edge.target not in found and allowed(edge):
                    found[edge.target] = edge
                    waiting.append(edge.target)
        return found

    def loops(self, allowed: Callable[[Edge], bool]) -> list[list[Edge]]:
        """The edges within each strongly connected component, counting only those that are allowed."""
        kept = {each: list(filter(allowed, each.out)) for each in self.junctions}
        groups = components({each: [edge.target for edge in edges] for each, edges in kept.items()})
        inside = ((group, set(group)) for group in groups)
        found = (
            [edge for each in group for edge in kept[each] if edge.target in ours] for group, ours in inside
        )
        return [edges for edges in found if edges]

    def _junction(self, node: Node) -> Junction:
        self.junctions.append(junction := Junction(len(self.junctions), node))
        self.at[node.point] = junction
        return junction

    def _edge(self, source: Junction, command: Command) -> None:
        commands = [(source.node, command)]
        while command.target not in self.at and len(commands) < MOST_COMMANDS:
            node = self.program.node(command.target)
            commands.append((node, command := node.commands[0]))
        target = self.at.get(command.target) or self._junction(self.program.node(command.target))
        edge = Edge(source, len(source.out), target, commands, list(begun(each for _, each in commands)))
        source.out.append(edge)
        target.into.append(edge)
