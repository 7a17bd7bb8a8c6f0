"""How often each tag comes up in some adventures, for a player who is making a hero."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache

from lonehand.parsing.problems import Unreadable
from lonehand.reader.adventure.story import read_adventure
from lonehand.reader.content import bundled_adventures
from lonehand.rules.situation import Ordeal, Tags
from lonehand.rulesets.registry import RULESETS
from lonehand.rulesets.talents import TagCounts
from lonehand.story.expression import Knows, parts
from lonehand.story.steps import Challenge, Step, Undergo
from lonehand.story.story import Story


def count_tags(stories: Iterable[Story], rules: str) -> TagCounts:
    """Once for each challenge or effect that rolls with the tag, and each step whose `if` asks for it."""
    steps = (step for story in stories if rules in story.rules for step in story.steps)
    return Counter(tag for step in steps for tags in _uses(step, rules) for tag in sorted(tags))


@cache
def installed_tag_counts(rules: str) -> TagCounts:
    stories = []
    for path in bundled_adventures().values():
        with suppress(Unreadable):
            stories.append(read_adventure(path))
    return count_tags(stories, rules)


def _uses(step: Step, rules: str) -> Iterator[Tags]:
    tags = RULESETS[rules].referee.tags
    if isinstance(step.way, Challenge):
        yield tags(step.way.situation)
    yield from (tags(Ordeal(effect.kind)) for effect in step.effects if isinstance(effect, Undergo))
    if step.condition is not None:
        yield frozenset(part.tag.casefold() for part in parts(step.condition) if isinstance(part, Knows))
