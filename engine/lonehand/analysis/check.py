"""What the searches of all the heroes come to: each fault once, and what none of them reached."""

from collections import defaultdict
from collections.abc import Iterator

from lonehand.analysis.findings import Finding, brought
from lonehand.analysis.search import NAMED, Search
from lonehand.story.edges import edges_of_step
from lonehand.story.expression import Builtin, Knows, parts
from lonehand.story.steps import Branch, Step, children
from lonehand.story.story import Story
from lonehand.story.text import wording

CHANGING = ("health", "load", "packed")
"""The built-in names that tell how a game is going. The others tell what kind of hero plays it."""


def findings(story: Story, searches: list[Search]) -> list[Finding]:
    """In the order of the files. Of several ways to one fault, the shortest is kept."""
    every = [finding for search in searches for finding in search.findings]
    once: dict[object, Finding] = {}
    for finding in sorted(every, key=lambda finding: len(finding.way or ())):
        once.setdefault((finding.code, finding.place), finding)
    found = [finding for finding in once.values() if finding.code != "unwinnable"]
    found += _unwinnable([finding for finding in every if finding.code == "unwinnable"])
    errors = {finding.place for finding in found if finding.way is not None and finding.code != "doomed"}
    found = [finding for finding in found if finding.code != "doubt" or finding.place not in errors]
    return sorted(found + _absent(story, searches)[0], key=lambda finding: finding.place)


def unseen(story: Story, searches: list[Search]) -> list[Finding]:
    """What no game was seen to reach, though that could not be ruled out."""
    return _absent(story, searches)[1]


def _unwinnable(each: list[Finding]) -> Iterator[Finding]:
    """One for all the heroes who cannot win with the same deeds and keepsakes."""
    alike: dict[str, dict[str, Finding]] = defaultdict(dict)
    named = set()
    for finding in each:
        if (hero := finding.hero) and hero.name not in named:
            named.add(hero.name)
            past = ", ".join(brought(hero))
            alike[f" (with {past})" if past else ""][hero.name] = finding
    for past, group in alike.items():
        first = next(iter(group.values()))
        yield first._replace(message=f"{', '.join(group)}{past} {first.message}")


def _absent(story: Story, searches: list[Search]) -> tuple[list[Finding], list[Finding]]:
    """What is unreachable, and what is just unseen. The steps inside one of those are left out."""
    begun = set[int]().union(*(each.steps | each.hidden for each in searches))
    # `menu` uses a scene without beginning it.
    reached = begun | {story.steps[number].parent for number in begun}
    unreachable, not_seen = list[Finding](), list[Finding]()
    reported: set[int | None] = set()
    for_others = _for_other_heroes(story, reached)
    for number, step in enumerate(story.steps):
        if step.parent in reported:
            reported.add(number)
        elif (
            number not in reached
            and step.key in NAMED
            and not (story.built_in_death and step.scene == story.death)
        ):
            reported.add(number)
            inner = [each for each in children(step.way) if story.steps[each].key in NAMED]
            if number in for_others:
                what = f"{_words(step)[0]}, which may be for another kind of hero"
                not_seen.append(Finding("unseen", what, step.place, step.scene))
            elif all(search.never.issuperset([number, *inner]) for search in searches):
                unreachable.append(Finding("unreachable", _words(step)[1], step.place, step.scene))
            else:
                not_seen.append(Finding("unseen", _words(step)[0], step.place, step.scene))
    return unreachable, not_seen


def _for_other_heroes(story: Story, reached: set[int | None]) -> set[int]:
    """The steps that were not reached, and lie behind an `if` about the hero's sheet."""

    def asks_who(step: Step) -> bool:
        return step.condition is not None and any(
            isinstance(part, Knows) or (isinstance(part, Builtin) and part.name not in CHANGING)
            for part in parts(step.condition)
        )

    waiting: list[int] = []
    for number, step in enumerate(story.steps):
        if asks_who(step) and (step.parent is None or step.parent in reached):
            # One entry of a branch decides for those after it too.
            way = None if step.parent is None else story.steps[step.parent].way
            waiting += children(way) if isinstance(way, Branch) else [number]
    found: set[int] = set()
    for number in waiting:
        if number not in reached and number not in found:
            found.add(number)
            waiting += [edge.target.step for edge in edges_of_step(story, number)]
            waiting += children(story.steps[number].way)
    return found


def _words(step: Step) -> tuple[str, str]:
    """Its name, and what is said if it is unreachable."""
    if step.key == "scenes":
        return f"the scene `{step.scene}`", f"no game reaches the scene `{step.scene}`"
    if step.key == "triggers":
        return "a trigger", "the trigger never fires: its `if` does not hold at any menu"
    if step.key == "events":
        return "an event", "the event never runs: its `if` does not hold at the end of any round"
    what = f"the answer `{step.answers[0]}`" if step.key == "ask" else f"the choice `{wording(step.say)}`"
    return what, f"{what} is never on offer"
