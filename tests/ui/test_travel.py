"""`go` and `fight`: real moves until something new happens, which one undo takes back."""

import pytest
import yaml

from tests.ui.shell import Shell
from tests.ui.table import HOUSE, TOUR, Table

LANDING = "    text: [A long landing., "


@pytest.fixture
def toured(tmp_path):
    def toured(text=HOUSE):
        table = Table(tmp_path, text)
        table.type(*TOUR)
        return table

    return toured


def test_going_is_walking_with_less_to_read(toured):
    walker, goer = toured(), toured()
    walker.type("Upstairs", "Attic")
    shown = goer.type("/go dusty")
    assert goer.where == ("attic", 6) and goer.journal == walker.journal
    assert shown == [
        "Go to the dusty attic",
        "Upstairs",
        "A board creaks.",
        "Attic",
        "The dusty attic",
        "Trunks.",
    ]


def test_one_undo_takes_it_back_even_after_a_restart(toured):
    table = toured()
    before = table.journal
    table.type("/go attic")
    table.sit(HOUSE)
    assert table.type("/undo")[0].startswith('You take back "Upstairs" and 1 move after it.')
    assert (table.where, table.journal) == (("hall", 4), before)


def test_only_moves_that_were_made_are_known_and_undo_unlearns_them(tmp_path):
    table = Table(tmp_path, HOUSE)
    for typed in TOUR[:3]:
        assert "go" not in table.dialogue.commands
        table.type(typed)
    assert table.places == {"The dusty attic": "untried"}
    table.type("/undo", "/undo")
    assert "go" not in table.dialogue.commands


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (LANDING, LANDING + "{if: clock == 5, text: A ghost.}, "),
        (LANDING, "    damage: 1 if clock == 5 else 0\n" + LANDING),
        (LANDING, "    heal: 1d2\n" + LANDING),
        ("scenes:", "triggers: [{if: clock == 5, set: {clock: 5}}]\nscenes:"),
        ("{say: Attic,", "{say: Attic, if: clock < 5,"),
        ("      - {say: Attic,", "      - {say: Listen, if: clock == 5, text: Hush.}\n      - {say: Attic,"),
    ],
    ids=["passage", "harm", "roll", "trigger", "shut", "choice"],
)
def test_it_stops_at_anything_new(toured, old, new):
    table = toured(HOUSE.replace(old, new))
    assert table.type("/go attic")[-1] == "You stop on the way to the dusty attic."
    assert table.where == ("landing", 5)


def test_nobody_sets_out_by_a_way_that_is_sure_to_be_shut(toured):
    table = toured(HOUSE.replace("{say: Attic,", "{say: Attic, if: not visited(attic),"))
    refusal = table.dialogue.type("/go attic").lines[-1].spans[-1].text
    assert refusal.endswith("The way that you went there is shut.")
    assert table.where == ("hall", 4)


def test_a_way_that_the_journey_itself_opens_is_taken(toured):
    table = toured(HOUSE.replace("{say: Attic,", "{say: Attic, if: clock % 4 == 1,"))
    table.type("/go attic")
    assert table.where == ("attic", 6)


def test_a_clock_that_ticks_at_every_choice_is_nothing_new(toured):
    table = toured(HOUSE.replace("scenes:", "triggers: [{repeat: true, set: {clock: clock + 10}}]\nscenes:"))
    table.type("/go attic")
    assert table.where == ("attic", 66)


def test_a_way_out_of_a_do_is_known_once_it_has_been_taken(toured):
    secret = "{say: Knock, do: [{if: clock > 4, go: attic}]}"
    table = toured(HOUSE.replace("{say: Cellar, go: cellar}", secret))
    table.type("Knock", "/go attic")
    assert table.where == ("attic", 6)
    table.type("/go hall", "Knock", "/go hall")
    table.sit(HOUSE.replace("{say: Cellar, go: cellar}", secret))
    table.type("/go attic")
    assert table.where == ("attic", 10)


def test_a_scenes_own_way_out_is_no_route_once_its_time_has_passed(tmp_path):
    trapdoor = "    do: [{if: clock == 3, set: {clock: 4}, go: cellar}]\n"
    table = Table(tmp_path, HOUSE.replace(LANDING, trapdoor + LANDING))
    table.type(*TOUR[:3], "Up")
    assert table.places.keys() == {"The landing", "The dusty attic"}


TWO_WAYS = """
title: Two ways
status: 'Coins {coins}'
vars: {coins: 20, n: 0}
scenes:
  top: {title: Top, choices: [{say: Jump, %s}, {say: Stairs, go: foot}]}
  foot: {title: Foot, choices: [{say: Up, go: top}, {say: Give all, set: {coins: 0}, go: top}]}
  pit: {end: loss}
"""


@pytest.mark.parametrize(
    "jump",
    [
        "do: {if: n == 0, damage: 4}, go: foot",
        "set: {coins: coins - 5}, go: foot",
        "if: coins > 0, set: {coins: coins - 1}, go: foot",
        "set: {n: n + 1}, branch: [{if: n < 2, go: foot}, pit]",
        "roll: d6 > 0, success: foot, failure: pit",
    ],
)
def test_a_free_and_sure_way_comes_before_any_other(tmp_path, jump):
    table = Table(tmp_path, TWO_WAYS % jump)
    table.type("Jump")
    assert [each.label for each in table.entries if each.mark == "back"] == ["Up"]
    table.type("Up", "Stairs", "Up")
    assert table.type("/go foot")[:2] == ["Go to Foot", "Stairs"]


def test_a_way_out_of_a_do_that_was_never_taken_is_not_shown(tmp_path):
    exits = "set: {n: n + 1}, do: [{if: n == 1, go: foot}, {if: n == 9, go: crypt}]}"
    exits += ", {say: Crypt, once: true, go: crypt"
    table = Table(tmp_path, TWO_WAYS % exits + "  crypt: {title: Crypt, choices: {say: Out, go: top}}\n")
    table.type("Crypt", "Out", "Jump", "Up", "Stairs", "Up")
    assert list(table.places) == ["Foot"]


def test_a_scene_with_no_title_is_on_the_way_but_is_no_place(toured):
    table = toured(HOUSE.replace("    title: The landing\n", "").replace("    title: The dusty attic\n", ""))
    assert "go" not in table.dialogue.commands
    table.type("Upstairs", "Attic")
    assert list(table.places) == ["The hall"]
    table.type("/go hall")
    assert table.where == ("hall", 8)


def test_a_choice_that_was_never_shown_is_not_untried(toured):
    hidden = "{say: Open a trunk, if: visited(cellar),"
    table = toured(HOUSE.replace("{say: Open a trunk,", hidden))
    table.type("Cellar", "Up")
    assert table.places == {"The landing": "", "The dusty attic": "", "The cellar": "untried"}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("say: Attic", "say: Take the ladder"),
        ("Attic, set: {clock: clock + 1}", "Attic, set: {clock: clock + 2}"),
        ("      - {say: Attic,", "      - {say: Jump, go: cellar}\n      - {say: Attic,"),
        ("landing}\n", "gallery}\n"),
    ],
)
def test_what_was_learnt_outlasts_an_edit(toured, old, new):
    table, text = toured(), HOUSE.replace(old, new)
    table.sit(text.replace("  landing:\n", "  gallery:\n    was: landing\n") if "gallery" in new else text)
    assert list(table.places) == ["The landing", "The dusty attic"]
    table.type("/go attic")
    assert table.run.scene == "attic"


def test_a_title_that_has_changed_unseen_gives_nothing_away(toured):
    table = toured(
        HOUSE.replace(
            "title: The dusty attic", """title: 'The {"burning" if clock > 3 else "dusty"} attic'"""
        )
    )
    assert list(table.places) == ["The landing", "The … attic"]


def test_a_recording_holds_the_real_moves_that_stand(tmp_path):
    shell = Shell(tmp_path)
    typed = [*TOUR, "/go attic", "/undo", "Ring", "/go attic", "1"]
    shell.run(
        "play",
        shell.story(HOUSE, "house"),
        "--hero",
        "Mara",
        "--record",
        tmp_path / "a.play.yaml",
        typed=typed,
    )
    steps = yaml.safe_load((tmp_path / "a.play.yaml").read_text(encoding="utf-8"))["steps"]
    chosen = [each["choose"] for each in steps if "choose" in each]
    assert chosen == [*TOUR, "Ring the bell", "Upstairs", "Attic", "Open a trunk"]


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        (
            "cellar",
            '"cellar" is no place that you know a way to. You can go to The landing or The dusty attic.',
        ),
        ("the", '"the" could be The landing or The dusty attic.'),
        ("hall", 'You cannot choose "The hall". You are there already.'),
    ],
)
def test_a_wrong_name_costs_nothing(toured, typed, why):
    table = toured()
    assert [each.text for each in table.dialogue.type(f"/go {typed}").lines] == [why]
    table.type("Cellar")


BRAWL = """
title: Brawl
foes:
  ox: {health: 30, force: 1, finesse: 1}
  calf: {health: 3, force: 1, finesse: 1}
  bull: {health: 40, force: 3, finesse: 4}
scenes:
  yard:
    choices: [{say: Wrestle, fight: {%s}, success: out, failure: out}]
  out: {choices: [{say: Rest, go: away}]}
  away: {end: win}
"""


@pytest.mark.parametrize("hero", ["Oda", "Bram"])
@pytest.mark.parametrize(
    ("fight", "changed"),
    [
        ("foes: [calf, ox]", lambda table: table.run.standings[0].value == 0),
        ("foes: ox, events: [{if: round == 3, text: Rain.}]", lambda table: "Rain." in table.journal),
        (
            "foes: ox, actions: [{say: Trip it, if: round >= 3, foe_damage: 1}]",
            lambda table: "Trip it" in [each.label for each in table.entries],
        ),
        ("foes: bull", lambda table: table.run.health * 2 <= table.run.hero.max_health),
    ],
    ids=["a foe falls", "event", "action", "hurt"],
)
def test_fighting_on_is_pressing_enter_until_something_changes(tmp_path, hero, fight, changed):
    presser, fighter = (Table(tmp_path, BRAWL % fight, hero) for _ in range(2))
    for table in (presser, fighter):
        assert "fight" not in table.dialogue.commands
        table.type("Wrestle")
    before = fighter.journal
    while not changed(presser):
        presser.type("")
    fighter.type("/fight")
    assert fighter.journal == presser.journal != before
    fighter.type("/undo")
    assert fighter.journal == before
