"""Faults that random play misses, each found every time and reported at its own place."""

import pytest

from lonehand.analysis.budget import Budget, Meter
from lonehand.analysis.check import findings, lives_of
from lonehand.analysis.replay import decisions, replay
from lonehand.analysis.search import sampled_search, search
from lonehand.reader.adventure.story import read_adventure
from lonehand.reader.content import bundled_adventures, ready_made_hero
from tests.play.stories import BRAM, MARA, story


def check(text, heroes=(BRAM,), budget=Budget()):  # noqa: B008
    tale = story(text)
    searches = [search(tale, lives_of(tale, hero), Meter(budget)) for hero in heroes]
    return tale, findings(tale, searches), searches


def found(text, heroes=(BRAM,)):
    return [(finding.code, finding.scene) for finding in check(text, heroes)[1]]


def twelve_doors():
    doors = (
        f"  door{n}: {{choices: [{{say: Up, go: out}}, {{say: On, go: door{n + 1}}}, {{say: Off, go: out}}]}}"
        for n in range(12)
    )
    return "scenes:\n{}\n  door12: {{choices: [{{say: Pace, text: Walls.}}]}}\n  out: {{end: win}}".format(
        "\n".join(doors)
    )


def test_a_trap_behind_twelve_doors():
    tale, (finding,), _ = check(twelve_doors())
    assert (finding.code, finding.scene, finding.place.line) == ("softlock", "door12", 15)
    assert [choice.label for choice in decisions(finding.way)] == ["On"] * 12
    assert replay(tale, BRAM, finding.way).run.scene == "door12"


def test_a_dead_end_in_one_of_65536_combinations():
    bad = [number % 3 == 0 for number in range(16)]
    test = " and ".join(f"{'' if on else 'not '}f{number}" for number, on in enumerate(bad))
    text = f"vars: {{{', '.join(f'f{number}: false' for number in range(16))}}}\nscenes:\n"
    for n in range(16):
        on = f"go: s{n + 1}"
        text += f"  s{n}: {{choices: [{{say: Up, set: {{f{n}: true}}, {on}}}, {{say: Down, {on}}}]}}\n"
    text += f"  s16: {{choices: [{{say: Out, if: not ({test}), go: out}}]}}\n  out: {{end: win}}"
    _, (finding,), _ = check(text)
    assert (finding.code, finding.scene) == ("dead-end", "s16")
    assert [choice.label == "Up" for choice in decisions(finding.way)] == bad


def test_a_trap_is_reported_at_the_trap_and_not_along_the_way():
    assert found("""
        scenes:
          a: {choices: [{say: Down, go: stair}, {say: Out, go: out}]}
          stair: {choices: [{say: Wait, text: Drip.}, {say: Down, go: cellar}]}
          cellar: {choices: [{say: On, go: vault}]}
          vault: {choices: [{say: Back, go: cellar}]}
          out: {end: win}
    """) == [("softlock", "cellar")]


@pytest.mark.parametrize("hero", [MARA, BRAM])
def test_a_trap_that_only_the_badly_hurt_fall_into(hero):
    tale, (finding,), _ = check(
        """
        foes: {dog: {finesse: 2, force: 1, health: 2}}
        scenes:
          a: {fight: {foes: [dog], escape: false}, success: pit}
          pit: {choices: [{say: Wait, text: Cold.}, {say: Climb, if: health != 2, go: out}]}
          out: {end: win}
        """,
        [hero],
    )
    run = replay(tale, hero, finding.way).run
    assert (finding.code, run.scene, run.health) == ("softlock", "pit", 2)


def test_a_fight_that_neither_side_can_end():
    text = """
        foes: {ghost: {finesse: 5}}
        scenes:
          a: {fight: {foes: [ghost], escape: false}, success: out}
          out: {end: win}
    """
    quick = MARA.risen("Detective", MARA.traits[0].levels[0]._replace(raises="finesse", lowers="force"))
    assert ("softlock", "a") not in found(text, [quick])
    quickest = quick.risen("Detective", quick.traits[1].levels[1])
    assert ("softlock", "a") in found(text, [quickest])


@pytest.mark.parametrize(
    ("step", "code"),
    [
        ("{text: 'Each gets {6 // (2 - n)}.'}", "division-by-zero"),
        ("{set: {unread: 6 % (2 - n)}}", "division-by-zero"),
        ("{set: {big: big * big}}", "number-too-large"),
        ("{branch: [{if: n == 2, go: errand}, {text: No.}]}", "no-open-call"),
    ],
)
def test_a_fault_that_would_come_at_run_time(step, code):
    tale, every, _ = check(f"""
        vars: {{n: {{start: 0, min: 0, max: 2}}, unread: {{start: 0, min: 0, max: 9}}, big: 2}}
        scenes:
          a:
            choices:
              - {{say: More, set: {{n: n + 1}}}}
              - {{say: Try, branch: [{step}]}}
              - {{say: Out, call: errand, then: out}}
          errand: {{return: true}}
          out: {{end: win}}
    """)
    (finding,) = every
    assert finding.code == replay(tale, BRAM, finding.way).fault.code == code


def test_a_trap_short_of_another_is_found_too():
    assert found("""
        scenes:
          a: {choices: [{say: Walk, go: pit}, {say: Fall, damage: 1, go: pit}, {say: Out, go: out}]}
          pit: {choices: [{say: Wait, text: Cold.}, {say: Crawl, if: health < max_health, go: deep}]}
          deep: {choices: [{say: Wait, text: Colder.}]}
          out: {end: win}
    """) == [("softlock", "pit"), ("softlock", "deep")]


def test_the_way_is_the_shortest():
    _, (finding,), _ = check("""
        vars: {laps: {start: 0, min: 0, max: 30}}
        scenes:
          a:
            choices:
              - {say: Lap, set: {laps: laps + 1}}
              - {say: Tire, if: laps == 30, go: pit}
              - {say: Detour, go: b}
          b: {choices: [{say: Drop, go: pit}, {say: Out, go: out}]}
          pit: {choices: [{say: Wait, text: Cold.}]}
          out: {end: win}
    """)
    assert [choice.label for choice in decisions(finding.way)] == ["Detour", "Drop"]


def test_a_fault_in_the_status_line_is_reported_once_there_with_nothing_behind_it():
    _, (finding,), _ = check("""
        vars: {n: 0}
        status: "{1 // n}"
        scenes:
          a: {random: [b, c]}
          b: {choices: [{say: Out, go: out}]}
          c: {choices: [{say: Out, go: out}]}
          out: {end: win}
    """)
    assert (finding.code, finding.place.line) == ("division-by-zero", 3)


def test_a_loop_that_ends_only_after_play_has_given_up():
    text = "scenes: {a: {random: [{weight: 1000000, go: a}, b]}, b: {end: win}}"
    assert found(text) == [("endless-loop", "a")]
    assert found(text.replace("1000000", "10")) == []


def test_a_trap_that_only_a_replay_falls_into():
    _, (finding, _unwinnable), _ = check("""
        items: {ring: {keepsake: true}}
        scenes:
          a: {choices: [{say: Take it, if: not has(ring), gain: ring, go: out}]}
          out: {end: win}
    """)
    assert (finding.code, [item.id for item in finding.hero.keepsakes]) == ("dead-end", ["ring"])


def test_unwinnable_names_the_heroes_and_their_deeds():
    text = "scenes: {a: {branch: [{if: did(treason), go: b}, c]}, b: {end: loss}, c: {end: win}}"
    (finding,) = check(text, [MARA, BRAM])[1]
    assert finding.message.startswith("Mara, Bram (with `treason`) cannot reach")


def test_a_choice_inside_a_branch_that_is_never_taken_is_unreachable():
    text = "scenes: {a: {branch: [{if: false, choices: [{say: Never, go: b}]}, b]}, b: {end: win}}"
    assert [finding.message for finding in check(text)[1]] == ["the choice `Never` is never on offer"]


def test_a_trigger_whose_hour_is_skipped_is_unreachable():
    assert found("""
        vars: {hour: {start: 6, min: 6, max: 12}}
        triggers: [{if: hour == 7, text: Seven.}, {if: hour == 8, text: Eight.}]
        scenes:
          a: {choices: [{say: Wait, set: {hour: hour + 2}}, {say: Out, go: b}]}
          b: {end: win}
    """) == [("unreachable", None)]


GATED = """
    scenes:
      a:
        choices:
          - {say: Out, go: lost}
          - {say: Smith, if: knows(metalwork), go: won}
          - {say: Old friend, if: did(met), go: friend}
          - {say: Never, if: force > 5, go: nowhere}
      friend: {menu: hall}
      hall: {choices: [{say: Go, go: lost}]}
      nowhere: {choices: [{say: Inside, go: won}]}
      won: {end: win}
      lost: {end: loss}
"""


def test_unreachable_is_for_every_hero_tried_and_unwinnable_for_some():
    _, every, _ = check(GATED, [MARA, BRAM])
    assert [finding.message for finding in every] == [
        "Mara cannot reach a `win` ending, whatever the choices and the dice",
        "the choice `Never` is never on offer",
        "no game reaches the scene `nowhere`",
    ]


@pytest.mark.parametrize(
    ("choice", "codes"),
    [
        ("rest: true", ["free-rest"]),
        ("rest: true, set: {day: day + 1}", ["free-rest"]),
        ("rest: true, once: true", []),
        ("rest: true, if: day < 3, set: {day: day + 1}", []),
        ("rest: true, random: [{text: Quiet.}, {go: out}]", []),
        ("check: {attribute: mind}, success: out, failure: {text: No.}", ["free-retry"]),
        ("check: {attribute: mind}, success: out, failure: {go: a}", ["free-retry"]),
        ("check: {attribute: mind}, success: out, failure: {damage: 1}", []),
        ("check: {attribute: mind}, success: out, failure: {text: No.}, botch: out", []),
        ("check: {attribute: mind}, success: {text: Yes.}, failure: out", []),
        ("if: day < 3, check: {attribute: mind}, success: out, failure: {set: {day: day + 1}}", []),
    ],
)
def test_a_rest_or_a_check_that_can_be_repeated_at_no_cost(choice, codes):
    assert found(f"""
        vars: {{day: {{start: 0, min: 0, max: 3}}}}
        scenes:
          a: {{choices: [{{say: Out, go: out}}, {{say: Try, {choice}}}]}}
          out: {{end: win}}
    """) == [(code, "a") for code in codes]


COUNTER = """
    vars: {laps: 0, hat: false}
    scenes:
      a:
        choices:
          - {say: Lap, set: {laps: laps + 1}}
          - {say: Out, go: out}
          - {say: Prize, if: laps > 100000000, go: prize}
          - {say: Cellar, if: laps == 2, go: cellar}
      cellar: {choices: [{say: Pace, text: Walls.}]}
      prize: {end: win}
      out: {end: loss}
"""


def test_a_partial_search_says_so_reports_only_what_is_real_and_names_the_counter():
    _, every, (searched,) = check(COUNTER, budget=Budget(seconds=1))
    assert (searched.excess.spent, searched.excess.variables[0][0]) == ("time", "laps")
    assert {finding.code for finding in every} <= {"softlock"}
    assert searched.games > 0


def test_a_partial_search_still_finds_a_trap(monkeypatch):
    monkeypatch.setattr("lonehand.analysis.budget.monotonic", iter(range(10**9)).__next__)
    _, every, (searched,) = check(COUNTER, budget=Budget(seconds=4000))
    assert searched.excess is not None
    assert [(finding.code, finding.scene) for finding in every] == [("softlock", "cellar")]


def test_sampling_finds_faults_when_there_is_no_room_to_search():
    text = "vars: {n: 0}\nscenes: {a: {choices: [{say: In, go: b}]}, b: {set: {n: n + 1}, go: b}}"
    _, every, (searched,) = check(text, budget=Budget(seconds=5, megabytes=1))
    assert searched.excess.spent == "memory"
    assert [(finding.code, finding.scene) for finding in every] == [("endless-loop", "b")]


def test_sampling_proves_a_small_trap():
    text = """
        scenes:
          a: {choices: [{say: In, go: pit}, {say: Out, go: out}]}
          pit: {choices: [{say: Wait, text: Cold.}]}
          out: {end: win}
    """
    tale = story(text)
    (finding,) = sampled_search(tale, (BRAM,), "time", Meter(Budget(seconds=600))).findings
    assert (finding.code, finding.scene, len(finding.way)) == ("softlock", "pit", 1)


@pytest.mark.parametrize("name", bundled_adventures())
def test_no_bundled_adventure_has_an_error(name):
    tale = read_adventure(bundled_adventures()[name])
    searched = search(tale, lives_of(tale, ready_made_hero("Bram")), Meter(Budget(300, 4000)))
    assert (searched.findings, searched.excess) == ([], None)
