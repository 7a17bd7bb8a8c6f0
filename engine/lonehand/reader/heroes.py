"""Hero files, and the same data inside saves and uploads."""

import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from lonehand.parsing.draft import Draft
from lonehand.parsing.files import Content, text_of, tree_from
from lonehand.parsing.problems import Problem, Unreadable, bracketed, quote, refusal
from lonehand.parsing.reading import Fields, Reading, nearest
from lonehand.parsing.shared import entries, shared
from lonehand.parsing.tree import BROKEN, Node, tree_of
from lonehand.reader.adventure.zip_paths import content_at
from lonehand.reader.format.hero import ANY_HERO, HEROES, KEEPSAKE, READER, RULESET
from lonehand.reader.occurrences import in_hero
from lonehand.reader.things import read_item
from lonehand.rules.hero import MOST_TAGS, NO_RULES, Hero
from lonehand.rules.things import Item
from lonehand.rulesets.registry import RULESETS
from lonehand.rulesets.sheet import Sheet
from lonehand.story.place import Place

NEAR_MISS = 0.8
"""How like a shared tag a hero's own must be, from 0 to 1, to be taken for a misspelling of it."""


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
        return _hero(reading, root)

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


def hero_from_tree(root: Node, problems: Iterable[Problem] = (), tags: Iterable[Node] = ()) -> Hero:
    """`tags` are those of the adventure in which the hero is written."""
    reading = Reading(problems)
    return reading.checked(_hero(reading, root, tags))


def _hero(reading: Reading, root: Node, tags: Iterable[Node] = ()) -> Hero:
    parsed = not reading.problems
    rules = _rules(reading, root)
    sheet = RULESETS[rules].sheet
    fields = reading.fields(root, HEROES.get(rules, READER))
    name = fields.line("name")
    if not name.strip() and "name" in fields.nodes:
        reading.mismatch(fields.nodes["name"], "a name is needed")
    before = len(reading.problems)
    own = sheet.read(fields)
    sound = parsed and len(reading.problems) == before and sheet.talents in fields.nodes
    hero = sheet.hero(
        name=name,
        summary=fields.prose("summary"),
        home=fields.line("from"),
        iron=fields.flag("iron"),
        points=fields.number("points"),
        deeds=tuple(dict.fromkeys(reading.name(node, "the name of a deed") for node in fields.many("deeds"))),
        deed_texts=tuple((deed, reading.line(node)) for deed, node in fields.named("deed_texts").items()),
        keepsakes=tuple(_keepsake(reading.fields(node, KEEPSAKE)) for node in fields.many("keepsakes")),
        **own,
    )
    _check_tags(fields, sheet, [*tags, *fields.many("tags")])
    for flaw in hero.flaws() if sound else ():
        reading.report("illegal-hero", flaw.message, _place(root, flaw.path))
    return hero


def _rules(reading: Reading, root: Node) -> str:
    """The hero's ruleset. Nothing else can be read without it."""
    before = len(reading.problems)
    keys = root.value if isinstance(root.value, dict) else {}
    if root.blank:
        reading.report("missing-key", "the hero is empty", root.place, "start with `name:` and `rules:`")
    elif "scenes" in keys:
        reading.report("bad-value", "this is an adventure, not a hero", root)
    elif "rules" in keys and keys["rules"].value == NO_RULES:
        return NO_RULES
    elif "rules" in keys:
        rules = reading.word(keys["rules"], RULESET)
        if len(reading.problems) == before and keys["rules"].value != BROKEN:
            return rules
    else:
        reading.keys(root, ANY_HERO)
    raise Unreadable(reading.problems)


def _check_tags(fields: Fields, sheet: Sheet, declared: list[Node]) -> None:
    """Any word is a tag, but one that is nearly a shared one is probably a slip, and would never fit."""
    reading, known = fields.reading, entries(shared("tags"))
    own = {reading.name(node, "a tag").casefold() for node in declared}
    for talent in fields.many(sheet.talents):
        tags = talent.value.get("tags") if isinstance(talent.value, dict) else None
        for node in reading.many(tags)[:MOST_TAGS]:
            tag = node.value.strip().casefold() if isinstance(node.value, str) else ""
            if not tag or tag in known or tag in own:
                continue
            if "," in tag:
                fix = bracketed(tag)
            elif meant := nearest(tag, known, NEAR_MISS):
                fix = f"did you mean `{meant}`? If it is a tag of your own, list it under the hero's `tags`"
            else:
                continue
            reading.report("unknown-tag", f"no shared tag {quote(tag)}", node, fix)


def _place(node: Node, path: Iterable[str | int]) -> Place:
    """Where a flaw's path leads, or as far along it as was written."""
    for part in path:
        if isinstance(node.value, dict) and part in node.value:
            node = node.value[str(part)]
        elif isinstance(node.value, list) and isinstance(part, int) and part < len(node.value):
            node = node.value[part]
    return node.key_place


def _keepsake(fields: Fields) -> Item:
    item = read_item(fields, fields.name("id", "the item's id"), fields.line("from"))
    amount = fields.number("amount", 1)
    return item._replace(
        keepsake=fields.flag("keepsake", True),
        stack=max(item.stack, amount),
        amount=amount,
        origin_title=fields.line("from_title"),
    )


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
