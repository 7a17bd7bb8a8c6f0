"""What a player can tell of a saved hero, as plain data.

It imports nothing from Lonehand, so that an old release and today's code are asked the same questions.
"""

TYPED = "Tariff!"


def scribe(events):
    """Only the story's own words, so that rewording a roll changes no count."""
    return [("prose", [(event.text, "")]) for event in events if type(event).__name__ == "Told"]


def answers(career, offer):
    """Each label, or line to type, with its option. There are none at an ending."""
    moment = career.run.moment
    if hasattr(moment, "reply_to"):
        return {TYPED: moment.reply_to(TYPED)}
    entries = offer(career.run, chances=False).entries if hasattr(moment, "options") else ()
    return {entry.label: entry.value for entry in entries if entry.locked is None}


def of_record(record):
    hero, under_way = record.hero, record.under_way
    return {
        "points": [hero.points, *(talent.points for talent in hero.talents)],
        "picks": len(hero.gains()),
        "deeds": list(hero.deeds),
        "keepsakes": [item.name for item in hero.keepsakes],
        "survived": [each.survived for each in record.chronicles.values() if each.endings],
        "endings": [found.scene for each in record.chronicles.values() for found in each.endings],
        "on": under_way and under_way.id,
        "dead": bool(under_way and under_way.dead),
    }


def of_career(career, offer):
    run, entries = career.run, career.journal.entries()
    options = answers(career, offer)
    return of_record(career.record) | {
        "scene": run.scene,
        "health": run.health,
        "standings": [
            [getattr(side.who, "name", side.who), side.value, side.most, side.dice] for side in run.standings
        ],
        "options": sorted(options),
        # Strain shows only in a 2d6 roll's chance.
        "chances": sorted(
            round(float(option.roll.chance), 4)
            for option in options.values()
            if run.hero.rules == "2d6" and hasattr(option, "roll")
        ),
        "vars": {slot.name: run.slot(slot) for slot in run.engine.layout.fields if slot.kind == "var"},
        "items": [item.id for item in run.items],
        **{kind: sorted(run.noted(kind)) for kind in ("visited", "deed", "used")},
        "dice": run.dice.rolled,
        "journal": len(entries),
        "prose": [entry.text for entry in entries if entry.kind == "prose"][-3:],
    }


def changes(before, after):
    return {key: value for key, value in after.items() if before.get(key, ...) != value}
