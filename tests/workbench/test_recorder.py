import json
import random
from dataclasses import replace
from pathlib import Path

import pytest
import yaml

import lonehand
from lonehand.reader.content import bundled_adventures, ready_made_heroes
from lonehand.workbench.recorder import RecordedTurn, record
from lonehand.workbench.runner import Failed, Runner, cases

LABELS = [
    *("Same", "Same", "Same again", "2", "1", "010", "No", "null", "~", "1:30", "Roll", "a: b", "Room #4"),
    *(
        "- x",
        "[x]",
        "{{x}}",
        "*hm*",
        "* star",
        "'q'",
        '"Q"',
        "@at",
        "a\\n",
        "Who?",
        "月へ",
        "🎲",
        "é",
        "{blank}",
    ),
]


def replay(path):
    """The steps that the playthrough reaches, having passed."""
    runner = Runner()
    (case,) = cases(Path(path))
    runner.run(case)
    (coverage,) = runner.coverage.values()
    return coverage.reached


def test_a_recording_is_short_and_leaves_out_what_was_undone(write):
    game = lonehand.start("toll-bridge.yaml", "mara")
    game.choose("Go down")
    game.undo()
    game.choose("Look", dice=[7, 9, 2, 8])
    game.settle()
    game.choose("Mention")
    game.choose("Invoke")
    game.settle()
    game.record("r.play.yaml")
    assert Path("r.play.yaml").read_text().splitlines() == [
        "adventure: toll-bridge.yaml",
        "hero: Mara",
        "steps:",
        "  - expect: {scene: bridge}",
        "  - choose: Look round the woodshed",
        "    dice: [7, 9, 2, 8]",
        "  - expect: {scene: bridge}",
        "  - choose: Mention the second toll book",
        "  - choose: Invoke Irascible",
        "  - expect: {ending: home}",
    ]


def test_any_label_is_recorded_as_the_choice_that_was_made(write):
    scenes = {"a": {"choices": [{"say": label, "go": f"e{n}"} for n, label in enumerate(LABELS)]}}
    scenes |= {f"e{n}": {"end": "win"} for n in range(len(LABELS))}
    write("a.yaml", json.dumps({"title": "A", "vars": {"blank": ""}, "scenes": scenes}, ensure_ascii=False))
    adventure = lonehand.load("a.yaml")
    for number in range(len(LABELS)):
        game = lonehand.start(adventure, "bram")
        game.choose(str(number + 1))
        game.record("r.play.yaml", overwrite=True)
        assert adventure.story.scenes[f"e{number}"] in replay("r.play.yaml")


def test_an_answer_that_fits_nothing_is_recorded_as_one(write):
    ask = "{ask: [{answer: [something else, something else else], go: b}], otherwise: c}"
    write("a.yaml", f"title: A\nscenes: {{a: {ask}, b: {{end: win}}, c: {{end: loss}}}}")
    game = lonehand.start("a.yaml", "bram")
    game.choose("pass")
    game.record("r.play.yaml")
    assert game.adventure.story.scenes["c"] in replay("r.play.yaml")


def test_a_jump_forces_picks_and_a_grown_hero_are_all_kept(write):
    hero = replace(lonehand.load_hero("bram"), deeds=("No",), points=2)
    game = lonehand.start(
        lonehand.load("toll-bridge.yaml").from_scene("brawl").with_value("coins", 0), hero, force="failure"
    )
    game.choose("Wait", pick=[2])
    Path("tests").mkdir()
    game.record("tests/r.play.yaml")
    data = yaml.safe_load(Path("tests/r.play.yaml").read_text())
    assert (data["adventure"], data["from"], data["set"]) == ("../toll-bridge.yaml", "brawl", {"coins": 0})
    assert cases(Path("tests/r.play.yaml"))[0].cast.hero == hero
    assert game.adventure.story.scenes["too_late"] in replay("tests/r.play.yaml")


def test_a_game_left_at_its_first_dice_decision_still_passes(write):
    lonehand.start(lonehand.load("toll-bridge.yaml").from_scene("brawl"), "mara").record("r.play.yaml")
    assert replay("r.play.yaml")


def test_a_way_to_a_fault_fails_with_that_fault(write):
    write(
        "a.yaml",
        "title: A\nvars: {n: 0}\nscenes: {a: {choices: [{say: Go, set: {n: 1 // n}, go: b}]}, b: {end: win}}",
    )
    game = lonehand.start("a.yaml", "bram")
    (option,) = game.run.moment.options
    with pytest.raises(lonehand.Fault):
        game.choose("Go")
    record(
        Path("r.play.yaml"),
        game.adventure,
        game.hero,
        [*game.run.turns, RecordedTurn(option, game.run.events)],
    )
    with pytest.raises(Failed, match="division-by-zero"):
        replay("r.play.yaml")


def test_it_neither_overwrites_nor_adds_to_an_adventure(write):
    write("tale/adventure.yaml", "title: A\nscenes: {a: {end: win}}")
    game = lonehand.start("tale", "bram")
    before = Path("toll-bridge.play.yaml").read_text()
    with pytest.raises(FileExistsError):
        game.record("toll-bridge.play.yaml")
    with pytest.raises(OSError, match="part of the adventure"):
        game.record("tale/game.yaml")
    assert Path("toll-bridge.play.yaml").read_text() == before


@pytest.mark.parametrize("name", bundled_adventures())
def test_random_games_with_undo_play_again_to_the_same_place(write, name):
    adventure, runner = lonehand.load(name), Runner()
    for seed, hero in enumerate(ready_made_heroes()[::2]):
        luck, game = random.Random(seed), lonehand.start(adventure, hero, seed=seed + 1)
        while not game.ending and len(game.run.turns) < 150:
            if game.run.marks and luck.random() < 0.1:
                game.undo()
            elif game.asking:
                game.choose((*luck.choice(game.run.moment.options).answers, "?")[0])
            else:
                rows = zip(game.menu.numbers, game.menu.entries, strict=True)
                numbers = [str(number) for number, entry in rows if entry.locked is None]
                game.choose("" if game.deciding and luck.random() < 0.6 else luck.choice(numbers))
        game.settle()
        game.record("r.play.yaml", overwrite=True)
        with Path("r.play.yaml").open("a", encoding="utf-8") as file:
            file.write(f"  - expect: {{scene: {game.scene}, holds: health == {game.value('health')}}}\n")
        runner.run(*cases(Path("r.play.yaml")))
