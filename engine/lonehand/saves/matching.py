"""Finds, in the adventure as it is now, the steps that a save names.

A step with an `id` is found by it, wherever it has gone. The others are paired with the steps of the same
list, each at most once, surest evidence first. Since the save has the likenesses of a whole list, a choice
that is still there can never be taken for one that has been retyped or removed.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Mapping
from itertools import product

from lonehand.play.moments import gist
from lonehand.saves.fingerprints import LISTS, Head, Likeness, likeness, members, scene_of, scene_path
from lonehand.story.story import Story

EVIDENCE = (
    "say does text if",
    "say does text",
    "say! does if",
    "say! does",
    "say! text!",
    "does text! if",
    "does text!",
    "say! if",
    "say!",
    "text!",
    "does if!",
    "say if!",
    "does!",
)
"""In each round, the parts that must agree. One marked `!` must also be there at all."""
MOST_WEIGHED = 2500
"""Pairs of labels to compare in one round, past which steps are paired in their order."""
ALIKE = 0.6


def scene_names(story: Story) -> dict[str, str]:
    """The id that each scene has now, by its former ones."""
    steps = story.steps
    return {
        was: now for now, step in story.scenes.items() for was in steps[step].was if was not in story.scenes
    }


class Matches:
    def __init__(self, story: Story, saved: Mapping[str, Likeness], variables: Collection[str]) -> None:
        """`variables` are those that the save has."""
        self.story, self.saved = story, saved
        self.renamed = scene_names(story)
        self.former = {
            name: was
            for name, variable in story.variables.items()
            for was in variable.was
            if was in variables
        }
        self.found: dict[str, int] = {}
        self._by_id()
        self._taken = set(self.found.values())
        lists = defaultdict(list)
        for path in sorted(saved, key=lambda path: path.count("/")):
            within, _, name = path.rpartition("/")
            lists[within, name.partition(" ")[0]].append(path)
        for (within, key), paths in lists.items():
            head = self.step(within) if within else key
            if head is not None:
                self._pair_list(paths, head, key)

    def scene(self, name: str) -> str:
        return self.renamed.get(name, name)

    def step(self, path: str) -> int | None:
        scene = scene_of(path)
        if scene is not None and path == scene_path(scene):
            return self.story.scenes.get(self.scene(scene))
        return self.found.get(path)

    def _by_id(self) -> None:
        """An id is one of a kind only in its scene. In another scene, the step must bear it out."""
        wanted = Counter(like["id"] for like in self.saved.values() if "id" in like)
        bearers: dict[str | None, dict[str | None, int]] = defaultdict(dict)
        for number, step in enumerate(self.story.steps if wanted else ()):
            if step.id in wanted:
                bearers[step.id][step.scene] = number
        for path, like in self.saved.items():
            scenes, scene = bearers[like.get("id")], scene_of(path)
            if (here := scene and self.scene(scene)) in scenes:
                self.found[path] = scenes[here]
            elif len(scenes) == 1 == wanted[like.get("id")]:
                (number,) = scenes.values()
                now = likeness(self.story, number, self.former)
                if any(part in like and like[part] == now.get(part) for part in ("say", "does", "text")):
                    self.found[path] = number

    def _pair_list(self, paths: list[str], head: Head, key: str) -> None:
        numbers = [number for number in members(self.story, head) if self.story.steps[number].key == key]
        old = {path: self._features(self.saved[path]) for path in paths if path not in self.found}
        new = {
            n: self._features(likeness(self.story, n, self.former)) for n in numbers if n not in self._taken
        }
        rounds = list(EVIDENCE)
        if key != "triggers":
            # Steps with no effects at all are alike too. A trigger has no label to bear that out.
            rounds.append("does")
        for evidence in rounds if key in LISTS else [""]:
            if old and new:
                self._round(old, new, evidence.split())
        if key in ("branch", "random") and len(paths) == len(numbers):
            self.found |= {p: n for p, n in zip(paths, numbers, strict=True) if p in old and n in new}

    def _features(self, like: Likeness) -> Likeness:
        features = {**like, "say": gist(like.get("say", ""))}
        for digest, scenes in (("does", "to"), ("if", "visited")):
            if digest in like:
                features[digest] = (like[digest], frozenset(map(self.scene, like.get(scenes, ()))))
        return features

    def _round(self, old: dict[str, Likeness], new: dict[int, Likeness], parts: list[str]) -> None:
        def sign(like: Likeness) -> Hashable:
            if all(like.get(part[:-1]) for part in parts if part.endswith("!")):
                return tuple([like.get(part.rstrip("!")) for part in parts])
            return None

        groups: dict[Hashable, tuple[list[str], list[int]]] = defaultdict(lambda: ([], []))
        for path, like in old.items():
            groups[sign(like)][0].append(path)
        for number, like in new.items():
            groups[sign(like)][1].append(number)
        groups.pop(None, None)
        for paths, numbers in groups.values():
            labels = {path: old[path]["say"] for path in paths}, {n: new[n]["say"] for n in numbers}
            for path, number in _pairs(*labels):
                # Their ids differ, so it takes the author's own words to show that they are one step.
                if "id" not in old[path] or "id" not in new[number] or {"say", "say!", "text!"} & {*parts}:
                    self.found[path] = number
                    del old[path], new[number]


def _pairs(old: dict[str, str], new: dict[int, str]) -> list[tuple[str, int]]:
    """Among steps that are otherwise alike, the closest labels go together, and the rest in their order."""
    pairs = []
    if 1 < len(old) * len(new) <= MOST_WEIGHED:
        from difflib import SequenceMatcher

        closeness = {
            (path, number): SequenceMatcher(None, old[path][:200], new[number][:200]).ratio()
            for path, number in product(old, new)
        }
        # Where some were added or removed, order says less than even a slight likeness does.
        least = ALIKE if len(old) == len(new) else 0
        for path, number in sorted(closeness, key=lambda pair: -closeness[pair]):
            if path in old and number in new and closeness[path, number] >= least:
                pairs.append((path, number))
                del old[path], new[number]
    return pairs + list(zip(old, new, strict=False))
