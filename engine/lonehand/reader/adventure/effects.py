"""A step's text and effects."""

import re
from collections import defaultdict
from collections.abc import Mapping
from typing import Literal, assert_never

from lonehand.parsing.problems import SHOWN, bracketed, in_quotes, quote
from lonehand.parsing.tree import Node
from lonehand.reader.adventure.cast import RULED_STEP_KEYS, refuse_ruled
from lonehand.reader.adventure.macros import Macros, nodes_in
from lonehand.reader.adventure.paragraphs import Paragraphs
from lonehand.reader.expressions.scope import WHERE_FIGHTS_ARE
from lonehand.reader.expressions.templates import Expressions
from lonehand.reader.expressions.tokens import is_word
from lonehand.reader.expressions.vocabulary import BUILT_IN
from lonehand.reader.format.steps import EFFECTS, ENTRY, EVERY_FOE, EffectKey
from lonehand.story.edges import bruise
from lonehand.story.expression import Apply, Constant, Expression, joined
from lonehand.story.steps import Deed, Effect, Exit, Go, Hold, If, Set, Step, Text, Undergo
from lonehand.story.text import Test

_AMOUNT = r"(?P<amount>\d*d\d+|\d+)"
_AMOUNT_FIRST = re.compile(rf"{_AMOUNT}(?: ?[x×*])? +(?P<name>.+)")
_AMOUNT_LAST = re.compile(rf"(?P<name>.+?) +(?:[x×*] ?)?{_AMOUNT}")


class Effects:
    def __init__(
        self, expressions: Expressions, paragraphs: Paragraphs, routines: Mapping[str, Node]
    ) -> None:
        self.expressions, self.names, self.reading = expressions, expressions.names, expressions.reading
        self.texts: dict[str, list[Expression]] = defaultdict(list)
        """What each text variable is set to, in order."""
        self.entries: list[Step] = []
        self._indexes: dict[Test, int] = {}
        self.paragraphs, self.routines = paragraphs, Macros(expressions, "routine", routines, self._routine)
        for name, node in routines.items():
            if "(" in name:
                fix = "`set` a variable before the `do`, and use that in the routine"
                self.reading.report("bad-name", "a routine takes no parameters", node.key_place, fix)
        self.names.routines = routines.keys()
        list(self.routines.read_all(_routines_in))

    def read(self, key: EffectKey, node: Node) -> list[Effect]:
        """What one key of a step comes to."""
        reading = self.reading
        match key:
            case "text":
                paragraphs = self.paragraphs.read(node)
                return [Text(paragraphs)] if paragraphs else []
            case "set":
                if isinstance(node.value, str) and not node.blank:
                    reading.mismatch(
                        node, "`set` takes entries of the form `name: …`", self._as_entry(node.value)
                    )
                    return []
                return [
                    each
                    for name, value in reading.named(node, "`set`").items()
                    for each in self._set(name, value)
                ]
            case "rest" | "treat" | "chapter":
                return [Undergo(key)] if reading.flag(node) else []
            case "damage" | "bruise" | "heal" | "strain":
                rolls, amount = self.expressions.with_dice(node, int, f"`{key}`")
                return [*rolls, bruise(amount) if key == "bruise" else Undergo(key, amount)]
            case "foe_damage" | "foe_heal":
                return self._on_foes(key, node)
            case "deed":
                reading.warn_of_commas(node, "deed")
                return [
                    Deed(reading.name(entry, "the name of a deed", "deed")) for entry in reading.some(node)
                ]
            case "gain" | "lose":
                return [each for entry in reading.some(node) for each in self._holds(entry, key)]
            case "do":
                return [each for entry in reading.some(node) for each in self._entry(entry)]
        assert_never(key)

    def _routine(self, node: Node, path: str) -> list[Effect]:
        with self.paragraphs.of(path):
            return self.read("do", node)

    def _entry(self, node: Node) -> list[Effect]:
        if isinstance(node.value, str):
            fix = "for the player to read it, put `text: ` before it" if " " in node.value.strip() else ""
            fix = bracketed(node.value) if re.fullmatch(r"\w+(, *\w+)+", node.value) else fix
            if self.names.knows("scene", name := node.value.strip()):
                fix = f"it is a scene, so write `go: {name}` or `call: {name}`; or move it under `routines`"
            return list(self.routines.use(node, fix))
        keys = self.reading.keys(node, ENTRY)
        if not self.names.has_rules:
            keys = refuse_ruled(self.reading, keys, RULED_STEP_KEYS)
        effects = [each for key, inner in keys.items() if key in EFFECTS for each in self.read(key, inner)]
        if "go" in keys and "leave" in keys:
            message = "an entry has `go` or `leave`, not both"
            self.reading.report("conflicting-keys", message, keys["leave"].key_place, "take one out")
        for way in keys.keys() & {"go", "leave"}:
            effects += (
                [Exit(Go(scene, way == "leave"))] if (scene := self.names.find("scene", keys[way])) else []
            )
        if (test := keys.get("if")) is None:
            return effects
        if len(keys) == 1:
            fix = "put what it does in the same column as the `if`, with no `- ` of its own"
            self.reading.report(
                "missing-key", "this entry has an `if`, and does nothing", test.key_place, fix
            )
        return [self._if(self.expressions.test(test), len(effects)), *effects]

    def _if(self, test: Test, length: int) -> If:
        index = self._indexes.setdefault(test, len(self.entries))
        if index == len(self.entries):
            passed = Step(self.reading.scene, None, "do", test.place)
            self.entries += [passed._replace(condition=test.condition), passed]
        return If(test, length, index)

    def _holds(self, node: Node, key: Literal["gain", "lose"]) -> list[Effect]:
        if not isinstance(node.value, dict):
            if fix := self._as_amount(node, key):
                self.reading.report("unknown-item", f"no item {quote(str(node.value).strip())}", node, fix)
                return []
            return [Hold(item, key == "gain")] if (item := self.names.find("item", node)) else []
        found: list[Effect] = []
        for id, given in node.value.items():
            fix = f"to change a variable, write `set: {{{id}: …}}`" if id in self.names.variables else ""
            item = self.names.find("item", given.key(id), fix)
            rolls, amount = self.expressions.with_dice(given, int, f"`{key}`")
            if item is None:
                continue
            self.names.counted(item)
            several = not _at_most_one(amount)
            if key == "gain" and several and self.names.items[item].stack == 1:
                fix = f"give {quote(item)} a `stack`: the most that the hero can hold"
                self.reading.report("missing-key", f"the hero can hold only one {quote(item)}", given, fix)
            elif isinstance(amount, Constant) and int(amount.value) < 0:
                fix = "`gain` adds so many, and `lose` takes so many away"
                self.reading.report("out-of-range", "an amount is never negative", given, fix)
            found += [*rolls, Hold(item, key == "gain", amount)]
        return found

    def _as_amount(self, node: Node, key: Literal["gain", "lose"]) -> str:
        """The fix for `2 coins`, `1d6 coin` or `coin x2`, where that is no item's id."""
        names, typed = self.names, node.value.strip() if isinstance(node.value, str) else ""
        if len(typed) > SHOWN or names.knows("item", typed):
            return ""
        found = _AMOUNT_FIRST.fullmatch(typed) or _AMOUNT_LAST.fullmatch(typed)
        if found is None:
            return ""
        name, amount = found["name"], found["amount"]
        if not names.knows("item", name) and name not in names.variables:
            name = self.reading.nearest(name, "thing to count", [*names.items, *names.variables]) or ""
        if name in names.items:
            return f"did you mean `{key}: {{{name}: {amount}}}`?"
        if (variable := names.variables.get(name)) and type(variable.start) is int:
            sign = "+" if key == "gain" else "-"
            return f"to change a variable, write `set: {{{name}: {name} {sign} {amount}}}`"
        return ""

    def _set_text(self, name: str, node: Node) -> Set:
        pieces = [
            Constant(part) if isinstance(part, str) else part
            for part in self.expressions.template(node, only_shown=False)
        ]
        value = Apply("join", tuple(pieces))
        if all(isinstance(piece, Constant) for piece in pieces):
            text = joined(piece.value for piece in pieces if isinstance(piece, Constant))
            other = self.names.variables.get(text)
            if text != name and other and isinstance(other.start, str):
                message = (
                    f"this sets {quote(name)} to the word {quote(text)}, and not to what that variable holds"
                )
                self.reading.warn(
                    "not-copied", message, node.place, f"to copy it, write `{name}: '{{{text}}}'`"
                )
            elif node.unquoted and self._is_worked_out(text):
                message = f"{quote(name)} is text, so this sets it to the very words {quote(text)}"
                fix = f"to work them out, write `{name}: '{{{text}}}'`; or for a number, start it as one"
                self.reading.warn("not-copied", message, node.place, fix)
            self.texts[name].append(Constant(text))
            return Set(name, Constant(text))
        self.texts[name].append(value)
        return Set(name, value)

    def _is_worked_out(self, text: str) -> bool:
        """It reads as a sum, a call or a choice that has a variable in it."""
        named = any(word in self.names.variables for word in re.findall(r"\w+", text))
        return named and bool(re.search(r"\w\(| [-+*] | ?%[-+]| if .* else ", text))

    def _on_foes(self, key: Literal["foe_damage", "foe_heal"], node: Node) -> list[Effect]:
        fight = self.expressions.fight
        if fight is None or fight.over:
            message = f"`{key}` needs a fight that is under way"
            self.reading.report("outside-fight", message, node.key_place, f"put it in {WHERE_FIGHTS_ARE}")
            return []
        every = isinstance(node.value, dict)
        given = self.reading.keys(node, EVERY_FOE).get("all") if every else node
        if given is None:
            return []
        rolls, amount = self.expressions.with_dice(given, int, f"`{key}`")
        return [*rolls, Undergo(key, amount, every)]

    def _set(self, name: str, node: Node) -> list[Effect]:
        variables = self.names.variables
        variable = variables.get(name)
        self.reading.note("variable", node.key(name))
        if variable is None:
            if name not in variables and not self.names.hidden("variable", name):
                self.reading.report(
                    "unknown-name", f"no variable {quote(name)}", node.key_place, self._meant(name)
                )
            return []
        if isinstance(variable.start, str):
            return [self._set_text(name, node)]
        if isinstance(node.value, str) and node.value.lstrip().startswith("+"):
            fix = "to add to it, write " + quote(f"{name}: {name} + {node.value.lstrip(' +=')}")
            self.reading.report("bad-expression", "this looks like adding, but `set` replaces", node, fix)
            return []
        rolls, value = self.expressions.with_dice(node, type(variable.start), quote(name))
        if isinstance(value, Constant) and int(value.value) < min(0, variable.least or 0) == variable.least:
            message = f"{quote(name)} is never below 0, and `set` replaces its value"
            fix = f"to take from it, write `{name}: {name} - {-int(value.value)}`"
            self.reading.warn("not-copied", message, node.place, fix)
        return [*(roll._replace(variable=name) for roll in rolls), Set(name, value)]

    def _as_entry(self, typed: str) -> str:
        """The fix for `clues + 1`, `clues += 1`, `clues = 2` or a bare `found`."""
        found = re.fullmatch(r"(\w+) *(?:(%?[-+*])[-+=]?|(=+))? *(.*)", typed.strip()[: SHOWN + 1])
        if found and len(typed) <= SHOWN and (variable := self.names.variables.get(found[1])):
            name, sign, equals, value = found.groups()
            if sign:
                value = f"{name} {sign} {value or 1}"
            elif not value and not equals and isinstance(variable.start, bool):
                value = "true"
            if value and not re.search("[,:=]", value):
                plain = re.fullmatch(r"""[-\w +*%()]+|"[^"]*"|'[^']*'""", value)
                return f"write `set: {{{name}: {value if plain else in_quotes(value)}}}`"
        return "each entry is a name, a colon and its new value, as in `set: {coins: coins + 1}`"

    def _meant(self, name: str) -> str:
        if not is_word(name):
            return self._as_entry(name)
        if name == "health" and self.names.has_rules:
            return "change Health with `damage` or `heal`"
        if name == "foe_health" and self.names.has_rules:
            return "change a foe's Health with `foe_damage` or `foe_heal`"
        if name in self.names.items:
            return f"it is an item, so write `gain: {{{name}: …}}` or `lose: {{{name}: …}}`"
        if name.lower() in BUILT_IN and name.lower() != "hero" and self.names.has_rules:
            return "no story can change the hero's own; to sway rolls, give an item `bonus` or `hinders`"
        if name in self.names.definitions:
            return "it is a `define`, which is worked out and cannot be set"
        return self.names.no_variable(name)


def _routines_in(routine: Node) -> list[str]:
    return [str(node.value).strip() for key, node in nodes_in(routine, "do") if key == "do"]


def _at_most_one(amount: Expression) -> bool:
    """As in `1 if found else 0` or `count(found)`, which give an item on a condition."""
    match amount:
        case Constant(value):
            return int(value) <= 1
        case Apply("if", (_, then, otherwise)):
            return _at_most_one(then) and _at_most_one(otherwise)
        case Apply("count", (_,)):
            return True
    return False
