import pytest

from lonehand.display.menus import Miss, Offer, entry, match

STORY = Offer(
    (
        entry("Pay", locked="You are short."),
        entry("Pay later"),
        entry("Go north"),
        entry("Go"),
        entry("“Who’s there?”"),
        entry("1984"),
        entry("Straße"),
        entry("Note: the door"),
    )
)
DICE = Offer(
    (
        entry("Roll with 1 saved")._replace(rolls=True),
        entry("Roll with no saved")._replace(rolls=True),
        entry("Invoke Irascible")._replace(narrated=True),
        entry("Break off"),
    ),
    default=0,
)


@pytest.mark.parametrize(
    ("typed", "label"),
    [
        ("1", "Pay later"),
        ("２", "Go north"),
        ("  GO   N\r\n", "Go north"),
        ("go", "Go"),
        ("pa", "Pay later"),
        ("who's", "“Who’s there?”"),
        ('"Who', "“Who’s there?”"),
        ("1984", "1984"),
        ("STRASSE", "Straße"),
        ("Go *north*", "Go north"),
        ("note: the", "Note: the door"),
    ],
)
def test_a_number_or_a_label_or_its_unique_beginning(typed, label):
    assert match(STORY, typed).entry.label == label


@pytest.mark.parametrize("typed", ["", "0", "8", "-1", "north", "9" * 5000, "Go north: quickly", "roll"])
def test_a_line_that_matches_nothing(typed):
    found = match(STORY, typed)
    assert isinstance(found, Miss)
    assert not found.near


def test_a_line_that_matches_several_names_them():
    assert '"g" could be "Go north" or "Go"' in match(STORY, "g").why


def test_a_locked_label_gives_its_reason_and_never_picks_a_longer_one():
    assert match(STORY, "pay").why == 'You cannot choose "Pay". You are short.'


@pytest.mark.parametrize("typed", ["", "Roll", "ROLL"])
def test_roll_alone_and_an_empty_line_take_the_default(typed):
    assert match(DICE, typed).entry.label == "Roll with 1 saved"


def test_roll_still_rolls_where_the_default_is_to_break_off():
    hopeless = DICE._replace(default=3)
    assert match(hopeless, "").entry.label == "Break off"
    assert match(hopeless, "roll").entry.label == "Roll with 1 saved"


@pytest.mark.parametrize("head", ["Invoke Irascible", "inv", "3"])
def test_narration_follows_a_colon(head):
    assert match(DICE, f"{head}: I say: *no*") == (DICE.entries[2], "I say: *no*")
