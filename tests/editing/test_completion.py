from pathlib import Path

import pytest

from lonehand.editing.completion import MOST_OFFERED, complete
from lonehand.editing.cursor import spot_at
from lonehand.editing.workspace import Edit, Work, Workspace
from tests.editing.desk import MAIN, TALE, Desk, scene
from tests.reader import test_index


def offered(files):
    desk = Desk(files)
    return [each.label for each in complete(desk.workspace, desk.cursor).suggestions]


@pytest.mark.parametrize(
    ("body", "wanted", "unwanted"),
    [
        ("‸", "text choices end title", "locked bank"),
        ("text: Mud.\n‸\ngo: bank", "set title", "text go choices success"),
        ("check: force\n‸", "success great", "beaten then fight"),
        ("choices:\n  - ‸", "say if go", "end title"),
        ("choices:\n- say: A\n  go: bank\n- say: B\n  ‸", "go locked", "say"),
        ("choices:\n  - {say: A, ‸", "go if", "say end"),
        ("choices: [{say: 'A, b',\n  go: ‸}]", "bank north-gate", "go coins"),
        ("check:\n  ‸", "attribute tags force", "success"),
        ("check: {attribute: [force, ‸", "mind", "tags"),
        ("check: {tags: [‸]}", "boating stealth", "bank"),
        ("check: force\nsuccess: ‸", "bank", "text"),
        ("fight: ‸", "eel wolf", "horn"),
        ("go: nor‸", "north-gate", "bank"),
        ("end: ‸", "win loss", "bank"),
        ("gain: ‸", "horn rope", "eel"),
        ("gain: {horn: ‸", "coins min", "horn"),
        ("set:\n  ‸", "coins lit", "rich min"),
        ("set: {coins: min(coins, tw‸", "twice", "lit"),
        ("do: [‸", "tick", "bank"),
        ("do:\n  - {if: lit, go: ‸}", "bank", "tick"),
        ("deed: ‸", "crossed", "bank"),
        ("check:\n  <<: &same\n    tags: ‸", "boating", "bank"),
        ("roll: 2d6 <= ‸", "coins", "bank"),
        ("input: coins\nclue: {if: ‸", "lit", "bank"),
        ("text: You have {‸", "coins rich sky plural hero", "horn text"),
        ("text: {‸", "coins if cycle", "horn"),
        ("text: {snippet: ‸", "sky", "coins"),
        ("text: >\n  Rain: more of it.\n  And {amount(‸", "horn", "coins min"),
        ("text:\n  - He says: {co‸", "coins", "lit"),
        ("branch:\n  - if: not visited('‸", "bank", "coins"),
        ("branch:\n  - if: knows(bo‸)", "boating", "stealth"),
    ],
)
def test_what_fits_is_offered(body, wanted, unwanted):
    labels = set(offered(scene(body)))
    assert labels >= set(wanted.split())
    assert labels.isdisjoint(unwanted.split())


@pytest.mark.parametrize(
    "body",
    ["text: The go‸", "text: >\n  ‸", "text:\n  - Rain\n    t‸", "text: '{coins} and {{‸", "go: bank # ‸"],
)
def test_prose_is_left_in_peace(body):
    assert offered(scene(body)) == []


def test_a_broken_scene_stops_nothing_and_other_files_count():
    part = "scenes:\n  bad:\n    text: 'open\n    x: [\n  hut:\n    go: ‸\n"
    assert offered({MAIN: scene("go: bad"), "huts/a.yml": part}) == ["north-gate", "bank", "bad", "hut"]


def test_each_kind_of_file_has_its_own_keys_and_the_adventures_names():
    def labels(name, text):
        return set(offered({MAIN: scene("go: bank"), name: text}))

    assert {"scenes", "routines"} <= labels("part.yaml", "‸") and "title" not in labels("part.yaml", "‸")
    assert labels("heroes/hob.yaml", "rules: 2d6\n‸") & {"training", "traits"} == {"training"}
    assert "bank" in labels("a.play.yaml", "adventure: .\nsteps:\n  - expect: {scene: ‸")
    assert {"coins", "horn"} <= labels("a.play.yaml", "adventure: .\nset: {‸")
    assert "Mara" in labels("a.play.yaml", "hero: ‸")


@pytest.mark.parametrize(
    ("typed", "made"),
    [
        ("go: north-g‸", "go: north-gate"),
        ("damage: count(visited(no‸))", 'damage: count(visited("north-gate"))'),
        ("damage: count(visited('no‸'))", "damage: count(visited('north-gate'))"),
        ("cho‸", "choices: "),
    ],
)
def test_it_takes_the_place_of_what_was_typed(typed, made):
    desk = Desk(scene(typed))
    found = complete(desk.workspace, desk.cursor)
    assert desk.after([Edit(found.typed, found.suggestions[0].text)])[MAIN] == scene(made)


def test_meters_own_heroes_and_a_story_with_no_rules():
    assert offered(scene("go: bank") + "sheet:\n  - {meter: ‸") == ["coins", "lit"]
    own = scene("go: bank") + "heroes: {name: Wick, rules: 2d6, training: [Blacksmith, Drover]}"
    assert offered({MAIN: own, "a.play.yaml": "adventure: .\nhero: W‸"}) == ["Wick"]
    ruleless = offered("title: T\nrules: none\nscenes:\n  a:\n    ‸")
    assert {"check", "damage", "roll"} & set(ruleless) == {"roll"}


def test_a_long_list_is_cut_and_says_so():
    desk = Desk(scene("go: ‸") + "".join(f"  s{n}: {{end: win}}\n" for n in range(MOST_OFFERED)))
    found = complete(desk.workspace, desk.cursor)
    assert (len(found.suggestions), found.is_whole) == (MOST_OFFERED, False)


def misplaced(workspace, work):
    """The uses in the reader's index at which the cursor would not expect their kind of name."""
    for each in workspace.draft(work).names:
        end = each.place._replace(line=each.place.end_line, column=each.place.end_column)
        kinds, typed, _ = spot_at(workspace, work, end).names()
        if not each.declaration and (each.kind not in kinds or typed.casefold() != each.name.casefold()):
            yield each


def test_the_cursor_expects_every_name_where_the_reader_finds_it():
    desk = Desk({MAIN: test_index.TALE, "a.play.yaml": test_index.PLAY, "heroes/h.yaml": test_index.HERO})
    for workspace in (desk.workspace, Desk(TALE).workspace):
        assert [each for work in workspace.works_in([]) for each in misplaced(workspace, work)] == []
    barrow = Work("adventure", str(Path(__file__).parents[1] / "examples/barrow" / MAIN))
    assert list(misplaced(Workspace(), barrow)) == []
