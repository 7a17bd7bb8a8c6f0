"""What is legal but very likely a slip gets a warning, and what may well be meant gets none."""

import pytest

from lonehand.reader.adventure.story import read_adventure
from lonehand.reader.content import bundled_adventures
from tests.reader.desk import VARS, book, said, warnings

ASK = "ask:\n- answer: %s\n  go: b\notherwise: b"
DEEDS = "deed: [told_bees, opened_door_1, won_the_long_race, ran]"
SHOWN = DEEDS + "\nset: {mood: Sour}\ngo: b\ntext:\n- text: A\n  if: %s"


@pytest.mark.parametrize(
    ("scene", "code", "words"),
    [
        (ASK % "honeycomb, a honeycomb, comb", "joined-list", "`[honeycomb, a honeycomb, comb]`"),
        ("deed: swam,sang\ngo: b", "joined-list", "`[swam,sang]`"),
        ("text: |\n  Rain.\n  - if: lit\n    text: A lamp.\ngo: b", "key-in-prose", "make the `text` a list"),
        ("text: >\n  Rain.\n  - say: Leave\ngo: b", "key-in-prose", "further left"),
        ("text: |\n  Rain.\n  *if lit\n  A lamp.\ngo: b", "key-in-prose", "an `if`"),
        ("text: &so on\ngo: b", "lost-word", "quotes"),
        ("choices: [{say: &then run, go: b}]", "lost-word", "quotes"),
        (SHOWN % 'mood == "sour"', "never-given", "did you mean `Sour`?"),
        (SHOWN % 'lit or "xyz" != mood', "never-given", "only ever `calm` or `Sour`"),
        ("""text: 'A{"!" if mood == "clam" else "."}'\ngo: b""", "never-given", "`calm`?"),
        (SHOWN % "did(told_bess)", "similar-deed", "did you mean `told_bees`?"),
        (SHOWN % "did(tlod_bees)", "similar-deed", "`told_bees`?"),
        (SHOWN % "did(Ran)", "similar-deed", "`ran`?"),
    ],
)
def test_a_slip(desk, scene, code, words):
    (warning,) = warnings(desk.write(book(scene)))
    assert (warning.code, warning.severity, warning.scene) == (code, "warning", "a")
    assert words in said(warning)


@pytest.mark.parametrize(
    "scene",
    [
        *(ASK % answer for answer in ("'Open, sesame'", "[comb, a comb]", "1,000")),
        "text: [&dust Dust., *dust, '&so on', Salt & pepper.]\ngo: b",
        SHOWN % 'mood == "Sour" or mood == "calm" or hero == "Zed"',
        SHOWN % "did(told_bees) or did(opened_door_2) or did(lost_the_long_race) or did(run) or did(swam)",
    ],
)
def test_no_slip(desk, scene):
    assert warnings(desk.write(book(scene))) == []


def test_a_slip_in_a_define_is_shown_there_once(desk):
    top = f'{VARS}define:\n  cross: mood == "Calm"\n'
    (warning,) = warnings(desk.write(book("text: ['{cross}', '{not cross}']\ngo: b", top)))
    assert warning.place[1:3] == (4, 18)


def test_a_slip_does_not_stop_the_story_from_being_read(desk):
    assert read_adventure(desk.write(book(ASK % "a, b"))).steps[1].answers == ("a, b",)


@pytest.mark.parametrize("id", bundled_adventures())
def test_the_bundled_adventures_have_none(id):
    assert warnings(bundled_adventures()[id]) == []


def test_a_percentage_that_would_start_as_text(desk):
    (warning,) = warnings(desk.write("title: T\nvars: {trust: 50%}\nscenes: {a: {end: win}}"))
    assert (warning.code, "{start: 50, min: 0, max: 100}" in warning.fix) == ("stray-sign", True)


def test_prose_may_have_colons_and_emphasis(desk):
    scene = "text: |\n  *if only*, she says.\n  They say: go: now.\n  Go: that is all.\ngo: b"
    assert warnings(desk.write(book(scene))) == []
