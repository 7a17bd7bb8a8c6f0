"""Holding a proof to what the plain walk says: no finding is false, and none that is due is missing."""

from dataclasses import replace
from itertools import product

from lonehand.analysis.budget import Budget, Meter
from lonehand.analysis.proof import prove
from lonehand.play.events import Concluded
from lonehand.play.moments import Brink, Fault, Menu, Question
from lonehand.rules.events import Rested
from lonehand.rules.procedure import Outcome
from lonehand.rules.situation import Fight
from lonehand.story.expression import Apply, Constant, Read, Slot, parts
from lonehand.story.steps import Back, Challenge, Hold, Set, Text, Undergo, certain
from tests.analysis.walk import Walk, closure

NAMED = ("scenes", "triggers", "events", "choices", "anytime", "ask", "actions")
FAULTS = {"dead-end", "division-by-zero", "number-too-large", "no-open-call"}
LOOPS = {"softlock", "endless-loop"}
"""Which of these a loop is depends on whether it has a decision in it."""


def judge(story, walk):
    """Gives the codes of the findings."""
    proof = prove(story, [walk.hero], Meter(Budget()), any_past=False)
    assert proof.complete and not proof.verdicts[0].unsettled
    codes, rules = {finding.code for finding in proof.findings}, Definitions(walk)
    met = {
        (each.code, each.place) for each in walk.moments if isinstance(each, Fault) and each.code in FAULTS
    }
    assert {(each.code, each.place) for each in proof.findings if each.code in FAULTS} == met
    for finding in proof.findings:
        assert_true(walk, rules, finding)
    if len(walk.ending) < len(walk.moments):
        assert codes & (LOOPS | {"dead-end"})
    # The walk hears of only the first steps that lead into a fault, and an error may hide what is behind it.
    if not codes & (FAULTS | LOOPS):
        assert {step.place for step in story.steps + story.entries if step.key in (*NAMED, "do")} >= {
            each.place for each in proof.unseen
        }
        named = {n for n, step in enumerate(story.steps) if step.key in NAMED and step.scene != story.death}
        used = walk.steps | {story.steps[step].parent for step in walk.steps}
        assert bool(named - used) <= bool(proof.unseen or codes & {"unreachable", "unwinnable"})
        assert rules.surely_free("free-rest") <= ("free-rest" in codes)
        assert rules.surely_free("free-retry") <= ("free-retry" in codes)
    return codes


def assert_true(walk, rules, finding):
    code, steps = finding.code, walk.story.steps
    if code == "unwinnable":
        assert 0 not in walk.winning
    elif code == "unreachable":
        here = {n for n, step in enumerate(steps) if finding.place in (step.place, step.condition_place)}
        entry = finding.place in {each.place for each in walk.story.entries} - walk.entries
        assert "always taken" in finding.message or entry or not here <= walk.steps
    elif code in ("free-rest", "free-retry"):
        assert any(steps[step].place == finding.place for step in rules.repeated(code))
    elif code in ("softlock", "doomed") and not finding.game.fault:
        number = walk.number_of(finding.game.run.position)
        fatal = "running out of Health" in finding.message
        assert number not in (walk.winning if code == "doomed" else walk.safe if fatal else walk.ending)
        assert (code == "softlock" and not fatal) or any(map(rules.loops, closure([number], walk.onward)))
    elif code != "money-pump":
        assert finding.game.fault.code == code


def judge_every_past(story, hero, most):
    deeds = [[(), (slot.name,)] for slot in story.asked if slot.kind == "deed"]
    kept = (item for item in story.items.values() if item.keepsake)
    weighed = (
        each for item in kept for each in [[item, item._replace(weight=1)] if item.borrowed else [item]]
    )
    things = [
        [(), *((it._replace(amount=n),) for it in each for n in range(1, it.stack + 1))] for each in weighed
    ]
    walks = [
        Walk(story, replace(hero, deeds=sum(done, ()), keepsakes=sum(held, ())), most)
        for done in product(*deeds)
        for held in product(*things)
    ]
    proof = prove(story, [hero], Meter(Budget()))
    codes = {finding.code for finding in proof.findings}
    assert proof.complete
    assert codes & FAULTS == set().union(*(walk.faults for walk in walks)) - LOOPS
    assert any(len(walk.ending) < len(walk.moments) for walk in walks) <= bool(codes & (LOOPS | {"dead-end"}))
    assert ("unwinnable" in codes) <= any(0 not in walk.winning for walk in walks)


class Definitions:
    """The terms of docs/checking.md, worked out on a walk."""

    def __init__(self, walk):
        self.walk, self.story = walk, walk.story
        steps = self.story.steps
        self.counters = {Slot("item", id) for id, item in self.story.items.items() if item.stack > 3}
        for name, each in self.story.variables.items():
            few = None not in (each.least, each.most) and each.most - each.least < 4
            typed = any(getattr(step.way, "variable", None) == name for step in steps)
            if each.free or typed or (type(each.start) is int and not few):
                self.counters.add(Slot("var", name))
        self.tested = {slot for step in steps for slot in reads(step.condition)}
        self.glances = {
            number
            for number in self.story.anytime
            if {type(part) for part in (*steps[number].effects, steps[number].way)}
            <= {Text, Back, type(None)}
        }

    def flags(self, number):
        """A position, with its counters and the hero's condition forgotten."""
        if isinstance(self.walk.moments[number], Fault):
            return number
        point, values, _, phase = self.walk.positions[number]
        kept = (
            value
            for slot, value in values.items()
            if slot not in self.counters and slot.kind not in ("round", "fight", "roll")
        )
        return point, phase is None, *kept

    def loops(self, number):
        """It is a menu, or a fight's start, that can come again with the same flags, items and `once`."""
        moment, walk = self.walk.moments[number], self.walk
        fight = isinstance(moment, Brink) and isinstance(moment.situation, Fight)
        if not (fight or isinstance(moment, Menu | Question)) or walk.positions[number].point.stage != "way":
            return False
        onward = walk.targets(edge for edge in walk.edges if self.glances.isdisjoint(edge.begun))
        return any(self.flags(each) == self.flags(number) for each in closure(onward[number], onward))

    def repeated(self, code):
        """The steps whose rest or failure lies on a round trip with no cost, in any condition."""
        free = [edge for edge in self.walk.edges if self.is_free(edge, code, strictly=False)]
        onward = {self.flags(number): [] for number in range(len(self.walk.moments))}
        for edge in free:
            onward[self.flags(edge.source)].append(self.flags(edge.target))
        repeats = (edge for edge in free if self.repeats(edge, code))
        return {
            step
            for edge in repeats
            if self.flags(edge.source) in closure([self.flags(edge.target)], onward)
            for step in (self.walk.positions[edge.source].point.step, *edge.begun)
        }

    def surely_free(self, code):
        """Some game can go on repeating for ever at no cost, whatever its bad luck."""
        walk, free = self.walk, [edge for edge in self.walk.edges if self.is_free(edge, code, strictly=True)]
        gratis, kept = set(map(id, free)), set(range(len(walk.moments)))
        while True:
            inside = [edge for edge in free if edge.source in kept and edge.target in kept]
            goal = {edge.source for edge in inside if self.repeats(edge, code)}
            fewer = walk.reaching(lambda number, _, goal=goal: number in goal, inside)
            for edge in walk.edges:
                lucky = concludes(self.story, edge, Outcome.SUCCESS, Outcome.GREAT)
                if not (walk.decides[edge.source] or lucky or (id(edge) in gratis and edge.target in kept)):
                    fewer.discard(edge.source)
            if fewer == kept:
                return bool(kept)
            kept = fewer

    def repeats(self, edge, code):
        return (
            any(isinstance(each, Rested) for each in edge.events)
            if code == "free-rest"
            else concludes(self.story, edge, Outcome.FAILURE)
        )

    def is_free(self, edge, code, *, strictly):
        if isinstance(self.walk.moments[edge.target], Fault):
            return False
        costs = ("damage", "strain", *(["chapter"] if code == "free-retry" else []))
        for step in (self.story.steps[number] for number in edge.begun):
            fights = isinstance(step.way, Challenge) and isinstance(step.way.situation, Fight)
            effects = step.effects if strictly else certain(step.effects)
            hurts = any(isinstance(each, Undergo) and each.kind in costs for each in effects)
            if step.once or fights or hurts or (step.say and set(reads(step.condition)) & set(lowered(step))):
                return False
        before, after = (self.walk.positions[each].values for each in (edge.source, edge.target))
        numbers = (slot for slot in before if type(before[slot]) is int and slot.kind in ("var", "item"))
        return not strictly or all(before[slot] == after[slot] for slot in numbers)


def concludes(story, edge, *outcomes):
    steps = (story.steps[number] for number in edge.begun)
    rolled = any(step.key in outcomes and story.steps[step.parent].key == "roll" for step in steps)
    return rolled or any(isinstance(each, Concluded) and each.outcome in outcomes for each in edge.events)


def reads(expression):
    return [part.slot for part in (parts(expression) if expression else ()) if isinstance(part, Read)]


def lowered(step):
    for effect in step.effects:
        match effect:
            case Hold(item, False):
                yield Slot("item", item)
            case Set(name, Apply("-", (Read(slot), _))) if slot.name == name:
                yield slot
            case Set(name, Apply("+", (Read(slot), Constant(amount)))) if slot.name == name and amount < 0:
                yield slot
