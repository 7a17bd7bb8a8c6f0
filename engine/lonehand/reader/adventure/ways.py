"""A step's way on, and the steps written inside it."""

from collections.abc import Callable
from functools import partial
from math import prod
from typing import Literal, assert_never, cast

from lonehand.parsing.problems import listing
from lonehand.parsing.tree import BROKEN, Node
from lonehand.reader.adventure.challenges import Challenges
from lonehand.reader.adventure.decks import Decks
from lonehand.reader.adventure.shops import LEAVE, Shop
from lonehand.reader.expressions.scope import FightScope
from lonehand.reader.expressions.templates import Expressions
from lonehand.reader.format.challenges import OUTCOMES
from lonehand.reader.format.steps import CLUE, ENDING, MOST_INPUTS, WAYS_IN_FIGHT, WayKey
from lonehand.rules.situation import Fight
from lonehand.story.expression import Apply, Expression, FightValue, is_health, parts
from lonehand.story.steps import (
    Ask,
    Back,
    Branch,
    Call,
    Challenge,
    Choices,
    End,
    EndKind,
    Go,
    Input,
    Random,
    Return,
    Step,
    ToMenu,
    WayOn,
)

MOST_THROWS = 10_000
"""Of a `roll`, since each is tried to give its chance."""

FAULTY = End("loss")
"""The way on of a step whose own is at fault, so that nothing more is said about where it leads.

It is known by identity.
"""


class Ways:
    def __init__(
        self, expressions: Expressions, steps: list[Step], read_step: Callable[[Node, str, int], int]
    ) -> None:
        """`read_step` takes a step, its key and its parent, adds it to `steps` and gives its number."""
        self.expressions, self.names, self.reading = expressions, expressions.names, expressions.reading
        self.steps, self.read_step = steps, read_step
        self.challenges, self.decks = Challenges(expressions), Decks(self.names, steps)
        self.menus: list[tuple[str | None, str, Node]] = []
        """Each `menu`: the scene that it is in, the scene that it names, and where."""
        self.typed: set[str] = set()
        """The text variables that an `input` fills."""
        self.within: int | None = None
        """The fight whose actions or events are being read."""
        self.fighting = False
        """What is being read can run in the middle of a fight."""
        self._later: dict[int, Callable[[int | None], WayOn]] = {}
        """The shops, draws and offers, which `expand` makes from the size of the pack."""

    def read(self, name: WayKey, node: Node, keys: dict[str, Node], number: int) -> WayOn:
        if self.fighting and name not in WAYS_IN_FIGHT:
            message = f"`{name}` cannot stand in the middle of a fight"
            fix = f"a step there can have {listing(WAYS_IN_FIGHT)}; with none, the fight goes on"
            self.reading.report("misplaced-key", message, node.key_place, fix)
            return FAULTY
        match name:
            case "go" | "leave":
                scene = self.names.find("scene", node)
                return Go(scene, name == "leave") if scene else FAULTY
            case "menu":
                if (scene := self.names.find("scene", node)) is None:
                    return FAULTY
                self.menus.append((self.reading.scene, scene, node))
                return ToMenu(scene)
            case "call":
                scene, then = self.names.find("scene", node), self._then(node, keys, number)
                return Call(scene, then) if scene else FAULTY
            case "input":
                variable, then = self._input_variable(node), self._then(node, keys, number)
                return Input(variable, then, self._clue(variable, keys)) if variable else FAULTY
            case "shop":
                shop, then = Shop(self.expressions, node), self._then(node, keys, number)
                self._later[number] = partial(self._shop, shop, number, then)
                return FAULTY
            case "draw" | "offer":
                then, otherwise = self._then(node, keys, number), self._outcome("otherwise", keys, number)
                self._later[number] = partial(self._deal, name, node, number, then, otherwise)
                return FAULTY
            case "choices" | "ask" | "branch" | "random":
                return self._options(name, node, keys, number)
            case "end":
                return End(cast(EndKind, self.reading.word(node, ENDING)))
            case "return":
                return Return()
            case "back":
                return Back()
            case "check":
                return self._with_outcomes(self.challenges.check(node, keys), name, keys, number)
            case "contest":
                return self._with_outcomes(self.challenges.contest(node), name, keys, number)
            case "fight":
                return self._fight(node, keys, number)
            case "roll":
                return self._roll(node, keys, number)
        assert_never(name)

    def expand(self, pack: int | None) -> None:
        """Turn each shop, draw and offer into the steps that it stands for. All else must have been read."""
        for number, way in self._later.items():
            self.reading.scene = self.steps[number].scene
            self.steps[number] = self.steps[number]._replace(way=way(pack))

    def _shop(self, shop: Shop, number: int, then: int, pack: int | None) -> WayOn:
        options = self._add(shop.choices(self.steps[number].scene, number, pack))
        self.steps[then] = self.steps[then]._replace(say=(LEAVE,))
        return Choices((*options, then), then=then)

    def _deal(
        self,
        name: Literal["draw", "offer"],
        node: Node,
        number: int,
        then: int,
        otherwise: int | None,
        pack: int | None,
    ) -> WayOn:
        """With no card on offer and no `otherwise`, the story goes straight on."""
        otherwise = then if otherwise is None else otherwise
        match name:
            case "draw":
                return Random(self._add(self.decks.calls(node, "random", number, then)), otherwise, then)
            case "offer":
                return Choices(self._add(self.decks.calls(node, "choices", number, then)), otherwise, then)
        assert_never(name)

    def _add(self, steps: list[Step]) -> tuple[int, ...]:
        self.steps += steps
        return tuple(range(len(self.steps) - len(steps), len(self.steps)))

    def _then(self, node: Node, keys: dict[str, Node], number: int) -> int:
        """Where the author wrote none, an empty step."""
        if "then" in keys:
            return self.read_step(keys["then"], "then", number)
        return self._add([Step(self.reading.scene, number, "then", node.key_place)])[0]

    def _input_variable(self, node: Node) -> str | None:
        reading, name = self.reading, self.names.variable(node)
        if name is None or (variable := self.names.variables[name]) is None:
            return None
        if isinstance(variable.start, str):
            self.typed.add(name)
        elif isinstance(variable.start, bool):
            reading.report(
                "wrong-type", "`input` takes a text or a number", node, "for yes or no, use `choices`"
            )
        elif variable.least is None or variable.most is None or variable.most - variable.least >= MOST_INPUTS:
            message = f"a number that is typed needs `min` and `max`, with at most {MOST_INPUTS:,} values"
            reading.report(
                "out-of-range", message, node, f"write `{name}: {{start: {variable.start}, min: …, max: …}}`"
            )
        return name

    def _clue(self, name: str, keys: dict[str, Node]) -> tuple[Expression, Expression] | None:
        node, expressions = keys.get("clue"), self.expressions
        if node is None or (keys.keys() & {"say", "answer", "mentions"} and isinstance(node.value, str)):
            return None
        if name in self.typed:
            message = "nothing can turn on typed text, so it needs no `clue`"
            self.reading.report("misplaced-key", message, node.key_place, "take it out")
        elif (clue := self.reading.keys(node, CLUE)).keys() >= CLUE.keys.keys():
            found = (
                expressions.read(clue["if"], bool, "`if`"),
                expressions.read(clue["value"], int, "`value`"),
            )
            expressions.steady(node, Apply("list", found), "a `clue`")
            return found
        return None

    def _roll(self, node: Node, keys: dict[str, Node], number: int) -> WayOn:
        """The dice have a step of their own, so that a full pack is sorted out before they are thrown."""
        reading, faults = self.reading, len(self.reading.problems)
        rolls, test = self.expressions.with_dice(node, bool, "`roll`")
        if not rolls and len(reading.problems) == faults:
            fix = "compare some dice with a number, as in `roll: 2d6 <= luck`; with no dice, use `branch`"
            reading.report("bad-value", "this `roll` has no dice", node, fix)
        elif prod(dice * (sides - 1) + 1 for dice, sides in (each.dice for each in rolls)) > MOST_THROWS:
            message = f"the sums of these dice can fall in over {MOST_THROWS:,} ways, which is the limit"
            reading.report(
                "too-large", message, node, "use fewer sets of dice, as in `3d6` for `d6 + d6 + d6`"
            )
        for needed in ("success", "failure"):
            self._need(needed, "roll", keys)
        (own,) = self._add(
            [Step(reading.scene, number, "roll", node.key_place, way=FAULTY, fight=self.within)]
        )
        success, failure = (self._outcome(key, keys, own) for key in ("success", "failure"))
        if success is not None and failure is not None:
            written = " ".join(str(node.value).split())
            self.steps[success] = self.steps[success]._replace(
                condition=test, test=written, condition_place=node.place
            )
            effects = tuple(each._replace(decides=True) for each in rolls)
            self.steps[own] = self.steps[own]._replace(
                effects=effects, way=Branch((success,), failure), test=written
            )
        return Branch((own,))

    def _with_outcomes(
        self, challenge: Challenge, name: str, keys: dict[str, Node], number: int
    ) -> Challenge:
        trapped = isinstance(challenge.situation, Fight) and not challenge.situation.escape
        for needed in ("success",) if trapped else ("success", "failure"):
            self._need(needed, name, keys)
        outcomes = [(key, self.read_step(keys[key], key, number)) for key in keys if key in OUTCOMES]
        return challenge._replace(outcomes=tuple(outcomes))

    def _fight(self, node: Node, keys: dict[str, Node], number: int) -> Challenge:
        expressions = self.expressions
        challenge, fields = self.challenges.fight(node, keys)
        fight, outer = cast(Fight, challenge.situation), expressions.fight
        scope = expressions.fight = FightScope(number, {foe.id for foe in fight.foes})
        difficulties, bonuses = self.challenges.modifiers(fields)
        for each in (*difficulties, *bonuses):
            both = Apply("and", (each.value, each.condition or each.value))
            if any(is_health(part) or isinstance(part, FightValue) for part in parts(both)):
                expressions.steady(node, both, "a Bonus or a Difficulty that changes during a fight")
        self.within, self.fighting = number, True
        actions = tuple([self.read_step(entry, "actions", number) for entry in fields.many("actions")])
        events = tuple([self.read_step(entry, "events", number) for entry in fields.many("events")])
        self.within, self.fighting, scope.over = None, False, True
        challenge = self._with_outcomes(challenge, "fight", keys, number)
        expressions.fight = outer
        return challenge._replace(
            situation=fight._replace(
                watched=any(isinstance(each, FightValue) for each in scope.results.values())
            ),
            difficulties=difficulties,
            bonuses=bonuses,
            actions=actions,
            events=events,
            results=tuple(scope.results.items()),
            last_round=scope.last_round,
        )

    def _options(
        self,
        name: Literal["choices", "ask", "branch", "random"],
        node: Node,
        keys: dict[str, Node],
        number: int,
    ) -> WayOn:
        options = tuple([self.read_step(entry, name, number) for entry in self.reading.many(node)])
        if not options and (node.blank or name == "branch"):
            fix = "list its steps below it, each after a `- `"
            self.reading.report("bad-value", f"there is nothing under `{name}`", node.key_place, fix)
            return FAULTY
        otherwise = self._outcome("otherwise", keys, number)
        match name:
            case "choices":
                return Choices(options, otherwise)
            case "branch":
                return Branch(options, otherwise)
            case "random":
                return Random(options, otherwise)
            case "ask":
                self._need("otherwise", name, keys)
                return Ask(options, number if otherwise is None else otherwise)
        assert_never(name)

    def _outcome(self, key: str, keys: dict[str, Node], number: int) -> int | None:
        return self.read_step(keys[key], key, number) if key in keys else None

    def _need(self, outcome: str, way: str, keys: dict[str, Node]) -> None:
        inside = keys[way].value
        if (
            outcome not in keys
            and BROKEN not in keys
            and not (isinstance(inside, dict) and outcome in inside)
        ):
            fix = f"add `{outcome}:` in the same column as `{way}`"
            self.reading.report(
                "missing-key", f"`{way}` needs `{outcome}` beside it", keys[way].key_place, fix
            )
