"""The hall's entries for opening an adventure's zip on a page, and for removing one."""

from collections.abc import Callable, Collection, Iterator
from functools import partial

from lonehand.career.hall import Hall
from lonehand.career.installed import install, plans
from lonehand.display.lines import line
from lonehand.display.menus import Entry, entry
from lonehand.display.prompts import Flow, choose, retraceable
from lonehand.reader.adventure.source import Source
from lonehand.ui.web import words
from lonehand.ui.web.installed import InstalledInBrowser
from lonehand.ui.words import installing

Upload = Callable[[str, str], Flow[tuple[bytes, str] | None]]
"""Asks for a file, with a question and a hint."""


def errands(
    hall: Hall, installed: InstalledInBrowser, bundled: Collection[str], upload: Upload
) -> Iterator[Entry]:
    yield entry(words.ADD_ADVENTURE, partial(_add, hall, installed, bundled, upload), words.FROM_A_ZIP)
    if installed.labels():
        yield entry(words.REMOVE_ADVENTURE, partial(_remove, installed))


def _add(hall: Hall, installed: InstalledInBrowser, bundled: Collection[str], upload: Upload) -> Flow[None]:
    from lonehand.reader.adventure.zips import sources_in

    file = yield from upload(words.WHICH_ADVENTURE, words.WHICH_ZIPS)
    if file is None:
        return
    # The page has no Pillow. It shows the `alt` of a picture that the browser cannot draw.
    for plan in plans(sources_in(*file), installed.labels(), bundled, Source.picture_as_stored):
        if plan.in_doubt:
            yield line("notice", installing.doubt(plan))
            entries = [entry(words.KEEP_INSTALLED, False), entry(words.REPLACE_INSTALLED, True)]
            if not (yield from retraceable(partial(choose, words.REPLACE_IT, entries, lasting=True))):
                continue
        if plan.verdict == "bundled":
            yield line("notice", installing.outcome(plan))
            continue
        install(plan.parcel, installed, hall)
        if plan.parcel.label.id in installed.unstored:
            yield line("problem", words.NOT_KEPT.format(plan.parcel.label.heading.title))
        else:
            yield line("notice", installing.outcome(plan))


def _remove(installed: InstalledInBrowser) -> Flow[None]:
    entries = [entry(installing.named(label), label) for label in installed.labels()]
    if not entries:
        yield line("notice", words.NONE_INSTALLED)
    elif label := (yield from retraceable(partial(choose, words.REMOVE_WHICH, entries, lasting=True))):
        installed.remove(label)
        yield line("notice", installing.removed(label))
