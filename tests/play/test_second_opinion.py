"""The engine against the plain interpreter, move by move, in seeded random games."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from lonehand.play.engine import Engine, Turn
from lonehand.play.events import Summed
from lonehand.play.moments import Brink, Choice, Draw, Ending, Fault, Menu, Question
from lonehand.play.position import Position
from lonehand.reader.adventure.story import read_adventure
from lonehand.reader.content import bundled_adventures
from lonehand.rules.procedure import Decision, Outcome
from lonehand.rules.situation import Fight
from tests.analysis.gamebooks import gamebook, mistake
from tests.analysis.generated import DIVISIONS, generated
from tests.analysis.shorthand import shorthand
from tests.analysis.walk import Walk, closure
from tests.play.interpreter import Interpreter, state_at
from tests.play.stories import BRAM, MARA, story

HEROES = (BRAM, MARA)


class Lockstep:
    """Games of one story. `met` counts what they came across."""

    def __init__(self, story, hero, seed):
        self.engine, self.interpreter = Engine(story, hero), Interpreter(story, hero)
        self.random, self.met = Random(seed), Counter()

    def play(self, moves):
        """When a game is over, the next goes on from some position that has been met."""
        engine, interpreter, earlier = self.engine, self.interpreter, []
        theirs, ours = attempt(engine.start, engine.opening()), attempt(interpreter.start)
        for _ in range(moves):
            assert self.plain(theirs) == self.plain(ours)
            position, (state, moment, events) = theirs[0], ours
            self.met.update(["position", *features(state, moment), *(type(each).__name__ for each in events)])
            if not isinstance(moment, Ending | Fault):
                earlier.append((position, state, moment))
            elif earlier:
                position, state, moment = self.random.choice(earlier)
            else:
                break
            answer = self.answer(state, moment)
            theirs, ours = attempt(engine.apply, position, answer), attempt(interpreter.apply, state, answer)
        return self.met

    def plain(self, thing):
        """As lists to compare, each with its class: named tuples of different classes can be equal."""
        match thing:
            case Position():
                return self.plain(state_at(thing, self.engine.layout))
            case Fault():
                return ["Fault", thing.code, thing.place, thing.scene, thing.message]
            case Brink():
                return ["Brink", thing.situation]
            case Summed():
                return ["Summed", thing.effect, self.plain(thing.position)]
            case Decision():
                return ["Decision", *map(self.plain, thing)]
            case tuple() if hasattr(thing, "_fields") and not isinstance(thing, Turn):
                return [type(thing).__name__, *thing]
            case tuple() | list():
                return list(map(self.plain, thing))
        return thing

    def answer(self, state, moment):
        random, steps = self.random, self.interpreter.steps
        match moment:
            case Question(blank=blank) if blank and blank.numbers is None:
                return moment.reply_to(random.choice(["", "*star*", "Onward"]))
            case Menu() | Question() | Decision() | Draw():
                return random.choice(moment.options)
            case Brink():
                forced = Outcome(random.choice(steps[state.point.step].way.outcomes)[0])
                return forced if random.random() < 0.1 else None
        return random.choice(moment.results())[0]


def attempt(move, *arguments):
    try:
        return move(*arguments)
    except Fault as fault:
        return None, fault, fault.events


def features(state, moment):
    if isinstance(moment, Fault):
        return {"fault", moment.code}
    rows = moment.entries if isinstance(moment, Menu) else ()
    found = {
        type(moment).__name__: True,
        "fight": isinstance(moment, Brink) and isinstance(moment.situation, Fight),
        "action": isinstance(moment, Decision) and any(isinstance(each, Choice) for each in moment.options),
        "paused fight": state.condition.paused,
        "pack": state.point.stage == "pack",
        "frames": state.point.frames,
        "locked": any(row.locked is not None for row in rows),
        "anytime": any(row.anytime for row in rows),
        "input": isinstance(moment, Question) and moment.blank,
        "shadowed": isinstance(moment, Question) and len(moment.heard) >= len(moment.options),
        "death": isinstance(moment, Ending) and moment.kind == "death",
    }
    return {name for name, holds in found.items() if holds}


def assert_at_least(met, least):
    assert not {name: met[name] for name, count in least.items() if met[name] < count}


def test_generated_stories():
    stories, positions = Counter(), 0
    for seed in range(120):
        hero = replace(HEROES[seed % 2], deeds=("feat",) if seed % 5 == 0 else ())
        met = Lockstep(generated(seed), hero, seed).play(130)
        stories.update(set(met))
        positions += met["position"]
    assert positions >= 15_000
    assert_at_least(stories, {"fight": 40, "action": 20, "paused fight": 10, "Beaten": 3, "death": 20})
    assert_at_least(stories, {"fault": 20, "division-by-zero": 10, "dead-end": 2, "endless-loop": 2})
    assert_at_least(stories, {"pack": 5, "frames": 20, "anytime": 40, "locked": 30, "Summed": 20})
    assert_at_least(stories, {"Draw": 40, "input": 10, "shadowed": 15, "DeedDone": 10, "Healed": 20})


def test_stories_in_shorthand():
    stories = Counter()
    for seed in range(40):
        stories.update(set(Lockstep(shorthand(seed), HEROES[seed % 2], seed).play(100)))
    assert_at_least(stories, {"fight": 10, "Pieced": 15, "Varied": 15, "Summed": 10, "pack": 1, "frames": 5})


def test_gamebooks():
    met = Counter()
    for seed in range(12):
        met += Lockstep(gamebook(seed), HEROES[seed // 2 % 2], seed).play(200)
    assert_at_least(met, {"position": 2400, "fight": 3, "Rested": 5, "Gained": 50, "death": 10})


def test_the_bundled_adventures():
    met = Counter()
    for path in bundled_adventures().values():
        adventure = read_adventure(path)
        met += sum((Lockstep(adventure, hero, 1).play(400) for hero in HEROES), Counter())
    assert_at_least(met, {"position": 5000, "fight": 20, "action": 20, "frames": 50, "Ending": 50})


@pytest.mark.parametrize("place", DIVISIONS)
def test_a_division_by_zero_in_each_place(place):
    games = (Lockstep(generated(seed, [place]), HEROES[seed % 2], seed).play(100) for seed in range(10))
    assert any(met["division-by-zero"] for met in games)


def test_of_several_divisions_by_zero_the_same_one_is_met():
    met = Counter()
    for seed in range(20):
        met += Lockstep(generated(seed, Random(seed).sample(list(DIVISIONS), 8)), BRAM, seed).play(60)
    assert met["division-by-zero"] >= 25


RARE = {
    "no-open-call": "scenes: {a: {choices: [{say: Call, call: b}, {say: Go, go: b}]}, b: {return: true}}",
    "number-too-large": "vars: {n: 2}\nscenes: {a: {choices: [{say: Square, set: {n: n * n}}]}}",
    "death": """
        death: grave
        scenes:
          a: {choices: [{say: Jump, damage: 99, text: Never read.}]}
          grave: {damage: 1, text: Never read., end: loss}
        """,
    "FoeHit": """
        vars: {left: {start: 3, min: 0, max: 3}}
        foes: {orm: {health: left, force: 1}}
        allies: {hob: {if: health < max_health, force: 1}}
        anytime: [{say: Slip, in_fight: only, foe_damage: 1, damage: 99 if round > 1 else 1}]
        scenes:
          a:
            fight: {foes: [orm, orm], bonus: foes_left, events: [{if: round == 3, damage: 99}]}
            success: {heal: 99, go: a}
            failure: a
            beaten: {text: 'Round {round}.', set: {left: foe_health}, heal: 99, go: a}
        """,
}


@pytest.mark.parametrize("feature", RARE)
def test_what_generated_stories_seldom_come_to(feature):
    for hero in HEROES:
        assert Lockstep(story(RARE[feature]), hero, 1).play(150)[feature]


@pytest.mark.parametrize("seed", range(24, 36))
def test_a_gamebook_has_a_mistake_just_where_it_says(seed):
    """With its counters and Health forgotten, a sound one is lost only after a step marked `doomed`."""
    walk = Walk(gamebook(seed), BRAM, 10_000)
    counters = {"hour", "hunger", "coin", "loaf"}
    views = [
        (point, *(value for slot, value in values.items() if slot.name not in counters))
        for point, values, _, _ in walk.positions
    ]
    earlier = {view: [] for view in views}
    for edge in walk.edges:
        earlier[views[edge.target]].append(views[edge.source])
    winning = closure({views[number] for number in walk.winning}, earlier)
    unmarked = (edge for edge in walk.edges if not any(walk.story.steps[step].doomed for step in edge.begun))
    menus = (
        number for number in closure([0], walk.targets(unmarked)) if isinstance(walk.moments[number], Menu)
    )
    assert any(views[number] not in winning for number in menus) == bool(mistake(seed))
