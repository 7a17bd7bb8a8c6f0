"""The second opinion: every position, one at a time, with nothing blanked, cached or ordered."""

from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array, identity
from scipy.sparse.linalg import spsolve

from lonehand.play.engine import Engine
from lonehand.play.events import Reached
from lonehand.play.moments import Brink, Draw, Ending, Fault, Menu, Question
from lonehand.rules.procedure import Decision
from tests.play.interpreter import Interpreter, state_at


class TooLarge(Exception):
    pass


class Edge(NamedTuple):
    source: int
    target: int
    answer: object
    chance: float
    """Where the player decides, it is the blind player's."""
    begun: list[int]
    """The steps, in order. Of the way into a fault, this and `events` have only the start."""
    events: list


def closure(starts, onward):
    found = set(starts)
    waiting = list(found)
    for each in waiting:
        new = set(onward[each]) - found
        found |= new
        waiting += new
    return found


def stops(moment):
    """An endless loop is no way out of a trap."""
    return isinstance(moment, Fault) and moment.code != "endless-loop"


def answers(moment):
    """Each answer with the blind player's chance of it, and whether the player decides."""
    if isinstance(moment, Menu):
        own = [choice for choice in moment.options if not choice.anytime] or moment.options
        return [(choice, (choice in own) / len(own)) for choice in moment.options], True
    if isinstance(moment, Question):
        return [(reply, 1 / len(moment.options)) for reply in moment.options], True
    if isinstance(moment, Decision):
        return [(option, place == moment.default) for place, option in enumerate(moment.options)], True
    if isinstance(moment, Draw):
        return [
            (lot, lot.weight / sum(each.weight for each in moment.options)) for lot in moment.options
        ], False
    if isinstance(moment, Brink):
        return [(None, 1)], False
    return [(result, float(chance)) for result, chance in moment.results()], False


class Walk:
    """Positions are numbered from 0, the first at which the story waits.

    `positions[n]` has a point, values, a condition and a phase, and `moments[n]` is what it waits for.
    A fault is numbered too: its moment is the `Fault`, and its position the fault's arguments. `opening` is
    the edge into position 0.
    """

    def __init__(self, story, hero, most):
        interpreter = Interpreter(story, hero)
        self.story, self.hero = interpreter.story, hero
        self.positions, self.moments, self.decides, self.edges, self.numbers = [], [], [], [], {}

        def edge(source, answer, chance):
            try:
                position, moment, events = (
                    interpreter.start()
                    if source is None
                    else interpreter.apply(self.positions[source], answer)
                )
            except Fault as fault:
                position, moment, events = fault.args, fault, fault.events
            target = self.numbers.setdefault(position, len(self.positions))
            if target == len(self.positions):
                self.positions.append(position)
                self.moments.append(moment)
            begun = [event.step for event in events if isinstance(event, Reached)]
            return Edge(source, target, answer, chance, begun, events)

        self.opening = edge(None, None, 1)
        for source, moment in enumerate(self.moments):
            if len(self.positions) > most:
                raise TooLarge
            ways, decides = ([], False) if isinstance(moment, Ending | Fault) else answers(moment)
            self.decides.append(decides)
            self.edges += [edge(source, answer, chance) for answer, chance in ways]
        self.steps = {step for each in (self.opening, *self.edges) for step in each.begun}
        self.entries = interpreter.entries
        self.faults = {moment.code for moment in self.moments if isinstance(moment, Fault)}

    def number_of(self, position):
        """That of one of the engine's positions."""
        return self.numbers[state_at(position, Engine(self.story, self.hero).layout)]

    def targets(self, edges):
        """For each position, where these edges lead from it."""
        found = [[] for _ in self.moments]
        for edge in edges:
            found[edge.source].append(edge.target)
        return found

    @cached_property
    def onward(self):
        return self.targets(self.edges)

    def reaching(self, test, edges=None):
        """The positions from which some moment that passes the test can be reached, by these edges or any."""
        earlier = [[] for _ in self.moments]
        for edge in self.edges if edges is None else edges:
            earlier[edge.target].append(edge.source)
        return closure(
            [number for number, moment in enumerate(self.moments) if test(number, moment)], earlier
        )

    def fell(self, number):
        return self.positions[number].condition.damage >= self.hero.max_health

    @cached_property
    def ending(self):
        return self.reaching(lambda number, moment: isinstance(moment, Ending) or stops(moment))

    @cached_property
    def safe(self):
        """With an ending left that is not Health reaching 0."""
        return self.reaching(lambda n, it: stops(it) or (isinstance(it, Ending) and not self.fell(n)))

    @cached_property
    def winning(self):
        def wins(number, moment):
            cut_off = isinstance(moment, Fault) and moment.code in ("division-by-zero", "number-too-large")
            return cut_off or (isinstance(moment, Ending) and moment.kind == "win")

        return self.reaching(wins)

    def chance(self, wanted, best):
        """Of an ending that is `wanted`. Best play is blind play, bettered until no decision can be."""
        goal = np.array([isinstance(moment, Ending) and wanted(moment) for moment in self.moments], float)
        picks = {}
        while True:
            edges = [each for each in self.edges if each.chance and each.source not in picks]
            values = self.chances(goal, [*edges, *picks.values()])
            if not best:
                return values[0]
            bar, better = values + 1e-12, {}
            for edge in self.edges:
                if self.decides[edge.source] and values[edge.target] > bar[edge.source]:
                    bar[edge.source], better[edge.source] = values[edge.target], edge._replace(chance=1)
            if not better:
                return values[0]
            picks |= better

    def chances(self, goal, edges):
        """Solves x = goal + P x. Where no goal can be reached, x is 0."""
        alive, size = self.reaching(lambda number, _: goal[number], edges), len(goal)
        rows = [(edge.source, edge.target, edge.chance) for edge in edges if edge.source in alive]
        sources, targets, chances = np.array(rows, float).reshape(-1, 3).T
        matrix = csr_array((chances, (sources.astype(int), targets.astype(int))), shape=(size, size))
        return spsolve((identity(size) - matrix).tocsc(), goal)
