import pytest
import yaml

from tests.studio.bench import CELLAR, Refusal

AWKWARD = """"Don't," he says: *run*, #4 [now]"""
OUTCOMES = {"won": AWKWARD, "lost": "One.\n\nTwo.", "success": "The Far Bank", "failure": ""}
CHOICES = {
    "choice": {"text": AWKWARD, "go": "The Far Bank", "needs": "", "gain": ""},
    "check": {"attribute": "force", "difficulty": "hard", "tag": "athletics", **OUTCOMES},
    "fight": {"foe": "The eel-wife", **OUTCOMES},
    "shop": {"item": "Eel pie", "price": "3"},
}
LAYOUTS = [
    "  a:\n    choices:\n      - say: Old\n        text: >\n          Long.\n\n    title: A  # Kept.\n",
    "  a:\n    choices:\n    - {say: Old, go: b}  # Kept.\n",
    "  a:\n    choices: [{say: Old, go: b}]  # Kept.\n",
    "  a:\n    text: A.  # Kept.\n    end: win\n",
    "  a:\n    go: b\n    text: A.  # Kept.\n",
    "  a:  # Kept.\n    end: win\n",
    "  a: {text: A., end: win}  # Kept.\n",
    "  a: {end: win}  # Kept.\n",
    "  a:  # Kept.\n",
]


def insert(bench, line, kind, answers):
    where = str(bench.book), "adventure.yaml", line, kind
    assert {each["name"] for each in bench.desk("fields", *where)["fields"]} ^ answers.keys() <= {
        "file",
        "once",
    }
    text = bench.desk("insert", *where, answers)["text"]
    assert "errors" not in bench.write(text).edit(), text
    return text


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_choice_goes_into_a_scene_however_that_is_laid_out(bench, layout):
    bench.write(f"title: T\nscenes:\n{layout}  b: {{end: loss}}\n")
    text = insert(bench, 3, "choice", {"say": AWKWARD, **CHOICES["choice"]})
    scenes = yaml.safe_load(text)["scenes"]
    new = scenes["a"]["choices"][-1]
    assert (new["say"], new["text"].strip(), new["go"]) == (AWKWARD, AWKWARD, "far_bank")
    assert (scenes["b"], scenes["far_bank"]["title"]) == ({"end": "loss"}, "The Far Bank")
    assert "# Kept." in text
    assert ("Old" in bench.labels) == ("Old" in layout)


@pytest.mark.parametrize("kind", ["check", "fight", "shop"])
def test_what_is_inserted_can_be_played_and_declares_what_it_needs(bench, kind):
    bench.write("title: T\nscenes:\n  a:\n    end: win\n")
    insert(bench, 4, kind, {"say": "Try", **CHOICES[kind]})
    bench.desk("play", "force", "success")
    bench.choose("Try")
    if kind == "shop":
        bench.choose("Buy")
        assert bench.values == {"eel_pie": True, "coins": 7}
    else:
        assert (bench.state["scene"], "he says: run, #4 [now]" in bench.shown) == ("far_bank", True)


def test_one_choice_can_give_the_item_that_another_needs(bench):
    plain = {"text": "", "go": "", "needs": "", "gain": ""}
    insert(bench, 9, "choice", plain | {"say": "Open", "needs": "The 2nd key"})
    insert(bench, 9, "choice", plain | {"say": "Dig", "gain": "The 2nd key", "once": "on"})
    assert {"Open", "Dig"} & set(bench.labels) == {"Dig"}
    bench.choose("Dig")
    assert {"Open", "Dig"} & set(bench.labels) == {"Open"}


def test_a_scene_goes_after_the_present_one_under_a_free_name(bench):
    text = insert(bench, 9, "scene", {"title": "The Cellar", "text": "", "end": "A loss"})
    assert list(yaml.safe_load(text)["scenes"]) == ["yard", "cellar_2", "cellar", "street"]


def test_a_scene_can_be_the_first_in_its_file(bench):
    bench.write("title: T\nstart: a\n").write("scenes: {a: {end: win}}", "more.yaml")
    text = insert(bench, 1, "scene", {"title": "B", "text": "One.\nTwo.", "end": "A win"})
    assert yaml.safe_load(text)["scenes"] == {"b": {"title": "B", "text": "One.\n\nTwo.\n", "end": "win"}}


def test_a_picture_takes_the_place_of_the_scenes_last(bench):
    for file in ("a.svg", "b.svg"):
        bench.write('<svg xmlns="http://www.w3.org/2000/svg"/>', file)
        text = insert(bench, 9, "picture", {"file": file, "alt": "Wet, grey"})
        assert yaml.safe_load(text)["scenes"]["yard"]["picture"] == {"file": file, "alt": "Wet, grey"}


def test_it_says_why_it_cannot(bench):
    bench.write("title: T\nscenes:\n  a: {random: [b, b]}\n  b: {end: win}\n")
    with pytest.raises(Refusal, match="goes on by its `random`"):
        insert(bench, 3, "choice", {"say": "Go", **CHOICES["choice"]})
    bench.write(CELLAR).write("adventure: .\nsteps: []", "a.play.yaml")
    with pytest.raises(Refusal, match="story's own files"):
        bench.desk("fields", str(bench.book), "a.play.yaml", 1, "scene")
