"""What a first-time player remembers of one game, and how that settles what they pick."""

from collections import defaultdict
from collections.abc import Callable

from lonehand.analysis.first_play.fights import Tactic
from lonehand.analysis.first_play.graph import Node
from lonehand.analysis.first_play.menus import Pick, Plan

HURT = 2
"""A choice that hurts counts as taken so many times more."""
LAST = 1_000_000
"""More times than any choice is taken."""
MOST_CURES = 3
"""In one fight, so that healing for free does not make it endless."""
CURIOSITY = 1 / 3
"""The chance in each round of trying an action whose use is not plain. Each is tried once in a fight."""


class Player:
    def __init__(self, random: Callable[[], float]) -> None:
        self.random = random
        self.taken: dict[object, int] = {}
        self.actions: list[Node] = []
        """Those taken in the present fight."""
        self._urged: dict[object, int] = {}
        self._hurtful: set[object] = set()
        self._damage = 0
        self._last: Pick[Node] | None = None
        self._menus: dict[Node, Plan[Node]] = {}
        """Each as it was when last seen."""
        self._led: dict[Node | int, Node] = {}
        """The menu that each choice last led to, and each scene, by its mark."""
        self._havens: dict[Node, bool] = {}
        """The menus that offer a rest, and whether each is worth the walk."""
        self._route: dict[Node, Node] = {}

    def arrive(self, menu: Node, plan: Plan[Node], damage: int) -> None:
        """Take in what came of the last choice. `damage` need only grow with the hero's."""
        if self._last:
            key, leads, _, choice = self._last
            self._last, self._led[choice] = None, menu
            if leads:
                self._led[leads] = menu
            if damage > self._damage:
                self.taken[key] += HURT
                self._hurtful.add(key)
            elif damage < self._damage:
                self._urged.clear()
                self._havens, self._route = dict.fromkeys(self._havens, True), {}
        self._damage = damage
        if (before := self._menus.get(menu)) is not plan:
            self._menus[menu] = plan
            if before is None:
                self._led[1 << menu.point.step] = menu
                if plan.haven:
                    self._havens[menu] = True

    def choose(self, menu: Node, plan: Plan[Node], seen: int) -> Node:
        pick = (
            (plan.urges and self._urge(plan, seen))
            or (plan.wary and True in self._havens.values() and self._retreat(menu, plan))
            or self._least_taken(plan, seen)
        )
        key, _, counts, node = pick
        self.taken[key] = self.taken.get(key, 0) + counts
        if not plan.aside:
            self._last = pick
        return node

    def act(self, tactic: Tactic[Node], seen: int) -> Node | None:
        """The story's action that the hero takes in a fight, if any."""
        cure, best, novelties = tactic
        if cure and self.actions.count(cure) < MOST_CURES:
            best = cure
        elif not best and novelties:
            # One that leads back to a known scene is a way to flee.
            fresh = [node for leads, node in novelties if node not in self.actions and not seen & leads]
            if fresh and self.random() < CURIOSITY:
                best = fresh[int(self.random() * len(fresh))]
        if best:
            self.actions.append(best)
        return best

    def _urge(self, plan: Plan[Node], seen: int) -> Pick[Node] | None:
        for pick, most, needs in plan.urges:
            if (times := self._urged.get(pick[0], 0)) < most and seen & needs == needs:
                self._urged[pick[0]] = times + 1
                return pick
        return None

    def _least_taken(self, plan: Plan[Node], seen: int) -> Pick[Node]:
        taken, least, ties = self.taken, 2.0 * LAST, plan.picks
        avoided = self._hurtful if plan.wary else None
        for pick in ties:
            # Of the choices never taken, a way back to a known scene comes last.
            times = taken.get(pick[0]) or (0.5 if seen & pick[1] else 0)
            if avoided and pick[0] in avoided:
                times += LAST
            if times < least:
                least, ties = times, [pick]
            elif times == least:
                ties.append(pick)
        return ties[int(self.random() * len(ties))] if len(ties) > 1 else ties[0]

    def _retreat(self, menu: Node, plan: Plan[Node]) -> Pick[Node] | None:
        """The next step towards a rest, by ways that were walked or plainly lead to known scenes."""
        if self._havens.get(menu):
            # They have not rested here, so they cannot.
            self._havens[menu], self._route = False, {}
        if menu not in self._route:
            self._route = self._ways_to_rest()
        if (choice := self._route.get(menu)) is None:
            return None
        for key, leads, _, node in plan.picks:
            if node is choice:
                # Walking back explores nothing, so it does not count as taking the choice.
                return key, leads, 0, node
        self._route = {}
        return None

    def _ways_to_rest(self) -> dict[Node, Node]:
        """For each menu, the first choice on the shortest known way."""
        waiting = [menu for menu, worth in self._havens.items() if worth]
        ways_in = defaultdict(list)
        for before, plan in self._menus.items() if waiting else ():
            for _, leads, _, choice in plan.picks:
                ways_in[self._led.get(choice) or self._led.get(leads)].append((before, choice))
        route: dict[Node, Node] = {}
        for menu in waiting:
            for before, choice in ways_in[menu]:
                if before not in route:
                    route[before] = choice
                    waiting.append(before)
        return route
