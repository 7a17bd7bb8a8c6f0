"""In a real terminal: no line passes unseen, and no stray key makes a lasting pick."""

import re

import pytest

from lonehand.career.hall import Hall
from lonehand.display.lines import line
from lonehand.saves.folder import Folder
from lonehand.ui.terminal.scroll import Scroll
from lonehand.ui.words.journal import read_back
from tests.ui.console import DOWN, END, ENTER, ESCAPE, PAGE_UP, UP, Console
from tests.ui.shell import CROSSROADS, Shell

NUMBERED = [f"Line {number}." for number in range(40)]
LONG_LANE = CROSSROADS.replace("text: It is muddy.", f"text: [{', '.join(NUMBERED)}]")
RIDDLES = """
title: Riddles
scenes:
  a: {ask: [{answer: alpha, go: b}], otherwise: {text: Wrong.}}
  b: {ask: [{answer: beta, go: c}], otherwise: {text: Wrong.}}
  c: {choices: [{say: Stay, text: Still here.}, {say: Leave, go: z}]}
  z: {end: win}
"""


@pytest.fixture
def shell(tmp_path):
    return Shell(tmp_path)


def play(shell, story, hero="Mara", **options):
    console = Console("play", story, "--hero", hero, "--seed", 1, saves=shell.saves, **options)
    console.step("")
    return console


def seen(console):
    return {row for view in console.views for row in view.values()}


def unseen(console):
    """The rows of the scrollback that were on the screen at no wait, and are not at the end."""
    stood = {pair for view in console.views for pair in view.items()}
    gone = console.rows[: len(console.screen.history.top)]
    return [row for pair in enumerate(gone) if pair not in stood and (row := pair[1]) and row[0] != "›"]


def test_every_page_starts_at_the_first_unread_line(shell):
    with play(shell, shell.story(LONG_LANE)) as console:
        console.step("3")
        pages = []
        while True:
            pages.append([row for row in console.view if row in NUMBERED])
            if not console.stopped:
                break
            console.step(" ")
        assert [row for page in pages for row in page] == NUMBERED
        assert "\n\n".join(NUMBERED) in console.text


def letters(text):
    return re.sub(r"\W", "", text)


@pytest.mark.parametrize(("hero", "columns", "rows"), [("Mara", 80, 24), ("Bram", 56, 17)])
def test_no_line_of_low_water_passes_unseen(shell, hero, columns, rows):
    with play(shell, "low-water", hero, columns=columns, rows=rows) as console:
        while "The end." not in "".join(console.view):
            console.step(ENTER)
        console.read_on()
        if not console.child.eof():
            console.step("q")
        assert console.finish() == 0
        # An answer of the player's own may wrap, and the rest of it is no news either.
        answers = letters("".join(each.text for each in journal(shell, hero) if each.kind == "answer"))
        assert [row for row in unseen(console) if letters(row) not in answers] == []
        rest = letters(console.text)
    entries = journal(shell, hero)
    assert {"roll", "ending"} <= {each.kind for each in entries}
    for each in entries:
        assert letters(each.text) in rest
        rest = rest.partition(letters(each.text))[2]


def journal(shell, hero):
    hall = Hall(Folder(shell.saves))
    return read_back(hall.journal(hall.named(hero)).entries())


@pytest.mark.parametrize("room", range(7, 14))
def test_a_roll_stays_with_its_outcome(room):
    lines = [line("prose", "Before.")] * 4 + [line(kind, kind) for kind in ("roll", "sum", "harm", "prose")]
    scroll = Scroll()
    scroll.add(lines * 3, 0, 78)
    while scroll.waiting:
        page = ["".join(text for _, text in row).strip() for row in scroll.take(room)]
        assert len(page) <= room + 1
        assert len({page.count(kind) for kind in ("roll", "sum", "harm", "prose")}) == 1
        scroll.fresh = 0


def test_keys_typed_ahead_skip_no_page(shell):
    with play(shell, shell.story(LONG_LANE)) as console:
        console.press("3" + ENTER * 9 + " 1", "Space more")
        assert "Line 0." in console.view
        assert "Line 20." not in console.text


@pytest.mark.parametrize("size", [(40, 10), (120, 50)])
@pytest.mark.parametrize("pages", [0, 3])
def test_a_resize_loses_no_line(shell, size, pages):
    with play(shell, shell.story(LONG_LANE)) as console:
        console.step("3")
        for _ in range(pages):
            console.step(" ")
        # The page that was up when the window changed has to be shown again.
        del console.views[-1]
        console.resize(*size)
        console.step("", draws=2)
        console.read_on()
        assert set(NUMBERED) <= seen(console)
        assert console.at_cursor == "› 1 Turn round « 0"


def test_the_last_lines_and_the_asides_are_paged(shell):
    story = shell.story(CROSSROADS.replace("text: You are home.", f"text: [{', '.join(NUMBERED)}]"))
    with play(shell, story, rows=12) as console:
        console.read_on()
        for key in "shj1":
            console.step(key)
            console.read_on()
        assert console.finish() == 0
        assert unseen(console) == []
        assert set(NUMBERED) <= seen(console)
        assert "Page Up" in console.text and "An empty line" not in console.text


def test_a_long_journal_can_be_closed_or_read_at_its_end(shell):
    with play(shell, shell.story(LONG_LANE)) as console:
        console.step("3")
        console.read_on()
        console.step("j")
        console.step(ESCAPE)
        assert console.at_cursor == "› 1 Turn round « 0"
        console.step("j")
        console.step(END)
        assert "(The journal ends here.)" in console.view


@pytest.mark.parametrize("rows", [12, 200])
def test_an_aside_stays_open_at_its_last_page_until_it_is_closed(shell, rows):
    with play(shell, shell.story(LONG_LANE), rows=rows) as console:
        console.read_on()
        console.step("3")
        console.read_on()
        for key in "jsh":
            for onward in (END, " "):
                console.step(key)
                while console.at_cursor.startswith("Space more"):
                    console.step(onward)
                console.step(END)
                assert console.at_cursor.endswith("Esc close")
                console.step(ESCAPE)
                assert console.at_cursor == "› 1 Turn round « 0"


def test_what_was_skipped_or_resized_is_not_printed_twice():
    scroll = Scroll()
    scroll.add([line("prose", "One."), line("prose", "Two.")], 0, 78)
    scroll.take()
    scroll.add([line("prose", "Skipped.")], None, 78)
    scroll.skip()
    scroll.fresh = 0
    scroll.add([line("prose", "Three.")], 2, 78)
    scroll.take()
    erased, rows = scroll.strike(range(3), 78)
    assert erased == 5
    assert ["".join(text for _, text in row) for row in rows] == ["× One.", "", "× Two.", "", "× Three."]
    assert len(scroll.rewind(40)) == len(scroll.take()) == 1


def test_page_up_reads_back(shell):
    with play(shell, shell.story(LONG_LANE)) as console:
        console.step("3")
        console.read_on()
        assert "Line 25." not in console.view
        console.step(PAGE_UP)
        assert "Line 25." in console.view
        console.press(PAGE_UP * 4, "Four roads meet.")
        assert "Four roads meet." in console.view
        console.press(END, "Line 39.")
        assert console.at_cursor.endswith("Esc close")
        console.step(ESCAPE)
        assert console.at_cursor == "› 1 Turn round « 0"


def test_no_run_of_enters_makes_a_lasting_pick(shell):
    with play(shell, shell.story()) as console:
        console.press("4" + ENTER * 5 + "3" + ENTER, "Space go on")
        assert "What now?" not in console.text
        console.press(ENTER + "3" + ENTER, "What now?")
        console.press(ENTER * 5, "What now?")
        assert not re.search(r"› \d", console.text)
        console.press("3", "› 3 Lay Mara to rest")
        assert "is laid to rest" not in console.text
        console.press(ENTER, "is laid to rest")


def test_the_cursor_is_on_the_selected_entry(shell):
    with play(shell, shell.story()) as console:
        assert console.at_cursor == "› 1 Go home"
        console.press(DOWN * 3 + UP, "› 3")
        assert console.at_cursor == "› 3 Walk on"
        assert not console.screen.cursor.hidden


@pytest.mark.parametrize("end", ["\n", "\r", "\r\n"])
def test_each_line_of_a_paste_is_an_answer(shell, end):
    with play(shell, shell.story(RIDDLES)) as console:
        console.step(f"\x1b[200~alpha{end}{end}beta{end}Stay{end}\x1b[201~")
        assert "Still here." in console.text
        console.step("\x1b[200~leave\x1b[201~")
        assert "You have won" in console.text and "Wrong." not in console.text


def test_a_paste_stops_at_an_ending(shell):
    with play(shell, shell.story()) as console:
        console.step("\x1b[200~Jump\nLay\n\x1b[201~")
        console.read_on()
        assert "What now?" in console.text


def test_undone_text_is_struck_out(shell):
    with play(shell, shell.story()) as console:
        console.step("4")
        console.read_on()
        console.step("u")
        assert [row for row in console.rows if "You have died" in row] == ["× The end. You have died."]
        assert "× Four roads meet." not in console.rows


def test_a_refused_name_stays_in_the_field(shell):
    with Console(saves=shell.saves) as console:
        console.step("")
        console.step("2")
        console.step("x" * 61 + ENTER)
        assert console.at_cursor == "› " + "x" * 61
