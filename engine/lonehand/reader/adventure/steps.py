"""Steps: scenes, choices and outcomes, numbered in the order written."""

import re

from lonehand.parsing.problems import SHOWN, in_quotes, listing, quote
from lonehand.parsing.shapes import TRUTHS
from lonehand.parsing.tree import BROKEN, Node
from lonehand.reader.adventure.cast import RULED_STEP_KEYS, refuse_ruled
from lonehand.reader.adventure.effects import Effects
from lonehand.reader.adventure.pictures import Pictures
from lonehand.reader.adventure.ways import FAULTY, Ways
from lonehand.reader.expressions.scope import FightScope
from lonehand.reader.expressions.templates import Expressions
from lonehand.reader.format.steps import (
    BARE_ROLES,
    BESIDE,
    CARD_KEYS,
    CLUED_ROLES,
    EFFECTS,
    ELSEWHERE,
    LAST_BRANCH,
    STEPS,
    WAYS,
    WEIGHT,
    WayKey,
    advise,
)
from lonehand.story.expression import Apply, Expression
from lonehand.story.place import Place
from lonehand.story.steps import (
    Effect,
    Exit,
    Go,
    Step,
    guarded,
)
from lonehand.story.text import Template, expressions

_PLAIN_KEYS = frozenset({*EFFECTS, *WAYS, *BESIDE, "say", "if"} - {"clue"})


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
    def __init__(self, expressions: Expressions, effects: Effects, pictures: Pictures) -> None:
        self.pictures = pictures
        self.expressions, self.names, self.reading = expressions, expressions.names, expressions.reading
        self.steps: list[Step] = []
        self.effects, self.ways = effects, Ways(expressions, self.steps, self.read)
        self.any_fight = FightScope()
        """What the anytime choices are taken in."""
        self._ids: dict[tuple[str | None, str], Place] = {}
        self._former: dict[str, Place] = {}
        self._unread = Step(None, None, "", Place("", 0, 0))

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
                    fight=self.ways.within,
                )
            )
            return number
        self.steps.append(self._unread)
        keys = reading.keys(node, STEPS[role])
        if not self.names.has_rules:
            keys = refuse_ruled(reading, keys, RULED_STEP_KEYS)
        in_fight, at_menus = self._where(keys["in_fight"]) if "in_fight" in keys else (False, True)
        if parent is None:
            self.ways.fighting, self.expressions.fight = in_fight, None if at_menus else self.any_fight
        if role == "scenes":
            keys = self._as_card(keys, number)
        elif role == "ask":
            self._check_answer(node, keys)
        repeats = "repeat" in keys and reading.flag(keys["repeat"])
        if role == "triggers" and not (repeats or keys.keys() & {"if", BROKEN}):
            fix = "add `if:`; or to run it after every choice, `repeat: true`"
            reading.report("missing-key", "a trigger needs `if`", node.key_place, fix)
        effects: list[Effect] = []
        ways: list[WayKey] = []
        self.effects.paragraphs.next_step()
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
            elif name in BESIDE and not (
                name == "clue" and role in CLUED_ROLES and isinstance(inner.value, str)
            ):
                self._check_beside(name, keys, role)
        say = self.expressions.template(keys["say"], one_line=True) if "say" in keys else ()
        if not say and "say" in keys:
            reading.mismatch(keys["say"], "a choice needs a label")
        test = self.expressions.test(keys["if"]) if "if" in keys else None
        way = (
            self.ways.read(ways[0], keys[ways[0]], keys, number)
            if ways
            else FAULTY
            if BROKEN in keys
            else None
        )
        if len(ways) > 1:
            message = f"a step has one way on, and this has {listing(ways, 'and')}"
            fix = "move one into a choice, an outcome or a scene of its own"
            reading.report("conflicting-keys", message, keys[ways[1]].key_place, fix)
            way = FAULTY
        elif way is None and "do" in keys:
            effects, way = self._ending_in_exit(effects, keys)
        step = Step(
            reading.scene,
            parent,
            key,
            node.key_place,
            tuple(effects),
            way,
            say,
            test.condition if test else None,
            key == "triggers" and not repeats,
            repeats=repeats,
            in_fight=in_fight,
            at_menus=at_menus,
            fight=self.ways.within,
            test=test.text if test else "",
            condition_place=test.place if test else None,
        )
        self.steps[number] = step if keys.keys() <= _PLAIN_KEYS else self._with_details(step, keys)
        return number

    def _ending_in_exit(self, effects: list[Effect], keys: dict[str, Node]) -> tuple[list[Effect], Go | None]:
        """An entry that is sure to `go` or `leave` serves as the way on of a step that has none."""
        for index, (effect, tests) in enumerate(guarded(effects)):
            if isinstance(effect, Exit) and not tests:
                if effects[index + 1 :]:
                    message = f"this always goes to `{effect.way.scene}`, so what follows is never done"
                    self.reading.warn("unreachable", message, keys["do"].key_place, "put the `go` last")
                return effects[:index], effect.way
        return effects, None

    def _as_card(self, keys: dict[str, Node], number: int) -> dict[str, Node]:
        """A scene's keys, without those that only a card can have if it is none."""
        if "deck" in keys:
            self.ways.decks.add(number, self.reading.many(keys["deck"]))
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
        if step.key == "triggers" and once != step.once:
            message = "a trigger runs just once, unless it has `repeat: true`"
            reading.report("bad-value", message, keys["once"], "take `once` out")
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
            clue=self._clue(keys) if step.key in CLUED_ROLES else None,
            id=self._id(keys["id"]) if "id" in keys else None,
            title=self._title(keys["title"]) if "title" in keys else (),
            picture=self.pictures.read(keys["picture"]) if "picture" in keys else None,
            was=tuple(map(self._was, reading.many(keys.get("was")))),
        )

    def _clue(self, keys: dict[str, Node]) -> Expression | None:
        """A mapping is the clue of the step's `input` instead."""
        if (node := keys.get("clue")) is None or not isinstance(node.value, str):
            return None
        clue = self.expressions.read(node, bool, "`clue`")
        self.expressions.steady(node, clue, "a `clue`")
        return clue

    def _where(self, node: Node) -> tuple[bool, bool]:
        """From an anytime choice's `in_fight`: whether it is offered in fights, and whether at menus."""
        word = node.value.strip().lower() if isinstance(node.value, str) else ""
        if word != "only" and word not in TRUTHS:
            self.reading.mismatch(node, "`true`, `false` or `only` is needed")
        return TRUTHS.get(word, True), word in TRUTHS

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
