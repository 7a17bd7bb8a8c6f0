"""A way to a state: the decisions and the luck that bring a real game there."""

from collections import deque
from collections.abc import Hashable, Iterable

from lonehand.analysis.process import Fork, Process
from lonehand.rules.procedure import StepAside

Way = tuple[object, ...]
"""In order: each option taken at a decision, each `Lot` drawn and each roll's result."""


def way_of(answers: Iterable[object]) -> Way:
    """From the answers given to the engine's every hop, those that a run is asked for."""
    return tuple(answer for answer in answers if not isinstance(answer, StepAside | None))


def shortest(process: Process, entry: int, leaf: tuple[Hashable, int]) -> list[object]:
    """The fewest answers that take a process to this leaf, which it must be able to reach."""
    came_by: dict[int, tuple[int, int] | None] = {entry: None}
    queue = deque([entry])
    while (node := process.node(number := queue.popleft())) != leaf:
        for index, after in enumerate(node.nodes if isinstance(node, Fork) else ()):
            if after not in came_by:
                came_by[after] = (number, index)
                queue.append(after)
    moves: list[object] = []
    while step := came_by[number]:
        number, index = step
        moves += process.answers(number)[index : index + 1]
    return moves[::-1]
