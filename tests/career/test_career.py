from dataclasses import replace

import pytest

from lonehand.career.hall import Hall, practice
from lonehand.parsing.problems import Unreadable
from lonehand.play.moments import Ending, Fault
from lonehand.reader.adventure.story import read_adventure
from lonehand.rulesets.two_d6.hero import Area
from lonehand.saves.errors import OnAdventure, WrongRules
from lonehand.saves.record import Found
from lonehand.saves.storage import Memory
from tests.career.playing import (
    ICE_HOUSE,
    ROAD,
    begun,
    choose,
    endings,
    reopened,
    said,
    scribe,
    state,
    values,
)
from tests.play.stories import BRAM, MARA, story

CLUE = story("""
    id: clue
    scenes:
      study:
        check: {attribute: insight, tags: [investigation]}
        success: solved
        failure: solved
      solved: {end: win}
    """)


def test_an_ending_survived_gives_points_deeds_and_keepsakes_in_the_same_save():
    hall, career = begun()
    choose(career, "Arrive")
    record = hall.find("Bram")
    assert (record.hero.points, record.hero.deeds) == (1, ("arrived",))
    assert [item.name for item in record.hero.keepsakes] == ["a shell"]
    assert (record.under_way, record.finished) == (None, ["road"])
    assert endings(record) == [Found("inn", "win", "The inn")]
    assert (career.run.hero, career.hero) == (BRAM, record.hero)
    assert not career.can_undo


def test_each_replay_advances_once_and_a_loss_counts():
    hall, career = begun()
    choose(career, "Arrive")
    for ending in ("Arrive", "Turn back"):
        career.set_out(ROAD)
        career = choose(reopened(hall, career), ending)
    record = hall.find("Bram")
    assert (record.hero.points, record.chronicles["road"].survived) == (3, 3)
    assert len(record.hero.keepsakes) == 1
    assert [found.scene for found in endings(record)] == ["inn", "gave_up"]


def test_a_gain_waits_through_a_restart_until_it_is_taken():
    hall, career = begun(CLUE, MARA)
    choose(career, "Invoke").set_out(CLUE)
    choose(career, "Invoke").close()
    with hall.open("Mara") as career:
        assert [gain.trait for gain in career.hero.gains()] == ["Detective"]
        career.grow(career.hero.with_default_gains())
    hero = hall.find("Mara").hero
    assert [(trait.rating, trait.points) for trait in hero.traits] == [(1, 0), (2, 0)]
    assert hero.gains() == ()


def test_growing_refuses_an_illegal_hero_another_hero_and_one_on_an_adventure():
    hall, career = begun()
    with pytest.raises(ValueError, match="between adventures"):
        career.grow(BRAM)
    career.abandon()
    with pytest.raises(ValueError, match="same hero"):
        career.grow(MARA)
    with pytest.raises(Unreadable):
        career.grow(BRAM.with_area(Area("Blacksmith", ("combat",))))
    assert hall.find("Bram").hero == BRAM


def test_an_adventure_with_no_decision_advances_once():
    hall, _ = begun(story("scenes: {over: {end: win}}"))
    assert hall.find("Bram").hero.points == 1


def test_death_gives_nothing_and_can_be_undone_after_a_restart():
    hall, career = begun()
    career = reopened(hall, choose(career, "Walk", "Jump"))
    assert career.run.moment == Ending("death", "death")
    assert career.record.under_way.dead
    assert (career.hero, career.record.finished) == (BRAM, [])
    career.undo()
    record = hall.find("Bram")
    assert (career.run.health, values(career), record.under_way.dead) == (10, {"steps": 1}, False)
    assert endings(record) == [Found("death", "death")]


def test_setting_out_again_is_as_they_were_and_the_journal_keeps_the_attempt():
    _, career = begun()
    choose(career, "Walk", "Jump").set_out(ROAD, scribe)
    assert (career.run.health, values(career), career.can_undo) == (10, {"steps": 0}, False)
    assert said(career.journal)[:2] == ["Mile 0.", "Mile 1."]
    assert said(career.journal)[-1] == "Mile 0."


def test_wounds_never_travel():
    fall = story("scenes: {a: {damage: 4, end: loss}}")
    _, career = begun(fall)
    career.set_out(ROAD)
    assert career.run.health == 10


def test_one_adventure_at_a_time():
    hall, career = begun()
    for start in (career.set_out, career.resume):
        with pytest.raises(OnAdventure):
            start(ICE_HOUSE)
    career.abandon()
    career.set_out(ICE_HOUSE, source="here")
    assert hall.find("Bram").under_way == ("the-ice-house", "The Ice House", "here", "The yard", False)
    assert hall.find("Bram").hero == BRAM


def test_an_adventure_that_has_moved_is_found_at_its_new_source():
    hall, career = begun()
    reopened(hall, career, source="elsewhere")
    assert hall.find("Bram").under_way.source == "elsewhere"


def test_an_adventure_for_other_rules_is_refused():
    with pytest.raises(WrongRules):
        practice(BRAM).set_out(ROAD._replace(rules=("pool",)))


def test_undo_goes_back_100_decisions_and_then_to_the_start_through_restarts():
    hall, career = begun()
    career = reopened(hall, choose(career, *["Walk"] * 130))
    for left in reversed(range(100)):
        career.undo()
        if left % 40 == 0:
            career = reopened(hall, career)
    assert (values(career), career.can_undo) == ({"steps": 30}, True)
    assert said(career.journal) == [f"Mile {mile}." for mile in range(31)]
    career.undo()
    assert (values(career), career.can_undo, said(career.journal)) == ({"steps": 0}, False, ["Mile 0."])


def test_the_recap_is_what_the_last_decision_led_to():
    hall, career = begun()
    career = reopened(hall, choose(career, "Walk", "Walk"))
    assert [entry.text for entry in career.recap()] == ["Mile 2."]
    career.undo()
    assert [entry.text for entry in career.recap()] == ["Mile 1."]


def test_a_fault_changes_nothing():
    broken = story("""
        vars: {n: 0}
        scenes:
          a: {choices: [{say: Wait, text: Tick.}, {say: Share, deed: tried, set: {n: 1 // n}}]}
        """)
    storage = Memory()
    _, career = begun(broken, storage=storage)
    before = repr(state(choose(career, "Wait"))), repr(storage.files)
    with pytest.raises(Fault):
        choose(career, "Share")
    assert (repr(state(career)), repr(storage.files)) == before


def test_an_interrupt_between_the_move_and_the_save_leaves_the_decision_unmade():
    def interrupted(events):
        raise KeyboardInterrupt

    hall, career = begun()
    with pytest.raises(KeyboardInterrupt):
        career.answer(career.run.moment.options[0], interrupted)
    career.write([("notice", [("Goodbye.", "")])])
    career = reopened(hall, career)
    assert (values(career), said(career.journal)) == ({"steps": 0}, ["Mile 0.", "Goodbye."])


def test_a_hero_at_rest_keeps_everything_and_frees_the_name():
    hall, career = begun()
    choose(career, "Walk", "Jump").lay_to_rest([("ending", [("Here lies Bram.", "")])])
    career.close()
    assert (hall.heroes(), hall.find("Bram"), hall.last_played()) == ([], None, None)
    hall.enrol(replace(BRAM, summary="The second."))
    with hall.open("Bram") as second:
        second.set_out(ROAD, scribe)
    (first,) = hall.resting()
    assert (first.hero, first.under_way.dead) == (BRAM, True)
    assert said(hall.journal(first))[-1] == "Here lies Bram."
    assert said(hall.journal(hall.find("Bram"))) == ["Mile 0."]
    assert [found.kind for found in endings(first)] == ["death"]


def test_a_torn_save_does_not_raise_the_dead():
    storage = Memory()
    _, career = begun(storage=storage)
    career.lay_to_rest()
    storage.files[f"{career.record.key}.json"] = bytearray(b"{")
    assert Hall(storage).heroes() == []


def test_practice_has_undo_a_journal_and_advancement():
    career = practice(BRAM)
    career.set_out(ROAD, scribe)
    choose(career, "Walk", "Walk").undo()
    choose(career, "Arrive")
    assert (career.practice, career.hero.points) == (True, 1)
    assert said(career.journal) == ["Mile 0.", "Mile 1.", "Supper."]


@pytest.mark.parametrize("name", ["A  tale ", " ", "Cafe\u0301"])
def test_odd_ids_and_file_names_come_back_from_a_save_the_same(tmp_path, name):
    path = tmp_path / f"{name}.yaml"
    path.write_text("""
        title: Odd
        items: {k y: {keepsake: true, carried: true}}
        scenes:
          "a/b~1 #2":
            text: [{cycle: [x, y]}]
            choices: [{say: Stay, once: true, deed: a  b, go: "a/b~1 #2"}, {say: Leave, go: "010"}]
          "010": {end: win}
        """)
    odd = read_adventure(path)
    hall, career = begun(odd)
    before = state(choose(career, "Stay"))
    career = reopened(hall, career, odd)
    assert state(career) == before
    choose(career, "Leave").close()
    career = hall.open("Bram")
    career.set_out(odd)
    assert len(choose(career, "Leave").hero.keepsakes) == 1
