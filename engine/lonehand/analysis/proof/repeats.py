"""Rests and checks that can be repeated at no cost.

    free = the greatest X from which the player can come to the rest, or the failure, and be in X again,
           by moves that cost nothing, with no bad luck that leads out of X

A `once`, a fight, damage and strain are costs. A coin or an hour that runs out is no loop in the first place.
"""

from lonehand.analysis.proof.games import Visit
from lonehand.analysis.proof.hunt import Hunt
from lonehand.analysis.proof.inquiry import Answer, Inquiry
from lonehand.analysis.proof.model import Sets, without
from lonehand.analysis.proof.moves import Move
from lonehand.analysis.proof.words import States
from lonehand.rules.health import Nothing
from lonehand.rules.procedure import Outcome
from lonehand.story.points import fight_at
from lonehand.story.steps import Random, RollDice, Undergo

REPEATS = {
    "free-rest": "the hero can rest here again and again at no cost, and so always heal fully",
    "free-retry": "this roll can be tried again and again at no cost, and so cannot really fail",
}


def find_repeats(inquiry: Inquiry, answer: Answer) -> None:
    model, done = inquiry.model, set[object]()
    for moves in model.circling(lambda move: _gratis(inquiry, move).satisfiable()):
        for move in moves:
            code, place = _code(inquiry, move), inquiry.chart.step(move.source).place
            with inquiry.effort.at_most(inquiry.for_a_warning / 4):
                if code and (code, place) not in done and _is_reached(inquiry, _free(inquiry, moves, move)):
                    done.add((code, place))
                    finding = inquiry.finding(code, REPEATS[code], move.source)
                    answer.findings.append(finding._replace(hero=inquiry.space.engine.hero))
    answer.settled = True


def _is_reached(inquiry: Inquiry, free: Sets) -> bool:
    hunt = Hunt(inquiry.model, free, lambda visit: inquiry.model.has(free, visit.state))
    return bool(free) and isinstance(hunt.run(inquiry.for_a_warning), Visit)


def _free(inquiry: Inquiry, moves: list[Move], repeated: Move) -> Sets:
    model, space = inquiry.model, inquiry.space
    loop, free = set(map(id, moves)), {move.source: _gratis(inquiry, move) for move in moves}
    free = {point: states & model.alive for point, states in free.items()}
    forced = [move for point in free for move in model.out[point] if _forced(inquiry, move)]
    while repeated.source in free and repeated.target in free:
        goal = {
            repeated.source: model.before(repeated, free[repeated.target], "possible") & free[repeated.source]
        }
        kept = model.reaching(goal, "possible", inside=free, moves=lambda move: id(move) in loop)
        for move in forced:
            after = kept.get(move.target, space.none) if id(move) in loop else space.none
            if move.source in kept:
                kept[move.source] &= ~model.before(move, ~after, "possible")
        if (kept := without(kept, {})) == free:
            return {repeated.source: free[repeated.source]}
        free = kept
    return {}


def _effect(inquiry: Inquiry, move: Move) -> object:
    at = inquiry.chart.points[move.source]
    return inquiry.chart.step(move.source).effects[at.which] if at.stage == "effect" else None


def _code(inquiry: Inquiry, move: Move) -> str | None:
    if isinstance(effect := _effect(inquiry, move), Undergo):
        return "free-rest" if effect.kind == "rest" else None
    return "free-retry" if move.ruled and move.edge.trigger == Outcome.FAILURE else None


def _gratis(inquiry: Inquiry, move: Move) -> States:
    """The states in which it costs nothing."""
    space, effect = inquiry.space, _effect(inquiry, move)
    if move.edge.kind not in ("next", "menu", "again") and inquiry.chart.step(move.target).once:
        return space.none
    if isinstance(effect, Undergo) and effect.kind in ("damage", "strain"):
        variants = inquiry.model.relations.variants(move.source).items()
        return space.any_of(cell for procedure, cell in variants if isinstance(procedure, Nothing))
    return (
        space.none if move.ruled and not effect and fight_at(inquiry.chart.step(move.source)) else space.every
    )


def _forced(inquiry: Inquiry, move: Move) -> bool:
    if effect := _effect(inquiry, move):
        return isinstance(effect, RollDice)
    drawn = inquiry.chart.points[move.source].stage == "way" and isinstance(
        inquiry.chart.step(move.source).way, Random
    )
    return drawn or (move.ruled and move.edge.trigger in (Outcome.FAILURE, Outcome.BOTCH))
