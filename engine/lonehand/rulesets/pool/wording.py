"""The words for the pool ruleset."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction

from lonehand.display.lines import (
    Line,
    Span,
    bare,
    count,
    emphasised,
    line,
    listed,
    midway,
    opening,
    percent,
    prose,
    tidy,
)
from lonehand.display.menus import Entry, entry
from lonehand.display.prompts import Flow, Gauge, Prompt, choose
from lonehand.rules.claim import Claim
from lonehand.rules.condition import Condition
from lonehand.rules.events import ChapterBegun, Event, Wounded
from lonehand.rules.procedure import Decision, Standing
from lonehand.rules.things import Item, Who
from lonehand.rulesets.pool.hero import NEW_TRAIT_POINTS, SCALE, Level, PoolHero, Rise, Trait
from lonehand.rulesets.pool.referee import PoolReferee
from lonehand.rulesets.pool.roll import SIDES, PoolRoll, wound_modifier
from lonehand.rulesets.pool.round import ActionLost, Aim, DiceBought, Split
from lonehand.rulesets.pool.sheet import shared_traits
from lonehand.rulesets.pool.traits import SAVED, Invoke, Invoked, Saved, Throw, uses_left
from lonehand.rulesets.prospects import Prospects
from lonehand.rulesets.talents import (
    LATER,
    Sketch,
    TagCounts,
    attribute_gauges,
    attribute_row,
    pick_talent,
    talent_row,
)
from lonehand.rulesets.wording import Wording, agreeing, faces_of, roll_entry, summed

REASONS = {
    "attribute": "{0}",
    "bought": "bought off",
    "saved": "saved",
    "normal": "normal",
    "their": "twice their {0}",
    "your": "twice your {0}",
    "armour": "their armour",
    "floor": "never under 2",
    "wounded": "wounded",
    "treated": "treated",
    "untreated": "untreated",
}
HERO_ROLLS = {
    "check": "You roll {}: ",
    "attack": "You attack with {}: ",
    "contest": "You roll {}: ",
    "healing": "You try to heal with {}: ",
}
OTHERS_ROLLS = {
    # For one, and for several.
    "contest": ("{Who} rolls {attribute}: ", "{Who} roll {attribute}: "),
    "ally": ("Beside you, {who} attacks with {attribute}: ", "Beside you, {who} attack with {attribute}: "),
    "attack": ("{Who} attacks with {attribute}: ", "{Who} attack with {attribute}: "),
    "tied": (
        "At the same moment, {who} attacks with {attribute}: ",
        "At the same moment, {who} attack with {attribute}: ",
    ),
    "falling": (
        "While falling, {who} still attacks with {attribute}: ",
        "While falling, {who} still attack with {attribute}: ",
    ),
}
SUBJECTS = {
    "check": "A check of {}",
    "attack": "Your attack, with {}",
    "contest": "A contest of {}",
    "healing": "A Healing roll, with {}",
}

TIPS = {
    "pool roll": "Roll a d10 for each point of the attribute. Each die over the target is a success.",
    "pool invoke": "Invoke a Trait that fits for certain success, as often in an adventure as its rating.",
    "pool saved": "Spare successes are saved. Each buys one more die on a later roll, until you rest.",
    "pool wounds": "Any damage raises your targets by 1, and each point beyond your Fortitude by 1 more.",
    "pool fight": "The highest Finesse acts first. An attack is Force against twice the defender's Finesse.",
    "pool tie": (
        "Equal Finesse acts at the same moment: a foe that you fell still strikes, "
        "and dice that you buy off come from the action after."
    ),
    "pool split": "A success can score, buy one die off their next roll, or be saved as a die for your own.",
    "pool chapter": "A new chapter gives back every use of your Traits.",
}

PROSPECTS = Prospects(PoolReferee, SCALE, lambda hero: tuple(hero.attributes.values()))
FIGURES = (
    "Each pick shows what it does to the chance of a normal check of either attribute, and then the chance "
    "of winning a fight with a typical foe, which is now {}."
)


def dice(number: int) -> str:
    return count(number, "die", "dice")


def successes(number: int) -> str:
    return count(number, "success", "successes")


def task(roll: PoolRoll) -> str:
    if roll.target < SIDES:
        return f"{dice(roll.dice)} to beat {roll.target}"
    return (
        f"{dice(roll.dice)}, only a 10 succeeds"
        if roll.tens_succeed
        else f"{dice(roll.dice)}, none can succeed"
    )


def explained(roll: PoolRoll) -> str:
    """Where the dice and the target come from."""
    pool, target = summed(roll.pool, REASONS), summed(roll.terms, REASONS)
    first = f"Dice: {pool}." if len(roll.pool) == 1 else f"Dice: {pool} = {roll.dice}."
    target = target if len(roll.terms) == 1 else f"{target} = {roll.target}"
    if roll.target < SIDES:
        second = f"Each must beat {target}."
    elif roll.tens_succeed:
        second = f"No die can beat {target}, but a 10 always succeeds."
    else:
        second = f"No die can beat {target}."
    return f"{first} {second} It takes {successes(roll.needs)}." if roll.needs > 1 else f"{first} {second}"


class PoolWording(Wording[PoolHero]):
    title = "Pool"
    blurb = "handfuls of ten-sided dice, and Traits that you invoke to be sure of success"
    tips = TIPS
    claim_cost = "costs a use"

    def attribute(self, roll: PoolRoll) -> str:
        return roll.pool[0].why.title()

    def rolled(self, roll: PoolRoll, faces: Sequence[int], result: int) -> list[Line]:
        if roll.who is None:
            doing = HERO_ROLLS[roll.purpose].format(self.attribute(roll))
        else:
            manner = "falling" if roll.falling else "tied" if roll.tied else roll.purpose
            doing = agreeing(roll.who, *OTHERS_ROLLS[manner], attribute=self.attribute(roll))
        good = (result >= roll.needs) == (roll.who is None or roll.purpose == "ally")
        verdict = Span(successes(result) if result else "no successes", "good" if good else "bad")
        shown = faces_of((face, roll.succeeds(face)) for face in faces)
        return [line("roll", doing, *shown, ", ", verdict), line("sum", explained(roll))]

    def event(self, event: Event, narration: str) -> list[Line]:
        match event:
            case Invoked(trait, says, worth):
                told = [line("prose", narration)] if narration else prose(says)
                return [*told, line("roll", f"You invoke {trait}: ", Span(successes(worth), "good"))]
            case Saved(amount, held):
                return [line("boon", f"You save {successes(amount)}, and hold {held}.")]
            case DiceBought(None, amount):
                return [line("harm", f"You lose {dice(amount)} from your next action.")]
            case DiceBought(Who() as foe, amount, tied):
                action = "the action after this" if tied else "their next action"
                forms = "{Who} loses {dice} from {action}.", "{Who} lose {dice} from {action}."
                return [line("event", agreeing(foe, *forms, dice=dice(amount), action=action))]
            case ActionLost(None):
                return [line("harm", "You have no dice left, and cannot act.")]
            case ActionLost(Who() as foe):
                forms = "{Who} has no dice left, and cannot act.", "{Who} have no dice left, and cannot act."
                return [line("event", agreeing(foe, *forms))]
        return []

    def claimed(self, claim: Claim) -> str:
        assert isinstance(claim.roll, PoolRoll)
        spent = "".join(f", with {term.value} saved" for term in claim.roll.pool if term.kind == "saved")
        return successes(claim.roll.dice) + spent

    def subject(self, decision: Decision) -> str:
        first = decision.options[0]
        if isinstance(first, Split):
            most = max(each.saved for each in decision.options)
            return f"Spend your successes. You can save up to {most}." if most else "Spend your successes"
        return SUBJECTS[first.roll.purpose].format(self.attribute(first.roll))

    def option(self, option: Throw | Invoke | Aim | Split, decision: Decision) -> Entry:
        match option:
            case Throw(extra, roll):
                alone = sum(isinstance(other, Throw) for other in decision.options) == 1
                label = "Roll" if alone else f"Roll with {extra or 'no'} saved"
                detail = f"{task(roll)}, needs {roll.needs}" if roll.needs > 1 else task(roll)
                return roll_entry(label, option, detail)._replace(amount=extra)
            case Aim(_, foe, roll):
                return roll_entry(f"Attack {midway(foe.name)}", option, task(roll))
            case Invoke():
                hint = f"{successes(option.successes)} for certain, {count(option.uses, 'use', 'uses')} left"
                return entry(f"Invoke {option.trait}", option, hint)._replace(narrated=True)
        marks = option.measure == "marks"
        score = f"score {count(option.score, 'mark', 'marks')}" if marks else f"deal {option.score} damage"
        parts = (score, f"buy off {dice(option.dice)}", f"save {option.saved}")
        label = ", ".join(part for part, amount in zip(parts, option[:3], strict=True) if amount)
        return entry(opening(label), option, _upshot(option))._replace(
            amount=option.score + option.dice, row=option.dice, saves=option.saved
        )

    def risk(self, option: Split, chance: Fraction) -> str:
        what = (
            "score" if option.measure == "marks" else "hit you" if option.tied is None else "hit next round"
        )
        return f"{percent(chance)} that they {what}"

    def tip(self, subject: object) -> Iterator[str]:
        match subject:
            case PoolRoll(purpose, tied=tied):
                yield "pool roll"
                if purpose == "attack":
                    yield "pool fight"
                if tied:
                    yield "pool tie"
            case Standing(lead=0):
                yield "pool tie"
            case Invoke():
                yield "pool invoke"
            case Saved():
                yield "pool saved"
            case Wounded(_, health) if health:
                yield "pool wounds"
            case Split():
                yield "pool split"
            case ChapterBegun():
                yield "pool chapter"

    def gauges(self, hero: PoolHero, condition: Condition, items: Sequence[Item]) -> list[Gauge]:
        wounds = wound_modifier(condition.damage, hero.attributes["fortitude"])
        uses = [
            Gauge(trait.name, uses_left(hero, index, condition), trait.rating)
            for index, trait in enumerate(hero.traits)
        ]
        hurt = [Gauge(f"Wounded +{wounds}", style="bad")] if wounds else []
        return [*hurt, Gauge("Saved", condition.tallies[SAVED]), *uses]

    def talents(self, hero: PoolHero) -> list[Line]:
        toward = line("row", f"Toward a new Trait: {hero.points} of {NEW_TRAIT_POINTS} points")
        return [line("heading", "Traits"), *map(_trait_row, hero.traits), toward]

    def create(self, name: str, counts: TagCounts) -> Flow[PoolHero]:
        hero = PoolHero(name=name)
        yield line(
            "notice",
            "Every attribute starts at 3, which is how many dice you roll. You have two Traits. Each raises "
            "one attribute and lowers another. Finesse is skill, Fortitude is endurance and will, Force is "
            "strength, Etiquette is social skill and Insight is wit.",
        )
        for question in (f"{name}'s first Trait", f"{name}'s second Trait"):
            sketch = yield from pick_talent(question, hero, shared_traits(), counts)
            assert sketch is not None
            hero = yield from _with_trait(hero, sketch, suggest=True)
        return hero

    def earned(self, before: PoolHero, after: PoolHero) -> list[Line]:
        used = [new for old, new in zip(before.traits, after.traits, strict=True) if new.points > old.points]
        if not used:
            toward = f"{after.points} of {NEW_TRAIT_POINTS}"
            return [line("boon", f"You invoked no Trait, and earn 1 point toward a new one: {toward}.")]
        return [
            line("boon", f"{trait.name} earns 1 point: {trait.points} of {trait.points_to_rise} to rise.")
            for trait in used
        ]

    def changes(self, before: PoolHero, after: PoolHero) -> list[Line]:
        return PROSPECTS.changes(before, after) if before.attributes != after.attributes else []

    def advance(self, hero: PoolHero) -> Flow[PoolHero | None]:
        for gain in hero.gains():
            if not isinstance(gain, Rise):
                question = f"{hero.name} has earned a new Trait"
                sketch = yield from pick_talent(question, hero, shared_traits(), {}, later=True)
                return None if sketch is None else (yield from _with_trait(hero, sketch, suggest=False))
            rating = 1 + next(trait.rating for trait in hero.traits if trait.name == gain.trait)
            question = f"{gain.trait} rises to {rating}. What does it change?"
            if pair := (yield from _pick_pair(question, hero, gain.pairs, LATER)):
                hero = hero.risen(gain.trait, pair)
                yield line("boon", f"{gain.trait} now has a rating of {rating}.")
                yield attribute_row(hero)
                return hero
        return None


def _upshot(split: Split) -> str:
    if not split.finishes:
        return ""
    if split.measure == "marks":
        return "wins"
    return f"fells them, but they still roll {dice(split.tied)}" if split.tied else "fells them"


def _trait_row(trait: Trait) -> Line:
    def changed(attributes: Iterable[str]) -> str:
        return listed(
            f"{name.title()} by {by}" if by > 1 else name.title() for name, by in Counter(attributes).items()
        )

    up, down = changed(each.raises for each in trait.levels), changed(each.lowers for each in trait.levels)
    points = f"{trait.points} of {trait.points_to_rise} points to rise"
    row = talent_row(trait, f"rating {trait.rating}", points, f"raises {up}, lowers {down}")
    says = bare(emphasised(tidy(trait.says)))
    return line("row", *row.spans, ". " if says else "", Span(says, "em"))


def _with_trait(hero: PoolHero, sketch: Trait | Sketch, *, suggest: bool) -> Flow[PoolHero]:
    """`suggest` puts first the pair that a shared Trait usually has."""
    if isinstance(sketch, Sketch):
        says = yield Prompt(f"What happens when you invoke {sketch.name}? One line, or none.", optional=True)
        sketch = Trait(sketch.name, sketch.tags, (), says)
    usual = sketch.levels if suggest else ()
    pairs = sorted(hero.pairs(), key=lambda pair: pair not in usual)
    pair = yield from _pick_pair(f"What does {sketch.name} change?", hero, pairs)
    hero = hero.with_trait(sketch._replace(levels=(pair,)))
    yield line("boon", f"{hero.name} has the Trait {sketch.name}.")
    yield attribute_row(hero)
    return hero


def _pick_pair(question: str, hero: PoolHero, pairs: Iterable[Level], *others: Entry) -> Flow[Level]:
    entries = []
    for pair in pairs:
        grown = hero.with_trait(Trait("", (), (pair,)))
        up, down = (f"{PROSPECTS.check(hero, name)} to {PROSPECTS.check(grown, name)}" for name in pair[:2])
        label = f"Raise {pair.raises.title()}, lower {pair.lowers.title()}"
        entries.append(entry(label, pair, f"{up}, {down}; fight {PROSPECTS.fight(grown)}"))
    yield line("notice", FIGURES.format(PROSPECTS.fight(hero)))
    picked: Level = yield from choose(question, [*entries, *others], bar=attribute_gauges(hero))
    return picked
