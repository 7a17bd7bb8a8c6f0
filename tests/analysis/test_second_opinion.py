"""The fast analyser against a plain walk, and against real play, on generated adventures."""

import re
from collections import Counter
from random import Random
from statistics import median

import pytest

from lonehand.analysis.budget import Budget, Meter
from lonehand.analysis.first_play.tally import first_play
from lonehand.analysis.odds import odds
from lonehand.play.dice import Dice
from lonehand.play.moments import Brink, Ending
from lonehand.play.run import Run
from lonehand.reader.adventure.story import read_adventure
from lonehand.reader.format.challenges import CHECK, CONTEST, FIGHT
from lonehand.reader.format.steps import STEPS
from lonehand.rules.situation import Fight
from tests.analysis.gamebooks import gamebook, mistake
from tests.analysis.generated import MOST_POSITIONS, SEEDS, as_text, generated
from tests.analysis.judging import judge, judge_every_past
from tests.analysis.shorthand import shorthand, shorthand_data
from tests.analysis.walk import Walk, answers
from tests.play.stories import BRAM, EXAMPLES, MARA

WORDS_ONLY = {"title", "was", "id", "picture"}
BATCHES, EACH = 3, 10


def compare(story, hero):
    walk = Walk(story, hero, MOST_POSITIONS)
    judge(story, walk)
    chances = odds(story, hero, Meter(Budget()))
    assert chances.excess is None

    def close(chance, wanted, best=False):
        return chance.value == pytest.approx(walk.chance(wanted, best), abs=1e-9)

    assert close(chances.best, lambda ending: ending.kind == "win", best=True)
    assert close(chances.blind.win, lambda ending: ending.kind == "win")
    assert close(chances.blind.death, lambda ending: ending.kind == "death")
    assert chances.blind.stuck.value == pytest.approx(1 - walk.chance(lambda ending: True, False), abs=1e-9)
    for scene, chance in chances.blind.endings.items():
        assert close(chance, lambda ending, scene=scene: ending.scene == scene)
    not_won = walk.chance(lambda ending: ending.kind != "win", False)
    assert sum(chances.blind.falls.values()) == pytest.approx(not_won, abs=1e-9)
    return walk


def has_fight(walk):
    return any(isinstance(moment, Brink) and isinstance(moment.situation, Fight) for moment in walk.moments)


@pytest.mark.parametrize("batch", range(BATCHES))
def test_the_analyser_agrees_with_a_plain_walk(batch):
    walks = [compare(generated(seed), MARA if seed % 2 else BRAM) for seed in SEEDS[batch * EACH :][:EACH]]
    assert median(len(walk.positions) for walk in walks) >= 150
    assert sum(map(has_fight, walks)) >= EACH // 3


@pytest.mark.parametrize("seed", [1, 2, 5, 10, 11, 19])
def test_it_agrees_on_stories_in_shorthand(seed):
    compare(shorthand(seed), MARA if seed % 2 else BRAM)


@pytest.mark.parametrize("seed", [seed for seed in range(23) if seed != 5])
def test_a_gamebook_with_a_clock_hunger_money_and_fights_is_judged_by_a_plain_walk(seed):
    story, hero = gamebook(seed), MARA if seed // 2 % 4 == 3 else BRAM
    codes = judge(story, Walk(story, hero, MOST_POSITIONS)) - {"free-rest", "free-retry"}
    due = {None: set(), "dear key": {"unwinnable"}, "no way out": {"softlock"}}
    assert codes == due.get(mistake(seed), {"doomed"})


@pytest.mark.parametrize("seed", [40, 118])
def test_a_retry_that_health_prevents_is_not_free_and_a_loop_is_one_finding(seed):
    story = generated(seed)
    assert judge(story, Walk(story, BRAM, MOST_POSITIONS)).isdisjoint({"free-retry", "softlock"})


@pytest.mark.filterwarnings("error")
def test_best_play_is_solved_where_rounding_closes_a_loop():
    compare(generated(49), MARA)


@pytest.mark.parametrize("seed", SEEDS[:12])
def test_first_play_does_only_what_a_plain_walk_can(seed):
    story, hero = generated(seed), (BRAM, MARA)[seed % 2]
    walk, play = Walk(story, hero, MOST_POSITIONS), first_play(story, 60, hero, Meter(Budget()))
    endings = {each.scene for each in walk.moments if isinstance(each, Ending)}
    assert {scene for scene, games in play.endings.items() if games} <= endings
    choices = (number for number, step in enumerate(story.steps) if step.key in ("choices", "anytime"))
    assert play.games == 60 and (walk.faults or {each for each in choices if play.steps[each]} <= walk.steps)
    assert not play.stuck.value or walk.faults or len(walk.ending) < len(walk.moments)
    assert play.win.low <= walk.chance(lambda ending: ending.kind == "win", True) + 1e-9


def test_a_proof_for_any_past_finds_what_the_walks_of_every_past_do():
    # Small stories that ask about a deed or a keepsake.
    for story in map(generated, (10, 11, 19)):
        judge_every_past(story, BRAM, MOST_POSITIONS)


def test_the_generated_adventures_use_every_way_on_and_every_effect():
    keys = {key for seed in range(120) for key in re.findall(r"(\w+):", as_text(shorthand_data(seed)))}
    assert (
        keys >= {key for shape in (*STEPS.values(), CHECK, CONTEST, FIGHT) for key in shape.keys} - WORDS_ONLY
    )


@pytest.mark.parametrize("hero", [MARA, BRAM], ids=["pool", "2d6"])
def test_seeded_real_play_agrees_with_the_blind_odds(hero):
    story, random, games = read_adventure(EXAMPLES / "toll-bridge.yaml"), Random(1), 800
    run, endings = Run(story, hero, Dice(1)), Counter()
    for _ in range(games):
        run.begin()
        while not isinstance(run.moment, Ending):
            options, weights = zip(*answers(run.moment)[0], strict=True)
            run.answer(random.choices(options, weights)[0])
        endings[run.moment.scene] += 1
    for scene, (chance, _, _) in odds(story, hero, Meter(Budget())).blind.endings.items():
        four_deviations = 4 * (chance * (1 - chance) / games) ** 0.5
        assert endings[scene] / games == pytest.approx(chance, abs=four_deviations + 1 / games)
