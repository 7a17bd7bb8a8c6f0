"""`do`, routines, snippets, parameters, percentages, repeating triggers, equipment and `roll`, in play."""

from fractions import Fraction

import pytest

from lonehand.play.dice import BadScript
from lonehand.play.events import Told
from lonehand.play.moments import Ending
from lonehand.rules.events import Wounded
from lonehand.ui.words.play import offer, told
from tests.career.playing import begun, choose, reopened
from tests.play.stories import MARA, Player, story

TICK = """
    vars: {hour: 0, cursed: false}
    routines:
      tick:
        - set: {hour: hour + 1}
        - {if: hour >= 2, text: Starving., damage: 4}
        - {if: hour >= 3 and not cursed, go: flood}
    scenes:
      a:
        choices:
          - {say: Walk, do: tick, text: Walked.}
          - {say: Drink, do: [{set: {cursed: true}}, {if: cursed, do: [{text: Ugh.}, tick]}, {text: Drunk.}]}
      flood: {text: Water., end: loss}
    """


def lines(player):
    return [line.text for line in told(player.run, player.run.events)]


def test_entries_run_in_order_and_an_exit_ends_the_step():
    player = Player(TICK)
    assert player.choose("Walk").said == ["Walked."]
    assert player.choose("Walk").said == ["Starving.", "Walked."]
    assert player.choose("Walk").said == ["Starving.", "Water."]
    assert (player.run.moment, player.run.health) == (Ending("flood", "loss"), 2)


def test_a_death_in_a_routine_leaves_the_scene_that_used_it():
    player = Player(TICK).choose("Drink")
    assert player.said == ["Ugh.", "Drunk."]
    assert player.choose("Drink", "Drink", "Drink").run.moment.kind == "death"
    assert player.run.noted("visited") == ["a"]


def test_a_routine_that_always_goes_is_a_way_on():
    text = "routines: {finish: {text: Done., go: z}}\nscenes: {a: {do: finish}, z: {end: win}}"
    assert Player(text).run.moment == Ending("z", "win")


def test_a_routine_uses_the_fight_that_it_is_in():
    text = """
        routines: {burn: [{foe_damage: 1}, {text: '{foe_health} left in round {round}.'}]}
        foes: {orm: {health: 9}}
        scenes:
          a: {fight: {foes: orm, actions: [{say: Burn, do: burn}]}, success: a, failure: a}
        """
    player = Player(text, dice=[6] * 40)
    assert player.choose("Burn").said == ["8 left in round 1."]


PACKED = story("""
    id: packed
    pack: 1
    items: {axe: {weight: 1, carried: true}, saw: {weight: 1}}
    scenes:
      a: {choices: [{say: Take, do: [{gain: saw}, {if: has(saw), go: b}], go: c}]}
      b: {text: B., end: win}
      c: {text: C., end: loss}
    """)


def test_a_full_pack_is_sorted_out_before_an_exit_even_across_a_save():
    hall, career = begun(PACKED)
    choose(career, "Take")
    career = reopened(hall, career, PACKED)
    assert [each.label for each in career.run.moment.options] == ["axe", "saw"]
    choose(career, "saw")
    assert career.run.moment == Ending("b", "win")


REPEATING = """
    id: repeating
    vars: {turns: 0, lit: true, coins: 9}
    items: {pie: {price: 1, stack: 9}}
    anytime: [{say: Light, set: {lit: true}}]
    triggers: [{repeat: true, if: lit, set: {turns: turns + 1}}]
    scenes:
      a:
        choices:
          - {say: Wait}
          - {say: Douse, set: {lit: false}}
          - {say: Shop, shop: {pay: coins, sells: pie}}
          - {say: Answer, ask: {answer: x}, otherwise: {}}
    status: '{turns}'
    """


@pytest.mark.parametrize(
    ("labels", "turns"),
    [
        ([], 0),
        (["Wait", "Wait"], 2),
        (["Light"], 0),
        (["Douse", "Light"], 0),
        (["Douse", "Light", "Wait"], 1),
        (["Shop", "Buy", "Buy", "Leave"], 1),
        (["Answer", "x"], 1),
    ],
)
def test_a_trigger_repeats_after_the_storys_own_choices(labels, turns):
    assert Player(REPEATING).choose(*labels).run.status == str(turns)


def test_a_trigger_that_is_due_is_still_so_after_a_save():
    hall, career = begun(adventure := story(REPEATING))
    choose(career, "Answer")
    run = reopened(hall, career, adventure).run
    run.answer(run.moment.reply_to("x"))
    assert run.status == "1"


SNIPPETS = """
    id: snippets
    vars: {they: she, wet: false, note: ''}
    snippets:
      sky: {cycle: [grey, black, '']}
      look: {if: wet, text: '{they} drips', else: '{they} is dry'}
      both: ['{cap(look)}.', {if: wet, sequence: [Drip., Drop.]}]
    routines: {sigh: {text: {sequence: [Oh., Oh dear.]}}}
    scenes:
      a:
        choices:
          - {say: Sky, text: '{cap(sky)} over {sky} hills.'}
          - {say: 'Swim, as {look}', set: {wet: true, note: '{look}'}, text: [{snippet: both}, '{note}']}
          - {say: Sigh, do: sigh}
          - {say: Moan, do: [sigh, {text: {cycle: [A., B.]}}, {text: {cycle: [C., D.]}}]}
    """


def test_snippets_are_filled_in_and_share_one_count():
    player = Player(SNIPPETS)
    assert player.labels[1] == "Swim, as she is dry"
    assert player.choose("Sky").said == ["Grey over black hills."]
    assert player.choose("Sky").said == ["over grey hills."]
    assert player.choose("Swim").said == ["She drips.", "Drip.", "she drips"]
    assert player.choose("Sigh").said == ["Oh."]
    assert player.choose("Moan").said == ["Oh dear.", "A.", "C."]
    player.run.undo()
    assert player.choose("Moan", "Moan").said == ["Oh dear.", "B.", "D."]


def test_a_snippets_count_is_saved():
    hall, career = begun(adventure := story(SNIPPETS))
    choose(career, "Sky", "Sigh")
    career = reopened(hall, career, adventure)
    for label, words in (("Sky", "over grey hills."), ("Sigh", "Oh dear.")):
        choose(career, label)
        assert Told(words) in career.run.events


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("50 %+ 20", 60),
        ("50 %- 20", 40),
        ("99 %+ 100", 99),
        ("1 %- 100", 1),
        ("33 %+ 10", 39),
        ("50 %+ 20 %- 50", 30),
        ("10 + 40 %+ 2 * 10", 60),
        ("50 % (-20)", -10),
        ("50 % + 20", 60),
        ('verb("is", "are")', "are"),
        ("verb(1, 2) + twice(twice(n))", 14),
        ("cap(verb(hero, 'x'))", "X"),
    ],
)
def test_percentages_and_parameters(expression, value):
    text = f"""
        vars: {{n: 3, singular: false}}
        define:
          verb(one, many): one if singular else many
          twice(n): 2 * n
        scenes:
          a:
            end: win
            text: |
              {{{expression}}}
        """
    assert Player(text).said == [str(value)]


@pytest.mark.parametrize(
    ("value", "faces", "result"),
    [
        ("double(1d6)", [5, 1], 10),
        ("pair + pair", [5, 1], 12),
        ("10 * 1d6 %+ 50", [4, 1], 70),
        ("low(1d6)", [2, 6], 2),
        ("on(1d6)", [2, 6], 2),
    ],
)
def test_dice_that_stand_twice_in_a_formula_are_rolled_once(value, faces, result):
    text = f"""
        vars: {{n: 0}}
        define: {{double(x): x + x, pair: double(1d6), low(x): x if 3 >= x else 3, on(x): double(x) - x}}
        scenes: {{a: {{set: {{n: {value}}}, text: '{{n}}', end: win}}}}
        """
    assert Player(text, dice=faces).said == [str(result)]


def test_an_item_helps_and_hinders_only_while_its_if_holds():
    text = """
        vars: {worn: false, lit: false}
        items:
          mail: {carried: true, if: worn, hinders: {stealth: 2}}
          lamp: {carried: true, if: lit, bonus: {stealth: 1}}
        scenes:
          a:
            choices:
              - {say: Creep, check: {attribute: agility, tags: stealth}, success: a, failure: a}
              - {say: Wear, set: {worn: not worn}}
              - {say: Light, set: {lit: true}}
        """
    player = Player(text)

    def ways():
        return round(36 * player.run.chances()["option_0"].chance)

    # Bram needs 8 or less on 2d6; with the mail 6; and with the lamp 9.
    assert (ways(), player.run.idle) == (26, {"mail", "lamp"})
    assert player.choose("Wear") and ways() == 15
    assert player.choose("Wear", "Light") and ways() == 30


def test_a_fixed_item_cannot_be_left_but_can_be_lost():
    text = """
        pack: 1
        items:
          blade: {weight: 1, carried: true, fixed: true}
          ring: {weight: 1, fixed: true}
          loaf: {weight: 1}
        scenes:
          a: {choices: [{say: Loaf, gain: [loaf, ring]}, {say: Pray, lose: blade}]}
        """
    player = Player(text).choose("Loaf")
    assert [item.id for item in player.run.items] == ["blade", "ring", "loaf"]
    assert player.labels == ["Leave loaf"]
    assert [item.id for item in player.choose("Leave", "Pray").run.items] == ["ring"]


def rolling(test):
    return Player(
        f"""
        vars: {{luck: 7}}
        scenes:
          a: {{choices: [{{say: Try, go: b}}]}}
          b: {{roll: {test}, success: {{text: Up., go: a}}, failure: {{damage: 1, go: a}}}}
        """,
        MARA,
    )


@pytest.mark.parametrize(
    ("test", "chance"),
    [("2d6 <= luck", Fraction(21, 36)), ("d6 > d6", Fraction(15, 36)), ("2 < d6 < 5", Fraction(1, 3))],
)
def test_the_chance_of_a_roll_is_known_beforehand(test, chance):
    assert rolling(test).run.chances()["option_0"].chance == float(chance)


def test_a_roll_shows_its_dice_and_earns_nothing():
    player = rolling("2d6 < luck")
    assert offer(player.run).entries[0].hint == "2d6, 42%"
    assert not list(player.run.claims())
    assert lines(player.choose("Try", dice=[2, 4])) == [
        "You roll 2d6: 2 4 make 6",
        "You needed 6 or less. Success.",
        "Up.",
    ]
    assert Wounded(1, 4) in player.choose("Try", dice=[3, 4]).run.events
    assert player.run.noted("used") == []


def test_the_outcome_of_a_roll_can_be_forced_if_the_dice_could_give_it():
    player = rolling("d6 + d6 == 12")
    player.dice.outcomes += ["success", "failure"]
    assert player.choose("Try").said == ["Up."]
    assert player.choose("Try").run.health == 4
    player = rolling("d6 > luck")
    player.dice.outcomes.append("success")
    with pytest.raises(BadScript, match="no throw"):
        player.choose("Try")
