"""The second opinion: every position, one at a time, with nothing blanked, cached or ordered."""

import numpy as np
from scipy.sparse import csr_array

from lonehand.play.engine import Engine
from lonehand.play.events import Reached
from lonehand.play.moments import Brink, Draw, Ending, Fault, Menu, Question
from lonehand.rules.procedure import Decision


class TooLarge(Exception):
    pass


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
    def __init__(self, story, hero, most):
        engine = Engine(story, hero)
        self.moments, self.edges, self.decides, self.steps = [], [], [], set()
        numbers, positions = {}, []

        def number(move, *arguments):
            try:
                position, moment, events = move(*arguments)
                self.steps |= {event.step for event in events if isinstance(event, Reached)}
            except Fault as fault:
                position, moment = fault.args, fault
            if position not in numbers:
                numbers[position] = len(positions)
                positions.append(position)
                self.moments.append(moment)
            return numbers[position]

        number(engine.start, engine.opening())
        for source, (position, moment) in enumerate(zip(positions, self.moments, strict=True)):
            if len(positions) > most:
                raise TooLarge
            ways, decides = ([], False) if isinstance(moment, Ending | Fault) else answers(moment)
            self.decides.append(decides)
            self.edges += [(source, number(engine.apply, position, way), chance) for way, chance in ways]
        self.faults = {moment.code for moment in self.moments if isinstance(moment, Fault)}

    def has_softlock(self):
        safe = {n for n, moment in enumerate(self.moments) if isinstance(moment, Ending | Fault)}
        while grown := {source for source, target, _ in self.edges if target in safe} - safe:
            safe |= grown
        return len(safe) < len(self.moments)

    def chance(self, wanted, best):
        """Of an ending that is `wanted`, by repeating the equations until they change nothing."""
        size = len(self.moments)
        goal = np.array([isinstance(moment, Ending) and wanted(moment) for moment in self.moments], float)
        sources, targets, chances = np.array(self.edges, float).reshape(-1, 3).T
        sources, targets = sources.astype(int), targets.astype(int)
        chosen = np.array(self.decides)[sources] & best
        matrix = csr_array((chances * ~chosen, (sources, targets)), shape=(size, size))
        values = goal
        for _ in range(20_000):
            new = goal + matrix @ values
            np.maximum.at(new, sources[chosen], values[targets[chosen]])
            if np.abs(new - values).max() < 1e-15:
                return new[0]
            values = new
        raise TooLarge
