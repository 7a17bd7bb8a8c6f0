"""What the player has learnt, to one short word for each lesson and back.

A long game learns thousands of steps, and their fingerprints would be most of the save. So each is kept as
two digests: one of its `id` or label, and one of what it does. Either finds it again after an edit.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import islice
from typing import Any
from zlib import crc32

from lonehand.play.learning import Lesson, LessonKind
from lonehand.saves.fingerprints import fingerprint
from lonehand.saves.paths import members, scene_of
from lonehand.saves.renames import Renames
from lonehand.story.story import Story

SIGNS: dict[LessonKind, str] = {"reached": "+", "exited": ">", "offered": "?"}


class Lessons:
    """The words of a run's lessons, in the order learnt."""

    def __init__(self, story: Story) -> None:
        self.story, self.words = story, list[str]()
        self._names = cache(lambda scene: step_names(story, scene, scene))

    def follow(self, learnt: dict[Lesson, None]) -> None:
        """Call it after each change, since the last may have been taken back."""
        del self.words[len(learnt) :]
        new = islice(reversed(learnt), len(learnt) - len(self.words))
        self.words += [self._word(*lesson) for lesson in new][::-1]

    def _word(self, kind: LessonKind, number: int) -> str:
        if kind == "read":
            return f"{number:08x}"
        by_words, by_doings = self._names(self.story.steps[number].scene)[number]
        return by_words + SIGNS[kind] + by_doings


def recalled(story: Story, renames: Renames, run: Mapping[str, Any]) -> list[Lesson | None]:
    """The lessons of a saved run, with None for each that is about a step which has gone."""
    words = run.get("learnt", "").split()
    scenes = dict.fromkeys([None, *run["memory"].get("visited", ()), *map(scene_of, run["steps"])])
    steps: dict[str, int] = {}
    for scene in scenes if words else ():
        if (now := scene and renames.scene(scene)) is None or now in story.scenes:
            for number, (by_words, by_doings) in step_names(story, now, scene).items():
                steps |= dict.fromkeys((by_words + by_doings, by_words, by_doings), number)
    return [_lesson(word, steps) for word in words]


def step_names(story: Story, scene: str | None, known_as: str | None) -> dict[int, tuple[str, str]]:
    """The two digests of each step in a scene, or for None, of each in `anytime` and `triggers`."""
    names = _digest(f"words {known_as}"), _digest(f"doings {known_as}")
    if scene is None:
        return dict(_family_names(story, (*story.anytime, *story.triggers), *names))
    number = story.scenes[scene]
    return {number: names, **dict(_family_names(story, members(story, number), *names))}


def _family_names(
    story: Story, family: Iterable[int], words: str, doings: str
) -> Iterator[tuple[int, tuple[str, str]]]:
    features = {}
    for number in family:
        step, found = story.steps[number], fingerprint(story, number, {})
        does = " ".join([found.get("does") or found.get("text", ""), *found.get("to", ())])
        features[number] = f"{step.key} {step.id or found.get('say') or step.test}", f"{step.key} {does}"
    alike, before = Counter(does for _, does in features.values()), Counter[tuple[str, str]]()
    for number, (says, does) in features.items():
        before.update([("says", says), ("does", does)])
        # Of several that do the same, none may be taken for another that has been removed.
        names = (
            _digest(f"{words} {says} {before['says', says]}"),
            _digest(f"{doings} {does} {before['does', does]} of {alike[does]}"),
        )
        yield number, names
        yield from _family_names(story, members(story, number), *names)


def _digest(text: str) -> str:
    return f"{crc32(text.encode(errors='replace')):08x}"


def _lesson(word: str, steps: Mapping[str, int]) -> Lesson | None:
    by_words, sign, by_doings = word[:8], word[8:9], word[9:]
    if not sign:
        return None if word.strip("0123456789abcdef") else ("read", int(word, 16))
    step = next((steps[name] for name in (by_words + by_doings, by_words, by_doings) if name in steps), None)
    return next(((kind, step) for kind, its in SIGNS.items() if its == sign and step is not None), None)
