"""Finds, in the adventure as it is now, the steps that a save names.

A step with an `id` is found by it, wherever it has gone. The others are paired with the steps of the same
list, each at most once, surest evidence first. Since the save has the fingerprints of a whole list, a choice
that is still there can never be taken for one that has been retyped or removed.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping
from itertools import product

from lonehand.play.answers import gist
from lonehand.saves.fingerprints import Fingerprint, fingerprint, shared_words
from lonehand.saves.paths import LISTS, Head, members, scene_of, scene_path
from lonehand.saves.renames import ALIKE, Renames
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
NEARLY_SAME = 0.8


class Matches:
    def __init__(self, story: Story, saved: Mapping[str, Fingerprint], renames: Renames) -> None:
        self.story, self.saved, self.renames = story, saved, renames
        self.found: dict[str, int] = {}
        self.guessed: set[str] = set()
        """Paths that are paired with a step whose words are not plainly the same."""
        self.replaced: set[str] = set()
        """Paths that are paired with nothing, in a list that has a new step which might be one of them."""
        self._by_id()
        self._taken = set(self.found.values())
        lists = defaultdict(list)
        for path in sorted(saved, key=lambda path: path.count("/")):
            within, _, name = path.rpartition("/")
            if within != "scenes":
                lists[within, name.partition(" ")[0]].append(path)
        for (within, key), paths in lists.items():
            head = self.step(within) if within else key
            if head is not None:
                self._pair_list(paths, head, key)

    def step(self, path: str) -> int | None:
        scene = scene_of(path)
        if scene is not None and path == scene_path(scene):
            return self.story.scenes.get(self.renames.scene(scene))
        return self.found.get(path)

    def _by_id(self) -> None:
        """An id is one of a kind only in its scene. In another scene, the step must bear it out."""
        wanted = Counter(saved["id"] for saved in self.saved.values() if "id" in saved)
        bearers: dict[str | None, dict[str | None, int]] = defaultdict(dict)
        for number, step in enumerate(self.story.steps if wanted else ()):
            if step.id in wanted:
                bearers[step.id][step.scene] = number
        for path, saved in self.saved.items():
            scenes, scene = bearers[saved.get("id")], scene_of(path)
            if (here := scene and self.renames.scene(scene)) in scenes:
                self.found[path] = scenes[here]
            elif len(scenes) == 1 == wanted[saved.get("id")]:
                (number,) = scenes.values()
                now = fingerprint(self.story, number, self.renames.former)
                if any(part in saved and saved[part] == now.get(part) for part in ("say", "does", "text")):
                    self.found[path] = number

    def _pair_list(self, paths: list[str], head: Head, key: str) -> None:
        numbers = [number for number in members(self.story, head) if self.story.steps[number].key == key]
        old = {path: self._features(self.saved[path]) for path in paths if path not in self.found}
        new = {
            n: self._features(fingerprint(self.story, n, self.renames.former))
            for n in numbers
            if n not in self._taken
        }
        for evidence in EVIDENCE if key in LISTS else [""]:
            if old and new:
                self._round(old, new, evidence.split())
        if old and new:
            self._pair_alike(old, new)
        if key in ("branch", "random") and len(paths) == len(numbers):
            self.found |= {p: n for p, n in zip(paths, numbers, strict=True) if p in old and n in new}
        if any(self.story.steps[number].once for number in new):
            self.replaced |= old.keys() - self.found.keys()

    def _pair_alike(self, old: dict[str, Fingerprint], new: dict[int, Fingerprint]) -> None:
        """By likeness of label or text, the closest first.

        To take a new step for a used one hides it, and to take a used one for new pays it twice. So a step
        that pays nothing needs a closer likeness than one with effects.
        """
        if len(old) * len(new) > MOST_WEIGHED:
            return
        likeness = {(path, number): _likeness(old[path], new[number]) for path, number in product(old, new)}
        for path, number in sorted(likeness, key=lambda pair: -likeness[pair]):
            if path in old and number in new and not ("id" in old[path] and "id" in new[number]):
                paying = "does" in old[path] and "does" in new[number]
                if likeness[path, number] >= (ALIKE if paying else NEARLY_SAME):
                    self._pair(old, new, path, number)

    def _pair(self, old: dict[str, Fingerprint], new: dict[int, Fingerprint], path: str, number: int) -> None:
        self.found[path] = number
        before, now = old.pop(path), new.pop(number)
        if before["say"] and _likeness(before, now) < NEARLY_SAME:
            self.guessed.add(path)

    def _features(self, saved: Fingerprint) -> Fingerprint:
        features = {**saved, "say": gist(saved.get("say", ""))}
        for digest, scenes in (("does", "to"), ("if", "visited")):
            if digest in saved:
                features[digest] = (saved[digest], frozenset(map(self.renames.scene, saved.get(scenes, ()))))
        return features

    def _round(self, old: dict[str, Fingerprint], new: dict[int, Fingerprint], parts: list[str]) -> None:
        def sign(saved: Fingerprint) -> Hashable:
            if all(saved.get(part[:-1]) for part in parts if part.endswith("!")):
                return tuple([saved.get(part.rstrip("!")) for part in parts])
            return None

        groups: dict[Hashable, tuple[list[str], list[int]]] = defaultdict(lambda: ([], []))
        for path, saved in old.items():
            groups[sign(saved)][0].append(path)
        for number, saved in new.items():
            groups[sign(saved)][1].append(number)
        groups.pop(None, None)
        for paths, numbers in groups.values():
            labels = {path: old[path]["say"] for path in paths}, {n: new[n]["say"] for n in numbers}
            for path, number in _pairs(*labels):
                # Their ids differ, so it takes the author's own words to show that they are one step.
                if "id" not in old[path] or "id" not in new[number] or {"say", "say!", "text!"} & {*parts}:
                    self._pair(old, new, path, number)


def _closeness(old: str, new: str) -> float:
    from difflib import SequenceMatcher

    return SequenceMatcher(None, old[:200], new[:200]).ratio()


def _likeness(old: Fingerprint, new: Fingerprint) -> float:
    """From 0 to 1, by whichever of label and text is closer. A label only added to is nearly the same."""
    shorter, longer = sorted((old["say"], new["say"]), key=len)
    if old["say"] == new["say"] != "" or old.get("text", "") == new.get("text"):
        return 1.0
    by_label = max(_closeness(shorter, longer), NEARLY_SAME * longer.startswith(shorter)) if shorter else 0.0
    # Two texts that share half their words are seldom about different things.
    return max(by_label, min(1.0, shared_words(old, new) * NEARLY_SAME / 0.5))


def _pairs(old: dict[str, str], new: dict[int, str]) -> list[tuple[str, int]]:
    """Among steps that are otherwise alike, the closest labels go together, and the rest in their order."""
    pairs = []
    if 1 < len(old) * len(new) <= MOST_WEIGHED:
        closeness = {(path, number): _closeness(old[path], new[number]) for path, number in product(old, new)}
        # Where some were added or removed, order says less than even a slight likeness does.
        least = ALIKE if len(old) == len(new) else 0
        for path, number in sorted(closeness, key=lambda pair: -closeness[pair]):
            if path in old and number in new and closeness[path, number] >= least:
                pairs.append((path, number))
                del old[path], new[number]
    return pairs + list(zip(old, new, strict=False))
