import pytest
import yaml

from tests.studio.bench import CELLAR, Refusal

AWKWARD = """"Don't," he says: *run*, #4 [now]"""
OUTCOMES = {"won": AWKWARD, "lost": "One.\n\nTwo.", "success": "The Far Bank", "failure": ""}
PLAIN = dict.fromkeys(("text", "go", "needs", "gain", "given", "fact", "raises", "lowers"), "")
CHOICES = {
    "choice": PLAIN | {"text": AWKWARD, "go": "The Far Bank"},
    "check": {"attribute": "force", "difficulty": "hard", "tag": "athletics", **OUTCOMES},
    "fight": {"foe": "The eel-wife", **OUTCOMES},
    "shop": {"item": "Eel pie", "price": "0.3e1"},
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
    "  a:\n    text: |\n      Hi\n    end: win  # Kept.\n",
    "  a:\n    end: win\n    # Kept.\n    text: Hi\n",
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
    assert "# Kept." in text and "Kept" not in str(scenes)
    assert ("Go on" in bench.labels) == ("    go: b" in layout)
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
    insert(bench, 9, "choice", PLAIN | {"say": "Open", "needs": "The 2nd key"})
    insert(bench, 9, "choice", PLAIN | {"say": "Dig", "gain": "The 2nd key", "once": "on"})
    assert {"Open", "Dig"} & set(bench.labels) == {"Dig"}
    bench.choose("Dig")
    assert {"Open", "Dig"} & set(bench.labels) == {"Open"}


def test_choices_can_remember_a_fact_and_move_a_percentage(bench):
    insert(bench, 9, "choice", PLAIN | {"say": "Accuse", "given": "Knows the truth", "lowers": "Trust"})
    insert(bench, 11, "choice", PLAIN | {"say": "Pry", "fact": "knows the truth", "raises": "trust"})
    assert "Accuse" not in bench.labels
    bench.choose("Pry")
    assert (bench.values["knows_the_truth"], bench.values["trust"]) == (True, 60)
    bench.choose("Accuse")
    assert bench.values["trust"] == 48


@pytest.mark.parametrize(("typed", "id"), [("the oil store", "The Oil Store"), ("The Yard Door", "b")])
def test_a_scene_is_known_by_its_name_or_title_however_it_is_typed(bench, typed, id):
    scenes = "  a: {end: win}\n  The Oil Store: {end: win}\n  b: {title: The yard door, end: win}\n"
    bench.write(f"title: T\nscenes:\n{scenes}")
    scenes = yaml.safe_load(insert(bench, 3, "choice", PLAIN | {"say": "Go", "go": typed}))["scenes"]
    assert (len(scenes), scenes["a"]["choices"][0]["go"]) == (3, id)


def test_death_is_no_win(bench):
    text = insert(bench, 9, "choice", PLAIN | {"say": "Jump", "go": "Death"})
    assert yaml.safe_load(text)["scenes"]["death"]["end"] == "death"


def test_a_story_with_no_hero_rolls_plain_dice_and_has_shops_but_no_fights(bench):
    bench.write("title: T\nrules: none\nscenes:\n  a:\n    end: win\n")
    text = insert(bench, 4, "check", {"say": "Try", "chance": "30", **OUTCOMES})
    assert yaml.safe_load(text)["scenes"]["a"]["choices"][0]["roll"] == "1d100 <= 30"
    insert(bench, 4, "shop", {"say": "Buy", **CHOICES["shop"]})
    with pytest.raises(Refusal, match="needs a hero"):
        bench.desk("fields", str(bench.book), "adventure.yaml", 4, "fight")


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
        bench.desk("fields", str(bench.book), "adventure.yaml", 3, "choice")
    bench.write(CELLAR).write("adventure: .\nsteps: []", "a.play.yaml")
    with pytest.raises(Refusal, match="story's own files"):
        bench.desk("fields", str(bench.book), "a.play.yaml", 1, "scene")
