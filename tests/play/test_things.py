"""Stacks, shops, the pack, and what a hero brings and leaves with."""

from dataclasses import replace

import pytest

from lonehand.reader.expressions.templates import read_expression
from lonehand.rules.things import Item
from lonehand.ui.words.play import decided, offer, told
from lonehand.ui.words.sheet import sheet
from tests.play.stories import BRAM, MARA, Player

both = pytest.mark.parametrize("hero", [MARA, BRAM], ids=["pool", "2d6"])


def held(player):
    return {item.id: item.amount for item in player.run.items}


def locked(player):
    return {entry.label: entry.locked for entry in offer(player.run).entries if entry.locked}


def page(player):
    return [line.text for line in sheet(player.run.hero, player.run)]


def bringing(*keepsakes, hero=BRAM):
    return replace(hero, keepsakes=keepsakes)


def keepsake(id, origin="barrow", **more):
    return Item(id, more.pop("name", id), keepsake=True, origin=origin, **more)


@both
def test_counts_stay_within_a_stack_which_weighs_as_one(hero):
    book = """
        items: {arrow: {stack: 5, carried: 2, weight: 2}, anvil: {weight: 7}}
        status: '{amount(arrow)} {has(arrow)} {load}'
        scenes:
          a:
            choices:
              - {say: One, gain: arrow}
              - {say: Many, gain: [{arrow: 2d6}, anvil]}
              - {say: Shoot, lose: arrow}
              - {say: Owe, gain: {arrow: amount(arrow) - 9}}
              - {say: Spill, lose: {arrow: 99}}
    """
    player = Player(book, hero, dice=[3, 4])
    assert [
        player.choose(label).run.status for label in ("One", "Many", "Shoot", "Owe", "Spill", "Shoot")
    ] == ["3 true 2", "5 true 9", "4 true 9", "4 true 9", "0 false 7", "0 false 7"]
    player.choose("Many", dice=[1, 2])
    assert [line.text for line in told(player.run, player.run.events)] == [
        "You roll 2d6: 1 2 make 3",
        "You gain 3 arrows.",
    ]


SMITHY = """
    %s
    scenes:
      smithy:
        text: Hello.
        shop:
          pay: gold
          sells: [sword, potion, {item: ring, price: 1, if: has(sword)}]
          buys: [sword, potion, {item: crown, price: 90}]
        then: {text: Bye., go: town}
      town: {end: win}
"""
WARES = "sword: {price: 21}, potion: {stack: 2, price: 8}, ring: {}, crown: {carried: true}"
MONEY = pytest.mark.parametrize(
    ("top", "purse"),
    [
        (f"items: {{gold: {{stack: 100, carried: 40}}, {WARES}}}", "amount(gold)"),
        (f"items: {{{WARES}}}\n    vars: {{gold: {{start: 40, min: -50, max: 100}}}}", "gold"),
    ],
)


@both
@MONEY
def test_a_shop_takes_and_gives_only_what_can_be_held(hero, top, purse):
    player = Player(SMITHY % top, hero)

    def gold():
        return player.run.evaluate(read_expression(purse, player.run.story))

    assert player.labels == ["Buy sword for 21 gold", "Buy potion for 8 gold", "Leave"]
    assert locked(player) == {"Sell crown for 90 gold": "You could not hold the money."}
    player.choose("Buy potion", "Buy potion")
    assert (gold(), player.said, locked(player)["Buy potion for 8 gold"]) == (
        24,
        [],
        "You cannot hold any more.",
    )
    player.choose("Buy sword", "Buy ring", "Sell potion")
    assert (gold(), locked(player)["Buy potion for 8 gold"]) == (6, "You cannot afford it.")
    player.choose("Sell potion", "Sell crown")
    assert (gold(), locked(player)["Sell sword for 10 gold"]) == (100, "You could not hold the money.")
    assert player.choose("Leave").said == ["Bye."]


def test_leaving_a_shop_with_no_then_goes_back_to_the_menu():
    book = """
        vars: {coins: 1}
        items: {bun: {price: 1}}
        scenes: {a: {choices: [{say: Shop, shop: {pay: coins, sells: bun}}]}}
    """
    assert Player(book).choose("Shop", "Buy", "Leave").labels == ["Shop"]


PACK = """
    pack: 2
    vars: {coins: 9}
    items:
      rope: {weight: 1, carried: true}
      nail: {weight: 1, stack: 9, carried: 3}
      anvil: {weight: 9, price: 1}
      bell: {weight: 2}
      note: {}
    scenes:
      a:
        choices:
          - {say: Small, gain: [note, nail]}
          - {say: Loot, gain: [anvil, bell], go: z}
          - {say: Shop, shop: {pay: coins, sells: anvil}}
          - {say: Fight, go: pit}
      pit: {fight: {foes: bear, actions: [{say: Grab, gain: bell, foe_damage: 99}]}, success: z, failure: a}
      z: {end: win}
"""


@both
def test_a_full_pack_asks_what_to_leave_until_all_fits(hero):
    player = Player(PACK, bringing(keepsake("crown", weight=1), hero=hero)).choose("Small", "Loot")
    assert decided(player.run) == "You can carry only 2 things. What do you leave behind?"
    assert player.labels == ["Leave rope", "Leave nail", "Leave anvil", "Leave bell"]
    assert player.choose("Leave nail").labels == ["Leave rope", "Leave anvil", "Leave bell"]
    assert (set(held(player.choose("Leave bell"))), player.run.scene) == (
        {"rope", "anvil", "note", "crown"},
        "z",
    )


@both
def test_a_full_pack_in_a_shop_and_in_a_fight(hero):
    assert Player(PACK, hero).choose("Shop").labels[0] == "Buy anvil for 1 coins, and leave something behind"
    assert Player(PACK, hero).choose("Fight", "Grab", "Leave rope").run.scene == "z"


def test_money_that_weighs_takes_room_in_the_pack():
    book = """
        pack: 1
        items:
          gold: {stack: 9, weight: 1}
          rope: {weight: 1, price: 4, carried: true}
          gem: {price: 2, carried: true}
        scenes: {a: {shop: {pay: gold, sells: {item: rope, price: 2}, buys: [rope, gem]}, then: a}}
    """
    player = Player(book)
    assert player.labels[:2] == ["Sell rope for 2 gold", "Sell gem for 1 gold, and leave something behind"]
    assert player.choose("Sell rope").labels[0] == "Buy rope for 2 gold"
    assert player.choose("Sell gem").labels[0] == "Buy rope for 2 gold, and leave something behind"


SEQUEL = """
    items: {%s}
    scenes:
      a: {choices: [{say: Use, if: has(gem), %s}, {say: Stop, go: z}]}
      z: {end: win}
"""


def left_with(player):
    return {(item.origin, item.id): item.amount for item in player.choose("Stop").run.survivor().keepsakes}


@both
@pytest.mark.parametrize(
    ("item", "effect", "left"),
    [
        ("gem: {from: barrow}", "lose: gem", 3),
        ("gem: {from: barrow}", "gain: gem", 7),
        ("gem: {from: barrow}", "lose: {gem: 2}", 1),
        ("gem: {from: barrow, stack: 2}", "lose: gem", 3),
        ("gem: {from: barrow, stack: 2}", "gain: gem", 5),
    ],
)
def test_a_survivor_leaves_with_what_is_left_of_what_they_brought(hero, item, effect, left):
    hero = bringing(keepsake("gem", stack=9, amount=5), keepsake("gem", "other"), hero=hero)
    player = Player(SEQUEL % (item, effect), hero).choose("Use", "Use")
    assert left_with(player) == {("other", "gem"): 1, ("barrow", "gem"): left}


def test_a_borrowed_item_with_a_stack_of_one_keeps_the_rest_aside():
    hero = bringing(keepsake("gem", stack=9, amount=5))
    player = Player(SEQUEL % ("gem: {from: barrow, stack: 1}", "lose: gem"), hero).choose("Use")
    assert player.run.items == []
    assert left_with(player) == {("barrow", "gem"): 4}


def test_a_keepsake_that_is_sold_is_gone_and_one_that_is_kept_is_unchanged():
    book = """
        items: {gold: {from: barrow}, crown: {from: barrow, price: 200}}
        scenes: {a: {shop: {pay: gold, buys: crown}, then: z}, z: {end: win}}
    """
    crown, gold = keepsake("crown", name="Orm's crown", armour=1), keepsake("gold", stack=999, amount=30)
    assert Player(book, bringing(gold, crown)).choose("Leave").run.survivor().keepsakes == (gold, crown)
    survivor = Player(book, bringing(gold, crown)).choose("Sell", "Leave").run.survivor()
    assert survivor.keepsakes == (gold._replace(amount=130),)
    assert Player(book).labels == ["Leave"]
    assert (
        Player(book, bringing(gold._replace(name="marks"), crown)).labels[0]
        == "Sell Orm's crown for 100 marks"
    )


def test_a_keepsake_keeps_its_count_and_follows_a_rename():
    book = SEQUEL % ("gem: {stack: 9, keepsake: true, was: stone}", "gain: gem")
    hero = bringing(
        keepsake("stone", "story", stack=9, amount=2), keepsake("gem", "story", stack=9, amount=3)
    )
    assert left_with(Player(book, hero).choose("Use")) == {("story", "gem"): 6}


def test_another_adventures_keepsake_keeps_the_id_that_it_came_with():
    player = Player(SEQUEL % ("gem: {from: barrow, was: stone}", "text: Shiny."), bringing(keepsake("stone")))
    assert left_with(player.choose("Use")) == {("barrow", "stone"): 1}


def test_two_keepsakes_of_one_name_are_told_apart():
    hero = bringing(
        keepsake("key", origin_title="The Barrow"), keepsake("key", "mill", origin_title="The Mill")
    )
    assert {"Key (from The Barrow)", "Key (from The Mill)"} <= {line.text for line in sheet(hero)}


@both
def test_the_sheet_has_the_authors_page_and_their_words_for_deeds(hero):
    book = """
        vars: {fame: 1}
        sheet: ['Fame: {fame}.', {if: did(swam), text: Wet.}]
        deeds: {swam: {text: Swam the sound., was: paddled}, sang: Sang for the king}
        scenes: {a: {choices: [{say: Sing, deed: [sang, swam], set: {fame: 2}}]}}
    """
    player = Player(book, replace(hero, deeds=("paddled",)))
    assert {"Fame: 1.", "Wet.", "Swam the sound"} <= set(page(player))
    assert "Fame: 2." in page(player.choose("Sing"))
    assert page(player)[-3:] == ["Deeds", "Swam the sound", "Sang for the king"]
