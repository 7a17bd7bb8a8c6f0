"""Faults that random play misses, each found every time and reported at its own place."""

import pytest

from benchmarks.keeps import as_yaml, keep
from lonehand.analysis.budget import Budget, Meter
from lonehand.analysis.proof import prove
from lonehand.play.moments import Choice
from lonehand.reader.adventure.story import read_adventure
from lonehand.reader.content import bundled_adventures, ready_made_hero
from tests.play.stories import BRAM, EXAMPLES, MARA, story

OPEN_BOOKS = EXAMPLES.parent.parent / "benchmarks/books/open"


def check(text, heroes=(BRAM,), budget=Budget()):  # noqa: B008
    """The findings in the order of the file, and the whole proof."""
    proof = prove(story(text), heroes, Meter(budget))
    return sorted(proof.findings, key=lambda finding: finding.place), proof


def found(text, heroes=(BRAM,)):
    findings, proof = check(text, heroes)
    assert proof.complete and not any(each.unsettled for each in proof.verdicts)
    return [(finding.code, finding.scene) for finding in findings]


def labels(finding):
    return [option.label for option, _ in finding.game.turns if isinstance(option, Choice)]


def twelve_doors():
    doors = (
        f"  door{n}: {{choices: [{{say: Up, go: out}}, {{say: On, go: door{n + 1}}}, {{say: Off, go: out}}]}}"
        for n in range(12)
    )
    return "scenes:\n{}\n  door12: {{choices: [{{say: Pace, text: Walls.}}]}}\n  out: {{end: win}}".format(
        "\n".join(doors)
    )


def test_a_trap_behind_twelve_doors():
    (finding,), _ = check(twelve_doors())
    assert (finding.code, finding.scene, finding.place.line) == ("softlock", "door12", 15)
    assert labels(finding) == ["On"] * 12
    assert finding.game.run.scene == "door12"


def test_a_dead_end_in_one_of_65536_combinations():
    bad = [number % 3 == 0 for number in range(16)]
    test = " and ".join(f"{'' if on else 'not '}f{number}" for number, on in enumerate(bad))
    text = f"vars: {{{', '.join(f'f{number}: false' for number in range(16))}}}\nscenes:\n"
    for n in range(16):
        on = f"go: s{n + 1}"
        text += f"  s{n}: {{choices: [{{say: Up, set: {{f{n}: true}}, {on}}}, {{say: Down, {on}}}]}}\n"
    text += f"  s16: {{choices: [{{say: Out, if: not ({test}), go: out}}]}}\n  out: {{end: win}}"
    (finding,), _ = check(text)
    assert (finding.code, finding.scene) == ("dead-end", "s16")
    assert [label == "Up" for label in labels(finding)] == bad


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
    (finding,), _ = check(
        """
        foes: {dog: {finesse: 2, force: 1, health: 2}}
        scenes:
          a: {fight: {foes: [dog], escape: false}, success: pit}
          pit: {choices: [{say: Wait, text: Cold.}, {say: Climb, if: health != 2, go: out}]}
          out: {end: win}
        """,
        [hero],
    )
    run = finding.game.run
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
    every, _ = check(f"""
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
    assert finding.code == finding.game.fault.code == code


def test_a_trap_short_of_another_is_found_too():
    assert found("""
        scenes:
          a: {choices: [{say: Walk, go: pit}, {say: Fall, damage: 1, go: pit}, {say: Out, go: out}]}
          pit: {choices: [{say: Wait, text: Cold.}, {say: Crawl, if: health < max_health, go: deep}]}
          deep: {choices: [{say: Wait, text: Colder.}]}
          out: {end: win}
    """) == [("softlock", "pit"), ("softlock", "deep")]


def test_the_way_is_the_shortest():
    (finding,), _ = check("""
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
    assert labels(finding) == ["Detour", "Drop"]


def test_a_fault_in_the_status_line_is_reported_once_there_with_nothing_behind_it():
    (finding,), _ = check("""
        vars: {n: 0}
        status: "{1 // n}"
        scenes:
          a: {random: [b, c]}
          b: {choices: [{say: Out, go: out}]}
          c: {choices: [{say: Out, go: out}]}
          out: {end: win}
    """)
    assert (finding.code, finding.place.line) == ("division-by-zero", 3)


def test_a_trap_that_only_a_replay_falls_into():
    (finding, _unwinnable), _ = check("""
        items: {ring: {keepsake: true}}
        scenes:
          a: {choices: [{say: Take it, if: not has(ring), gain: ring, go: out}]}
          out: {end: win}
    """)
    assert (finding.code, [item.id for item in finding.hero.keepsakes]) == ("dead-end", ["ring"])


def test_unwinnable_names_the_heroes_and_their_deeds():
    text = "scenes: {a: {branch: [{if: did(treason), go: b}, c]}, b: {end: loss}, c: {end: win}}"
    (finding,) = check(text, [MARA, BRAM])[0]
    assert finding.message.startswith("Mara, Bram (with `treason`) cannot reach")


def test_a_story_that_opens_on_its_win_can_be_won():
    assert check("scenes: {a: {end: win}}")[0] == []


def test_a_choice_inside_a_branch_that_is_never_taken_is_unreachable():
    text = "scenes: {a: {branch: [{if: false, choices: [{say: Never, go: b}]}, b]}, b: {end: win}}"
    assert [finding.message for finding in check(text)[0]] == [
        "this entry is never taken: its `if` never holds"
    ]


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
          - {say: Never, if: health > 50, go: nowhere}
      friend: {menu: hall}
      hall: {choices: [{say: Go, go: lost}]}
      nowhere: {choices: [{say: Inside, go: won}]}
      won: {end: win}
      lost: {end: loss}
"""


def test_unreachable_is_for_every_hero_tried_and_unwinnable_for_some():
    every, _ = check(GATED, [MARA, BRAM])
    assert [finding.message for finding in every] == [
        "Mara cannot reach a `win` ending, whatever the choices and the dice: it is for another kind of hero",
        "the choice `Never` is never on offer: Health is at most 10 here, and this needs 51. "
        "So no game reaches the scene `nowhere`",
    ]


@pytest.mark.parametrize(
    "gate",
    [
        "choices: [{say: Tend him, if: knows(medicine), go: ward}, {say: Out, go: out}]",
        "branch: [{if: force > 20, go: ward}, out]",
        "branch: [{if: not knows(medicine), go: out}, ward]",
    ],
)
def test_what_another_kind_of_hero_could_reach_is_not_unreachable(gate):
    rest = "ward: {go: thanks}, thanks: {end: win}, out: {end: win}, attic: {go: out}"
    every, proof = check(f"scenes: {{a: {{{gate}}}, {rest}}}")
    assert [finding.message for finding in every] == ["no game reaches the scene `attic`"]
    assert {"ward", "thanks"} <= {finding.scene for finding in proof.unseen}


@pytest.mark.parametrize(
    ("look", "codes"), [("text: Grey.", []), ("text: Grey., heal: 1", [("doomed", "a")])]
)
def test_an_anytime_choice_that_only_shows_text_makes_no_loop(look, codes):
    scenes = "{a: {choices: [{say: Down, go: b}, {say: Out, go: w}]}, b: {choices: [{say: Go, go: l}]}"
    text = f"anytime: [{{say: Look, {look}}}]\nscenes: {scenes}, l: {{end: loss}}, w: {{end: win}}}}"
    assert found(text) == codes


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


def test_a_counter_with_no_bounds_does_not_stop_the_proof():
    every, proof = check(COUNTER, budget=Budget(seconds=5))
    assert proof.complete
    assert [(finding.code, finding.scene) for finding in every] == [("softlock", "cellar")]
    assert [finding.message for finding in proof.unseen] == [
        "the choice `Prize`",
        "the scene `prize`",
    ]


@pytest.mark.parametrize(
    ("change", "test"), [("n + 1", "n >= 3"), ("n - 2", "n < -3"), ("n + 1d6", "n % 2 == 1")]
)
def test_a_way_out_may_wait_for_a_counter_with_no_bounds(change, test):
    every, proof = check(f"""
        vars: {{n: 0}}
        scenes:
          a: {{choices: [{{say: Count, set: {{n: {change}}}}}, {{say: Out, if: {test}, go: b}}]}}
          b: {{end: win}}
    """)
    assert (every, proof.complete) == ([], True)


@pytest.mark.parametrize("declared", ["0", "{start: 0, min: 0}", "{start: 1, min: 0}", "{start: 0, max: 5}"])
def test_a_counter_with_no_bounds_is_not_taken_to_stand_still(declared):
    assert found(f"""
        vars: {{n: {declared}}}
        scenes:
          a: {{choices: [{{say: Count, set: {{n: n + 1}}}}, {{say: Out, if: n < 3, go: b}}]}}
          b: {{end: win}}
    """) == [("softlock", "a")]


def test_a_long_row_of_draws_with_no_loop_is_too_long_for_play(monkeypatch):
    for name in ("play.run.MOST_CHANCES", "analysis.long_runs.MOST_CHANCES"):
        monkeypatch.setattr(f"lonehand.{name}", 100)
    for count, codes in ((90, []), (110, ["endless-loop"])):
        row = ", ".join(f"s{n}: {{random: [s{n + 1}]}}" for n in range(count))
        text = f"scenes: {{a: {{choices: [{{say: On, go: s0}}]}}, {row}, s{count}: {{end: win}}}}"
        assert [code for code, _ in found(text)] == codes


def test_a_counter_with_no_bounds_may_go_below_its_start():
    assert found("""
        vars: {n: 0}
        scenes:
          a: {choices: [{say: Owe, once: true, set: {n: n - 1}}, {say: Out, if: n >= 0, go: b}]}
          b: {end: win}
    """) == [("dead-end", "a")]


def test_what_is_neither_reached_nor_ruled_out_is_a_doubt_in_the_authors_terms():
    text = """
        vars: {laps: 0, tied: false}
        scenes:
          a:
            choices:
              - {say: Lap, set: {laps: laps + 1}}
              - {say: Tie, set: {tied: true}}
              - {say: Take the rope, gain: rope}
              - {say: Stop, go: b}
          b: {choices: [{say: Out, if: laps < 100000000 or has(rope) or not tied, go: out}]}
          out: {end: win}
    """
    (finding,), proof = check(text, budget=Budget(seconds=2))
    assert (finding.code, finding.scene, proof.complete) == ("doubt", "b", False)
    assert finding.message.endswith("It depends on `laps`")


def test_a_search_with_no_room_is_not_complete():
    every, proof = check(twelve_doors(), budget=Budget(seconds=1e-5))
    assert (every, proof.complete, proof.verdicts[0].ran_out) == ([], False, "time")


@pytest.mark.parametrize(("once", "codes"), [("true", []), ("false", ["endless-loop"])])
def test_a_fight_whose_events_undo_every_round_can_never_end(once, codes):
    every = found(f"""
        foes: {{troll: {{strength: 2, agility: 2, health: 20}}}}
        scenes:
          a: {{choices: [{{say: Leave, go: out}}, {{say: Fight, go: b}}]}}
          b:
            fight: {{foes: [troll], escape: false, events: [{{once: {once}, foe_heal: 20, heal: 9}}]}}
            success: out
          out: {{end: win}}
    """)
    assert [code for code, _ in every] == codes


KEY = """
    items: {key: {carried: true}}
    scenes:
      hall:
        choices:
          - {say: Sell the key, if: has(key), lose: key}
          - {say: Unlock the tomb, if: has(key), go: won}
          - {say: Kick the door, damage: 1}
          - {say: Give up, if: %s, go: home}
      won: {end: win}
      home: {end: loss}
"""


@pytest.mark.parametrize("hero", [MARA, BRAM])
def test_dying_is_no_way_out(hero):
    (finding,), _ = check(KEY % "has(key)", [hero])
    assert (finding.code, labels(finding)) == ("softlock", ["Sell the key"])


def test_a_story_that_only_runs_downhill_is_neither_a_trap_nor_doomed():
    assert not found("""
        scenes:
          a: {choices: [{say: Wait, text: Hm.}, {say: Win, go: won}, {say: Fall, go: b}, {say: Stray, go: c}]}
          b: {choices: [{say: Flail, once: true, damage: 1}, {say: Land, damage: 99}]}
          c: {choices: [{say: Look, once: true, text: Fog.}, {say: On, go: lost}]}
          won: {end: win}
          lost: {end: loss}
    """)


def test_the_step_that_dooms_a_game_is_named_unless_the_author_means_it():
    (finding,), _ = check(KEY % "true")
    assert (finding.code, finding.place.line) == ("doomed", 6)
    assert labels(finding) == ["Sell the key"]
    assert not found((KEY % "true").replace("lose: key", "lose: key, doomed: true"))
    assert found((KEY % "true").replace("end: win", "end: loss")) == [("unwinnable", "hall")]


def test_a_doom_that_is_meant_does_not_hide_another():
    text = (KEY % "true").replace("lose: key}", "lose: key, doomed: true}")
    (finding,), _ = check(text.replace("Kick the door, damage: 1", "Juggle, lose: key"))
    assert (finding.code, "`Juggle`" in finding.message) == ("doomed", True)


def test_every_mix_of_deeds_and_any_number_of_a_keepsake_is_covered():
    (finding, _unwinnable), _ = check("""
        items: {gold: {from: mine, stack: 999999}}
        scenes:
          a:
            choices:
              - {say: Out, if: did(killed) or not did(spared) or amount(gold) != 31337, go: out}
          out: {end: win}
    """)
    assert (finding.code, finding.hero.deeds) == ("dead-end", ("spared",))
    assert [(item.id, item.amount) for item in finding.hero.keepsakes] == [("gold", 31337)]


@pytest.mark.parametrize("gift", ["", "{say: Beg, once: true, gain: gold},"])
@pytest.mark.parametrize(("stack", "codes"), [("", ["dead-end"]), (", stack: 1", [])])
def test_a_hero_may_bring_several_of_a_borrowed_item_that_is_never_counted(gift, stack, codes):
    every, _ = check(f"""
        items: {{gold: {{from: barrow{stack}}}}}
        scenes:
          a: {{choices: [{gift} {{say: Pay, if: has(gold), lose: gold, go: b}}, {{say: Leave, go: out}}]}}
          b: {{choices: [{{say: Go, if: not has(gold), go: out}}]}}
          out: {{end: win}}
    """)
    assert [finding.code for finding in every] == codes
    for finding in every:
        assert labels(finding)[-1] == "Pay"
        assert "dead-end" in finding.game.fault.args


def test_what_needs_an_item_that_nothing_gives_is_unreachable_in_an_open_book():
    book = keep(30)
    for scene in book["scenes"].values():
        scene.get("choices", [])[:] = [
            each for each in scene.get("choices", []) if each.get("gain") != "key28"
        ]
    del book["title"]
    messages = [finding.message for finding in check(as_yaml(book))[0]]
    assert messages == [
        "the choice `Take the door to room 28` is never on offer: nothing gives `key28`. "
        "So no game reaches the scenes `room28` and `guard28`"
    ]


@pytest.mark.parametrize(("weight", "codes"), [(3500, ["endless-loop"]), (400, [])])
def test_a_long_wait_is_an_error_if_play_gives_up_more_than_once_in_a_billion(weight, codes):
    # Play gives up after 10,000 draws: (3500/3501)^10000 is 0.06, and (400/401)^10000 is 1.4e-11.
    every, _ = check(f"scenes: {{a: {{random: [{{weight: {weight}, go: a}}, b]}}, b: {{end: win}}}}")
    assert [each.code for each in every] == [each.game.fault.code for each in every] == codes


def proved(path, hero):
    return prove(read_adventure(path), [ready_made_hero(hero)], Meter(Budget()))


def test_a_trap_deep_in_an_open_book_is_found_by_a_short_way():
    proof = proved(OPEN_BOOKS / "keep-24-trap.yaml", "Bram")
    (finding,) = proof.findings
    assert (finding.code, finding.scene, proof.complete) == ("softlock", "pit", True)
    assert len(finding.game.turns) < 150
    assert finding.game.run.scene == "pit"


@pytest.mark.parametrize(
    "path",
    [
        OPEN_BOOKS / "keep-24.yaml",
        OPEN_BOOKS / "season-24.yaml",
        EXAMPLES / "barrow",
        *bundled_adventures().values(),
    ],
    ids=lambda path: path.name,
)
def test_a_sound_book_is_proved(path):
    proof = proved(path, "Bram")
    assert (proof.findings, proof.complete) == ([], True)
