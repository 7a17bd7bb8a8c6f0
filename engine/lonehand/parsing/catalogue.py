"""Every kind of problem, by its stable code. docs/problems.md explains the same list to authors."""

from typing import NamedTuple


class ProblemKind(NamedTuple):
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

CATALOGUE: dict[str, ProblemKind] = {
    # Files
    "no-file": ProblemKind("A file, adventure or hero is not there or cannot be opened."),
    "unsafe-file": ProblemKind(
        "A link leads out of the adventure's folder, or a file is not an ordinary one."
    ),
    "bad-zip": ProblemKind("A zip is damaged, locked with a password, or packed in an unusual way."),
    "encoding": ProblemKind("The file is not UTF-8 or UTF-16 text."),
    "too-large": ProblemKind("A file or an expression is past one of the limits."),
    "control-character": ProblemKind(
        "The text holds a character that would act on the terminal.", _scene('text: "C:\\attic"', _WIN)
    ),
    # YAML
    "syntax": ProblemKind("The line is not YAML.", _scene("text: Dust.", "end:win")),
    "indentation": ProblemKind(
        "The line does not line up with those round it.", _scene("text: Dust.", "  end: win")
    ),
    "needs-quotes": ProblemKind(
        "YAML reads a mark in the prose as one of its own.", _scene("text: He says: run", _WIN)
    ),
    "cut-text": ProblemKind(
        "YAML would drop the rest of the prose.", _scene("text: Room #4 is empty.", _WIN)
    ),
    "yaml-tag": ProblemKind(
        "A value starts with `!`.",
        _scene("text:", "  - if: !lit", "    text: It is dark.", _WIN, top="vars: {lit: false}\n"),
    ),
    "unknown-alias": ProblemKind("A `*name` has no `&name` above it.", _scene("<<: *ending")),
    "duplicate-key": ProblemKind(
        "One key or id is written twice.", _scene("text: Dust.", "text: Cobwebs.", _WIN)
    ),
    # Keys and values
    "unknown-key": ProblemKind("The format has no such key.", _scene("txet: Dust.", _WIN)),
    "misplaced-key": ProblemKind("The key belongs somewhere else.", _scene("say: Look round", _WIN)),
    "missing-key": ProblemKind("A key that is needed is not there.", _scene("choices:", "  - go: hall")),
    "conflicting-keys": ProblemKind("Two keys cannot stand together.", _scene("go: hall", _WIN)),
    "bad-value": ProblemKind("The value is not of the kind that the key takes.", _scene("end: victory")),
    "out-of-range": ProblemKind(
        "The number is too high or too low.", _scene(_WIN, top="foes:\n  giant: {force: 9}\n")
    ),
    "needs-rules": ProblemKind(
        "A story with `rules: none` has something that needs a hero's sheet.",
        _scene("damage: 1", _WIN, top="rules: none\n"),
    ),
    "poor-contrast": ProblemKind(
        "A colour in `look` would be hard to read on its paper.",
        _scene(_WIN, top="look: {paper: '#ffffff', ink: '#999999'}\n"),
    ),
    # Names
    "unknown-scene": ProblemKind("No scene has this id.", _scene("go: hal")),
    "unknown-name": ProblemKind(
        "No variable or `define` has this name.", _scene("set: {cions: 0}", _WIN, top=_COINS)
    ),
    "unknown-item": ProblemKind("No item has this id.", _scene("gain: lantren", _WIN)),
    "unknown-foe": ProblemKind(
        "No foe has this id.", _scene("fight: wofl", "success: hall", "failure: hall")
    ),
    "unknown-tag": ProblemKind(
        "The tag is neither shared nor listed under `tags`.",
        _scene("check: {attribute: finesse, tags: [stelth]}", "success: hall", "failure: hall"),
    ),
    "unknown-routine": ProblemKind("No routine has this name.", _scene("do: tick", _WIN)),
    "unknown-snippet": ProblemKind("No snippet has this name.", _scene("text: {snippet: rain}", _WIN)),
    "unknown-deck": ProblemKind("No scene is in a deck of this name.", _scene("draw: road", "then: hall")),
    "bad-name": ProblemKind(
        "An expression could not use this name for a variable or a `define`.",
        _scene(_WIN, top="vars: {health: 3}\n"),
    ),
    "duplicate-id": ProblemKind(
        "Saves could not tell two steps, scenes or variables apart.", _scene("was: hall", _WIN)
    ),
    # Expressions
    "bad-expression": ProblemKind(
        "The expression cannot be read.", _scene("set: {coins: coins / 2}", _WIN, top=_COINS)
    ),
    "wrong-type": ProblemKind(
        "A number, true or false, or text stands where another of them is needed.",
        _scene("text:", "  - if: coins", "    text: You jingle.", _WIN, top=_COINS),
    ),
    "unfilled-braces": ProblemKind(
        "Quoted text in an expression has braces, which would be shown as they are.",
        _scene(_WIN, top=f"{_COINS}define:\n  purse: '\"You have {{coins}}.\"'\n"),
    ),
    "misplaced-snippet": ProblemKind(
        "The snippet cannot be filled in here.",
        _scene("text: 'Look. {view}'", _WIN, top="snippets:\n  view: [Hills., More hills.]\n"),
    ),
    "circular-routine": ProblemKind(
        "A routine uses itself.", _scene(_WIN, top="routines:\n  tick: [tick]\n")
    ),
    "circular-snippet": ProblemKind(
        "A snippet uses itself.", _scene(_WIN, top="snippets:\n  rain: 'More {rain}'\n")
    ),
    "circular-define": ProblemKind(
        "A `define` depends on itself.", _scene(_WIN, top="define: {rich: not poor, poor: not rich}\n")
    ),
    "outside-fight": ProblemKind(
        "A fight's value or effect stands where no fight is under way.", _scene("foe_damage: 2", _WIN)
    ),
    "misplaced-dice": ProblemKind(
        "Dice stand somewhere other than in an effect.", _scene("text: You find {1d6} coins.", _WIN)
    ),
    "free-text": ProblemKind(
        "A text that is typed or filled in is tested.",
        _scene(
            "input: ship",
            "then:",
            "  go: hall",
            "  text:",
            '    - if: ship == "Gull"',
            "      text: Ours.",
            top="vars: {ship: Gull}\n",
        ),
    ),
    # The way through
    "no-way-on": ProblemKind("The story would have nowhere to go after this step.", _scene("text: Dust.")),
    "not-a-menu": ProblemKind("`menu` names a scene that has no `choices`.", _scene("menu: hall")),
    "not-an-ending": ProblemKind(
        "`death` names a scene that has no `end`.", _scene("go: hall", top="death: hall\n")
    ),
    "recursive-call": ProblemKind(
        "A `call` can come round to itself before it returns.", _scene("call: hall")
    ),
    # Heroes and playthroughs
    "illegal-hero": ProblemKind(
        "The hero breaks the rules.",
        "name: Hob\nrules: 2d6\nattributes: {strength: 12}\ntraining: [Blacksmith, Drover]\n",
        of="hero",
    ),
    "no-expect": ProblemKind(
        "The playthrough expects nothing, so it could never fail.",
        "adventure: low-water\nhero: Mara\nsteps:\n  - choose: 1\n",
        of="playthrough",
    ),
    # Legal, but very likely a slip
    "joined-list": ProblemKind(
        "Words with commas between them are one answer or deed, not several.",
        _scene("ask:", "  - answer: comb, a comb", "    go: out", "otherwise: out") + "  out: {end: win}\n",
        "warning",
    ),
    "lost-word": ProblemKind(
        "YAML drops words that may be part of the prose.", _scene("text: &so on", _WIN), "warning"
    ),
    "never-given": ProblemKind(
        "A text variable is compared with a text that it is never given.",
        _scene(
            "text:", '  - if: suspect == "grubb"', "    text: He runs.", _WIN, top="vars: {suspect: Grubb}\n"
        ),
        "warning",
    ),
    "similar-deed": ProblemKind(
        "`did` asks for a deed that is nearly, but not quite, one that this adventure gives.",
        _scene("deed: told_bees", "text:", "  - if: did(told_bess)", "    text: They hum.", _WIN),
        "warning",
    ),
    "not-copied": ProblemKind(
        "`set` stores just what is written, where something worked out seems to be meant.",
        _scene("set: {before: mood}", _WIN, top="vars: {mood: calm, before: none}\n"),
        "warning",
    ),
    "stray-sign": ProblemKind(
        "A `$` before `{…}` is shown to the player, or a `%` makes a variable's number into text.",
        _scene("text: Hello, ${name}.", _WIN, top="vars: {name: Ash}\n"),
        "warning",
    ),
    "key-in-prose": ProblemKind(
        "A line of prose looks like a key that is indented too far.",
        _scene("text: |", "  A bare hall.", "  go: yard", _WIN),
        "warning",
    ),
    "blank-label": ProblemKind(
        "A choice's label can come out empty.",
        _scene("choices:", """  - say: '{"Dry it" if wet else ""}'""", top="vars: {wet: false}\n"),
        "warning",
    ),
    "one-ruleset": ProblemKind(
        "An item helps under one ruleset only, in an adventure for both.",
        _scene("fight: wolf", "success: out", "failure: out", top="items: {mail: {bonus: {evasion: 2}}}\n")
        + "  out: {end: win}\n",
        "warning",
    ),
    "shared-mention": ProblemKind(
        "Two steps of one `ask` mention the same word, so it leads to neither.",
        _scene(
            "ask:", "  - {mentions: cook, go: out}", "  - {mentions: [maid, cook], go: out}", "otherwise: out"
        )
        + "  out: {end: win}\n",
        "warning",
    ),
    "undrawn-deck": ProblemKind(
        "A scene is in a deck that no `draw` or `offer` names.", _scene("deck: road", _WIN), "warning"
    ),
    # Found in play, or by exploring every state
    "softlock": ProblemKind(
        "The player can enter a loop that has no way to any ending, or none but running out of Health."
    ),
    "dead-end": ProblemKind("A menu, a `branch` or a `random` can have nothing to offer."),
    "endless-loop": ProblemKind("The story can go round for ever without asking the player anything."),
    "division-by-zero": ProblemKind("An expression can divide by 0."),
    "number-too-large": ProblemKind("A number can grow past the limit."),
    "no-open-call": ProblemKind("A `return` can be reached with no `call` to return from."),
    "doomed": ProblemKind(
        "The player can go on round a loop from which no `win` is left.", severity="warning"
    ),
    "doubt": ProblemKind("An error could be neither reached nor ruled out.", severity="warning"),
    "unreachable": ProblemKind("No hero who was tried can reach this scene or choice.", severity="warning"),
    "unwinnable": ProblemKind("Some hero cannot reach any `win` ending.", severity="warning"),
    "money-pump": ProblemKind("A shop buys a thing back for more than it asks.", severity="warning"),
    "free-rest": ProblemKind("The hero can rest again and again at no cost.", severity="warning"),
    "free-retry": ProblemKind("A failed check can be tried again at no cost.", severity="warning"),
}
