"""Makes the samples in this folder. It runs only under Lonehand 0.1.0: see ../README.md."""

import json
import shutil
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from lonehand.career.folder import Folder
from lonehand.ui.adventure import Sitting
from lonehand.ui.menus import Pick

from lonehand.career.hall import Hall, practice
from lonehand.reader.adventure import read_adventure
from lonehand.reader.content import ready_made_hero
from lonehand.ui.words import offer
from tests.career import facts

HERE = Path("saves/decisions")
SOURCE = HERE / "the-customs-shed.yaml"
STORY = read_adventure(SOURCE)
MOST_MOVES, PLAYED_ON = 4, 6

CRATE, FALL, YARD = "Open the crate", "Fall off the ladder", "Go to the yard"
OFFICE, CELLAR, RING = "Go to the office", "Go down to the cellar", "Ring for the office"
WIN, DIE = [CRATE, "Show the seal"], [CRATE, "Walk off the quay"]
AGAIN = "(set out again)"


def phase(run):
    return run.position.point.phase


def when(test):
    """Of a fight or contest that is still under way."""
    return lambda run: bool(run.standings) and test(phase(run))


def at_once(run):
    return True


def treated(run):
    return bool(run.standings) and "salve" not in [item.id for item in run.items]


# Each is the answers to give, and what random answers must then bring about.
BOTH = {
    "menu": ([], at_once),
    "memory": ([CRATE, FALL, "Kick the gong", "Wave"], at_once),
    "ask": (["Try the safe"], at_once),
    "call": ([OFFICE], at_once),
    "nested call": ([OFFICE, CELLAR], at_once),
    "fight in a call": ([RING, CELLAR, "Fight the cellar dog"], when(lambda _: True)),
    "trigger": (["Kick the gong"], at_once),
    "anytime": (["Open your notebook"], at_once),
    "anytime call": ([RING], at_once),
    "dead": (DIE, at_once),
    "at rest": (DIE, at_once),
    "pick waiting": (WIN, at_once),
    "veteran": ([*WIN, AGAIN, FALL], at_once),
}
POOL = {
    "check": (["Read the manifest"], at_once),
    "check with saved": (["Read the manifest", "Invoke Detective", "Read the manifest"], at_once),
    "rest": ([FALL, "Sleep"], at_once),
    "treat": ([FALL, "Use the salve"], at_once),
    "picking a foe": ([YARD, "Fight them all"], when(lambda at: at.stage == "act" and any(at.scores))),
    "aimed": ([YARD, "Fight them all"], when(lambda at: at.stage == "aimed" and at.foe == 2)),
    "splitting": ([YARD, "Fight them all"], when(lambda at: at.stage == "split" and at.foe == 1)),
    "tied and bought": ([YARD, "Fight the porters"], when(lambda at: at.bought[1])),
    "hindered": ([YARD, "Fight the clerk"], when(lambda at: at.hindered)),
    "marks": ([YARD, "Argue with the clerk"], when(lambda at: at.marks and at.scores[0])),
    "splitting marks": ([YARD, "Argue with the clerk"], when(lambda at: at.marks and at.stage == "split")),
    "paused": (
        [FALL, YARD, "Fight the porters"],
        lambda run: (paused := run.position.condition.paused) and any(paused.scores) and any(paused.bought),
    ),
}
TWO_D6 = {
    "weapons": ([CRATE, YARD, "Fight them all"], when(lambda at: at.wounds[1] and at.wounds[2])),
    "strained": (
        [CRATE, YARD, "Fight the porters"],
        lambda run: run.standings and any(run.position.condition.tallies),
    ),
    "after the salve": ([FALL, YARD, "Fight the porters"], treated),
    "marks": ([YARD, "Argue with the clerk"], when(lambda at: at.ours and at.theirs > at.ours)),
}


def medic(hero):
    """Healing is a decision only for a hero with a Trait that fits it."""
    first, *others = hero.traits
    return replace(hero, traits=(first._replace(tags=("combat", "endurance")), *others))


def answer(sitting, label):
    if label == AGAIN:
        return sitting.set_out()
    entry = next(entry for entry in offer(sitting.career.run).entries if entry.label == label)
    return sitting.answer(entry.value, Pick(entry))


def way_to(hero, labels, reached):
    """The first seed at which a few random answers get there, and all the answers."""
    for seed in range(1, 5000):
        sitting, random, given = Sitting(practice(hero), STORY, seed=seed), Random(seed), [*labels]
        sitting.set_out()
        for label in labels:
            answer(sitting, label)
        for _ in range(MOST_MOVES + 1):
            if reached(sitting.career.run):
                return seed, given
            if not sitting.career.run.standings:
                break
            given.append(random.choice(sorted(facts.answers(sitting.career, offer))))
            answer(sitting, given[-1])
    raise LookupError(hero.name)


@contextmanager
def resumed(name):
    with TemporaryDirectory() as folder:
        shutil.copytree(HERE / "format-1", folder, dirs_exist_ok=True)
        with Hall(Folder(folder)).open(name) as career:
            assert career.resume(STORY, facts.scribe) == []
            yield career


def shown(hall, record):
    """Each later state has only the facts that differ from the state before."""
    if record.resting or not record.under_way:
        return {"opened": facts.of_record(record) | {"journal": len(hall.journal(record))}}
    name, undone, played = record.hero.name, [], []
    with resumed(name) as career:
        opened = now = facts.of_career(career, offer)
        while career.can_undo:
            career.undo()
            undone.append(facts.changes(now, now := facts.of_career(career, offer)))
    with resumed(name) as career:
        now, random = opened, Random(name)
        while len(played) < PLAYED_ON and (options := facts.answers(career, offer)):
            label = random.choice(sorted(set(options) - {"Walk off the quay", "Break off"}))
            career.answer(options[label], facts.scribe)
            played.append([label, facts.changes(now, now := facts.of_career(career, offer))])
    return {"opened": opened, "undone": undone, "played": played}


def main():
    for folder in ("format-1", "exports"):
        shutil.rmtree(HERE / folder, ignore_errors=True)
        (HERE / folder).mkdir()
    hall, rows = Hall(Folder(HERE / "format-1")), []
    for base, samples in (
        (medic(ready_made_hero("Mara")), BOTH | POOL),
        (ready_made_hero("Bram"), BOTH | TWO_D6),
    ):
        for kind, (labels, reached) in samples.items():
            hero = replace(base, name=f"{base.rules} {kind}")
            while kind == "pick waiting" and not hero.earn([]).gains():
                hero = hero.earn([])
            seed, given = way_to(hero, labels, reached)
            with hall.open(hall.enrol(hero).hero.name) as career:
                sitting = Sitting(career, STORY, source=SOURCE.as_posix(), seed=seed)
                sitting.set_out()
                for label in given:
                    answer(sitting, label)
                if kind == "at rest":
                    career.lay_to_rest()
            (HERE / "exports" / f"{hero.name.replace(' ', '-')}.json").write_bytes(hall.export(career.record))
            rows.append(f"{json.dumps(hero.name)}: {json.dumps(shown(hall, career.record))}")
    for path in (HERE / "format-1").iterdir():
        if path.name.endswith((".backup.json", ".lock")):
            path.unlink()
    (HERE / "shown.json").write_text("{\n" + ",\n".join(rows) + "\n}\n")


main()
