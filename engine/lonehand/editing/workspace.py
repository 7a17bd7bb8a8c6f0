"""The texts that are open in an editor, over the files on the disk, and what the reader makes of them."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

from lonehand.parsing.draft import Draft
from lonehand.parsing.files import Content, content_of, tree_from
from lonehand.parsing.problems import Problem, Unreadable
from lonehand.parsing.shapes import Shape
from lonehand.parsing.source import Document, composed, decode
from lonehand.parsing.tree import BROKEN, Node, unplaced
from lonehand.reader.adventure.folder import main_file, main_file_in, on_disk
from lonehand.reader.adventure.source import MAIN_FILE, PLAYTHROUGH_SUFFIXES, SUFFIXES, Source, is_kept_hero
from lonehand.reader.adventure.story import draft_adventure
from lonehand.reader.adventure.zip_paths import zip_of
from lonehand.reader.content import find_adventure
from lonehand.reader.format.adventure import ADVENTURE
from lonehand.reader.format.hero import ANY_HERO
from lonehand.reader.heroes import draft_hero
from lonehand.reader.playthroughs import PLAYTHROUGH, draft_playthrough
from lonehand.rulesets.registry import RULESETS
from lonehand.story.place import Place
from lonehand.story.story import Story
from lonehand.workbench.runner import files_in

UNFINISHED = ("unknown-scene", "no-way-on")
"""The errors of a story that is only unfinished. They keep nothing else in it from being read."""

_TOP_KEY = re.compile(r"""\n["']?(\w+)["']?:""")
_A_STEP = re.compile(r"\b(text|choices|go|end)\W?:")
_HEROS_RULES = re.compile(rf"""(?i)\brules["']?: *["']?({"|".join(RULESETS)})\b""")


class Work(NamedTuple):
    """What is read as one: an adventure with all its files, a hero or a playthrough."""

    kind: Literal["adventure", "hero", "playthrough"]
    main: str


class Edit(NamedTuple):
    place: Place
    text: str


class Workspace:
    """Files go by full paths. Nothing need be on the disk. What is there is kept until `look_again`."""

    def __init__(self, roots: Iterable[Path] = ()) -> None:
        self.roots = list(roots)
        """The folders that are searched for playthroughs, heroes and sequels."""
        self.texts: dict[str, str] = {}
        """Of the files that are open."""
        self._works: dict[str, Work] = {}
        """Of the open files, as last recognised."""
        self._read: dict[Work, tuple[Source, Draft[Story]]] = {}
        self._stored, self._listed = cache(_on_disk), cache(_yaml_files)
        self._recognised_closed = cache(self._recognised)

    def close(self, file: str) -> None:
        self.texts.pop(file, None)
        self._works.pop(file, None)

    def look_again(self, *, at_pictures: bool = False) -> None:
        """The disk may have changed. An adventure whose text has not is read again only for its pictures."""
        for each in (self._stored, self._listed, self._recognised_closed):
            each.cache_clear()
        if at_pictures:
            self._read.clear()

    def edited(self, edits: Iterable[Edit]) -> "Workspace":
        """A copy with these changes, which must not overlap."""
        copy = Workspace(self.roots)
        copy.texts, copy._works, copy._read = dict(self.texts), dict(self._works), dict(self._read)
        copy._stored = self._stored
        changed: dict[str, list[str]] = {}
        for (file, line, column, end_line, end_column, _), text in sorted(edits, reverse=True):
            lines = changed[file] = changed.get(file) or self.document(file).lines.copy()
            lines[line - 1 : end_line] = [
                lines[line - 1][: column - 1] + text + lines[end_line - 1][end_column - 1 :]
            ]
        copy.texts |= {file: "\n".join(lines) for file, lines in changed.items()}
        return copy

    def content(self, file: str) -> Content:
        return self.texts[file] if file in self.texts else content_of(Path(file))

    def text(self, file: str) -> str:
        content = self.content(file)
        return decode(content, "replace") if isinstance(content, bytes) else self.texts.get(file, "")

    def document(self, file: str) -> Document:
        return _document(file, self.text(file))

    def tree(self, file: str) -> Node:
        try:
            return tree_from(self.content(file), file)[0]
        except Unreadable:
            return unplaced("", file)

    def work_of(self, file: str, *, afresh: bool = True) -> Work | None:
        """None for YAML that is not Lonehand's. An open file stays Lonehand's, however it is broken."""
        if file not in self.texts:
            return self._recognised_closed(file)
        known = self._works.get(file)
        if known and not afresh:
            return known
        found = self._recognised(file) or (known if known and known.main == file else None)
        if found:
            self._works[file] = found
        return found

    def source(self, adventure: Work) -> Source:
        """Raises `Unreadable` at a limit."""
        disk = self._stored(adventure.main)
        unsaved = disk._replace(files=self.texts)
        ours = self.texts.keys() & {disk.main, *unsaved.further_files()}
        return disk._replace(files={**disk.files, **{file: self.texts[file] for file in ours}})

    def draft(self, work: Work, *, afresh: bool = True) -> Draft[Any]:
        """Without `afresh`, an adventure is as it was last read."""
        if work.kind == "hero":
            return draft_hero(self.content(work.main), work.main)
        if work.kind == "playthrough":

            def story(name: str) -> Story | None:
                played = self.played(name, work.main)
                return played and self.draft(played, afresh=afresh).value

            return draft_playthrough(self.content(work.main), work.main, story, os.path.isfile)
        if afresh or work not in self._read:
            try:
                source = self.source(work)
            except Unreadable as error:
                return Draft(None, error.problems, [])
            if work not in self._read or self._read[work][0] != source:
                self._read[work] = source, draft_adventure(source)
        return self._read[work][1]

    def story(self, work: Work) -> Story | None:
        """Of an adventure that has had all its steps read."""
        draft = self.draft(work)
        return draft.value if isinstance(draft.value, Story) and not obstacle(draft) else None

    def played(self, name: str, playthrough: str) -> Work | None:
        """The adventure that a playthrough calls by this name."""
        beside = Path(playthrough).parent
        path = Path(os.path.normpath(beside / name))
        if main := str(path) if str(path) in self.texts else self._main_in(path):
            return Work("adventure", main)
        with suppress(Unreadable):
            return Work("adventure", os.path.normpath(main_file(find_adventure(name, beside))))
        return None

    def adventure_round(self, file: str) -> Work | None:
        """The one whose folder the file is in."""
        for main in filter(None, map(self._main_in, Path(file).parents if os.sep in file else ())):
            if main in self._works or _fit(_top_keys(self.text(main)), ADVENTURE):
                return Work("adventure", main)
        return None

    def works_in(self, folders: Iterable[Path], word: str = "") -> list[Work]:
        """Those with this word in a file that is open or under these folders."""
        found = (file for folder in folders for file in self._listed(folder))
        files, word = sorted({*found, *self.texts}), word.casefold()
        works = (self.work_of(file) for file in files if not word or word in self._folded(file))
        return list(dict.fromkeys(filter(None, works)))

    def _folded(self, file: str) -> str:
        return composed(self.text(file)).casefold()

    def _recognised(self, file: str) -> Work | None:
        text, folder = self.text(file), self.adventure_round(file)
        keys = _top_keys(text)
        if file.lower().endswith(PLAYTHROUGH_SUFFIXES):
            ours = folder or ("adventure" in keys and _fit(keys, PLAYTHROUGH))
            return Work("playthrough", file) if ours else None
        parts = Source({file: ""}, folder.main).further_files().get(file) if folder else None
        if folder and (file == folder.main or parts):
            outline = unplaced(dict.fromkeys(keys, unplaced("", file)), file)
            return Work("hero", file) if parts and is_kept_hero(outline, parts[0]) else folder
        if {"title", "scenes"} <= keys and _fit(keys, ADVENTURE) and _A_STEP.search(text):
            return Work("adventure", file)
        return Work("hero", file) if _fit(keys, ANY_HERO) and _HEROS_RULES.search(text) else None

    def _main_in(self, folder: Path) -> str | None:
        main = folder / MAIN_FILE if str(folder / MAIN_FILE) in self.texts else main_file_in(folder)
        return str(main) if main else None


def obstacle(draft: Draft[Any]) -> Problem | None:
    """The first error that may have kept some of it from being read."""
    errors = (each for each in draft.problems if each.severity == "error")
    return next((each for each in errors if each.code not in UNFINISHED), None)


def holds(outer: Place, inner: Place) -> bool:
    """A cursor is a place with no length, and one that touches either end counts."""
    return outer.file == inner.file and outer[1:3] <= inner[1:3] and inner[3:5] <= outer[3:5]


_document = lru_cache(maxsize=64)(Document)


def _on_disk(file: str) -> Source:
    main = Path(file)
    if os.path.lexists(main) or zip_of(main):
        return on_disk(main)
    parts = _yaml_files(main.parent) if main.name == MAIN_FILE else []
    return Source({each: content_of(Path(each)) for each in parts}, file, "", main.parent)


def _yaml_files(folder: Path) -> list[str]:
    return [str(path) for path in files_in(folder, SUFFIXES) if not path.is_symlink()]


def _top_keys(text: str) -> set[str]:
    """Most files are not parsed for this: only those that are all in braces, or all indented."""
    if keys := set(_TOP_KEY.findall("\n" + text.removeprefix("\ufeff"))):
        return keys
    with suppress(Unreadable):
        root = tree_from(text, "")[0].value
        keys = root.keys() - {BROKEN} if isinstance(root, dict) else keys
    return keys


def _fit(keys: set[str], shape: Shape) -> bool:
    """At least half are the shape's own."""
    return 2 * len(keys & shape.keys.keys()) >= len(keys)
