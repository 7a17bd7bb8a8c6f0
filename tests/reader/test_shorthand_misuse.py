"""Each misuse of `do`, snippets, parameters, `roll` and the like is one error, with its place and cure."""

import pytest

from lonehand.reader.adventure.story import read_adventure
from tests.reader.desk import VARS, book, drafted, said, warnings, written_at

VERB = "define:\n  verb(one, many): one if lit else many\n"
SKY = "snippets:\n  sky: {cycle: [a, b]}\n  rain: Wet.\n"
EITHER = "\nsuccess: b\nfailure: b"


@pytest.mark.parametrize(
    ("top", "scene", "code", "at", "words"),
    [
        ("routines: {tick: {heal: 1}}", "do: tock\ngo: b", "unknown-routine", "tock", "did you mean `tick`?"),
        ("", "do: b\ngo: b", "unknown-routine", "b", "it is a scene"),
        ("", "do: [It rains.]\ngo: b", "unknown-routine", "It rains.", "put `text: `"),
        ("", "do: {menu: b}\ngo: b", "misplaced-key", "menu", "only `go` or `leave`"),
        ("", "do: [{if: lit}, {heal: 1}]\ngo: b", "missing-key", "if", "same column"),
        ("routines: {x: y, y: {do: x}}", "go: b", "circular-routine", "x", "by way of `y`"),
        ("routines: {x: {set: {con: 1}}}", "do: [x, x]\ngo: b", "unknown-name", "con", "`coins`"),
        ("routines: {burn: {foe_damage: 1}}", "do: burn\ngo: b", "outside-fight", "burn", "in `burn`"),
        ("death: a", "do: {if: lit, go: b}\nend: death", "not-an-ending", "a", "take out"),
        ("triggers: [{text: Hi.}]", "go: b", "missing-key", "{text: Hi.}", "`repeat: true`"),
        ("triggers: [{repeat: true, once: true}]", "go: b", "bad-value", "true", "take `once` out"),
        ("", "choices: [{say: X, repeat: true}]", "misplaced-key", "repeat", "only a trigger"),
        (SKY, "choices: [{say: 'A {sky}'}]", "misplaced-snippet", "sky", "use it in a `text`"),
        (SKY, "branch: [{if: rain == 'x', go: b}, b]", "misplaced-snippet", "rain", "use a `define`"),
        (SKY + "define: {x: rain}", "go: b", "unknown-name", "rain", "it is a snippet"),
        (SKY, "text: 'A {rian}'\ngo: b", "unknown-name", "rian", "`rain`"),
        ("snippets: {lit: Yes.}", "go: b", "duplicate-key", "lit", "rename one"),
        ("snippets: {x: 'A {round}'}", "text: 'So {x}'\ngo: b", "outside-fight", "x", "`round`"),
        ("", "text: So {'a {coins}' if lit else ''}\ngo: b", "unfilled-braces", "'a {coins}'", "`snippets`"),
        (VERB, "text: So {verb(1)}\ngo: b", "bad-expression", "verb(1)", "takes `one` and `many`"),
        (VERB, "text: So {verb(1, 'a')}\ngo: b", "wrong-type", "verb(1, 'a')", "in `verb`"),
        (VERB, "text: So {verb}\ngo: b", "unknown-name", "verb", "it takes brackets"),
        ("define:\n  f(x): x + yy", "go: b", "unknown-name", "yy", "no variable"),
        ("define:\n  f(x): f(x)", "go: b", "circular-define", "f(x)", "itself"),
        ("define:\n  f(x, x): x", "go: b", "bad-name", "f(x, x)", "name of its own"),
        ("define:\n  min(x): x", "go: b", "bad-name", "min(x)", "my_min"),
        ("define:\n  f(x): has(x)", "go: b", "bad-expression", "x", "not a parameter"),
        ("", "set: {coins: '%+ 20'}\ngo: b", "bad-expression", "%+", "bold: bold %+ 20"),
        ("", "set: {coins: %+ 20}\ngo: b", "syntax", "%", "`coins: coins %+ 20`"),
        ("", "set:\n  coins: - 2\ngo: b", "syntax", "-", "`coins: coins - 2`"),
        ("", "set: coins %- 20\ngo: b", "bad-value", "coins %- 20", "`set: {coins: coins %- 20}`"),
        ("", "set: {coins: += 2}\ngo: b", "bad-expression", "+= 2", "`coins: coins + 2`"),
        ("", "set: {coins: coins + 20%}\ngo: b", "bad-expression", "%", "`bold %+ 20`"),
        ("", "text: So {Mood}\ngo: b", "unknown-name", "Mood", "`cap(mood)`"),
        ("", "branch: [{if: mood == rope, go: b}, b]", "unknown-name", "rope", 'in quotes: "rope"'),
        ("", "set: {coins: rand(1, 6)}\ngo: b", "bad-expression", "rand", "`1d6`"),
        ("routines: {x: {heal: 1}}", "call: x\nthen: b", "unknown-scene", "x", "`do: x`"),
        ("routines:\n  x(n): {heal: 1}", "go: b", "bad-name", "x(n)", "no parameters"),
        ("", "roll: coins > 2" + EITHER, "bad-value", "coins > 2", "use `branch`"),
        ("", "roll: 2d6" + EITHER, "wrong-type", "2d6", "compare it"),
        ("", "roll: d100 + d100 > d6" + EITHER, "too-large", "d100 + d100 > d6", "fewer sets"),
        ("", "roll: d6 > 2\nsuccess: b", "missing-key", "roll", "add `failure:`"),
        ("", "clue: lit\ngo: b", "misplaced-key", "clue", "beside `input`"),
        ("", "input: mood\nthen: b\nclue: {if: lit, value: 1}", "misplaced-key", "clue", "typed text"),
        ("items: {axe: {if: 1 // coins > 0}}", "go: b", "bad-expression", "1 // coins > 0", "divide"),
        (
            "items: {axe: {fixed: true, price: 2}}",
            "shop: {pay: coins, buys: axe}\nthen: b",
            "bad-value",
            "axe",
            "`lose`",
        ),
    ],
)
def test_misuse(desk, top, scene, code, at, words):
    text = book(scene, f"{VARS}{top}\n")
    problem = desk.problem(text)
    assert (problem.code, written_at(text, problem.place)) == (code, at)
    assert words in said(problem)


@pytest.mark.parametrize(
    ("key", "first", "next"),
    [
        ("routines", "{heal: 1}", "[x@, x@]"),
        ("routines", "{heal: 1}", "[x@]"),
        ("snippets", "Ha", "'{x@}{x@}'"),
        ("snippets", "Ha", "[{snippet: x@}, {snippet: x@}]"),
    ],
)
def test_doubling_and_nesting_are_refused(desk, key, first, next):
    chain = "".join(f"  x{n + 1}: {next.replace('@', str(n))}\n" for n in range(60))
    assert {each.code for each in desk.problems(book("go: b", f"{key}:\n  x0: {first}\n{chain}"))} == {
        "too-large"
    }


@pytest.mark.parametrize(
    ("effect", "warned"),
    [
        ("set: {mood: mood - 2}", True),
        ("set: {mood: cap(mood)}", True),
        ("set: {n: -10}", True),
        ("set: {mood: a good mood, coins: -10}", False),
        ("text: It costs ${coins}.", False),
    ],
)
def test_what_is_stored_as_written_is_warned_of(desk, effect, warned):
    top = "vars: {coins: 7, lit: false, mood: calm, n: {start: 50, min: 0}}\n"
    assert [each.code for each in warnings(desk.write(book(f"{effect}\ngo: b", top)))] == [
        "not-copied"
    ] * warned


def test_paragraphs_count_towards_a_routines_size(desk):
    top = f"snippets: {{a: {['x'] * 100}}}\nroutines: {{p: {{text: {{snippet: a}}}}, q: {['p'] * 11}}}\n"
    assert desk.problem(book("go: b", top)).code == "too-large"


def test_each_use_of_a_formula_counts_its_letters(desk):
    uses = [f"So {{f({n})}}" for n in range(120)]
    problems = desk.problems(book(f"text: {uses}\ngo: b", f"define:\n  f(x): x{' ' * 19_000}+ 1\n"))
    assert {each.code for each in problems} == {"too-large"}


def test_what_follows_a_sure_go_is_warned_of(desk):
    (warning,) = warnings(desk.write(book("do: {go: b}\ntext: Never read.")))
    assert "what follows is never done" in warning.message


def test_a_formula_that_doubles_its_work_is_refused(desk):
    chain = "".join(f"  f{n + 1}(x): f0(f{n}(x) + f{n}(x))\n" for n in range(60))
    assert desk.problem(book("go: b", f"define:\n  f0(x): 1\n{chain}")).code == "too-large"


def test_any_file_of_a_folder_may_have_them(desk):
    desk.write(book("do: tick\ntext: 'A {sky} {half(4)}'\nchoices: {say: Go, go: b}"), "tale/adventure.yaml")
    more = """
        define: {half(n): n // 2}
        snippets: {sky: grey}
        routines: {tick: {heal: half(coins)}}
        triggers: [{repeat: true, do: tick}]
        anytime: [{say: Rest, do: tick}]
        """
    story = read_adventure(desk.write(more, "tale/more.yaml").parent)
    assert (len(story.triggers), len(story.anytime)) == (1, 1)


def test_they_are_in_the_index_and_parameters_are_not():
    top = f"{VARS}define:\n  f(coins): coins if lit else 0\nsnippets: {{sky: grey}}\n"
    top += "routines: {tick: {heal: f(coins)}}\n"
    draft = drafted(book("do: tick\ntext: ['A {sky}', {snippet: sky}]\ngo: b", top))
    names = [(each.kind, each.name) for each in draft.names if not each.declaration]
    assert names == [
        ("variable", "lit"),
        ("define", "f"),
        ("variable", "coins"),
        ("routine", "tick"),
        ("snippet", "sky"),
        ("snippet", "sky"),
        ("scene", "b"),
    ]
