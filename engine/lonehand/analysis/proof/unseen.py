"""The steps that no game has yet been seen to begin: each is reached, ruled out, or left as unseen."""

from collections import defaultdict

from lonehand.analysis.proof.games import Visit
from lonehand.analysis.proof.hunt import Hunt, Verdict
from lonehand.analysis.proof.inquiry import Answer, Inquiry
from lonehand.analysis.proof.model import union
from lonehand.analysis.proof.moves import Move
from lonehand.analysis.proof.roaming import Sights


def find_unseen(inquiry: Inquiry, wanted: set[int], sights: Sights, never: set[int], answer: Answer) -> None:
    """It adds to `sights` and to `never`."""
    model = inquiry.model
    entries: dict[int, list[Move]] = defaultdict(list)
    for move in (move for moves in model.out for move in moves):
        if move.edge.kind not in ("next", "menu", "again"):
            entries[move.edge.target.step].append(move)

    def hunt(steps: set[int], units: float) -> Verdict:
        moves = (move for step in sorted(steps) for move in entries[step])
        targets = union(*({move.source: model.before(move, model.space.every, "possible")} for move in moves))
        return Hunt(model, targets, lambda visit: not steps.isdisjoint(visit.steps)).run(units)

    allowed = inquiry.effort.left
    left = wanted - sights.steps - never
    never |= {step for step in left if not entries[step]}
    while left := left - sights.steps - never:
        verdict = hunt(left, allowed / 2)
        if not isinstance(verdict, Visit):
            never |= left if verdict == "never" else set()
            break
        for visit in verdict.trail():
            sights.steps.update(visit.steps)
    for step in sorted(left, key=lambda step: -max((move.target for move in entries[step]), default=0)):
        if step not in sights.steps and step not in never and len(left) > 1:
            verdict = hunt({step}, allowed / 4)
            if isinstance(verdict, Visit):
                sights.steps.update(step for visit in verdict.trail() for step in visit.steps)
            elif verdict == "never":
                never.add(step)
    answer.settled = wanted <= sights.steps | never
