from fractions import Fraction

import pytest

from lonehand.display.lines import emphasised, line, midway, percent, prose, tidy
from lonehand.saves.errors import Recovered, TooLarge
from lonehand.saves.format import MOST_BYTES
from lonehand.ui.words.errors import mishap


@pytest.mark.parametrize(
    ("text", "spans"),
    [
        ("a *b* c", [("a ", ""), ("b", "em"), (" c", "")]),
        ("**b**", [("b", "strong")]),
        ("***b***", [("b", "strong em")]),
        ("*a **b** c*", [("a ", "em"), ("b", "strong em"), (" c", "em")]),
        ("**a *b***", [("a ", "strong"), ("b", "strong em")]),
        ("猫*犬*猫", [("猫", ""), ("犬", "em"), ("猫", "")]),
    ],
)
def test_emphasis(text, spans):
    assert list(emphasised(text)) == spans


@pytest.mark.parametrize("text", ["2 * 3 * 4", "* * *", "*open", "shut*", "f****", "**a* b"])
def test_a_star_that_marks_nothing_stays(text):
    spans = emphasised(text)
    assert "".join(span.text for span in spans) == text
    assert {span.style for span in spans} == {""}


def test_a_blank_line_parts_paragraphs_and_a_single_break_stays():
    assert [each.text for each in prose("one\ntwo\n\n \nthree\n")] == ["one\ntwo", "three"]


@pytest.mark.parametrize(
    ("chance", "said"),
    [
        (0, "0%"),
        (Fraction(1, 1000), "under 1%"),
        (Fraction(1, 200), "1%"),
        (Fraction(7, 8), "88%"),
        (0.994, "99%"),
        (0.995, "over 99%"),
        (1 - Fraction(1, 10**30), "over 99%"),
        (1, "100%"),
    ],
)
def test_only_the_impossible_and_the_certain_reach_the_ends(chance, said):
    assert percent(chance) == said


def test_nothing_that_a_terminal_obeys_is_kept():
    assert tidy(" a\x1b[31m\x07\x9b\u202e\udc80\tb\r\n") == "a[31m b"
    assert line("row", "a\x1b\nb").text == "a b"


def test_only_an_article_loses_its_capital():
    assert [midway(name) for name in ("The keeper", "Theo", "An eel")] == ["the keeper", "Theo", "an eel"]
    names = ("His dog", "Two rats", "The Admiral", "His Grace", "Jex's corporal", "A")
    assert list(map(midway, names)) == ["his dog", "two rats", "the Admiral", *names[3:]]


def test_a_limit_and_a_damaged_part_are_named_as_the_docs_have_them():
    assert "larger than 100 MB" in mishap(TooLarge("big.json", MOST_BYTES))[0].text
    assert "damaged (`hero` is wrong)" in mishap(Recovered("a.json", None, "hero"))[0].text


@pytest.mark.parametrize("text", ["2*3*4", "2**3**4", "P*r*s", "(1+2)*3*4", "2*(3+4)*5", "é*a*", "２*３*４"])
def test_emphasis_does_not_open_inside_a_word(text):
    assert emphasised(text)[0].style == ""
    assert prose(text)[0].text == text


@pytest.mark.parametrize(
    ("text", "spans"),
    [
        (r"\*a\* \ b", [(r"*a* \ b", "")]),
        (r"*a\*b*", [("a*b", "em")]),
        ("*Is it 2*3?*", [("Is it 2*3?", "em")]),
        ("*un*done", [("un", "em"), ("done", "")]),
        ("**a***b*", [("a", "strong"), ("b", "em")]),
        ("HP*回復*", [("HP", ""), ("回復", "em")]),
    ],
)
def test_stars_beside_emphasis(text, spans):
    assert list(emphasised(text)) == spans
