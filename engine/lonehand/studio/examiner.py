"""The worker for long jobs: the proof, playthroughs, the map, first play and publishing.

Each job raises `Abandoned` once the page has ceased to want it, and `Unreadable` for a book with errors.
"""

import json
import pickle
import re
from base64 import b64encode
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from lonehand.analysis.budget import Budget, Meter
from lonehand.analysis.findings import Finding
from lonehand.analysis.first_play.tally import first_play
from lonehand.analysis.proof import Proof, prove
from lonehand.display.lines import count, listed
from lonehand.parsing.problems import Unreadable
from lonehand.reader.adventure.source import SUFFIXES
from lonehand.reader.content import default_heroes
from lonehand.story.story import Story
from lonehand.studio.books import files_in, main_of
from lonehand.studio.calls import Abandoned, Data, Refused, Worker, problem_data
from lonehand.studio.luck import Luck
from lonehand.ui.reports import heat_map
from lonehand.ui.reports.check import closing_text, reported, way_in_words
from lonehand.ui.reports.odds_page import odds_page
from lonehand.ui.reports.odds_tables import HeroOdds
from lonehand.ui.reports.origins import Origin
from lonehand.workbench.map_layout import lay_out
from lonehand.workbench.new import UNWRITTEN
from lonehand.workbench.recorder import script_of
from lonehand.workbench.runner import Failed, Runner, cases, playthroughs_in

GAMES = 500
"""Of first play, for each hero."""
BUDGET = Budget(megabytes=600)
"""A tablet ends a page that takes much more."""


class Examiner:
    def __init__(self, worker: Worker) -> None:
        self.worker, self.runner = worker, Runner()
        self.files: dict[Path, bytes] = {}
        """Those that the runner has read."""
        # Most edits change only words, which leaves the graph as it was.
        self.graphviz = lru_cache(maxsize=2)(worker.graphviz)

    def prove(self, book: str) -> Data:
        """It tells of each finding as it is made."""
        story = self._story(book)

        def tell(finding: Finding) -> None:
            self.worker.tell(json.dumps({"finding": _finding(finding, Path(book))}))

        proof = prove(story, default_heroes(story), self._meter(), tell=tell)
        return {
            "findings": [_finding(each, Path(book)) for each in proof.findings],
            "verdict": _verdict(proof),
            "details": closing_text(list(map(reported, proof.findings)), proof).replace(f"{book}/", ""),
        }

    def test(self, book: str) -> list[Data]:
        """Each playthrough, with each of its heroes."""
        self._story(book)
        results = []
        for case in (case for path in playthroughs_in(Path(book)) for case in cases(path)):
            self._go_on()
            file, failure = case.path.relative_to(book).as_posix(), ""
            try:
                self.runner.run(case)
            except Failed as failed:
                failure = str(failed).replace(f"{book}/", "")
            line = re.match(rf"{re.escape(file)}:(\d+)", failure)
            results.append(
                {"file": file, "line": int(line[1]) if line else 1, "hero": case.hero, "failure": failure}
            )
        return results

    def map(self, book: str, played: bool) -> Data:
        """If `played`, it has the heat of first play, and the report."""
        story = self._story(book)
        layout, heroes = lay_out(story, self.graphviz), default_heroes(story) if played else []
        plays = [first_play(story, GAMES, hero, self._meter(f"{hero.name}: ")) for hero in heroes]
        origin: Origin = "reader" if not story.has_rules else "own" if story.heroes else "ready-made"
        results = [HeroOdds(origin, play, None) for play in plays]
        return {
            "width": layout.width,
            "height": layout.height,
            "svg": "".join([*heat_map.arrows(layout), *heat_map.boxes(story, layout, plays)]),
            "legend": heat_map.legend() if plays else "",
            "report": odds_page(story, results, layout) if plays else "",
        }

    def publish(self, book: str) -> Data:
        """As `lonehand export --zip` does. Raises `Refused` for a story with a trap."""
        from lonehand.workbench.export import cover_of, site_files
        from lonehand.workbench.export_archive import archive_of
        from lonehand.workbench.export_identity import edition_of, warnings

        try:
            paths, story = [main_of(Path(book))], self._story(book)
        except Unreadable:
            raise Refused("The story has errors. See the list of problems.") from None
        proof = prove(story, default_heroes(story), self._meter())
        if errors := sum(reported(each).is_error for each in proof.findings):
            raise Refused(
                f"The proof has found {count(errors, 'error', 'errors')}. See the list of problems."
            )
        cover = cover_of(paths)
        edition = edition_of(paths, cover.title)
        data, cautions = archive_of(site_files(paths, cover, None, edition.identity), edition)
        doubts = [] if proof.complete and not proof.unwon else [closing_text([], proof)]
        doubts = [each.message for each in proof.findings if each.code == "unwinnable"] or doubts
        return {
            "zip": b64encode(data).decode(),
            "warnings": [*doubts, *self._unfinished(book), *warnings(edition, None), *cautions],
            "pictures": sorted({picture.file for picture in story.pictures}),
        }

    def _unfinished(self, book: str) -> Iterator[str]:
        texts = (data for path, data in self.files.items() if path.suffix.lower() in SUFFIXES)
        if stubs := sum(data.count(UNWRITTEN.encode()) for data in texts):
            yield f'Readers may meet "{UNWRITTEN}" in {count(stubs, "place", "places")}.'
        if failing := dict.fromkeys(each["file"] for each in self.test(book) if each["failure"]):
            yield f"The story no longer goes as in {listed(failing)}. See Playthroughs."

    def _story(self, book: str) -> Story:
        """The jobs for one edit share one reading."""
        if (files := {path: path.read_bytes() for _, path in files_in(Path(book))}) != self.files:
            self.files, self.runner = files, Runner()
        return self.runner.adventure(str(main_of(Path(book))), Path(book)).story

    def _meter(self, who: str = "") -> Meter:
        def report(doing: str) -> None:
            self._go_on()
            self.worker.tell(json.dumps({"doing": who + doing}))

        return Meter(BUDGET, report)

    def _go_on(self) -> None:
        if not self.worker.wanted():
            raise Abandoned


def _verdict(proof: Proof) -> str:
    if any(reported(each).is_error for each in proof.findings):
        return "trapped"
    if any(each.code == "unwinnable" for each in proof.findings):
        return "unwinnable"
    if any(each.code == "doomed" for each in proof.findings):
        return "doomed"
    return "unsure" if not proof.complete or proof.unwon else "warned" if proof.findings else "proved"


def _finding(finding: Finding, book: Path) -> Data:
    problem, game = reported(finding).problem, finding.game
    way = [(option, Luck(**script_of(events))) for option, events in game.turns] if game else None
    return problem_data(problem, book) | {
        "steps": game and way_in_words(game),
        "way": way and b64encode(pickle.dumps((finding.hero, way))).decode(),
    }
