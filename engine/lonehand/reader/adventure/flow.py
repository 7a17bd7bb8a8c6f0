"""What can be known of the way through a story without playing it."""

from collections import defaultdict

from lonehand.parsing.problems import quote
from lonehand.parsing.reading import Reading
from lonehand.story.components import components
from lonehand.story.edges import edges_of_step, way_back
from lonehand.story.steps import Back, Call, Challenge, Exit, Return, Step
from lonehand.story.story import Story


def check_flow(reading: Reading, story: Story) -> None:
    """Reports each step with nowhere to go, and each call that can come round to itself."""
    calls = {number: step.way for number, step in enumerate(story.steps) if isinstance(step.way, Call)}
    never_taken = _check_calls(reading, story, calls) if calls else set()
    death = story.steps[story.scenes[story.death]]
    if any(isinstance(effect, Exit) for effect in death.effects):
        reading.scene, fix = story.death, "take out the entry or the routine that has `go` or `leave`"
        reading.report("not-an-ending", "a dead hero cannot go on from the death scene", death.place, fix)
    for number, step in enumerate(story.steps):
        if (step.way is None or isinstance(step.way, Back)) and way_back(story, step) is None:
            if number in never_taken:
                continue
            reading.scene = step.scene
            message, fix = _stranded(step, {call.scene for call in calls.values() if call.card})
            reading.report("no-way-on", message, step.place, fix)


def _stranded(step: Step, cards: set[str]) -> tuple[str, str]:
    if step.way is not None:
        fix = "take `back` out to return to the same menu, or name a scene with `menu`"
        return "`back` needs a menu written round the one that this came from", fix
    if step.parent is None and step.scene in cards:
        return "the card has no way on", "add `return: true`, or `choices` that each have it"
    if step.parent is None:
        return "the scene has no way on", "add `choices`, `go` or `end`"
    if step.key == "then":
        return (
            "the story comes back to here afterwards, and there is no way on",
            "write a `then` beside it that goes somewhere",
        )
    return f"this `{step.key}` step has no way on, and no menu is written round it", "add `go` or `menu`"


def _check_calls(reading: Reading, story: Story, calls: dict[int, Call]) -> set[int]:
    """Gives the `then` of each call that never returns."""
    # An interruption either comes back to its menu or drops the open calls, so it leads nowhere within one.
    quiet = story._replace(anytime=(), triggers=(), pack=None)
    onward = {
        number: [
            edge.target.step
            for edge in edges_of_step(quiet, number)
            if edge.kind != "die" and edge.trigger != "leave"
        ]
        if step.fight is None or isinstance(story.steps[step.fight].way, Challenge)
        # Its fight is at fault, so there is nothing for it to go back to.
        else []
        for number, step in enumerate(story.steps)
    }
    returning = _returning(story, calls, onward)
    never_taken = {
        call.then for call in calls.values() if story.scenes[call.scene] not in returning and not call.card
    }
    for number, call in calls.items():
        if story.scenes[call.scene] in returning:
            onward[number].append(call.then)
    for group in map(set, components(onward)):
        for number in filter(calls.__contains__, group):
            if story.scenes[calls[number].scene] in group:
                _report_recursion(reading, story.steps[number], calls[number])
    return never_taken


def _report_recursion(reading: Reading, step: Step, call: Call) -> None:
    """The author of a card wrote no `call`, and the step that stands for one has the card's place."""
    if call.card:
        reading.scene, key = call.scene, "draw" if step.key == "random" else "offer"
        where = f" in {quote(step.scene)}" if step.scene else ""
        message = (
            f"the card {quote(call.scene)} can lead back to the `{key}`{where} while it is still in play"
        )
        fix = (
            f"end the card with `return: true`, which goes on after the `{key}`; "
            "or to name the next scene, write `leave` in place of `go` or `menu`"
        )
    else:
        reading.scene = step.scene
        message = f"{quote(call.scene)} can lead back to this call before it returns"
        fix = "end each way through the called scene with `return: true` or `leave`, or use `go` here"
    reading.report("recursive-call", message, step.place, fix)


def _returning(story: Story, calls: dict[int, Call], onward: dict[int, list[int]]) -> set[int]:
    """The steps that can reach a `return` of their own. A call can if both its scene and its `then` can."""
    before = defaultdict(list)
    for number, targets in onward.items():
        for target in (*targets, calls[number].then) if number in calls else targets:
            before[target].append(number)
    waiting = [number for number, step in enumerate(story.steps) if isinstance(step.way, Return)]
    found = set(waiting)
    while waiting:
        for number in before[waiting.pop()]:
            call = calls.get(number)
            if number not in found and (call is None or {story.scenes[call.scene], call.then} <= found):
                found.add(number)
                waiting.append(number)
    return found
