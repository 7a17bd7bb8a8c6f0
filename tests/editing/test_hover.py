import re
from pathlib import Path

import pytest

import lonehand
from lonehand.editing import names
from lonehand.editing.hover import hover
from lonehand.editing.reference import SECTIONS, about_key, about_word
from lonehand.parsing.shapes import Either, Many, Named, Shape
from lonehand.reader.expressions.vocabulary import CALLED, FIGHT_VALUES
from lonehand.reader.format.adventure import ADVENTURE
from lonehand.reader.format.hero import HEROES
from lonehand.reader.format.steps import STEPS
from lonehand.reader.playthroughs import PLAYTHROUGH
from lonehand.ui.words.play import offer
from tests.editing.desk import MAIN, TALE, Desk, scene, written

FORMAT = (Path(__file__).parents[2] / "docs/format.md").read_text("utf-8")


def shown(files):
    desk = Desk(files)
    found = hover(desk.workspace, desk.cursor)
    return found and found[0]


def shapes(kind):
    match kind:
        case Shape():
            return {kind}.union(*(shapes(key.kind) for key in kind.keys.values()))
        case Many(of) | Named(of):
            return shapes(of)
        case Either(kinds):
            return set().union(*map(shapes, kinds))
    return set()


def test_the_reference_explains_every_key_and_function():
    every = shapes(Either((ADVENTURE, PLAYTHROUGH, *HEROES.values(), *STEPS.values())))
    assert [(each.name, key) for each in every for key in each.keys if not about_key(each, key)] == []
    assert all(map(about_word, (*CALLED, *FIGHT_VALUES)))
    assert SECTIONS.keys() <= {each.name for each in every}
    assert {each for some in SECTIONS.values() for each in some} <= set(re.findall("(?m)^#+ (.*)", FORMAT))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (scene("dam‸age: 1"), "At 0 Health the step stops and the hero dies"),
        (TALE.replace("name: brass horn", "dam‸age: 1"), "It counts only for an item with `weapon`"),
        (scene("choices:\n  - i‸f: lit"), "It is on offer while its `if`"),
        (scene("text:\n  - i‸f: lit"), "A paragraph is a string"),
        (scene("text: 'He said\nle‸ave: bank"), "drops all open calls"),
        (scene("damage: am‸ount(horn)"), "how many the hero has"),
    ],
)
def test_a_key_has_the_words_of_the_reference_that_fit_its_place(text, words):
    assert words in shown(text) and words in FORMAT


def test_prose_has_none():
    assert shown(scene("text: They g‸o: away, and count.")) is None


@pytest.mark.parametrize(
    ("body", "declaration"),
    [
        ("text: '{co‸ins}'", "coins: {start: 1, min: 0, max: 9}"),
        ("damage: tw‸ice(1)", "twice(n): 2 * n"),
        ("text: '{sk‸y}'", 'sky: The sky is {"red" if lit else "black"}.'),
        ("do: ti‸ck", "tick:\n  - set: {coins: coins - 1}\n  - {if: has(horn), go: north-gate}"),
        ("go: nor‸th-gate\n  text: [", "north-gate: {deed: crossed, end: win}"),
    ],
)
def test_a_name_shows_its_declaration_even_in_a_broken_scene(body, declaration):
    assert shown(scene(body)) == f"```yaml\n{declaration}\n```"


def test_a_shared_foe_shows_the_shared_entry():
    assert shown(scene("fight: wo‸lf")).startswith("A shared foe.\n\n```yaml\nwolf:")


def chances(way):
    text = scene(
        f"choices:\n  - say: Try\n    damage: 3\n    {way}\n    success: bank\n    failure: unwritten"
    )
    return dict(re.findall(r"- (\w+) \(\w+\): \*\*(.*)\*\*", shown(text)))


def test_each_hero_has_a_chance():
    # Bram's Strength is 10, and 33 of the 36 throws of two dice are 10 or less.
    found = chances("ch‸eck: strength")
    assert (len(found), found["Bram"]) == (6, "92%")
    assert set(chances("ro‸ll: 2d6 <= coins + 6").values()) == {"58%"}


@pytest.mark.parametrize(
    ("inside", "words"),
    [
        ("actions: {say: A, ch‸eck: strength, success: bank, failure: bank}", "Bram (2d6): **92%**"),
        (
            "actions: {say: A, ch‸eck: {attribute: mind, bonus: foe_health}, success: , failure: }",
            "depends on",
        ),
        ("events: {ro‸ll: d6 < foes_left, success: bank, failure: bank}", "depends on"),
    ],
)
def test_a_roll_inside_a_fight(inside, words):
    assert words in shown(scene(f"fight:\n  foes: eel\n  {inside}\nsuccess: bank\nfailure: bank"))


def test_a_fight_whose_event_leads_nowhere_waits_for_that():
    fight = "fi‸ght: {foes: eel, events: {go: unwritten}}\nsuccess: bank\nfailure: bank"
    assert "once the errors are mended" in shown(scene(fight))


def test_a_fight_has_the_chance_that_a_player_is_shown(tmp_path):
    text = (
        scene("choices:\n  - {say: Try, fi‸ght: eel, success: north-gate, failure: bank}") + "start: bank\n"
    )
    text = text.replace("{name: Eel}", "{health: coins + 4}")
    (tmp_path / MAIN).write_text(text.replace("‸", ""), "utf-8")
    (entry,) = offer(lonehand.start(tmp_path, "mara").run).entries
    assert f"- Mara (pool): **{re.search(r'[0-9]+%', entry.hint)[0]}**" in shown(text)


def test_references_are_in_every_file_and_in_a_scene_that_cannot_be_read():
    desk = Desk(
        {
            MAIN: scene("text: No coins.\nset: {co‸ins: 2}\ngo: hut"),
            "hut.yaml": "scenes:\n  hut:\n    text: Your coins, {coins}.\n      go: [\n",
            "a.play.yaml": "adventure: .\nhero: Mara\nsteps: [{expect: {holds: coins > 1}}]",
            "b.play.yaml": "adventure: low-water\nhero: Mara\nset: {coins: 1}\nsteps: [{expect: {says: A}}]",
        }
    )
    name, _ = names.name_at(desk.workspace, desk.cursor)
    found = names.references(desk.workspace, name, declared=False)
    assert [(Path(each.file).stem, each.line, each.column) for each in found] == [
        ("a.play", 3, 26),
        *(("adventure", *at) for at in [(8, 9), (14, 13), (14, 20), (24, 11)]),
        ("hut", 3, 24),
    ]
    assert {written(each) for each in found} == {"coins"}
    assert [each.place.line for each in names.declarations(desk.workspace, name)] == [5]
