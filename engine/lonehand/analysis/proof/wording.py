"""A set of states in the author's terms, such as "with `tied` and without the rope"."""

from collections.abc import Hashable
from typing import assert_never

from lonehand.analysis.proof.space import Space
from lonehand.analysis.proof.words import States
from lonehand.display.lines import listed
from lonehand.rules.condition import DAMAGE
from lonehand.story.expression import Slot, spell
from lonehand.story.points import scene_at
from lonehand.story.text import wording

MOST_NAMED = 8


def circumstances(space: Space, states: States) -> str:
    """Enough to put a state among them, each fact as loose as it can be. It is empty if any state will do."""
    state, facts = space.pick(states), list[str]()
    names: list[Hashable] = [*space.slots, *space.parts]
    levels = _variables(states)
    names = [name for name in names if not levels.isdisjoint(space.digits[name].variables)]
    for name in names:
        value, digits = space.read(state, name), space.digits[name]
        others = space.just(state, (each for each in names if each != name))
        values = (states & others).exists(space.variables(each for each in names if each != name))
        if not values.valid() and (isinstance(name, Slot) or name == DAMAGE):
            runs = [
                space.numbers.within(space.raw(name), *ends)
                for ends in ((digits.first, value), (value, digits.last))
            ]
            less, more = (run.imp(values).valid() for run in runs)
            if not (less and more):
                facts.append(
                    _fact(space, name, value, less and value > digits.first, more and value < digits.last)
                )
    return listed(facts[:MOST_NAMED] + (["more"] if facts[MOST_NAMED:] else [])) if facts else ""


def _variables(states: States) -> set[int]:
    found, waiting = {states}, [states]
    for each in waiting:
        new = set(each.cofactors() or ()) - found
        found |= new
        waiting += new
    return {variable for each in found if (variable := each.node_var()) is not None}


def _fact(space: Space, name: Hashable, index: int, or_less: bool, or_more: bool) -> str:
    story = space.engine.story
    if not isinstance(name, Slot):
        return f"with Health at {_amount(space.engine.hero.max_health - index, or_more, or_less)}"
    value = space.engine.layout.fields[name].values[index]
    amount = _amount(value, or_less, or_more) if type(value) is int else f"`{spell(value)}`"
    match name.kind:
        case "var" if isinstance(value, bool):
            return f"with `{name.name}`" if value else f"without `{name.name}`"
        case "var":
            return f"with `{name.name}` at {amount}"
        case "item":
            item = story.items[str(name.name)]
            if item.stack > 1:
                return f"with `amount({name.name})` at {amount}"
            return f"with the item `{name.name}`" if value else f"without the item `{name.name}`"
        case "deed":
            return f"with the deed `{name.name}`" if value else f"without the deed `{name.name}`"
        case "visited":
            return f"after visiting `{name.name}`" if value else f"before visiting `{name.name}`"
        case "once":
            assert isinstance(name.name, int)
            step = story.steps[name.name]
            label = f"`{wording(step.say)}` in scene `{scene_at(story, name.name, ())}`"
            what = label if step.say and step.scene else f"the step at {step.place.file}:{step.place.line}"
            return f"after taking {what}" if value else f"before taking {what}"
        case "round":
            return f"in round {amount}"
        case "roll":
            return f"with a roll of {amount}"
        case "fight":
            return f"with a foe's Health or number at {amount}"
    assert_never(name.kind)


def _amount(value: int, or_less: bool, or_more: bool) -> str:
    return f"{value:,} or less" if or_less else f"{value:,} or more" if or_more else f"{value:,}"
