"""Every kind of problem, by its stable code. docs/problems.md explains the same list to authors."""

from typing import NamedTuple


class Entry(NamedTuple):
    meaning: str
    example: str = ""
    """A file with this problem and no other. Empty where a few lines of text cannot show it."""
    severity: str = "error"
    of: str = "adventure"
    """What the example is: an adventure, a hero or a playthrough."""


def _scene(*lines: str, top: str = "") -> str:
    return f"title: Example\n{top}scenes:\n  hall:\n" + "".join(f"    {line}\n" for line in lines)


_WIN = "end: win"
_COINS = "vars: {coins: 3}\n"

CATALOGUE: dict[str, Entry] = {
    # Files
    "no-file": Entry("A file, adventure or hero is not there or cannot be opened."),
    "unsafe-file": Entry("A link leads out of the adventure's folder, or a file is not an ordinary one."),
    "encoding": Entry("The file is not UTF-8 or UTF-16 text."),
    "too-large": Entry("A file or an expression is past one of the limits."),
    "control-character": Entry(
        "The text holds a character that would act on the terminal.", _scene('text: "C:\\attic"', _WIN)
    ),
    # YAML
    "syntax": Entry("The line is not YAML.", _scene("text: Dust.", "end:win")),
    "indentation": Entry(
        "The line does not line up with those round it.", _scene("text: Dust.", "  end: win")
    ),
    "needs-quotes": Entry(
        "YAML reads a mark in the prose as one of its own.", _scene("text: He says: run", _WIN)
    ),
    "cut-text": Entry("YAML would drop the rest of the prose.", _scene("text: Room #4 is empty.", _WIN)),
    "yaml-tag": Entry(
        "A value starts with `!`.",
        _scene("text:", "  - if: !lit", "    text: It is dark.", _WIN, top="vars: {lit: false}\n"),
    ),
    "unknown-alias": Entry("A `*name` has no `&name` above it.", _scene("<<: *ending")),
    "duplicate-key": Entry("One key or id is written twice.", _scene("text: Dust.", "text: Cobwebs.", _WIN)),
    # Keys and values
    "unknown-key": Entry("The format has no such key.", _scene("txet: Dust.", _WIN)),
    "misplaced-key": Entry("The key belongs somewhere else.", _scene("say: Look round", _WIN)),
    "missing-key": Entry("A key that is needed is not there.", _scene("choices:", "  - go: hall")),
    "conflicting-keys": Entry("Two keys cannot stand together.", _scene("go: hall", _WIN)),
    "bad-value": Entry("The value is not of the kind that the key takes.", _scene("end: victory")),
    "out-of-range": Entry(
        "The number is too high or too low.", _scene(_WIN, top="foes:\n  giant: {force: 9}\n")
    ),
    # Names
    "unknown-scene": Entry("No scene has this id.", _scene("go: hal")),
    "unknown-name": Entry(
        "No variable or `define` has this name.", _scene("set: {cions: 0}", _WIN, top=_COINS)
    ),
    "unknown-item": Entry("No item has this id.", _scene("gain: lantren", _WIN)),
    "unknown-foe": Entry("No foe has this id.", _scene("fight: wofl", "success: hall", "failure: hall")),
    "unknown-tag": Entry(
        "The tag is neither shared nor listed under `tags`.",
        _scene("check: {attribute: finesse, tags: [stelth]}", "success: hall", "failure: hall"),
    ),
    "bad-name": Entry(
        "An expression could not use this name for a variable or a `define`.",
        _scene(_WIN, top="vars: {health: 3}\n"),
    ),
    "duplicate-id": Entry(
        "Saves could not tell two steps, scenes or variables apart.", _scene("was: hall", _WIN)
    ),
    # Expressions
    "bad-expression": Entry(
        "The expression cannot be read.", _scene("set: {coins: coins / 2}", _WIN, top=_COINS)
    ),
    "wrong-type": Entry(
        "A number, true or false, or text stands where another of them is needed.",
        _scene("text:", "  - if: coins", "    text: You jingle.", _WIN, top=_COINS),
    ),
    "circular-define": Entry(
        "A `define` depends on itself.", _scene(_WIN, top="define: {rich: not poor, poor: not rich}\n")
    ),
    # The way through
    "no-way-on": Entry("The story would have nowhere to go after this step.", _scene("text: Dust.")),
    "not-a-menu": Entry("`menu` names a scene that has no `choices`.", _scene("menu: hall")),
    "not-an-ending": Entry(
        "`death` names a scene that has no `end`.", _scene("go: hall", top="death: hall\n")
    ),
    "recursive-call": Entry("A `call` can come round to itself before it returns.", _scene("call: hall")),
    # Heroes and playthroughs
    "illegal-hero": Entry(
        "The hero breaks the rules.",
        "name: Hob\nrules: 2d6\nattributes: {strength: 12}\ntraining: [Blacksmith, Drover]\n",
        of="hero",
    ),
    "no-expect": Entry(
        "The playthrough expects nothing, so it could never fail.",
        "adventure: low-water\nhero: Mara\nsteps:\n  - choose: 1\n",
        of="playthrough",
    ),
    # Legal, but very likely a slip
    "joined-list": Entry(
        "Words with commas between them are one answer or deed, not several.",
        _scene("ask:", "  - answer: comb, a comb", "    go: out", "otherwise: out") + "  out: {end: win}\n",
        "warning",
    ),
    "lost-word": Entry(
        "YAML drops a first word that starts with `&`.", _scene("text: &so on", _WIN), "warning"
    ),
    "never-given": Entry(
        "A text variable is compared with a text that it is never given.",
        _scene(
            "text:", '  - if: suspect == "grubb"', "    text: He runs.", _WIN, top="vars: {suspect: Grubb}\n"
        ),
        "warning",
    ),
    "similar-deed": Entry(
        "`did` asks for a deed that is nearly, but not quite, one that this adventure gives.",
        _scene("deed: told_bees", "text:", "  - if: did(told_bess)", "    text: They hum.", _WIN),
        "warning",
    ),
    # Found in play, or by exploring every state
    "softlock": Entry("The player can enter a loop that has no way to any ending."),
    "dead-end": Entry("A menu or a `random` can have nothing to offer."),
    "endless-loop": Entry("The story can go round for ever without asking the player anything."),
    "division-by-zero": Entry("An expression can divide by 0."),
    "number-too-large": Entry("A number can grow past the limit."),
    "no-open-call": Entry("A `return` can be reached with no `call` to return from."),
    "unreachable": Entry("No hero who was tried can reach this scene or choice.", severity="warning"),
    "unwinnable": Entry("Some hero cannot reach any `win` ending.", severity="warning"),
    "free-rest": Entry("The hero can rest again and again at no cost.", severity="warning"),
    "free-retry": Entry("A failed check can be tried again at no cost.", severity="warning"),
}
