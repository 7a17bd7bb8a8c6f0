"""Saved and reopened at every step, a game equals one that was never broken off."""

import pytest

from lonehand.career.hall import practice
from lonehand.play.moments import Fault
from lonehand.reader.adventure.story import read_adventure
from lonehand.reader.content import bundled_adventures
from tests.analysis.generated import generated
from tests.career.playing import ICE_HOUSE, begun, reopened, said, scribe, state, wander
from tests.play.stories import BRAM, MARA

HEROES = pytest.mark.parametrize("hero", [MARA, BRAM], ids=["pool", "2d6"])


def play_both(story, hero, seed, steps):
    """Gives the positions that were saved and reopened."""
    unbroken, positions = practice(hero), []
    try:
        unbroken.set_out(story, scribe, seed=seed)
    except Fault:
        return []
    hall, career = begun(story, hero, seed=seed)
    for step in range(steps):
        if not unbroken.record.under_way:
            break
        career = reopened(hall, career, story)
        assert career.run.events == []
        assert state(career) == state(unbroken)
        positions.append(career.run.position)
        if career.record.under_way.dead and not career.can_undo:
            break
        try:
            wander(unbroken, f"{seed} {step}")
        except Fault:
            with pytest.raises(Fault):
                wander(career, f"{seed} {step}")
        else:
            wander(career, f"{seed} {step}")
    record = hall.find(hero.name)
    assert record._replace(key="") == unbroken.record._replace(key="")
    assert said(hall.journal(record)) == said(unbroken.journal)
    assert hall.notices() == []
    return positions


@HEROES
def test_in_mid_fight_with_an_open_call(hero):
    positions = [position for seed in range(8) for position in play_both(ICE_HOUSE, hero, seed, 30)]
    assert sum(bool(position.phase and position.point.frames) for position in positions) > 20


@HEROES
def test_adventures_that_use_every_feature(hero):
    positions = [position for seed in range(70) for position in play_both(generated(seed), hero, seed, 14)]
    assert len(positions) > 300
    assert any(position.point.frames for position in positions)
    assert any(position.phase for position in positions)


@HEROES
def test_a_bundled_adventure(hero):
    assert play_both(read_adventure(bundled_adventures()["low-water"]), hero, 1, 40)
