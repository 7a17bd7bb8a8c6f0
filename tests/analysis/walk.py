"""The second opinion: every position, one at a time, with nothing blanked, cached or ordered."""

from functools import cached_property

import numpy as np
from scipy.sparse import csr_array

from lonehand.play.engine import Engine
from lonehand.play.events import Reached
from lonehand.play.moments import Brink, Draw, Ending, Fault, Menu, Question
from lonehand.rules.procedure import Decision
from lonehand.story.steps import Back, Text


class TooLarge(Exception):
    pass


def closure(starts, onward):
    found = set(starts)
    waiting = list(found)
    for each in waiting:
        new = set(onward[each]) - found
        found |= new
        waiting += new
    return found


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
        self.engine, self.numbers, self.positions, self.begun = engine, numbers, positions, []

        def number(move, *arguments):
            try:
                position, moment, events = move(*arguments)
            except Fault as fault:
                position, moment, events = fault.args, fault, fault.events
            self.begun.append([event.step for event in events if isinstance(event, Reached)])
            self.steps.update(self.begun[-1])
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

    @cached_property
    def onward(self):
        found = [[] for _ in self.moments]
        for source, target, _ in self.edges:
            found[source].append(target)
        return found

    @cached_property
    def onward_without_glances(self):
        """A glance is an anytime choice with nothing to it but text."""
        story, found = self.engine.story, [[] for _ in self.moments]
        glances = {
            number
            for number in story.anytime
            if {type(part) for part in (*story.steps[number].effects, story.steps[number].way)}
            <= {Text, Back, type(None)}
        }
        for (source, target, _), begun in zip(self.edges, self.begun[1:], strict=True):
            if glances.isdisjoint(begun):
                found[source].append(target)
        return found

    def reaching(self, test):
        """The positions from which some moment that passes the test can be reached."""
        earlier = [[] for _ in self.moments]
        for source, target, _ in self.edges:
            earlier[target].append(source)
        return closure(
            [number for number, moment in enumerate(self.moments) if test(number, moment)], earlier
        )

    def fell(self, number):
        return self.positions[number].condition.damage >= self.engine.hero.max_health

    @cached_property
    def ending(self):
        return self.reaching(lambda number, moment: isinstance(moment, Ending | Fault))

    @cached_property
    def safe(self):
        """With an ending left that is not Health reaching 0."""
        return self.reaching(
            lambda n, it: isinstance(it, Fault) or (isinstance(it, Ending) and not self.fell(n))
        )

    @cached_property
    def winning(self):
        def wins(number, moment):
            cut_off = isinstance(moment, Fault) and moment.code in ("division-by-zero", "number-too-large")
            return cut_off or (isinstance(moment, Ending) and moment.kind == "win")

        return self.reaching(wins)

    def loops(self, number):
        """It is a menu of the story's that can come again with the same slots."""
        if (
            not isinstance(self.moments[number], Menu | Question)
            or self.positions[number].point.stage != "way"
        ):
            return False
        fields = self.engine.layout.fields
        kept = ~self.engine.layout.mask(slot for slot in fields if slot.kind in ("round", "fight"))

        def key(each):
            return self.positions[each].point, self.positions[each].slots & kept

        later = closure(self.onward_without_glances[number], self.onward_without_glances)
        return any(
            key(each) == key(number) for each in later if isinstance(self.moments[each], Menu | Question)
        )

    def has_softlock(self):
        everything = set(range(len(self.moments)))
        return self.ending != everything or any(map(self.loops, everything - self.safe))

    def is_doomed(self):
        """A game passes from winnable to a loop that is not, by no step that says that it may."""
        steps = self.engine.story.steps

        def meant(step):
            return step is not None and (steps[step].doomed or meant(steps[step].parent))

        onward = [[] for _ in self.moments]
        for (source, target, _), begun in zip(self.edges, self.begun[1:], strict=True):
            if target in self.winning or not isinstance(self.moments[target], Fault):
                passed = [*begun, self.positions[target].point.step] if target not in self.winning else []
                onward[source] += [] if any(map(meant, passed)) else [target]
        return 0 in self.winning and any(map(self.loops, (closure([0], onward) - self.winning) & self.safe))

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
