"""A story boiled down to what a map shows: scenes, the challenges that lead out of them, and arrows."""

from typing import NamedTuple

from lonehand.rules.situation import Check, Fight
from lonehand.rules.things import numbered
from lonehand.story.edges import Edge, edges_of_step
from lonehand.story.steps import Call, Challenge, End, Exit, Go, Step, children, guarded
from lonehand.story.story import Story
from lonehand.story.text import wording

DEADLY = "†"
"""Marks where the hero can die. An arrow from each such place to the death scene would bury the rest."""
WON = ("success", "great")
LOST = ("failure", "botch", "beaten")
RARE = ("great", "botch", "beaten")
PLAIN = {"won": "success", "lost": "failure"}


class Box(NamedTuple):
    kind: str
    """start, scene, win, loss, death, check, contest, fight or interruption."""
    lines: list[str]


class Arrow(NamedTuple):
    source: int
    target: int
    kind: str
    """way, won, lost or call."""


class Flowchart:
    """Boxes go by the number of their step, so none of the author's text is ever a name."""

    def __init__(self, story: Story) -> None:
        self.story = story
        self.boxes: dict[int, Box] = {}
        self.arrows: dict[Arrow, list[str]] = {}
        """Each with the labels of all the ways that it stands for."""
        self._deadly: set[int] = set()
        for name in dict.fromkeys([story.start, *story.scenes]):
            self._add_scene(name)
        for number in (*story.anytime, *story.triggers):
            self._add_interruption(number)
        for arrow, labels in self.arrows.items():
            # A plain outcome needs a name only where a rare one shares its arrow.
            plain = PLAIN.get(arrow.kind, "") if any(label in RARE for label in labels) else ""
            labels[:] = filter(None, (label or plain for label in labels))
        for number in self._deadly & self.boxes.keys():
            self.boxes[number].lines[0] += f" {DEADLY}"
        death = story.scenes[story.death]
        if self._deadly:
            self.boxes[death].lines.append(f"from each {DEADLY}")
        elif story.built_in_death and all(arrow.target != death for arrow in self.arrows):
            del self.boxes[death]

    def _add_scene(self, name: str) -> None:
        number = self.story.scenes[name]
        step = self.story.steps[number]
        box = self.boxes[number] = Box("start" if name == self.story.start else "scene", [name])
        if isinstance(step.way, End):
            self.boxes[number] = Box(step.way.kind, list(dict.fromkeys([name, step.way.kind])))
        elif isinstance(step.way, Challenge):
            kind, words = _challenge(step.way)
            self.boxes[number] = Box(kind if box.kind == "scene" else box.kind, [name, words])
        self._follow(number, number, "way", "")

    def _add_interruption(self, number: int) -> None:
        step = self.story.steps[number]
        trigger = [
            "after each choice" if step.repeats else "trigger",
            *([f"if {step.test}"] if step.test else []),
        ]
        self.boxes[number] = Box("interruption", ["anytime"] if step.key == "anytime" else trigger)
        self._enter(number, number, "way", step.id or "")
        if number not in self._deadly and not self._leaves(number):
            del self.boxes[number]

    def _follow(self, number: int, box: int, kind: str, label: str) -> None:
        """Draw every way out of a step and the steps inside it, as arrows from `box`."""
        step = self.story.steps[number]
        for effect, tests in guarded(step.effects):
            if isinstance(effect, Exit):
                when = f"if {' and '.join(each.test.text for each in tests)}" if tests else label
                self._point(Arrow(box, self.story.scenes[effect.way.scene], "way"), when)
        for _, edge, (target, _, _, _) in self._edges(number):
            if edge == "die":
                self._deadly.add(box)
            elif edge in ("menu", "call") or (edge == "go" and self._goes_to(step, target)):
                self._point(Arrow(box, target, "call" if edge == "call" else kind), label)
            elif edge in ("option", "outcome"):
                self._enter(target, box, kind, label)
        if isinstance(way := step.way, Call):
            # The edge into a `then` belongs to whichever step returns. On a map it is the caller's.
            self._enter(way.then, box, kind, label)

    def _goes_to(self, step: Step, target: int) -> bool:
        """By its own way on, and not by an entry of a `do`."""
        return isinstance(step.way, Go) and self.story.scenes[step.way.scene] == target

    def _enter(self, number: int, box: int, kind: str, label: str) -> None:
        step = self.story.steps[number]
        if step.key in WON + LOST:
            kind = "won" if step.key in WON else "lost"
        label = _label(step) or label
        if step.key == "branch":
            label = "\n".join(filter(None, (label, self._when(number))))
        if isinstance(step.way, Challenge) or step.key == "roll":
            shape, words = (
                _challenge(step.way) if isinstance(step.way, Challenge) else ("check", f"roll: {step.test}")
            )
            if number == box or not self._leaves(number):
                self.boxes[box].lines.append(words)
            else:
                self.boxes[number] = Box(shape, [words])
                self._point(Arrow(box, number, kind), label)
                box, kind, label = number, "way", ""
        self._follow(number, box, kind, label)

    def _when(self, number: int) -> str:
        """When an entry of a `branch` is taken."""
        step = self.story.steps[number]
        assert step.parent is not None
        entries = children(self.story.steps[step.parent].way)
        if number == entries[-1]:
            return "otherwise" if len(entries) > 1 else ""
        return " ".join(filter(None, ("once" if step.once else "", f"if {step.test}" if step.test else "")))

    def _leaves(self, number: int) -> bool:
        """Some way through the step leads to a scene."""
        return any(
            kind in ("go", "menu", "call") or (kind in ("option", "outcome") and self._leaves(target))
            for _, kind, (target, _, _, _) in self._edges(number)
        )

    def _edges(self, number: int) -> list[Edge]:
        """Each once. Being beaten within a fight is drawn from the fight, and not from each blow."""
        steps = self.story.steps
        found = {(edge.kind, edge.target): edge for edge in edges_of_step(self.story, number)}.values()
        return [edge for edge in found if edge.kind != "outcome" or steps[edge.target.step].parent == number]

    def _point(self, arrow: Arrow, label: str) -> None:
        labels = self.arrows.setdefault(arrow, [])
        if label not in labels:
            labels.append(label)


def _label(step: Step) -> str:
    if step.answers:
        return f"“{step.answers[0]}”"
    if step.key == "events":
        return f"if {step.test}" if step.test else "each round"
    return step.key if step.key in RARE else wording(step.say)


def _challenge(challenge: Challenge) -> tuple[str, str]:
    situation = challenge.situation
    if isinstance(situation, Fight):
        return "fight", f"fight: {', '.join(foe.name for foe in numbered(situation.foes))}"
    kind = "check" if isinstance(situation, Check) else "contest"
    return kind, f"{kind}: {'/'.join(situation.attribute.names)}"
