"""What every question about one hero's story has to hand: the model, and the effort that it may take."""

from dataclasses import dataclass, field
from functools import cache

from lonehand.analysis.findings import Finding
from lonehand.analysis.proof.games import Games, Visit
from lonehand.analysis.proof.model import CUTTING_OFF, Mode, Model, Sets, union
from lonehand.analysis.proof.pasts import hero_at
from lonehand.analysis.proof.space import Bounds
from lonehand.analysis.proof.wording import circumstances
from lonehand.analysis.replay import replay
from lonehand.play.moments import Fault
from lonehand.story.place import Place

FOR_AN_ERROR, FOR_A_WARNING = 1 / 3, 1 / 40
"""The shares of the whole effort that one question may take."""


@dataclass
class Answer:
    findings: list[Finding] = field(default_factory=list)
    doubts: list[Finding] = field(default_factory=list)
    settled: bool = False
    """There is nothing more of its kind to find."""


def played(games: Games, past: Bounds, visit: Visit, finding: Finding) -> Finding:
    """With the way to it. If the real game stops at a fault on that way, it is that fault."""
    hero = hero_at(games.tables.engine, past, visit.trail()[0].state.slots)
    way = games.way(visit) + (finding.way or ())
    fault = replay(games.chart.story, hero, way).fault
    if fault and fault.code == "endless-loop":
        return finding._replace(code=fault.code, message=_endless(fault, finding), hero=hero, way=way)
    return Finding.of(fault, hero, way) if fault else finding._replace(hero=hero, way=way)


def _endless(fault: Fault, finding: Finding) -> str:
    same = finding.code == fault.code
    return finding.message if same else fault.message.replace(f"`{fault.scene}`", f"`{finding.scene}`", 1)


class Inquiry:
    def __init__(self, model: Model) -> None:
        self.model, self.chart, self.story, self.games = model, model.chart, model.story, model.games
        self.space, self.effort = model.space, model.effort
        size = 300 * len(self.chart.points)
        self.for_an_error = self.effort.whole * FOR_AN_ERROR
        self.for_a_warning = self.effort.whole * FOR_A_WARNING + size
        self.cut_off = [hazard for hazard in model.hazards if hazard.code in CUTTING_OFF]
        self.lasting = cache(self._lasting)

    def finding(self, code: str, message: str, point: int, place: Place | None = None) -> Finding:
        return Finding(code, message, place or self.chart.step(point).place, self.chart.scene(point))

    def played(self, visit: Visit, finding: Finding) -> Finding:
        return played(self.games, self.space.past, visit, finding)

    def doubt(self, what: str, suspects: Sets, place: Place | None = None) -> Finding:
        point = max(suspects, key=lambda point: (point in self.chart.menus, point))
        when = circumstances(self.space, suspects[point].exists(self.space.unknowns))
        who = f"a hero who comes here {when}" if when else "a hero who comes here"
        message = f"{who} {what}; no such game was found, and none ruled out"
        return self.finding("doubt", message, point, place)

    def wins(self, mode: Mode) -> Sets:
        """A fault in an expression counts as one, since nobody knows what lies behind it."""
        model = self.model
        won = {point: ~model.fallen for point, kind in model.endings.items() if kind == "win"}
        return union(won, model.faults(self.cut_off, mode))

    def _lasting(self) -> Sets:
        """An upper bound on the states that are on a loop, outside sketched fights, which can always end."""
        model, space, fights = self.model, self.space, self.chart.fights
        moves = [
            move
            for group in model.circling(lambda move: True)
            if not all(self.in_sketch(move.source) for move in group)
            for move in group
        ]
        sets = dict.fromkeys((move.source for move in moves), space.every)
        marks = space.variables(model.marks)
        for forgotten in (marks & space.condition, space.condition):
            with self.effort.at_most(self.for_a_warning):
                model.lasting(moves, forgotten, sets)
        return {
            point: states & model.alive
            for point, states in sets.items()
            if fights[point] is None or not self.in_sketch(point)
        }

    def in_sketch(self, point: int) -> bool:
        fight = self.chart.fights[point]
        return fight is not None and self.model.relations.sketched(fight)
