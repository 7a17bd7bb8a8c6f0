"""The adventures in a zip: a folder that was zipped, or a site that `export` wrote."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import PurePath
from posixpath import basename, dirname, join

from lonehand.parsing.files import Content
from lonehand.parsing.problems import Unreadable, listing, quote, refusal
from lonehand.parsing.source import MOST_BYTES, decode, harmless
from lonehand.reader.adventure.archive import Archive
from lonehand.reader.adventure.exported import (
    CONTENTS,
    MISSHAPEN,
    adventure_file,
    checked_json,
    exported_source,
    unbound,
)
from lonehand.reader.adventure.pictures import BadPicture
from lonehand.reader.adventure.source import MAIN_FILE, Source, check_size, is_part, is_zip

MOST_ADVENTURES = 100

Adventures = dict[str, Callable[[], Source]]
"""Each by its path within the zip. A call may raise `Unreadable`."""


def sources_in(data: bytes, name: str) -> list[Source]:
    """Every adventure in a zip, which problems call `name`. Raises `Unreadable`."""
    return [read() for read in adventures_in(Archive(data, name)).values()]


def adventures_in(archive: Archive) -> Adventures:
    """At least one. A repository may hold both an adventure and its site, and then the adventure counts."""
    files = visible(archive)
    parts = [file for file in files if is_part(file)]
    with_scenes = (file for file in parts if has_scenes(archive.read(file)))
    found: Adventures = (
        {dirname(main): partial(_folder, archive, main) for main in _outermost(filter(_is_main, parts))}
        or {file: partial(_single, archive, file) for file in _outermost(with_scenes)}
        or _site(archive, files)
        # It has no scenes, and the reader will say what it is instead.
        or {file: partial(_single, archive, file) for file in _outermost(parts)[:1]}
    )
    if len(found) > MOST_ADVENTURES:
        raise _too_many(archive)
    if not found:
        nested = next(filter(is_zip, files), None)
        fix = f"zip the folder that holds its `{MAIN_FILE}`"
        fix = f"unpack it, and try {quote(nested, 200)}, which is inside" if nested else fix
        raise refusal("no-file", "there is no adventure in this zip", archive.name, fix)
    return found


def chosen(archive: Archive, inside: str) -> str:
    """The path of the adventure that `inside` stands for: itself, its main file, or a folder round it."""
    names = list(adventures_in(archive))
    wanted = dirname(inside) if _is_main(inside) else inside
    if wanted in names:
        return wanted
    within = [name for name in names if name.startswith(join(wanted, ""))]
    if len(within) == 1:
        return within[0]
    fix = f"name {listing(map(archive.where, within or names))}"
    if within:
        raise refusal("bad-value", f"this holds {len(within)} adventures", archive.where(inside), fix)
    raise refusal("no-file", "the zip has no such adventure", archive.where(inside), fix)


def visible(archive: Archive) -> list[str]:
    """Its files, but for the hidden and those that macOS adds."""
    return sorted(file for file in archive.files if not re.search(r"(^|/)(\.|__MACOSX/)", file))


def _is_main(file: str) -> bool:
    return basename(file).lower() == MAIN_FILE


def _outermost(files: Iterable[str]) -> list[str]:
    depths = {file: file.count("/") for file in files}
    least = min(depths.values(), default=0)
    return [file for file, depth in depths.items() if depth == least]


def has_scenes(content: Content) -> bool:
    """A hero, or another program's settings, may lie beside an adventure of one file."""
    return isinstance(content, bytes) and bool(
        re.search(r'\nscenes *:|"scenes" *:', "\n" + decode(content, "replace"))
    )


def _single(archive: Archive, file: str) -> Source:
    return _source(archive, file, [file], "")


def _folder(archive: Archive, main: str) -> Source:
    folder = dirname(main)
    id = basename(folder) or PurePath(archive.name).stem
    # GitHub adds the branch to the repository's name, and gives the commit as the zip's comment.
    if "/" not in folder and re.fullmatch(rb"[0-9a-f]{40}", archive.comment):
        id = re.sub(r"-(main|master)$", "", id)
    files = [file for file in visible(archive) if file.startswith(join(folder, "")) and is_part(file)]
    return _source(archive, main, files, id)


def _source(archive: Archive, main: str, files: list[str], id: str) -> Source:
    entries = [archive.files[file] for file in files]
    check_size(sum(entry.file_size for entry in entries), archive.where(main))
    contents: dict[str, Content] = {archive.where(file): archive.read(file) for file in files}
    dated = max(entry.date_time for entry in entries)
    return Source(
        contents,
        archive.where(main),
        id,
        pictures=partial(_picture, archive, dirname(main)),
        # A zip has no way to say that a file has no date, but for the first year that it can hold.
        dated="" if dated[0] == 1980 else "{}-{:02}-{:02} {:02}:{:02}:{:02}".format(*dated),
    )


def _picture(archive: Archive, folder: str, file: str) -> bytes | None:
    """In any letter case, since its author's disk may have let that pass."""
    path = join(folder, file)
    stored = path if path in archive.files else archive.folded.get(path.casefold())
    if stored is None:
        return None
    content = archive.read(stored)
    if isinstance(content, Unreadable):
        problem = content.problems[0]
        raise BadPicture(problem.code, f"{quote(file, 200)}: {problem.message}", problem.fix)
    return content


def _site(archive: Archive, files: list[str]) -> Adventures:
    contents = next((file for file in files if re.search(rf"(^|/)game-\w+/{CONTENTS}$", file)), None)
    if contents is None:
        return {}
    read = partial(_picture, archive, dirname(contents))
    try:
        headings = checked_json(_needed(archive, contents), archive.where(contents))["adventures"]
        ids = [harmless(heading["id"]) for heading in headings]
    except MISSHAPEN:
        raise archive.damaged() from None
    if len(ids) > MOST_ADVENTURES:
        raise _too_many(archive)

    def source(index: int, name: str) -> Source:
        try:
            text = unbound(_needed(archive, join(dirname(contents), adventure_file(index))))
            archive.count(min(len(text), MOST_BYTES))
            return exported_source(text, ids[index], archive.where(name), read)
        except MISSHAPEN:
            raise archive.damaged() from None

    names = [re.sub(r"[/\\]|^\.|^$", "_", id) for id in ids]
    if len(set(names)) < len(names):
        raise archive.damaged()
    return {name: partial(source, index, name) for index, name in enumerate(names)}


def _needed(archive: Archive, file: str) -> bytes:
    content = archive.read(file)
    if isinstance(content, Unreadable):
        raise content
    return content


def _too_many(archive: Archive) -> Unreadable:
    message = f"the zip has more than {MOST_ADVENTURES} adventures, which is the limit"
    return refusal("too-large", message, archive.name)
