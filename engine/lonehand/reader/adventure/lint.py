"""Warnings that need the whole story: what is legal, but very likely a mistake."""

import re
from collections.abc import Iterable, Mapping

from lonehand.display.folding import straightened
from lonehand.parsing.problems import listing, quote
from lonehand.parsing.reading import LONGEST_SUGGESTED, Reading
from lonehand.reader.adventure.texts import Texts, possible
from lonehand.reader.expressions.templates import Mention
from lonehand.rules.situation import Ordeal, Situation
from lonehand.rulesets.registry import RULESETS
from lonehand.story.place import Place
from lonehand.story.steps import Challenge, Step, Undergo
from lonehand.story.story import Story

SHORTEST_DEED = 5
"""Shorter names are a letter apart by chance."""
MOST_LISTED = 6


def lint(reading: Reading, story: Story, mentions: Iterable[Mention]) -> None:
    deeds = dict.fromkeys(story.deeds_given)
    alike = {form: deed for deed in deeds for form in _forms(deed)}
    texts = {name: set(variable.texts) for name, variable in story.variables.items()}
    for mention in mentions:
        reading.scene, (variable, text, _) = mention.scene, mention.literal
        if text is None:
            continue
        if variable is not None and text not in texts[variable]:
            given = story.variables[variable].texts
            some = listing(quote(each)[1:-1] or '""' for each in given[:MOST_LISTED])
            fix = f"it is only ever {some}" if len(given) <= MOST_LISTED else "set it to that somewhere"
            fix = reading.suggest(text, f"text of {variable}", given, fix)
            message = f"{quote(variable)} is never given the text {quote(text or repr(text))}"
            reading.warn("never-given", message, mention.place, fix)
        elif variable is None and text not in deeds:
            meant = next((alike[form] for form in _forms(text) if form in alike), None)
            # Deeds that are numbered are meant to differ.
            if meant and re.findall(r"\d+", meant) == re.findall(r"\d+", text):
                message = f"this adventure gives the deed {quote(meant)}, but never {quote(text)}"
                fix = f"did you mean `{meant}`? If it is another adventure's deed, all is well"
                reading.warn("similar-deed", message, mention.place, fix)


def lint_items(reading: Reading, story: Story, places: Mapping[str, Place]) -> None:
    """Warns of an item that helps a hero of one ruleset, and does nothing for another who may play."""
    situations: dict[object, Situation] = {}
    for step in story.steps:
        if isinstance(step.way, Challenge):
            situation = step.way.situation
            situations[type(situation), situation.tags] = situation
        situations |= {each.kind: Ordeal(each.kind) for each in step.effects if isinstance(each, Undergo)}
    reading.scene = None
    played = [
        name for name in story.rules if story.visitors or any(each.rules == name for each in story.heroes)
    ]
    for id, place in places.items():
        item = story.items[id]
        if not (item.bonus or item.weapon or item.armour):
            continue
        helped = [
            name
            for name in played
            if any(RULESETS[name].referee.helps(item, each) for each in situations.values())
        ]
        if helped and (others := [name for name in played if name not in helped]):
            message = (
                f"{quote(id)} helps under {listing(helped, 'and')}, and does nothing under {listing(others)}"
            )
            fix = "give it `armour`, some `damage` as a weapon, or a `bonus` for a tag that a challenge has"
            reading.warn("one-ruleset", message, place, fix)


def lint_labels(reading: Reading, story: Story) -> None:
    texts: Texts = {name: dict.fromkeys(variable.texts) for name, variable in story.variables.items()}
    for step in story.steps:
        if step.say and all(
            not part.strip() if isinstance(part, str) else "" in (possible(part, texts) or ())
            for part in step.say
        ):
            reading.scene = step.scene
            fix = "give it some words of its own; to hide a choice, use `if`"
            reading.warn("blank-label", "this label can come out empty", step.place, fix)


def lint_mentions(reading: Reading, story: Story) -> None:
    """Warns of a word that two steps of one `ask` listen for. Two that each have an `if` may take turns."""
    first: dict[tuple[int | None, str], Step] = {}
    for step in story.steps:
        for word in step.answers if step.mentions else ():
            other = first.setdefault((step.parent, " ".join(straightened(word).split())), step)
            if other is not step and (step.condition is None or other.condition is None):
                reading.scene = step.scene
                message = (
                    f"the step on line {other.place.line} also mentions {quote(word)}, "
                    "so a line with it gets `otherwise`"
                )
                fix = "keep it in just one, or give each an `if` that rules the other out"
                reading.warn("shared-mention", message, step.place, fix)


def _forms(deed: str) -> list[str]:
    """Two names share a form if they differ by capitals, by separators, or by one slip of a finger."""
    letters = re.sub(r"[\s_-]", "", deed.casefold())
    if not SHORTEST_DEED <= len(letters) <= LONGEST_SUGGESTED:
        return [letters]
    return [letters, *(letters[:at] + letters[at + 1 :] for at in range(len(letters)))]
