"""Checks, contests and fights, their outcomes aside."""

from collections.abc import Collection

from lonehand.parsing.problems import listing
from lonehand.parsing.reading import Fields
from lonehand.parsing.shapes import Number, Shape
from lonehand.parsing.tree import BROKEN, Node, unplaced
from lonehand.reader.expressions.templates import Expressions
from lonehand.reader.expressions.vocabulary import BUILT_IN, FIGHT_VALUES
from lonehand.reader.format.challenges import (
    ATTRIBUTE,
    BONUS,
    BONUS_NUMBER,
    CHECK,
    CONTEST,
    DIFFICULTY,
    DIFFICULTY_NAME,
    DIFFICULTY_NUMBER,
    FIGHT,
    MOST_FOES,
)
from lonehand.rules.scales import DIFFICULTIES, DIFFICULTY_VALUES, NORMAL_TARGET, Attribute
from lonehand.rules.situation import Check, Contest, Fight, Tags
from lonehand.rulesets.conversion import ATTRIBUTES, attribute
from lonehand.story.expression import Apply, Constant, Expression
from lonehand.story.steps import Challenge, Modifier

TARGET = Number(2, 10)


class Challenges:
    def __init__(self, expressions: Expressions) -> None:
        self.expressions, self.names, self.reading = expressions, expressions.names, expressions.reading

    def check(self, node: Node, beside: Collection[str]) -> Challenge:
        """With no outcomes yet, like the others. `beside` has the keys of those that the step gives."""
        return self._check(self._fields(node, CHECK, "attribute"), beside)

    def contest(self, node: Node) -> Challenge:
        fields = self.reading.fields(node, CONTEST)
        return Challenge(self._contest(fields), (), *self.modifiers(fields))

    def fight(self, node: Node, beside: Collection[str]) -> tuple[Challenge, Fields]:
        """Without all that can read the fight's values, which is still in its fields."""
        fields = self._fields(node, FIGHT, "foes")
        fight, computed = self._fight(fields, beside), self.names.healths
        healths = tuple(
            (index, computed[foe.id]) for index, foe in enumerate(fight.foes) if foe.id in computed
        )
        return Challenge(fight, (), healths=healths, alone=fields.flag("alone")), fields

    def modifiers(self, fields: Fields) -> tuple[tuple[Modifier, ...], tuple[Modifier, ...]]:
        """The Difficulties, and the Bonuses."""
        return (
            tuple(self._modifier(entry, DIFFICULTY) for entry in fields.many("difficulty")),
            tuple(self._modifier(entry, BONUS) for entry in fields.many("bonus")),
        )

    def _fields(self, node: Node, shape: Shape, main: str) -> Fields:
        """A value by itself stands for the main key, as in `check: force`."""
        if isinstance(node.value, dict) or node.blank:
            return self.reading.fields(node, shape)
        return Fields(self.reading, shape, {main: node})

    def _check(self, fields: Fields, beside: Collection[str]) -> Challenge:
        nodes = fields.nodes
        given = [key for key in nodes if key in ("difficulty", "target", "against")]
        if len(given) > 1:
            message = f"a check has just one of {listing(given, 'and')}"
            self.reading.report("conflicting-keys", message, nodes[given[1]].key_place, "take the other out")
        if "resist" in nodes and "against" not in nodes and BROKEN not in nodes:
            fix = "name the foe with `against`"
            self.reading.report("missing-key", "there is no foe to resist", nodes["resist"].key_place, fix)
        difficulties, bonuses = self.modifiers(fields)
        if "target" in nodes:
            target = self.expressions.number(nodes["target"], TARGET, "`target`")
            above = (
                Constant(int(target.value) - NORMAL_TARGET)
                if isinstance(target, Constant)
                else Apply("-", (target, Constant(NORMAL_TARGET)))
            )
            difficulties += (Modifier(above, DIFFICULTY_VALUES, "target"),)
        check = Check(
            self._attribute(nodes.get("attribute")),
            tags=self._tags(fields),
            needs=fields.number("needs", 1),
            against=self.names.foe(nodes["against"]) if "against" in nodes else None,
            resist=self._resist(fields),
            wounds=fields.flag("wounds", True),
            great="great" in beside,
            botch="botch" in beside,
        )
        return Challenge(check, (), difficulties, bonuses)

    def _contest(self, fields: Fields) -> Contest:
        nodes = fields.nodes
        return Contest(
            self._attribute(nodes.get("attribute")),
            self.names.foe(nodes.get("against") or unplaced(BROKEN, "")),
            self._resist(fields),
            fields.number("needs", Contest._field_defaults["needs"]),
            self._tags(fields),
            wounds=fields.flag("wounds", True),
        )

    def _fight(self, fields: Fields, beside: Collection[str]) -> Fight:
        foes = tuple(map(self.names.foe, fields.many("foes")))
        if "foes" in fields.nodes and not 1 <= len(foes) <= MOST_FOES:
            message = f"a fight has from 1 to {MOST_FOES} foes, and this has {len(foes)}"
            self.reading.report("out-of-range", message, fields.nodes["foes"])
        return Fight(foes, self._tags(fields), fields.flag("escape", True), "beaten" in beside)

    def _tags(self, fields: Fields) -> Tags:
        return frozenset(map(self.names.tag, fields.many("tags")))

    def _resist(self, fields: Fields) -> Attribute | None:
        return self._attribute(fields.nodes["resist"]) if "resist" in fields.nodes else None

    def _attribute(self, node: Node | None) -> Attribute:
        if node is None:
            return Attribute((), "might")
        before = len(self.reading.problems)
        names = tuple(self.reading.word(entry, ATTRIBUTE) for entry in self.reading.many(node) or [node])
        if (
            len({id(ATTRIBUTES[name]) for name in names}) < len(names)
            and len(self.reading.problems) == before
        ):
            message = "a pair of attributes has one from each ruleset"
            self.reading.report(
                "bad-value", message, node, "name just one, or a pair such as `[fortitude, mind]`"
            )
        return attribute(*names)

    def _modifier(self, node: Node, shape: Shape) -> Modifier:
        reading = self.reading
        fields = self._fields(node, shape, "value")
        condition = self.expressions.condition(fields.nodes.get("if"))
        given = fields.nodes.get("value")
        bounds, why = (BONUS_NUMBER, "bonus") if shape is BONUS else (DIFFICULTY_NUMBER, "difficulty")
        value: Expression
        if given is None:
            value, why = Constant(0), BROKEN
        elif shape is BONUS or not self._is_name(given):
            value = self.expressions.number(given, bounds, shape.name)
        else:
            why = reading.word(given, DIFFICULTY_NAME)
            value = Constant(DIFFICULTIES[why])
        return Modifier(value, range(bounds.least, bounds.most + 1), fields.line("why") or why, condition)

    def _is_name(self, node: Node) -> bool:
        """It is meant for the name of a Difficulty: one word, that no expression could be."""
        word = node.value.strip() if isinstance(node.value, str) else ""
        own = (
            word in self.names.variables
            or word in self.names.definitions
            or self.names.hidden("variable", word)
        )
        known = own or word.lower() in (*BUILT_IN, *FIGHT_VALUES, "load")
        return word.lower() in DIFFICULTIES or (word.isalpha() and not known) or not word
