"""The places that the player has found, and the ways between them that the player has gone.

It follows the story's own ways on, through only the steps that have been reached. So it gives away nothing
unseen, and it stays true after an edit.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from lonehand.play.moments import Menu
from lonehand.play.run import Run
from lonehand.story.edges import way_back
from lonehand.story.expression import Apply, Builtin, Constant, Read, Slot, parts
from lonehand.story.points import Frames
from lonehand.story.steps import (
    Ask,
    Back,
    Branch,
    Call,
    Challenge,
    Choices,
    Effect,
    Exit,
    Go,
    Hold,
    If,
    Input,
    Random,
    Return,
    Set,
    Step,
    ToMenu,
    Undergo,
    children,
    guarded,
)

FORKED, EVENTFUL, DOUBTFUL, SHUT = 0.1, 10**3, 10**6, 10**9
"""What a move counts for in a route, beside 1 for any other: where it may turn out in several ways, where it
rolls, asks, harms or pays, where it is not on offer as things stand, and where no earlier move opens it."""


class Leg(NamedTuple):
    choice: int
    menu: int
    """Where it leads."""
    scene: str | None
    """The last scene with a title that it enters, if any."""
    eventful: bool
    forked: bool
    changes: frozenset[Slot]


class Route(NamedTuple):
    scene: str
    moves: tuple[Leg, ...]
    shut: bool


class Places:
    """As the run stands now. A place is a scene with a title that leads to a menu."""

    def __init__(self, run: Run) -> None:
        self.run, self.story, self.steps = run, run.story, run.story.steps
        point = run.position.point
        self.menu = point.step if isinstance(run.moment, Menu) and point.stage == "way" else None
        self.options = run.moment.options if isinstance(run.moment, Menu) and self.menu is not None else ()

    def routes(self) -> Iterator[Route]:
        """The best to each place, nearest first, but for one whose menu this is."""
        heap: list[tuple[float, int, tuple[Leg, ...]]] = [(0, 0, ())]
        menus, scenes, order = set[int](), set[str](), count(1)
        while heap and self.menu is not None:
            cost, _, moves = heappop(heap)
            menu, scene = (moves[-1].menu, moves[-1].scene) if moves else (self.menu, None)
            if scene and scene not in scenes and menu != self.menu:
                scenes.add(scene)
                yield Route(scene, moves, cost >= SHUT)
            if menu not in menus:
                menus.add(menu)
                for move in self.moves(menu):
                    further = cost + 1 + FORKED * move.forked + EVENTFUL * move.eventful
                    if not self._open(move.choice):
                        if not moves:
                            continue
                        further += DOUBTFUL if self._may_open(move.choice, moves) else SHUT
                    heappush(heap, (further, next(order), (*moves, move)))

    def moves(self, menu: int) -> Iterator[Leg]:
        """Those that have been made from a menu, and might be again."""
        for choice in self._choices(menu):
            if self._reached(choice) and not self.steps[choice].once:
                yield from self._leads(choice)

    def arrivals(self, scene: str) -> list[int]:
        """The menus that entering a place has led to."""
        return [each.menu for each in self._leads(self.story.scenes[scene]) if each.scene == scene]

    def survey(self, scene: str) -> tuple[set[int], set[str]]:
        """A place's menus, which are all short of another title, and the places that those lead to."""
        menus = self.arrivals(scene)
        seen, beyond = set(menus), set()
        for menu in menus:
            for move in self.moves(menu):
                if move.scene:
                    beyond.add(move.scene)
                elif move.menu not in seen:
                    seen.add(move.menu)
                    menus.append(move.menu)
        return seen, beyond - {scene}

    def untried(self, menu: int) -> bool:
        """It still offers a choice that the player has seen and never taken, other than its way back."""
        seen = [
            choice
            for choice in self._choices(menu)
            if (self.steps[choice].condition is None or ("offered", choice) in self.run.learnt)
            and self._open(choice)
        ]
        back = self._way_back(menu, seen, ())
        return any(not (self._reached(each) or self.steps[each].ware or each == back) for each in seen)

    def way_back(self) -> int | None:
        """That of the menu where the hero stands."""
        own = [each.step for each in self.options if not each.anytime]
        return None if self.menu is None else self._way_back(self.menu, own, self.run.position.point.frames)

    def _way_back(self, menu: int, choices: list[int], frames: Frames) -> int | None:
        """The last choice that leads quietly to a menu found before this one.

        Where several lead to the same menu they are a decision, so only one that does nothing else will do.
        """
        leads = {each: list(self._leads(each, frames)) for each in choices}
        for choice, moves in reversed(leads.items()):
            step, quiet = self.steps[choice], {move.menu for move in moves if not move.eventful}
            if quiet and not step.once and all(self._earlier(each, menu) for each in quiet):
                others = ({move.menu for move in leads[other]} for other in leads if other != choice)
                if not step.effects or not any(menus and menus <= quiet for menus in others):
                    return choice
        return None

    def _earlier(self, menu: int, than: int) -> bool:
        there, here = self.steps[menu].scene, self.steps[than].scene
        if there == here:
            return menu < than
        found = (note[1] for note in self.run.notes if note[0] == "visited" and note[1] in (there, here))
        return here is None or next(found, None) == there

    def _leads(self, start: int, frames: Frames | None = None) -> Iterator[Leg]:
        """Where a step has been seen to lead. A call is passed over, as if it had returned.

        With the open `frames`, it is about a choice that may be untaken, so its plain way on and any
        outcomes are followed too.
        """
        first = self.steps[start]
        ahead = [(start, first.scene if first.title else None, False, False, frozenset[Slot](), frames or ())]
        seen = {start}
        for number, scene, eventful, forked, changes, calls in ahead:
            step = self.steps[number]
            way = step.way
            scene = step.scene if step.title else scene
            effects = list(self._as_things_stand(step))
            eventful |= isinstance(way, Challenge | Ask | Input) or step.key == "roll"
            eventful |= any(self._costs(step, each) for each in effects)
            forked |= isinstance(way, Branch | Random) or any(isinstance(each, If) for each in effects)
            changes |= _changed_by(step)
            menu: int | str | None = None
            onward = []
            match way:
                case Choices():
                    menu = number
                    onward = [each for each in [way.otherwise] if each is not None and self._reached(each)]
                case Go(name) if self._found(name):
                    onward = [self.story.scenes[name]]
                case ToMenu(name) if self._found(name):
                    menu = self.story.scenes[name]
                    scene = name if self.steps[menu].title else scene
                case Back() | None:
                    back = way_back(self.story, step)
                    menu = calls[-1] if back == "interrupted" and calls else back
                case Return() if calls and isinstance(call := self.steps[calls[-1]].way, Call):
                    onward, calls = [call.then], calls[:-1]
                case Call(then=then) | Random(then=int(then)):
                    onward = [then] if frames is not None or self._reached(then) else []
                case Challenge() if frames is not None:
                    onward = list(children(way))
                case _:
                    onward = list(filter(self._reached, children(way)))
            if ("exited", number) in self.run.learnt:
                exits = (each.way.scene for each in effects if isinstance(each, Exit))
                onward += [self.story.scenes[name] for name in exits if self._found(name)]
            if isinstance(menu, int) and isinstance(self.steps[menu].way, Choices):
                yield Leg(start, menu, scene, eventful, forked, changes)
            ahead += [(each, scene, eventful, forked, changes, calls) for each in onward if each not in seen]
            seen.update(onward)

    def _as_things_stand(self, step: Step) -> Iterator[Effect]:
        """Without those under an `if` that now fails. Within a fight, nothing can be said of an `if`."""
        run = self.run
        for effect, tests in guarded(step.effects):
            if step.fight is not None or all(
                run.engine.value(it.test.condition, run.position) for it in tests
            ):
                yield effect

    def _costs(self, step: Step, effect: Effect) -> bool:
        """A number is a price if the step asks for it, or the player sees it fall faster than a clock."""
        if not isinstance(effect, Set):
            return isinstance(effect, Hold | Undergo)
        own = Read(Slot("var", effect.variable))
        match effect.value:
            case Apply("+", (first, _)) if first == own:
                return False
            case Apply("-", (first, Constant(1))) if first == own:
                seen = False
            case _:
                seen = own.slot in self.run.uses.shown
        asked = step.condition is not None and own in parts(step.condition)
        return self.run.uses.counts(own.slot) and (seen or asked)

    def _choices(self, menu: int) -> tuple[int, ...]:
        way = self.steps[menu].way
        return way.options if isinstance(way, Choices) else ()

    def _reached(self, step: int) -> bool:
        return ("reached", step) in self.run.learnt

    def _found(self, scene: str) -> bool:
        return ("visited", scene) in self.run.notes or scene == self.run.scene

    def _open(self, choice: int) -> bool:
        engine = self.run.engine
        return bool(engine.value(engine.program.on_offer(choice), self.run.position))

    def _may_open(self, choice: int, before: tuple[Leg, ...]) -> bool:
        """Its `if` reads the hero, or something that those moves or a repeating trigger may change."""
        clocks = (self.steps[each] for each in self.story.triggers if self.steps[each].repeats)
        changes = frozenset[Slot]().union(*(move.changes for move in before), *map(_changed_by, clocks))
        read = parts(self.run.engine.program.on_offer(choice))
        return any(isinstance(it, Builtin) or (isinstance(it, Read) and it.slot in changes) for it in read)


def _changed_by(step: Step) -> frozenset[Slot]:
    return frozenset(
        Slot("var", each.variable) if isinstance(each, Set) else Slot("item", each.item)
        for each in step.effects
        if isinstance(each, Set | Hold)
    )
