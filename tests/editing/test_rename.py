import pytest

from lonehand.editing.rename import Refused, rename
from lonehand.reader.adventure.story import read_adventure
from tests.career.playing import begun, choose, labels, reopened, values
from tests.editing.desk import MAIN, Desk, scene


def renamed(files, new="fresh"):
    desk = Desk(files)
    return desk.after(rename(desk.workspace, desk.cursor, new))


def book(section):
    return f"title: T\n{section}\n" + ("" if "scenes" in section else "scenes:\n  a: {deed: x, end: win}\n")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("vars:\n  o‸ld: 3  # Old.", "vars:\n  fresh: {start: 3, was: old}  # Old."),
        ("vars:\n  o‸ld: Yes, sir", "vars:\n  fresh: {start: 'Yes, sir', was: old}"),
        ("vars: {o‸ld: '3'}", "vars: {fresh: {start: '3', was: old}}"),
        ("vars: {o‸ld: {start: 3 , was: a}}", "vars: {fresh: {start: 3 , was: [a, old]}}"),
        ("vars: {o‸ld: {start: 3, was: [a]}}", "vars: {fresh: {start: 3, was: [a, old]}}"),
        ("vars: {o‸ld: {start: 3, was: [fresh, b]}}", "vars: {fresh: {start: 3, was: [old, b]}}"),
        ("items:\n  o‸ld:", "items:\n  fresh: {name: old, was: old}"),
        (
            "items:\n  o‸ld:\n    name: A\n    was:\n    - a",
            "items:\n  fresh:\n    name: A\n    was:\n    - a\n    - old",
        ),
        ("foes:\n  o‸ld:  # Big.\n     name: Old", "foes:\n  fresh:  # Big.\n     was: old\n     name: Old"),
        ("foes:\n  a: &a {name: A}\n  o‸ld: *a", "foes:\n  a: &a {name: A}\n  fresh: {<<: *a, was: old}"),
        (
            "scenes:\n  o‸ld: {text: The old mill., go: old}",
            "scenes:\n  fresh: {text: The old mill., go: fresh, was: old}",
        ),
        (
            "scenes:\n  a: {deed: o‸ld, end: win}",
            "deeds:\n  fresh: {was: old}\nscenes:\n  a: {deed: fresh, end: win}",
        ),
        (
            "deeds:\n  o‸ld: >\n    Did it.\nscenes: {a: {deed: old, end: win}}",
            "deeds:\n  fresh:\n    was: old\n    text: >\n      Did it.\n"
            "scenes: {a: {deed: fresh, end: win}}",
        ),
        (
            "scenes:\n  a: {end: win}\n  dea‸th: {end: death}",
            "death: fresh\nscenes:\n  a: {end: win}\n  fresh: {end: death, was: death}",
        ),
        ("define: {o‸ld(n): n, b: old(1)}", "define: {fresh(n): n, b: fresh(1)}"),
        ("routines: {o‸ld: {heal: 1}, b: [old]}", "routines: {fresh: {heal: 1}, b: [fresh]}"),
        (
            "snippets: {o‸ld: A., b: ['{old}', {snippet: old}]}",
            "snippets: {fresh: A., b: ['{fresh}', {snippet: fresh}]}",
        ),
    ],
)
def test_was_is_added_and_the_rest_is_left_as_written(before, after):
    assert renamed(book(before))[MAIN] == book(after)


def test_uses_in_meters_routines_snippets_items_and_clues_follow():
    text = """\
vars: {old: {start: 1, min: 0, max: 9}}
sheet: {meter: old, name: '{old}'}
routines: {r: {if: old > 1, heal: old}}
snippets: {s: '{old}'}
define: {f(n): n + old}
items: {lamp: {if: old > 1}}
scenes: {a: {input: old, clue: {if: old > 1, value: old}, then: {roll: d6 < old, success: a, failure: a}}}"""
    made = renamed(book(text.replace("old", "o‸ld", 1)))[MAIN]
    assert made == book(text.replace("old", "fresh").replace("max: 9", "max: 9, was: old"))


def test_an_id_that_is_no_plain_word_is_quoted_in_expressions():
    text = 'scenes:\n  o‸ld: {text: "{visited(old)}", end: win}'
    assert "\"{visited('new-id')}\"" in renamed(book(text), "new-id")[MAIN]


def test_playthroughs_follow_but_only_where_they_play_this_adventure():
    play = (
        "adventure: ..\nhero: Mara\nfrom: ba‸nk\nsteps:\n- adventure: ../../b.yaml\n- expect: {scene: bank}\n"
    )
    other = "title: B\nscenes:\n  bank: {end: win}\n"
    made = renamed({f"a/{MAIN}": scene("go: bank"), "a/tests/a.play.yaml": play, "b.yaml": other})
    assert made["a/tests/a.play.yaml"] == play.replace("ba‸nk", "fresh")
    assert (made[f"a/{MAIN}"], made["b.yaml"]) == (
        scene("was: bank\ngo: fresh").replace("bank:", "fresh:"),
        other,
    )


def test_a_deed_and_a_keepsake_are_renamed_in_the_sequel_too():
    first = "title: A\nitems: {horn: {name: H, keepsake: true}}\nscenes: {a: {deed: won, end: win}}\n"
    sequel = "title: B\nitems: {horn: {from: a}}\nscenes: {a: {text: '{did(won)} {has(horn)}', end: win}}\n"
    stranger = "title: C\nitems: {horn: {}}\nscenes: {a: {gain: horn, end: win}}\n"
    hero = "name: Hob\nrules: 2d6\ntraining: [Blacksmith, Drover]\ndeeds: [won]\n"
    others = {"b.yaml": sequel, "c.yaml": stranger, "hob.yaml": hero}
    made = renamed({"a.yaml": first.replace("won", "w‸on"), **others})
    assert "deeds:\n  fresh: {was: won}" in made["b.yaml"] and "did(fresh)" in made["b.yaml"]
    assert made["hob.yaml"].endswith("[fresh]\n")
    made = renamed({"a.yaml": first.replace("horn", "h‸orn"), **others})
    assert "{fresh: {from: a, name: horn, was: horn}}" in made["b.yaml"] and made["c.yaml"] == stranger


@pytest.mark.parametrize(
    ("body", "new", "why"),
    [
        ("go: ba‸nk", "north-gate", "already named"),
        ("go: ba‸nk", "death", "already named"),
        ("go: ba‸nk", "a: b", "letters"),
        ("go: ba‸nk", "", "letters"),
        ("go: now‸here", "x", "not this adventure's own"),
        ("gain: ro‸pe\ngo: bank", "x", "not this adventure's own"),
        ("gain: [ho‸rn, rope]\ngo: bank", "rope", "already named"),
        ("text: '{did(els‸ewhere)}'\ngo: bank", "x", "not this adventure's own"),
        ("damage: co‸ins\ngo: bank", "health", "would cause an error"),
        ("damage: co‸ins\ngo: bank", "rich", "would cause an error"),
        ("damage: co‸ins + load\ngo: bank", "load", "what some other name means"),
        ("damage: co‸ins\nset: {lti: coins > 1}\ngo: bank", "x", "line 24: no variable `lti`"),
        ("text: Th‸e bank.", "x", "no name here"),
    ],
)
def test_it_is_refused_rather_than_done_in_part(body, new, why):
    with pytest.raises(Refused, match=why):
        renamed(scene(body), new)


def test_a_sequel_whose_error_may_hide_a_deed_stops_it():
    sequel = "title: B\nscenes:\n  a:\n    text: 'Oh: {did(won)}\n    end: win\n"
    with pytest.raises(Refused, match=r"b\.yaml, line 4"):
        renamed({"a.yaml": book("scenes: {a: {deed: w‸on, end: win}}"), "b.yaml": sequel})


def test_a_playthrough_in_json_follows_and_another_adventures_namesake_does_not():
    first = "title: A\nitems: {h‸orn: {keepsake: true}}\nscenes: {a: {end: win}}\n"
    has = '{"expect": {"has": {"horn": 0}}}'
    play = f'{{"adventure": "a.yaml", "steps": [{has}, {{"adventure": "b.yaml"}}, {has}]}}'
    made = renamed({"a.yaml": first, "b.yaml": book("items: {horn: {}}"), "a.play.yaml": play})
    assert made["a.play.yaml"] == play.replace("horn", "fresh", 1)


def test_a_broken_playthrough_that_has_the_word_stops_it_and_an_unwritten_scene_does_not():
    with pytest.raises(Refused, match=r"a\.play\.yaml, line 3"):
        renamed({MAIN: scene("go: ba‸nk"), "a.play.yaml": "adventure: .\nsteps:\n- expect: {scene: bank\n"})
    assert "fresh: {start: false, was: lit}" in renamed(scene("set: {l‸it: true}\ngo: unwritten"))[MAIN]


SAVED = """\
title: T
id: tale
vars: {coins: 0}
items: {horn: {stack: 5}}
foes: {eel: {health: 9}}
routines: {tick: {text: {sequence: [One., Two.]}}}
triggers: {if: coins > 0, gain: horn}
scenes:
  gate: {go: hut}
  hut:
    choices:
      - {say: Dig, once: true, set: {coins: 7}, gain: horn, deed: dug, do: tick}
      - {say: Fight, fight: eel, success: end, failure: end}
      - {say: Boast, if: did(dug) and amount(horn) == 2 and coins == 7 and visited(gate)}
  end: {end: win}
"""


def test_a_real_save_follows_a_rename_of_every_kind(tmp_path):
    def story(text):
        (tmp_path / MAIN).write_text(text)
        return read_adventure(tmp_path)

    text = SAVED
    for old in ("gate", "hut", "coins", "horn", "eel", "dug", "tick"):
        text = renamed(text.replace(old, f"‸{old}", 1), f"new_{old}")[MAIN]
    hall, career = begun(story(SAVED))
    choose(career, "Dig")
    career = reopened(hall, career, story(text))
    assert (labels(career), values(career)) == (["Fight", "Boast"], {"new_coins": 7})
    assert career.notices() == []
