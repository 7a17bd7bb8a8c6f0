"""What a hero brings to an adventure, what it weighs, and what they leave with."""

from collections.abc import Iterable, Mapping

from lonehand.display.lines import midway
from lonehand.rules.hero import Hero
from lonehand.rules.things import MOST_STACK, Item
from lonehand.story.expression import Expression
from lonehand.story.steps import Step
from lonehand.story.story import Story
from lonehand.story.text import ItemName, item_name


class Belongings:
    def __init__(self, story: Story, hero: Hero) -> None:
        self._stack_as_brought = story.stack_as_brought
        own = {(item.origin, item.id) for item in story.items.values()}
        self.brought: dict[str, Item] = {}
        """The keepsakes that the story can see, by the ids that it knows them by."""
        self.foreign: list[Item] = []
        """The others. They help and weigh, but this story can neither see nor take them."""
        for keepsake in hero.keepsakes:
            id = _id_now(story, keepsake)
            if (keepsake.origin, id) in own:
                stacks = max(keepsake.stack, keepsake.amount, story.items[id].stack) > 1
                # The hero may have it under both a former id and this one.
                amount = keepsake.amount + (self.brought[id].amount if id in self.brought else 0)
                self.brought[id] = keepsake._replace(amount=amount if stacks else 1)
            else:
                self.foreign.append(keepsake)
        items = {id: self._as_brought(item) for id, item in story.items.items()}
        lent = any(items[id].borrowed for id in self.brought)
        self.story = story._replace(items=items, steps=_relabelled(story.steps, items)) if lent else story
        """With each borrowed item as the hero has it."""
        spare = {id: each.amount - items[id].stack for id, each in self.brought.items()}
        self.aside = {id: amount for id, amount in spare.items() if amount > 0}
        """How many of each keepsake did not fit in this story's stack. They wait for the ending."""

    def opening(self) -> dict[str, int]:
        """How many of each item the hero starts with."""
        return {
            id: max(item.carried, min(item.stack, self.brought[id].amount) if id in self.brought else 0)
            for id, item in self.story.items.items()
        }

    def keepsakes(self, amounts: Mapping[str, int], aside: Mapping[str, int]) -> Iterable[Item]:
        """Those of a survivor who holds so many of each item, and has so many more aside."""
        yield from self.foreign
        for id, item in self.story.items.items():
            brought = self.brought.get(id)
            # One of a kind may be found again while it is aside.
            single = brought and max(brought.stack, brought.amount, item.stack) == 1
            amount = min(1 if single else MOST_STACK, amounts[id] + aside.get(id, 0))
            if amount and brought and brought.keepsake and not item.keepsake:
                # It is a keepsake no longer, so no more can be taken away than was brought.
                yield brought._replace(
                    id=id, amount=min(amount, brought.amount), stack=max(brought.stack, brought.amount)
                )
            elif amount and item.keepsake:
                if item.borrowed and brought:
                    item = brought
                elif not item.borrowed:
                    item = item._replace(origin_title=self.story.title)
                yield item._replace(amount=amount, stack=max(item.stack, amount), price=None, borrowed=False)

    def _as_brought(self, item: Item) -> Item:
        brought = self.brought.get(item.id)
        if brought is None or not item.borrowed:
            return item
        return brought._replace(
            id=item.id,
            stack=brought.stack if item.id in self._stack_as_brought else item.stack,
            carried=item.carried,
            price=item.price,
            amount=1,
            keepsake=True,
            borrowed=True,
        )


def deed_texts(hero: Hero, stories: Iterable[Story], more: Iterable[str] = ()) -> dict[str, str]:
    """The hero's deeds and `more`, each in the last story's words for it, or else as it was kept."""
    kept = dict(hero.deed_texts)
    texts = {deed: kept.get(deed, "") for deed in (*hero.deeds, *more)}
    for story in stories:
        texts = {deed: story.deeds.get(story.deed_now(deed), text) for deed, text in texts.items()}
    return texts


def _id_now(story: Story, keepsake: Item) -> str:
    """By `was`, or else that of the one keepsake with its very name, if its own id has gone."""
    id = story.renamed.get(("item", keepsake.id), keepsake.id)
    if id in story.items:
        return id
    namesakes = [
        item.id
        for item in story.items.values()
        if item.keepsake
        and not item.borrowed
        and (item.origin, item.name) == (keepsake.origin, keepsake.name)
    ]
    return namesakes[0] if len(namesakes) == 1 else id


def _relabelled(steps: Iterable[Step], items: Mapping[str, Item]) -> tuple[Step, ...]:
    """With shops' labels that call each item by its name among `items`."""

    def named(part: str | Expression) -> str | Expression:
        return item_name(part.item, midway(items[part.item].name)) if isinstance(part, ItemName) else part

    return tuple(step._replace(say=tuple(map(named, step.say))) if step.say else step for step in steps)
