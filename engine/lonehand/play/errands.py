"""Real moves that are made for the player until something new happens: a journey, or fighting on."""

from collections.abc import Iterable, Iterator
from itertools import islice, takewhile

from lonehand.play.events import Begun, DeedDone, Gained, Lost, Reached
from lonehand.play.moments import Choice, Menu, Moment
from lonehand.play.places import Route
from lonehand.play.run import Rolled, Run
from lonehand.rules.events import ChapterBegun, Event, FoeHit, Wounded
from lonehand.rules.procedure import Decision, Option

Errand = Iterator[Option]
"""The answers to give. Each must be played before the next is asked for."""

BREAK_A_JOURNEY = (Rolled, Begun, Wounded, Gained, Lost, DeedDone, ChapterBegun)


def journey(run: Run, route: Route) -> Errand:
    menu = run.position.point.step
    for move in route.moves:
        if not isinstance(run.moment, Menu) or run.position.point[:2] != (menu, "way"):
            return
        choice = next((each for each in run.moment.options if each.step == move.choice), None)
        if choice is None:
            return
        known, menu = len(run.learnt), move.menu
        yield choice
        news = (
            kind in ("read", "offered") for kind, _ in islice(reversed(run.learnt), len(run.learnt) - known)
        )
        steps = (run.story.steps[each] for each in _reached(run.events))
        triggered = any(step.key == "triggers" and not step.repeats for step in steps)
        if any(news) or triggered or any(isinstance(each, BREAK_A_JOURNEY) for each in run.events):
            return


def in_fight(run: Run) -> bool:
    return isinstance(run.moment, Decision) and any(side.measure == "health" for side in run.standings)


def fighting(run: Run) -> Errand:
    """The defaults, until a foe falls, the story breaks in, a new action comes, or a wound is a bad one."""
    actions = _last_actions(run)
    while isinstance(decision := run.moment, Decision):
        yield decision.options[decision.default]
        wounded = any(isinstance(each, Wounded) for each in run.events)
        fallen = any(isinstance(each, FoeHit) and not each.health for each in run.events)
        if fallen or _reached(run.events) or (wounded and run.badly_hurt):
            return
        if (now := _actions(run.moment)) is not None:
            if now - actions:
                return
            actions = now


def _actions(moment: Moment) -> set[int] | None:
    """Those that the story offers, or None where it is not the hero's action."""
    if not isinstance(moment, Decision) or not moment.acts:
        return None
    return {each.step for each in moment.options if isinstance(each, Choice)}


def _last_actions(run: Run) -> set[int]:
    """As the player last saw them in this fight."""
    positions = (run.position, *(mark.position for mark in reversed(run.marks)))
    moments = (
        run.engine.start(each).moment for each in takewhile(lambda each: each.phase is not None, positions)
    )
    return next((each for each in map(_actions, moments) if each is not None), set())


def _reached(events: Iterable[Event]) -> list[int]:
    return [each.step for each in events if isinstance(each, Reached)]
