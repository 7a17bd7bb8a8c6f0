"""What using an item or casting a spell does, in a few words. `play/uses.py` says what counts as a use."""

from collections.abc import Iterator
from itertools import groupby, product

from lonehand.display.lines import listed, spoken
from lonehand.play.run import Run
from lonehand.play.uses import Manner, Part, Use
from lonehand.rules.health import Nothing
from lonehand.rules.situation import Check, Ordeal
from lonehand.rules.things import Item
from lonehand.rulesets.registry import RULESETS
from lonehand.story.expression import (
    Apply,
    Constant,
    DiceSum,
    Expression,
    Read,
    Slot,
    is_health,
    of_a_fight,
    parts,
)
from lonehand.story.logic import substituted
from lonehand.story.steps import Hold, RollDice, Set, Undergo
from lonehand.ui.words.things import item_facts, so_many

WHERE = {
    "menus": "{}",
    "anywhere": "{}, even in a fight",
    "fights": "in a fight, {}",
    "one fight": "in a certain fight, {}",
}
BOONS = {
    # The verb, what follows it with an amount, and what follows it without.
    "heal": ("heal", "{}", "you"),
    "foe_damage": ("deal", "{} damage", "damage"),
    "rest": ("give", "", "a night's rest"),
    "treat": ("treat", "", "your wounds"),
    "chapter": ("begin", "", "a new chapter"),
}
COSTS = {"damage": "{} Health", "strain": "{} strain"}
STEADY = {"+", "-", "*", "//", "min", "max"}
"""With these alone, a sum is least and greatest where its dice are."""
MOST_ROLLS = 4

Phrase = tuple[str, str]
"""A verb without its `s`, and what follows it."""


def item_does(run: Run, item: Item, *, weighed: bool) -> list[str]:
    """Its uses and its figures. While its `if` fails, what it would hinder is a secret."""
    own = run.story.items.get(item.id)
    if own is None or own.origin != item.origin:
        return item_facts(item, weighed=weighed)
    if item.id not in run.idle:
        return _item_uses(run, item) + item_facts(item, weighed=weighed)
    item, held = item._replace(hinders=()), {each.id for each in run.items}
    idle = ["not helping at present"] if item.id in held and item_facts(item, weighed=False) else []
    return _item_uses(run, item) + item_facts(item, weighed=weighed) + idle


def _item_uses(run: Run, item: Item) -> list[str]:
    """A trick that one fight has for a tool or a weapon is left for the player to find."""
    tool = item_facts(item, weighed=False)
    found = [
        WHERE[use.where].format(words) + ("; one use" if _uses_up(use, item) else "")
        for use in run.uses.by_item.get(item.id, ())
        if not (tool and use.where == "one fight") and (words := Reading(run, use, item).words())
    ]
    return list(dict.fromkeys(found))


def spells(run: Run) -> Iterator[tuple[int, str]]:
    """The steps of the choices that any fight offers and that need no item, each with what it does."""
    for step, use in run.uses.by_step.items():
        if _is_spell(use) and (words := Reading(run, use).words(on_offer=True)):
            yield step, WHERE[use.where].format(words)


def choice_does(run: Run, step: int, *, rolled: bool) -> str:
    """The hint of a spell or of an item's use. With `rolled`, the menu names its check already."""
    use = run.uses.by_step.get(step)
    return Reading(run, use).words(rolled=rolled) if use and (use.items or _is_spell(use)) else ""


def _is_spell(use: Use) -> bool:
    return use.where in ("anywhere", "fights") and not use.items


def _uses_up(use: Use, item: Item) -> bool:
    return any(
        isinstance(effect, Hold) and effect[:2] == (item.id, False) and manner == "surely"
        for effect, manner, _ in use.parts
    )


class Reading:
    """One use, as the hero stands now, supposing that they hold the `item`."""

    def __init__(self, run: Run, use: Use, item: Item | None = None) -> None:
        self.run, self.use, self.item = run, use, item
        self.held = {Slot("item", item.id): Constant(item.stack)} if item else {}

    def words(self, *, on_offer: bool = False, rolled: bool = False) -> str:
        """Empty if it has only harm or secrets to tell. With `on_offer`, also if it has run out."""
        use, uses = self.use, self.run.uses
        open = set() if on_offer else uses.shown | set(filter(uses.counts, use.changed))
        if not all(self._may_hold(test, open) for test in use.tests):
            return ""
        boons, costs, dice = [], list[str](), {}
        for part in use.parts:
            if isinstance(part.effect, RollDice):
                dice[part.effect.slot] = part.effect.dice
            elif all(self._may_hold(test, uses.shown, peek=False) for test in part.tests):
                boons += [(part.manner, each) for each in self._boons(part, dice)]
                costs += self._costs(part, dice) if part.manner == "surely" else ()
        said = [
            self._clause(
                "surely" if rolled and isinstance(manner, Check) else manner,
                list(dict.fromkeys(phrase for _, phrase in group)),
            )
            for manner, group in groupby(boons, lambda each: each[0])
        ]
        return ", ".join([*said, f"costs {listed(costs)}"] if said and costs else said)

    def _may_hold(self, test: Expression, open: set[Slot], *, peek: bool = True) -> bool:
        """It turns on what comes and goes in plain sight, or else it holds now."""
        leaves = list(parts(test := substituted(test, self.held)))
        slots = {each.slot for each in leaves if isinstance(each, Read) and not of_a_fight(each)}
        if slots <= open and (slots or any(is_health(each) or of_a_fight(each) for each in leaves)):
            return True
        return (peek or not slots) and not any(map(of_a_fight, leaves)) and bool(self._value(test))

    def _clause(self, manner: Manner, phrases: list[Phrase]) -> str:
        if manner == "perhaps":
            return "may " + listed((" ".join(each) for each in phrases), "or")
        does = listed(f"{verb}s {rest}" for verb, rest in phrases)
        if isinstance(manner, Check):
            return (
                f"{does} on a check of {RULESETS[self.run.hero.rules].scale.native(manner.attribute).title()}"
            )
        return does

    def _boons(self, part: Part, dice: dict[Slot, DiceSum]) -> Iterator[Phrase]:
        match part.effect:
            case Undergo(kind, amount, every) if kind in BOONS:
                verb, counted, plain = BOONS[kind]
                least, size = self._size(amount, dice)
                size = "fully" if kind == "heal" and least >= self.run.hero.max_health - 1 else size
                yield verb, (counted.format(size) if size else plain) + (" to each foe" if every else "")
            case Set(name, value) if (slot := Slot("var", name)) in self.run.uses.shown:
                match value:
                    case Constant(number):
                        yield "set", f"{spoken(name)} to {self.run.story.variables[name].clamp(number)}"
                    case Apply("+" | "-" as sign, (Read(read), by)) if read == slot:
                        size = self._size(by, dice)[1]
                        yield "raise" if sign == "+" else "lower", spoken(name) + (size and f" by {size}")
                    case _:
                        yield "change", spoken(name)

    def _costs(self, part: Part, dice: dict[Slot, DiceSum]) -> Iterator[str]:
        run = self.run
        match part.effect:
            case Undergo(kind, amount) if kind in COSTS:
                size = self._size(_unspared(amount), dice)[1]
                if size and not isinstance(run.engine.referee.procedure(Ordeal(kind, 1)), Nothing):
                    yield COSTS[kind].format(size)
            case Hold(id, False, None | Constant() as amount) if self.item and id != self.item.id:
                if id in self.use.items:
                    yield so_many(run.story, run.engine.story.items[id], int(amount.value) if amount else 1)

    def _size(self, amount: Expression | None, dice: dict[Slot, DiceSum]) -> tuple[int, str]:
        """Its least, and its range in words. There are none where it turns on a secret or on the moment."""
        leaves = list(parts(amount)) if amount is not None else []
        slots = {each.slot for each in leaves if isinstance(each, Read)}
        rolls = {slot: dice[slot] for slot in slots if slot.kind == "roll"}
        if (
            amount is None
            or slots - rolls.keys() - self.run.uses.shown
            or any(is_health(each) or of_a_fight(each) for each in leaves)
            or len(rolls) > MOST_ROLLS
            or (rolls and any(isinstance(each, Apply) and each.operator not in STEADY for each in leaves))
        ):
            return 0, ""
        ends = product(*((Constant(each.dice), Constant(each.dice * each.sides)) for each in rolls.values()))
        sums = [
            max(0, self._value(substituted(amount, dict(zip(rolls, each, strict=True))))) for each in ends
        ]
        least, most = min(sums), max(sums)
        return least, f"{least} to {most}" if least < most else str(most or "")

    def _value(self, expression: Expression) -> int:
        try:
            return int(self.run.evaluate(expression))
        except ZeroDivisionError:
            return 0


def _unspared(amount: Expression | None) -> Expression | None:
    """A `bruise` is damage that stops short of the last Health."""
    match amount:
        case Apply("min", (whole, spare)) if any(map(is_health, parts(spare))):
            return whole
    return amount
