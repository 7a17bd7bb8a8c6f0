"""Text comes out as it was written."""

import pytest

from lonehand.display.lines import emphasised, line, prose
from lonehand.parsing.problems import in_quotes
from lonehand.story.text import shielded
from lonehand.ui.terminal.typeset import wrap
from lonehand.ui.words.journal import markdown
from tests.play.stories import Player


@pytest.mark.parametrize(
    ("written", "filled"),
    [
        ("A {x} dog barks {x}.", "A dog barks."),
        ("{x} A {x} {x} dog {x}", "A dog"),
        ("a{x} {x}b{x}c", "a bc"),
        ("Signed, *{hero} {x}*. Rank: *{x}*.", "Signed, *Bram*. Rank:."),
        ("By *{x} {hero}* and **{x} {x}** me", "By *Bram* and me"),
        ("**a *{x}*** b", "**a** b"),
        ("*a*{x}*b* and *c*{x} d {x}*e*", "*ab* and *c* d *e*"),
        ('"{x} Go {x}," he says{x} ({x} twice {x})', '"Go," he says (twice)'),
        ("Bonjour {x} ! Oui ? Non {x}\xa0!", "Bonjour ! Oui ? Non\xa0!"),
        ("One.  Two {x}.5 , three", "One.  Two .5 , three"),
        ("猫*{x}*犬", "猫犬"),
        ("2 * {x} * 4", "2 * * 4"),
    ],
)
def test_an_empty_insert_leaves_no_trace(written, filled):
    player = Player(f"vars: {{x: ''}}\nscenes:\n  a: {{text: {in_quotes(written)}, end: win}}")
    assert player.said == [filled]


def dealt(book, *labels):
    player = Player(book)
    told = [*player.said]
    for label in labels * 11:
        player.run.events.clear()
        told += player.choose(label).said
    return told


SIX = "{shuffle: [a, b, c, d, e, f]}"


def loop(*paragraphs):
    return f"scenes:\n  s:\n    text: [{', '.join(paragraphs)}]\n    choices: [{{say: Again, go: s}}]\n"


@pytest.mark.parametrize(
    ("book", "labels"),
    [
        (loop(SIX, SIX), ["Again"]),
        (f"scenes:\n  s:\n    choices: [{{say: A, text: [{SIX}]}}, {{say: B, text: [{SIX}]}}]", "AB"),
        (f"anytime: [{{say: X, text: [{SIX}]}}, {{say: Y, text: [{SIX}]}}]\n" + loop(), "XY"),
    ],
)
def test_two_shuffles_move_apart_and_each_deals_all_its_entries(book, labels):
    told = dealt(book, *labels)
    first, second = told[::2], told[1::2]
    assert first != second
    assert sorted(first[:6]) == sorted(second[:6]) == list("abcdef")


def test_a_shuffle_keeps_its_order_when_others_are_added():
    other = "{shuffle: [u, v, w, x, y, z]}"
    before = dealt(loop(SIX, other), "Again")
    after = dealt(loop("{cycle: [m]}", SIX, "{shuffle: [m, m]}", other), "Again")
    assert [each for each in after if each != "m"] == before
    assert before[::2] == dealt(loop(SIX), "Again")


@pytest.mark.parametrize("name", ["*Bob*", "a\\*b", "Bob\\", "**", "{x} <b>"])
def test_a_players_words_come_out_as_typed(name):
    assert list(emphasised(f"Hail *{shielded(name)}*!")) == [("Hail ", ""), (name, "em"), ("!", "")]
    assert line("event", shielded(name)).text == name


@pytest.mark.parametrize(
    ("text", "written"),
    [
        (f"Hail {shielded('*Bob*')}, 2*3", r"Hail \*Bob\*, 2\*3"),
        (f"The *{shielded('Bob*')}*s", r"The <em>Bob\*</em>s"),
        ("猫*「犬」*猫 and *b*.", "猫<em>「犬」</em>猫 and *b*."),
    ],
)
def test_markdown_shows_the_same_stars_as_the_screen(text, written):
    assert markdown("A", prose(text)) == f"# The journal of A\n\n{written}\n"


def rows(text, width):
    styled = [(style, part) for part, style in emphasised(text)]
    return ["".join(part for _, part in row) for row in wrap(styled, width, [], [])]


@pytest.mark.parametrize(
    ("text", "wrapped"),
    [
        ("赤い大鬼群.", ["赤い大鬼", "群."]),
        ("赤い大鬼*群*。", ["赤い大鬼", "群。"]),
        ("赤い大鬼「群」だ", ["赤い大鬼", "「群」だ"]),
        ("赤い大鬼群！”", ["赤い大鬼", "群！”"]),
        ("aaaaaaa\u200bzzzzzzz", ["aaaaaaa", "zzzzzzz"]),
        ("aa\u200bzz \u200b b", ["aazz  b"]),
    ],
)
def test_where_a_row_may_end(text, wrapped):
    assert rows(text, 10) == wrapped
