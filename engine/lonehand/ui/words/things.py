"""Items and allies in words: their figures, and their coming and going."""

from lonehand.display.lines import Line, line, midway
from lonehand.display.nouns import named_for, some, the
from lonehand.play.events import Gained, Joined, Lost, Parted
from lonehand.play.run import Run
from lonehand.rules.things import Item
from lonehand.rulesets.registry import RULESETS
from lonehand.rulesets.wording import agreeing
from lonehand.story.story import Ally, Story

JOINS = "{Who} is with you now ({facts}).", "{Who} are with you now ({facts})."
PARTS = "{Who} is no longer with you.", "{Who} are no longer with you."


def item_facts(item: Item, *, weighed: bool) -> list[str]:
    """What it does by being held."""
    facts = [f"{item.weapon} weapon, damage +{item.damage}"] if item.weapon else []
    facts += [f"armour {item.armour}"] if item.armour else []
    facts += [f"{tag} {value:+}" for tag, value in item.bonus]
    facts += [f"hinders {each.word} by {each.value}" for each in item.hinders]
    return [*facts, f"weight {item.weight}"] if weighed and item.weight else facts


def ally_facts(run: Run, ally: Ally) -> str:
    might = RULESETS[run.hero.rules].scale.foremost["might"]
    return "; ".join(
        [f"{might.title()} {ally.fighter.attribute(might)}", *item_facts(ally.aid, weighed=False)]
    )


def so_many(story: Story, item: Item, number: int) -> str:
    """`the lantern`, `a potion` or `3 shillings`."""
    return some(number, _name(story, item, number)) if item.stack > 1 else the(item.name)


def change(run: Run, event: Gained | Lost | Joined | Parted) -> Line:
    """An item may have been spent, used, sold or stolen, so the words of a loss suit them all."""
    story = run.story
    match event:
        case Joined(ally):
            return line("boon", agreeing(ally.fighter.who, *JOINS, facts=ally_facts(run, ally)))
        case Parted(ally):
            return line("event", agreeing(ally.fighter.who, *PARTS))
        case Gained(item) if item.stack == 1:
            return line("boon", f"You now have {the(item.name)}.")
        case Gained(item, amount, held):
            total = f", and now have {held}" if held > amount else ""
            return line("boon", f"You gain {so_many(story, item, amount)}{total}.")
        case Lost(item) if item.stack == 1:
            return line("event", f"You no longer have {the(item.name)}.")
    item, amount, held = event
    if held:
        return line("event", f"That takes {so_many(story, item, amount)}, and leaves you {held}.")
    last = _name(story, item, 1) if amount == 1 else so_many(story, item, amount)
    return line("event", f"That takes your last {last}.")


def _name(story: Story, item: Item, number: int) -> str:
    """Money is called what its shop calls it."""
    singular = story.money.get(item.id)
    if singular is None or (number == 1 and not singular):
        return named_for(number, item.name)
    return singular if number == 1 else midway(item.name)
