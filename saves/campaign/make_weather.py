"""Makes saves of Weather in Bond. It runs only under Lonehand 0.2.0: see ../README.md."""

import gzip
import json
from random import Random

from lonehand.career.hall import Hall
from lonehand.reader.adventure.story import read_adventure
from lonehand.reader.content import bundled_adventures, ready_made_heroes
from lonehand.saves.storage import Memory
from lonehand.ui.words.play import offer
from tests.career import facts

NAME = "weather-in-bond"
SCENES = [
    "inn",
    "long_room",
    "hoist",
    "frost_vault",
    "roost",
    "whirlwind",
    "loft_door",
    "the_front",
    "the_eye",
]

story, random, found = read_adventure(bundled_adventures()[NAME]), Random(0), {}
for hero in [*ready_made_heroes()] * 4:
    hall = Hall(Memory())
    career = hall.open(hall.enrol(hero).hero.name)
    career.set_out(story, source=NAME, seed=random.randrange(10**6))
    while career.record.under_way and not career.record.under_way.dead:
        place = career.run.scene, type(career.run.moment).__name__
        if place[0] in SCENES and place not in found:
            export = json.loads(hall.export(career.record))
            found[place] = {"shown": facts.of_career(career, offer), "spent": [], "export": export}
        options = facts.answers(career, offer)
        career.answer(options[random.choice(sorted(each for each in options if "all correct" not in each))])

with gzip.open("saves/campaign/weather.jsonl.gz", "wt") as file:
    file.writelines(json.dumps(point) + "\n" for point in found.values())
