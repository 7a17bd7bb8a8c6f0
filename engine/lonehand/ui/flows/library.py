"""The adventures that the hall knows of: finding one again, and which a hero should play next."""

from collections.abc import Iterator
from contextlib import suppress

from lonehand.career.admission import may_play
from lonehand.career.chronicles import is_same
from lonehand.career.hall import Hall
from lonehand.career.installed import PREFIX
from lonehand.career.readers import reads
from lonehand.parsing.problems import Unreadable
from lonehand.reader.adventure.story import Heading
from lonehand.rulesets.registry import RULESETS
from lonehand.saves.record import Known, Record
from lonehand.story.story import Story
from lonehand.ui.flows.host import Host


class Library:
    def __init__(self, hall: Hall, host: Host) -> None:
        self.hall, self.host = hall, host

    def bundled(self) -> list[Known]:
        return [Known(each.id, each.title, source) for source, each in self.host.bundled().items()]

    def rules(self) -> list[str]:
        """Those by which a hero would have somewhere to go."""
        return [
            name
            for name in RULESETS
            if self.host.paths or any(name in each.rules for each in self.host.bundled().values())
        ]

    def books(self) -> list[Known]:
        """The stories with no rules: those that are here, and those opened by path that have been read."""
        headings, readers = self.host.bundled(), self.hall.heroes()

        def is_book(known: Known) -> bool:
            found: Heading | Story | None = headings.get(known.source)
            if found is None and any(reads(record, known) for record in readers):
                found = self.story(known)
            return found is not None and not found.has_rules

        return list(filter(is_book, self._known()))

    def suggested(self, record: Record) -> Heading | None:
        """What follows the latest adventure survived, or else the first that is new to the hero."""
        done = record.finished
        fresh = [
            each for each in self.host.bundled().values() if each.id not in done and may_play(each, record)
        ]
        return next(
            iter([each for id in reversed(done) for each in fresh if each.follows == id] + fresh), None
        )

    def find(self, wanted: Known) -> tuple[Story, str]:
        """An adventure and its source: where it was or, if it has gone from there, wherever else it is known.

        One with errors has not gone, so an older copy never stands in for it. Raises `Unreadable`.
        """
        failures = []
        others = [each.source for each in self._known() if is_same(each, wanted)]
        # An installed one has taken the place of any path that has not been opened since.
        installed = [] if wanted.source in others else [each for each in others if each.startswith(PREFIX)]
        for source in dict.fromkeys(filter(None, [*installed, wanted.source, *others])):
            try:
                return self.host.load(source), source
            except Unreadable as error:
                failures.append(error)
                if error.problems[0].code != "no-file":
                    break
        raise failures[0] if failures else Unreadable([])

    def story(self, wanted: Known) -> Story | None:
        with suppress(Unreadable):
            return self.find(wanted)[0]
        return None

    def _known(self) -> Iterator[Known]:
        yield from self.bundled()
        yield from self.hall.adventures() if self.host.paths else ()
