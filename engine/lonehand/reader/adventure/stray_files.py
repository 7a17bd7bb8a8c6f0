"""Files that lie in an adventure's folder and are no part of it. Each gets one problem, not one a line."""

from collections import Counter
from pathlib import Path

from lonehand.parsing.problems import Problem, quote
from lonehand.parsing.tree import Node

_MOVE_OUT = "every `.yaml` file in the folder is read as part of the story, so move"


def stray_files(roots: list[Node]) -> list[Problem]:
    """The main file's tree is the first."""
    homes: dict[str, str] = {}
    found = []
    for root in roots:
        keys = root.value if isinstance(root.value, dict) else {}
        scenes = keys["scenes"].value if "scenes" in keys and isinstance(keys["scenes"].value, dict) else {}
        shared = Counter(homes[scene] for scene in scenes if scene in homes)
        if root is not roots[0] and (problem := _stray(root.file, keys, shared, len(scenes))):
            found.append(problem)
        else:
            homes |= dict.fromkeys(scenes, root.file)
    return found


def _stray(file: str, keys: dict[str, Node], shared: Counter[str], scenes: int) -> Problem | None:
    """`shared` counts the scenes that it has in common with each earlier file."""
    if "steps" in keys and "scenes" not in keys:
        name = Path(file).stem.replace(".play", "") + ".play.yaml"
        message = "this looks like a playthrough, but its name does not end in `.play.yaml`"
        return Problem("misplaced-key", message, keys["steps"].key_place, fix=f"call it {quote(name, 300)}")
    if "title" in keys and "scenes" in keys:
        message = "this has a `title` of its own, so it looks like a copy or another adventure"
        fix = f"{_MOVE_OUT} it out" + ("" if shared else "; or if it is a part, take out its `title`")
        return Problem("misplaced-key", message, keys["title"].key_place, fix=fix)
    for other, count in shared.most_common(1):
        if count > max(1, scenes / 2):
            message = f"{count} of these scenes are also in {other}, so one file looks like a copy"
            return Problem(
                "duplicate-key", message, keys["scenes"].key_place, fix=f"{_MOVE_OUT} the copy out"
            )
    return None
