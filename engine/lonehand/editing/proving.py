"""The proof of `check` for an editor, and a way to run it that never holds up an answer."""

import asyncio
import pickle
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress

from lonehand.parsing.problems import Problem, describe
from lonehand.reader.adventure.source import Source
from lonehand.rules.events import unheard
from lonehand.story.place import Place

Tell = Callable[[Problem], object]
Prover = Callable[[Source, Tell], Awaitable[str]]
"""Runs `prove_source` somewhere else, and stops it when cancelled."""

_LENGTH = 4
"""In bytes, before each message from the process."""


def prove_source(source: Source, tell: Tell, report: Callable[[str], object] = unheard) -> str:
    """Tells each finding, with the way there, and gives the verdict. The adventure must have no errors.

    `report` is called about ten times a second, and may raise to abandon the proof.
    """
    from lonehand.analysis.budget import Budget, Meter
    from lonehand.analysis.findings import Finding
    from lonehand.analysis.proof import prove
    from lonehand.reader.adventure.story import draft_adventure
    from lonehand.reader.content import default_heroes
    from lonehand.ui.reports.check import Reported, closing_text, problem_text, reported

    draft = draft_adventure(source)
    story, told = draft.checked(), list(map(Reported, draft.problems))

    def heard(finding: Finding) -> None:
        told.append(each := reported(finding))
        way = problem_text(each).removeprefix(describe(each.problem)).replace("\n    ", "\n")
        place = finding.place
        if place.end_line > place.line:
            place = place._replace(end_line=place.line, end_column=len(place.source) + 1)
        tell(each.problem._replace(place=place, fix=each.problem.fix + way))

    proof = prove(story, default_heroes(story), Meter(Budget(), report), tell=heard)
    for finding in proof.findings:
        if finding.code == "unreachable":
            heard(finding)
    verdict = closing_text(told, proof)
    if not proof.complete or proof.unwon:
        tell(Problem("doubt", verdict, Place(source.main, 0, 0)))
    return f"{story.title}: {verdict}"


async def in_a_process(source: Source, tell: Tell) -> str:
    """A `Prover`. With `-P`, no file in the author's folder is ever imported."""
    pipe = asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-P", "-m", __name__, stdin=pipe, stdout=pipe
    )
    assert process.stdin and process.stdout
    try:
        process.stdin.write(pickle.dumps((source.files, source.main, source.id, source.folder)))
        while True:
            size = int.from_bytes(await process.stdout.readexactly(_LENGTH))
            match pickle.loads(await process.stdout.readexactly(size)):
                case Problem() as problem:
                    tell(problem)
                case str(verdict):
                    return verdict
    except asyncio.IncompleteReadError:
        verdict = "the proof stopped before its end, perhaps for want of memory"
        tell(Problem("doubt", verdict, Place(source.main, 0, 0), fix="run `lonehand check`"))
        return verdict
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()


def _send(message: Problem | str | None) -> None:
    data = pickle.dumps(message)
    sys.stdout.buffer.write(len(data).to_bytes(_LENGTH) + data)
    sys.stdout.buffer.flush()


if __name__ == "__main__":
    # Each report fails once the server has gone, and so ends the process.
    with suppress(OSError, EOFError, KeyboardInterrupt):
        _send(prove_source(Source(*pickle.load(sys.stdin.buffer)), _send, lambda doing: _send(None)))
