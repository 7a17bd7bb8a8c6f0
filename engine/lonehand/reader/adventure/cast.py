"""Whose story it is: its rulesets, its own heroes, and what a story with no rules cannot have."""

from dataclasses import replace

from lonehand.display.lines import bare, emphasised, tidy
from lonehand.parsing.problems import Unreadable, listing, quote
from lonehand.parsing.reading import Fields, Reading
from lonehand.parsing.tree import BROKEN, Node
from lonehand.reader.format.adventure import RULES
from lonehand.reader.hero_tree import hero_from_tree
from lonehand.reader.occurrences import in_hero
from lonehand.rules.hero import NO_RULES, Hero
from lonehand.rulesets.none import Reader
from lonehand.rulesets.registry import tabletop

_ROLL = "for dice, use `roll` on a number of your own, as in `roll: 2d6 <= luck`"
_HARM = "keep a number of your own, as in `set: {health: health - 1}`, and test it with `if` or `roll`"
_AFRESH = "take it out: each reading starts afresh"
RULED_STEP_KEYS = {
    **dict.fromkeys(("check", "contest", "fight"), _ROLL),
    **dict.fromkeys(("damage", "bruise", "heal", "strain", "rest", "treat", "foe_damage", "foe_heal"), _HARM),
    "in_fight": "take it out",
}
"""Each key that needs rules, and what to do without them."""
_RULED_TOP_KEYS = {
    **dict.fromkeys(("foes", "allies"), _ROLL),
    **dict.fromkeys(("heroes", "visitors", "house_rules", "tags"), "take it out, or take out `rules: none`"),
    "death": "`go` to that ending, as to any other",
}
RULED_ITEM_KEYS = {
    **dict.fromkeys(
        ("bonus", "weapon", "damage", "armour", "hinders"), "to let it sway a `roll`, test `has(…)` there"
    ),
    **dict.fromkeys(("keepsake", "from"), _AFRESH),
}


def refuse_ruled(reading: Reading, nodes: dict[str, Node], cures: dict[str, str]) -> dict[str, Node]:
    """The entries without those that need rules. If there were any, `BROKEN` is a key in their place."""
    found = [key for key in nodes if key in cures]
    for key in found:
        message = f"a story with `rules: none` cannot have `{key}`"
        reading.report("needs-rules", message, nodes[key].key_place, cures[key])
    return {BROKEN if key in found else key: node for key, node in nodes.items()}


def for_no_rules(file: Fields) -> Fields:
    return Fields(file.reading, file.shape, refuse_ruled(file.reading, file.nodes, _RULED_TOP_KEYS))


def read_rules(top: Fields) -> tuple[str, ...]:
    named = {top.reading.word(node, RULES) for node in top.many("rules")}
    if NO_RULES not in named:
        return tuple(rules for rules in tabletop() if rules in named or "both" in named or not named)
    if len(named) > 1:
        fix = "write just `rules: none` for a story with no hero, or else take `none` out"
        top.reading.report("bad-value", "`none` cannot stand beside a ruleset", top.nodes["rules"], fix)
    return (NO_RULES,)


def read_heroes(top: Fields, id: str, rules: tuple[str, ...]) -> tuple[Hero, ...]:
    """The adventure's own. With no rules, it is the reader, who goes by the title in quotation marks."""
    reading = top.reading
    if NO_RULES in rules:
        return (Reader(name=f"“{tidy(bare(emphasised(top.line('title'))))}”"),)
    if not top.flag("visitors", True) and not top.many("heroes") and BROKEN not in top.nodes:
        fix = "list the adventure's own under `heroes`"
        reading.report("missing-key", "with no visitors, nobody could play", top.nodes["visitors"], fix)
    heroes: dict[str, Hero] = {}
    for node in top.many("heroes"):
        if not (hero := _hero(top, node)):
            continue
        if hero.rules not in rules:
            message = f"{quote(hero.name)} plays by `{hero.rules}`, and the adventure by {listing(rules)}"
            reading.report("illegal-hero", message, node.key_place, "change the `rules` of one of them")
        elif hero.name.casefold() in heroes:
            message = f"two heroes are called {quote(hero.name)}"
            reading.report("duplicate-id", message, node.key_place, "rename one")
        else:
            heroes[hero.name.casefold()] = replace(hero, home=id)
    return tuple(heroes.values())


def _hero(top: Fields, node: Node) -> Hero | None:
    reading = top.reading
    if not isinstance(node.value, dict):
        fix = "write the hero out here, starting with `- name:` and `rules:`"
        reading.mismatch(node, "a hero is written as a hero file has it", fix)
        return None
    if reading.index is not None:
        reading.index += in_hero(node)
    try:
        return hero_from_tree(node, tags=top.many("tags"))
    except Unreadable as error:
        reading.problems += error.problems
        return None
