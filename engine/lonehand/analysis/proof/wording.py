"""A game's state, and the step that lost it, in the author's terms."""

from collections.abc import Iterable, Iterator, Sequence

from lonehand.analysis.chart import leaves
from lonehand.analysis.findings import Finding
from lonehand.analysis.proof.graph import Junction, begun
from lonehand.analysis.proof.inquiry import Inquiry
from lonehand.analysis.proof.model import Sets
from lonehand.analysis.proof.search import Game
from lonehand.analysis.proof.variables import HEALTH, Variable
from lonehand.display.lines import listed
from lonehand.play.compiled import performance
from lonehand.play.lowering.nodes import Node
from lonehand.play.lowering.pack import OTHER_LOAD
from lonehand.play.stepper import Stand
from lonehand.story.expression import Apply, Expression, Read, Slot, Value, is_health, spell
from lonehand.story.place import Place
from lonehand.story.story import Story
from lonehand.story.text import wording

MOST_NAMED = 6


def name_of(story: Story, slot: Slot) -> str:
    if slot == HEALTH:
        return "Health"
    if slot.kind == "item" and story.items[str(slot.name)].stack > 1:
        return f"`amount({slot.name})`"
    if slot.kind in ("round", "fight", "roll"):
        return {"round": "`round`", "fight": "a foe's Health", "roll": "the roll"}[slot.kind]
    return (
        f"`{slot.name}`"
        if " " not in str(slot.name)
        else f"the {slot.name}".replace(OTHER_LOAD, "load brought")
    )


def few(names: Sequence[str], most: int = MOST_NAMED) -> str:
    return listed([*names[:most], *([f"{len(names) - most:,} more"] if names[most:] else [])])


def step_name(story: Story, number: int) -> str:
    step = story.steps[number]
    if step.say:
        return f"`{wording(step.say)}`"
    if step.key == "scenes":
        return f"the scene `{step.scene}`"
    kinds = {"triggers": "trigger", "events": "event", "branch": "branch", "random": "lot", "ask": "answer"}
    return f"the {kinds.get(step.key, f'`{step.key}`')} on line {step.place.line}"


def _under_way(node: Node) -> list[int]:
    """The step whose effects are still being done there, if any."""
    return [node.point.step] if node.point.stage == "effect" else []


class Wording:
    def __init__(self, inquiry: Inquiry) -> None:
        self.inquiry, self.story, self.search = inquiry, inquiry.story, inquiry.search

    def step(self, number: int) -> str:
        return step_name(self.story, number)

    def scenes(self, junctions: Iterable[Junction]) -> str:
        names = [f"`{scene}`" for scene in dict.fromkeys(map(self.inquiry.scene, junctions))]
        return f"{'scenes' if names[1:] else 'scene'} {few(names)}"

    def not_at_scene_menu(self, game: Game) -> bool:
        at = game.visit.at
        return (
            not isinstance(at, Stand) or at.kind != "choose" or self.story.steps[at.point.step].scene is None
        )

    def doubt(self, what: str, junction: Junction, place: Place | None = None) -> None:
        """For the last question that was left open."""
        inquiry, question = self.inquiry, self.inquiry.results.unsettled[-1]
        names = [name_of(self.story, each.slot) for each in question.counters]
        message = f"a hero who comes here {what}; no such game was found, and none ruled out"
        message += f". It depends on {few(names)}" if names else ""
        place = place or self.story.steps[junction.node.point.step].place
        inquiry.report(Finding("doubt", message, place, inquiry.scene(junction)))

    def circumstances(self, game: Game, tests: Iterable[Expression], node: Node) -> str:
        """The values that settle these tests as they stand."""
        engine, (_, slots, condition) = self.inquiry.engines[game.hero], game.visit.state

        def value(expression: Expression) -> Value:
            found: Value = engine.compiler.function(expression, node.foes)(slots, condition)
            return found

        def deciding(test: Expression) -> Iterator[Expression]:
            match test:
                case Apply("and" | "or" as operator, operands):
                    enough = [each for each in operands if bool(value(each)) == (operator == "or")]
                    for each in enough[:1] or operands:
                        yield from deciding(each)
                case Apply("not", (inner,)):
                    yield from deciding(inner)
                case _:
                    yield test

        read = leaves(engine.program, (each for test in tests for each in deciding(test)))
        slots_read = {
            each.slot if isinstance(each, Read) else HEALTH: each
            for each in read
            if isinstance(each, Read) or is_health(each)
        }
        facts = [
            self._fact(slot, value(each))
            for slot, each in sorted(slots_read.items(), key=lambda each: each[0].kind == "once")
        ]
        return f", {few(facts)}" if facts else ""

    def locked(self, first: Game, members: Sequence[Game]) -> str:
        """What keeps a trap's other ways shut."""
        at, slots, condition = first.visit.state
        if not isinstance(at, Stand) or at.kind == "rule":
            return ", since neither side can end the fight" if len(members) == 1 else ""
        guards = zip(at.compiled.options, at.compiled.guards(slots, condition), strict=True)
        return self.circumstances(
            first,
            [each.guard for each, open in guards if not open and each.kind == "option"],
            at.compiled.node,
        )

    def cause(self, game: Game, lost: Sets) -> str:
        """For a game that is in the `lost` set: by which step it came into it, and what it lacks."""
        first = next(each for each in self.search.trail(game) if self.search.within(lost, each))
        step, lacking = self.culprit(first, lost), self.lacking(first, lost)
        return ("" if step is None else f", after {self.step(step)}") + (
            f",{lacking}" if lacking and step is None else lacking
        )

    def culprit(self, game: Game, lost: Sets) -> int | None:
        """For a game whose last move took it into the `lost` set: the step at which it did."""
        *earlier, (hero, visit) = self.search.trail(game)
        if not earlier:
            return None
        engine, before = self.inquiry.engines[hero], earlier[-1].visit
        assert isinstance(before.at, Stand)
        node, slots = before.at.compiled.node, before.slots
        steps = _under_way(node)
        if node.typed and visit.pick and visit.pick.typed is not None:
            slots = engine.layout.pack({node.typed[0]: visit.pick.typed}, slots)
        for command in visit.commands:
            slots = performance(engine.compiler, node, command)(slots, visit.condition, ())[0]
            node, steps = engine.program.node(command.target), [*steps, *begun([command])]
            if junction := self.inquiry.graph.at.get(node.point):
                if self.inquiry.diagrams.holds(
                    lost.get(junction, 0), self.search.bits(Game(hero, visit._replace(slots=slots)))
                ):
                    break
                steps = _under_way(node)
        return next(iter(steps), before.at.point.step)

    def lacking(self, game: Game, lost: Sets) -> str:
        """One thing that, were it alone otherwise, would leave the game not lost.

        What has changed since the last menu is tried first, then items, and those in shops after the others,
        since a ware may be only a way to money. A counter is told with any item.
        """
        slots, variables, fields = game.visit.slots, self.inquiry.variables, self.search.fields
        menus = [each for each in self.search.trail(game)[:-1] if self.search.stand(each).kind == "choose"]
        changed = slots ^ (menus[-1].visit.slots if menus else slots)

        def is_lost(variable: Variable, cell: int) -> bool:
            other = fields[variable.slot].put(slots, variable.cells[cell][0])
            return self.search.within(lost, Game(game.hero, game.visit._replace(slots=other)))

        ours = (
            each
            for each in variables.of.values()
            if each.slot.kind in ("item", "var", "deed") and not each.bit & ~self.inquiry.view
        )
        short, wares = "", {Slot("item", step.ware) for step in self.story.steps}

        def remoteness(each: Variable) -> tuple[bool, ...]:
            return not changed & fields[each.slot].mask, each.slot.kind != "item", each.slot in wares

        for variable in sorted(ours, key=remoteness):
            value = fields[variable.slot].get(slots)
            cures = [cell for cell in range(len(variable.cells)) if not is_lost(variable, cell)]
            if cures and variable.counter and not cures[0] < variable.cell(value) < cures[-1]:
                low = cures[0] > variable.cell(value)
                edge = variable.cells[cures[0]][0] if low else variable.cells[cures[-1]][1]
                limit = f"{'under' if low else 'over'} {edge:,}"
                short = short or f" with {name_of(self.story, variable.slot)} {limit}"
            elif cures and (variable.slot.kind == "item" or not short):
                return f" {self._fact(variable.slot, value)}{short and f' and{short}'}"
        return short

    def _fact(self, slot: Slot, value: Value) -> str:
        has = "with" if value else "without"
        if slot.kind == "item" and self.story.items[str(slot.name)].stack == 1:
            return f"{has} the item `{slot.name}`"
        if slot.kind == "deed":
            return f"{has} the deed `{slot.name}`"
        if slot.kind == "due":
            return f"{'after' if value else 'without'} a choice of the story's own"
        if slot.kind in ("visited", "once"):
            what = (
                f"taking {self.step(slot.name)}" if isinstance(slot.name, int) else f"visiting `{slot.name}`"
            )
            return f"{'after' if value else 'before'} {what}"
        if isinstance(value, bool):
            return f"{has} `{slot.name}`"
        shown = f"{value:,}" if isinstance(value, int) else f"`{spell(value)}`"
        return f"with {name_of(self.story, slot)} at {shown}"
