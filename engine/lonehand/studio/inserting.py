"""The Insert menu: a few plain questions, and the YAML that their answers come to."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import yaml

from lonehand.editing.workspace import Edit, Work, Workspace
from lonehand.editing.yaml_edits import after, below, keys_of, with_declaration, with_entries
from lonehand.parsing.shared import entries, shared, shared_tags
from lonehand.parsing.tree import FLOW, Node
from lonehand.reader.adventure.folder import main_file
from lonehand.reader.adventure.story import DEATH
from lonehand.reader.format.steps import WAYS
from lonehand.rules.scales import DIFFICULTIES
from lonehand.rulesets.registry import RULESETS
from lonehand.story.place import Place
from lonehand.story.text import wording
from lonehand.studio.books import main_of
from lonehand.studio.calls import Data, Refused
from lonehand.workbench.new import UNWRITTEN

ENDINGS = {"A win": "win", "A loss": "loss"}
MONEY = {"name": "coins", "stack": 999, "carried": 10}
PERCENTAGE = {"start": 50, "min": 0, "max": 100}

Answers = Mapping[str, str]


class Prose(str):
    """It is written below a `|`, where the author can go on typing with no thought for quotes."""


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
        self.story, _, names = self.files.draft(self.work)
        self.declared = [each for each in names if each.declaration]
        self.has_hero = self.story is None or self.story.has_rules

    def fields(self, kind: str) -> list[Field]:
        """Raises `Refused`."""
        if kind != "scene" and self.scene is None:
            raise Refused("Put the cursor in the scene that this belongs to.")
        if kind == "fight" and not self.has_hero:
            raise Refused("A fight needs a hero. To have one, delete the line `rules: none`.")
        ways = keys_of(self._step()).keys() & WAYS if kind not in ("scene", "picture") else set()
        if other := next(iter(ways - {"choices", "end", "go"}), None):
            raise Refused(f"This scene goes on by its `{other}`, so it cannot have choices too.")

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
        odds = [
            Field("attribute", "What it tests", "select", attributes),
            Field("difficulty", "How hard it is", "select", tuple(DIFFICULTIES), value="normal"),
            Field("tag", "What kind of skill helps", "select", ("", *shared_tags())),
        ]
        if not self.has_hero:
            odds = [Field("chance", "Its chance of success, out of 100", "number", required=True, value="50")]
        facts, numbers = self._variables(bool), self._variables(int)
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
                Field("given", "A fact that must be true", "name", facts),
                Field("fact", "A fact that it makes true", "name", facts),
                Field("raises", "A percentage to raise", "name", numbers),
                Field("lowers", "A percentage to lower", "name", numbers),
                once,
            ],
            "check": [say, *odds, *outcomes],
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
            scene = {"title": said["title"], "text": _prose(said["text"]) or Prose(UNWRITTEN)}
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
            tests = [needs and f"has({needs if needs.isidentifier() else repr(needs)})"]
            tests += [said["given"] and self._variable(said["given"], False)]
            changes: Data = {self._variable(said["fact"], False): True} if said["fact"] else {}
            for key, sign in (("raises", "%+"), ("lowers", "%-")):
                if name := said[key] and self._variable(said[key], PERCENTAGE):
                    changes[name] = f"{name} {sign} 20"
            step = {"if": " and ".join(filter(None, tests)), "text": _prose(said["text"]), "gain": gain}
            return step | {"set": changes, "go": self._leading_to(said["go"])}
        if kind == "shop":
            item = self._named("item", said["item"], {"name": said["item"]})
            money = "coins" if "coins" in self._names("variable") else self._named("item", "coins", MONEY)
            return {"shop": {"pay": money, "sells": [{"item": item, "price": int(float(said["price"]))}]}}
        challenge: Data
        if kind == "fight":
            challenge = {"fight": self._named("foe", said["foe"], {"name": said["foe"], "health": 4})}
        elif "chance" in said:
            challenge = {"roll": f"1d100 <= {int(float(said['chance']))}"}
        else:
            check = {"attribute": said["attribute"], "difficulty": said["difficulty"], "tags": said["tag"]}
            challenge = {"check": _filled(check)}
        return challenge | {
            outcome: _filled(
                {"text": _prose(said[text]) or Prose(UNWRITTEN), "go": self._leading_to(said[outcome])}
            )
            for outcome, text in (("success", "won"), ("failure", "lost"))
        }

    def _leading_to(self, scene: str) -> str:
        steps = (self.story.steps[each] for each in self.story.scenes.values()) if self.story else ()
        titled = {_as_id(wording(step.title)): step.scene for step in steps if step.title}
        if not scene or _as_id(scene) not in map(_as_id, self._names("scene")):
            scene = titled.get(_as_id(scene)) or scene
        end = "death" if _as_id(scene) == DEATH else "win"
        return scene and self._named("scene", scene, {"title": scene, "text": Prose(UNWRITTEN), "end": end})

    def _variable(self, typed: str, declaration: object) -> str:
        return self._named("variable", typed if _as_id(typed).isidentifier() else f"is {typed}", declaration)

    def _variables(self, kind: type) -> tuple[str, ...]:
        variables = self.story.variables if self.story else {}
        return tuple(name for name, variable in variables.items() if type(variable.start) is kind)

    def _named(self, kind: str, typed: str, declaration: object) -> str:
        """The id of what the author means. If there is none such, it is declared."""
        known, id = self._names(kind), _as_id(typed)
        if found := typed if typed in known else next((each for each in known if _as_id(each) == id), None):
            return found
        self._declare(_section(kind), id, declaration)
        return id

    def _names(self, kind: str) -> tuple[str, ...]:
        here = keys_of(self._top().get(_section(kind)))
        everyones = entries(shared(f"{kind}s")) if kind in ("foe", "item") else ()
        return tuple(
            dict.fromkeys([*(each.name for each in self.declared if each.kind == kind), *here, *everyones])
        )

    def _free(self, title: str) -> str:
        id = _as_id(title)
        while id in (DEATH, *self._names("scene")):
            id += "_2"
        return id

    def _declare(self, section: str, id: str, value: object) -> None:
        flow = section != "scenes" or (section in self._top() and self._top()[section].style == FLOW)
        text = _yaml(value, flow=True) if flow else "\n" + _yaml(value)
        near = self._step().key_place if self.scene else self.cursor
        self._edit(with_declaration(self.files.tree(self.file), section, id, text, near))

    def _add_choice(self, choice: Data) -> None:
        """It takes the place of the scene's `end`. Its `go` becomes another choice."""
        step = self._step()
        onward = keys_of(step).get("go")
        new = [
            *([{"say": "Go on", "go": onward.value}] if onward and isinstance(onward.value, str) else []),
            choice,
        ]
        lines = _yaml(new)
        choices = keys_of(step).get("choices")
        if choices and isinstance(choices.value, list) and choices.value:
            last = choices.value[-1]
            if choices.style == FLOW:
                self._edit(after(last.place, f", {_yaml(choice, flow=True)}"))
            else:
                self._edit(below(step, last.span[2], lines, choices.span[1]))
            return
        if step.style == FLOW or step.blank:
            self._edit(with_entries(step, {"choices": _yaml(new, flow=True)}))
        else:
            self._edit(below(step, step.span[2], "choices:\n  " + lines.replace("\n", "\n  "), step.span[1]))
        for key in ("end", "go"):
            self._edit(self._without(key))

    def _without(self, key: str) -> Edit | None:
        """A comment after it stays, on a line of its own."""
        step = self._step()
        order = list(keys_of(step).values())
        if (node := keys_of(step).get(key)) is None:
            return None
        place, index, lines = node.entry_place, order.index(node), node.document.lines
        if step.style != FLOW:
            rest = lines[place.end_line - 1][place.end_column - 1 :]
            if "#" in rest:
                return Edit(place._replace(end_column=place.end_column + rest.index("#")), "")
            place = place._replace(end_column=place.end_column + len(rest))
            return Edit(place._replace(line=place.line - 1, column=len(lines[place.line - 2]) + 1), "")
        if index:
            before = order[index - 1].entry_place
            return Edit(place._replace(line=before.end_line, column=before.end_column), "")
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


def _section(kind: str) -> str:
    return "vars" if kind == "variable" else f"{kind}s"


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
    return text.removesuffix("...\n").rstrip("\n").replace(": |-\n", ": |\n")
