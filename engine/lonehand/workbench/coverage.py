"""Which scenes, choices and outcomes of a story no playthrough has reached."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from lonehand.parsing.problems import quote
from lonehand.story.place import Place
from lonehand.story.steps import Call, Step
from lonehand.story.story import Story
from lonehand.story.text import unshielded, wording

KINDS = ("scene", "choice", "outcome")


class Gap(NamedTuple):
    place: Place
    what: str


class Coverage:
    def __init__(self, story: Story) -> None:
        self.story = story
        self.reached: set[int] = set()

    def add(self, steps: Iterable[int]) -> None:
        """A step counts for those around it too, since `menu` passes by its scene's beginning."""
        number: int | None
        for number in steps:
            while number is not None and number not in self.reached:
                self.reached.add(number)
                number = self.story.steps[number].parent

    def counts(self) -> dict[str, tuple[int, int]]:
        """For each of `KINDS`, how many were reached and how many there are."""
        written = self._written()
        every = Counter(_kind(step) for step in written.values())
        reached = Counter(_kind(step) for number, step in written.items() if number in self.reached)
        return {kind: (reached[kind], every[kind]) for kind in KINDS}

    def gaps(self) -> list[Gap]:
        """In the order of the files. What lies inside a gap is not listed again."""
        return sorted(
            Gap(step.place, self._describe(step))
            for number, step in self._written().items()
            if number not in self.reached and (step.parent is None or step.parent in self.reached)
        )

    def _written(self) -> dict[int, Step]:
        """The steps that the author wrote, without those that the reader supplies."""
        story = self.story
        return {
            number: step
            for number, step in enumerate(story.steps)
            if not (story.built_in_death and step.scene == story.death)
            and step.key != "roll"
            and not (isinstance(step.way, Call) and step.way.card)
            and not (step.key == "then" and not step.effects and step.way is None)
        }

    def _describe(self, step: Step) -> str:
        if step.key == "scenes":
            return f"scene `{step.scene}`"
        if step.key == "triggers":
            return f"trigger {quote(f'if: {step.test}')}" if step.test else "trigger that repeats"
        if step.parent is None:
            return f"anytime choice “{wording(step.say)}”"
        outer = self._describe(self.story.steps[step.parent])
        match step.key:
            case "choices":
                return f"choice “{unshielded(wording(step.say))}” in {outer}"
            case "actions":
                return f"action “{wording(step.say)}” in {outer}"
            case "events":
                return f"event {quote(f'if: {step.test}')} in {outer}" if step.test else f"event in {outer}"
            case "ask":
                return f"answer “{step.answers[0]}” in {outer}"
            case "branch" if step.test:
                return f"`branch` entry {quote(f'if: {step.test}')} in {outer}"
            case "branch" | "random":
                return f"`{step.key}` entry in {outer}"
        return f"`{step.key}` of {outer}"


def _kind(step: Step) -> str:
    if step.key == "scenes":
        return "scene"
    return "choice" if step.key in ("choices", "ask", "anytime", "actions") else "outcome"
