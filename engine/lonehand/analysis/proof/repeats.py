"""What can be done again and again for nothing: a rest, a failed roll, or a trade that makes money.

free = the greatest X from which the player can come to the rest, or the failure, and be in X again,
       by edges that cost nothing, with no bad luck that leads out of X
"""

from collections import defaultdict
from functools import cache, partial
from itertools import chain

from lonehand.analysis.findings import Finding
from lonehand.analysis.proof.diagrams import ALL, NONE, States
from lonehand.analysis.proof.doom import price
from lonehand.analysis.proof.faults import SHARE
from lonehand.analysis.proof.graph import Edge, Junction
from lonehand.analysis.proof.inquiry import Inquiry, Suspects
from lonehand.analysis.proof.model import Mode, Sets
from lonehand.analysis.proof.search import Game
from lonehand.analysis.proof.variables import HEALTH, Variable, View, change
from lonehand.rules.procedure import Outcome
from lonehand.story.expression import Apply, Constant, Expression, Read
from lonehand.story.logic import FALSE, apply, both, either
from lonehand.story.steps import Hold, Set, Step

REPEATS = {
    "free-rest": "the hero can rest here again and again at no cost, and so always heal fully",
    "free-retry": "this roll can be tried again and again at no cost, and so cannot really fail",
}
WIDEST = 200
"""A number with more values than this is not expected to reach its bound."""


class Repeats:
    def __init__(self, inquiry: Inquiry) -> None:
        self.inquiry, self.model, self.rules = inquiry, inquiry.model, inquiry.model.rules
        self._standing = cache(self._stands_still)

    def find(self) -> None:
        inquiry, rules = self.inquiry, self.rules
        # A way back to the start of a chapter is a checkpoint, which the author means.
        retries = inquiry.graph.loops(
            lambda edge: self._gratis(edge) and rules.ordeal(edge.source) != "chapter"
        )
        for code, loops in (("free-rest", inquiry.graph.loops(self._gratis)), ("free-retry", retries)):
            found = set()
            for loop, edge in ((edges, each) for edges in loops for each in edges):
                repeats = rules.ordeal(edge.source) == "rest" if code == "free-rest" else self._fails(edge)
                if repeats and (step := edge.source.node.point.step) not in found:
                    with inquiry.asking(code, SHARE):
                        if game := inquiry.settle(partial(self._suspects, loop, edge), shortest=False):
                            found.add(step)
                            where = inquiry.story.steps[step].place, inquiry.scene(edge.source)
                            inquiry.report(Finding(code, REPEATS[code], *where, inquiry.heroes[game.hero]))

    def _fails(self, edge: Edge) -> bool:
        at_roll = self._in_roll(edge.source) and edge.command.trigger == "otherwise"
        return at_roll or edge.command.trigger == Outcome.FAILURE

    def _in_roll(self, junction: Junction) -> bool:
        return self.inquiry.story.steps[junction.node.point.step].key == "roll"

    def _at_dice(self, sets: Sets, view: View, mode: Mode) -> Sets:
        """No game waits where a `roll` is settled, so this adds the dice that can lead to these states."""
        if not any(map(self._in_roll, sets)):
            return sets
        return self.model.reaching(
            sets, view, mode, allowed=lambda edge: self._in_roll(edge.source) and not edge.steps
        ).sets

    def _gratis(self, edge: Edge) -> bool:
        hurts = self.rules.is_fight(edge.source) or self.rules.ordeal(edge.source) in ("damage", "strain")
        once = any(self.inquiry.story.steps[step].once for step in edge.steps)
        costs = hurts or once or price(self.inquiry, edge) or edge.source in self.inquiry.faulty
        return not costs and bool(self._standing(edge, 0, "may"))

    def _stands_still(self, edge: Edge, view: View, mode: Mode) -> States:
        """Where it uses up no number that the story tests. One that has reached its bound costs nothing."""
        states = ALL
        for each in self.model.changes(edge):
            variable, value, node, _ = each
            states = self.model.before_write(each, states, view, mode)
            sign, amount = change(variable.slot, value) or (0, value)
            (least, most), own = variable.span, Read(variable.slot)
            if sign < 0 or (sign and variable.slot.kind == "var"):
                spent = apply("==", own, most if sign > 0 else least) if most - least <= WIDEST else FALSE
                same = either(spent, apply("==", amount, 0))
            elif variable.counter and not sign and variable in self.inquiry.variables.read_by([value]):
                same = apply("==", value, own)
            else:
                continue
            states = self.inquiry.diagrams.both(
                states, self.model.reading(node, view).test(same)[mode == "may"]
            )
        return states

    def _free(self, loop: list[Edge], repeated: Edge, view: View, mode: Mode) -> Sets:
        """Where the repeated edge sets out from."""
        model, diagrams, ours = self.model, self.inquiry.diagrams, set(loop)
        free: Sets = dict.fromkeys((edge.source for edge in loop), ALL)
        forced = [
            edge
            for each in free
            for edge in each.out
            if (each.node.kind == "weighted" and not self._in_roll(each))
            or edge.command.trigger == Outcome.BOTCH
            or self._fails(edge)
        ]

        def allowed(edge: Edge) -> States:
            return edge in ours and self._standing(edge, view, mode)

        def into(sets: Sets, edge: Edge) -> States:
            return diagrams.both(allowed(edge), model.before(edge, sets.get(edge.target, NONE), view, mode))

        while repeated.source in free and repeated.target in free:
            again = diagrams.both(
                model.guards(repeated.source, view)[repeated.index][1], into(free, repeated)
            )
            goal = model.shared({repeated.source: again}, free)
            kept = model.reaching(goal, view, mode, allowed=allowed, inside=free).sets
            for edge in (each for each in forced if each.source in kept):
                shut = model.guards(edge.source, view)[edge.index][mode != "may"] ^ 1
                kept[edge.source] = diagrams.both(kept[edge.source], diagrams.either(shut, into(kept, edge)))
            if (kept := model.union(kept.items())) == free:
                return self._at_dice(goal, view, mode)
            free = kept
        return {}

    def _suspects(self, loop: list[Edge], repeated: Edge, view: View) -> Suspects:
        inquiry, maybe = self.inquiry, self._free(loop, repeated, view, "may")
        sure = maybe and self._free(loop, repeated, view, "lucky")
        hints = [] if sure == maybe else self._hints(loop, repeated, view)
        search, ours = inquiry.search, {id(each) for edge in loop for _, each in edge.commands}

        def repeats(game: Game) -> bool:
            certain = search.within(sure, game)
            onward = search.onward(game) if certain or (not hints and search.within(maybe, game)) else ()
            after = (each for each in onward if any(it is repeated.command for it in each.visit.commands))
            return any(certain or comes_back(game, each) for each in after)

        def comes_back(game: Game, after: Game) -> bool:
            """Where only Health is in doubt, one real round decides. A rest may be just for the hurt, so
            for that it is enough to come back to the menu."""
            menus = [each for each in map(search.stand, search.trail(game)) if each.kind == "choose"]
            homes = [game.visit.at, *(menus[-1:] if self.rules.ordeal(repeated.source) else [])]
            ahead = search.around(after, lambda commands: ours.issuperset(map(id, commands)))
            return any(each.visit.at in homes for each in chain([after], ahead))

        return Suspects(maybe, repeats, hints, sure)

    def _hints(self, loop: list[Edge], repeated: Edge, view: View) -> list[Variable]:
        """What runs on the nearest way round comes first, and then what is tested there."""
        inquiry = self.inquiry
        near = inquiry.graph.after([repeated.target], set(loop).__contains__)
        edges = [edge for each in near for edge in each.out if edge.target in near]
        running = [
            each.variable
            for edge in edges
            if self._standing(edge, view, "lucky") != ALL
            for each in self.model.changes(edge)
        ]
        tested = [
            counter for each in near for counter in inquiry.uncertain(each, dict.fromkeys(near, ALL), view)
        ]
        return [each for each in (*running, *tested) if each.bit & ~view and each.slot != HEALTH]


def find_pumps(inquiry: Inquiry) -> None:
    """A shop that lists one thing for sale, and to be sold back for more."""
    steps = inquiry.story.steps
    shops: dict[tuple[int, int, int, int], list[Junction]] = defaultdict(list)
    for junction in inquiry.graph.junctions:
        deals: dict[str, list[tuple[int, int]]] = defaultdict(list)
        for edge in junction.out:
            if edge.steps and (ware := steps[edge.steps[0]].ware):
                deals[ware].append((edge.steps[0], _takings(steps[edge.steps[0]])))
        for ours in deals.values():
            for buy, paid in (each for each in ours if steps[each[0]].id == f"buy {steps[each[0]].ware}"):
                for sell, got in (each for each in ours if each[0] != buy and each[1] > -paid):
                    shops[buy, sell, -paid, got].append(junction)
    for (buy, sell, asks, gives), junctions in shops.items():
        suspects = partial(_listing, inquiry, junctions, both(steps[buy].shown, steps[sell].shown))
        with inquiry.asking("money-pump", SHARE):
            if inquiry.settle(suspects, shortest=False):
                what = (
                    f"this shop sells `{steps[buy].ware}` for {asks:,} and buys it back for {gives:,}, "
                    "which makes money without end"
                )
                inquiry.report(Finding("money-pump", what, steps[sell].place, inquiry.scene(junctions[0])))


def _listing(inquiry: Inquiry, shops: list[Junction], listed: Expression, view: View) -> Suspects:
    def lists(game: Game) -> bool:
        test = inquiry.engines[game.hero].compiler.function(listed)
        return inquiry.search.junction(game) in shops and test(game.visit.slots, game.visit.condition)

    sets = inquiry.model.union(
        (each, inquiry.model.reading(each.node, view).test(listed)[1]) for each in shops
    )
    return Suspects(sets, lists, inquiry.variables.read_by([listed]))


def _takings(trade: Step) -> int:
    """How much more money the hero has after it."""
    for effect in trade.effects:
        match effect:
            case Hold(item, held, Constant(int(amount))) if item != trade.ware:
                return amount if held else -amount
            case Set(_, Apply("+", (_, Constant(int(amount))))):
                return amount
    return 0
