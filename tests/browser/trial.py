"""What test_pyodide.py runs inside Pyodide. It needs nothing but Lonehand."""

import json
import sys
import traceback
from dataclasses import replace
from pathlib import Path
from random import Random

from lonehand.analysis.budget import Budget, Meter
from lonehand.analysis.proof import prove
from lonehand.career.hall import Hall
from lonehand.career.readers import ready_reader
from lonehand.parsing.shared import bundled_folder
from lonehand.reader.adventure.story import adventure_from_data
from lonehand.reader.content import default_heroes, ready_made_hero
from lonehand.saves.storage import Memory
from lonehand.ui.flows.dialogue import Dialogue
from lonehand.ui.flows.sitting import Sitting
from lonehand.workbench.runner import Runner, cases, playthroughs_in

HEROES = {"pool": "Mara", "2d6": "Bram"}
SITTINGS, MOVES = 6, 5


def transcript(data, seed, points=0):
    """All that is shown in a game at random under each ruleset, which is put down and taken up again."""
    story, random, shown = adventure_from_data(data), Random(seed), []
    for rules in story.rules:
        hall = Hall(Memory())
        if story.has_rules:
            record = hall.enrol(replace(ready_made_hero(HEROES[rules]), points=points))
        else:
            record = ready_reader(hall, story, None)
        for _ in range(SITTINGS):
            with hall.open(record.hero.name) as career:
                dialogue = Dialogue(Sitting(career, story, seed=seed).play())
                for _ in range(MOVES):
                    shown += _shown(dialogue.page)
                    if dialogue.page.prompt is None:
                        break
                    _move(dialogue, random)
                else:
                    shown += _shown(dialogue.page)
                dialogue.close()
            if hall.resting():
                break
    return shown


def checked(data):
    """All that `check` has to say of it, for one hero."""
    story = adventure_from_data(data)
    heroes = [ready_made_hero(HEROES[story.rules[-1]])] if story.has_rules else default_heroes(story)
    proof = prove(story, heroes, Meter(Budget()))
    findings = [[each.code, each.message, each.scene] for each in proof.findings]
    return {"complete": proof.complete, "unsettled": proof.verdicts[0].unsettled, "findings": findings}


def _shown(page):
    entries = page.prompt.offer.entries if page.prompt and page.prompt.offer else ()
    return [f"{line.kind}: {line.text}" for line in page.lines] + [f"{e.label} ({e.hint})" for e in entries]


def _move(dialogue, random):
    offer = dialogue.page.prompt.offer
    commands = [name for name in ("undo", "sheet", "journal") if name in dialogue.commands]
    if commands and random.random() < 0.15:
        dialogue.command(random.choice(commands))
    elif offer:
        dialogue.pick(random.choice([index for index, number in enumerate(offer.numbers) if number]))
    else:
        dialogue.type("A river")


def _outcome(work, *arguments):
    try:
        return work(*arguments)
    except Exception:
        return traceback.format_exc()


def everything(games_file):
    games, books = json.loads(Path(games_file).read_bytes())
    runner, folder = Runner(), bundled_folder("scenarios")
    playthroughs = {
        path.relative_to(folder).as_posix(): [_outcome(runner.run, case) for case in cases(path)]
        for path in playthroughs_in(folder)
    }
    transcripts = {name: _outcome(transcript, *game) for name, game in games.items()}
    proofs = {name: _outcome(checked, data) for name, data in books.items()}
    results = {"playthroughs": playthroughs, "transcripts": transcripts, "proofs": proofs}
    return json.dumps({"maxsize": sys.maxsize, **results})
