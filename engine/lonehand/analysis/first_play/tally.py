"""Many games of first play, counted up."""

import gc
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import NamedTuple

from lonehand.analysis.budget import Budget, Meter, Spent
from lonehand.analysis.first_play.game import WINS, PlayedGame, Table, Tries, play
from lonehand.analysis.first_play.marks import Marks
from lonehand.analysis.first_play.thresholds import Threshold, Thresholds
from lonehand.analysis.sampling import SEED, Chance, estimate
from lonehand.play.engine import Engine
from lonehand.play.moments import Ending
from lonehand.rules.hero import Hero
from lonehand.rules.procedure import Outcome
from lonehand.story.expression import Slot
from lonehand.story.place import Place
from lonehand.story.steps import Challenge, End
from lonehand.story.story import Story

BATCH = 50
"""Games between two looks at how much has been learnt."""
RIGGED = 100
"""Games in which every roll is won, and as many in which every roll is lost."""
LEARNT_A_MEGABYTE = 800
"""Plans and states of rules that the budget has room for. Past that it is begun again."""
LEAST_MEGABYTES = 50
WORDS_A_MINUTE, SECONDS_A_CHOICE, SECONDS_A_ROLL = 200, 4, 2

Spread = Counter[int]
"""How many games came to each value."""


class Trial(NamedTuple):
    """How one challenge went."""

    met: int
    """The games that tried it."""
    tries: int
    won: int
    died: int
    """In it, or straight after failing it."""
    cut_short: int
    """Fights that an action or an event led out of. None of them is among those that `died`."""


class FirstPlay(NamedTuple):
    """All but the chances are counts of games."""

    hero: Hero
    games: int
    asked: int
    """More than `games` if the time ran out."""
    win: Chance
    death: Chance
    stuck: Chance
    unfinished: Chance
    """In no trap that could be shown, and left off after a very long time with nothing new."""
    endings: dict[str, int]
    falls: Counter[tuple[str, Ending | None]]
    """The last scene of each game that was not won, with its ending."""
    scenes: dict[str, int]
    steps: list[int]
    """By a step's number. That of a choice counts the games that take it."""
    deeds: dict[str, int]
    challenges: dict[int, Trial]
    numbers: dict[Slot, Spread]
    health: Spread
    words: Spread
    choices: Spread
    minutes: Spread
    thresholds: dict[Place, Threshold]
    swing: float
    """How much more often they win when every roll goes their way, than when none does."""


def first_play(story: Story, games: int, hero: Hero, meter: Meter) -> FirstPlay:
    """The same games every time, unless the time runs out first."""
    room = LEARNT_A_MEGABYTE * max(LEAST_MEGABYTES, meter.budget.megabytes)
    # So it is only time that can run out.
    meter = Meter(Budget(meter.budget.seconds, float("inf")), meter.report)
    meter.begin("first play")
    tally, random = _Tally(Engine.wordless(story, hero)), Random(SEED).random
    table = Table(tally.engine, tally.marks, tally.thresholds.watch)
    with suppress(Spent):
        for done in range(1, games + 1):
            tally.add(play(table, random, tally.tries))
            tally.thresholds.add(table.stepper.sightings)
            table.stepper.sightings.clear()
            meter.tick()
            if done % BATCH == 0 and len(table) > room:
                table = Table(tally.engine, tally.marks, tally.thresholds.watch)
                gc.collect()
    return tally.result(games, _swing(table, random))


def _swing(table: Table, random: Callable[[], float]) -> float:
    story, wins = table.engine.story, Counter[Outcome]()
    if any(isinstance(step.way, Challenge) or step.key == "roll" for step in story.steps):
        for luck in (Outcome.SUCCESS, Outcome.FAILURE) * RIGGED:
            end = play(table, random, Tries(), luck).end
            wins[luck] += isinstance(end, Ending) and end.kind == "win"
            table.stepper.sightings.clear()
    return (wins[Outcome.SUCCESS] - wins[Outcome.FAILURE]) / RIGGED


def percentile(spread: Spread, share: float) -> int:
    """The least value that this share of the games do not pass."""
    left = share * spread.total()
    for value in sorted(spread):
        if (left := left - spread[value]) <= 0:
            break
    return value


class _Tally:
    def __init__(self, engine: Engine) -> None:
        self.engine, self.story = engine, engine.story
        self.marks, self.tries = Marks(self.story), Tries()
        self.thresholds = Thresholds(engine)
        self.deaths, self.unfinished = Counter[int | None](), 0
        self.seen: list[int] = []
        """How many games have each mark, as binary numbers side by side: first all their lowest bits."""
        self.ends = Counter[tuple[str, Ending | None]]()
        slots = [Slot("var", name) for name, each in self.story.variables.items() if type(each.start) is int]
        slots += [Slot("item", name) for name, item in self.story.items.items() if item.stack > 1]
        self.numbers = {slot: Spread() for slot in slots}
        self.health, self.words, self.choices, self.minutes = Spread(), Spread(), Spread(), Spread()

    def add(self, game: PlayedGame) -> None:
        carry = game.seen
        for place, digits in enumerate(self.seen):
            self.seen[place], carry = digits ^ carry, digits & carry
        self.seen += [carry] if carry else []
        ending = game.end if isinstance(game.end, Ending) else None
        self.ends[game.scene, ending] += 1
        self.unfinished += game.end == "unfinished"
        if ending and ending.kind == "death":
            self.deaths[game.blame] += 1
        read, seconds = (
            self.marks.words(game.seen),
            SECONDS_A_CHOICE * game.choices + SECONDS_A_ROLL * game.rolls,
        )
        self.words[read] += 1
        self.choices[game.choices] += 1
        self.minutes[round(read / WORDS_A_MINUTE + seconds / 60)] += 1
        self.health[self.engine.referee.max_health - game.damage] += 1
        for slot, spread in self.numbers.items():
            spread[int(self.engine.layout.fields[slot].get(game.slots))] += 1

    def result(self, asked: int, swing: float) -> FirstPlay:
        story, games = self.story, self.ends.total()
        marks = range(len(story.steps) + len(self.marks.indexes))
        seen = [
            sum((digits >> mark & 1) << place for place, digits in enumerate(self.seen)) for mark in marks
        ]
        marked = Counter({key: seen[index] for key, index in self.marks.indexes.items()})
        kinds, endings = Counter[str | None](), Counter[str]()
        for (_, ending), count in self.ends.items():
            kinds[ending.kind if ending else None] += count
            if ending:
                endings[ending.scene] += count
        scenes = {
            scene: seen[number]
            for scene, number in story.scenes.items()
            if seen[number] or scene != story.death or not story.built_in_death
        }
        challenges = (number for number, step in enumerate(story.steps) if isinstance(step.way, Challenge))
        return FirstPlay(
            self.engine.hero,
            games,
            asked,
            estimate(kinds["win"], 0, games),
            estimate(kinds["death"], 0, games),
            estimate(kinds[None] - self.unfinished, 0, games),
            estimate(self.unfinished, 0, games),
            {
                scene: endings[scene]
                for scene in scenes
                if isinstance(story.steps[story.scenes[scene]].way, End)
            },
            Counter({end: count for end, count in self.ends.items() if not end[1] or end[1].kind != "win"}),
            scenes,
            seen[: len(story.steps)],
            {deed: marked["deed", deed] for deed in story.deeds_given},
            {number: self._trial(number, marked["challenge", number]) for number in challenges},
            self.numbers,
            self.health,
            self.words,
            self.choices,
            self.minutes,
            self.thresholds.result(),
            swing,
        )

    def _trial(self, step: int, met: int) -> Trial:
        tries, won = self.tries[step, "begun"], sum(self.tries[step, outcome] for outcome in WINS)
        return Trial(met, tries, won, self.deaths[step], self.tries[step, "left"])
