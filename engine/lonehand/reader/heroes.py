"""Hero files, and the same data inside saves and uploads."""

import json
import re
from pathlib import Path
from typing import Any

from lonehand.parsing.draft import Draft
from lonehand.parsing.files import Content, text_of, tree_from
from lonehand.parsing.problems import refusal
from lonehand.parsing.reading import Reading
from lonehand.parsing.shared import entries, shared
from lonehand.parsing.tree import tree_of
from lonehand.reader.adventure.zip_paths import content_at
from lonehand.reader.hero_tree import hero_from_tree, hero_in
from lonehand.reader.occurrences import in_hero
from lonehand.rules.hero import Hero
from lonehand.rules.things import Item
from lonehand.rulesets.registry import RULESETS


def read_hero(path: Path) -> Hero:
    """From a YAML or JSON file. Raises `Unreadable` with every problem."""
    return draft_hero(content_at(path), str(path)).checked()


def draft_hero(content: Content, file: str) -> Draft[Hero]:
    """All that can be made of a hero file, with its index. It never raises."""
    reading = Reading(indexed=True)

    def read() -> Hero:
        text = text_of(content, file)
        root, problems = tree_from(text, file)
        if problems:
            _refuse_if_cut_off(text, file)
        reading.problems += problems
        reading.index = list(in_hero(root))
        return hero_in(reading, root)

    return reading.draft(read)


def is_broken_export(text: str) -> bool:
    """Of text that is not JSON. A hero file that someone wrote is left to the reader, to find the slip."""
    if re.search(r'"career"\s*:\s*\{', text):
        return True
    return bool(re.match(r'\s*\{\s*("|$)', text)) and text.count("{") > text.count("}")


def _refuse_if_cut_off(text: str, file: str) -> None:
    """A player never wrote an export, so advice on its YAML would be no use to them."""
    if not is_broken_export(text):
        return
    try:
        json.loads(text)
    except (ValueError, RecursionError) as error:
        at = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        message = f"this is not a whole export: it has been cut off or changed{at}"
        raise refusal("syntax", message, file, "export or download the hero again") from None


def hero_from_data(data: object, file: str) -> Hero:
    """From what `hero_data` gave, or any other JSON data. `file` is for the problems of `Unreadable`."""
    return hero_from_tree(tree_of(data, str(file)))


def hero_data(hero: Hero) -> dict[str, Any]:
    """The hero as a hero file has it, ready for JSON or YAML."""
    known = entries(shared("tags"))
    own_tags = {tag: None for talent in hero.talents for tag in talent.tags if tag.casefold() not in known}
    return {
        "name": hero.name,
        "rules": hero.rules,
        **({"summary": hero.summary} if hero.summary else {}),
        **({"from": hero.home} if hero.home else {}),
        **({"iron": True} if hero.iron else {}),
        **({"tags": list(own_tags)} if own_tags else {}),
        **RULESETS[hero.rules].sheet.write(hero),
        "points": hero.points,
        "deeds": list(hero.deeds),
        **({"deed_texts": dict(hero.deed_texts)} if hero.deed_texts else {}),
        "keepsakes": [_keepsake_data(item) for item in hero.keepsakes],
    }


def _keepsake_data(item: Item) -> dict[str, Any]:
    given = {
        "text": item.text,
        "weight": item.weight,
        "bonus": dict(item.bonus),
        "weapon": item.weapon,
        "damage": item.damage,
        "carried": item.carried if item.stack > 1 else bool(item.carried),
        "stack": item.stack if item.stack > 1 else 0,
        "amount": item.amount if item.stack > 1 else 0,
        "from_title": item.origin_title,
        "armour": item.armour,
        "hinders": {each.word: each.value for each in item.hinders},
    }
    data = {"id": item.id, "from": item.origin, "name": item.name}
    return (
        data
        | {key: value for key, value in given.items() if value}
        | ({} if item.keepsake else {"keepsake": False})
    )
