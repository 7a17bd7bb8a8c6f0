"""The report of `check`: each problem with a way to it, and for whom the result holds."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from lonehand.analysis.findings import Finding, brought
from lonehand.analysis.proof import Proof, Verdict
from lonehand.analysis.replay import Replay
from lonehand.display.lines import bare, count, emphasised, listed, tidy
from lonehand.parsing.problems import Problem, describe, problem_data
from lonehand.play.events import Concluded, Entered
from lonehand.play.moments import Choice, Reply
from lonehand.play.run import Drawn
from lonehand.rules.events import Event
from lonehand.rules.hero import Hero
from lonehand.rules.procedure import Outcome
from lonehand.ui.reports.origins import Origin, called

MOST_SHOWN = 40
"""Lines of a way. A longer one shows its two ends."""
MOST_ASIDES = 8
MOST_UNSEEN = 10
RAN_OUT = {
    "time": "a question used up its share of the time (see --seconds)",
    "memory": "the memory ran out (see --megabytes)",
}
UNWON = "No game that was tried came to a win. A playthrough can show one, and `lonehand odds` its chance."
FIXES = {
    "softlock": "add a choice that leads out, or stop the player from coming here unprepared",
    "dead-end": "add a choice or an entry that has no `if` or `once`, or an `otherwise`",
    "endless-loop": "give the loop a choice or an end; an `otherwise` may need `go` or `back: true`",
    "division-by-zero": "test the number first, as in `10 // n if n != 0 else 0`",
    "no-open-call": "come to this scene by `call`, or leave it by `go`",
    "doomed": "leave another way to win, or end the game there; if you mean it, write `doomed: true` here",
    "doubt": "make the scene safe for such a hero too, or allow more --seconds",
    "unreachable": "make a way to it, look at the conditions on the way, or take it out",
    "unwinnable": "make this possible, or add another way to win",
    "money-pump": "let it pay no more than it asks",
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

    @property
    def is_error(self) -> bool:
        return self.problem.severity == "error"


def reported(finding: Finding) -> Reported:
    code, message, place, scene, hero, game = finding
    return Reported(Problem(code, message, place, scene, FIXES.get(code, "")), hero, game)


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
    return [f"{label} ({_first_few(asides)})" if asides else label for label, asides in lines]


def _first_few(asides: list[str]) -> str:
    return ", ".join([*asides[:MOST_ASIDES], "…"] if len(asides) > MOST_ASIDES else asides)


def closing_text(problems: list[Reported], proof: Proof) -> str:
    """What follows the problems. The proof has no verdicts where the files could not be read."""
    errors = sum(each.is_error for each in problems)
    counts = [count(errors, "error", "errors") if errors else "No errors"]
    counts += [count(len(problems) - errors, "warning", "warnings")] if len(problems) > errors else []
    verdict = " and ".join(counts) + ("." if proof.complete else " so far, but the proof is not complete.")
    closing = "\n".join([verdict, *_scope(proof.verdicts, errors), *([UNWON] if proof.unwon else [])])
    return f"{_unseen_text(proof.unseen)}\n\n{closing}" if proof.unseen else closing


def check_data(problems: list[Reported], proof: Proof, origins: Sequence[Origin]) -> dict[str, object]:
    def details(each: Reported) -> dict[str, object]:
        hero = {"hero": each.hero.name, **_past(each.hero)} if each.hero else {}
        way = {"way": way_in_words(each.game)} if each.game else {}
        return {**hero, **way, **({"playthrough": each.playthrough} if each.playthrough else {})}

    return {
        "complete": bool(proof.verdicts) and proof.complete,
        "unwon": proof.unwon,
        "problems": [{**problem_data(each.problem), **details(each)} for each in problems],
        "unseen": [
            {"file": each.place.file, "line": each.place.line, "scene": each.scene, "what": each.message}
            for each in proof.unseen
        ],
        "heroes": [
            {
                "hero": verdict.lives[0].name,
                "rules": verdict.lives[0].rules,
                "origin": origin,
                "lives": [_past(hero) for hero in verdict.lives],
                "complete": verdict.complete,
                "unsettled": list(verdict.unsettled),
                **({"ran_out": verdict.ran_out} if verdict.ran_out else {}),
            }
            for verdict, origin in zip(proof.verdicts, origins, strict=True)
        ],
    }


def _past(hero: Hero) -> dict[str, object]:
    amounts = {item.id: item.amount for item in hero.keepsakes if item.amount > 1}
    past = {"deeds": list(hero.deeds), "keepsakes": [item.id for item in hero.keepsakes]}
    return {**past, **({"amounts": amounts} if amounts else {})}


def _aside(event: Event) -> str | None:
    match event:
        case Entered(scene, _):
            return f"to `{scene}`"
        case Concluded(challenge, outcome):
            return f"the {type(challenge).__name__.lower()} {OUTCOMES[outcome]}"
        case Drawn(lot):
            return f"chance takes entry {lot.number}"
    return None


def problem_text(each: Reported) -> str:
    said = [describe(each.problem)]
    if each.hero and each.game:
        past = brought(each.hero)
        deeds = f", who starts with {listed(past)}," if past else ""
        runs = ((line, len(list(same))) for line, same in groupby(way_in_words(each.game)))
        lines = (line if times == 1 else f"{line}, {times:,} times" for line, times in runs)
        way = [f"    {number:3}. {line}" for number, line in enumerate(lines, 1)]
        if len(way) > MOST_SHOWN:
            way[MOST_SHOWN // 2 : -MOST_SHOWN // 2] = ["         …"]
        said += [f"    {called(each.hero, 'A reader')}{deeds} gets there like this:", *way]
    if each.playthrough:
        said.append(f"    That game is written out in {each.playthrough}")
    return "\n".join(said)


def _unseen_text(unseen: Sequence[Finding]) -> str:
    rows = [
        f"    {each.place.file}:{each.place.line}: {each.message}"
        for each in sorted(unseen, key=lambda each: each.place)[:MOST_UNSEEN]
    ]
    rows += [f"    and {len(unseen) - MOST_UNSEEN:,} more"] if unseen[MOST_UNSEEN:] else []
    return "\n".join(["Never seen in the games tried, though not ruled out:", *rows])


def _scope(verdicts: list[Verdict], errors: int) -> Iterator[str]:
    def names(some: list[Verdict]) -> str:
        return listed(called(verdict.lives[0], "a reader") for verdict in some)

    if not verdicts:
        yield "The story itself will be explored once those are mended."
    if whole := [verdict for verdict in verdicts if verdict.complete]:
        new, old = whole[0].lives[0], whole[0].lives[-1]
        kinds = {"the deeds that the story asks about": old.deeds != new.deeds}
        kinds["its keepsakes"] = old.keepsakes != new.keepsakes
        past = [kind for kind, varies in kinds.items() if varies]
        mixes = f", with any mix of {listed(past)}" if past else ""
        yield (
            f"There is no {'other ' * bool(errors)}error in any state for {names(whole)}{mixes}."
            if errors or any(each.unsettled for each in whole)
            else f"That holds in every state for {names(whole)}{mixes}."
        )
    if doubted := [verdict for verdict in verdicts if not verdict.complete and not verdict.ran_out]:
        yield f"For {names(doubted)}, some states could be neither reached nor ruled out."
    for spent, why in RAN_OUT.items():
        if short := [verdict for verdict in verdicts if verdict.ran_out == spent]:
            yield f"For {names(short)}, {why}."
    for code in dict.fromkeys(code for verdict in verdicts for code in verdict.unsettled):
        unsure = [verdict for verdict in verdicts if code in verdict.unsettled]
        counters = list(dict.fromkeys(name for verdict in unsure for name in verdict.unsettled[code]))
        why = f" It depends on {listed(counters)}." if counters else ""
        yield f"For {names(unsure)}, the search for `{code}` was left unsettled.{why}"
