"""The Insert menu: a few plain questions, and the YAML that their answers come to."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from lonehand.editing.workspace import Edit, Work, Workspace
from lonehand.editing.yaml_edits import after, below, keys_of, with_declaration, with_entries
from lonehand.parsing.shared import entries, shared, shared_tags
from lonehand.parsing.tree import FLOW, Node
from lonehand.reader.adventure.folder import main_file
from lonehand.reader.format.steps import WAYS
from lonehand.rules.scales import DIFFICULTIES
from lonehand.rulesets.registry import RULESETS
from lonehand.story.place import Place
from lonehand.studio.books import main_of
from lonehand.studio.calls import Data, Refused

ENDINGS = {"A win": "win", "A loss": "loss"}
MONEY = {"name": "coins", "stack": 999, "carried": 10}

Answers = Mapping[str, str]


class Prose(str):
    """It is written below a `|`, where the author can go on typing with no thought for quotes."""


UNWRITTEN = Prose("To be written.")


class Field(NamedTuple):
    name: str
    label: str
    kind: str = "line"
    """line, prose, number, tick or select; or scene or name, for which the `options` are suggestions."""
    options: tuple[str, ...] = ()
    required: bool = False
    value: str = ""


class Insertion:
    """At a line of one file. The book may have mistakes elsewhere."""

    def __init__(self, book: Path, file: str, line: int) -> None:
        self.file, self.cursor = str(book / file), Place(str(book / file), line, 1, line, 1)
        self.files, self.work = Workspace(), Work("adventure", str(main_file(main_of(book))))
        if self.files.work_of(self.file) != self.work:
            raise Refused("Open one of the story's own files first.")
        self.scene = self._scene_at(line)
        self.declared = [each for each in self.files.draft(self.work).names if each.declaration]

    def fields(self, kind: str) -> list[Field]:
        """Raises `Refused`."""
        if kind != "scene" and self.scene is None:
            raise Refused("Put the cursor in the scene that this belongs to.")

        def onward(name: str, label: str) -> Field:
            return Field(name, label, "scene", self._names("scene"))

        say = Field("say", "What the player can choose", required=True)
        once, items = Field("once", "Offer it only once", "tick"), self._names("item")
        outcomes = [
            Field("won", "What happens on a success", "prose"),
            onward("success", "A success leads to"),
            Field("lost", "What happens on a failure", "prose"),
            onward("failure", "A failure leads to"),
            once,
        ]
        attributes = tuple(name for each in RULESETS.values() for name in each.scale.aptitudes)
        return {
            "scene": [
                Field("title", "Its title", required=True),
                Field("text", "What the player reads", "prose"),
                Field("end", "Its ending, until you add a choice", "select", tuple(ENDINGS)),
            ],
            "choice": [
                say,
                Field("text", "What happens", "prose"),
                onward("go", "It leads to"),
                Field("needs", "An item that it needs", "name", items),
                Field("gain", "An item that it gives", "name", items),
                once,
            ],
            "check": [
                say,
                Field("attribute", "What it tests", "select", attributes),
                Field("difficulty", "How hard it is", "select", tuple(DIFFICULTIES), value="normal"),
                Field("tag", "What kind of skill helps", "select", ("", *shared_tags())),
                *outcomes,
            ],
            "fight": [say, Field("foe", "The foe", "name", self._names("foe"), True), *outcomes],
            "shop": [
                say,
                Field("item", "What is for sale", "name", items, True),
                Field("price", "Its price in coins", "number", required=True, value="3"),
            ],
            "picture": [Field("alt", "What it shows, for those who cannot see it", required=True)],
        }[kind]

    def insert(self, kind: str, answers: Answers) -> Data:
        """The file's new text. Raises `Refused`."""
        self.fields(kind)
        said = {name: answer.strip() for name, answer in answers.items()}
        if kind == "scene":
            scene = {"title": said["title"], "text": _prose(said["text"]) or UNWRITTEN}
            self._declare("scenes", self._free(said["title"]), scene | {"end": ENDINGS[said["end"]]})
        elif kind == "picture":
            picture = _yaml({"file": said["file"], "alt": said["alt"]}, flow=True)
            self._edit(self._without("picture"))
            self._edit(with_entries(self._step(), {"picture": picture}))
        else:
            self._add_choice(_filled({"say": said["say"], "once": "once" in said} | self._choice(kind, said)))
        return {"text": self.files.text(self.file)}

    def _choice(self, kind: str, said: Answers) -> Data:
        if kind == "choice":
            needs, gain = (
                said[key] and self._named("item", said[key], {"name": said[key]}) for key in ("needs", "gain")
            )
            step = {"if": needs and f"has({needs if needs.isidentifier() else repr(needs)})"}
            return step | {"text": _prose(said["text"]), "gain": gain, "go": self._leading_to(said["go"])}
        if kind == "shop":
            item = self._named("item", said["item"], {"name": said["item"]})
            money = "coins" if "coins" in self._names("variable") else self._named("item", "coins", MONEY)
            return {"shop": {"pay": money, "sells": [{"item": item, "price": int(said["price"])}]}}
        challenge: Any = (
            self._named("foe", said["foe"], {"name": said["foe"], "health": 4})
            if kind == "fight"
            else _filled(
                {"attribute": said["attribute"], "difficulty": said["difficulty"], "tags": said["tag"]}
            )
        )
        return {kind: challenge} | {
            outcome: _filled({"text": _prose(said[text]) or UNWRITTEN, "go": self._leading_to(said[outcome])})
            for outcome, text in (("success", "won"), ("failure", "lost"))
        }

    def _leading_to(self, scene: str) -> str:
        return scene and self._named("scene", scene, {"title": scene, "text": UNWRITTEN, "end": "win"})

    def _named(self, kind: str, typed: str, declaration: Data) -> str:
        """The id of what the author means. If there is none such, it is declared."""
        known = self._names(kind)
        if found := next((id for id in (typed, _as_id(typed)) if id in known), None):
            return found
        self._declare(f"{kind}s", _as_id(typed), declaration)
        return _as_id(typed)

    def _names(self, kind: str) -> tuple[str, ...]:
        here = keys_of(self._top().get(f"{kind}s"))
        everyones = entries(shared(f"{kind}s")) if kind in ("foe", "item") else ()
        return tuple(
            dict.fromkeys([*(each.name for each in self.declared if each.kind == kind), *here, *everyones])
        )

    def _free(self, title: str) -> str:
        id = _as_id(title)
        while id in self._names("scene"):
            id += "_2"
        return id

    def _declare(self, section: str, id: str, value: Data) -> None:
        flow = section != "scenes" or (section in self._top() and self._top()[section].style == FLOW)
        text = _yaml(value, flow=True) if flow else "\n" + _yaml(value)
        near = self._step().key_place if self.scene else self.cursor
        self._edit(with_declaration(self.files.tree(self.file), section, id, text, near))

    def _add_choice(self, choice: Data) -> None:
        """It takes the place of the scene's `end` or `go`."""
        step, lines = self._step(), "- " + _yaml(choice).replace("\n", "\n  ")
        choices = keys_of(step).get("choices")
        if choices and isinstance(choices.value, list) and choices.value:
            last = choices.value[-1]
            if choices.style == FLOW:
                self._edit(after(last.place, f", {_yaml(choice, flow=True)}"))
            else:
                self._edit(below(step, last.span[2], lines, choices.span[1]))
            return
        if other := next((key for key in WAYS if key in keys_of(step) and key not in ("end", "go")), None):
            raise Refused(f"This scene goes on by its `{other}`, so it cannot have choices too.")
        for key in ("end", "go"):
            self._edit(self._without(key))
        step = self._step()
        if step.style == FLOW or step.blank:
            self._edit(with_entries(step, {"choices": _yaml([choice], flow=True)}))
        else:
            text = "choices:\n  " + lines.replace("\n", "\n  ")
            self._edit(below(step, step.span[2], text, step.span[1]))

    def _without(self, key: str) -> Edit | None:
        step = self._step()
        order = list(keys_of(step).values())
        if (node := keys_of(step).get(key)) is None:
            return None
        place, index = node.entry_place, order.index(node)
        if index:
            before = order[index - 1].entry_place
            start = len(node.document.lines[place.line - 2]) + 1
            line, column = (
                (before.end_line, before.end_column) if step.style == FLOW else (place.line - 1, start)
            )
            return Edit(place._replace(line=line, column=column), "")
        following = order[1].key_place if order[1:] else None
        return Edit(
            place._replace(end_line=following.line, end_column=following.column) if following else place, ""
        )

    def _edit(self, edit: Edit | None) -> None:
        self.files = self.files.edited([edit] if edit else [])

    def _top(self) -> dict[str, Node]:
        return keys_of(self.files.tree(self.file))

    def _step(self) -> Node:
        return keys_of(self._top()["scenes"])[self.scene or ""]

    def _scene_at(self, line: int) -> str | None:
        """The last that begins at this line or above it, or else the first."""
        scenes = keys_of(self._top().get("scenes"))
        above = [id for id, node in scenes.items() if node.key_place.line <= line]
        return above[-1] if above else next(iter(scenes), None)


def _as_id(words: str) -> str:
    return re.sub(r"\W+", "_", re.sub(r"^(the|an?) |['’]", "", words.casefold())).strip("_") or "unnamed"


def _prose(typed: str) -> Prose:
    """Each line is a paragraph."""
    return Prose("\n\n".join(filter(None, map(str.strip, typed.splitlines()))))


def _filled(keys: Data) -> Data:
    return {key: value for key, value in keys.items() if value}


class _Indenting(yaml.SafeDumper):
    """A list stands further in than its key, as in all our examples."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


_Indenting.add_representer(
    Prose, lambda dumper, text: dumper.represent_scalar(dumper.DEFAULT_SCALAR_TAG, text, "|")
)


def _yaml(value: object, *, flow: bool = False) -> str:
    text: str = yaml.dump(
        value, Dumper=_Indenting, default_flow_style=flow, allow_unicode=True, sort_keys=False, width=2**30
    )
    return text.rstrip("\n").replace(": |-\n", ": |\n")
