"""A hero from a parsed tree, wherever it is written: a file, a save, a playthrough or an adventure."""

from collections.abc import Iterable

from lonehand.parsing.problems import Problem, Unreadable, bracketed, quote
from lonehand.parsing.reading import Fields, Reading, nearest
from lonehand.parsing.shared import entries, shared
from lonehand.parsing.tree import BROKEN, Node
from lonehand.reader.format.hero import ANY_HERO, HEROES, KEEPSAKE, READER, RULESET
from lonehand.reader.things import read_item
from lonehand.rules.hero import MOST_TAGS, NO_RULES, Hero
from lonehand.rules.things import Item
from lonehand.rulesets.registry import RULESETS
from lonehand.rulesets.sheet import Sheet
from lonehand.story.place import Place

NEAR_MISS = 0.8
"""How like a shared tag a hero's own must be, from 0 to 1, to be taken for a misspelling of it."""


def hero_from_tree(root: Node, problems: Iterable[Problem] = (), tags: Iterable[Node] = ()) -> Hero:
    """`tags` are those of the adventure in which the hero is written."""
    reading = Reading(problems)
    return reading.checked(hero_in(reading, root, tags))


def hero_in(reading: Reading, root: Node, tags: Iterable[Node] = ()) -> Hero:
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
