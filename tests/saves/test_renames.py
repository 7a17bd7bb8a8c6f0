"""An edit that renames, rebalances or removes something loses nothing, or the player is told."""

import json

import pytest

from lonehand.career.hall import Hall
from lonehand.saves.changes import OfferedAfresh, TakenFor, Vanished
from lonehand.story.expression import Read, Slot
from lonehand.ui.words.errors import notices
from tests.career.playing import begun, choose, labels, reopened, said, values
from tests.career.test_edits import edited, gone
from tests.play.stories import BRAM, MARA, story

GATE = """
    items: {key: {name: iron key}}
    scenes:
      yard:
        choices:
          - {say: Take it, once: true, gain: key}
          - {say: Wait, text: Nothing.}
          - {say: Unlock the gate, if: has(key), go: out}
      out: {end: win}
    """


def with_key(declared):
    return (
        GATE.replace(": key", ": bit").replace("(key)", "(bit)").replace("{key: {name: iron key}}", declared)
    )


@pytest.mark.parametrize("declared", ["{bit: {name: iron key}}", "{bit: {name: old key, was: key}}"])
def test_an_item_is_followed_by_its_name_or_its_was(declared):
    career = edited(GATE, ["Take it", "Wait"], with_key(declared))
    assert (labels(career), career.notices()) == (["Wait", "Unlock the gate"], [])
    career.undo()
    career.undo()
    assert labels(career) == ["Take it", "Wait"]


def test_the_player_is_told_of_an_item_that_has_gone():
    told = edited(GATE, ["Take it"], with_key("{bit: {name: brass key}}")).notices()
    assert told == [Vanished("item", ("iron key",))]
    assert "iron key" in notices(told)[0].text


def test_a_stack_comes_down_to_its_new_size():
    book = "items: {gold: {stack: %d}}\nscenes: {a: {choices: [{say: Dig, gain: {gold: 7}}]}}"
    assert [item.amount for item in edited(book % 9, ["Dig"], book % 5).run.items] == [5]


DEED = "%s\nscenes: {a: {choices: [{say: Do, once: true, deed: X}, {say: Boast, if: did(X)}, {say: Wait}]}}"


def test_a_deed_is_followed_by_its_was_or_the_player_is_told():
    before = (DEED % "").replace("X", "brave")
    career = edited(before, ["Do"], (DEED % "deeds: {bold: {was: brave}}").replace("X", "bold"))
    assert (labels(career), career.notices()) == (["Boast", "Wait"], [])
    assert edited(before, ["Do"], (DEED % "").replace("X", "bold")).notices() == [
        Vanished("deed", ("brave",))
    ]


def test_a_fight_goes_on_with_a_foe_that_has_was():
    book = "foes: {%s}\nscenes: {a: {choices: [{say: Go, fight: %s, success: a, failure: a}]}}"
    before, after = book % ("ox: {force: 1}", "ox"), book % ("bull: {force: 1, was: ox}", "bull")
    hall, career = begun(story(before))
    career = reopened(hall, choose(career, "Go"), story(after))
    assert career.run.standings[0].who.name == "bull"
    # The save that it then writes knows the new id.
    career = reopened(hall, choose(career, "BreakOff", "Go"), story(after))
    assert career.run.standings[0].who.name == "bull"


def test_the_player_is_told_of_a_variable_that_had_changed_and_has_gone():
    before = "vars: {n: 0}\nscenes: {a: {choices: [{say: Count, set: {n: 4}}]}}"
    assert edited(before, ["Count"], "scenes: {a: {choices: [{say: Count}]}}").notices() == [
        Vanished("variable", ("n",))
    ]


def cellar(choice):
    return f"vars: {{coins: 0}}\nscenes: {{a: {{choices: [{{once: true, {choice}}}, {{say: Wait}}]}}}}"


TEN = "say: Take the 10 coins, set: {coins: coins + 10}"
PURSE = "text: A fat purse lies behind the barrel of salt herring"


@pytest.mark.parametrize(
    ("before", "after", "offered", "told"),
    [
        (TEN, "say: Take the 12 coins, set: {coins: coins + 12}", [], []),
        (f"{TEN}, {PURSE}", f"say: Rob him, set: {{coins: 3}}, {PURSE} there", [], []),
        (
            TEN,
            "say: Rob him, set: {coins: coins + 10}",
            [],
            [TakenFor("choice", "Take the 10 coins", "Rob him")],
        ),
        (TEN, "say: Rob him, set: {coins: 3}", ["Rob him"], [OfferedAfresh("Take the 10 coins")]),
        (
            "say: Ask about the weather, text: Wet.",
            "say: Read the note, text: It is heron.",
            ["Read the note"],
            [],
        ),
        (
            "say: Ask about the weather, text: Wet.",
            "say: Ask about the mill, text: Shut.",
            ["Ask about the mill"],
            [],
        ),
    ],
)
def test_a_used_once_is_known_by_its_likeness_and_doubt_is_told(before, after, offered, told):
    career = edited(cellar(before), [before[5:].partition(",")[0]], cellar(after))
    assert (labels(career), repr(career.notices())) == ([*offered, "Wait"], repr(told))


HOUSE = """
    vars: {coins: 0}
    scenes:
      cellar:
        text: It is dark and wet and smells of old apples down here.
        choices:
          - {say: Take the purse, once: true, set: {coins: coins + 10}}
          - {say: Up, go: hall}
      hall:
        choices:
          - {say: Down, go: cellar}
          - {say: Leave, if: visited(cellar), go: out}
      out: {end: win}
    """
VAULT = HOUSE.replace("cellar", "vault")


@pytest.mark.parametrize(
    ("after", "told"),
    [
        (VAULT, []),
        (VAULT.replace("old apples", "old pears"), [TakenFor("scene", "cellar", "vault")]),
    ],
)
def test_a_scene_that_is_renamed_with_no_was_is_followed(after, told):
    career = edited(HOUSE, ["Take the purse", "Up"], after)
    assert (labels(career), career.notices()) == (["Down", "Leave"], told)
    assert (labels(choose(career, "Down")), values(career)) == (["Up"], {"coins": 10})


def test_format_1_kept_no_scenes_text_and_follows_one_by_its_labels():
    hall, career = begun(story(HOUSE))
    choose(career, "Take the purse", "Up").close()
    storage = hall._store.storage
    (name,) = (name for name in storage.names() if name.endswith("-1.json"))
    save = json.loads(storage.read(name))
    run = save["adventure"]["run"]
    del run["names"]
    run["steps"] = {
        path: {key: part for key, part in each.items() if key != "words"}
        for path, each in run["steps"].items()
        if path.count("/") > 1
    }
    storage.files[name] = bytearray(json.dumps(save | {"format": 1}).encode())
    assert labels(choose(reopened(Hall(storage), career, story(VAULT)), "Down")) == ["Up"]


def test_a_scene_that_is_wholly_other_is_not_followed_and_the_player_is_told():
    after = VAULT.replace("It is dark and wet and smells of old apples down here.", "Gold gleams.")
    after = after.replace("Take the purse", "Lift a bar").replace("say: Up", "say: Out")
    career = edited(HOUSE, ["Take the purse", "Up"], after)
    assert (labels(career), career.notices()) == (["Down"], [Vanished("scene", ("cellar",))])


def test_of_two_scenes_that_are_as_like_neither_is_followed():
    twin = VAULT[VAULT.index("      vault:") : VAULT.index("      hall:")].replace("vault", "crypt")
    after = VAULT.replace("      hall:", f"{twin}      hall:")
    assert edited(HOUSE, ["Take the purse", "Up"], after).notices() == [Vanished("scene", ("cellar",))]


TOWN = """
    scenes:
      town: {choices: [{say: Shop, call: shop, then: road}]}
      shop: {choices: [{say: Leave, return: true}, {say: Bolt, go: road}]}
      road: {choices: [{say: Walk, text: On.}, {say: Finish, go: z}]}
      z: {end: win}
    """


def test_an_open_call_that_can_never_return_is_dropped():
    uncalled = TOWN.replace("call: shop, then: road", "go: shop")
    career = edited(TOWN, ["Shop", "Bolt", "Walk"], uncalled.replace("return: true", "go: road"))
    assert (career.run.scene, career.run.position.point.frames, len(career.run.marks)) == ("road", (), 3)
    # The shop still has its `return`, but the road does not lead there.
    assert edited(TOWN, ["Shop", "Bolt"], uncalled).run.scene == "road"
    assert gone(TOWN, ["Shop"], uncalled).offer == "town"


def test_the_passage_where_the_hero_stands_is_told_again_once_if_it_is_rewritten():
    hall, career = begun(story(HOUSE))
    after = story(HOUSE.replace("old apples", "tar"))
    career = reopened(hall, reopened(hall, career, after), after)
    assert [text[-14:] for text in said(career.journal)] == ["les down here.", "tar down here."]


TOMB = """
    vars: {left: {start: 30, min: 0, max: 30}, ship: Gull}
    foes: {orm: {finesse: 1, force: 1, health: left}}
    scenes:
      a: {input: ship, then: b}
      b:
        choices:
          - say: Fight
            fight:
              foes: orm
              events: [{if: round == 1, set: {left: 2}, foe_damage: 5}]
            success: b
            failure: {text: '{ship} left him {foe_health} in round {round}.'}
    """


@pytest.mark.parametrize("hero", [MARA, BRAM], ids=["pool", "2d6"])
def test_a_fight_keeps_its_round_and_the_health_that_it_began_with(hero):
    hall, career = begun(story(TOMB), hero)
    career.answer(career.run.moment.reply_to("Sea *Hag*"))
    choose(career, "Fight")
    while career.run.standings[0].value > 25:
        career.answer(career.run.moment.options[0])
    health = career.run.standings[0].value
    career = choose(reopened(hall, career, story(TOMB)), "BreakOff")
    assert career.run.evaluate(Read(Slot("var", "ship"))) == "Sea *Hag*"
    assert said(career.journal)[-1].endswith(f" left him {health} in round 2.")
