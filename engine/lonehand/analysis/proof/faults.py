"""Faults that stop a game: for each one that some state has, whether a game comes to such a state."""

from collections import defaultdict
from functools import partial

from lonehand.analysis.proof.games import Games, Visit
from lonehand.analysis.proof.hunt import Hunt
from lonehand.analysis.proof.inquiry import Answer, Inquiry
from lonehand.analysis.proof.moves import Hazard
from lonehand.analysis.proof.roaming import Sights
from lonehand.play.moments import Fault
from lonehand.story.place import Place

DOUBTS = {
    "dead-end": "has nothing on offer",
    "division-by-zero": "meets a division by zero",
    "number-too-large": "makes a number grow past the limit",
    "no-open-call": "has no `call` to return to",
    "softlock": "is in a fight that nothing can end",
}


def meets(games: Games, fault: tuple[str, Place], visit: Visit) -> bool:
    stop = games.stop(visit.state)
    return isinstance(stop, Fault) and (stop.code, stop.place) == fault


def find_faults(inquiry: Inquiry, sights: Sights, answer: Answer) -> None:
    model, games = inquiry.model, inquiry.games
    groups: dict[tuple[str, Place], list[Hazard]] = defaultdict(list)
    for hazard in model.hazards:
        groups[hazard.code, hazard.place].append(hazard)
    for index, ((code, place), hazards) in enumerate(groups.items()):
        if not (suspects := model.faults(hazards, "possible")):
            continue
        accept = partial(meets, games, (code, place))
        share = inquiry.effort.left / min(3, len(groups) - index + 1)
        seen = sights.faults.get((code, place))
        verdict = Hunt(model, suspects, accept).run(
            inquiry.for_a_warning if seen else min(share, inquiry.for_an_error)
        )
        if seen and not isinstance(verdict, Visit):
            verdict = games.shortened(seen, accept, lambda visit: True)
        if isinstance(verdict, Visit):
            answer.findings.append(
                inquiry.played(verdict, inquiry.finding(code, "", hazards[0].point, place))
            )
        elif verdict == "unknown":
            answer.doubts.append(inquiry.doubt(DOUBTS[code], suspects, place))
    answer.settled = not answer.doubts
