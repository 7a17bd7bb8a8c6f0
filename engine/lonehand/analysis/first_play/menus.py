"""How a first-time player ranks what a menu offers, before their own history has its say."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from typing import Generic, Literal, NamedTuple, TypeVar

from lonehand.analysis.first_play.beats import is_badly_hurt, is_hurt, is_nearly_dead
from lonehand.analysis.first_play.promises import USES, Promise, Promises, Use, use_of
from lonehand.analysis.first_play.states import Mood, States
from lonehand.play.cursor import Cursor
from lonehand.play.moments import Brink, Choice, Ending, Fault, Menu, Question, Reply
from lonehand.rules.procedure import Option, Outcome
from lonehand.rules.situation import Fight
from lonehand.story.expression import Slot
from lonehand.story.points import Point, fight_at, paused_fight
from lonehand.story.steps import End, StoppingWay

Node = TypeVar("Node")
Outlook = Literal["bad ending", "fight", "open"]

MOST_HOPS = 200
"""That are followed to see where a choice goes straight to."""
BOUGHT = 5
"""Buying something that is of no plain use counts as taking the choice so many times."""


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

Pick = tuple[object, int, int, Node]
"""What the choice is remembered by, the mark of the scene that it goes to, how much taking it counts, and
its node."""


class Urge(NamedTuple, Generic[Node]):
    """A choice that is taken at once, for what it gives."""

    pick: Pick[Node]
    tries: int
    """How often it is tried, until the hero next regains Health."""
    needs: int = 0
    """The mark of a scene that must have been seen."""


@dataclass(slots=True)
class Plan(Generic[Node]):
    urges: list[Urge[Node]]
    picks: list[Pick[Node]]
    wary: bool = False
    """They make for a rest, and a choice that has hurt them comes after all others."""
    aside: bool = False
    """It is within a fight, or asks what to leave behind. What follows still comes of the choice before."""
    haven: bool = False
    """A hero can come back here to be healed."""


class Leanings(Generic[Node]):
    def __init__(self, states: States, node: Callable[[Point, Option], Node]) -> None:
        self.states, self.engine, self.story, self.node = states, states.engine, states.engine.story, node
        self.promises = Promises(self.story)
        self._items = self.engine.layout.mask(Slot("item", item) for item in self.story.items)
        self._opening = self.engine.opening()
        self._ahead, self._use = cache(self._reads_ahead), cache(self._use_with)
        self._outlooks: dict[tuple[Point, str, int], Outlook] = {}

    def plan(self, cursor: Cursor, moment: Menu | Question, state: int) -> tuple[Plan[Node], int]:
        """With the bits that it depends on, beyond those that make the menu."""
        point = cursor.point
        if isinstance(moment, Question):
            return Plan([], [self._guess(point, reply) for reply in moment.options]), 0
        if point.stage == "pack":
            return self._leaving(cursor, moment), self._items
        most, damage = self.engine.referee.max_health, cursor.condition.damage
        mood, reads = self.states.mood_of(state), self.states.damage | self.states.mood
        fighting = paused_fight(self.story, point) is not None
        wary = mood < Mood.DESPERATE and (is_nearly_dead if mood else is_badly_hurt)(damage, most)
        frail = is_nearly_dead(damage, most) and not fighting
        ranks: dict[Rank, list[Pick[Node]]] = defaultdict(list)
        urges: list[tuple[int, Urge[Node]]] = []
        for choice in moment.options:
            promise, outlook = self.promises.of(choice.step), self.outlook(cursor, choice, state)
            reads |= self._ahead(point, choice.trigger) or 0
            rank, keen, counts = Rank.USUAL, 0, 1
            if promise.stays and (promise.raised or promise.lowered):
                rank, keen, counts = self._trade(cursor, promise)
                reads |= (
                    self._items
                    if any(slot.kind == "item" for slot in promise.raised | promise.lowered)
                    else 0
                )
            if outlook == "bad ending":
                rank = Rank.GIVING_UP
            elif choice.anytime:
                idle = not promise.raised and promise.lowered
                rank = max(rank, Rank.UNWANTED if promise.wounds or promise.heals or idle else Rank.PUT_OFF)
            elif outlook == "fight" and wary:
                rank = max(rank, Rank.DREADED)
            elif (promise.heals and promise.stays and not damage) or (promise.gambles and frail):
                rank = max(rank, Rank.PUT_OFF)
            leads = 0 if promise.leads is None else 1 << promise.leads
            pick = (choice.step, leads, counts, self.node(point, choice))
            if rank is Rank.GIVING_UP:
                urges += [(0, Urge(pick, 1))] if mood >= Mood.BORED else []
            elif promise.heals and is_hurt(damage, most):
                urges.append((1, Urge(pick, 2)))
            elif promise.harms and fighting:
                urges.append((2, Urge(pick, 100)))
            elif keen:
                urges.append((2 + keen, Urge(pick, counts)))
            elif is_hurt(damage, most) and promise.leads and self.promises.offers_healing(promise.leads):
                urges.append((9, Urge(pick, 1, leads)))
            willing = rank <= WILLING[mood] and not (choice.anytime and promise.wounds)
            ranks[Rank.USUAL if willing else rank].append(pick)
        haven = self.promises.offers_healing(point.step)
        urges.sort(key=lambda each: each[0])
        return Plan(
            [urge for _, urge in urges], ranks[min(ranks)], wary and not fighting, fighting, haven
        ), reads

    def outlook(self, cursor: Cursor, choice: Choice, state: int) -> Outlook:
        """What the choice goes straight to, with no dice, decision or trigger on the way."""
        reads = self._ahead(cursor.point, choice.trigger)
        if reads is None:
            return "open"
        key = cursor.point, choice.trigger, state & reads
        if key not in self._outlooks:
            self._outlooks[key] = self._look_ahead(self.engine.open(cursor.position), choice)
        return self._outlooks[key]

    def _look_ahead(self, cursor: Cursor, choice: Choice) -> Outlook:
        answer: Option | None = choice
        try:
            for _ in range(MOST_HOPS):
                self.engine.hop(cursor, answer)
                if cursor.point.stage in ("triggers", "resume"):
                    break
                match self.engine.look(cursor):
                    case None:
                        answer = None
                    case Ending(_, kind) if kind != "win":
                        return "bad ending"
                    case Brink(Fight()):
                        return "fight"
                    case Brink() if cursor.point.stage == "effect":
                        answer = Outcome.DONE
                    case _:
                        break
        except Fault:
            # A game that takes the choice meets it in earnest.
            pass
        return "open"

    def _reads_ahead(self, point: Point, trigger: str) -> int | None:
        """The bits that a choice's outlook depends on. None if it is always open."""
        edges = self.engine.machine.edges
        waiting = [edge.target for edge in edges(point) if edge.trigger == trigger]
        seen, reads, matters = set(waiting), 0, False
        for here in waiting:
            step = self.story.steps[here.step]
            if here.stage in ("triggers", "resume") or len(seen) > MOST_HOPS:
                continue
            if here.stage == "way" and isinstance(step.way, StoppingWay):
                matters |= bool(fight_at(step)) or (isinstance(step.way, End) and step.way.kind != "win")
                continue
            reads |= self.states.reads(here)
            for _, kind, target in edges(here):
                if kind != "die" and target not in seen:
                    seen.add(target)
                    waiting.append(target)
        return reads if matters else None

    def _trade(self, cursor: Cursor, promise: Promise) -> tuple[Rank, int, int]:
        """Its rank; how soon it is taken at once, if at all, from 1; and how much taking it counts."""
        promises = self.promises
        gets, gives = promise.raised - promises.money, promise.lowered - promises.money
        if gets and promise.lowered & promises.money:
            uses = self._uses(cursor, gets)
            if "arms" in uses:
                return Rank.USUAL, 1, 1
            if gets & promises.supplies:
                return Rank.USUAL, 2, 2
            if uses and uses <= {"cursed", "outclassed"}:
                return Rank.UNWANTED, 0, 1
            return Rank.USUAL, 0, BOUGHT if uses else 1
        if not gets and (promise.raised or promise.only_drops) and (uses := self._uses(cursor, gives)):
            if uses & {"arms", "handy"} or gives & promises.supplies:
                return Rank.UNWANTED, 0, 1
            if "cursed" not in uses and (promise.only_drops or ("plain" in uses and gives & promises.wares)):
                return Rank.UNWANTED if promise.raised else Rank.PUT_OFF, 0, 1
        return Rank.USUAL, 0, 1

    def _uses(self, cursor: Cursor, slots: frozenset[Slot]) -> set[Use]:
        items = [self.story.items[str(slot.name)] for slot in slots if slot.kind == "item"]
        return {self._use(item.id, cursor.slots & self._items) for item in items}

    def _use_with(self, item: str, slots: int) -> Use:
        cursor = self.engine.open(self._opening._replace(slots=slots))
        return use_of(self.story.items[item], self.engine.situations.held(cursor))

    def _leaving(self, cursor: Cursor, menu: Menu) -> Plan[Node]:
        def worth(choice: Choice) -> int:
            supply = Slot("item", choice.leaves) in self.promises.supplies
            return USES.index("handy" if supply else self._use(choice.leaves, cursor.slots & self._items))

        least = min(map(worth, menu.options))
        spare = (choice for choice in menu.options if worth(choice) == least)
        return Plan(
            [], [(choice.leaves, 0, 0, self.node(cursor.point, choice)) for choice in spare], aside=True
        )

    def _guess(self, point: Point, reply: Reply) -> Pick[Node]:
        return (reply.step, reply.fills), 0, 1, self.node(point, reply)
