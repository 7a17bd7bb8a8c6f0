"""The reference pages cannot drift from the reader's declarations."""

import re
from pathlib import Path

import pytest

from lonehand.parsing import tree, yaml_tree
from lonehand.parsing.catalogue import CATALOGUE
from lonehand.parsing.shapes import Either, Many, Named, OneOf, Shape
from lonehand.reader.adventure import decks, folder, macros, pictures, source, ways
from lonehand.reader.adventure.story import read_adventure
from lonehand.reader.expressions import grammar, templates, tokens, typecheck
from lonehand.reader.format.adventure import ADVENTURE
from lonehand.reader.format.hero import ANY_HERO
from lonehand.reader.format.steps import MOST_INPUTS, STEPS
from lonehand.reader.heroes import read_hero
from lonehand.reader.playthroughs import PLAYTHROUGH, read_playthrough
from lonehand.story.expression import MOST_NUMBER
from tests.reader.desk import warnings

DOCS = Path(__file__).parents[2] / "docs"
FORMAT = (DOCS / "format.md").read_text(encoding="utf-8")
PROBLEMS = (DOCS / "problems.md").read_text(encoding="utf-8")
EXAMPLE = re.compile(r"```yaml\n(.*?)```", re.DOTALL)


def declared(kind):
    match kind:
        case Shape():
            return set(kind.keys).union(*(declared(key.kind) for key in kind.keys.values()))
        case Many(of) | Named(of):
            return declared(of)
        case Either(kinds):
            return set().union(*map(declared, kinds))
        case OneOf(words):
            return set(words)
    return set()


def test_every_key_and_word_is_in_the_reference():
    words = declared(Either((ADVENTURE, ANY_HERO, PLAYTHROUGH, *STEPS.values())))
    spans = re.findall(r"`([^`\n]+)`", EXAMPLE.sub("", FORMAT))
    assert words | {*grammar.BUILT_IN, *grammar.LOOKUPS, *grammar.FIGHT_VALUES} <= set(
        re.findall(r"\w+", " ".join(spans))
    )


def test_the_limits_in_the_reference_are_the_real_ones():
    stated = re.findall(r"\| ([\d,]+)[^|]*\|$", FORMAT.partition("## Limits")[2], re.MULTILINE)
    assert [int(figure.replace(",", "")) for figure in stated] == [
        source.MOST_BYTES // 2**20,
        folder.MOST_FILES,
        pictures.MOST_MEGABYTES,
        pictures.MOST_MEGABYTES_IN_ALL,
        yaml_tree.MOST_MARKS,
        yaml_tree.MOST_COPIED,
        tree.MOST_DEPTH,
        tokens.MOST_LETTERS,
        grammar.MOST_BRACKETS,
        typecheck.MOST_PARTS,
        typecheck.MOST_LEVELS,
        typecheck.MOST_FACTORS,
        grammar.MOST_LETTERS_IN_ALL,
        templates.MOST_PARTS_IN_ALL,
        MOST_NUMBER,
        MOST_INPUTS,
        decks.MOST_DEALT,
        macros.MOST_NESTED,
        macros.MOST_IN_ONE,
        macros.MOST_IN_ALL,
        ways.MOST_THROWS,
    ]


@pytest.mark.parametrize("example", EXAMPLE.findall(FORMAT), ids=lambda text: text.partition("\n")[0])
def test_every_example_in_the_reference_reads(desk, example):
    key, _, value = example.partition("\n")[0].partition(": ")
    read = {"title": read_adventure, "name": read_hero, "adventure": read_playthrough}[key]
    assert getattr(read(desk.write(example)), key) == value
    assert key != "title" or warnings(desk.write(example)) == []


def test_the_page_of_problems_matches_the_catalogue():
    rows = [
        (code, severity.lower(), words)
        for severity, table in re.findall(r"(?ms)^## (\w+)s (.*?)(?=^## |\Z)", PROBLEMS)
        for code, words in re.findall(r"(?m)^\| `(.+?)` \| (.*)", table)
    ]
    assert [row[:2] for row in rows] == [(code, entry.severity) for code, entry in CATALOGUE.items()]
    assert [code for code, _, words in rows if not words.startswith(CATALOGUE[code].meaning)] == []
