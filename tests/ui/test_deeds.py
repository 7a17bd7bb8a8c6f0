import pytest

from tests.ui.shell import CROSSROADS, Shell

DEEDS = """
deeds:
  went_home: Took the *well-worn* road.
  helped: Helped the carter
  elsewhere: Not given here
"""
DECLARED = CROSSROADS.replace("text: He thanks you.", "deed: helped, go: home") + DEEDS


@pytest.fixture
def shell(tmp_path):
    return Shell(tmp_path)


def test_the_hall_counts_the_deeds_that_any_hero_has_done(shell):
    story = shell.story(DECLARED)
    shell.play("Go home", story=story)
    page = shell.run(typed=["Endings"])
    assert "Home (win)\nDeeds: 1 of 2\nTook the well-worn road\n" in page and "carter" not in page
    shell.play("Help the", story=story, hero="Bram")
    assert "Deeds: 2 of 2\nTook the well-worn road\nHelped the carter\n" in shell.run(typed=["Endings"])


def test_an_adventure_that_declares_no_deeds_has_no_count(shell):
    shell.play("Go home")
    assert "Deeds" not in shell.run(typed=["Endings"])


def test_the_sheet_and_the_count_follow_a_rename_and_the_sheet_outlasts_the_file(shell):
    shell.play("Go home", story=shell.story(DECLARED))
    story = shell.story(
        CROSSROADS.replace("went_home", "back") + "deeds: {back: {text: Came back by-and-by, was: went_home}}"
    )
    assert "Deeds: 1 of 1\nCame back by-and-by\n" in shell.run(typed=["Endings"])
    assert "Deeds\nCame back by-and-by\n" in shell.run(typed=["Pick", "Mara", "sheet"])
    story.unlink()
    assert "Deeds\nTook the well-worn road\n" in shell.run(typed=["Pick", "Mara", "sheet"])


WEIR = """
title: The Weir
deeds: {swam: Swam the weir}
scenes:
  bank: {choices: [{say: Swim, deed: swam}, {say: Home, go: home}]}
  home: {end: win}
"""


def test_a_deed_is_announced_once_in_a_life_unless_it_is_undone(shell):
    def announced(*typed):
        return shell.play(*typed, story=shell.story(WEIR)).count("A deed to be remembered: Swam the weir.")

    assert announced("Swim", "/undo", "Swim", "Swim", "Home") == 2
    assert announced("Swim", "Home") == 0
    assert shell.hero()["deeds"] == ["swam"]


def test_a_deed_keeps_its_words_wherever_the_hero_goes(shell, tmp_path):
    shell.play("Swim", "Home", story=(weir := shell.story(WEIR, "weir")))
    weir.unlink()
    shell.run("hero", "export", "Mara", tmp_path / "mara.json")
    shell.run("hero", "import", tmp_path / "mara.json", "--as", "Pia")
    assert "Deeds\nSwam the weir\n" in shell.play("/sheet", "Go home", hero="Pia")
    assert "Deeds\nSwam the weir\nWent home\n" in shell.run("hero", "show", "Pia")


MARTYR = """
title: Martyr
deeds: {martyr: Died for the cause., hidden: Found the secret cat.}
scenes:
  a:
    choices:
      - {say: Pet the cat, deed: hidden, once: true}
      - {say: Die nobly, deed: martyr, go: d}
  d: {end: death}
"""


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        (["Pet"], 1),
        (["Pet", "/undo"], 1),
        (["Pet", "Die", "Set out again"], 2),
        (["Pet", "Die", "Lay"], 2),
    ],
)
def test_the_hall_counts_a_deed_whatever_became_of_the_hero(shell, typed, found):
    shell.play(*typed, story=shell.story(MARTYR))
    assert f"Deeds: {found} of 2\n" in shell.run(typed=["Endings"])
    assert shell.hero()["deeds"] == []
