"""Splitting successes: a short menu, from which every split can be reached, with the chance of being hit."""

from fractions import Fraction

import pytest

from lonehand.display.menus import Miss, folded, match
from lonehand.display.prompts import Prompt
from lonehand.rules.events import unheard
from lonehand.rules.procedure import Outcome
from lonehand.ui.console.plain import _menu
from lonehand.ui.terminal import panel
from lonehand.ui.terminal.pointer import Pointer
from lonehand.ui.terminal.screen import SHORT_MENU
from lonehand.ui.words.play import decided, offer
from lonehand.ui.words.sheet import bar, sides
from tests.play.stories import MARA, Player

RING = """
house_rules: {saved_limit: 10}
foes:
  ogre: {finesse: 2, force: 3, fortitude: 3, health: 6}
  giant: {finesse: 2, force: 5, health: 40}
  rat: {finesse: 1, force: 1, health: 1}
  twin: {finesse: 3, force: 2}
%s
scenes:
  ring:
    choices: [{say: Fight, %s, success: ring, failure: ring}]
"""


def splitting(challenge, top=""):
    """Mara has four successes. Her Finesse is 3, so an unhurt foe's die hits on 7 to 10."""
    return Player(RING % (top, challenge), MARA).choose("Fight", "Roll", dice=[10] * 4).run


def test_each_row_buys_off_one_die_more_and_says_what_that_does():
    assert list(_menu(folded(offer(splitting("fight: ogre"))))) == [
        "1. Deal 4 damage (49% that they hit you; default)",  # 1 - 0.8^3, with a wound modifier of 2
        "2. Deal 3 damage, buy off 1 die (51% that they hit you)",  # 1 - 0.7^2
        "3. Deal 2 damage, buy off 2 dice (30% that they hit you)",
        "4. Deal 1 damage, buy off 3 dice (0% that they hit you)",
        "To save more and score less, type a number and how many to save, as in 1 save 1.",
    ]


@pytest.mark.parametrize(
    ("challenge", "top", "hint"),
    [
        ("fight: ogre", "", "64% that they hit you"),  # 1 - 0.6^2
        ("fight: ogre", "items: {mail: {armour: 2, carried: true}}", "36% that they hit you"),  # 1 - 0.8^2
        ("fight: {foes: ogre, bonus: foe_health}", "", "64% that they hit you"),
        ("fight: twin", "", "40% that they hit next round"),
        ("contest: {attribute: force, against: ogre}", "", "36% that they score"),  # against twice Force 4
    ],
)
def test_the_chance_counts_what_the_roll_will(challenge, top, hint):
    assert match(offer(splitting(challenge, top)), "Buy off 1 die, save 3").entry.hint == hint


def test_with_allies_the_chance_is_that_of_playing_the_round_out():
    player = Player(RING % ("allies: {a: {force: 2}, b: {force: 1}}", "fight: {foes: [rat, ogre]}"), MARA)
    run = player.choose("Fight", "Attack ogre", "Roll", dice=[10] * 4).run
    _, _, condition, phase, _ = run.position
    fight = run.engine.procedure(run.position)

    def hit(phase, condition):
        if isinstance(phase, Outcome) or phase.stage == "act":
            return Fraction(0)
        roll = fight.moment(phase, condition)
        if roll.who.name == "ogre":
            return roll.chance
        return sum(odds * hit(*fight.apply(phase, condition, n, unheard)) for n, odds in roll.results())

    for split in run.moment.options:
        assert fight.risk(phase, condition, split) == hit(*fight.apply(phase, condition, split, unheard))


@pytest.mark.parametrize("successes", [1, 2, 4, 7, 13])
@pytest.mark.parametrize("foe", ["ogre", "giant"])
def test_six_rows_reach_every_split_by_keys_and_by_typing(foe, successes):
    player = Player(RING % ("", f"fight: {foe}"), MARA)
    run = player.run
    run.begin(run.position._replace(condition=run.position.condition.with_tally(0, 9)))
    player.choose("Fight", "Roll", dice=[10] * successes + [1] * (13 - successes))
    menu, splits = folded(offer(run)), set(run.moment.options)
    pointer, turned = Pointer(menu, False), set()
    for _ in range(successes):
        turned |= {each.value for each in pointer.shown.entries}
        pointer.turn(-1)
    typed = (match(menu, f"{row} save {saved}") for row in range(1, 7) for saved in range(11))
    plain = {each.value for each in menu.entries}
    assert len(menu.entries) <= 6 and menu.entries[menu.default].value == run.moment.options[0]
    assert turned == splits == plain | {each.entry.value for each in typed if not isinstance(each, Miss)}
    assert all(match(menu, each.label).entry.value == each.value for each in offer(run).entries)


@pytest.mark.parametrize("foes", [2, 4, 5, 12])
def test_the_menu_names_its_target_and_never_scrolls_in_a_crowd(foes):
    player = Player(RING % ("", f"fight: {{foes: {['giant'] * foes}}}"), MARA)
    run = player.choose("Fight", "Attack giant 2", "Invoke").run
    run.begin(run.position._replace(phase=run.position.phase._replace(amount=9)))
    prompt = Prompt(decided(run), folded(offer(run)), bar=bar(run), sides=sides(run))
    above, below = panel.head(prompt, 78), panel.foot(prompt, {"quit": "q"}, 78)
    assert len(panel.fitted(above, prompt.offer, 0, below, 78, 99)) <= SHORT_MENU
    assert [side.name for side in prompt.sides if side.note.endswith("your target")] == ["Giant 2"]


def test_turning_keeps_the_row_and_a_roll_is_no_split():
    menu = folded(offer(splitting("fight: ogre")))
    pointer = Pointer(menu, False)
    pointer.step(1)
    pointer.turn(-1)
    assert pointer.shown.entries[pointer.index].label == "Deal 2 damage, buy off 1 die, save 1"
    assert match(menu, "Save 2").entry.label == "Deal 2 damage, save 2"
    assert isinstance(match(menu, "Roll 3"), Miss) and isinstance(match(menu, "4 save 2"), Miss)
