"""How a first-time player ranks what a menu offers, before their own history has its say."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cache
from itertools import compress
from typing import Literal, NamedTuple

from lonehand.analysis.chart import leaves, tests_of
from lonehand.analysis.first_play.purposes import USES, Purpose, Purposes, Use, use_of, worth_of
from lonehand.analysis.first_play.temper import Mood, is_badly_hurt, is_hurt, is_nearly_dead
from lonehand.play.lowering.nodes import Command, Node
from lonehand.play.position import Position
from lonehand.play.stepper import Stand, Stepper
from lonehand.rules.condition import Condition
from lonehand.rules.things import MOST_HEALTH
from lonehand.story.expression import Constant, Expression, Read, Slot
from lonehand.story.points import fight_at, paused_fight
from lonehand.story.steps import Choices, Input, Set, Text

Outlook = Literal["bad ending", "fight", "open"]

BOUGHT = 5
"""Buying something that is of no plain use counts as taking the choice so many times."""
MOST_CLUED = 100
"""Times that a choice is taken for its clue, which may never stop holding."""
FURTHEST = 200
"""Nodes that are looked at to see where a choice goes straight to."""


class Rank(IntEnum):
    """Only choices of the first rank that has any are considered."""

    USUAL = 0
    PUT_OFF = 1
    DREADED = 2
    UNWANTED = 3
    GIVING_UP = 4


WILLING = {
    Mood.FRESH: Rank.USUAL,
    Mood.RESTLESS: Rank.PUT_OFF,
    Mood.BORED: Rank.PUT_OFF,
    Mood.DESPERATE: Rank.UNWANTED,
}
"""The last rank that is as good as the first."""

Candidate = tuple[int, int, int, int]
"""The choice's step, the mark of the scene that it goes to, how much taking it counts, and
its index among the options."""


class Urge(NamedTuple):
    """A choice that is taken at once, for what it gives."""

    pick: Candidate
    tries: int
    """How often it is tried, until the hero next regains Health."""
    needs: int = 0
    """The mark of a scene that must have been seen."""


@dataclass(slots=True, frozen=True)
class MenuPlan:
    urges: tuple[Urge, ...]
    picks: tuple[Candidate, ...]
    wary: bool = False
    """They make for a rest, and a choice that has hurt them comes after all others."""
    aside: bool = False
    """It is within a fight, or asks what to leave behind. What follows still comes of the choice before."""
    haven: bool = False
    """A hero can come back here to be healed."""
    typed: int | None = None
    """The number that a clue gives for an `input`."""


@dataclass(slots=True)
class MenuPlans:
    key: Callable[[int, Condition], Hashable]
    """All that a plan depends on, but for the mood."""
    by_mood: tuple[dict[Hashable, MenuPlan], ...]
    aside: bool
    typed: tuple[Slot, range] | None


class Leanings:
    def __init__(self, stepper: Stepper) -> None:
        self.stepper, self.engine, self.story = stepper, stepper.engine, stepper.program.story
        self.purposes = Purposes(self.story)
        gear = (item for item in self.story.items.values() if item.weapon or item.armour or item.bonus)
        self._gear = self.engine.layout.mask(Slot("item", item.id) for item in gear)
        self._readiness = self._bits(self.story.item_conditions.values())
        most, tests = self.engine.referee.max_health, (is_hurt, is_badly_hurt, is_nearly_dead)
        self._feelings = [bool(each) + sum(test(each, most) for test in tests) for each in range(most + 1)]
        """For each amount of damage, all that a plan makes of it."""
        self._ahead, self._use = cache(self._reads_ahead), cache(self._use_with)

    def plans_for(self, stand: Stand) -> MenuPlans:
        """The key is one number: how hurt the hero is, a bit for each guard, and the slots that matter."""
        options, source, reads = stand.compiled.options, stand.compiled.source(), 0
        ahead = [self._ahead(stand, index) for index in range(len(options))]
        for option, more in zip(options, ahead, strict=True):
            purpose = self.purposes.of(option.target.step)
            trades = purpose.stays and any(slot.kind == "item" for slot in purpose.raised | purpose.lowered)
            reads |= (more or 0) | (self._gear if trades or stand.point.stage == "pack" else 0)
            reads |= self._gear | self._readiness if self._readies(option.target.step) else 0
        way, steps = self.story.steps[stand.point.step].way, self.story.steps
        clues = [clue for option in options if (clue := steps[option.target.step].clue)]
        clues += way.clue or () if isinstance(way, Input) else ()
        reads |= self._bits(clues)
        hurt = f"{source.constant(self._feelings)}[c[0]]" if set(ahead) == {None} and not clues else "c[0]"
        lines, place = [f"k = {hurt}"], MOST_HEALTH.bit_length()
        for guard in (each.guard for each in options if not isinstance(each.guard, Constant)):
            lines.append(f"if {source.test(guard)}: k += 1 << {place}")
            place += 1
        lines += [f"k |= (s & {source.constant(reads)}) << {place}"] if reads else []
        key = source.function([*lines, "return k"])
        aside = stand.point.stage == "pack" or paused_fight(self.story, stand.point) is not None
        return MenuPlans(key, tuple({} for _ in Mood), aside, stand.compiled.node.typed)

    def plan(self, stand: Stand, slots: int, condition: Condition, mood: Mood) -> MenuPlan:
        here, point = stand.compiled, stand.point
        offered = list(compress(enumerate(here.options), here.guards(slots, condition)))
        if point.stage == "pack":
            return self._leaving(offered, slots)
        if point.stage == "way" and not isinstance(self.story.steps[point.step].way, Choices):
            return self._answering(offered, Position(point, slots, condition))
        most, damage = self.engine.referee.max_health, condition.damage
        fighting = paused_fight(self.story, point) is not None
        wary = mood < Mood.DESPERATE and (is_nearly_dead if mood else is_badly_hurt)(damage, most)
        frail = is_nearly_dead(damage, most) and not fighting
        ranks: dict[Rank, list[Candidate]] = defaultdict(list)
        urges: list[tuple[int, Urge]] = []
        for index, option in offered:
            purpose, anytime = self.purposes.of(option.target.step), option.kind == "interrupt"
            outlook, rank, keen, counts = self.outlook(stand, index, slots, condition), Rank.USUAL, 0, 1
            if purpose.stays and (purpose.raised or purpose.lowered):
                rank, keen, counts = self._trade(slots, purpose)
            readied = (
                self._readied(stand, index, slots, condition) if self._readies(option.target.step) else 0
            )
            if readied:
                rank, keen = (Rank.USUAL, 1) if readied > 0 else (Rank.UNWANTED, 0)
            if outlook == "bad ending":
                rank = Rank.GIVING_UP
            elif anytime:
                idle = not purpose.raised and purpose.lowered
                rank = max(rank, Rank.UNWANTED if purpose.wounds or purpose.heals or idle else Rank.PUT_OFF)
            elif outlook == "fight" and wary:
                rank = max(rank, Rank.DREADED)
            elif (purpose.heals and purpose.stays and not damage) or (purpose.gambles and frail):
                rank = max(rank, Rank.PUT_OFF)
            leads = 0 if purpose.leads is None else 1 << purpose.leads
            pick = (option.target.step, leads, counts, index)
            clue = self.story.steps[option.target.step].clue
            if clue and self.engine.value(clue, Position(point, slots, condition)):
                urges.append((2, Urge(pick, MOST_CLUED)))
            if rank is Rank.GIVING_UP:
                urges += [(0, Urge(pick, 1))] if mood >= Mood.BORED else []
            elif purpose.heals and is_hurt(damage, most):
                urges.append((1, Urge(pick, 2)))
            elif purpose.harms and fighting:
                urges.append((2, Urge(pick, 100)))
            elif keen:
                urges.append((2 + keen, Urge(pick, counts)))
            elif (
                is_hurt(damage, most)
                and purpose.leads is not None
                and self.purposes.offers_healing(purpose.leads)
            ):
                urges.append((9, Urge(pick, 1, leads)))
            willing = rank <= WILLING[mood] and not (anytime and purpose.wounds)
            ranks[Rank.USUAL if willing else rank].append(pick)
        haven = self.purposes.offers_healing(point.step)
        keenest = tuple(urge for _, urge in sorted(urges, key=lambda each: each[0]))
        return MenuPlan(keenest, tuple(ranks[min(ranks)]), wary and not fighting, fighting, haven)

    def outlook(self, stand: Stand, index: int, slots: int, condition: Condition) -> Outlook:
        """What an option goes straight to, with no dice, decision or trigger on the way."""
        take = stand.takes[index]
        for _ in range(0 if self._ahead(stand, index) is None else FURTHEST):
            arrival = self.stepper.follow(take, slots, condition)
            at, slots, condition, _ = arrival
            if not isinstance(at, Stand) or any(each.target.stage == "triggers" for each in arrival.commands):
                break
            if at.kind == "stop":
                return "open" if at.ending(slots, condition).kind == "win" else "bad ending"
            if at.kind != "rule" or at.point.stage != "effect":
                return "fight" if self._is_fight(at.compiled.node) else "open"
            take = at.takes[0]
        return "open"

    def reads(self, nodes: Iterable[Node]) -> int:
        """The bits of the slots that these nodes read."""
        found = (
            each
            for node in nodes
            for each in (
                *tests_of(node),
                *(value for command in node.commands for _, value in command.assignments),
                *(self.engine.at(node.point).call.inputs if node.kind == "rule" else ()),
            )
        )
        return self._bits(found)

    def _bits(self, expressions: Iterable[Expression]) -> int:
        read = leaves(self.engine.program, expressions)
        return self.engine.layout.mask(each.slot for each in read if isinstance(each, Read))

    def _answering(self, offered: list[tuple[int, Command]], at: Position) -> MenuPlan:
        """An answer that has a clue is given once that holds, and never guessed."""
        steps, value = self.story.steps, self.engine.value
        picks = {(each.target.step, 0, 1, index): steps[each.target.step].clue for index, each in offered}
        known = tuple(pick for pick, clue in picks.items() if clue and value(clue, at))
        plan = MenuPlan((), known or tuple(pick for pick, clue in picks.items() if not clue))
        way, typed = steps[at.point.step].way, self.engine.program.node(at.point).typed
        if isinstance(way, Input) and way.clue and typed and value(way.clue[0], at):
            return replace(plan, typed=number if (number := value(way.clue[1], at)) in typed[1] else None)
        return plan

    def _readies(self, step: int) -> bool:
        """It does nothing but set variables, of which an item's `if` reads one."""
        effects = [each for each in self.story.steps[step].effects if not isinstance(each, Text)]
        sets = [Slot("var", each.variable) for each in effects if isinstance(each, Set)]
        readies = self._readiness and len(sets) == len(effects) and self.purposes.of(step).stays
        return bool(readies and self.engine.layout.mask(sets) & self._readiness)

    def _readied(self, stand: Stand, index: int, slots: int, condition: Condition) -> int:
        """How much better the things in use are after this option."""

        def worth(slots: int) -> int:
            idle = self.engine.idle(Position(stand.point, slots, condition))
            return sum(map(worth_of, (item for item in self.engine.held(slots) if item.id not in idle)))

        return worth(self.stepper.follow(stand.takes[index], slots, condition).slots) - worth(slots)

    def _is_fight(self, node: Node) -> bool:
        return node.point.stage == "way" and fight_at(self.story.steps[node.point.step]) is not None

    def _reads_ahead(self, stand: Stand, index: int) -> int | None:
        """The bits that an option's outlook depends on. None if it is always open."""
        points, passed, matters = [stand.compiled.options[index].target], list[Node](), False
        for point in points:
            if point.stage in ("triggers", "resume", "pack") or len(passed) > FURTHEST:
                continue
            node = self.engine.program.node(point)
            if node.kind == "first" or (node.kind == "rule" and point.stage == "effect"):
                passed.append(node)
                onward = node.commands[: 1 if node.kind == "rule" else None]
                points += [each.target for each in onward if each.target not in points]
            matters |= self._is_fight(node) or node.ending not in (None, Constant("win"))
        return self.reads(node for node in passed if node.kind == "first") if matters else None

    def _trade(self, slots: int, purpose: Purpose) -> tuple[Rank, int, int]:
        """Its rank; how soon it is taken at once, if at all, from 1; and how much taking it counts."""
        purposes = self.purposes
        gets, gives = purpose.raised - purposes.money, purpose.lowered - purposes.money
        if gets and purpose.lowered & purposes.money:
            uses = self._uses(slots, gets)
            if "arms" in uses:
                return Rank.USUAL, 1, 1
            if gets & purposes.supplies:
                return Rank.USUAL, 2, 2
            if uses and uses <= {"cursed", "outclassed"}:
                return Rank.UNWANTED, 0, 1
            return Rank.USUAL, 0, BOUGHT if uses else 1
        if not gets and (purpose.raised or purpose.only_drops) and (uses := self._uses(slots, gives)):
            if uses & {"arms", "handy"} or gives & purposes.supplies:
                return Rank.UNWANTED, 0, 1
            if "cursed" not in uses and (purpose.only_drops or ("plain" in uses and gives & purposes.wares)):
                return Rank.UNWANTED if purpose.raised else Rank.PUT_OFF, 0, 1
        return Rank.USUAL, 0, 1

    def _uses(self, slots: int, things: frozenset[Slot]) -> set[Use]:
        return {self._use(str(slot.name), slots & self._gear) for slot in things if slot.kind == "item"}

    def _use_with(self, item: str, slots: int) -> Use:
        return use_of(self.story.items[item], self.engine.held(slots))

    def _leaving(self, offered: list[tuple[int, Command]], slots: int) -> MenuPlan:
        def worth(item: str) -> int:
            supply = Slot("item", item) in self.purposes.supplies
            return USES.index("handy" if supply else self._use(item, slots & self._gear))

        items = {option.label.leaves: index for index, option in offered if option.label}
        least = min(map(worth, items))
        picks = ((0, 0, 0, index) for item, index in items.items() if worth(item) == least)
        return MenuPlan((), tuple(picks), aside=True)
