"""A fix that is followed to the letter gives what the author meant."""

import re

import pytest

from lonehand.reader.adventure.story import read_adventure
from lonehand.reader.content import find_adventure
from lonehand.reader.playthroughs import read_playthrough
from tests.reader.desk import VARS, book, refused, said, unplaced

TOP = VARS + "foes: {pell: {name: Mrs Pell}}\nitems: {smoker: {name: Brass smoker}}\n"
CHECK = "check: force\nsuccess: b\n%s"
AGAINST = "check: {attribute: force, against: %s}\nsuccess: b\nfailure: b"


def shown(problem):
    """What the fix says to write."""
    return re.search("`(.+?)`", problem.fix)[1]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("""'"I don't know," she says.'""", """"I don't know," she says."""),
        ("""'"I don't, and can''t," she says.'""", """"I don't, and can't," she says."""),
        ("""'"The bees' hive," she says.'""", """"The bees' hive," she says."""),
        ("'He says: don't.'", "He says: don't."),
        ('"She says "no" twice."', 'She says "no" twice.'),
        *(
            (text, text)
            for text in (
                """"I don't know," she says.""",
                '"Halt," he says. "Now."',
                "'Halt,' he says. 'Now.'",
                "'Don't,' he says. 'Not now.'",
                "'Tis cold.",
                "He says: don't",
            )
        ),
    ],
)
def test_prose_in_the_suggested_quotes_is_the_prose_that_was_meant(desk, typed, meant):
    quoted = desk.problem(book(f"text: {typed}\ngo: b")).fix.partition(": ")[2]
    assert desk.scene(f"text: {quoted}\ngo: b").effects[0].paragraphs[0].entries == ((meant,),)


@pytest.mark.parametrize(
    ("scene", "typed", "meant"),
    [
        (CHECK, "failure: She shows you the door.", "failure:\n    text: She shows you the door."),
        (CHECK, "failure: Well, it's {coins}?", "failure:\n    text: Well, it's {coins}?"),
        (CHECK, "failure: Mud.", "failure:\n    text: Mud."),
        ("%s", "set: coins + 1", "set: {coins: coins + 1}"),
        ("%s", "set: coins -= 2", "set: {coins: coins - 2}"),
        ("%s", "set: coins++", "set: {coins: coins + 1}"),
        ("%s", "set: coins = coins * 2", "set: {coins: coins * 2}"),
        ("%s", "set: {coins + 1}", "set: {coins: coins + 1}"),
        ("%s", "set: lit", "set: {lit: true}"),
        ("%s", 'set: mood = "sour"', "set: {mood: sour}"),
        ("gain: %s", "brass smoker", "smoker"),
        ("gain: %s", "Bras smoker", "smoker"),
        ("gain: %s", "smoker, rope", "[smoker, rope]"),
        (AGAINST, "Mrs Pell", "pell"),
        (AGAINST, "Mrs. Pell", "pell"),
        ("fight: pell\nfailure: b\n%s: b", "win", "success"),
        ("fight: {foes: pell, escape: false}\nsuccess: b\n%s: b", "lose", "failure"),
        ("fight: pell\nsuccess: b\n%s: {text: Ow.}", "defeat", "failure"),
    ],
)
def test_what_the_fix_shows_can_be_typed_in_place_of_the_fault(desk, scene, typed, meant):
    def written(words):
        return book("choices:\n- say: Try\n  " + (scene % words).replace("\n", "\n  "), TOP)

    fixed = shown(desk.problem(written(typed)))
    assert unplaced(desk.story(written(fixed))) == unplaced(desk.story(written(meant)))


def test_win_and_lose_together_are_both_named(desk):
    assert list(map(shown, desk.problems(book("fight: wolf\nwin: b\nlose: b")))) == ["success", "failure"]


def test_lose_beside_a_fight_may_still_take_an_item(desk):
    assert desk.scene("lose: rope\nfight: {foes: wolf, escape: false}\nsuccess: b").effects[0].item == "rope"


@pytest.mark.parametrize("last", ["- else: b", "- otherwise: b", "  else: b", "else: b"])
def test_a_branch_has_no_word_for_else(desk, last):
    assert "no `if`" in said(desk.problems(book(f"branch:\n- if: lit\n  go: b\n{last}"))[0])


def test_a_tag_may_be_misspelt_or_the_authors_own(desk):
    fix = desk.problem(book(AGAINST % "wolf, tags: stelth")).fix
    assert "`stealth`" in fix and "`tags`" in fix


@pytest.mark.parametrize(
    ("text", "typed"),
    [
        ("hero: %s\nsteps: {expect: {scene: a}}", "mara, bram"),
        ("hero: mara\nsteps:\n- dice: %s\n- expect: {scene: a}", "9, 2"),
    ],
)
def test_a_list_in_a_playthrough_needs_its_brackets(desk, text, typed):
    text = f"adventure: a.yaml\n{text}"
    fixed = shown(desk.problem(text % typed, read_playthrough))
    found = read_playthrough(desk.write(text % fixed))
    assert 2 in (len(found.heroes), len(getattr(found.steps[0], "dice", ())))


@pytest.mark.parametrize("test", ["found", "not found", "found == true", "true == found"])
@pytest.mark.parametrize("start", ["flase", "{start: flase}", "'false'"])
def test_a_variable_of_the_wrong_type_names_its_declaration(desk, start, test):
    fix = desk.problem(book(f"text: [{{if: {test}, text: A}}]\ngo: b", f"vars: {{found: {start}}}\n")).fix
    assert "on line 2 of tale.yaml; did you mean `false` there" in fix


CELLAR = "scenes: {c: {go: b}, d: {go: b}, e: {go: b}}"


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("adventure copy.yaml", book("go: c"), "a copy or another adventure"),
        ("old/other.yaml", "title: O\nscenes: {z: {go: nowhere}}", "a copy or another adventure"),
        ("cellar copy.yaml", CELLAR, "looks like a copy"),
        ("mytest.yaml", "adventure: adventure.yaml\nhero: mara\nsteps: []", "`mytest.play.yaml`"),
    ],
)
def test_a_file_that_is_no_part_of_the_folders_story_is_one_problem(desk, name, text, words):
    desk.write(book("go: c"), "adventure.yaml")
    desk.write(CELLAR, "cellar.yaml")
    desk.write(text, name)
    (problem,) = refused(read_adventure, desk.folder)
    assert words in said(problem) and name in problem.place.file + problem.message


def test_a_misspelt_folder_is_suggested(desk):
    desk.write(book("go: b"), "bees/adventure.yaml")
    assert shown(refused(find_adventure, "bes", desk.folder)[0]) == "bees"


@pytest.mark.parametrize("others", ["old: 1", "also: {start: 1, was: old}"])
def test_a_former_name_belongs_to_one_variable(desk, others):
    top = f"vars: {{new: {{start: 0, was: old}}, {others}}}\n"
    assert desk.problem(book("go: b", top)).code == "duplicate-id"


@pytest.mark.parametrize(("typed", "meant"), [("+20%", "trust %+ 20"), ("-3", "trust - 3")])
def test_a_change_that_is_written_as_a_key_is_shown_as_a_set(desk, typed, meant):
    (problem,) = refused(read_adventure, desk.write(book(f"trust: {typed}\ngo: b")))
    assert shown(problem) == f"set: {{trust: {meant}}}"


def test_a_first_paragraph_without_its_dash(desk):
    scene = "text:\n  One.\n\n  Two.\n  - if: lit\n    text: Three.\ngo: b"
    (problem,) = refused(read_adventure, desk.write(book(scene)))
    assert "every one begins with `- `" in problem.fix
