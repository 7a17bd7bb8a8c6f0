"""What is shown for the word under the pointer, as Markdown."""

import re
import textwrap

from lonehand.display.lines import percent
from lonehand.editing.cursor import spot_at
from lonehand.editing.names import Name, declarations, name_at, shared_names
from lonehand.editing.reference import about_key, about_word
from lonehand.editing.workspace import Work, Workspace
from lonehand.editing.yaml_edits import entry_at
from lonehand.play.choice_odds import Forecast
from lonehand.play.engine import Engine
from lonehand.reader.content import default_heroes
from lonehand.reader.format.steps import BESIDE, STEPS
from lonehand.rules.situation import Fight
from lonehand.story.expression import FightValue, parts
from lonehand.story.place import Place
from lonehand.story.steps import Challenge, RollDice, Step, children
from lonehand.story.story import Story

MOST_LINES = 15
"""Of a declaration."""
UNMENDED = "The chance of success is shown here once the errors are mended."


def hover(workspace: Workspace, cursor: Place) -> tuple[str, Place] | None:
    if (work := workspace.work_of(cursor.file)) is None:
        return None
    if found := name_at(workspace, cursor):
        return (text, found[1]) if (text := _declaration(workspace, found[0])) else None
    document, row = workspace.document(cursor.file), cursor.line - 1
    line = document.lines[row]
    word = next(
        (each for each in re.finditer(r"\w+", line) if each.start() < cursor.column <= each.end() + 1), None
    )
    if word is None:
        return None
    place = document.place(row, word.start(), row, word.end())
    spot = spot_at(workspace, work, document.place(row, word.end(), row, word.end()))
    said = [about_word(word[0])] if spot.names()[2] else []
    shape = next((shape for shape in spot.shapes if word[0] in shape.keys), None)
    if shape and spot.typed.lstrip("{\"'") == word[0] and line[word.end() :].lstrip("\"' ").startswith(":"):
        rolls = shape in STEPS.values() and word[0] in BESIDE["success"]
        said = [_chances(workspace, work, place) if rolls else "", about_key(shape, word[0])]
    return ("\n\n".join(filter(None, said)), place) if any(said) else None


def _declaration(workspace: Workspace, name: Name) -> str:
    if found := declarations(workspace, name):
        place = found[0].declaration or found[0].place
        return _quoted(workspace.document(place.file).lines, place)
    if node := shared_names(name.kind).get(name.name):
        return f"A shared {name.kind}.\n\n{_quoted(node.document.lines, node.entry_place)}"
    return ""


def _quoted(lines: list[str], place: Place) -> str:
    """In a fence that nothing in it can close."""
    shown = lines[place.line - 1 : place.end_line]
    text = textwrap.dedent("\n".join(line[:300] for line in shown[:MOST_LINES]))
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return "\n".join([f"{fence}yaml", text, *["…"] * (len(shown) > MOST_LINES), fence])


def _chances(workspace: Workspace, work: Work, key: Place) -> str:
    if (story := workspace.story(work)) is None:
        return UNMENDED
    entry = entry_at(workspace.tree(key.file), key)
    own = entry[0].key_place if entry else None
    number = next(
        (n for n, step in enumerate(story.steps) if step.place == own and _rolls(story, step)), None
    )
    if number is None:
        return ""
    step, unfinished = (
        story.steps[number],
        any(each.severity == "error" for each in workspace.draft(work).problems),
    )
    # A fight's events are played through, and one of them may lead nowhere yet.
    if unfinished and isinstance(step.way, Challenge) and step.way.events:
        return UNMENDED
    if _needs_a_fight(story, step):
        return "The chance of success depends on how the fight stands."
    rows = []
    for hero in default_heroes(story):
        chance = Forecast(Engine(story, hero)).at_outset(number)
        said = "not worked out here; see `lonehand odds`" if chance is None else f"**{percent(chance)}**"
        name = re.sub(r"[][\\`*_<&]", r"\\\g<0>", hero.name)
        rows.append(f"- {name} ({hero.rules}): {said}" if story.has_rules else said)
    return "\n".join(["The chance of success, with all as it is when the story starts:", "", *rows])


def _rolls(story: Story, step: Step) -> bool:
    return isinstance(step.way, Challenge) or any(
        story.steps[each].key == "roll" for each in children(step.way)
    )


def _needs_a_fight(story: Story, step: Step) -> bool:
    """It is a check or a `roll` that reads the foes' Health or their number."""
    if not isinstance(way := step.way, Challenge):
        read = [
            each.whole for n in children(way) for each in story.steps[n].effects if isinstance(each, RollDice)
        ]
    elif isinstance(way.situation, Fight):
        return False
    else:
        read = [each for term in (*way.bonuses, *way.difficulties) for each in (term.value, term.condition)]
    return any(isinstance(part, FightValue) for each in read if each is not None for part in parts(each))
