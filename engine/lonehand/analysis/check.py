"""What the searches of all the heroes come to: each fault once, and what none of them reached."""

from collections.abc import Iterator
from dataclasses import replace

from lonehand.analysis.search import Finding, Lives, Search
from lonehand.rules.hero import Hero
from lonehand.story.story import Story
from lonehand.story.text import wording


def new_and_veteran(story: Story, hero: Hero) -> Lives:
    """The hero with no deeds, and with all that the story asks about."""
    deeds = tuple(sorted(str(slot.name) for slot in story.asked if slot.kind == "deed"))
    return (hero, replace(hero, deeds=deeds)) if deeds else (hero,)


def findings(story: Story, searches: list[Search]) -> list[Finding]:
    """In the order of the files. Of several ways to one fault, the shortest is kept."""
    once: dict[object, Finding] = {}
    every = [finding for search in searches for finding in search.findings]
    for finding in sorted(every, key=lambda finding: len(finding.way or ())):
        whose = finding.hero.name if finding.hero and finding.code == "unwinnable" else None
        once.setdefault((finding.code, finding.place, whose), finding)
    found = list(once.values())
    if not any(search.excess for search in searches):
        found += _unreachable(story, set[int]().union(*(search.steps for search in searches)))
    return sorted(found, key=lambda finding: finding.place)


def _unreachable(story: Story, begun: set[int]) -> Iterator[Finding]:
    """Scenes and choices, but not the choices inside what is already reported."""
    # `menu` uses a scene without beginning it.
    reached = begun | {story.steps[number].parent for number in begun}
    for number, step in enumerate(story.steps):
        if number in reached or (step.parent is not None and step.parent not in reached):
            continue
        if step.key == "scenes" and not (story.built_in_death and step.scene == story.death):
            yield Finding("unreachable", f"no game reaches the scene `{step.scene}`", step.place, step.scene)
        elif step.key in ("choices", "anytime", "ask"):
            what = f"choice `{wording(step.say)}`" if step.say else f"answer `{step.answers[0]}`"
            yield Finding("unreachable", f"the {what} is never on offer", step.place, step.scene)
