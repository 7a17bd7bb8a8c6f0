"""Playthrough files, as typed data. Running one is the workbench's job."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from lonehand.parsing.draft import Draft
from lonehand.parsing.files import Content, tree_from
from lonehand.parsing.problems import Unreadable, bracketed, refusal
from lonehand.parsing.reading import Fields, Reading, whole_number
from lonehand.parsing.shapes import (
    EXPRESSION,
    FLAG,
    TEXT,
    Either,
    Key,
    Many,
    Named,
    Number,
    OneOf,
    Shape,
    ValueKind,
)
from lonehand.parsing.tracing import Excerpt
from lonehand.parsing.tree import BROKEN, PLAIN, Node
from lonehand.reader.adventure import zip_paths
from lonehand.reader.format.challenges import OUTCOMES
from lonehand.reader.format.hero import ANY_HERO, HEROES, KEEPSAKE
from lonehand.reader.hero_tree import hero_from_tree
from lonehand.reader.occurrences import Stories, in_playthrough
from lonehand.rules.hero import Hero
from lonehand.rules.things import MOST_STACK
from lonehand.story.expression import MOST_SIDES
from lonehand.story.place import Place


def _part_of(kind: ValueKind) -> ValueKind:
    """The same kind with no key required. A keepsake may then be just its id."""
    if isinstance(kind, Shape):
        part = Shape(kind.name, {name: Key(_part_of(key.kind), key.help) for name, key in kind.keys.items()})
        return Either((part, TEXT)) if kind is KEEPSAKE else part
    if isinstance(kind, Either):
        return Either(tuple(map(_part_of, kind.kinds)))
    return Many(_part_of(kind.of)) if isinstance(kind, Many) else kind


FACE = Number(1, MOST_SIDES)
AMOUNT = Number(0, MOST_STACK)
PICK = Number(1, 1_000_000)
OUTCOME = OneOf(OUTCOMES)

EXPECT = Shape(
    "`expect`",
    {
        "scene": Key(TEXT, "The scene that the story is in."),
        "ending": Key(TEXT, "The id of the ending that it has reached."),
        "says": Key(Many(TEXT), "Text shown since the last story choice."),
        "offers": Key(Many(TEXT), "Labels that can be picked now."),
        "lacks": Key(Many(TEXT), "Labels that cannot be picked now."),
        "has": Key(Named(AMOUNT), "Just how many of each item the hero has now."),
        "holds": Key(Many(EXPRESSION), "An expression that is true now."),
        "hero": Key(_part_of(ANY_HERO), "Part of the hero, as a hero file has it."),
    },
)
STEP = Shape(
    "a playthrough's step",
    {
        "choose": Key(TEXT, "A label, or the line typed at an `ask` or an `input`."),
        "claim": Key(TEXT, "A Trait or an area to claim for the roll that `choose` leads to."),
        "how": Key(TEXT, "The player's words for how the claim helps."),
        "dice": Key(Many(FACE), "The faces of the dice that follow, in the order rolled."),
        "pick": Key(Many(PICK), "Which entry, from 1, each following `random` or `draw` takes."),
        "force": Key(Many(OUTCOME), "The outcome of the next challenge, with no dice and no harm."),
        "expect": Key(EXPECT, "What must be so at this point."),
        "adventure": Key(TEXT, "After an ending: the same hero, advanced, starts this one."),
    },
    dict.fromkeys(EXPECT.keys, "it goes under `expect`"),
)
PLAYTHROUGH = Shape(
    "a playthrough",
    {
        "adventure": Key(TEXT, "A path relative to this file, or a bundled adventure's id.", True),
        "hero": Key(
            Many(Either((TEXT, *HEROES.values()))),
            "A path relative to this file, a hero's name or a whole hero. It runs once for each. "
            "Default: the first of the adventure's own.",
        ),
        "from": Key(TEXT, "The scene to start at."),
        "set": Key(Named(EXPRESSION), "Values for variables, and how many of each item, at the start."),
        "seed": Key(Number(-(10**30), 10**30), "Fixes the dice that the steps do not give."),
        "steps": Key(Many(STEP), "What to do and what to expect, in order.", True),
    },
)


class Choose(NamedTuple):
    place: Place
    label: str | None
    """None at the start of an adventure, where a step may script what comes before the first choice."""
    dice: tuple[int, ...] = ()
    pick: tuple[int, ...] = ()
    force: tuple[str, ...] = ()
    """The outcomes of the challenges that follow."""
    claim: str | None = None
    how: str = ""


class Expect(NamedTuple):
    place: Place
    places: Mapping[str, Place]
    """Where each key that it has is written."""
    scene: str | None = None
    ending: str | None = None
    says: tuple[str, ...] = ()
    offers: tuple[str, ...] = ()
    lacks: tuple[str, ...] = ()
    holds: tuple[Excerpt, ...] = ()
    """For `read_expression`, once the story is known."""
    hero: Mapping[str, Any] | None = None
    """Typed as `hero_data` types it."""
    has: tuple[tuple[str, int], ...] = ()
    """Items' ids, each with a count."""


class Embark(NamedTuple):
    """The same hero starts another adventure."""

    place: Place
    adventure: str


Move = Choose | Expect | Embark


class Cast(NamedTuple):
    place: Place
    hero: str | Hero | None
    """Text is for `find_hero(hero, path.parent)`. None is the first of the adventure's own."""


class StartingValue(NamedTuple):
    place: Place
    variable: str
    value: str


class Playthrough(NamedTuple):
    path: Path
    adventure: str
    """For `find_adventure(adventure, path.parent)`."""
    heroes: tuple[Cast, ...]
    seed: int | None
    start: str | None
    """Its `from`."""
    starting_values: tuple[StartingValue, ...]
    steps: tuple[Move, ...]
    """A step of the file that does several things is several here."""
    places: Mapping[str, Place]
    """Where each top-level key is written."""


def read_playthrough(path: Path) -> Playthrough:
    """Raises `Unreadable` with every problem."""
    return draft_playthrough(zip_paths.content_at(path), str(path), is_file=zip_paths.is_file).checked()


def draft_playthrough(
    content: Content,
    file: str,
    stories: Stories = lambda adventure: None,
    is_file: Callable[[Path], bool] = lambda path: False,
) -> Draft[Playthrough]:
    """All that can be made of a playthrough, with its index. It never raises.

    `is_file` tells a hero's path that has a comma from a list that has no brackets.
    """
    reading = Reading(indexed=True)

    def read() -> Playthrough:
        root, reading.problems = tree_from(content, file)
        reading.index = list(in_playthrough(root, stories))
        return _playthrough(reading, root, is_file)

    return reading.draft(read)


def _playthrough(reading: Reading, root: Node, is_file: Callable[[Path], bool]) -> Playthrough:
    path = Path(root.file)
    if isinstance(root.value, dict) and "scenes" in root.value and "steps" not in root.value:
        fix = "name a `*.play.yaml` file, or a folder that has some"
        raise refusal("bad-value", "this is an adventure, not a playthrough", path, fix)
    top = reading.fields(root, PLAYTHROUGH)
    steps: list[Move] = []
    for node in top.many("steps"):
        _add_step(reading.fields(node, STEP), node, steps)
    if not reading.problems and not any(isinstance(step, Expect) for step in steps):
        message = "the playthrough has no `expect`, so it tests nothing"
        reading.report(
            "no-expect", message, top.nodes["steps"].key_place, "end it with `- expect: {ending: …}`"
        )
    heroes = top.many("hero")
    if not heroes and "hero" in top.nodes:
        reading.report("bad-value", "a playthrough needs a hero", top.nodes["hero"])
    return Playthrough(
        path,
        top.name("adventure", "a path or an id"),
        tuple(
            Cast(node.place, _hero(reading, node, lambda name: is_file(path.parent / name)))
            for node in heroes
        )
        or (Cast(top.nodes.get("adventure", root).key_place, None),),
        top.number("seed") if "seed" in top.nodes else None,
        top.name("from", "the id of a scene") or None,
        tuple(
            StartingValue(node.key_place, name, reading.prose(node))
            for name, node in top.named("set").items()
        ),
        tuple(steps),
        _places(top),
    )


def _unbracketed(reading: Reading, node: Node) -> bool:
    """Reports a list that has only its commas."""
    if found := isinstance(node.value, str) and node.unquoted and "," in node.value:
        reading.mismatch(node, "one value or a list is needed", bracketed(str(node.value)))
    return found


def _hero(reading: Reading, node: Node, is_file: Callable[[str], bool]) -> str | Hero:
    if not isinstance(node.value, dict):
        name = reading.name(node, "a path or a name")
        return name if is_file(name) or not _unbracketed(reading, node) else BROKEN
    try:
        return hero_from_tree(node)
    except Unreadable as error:
        reading.problems += error.problems
        return BROKEN


def _add_step(fields: Fields, node: Node, steps: list[Move]) -> None:
    reading, nodes = fields.reading, fields.nodes
    if not nodes:
        reading.report("missing-key", "the step is empty", node.place, "give it `choose` or `expect`")
    for key in ("choose", "dice", "pick", "force"):
        if key in nodes and nodes[key].value == "" and nodes[key].style == PLAIN:
            fix = "for an empty line, write `''`" if key == "choose" else "give it a value, or take it out"
            reading.report("bad-value", f"there is nothing after `{key}`", nodes[key], fix)
    if [key for key in ("dice", "pick", "force") if key in nodes and _unbracketed(reading, nodes[key])]:
        return
    for key, needed in (("claim", "choose"), ("claim", "how"), ("how", "claim")):
        if key in nodes and needed not in nodes and BROKEN not in nodes:
            message = f"`{key}` needs `{needed}` beside it"
            reading.report(
                "missing-key", message, nodes[key].key_place, f"add `{needed}:` in the same column"
            )
    first = len(steps)
    if "adventure" in nodes:
        steps.append(Embark(nodes["adventure"].key_place, fields.name("adventure", "a path or an id")))
    if acts := [key for key in ("choose", "dice", "pick", "force") if key in nodes]:
        place = nodes[acts[0]].key_place
        if "choose" not in nodes and BROKEN not in nodes and steps and not isinstance(steps[-1], Embark):
            message = f"`{acts[0]}` goes beside a `choose`, except in an adventure's first step"
            reading.report("misplaced-key", message, place, "take out the `- ` in front of it")
        steps.append(
            Choose(
                place,
                fields.line("choose") if "choose" in nodes else None,
                tuple(reading.number(face, FACE) for face in fields.many("dice")),
                tuple(reading.number(entry, PICK) for entry in fields.many("pick")),
                tuple(reading.word(outcome, OUTCOME) for outcome in fields.many("force")),
                fields.name("claim", "a Trait or an area") or None,
                fields.line("how"),
            )
        )
    if "expect" in nodes:
        expect = _expect(reading.fields(nodes["expect"], EXPECT), nodes["expect"].key_place)
        # It is tested where it is written: before a `choose` or an `adventure` that comes after it.
        later = list(nodes)[list(nodes).index("expect") :]
        at = first if "adventure" in later else len(steps) - ("choose" in later)
        steps.insert(at, expect)


def _expect(fields: Fields, place: Place) -> Expect:
    reading, nodes = fields.reading, fields.nodes
    if not nodes:
        reading.report(
            "no-expect", "there is nothing under `expect`", place, "add `scene`, `ending` or `says`"
        )

    def texts(key: str) -> tuple[str, ...]:
        found = tuple(map(reading.line, fields.many(key)))
        if key in nodes and not (found and all(map(str.strip, found))):
            reading.report("no-expect", f"an empty `{key}` tests nothing", nodes[key].key_place)
        return found

    hero = _typed(reading, nodes["hero"], EXPECT.keys["hero"].kind) if "hero" in nodes else None
    return Expect(
        place,
        _places(fields),
        fields.name("scene", "the id of a scene") or None,
        fields.name("ending", "the id of an ending") or None,
        texts("says"),
        texts("offers"),
        texts("lacks"),
        tuple(
            Excerpt(node, text, 0, len(text))
            for node, text in zip(fields.many("holds"), texts("holds"), strict=True)
        ),
        hero,
        _counts(reading, nodes["has"]) if "has" in nodes else (),
    )


def _counts(reading: Reading, node: Node) -> tuple[tuple[str, int], ...]:
    if node.blank or node.value == {}:
        reading.report("no-expect", "an empty `has` tests nothing", node.key_place)
    elif not isinstance(node.value, dict):
        reading.mismatch(node, "`has` takes items, each with a count", "write `has: {rope: 1}`, say")
    else:
        return tuple(
            (id, reading.number(count, AMOUNT)) for id, count in reading.named(node, "`has`").items()
        )
    return ()


def _places(fields: Fields) -> dict[str, Place]:
    return {key: node.key_place for key, node in fields.nodes.items()}


def _typed(reading: Reading, node: Node, kind: ValueKind) -> Any:
    """Part of a hero as plain data. A Trait, an area or a keepsake may be just its name or id."""
    match kind:
        case Either((Shape(name=KEEPSAKE.name) as keepsake, _)):
            bare = isinstance(node.value, str) and not node.blank
            return {"id": reading.line(node)} if bare else _typed(reading, node, keepsake)
        case Shape():
            if not (keys := reading.keys(node, kind)):
                reading.report("no-expect", f"{kind.name} with no keys tests nothing", node.key_place)
            part = {key: _typed(reading, keys[key], kind.keys[key].kind) for key in keys if key != BROKEN}
            return part | ({"tags": [tag.casefold() for tag in part["tags"]]} if "tags" in part else {})
        case Either((_, Number() as number)):
            counted = isinstance(node.value, str) and whole_number(node.value) is not None
            return reading.number(node, number) if counted else reading.flag(node)
        case Either() if isinstance(node.value, str):
            return {"name": reading.line(node)}
        case Either(kinds):
            return _typed(reading, node, kinds[0])
        case Many(of):
            return [_typed(reading, entry, of) for entry in reading.many(node)]
        case Named(of):
            tags = reading.named(node, "`bonus` or `hinders`").items()
            return {tag.casefold(): _typed(reading, inner, of) for tag, inner in tags}
        case Number():
            return reading.number(node, kind)
        case OneOf():
            return reading.word(node, kind)
    return reading.flag(node) if kind is FLAG else reading.prose(node)
