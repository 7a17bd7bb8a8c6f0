"""`rules: none`, `heroes`, `visitors`, `look` and meters, as they are read."""

import pytest

from lonehand.story.look import contrast
from tests.reader.desk import book, said

NONE = "rules: none\n"
WICK = "{name: Wick, rules: 2d6, training: [Blacksmith, Drover]}"
BOLD = "vars: {bold: {start: 5, min: 0, max: 9}, loose: 3, lit: false}\ndefine: {shy: 9 - bold}\n"
ON = "go: b"


@pytest.mark.parametrize(
    ("scene", "top", "code", "words"),
    [
        ("check: force\nsuccess: b\nfailure: b", NONE, "needs-rules", "`roll: 2d6 <= luck`"),
        ("fight: wolf\nsuccess: b\nfailure: b", NONE, "needs-rules", "`roll`"),
        ("damage: 1\ngo: b", NONE, "needs-rules", "`roll`"),
        ("do: [{heal: 1}]\ngo: b", NONE, "needs-rules", "cannot have `heal`"),
        ("text: '{knows(lore)}'\ngo: b", NONE, "needs-rules", "variable"),
        ("text: '{health}'\ngo: b", NONE, "unknown-name", "declare it under `vars`"),
        ("set: {health: 1}\ngo: b", NONE, "unknown-name", "declare it under `vars`"),
        (ON, NONE + "foes: {rat: {}}\n", "needs-rules", "`foes`"),
        (ON, NONE + f"heroes: [{WICK}]\n", "needs-rules", "take out `rules: none`"),
        (ON, NONE + "items: {ring: {keepsake: true}}\n", "needs-rules", "afresh"),
        (ON, "rules: [none, pool]\n", "bad-value", "just `rules: none`"),
        (ON, "visitors: false\n", "missing-key", "under `heroes`"),
        (ON, "heroes: [Mara]\n", "bad-value", "`- name:`"),
        (ON, f"heroes: [{WICK}, {WICK}]\n", "duplicate-id", "rename one"),
        (ON, f"rules: pool\nheroes: [{WICK}]\n", "illegal-hero", "plays by `2d6`"),
        (ON, "heroes: [{name: Wick, rules: 2d6, training: Drover}]\n", "illegal-hero", "two areas"),
        (ON, "look:\n  paper: #ffffff\n", "bad-value", "without the quotes"),
        (ON, "look: {paper: white}\n", "bad-value", "six hexadecimal"),
        # #767676 is the lightest grey that has 4.5 on white.
        (ON, "look: {paper: '#ffffff', accent: '#777777'}\n", "poor-contrast", "`accent: '#767676'`"),
        (ON, BOLD + "sheet: [{meter: loose, name: L}]\n", "wrong-type", "{start: 3, min: 0, max: 100}"),
        (ON, BOLD + "sheet: [{meter: lit, name: L}]\n", "wrong-type", "needs a number"),
        (ON, BOLD + "sheet: [{meter: shy, name: S}]\n", "unknown-name", "it is a `define`"),
        (ON, BOLD + "sheet: [{meter: bold}]\n", "missing-key", "`name: Charm`"),
        (ON, BOLD + "sheet: [{meter: bold, left: B}]\n", "missing-key", "both `left` and `right`"),
        (ON, BOLD + "sheet: [{meter: bold, name: B, left: B}]\n", "conflicting-keys", "or else"),
        ("text: [{meter: bold, text: B}]\ngo: b", BOLD, "misplaced-key", "`sheet`"),
        ("input: hero\nthen: b", "", "unknown-name", "`input: name`"),
        ("set: {hero: Ash}\ngo: b", "", "unknown-name", "`vars: {name: Ash}`"),
        ("input: strength\nthen: b", "", "unknown-name", "of another name"),
        (ON, "vars: {health: 3}\n", "bad-name", "`rules: none`"),
    ],
)
def test_misuse_is_one_error_with_its_cure(desk, scene, top, code, words):
    problem = desk.problem(book(scene, top))
    assert problem.code == code and words in said(problem) and problem.place.line > 1


def test_the_cure_for_asking_a_heros_name_reads(desk):
    assert desk.story(book("input: name\nthen: {text: '{name}', go: b}", "vars: {name: Ash}\n")).variables


def test_without_rules_a_shared_item_gives_no_bonus(desk):
    rope = desk.story(book("gain: rope\ngo: b", NONE)).items["rope"]
    assert (rope.name, rope.bonus) == ("coil of rope", ())


def test_contrast_is_that_of_wcag():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#0000ff", "#ffffff") == pytest.approx(1.05 / (0.0722 + 0.05))
