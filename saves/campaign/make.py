"""Makes saves of the bundled adventures. It runs only under Lonehand 0.1.0: see ../README.md."""

import gzip
import json
import sys
from random import Random

from lonehand.career.storage import Memory

from lonehand.career.hall import Hall
from lonehand.reader.adventure import read_adventure
from lonehand.reader.content import bundled_adventures, ready_made_heroes
from lonehand.ui.words import offer
from tests.career import facts

SHUNNED = {"Break off", "Give it up, and run for the hill", "Read over your notes"}
GAMES = 8


def points(name, story, hero, seed):
    """A random game, exported at every decision. `spent` has the choices taken that are now off the menu."""
    hall, random, taken = Hall(Memory()), Random(f"{name} {hero.name} {seed}"), set()
    career = hall.open(hall.enrol(hero).hero.name)
    career.set_out(story, source=name, seed=random.randrange(10**6))
    while career.record.under_way and not career.record.under_way.dead:
        options = facts.answers(career, offer)
        yield {
            "shown": facts.of_career(career, offer),
            "spent": sorted(taken - options.keys()),
            "export": json.loads(hall.export(career.record)),
        }
        label = random.choice(sorted(options.keys() - SHUNNED))
        if type(career.run.moment).__name__ == "Menu":
            taken.add(label)
        career.answer(options[label])


def sample(found):
    """A point in the thick of each scene's fight or contest, under each ruleset, and six others."""
    fights, others = {}, []
    for point in found:
        shown = point["shown"]
        if shown["standings"]:
            fights.setdefault((shown["scene"], point["export"]["rules"]), []).append(point)
        else:
            others.append(point)
    return [max(each, key=wounds) for each in fights.values()] + Random(0).sample(others, 6)


def wounds(point):
    return sum(most - value for _, value, most, _ in point["shown"]["standings"])


def main(out, everything=False):
    with gzip.open(out, "wt") as file:
        for name, path in bundled_adventures().items():
            story = read_adventure(path)
            games = [(hero, seed) for hero in ready_made_heroes() for seed in range(GAMES)]
            found = [point for hero, seed in games for point in points(name, story, hero, seed)]
            file.writelines(json.dumps(point) + "\n" for point in (found if everything else sample(found)))


main(sys.argv[1], "--all" in sys.argv)
