"""What is said of items, spells and allies: what they do, and their coming and going."""

import pytest

from lonehand.display.nouns import named_for, some, the
from lonehand.ui.words.play import offer, told
from lonehand.ui.words.sheet import bar, sheet
from tests.play.stories import BRAM, MARA, Player

STALL = """
status: 'Mana {mana}, {"rich" if luck > 3 else "poor"}'
pack: 2
vars: {mana: 2, luck: 0, thirst: 0, mends: 1, password: false, hired: false}
items:
  coin: {name: pence, stack: 99, carried: 3}
  thing: {price: 5, stack: 3%s}
  wick: {stack: 9}
  cup: {weight: 1, carried: true}
allies: {hob: {name: The Hobs, plural: true, if: hired, force: 2, bonus: {lore: 1}}}
routines: {mend: [{heal: 2}, {if: password, rest: true}, {if: health < 3, treat: true}]}
anytime: [%s]
scenes:
  stall: {shop: {pay: coin, singular: penny, sells: thing}, then: road}
  road:
    choices:
      - {say: Do, %s}
      - {say: Fight, fight: {foes: rats, actions: [%s]}, success: road, failure: road}
  balm: {heal: 2, return: true}
  bag: {choices: [{say: Sip, if: has(thing), heal: 1}, {say: Shut, return: true}]}
"""
USE = "say: Use, if: has(thing)"


def player(use="", *, item="", effect="text: Done.", action="say: Wait", hero=MARA):
    return Player(STALL % (item, use and f"{{{use}}}", effect, f"{{{action}}}"), hero)


def ware(game):
    return offer(game.run).entries[0].hint.removesuffix("locked: You cannot afford it.").removesuffix("; ")


def rows(game):
    return [each.text for each in sheet(game.run.hero, game.run)]


def said(game):
    return [each.text for each in told(game.run, game.run.events)]


@pytest.mark.parametrize(
    ("use", "does"),
    [
        (f"{USE} and health < max_health, lose: thing, heal: 3", "heals 3; one use"),
        (f"{USE}, in_fight: true, heal: max_health // 2", "heals 2, even in a fight"),
        (f"{USE}, heal: max_health", "heals fully"),
        (
            f"{USE}, in_fight: only, foe_damage: {{all: 2d4 - 1}}",
            "in a fight, deals 1 to 7 damage to each foe",
        ),
        (
            f"{USE} and foe_health > 2, in_fight: only, foe_damage: foe_health // 2",
            "in a fight, deals damage",
        ),
        (f"{USE}, check: mind, success: {{heal: 2}}, failure: {{}}", "heals 2 on a check of Insight"),
        (
            f"{USE}, treat: true, rest: true, bruise: 1",
            "treats your wounds and gives a night's rest, costs 1 Health",
        ),
        (f"{USE} and amount(wick) >= 2, lose: {{wick: 2}}, heal: 1, strain: 1", "heals 1, costs 2 wicks"),
        (f"{USE}, random: [{{heal: 1}}, {{rest: true}}, {{damage: 1}}]", "may heal 1 or give a night's rest"),
        (f"{USE}, set: {{mana: mana + 1d2}}", "raises mana by 1 to 2"),
        (f"{USE}, call: balm", "heals 2"),
        ("say: Bag, call: bag", "heals 1"),
        (f"{USE} and thirst > 2, set: {{thirst: 0}}, heal: 1", "heals 1"),
        (f"{USE}, do: mend", "heals 2, may treat your wounds"),
        (f"{USE}, roll: 2d6 <= luck, success: {{heal: 1}}, failure: {{}}", "may heal 1"),
        # Secrets.
        (f"{USE}, set: {{luck: luck + 1, password: true}}, gain: wick, deed: drank", ""),
        (f"{USE}, heal: luck + 2", "heals you"),
        (f"{USE}, damage: 3", ""),
        (f"{USE} and password, heal: 3", ""),
        (f"{USE} and luck > 2, heal: 3", ""),
        (f"{USE} and knows(boats), heal: 3", ""),
        (f"{USE}, branch: [{{if: not password, heal: 3}}, {{heal: 1}}]", "may heal 1"),
        ("say: Use, if: not has(thing), heal: 3", ""),
    ],
)
def test_a_row_that_cannot_be_afforded_says_what_the_thing_does(use, does):
    assert ware(player(use)) == does


def test_strain_is_a_cost_only_where_the_rules_have_it():
    assert ware(player(f"{USE}, heal: 1, strain: 2", hero=BRAM)) == "heals 1, costs 2 strain"


def test_a_secret_use_is_on_the_sheet_and_the_menu_once_it_is_open():
    game = player(f"{USE} and password, heal: 3", item=", carried: 2", effect="set: {password: true}")
    assert "Thing (2)" in rows(game)
    game.choose("Leave", "Do")
    assert "Thing (2; heals 3)" in rows(game) and offer(game.run).entries[-1].hint == "heals 3"


def test_one_fights_action_is_told_of_a_spell_and_not_of_a_tool():
    action = f"{USE}, lose: thing, foe_damage: 3"
    assert ware(player(action=action)) == "in a certain fight, deals 3 damage; one use"
    assert ware(player(action=action, item=", bonus: {lore: 1}")) == "lore +1"
    assert ware(player(item=", text: It *hums*.")) == "It hums"


def test_a_spell_that_is_no_item_is_on_the_sheet_while_it_lasts():
    game = player("say: Cast Mend, in_fight: true, if: mends > 0, set: {mends: mends - 1}, heal: 3")
    assert "Cast Mend (heals 3, even in a fight)" in rows(game)
    assert "You can" not in rows(game.choose("Cast Mend"))


def test_the_sheet_says_when_an_item_is_not_helping():
    item = ", carried: 1, armour: 1, hinders: {stealth: 2}, if: password"
    game = player(item=item, effect="set: {password: true}")
    assert "Thing (1; armour 1; not helping at present)" in rows(game)
    assert "Thing (1; armour 1; hinders stealth by 2)" in rows(game.choose("Leave", "Do"))


def test_the_bar_shows_how_full_the_pack_is():
    game = player(item=", weight: 4", effect="gain: {thing: 3}")
    assert "Pack 1 of 2" in [each.text for each in bar(game.run)]
    assert "Pack 2 of 2" in [each.text for each in bar(game.choose("Leave", "Do").run)]


def test_an_ally_is_announced_on_joining_and_on_parting_but_not_by_undo():
    game = player(effect="set: {hired: not hired}").choose("Leave")
    assert said(game.choose("Do")) == ["The Hobs are with you now (Force 2; lore +1)."]
    assert said(game.choose("Do")) == ["The Hobs are no longer with you."]
    game.run.undo()
    game.run.begin(game.run.position)
    assert said(game) == []
    assert said(game.choose("Do")) == ["The Hobs are no longer with you."]


def test_an_ally_who_is_there_from_the_start_is_announced():
    game = Player("allies: {hob: {name: Hob, strength: 7}}\nscenes: {a: {choices: [{say: Wait}]}}")
    assert said(game) == ["Hob is with you now (Strength 7)."] and said(game.choose("Wait")) == []


@pytest.mark.parametrize(
    ("effect", "lines"),
    [
        ("gain: coin", ["You gain a penny, and now have 4."]),
        ("lose: {coin: 2}", ["That takes 2 pence, and leaves you 1."]),
        ("lose: {coin: 9}", ["That takes your last 3 pence."]),
        ("gain: wick, lose: wick", ["You gain a wick.", "That takes your last wick."]),
        ("lose: cup, gain: cup", ["You no longer have the cup.", "You now have the cup."]),
    ],
)
def test_gains_and_losses_are_sentences(effect, lines):
    assert said(player(effect=effect).choose("Leave", "Do")) == lines


@pytest.mark.parametrize(
    "forms",
    [
        "half-hour of June/a half-hour of June/3 half-hours of June",
        "hourglass/an hourglass/3 hourglasses",
        "pennies/a penny/3 pennies",
        "poppies/a poppy/3 poppies",
        "torches/a torch/3 torches",
        "throwing axes/a throwing axe/3 throwing axes",
        "omen/an omen/3 omens",
        "unicorn hair/a unicorn hair/3 unicorn hairs",
        "a loaf of bread/a loaf of bread/3 loaves of bread",
        "The King's shilling/1 King's shilling/3 King's shillings",
        "Iron Key/an Iron Key/3 Iron Keys",
        "salt/1 salt/3 salt",
        "HP/1 HP/3 HP",
        "flèche/1 flèche/3 flèche",
        "矢/1 矢/3 矢",
    ],
)
def test_a_stack_may_be_named_for_one_or_for_several(forms):
    name, *counted = forms.split("/")
    assert [some(number, named_for(number, name)) for number in (1, 3)] == counted


def test_a_name_takes_an_article_only_if_it_lacks_one():
    common = ["loftman's boots", "Company pass-key", "lockpicks"]
    whole = ["the drowned bell", "a key", "his hat", "Miss Thrower's storm glass", "Excalibur", "key 7", "剣"]
    assert [the(name) for name in common] == [f"the {name}" for name in common]
    assert [the(name) for name in whole] == whole and the("The Date") == "the Date"
