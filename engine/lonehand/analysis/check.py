"""What the searches of all the heroes come to: each fault once, and what none of them reached."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from lonehand.analysis.findings import Finding
from lonehand.analysis.search import Lives, Search
from lonehand.rules.hero import Hero
from lonehand.story.story import Story
from lonehand.story.text import wording


def lives_of(story: Story, hero: Hero) -> Lives:
    """With no deeds; with all that the story asks about; and, as on a replay, with its keepsakes too."""
    deeds = tuple(sorted(str(slot.name) for slot in story.asked if slot.kind == "deed"))
    keepsakes = tuple(item for item in story.items.values() if item.keepsake)
    veteran = replace(hero, deeds=deeds)
    return tuple(dict.fromkeys([hero, veteran, replace(veteran, keepsakes=keepsakes)]))


def findings(story: Story, searches: list[Search]) -> list[Finding]:
    """In the order of the files. Of several ways to one fault, the shortest is kept."""
    every = [finding for search in searches for finding in search.findings]
    once: dict[object, Finding] = {}
    for finding in sorted(every, key=lambda finding: len(finding.way or ())):
        once.setdefault((finding.code, finding.place), finding)
    found = [finding for finding in once.values() if finding.code != "unwinnable"]
    found += _unwinnable([finding for finding in every if finding.code == "unwinnable"])
    if not any(search.excess for search in searches):
        found += _unreachable(story, set[int]().union(*(each.steps | each.doubtful for each in searches)))
    return sorted(found, key=lambda finding: finding.place)


def _unwinnable(each: list[Finding]) -> Iterator[Finding]:
    """One for all the heroes who cannot win with the same deeds and keepsakes."""
    alike: dict[str, dict[str, Finding]] = defaultdict(dict)
    named = set()
    for finding in each:
        if (hero := finding.hero) and hero.name not in named:
            named.add(hero.name)
            past = ", ".join(f"`{name}`" for name in (*hero.deeds, *(item.id for item in hero.keepsakes)))
            alike[f" (with {past})" if past else ""][hero.name] = finding
    for past, group in alike.items():
        first = next(iter(group.values()))
        yield first._replace(message=f"{', '.join(group)}{past} {first.message}")


def _unreachable(story: Story, begun: set[int]) -> Iterator[Finding]:
    """Scenes, triggers and choices, but not the choices inside what is already reported."""
    # `menu` uses a scene without beginning it.
    reached = begun | {story.steps[number].parent for number in begun}
    reported: set[int | None] = set()
    for number, step in enumerate(story.steps):
        if step.parent in reported:
            reported.add(number)
        elif number in reached or (story.built_in_death and step.scene == story.death):
            continue
        elif step.key == "scenes":
            reported.add(number)
            yield Finding("unreachable", f"no game reaches the scene `{step.scene}`", step.place, step.scene)
        elif step.key == "triggers":
            reported.add(number)
            message = "the trigger never fires: its `if` does not hold at any menu"
            yield Finding("unreachable", message, step.place, None)
        elif step.key == "events":
            reported.add(number)
            message = "the event never runs: its `if` does not hold at the end of any round"
            yield Finding("unreachable", message, step.place, step.scene)
        elif step.key in ("choices", "anytime", "ask", "actions"):
            reported.add(number)
            what = f"answer `{step.answers[0]}`" if step.key == "ask" else f"choice `{wording(step.say)}`"
            yield Finding("unreachable", f"the {what} is never on offer", step.place, step.scene)
