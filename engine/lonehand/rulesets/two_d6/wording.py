"""The words for the 2d6 ruleset."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import permutations
from typing import Any

from lonehand.display.lines import Line, Span, count, line, listed, midway
from lonehand.display.menus import Entry, entry
from lonehand.display.prompts import Flow, Gauge, choose
from lonehand.rules.claim import Claim
from lonehand.rules.condition import Condition
from lonehand.rules.events import Event, Used
from lonehand.rules.procedure import Decision
from lonehand.rules.things import Item, Who
from lonehand.rulesets.prospects import Prospects
from lonehand.rulesets.talents import TagCounts, attribute_gauges, attribute_row, pick_talent, talent_row
from lonehand.rulesets.two_d6.contest import Press
from lonehand.rulesets.two_d6.fight import Attack
from lonehand.rulesets.two_d6.hero import (
    FIRST_TRAINING,
    MASTERY_POINTS,
    MOST_MOVED,
    NEW_AREA_POINTS,
    SCALE,
    Area,
    TwoD6Hero,
)
from lonehand.rulesets.two_d6.referee import TwoD6Referee
from lonehand.rulesets.two_d6.roll import (
    MOST_STRAIN,
    OVERLOADED,
    STRAIN,
    Result,
    Strained,
    UnderRoll,
    succeeded,
)
from lonehand.rulesets.two_d6.sheet import shared_areas
from lonehand.rulesets.wording import Wording, faces_of, roll_entry, summed

REASONS = {
    "attribute": "{0}",
    "beat": "against {0} {1}",
    "hit": "to hit {0} {1}",
    "score": "to score against {0} {1}",
    "evade": "to evade {0} {1}",
    "armour": "their armour",
    "needs": "to get {1} successes",
    "overloaded": "overloaded",
    "strain": "strain",
    "treated": "treated",
}
ROLLS = {
    "check": "You roll {attribute}: ",
    "melee": "You roll {attribute} to strike {foe}: ",
    "missile": "You roll {attribute} to shoot {foe}: ",
    "spell": "You roll {attribute} to cast at {foe}: ",
    "evade": "You roll {attribute} to evade {foe}: ",
    "contest": "You roll {attribute} against {foe}: ",
    "healing": "You roll {attribute} to heal: ",
    "strain": "You roll {attribute} to resist strain: ",
    "ally": "You roll {attribute} for {ally} to strike {foe}: ",
}
ATTACK_LABELS = {"melee": "Roll to strike {}", "missile": "Roll to shoot {}", "spell": "Roll to cast at {}"}
VERDICTS = {
    Result.CRITICAL_FAILURE: "critical failure",
    Result.FAILURE: "failure",
    Result.SUCCESS: "success",
    Result.CRITICAL_SUCCESS: "critical success",
}

TIPS = {
    "2d6 roll": "Two dice must make your attribute or less. A 2 always succeeds, and a 12 always fails.",
    "2d6 training": "Training that fits adds its Bonus: 1 for Expertise, 2 for Mastery.",
    "2d6 fight": "In a fight only you roll: to attack, and to evade each blow. A 2 doubles your damage.",
    "2d6 strain": "Strain is a Difficulty on Mind checks, until you rest.",
    "2d6 load": "Carrying more weight than your Strength is Difficulty 2 on Agility checks.",
}

PROSPECTS = Prospects(TwoD6Referee, SCALE, lambda hero: (*hero.attributes.values(), hero.training))


def _named(who: Who | None) -> str:
    return midway(who.name) if who else ""


class TwoD6Wording(Wording[TwoD6Hero]):
    title = "2d6"
    blurb = "two dice rolled under an attribute, helped by your training"
    tips = TIPS
    claim_cost = "once a chapter"
    weighs = True

    def attribute(self, roll: UnderRoll) -> str:
        return roll.terms[0].why.title()

    def rolled(self, roll: UnderRoll, faces: Sequence[int], result: int) -> list[Line]:
        won = succeeded(result)
        verdict = Span(VERDICTS[Result(result)], "good" if won else "bad")
        shown = faces_of((face, won) for face in faces)
        doing = ROLLS[roll.purpose].format(
            attribute=self.attribute(roll), foe=_named(roll.foe), ally=_named(roll.ally)
        )
        goal = summed(roll.terms, REASONS)
        goal = goal if len(roll.terms) == 1 else f"{goal} = {roll.goal}"
        return [
            line("roll", doing, *shown, f" make {sum(faces)}, ", verdict),
            line("sum", f"The dice must make no more than {goal}."),
        ]

    def event(self, event: Event, narration: str) -> list[Line]:
        if isinstance(event, Strained):
            return [line("harm", f"You take {event.amount} strain, and have {event.strain}.")]
        return []

    def claimed(self, claim: Claim) -> str:
        assert isinstance(claim.roll, UnderRoll)
        return f"a Bonus of {claim.roll.terms[-1].value}"

    def subject(self, decision: Decision) -> str:
        first = decision.options[0]
        return f"A contest of {self.attribute(first.roll)}" if isinstance(first, Press) else "Your attack"

    def option(self, option: Attack | Press, decision: Decision) -> Entry:
        detail = f"{option.roll.goal} or under"
        if isinstance(option, Press):
            return roll_entry("Roll", option, detail)
        blow = f"{option.weapon}, {option.damage} damage" if option.weapon else f"{option.damage} damage"
        return roll_entry(
            ATTACK_LABELS[option.kind].format(_named(option.roll.foe)),
            option,
            f"{blow}; {self.attribute(option.roll)}, {detail}",
        )

    def tip(self, subject: object) -> Iterator[str]:
        match subject:
            case UnderRoll(purpose, terms):
                yield "2d6 roll"
                if purpose == "evade":
                    yield "2d6 fight"
                if any(term.kind == OVERLOADED.kind for term in terms):
                    yield "2d6 load"
            case Attack():
                yield "2d6 fight"
            case Used():
                yield "2d6 training"
            case Strained():
                yield "2d6 strain"

    def gauges(self, hero: TwoD6Hero, condition: Condition, items: Sequence[Item]) -> list[Gauge]:
        strain, load = condition.tallies[STRAIN], sum(item.weight for item in items)
        heavy = hero.overloaded(items)
        gauges = [Gauge("Strain", strain, MOST_STRAIN, "bad")] if strain else []
        return [
            *gauges,
            Gauge("Overloaded" if heavy else "Load", load, hero.strength, "bad" if heavy else ""),
        ]

    def talents(self, hero: TwoD6Hero) -> list[Line]:
        rows = [
            talent_row(
                area,
                f"{area.level.title()} +{area.bonus}",
                f"{area.points} of {MASTERY_POINTS} points to Mastery" if area.level == "expertise" else "",
            )
            for area in hero.training
        ]
        toward = line("row", f"Toward a new Expertise: {hero.points} of {NEW_AREA_POINTS} points")
        return [line("heading", "Training"), *rows, toward]

    def create(self, name: str, counts: TagCounts) -> Flow[TwoD6Hero]:
        hero = TwoD6Hero(name=name)
        yield line(
            "notice",
            "Every attribute starts at 8, and higher is better. Strength is Health, load and blows. Agility "
            "is dodging, aim and small mechanisms. Mind is wit and magic. Personality is persuasion.",
        )
        while moves := list(_moves(hero)):
            question = f"You may move {count(MOST_MOVED - hero.moved, 'point', 'points')} between attributes."
            moved = yield from choose(question, [entry("Keep these"), *moves], bar=attribute_gauges(hero))
            if moved is None:
                break
            hero = moved
            yield attribute_row(hero)
        levels = [
            entry("Two areas of Expertise", "expertise", "+1 each"),
            entry("One area of Mastery", "mastery", "+2"),
        ]
        level = yield from choose(f"How is {name} trained?", levels, bar=attribute_gauges(hero))
        while sum(area.bonus for area in hero.training) < FIRST_TRAINING:
            question = (
                f"{name}'s second area of Expertise" if hero.training else f"{name}'s area of {level.title()}"
            )
            hero = (yield from _with_area(question, hero, level, counts)) or hero
        return hero

    def earned(self, before: TwoD6Hero, after: TwoD6Hero) -> list[Line]:
        lines = [
            line("boon", f"{new.name} earns 1 point: {new.points} of {MASTERY_POINTS} to Mastery.")
            if new.level == old.level
            else line("boon", f"{new.name} earns its last point, and becomes a Mastery.")
            for old, new in zip(before.training, after.training, strict=True)
            if new != old
        ]
        toward = f"{after.points} of {NEW_AREA_POINTS}"
        return [*lines, line("boon", f"You earn 1 point toward a new Expertise: {toward}.")]

    def changes(self, before: TwoD6Hero, after: TwoD6Hero) -> list[Line]:
        same = [area.bonus for area in before.training] == [area.bonus for area in after.training]
        return [] if same else PROSPECTS.changes(before, after)

    def advance(self, hero: TwoD6Hero) -> Flow[TwoD6Hero | None]:
        if not hero.gains():
            return None
        question = f"{hero.name} has earned a new Expertise"
        untrained = replace(hero, training=())
        change = PROSPECTS.checks_changed(untrained, untrained.with_area(Area("any", ())), "any")
        yield line("notice", f"Where it alone fits, it takes a normal check of {change}.")
        return (yield from _with_area(question, hero, "expertise", {}, later=True))


def _moves(hero: TwoD6Hero) -> Iterator[Entry]:
    """Each way to move one more point that does not undo an earlier move."""
    values = hero.attributes
    for up, down in permutations(values, 2) if hero.moved < MOST_MOVED else ():
        if values[down] <= SCALE.typical <= values[up]:
            changes: dict[str, Any] = {up: values[up] + 1, down: values[down] - 1}
            hint = ", ".join(f"{name.title()} {value}" for name, value in changes.items())
            yield entry(f"Raise {up.title()}, lower {down.title()}", replace(hero, **changes), hint)


def _worth(hero: TwoD6Hero, area: Area) -> str:
    """Training does not add up, so a tag that the hero has gains nothing."""
    known = [tag for tag in area.tags if any(tag in each.tags for each in hero.training)]
    old, new = PROSPECTS.fight(hero), PROSPECTS.fight(hero.with_area(area._replace(level="expertise")))
    return (f"; has {listed(known)} already" if known else "") + (
        f"; a typical fight from {old} to {new}" if old != new else ""
    )


def _with_area(
    question: str, hero: TwoD6Hero, level: str, counts: TagCounts, *, later: bool = False
) -> Flow[TwoD6Hero | None]:
    sketch = yield from pick_talent(
        question,
        hero,
        shared_areas(),
        counts,
        later=later,
        worth=partial(_worth, hero) if later else lambda _: "",
    )
    if sketch is None:
        return None
    yield line("boon", f"{hero.name} has {level.title()}: {sketch.name}.")
    return hero.with_area(Area(sketch.name, sketch.tags, level))
