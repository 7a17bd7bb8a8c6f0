"""A whole adventure, read and checked."""

from collections.abc import Mapping
from typing import NamedTuple

from lonehand.rules.hero import NO_RULES, Hero
from lonehand.rules.situation import HouseRules
from lonehand.rules.things import Foe, Item
from lonehand.story.expression import Expression, Slot, Value
from lonehand.story.look import Look
from lonehand.story.place import Place
from lonehand.story.steps import Deed, LastRound, Picture, Step
from lonehand.story.text import Meter, Paragraph, Template


class Variable(NamedTuple):
    start: Value
    """Its type is the variable's."""
    least: int | None = None
    most: int | None = None
    texts: tuple[str, ...] = ()
    """Every text that a text variable starts with or is set to."""
    was: tuple[str, ...] = ()
    free: bool = False
    """Its texts cannot be listed, as when it is typed. It is then shown and copied, but never tested."""

    def clamp(self, value: Value) -> Value:
        if isinstance(value, int) and self.least is not None:
            value = max(value, self.least)
        if isinstance(value, int) and self.most is not None:
            value = min(value, self.most)
        return value


class Ally(NamedTuple):
    fighter: Foe
    aid: Item
    """Their Bonuses, which count as an item's do."""
    condition: Expression | None = None


class Formula(NamedTuple):
    """A `define` with parameters. Their types are those of each use, so it is kept as written."""

    parameters: tuple[str, ...]
    text: str


class Story(NamedTuple):
    id: str
    title: str
    steps: tuple[Step, ...]
    scenes: Mapping[str, int]
    """The number of each scene's step, in the order written. The `death` scene is always among them."""
    start: str
    death: str
    variables: Mapping[str, Variable]
    items: Mapping[str, Item]
    """Its own, and the shared ones that it names."""
    asked: frozenset[Slot]
    """The `visited` and `deed` slots that any of its expressions reads."""
    reads_load: bool = False
    anytime: tuple[int, ...] = ()
    triggers: tuple[int, ...] = ()
    entries: tuple[Step, ...] = ()
    """For each `If`, however often it is used: a step for its entry, and then one for passing that by.

    No game stands at these. They let a proof say why one is never taken, as it does of a `branch`."""
    status: Template = ()
    status_place: Place | None = None
    rules: tuple[str, ...] = ()
    """The rulesets that it may be played under."""
    heroes: tuple[Hero, ...] = ()
    """Its own. With no rules, there is just the reader."""
    visitors: bool = True
    look: Look = Look()
    house_rules: HouseRules = HouseRules()
    definitions: Mapping[str, Expression] = {}
    formulas: Mapping[str, Formula] = {}
    item_conditions: Mapping[str, Expression] = {}
    """By an item's id, its `if`. It helps and hinders only while that holds."""
    fixed: frozenset[str] = frozenset()
    """The items that the player cannot leave."""
    author: str = ""
    summary: str = ""
    follows: str | None = None
    """The id of the adventure before it in a campaign."""
    built_in_death: bool = False
    """The author gave no death scene."""
    allies: tuple[Ally, ...] = ()
    last_round: LastRound = LastRound()
    """What the anytime choices need of every fight."""
    rolls: int = 0
    """How many `roll` slots it has."""
    pack: int | None = None
    """The most items with a weight that the hero can hold."""
    sheet: tuple[Paragraph | Meter, ...] = ()
    deeds: Mapping[str, str] = {}
    """How each deed reads, where the author says."""
    renamed: Mapping[tuple[str, str], str] = {}
    """The id that an `item`, `foe` or `deed` has now, by its kind and a former id."""
    picture: Picture | None = None
    stack_as_brought: frozenset[str] = frozenset()
    """The borrowed items that stack, in play, as they did where the hero got them."""
    money: Mapping[str, str] = {}
    """The ids of the items that shops take as money, each with its `singular` if it has one."""

    @property
    def has_rules(self) -> bool:
        return NO_RULES not in self.rules

    @property
    def pictures(self) -> list[Picture]:
        return [each for each in (self.picture, *(step.picture for step in self.steps)) if each]

    @property
    def deeds_given(self) -> list[str]:
        """In the order written."""
        effects = (effect for step in self.steps for effect in step.effects)
        return list(dict.fromkeys(effect.name for effect in effects if isinstance(effect, Deed)))

    def deed_now(self, deed: str) -> str:
        return self.renamed.get(("deed", deed), deed)
