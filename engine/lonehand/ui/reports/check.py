"""The report of `check`: each problem with a way to it, and for whom the result holds."""

from collections.abc import Iterator
from typing import NamedTuple

from lonehand.analysis.findings import Finding
from lonehand.analysis.replay import Replay, replay
from lonehand.analysis.search import Search
from lonehand.display.lines import bare, count, emphasised, listed, tidy
from lonehand.parsing.problems import Problem, describe, problem_data
from lonehand.play.events import Concluded, Entered
from lonehand.play.moments import Choice, Reply
from lonehand.play.run import Drawn
from lonehand.rules.events import Event
from lonehand.rules.hero import Hero
from lonehand.rules.procedure import Outcome
from lonehand.story.story import Story
from lonehand.ui.reports.shortfall import shortfall, shortfall_data

MOST_SHOWN = 40
"""Lines of a way. A longer one shows its two ends."""
MOST_ASIDES = 8
FIXES = {
    "softlock": "add a choice that leads out, or stop the player from coming here unprepared",
    "dead-end": "add a choice that is always on offer, or an `otherwise`",
    "endless-loop": "give the loop a choice or an end; an `otherwise` may need `go` or `back: true`",
    "division-by-zero": "test the number first, as in `10 // n if n != 0 else 0`",
    "no-open-call": "come to this scene by `call`, or leave it by `go`",
    "unreachable": "look at the conditions on the way to it, or take it out",
    "free-rest": "make it `once`, or let it use up something: a day, a coin, a ration",
    "free-retry": "make it `once`, or let a failure cost something or lead elsewhere",
}
OUTCOMES = {
    Outcome.SUCCESS: "succeeds",
    Outcome.GREAT: "is a great success",
    Outcome.FAILURE: "fails",
    Outcome.BOTCH: "is botched",
    Outcome.BEATEN: "leaves the hero beaten",
    Outcome.DEAD: "kills the hero",
}


class Reported(NamedTuple):
    problem: Problem
    hero: Hero | None = None
    game: Replay | None = None
    """One that comes to it."""
    playthrough: str | None = None
    """The file that the game has been written to."""


def reported(story: Story, finding: Finding) -> Reported:
    code, message, place, scene, hero, way = finding
    game = replay(story, hero, way) if hero and way is not None else None
    # In play, a softlock with no decision in it is an endless loop, and that says more about the cure.
    fix = FIXES.get(game.fault.code if game and game.fault else code, "")
    return Reported(Problem(code, message, place, scene, fix), hero, game)


def way_in_words(game: Replay) -> list[str]:
    """A line for each of the story's own decisions, with the luck and the scenes that follow it."""
    lines: list[tuple[str, list[str]]] = []
    for option, events in game.turns:
        if option is None:
            lines.append(("Start", []))
        elif isinstance(option, Choice):
            label = bare(emphasised(tidy(option.label)))
            lines.append((f"Leave {label}" if option.leaves else label, []))
        elif isinstance(option, Reply):
            lines.append((f'Answer "{option.answers[0]}"' if option.answers else "Answer wrongly", []))
        lines[-1][1].extend(aside for event in events if (aside := _aside(event)))
    return [
        f"{label} ({', '.join(asides[:MOST_ASIDES] + ['…'] * (len(asides) > MOST_ASIDES))})"
        if asides
        else label
        for label, asides in lines
    ]


def check_text(problems: list[Reported], searches: list[Search]) -> str:
    """`searches` is empty where the files could not be read."""
    errors = sum(each.problem.severity == "error" for each in problems)
    counts = [count(errors, "error") if errors else "No errors"]
    counts += [count(len(problems) - errors, "warning")] * (len(problems) > errors)
    complete = all(search.excess is None for search in searches)
    verdict = " and ".join(counts) + ("." if complete else " so far, but not every state was explored.")
    return "\n\n".join([*map(_problem_text, problems), "\n".join([verdict, *_scope(searches)])])


def check_data(problems: list[Reported], searches: list[Search]) -> dict[str, object]:
    def details(each: Reported) -> dict[str, object]:
        hero = {"hero": each.hero.name, **_past(each.hero)} if each.hero else {}
        way = {"way": way_in_words(each.game)} if each.game else {}
        return {**hero, **way, **({"playthrough": each.playthrough} if each.playthrough else {})}

    return {
        "complete": bool(searches) and all(search.excess is None for search in searches),
        "problems": [{**problem_data(each.problem), **details(each)} for each in problems],
        "heroes": [
            {
                "hero": search.lives[0].name,
                "rules": search.lives[0].rules,
                "lives": [_past(hero) for hero in search.lives],
                "complete": search.excess is None,
                "states": search.states,
                **shortfall_data(search.excess),
            }
            for search in searches
        ],
    }


def _past(hero: Hero) -> dict[str, list[str]]:
    return {"deeds": list(hero.deeds), "keepsakes": [item.id for item in hero.keepsakes]}


def _aside(event: Event) -> str | None:
    match event:
        case Entered(scene, _):
            return f"to `{scene}`"
        case Concluded(challenge, outcome):
            return f"the {type(challenge).__name__.lower()} {OUTCOMES[outcome]}"
        case Drawn(lot):
            return f"chance takes entry {lot.number}"
    return None


def _problem_text(each: Reported) -> str:
    said = [describe(each.problem)]
    if each.hero and each.game:
        past = [f"`{name}`" for name in (*each.hero.deeds, *(item.id for item in each.hero.keepsakes))]
        deeds = f", who starts with {listed(past)}," if past else ""
        way = [f"    {number:3}. {line}" for number, line in enumerate(way_in_words(each.game), 1)]
        if len(way) > MOST_SHOWN:
            way[MOST_SHOWN // 2 : -MOST_SHOWN // 2] = ["         …"]
        said += [f"    {each.hero.name}{deeds} gets there like this:", *way]
    if each.playthrough:
        said.append(f"    That game is written out in {each.playthrough}")
    return "\n".join(said)


def _scope(searches: list[Search]) -> Iterator[str]:
    if not searches:
        yield "The story itself will be explored once those are mended."
    if whole := [search for search in searches if search.excess is None]:
        names = listed(search.lives[0].name for search in whole)
        new, old = whole[0].lives[0], whole[0].lives[-1]
        deeds = ", with no deeds and with all that the story asks about" * (old.deeds != new.deeds)
        deeds += ", and again with its keepsakes" * (old.keepsakes != new.keepsakes)
        yield f"Explored every state ({sum(search.states for search in whole):,}) for {names}{deeds}."
    for search in searches:
        if search.excess is not None:
            name = search.lives[0].name
            yield f"For {name}: {search.states:,} states explored, then {search.games:,} random games."
    if excess := next((search.excess for search in searches if search.excess), None):
        yield f"The search stopped because {shortfall(excess)}"
