import random

import pytest

from lonehand.story.components import components


def tale(**scenes):
    lines = "".join(f"  {name}: {{{body}}}\n" for name, body in scenes.items())
    return f"title: T\nscenes:\n{lines}  z: {{end: win}}\n"


@pytest.mark.parametrize(
    "scenes",
    [
        {"a": "choices: [{say: x, check: force, success: {text: y}, failure: }]"},
        {"a": "choices: [{say: x, choices: [{say: y, back: true}]}]"},
        {"a": "choices: [], otherwise: {text: y}"},
        {"a": "ask: [{answer: x}], otherwise: {text: y}"},
        {"a": "call: z"},
        {"a": "call: b", "b": "call: z, then: {return: true}"},
        {"a": "call: b, then: a", "b": "return: true"},
        {"a": "call: b, then: {call: b, then: a}", "b": "call: c, then: {return: true}", "c": "return: true"},
        {"a": "call: b, then: z", "b": "call: z, then: a"},
        {"a": "choices: [{say: x, call: b}]", "b": "choices: [{say: y, go: b}, {say: n, return: true}]"},
    ],
)
def test_sound_ways(desk, scenes):
    assert list(desk.story(tale(**scenes)).scenes) == [*scenes, "z", "death"]


@pytest.mark.parametrize(
    ("scenes", "code", "scene"),
    [
        ({"a": "text: x"}, "no-way-on", "a"),
        ({"a": "check: force, success: z, failure: {text: x}"}, "no-way-on", "a"),
        ({"a": "choices: [{say: x, go: b}]", "b": "branch: [{text: x}]"}, "no-way-on", "b"),
        ({"a": "choices: [{say: x, back: true}]"}, "no-way-on", "a"),
        ({"a": "call: b", "b": "go: c", "c": "return: true"}, "no-way-on", "a"),
        ({"a": "menu: b", "b": "ask: [], otherwise: z"}, "not-a-menu", "a"),
        ({"a": "call: b, then: z", "b": "go: a"}, "recursive-call", "a"),
        ({"a": "choices: [{say: x, call: b}]", "b": "menu: a"}, "recursive-call", "a"),
        ({"a": "call: b, then: z", "b": "call: c, then: a", "c": "return: true"}, "recursive-call", "a"),
    ],
)
def test_unsound_ways(desk, scenes, code, scene):
    problem = desk.problem(tale(**scenes))
    assert (problem.code, problem.scene) == (code, scene)


def test_an_interruption_that_leaves_drops_the_call_and_so_is_no_recursion(desk):
    scenes = tale(a="call: b, then: z", b="choices: [{say: x, return: true}]")
    assert len(desk.story(scenes + "anytime: [{say: Again, go: a}]").anytime) == 1


def test_a_long_chain_of_calls_needs_no_recursion(desk):
    scenes = {f"s{n}": f"call: s{n + 1}, then: {{return: true}}" for n in range(3000)}
    assert desk.problem(tale(a="call: s0", **scenes, s3000="return: true")).scene == "a"


@pytest.mark.parametrize("seed", range(40))
def test_components_agree_with_reachability(seed):
    dice = random.Random(seed)
    graph = {node: dice.sample(range(9), dice.randrange(3)) for node in range(9)}
    reach = {node: {node} for node in graph}
    for _ in graph:
        reach = {node: {node}.union(*(reach[other] for other in graph[node])) for node in graph}
    seen = set()
    for group in components(graph):
        assert sorted(group) == [
            other for other in graph if other in reach[group[0]] and group[0] in reach[other]
        ]
        seen |= set(group)
        assert reach[group[0]] <= seen
    assert seen == set(graph)
