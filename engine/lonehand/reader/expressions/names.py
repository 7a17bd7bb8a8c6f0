"""All that an adventure's steps and expressions can name."""

import re
from collections.abc import Collection, Mapping
from functools import cached_property
from typing import NamedTuple

from lonehand.parsing.draft import NameKind
from lonehand.parsing.problems import bracketed, quote
from lonehand.parsing.reading import Reading
from lonehand.parsing.shared import SharedContent, by_name, entries
from lonehand.parsing.source import composed
from lonehand.parsing.tree import BROKEN, Node
from lonehand.reader.expressions.vocabulary import BUILT_IN
from lonehand.reader.format.adventure import FOE
from lonehand.reader.format.items import ITEM
from lonehand.reader.things import read_foe, read_item
from lonehand.rules.things import MOST_STACK, Foe, Item
from lonehand.story.expression import Expression, Slot
from lonehand.story.story import Ally, Formula, Variable

MANY_NAMES = 1000
"""With more of its own than this, they are not copied into a longer list for each suggestion."""


_KEY = re.compile(r"""(?m)\b(\w++)['"]?[ \t]*+[:：]|^[^\w\n]*+(\w++)[^\w\n]*+$""")
"""The last word of a key, or a word by itself, which may be a key that has lost its colon."""


class Typed(NamedTuple):
    """An expression, with its type and its measures once each `define` is in place."""

    tree: Expression
    type: type | None
    """bool, int or str; `object` for a parameter that could be any; None if a fault in it is reported."""
    size: int = 1
    depth: int = 1
    factors: int = 1
    """The most numbers that it multiplies together, which bounds how long its value can be."""
    declared: Node | None = None
    """Of a variable by itself: the declaration that fixes its type."""
    special: bool = False
    """It has dice, a fight's values or a snippet, so `admit` must see whether it may stand where it does."""


class Names:
    """Filled in before any step is read. A shared item or foe joins it when first named."""

    def __init__(self, reading: Reading, content: SharedContent, lost: str | None = "") -> None:
        """`lost` is the text that faults have kept from being read. None if even that is unknown."""
        self.reading, self.content, self.lost = reading, content, lost
        self.has_rules = True
        """Without them there is no hero, and the names of a hero's numbers are free."""
        self.scenes: Collection[str] = ()
        self.tags: set[str] | None = set()
        """The adventure's own. None where any tag will do."""
        self.variables: Mapping[str, Variable | None] = {}
        """None for one whose declaration is at fault."""
        self.declarations: Mapping[str, Node] = {}
        """Where each variable is declared."""
        self.definitions: dict[str, Typed] = {}
        self.formulas: dict[str, Formula | None] = {}
        """None for one that is at fault."""
        self.snippets: dict[str, Typed | None] = {}
        """As each is filled in. None for one of several paragraphs."""
        self.routines: Collection[str] = ()
        self.unread: Collection[str] = ()
        """The snippets' names, while it is too soon to use them."""
        self.items: dict[str, Item] = {}
        self.fixed: frozenset[str] = frozenset()
        self.foes: dict[str, Foe] = {}
        self.healths: dict[str, Expression] = {}
        """Of the foes whose Health is worked out."""
        self.allies: dict[str, Ally] = {}
        self.unsized: set[str] = set()
        """Other adventures' keepsakes that have no `stack` here."""
        self.money: dict[str, str] = {}
        self.asked: set[Slot] = set()
        self.reads_load = False
        self.letters = 0
        """How many have been parsed."""
        self._ids: dict[str, dict[str, str]] = {}

    def knows(self, kind: NameKind, name: str) -> bool:
        """Whether there is such a scene, item, foe or tag."""
        if kind == "scene":
            return name in self.scenes
        if kind == "tag":
            name = name.casefold()
            return (
                self.tags is None or name in self.tags or name in self._shared("tag") or name in self._talents
            )
        if name in (self.items if kind == "item" else self.foes):
            return True
        node = None if self.hidden(kind, name) else self._shared(kind).get(name)
        if node is not None and kind == "item":
            item = read_item(self.reading.fields(node, ITEM), name, "")
            self.items[name] = item if self.has_rules else Item(name, item.name, item.text, item.weight)
        elif node is not None:
            self.foes[name] = read_foe(self.reading.fields(node, FOE), name)
        return node is not None

    def hidden(self, kind: NameKind, name: str) -> bool:
        """It is not known, but may be declared where a fault is already reported."""
        if name == BROKEN or self.lost is None:
            return True
        keys, words = self._lost_names
        return not (words if kind in ("tag", "deck") else keys).isdisjoint(_words(name)[-1:])

    def unknown(self, kind: NameKind, name: str, otherwise: str = "") -> tuple[str, str, str] | None:
        """The code, message and fix for a name that it does not know. None if a known fault may hide it."""
        own = {"scene": self.scenes, "tag": self.tags or (), "item": self.items, "foe": self.foes}[kind]
        if self.hidden(kind, name):
            return None
        code, message = f"unknown-{kind}", f"no {kind} {quote(name)}"
        if kind in ("item", "foe") and name in self.allies:
            return code, message, f"`{name}` is an ally, who joins every fight while their `if` holds"
        if kind == "scene" and name in self.routines:
            return code, message, f"it is a routine, so write `do: {name}`"
        ids = self._ids_by_name(kind) if kind in ("item", "foe") else {}
        if name.casefold() in ids:
            return code, message, f"did you mean `{ids[name.casefold()]}`? It goes by its id, not its `name`"
        if kind != "scene" and "," in name:
            return code, message, bracketed(name)
        few = kind != "scene" and len(own) <= MANY_NAMES
        meant = self.reading.nearest(name, kind, [*ids, *own, *self._shared(kind)] if few else own)
        if meant is None:
            shared = f", or use a shared one: {', '.join(self._shared(kind))}" if kind == "tag" else ""
            return code, message, otherwise or f"add it under `{kind}s`{shared}"
        yours = " If it is a tag of your own, list it under the adventure's `tags`" if kind == "tag" else ""
        return code, message, f"did you mean `{meant if meant in own else ids.get(meant, meant)}`?{yours}"

    def find(self, kind: NameKind, node: Node, otherwise: str = "") -> str | None:
        """The scene, item, foe or tag that a node names, or None once the fault is reported.

        `otherwise` is the fix where nothing has a name like it.
        """
        name = self.reading.name(node, "a tag" if kind == "tag" else f"the id of one {kind}", kind)
        if self.knows(kind, name):
            return name
        if fault := self.unknown(kind, name, otherwise):
            code, message, fix = fault
            self.reading.report(code, message, node, fix)
        return None

    def variable(self, node: Node) -> str | None:
        """The variable that a node names, or None once the fault is reported."""
        name = self.reading.name(node, "a variable's name", "variable")
        if name in self.variables:
            return name
        if not self.hidden("variable", name):
            self.reading.report("unknown-name", f"no variable {quote(name)}", node, self.no_variable(name))
        return None

    def no_variable(self, name: str) -> str:
        """The fix for a name that stands where only a variable can."""
        if self.has_rules and name.lower() == "hero":
            return (
                "`hero` is the name that the player gave their hero, and no story can change it. To ask "
                "for a name, declare `vars: {name: Ash}`, write `input: name`, and show it as `{name}`"
            )
        if self.has_rules and name.lower() in BUILT_IN:
            return f"`{name}` is the hero's own; declare a variable of another name under `vars`"
        if name in self.definitions:
            return "it is a `define`, which is worked out; name a variable from `vars`"
        return self.reading.suggest(name, "variable", self.variables, "declare it under `vars`")

    def counted(self, item: str) -> None:
        """The story counts this item. If it is another adventure's, there may then be any number of it."""
        if item in self.unsized:
            self.items[item] = self.items[item]._replace(stack=MOST_STACK)

    def tag(self, node: Node) -> str:
        return (self.find("tag", node) or BROKEN).casefold()

    def foe(self, node: Node) -> Foe:
        name = self.find("foe", node)
        return self.foes[name] if name else Foe(BROKEN, BROKEN)

    def _ids_by_name(self, kind: str) -> dict[str, str]:
        """Of the items or the foes, by the case-folded names that the player sees."""
        if kind not in self._ids:
            own: Mapping[str, Item | Foe] = self.items if kind == "item" else self.foes
            shared = {id: entries(node).get("name") for id, node in self._shared(kind).items()}
            names = {id: str(name.value) for id, name in shared.items() if name and id not in own}
            names |= {id: thing.name for id, thing in own.items() if thing.name != id}
            self._ids[kind] = {name.casefold(): id for id, name in names.items()}
        return self._ids[kind]

    def _shared(self, kind: str) -> dict[str, Node]:
        return entries(self.content(f"{kind}s"))

    @cached_property
    def _lost_names(self) -> tuple[set[str], set[str]]:
        """Its keys, and all its words."""
        lost = composed(self.lost or "").casefold()
        return {key or word for key, word in _KEY.findall(lost)}, set(_words(lost))

    @cached_property
    def _talents(self) -> Collection[str]:
        """A Trait or an area also fits by its own name, so the ready-made ones serve as tags."""
        return by_name(self.content("traits")) | by_name(self.content("areas"))


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())
