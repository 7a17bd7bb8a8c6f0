"""What the hero's things weigh and how much room they take, as expressions of the slots."""

from collections.abc import Mapping

from lonehand.story.edges import packable
from lonehand.story.expression import Builtin, Expression, Read, Slot
from lonehand.story.logic import FALSE, TRUE, apply, both, either
from lonehand.story.story import Story

OTHER_LOAD = "other load"
"""The built-in name of what a hero's other keepsakes weigh. No author can write it."""


class Pack:
    def __init__(self, story: Story, weights: Mapping[str, Expression]) -> None:
        """`weights` stands in for those of some items, or for `OTHER_LOAD`, where a proof is to cover any."""
        self.items, loads, room = packable(story), [], {}
        for item in self.items:
            held, weight = apply("has", Read(Slot("item", item.id))), weights.get(item.id)
            loads.append(apply("if", held, weight or item.weight, 0))
            room[item.id] = held if weight is None else both(held, apply(">", weight, 0))
        self.formulas: dict[str, Expression] = {
            "load": apply("count", weights.get(OTHER_LOAD, Builtin(OTHER_LOAD)), *loads),
            "packed": apply("count", *room.values()),
        }
        """The built-in names that stand for expressions of the slots."""
        self.loose = {id: takes_room for id, takes_room in room.items() if id not in story.fixed}
        """For each item that the player could leave, whether it is there to be left."""
        self.overfull: Expression = FALSE
        """One that holds nothing but `fixed` things has nothing to leave, however many they are."""
        if story.pack is not None:
            some = either(*self.loose.values()) if len(room) - len(self.loose) > story.pack else TRUE
            self.overfull = both(apply(">", Builtin("packed"), story.pack), some)
