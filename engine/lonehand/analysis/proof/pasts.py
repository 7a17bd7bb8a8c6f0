"""What a hero may bring to a story: any of the deeds that it asks about, any number of its keepsakes, each of
any weight if it is another story's, and any other load.

A weight that can matter is made a variable of the story's, which nothing sets and no author can name.
"""

from collections.abc import Iterator
from dataclasses import replace

from lonehand.analysis.proof.spans import Span
from lonehand.play.lowering.pack import OTHER_LOAD
from lonehand.play.lowering.program import Program
from lonehand.rules.hero import Hero
from lonehand.rules.things import HEAVIEST, Item
from lonehand.story.expression import Expression, Read, Slot
from lonehand.story.logic import apply, either
from lonehand.story.story import Story, Variable

MOST_LOAD = 100 * HEAVIEST


def weight_slot(item: str) -> Slot:
    return Slot("var", item if item == OTHER_LOAD else f"weight of {item}")


class Pasts:
    def __init__(self, story: Story, *, any_past: bool) -> None:
        self.story = story
        self.ranges: dict[Slot, Span] = {}
        """The slots that may start at any of several values."""
        weights, items, variables = dict[str, Expression](), dict(story.items), dict(story.variables)
        for slot in sorted(story.asked) if any_past else ():
            self.ranges |= {slot: (False, True)} if slot.kind == "deed" else {}
        for id, item in story.items.items() if any_past else ():
            if item.keepsake and item.carried < item.stack:
                self.ranges[Slot("item", id)] = item.carried, item.stack
        loose = {
            id: item.weight
            for id, item in items.items()
            if item.borrowed and (story.pack or story.reads_load)
        }
        for id, start in (loose | ({OTHER_LOAD: 0} if story.reads_load else {})).items() if any_past else ():
            most = MOST_LOAD if id == OTHER_LOAD else HEAVIEST if story.reads_load else 1
            slot = weight_slot(id)
            variables[str(slot.name)], self.ranges[slot] = Variable(min(start, most), 0, most), (0, most)
            weights[id] = Read(slot)
            items |= {id: items[id]._replace(weight=1)} if id in items else {}
        self._weighed = [id for id in weights if id in items]
        self.program = Program(story._replace(items=items, variables=variables), words=False, weights=weights)

    def tests(self) -> Iterator[tuple[set[Slot], Expression]]:
        """What holds of every past, each with the slots that it is about."""
        for slot, (least, _) in self.ranges.items():
            if least:
                yield {slot}, apply(">=", Read(slot), least)
        for id in self._weighed:
            held, weight = Slot("item", id), weight_slot(id)
            usual = apply("==", Read(weight), int(self.program.story.variables[str(weight.name)].start))
            yield {held, weight}, either(apply(">", Read(held), self.story.items[id].carried), usual)

    def extremes(self, opening: int) -> list[int]:
        """The opening's slots with nothing brought, with every deed, and with every keepsake too."""
        pack = self.program.layout.pack
        deeds = pack({slot: True for slot in self.ranges if slot.kind == "deed"}, opening)
        most = pack({slot: most for slot, (_, most) in self.ranges.items() if slot.kind == "item"}, deeds)
        return list(dict.fromkeys([opening, deeds, most]))

    def made_real(self, slots: int) -> int:
        """What was not brought weighs what the story says."""
        layout, variables = self.program.layout, self.program.story.variables
        missing = (
            id
            for id in self._weighed
            if int(layout.fields[Slot("item", id)].get(slots)) <= self.story.items[id].carried
        )
        return layout.pack(
            {(slot := weight_slot(id)): variables[str(slot.name)].start for id in missing}, slots
        )

    def hero_with(self, hero: Hero, slots: int) -> Hero:
        """The hero whose game opens with these slots."""
        fields = self.program.layout.fields
        values = {slot: int(fields[slot].get(slots)) for slot in self.ranges}
        brought = {slot: value for slot, value in values.items() if value > self.ranges[slot][0]}
        keepsakes = [
            item._replace(amount=amount, weight=values.get(weight_slot(item.id), item.weight))
            for slot, amount in brought.items()
            if slot.kind == "item" and (item := self.story.items[str(slot.name)])
        ]
        load = values.get(weight_slot(OTHER_LOAD), 0)
        for number, start in enumerate(range(0, load, HEAVIEST), 1):
            id = "baggage" if number == 1 else f"baggage_{number}"
            keepsakes.append(
                Item(id, id, weight=min(HEAVIEST, load - start), keepsake=True, origin="elsewhere")
            )
        deeds = (str(slot.name) for slot in brought if slot.kind == "deed")
        return replace(hero, deeds=(*hero.deeds, *deeds), keepsakes=(*hero.keepsakes, *keepsakes))
