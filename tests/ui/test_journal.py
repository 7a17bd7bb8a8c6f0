import pytest

from lonehand.display.lines import Span, line, prose
from lonehand.saves.record import JournalEntry
from lonehand.ui.words.journal import markdown, read_back


def body(*lines):
    return markdown("Mara", lines).removeprefix("# The journal of Mara\n\n").removesuffix("\n")


def test_the_story_keeps_its_shape():
    roll = line("roll", "You roll: ", Span("9", "hit"), " ", Span("2", "miss"))
    lines = [line("banner", "Tale"), line("title", "Door"), *prose("It is *very* **shut**.\nAlas.")]
    assert body(*lines, line("answer", "Knock"), roll, line("sum", "2 dice")) == (
        "## Tale\n\n### Door\n\nIt is *very* **shut**.\\\nAlas.\n\n> Knock\n\n- You roll: **9** 2\n  - 2 dice"
    )


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("<script>x</script>", r"\<script\>x\</script\>"),
        ("![a](b) *c* _d_ `e`", r"!\[a\](b) \*c\* \_d\_ \`e\`"),
        ("# one &amp; two", r"\# one \&amp; two"),
        ("- one", r"\- one"),
        ("1. one", r"1\. one"),
        ("===", r"\==="),
        ("    code\\", "code\\\\"),
    ],
)
def test_a_players_text_stays_text(typed, written):
    assert body(line("prose", typed)) == written


def test_a_name_stays_text():
    assert markdown("<b>*Jo*", []) == "# The journal of \\<b\\>\\*Jo\\*\n"


def test_an_imported_entry_cannot_choose_its_look_or_reach_the_terminal():
    assert read_back([JournalEntry("problem", (("a\x1bb", "bg:red"),))]) == [line("prose", "ab")]
