"""Where a procedure ends when every decision takes its default.

The chance of an end from a state is the sum, over its next states, of the step's chance times the chance
from there. Substituting each state's equation into those that name it solves them all, loops included.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from functools import lru_cache
from typing import TypeVar

from lonehand.rules.condition import Condition
from lonehand.rules.events import unheard
from lonehand.rules.procedure import Decision, Option, Outcome, Procedure, Roll, State

Node = TypeVar("Node", bound=Hashable)

MOST_STATES = 4000
"""Past this many, working out a chance would be a pause that the player can feel."""


@lru_cache(maxsize=4096)
def float_results(roll: Roll) -> tuple[tuple[int, float], ...]:
    return tuple((result, float(chance)) for result, chance in roll.results())


def absorb(rows: dict[Node, dict[Node, float]], keep: Iterable[Node]) -> list[Mapping[Node | None, float]]:
    """For each node in `keep`, the chance of stopping at each node that has no row, or (None) never.

    It is quickest when `rows` has each node before those that it leads to.
    """
    starts: list[dict[Node | None, float]] = [{node: 1.0} for node in keep]
    table: list[dict[Node | None, float]] = [dict(row.items()) for row in rows.values()]
    table += starts
    users: dict[Node | None, set[int]] = defaultdict(set)
    for index, row in enumerate(table):
        for node in row:
            users[node].add(index)
    for index, node in reversed(list(enumerate(rows))):
        row = table[index]
        row.pop(node, None)
        # The sum of the ways out is exact where 1 minus the loop's chance would round.
        leaving = sum(row.values())
        row = {end: chance / leaving for end, chance in row.items()} if leaving else {None: 1.0}
        for user in users.pop(node, ()):
            if index <= user < len(rows):
                continue
            into = table[user]
            share = into.pop(node)
            for end, chance in row.items():
                into[end] = into.get(end, 0.0) + share * chance
                users[end].add(user)
    return list(starts)


@lru_cache(maxsize=256)
def winning_chance(procedure: Procedure, condition: Condition) -> float | None:
    """The chance of a success by default play, or None if the procedure is too large to work out at once."""
    first = procedure.begin(condition, unheard)
    rows: dict[State | Outcome, dict[State | Outcome, float]] = {}
    waiting = [first]
    for state in waiting:
        if state in rows:
            continue
        if len(rows) > MOST_STATES:
            return None
        phase, condition = state
        row = rows[state] = {}
        if isinstance(phase, Outcome):
            row[phase] = 1.0
            continue
        moment = procedure.moment(phase, condition)
        if isinstance(moment, Decision):
            ways: tuple[tuple[Option, float], ...] = ((moment.options[moment.default], 1.0),)
        else:
            ways = float_results(moment)
        for answer, chance in ways:
            after = procedure.apply(phase, condition, answer, unheard)
            row[after] = row.get(after, 0.0) + chance
            waiting.append(after)
    (ends,) = absorb(rows, [first])
    return ends.get(Outcome.SUCCESS, 0.0) + ends.get(Outcome.GREAT, 0.0)
