"""Random play without a screen: one choice against one bare `transitions` trigger.

Each measure starts a new run, so it pays for putting the scenes on the machine as it meets them.
"""

import tempfile
from pathlib import Path
from random import Random
from time import perf_counter

from transitions import Machine

from benchmarks.generate import yaml_book
from benchmarks.timing import compare
from lonehand.play.dice import Dice
from lonehand.play.moments import Ending
from lonehand.play.run import Run
from lonehand.reader.adventure.story import read_adventure
from lonehand.reader.content import find_hero
from lonehand.story.story import Story

CHOICES = 5000


class Model:
    pass


def trigger() -> float:
    model = Model()
    ways = [["go", "a", "b"], ["go", "b", "a"]]
    Machine(model, states=["a", "b"], transitions=ways, initial="a", auto_transitions=False)
    start = perf_counter()
    for _ in range(10 * CHOICES):
        model.go()
    return (perf_counter() - start) / (10 * CHOICES)


def choice(story: Story) -> float:
    run, random = Run(story, find_hero("Mara"), Dice(0)), Random(0)
    start = perf_counter()
    run.begin()
    for _ in range(CHOICES):
        if isinstance(run.moment, Ending):
            run.begin()
        run.answer(random.choice(run.moment.options))
    return (perf_counter() - start) / CHOICES


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for count in (300, 10_000):
            path = Path(folder, "book.yaml")
            path.write_text(yaml_book(count))
            story = read_adventure(path)
            compare(
                f"A choice in {count:,} scenes / a trigger", lambda s=story: choice(s), trigger, 20, runs=5
            )


if __name__ == "__main__":
    main()
