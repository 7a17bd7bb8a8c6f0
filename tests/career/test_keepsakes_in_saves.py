"""What a hero has brought from another adventure comes back from a save as it was."""

import pytest

from lonehand.saves.changes import PutAside
from tests.career.playing import begun, choose, labels, reopened
from tests.play.stories import story
from tests.play.test_things import bringing, keepsake


def test_a_borrowed_stack_keeps_its_count_through_a_save_and_an_undo():
    sequel = story("""
        items: {gold: {from: barrow}}
        scenes:
          gate: {choices: [{say: Pay, if: has(gold), lose: gold}, {say: Stop, go: home}]}
          home: {end: win}
    """)
    hall, career = begun(sequel, bringing(keepsake("gold", stack=99, amount=50)))
    career = reopened(hall, choose(career, "Pay", "Pay"), sequel)
    assert [item.amount for item in career.run.items] == [48]
    career.undo()
    assert [item.amount for item in choose(career, "Stop").hero.keepsakes] == [49]


@pytest.mark.parametrize("text", ["", "text: A gate., "])
def test_a_keepsake_that_overfills_the_pack_is_sorted_out_in_the_first_scene(text):
    sequel = story(f"""
        pack: 1
        items: {{rope: {{weight: 1, carried: true}}, crown: {{from: barrow}}}}
        scenes:
          gate: {{{text}choices: [{{say: Wait, go: gate}}, {{say: Stop, go: home}}]}}
          home: {{end: win}}
    """)
    assert labels(begun(sequel)[1]) == ["Wait", "Stop"]
    hall, career = begun(sequel, bringing(keepsake("crown", weight=1)))
    career = reopened(hall, career, sequel)
    assert labels(career) == ["rope", "crown"]
    assert labels(choose(career, "rope", "Wait")) == ["Wait", "Stop"]
    assert [item.id for item in career.run.items] == ["crown"]


GEM = """
    id: road
    items: {gem: {name: a ruby, keepsake: true}}
    scenes:
      gate: {choices: [{say: Wait}, {say: Sell, lose: gem}, {say: Stop, go: home}]}
      home: {end: win}
"""


@pytest.mark.parametrize(("move", "kept"), [("Wait", ["jewel"]), ("Sell", [])])
def test_a_keepsake_with_a_new_id_and_its_old_name_is_not_doubled(move, kept):
    hall, career = begun(story(GEM), bringing(keepsake("gem", "road", name="a ruby")))
    career = reopened(hall, choose(career, move), story(GEM.replace("gem", "jewel")))
    assert [item.id for item in choose(career, "Stop").hero.keepsakes] == kept


@pytest.mark.parametrize(("before", "after", "at_hand"), [(20, 99, 49), (20, 20, 19), (99, 20, 20)])
def test_an_edit_to_a_stack_neither_loses_nor_makes_what_was_brought(before, after, at_hand):
    sequel = """
        items: {gold: {from: barrow, stack: %d}}
        scenes:
          gate: {choices: [{say: Pay, lose: gold}, {say: Stop, go: home}]}
          home: {end: win}
    """
    hall, career = begun(story(sequel % before), bringing(keepsake("gold", stack=99, amount=50)))
    career = reopened(hall, choose(career, "Pay"), story(sequel % after))
    assert [item.amount for item in career.run.items] == [at_hand]
    assert [item.amount for item in choose(career, "Stop").hero.keepsakes] == [49]


ROAD = """
    pack: 3
    items:
      rope: {weight: 1, carried: true}
      lamp: {weight: 1}
      map: {weight: 1}
      crown: {from: barrow}
      flask: {carried: true}
    scenes:
      gate:
        choices:
          - {say: Wait}
          - {say: Take, gain: lamp}
          - {say: Take both, gain: [lamp, map]}
          - {say: Find, gain: crown}
          - {say: Stop, go: home}
      home: {end: win}
"""
TIGHTER = [ROAD.replace("pack: 3", "pack: 2"), ROAD.replace("flask: {", "flask: {weight: 1, ")]


def crowned(*moves):
    hall, career = begun(story(ROAD), bringing(keepsake("crown", weight=1)))
    return hall, choose(career, *moves)


def held(career):
    return {item.id for item in career.run.items}


@pytest.mark.parametrize("edited", TIGHTER)
def test_a_pack_that_an_edit_overfills_costs_no_keepsake(edited):
    hall, career = crowned("Take")
    for _ in range(2):
        career = choose(reopened(hall, career, story(edited)), "Wait")
        assert held(career) == {"rope", "lamp", "flask"}
    assert [(item.id, item.amount) for item in choose(career, "Stop").hero.keepsakes] == [("crown", 1)]


@pytest.mark.parametrize("edited", TIGHTER)
def test_a_crowded_keepsake_comes_back_with_the_room(edited):
    hall, career = crowned("Take")
    career = reopened(hall, choose(reopened(hall, career, story(edited)), "Wait"), story(ROAD))
    assert held(career) == {"rope", "lamp", "flask", "crown"}

    career = reopened(hall, career, story(edited))
    career.undo()
    career.undo()
    assert held(career) == {"rope", "flask", "crown"}


@pytest.mark.parametrize(
    ("text", "offered"), [(ROAD, ["rope", "lamp", "map", "crown"]), (TIGHTER[0], ["rope", "lamp", "map"])]
)
def test_only_what_play_put_in_the_pack_must_be_left(text, offered):
    hall, career = crowned("Take both")
    career = reopened(hall, career, story(text))
    assert labels(career) == offered
    assert [item.id for item in choose(career, "map", "Stop").hero.keepsakes] == ["crown"]


def test_a_crowded_keepsake_that_is_found_again_is_not_doubled():
    hall, career = crowned("Take")
    career = choose(reopened(hall, career, story(TIGHTER[0])), "Find", "lamp", "Stop")
    assert [(item.id, item.amount) for item in career.hero.keepsakes] == [("crown", 1)]


def test_the_player_is_told_once_that_a_keepsake_is_aside():
    hall, career = crowned("Take")
    career = reopened(hall, career, story(TIGHTER[0]))
    assert career.notices() == [PutAside("crown", 1, 0, keepsake=True)]
    assert reopened(hall, choose(career, "Wait"), story(TIGHTER[0])).notices() == []
