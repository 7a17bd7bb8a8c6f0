from pathlib import Path
from textwrap import dedent

import pytest

from lonehand.workbench.runner import Failed, Runner, cases

CAMP = """
    title: Camp
    scenes:
      camp:
        choices:
          - say: Argue
            check: {attribute: force, tags: [intimidation, breaking]}
            success: home
            failure: home
          - {say: Sleep, deed: slept, go: home}
          - {say: Jump, damage: 99}
      home: {end: win}
"""
OPENING = """
    title: Opening
    vars: {zero: 0}
    scenes:
      fork:
        random: [left, gate]
      left: {end: loss}
      gate:
        check: {attribute: mind}
        success: porch
        failure: left
      porch:
        text: |
          The *old* door
          is shut.
        choices:
          - {say: Divide, text: 'It comes to {1 // zero}.'}
          - say: Speak
            ask: [{answer: friend, go: inside}]
            otherwise: {text: Nothing.}
      inside: {end: win}
"""


@pytest.fixture
def report(write):
    """What is wrong with these steps, or nothing. The first step is on line 4."""
    write("camp.yaml", CAMP)
    write("opening.yaml", OPENING)

    def report(steps, adventure="toll-bridge.yaml", hero="heroes/mara.yaml", top=""):
        path = write(
            "t.play.yaml", f"adventure: {adventure}\nhero: {hero}\nsteps:\n{dedent(steps).strip()}\n{top}"
        )
        try:
            for case in cases(path):
                Runner().run(case)
        except Failed as failure:
            return str(failure)
        return ""

    return report


def test_the_example_passes(write):
    (case,) = cases(Path("toll-bridge.play.yaml"))
    runner = Runner()
    runner.run(case)
    (coverage,) = runner.coverage.values()
    assert coverage.counts()["scene"] == (2, 6)


def test_a_failure_has_its_line_both_sides_and_the_last_lines_of_play(report):
    assert report("""
        - choose: go down
        - expect: {scene: dawn}
    """).splitlines() == [
        "t.play.yaml:5: - expect: {scene: dawn}",
        "    expected: the scene `dawn`",
        "    happened: the story is in `ford`",
        "The last lines of play, as Mara:",
        "    | The toll bridge",
        "    | The gate is down and the keeper is eating an onion behind it.",
        '    | "Three coins," he says.',
        "    | > Go down to the ford",
        "    | The ford",
        "    | The river is loud, brown and chest deep.",
    ]


@pytest.mark.parametrize(
    ("expect", "words"),
    [
        ("scene: brige", "did you mean `bridge`?"),
        ("ending: home", "it has not ended"),
        ("ending: bridge", "No ending has that id"),
        ("says: turnip", "nothing shown"),
        ("says: ONION", "other capitals"),
        ("offers: [Pay him]", "“Pay him” (locked)"),
        ("offers: [1]", "the choice “1”"),
        ("lacks: [break]", "no choice “break”"),
        ("holds: coins == 3 or has(axe)", "coins is 1 and has(axe) is false"),
        ("holds: 1 // (coins - 1) == 0", "divides by zero"),
        ("holds: coin == 1", "did you mean `coins`"),
        ("holds: coins", "wrong-type"),
        ("hero: {name: Bram}", 'it is "Mara"'),
        ("hero: {traits: [{name: Detective, points: 1}]}", "Detective's `points` to be 1"),
        ("hero: {traits: [Detective, Detective]}", "to include"),
        ("hero: {traits: []}", "to be []"),
        ("hero: {training: [Blacksmith]}", "there is none"),
        ("hero: {traits: [{}]}", "tests nothing"),
        ("says: '\u00a0'", "tests nothing"),
        ("says: 'he says. Coins: 1'", "nothing shown"),
        ("sceen: bridge", "unknown-key"),
    ],
)
def test_each_expectation_can_fail(report, expect, words):
    found = report(f"- expect: {{{expect}}}")
    assert found.startswith("t.play.yaml:4:") and words in found


def test_what_is_on_show_passes(report):
    assert not report("""
        - expect:
            says: [onion behind it. "Three, 'Coins: 1', You are short.]
            lacks: [Pay him, Mention the second toll book, 1]
            offers: [BREAK, look round]
            holds: [not visited(ford), not did(anything), not has(sword), knows(combat)]
            hero: {deeds: [], traits: [Detective, {levels: [{raise: force}]}]}
    """)


def test_the_whole_label_of_a_hidden_choice_is_not_the_beginning_of_another(report, write):
    choices = "[{say: Pay, if: false, go: b}, {say: Pay respects, go: b}]"
    write("pay.yaml", f"title: T\nscenes: {{a: {{choices: {choices}}}, b: {{end: win}}}}")
    assert not report("- expect: {lacks: pay, offers: [Pay r, Pa]}", "pay.yaml")
    assert "the choice “Pay”" in report("- expect: {offers: Pay}", "pay.yaml")


def test_an_expect_that_shares_a_step_is_tested_where_it_is_written(report):
    steps = """
        - {expect: {scene: camp}, choose: Sleep}
        - {expect: {ending: home}, adventure: camp.yaml, choose: Sleep}
        - {adventure: camp.yaml, expect: {scene: camp}, choose: Sleep}
        - {adventure: camp.yaml, choose: Sleep, expect: {ending: home}}
    """
    assert not report(steps, "camp.yaml")
    assert "has not ended" in report("- {expect: {ending: home}, choose: Sleep}", "camp.yaml")


@pytest.mark.parametrize("step", ["choose: ", "{choose: Look, force: }", "{choose: Look, dice: }"])
def test_a_key_with_nothing_after_it_fails(report, step):
    assert "there is nothing after" in report(f"- {step}\n- expect: {{holds: true}}")


def test_part_of_a_hero_is_read_as_a_hero_file_is(report, write):
    items = "items: {horn: {carried: true, keepsake: true, bonus: {stealth: 1}}}"
    write("horn.yaml", f"title: T\n{items}\nscenes: {{a: {{end: win}}}}")
    steps = """
        - expect: {hero: {keepsakes: horn, traits: {name: Irascible, tags: Combat}}}
        - expect: {hero: {keepsakes: {keepsake: true, bonus: {Stealth: 1}}}}
    """
    assert not report(steps, "horn.yaml")
    assert "to include" in report("- expect: {hero: {keepsakes: {keepsake: false}}}", "horn.yaml")


def test_a_playthrough_with_no_expect_fails(report):
    assert "no-expect" in report("- choose: Go down")


def test_says_reaches_back_only_to_the_last_story_choice(report):
    assert "nothing shown" in report("- choose: Go down\n- expect: {says: onion}")
    assert not report("""
        - {choose: Look, dice: [1, 1, 1, 1]}
        - choose: Roll
        - expect: {says: ["You now have the felling axe", spiders]}
    """)


def test_a_first_step_scripts_the_opening_and_says_ignores_wrapping_and_emphasis(report):
    steps = """
        - {pick: 2, force: success}
        - expect: {says: [The old door is shut, The **old** door]}
        - choose: Speak
        - choose: foe
        - expect: {says: Nothing.}
        - choose: Speak
        - choose: " Friend!"
        - expect: {ending: inside}
    """
    assert not report(steps, "opening.yaml", "[mara, bram]")


def test_unmatched_dice_decisions_take_their_default_with_the_faces_given_before(report):
    assert not report("""
        - {choose: Look round, dice: [7, 9, 2, 8]}
        - choose: Pay him
        - expect: {ending: home, holds: coins == 0}
    """)


@pytest.mark.parametrize("then", ["- choose: Go down\n- expect: {scene: ford}", "- expect: {scene: bridge}"])
@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("dice: [1, 1, 1, 1, 5, 6]", "no use for `dice: [5, 6]`"),
        ("pick: 1", "no use for `pick: [1]`"),
        ("force: [failure, success]", "no use for `force: [success]`"),
        ("force: botch", "no `botch` outcome"),
    ],
)
def test_a_script_that_does_not_fit_fails_at_its_own_line(report, script, then, words):
    found = report(f"- {{choose: Look round, {script}}}\n{then}")
    assert found.startswith("t.play.yaml:4:") and words in found


def test_a_face_must_be_on_the_die(report):
    assert "a d6 cannot show 9" in report(
        "- {choose: Look, dice: [9, 1]}\n- expect: {holds: true}", hero="bram"
    )


@pytest.mark.parametrize(
    ("label", "words"),
    [("Fly", "scene `bridge` offers"), ("Pay him", "You are short."), ("''", "scene `bridge` offers")],
)
def test_a_choice_that_cannot_be_made_fails(report, label, words):
    assert words in report(f"- choose: {label}\n- expect: {{holds: true}}")


def test_nothing_can_be_chosen_after_the_end(report):
    assert "is over" in report("- choose: Sleep\n- choose: Sleep\n- expect: {holds: true}", "camp.yaml")


def test_a_fault_fails_with_both_places(report):
    found = report("- {pick: 2, force: success}\n- choose: Divide\n- expect: {holds: true}", "opening.yaml")
    assert "t.play.yaml:5:" in found and "opening.yaml:16:9: error division-by-zero" in found


def test_a_fight_that_defaults_never_finish_fails(report, write):
    write(
        "stuck.yaml",
        """
        title: Stuck
        foes: {ghost: {finesse: 5, force: 1}}
        scenes:
          crypt: {fight: {foes: [ghost], escape: false}, success: out}
          out: {end: win}
        """,
    )
    pair = "tags: [stealth], levels: [{raise: finesse, lower: insight}]"
    hero = f"{{name: Eel, rules: pool, traits: [{{name: A, {pair}}}, {{name: B, {pair}}}]}}"
    assert "endless-loop" in report("- expect: {ending: out}", "stuck.yaml", hero)


@pytest.mark.parametrize(
    ("adventure", "hero", "line"),
    [("nowhere.yaml", "mara", 1), ("camp.yaml", "nobody", 2), ("pool.yaml", "bram", 2)],
)
def test_a_wrong_adventure_or_hero_fails_at_its_line(report, write, adventure, hero, line):
    write("pool.yaml", CAMP + "    rules: pool\n")
    assert report("- expect: {holds: true}", adventure, hero).startswith(f"t.play.yaml:{line}:")


def test_from_and_set_jump_in(report):
    top = "from: ford\nset: {coins: 4, axe: yes}"
    assert not report("- expect: {scene: ford, holds: coins == 4 and has(axe)}", top=top)
    assert "t.play.yaml:5: set: {coins: 6}\n    `coins` cannot go above 5" in report(
        "- expect: {holds: true}", top="set: {coins: 6}"
    )


@pytest.mark.parametrize("first", ["- choose: Jump\n", ""])
def test_only_a_survivor_starts_another_adventure(report, first):
    steps = first + "- adventure: camp.yaml\n- expect: {holds: true}"
    assert "an ending that the hero survives" in report(steps, "camp.yaml")


def rounds(times, *labels):
    return "- adventure: camp.yaml\n".join(["".join(f"- choose: {label}\n" for label in labels)] * times)


def test_a_trait_rises_by_the_first_pair_unless_another_is_chosen(report):
    steps = rounds(2, "Argue", "Invoke Irascible") + dedent("""
        - expect: {hero: {traits: [{name: Irascible, points: 0, levels: [{raise: force}, {raise: finesse}]}]}}
        - choose: Raise Force, lower Insight
        - adventure: camp.yaml
        - expect: {holds: force == 5 and insight == 3 and finesse == 3}
    """)
    assert not report(steps, "camp.yaml")


def test_a_new_trait_is_put_off_unless_it_is_named(report):
    steps = rounds(5, "Sleep") + "- expect: {hero: {points: 5, deeds: [slept]}}\n"
    assert not report(
        steps + "- choose: Nimble\n- expect: {hero: {points: 0, traits: [Nimble]}}", "camp.yaml"
    )
    assert "still needs an answer" in report(
        steps + "- choose: Invent\n- expect: {hero: {points: 0}}", "camp.yaml"
    )
    assert "the advancement offers" in report(steps + "- choose: Zzz", "camp.yaml")


def test_mastery_and_an_invented_expertise(report):
    steps = rounds(3, "Argue") + dedent("""
        - choose: Invent your own
        - choose: Camp cook
        - choose: survival
        - expect:
            hero:
              points: 0
              training: [{name: Blacksmith, level: mastery}, {name: Camp cook, tags: [survival]}]
    """)
    assert not report(steps, "camp.yaml", "heroes/bram.yaml")
