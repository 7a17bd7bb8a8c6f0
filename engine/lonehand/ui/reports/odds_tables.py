"""What `odds` has found, as tables with a column for each hero. The terminal and the page both show them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import PurePath
from statistics import mean
from typing import Literal, NamedTuple

from lonehand.analysis.first_play.patience import MOST_IDLE
from lonehand.analysis.first_play.tally import FirstPlay, Spread, Trial, percentile
from lonehand.analysis.odds import Odds
from lonehand.analysis.sampling import Chance
from lonehand.display.lines import listed
from lonehand.play.moments import Ending
from lonehand.rules.hero import Hero
from lonehand.rules.situation import Check, Fight
from lonehand.rules.things import numbered
from lonehand.story.place import Place
from lonehand.story.points import challenge_at
from lonehand.story.steps import Call, End, EndKind, Step
from lonehand.story.story import Story
from lonehand.story.text import unshielded, wording
from lonehand.ui.reports.fairness import FAIR, LEAST_SWING, Showing, verdict
from lonehand.ui.reports.origins import Origin, called, heroes_used
from lonehand.ui.reports.shortfall import shortfall

RARELY = 0.1
"""What no hero sees in this share of games is rare."""
KINDS: tuple[EndKind, ...] = ("win", "loss", "death")
Tone = EndKind | Literal["seen"]


class HeroOdds(NamedTuple):
    origin: Origin
    first: FirstPlay
    odds: Odds | None
    """Best and blind play, unless first play alone was asked for."""


class Cell(NamedTuple):
    text: str
    share: float | None = None
    """How long its bar is."""
    more: str = ""
    spread: Spread | None = None


class Row(NamedTuple):
    label: str
    cells: list[Cell]
    tone: Tone = "seen"
    note: str = ""


class Figures(NamedTuple):
    title: str
    rows: list[Row]
    caption: str = ""


def figure(chance: float | None) -> str:
    """Only what is impossible is 0%, and only what is within rounding of certain 100%."""
    if chance is None:
        return "?"
    if 0 < chance < 0.0005:
        return "<0.1%"
    if 0.9995 <= chance < 1 - 1e-12:
        return ">99.9%"
    return f"{chance:.1%}" if 0 < chance < 0.9995 else f"{chance:.0%}"


def sampled(share: float | None) -> str:
    """It is 0% only if no game went so, and 100% only if all did."""
    if share is None:
        return "?"
    if 0 < share < 0.0095 or 0.99 < share < 1:
        return f"~{min(max(share, 0.001), 0.999):.1%}"
    return f"~{share:.0%}"


def first_endings(story: Story, plays: Sequence[FirstPlay]) -> Iterator[Figures]:
    rows = [
        Row("First play wins", [_chance(play.win) for play in plays], "win"),
    ]
    if story.has_rules:
        rows.append(Row("First play dies", [_chance(play.death) for play in plays], "death"))
    if any(play.stuck.value for play in plays):
        rows.append(Row("First play is stuck", [_chance(play.stuck) for play in plays], "death"))
    if any(play.unfinished.value for play in plays):
        rows.append(Row("First play is unfinished", [_chance(play.unfinished) for play in plays], "death"))
    yield Figures("First play", rows)
    shares = [{scene: _share(games, play) for scene, games in play.endings.items()} for play in plays]
    yield Figures("First play ends at", _ending_rows(story, shares, [_share(0, play) for play in plays]))


def first_falls(plays: Sequence[FirstPlay]) -> Figures:
    total = sum((play.falls for play in plays), Counter[tuple[str, Ending | None]]())
    rows = [
        _fall(fall, plays[0].hero, [_share(play.falls[fall], play) for play in plays])
        for fall, _ in total.most_common()
    ]
    return Figures(f"Where first play {_fails(plays[0].hero)}", rows)


def challenges(story: Story, plays: Sequence[FirstPlay]) -> Figures:
    """The hardest is the one most often lost. Those that were never met come last."""

    def lost(trial: Trial) -> float:
        return (trial.tries - trial.won - trial.cut_short) / trial.tries

    def hardness(step: int) -> tuple[float, float]:
        trials = [play.challenges[step] for play in plays if play.challenges[step].tries]
        return mean(map(lost, trials)) if trials else -1, sum(each.died for each in trials)

    def cell(trial: Trial, play: FirstPlay) -> Cell:
        if not trial.tries:
            return Cell("not met")
        more = [f"met {sampled(trial.met / play.games)}"]
        more += [f"kills {sampled(trial.died / trial.tries)}"] if trial.died else []
        if trial.cut_short:
            more += [f"left {sampled(trial.cut_short / trial.tries)}", f"lost {sampled(lost(trial))}"]
        return Cell(sampled(trial.won / trial.tries), trial.won / trial.tries, "\n".join(more))

    rows = []
    for step in sorted(plays[0].challenges, key=hardness, reverse=True):
        cells = [cell(play.challenges[step], play) for play in plays]
        rows.append(_step_row(story.steps[step], challenge_name(story, step), cells, "win"))
    caption = "The share of tries that are won; of games that try it (met); and of tries that kill."
    if any(trial.cut_short for play in plays for trial in play.challenges.values()):
        caption += (
            " A fight is left, and not lost, when an action or an event leads the hero out of it alive."
        )
    return Figures("Challenges, hardest first", rows, caption)


def challenge_name(story: Story, step: int) -> str:
    situation, say = challenge_at(story, step).situation, unshielded(wording(story.steps[step].say))
    if isinstance(situation, Fight):
        name = f"fight ({', '.join(foe.name for foe in numbered(situation.foes))})"
    else:
        name = (
            f"{'/'.join(situation.attribute.names)} {'check' if isinstance(situation, Check) else 'contest'}"
        )
    return f"“{say}”, {name}" if say else name


def scenes(story: Story, plays: Sequence[FirstPlay]) -> Figures:
    cards = {step.way.scene for step in story.steps if isinstance(step.way, Call) and step.way.card}
    rows = [
        Row(
            f"{scene} (card)" if scene in cards else scene,
            [_share(play.scenes.get(scene, 0), play) for play in plays],
        )
        for scene in story.scenes
        if any(scene in play.scenes for play in plays)
    ]
    return Figures("Scenes", rows, "The share of games that enter each.")


def deeds(plays: Sequence[FirstPlay]) -> Figures:
    rows = [Row(deed, [_share(play.deeds[deed], play) for play in plays]) for deed in plays[0].deeds]
    return Figures("Deeds", rows, "The share of games in which each is done.")


def choice_names(story: Story) -> dict[int, str]:
    """By step: each choice, fight action, ware and answer. A card is a scene, and is left out."""
    return {
        number: unshielded(wording(step.say)) or ", ".join(step.answers)
        for number, step in enumerate(story.steps)
        if (step.say or step.answers) and not (isinstance(step.way, Call) and step.way.card)
    }


def rare_choices(story: Story, plays: Sequence[FirstPlay]) -> Iterator[Row]:
    """One within a rare scene or choice is left out, since the row of that stands for it."""
    names = choice_names(story)

    def is_rare(number: int) -> bool:
        return all(play.steps[number] < RARELY * play.games for play in plays)

    def is_covered(number: int | None) -> bool:
        if number is None:
            return False
        step = story.steps[number]
        return ((number in names or step.key == "scenes") and is_rare(number)) or is_covered(step.parent)

    for number, name in names.items():
        if is_rare(number) and not is_covered(story.steps[number].parent):
            cells = [_share(play.steps[number], play) for play in plays]
            yield _step_row(story.steps[number], f"“{name}” (choice)", cells, "seen")


def rarities(story: Story, plays: Sequence[FirstPlay]) -> Figures:
    """Scenes, cards, deeds and choices, the rarest first. It is no fault that few die."""

    def most(row: Row) -> float:
        return max(cell.share or 0 for cell in row.cells)

    rows = [row for row in scenes(story, plays).rows if row.label != story.death]
    rows += [row._replace(label=f"{row.label} (deed)") for row in deeds(plays).rows]
    rare = sorted([*(row for row in rows if most(row) < RARELY), *rare_choices(story, plays)], key=most)
    who = "hero" if story.has_rules else "reader"
    caption = f"No {who} sees these in {RARELY:.0%} of games. A choice counts when it is taken."
    return Figures("Rarely or never seen", rare, caption)


def lengths(plays: Sequence[FirstPlay]) -> Figures:
    rows = [
        Row("Minutes", [_spread(play.minutes) for play in plays]),
        Row("Words read", [_spread(play.words) for play in plays]),
        Row("Choices", [_spread(play.choices) for play in plays]),
    ]
    return Figures("How long a game is", rows, "The median, and the range of the middle 80% of games.")


def numbers(plays: Sequence[FirstPlay]) -> Figures:
    rows = [] if plays[0].hero.is_reader else [Row("Health", [_spread(play.health) for play in plays])]
    rows += [
        Row(str(slot.name), [_spread(play.numbers[slot]) for play in plays]) for slot in plays[0].numbers
    ]
    return Figures("Numbers at the end", rows, "The median, and the range of the middle 80% of games.")


def thresholds(plays: Sequence[FirstPlay]) -> Figures:
    """In the order written, each with a row for every number in it."""
    every, rows = {place: each for play in plays for place, each in play.thresholds.items()}, []
    for place in sorted(every):
        text, scene, names, where = every[place].text, every[place].scene, every[place].numbers, _line(place)
        found = [play.thresholds.get(place) for play in plays]
        held = [
            Cell(sampled(it.held / it.looks), it.held / it.looks) if it else Cell("not met") for it in found
        ]
        rows.append(Row(f"{scene}: {text}" if scene else text, held, note=where))
        for name in names:
            rows.append(Row(f"· {name}", [_spread(it.numbers[name]) if it else Cell("") for it in found]))
    caption = "How often each held when a game came to it; and there, its numbers' median and middle 80%."
    return Figures("Conditions on numbers", rows, caption)


def best_and_blind(story: Story, results: Sequence[Odds]) -> Iterator[Figures]:
    rows = [
        Row("Best play wins", [_chance(odds.best) for odds in results], "win"),
        Row("Blind play wins", [_chance(odds.blind.win) for odds in results], "win"),
    ]
    if story.has_rules:
        rows.append(Row("Blind play dies", [_chance(odds.blind.death) for odds in results], "death"))
    if any(odds.blind.stuck.value != 0 for odds in results):
        rows.append(Row("Blind play is stuck", [_chance(odds.blind.stuck) for odds in results], "death"))
    yield Figures("Best and blind play", rows)
    shares = [{scene: _chance(chance) for scene, chance in odds.blind.endings.items()} for odds in results]
    yield Figures("Blind play ends at", _ending_rows(story, shares, [_blindly(0, odds) for odds in results]))


def blind_falls(results: Sequence[Odds]) -> Figures:
    total = Counter[tuple[str, Ending]]()
    for odds in results:
        total += Counter(odds.blind.falls)
    rows = [
        _fall(fall, results[0].hero, [_blindly(odds.blind.falls.get(fall, 0), odds) for odds in results])
        for fall, _ in total.most_common()
    ]
    return Figures(f"Where blind play {_fails(results[0].hero)}", rows)


def advice(results: Sequence[HeroOdds]) -> list[str]:
    """How hard a story should be is its author's affair, so only a game of dice is judged."""
    showings = [
        Showing(
            called(first.hero, "a reader"),
            first.hero.rules,
            first.win.value or 0,
            first.death.value or 0,
            bool(first.stuck.value or (odds and odds.blind.stuck.value)),
        )
        for _, first, odds in results
    ]
    dicey = mean(first.swing for _, first, _ in results) >= LEAST_SWING
    said = [FAIR, *verdict(showings)] if dicey else []
    if any(each.stuck for each in showings):
        said.append("`lonehand check` shows each trap that keeps some games from ending, and the way to it.")
    if any(first.unfinished.value for _, first, _ in results):
        said.append(
            f"Some first plays were left unfinished after {MOST_IDLE:,} choices with nothing new. "
            "If `lonehand check` finds no trap, the way on is there but hard to come upon."
        )
    return said


def notes(results: Sequence[HeroOdds]) -> Iterator[str]:
    plays = [result.first for result in results]
    yield heroes_used((result.first.hero.name, result.origin) for result in results)
    sheet, each = ("", "") if plays[0].hero.is_reader else (", but reads their sheet", " for each hero")
    doubt = max(abs(end - (play.win.value or 0)) for play in plays for end in (play.win.low, play.win.high))
    yield (
        f"First play is someone who does not know the story{sheet}. A figure marked ~ is "
        f"from a sample: {_games(max(play.games for play in plays))}{each}, which gives the wins to "
        f"within {100 * doubt:.1f} points (95% interval)."
    )
    for play in plays:
        if play.games < play.asked:
            whom = called(play.hero, "a reader")
            yield f"First play stopped after {_games(play.games)} for {whom}. See --seconds."
    solved = [result.odds for result in results if result.odds]
    if solved:
        exact = " Their figures are exact unless marked." if any(not odds.excess for odds in solved) else ""
        yield f"Best play knows the story but not the dice; blind play picks at random.{exact}"
    short: dict[str, list[Odds]] = {}
    for odds in solved:
        if odds.excess:
            short.setdefault(shortfall(odds.excess), []).append(odds)
    for why, group in short.items():
        said = [
            f"Best play is not known for {listed(called(odds.hero, 'a reader') for odds in group)}: {why}"
        ]
        for hero, _, blind, *_ in group:
            if blind.games is not None:
                span = f"{figure(blind.win.low)} to {figure(blind.win.high)}"
                who = called(hero, "A reader")
                said.append(f"{who} wins {span} of {_games(blind.games)} of blind play (95% interval).")
        yield "\n".join(said)


def _step_row(step: Step, name: str, cells: list[Cell], tone: Tone) -> Row:
    return Row(f"{step.scene or step.key}: {name}", cells, tone, _line(step.place))


def _line(place: Place) -> str:
    return f"{PurePath(place.file).name}:{place.line}"


def _games(games: int) -> str:
    return "1 game" if games == 1 else f"{games:,} games"


def _chance(chance: Chance) -> Cell:
    return Cell(
        sampled(chance.value) if chance.low < chance.high else figure(chance.value), chance.value or 0
    )


def _share(games: int, play: FirstPlay) -> Cell:
    return Cell(sampled(games / play.games), games / play.games)


def _blindly(share: float, odds: Odds) -> Cell:
    if odds.blind.win.value is None:
        return Cell("?")
    return Cell(figure(share) if odds.blind.games is None else sampled(share), share)


def _spread(spread: Spread) -> Cell:
    low, middle, high = (percentile(spread, share) for share in (0.1, 0.5, 0.9))
    return Cell(f"~{middle:,}", more=f"~{low:,} to {high:,}" if low < high else "", spread=spread)


def _fails(hero: Hero) -> str:
    return "loses" if hero.is_reader else "dies or loses"


def _fall(fall: tuple[str, Ending | None], hero: Hero, cells: list[Cell]) -> Row:
    scene, ending = fall
    if ending is None:
        return Row(f"at {scene}, has no ending", cells, "death")
    return Row(
        f"at {scene}, "
        + ("dies" if ending.kind == "death" and not hero.is_reader else f"loses by {ending.scene}"),
        cells,
        ending.kind,
    )


def _ending_rows(story: Story, columns: list[dict[str, Cell]], nevers: list[Cell]) -> list[Row]:
    rows = []
    for scene, number in story.scenes.items():
        if isinstance(way := story.steps[number].way, End) and any(scene in column for column in columns):
            cells = [column.get(scene, never) for column, never in zip(columns, nevers, strict=True)]
            rows.append(Row(scene if way.kind == scene else f"{scene} ({way.kind})", cells, way.kind))
    return sorted(rows, key=lambda row: KINDS.index(row.tone))
