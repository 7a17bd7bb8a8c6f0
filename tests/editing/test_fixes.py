import pytest
import yaml

from lonehand.editing.fixes import fixes
from tests.editing.desk import MAIN, TALE, Desk, scene


def fixed(files):
    desk = Desk(files)
    return {each.title: desk.after([each.edit]) for each in fixes(desk.workspace, desk.cursor)}


PROSE = [
    "He says: run",
    '"Yes, ma\'am," he says.',
    '"Halt," he says. "Now."',
    "'Tis the season",
    "'Ere, it's you,' she says. 'Well?'",
    "Room #4 is empty.",
    "*Bang* goes the door.",
    "**Stop**",
    "{hero} runs.",
    "{hero}",
    "[Later] it rains.",
    "!Help",
    "&so on",
    "- and then?",
    "@ the door",
    "`Ello",
    "%s of it",
    "\"Wait: it's {coins} o'clock\" \\ or not",
    "Which way:",
    "She said: “don’t” 🧅",
]
PLACES = {
    "a key": ("text: ‸PROSE\ngo: bank", lambda step: step["text"]),
    "below its key": ("text:\n  ‸PROSE\ngo: bank", lambda step: step["text"]),
    "a list": ("text:\n  - ‸PROSE\n  - More.\ngo: bank", lambda step: step["text"][0]),
    "a label": ("choices:\n  - say: ‸PROSE\n    go: bank", lambda step: step["choices"][0]["say"]),
    "braces": ("choices:\n  - {say: ‸PROSE, go: bank}", lambda step: step["choices"][0]["say"]),
}


def bank(text):
    return yaml.safe_load(text)["scenes"]["bank"]


@pytest.mark.parametrize("prose", PROSE)
def test_each_way_of_quoting_gives_what_was_typed_by_another_reader_of_yaml(prose):
    for place, (body, pick) in PLACES.items():
        if not (prose == "- and then?" and place in ("a list", "below its key")):
            text = f"title: T\nvars: {{coins: 1}}\nscenes:\n  bank:\n{scene(body)[len(TALE) :]}"
            made = [each[MAIN] for each in fixed(text.replace("PROSE", prose)).values()]
            assert {pick(bank(each)).strip() for each in made} == {prose}, (place, made)
            assert [each for text in made for each in Desk(text).problems()] == []


@pytest.mark.parametrize(
    ("typed", "made"),
    [
        ('text: "Yes, ma\'am.‸"', "text: '\"Yes, ma''am.\"'"),
        ("text: '\"Yes, ma'am.\"‸'", "text: '\"Yes, ma''am.\"'"),
        ("text: 'Halt.'‸", "text: \"'Halt.'\""),
        (
            "choices:\n- {say: She looks, 'Idiot,' she says.‸, go: bank}\n- {say: Don't, go: bank}",
            "choices:\n- {say: \"She looks, 'Idiot,' she says.\", go: bank}\n- {say: Don't, go: bank}",
        ),
        ("text: > It is dark.‸", "text: >\n  It is dark."),
        ("text:\n  It is dark.\n  A sign: GO‸", "text:\n  'It is dark.\n  A sign: GO'"),
        ('text:\n  "Halt," he says.‸\n  "Go."', """text:\n  '"Halt," he says.\n  "Go."'"""),
        ('branch:\n- if: "a" == hero‸\n  go: bank', """branch:\n- if: '"a" == hero'\n  go: bank"""),
        ("text: 'It's late.'‸", 'text: "It\'s late."'),
        ("text: He says: run‸  # Too curt?", "text: 'He says: run'  # Too curt?"),
        (
            "text: He turns,\n  and says: run.‸\n\n  You do.\n# Next.",
            "text: 'He turns,\n  and says: run.\n\n  You do.'\n# Next.",
        ),
        (
            "choices: {say: North, to‸ the street, go: bank}",
            "choices: {say: 'North, to the street', go: bank}",
        ),
        ("choices: [{go: bank, say: Pay {coins}, now‸}]", "choices: [{go: bank, say: 'Pay {coins}, now'}]"),
        ("text: He has: {cions}‸", "text: 'He has: {cions}'"),
        ("go: bnak‸", "go: bank"),
        ("txet: Mud.‸", "text: Mud."),
        ("text: 'It''s {coins + cions}‸'", "text: 'It''s {coins + coins}'"),
        ("branch: {if: horn‸, go: bank}", "branch: {if: has(horn), go: bank}"),
        ("branch: {if: coins = 1‸, go: bank}", "branch: {if: coins == 1, go: bank}"),
        ("branch:\n  - if: !lit‸\n    go: bank", "branch:\n  - if: not lit\n    go: bank"),
        ("set: coins + 1‸", "set: {coins: coins + 1}"),
        ("set: {coins: +1}‸", "set: {coins: coins + 1}"),
        ("gain: horn, rope‸", "gain: [horn, rope]"),
        ("check: froce‸\nsuccess: bank\nfailure: bank", "check: force\nsuccess: bank\nfailure: bank"),
        (
            "check: force\nsuccess: It gives.‸\nfailure: bank",
            "check: force\nsuccess: {text: It gives.}\nfailure: bank",
        ),
        ("go:bank‸\ntext: Mud.", "go: bank\ntext: Mud."),
    ],
)
def test_the_first_fix(typed, made):
    end = "" if any(way in typed for way in ("go:", "check:")) else "\ngo: bank"
    assert next(iter(fixed(scene(typed + end)).values()))[MAIN] == scene(made + end)


def test_a_colour_is_quoted():
    made = fixed(scene("go: bank") + "look:\n  paper: #ffffff‸\n")
    assert [each[MAIN] for each in made.values()][:1] == [scene("go: bank") + "look:\n  paper: '#ffffff'\n"]


def test_a_scene_is_made_after_the_one_that_names_it_and_laid_out_alike():
    part = "scenes:\n    hut:\n        go: cel‸lar  # Down.\n\n    shed: {end: win}\n"
    made = fixed({MAIN: scene("go: hut"), "hut.yaml": part})["Create the scene `cellar`"]["hut.yaml"]
    new = "    cellar:\n        text: To be written.\n        end: loss\n\n"
    assert made == part.replace("‸", "").replace("    shed", f"{new}    shed")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", "vars:\n  wet: false\n"),
        ("vars:\n", "vars:\n  wet: false\n"),
        ("vars: {}\n", "vars: {wet: false}\n"),
        ("vars: {a: 1}  # All.\n", "vars: {a: 1, wet: false}  # All.\n"),
        ("vars:\n  a: 1  # One.\n", "vars:\n  a: 1  # One.\n  wet: false\n"),
    ],
)
def test_a_variable_is_declared_with_the_type_that_its_use_needs(before, after):
    rest = "scenes:\n  a:\n    text: {if: we‸t, text: Drip.}\n    end: win\n"
    assert fixed(f"title: T\n{before}{rest}") == {
        "Declare `wet` as true or false": {MAIN: f"title: T\n{after}{rest}".replace("‸", "")}
    }
