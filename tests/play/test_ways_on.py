"""Each way on, as the format describes it."""

import pytest

from lonehand.play.answers import gist
from lonehand.play.moments import Ending, Fault
from tests.play.stories import Player


def test_effects_happen_in_the_order_written_and_the_way_on_last():
    player = Player("""
        vars: {n: 1, m: 0}
        scenes:
          a: {go: b, set: {n: n + 1, m: n * 10}, text: "{n} and {m}"}
          b: {text: Done., end: win}
    """)
    assert player.said == ["2 and 20", "Done."]
    assert player.run.moment == Ending("b", "win")


NESTED = """
    vars: {n: 0}
    scenes:
      hall:
        text: The hall.
        set: {n: n + 1}
        choices:
          - {say: Look, text: "Seen {n}."}
          - say: Talk
            choices:
              - say: Guess
                check: {attribute: mind}
                success: {text: Right.}
                failure: {text: Wrong., back: true}
              - {say: Leave, back: true}
          - {say: Yard, go: yard}
      yard:
        choices:
          - {say: In, go: hall}
          - {say: Slip in, menu: hall}
"""


def test_a_choice_with_no_way_on_returns_to_its_menu_without_replaying_the_scene():
    assert Player(NESTED).choose("Look", "Look").said == ["Seen 1."]


def test_an_outcome_with_no_way_on_returns_to_the_innermost_menu():
    assert Player(NESTED).choose("Talk", "Guess", dice=[1, 2]).labels == ["Guess", "Leave"]


def test_back_goes_to_the_menu_that_encloses_it():
    assert Player(NESTED).choose("Talk", "Guess", dice=[6, 5]).labels == ["Look", "Talk", "Yard"]


def test_menu_skips_a_scenes_text_and_effects_and_go_does_not():
    assert Player(NESTED).choose("Yard", "Slip in").said == []
    assert Player(NESTED).choose("Yard", "Slip in", "Look").said == ["Seen 1."]
    assert Player(NESTED).choose("Yard", "In", "Look").said == ["Seen 2."]


def test_once_if_locked_and_otherwise():
    player = Player("""
        vars: {key: false}
        scenes:
          a:
            choices:
              - {say: Open, if: key, locked: No key., once: true, text: Open.}
              - {say: Hidden, if: key, once: true, text: Found.}
              - {say: Search, once: true, set: {key: true}}
            otherwise: out
          out: {end: loss}
    """)
    assert [(entry.label, entry.locked) for entry in player.run.moment.entries] == [
        ("Open", "No key."),
        ("Search", None),
    ]
    assert [entry.label for entry in player.choose("Search", "Open").run.moment.entries] == ["Hidden"]
    assert player.choose("Hidden").run.moment == Ending("out", "loss")


RIDDLE = """
    scenes:
      door:
        ask:
          - {answer: [a towel, towel], go: in}
          - {answer: hint, once: true, text: It dries.}
        otherwise: {text: No.}
      in: {end: win}
"""


@pytest.mark.parametrize("typed", ["towel", "  A   Towel! ", "TOWEL?!", "ｔｏｗｅｌ。"])
def test_an_answer_matches_whatever_the_case_spacing_and_end_punctuation(typed):
    assert Player(RIDDLE).choose(typed).run.scene == "in"


def test_an_ask_with_no_menu_round_it_asks_again():
    player = Player(RIDDLE)
    assert [player.choose(typed).said for typed in ("hint", "hint", "")] == [["It dries."], ["No."], ["No."]]


def test_a_sign_or_a_lone_mark_is_not_end_punctuation():
    assert len({gist("-3"), gist("3"), gist("?"), gist("")}) == 4


def test_a_branch_takes_the_first_on_offer_or_else_its_otherwise():
    player = Player("""
        scenes:
          a:
            choices:
              - say: Knock
                branch:
                  - {if: false, text: Never.}
                  - {once: true, text: First.}
                  - {if: false, text: Not this.}
                otherwise: {text: Last.}
    """)
    assert [player.choose("Knock").said for _ in range(3)] == [["First."], ["Last."], ["Last."]]


def test_a_random_draws_by_weight_among_those_on_offer():
    player = Player(
        """
        scenes:
          a:
            choices:
              - say: Fish
                random:
                  - {if: false, text: A whale.}
                  - {weight: 3, once: true, text: A boot.}
                otherwise: {text: Nothing.}
        """,
        picks=[2],
    )
    assert [player.choose("Fish").said for _ in range(2)] == [["A boot."], ["Nothing."]]


def test_a_call_stays_open_through_go_and_returns_to_its_then():
    player = Player("""
        scenes:
          a:
            choices:
              - {say: Shop, call: shop, then: {text: "Back, {visited(till)}."}}
              - {say: Peek, call: till}
          shop: {call: greet, then: till}
          greet: {text: Hello., return: true}
          till: {text: Till., return: true}
    """)
    assert player.choose("Shop").said == ["Hello.", "Till.", "Back, true."]
    assert player.choose("Peek").said == ["Till."]
    assert player.run.position.point.frames == ()


def test_a_scene_is_visited_once_the_story_has_moved_on_even_to_itself():
    player = Player("""
        scenes:
          a:
            text: "{visited(a)}"
            choices: [{say: Look, text: "{visited(a)}"}, {say: Again, go: a}]
    """)
    assert [player.said, player.choose("Look").said, player.choose("Again").said] == [
        ["false"],
        ["false"],
        ["true"],
    ]


@pytest.mark.parametrize(
    ("scene", "code"),
    [
        ("{go: trap}", "endless-loop"),
        ("{set: {n: n + 1}, go: trap}", "endless-loop"),
        ("{random: [{go: trap}, {go: trap}]}", "endless-loop"),
        ("{check: {attribute: mind}, success: trap, failure: trap}", "endless-loop"),
        ("{set: {n: n * n + 2}, go: trap}", "number-too-large"),
        ("{set: {n: 1 // n}, end: win}", "division-by-zero"),
        ("{text: '{1 % n}', end: win}", "division-by-zero"),
        ("{choices: [{say: Out, if: n > 0, go: a}]}", "dead-end"),
        ("{random: [{if: n > 0, go: a}]}", "dead-end"),
    ],
)
def test_a_fault_stops_with_the_scenes_name_and_leaves_the_run_as_it_was(scene, code):
    player = Player(f"vars: {{n: 0}}\nscenes:\n  a: {{choices: [{{say: In, go: trap}}]}}\n  trap: {scene}")
    before = player.run.position
    with pytest.raises(Fault, match="`trap`") as caught:
        player.choose("In")
    assert (caught.value.code, caught.value.scene, caught.value.place.line) == (code, "trap", 5)
    assert player.run.position == before


def test_a_long_loop_that_does_end_is_no_fault():
    player = Player("""
        vars: {n: 0}
        scenes:
          a: {set: {n: n + 1}, branch: [{if: n < 2000, go: a}, {go: b}]}
          b: {text: "{n}", end: win}
    """)
    assert player.said == ["2000"]


def test_ids_that_mean_something_to_the_machine_are_only_ids():
    player = Player("""
        scenes:
          "*": {go: "="}
          "=": {go: os.abort}
          os.abort: {go: state}
          state: {end: win}
    """)
    assert player.run.moment == Ending("state", "win")
