"""Games that are lost whatever the clock and the dice do, while the player can go on round a loop.

    lost = all - may(wins)
    looping = the greatest X, at menus and fights, with X = before+(X) within lost

The step to blame is the one by which a game passes into `lost`. If no ending is left but Health reaching 0,
it is a `softlock`, and otherwise `doomed`.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from lonehand.analysis.findings import Finding
from lonehand.analysis.proof.diagrams import ALL, NONE
from lonehand.analysis.proof.faults import SHARE, Faults
from lonehand.analysis.proof.graph import Edge, begun
from lonehand.analysis.proof.inquiry import Inquiry, Open, Suspects, survived
from lonehand.analysis.proof.model import Reach, Sets
from lonehand.analysis.proof.search import Game
from lonehand.analysis.proof.variables import Variable, View, change
from lonehand.analysis.proof.wording import MOST_NAMED, Wording
from lonehand.display.lines import count, listed
from lonehand.play.lowering.nodes import Command
from lonehand.story.expression import Constant, Expression, Slot
from lonehand.story.logic import both
from lonehand.story.place import Place
from lonehand.story.steps import Back, Step, Text, Undergo

MOST_STAGES = 12


def price(inquiry: Inquiry, edge: Edge) -> list[Variable]:
    """What a choice is paid for with: the numbers and items that its `if` tests, and that it then lowers."""
    tested = inquiry.variables.read_by([edge.command.guard]) if edge.command.label else []
    ours = (
        each
        for node, command in edge.commands
        if node.point.step in edge.steps[:1]
        for each in command.assignments
    )
    lowered = {slot for slot, value in ours if _lowers(slot, value)}
    return [each for each in tested if each.slot in lowered]


def trades(inquiry: Inquiry) -> tuple[set[int], list[Variable]]:
    """The choices that pay for an item, money, a flag or Health; and the counters that they spend for good.

    Those are what they are paid with, and any stack that nothing but a choice's price lowers. A rank or a
    chapter number counts too, since it can put a sold thing past getting again.
    """
    steps, paid, priced, of = set(), dict[Variable, None](), set(), inquiry.variables.of
    for edge in inquiry.graph.edges:
        if spent := price(inquiry, edge):
            step = edge.steps[0]
            priced |= {(edge, each) for each in spent}
            slots = (
                slot
                for node, command in edge.commands
                if node.point.step == step
                for slot, _ in command.assignments
            )
            goods = [
                slot for slot in slots if slot.kind in ("item", "var", "deed") and of.get(slot) not in spent
            ]
            written = inquiry.story.steps[step]
            # A step that only turns one counter into another is a clock running.
            if (
                written.ware
                or any(slot.kind == "item" or not inquiry.variables.is_counter(slot) for slot in goods)
                or any(isinstance(each, Undergo) for each in written.effects)
            ):
                steps.add(step)
                paid |= dict.fromkeys(each for each in spent if each.counter)
    for stack in (each for each in inquiry.variables.counters if each.slot.kind == "item" and steps):
        lowering = (
            edge for edge, value in inquiry.variables.writes[stack.slot] if _lowers(stack.slot, value)
        )
        paid |= {stack: None} if all((edge, stack) in priced for edge in lowering) else {}
    return steps, [*paid, *(_stages(inquiry, steps) if steps else ())]


def _stages(inquiry: Inquiry, trades: set[int]) -> Iterator[Variable]:
    """Small numbers that never fall. One that a trigger or a `do` tests, or a trade moves, is a clock."""
    variables, story = inquiry.variables, inquiry.story
    watchers = (*(story.steps[each] for each in story.triggers), *story.entries)
    clocks = variables.read_by(both(each.condition) for each in watchers)
    for each in variables.counters:
        writes = variables.writes[each.slot]
        moved = any(_lowers(each.slot, value) or trades.intersection(edge.steps) for edge, value in writes)
        if each.slot.kind == "var" and len(each.cells) <= MOST_STAGES and not (moved or each in clocks):
            yield each


def _lowers(slot: Slot, value: Expression) -> bool:
    return (change(slot, value) or (0,))[0] < 0 or (slot.kind == "item" and value == Constant(0))


class Doom:
    def __init__(self, inquiry: Inquiry, faults: Faults) -> None:
        self.inquiry, self.faults, self.model, self.search = inquiry, faults, inquiry.model, inquiry.search
        story, fields = inquiry.story, self.search.fields
        self.meant: set[int] = set()
        """The steps that the author has marked `doomed`, or written in one that is."""
        for number, step in enumerate(story.steps):
            if step.doomed or step.parent in self.meant:
                self.meant.add(number)
        self._no_loop = self.meant | {number for number in story.anytime if _only_shows(story.steps[number])}
        self.heads = {
            each
            for each in inquiry.graph.junctions
            if each.node.point.stage == "way"
            and (each.node.kind == "choose" or self.model.rules.is_fight(each))
        }
        """Where a loop can come round to."""
        groups = inquiry.graph.loops(lambda edge: self._repeats([each for _, each in edge.commands]))
        self.circling = {edge for edges in groups for edge in edges}
        counters = (
            slot
            for slot in fields
            if slot.kind in ("round", "fight", "roll") or inquiry.variables.is_counter(slot)
        )
        self._doomed: dict[object, list[tuple[Finding, Game]]] = defaultdict(list)
        """By what is then lacking, since that is one cause however many steps lose it."""
        self._perhaps_more: set[Place] = set()
        self._flags = ~self.model.program.layout.mask(counters)

    def find_softlocks(self) -> None:
        with self.inquiry.asking("softlock", SHARE) as left_open:
            self._find(0, fatal=True)
        if left_open:
            what = "may be caught with no way to any ending but running out of Health"
            Wording(self.inquiry).doubt(what, self._suspect)

    def find_doomed(self) -> None:
        if self.inquiry.endings("win"):
            with self.inquiry.asking("doomed", SHARE):
                self._find(0, fatal=False)
            steps, counters = trades(self.inquiry)
            for counter in counters:
                with self.inquiry.asking("doomed", SHARE):
                    self._find(counter.bit, fatal=False, blamed=steps)
        for (first, game), *others in self._doomed.values():
            if others:
                lines = listed(dict.fromkeys(str(each.place.line) for each, _ in others[:MOST_NAMED]))
                lines = "this line" if lines == str(first.place.line) else f"line {lines}"
                more = count(len(others), "other step", "other steps")
                first = first._replace(message=f"{first.message}. So it can after {more}, as on {lines}")
            if not self._perhaps_more.isdisjoint(each.place for each, _ in [(first, game), *others]):
                first = first._replace(message=f"{first.message}. Other trades may do the same")
            self.inquiry.report(first, game)

    def _find(self, view: View, *, fatal: bool, blamed: set[int] | None = None) -> None:
        """With a counter in the view, only the trades that spend it can be `blamed`."""
        inquiry, model, search = self.inquiry, self.model, self.search
        self._suspect, inquiry.view = inquiry.graph.start, view
        if not self.circling:
            return
        stops = model.union([*inquiry.endings().items(), *self.faults.states(self.faults.found, 0).items()])
        alive = model.reaching(stops if fatal else inquiry.endings(), 0, allowed=survived).sets
        # These are the states with no way out but death, or else with one that is not death.
        inside = model.shared(model.outside(alive), model.reaching(stops, 0).sets) if fatal else alive
        # A loop in a scene that has an error is that error's doing.
        erring = set(map(inquiry.scene, [*inquiry.faulty, *inquiry.traps]))
        inside = {each: states for each, states in inside.items() if inquiry.scene(each) not in erring}
        if not inside:
            return
        lost = model.outside(inquiry.winning(view))
        inside = model.shared(inside, inquiry.winning(0)) if view else inside
        looping = self._looping(model.shared(lost, inside), view)
        if not looping:
            return
        self._suspect = min(looping, key=lambda each: each.number)
        ahead = model.reaching(looping, view, inside=lost)
        excused = set(self.meant)
        loops: dict[object, Game | None] = {}

        def loop_from(game: Game) -> Game | None:
            if (key := (game.hero, *game.visit.state)) not in loops:
                loops[key] = search.steer([game], ahead, lambda each: self._loops(each, looping))[0]
            return loops[key]

        def loses(game: Game) -> bool:
            """Its last move is the one that loses it, by a step that can be blamed."""
            if not search.within(ahead.sets, game):
                return False
            before = next(reversed(search.trail(game)[:-1]), None)
            steps = list(begun(game.visit.commands))
            if before is None:
                return fatal and excused.isdisjoint(steps) and bool(loop_from(game))
            steps.append(search.stand(before).point.step)
            at_fault = excused.isdisjoint(steps) and (blamed is None or not blamed.isdisjoint(steps))
            return at_fault and not search.within(lost, before) and bool(loop_from(game))

        def suspects(finer: View) -> Suspects:
            entries, forks = self._entries(ahead, lost, finer, excused, blamed, fatal)
            return Suspects(entries, loses, forks)

        game = inquiry.settle(suspects, view)
        while game and (step := self._report(game, loop_from(game), lost, fatal)) is not None:
            excused.add(step)
            try:
                # Other trades that spend the same counter have the same cause, so less is spent on them.
                game = inquiry.settle(suspects, view, refining=not blamed)
            except Open:
                if not blamed:
                    raise
                self._perhaps_more.add(inquiry.story.steps[step].place)
                return

    def _looping(self, inside: Sets, view: View) -> Sets:
        """The states that may be on a loop. It can have too many, so a real game must go round."""
        model, diagrams = self.model, self.model.diagrams
        counters = [each for each in self.inquiry.variables.counters if each.bit & view]
        edges = [
            edge for edge in self.inquiry.graph.edges if edge in self.circling and edge.target in self.heads
        ]
        looping = {
            each: inside[each] for each in dict.fromkeys(edge.target for edge in edges) if each in inside
        }
        while looping:
            again = dict(looping)
            for counter in counters:
                again = {each: diagrams.exists(states, ALL, counter.levels) for each, states in again.items()}
            last = model.union(
                (edge.source, model.taking(edge, again[edge.target], view))
                for edge in edges
                if edge.target in again
            )
            round = model.reaching(
                model.shared(last, inside), view, allowed=self.circling.__contains__, inside=inside
            )
            if (fewer := model.shared(looping, round.sets)) == looping:
                break
            looping = fewer
        return looping

    def _entries(
        self, ahead: Reach, lost: Sets, view: View, excused: set[int], blamed: set[int] | None, fatal: bool
    ) -> tuple[Sets, list[Variable]]:
        """The states that are not lost, and have a move to one that is and can come to a loop; and the
        counters that are tested in the course of such a move."""
        model, start = self.model, self.inquiry.graph.start

        def counts(edge: Edge) -> bool:
            return excused.isdisjoint(edge.steps)

        stands = {each: states for each, states in ahead.sets.items() if each.node.kind != "first"}
        drifting = model.reaching(
            stands, view, allowed=lambda edge: edge.command.automatic and counts(edge)
        ).sets
        moves = (
            (
                edge.source,
                model.diagrams.both(model.taking(edge, states, view), lost.get(edge.source, NONE) ^ 1),
            )
            for junction, states in drifting.items()
            for edge in junction.into
            if not edge.command.automatic and counts(edge) and edge.source.node.point.step not in excused
            if blamed is None or not blamed.isdisjoint(edge.steps)
        )
        at_once = drifting.get(start, NONE) if fatal and start.node.point.step not in excused else NONE
        forks = (each for each in drifting if each.node.kind == "first")
        tested = [counter for each in forks for counter in self.inquiry.uncertain(each, drifting, view)]
        return model.union([*moves, (start, self.inquiry.opened(at_once, view) and at_once)]), tested

    def _repeats(self, commands: Iterable[Command]) -> bool:
        """A loop can have these commands in it."""
        steps = self.inquiry.story.steps
        return not any(step in self._no_loop or steps[step].once for step in begun(commands))

    def _loops(self, start: Game, looping: Sets) -> bool:
        """It can be played round to the same menu or fight, with the same flags, items and `once`."""
        if not self.search.within(looping, start):
            return False
        at, slots, _ = start.visit.state
        ahead = self.search.around(start, self._repeats)
        return any(each.at is at and not (each.slots ^ slots) & self._flags for _, each in ahead)

    def _report(self, game: Game, round: Game | None, lost: Sets, fatal: bool) -> int | None:
        """It gives the step that is to blame, if any is."""
        inquiry, wording = self.inquiry, Wording(self.inquiry)
        junction = round and self.search.junction(round)
        assert round is not None and junction is not None
        step = wording.culprit(game, lost)
        if fatal:
            message = (
                f"the player can be caught in {wording.scenes([junction])}, with no way to any ending but "
                f"running out of Health{wording.cause(game, lost)}"
            )
            place = inquiry.story.steps[junction.node.point.step].place
            inquiry.report(Finding("softlock", message, place, inquiry.scene(junction)), round)
        elif step is not None:
            lacking, written = wording.lacking(game, lost), inquiry.story.steps[step]
            message = (
                f"after {wording.step(step)} the game can be past winning{lacking}, "
                f"while the player goes on round {wording.scenes([junction])}"
            )
            finding = Finding("doomed", message, written.place, written.scene or inquiry.scene(junction))
            self._doomed[lacking or step].append((finding, game))
        return step


def _only_shows(step: Step) -> bool:
    return isinstance(step.way, Back | None) and all(isinstance(effect, Text) for effect in step.effects)
