"""Which names in a save the adventure now has under another: by `was`, or by being plainly the same."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from lonehand.play.answers import gist
from lonehand.saves.fingerprints import Fingerprint, fingerprint, shared_words
from lonehand.saves.paths import members, scene_of, scene_path
from lonehand.story.story import Story
from lonehand.story.text import wording

ALIKE = 0.6
SAME = 3.0
"""The likeness of two scenes that agree in their text, their labels and what they do."""
MOST_MARKS, MOST_WEIGHED = 5, 20


def saved_names(story: Story) -> dict[str, str]:
    """What a save keeps of ids: each item's name, and the new id of each foe or deed with a `was`."""
    heirs = {f"{kind} {id}": "" for (kind, _), id in story.renamed.items()}
    return heirs | {f"item {id}": item.name for id, item in story.items.items()}


def scene_names(story: Story) -> dict[str, str]:
    """The id that each scene has now, by those in its `was`."""
    steps = story.steps
    return {
        was: now for now, step in story.scenes.items() for was in steps[step].was if was not in story.scenes
    }


class Renames:
    def __init__(self, story: Story, run: Mapping[str, Any]) -> None:
        """`run` is as a save has it."""
        self.story, self._run = story, run
        self.former: dict[tuple[str, str], str] = {}
        self._heirs = dict(story.renamed)
        variables, names = run["memory"].get("vars", {}), run.get("names", {})
        for name, variable in story.variables.items():
            self._follow("var", name, [was for was in variable.was if was in variables])
        for (kind, was), id in story.renamed.items():
            if f"{kind} {id}" not in names and ((kind, id) not in self.former or f"{kind} {was}" in names):
                self._follow(kind, id, [was])
        self._follow_items(names)
        self._scenes = scene_names(story)
        self.known_scenes = self._known_scenes()
        self.guessed_scenes: dict[str, str] = {}
        """Those that are followed, though they are not the same in every way."""
        self._follow_scenes()

    def now(self, kind: str, name: str) -> str:
        return self._heirs.get((kind, name), name)

    def scene(self, name: str) -> str:
        return self._scenes.get(name, name)

    def _follow(self, kind: str, id: str, olds: list[str]) -> None:
        for old in olds:
            self.former[kind, id], self._heirs[kind, old] = old, id

    def _follow_items(self, names: Mapping[str, str]) -> None:
        """An item that is new to the save, with the very name of one that has gone, is that one."""
        new = defaultdict(list)
        for id, item in self.story.items.items():
            if f"item {id}" not in names and ("item", id) not in self.former:
                new[item.name].append(id)
        for key, name in names.items():
            kind, _, old = key.partition(" ")
            if kind == "item" and self.now(kind, old) not in self.story.items and len(new[name]) == 1:
                self._follow(kind, new[name].pop(), [old])

    def _known_scenes(self) -> set[str]:
        run = self._run
        named = {
            scene
            for each in run["steps"].values()
            for key in ("to", "visited")
            for scene in each.get(key, ())
        }
        stood = (each["at"] for each in (run["now"], *run["undo"]))
        return named.union(
            run["memory"].get("visited", ()), filter(None, map(scene_of, (*run["steps"], *stood)))
        )

    def _follow_scenes(self) -> None:
        """A scene that has gone is the one, of those that the save never names, that is most like it."""
        story, saved = self.story, self._run["steps"]
        labels: dict[str, set[str]] = {}
        for path, each in saved.items():
            if (scene := scene_of(path)) is not None and self.scene(scene) not in story.scenes:
                own = path.count("/") == 2 and "say" in each
                labels.setdefault(scene, set()).update([gist(each["say"])] if own else [])
        if not labels:
            return
        unknown = story.scenes.keys() - set(map(self.scene, self.known_scenes))
        new = {scene: self._describe(story.scenes[scene]) for scene in sorted(unknown)}
        # Only scenes with something in common are weighed, so that renaming a whole book stays quick.
        index = defaultdict(list)
        for scene, (now, its_labels) in new.items():
            for mark in _marks(now, its_labels):
                index[mark].append(scene)
        for scene, old_labels in labels.items():
            old = saved.get(scene_path(scene))
            rare = sorted((index[mark] for mark in _marks(old or {}, old_labels) if index[mark]), key=len)
            candidates = {each for some in rare[:MOST_MARKS] for each in some[:MOST_WEIGHED] if each in new}
            ranked = sorted(
                ((_likeness(old, old_labels, *new[each]), each) for each in candidates), reverse=True
            )
            if ranked and ranked[0][0] and (len(ranked) == 1 or ranked[0][0] > ranked[1][0]):
                likeness, self._scenes[scene] = ranked[0]
                del new[self._scenes[scene]]
                if likeness < SAME:
                    self.guessed_scenes[scene] = self._scenes[scene]

    def _describe(self, number: int) -> tuple[Fingerprint, set[str]]:
        inside = (self.story.steps[each] for each in members(self.story, number))
        labels = {gist(wording(step.say) or " | ".join(step.answers)) for step in inside}
        return fingerprint(self.story, number, self.former), labels - {""}


def _marks(scene: Fingerprint, labels: set[str]) -> set[str]:
    words = scene.get("words", "")
    return {
        scene.get("text", ""),
        scene.get("does", ""),
        *labels,
        *(words[at : at + 4] for at in range(0, len(words), 4)),
    } - {""}


def _likeness(old: Fingerprint | None, old_labels: set[str], new: Fingerprint, labels: set[str]) -> float:
    """From 0, where nothing shows them to be one scene, to `SAME`. Format 1 kept only a scene's labels."""
    common = len(old_labels & labels)
    by_labels = common / len(old_labels | labels) if old_labels else 1.0
    telling_labels = common > 1 and by_labels >= ALIKE
    if old is None:
        return SAME * by_labels if telling_labels else 0.0
    by_text = 1.0 if old.get("text") == new.get("text") else min(0.9, shared_words(old, new))
    same_doings = old.get("does") == new.get("does")
    plain = same_doings and by_text == by_labels == 1 and old.get("to") == new.get("to")
    if not (telling_labels or plain or ("text" in old and by_text >= ALIKE)):
        return 0.0
    return by_text + by_labels + same_doings
