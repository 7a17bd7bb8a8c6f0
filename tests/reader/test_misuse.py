"""Each misuse of fights, things, input, dice and decks is one error, with its place and its cure."""

import pytest

from tests.reader.desk import book, said, warnings

TOP = """\
vars: {coins: 7, lit: false, mood: calm, old: calm}
items: {sword: {price: 3}, gem: {}, gold: {stack: 9}}
allies: {hob: {}}
"""
FIGHT = "fight: {foes: wolf, %s}\nsuccess: b\nfailure: b"
SHOP = "shop: {%s}\nthen: b"


@pytest.mark.parametrize(
    ("scene", "code", "words"),
    [
        ("foe_damage: 2\ngo: b", "outside-fight", "`in_fight: only`"),
        ("text: 'Round {round}'\ngo: b", "outside-fight", "a fight's `actions` or `events`"),
        ("set: {coins: foes_left}\ngo: b", "outside-fight", "a fight's outcome"),
        ("fight: wolf\nsuccess: b\nfailure: {foe_heal: 1, go: b}", "outside-fight", "under way"),
        ("fight: hob\nsuccess: b\nfailure: b", "unknown-foe", "`hob` is an ally"),
        (FIGHT % "events: [{if: foe_health(bear) > 1}]", "unknown-foe", "one of this fight's `foes`"),
        (FIGHT % "events: [{if: hob}]", "unknown-name", "while their `if` holds"),
        (FIGHT % "events: [{call: b}]", "misplaced-key", "a step there can have"),
        (FIGHT % "events: [{end: win}]", "misplaced-key", "`go` to one"),
        (FIGHT % "events: [{set: {foe_health: 1}}]", "unknown-name", "`foe_damage` or `foe_heal`"),
        (FIGHT % "events: [{foe_damage: lit}]", "wrong-type", "`count(…)`"),
        (FIGHT % "actions: [{text: Hm.}]", "missing-key", "add `say:`"),
        (
            FIGHT % "actions: [{say: A, branch: [{choices: [{say: B}]}]}]",
            "misplaced-key",
            "middle of a fight",
        ),
        (FIGHT % "difficulty: 6 // foe_health", "bad-expression", "divide only by a plain number"),
        (FIGHT % "allies: [hob]", "misplaced-key", "at the top of the adventure"),
        ("fight: wolf\nalone: true\nsuccess: b\nfailure: b", "misplaced-key", "inside the challenge"),
        ("set: {strength: 9}\ngo: b", "unknown-name", "`bonus` or `hinders`"),
        ("set: {max_health: 9}\ngo: b", "unknown-name", "no story can change the hero's own"),
        ("set: {gold: 9}\ngo: b", "unknown-name", "`gain: {gold: …}`"),
        ("gain: {coins: 2}\ngo: b", "unknown-item", "`set: {coins: …}`"),
        ("gain: {gem: 2}\ngo: b", "missing-key", "a `stack`"),
        ("gain: {gold: -2}\ngo: b", "out-of-range", "`lose` takes"),
        (SHOP % "pay: mood, sells: sword", "wrong-type", "a number variable"),
        (SHOP % "pay: gem, sells: sword", "missing-key", "give it a `stack`"),
        (SHOP % "pay: gold, sells: gem", "missing-key", "give the item a `price`"),
        (SHOP % "pay: gold, buys: gold", "bad-value", "take it out"),
        (SHOP % "pay: gold", "missing-key", "`sells` or `buys`"),
        ("input: lit\nthen: b", "wrong-type", "use `choices`"),
        ("input: coins\nthen: b", "out-of-range", "min: …, max: …"),
        ("input: mod\nthen: b", "unknown-name", "`mood`?"),
        (
            "input: mood\nthen: {set: {old: '{mood}'}, go: b, text: [{if: old == \"x\", text: A}]}",
            "free-text",
            "`ask`",
        ),
        ("text: [{if: 1d6 > 3, text: A}]\ngo: b", "misplaced-dice", "into a variable"),
        ("set: {coins: 99d6}\ngo: b", "out-of-range", "from 1 to 20 dice"),
        ("title: '{6 // coins}'\ngo: b", "bad-expression", "divide only"),
        ("ask: [{answer: a, mentions: b, go: b}]\notherwise: b", "conflicting-keys", "keep `mentions`"),
        ("draw: road\nthen: b", "unknown-deck", "`deck: road`"),
        ("once: true\ngo: b", "misplaced-key", "unless it has a `deck`"),
        ("deck: road\ndraw: road\nthen: {return: true}", "recursive-call", "`leave`"),
    ],
)
def test_in_a_scene(desk, scene, code, words):
    problem = desk.problem(book(scene, TOP))
    assert (problem.code, problem.scene) == (code, "a")
    assert 6 <= problem.place.line <= 7 + scene.count("\n")
    assert words in said(problem)


@pytest.mark.parametrize(
    ("top", "code", "words"),
    [
        ("anytime: [{say: A, in_fight: true, foe_damage: 1}]", "outside-fight", "`in_fight: only`"),
        ("anytime: [{say: A, in_fight: always}]", "bad-value", "`only`"),
        ("triggers: [{if: round == 2}]", "outside-fight", "`events`"),
        ("status: '{foe_health}'", "outside-fight", "`events`"),
        ("allies: {hob: {health: 3}}", "misplaced-key", "foes attack only the hero"),
        ("allies: {hob: {if: round < 3}}", "outside-fight", "`events`"),
        ("foes: {orm: {health: 2d6}}", "misplaced-dice", "into a variable"),
        ("foes: {orm: {health: 0}}", "out-of-range", "from 1 to 100"),
        ("foes: {orm: {armour: 5}}", "out-of-range", "from 0 to 4"),
        ("foes: {orm: {was: rex}, rex: {}}", "duplicate-id", "take it out"),
        ("items: {a: {hinders: {stelth: 1}}}", "unknown-tag", "`stealth`?"),
        ("items: {a: {carried: 3}}", "missing-key", "a `stack`"),
        ("items: {a: {stack: 2, carried: 3}}", "out-of-range", "from 0 to 2"),
        ("pack: 1\nitems: {a: &x {weight: 1, carried: true}, c: *x}", "out-of-range", "raise it"),
        ("deeds: {a: {was: x}, c: {was: x}}", "duplicate-id", "take it out"),
    ],
)
def test_at_the_top(desk, top, code, words):
    problem = desk.problem(book("go: b", top + "\n"))
    assert (problem.code, problem.place.line) == (code, 2)
    assert words in said(problem)


def test_a_fight_at_fault_in_a_story_with_calls(desk):
    fight = "fight: {foes: wolf, events: [{}]}, go: b, success: b, failure: b"
    scene = f"choices: [{{say: A, call: b}}, {{say: B, {fight}}}]"
    assert desk.problem(book(scene)).code == "conflicting-keys"


def test_fleeing_a_call_with_go_is_pointed_to_leave(desk):
    problem = desk.problem("""
        title: Flee
        scenes:
          hall: {choices: [{say: North, call: wander, then: out}]}
          wander: {fight: wolf, success: {return: true}, failure: hall}
          out: {end: win}
    """)
    assert (problem.code, "`leave`" in problem.fix) == ("recursive-call", True)


ASK = "ask:\n- {mentions: [cook, chef], go: b%s}\n- {mentions: %s, go: b}\notherwise: b"


@pytest.mark.parametrize(
    ("top", "scene", "codes"),
    [
        (TOP, "set: {old: mood}\ngo: b", ["not-copied"]),
        (TOP, "set: {old: '{mood}'}\ngo: b", []),
        (TOP, ASK % ("", "Cook"), ["shared-mention"]),
        (TOP, ASK % (", if: lit", "chef"), ["shared-mention"]),
        (TOP, ASK % (", if: lit", "chef, if: not lit"), []),
        (TOP, ASK % ("", "under cook"), []),
        (TOP, """choices: [{say: '{"Dry it" if lit else ""}', go: b}]""", ["blank-label"]),
        (TOP, """choices: [{say: '{"Dry it" if lit else mood}', go: b}]""", []),
        ("items: {a: {bonus: {evasion: 1}}}\n", FIGHT % "", ["one-ruleset"]),
        ("items: {a: {bonus: {evasion: 1}}}\nrules: 2d6\n", FIGHT % "", []),
        ("items: {a: {armour: 1}, c: {weapon: spell, damage: 1}}\n", FIGHT % "", []),
    ],
)
def test_warnings(desk, top, scene, codes):
    assert [warning.code for warning in warnings(desk.write(book(scene, top)))] == codes
