"""What must hold of any game: random seeded play of every bundled adventure with every ready-made hero."""

import re
from itertools import product
from pathlib import Path
from random import Random

import pytest
import yaml

from lonehand.display.menus import match
from lonehand.parsing.shapes import Shape
from lonehand.parsing.shared import shared_tags
from lonehand.play.dice import Dice
from lonehand.play.moments import Ending, Question
from lonehand.play.run import Rolled, Run
from lonehand.reader.adventure.folder import adventure_files
from lonehand.reader.adventure.story import read_adventure
from lonehand.reader.content import bundled_adventures, find_hero, ready_made_heroes
from lonehand.reader.format import adventure as adventure_format
from lonehand.reader.format import steps as step_format
from lonehand.reader.heroes import hero_data, hero_from_data
from lonehand.rules.situation import Fight
from lonehand.rulesets.registry import RULESETS, tabletop
from lonehand.story.steps import Challenge, End
from lonehand.ui.words.play import offer, told
from lonehand.workbench.new import KINDS

EXAMPLES = Path(__file__).parent / "examples"
STARTERS = Path(__file__).parents[1] / "engine/lonehand/workbench/starter"
GAMES = 4
MOST_DECISIONS = 1000


@pytest.fixture(scope="module", params=bundled_adventures())
def story(request):
    return read_adventure(bundled_adventures()[request.param])


def check_turn(run):
    hero, condition = run.hero, run.position.condition
    assert 0 <= run.health <= hero.max_health
    assert (run.health > 0) or run.moment.kind == "death"
    assert all(
        0 <= n <= most for n, most in zip(condition.tallies, run.engine.referee.most_tallies, strict=True)
    )
    for roll, faces, result in (event for event in run.events if isinstance(event, Rolled)):
        assert len(faces) == roll.dice > 0
        assert dict(roll.results())[result] > 0
        assert sum(chance for _, chance in roll.results()) == 1
    assert all(line.text.strip() for line in told(run, run.events))
    if not isinstance(run.moment, Ending | Question):
        menu = offer(run)
        for entry in menu.entries:
            assert entry.chance is None or 0 <= entry.chance <= 1
            assert entry.locked is not None or match(menu, entry.label).entry is entry


@pytest.mark.parametrize("hero", ready_made_heroes(), ids=lambda hero: hero.name)
def test_random_play_keeps_the_contract_and_ends(story, hero):
    for seed in range(GAMES):
        run, random = Run(story, hero, Dice(seed)), Random(seed)
        run.begin()
        for _ in range(MOST_DECISIONS):
            check_turn(run)
            if isinstance(run.moment, Ending):
                break
            option = random.choice(run.moment.options)
            events, position = run.answer(option), run.position
            run.undo()
            assert (run.answer(option), run.position) == (events, position)
        assert isinstance(run.moment, Ending)
        grown = run.survivor().with_default_gains()
        assert hero_from_data(hero_data(grown), "hero.json") == grown


def test_tens_succeed_in_every_bundled_adventure(story):
    assert story.house_rules.tens_succeed


def test_the_campaign_and_the_examples_use_every_key_of_the_format():
    examples = [
        EXAMPLES / name
        for name in ("barrow", "barrow-sequel.yaml", "gate", "letter.yaml", "lamplighter.yaml", "vigil.yaml")
    ]
    examples += [STARTERS / kind for kind in KINDS]
    files = [file for path in (*bundled_adventures().values(), *examples) for file in adventure_files(path)]
    written = {key for file in files for key in re.findall(r"(\w+):", file.read_text("utf-8"))}
    shapes = (*vars(step_format).values(), *vars(adventure_format).values(), *step_format.STEPS.values())
    assert {key for shape in shapes if isinstance(shape, Shape) for key in shape.keys} - written == set()


def test_every_shared_tag_and_attribute_matters_somewhere_in_the_campaign():
    steps = [step for path in bundled_adventures().values() for step in read_adventure(path).steps]
    challenges = [step.way.situation for step in steps if isinstance(step.way, Challenge)]
    # Every fight brings these, and Healing and strain the other two.
    built_in = {"combat", "evasion", "magic", "endurance", "resolve"}
    assert set(shared_tags()) <= built_in.union(*(challenge.tags for challenge in challenges))
    rolled = [challenge.attribute for challenge in challenges if not isinstance(challenge, Fight)]
    for ruleset in map(RULESETS.get, tabletop()):
        assert set(map(ruleset.scale.native, rolled)) == set(ruleset.scale.aptitudes)


def test_playthroughs_expect_every_ending_under_both_rulesets(story):
    expected = set()
    for path in (bundled_adventures()[story.id] / "playthroughs").glob("*.play.yaml"):
        script = yaml.load(path.read_bytes(), yaml.CSafeLoader)
        heroes = script["hero"] if isinstance(script["hero"], list) else [script["hero"]]
        rules = {hero["rules"] if isinstance(hero, dict) else find_hero(hero).rules for hero in heroes}
        expected |= set(product((step.get("expect", {}).get("ending") for step in script["steps"]), rules))
    endings = {step.scene for step in story.steps if isinstance(step.way, End)}
    endings -= {story.death} if story.built_in_death else set()
    assert len(endings) >= 4
    assert set(product(endings, tabletop())) - expected == set()
