import re

import pytest

from lonehand.display.lines import line, prose
from lonehand.display.menus import Offer, entry
from lonehand.display.prompts import Gauge, Prompt
from lonehand.rulesets.wording import faces_of
from lonehand.ui.terminal.panel import fitted, foot
from lonehand.ui.terminal.typeset import cells, typeset
from tests.ui.console import DOWN, ENTER, ESCAPE, UP, Console
from tests.ui.shell import TOLL_BRIDGE, Shell

HARD_TEXT = "地下室は暗く、湿っている。「誰だ？」 Un*believ*able, " + "x" * 90 + " e\u0301" * 40 + " 🐀" * 20


@pytest.fixture
def shell(tmp_path):
    return Shell(tmp_path)


def play(shell, story=None, **options):
    console = Console(
        "play", story or shell.story(), "--hero", "Mara", "--seed", 1, saves=shell.saves, **options
    )
    if options.get("TERM") == "dumb":
        console.expect("quit")
    else:
        console.step("")
        console.read_on()
    return console


def text(row):
    return "".join(part for _, part in row)


@pytest.mark.parametrize("width", [10, 29, 30, 47, 78])
def test_wrapping_fits_and_loses_nothing(width):
    for each in (*prose(HARD_TEXT), line("row", HARD_TEXT)):
        rows = typeset(each, width)
        assert max(map(cells, rows)) <= width
        assert "".join("".join(map(text, rows)).split()) == "".join(each.text.split())


def test_a_word_is_not_broken_where_its_emphasis_changes():
    assert list(map(text, typeset(*prose("It is *unbeliev*able"), 15))) == ["It is", "unbelievable"]


@pytest.mark.parametrize("height", [1, 2, 5, 12, 100])
@pytest.mark.parametrize("width", [29, 78])
def test_the_chosen_entry_is_always_in_view(width, height):
    offer = Offer(tuple(entry("Door " * (1 + place % 9), hint="Force, 50%") for place in range(30)))
    for chosen in range(30):
        rows = fitted([[("", "head")]], offer, chosen, [[("", "foot")]] * 3, width, height)
        assert len(rows) <= height
        assert max(map(cells, rows)) <= width
        assert any(text(row).startswith(f"› {chosen + 1:>2} ") for row in rows)


def test_a_newcomer_reaches_the_first_scene_in_three_keys_and_comes_back(shell):
    with Console(saves=shell.saves) as console:
        console.expect("Pick a hero")
        console.step(ENTER)
        console.step(ENTER)
        console.step(ENTER)
        console.read_on()
        assert "Exhibits: 0" in console.text
        assert "The Harbour Office" in console.text
        console.press(ESCAPE, "Continue as")
        console.child.send("q")
        assert console.finish() == 0


def test_a_whole_adventure_with_arrows_digits_and_narration(shell):
    with play(shell, TOLL_BRIDGE) as console:
        assert "× Pay him  (You are short.)" in console.text
        console.press(DOWN + UP + ENTER, "Invoke Detective")
        console.press(DOWN + ENTER, "How does it help?")
        console.press("<b>I lo", "<b>I lo")
        console.step(ESCAPE)
        assert "Invoke Detective" in console.at_cursor
        console.press(ENTER, "› <b>I lo")
        console.press("ok</b>\r", "Coins: 3")
        console.step("4")
        console.read_on()
        assert console.finish() == 0
    assert "\n<b>I look</b>\n" in console.text
    assert "Detective earns 1 point" in console.text
    # The menus and the bar are gone from the scrollback, and the story is there once.
    assert not re.search("Go down to the ford|Health|q quit", console.text)
    assert console.text.count("eating an onion") == 1


def test_single_keys_open_pages_undo_and_quit(shell):
    with play(shell) as console:
        console.press("3", "It is muddy.")
        for key, page in {"s": "Toward a new Trait", "j": "The journal of Mara", "?": "Pool rules\n"}.items():
            console.step(key)
            console.read_on()
            assert page in console.text
        console.press("u", "You take back")
        console.press("7", "Type your answer")
        console.press("shq\r", "That is not the word.")
        console.press("q", "Saved.")
        assert console.finish() == 0


@pytest.mark.parametrize("key", ["\x03", "\x04"])
@pytest.mark.parametrize("mode", [{}, {"TERM": "dumb"}])
def test_control_c_and_control_d_save_and_leave(shell, key, mode):
    with play(shell, **mode) as console:
        console.press("3" + "\r" * bool(mode), "Turn round")
        console.press(key, "Saved.")
        assert console.finish() == 0
    assert (b"\x1b" in console.raw) != bool(mode)
    assert "It is muddy." in shell.play()


def test_a_long_menu_in_a_small_window_and_through_a_resize(shell):
    choices = "".join(f"      - {{say: 扉 number {n}, text: Behind {n}.}}\n" for n in range(1, 31))
    story = shell.story(f"title: Doors\nscenes:\n  hall:\n    text: {HARD_TEXT}\n    choices:\n{choices}")
    with play(shell, story, columns=30, rows=14) as console:
        console.press("27", "Behind 27.")
        console.press("2", "›  2 ")
        console.press(ENTER, "Behind 2.")
        console.resize(300, 60)
        console.expect("扉 number 30")
        assert console.text.count("q quit") == 1


def test_a_terminal_that_is_not_utf_8_gets_plain_ornaments(shell):
    with play(shell, TOLL_BRIDGE, PYTHONIOENCODING="latin-1") as console:
        console.expect("Health ##### 5/5")
        assert "> 1 Look round" in console.text
        assert "?" not in console.text.partition("> 1 Look round")[2]


def test_only_the_dice_that_succeeded_are_boxed():
    roll = line("roll", "You roll: ", *faces_of([(3, False), (9, True), (10, True)]))
    assert ["".join(text for _, text in row) for row in typeset(roll, 78)] == ["  You roll: 3 [9] [10]"]


def test_no_color(shell):
    with play(shell, TOLL_BRIDGE, NO_COLOR="1") as console:
        console.press(ENTER * 2, "successes")
    assert {(cell.fg, cell.bg) for row in console.cells for cell in row} == {("default", "default")}
    assert any(cell.reverse for row in console.cells for cell in row)


@pytest.mark.parametrize("width", [10, 20, 35, 78])
@pytest.mark.parametrize("height", [7, 8, 30])
def test_help_is_the_last_key_to_give_way(width, height):
    keys = {"sheet": "s", "journal": "j", "undo": "u", "help": "h", "hall": "Esc", "quit": "q"}
    below = foot(Prompt(bar=(Gauge("Health", 5, 5),) * 6), keys, width)
    rows = fitted([], Offer((entry("Door"),) * 30), 0, below, width, height)
    assert "h help" in text(rows[-1])
    assert any(text(row).startswith("Health") for row in rows)
    assert ("j journal" in text(rows[-1])) == (width == 78)


def test_a_number_in_a_sum_keeps_to_its_word():
    assert list(map(text, typeset(line("sum", "normal 6, harpoon -1"), 22))) == [
        "    normal 6,",
        "    harpoon -1",
    ]
