"""Stacks, an effect's dice, typed values and a full pack: scripted, expected, recorded and reproduced."""

from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

import lonehand
from lonehand.cli.main import main
from lonehand.workbench.runner import Failed, Runner, cases

DOCK = """
    title: Dock
    pack: 1
    vars: {ship: Gull, crew: {start: 1, min: 1, max: 4}}
    items:
      gold: {stack: 50, carried: 2, keepsake: true}
      oar: {weight: 1, carried: true}
      net: {weight: 1}
    scenes:
      dock:
        choices:
          - {say: Dig, once: true, gain: {gold: 1d20}}
          - {say: Name her, input: ship, then: {text: 'She is the {ship}.'}}
          - {say: Hire, input: crew}
          - {say: Take the net, gain: net}
          - {say: Sail, go: sea}
      sea: {end: win}
"""


def failure(path):
    try:
        for case in cases(Path(path)):
            Runner().run(case)
    except Failed as failed:
        return str(failed)
    return ""


def lonehand_says(*words, typed=""):
    return CliRunner().invoke(main, words, typed, {"LONEHAND_SAVES": "saves"}, catch_exceptions=False).output


@pytest.fixture
def report(write):
    write("dock.yaml", DOCK)

    def report(*steps, start="{}"):
        listed = "".join(f"- {step}\n" for step in steps)
        return failure(
            write("t.play.yaml", f"adventure: dock.yaml\nhero: bram\nset: {start}\nsteps:\n{listed}")
        )

    return report


def test_has_asks_for_just_so_many(report):
    assert report("expect: {has: {gold: 2, oar: 1, net: 0}}") == ""
    assert "to have 1 of `gold`\n    happened: they have 2" in report("expect: {has: {gold: 1}}")
    assert "they have none" in report("expect: {has: {net: 1}}")
    assert "no item `gould`; did you mean `gold`?" in report("expect: {has: {gould: 0}}")


@pytest.mark.parametrize(("given", "held"), [(12, 12), (0, 0), (50, 50), (True, 2), (False, 0)])
def test_a_stack_can_start_with_any_count(report, given, held):
    assert report(f"expect: {{has: {{gold: {held}}}}}", start=f"{{gold: {given}}}") == ""
    game = lonehand.start(lonehand.load("dock.yaml").with_value("gold", given), "mara")
    assert game.value("amount(gold)") == held


@pytest.mark.parametrize(
    ("start", "most"), [("gold: 51", 50), ("gold: -1", 50), ("gold: some", 50), ("net: 2", 1)]
)
def test_a_count_that_cannot_be_held_is_refused(report, start, most):
    assert f"a number from 0 to {most}," in report("expect: {scene: dock}", start=f"{{{start}}}")


def test_dice_script_an_effects_roll(report):
    assert report("{choose: Dig, dice: 17}", "expect: {has: {gold: 19}}") == ""
    assert "a d20 cannot show 21" in report("{choose: Dig, dice: 21}", "expect: {scene: dock}")


def test_choose_answers_an_input(report):
    assert report("choose: Name", "choose: '*Tern* {1}'", "expect: {says: 'the *Tern* {1}.'}") == ""
    assert report("choose: Name", "choose: ''", "expect: {says: She is the Gull.}") == ""
    assert report("choose: Hire", "choose: 3", "expect: {holds: crew == 3}") == ""
    assert "from 1 to 4" in report("choose: Hire", "choose: 5", "expect: {scene: dock}")


@pytest.mark.parametrize("amount", [1, 7])
def test_a_keepsakes_count_can_be_expected_of_the_hero(report, amount):
    expect = f"expect: {{hero: {{keepsakes: {{id: gold, amount: {amount}}}}}}}"
    assert report("choose: Sail", expect, start=f"{{gold: {amount}}}") == ""
    assert "to include" in report("choose: Sail", expect, start="{gold: 3}")


def test_a_recording_has_them_all_and_replays(write):
    write("dock.yaml", DOCK)
    typed = ["Dig", "Name her", "No: *7*", "Name her", "", "Hire", "4", "Take the net", "Leave oar", "Sail"]
    options = ("--hero", "bram", "--set", "gold=9", "--record", "r.play.yaml")
    lonehand_says("play", "dock.yaml", *options, typed="\n".join(typed) + "\n")
    recorded = yaml.safe_load(Path("r.play.yaml").read_text())
    steps = [step for step in recorded["steps"] if "choose" in step]
    assert recorded["set"] == {"gold": 9} and [step["choose"] for step in steps] == typed
    (face,) = steps[0]["dice"]
    with Path("r.play.yaml").open("a") as file:
        file.write(f"  - expect: {{has: {{gold: {9 + face}, net: 1, oar: 0}}, holds: crew == 4}}\n")
    assert failure("r.play.yaml") == ""


def test_the_way_to_an_error_has_them_all_and_replays(write):
    write(
        "trap.yaml",
        """
        title: Trap
        pack: 1
        vars: {ship: Gull, crew: {start: 1, min: 1, max: 4}}
        items: {gold: {stack: 50}, oar: {weight: 1, carried: true}, net: {weight: 1}}
        scenes:
          naming: {input: ship, then: hiring}
          hiring: {input: crew, then: dock}
          dock:
            gain: [{gold: 1d20}, net]
            branch: [{if: crew == 3 and amount(gold) == 17 and not has(oar), go: adrift}, sea]
          adrift: {text: '{1 // (crew - 3)}', end: loss}
          sea: {end: win}
        """,
    )
    lonehand_says("check", "trap.yaml", "--hero", "bram", "--reproduce", "found")
    (path,) = Path("found").iterdir()
    assert [step for step in yaml.safe_load(path.read_text())["steps"] if "choose" in step] == [
        {"choose": ""},
        {"choose": "3", "dice": [17]},
        {"choose": "Leave oar"},
    ]
    assert "divides by zero" in failure(path)
