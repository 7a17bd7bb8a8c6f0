"""Steps: scenes, choices and outcomes, numbered in the order written."""

import re
from collections.abc import Callable
from functools import partial
from typing import assert_never, cast

from lonehand.parsing.problems import SHOWN, in_quotes, listing, quote
from lonehand.parsing.shapes import TRUTHS
from lonehand.parsing.tree import BROKEN, Node
from lonehand.reader.adventure.challenges import Challenges
from lonehand.reader.adventure.decks import Decks
from lonehand.reader.adventure.effects import Effects
from lonehand.reader.adventure.shops import LEAVE, Shop
from lonehand.reader.expressions.scope import FightScope
from lonehand.reader.expressions.templates import Expressions
from lonehand.reader.format.steps import (
    BARE_ROLES,
    BESIDE,
    CARD_KEYS,
    EFFECTS,
    ELSEWHERE,
    ENDING,
    LAST_BRANCH,
    MOST_INPUTS,
    OUTCOMES,
    STEPS,
    WAYS,
    WAYS_IN_FIGHT,
    WEIGHT,
    WayKey,
    advise,
)
from lonehand.rules.situation import Fight
from lonehand.story.expression import Apply, FightValue, is_health, parts
from lonehand.story.place import Place
from lonehand.story.steps import (
    Ask,
    Back,
    Branch,
    Call,
    Challenge,
    Choices,
    Effect,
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
from lonehand.story.text import Template, expressions

FAULTY = End("loss")
"""The way on of a step whose own is at fault, so that nothing more is said about where it leads.

It is known by identity.
"""

_PLAIN_KEYS = frozenset({*EFFECTS, *WAYS, *BESIDE, "say", "if"})


def _as_text(key: str, words: str) -> str:
    """The fix for prose that stands where words by themselves name a scene."""
    words = words.strip()
    if " " not in words and not words.endswith((".", "!", "?")):
        return ""
    start = "words by themselves name a scene; for the player to read them"
    if key in STEPS:
        return f"{start}, put `text: ` after the dash"
    if len(words) > SHOWN or "\n" in words:
        return f"{start}, move them to the line below `{key}:`, indented, after `text: `"
    plain = re.fullmatch(r"\w[\w .!';-]*", words)
    return f"{start}, write `{key}: {{text: {words if plain else in_quotes(words)}}}`"


class Steps:
    def __init__(self, expressions: Expressions) -> None:
        self.expressions, self.names, self.reading = expressions, expressions.names, expressions.reading
        self.effects, self.challenges = Effects(expressions), Challenges(expressions)
        self.steps: list[Step] = []
        self.menus: list[tuple[str | None, str, Node]] = []
        """Each `menu`: the scene that it is in, the scene that it names, and where."""
        self._ids: dict[tuple[str | None, str], Place] = {}
        self._former: dict[str, Place] = {}
        self._unread = Step(None, None, "", Place("", 0, 0))
        self.decks = Decks(self.reading, self.steps)
        self.typed: set[str] = set()
        """The text variables that an `input` fills."""
        self._later: dict[int, Callable[[int | None], WayOn]] = {}
        self.any_fight = FightScope()
        """What the anytime choices are taken in."""
        self._within: int | None = None
        """The fight whose actions or events are being read."""
        self._fighting = False
        """What is being read can run in the middle of a fight."""

    def read(self, node: Node, key: str, parent: int | None = None) -> int:
        """Reads a step and those inside it, and gives its number. `key` is what it is to its parent."""
        reading, number = self.reading, len(self.steps)
        role = key if key in STEPS else "outcome"
        if isinstance(node.value, str) and role in BARE_ROLES and not node.blank:
            scene = self.names.find("scene", node, _as_text(key, node.value))
            self.steps.append(
                Step(
                    reading.scene,
                    parent,
                    key,
                    node.key_place,
                    (),
                    FAULTY if scene is None else Go(scene),
                    fight=self._within,
                )
            )
            return number
        self.steps.append(self._unread)
        keys = reading.keys(node, STEPS[role])
        in_fight, at_menus = self._where(keys["in_fight"]) if "in_fight" in keys else (False, True)
        if parent is None:
            self._fighting, self.expressions.fight = in_fight, None if at_menus else self.any_fight
        if role == "scenes":
            keys = self._as_card(keys, number)
        elif role == "ask":
            self._check_answer(node, keys)
        effects: list[Effect] = []
        ways: list[WayKey] = []
        for name, inner in keys.items():
            if name == "lose" and self._means_failure(inner, keys):
                reading.report(
                    "misplaced-key", "`lose` takes away an item", inner.key_place, advise(name, keys)
                )
            elif name in EFFECTS:
                effects += self.effects.read(name, inner)
            elif name in WAYS:
                if name not in ("return", "back") or reading.flag(inner):
                    ways.append(name)
            elif name in BESIDE:
                self._check_beside(name, keys, role)
        say = self.expressions.template(keys["say"], one_line=True) if "say" in keys else ()
        if not say and "say" in keys:
            reading.mismatch(keys["say"], "a choice needs a label")
        condition = self.expressions.condition(keys["if"]) if "if" in keys else None
        way = self._way(ways[0], keys[ways[0]], keys, number) if ways else FAULTY if BROKEN in keys else None
        if len(ways) > 1:
            message = f"a step has one way on, and this has {listing(ways, 'and')}"
            fix = "move one into a choice, an outcome or a scene of its own"
            reading.report("conflicting-keys", message, keys[ways[1]].key_place, fix)
            way = FAULTY
        step = Step(
            reading.scene,
            parent,
            key,
            node.key_place,
            tuple(effects),
            way,
            say,
            condition,
            key == "triggers",
            in_fight=in_fight,
            at_menus=at_menus,
            fight=self._within,
        )
        if condition is not None and key in ("branch", "triggers", "events"):
            step = step._replace(test=" ".join(str(keys["if"].value).split()))
        self.steps[number] = step if keys.keys() <= _PLAIN_KEYS else self._with_details(step, keys)
        return number

    def _as_card(self, keys: dict[str, Node], number: int) -> dict[str, Node]:
        """A scene's keys, without those that only a card can have if it is none."""
        for deck in {
            self.reading.name(node, "the name of a deck") for node in self.reading.many(keys.get("deck"))
        }:
            self.decks.cards[deck].append(number)
        if "deck" in keys or keys.keys().isdisjoint(CARD_KEYS):
            return keys
        for key in keys.keys() & CARD_KEYS.keys():
            message = f"a scene cannot have `{key}`, unless it has a `deck`"
            self.reading.report("misplaced-key", message, keys[key].key_place, ELSEWHERE[key])
        return {key: node for key, node in keys.items() if key not in CARD_KEYS} | {
            BROKEN: keys[next(iter(keys))]
        }

    def _check_answer(self, node: Node, keys: dict[str, Node]) -> None:
        if "answer" in keys and "mentions" in keys:
            message = "a step has `answer` or `mentions`, not both"
            self.reading.report("conflicting-keys", message, keys["mentions"].key_place, "keep `mentions`")
        elif not keys.keys() & {"answer", "mentions", BROKEN}:
            self.reading.report(
                "missing-key", "an answer needs `answer` or `mentions`", node.key_place, "add `answer:`"
            )

    def _title(self, node: Node) -> Template:
        title = self.expressions.template(node, one_line=True)
        self.expressions.steady(node, Apply("join", tuple(expressions(title))), "a title")
        return title

    def _means_failure(self, lose: Node, keys: dict[str, Node]) -> bool:
        if "failure" in keys or not advise("lose", keys) or isinstance(lose.value, list):
            return False
        named = lose.value if isinstance(lose.value, dict) else [lose.value.strip()]
        return not any(self.names.knows("item", name) for name in named)

    def _with_details(self, step: Step, keys: dict[str, Node]) -> Step:
        reading = self.reading
        once = reading.flag(keys["once"]) if "once" in keys else step.once
        if step.once and not once:
            reading.report("bad-value", "a trigger always runs just once", keys["once"], "take `once` out")
        return step._replace(
            once=once,
            doomed="doomed" in keys and reading.flag(keys["doomed"]),
            locked=self._locked(keys["locked"]) if "locked" in keys else (),
            weight=self.expressions.number(keys["weight"], WEIGHT, "`weight`")
            if "weight" in keys
            else step.weight,
            answers=tuple(
                each for key in ("answer", "mentions") if key in keys for each in self._answers(keys[key])
            ),
            mentions="mentions" in keys,
            id=self._id(keys["id"]) if "id" in keys else None,
            title=self._title(keys["title"]) if "title" in keys else (),
            was=tuple(map(self._was, reading.many(keys.get("was")))),
        )

    def _where(self, node: Node) -> tuple[bool, bool]:
        """From an anytime choice's `in_fight`: whether it is offered in fights, and whether at menus."""
        word = node.value.strip().lower() if isinstance(node.value, str) else ""
        if word != "only" and word not in TRUTHS:
            self.reading.mismatch(node, "`true`, `false` or `only` is needed")
        return TRUTHS.get(word, True), word in TRUTHS

    def _way(self, name: WayKey, node: Node, keys: dict[str, Node], number: int) -> WayOn:
        if self._fighting and name not in WAYS_IN_FIGHT:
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
                variable, then = self._blank(node), self._then(node, keys, number)
                return Input(variable, then) if variable else FAULTY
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
        self, name: str, node: Node, number: int, then: int, otherwise: int | None, pack: int | None
    ) -> WayOn:
        """With no card on offer and no `otherwise`, the story goes straight on."""
        options = self._add(self.decks.calls(node, "random" if name == "draw" else "choices", number, then))
        return (Random if name == "draw" else Choices)(
            options, then if otherwise is None else otherwise, then
        )

    def _add(self, steps: list[Step]) -> tuple[int, ...]:
        self.steps += steps
        return tuple(range(len(self.steps) - len(steps), len(self.steps)))

    def _then(self, node: Node, keys: dict[str, Node], number: int) -> int:
        """Where the author wrote none, an empty step."""
        if "then" in keys:
            return self.read(keys["then"], "then", number)
        return self._add([Step(self.reading.scene, number, "then", node.key_place)])[0]

    def _blank(self, node: Node) -> str | None:
        """The variable of an `input`."""
        reading, variables, name = (
            self.reading,
            self.names.variables,
            self.reading.name(node, "a variable's name"),
        )
        if name not in variables and BROKEN not in variables:
            fix = reading.suggest(name, "variable", variables, "declare it under `vars`")
            reading.report("unknown-name", f"no variable {quote(name)}", node, fix)
        if (variable := variables.get(name)) is None:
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

    def _with_outcomes(
        self, challenge: Challenge, name: str, keys: dict[str, Node], number: int
    ) -> Challenge:
        trapped = isinstance(challenge.situation, Fight) and not challenge.situation.escape
        for needed in ("success",) if trapped else ("success", "failure"):
            self._need(needed, name, keys)
        outcomes = [(key, self.read(keys[key], key, number)) for key in keys if key in OUTCOMES]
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
        self._within, self._fighting = number, True
        actions = tuple([self.read(entry, "actions", number) for entry in fields.many("actions")])
        events = tuple([self.read(entry, "events", number) for entry in fields.many("events")])
        self._within, self._fighting, scope.over = None, False, True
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

    def _options(self, name: str, node: Node, keys: dict[str, Node], number: int) -> WayOn:
        options = tuple([self.read(entry, name, number) for entry in self.reading.many(node)])
        if not options and (node.blank or name == "branch"):
            fix = "list its steps below it, each after a `- `"
            self.reading.report("bad-value", f"there is nothing under `{name}`", node.key_place, fix)
            return FAULTY
        otherwise = self._outcome("otherwise", keys, number)
        if name == "branch":
            return Branch(options, otherwise)
        if name != "ask":
            return Choices(options, otherwise) if name == "choices" else Random(options, otherwise)
        self._need("otherwise", name, keys)
        return Ask(options, number if otherwise is None else otherwise)

    def _outcome(self, key: str, keys: dict[str, Node], number: int) -> int | None:
        return self.read(keys[key], key, number) if key in keys else None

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

    def _check_beside(self, outcome: str, keys: dict[str, Node], role: str) -> None:
        if BROKEN not in keys and not any(way in keys for way in BESIDE[outcome]):
            message = f"`{outcome}` belongs beside {listing(BESIDE[outcome])}"
            in_branch = outcome == "otherwise" and "branch" in (role, *keys)
            fix = LAST_BRANCH if in_branch else "look at its indentation"
            self.reading.report("misplaced-key", message, keys[outcome].key_place, fix)

    def _locked(self, node: Node) -> Template:
        if node.unquoted and str(node.value).lower() in ("true", "false"):
            fix = "it is the `if` that locks a choice, so say why, as in `locked: You need a key.`"
            self.reading.mismatch(node, "`locked` takes the reason that the player reads", fix)
        return self.expressions.template(node, one_line=True)

    def _answers(self, node: Node) -> tuple[str, ...]:
        self.reading.warn_of_commas(node, "answer")
        answers = tuple(map(self.reading.line, self.reading.some(node)))
        if not answers or not all(answers):
            self.reading.report(
                "bad-value", "an answer cannot be empty", node, "`otherwise` takes an empty line"
            )
        return answers

    def _id(self, node: Node) -> str:
        name = self.reading.name(node, "an id")
        if (first := self._ids.get((self.reading.scene, name))) is not None:
            message = f"the step on line {first.line} already has the id {quote(name)}"
            self.reading.report("duplicate-id", message, node, "give each step in a scene its own")
        self._ids.setdefault((self.reading.scene, name), node.place)
        return name

    def _was(self, node: Node) -> str:
        name = self.reading.name(node, "the scene's former id")
        first = self._former.setdefault(name, node.place)
        if name in self.names.scenes:
            message = f"there is still a scene {quote(name)}, so a save there could mean either"
            self.reading.report("duplicate-id", message, node, "give that scene another id, or take this out")
        elif first != node.place:
            message = f"the scene at {first.file}:{first.line} also was {quote(name)}"
            self.reading.report(
                "duplicate-id", message, node, "keep it on the one where old saves should go on"
            )
        return name
