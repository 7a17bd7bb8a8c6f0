"""An adventure's files to a `Story`: first its names, then its steps, then the way through them."""

import gc
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from lonehand.parsing.draft import Draft
from lonehand.parsing.files import content_of, text_of, tree_from
from lonehand.parsing.problems import Problem, quote
from lonehand.parsing.reading import Fields, Reading
from lonehand.parsing.shared import SharedContent, shared
from lonehand.parsing.source import Document, composed, harmless
from lonehand.parsing.tree import BROKEN, Node, packed, unpacked
from lonehand.reader.adventure.cast import for_no_rules, read_heroes, read_rules
from lonehand.reader.adventure.declarations import declare, gather, size_borrowed
from lonehand.reader.adventure.effects import Effects
from lonehand.reader.adventure.flow import check_flow
from lonehand.reader.adventure.folder import default_id, main_file, on_disk
from lonehand.reader.adventure.lint import lint, lint_items, lint_labels, lint_mentions
from lonehand.reader.adventure.look import read_look
from lonehand.reader.adventure.paragraphs import Paragraphs
from lonehand.reader.adventure.pictures import Pictures
from lonehand.reader.adventure.sheet import read_sheet
from lonehand.reader.adventure.source import MAIN_FILE, Source, is_hero, lost_text, read_trees
from lonehand.reader.adventure.steps import Steps
from lonehand.reader.adventure.texts import check_untested, with_texts
from lonehand.reader.adventure.ways import FAULTY
from lonehand.reader.adventure.zip_paths import zip_of
from lonehand.reader.expressions.names import Names
from lonehand.reader.format.adventure import ADVENTURE, FURTHER_FILE, HOUSE_RULES
from lonehand.rules.hero import NO_RULES, Hero
from lonehand.rules.situation import HouseRules
from lonehand.story.look import Look
from lonehand.story.steps import Choices, End, Step, Text
from lonehand.story.story import Story
from lonehand.story.text import Paragraph

DEATH = "death"
DEATH_TEXT = "Your strength gives out, and your story ends here."

Warn = Callable[[Problem], None]


class Heading(NamedTuple):
    id: str
    title: str
    summary: str
    author: str
    rules: tuple[str, ...]
    follows: str | None
    heroes: tuple[Hero, ...] = ()
    visitors: bool = True
    look: Look = Look()

    @property
    def has_rules(self) -> bool:
        return NO_RULES not in self.rules


def draft_adventure(source: Source) -> Draft[Story]:
    """All that can be made of an adventure, with its warnings and its index. It never raises."""
    return _draft(source, Reading(indexed=True), linted=True)


def read_adventure(path: Path, warn: Warn | None = None) -> Story:
    """From a file, a folder, its `adventure.yaml` or a zip. Raises `Unreadable` with every problem.

    If there is none, `warn` is told of all that is legal but very likely a slip.
    """
    draft = _draft(on_disk(path), Reading(), linted=warn is not None)
    story = draft.checked()
    if warn:
        for warning in draft.problems:
            warn(warning)
    return story


def _draft(source: Source, reading: Reading, *, linted: bool) -> Draft[Story]:
    def read() -> Story:
        roots = read_trees(source, reading.problems)
        return _story(reading, roots, source.default_id, shared, source.picture, linted)

    with _collector_off():
        return reading.draft(read)


def read_heading(path: Path) -> Heading:
    """What a list of adventures shows, without reading the scenes. Raises `Unreadable`."""
    if zip_of(path):
        source = on_disk(path)
        return heading_in(top_of(source), source.default_id)
    main = main_file(path)
    text = text_of(content_of(main), str(main))
    before, scenes, after = text.partition("\nscenes:")
    last = scenes and not re.search(r"\n[^\s#]", after)
    root, problems = tree_from(before + "\n" if last else text, str(main))
    return heading_in(root, default_id(main), problems)


def heading_in(root: Node, default_id: str, problems: Iterable[Problem] = ()) -> Heading:
    """Raises `Unreadable`."""
    reading = Reading(list(problems))
    return reading.checked(_heading(_top(reading, root), default_id))


def top_of(source: Source) -> Node:
    """The main file's tree, with just the keys of its heading. Raises `Unreadable`."""
    reading = Reading()
    root = read_trees(source, reading.problems)[0]
    keys = reading.checked(_top(reading, root).nodes)
    # Its heroes may have its `tags`.
    needed = (*Heading._fields, "tags")
    return root._replace(value={key: node for key, node in keys.items() if key in needed})


def adventure_data(path: Path) -> dict[str, Any]:
    source = on_disk(path)
    return story_and_data(source, source.picture)[1]


def story_and_data(source: Source, picture: Callable[[str], bytes] | None) -> tuple[Story, dict[str, Any]]:
    """The data is for JSON: the parsed files, and the shared content that they use. Raises `Unreadable`.

    Files are named from the adventure down, so that the data says nothing of the author's machine.
    """
    reading, id = Reading(), source.default_id
    used: dict[str, Node] = {}
    with _collector_off():
        roots = read_trees(source, reading.problems)
        story = reading.checked(
            _story(reading, roots, id, lambda name: used.setdefault(name, shared(name)), picture)
        )
        folder = Path(source.main).parent
        return story, {
            "id": id,
            "files": [[Path(root.file).relative_to(folder).as_posix(), packed(root)] for root in roots],
            "shared": {name: packed(node) for name, node in used.items()},
        }


def adventure_from_data(data: Mapping[str, Any]) -> Story:
    """The story of some `adventure_data`. It parses no YAML."""
    with _collector_off():
        roots = [unpacked(root, Document(file)) for file, root in data["files"]]
        content = {name: unpacked(node, Document(f"{name}.yaml")) for name, node in data["shared"].items()}
        reading = Reading()
        return reading.checked(_story(reading, roots, data["id"], content.__getitem__, None))


@contextmanager
def _collector_off() -> Iterator[None]:
    """Reading makes a great many objects and no garbage, so collecting would double its time for nothing."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def _top(reading: Reading, root: Node) -> Fields:
    keys = root.value if isinstance(root.value, dict) else {}
    if root.blank:
        reading.report("missing-key", "the file is empty", root.place, "start with `title:` and `scenes:`")
    elif "title" not in keys and (
        (is_hero(root) and "rules" in keys) or {"adventure", "steps"} <= keys.keys()
    ):
        what = "a playthrough" if "steps" in keys else "a hero"
        reading.report("bad-value", f"this is {what}, not an adventure", root)
    elif keys and keys.keys() <= FURTHER_FILE.keys.keys() and not root.file.lower().endswith(MAIN_FILE):
        fix = "add `title:`; or if this file is part of a folder, name the folder"
        reading.report("missing-key", "an adventure needs `title`", root, fix)
        return Fields(reading, ADVENTURE, keys)
    elif (top := reading.fields(root, ADVENTURE)) and keys:
        return top
    return Fields(reading, ADVENTURE, {BROKEN: root})


def _heading(top: Fields, name: str) -> Heading:
    reading = top.reading
    title = top.line("title")
    if not title and "title" in top.nodes:
        reading.mismatch(top.nodes["title"], "a title is needed")
    # As if it had been typed, or a keepsake's `from` would not read back the same.
    name = composed(harmless(name)).replace("\n", " ").strip() or "adventure"
    id, rules = top.name("id", "an id") or name, read_rules(top)
    return Heading(
        id,
        title,
        top.prose("summary"),
        top.line("author"),
        rules,
        top.name("follows", "the id of an adventure") or None,
        read_heroes(top, id, rules),
        top.flag("visitors", True),
        read_look(top),
    )


def _story(
    reading: Reading,
    roots: list[Node],
    name: str,
    content: SharedContent,
    load_picture: Callable[[str], bytes] | None,
    linted: bool = False,
) -> Story:
    top = _top(reading, roots[0])
    heading = _heading(top, name)
    files = [top, *(reading.fields(root, FURTHER_FILE) for root in roots[1:])]
    if not heading.has_rules:
        top, *_ = files = list(map(for_no_rules, files))
    scene_nodes = gather(files, "scenes")
    if not scene_nodes and not any(BROKEN in file.nodes for file in files):
        fix = "add `scenes:` with a scene under it"
        reading.report("missing-key", "an adventure needs a scene", roots[0].key_place, fix)

    names = Names(reading, content, lost_text(roots))
    names.has_rules = heading.has_rules
    # With no `death` key there is always a scene of that name, so steps may name it.
    names.scenes = scene_nodes.keys() if "death" in top.nodes else scene_nodes.keys() | {DEATH}
    declared = declare(names, files, heading.id)
    expressions = declared.expressions
    pictures = Pictures(reading, heading.id, load_picture)
    picture = pictures.read(top.nodes["picture"]) if "picture" in top.nodes else None
    paragraphs = Paragraphs(expressions, declared.snippets)
    reader = Steps(expressions, Effects(expressions, paragraphs, gather(files, "routines")), pictures)
    scenes = {}
    for reading.scene, node in scene_nodes.items():
        scenes[reading.scene] = reader.read(node, "scenes")
    reading.scene = None
    anytime = tuple(reader.read(node, "anytime") for file in files for node in file.many("anytime"))
    triggers = tuple(reader.read(node, "triggers") for file in files for node in file.many("triggers"))
    expressions.fight = None
    status = expressions.template(top.nodes["status"], one_line=True) if "status" in top.nodes else ()
    paragraphs.next_step()
    sheet = read_sheet(paragraphs, top.nodes["sheet"]) if "sheet" in top.nodes else ()
    pack = _pack(top, names)
    reader.ways.expand(pack)
    sound = {name: variable for name, variable in names.variables.items() if variable is not None}
    variables = with_texts(sound, reader.effects.texts, reader.ways.typed)
    check_untested(reading, variables, expressions.mentions)
    reading.scene = None
    start = names.find("scene", top.nodes["start"]) if "start" in top.nodes else next(iter(scenes), None)
    written = len(scenes)
    death = _death(top, reader, scenes, roots[0])
    house_rules = _house_rules(top)
    _check_menus(reader, scenes)
    stack_as_brought = size_borrowed(names, reader.steps)

    story = Story(
        steps=tuple(reader.steps),
        scenes=scenes,
        start=start or death,
        death=death,
        variables=variables,
        items=names.items,
        asked=frozenset(names.asked),
        reads_load=names.reads_load,
        anytime=anytime,
        triggers=triggers,
        entries=tuple(reader.effects.entries),
        status=status,
        status_place=top.nodes["status"].place if status else None,
        house_rules=house_rules,
        definitions={name: found.tree for name, found in names.definitions.items()},
        formulas={name: found for name, found in names.formulas.items() if found},
        item_conditions=declared.item_conditions,
        fixed=names.fixed,
        built_in_death=len(scenes) > written,
        allies=tuple(names.allies.values()),
        last_round=reader.any_fight.last_round,
        rolls=expressions.rolls,
        pack=pack,
        sheet=sheet,
        deeds=declared.deeds,
        renamed=declared.renamed,
        picture=picture,
        stack_as_brought=stack_as_brought,
        money=names.money,
        **heading._asdict(),
    )
    check_flow(reading, story)
    if linted:
        lint_labels(reading, story)
        lint_mentions(reading, story)
    # These turn on what the story lacks, which a part that is at fault may have.
    if linted and not reading.problems:
        lint(reading, story, expressions.mentions)
        lint_items(reading, story, declared.item_places)
        reader.ways.decks.warn_of_undrawn()
    return story


def _pack(top: Fields, names: Names) -> int | None:
    if "pack" not in top.nodes:
        return None
    pack, carried = (
        top.number("pack"),
        [id for id, item in names.items.items() if item.weight and item.carried],
    )
    if len(carried) > pack:
        message = f"the hero starts with {len(carried)} items that have a `weight`, and the pack holds {pack}"
        top.reading.report("out-of-range", message, top.nodes["pack"], "raise it, or take out a `carried`")
    return pack


def _house_rules(top: Fields) -> HouseRules:
    usual = HouseRules()
    if "house_rules" not in top.nodes:
        return usual
    house = top.reading.fields(top.nodes["house_rules"], HOUSE_RULES)
    return HouseRules(
        house.flag("tens_succeed", usual.tens_succeed),
        house.number("saved_limit", usual.saved_limit),
        house.flag("claims", usual.claims),
    )


def _death(top: Fields, reader: Steps, scenes: dict[str, int], root: Node) -> str:
    """The id of the death scene. The built-in one is added to `scenes` where the author gives none."""
    node = top.nodes.get("death")
    death = DEATH if node is None else reader.names.find("scene", node) or BROKEN
    if death in scenes:
        if isinstance(reader.steps[scenes[death]].way, End):
            return death
        if node is not None:
            message = f"`death` must name an ending, and {quote(death)} has no `end`"
            top.reading.report("not-an-ending", message, node, "give that scene `end: death`")
    # The author's own `death` may be a scene like any other.
    while death in scenes:
        death += "_"
    scenes[death] = len(reader.steps)
    text = Text((Paragraph(((DEATH_TEXT,),)),))
    reader.steps.append(Step(death, None, "scenes", root.key_place, (text,), End("death")))
    return death


def _check_menus(reader: Steps, scenes: dict[str, int]) -> None:
    reading = reader.reading
    for reading.scene, scene, node in reader.ways.menus:
        way = reader.steps[scenes[scene]].way
        if not isinstance(way, Choices) and way is not FAULTY:
            message = f"{quote(scene)} has no `choices` of its own to go to"
            reading.report("not-a-menu", message, node, f"write {quote(f'go: {scene}')}")
