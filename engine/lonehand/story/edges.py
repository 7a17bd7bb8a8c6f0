"""Where each point of a story can go. The lowering and the map are built from `edges`."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, assert_never

from lonehand.rules.procedure import Outcome
from lonehand.rules.things import Item
from lonehand.story.expression import HEALTH, Apply, Constant, Expression
from lonehand.story.points import (
    Frames,
    Point,
    after_effects,
    challenge_at,
    counts_rounds,
    fight_at,
    interrupted,
    may_start_overfull,
    paused_fight,
    start_of,
)
from lonehand.story.steps import (
    Ask,
    Back,
    Branch,
    Call,
    Challenge,
    Choices,
    Deed,
    Effect,
    End,
    Exit,
    Go,
    Hold,
    If,
    Input,
    Random,
    Return,
    RollDice,
    Set,
    Step,
    Text,
    ToMenu,
    Undergo,
)
from lonehand.story.story import Story

SPARE = Apply("-", (HEALTH, Constant(1)))
"""The most damage that the hero can take and live."""

EdgeKind = Literal[
    "next",  # on to a later stage of the same step
    "option",  # into a step of a list, while that step is on offer
    "outcome",  # into a challenge's outcome, an `otherwise` or a `then`
    "interrupt",  # into a trigger or an anytime choice, while it is on offer; it opens a frame
    "go",  # into a scene
    "call",  # into a scene; it opens a frame
    "die",  # into the death scene
    "menu",  # to a scene's menu
    "return",  # to the `then` of the innermost call
    "again",  # back to the menu, question or fight that the step is written in, or broke in on
]


class Edge(NamedTuple):
    trigger: str
    """Its name on the machine, which is never the author's text. The rules' outcomes are triggers too."""
    kind: EdgeKind
    target: Point


def edges(story: Story, point: Point) -> list[Edge]:
    """Every way out of a point. All that the rules do at one counts as a single move."""
    number, stage, which, frames = point
    match stage:
        case "effect":
            return _from_effect(story, point)
        case "weigh":
            full = Edge("full", "next", Point(number, "pack", 0, frames))
            return [full, Edge("next", "next", after_effects(story, number, frames))]
        case "pack":
            leaving = (Edge(f"leave_{index}", "next", point) for index in range(len(packable(story))))
            after = (
                Point(number, "effect", which - 1, frames) if which else after_effects(story, number, frames)
            )
            return [*leaving, Edge("next", "next", after)]
        case "triggers":
            inside = (*frames, number)
            breaks = (
                Edge(f"trigger_{index}", "interrupt", start_of(story, step, inside))
                for index, step in enumerate(story.triggers)
            )
            return [*breaks, Edge("next", "next", Point(number, "way", 0, frames))]
        case "muster":
            return [Edge("next", "next", Point(number, "way", 0, frames))]
        case "way" | "resume":
            return _from_way(story, point)
        case "actions":
            return _options(story, challenge_at(story, number).actions, frames) + _anytime(story, point)
        case "events":
            event = challenge_at(story, number).events[which]
            return [*_options(story, (event,), frames), Edge("next", "next", _after(story, event, frames))]
        case "next_round":
            return [Edge("next", "next", Point(number, "resume", 0, frames))]
        case "over":
            return [
                Edge("on", "outcome", start_of(story, challenge_at(story, number).outcomes[which][1], frames))
            ]
        case "stalemate":
            return []
    assert_never(stage)


def edges_of_step(story: Story, number: int) -> Iterator[Edge]:
    """The ways out of a step, from any of its stages, when no frame is open."""
    points = [start_of(story, number)]
    seen = set(points)
    for point in points:
        for edge in edges(story, point):
            if edge.kind != "next":
                yield edge
            elif edge.target not in seen:
                seen.add(edge.target)
                points.append(edge.target)


def packable(story: Story) -> list[Item]:
    """The items that take room in the `pack`."""
    return [item for item in story.items.values() if item.weight]


def bruise(amount: Expression) -> Undergo:
    return Undergo("damage", Apply("min", (amount, SPARE)))


def can_kill(effect: Effect) -> bool:
    match effect:
        case Undergo("damage", Apply("min", limits)):
            return SPARE not in limits
        case Undergo(kind):
            return kind == "damage"
        case Text() | Set() | Hold() | Deed() | RollDice() | If() | Exit():
            return False
    assert_never(effect)


def spares(story: Story, point: Point) -> Point | None:
    """The paused fight, if it has a `beaten` outcome. No damage that is done within such a fight kills."""
    paused = paused_fight(story, point)
    return paused if paused and (fight := fight_at(story.steps[paused.step])) and fight.beaten else None


def way_back(story: Story, step: Step) -> int | Literal["interrupted"] | None:
    """Where a step with no way on, or with `back`, goes: to a step that it is written in, or to the one
    that it broke in on. None if there is neither, which is the reader's error."""
    if step.fight is not None:
        return step.fight
    menus: list[int] = []
    question = None
    outer = step
    while (parent := outer.parent) is not None:
        inner, outer = outer, story.steps[parent]
        # What follows a shop or an offer of cards does not go back into it.
        if isinstance(outer.way, Choices) and (outer.way.then is None or inner.key == "choices"):
            menus.append(parent)
        elif isinstance(outer.way, Ask) and question is None:
            question = parent
    skip = 1 if isinstance(step.way, Back) else 0
    if len(menus) > skip:
        return menus[skip]
    if step.scene is None and len(menus) == skip:
        return "interrupted"
    return None if skip else question


def _from_effect(story: Story, point: Point) -> list[Edge]:
    number, _, which, frames = point
    effects = story.steps[number].effects

    def after(last: int) -> Point:
        if last + 1 < len(effects):
            return Point(number, "effect", last + 1, frames)
        if _may_be_overfull(story, number):
            return Point(number, "weigh", 0, frames)
        return after_effects(story, number, frames)

    effect = effects[which]
    if isinstance(effect, If):
        return [Edge("holds", "next", after(which)), Edge("next", "next", after(which + effect.length))]
    if isinstance(effect, Exit):
        full = Edge("full", "next", Point(number, "pack", which + 1, frames))
        return [*([full] if _may_be_overfull(story, number) else []), _going(story, point, effect.way)]
    found = [Edge("next", "next", after(which))]
    if not can_kill(effect):
        return found
    if fight := spares(story, point):
        return [*found, *(edge for edge in _outcomes(story, fight) if edge.trigger == Outcome.BEATEN)]
    if number == story.scenes[story.death]:
        # Dying in the death scene itself skips to its end.
        return [*found, Edge(Outcome.DEAD.value, "next", after_effects(story, number, frames))]
    return [*found, _death(story)]


def _from_way(story: Story, point: Point) -> list[Edge]:
    number, _, _, frames = point
    step = story.steps[number]
    match way := step.way:
        case Go():
            return [_going(story, point, way)]
        case ToMenu(scene):
            return [Edge("menu", "menu", after_effects(story, story.scenes[scene], _kept(step, frames)))]
        case Call(scene):
            return [Edge("call", "call", start_of(story, story.scenes[scene], (*frames, number)))]
        case Return():
            for depth in reversed(range(len(frames))):
                if isinstance(call := story.steps[frames[depth]].way, Call):
                    return [Edge("return", "return", start_of(story, call.then, frames[:depth]))]
            return []
        case None | Back():
            return _back(story, number, frames)
        case Choices() | Ask() | Random():
            found = _options(story, way.options, frames)
            if way.otherwise is not None:
                found.append(Edge("otherwise", "outcome", start_of(story, way.otherwise, frames)))
            return found + _anytime(story, point) if isinstance(way, Choices) else found
        case Input():
            return [Edge("then", "outcome", start_of(story, way.then, frames))]
        case Branch():
            return _from_branch(story, point, way)
        case Challenge():
            return _outcomes(story, point) + _from_fight(story, point, way)
        case End():
            return []
    assert_never(way)


def _going(story: Story, point: Point, way: Go) -> Edge:
    frames = () if way.leaves else _kept(story.steps[point.step], point.frames)
    return Edge("leave" if way.leaves else "go", "go", start_of(story, story.scenes[way.scene], frames))


def _kept(step: Step, frames: Frames) -> Frames:
    """To go to a scene from a trigger or an anytime choice is to give up all that was under way."""
    return () if step.scene is None else frames


def _from_branch(story: Story, point: Point, way: Branch) -> list[Edge]:
    found = _options(story, way.options, point.frames)
    last = story.steps[way.options[-1]]
    if way.otherwise is not None:
        return [*found, Edge("otherwise", "outcome", start_of(story, way.otherwise, point.frames))]
    return found + _back(story, point.step, point.frames) if last.condition or last.once else found


def _may_be_overfull(story: Story, number: int) -> bool:
    gained = (each.item for each in story.steps[number].effects if isinstance(each, Hold) and each.held)
    return story.pack is not None and (
        may_start_overfull(story, number) or any(story.items[id].weight for id in gained)
    )


def _options(story: Story, steps: tuple[int, ...], frames: Frames) -> list[Edge]:
    return [
        Edge(f"option_{index}", "option", start_of(story, step, frames)) for index, step in enumerate(steps)
    ]


def _anytime(story: Story, point: Point) -> list[Edge]:
    """They break in at a menu or in a fight, but not on one another or on a trigger."""
    if not story.anytime or interrupted(story, point.frames) is not None:
        return []
    inside, fighting = (*point.frames, point.step), point.stage == "actions"
    return [
        Edge(f"anytime_{index}", "interrupt", start_of(story, step, inside))
        for index, step in enumerate(story.anytime)
        if (story.steps[step].in_fight if fighting else story.steps[step].at_menus)
    ]


def _outcomes(story: Story, point: Point) -> list[Edge]:
    way = challenge_at(story, point.step)
    return [
        Edge(key, "next", Point(point.step, "over", index, point.frames))
        if way.results
        else Edge(key, "outcome", start_of(story, step, point.frames))
        for index, (key, step) in enumerate(way.outcomes)
    ]


def _from_fight(story: Story, point: Point, way: Challenge) -> list[Edge]:
    fight, found = fight_at(story.steps[point.step]), []
    if fight is None:
        return []
    if not fight.beaten:
        found.append(_death(story))
    if edges(story, actions := point._replace(stage="actions")):
        found.append(Edge(Outcome.ACTION.value, "next", actions))
    if way.events or counts_rounds(story, way):
        found.append(
            Edge(Outcome.EVENTS.value, "next", point._replace(stage="events" if way.events else "next_round"))
        )
    return found


def _death(story: Story) -> Edge:
    return Edge(Outcome.DEAD.value, "die", start_of(story, story.scenes[story.death]))


def _back(story: Story, number: int, frames: Frames) -> list[Edge]:
    step = story.steps[number]
    outer = way_back(story, step)
    if step.fight is not None:
        while (parent := story.steps[number].parent) != step.fight:
            assert parent is not None
            number = parent
        return [Edge("again", "again", _after(story, number, frames))]
    if outer == "interrupted" and frames:
        outer, frames = frames[-1], frames[:-1]
        if fight_at(story.steps[outer]):
            return [Edge("again", "again", Point(outer, "resume", 0, frames))]
    return [Edge("again", "again", after_effects(story, outer, frames))] if isinstance(outer, int) else []


def _after(story: Story, step: int, frames: Frames) -> Point:
    """Where a fight goes on once one of its actions or events has had its turn."""
    fight = story.steps[step].fight
    assert fight is not None
    way = challenge_at(story, fight)
    if step in way.events[:-1]:
        return Point(fight, "events", way.events.index(step) + 1, frames)
    return Point(
        fight, "next_round" if step in way.events and counts_rounds(story, way) else "resume", 0, frames
    )
