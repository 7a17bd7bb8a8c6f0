"""How a save names a step: by its path in the author's file.

A path is `scenes/cellar/choices 2/success`, `anytime 1` or `triggers 3`. It holds only until the next edit,
so a save also has the fingerprint of each step along it, and of those beside them.
"""

from collections import Counter
from collections.abc import Iterator

from lonehand.story.steps import children
from lonehand.story.story import Story

LISTS = ("choices", "ask", "branch", "random", "actions", "events", "anytime", "triggers")

Head = int | str
"""What a family of steps is written in: a step, `anytime` or `triggers`."""


def scene_path(scene: str) -> str:
    return "scenes/" + scene.replace("~", "~0").replace("/", "~1")


def scene_of(path: str) -> str | None:
    """The scene that a path lies in."""
    root, _, rest = path.partition("/")
    return rest.partition("/")[0].replace("~1", "/").replace("~0", "~") if root == "scenes" else None


def members(story: Story, head: Head) -> tuple[int, ...]:
    if isinstance(head, int):
        return children(story.steps[head].way)
    return story.anytime if head == "anytime" else story.triggers


def heads(story: Story, number: int) -> Iterator[Head]:
    """Each family on the way out from a step to its scene."""
    step = story.steps[number]
    while step.parent is not None:
        yield step.parent
        step = story.steps[step.parent]
    if step.scene is None:
        yield step.key


def family(story: Story, head: Head, head_path: str) -> dict[int, str]:
    """The path of each step in a family."""
    within = f"{head_path}/" if isinstance(head, int) else ""
    paths, counts = {}, Counter[str]()
    for number in members(story, head):
        key = story.steps[number].key
        counts[key] += 1
        paths[number] = f"{within}{key} {counts[key]}" if key in LISTS else within + key
    return paths
