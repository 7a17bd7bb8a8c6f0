"""Leaving out the words that first play never reads. Filling them in is most of the cost of a menu."""

from lonehand.story.expression import can_fail
from lonehand.story.steps import Step
from lonehand.story.story import Story
from lonehand.story.text import Template, expressions


def unlabelled(story: Story) -> Story:
    """Words that might divide by zero stay, since they can stop a game."""
    steps = tuple(
        step if _may_fail(step) else step._replace(say=(), locked=(), shown=None) for step in story.steps
    )
    return story._replace(steps=steps, status=story.status if _risky(story.status) else ())


def _may_fail(step: Step) -> bool:
    return _risky(step.say + step.locked) or (step.shown is not None and can_fail(step.shown))


def _risky(template: Template) -> bool:
    return any(map(can_fail, expressions(template)))
