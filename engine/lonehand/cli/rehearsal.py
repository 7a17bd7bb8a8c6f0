"""An author's practice runs: `lonehand play` with `--record`, `--watch`, `--from` or `--set`."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import click

from lonehand.display.lines import line
from lonehand.display.prompts import Flow
from lonehand.parsing.source import composed, harmless
from lonehand.rules.hero import Hero
from lonehand.story.story import Story
from lonehand.ui.console.front import Front
from lonehand.workbench.adventures import Adventure, BadStart, load
from lonehand.workbench.proving import Prover
from lonehand.workbench.recorder import RecordedSitting, check_destination, record
from lonehand.workbench.watching import Watch


class Rehearsal(NamedTuple):
    path: Path
    scene: str | None
    settings: tuple[str, ...]
    """Each is VAR=VALUE."""
    seed: int | None
    cast: Callable[[Story], Flow[Hero]]

    def watch(self, front: Front) -> bool:
        """Like `play`, it tells whether a problem was on show at the end."""
        self._values()
        return Watch(self.path, self._adventure, self.cast, self.seed, Prover(self.path)).play(front).troubled

    def play(self, front: Front, recording: Path | None) -> bool:
        try:
            adventure = self._adventure()
            if recording:
                check_destination(recording, adventure)
        except (BadStart, OSError) as error:
            raise click.UsageError(harmless(str(error))) from None
        sitting: RecordedSitting | None = None

        def flow() -> Flow[None]:
            nonlocal sitting
            sitting = RecordedSitting((yield from self.cast(adventure.story)), adventure.story, self.seed)
            yield from sitting.play()

        try:
            return front.converse(flow()).troubled
        finally:
            if recording and sitting and sitting.turns:
                written = _record(recording, adventure, sitting)
                front.show([line("notice", f"Recorded in {written}. `lonehand test` will play it again.")])

    def _values(self) -> list[tuple[str, str]]:
        parts = [composed(setting).partition("=") for setting in self.settings]
        if not all(equals for _, equals, _ in parts):
            raise click.BadParameter("write it as VAR=VALUE, such as coins=3", param_hint="--set")
        return [(name.strip(), value) for name, _, value in parts]

    def _adventure(self) -> Adventure:
        adventure = load(self.path)
        if self.scene is not None:
            adventure = adventure.from_scene(composed(self.scene))
        for name, value in self._values():
            adventure = adventure.with_value(name, value)
        return adventure


def _record(path: Path, adventure: Adventure, sitting: RecordedSitting) -> Path:
    """If the name has been taken during the game, the recording goes beside it."""
    free, number = path, 1
    while free.exists():
        number += 1
        free = path.with_name(f"{number}-{path.name}")
    try:
        record(free, adventure, sitting.career.run.hero, sitting.turns)
    except OSError as error:
        raise click.ClickException(harmless(f"the recording cannot be written: {error}")) from None
    return free
