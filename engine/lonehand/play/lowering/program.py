"""A story as nodes. `story/edges.py` says where each point can go, and this says when, and what happens.

A node is made when it is first asked for, so a large book costs nothing up front. It is the same for any
hero: what their sheet says stays in it as a `Builtin` or a `Knows`.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import assert_never

from lonehand.play.answers import Listening, rivals
from lonehand.play.events import Entered, Left, Reached, Summed
from lonehand.play.lowering.effects import Operation, change_of, holding
from lonehand.play.lowering.nodes import Assignment, Command, Hazard, Label, Node, Report
from lonehand.play.lowering.pack import Pack
from lonehand.play.moments import Fault
from lonehand.play.slots import Layout
from lonehand.play.sum_roll import SumRoll
from lonehand.rules.things import MOST_HEALTH, MOST_STACK
from lonehand.story.edges import Edge, edges
from lonehand.story.expression import (
    HEALTH,
    MOST_NUMBER,
    ROUND,
    Apply,
    Constant,
    Expression,
    FightValue,
    Read,
    Slot,
)
from lonehand.story.logic import (
    FALSE,
    TRUE,
    apply,
    both,
    clamped,
    either,
    failing,
    negation,
    never,
    substituted,
)
from lonehand.story.place import Place
from lonehand.story.points import Point, challenge_at, fight_at, interrupted, paused_fight, scene_at
from lonehand.story.steps import (
    MOST_WEIGHT,
    Ask,
    Back,
    Branch,
    Call,
    Challenge,
    Choices,
    End,
    Exit,
    Go,
    Hold,
    If,
    Input,
    Random,
    Return,
    RollDice,
    ToMenu,
    Undergo,
    health_slot,
)
from lonehand.story.story import Story
from lonehand.story.text import filled

LEAVING = frozenset({"go", "menu", "call", "return", "die"})
"""The kinds of edge after which a scene counts as visited."""
FOES_STAND = apply(">", FightValue("foes_left"), 0)


class Program:
    def __init__(
        self, story: Story, *, words: bool = True, weights: Mapping[str, Expression] | None = None
    ) -> None:
        """Without `words`, a fight's rounds are counted only as far as the way through the story needs."""
        self.story, self.words, self.layout = story, words, Layout(story)
        self._nodes: dict[Point, Node] = {}
        self.pack = Pack(story, weights or {})
        self.formulas = self.pack.formulas
        self._dues = [Slot("due", number) for number in story.triggers if story.steps[number].repeats]

    def node(self, point: Point) -> Node:
        node = self._nodes.get(point)
        if node is None:
            node = self._lower(point)
            paused = paused_fight(self.story, point)
            if fight := fight_at(self.story.steps[(paused or point).step]):
                node = node._replace(foes=fight.foes)
            self._nodes[point] = node
        return node

    def on_offer(self, number: int) -> Expression:
        step = self.story.steps[number]
        plain = step.condition is None and not (step.once or step.repeats)
        return TRUE if plain else both(self.unspent(number), step.condition)

    def unspent(self, number: int) -> Expression:
        """The step is on offer, if its `if` holds."""
        step = self.story.steps[number]
        if step.repeats:
            return Read(Slot("due", number))
        return negation(Read(Slot("once", number))) if step.once else TRUE

    def fault(self, point: Point, code: str, what: str, place: Place | None = None) -> Fault:
        scene = scene_at(self.story, point.step, point.frames)
        return Fault(code, f"in scene `{scene}`, {what}", place or self.story.steps[point.step].place, scene)

    def arrival(self, number: int) -> tuple[Report, ...]:
        """What is told as a step begins."""
        step, reached = self.story.steps[number], Report(Reached, (number,))
        is_scene = step.parent is None and step.scene is not None
        return (reached, Report(Entered, (step.scene, filled(step.title)))) if is_scene else (reached,)

    def muster(self, step: int) -> tuple[Assignment, ...]:
        """The Health of the foes of a fight, where that is worked out."""
        healths = challenge_at(self.story, step).healths
        return tuple((health_slot(step, foe), clamped(health, 1, MOST_HEALTH)) for foe, health in healths)

    def _lower(self, point: Point) -> Node:
        story, number, ways = self.story, point.step, edges(self.story, point)
        step = story.steps[number]
        match point.stage:
            case "effect":
                effect = step.effects[point.which]
                if isinstance(effect, Undergo):
                    return self._rule(point, ways, [failing(effect.amount)])
                if isinstance(effect, RollDice):
                    return self._dice(point, ways[0], effect)
                if isinstance(effect, If):
                    return self._if(point, ways, effect)
                if isinstance(effect, Exit):
                    return self._fork(point, ways, self.pack.overfull)
                change = change_of(story, number, effect)
            case "weigh":
                return self._fork(point, ways, self.pack.overfull)
            case "pack":
                return self._pack(point, ways)
            case "triggers":
                return self._first(point, ways)
            case "way" | "resume":
                return self._way(point, ways)
            case "actions":
                return Node(point, "choose", *self._choices(point, ways))
            case "events":
                return self._first(point, ways, FOES_STAND)
            case "muster":
                divides = either(*(failing(health) for _, health in challenge_at(story, number).healths))
                change = Operation((*self.muster(number), (ROUND, Constant(1))), (), divides)
            case "next_round":
                limits = challenge_at(story, number).last_round, story.last_round
                last = max(each.shown if self.words else each.tested for each in limits)
                counted = clamped(apply("+", Read(ROUND), 1), None, last)
                change = Operation(((ROUND, apply("if", FOES_STAND, counted, Read(ROUND))),))
            case "over":
                change = Operation(challenge_at(story, number).results)
            case "stalemate":
                what = "neither side can land a blow, and the hero cannot leave"
                return Node(point, "stop", (), self._hazard(TRUE, "softlock", what, number))
            case _:
                assert_never(point.stage)
        faults = self._dividing(change.divides, number)
        if change.overflows:
            name, when = change.overflows
            what = f"`{name}` grows past {MOST_NUMBER:,}; give it a `min` and a `max`"
            faults += self._hazard(when, "number-too-large", what, number)
        return Node(point, "first", (self._command(point, ways[0], change),), faults)

    def _way(self, point: Point, ways: list[Edge]) -> Node:
        story, number = self.story, point.step
        match way := story.steps[number].way:
            case Go() | ToMenu() | Call() | Return() | Back() | None:
                if ways:
                    return Node(point, "first", (self._command(point, ways[0]),))
                what = "a `return` has no `call` to return to"
                return Node(point, "stop", (), self._hazard(TRUE, "no-open-call", what, number))
            case Branch():
                node = self._first(point, ways)
                what = "a `branch` has no entry to take, and no `otherwise`"
                return node._replace(faults=node.faults + self._dead_end(node.commands, what, number))
            case Choices():
                return self._menu(point, ways, way)
            case Ask():
                return self._ask(point, ways, way)
            case Input(name):
                variable, command = story.variables[name], self._command(point, ways[0])
                node = Node(point, "choose", (command._replace(automatic=False),))
                if variable.least is None or variable.most is None:
                    return node
                return node._replace(typed=(Slot("var", name), range(variable.least, variable.most + 1)))
            case Random():
                return self._random(point, ways, way)
            case Challenge():
                terms = way.difficulties + way.bonuses
                tests = [failing(each.condition) for each in terms]
                return self._rule(
                    point, ways, tests + [both(each.condition, failing(each.value)) for each in terms]
                )
            case End(kind):
                ending: Expression = Constant(kind)
                if kind != "death" and number == story.scenes[story.death]:
                    ending = apply("if", apply(">", HEALTH, 0), ending, Constant("death"))
                return Node(point, "stop", ending=ending)
        assert_never(way)

    def _command(self, source: Point, edge: Edge, change: Operation | None = None) -> Command:
        """With all that the story notes and tells on the way along an edge."""
        story, (trigger, kind, target) = self.story, edge
        assignments, reports = (list(change.assignments), list(change.reports)) if change else ([], [])
        if kind in LEAVING:
            scene = scene_at(story, source.step, source.frames)
            assignments.append((Slot("visited", scene), TRUE))
            reports.append(Report(Left, (scene,)))
        fields, free = self.layout.fields, self.layout.free
        assignments = [each for each in assignments if each[0] in fields or each[0] in free]
        if kind not in ("next", "menu", "again"):
            if story.steps[target.step].once:
                assignments.append((Slot("once", target.step), TRUE))
            assignments += self._falling_due(source, target.step)
            arrival = self.arrival(target.step)
            reports += [_after(report, assignments) for report in arrival] if assignments else arrival
        elif source.stage == "triggers":
            # One whose `if` fails at this menu has missed its turn.
            assignments += [(slot, FALSE) for slot in self._dues]
        guard = self.on_offer(target.step) if kind in ("option", "interrupt") else TRUE
        fighting = kind != "next" and (fight_at(story.steps[source.step]) or paused_fight(story, source))
        unpauses = bool(fighting) and not paused_fight(story, target)
        return Command(trigger, kind, target, guard, tuple(assignments), tuple(reports), True, unpauses)

    def _falling_due(self, source: Point, number: int) -> list[Assignment]:
        """What beginning a step does to the triggers that repeat."""
        step = self.story.steps[number]
        if step.repeats:
            return [(Slot("due", number), FALSE)]
        own = step.key == "choices" and not step.ware and interrupted(self.story, source.frames) is None
        return [(slot, TRUE) for slot in self._dues if own]

    def _if(self, point: Point, ways: list[Edge], effect: If) -> Node:
        (condition, _, place), first = effect.test, len(self.story.steps) + effect.entry
        commands = enumerate(self._fork(point, ways, condition).commands, first)
        faults = (each._replace(place=place) for each in self._dividing(failing(condition), point.step))
        return Node(
            point, "first", tuple(each._replace(entry=entry) for entry, each in commands), tuple(faults)
        )

    def _fork(self, point: Point, ways: list[Edge], test: Expression) -> Node:
        """The last of the ways is taken unless the test holds."""
        *first, last = (self._command(point, edge) for edge in ways)
        return Node(point, "first", (*(each._replace(guard=test) for each in first), last))

    def _first(self, point: Point, ways: list[Edge], also: Expression = TRUE) -> Node:
        """An entry's `if` is looked at only while `also` holds, and if none before it is on offer."""
        commands: list[Command] = []
        faults: tuple[Hazard, ...] = ()
        for command in (self._command(point, edge) for edge in ways):
            if command.kind in ("option", "interrupt"):
                command = command._replace(guard=both(also, command.guard))
                if not never(divides := failing(command.guard)):
                    faults += self._dividing(both(_none_open(commands), divides), command.target.step)
            commands.append(command)
        return Node(point, "first", tuple(commands), faults)

    def _menu(self, point: Point, ways: list[Edge], way: Choices) -> Node:
        commands, faults = self._choices(point, ways[: len(way.options)])
        shown: Expression = TRUE
        if way.otherwise is not None:
            shown = negation(_none_open(commands))
            commands += (self._command(point, ways[len(way.options)])._replace(guard=negation(shown)),)
        anytime, later = self._choices(point, [edge for edge in ways if edge.kind == "interrupt"])
        commands += tuple(each._replace(guard=both(each.guard, shown)) for each in anytime)
        if way.otherwise is None:
            later += self._dead_end(commands, "a menu has no choice to offer", point.step)
        for status in self._dividing(failing(filled(self.story.status)), point.step):
            later += (status._replace(place=self.story.status_place or status.place),)
        faults += tuple(each._replace(when=both(shown, each.when)) for each in later)
        return Node(point, "choose", commands, faults)

    def _choices(self, point: Point, ways: list[Edge]) -> tuple[tuple[Command, ...], tuple[Hazard, ...]]:
        commands, faults = [], list[Hazard]()
        for edge in ways:
            command, number = self._command(point, edge), edge.target.step
            step = self.story.steps[number]
            if command.guard is TRUE and isinstance(say := filled(step.say), Constant):
                commands.append(command._replace(automatic=False, label=Label(say)))
                continue
            closed = negation(command.guard)
            lockable = both(self.unspent(number), closed) if step.locked else FALSE
            label = Label(filled(step.say), both(lockable, step.shown), filled(step.locked))
            commands.append(command._replace(automatic=False, label=label))
            divides = (
                failing(command.guard),
                both(lockable, failing(step.shown)),
                both(label.locked, failing(label.reason)),
                both(either(command.guard, label.locked), failing(label.say)),
            )
            faults += self._dividing(either(*divides), number)
        return tuple(commands), tuple(faults)

    def _ask(self, point: Point, ways: list[Edge], way: Ask) -> Node:
        """An answer is open only while one of its own lines leads to it, and not to a rival."""
        *answers, wrong = (self._command(point, edge) for edge in ways)
        steps = [self.story.steps[number] for number in way.options]
        commands = []
        for answer, lines in zip(
            answers, rivals([Listening(each.answers, each.mentions) for each in steps]), strict=True
        ):
            heard = either(*(_none_open([answers[other] for other in others]) for others in lines))
            commands.append(answer._replace(guard=both(answer.guard, heard), automatic=False))
        silent = _none_open(answers)
        commands += [
            wrong._replace(guard=negation(silent), automatic=False),
            wrong._replace(guard=silent, trigger="unasked"),
        ]
        faults = (
            each for answer in answers for each in self._dividing(failing(answer.guard), answer.target.step)
        )
        return Node(point, "choose", tuple(commands), tuple(faults))

    def _random(self, point: Point, ways: list[Edge], way: Random) -> Node:
        commands, faults = [], list[Hazard]()
        for edge in ways[: len(way.options)]:
            command, number = self._command(point, edge), edge.target.step
            weight = clamped(self.story.steps[number].weight, 0, MOST_WEIGHT)
            faults += self._dividing(
                either(failing(command.guard), both(command.guard, failing(weight))), number
            )
            some = Constant(bool(weight.value)) if isinstance(weight, Constant) else apply(">", weight, 0)
            commands.append(command._replace(guard=both(command.guard, some), weight=weight, automatic=False))
        if way.otherwise is None:
            faults += self._dead_end(commands, "a `random` has no entry to take", point.step)
        else:
            commands.append(self._command(point, ways[-1])._replace(guard=_none_open(commands)))
        return Node(point, "weighted", tuple(commands), tuple(faults))

    def _dice(self, point: Point, edge: Edge, effect: RollDice) -> Node:
        dice, rolled = SumRoll(*effect.dice), both(effect.condition)
        reports = () if effect.whole is None else (Report(Summed, (effect,), placed=True),)

        def showing(total: int, guard: Expression) -> Command:
            return Command(*edge, guard, ((effect.slot, Constant(total)),), reports)

        sums = (
            showing(total, rolled)._replace(automatic=False, weight=Constant(count))
            for total, count in dice.counts().items()
        )
        faults = self._dividing(failing(rolled), point.step)
        return Node(point, "weighted", (*sums, showing(0, negation(rolled))), faults, dice=dice)

    def _pack(self, point: Point, ways: list[Edge]) -> Node:
        full, commands = self.pack.overfull, []
        for edge, item in zip(ways, self.pack.items, strict=False):
            command = self._command(
                point, edge, holding(self.story, Hold(item.id, False, Constant(MOST_STACK)))
            )
            label = Label(Constant(item.name), leaves=item.id)
            guard = both(self.pack.loose.get(item.id, FALSE), full)
            commands.append(command._replace(guard=guard, automatic=False, label=label))
        return Node(
            point, "choose", (*commands, self._command(point, ways[-1])._replace(guard=negation(full)))
        )

    def _rule(self, point: Point, ways: list[Edge], divides: list[Expression]) -> Node:
        commands = tuple(self._command(point, edge)._replace(automatic=False) for edge in ways)
        return Node(point, "rule", commands, self._dividing(either(*divides), point.step))

    def _hazard(self, when: Expression, code: str, what: str, step: int) -> tuple[Hazard, ...]:
        return () if never(when) else (Hazard(when, code, what, self.story.steps[step].place),)

    def _dividing(self, when: Expression, step: int) -> tuple[Hazard, ...]:
        return self._hazard(when, "division-by-zero", "an expression divides by zero", step)

    def _dead_end(self, commands: Iterable[Command], what: str, step: int) -> tuple[Hazard, ...]:
        return self._hazard(_none_open(commands), "dead-end", what, step)


def _none_open(commands: Iterable[Command]) -> Expression:
    return negation(either(*(command.guard for command in commands)))


def _after(report: Report, assignments: Sequence[Assignment]) -> Report:
    """With its fields as they will be once the assignments are made."""
    values = dict(assignments)
    fields = (substituted(each, values) if isinstance(each, Apply) else each for each in report.fields)
    return report._replace(fields=tuple(fields))
