import pytest

from lonehand.rules.situation import Check, Contest, Fight
from lonehand.rulesets.conversion import attribute
from lonehand.story.expression import Constant, Read, Slot
from lonehand.story.steps import (
    Ask,
    Branch,
    Call,
    Choices,
    Deed,
    Go,
    Hold,
    Modifier,
    Random,
    Set,
    Text,
    Undergo,
)
from lonehand.story.text import Paragraph
from tests.reader.desk import VARS, book, said

LIT = Read(Slot("var", "lit"))
BOTH = "\nsuccess: b\nfailure: b"


def test_effects_keep_their_order_wherever_the_way_on_stands(desk):
    step = desk.scene("""
        gain: [axe, rope]
        go: b
        damage: 2
        set: {mood: very angry, coins: 0}
        text: Ouch.
        lose: axe
        rest: false
        treat: yes
        deed: fell
    """)
    expected = (
        Hold("axe", True),
        Hold("rope", True),
        Undergo("damage", Constant(2)),
        Set("mood", Constant("very angry")),
        Set("coins", Constant(0)),
        Text((Paragraph((("Ouch.",),)),)),
        Hold("axe", False),
        Undergo("treat"),
        Deed("fell"),
    )
    assert repr((step.effects, step.way)) == repr((expected, Go("b")))


def test_paragraphs(desk):
    step = desk.scene("""
        text:
          - One.
          - {if: lit, text: [Two., Three.]}
          - {if: lit, cycle: [Tick., Tock.]}
          - sequence: [First., '']
        go: b
    """)
    assert tuple(each._replace(test=None) for each in step.effects[0].paragraphs) == (
        Paragraph((("One.",),)),
        Paragraph((("Two.",),), None, LIT),
        Paragraph((("Three.",),), None, LIT),
        Paragraph((("Tick.",), ("Tock.",)), "cycle", LIT),
        Paragraph((("First.",), ()), "sequence", number=1),
    )


def test_steps_are_numbered_as_written_and_know_their_parents(desk):
    story = desk.story(
        book("""
        title: Hall
        was: lobby
        choices:
          - say: Speak
            id: speak
            if: lit
            locked: Only {coins}.
            ask: [{answer: [yes, 42], once: true}]
            otherwise:
              random: [b, {weight: 3, back: false}]
        otherwise:
          branch: [{if: lit, call: b}, b]
        """)
    )
    assert [(step.parent, step.key, repr(step.way)) for step in story.steps[:10]] == [
        (None, "scenes", repr(Choices((1,), 6))),
        (0, "choices", repr(Ask((2,), 3))),
        (1, "ask", "None"),
        (1, "otherwise", repr(Random((4, 5)))),
        (3, "random", repr(Go("b"))),
        (3, "random", "None"),
        (0, "otherwise", repr(Branch((7, 9)))),
        (6, "branch", repr(Call("b", 8))),
        (7, "then", "None"),
        (6, "branch", repr(Go("b"))),
    ]
    scene, choice, answer, _, _, lot = story.steps[:6]
    assert (scene.title, scene.was, scene.place[1:3]) == (("Hall",), ("lobby",), (4, 3))
    assert (choice.id, choice.condition, choice.place[1:3]) == ("speak", LIT, (8, 9))
    assert choice.locked == ("Only ", Read(Slot("var", "coins")), ".")
    assert (answer.answers, answer.once, lot.weight) == (("yes", "42"), True, Constant(3))


def test_triggers_and_anytime_choices(desk):
    top = VARS + "triggers: {if: lit, text: Light.}\nanytime: [{say: Drink, in_fight: yes, heal: 1}]\n"
    story = desk.story(book("go: b", top))
    trigger, drink = story.steps[story.triggers[0]], story.steps[story.anytime[0]]
    assert (trigger.scene, trigger.key, trigger.once) == (None, "triggers", True)
    assert (drink.scene, drink.key, drink.once, drink.in_fight) == (None, "anytime", False, True)


def test_a_check_with_everything(desk):
    way = desk.scene("""
        check:
          attribute: [Fortitude, mind]
          difficulty: [Easy, 2, {if: lit, value: desperate, why: glare}]
          bonus: [1, {if: lit, value: 2}]
          needs: 2
          tags: [Lore, Detective]
          wounds: no
        botch: b
        success: b
        failure: b
    """).way
    tags = frozenset({"lore", "detective"})
    assert way.situation == Check(
        attribute("fortitude", "mind"), tags=tags, needs=2, wounds=False, botch=True
    )
    assert way.difficulties == (
        Modifier(Constant(-1), range(-4, 5), "easy"),
        Modifier(Constant(2), range(-4, 5), "difficulty"),
        Modifier(Constant(3), range(-4, 5), "glare", LIT),
    )
    assert way.bonuses == (
        Modifier(Constant(1), range(11), "bonus"),
        Modifier(Constant(2), range(11), "bonus", LIT),
    )
    assert way.outcomes == (("botch", 1), ("success", 2), ("failure", 3))


def test_a_target_is_a_difficulty(desk):
    assert desk.scene("check: {attribute: force, target: 9}" + BOTH).way.difficulties == (
        Modifier(Constant(3), range(-4, 5), "target"),
    )


def test_short_forms_and_defaults(desk):
    assert desk.scene("check: force" + BOTH).way.situation == Check(attribute("force"))
    fight = desk.scene("fight: wolf" + BOTH).way.situation
    (wolf,) = fight.foes
    assert (fight, wolf.name) == (Fight((wolf,)), "The wolf")
    contest = desk.scene("contest: {attribute: mind, against: wolf}" + BOTH).way.situation
    assert contest == Contest(attribute("mind"), wolf, needs=3)
    assert not desk.scene("contest: {attribute: mind, against: wolf, wounds: no}" + BOTH).way.situation.wounds
    trap = desk.scene("fight: {foes: [wolf, wolf], escape: false}\nsuccess: b\nbeaten: b").way.situation
    assert trap == Fight((wolf, wolf), escape=False, beaten=True)


@pytest.mark.parametrize(
    ("scene", "code", "cause"),
    [
        ("goto: b", "unknown-key", "`go`"),
        ("Go: b", "unknown-key", "`go`"),
        ("text: Dust.\ncellar:\n  end: win", "unknown-key", "if this is a scene"),
        ("choices: [{sya: On}]", "unknown-key", "`say`"),
        ("check: force\nsucess: b\nfailure: b", "unknown-key", "`success`"),
        ("if: lit\ngo: b", "misplaced-key", "`branch`"),
        ("choices: [{say: On, end: win}]", "misplaced-key", "only a scene"),
        ("choices: [{say: On, in_fight: true}]", "misplaced-key", "`anytime`"),
        ("check: {attribute: force, success: b}\nfailure: b", "misplaced-key", "beside"),
        ("check: force\ndifficulty: hard" + BOTH, "misplaced-key", "inside"),
        ("fight: wolf\ngreat: b" + BOTH, "misplaced-key", "`check`"),
        ("check: force\nsuccess: b", "missing-key", "`failure`"),
        ("fight: wolf\nsuccess: b", "missing-key", "`failure`"),
        ("ask: [{answer: x, go: b}]", "missing-key", "`otherwise`"),
        ("contest: {attribute: force}" + BOTH, "missing-key", "`against`"),
        ("check: {attribute: force, resist: mind}" + BOTH, "missing-key", "`against`"),
        ("text: [{if: lit}]\ngo: b", "missing-key", "`text`"),
        ("go: b\nchoices: [{say: On}]", "conflicting-keys", "`go` and `choices`"),
        ("check: {attribute: force, target: 7, difficulty: 1}" + BOTH, "conflicting-keys", "`target`"),
        ("text: [{text: a, cycle: [b]}]\ngo: b", "conflicting-keys", "`cycle`"),
        ("check: luck" + BOTH, "bad-value", "`finesse`"),
        ("check: [force, insight]" + BOTH, "bad-value", "one from each"),
        ("check: {attribute: []}" + BOTH, "bad-value", "`finesse`"),
        ("check: {attribute: force, difficulty: hrad}" + BOTH, "bad-value", "did you mean `hard`"),
        ("choices:", "bad-value", "nothing under"),
        ("choices: [{say: ''}]", "bad-value", "label"),
        ("choices: [{say: On, once: maybe}]", "bad-value", "`true` or `false`"),
        ("go: [a, b]", "bad-value", "a list"),
        ("go:", "bad-value", "empty"),
        ("gain:\ngo: b", "bad-value", "empty"),
        ("check: {attribute: force, difficulty: 5}" + BOTH, "out-of-range", "-4 to 4"),
        ("check: {attribute: force, bonus: -1}" + BOTH, "out-of-range", "0 to 10"),
        ("check: {attribute: force, needs: 0}" + BOTH, "out-of-range", "1 to 20"),
        ("fight: {foes: []}" + BOTH, "out-of-range", "1 to 12"),
        ("random: [{weight: -1, go: b}]", "out-of-range", "from 0"),
        ("check: force\nsuccess: b\nfailure: You fall.", "unknown-scene", "`failure: {text: You fall.}`"),
        ("gain: axe, rope\ngo: b", "unknown-item", "[axe, rope]"),
        ("set: {health: 1}\ngo: b", "unknown-name", "`heal`"),
        ("set: {lit: 1}\ngo: b", "wrong-type", "`lit`"),
        ("choices: [{say: On, id: x}, {say: Off, id: x}]", "duplicate-id", "`x`"),
    ],
)
def test_a_fault_is_reported_once_with_its_scene(desk, scene, code, cause):
    problem = desk.problem(book(scene))
    assert (problem.code, problem.scene) == (code, "a")
    assert cause in said(problem)


@pytest.mark.parametrize(
    ("top", "code"),
    [
        ("anytime: [{say: Run, in_fight: true, call: b}]", "misplaced-key"),
        ("triggers: [{text: Now.}]", "missing-key"),
        ("triggers: [{if: true, once: false}]", "bad-value"),
        ("anytime: [{say: Up, back: true}]", "no-way-on"),
    ],
)
def test_faults_in_interruptions(desk, top, code):
    problem = desk.problem(book("go: b", top + "\n"))
    assert (problem.code, problem.scene) == (code, None)


def test_a_step_knows_where_its_condition_is(desk):
    story = desk.story(
        "title: T\n"
        "vars: {coins: 3}\n"
        "items: {cake: {price: 1}, bun: {price: 1}}\n"
        "scenes:\n"
        "  hall:\n"
        "    choices:\n"
        "      - {say: Eat, if: coins > 1, go: inn}\n"
        "      - {say: Walk, draw: road, then: inn}\n"
        "  inn:\n"
        "    shop: {pay: coins, sells: [bun, {item: cake, if: coins > 2}]}\n"
        "    then: hall\n"
        "  ford: {deck: road, if: coins > 0, return: true}\n"
    )
    places = {(step.key, *step.condition_place[1:3]) for step in story.steps if step.condition_place}
    assert places == {("choices", 7, 24), ("choices", 10, 54), ("scenes", 12, 26), ("random", 12, 26)}
