"""What a first-time player remembers of one game, and how that settles what they pick."""

from collections import defaultdict
from collections.abc import Callable

from lonehand.analysis.first_play.fights import Tactic
from lonehand.analysis.first_play.menus import Candidate, MenuPlan
from lonehand.play.stepper import Stand

HURT = 2
"""A choice that hurts counts as taken so many times more."""
LAST = 1_000_000
"""More times than any choice is taken."""
MOST_CURES = 3
"""In one fight, so that healing for free does not make it endless."""
CURIOSITY = 1 / 3
"""The chance in each round of trying an action whose use is not plain. Each is tried once in a fight."""


class Player:
    def __init__(self, random: Callable[[], float], steps: int) -> None:
        self.random = random
        self.tried = 0
        """How many different choices have been taken."""
        self._taken = [0.0] * steps
        self.actions: list[int] = []
        """Those taken in the present fight."""
        self._urged: dict[int, int] = {}
        self._hurtful: set[int] = set()
        self._damage = 0
        self._last: int | None = None
        self._menus: dict[Stand, MenuPlan] = {}
        """Each as it was when last seen."""
        self._led: dict[int, Stand] = {}
        """The menu that each choice last led to."""
        self._havens: dict[Stand, bool] = {}
        """The menus that offer a rest, and whether each is worth the walk."""
        self._route: dict[Stand, int] = {}
        self._guesses: dict[Stand, tuple[int, dict[int, int]]] = {}
        """For each `input`, how many numbers have been tried, and the swaps of a shuffle of them all."""

    def choose(self, menu: Stand, plan: MenuPlan, seen: int, damage: int) -> int:
        """Take in what came of the last choice, and give the index of the next."""
        taken, aside = self._taken, plan.aside
        if not aside:
            if (last := self._last) is not None:
                if self._led.get(last) is not menu:
                    # The way to a rest may have counted on its leading elsewhere.
                    self._led[last], self._route = menu, {}
                if damage != self._damage:
                    self._feel(last, damage)
            self._damage = damage
            if plan.haven and menu not in self._havens:
                self._havens[menu] = True
            self._menus[menu] = plan
        pick = self._urge(plan, seen) if plan.urges else None
        if not pick and plan.wary and True in self._havens.values():
            pick = self._retreat(menu, plan)
        if not pick:
            least, ties, avoided = 2.0 * LAST, [], plan.wary and self._hurtful
            for pick in plan.picks:
                # Of the choices never taken, a way back to a known scene comes last.
                times = taken[pick[0]] or (0.5 if seen & pick[1] else 0.0)
                if avoided and pick[0] in avoided:
                    times += LAST
                if times < least:
                    least, ties = times, [pick]
                elif times == least:
                    ties.append(pick)
            pick = ties[int(self.random() * len(ties))] if len(ties) > 1 else ties[0]
        step, _, counts, index = pick
        if counts and not taken[step]:
            self.tried += 1
        taken[step] += counts
        if not aside:
            self._last = step
        return index

    def guess(self, menu: Stand, numbers: range) -> tuple[int, bool]:
        """A number, and whether it is new. All are tried before any again (Fisher and Yates's shuffle)."""
        tries, swaps = self._guesses.get(menu, (0, {}))
        place = tries % len(numbers)
        other = place + int(self.random() * (len(numbers) - place))
        swaps[place], swaps[other] = swaps.get(other, other), swaps.get(place, place)
        self._guesses[menu] = tries + 1, swaps
        return numbers[swaps[place]], tries < len(numbers)

    def act(self, tactic: Tactic, seen: int) -> int | None:
        """The story's action that the hero takes in a fight, if any."""
        cure, best, novelties = tactic
        if cure is not None and self.actions.count(cure) < MOST_CURES:
            best = cure
        elif best is None and novelties:
            # One that leads back to a known scene is a way to flee.
            fresh = [index for leads, index in novelties if index not in self.actions and not seen & leads]
            if fresh and self.random() < CURIOSITY:
                best = fresh[int(self.random() * len(fresh))]
        if best is not None:
            self.actions.append(best)
        return best

    def _feel(self, last: int, damage: int) -> None:
        if damage > self._damage:
            self._taken[last] += HURT
            self._hurtful.add(last)
        else:
            self._urged.clear()
            self._havens, self._route = dict.fromkeys(self._havens, True), {}

    def _urge(self, plan: MenuPlan, seen: int) -> Candidate | None:
        for pick, most, needs in plan.urges:
            if (times := self._urged.get(pick[0], 0)) < most and seen & needs == needs:
                self._urged[pick[0]] = times + 1
                return pick
        return None

    def _retreat(self, menu: Stand, plan: MenuPlan) -> Candidate | None:
        """The next step towards a rest, by ways that were walked or plainly lead to known scenes."""
        if self._havens.get(menu):
            # They have not rested here, so they cannot.
            self._havens[menu], self._route = False, {}
        if menu not in self._route:
            self._route = self._ways_to_rest()
        if (choice := self._route.get(menu)) is None:
            return None
        for key, leads, _, index in plan.picks:
            if key == choice:
                # Walking back explores nothing, so it does not count as taking the choice.
                return key, leads, 0, index
        self._route = {}
        return None

    def _ways_to_rest(self) -> dict[Stand, int]:
        """For each menu, the first choice on the shortest known way."""
        waiting = [menu for menu, worth in self._havens.items() if worth]
        led, scenes = self._led, {1 << menu.point.step: menu for menu in self._menus}
        ways_in, untaken = defaultdict(list), []
        for before, plan in self._menus.items():
            for key, leads, _, _ in plan.picks:
                if key in led:
                    ways_in[led[key]].append((before, key))
                    scenes[leads] = led[key]
                elif leads:
                    untaken.append((leads, before, key))
        # A choice not yet taken is expected to lead where others to the same scene have.
        for leads, before, key in untaken:
            if leads in scenes:
                ways_in[scenes[leads]].append((before, key))
        route: dict[Stand, int] = {}
        for menu in waiting:
            for before, key in ways_in[menu]:
                if before not in route:
                    route[before] = key
                    waiting.append(before)
        return route
