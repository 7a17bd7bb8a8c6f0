"""Every way from one step to another. The machine, the map and liveness are all built from this list."""

from typing import NamedTuple

from lonehand.rules.situation import Fight
from lonehand.story.expression import Apply, Builtin, Constant, Expression
from lonehand.story.steps import (
    Ask,
    Back,
    Call,
    Challenge,
    Choices,
    Effect,
    Go,
    Return,
    Step,
    ToMenu,
    Undergo,
    children,
)
from lonehand.story.story import Story

SPARE = Apply("-", (Builtin("health"), Constant(1)))
"""The most damage that the hero can take and live."""


class Edge(NamedTuple):
    trigger: str
    """Its name on the machine, which is never the author's text."""
    kind: str
    """
    option     into a step of a list, while that step is on offer
    outcome    into a challenge's outcome, an `otherwise`, or the last step of a `branch`
    interrupt  into a trigger or an anytime choice, while it is on offer; it opens a frame
    go, call   into a scene; a call opens a frame
    die        into the death scene
    menu       to a scene's menu
    again      back to a menu or a question that encloses the step
    return     to the `then` of the innermost call
    resume     back to the menu or fight that was interrupted
    """
    target: int | None
    """None for `return` and `resume`, whose target is in the open frames."""

    @property
    def family(self) -> str:
        """Its trigger without a number: `option`, `anytime`, `trigger` and so on."""
        return self.trigger.partition("_")[0]


def edges(story: Story, number: int) -> list[Edge]:
    """The ways out of one step."""
    step = story.steps[number]
    found = _way_on(story, step) + interruptions(story, step)
    if any(map(can_kill, step.effects)) or ((fight := fight_at(step)) and not fight.beaten):
        found.append(Edge("die", "die", story.scenes[story.death]))
    return found


def bruise(amount: Expression) -> Undergo:
    return Undergo("damage", Apply("min", (amount, SPARE)))


def can_kill(effect: Effect) -> bool:
    match effect:
        case Undergo("damage", Apply("min", limits)):
            return SPARE not in limits
    return isinstance(effect, Undergo) and effect.kind == "damage"


def fight_at(step: Step) -> Fight | None:
    way = step.way
    return way.situation if isinstance(way, Challenge) and isinstance(way.situation, Fight) else None


def interruptions(story: Story, step: Step) -> list[Edge]:
    """Triggers and anytime choices break in at a menu, and those marked `in_fight` in a fight."""
    at_menu = isinstance(step.way, Choices)
    if not at_menu and not fight_at(step):
        return []
    triggers = enumerate(story.triggers if at_menu else ())
    return [Edge(f"trigger_{place}", "interrupt", target) for place, target in triggers] + [
        Edge(f"anytime_{place}", "interrupt", target)
        for place, target in enumerate(story.anytime)
        if at_menu or story.steps[target].in_fight
    ]


def way_back(story: Story, step: Step) -> Edge | None:
    """Where a step with no way on, or with `back`, goes. None if nothing encloses it: the reader's error."""
    menus: list[int] = []
    question = None
    outer = step
    while (parent := outer.parent) is not None:
        outer = story.steps[parent]
        if isinstance(outer.way, Choices):
            menus.append(parent)
        elif isinstance(outer.way, Ask) and question is None:
            question = parent
    skip = isinstance(step.way, Back)
    if len(menus) > skip:
        return Edge("again", "again", menus[skip])
    if step.scene is None and len(menus) == skip:
        return Edge("resume", "resume", None)
    return None if skip or question is None else Edge("again", "again", question)


def _way_on(story: Story, step: Step) -> list[Edge]:
    match step.way:
        case Go(scene):
            return [Edge("go", "go", story.scenes[scene])]
        case ToMenu(scene):
            return [Edge("menu", "menu", story.scenes[scene])]
        case Call(scene):
            return [Edge("call", "call", story.scenes[scene])]
        case Return():
            return [Edge("return", "return", None)]
        case None | Back():
            edge = way_back(story, step)
            return [edge] if edge else []
    inner = children(step.way)
    found = []
    for place, target in enumerate(inner):
        key = story.steps[target].key
        if key == "branch":
            # They share a trigger, so the machine takes the first that is on offer.
            found.append(Edge("branch", "outcome" if target == inner[-1] else "option", target))
        elif key in ("choices", "ask", "random"):
            found.append(Edge(f"option_{place}", "option", target))
        else:
            found.append(Edge(key, "outcome", target))
    return found
