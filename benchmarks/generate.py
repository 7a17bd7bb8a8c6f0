"""Generated books for the benchmarks: 60 words and three choices a scene, in YAML and in ink."""

from collections.abc import Iterator
from random import Random

WORDS = ["the", "tide", "a", "lamp", "door", "salt", "old", "stair", "creaks", "under", "rope", "and", "bell"]
REACH = 10
"""A choice leads at most this many scenes on, so every game ends."""


def scenes(count: int) -> Iterator[tuple[str, list[int]]]:
    """The text and the three targets of each scene but the ending, which is the last."""
    random = Random(count)
    for number in range(count - 1):
        targets = [number + 1, *(min(count - 1, number + random.randint(1, REACH)) for _ in range(2))]
        yield " ".join(random.choices(WORDS, k=60)).capitalize() + ".", targets


def yaml_book(count: int) -> str:
    lines = ["title: Generated", "scenes:"]
    for number, (text, targets) in enumerate(scenes(count)):
        lines += [f"  s{number}:", f"    text: {text}", "    choices:"]
        for place, target in enumerate(targets, 1):
            lines += [f"      - say: Take way {place}", f"        go: s{target}"]
    return "\n".join([*lines, f"  s{count - 1}:", "    text: The end.", "    end: win", ""])


def ink_book(count: int) -> str:
    lines = ["-> s0"]
    for number, (text, targets) in enumerate(scenes(count)):
        lines += [f"=== s{number} ===", text]
        lines += [f"+ [Take way {place}] -> s{target}" for place, target in enumerate(targets, 1)]
    return "\n".join([*lines, f"=== s{count - 1} ===", "The end.", "-> END", ""])
