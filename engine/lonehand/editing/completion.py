"""The keys, names and words that fit at a cursor."""

from collections.abc import Iterator
from typing import NamedTuple

from lonehand.editing.cursor import Spot, spot_at
from lonehand.editing.names import adventure_at, shared_names
from lonehand.editing.reference import about_key, about_word
from lonehand.editing.workspace import Work, Workspace
from lonehand.editing.yaml_edits import as_id
from lonehand.parsing.draft import Draft, NameKind
from lonehand.parsing.shapes import FLAG, OneOf
from lonehand.reader.adventure.cast import RULED_ITEM_KEYS, RULED_STEP_KEYS
from lonehand.reader.content import default_heroes, ready_made_heroes
from lonehand.reader.expressions.tokens import is_word
from lonehand.reader.expressions.vocabulary import BUILT_IN, FIGHT_VALUES, FUNCTIONS, LOOKUPS, TEXT_FUNCTIONS
from lonehand.reader.format.steps import BESIDE, STEPS, WAYS
from lonehand.story.place import Place
from lonehand.story.story import Story

MOST_OFFERED = 50
"""With more, the editor is told to ask again at the next letter."""


class Suggestion(NamedTuple):
    label: str
    kind: str
    """`key`, `word`, `function`, or a kind of name."""
    text: str
    """It takes the place of what has been typed."""
    help: str = ""


class Completion(NamedTuple):
    typed: Place
    suggestions: list[Suggestion]
    is_whole: bool = True


def complete(workspace: Workspace, cursor: Place) -> Completion:
    """The names are those of the last reading, so that a large book is not read for each letter."""
    if (work := workspace.work_of(cursor.file, afresh=False)) is None:
        return Completion(cursor, [])
    spot = spot_at(workspace, work, cursor)
    kinds, typed, in_expression = spot.names()
    if "\n" in typed:
        return Completion(cursor, [])
    place = cursor._replace(column=cursor.column - len(typed))
    quoted = cursor.source[: place.column - 1].endswith(("'", '"'))
    wanted = typed.casefold()

    adventure = adventure_at(workspace, work, cursor)
    draft = workspace.draft(adventure, afresh=False) if adventure else Draft(None, [], [])
    names = _names(draft, kinds, wanted)
    found = []
    for kind, name in names[:MOST_OFFERED]:
        text = f'"{name}"' if in_expression else as_id(name)
        found.append(Suggestion(name, kind, name if quoted or is_word(name) else text))
    others = [*_keys(spot), *_words(spot, work, draft.value)] if not in_expression else []
    if "variable" in kinds and in_expression:
        # After a first `{`, prose may yet turn out to be a paragraph with keys.
        opens = spot.is_prose and spot.typed == "{" + typed
        others = [*_built_in(), *(_keys(spot._replace(as_key=True)) if opens else ())]
    no_rules = draft.value and not draft.value.has_rules
    unwanted = (
        {*RULED_STEP_KEYS, *RULED_ITEM_KEYS, *BUILT_IN} - {"rules"} if no_rules and work == adventure else ()
    )
    found += [each for each in others if wanted in each.label.casefold() and each.label not in unwanted]
    return Completion(place, found, len(names) <= MOST_OFFERED)


def _names(draft: Draft[Story], kinds: list[NameKind], wanted: str) -> list[tuple[NameKind, str]]:
    """Those that start with what is typed come first."""
    declared = (each for each in draft.names if each.declaration or each.kind == "deed")
    found = [(each.kind, each.name) for each in declared if each.kind in kinds] if kinds else []
    found += [(kind, name) for kind in kinds for name in shared_names(kind)]
    fitting = {each: at for each in found if (at := each[1].casefold().find(wanted)) >= 0}
    # A deed needs no declaration, so the half-typed one is in the index too.
    fitting.pop(("deed", wanted), None)
    return sorted(fitting, key=lambda each: fitting[each] > 0)


def _built_in() -> Iterator[Suggestion]:
    for name in (*LOOKUPS, *FUNCTIONS, *TEXT_FUNCTIONS):
        yield Suggestion(name, "function", name, about_word(name))
    for name in (*BUILT_IN, *FIGHT_VALUES, "load", "true", "false"):
        if name not in LOOKUPS:
            yield Suggestion(name, "word", name, about_word(name))


def _words(spot: Spot, work: Work, story: Story | None) -> Iterator[Suggestion]:
    if spot.as_value:
        words = [word for kind in spot.kinds if isinstance(kind, OneOf) for word in kind.words]
        words += ["true", "false"] if FLAG in spot.kinds else []
        if work.kind == "playthrough" and spot.path == ("hero",):
            words += [hero.name for hero in (default_heroes(story) if story else ready_made_heroes())]
        yield from (Suggestion(word, "word", word) for word in words)


def _keys(spot: Spot) -> Iterator[Suggestion]:
    shapes = {key: shape for shape in reversed(spot.shapes) for key in shape.keys if spot.as_key}
    ways = spot.beside & WAYS.keys()
    for key, shape in shapes.items():
        # A step has one way on, and only the outcomes that go with it.
        clashes = ways.isdisjoint(BESIDE[key]) if key in BESIDE else ways and key in WAYS
        if key not in spot.beside and not (clashes and shape in STEPS.values()):
            yield Suggestion(key, "key", f"{key}: ", about_key(shape, key))
