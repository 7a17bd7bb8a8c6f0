import json
from dataclasses import replace
from pathlib import Path

import pytest
import yaml

from lonehand.reader.heroes import hero_data, hero_from_data, read_hero
from lonehand.rules.things import Item
from lonehand.rulesets.pool.hero import Level, PoolHero, Trait
from lonehand.rulesets.two_d6.hero import Area, TwoD6Hero
from tests.reader.desk import refused, said

HEROES = Path(__file__).parents[1] / "examples" / "heroes"
MARA, BRAM = ((HEROES / name).read_text() for name in ("mara.yaml", "bram.yaml"))

KEEPSAKES = (
    Item("horn", "old horn", "It is dented.\nBadly.", 1, (("sea", 2),), "spell", 1, True, True, "the ferry"),
    Item("010", "010", keepsake=True),
)
GROWN = PoolHero(
    name="No: 🐉 #1 \\ud83d\\udc09",
    summary="null",
    points=4,
    deeds=("yes", "1:30"),
    keepsakes=KEEPSAKES,
    traits=(
        Trait(
            "{Odd}",
            ("boots", "a, b"),
            (Level("force", "insight"), Level("force", "finesse", 1)),
            "'Tis so",
            3,
        ),
        Trait("null", ("stelth",), (Level("insight", "force"),)),
    ),
)
TRAINED = TwoD6Hero(
    name="~", strength=12, mind=4, training=(Area("鍛冶", ("lore", "鉄"), "mastery"),), points=2
)


def test_mara():
    mara = read_hero(HEROES / "mara.yaml")
    assert mara.attributes == {"finesse": 3, "fortitude": 2, "force": 4, "etiquette": 2, "insight": 4}
    assert mara.traits[1] == Trait(
        "Detective", ("investigation", "perception"), (Level("insight", "fortitude"),)
    )


def test_bram_as_data():
    assert hero_data(read_hero(HEROES / "bram.yaml")) == {
        "name": "Bram",
        "rules": "2d6",
        "attributes": {"strength": 10, "agility": 8, "mind": 7, "personality": 7},
        "training": [
            {"name": "Blacksmith", "tags": ["metalwork", "breaking"], "level": "expertise", "points": 0},
            {"name": "Fairground wrestler", "tags": ["combat"], "level": "expertise", "points": 0},
        ],
        "points": 0,
        "deeds": [],
        "keepsakes": [],
    }


@pytest.mark.parametrize("hero", [GROWN, TRAINED], ids=["pool", "2d6"])
def test_what_is_written_always_reads_back(desk, hero):
    data = hero_data(hero)
    assert hero_from_data(data, "save.json") == hero
    assert read_hero(desk.write(yaml.safe_dump(data))) == hero
    assert read_hero(desk.write(json.dumps(data, indent="\t"), "hero.json")) == hero
    export = json.dumps(
        data | {"career": {"journal": [1.5, None]}}, separators=(",", ":"), ensure_ascii=False
    )
    assert read_hero(desk.write(export.encode("utf-16"))) == hero


def test_control_characters_in_data_are_dropped():
    data = hero_data(replace(TRAINED, name="A\x1b[2J\u202eb\nc"))
    assert hero_from_data(data, "save.json").name == "A[2Jb c"


def test_ready_made_talents_by_name(desk):
    hero = read_hero(desk.write("name: Hob\nrules: 2D6\ntraining: [blacksmith, Drover]"))
    assert ([area.name for area in hero.training], hero.strength) == (["Blacksmith", "Drover"], 8)


def test_any_word_is_a_tag_and_a_near_miss_can_be_owned(desk):
    hero = read_hero(desk.write(BRAM.replace("[combat]", "[Beekeeping, boots]") + "tags: [boots]"))
    assert hero.training[1].tags == ("beekeeping", "boots")


@pytest.mark.parametrize(
    ("text", "code", "line", "cause"),
    [
        (MARA.replace("perception", "percepton"), "unknown-tag", 10, "did you mean `perception`"),
        (BRAM.replace("[combat]", "'combat, lore'"), "unknown-tag", 6, "square brackets"),
        (MARA.replace("lower: fortitude", "lower: insight"), "illegal-hero", 11, "both raises and lowers"),
        (MARA.replace("Detective", "irascible"), "illegal-hero", 9, "already has"),
        (MARA.replace("combat", "combat, lore, magic"), "illegal-hero", 5, "one to three"),
        (MARA.partition("  - name: Det")[0], "illegal-hero", 3, "two Traits"),
        (MARA + "      - {raise: force, lower: finesse}\n" * 2, "illegal-hero", 14, "force to 6"),
        (BRAM.replace("mind: 7", "mind: 8"), "illegal-hero", 3, "33"),
        (
            BRAM.replace("10, agility: 8", "12, agility: 9").replace("mind: 7", "mind: 4"),
            "illegal-hero",
            3,
            "moves 5",
        ),
        (BRAM.replace("10", "13"), "out-of-range", 3, "2 to 12"),
        (MARA.replace("raise: force", "raise: strength"), "bad-value", 8, "`force`"),
        (MARA.replace("raise: force", "rase: force"), "unknown-key", 8, "`raise`"),
        (MARA.replace("{raise: force, lower: etiquette}", "*force*"), "needs-quotes", 8, "`*`"),
        (MARA + "attributes: {force: 5}", "misplaced-key", 13, "follow from"),
        (MARA.replace("rules: pool\n", ""), "missing-key", 1, "`rules`"),
        (MARA.replace("pool", "d20"), "bad-value", 2, "`pool` or `2d6`"),
        (MARA.replace("Mara", "''"), "bad-value", 1, "a name"),
        (MARA.replace("Mara", '"\\e[2J"'), "control-character", 1, "U+001B"),
        (MARA + "points: -1", "out-of-range", 13, "from 0"),
        (MARA + "  - Bokish", "bad-value", 13, "`bookish`"),
        ("title: T\nscenes: {}", "bad-value", 1, "an adventure"),
    ],
    ids=range(21),
)
def test_a_faulty_hero(desk, text, code, line, cause):
    problem = desk.problem(text, read_hero)
    assert (problem.code, problem.place.line) == (code, line)
    assert cause in said(problem)


@pytest.mark.parametrize(
    "data",
    [
        None,
        7,
        [],
        {},
        {"rules": []},
        hero_data(TRAINED) | {"training": [None, [], 1]},
        hero_data(GROWN) | {"points": 1.5},
    ],
    ids=range(7),
)
def test_faulty_data_is_refused_with_its_file(data):
    assert {problem.place.file for problem in refused(hero_from_data, data, "save.json")} == {"save.json"}
