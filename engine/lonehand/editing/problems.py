"""The problems of all that is open, and of the playthroughs and heroes in an open adventure's folder."""

import os
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

from lonehand.editing.workspace import Work, Workspace
from lonehand.parsing.draft import Draft
from lonehand.parsing.problems import Problem, Unreadable, in_order, quote
from lonehand.parsing.reading import Reading
from lonehand.parsing.tree import BROKEN
from lonehand.reader.adventure.folder import main_file
from lonehand.reader.content import find_adventure, find_hero
from lonehand.reader.expressions.templates import read_expression
from lonehand.reader.playthroughs import Embark, Expect, Playthrough
from lonehand.story.place import Place
from lonehand.story.story import Story


def open_works(workspace: Workspace) -> list[Work]:
    folders = {workspace.adventure_round(file) for file in workspace.texts if workspace.work_of(file)}
    return workspace.works_in(Path(each.main).parent for each in folders if each)


def problems_of(workspace: Workspace, work: Work) -> list[Problem]:
    """A playthrough is not played, but all that it names is looked up."""
    draft = workspace.draft(work)
    if isinstance(draft.value, Playthrough):
        return in_order([*draft.problems, *_Lookups(workspace, work.main, draft).problems(draft.value)])
    return draft.problems


class _Lookups:
    def __init__(self, workspace: Workspace, file: str, draft: Draft[Playthrough]) -> None:
        self.workspace, self.file, self.draft = workspace, file, draft
        self.reading = Reading()

    def problems(self, playthrough: Playthrough) -> list[Problem]:
        beside = Path(self.file).parent
        if story := self.story(playthrough.adventure, playthrough.places.get("adventure")):
            for place, hero in playthrough.heroes:
                if isinstance(hero, str) and os.path.normpath(beside / hero) not in self.workspace.texts:
                    with self.missing_at(place):
                        find_hero(hero, beside, own=story.heroes)
            self.look_up("scene", playthrough.start, story.scenes, playthrough.places.get("from"))
            for place, name, _ in playthrough.starting_values:
                self.look_up("variable", name, [*story.variables, *story.items], place)
        for step in playthrough.steps:
            if isinstance(step, Embark):
                story = self.story(step.adventure, step.place)
            elif isinstance(step, Expect) and story:
                self.expect(step, story)
        return self.reading.problems

    def expect(self, step: Expect, story: Story) -> None:
        self.look_up("scene", step.scene, story.scenes, step.places.get("scene"))
        self.look_up("scene", step.ending, story.scenes, step.places.get("ending"))
        for item, _ in step.has:
            self.look_up("item", item, story.items, step.places["has"])
        for written in step.holds:
            try:
                read_expression(written, story, bool)
            except Unreadable as error:
                self.reading.problems += error.problems if written.text != BROKEN else []

    def story(self, name: str, key: Place | None) -> Story | None:
        """None where an error may be hiding some of its names."""
        if key is None or name == BROKEN:
            return None
        if played := self.workspace.played(name, self.file):
            return self.workspace.story(played)
        start = key.source.find(name, key.end_column)
        with self.missing_at(
            key._replace(column=start + 1, end_column=start + 1 + len(name)) if start > 0 else key
        ):
            main_file(find_adventure(name, Path(self.file).parent))
        return None

    def look_up(self, kind: str, name: str | None, known: Collection[str], key: Place | None) -> None:
        if name and key and name not in known:
            place = next(
                (each.place for each in self.draft.names if each.name == name and each.place >= key), key
            )
            code = "unknown-name" if kind == "variable" else f"unknown-{kind}"
            self.reading.report(
                code, f"no {kind} {quote(name)}", place, self.reading.suggest(name, kind, known)
            )

    @contextmanager
    def missing_at(self, place: Place) -> Iterator[None]:
        """A file that is there has its own problems."""
        try:
            yield
        except Unreadable as error:
            for each in error.problems:
                if each.code == "no-file":
                    self.reading.report(each.code, each.message, place, each.fix)
