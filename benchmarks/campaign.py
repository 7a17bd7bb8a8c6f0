"""Proves each bundled adventure with `check` and prints its balance from `odds`. It fails on a miss."""

import json
import subprocess
from statistics import mean
from typing import Any

from benchmarks.timing import LONEHAND
from lonehand.reader.adventure.story import read_adventure
from lonehand.reader.content import bundled_adventures
from lonehand.story.steps import End, Text
from lonehand.story.story import Story
from lonehand.story.text import wording
from lonehand.ui.reports.odds import unfair

ROOMY = ("--seconds", "600")
"""So that the result does not depend on how busy the machine is."""


def report(command: str, name: str) -> Any:
    return json.loads(
        subprocess.run([LONEHAND, command, name, "--json", *ROOMY], stdout=subprocess.PIPE).stdout
    )


def size(story: Story) -> tuple[int, int, int]:
    """Words of text, scenes and endings."""
    texts = (effect for step in story.steps for effect in step.effects if isinstance(effect, Text))
    entries = {entry for text in texts for paragraph in text.paragraphs for entry in paragraph.entries}
    endings = sum(isinstance(step.way, End) for step in story.steps) - story.built_in_death
    return (
        sum(len(wording(entry).split()) for entry in entries),
        len(story.scenes) - story.built_in_death,
        endings,
    )


def balanced(result: Any) -> bool:
    best, blind = result["best"], result["blind"]
    return result["exact"] and not any(unfair(best["win"], blind["win"], blind["death"]))


def main() -> None:
    missed = []
    for place, (name, path) in enumerate(bundled_adventures().items()):
        story, checked, results = read_adventure(path), report("check", name), report("odds", name)["results"]
        if not place:
            heroes = [f"{result['hero']} ({result['rules']})" for result in results]
            print("| Adventure | Words | Scenes | Endings |", " | ".join(heroes), "| Gap |")
            print("| --- " * (len(heroes) + 5) + "|")
        wins = [
            mean(each["blind"]["win"] for each in results if each["rules"] == rules) for rules in story.rules
        ]
        gap = max(wins) - min(wins)
        figures = ((each["best"]["win"], each["blind"]["win"], each["blind"]["death"]) for each in results)
        cells = [" / ".join(f"{100 * figure:.0f}" for figure in three) for three in figures]
        print(
            "|", " | ".join([story.title, *(f"{n:,}" for n in size(story)), *cells, f"{100 * gap:.0f}"]), "|"
        )
        if checked["problems"] or not checked["complete"] or gap > 0.15 or not all(map(balanced, results)):
            missed.append(name)
    if missed:
        raise SystemExit(f"These miss a target: {', '.join(missed)}")


if __name__ == "__main__":
    main()
