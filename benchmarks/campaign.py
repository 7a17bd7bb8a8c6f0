"""Proves each bundled adventure with `check` and prints its balance from `odds`. It fails on a miss."""

import json
import subprocess
from typing import Any

from benchmarks.timing import LONEHAND
from lonehand.analysis.sampling import GAMES
from lonehand.reader.adventure.story import read_adventure
from lonehand.reader.content import bundled_adventures
from lonehand.story.steps import End, Text
from lonehand.story.story import Story
from lonehand.story.text import wording
from lonehand.ui.reports.fairness import Showing, gap, unfair

FEW_GAMES = 2_000
"""Enough to pass an adventure. One that seems unfair is judged by the usual number."""
ROOMY = ("--seconds", "600")
"""So that the result does not depend on how busy the machine is."""


def report(command: str, name: str, *options: str) -> Any:
    return json.loads(
        subprocess.run([LONEHAND, command, name, "--json", *ROOMY, *options], stdout=subprocess.PIPE).stdout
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


def first_plays(name: str, games: int) -> list[Showing]:
    results = report("odds", name, "--quick", "--games", str(games))["results"]
    firsts = ((each["hero"], each["rules"], each["first"]) for each in results)
    return [Showing(hero, rules, it["win"], it["death"], it["stuck"] > 0) for hero, rules, it in firsts]


def main() -> None:
    missed, advice = [], []
    for index, (name, path) in enumerate(bundled_adventures().items()):
        story, checked, showings = read_adventure(path), report("check", name), first_plays(name, FEW_GAMES)
        if unfair(showings):
            showings = first_plays(name, GAMES)
        if not index:
            heroes = [f"{each.hero} ({each.rules})" for each in showings]
            print("| Adventure | Words | Scenes | Endings |", " | ".join(heroes), "| Gap |")
            print("| --- " * (len(heroes) + 5) + "|")
        cells = [story.title, *(f"{n:,}" for n in size(story))]
        cells += [f"{100 * each.win:.0f} / {100 * each.death:.0f}" for each in showings]
        print("|", " | ".join([*cells, f"{100 * gap(showings):.0f}"]), "|", flush=True)
        advice += [f"{name}: {said}" for said in unfair(showings)]
        if checked["problems"] or not checked["complete"] or unfair(showings):
            missed.append(name)
    print("\nEach cell is first play's wins / deaths, in 100 games.", *advice, sep="\n")
    if missed:
        raise SystemExit(f"These miss a target: {', '.join(missed)}")


if __name__ == "__main__":
    main()
