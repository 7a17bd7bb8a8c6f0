import json

import pytest

from lonehand.parsing.shared import entries, shared, shared_tags
from lonehand.reader import content
from lonehand.reader.adventure.story import Heading, read_adventure, read_heading
from lonehand.rulesets.pool.sheet import shared_traits
from lonehand.rulesets.two_d6.sheet import shared_areas
from lonehand.story.points import fight_at
from tests.reader.desk import book, refused


def test_the_shared_content_reads_and_uses_only_shared_tags(desk):
    items, foes = (list(entries(shared(name))) for name in ("items", "foes"))
    fights = [{"say": foe, "fight": foe, "success": "b", "failure": "b"} for foe in foes]
    story = desk.story(book(json.dumps({"gain": items, "choices": fights})))
    talents = [*shared_traits(), *shared_areas()]
    talents += [talent for hero in content.ready_made_heroes() for talent in hero.talents]
    used = {tag for talent in talents for tag in talent.tags}
    used |= {tag for item in story.items.values() for tag, _ in item.bonus}
    assert used <= shared_tags().keys()
    assert (
        fight_at(story.steps[story.steps[0].way.options[foes.index("wolf")]]).foes[0].attribute("agility")
        == 8
    )


def test_each_ready_made_hero_is_found_by_name_in_any_case():
    heroes = content.ready_made_heroes()
    assert {"Mara", "Bram"} <= {hero.name for hero in heroes}
    assert all(content.find_hero(hero.name.upper()) is hero for hero in heroes)
    assert content.ready_made_hero("../tags") is None


def test_a_hero_file_is_found_beside_a_folder(desk):
    desk.write("name: Hob\nrules: 2d6\ntraining: [Drover, Pilgrim]", "hob.yaml")
    assert content.find_hero("hob.yaml", desk.folder).name == "Hob"


def test_what_is_not_found_gets_a_suggestion(desk):
    desk.write("", "castle.yaml")
    assert refused(content.find_hero, "Marra", desk.folder)[0].fix == "did you mean `Mara`?"
    assert refused(content.find_hero, "Zed", desk.folder, ["Zedd"])[0].fix == "did you mean `Zedd`?"
    assert refused(content.find_adventure, "castle", desk.folder)[0].fix == "did you mean `castle.yaml`?"
    assert refused(content.find_adventure, "low water", desk.folder)[0].fix == "did you mean `low-water`?"


def test_a_path_wins_over_a_bundled_id_only_if_it_is_an_adventure(desk):
    (desk.folder / "low-water").mkdir()
    assert content.find_adventure("Low-Water", desk.folder) == content.bundled_adventures()["low-water"]
    desk.write(book("go: b"), "low-water/adventure.yaml")
    assert content.find_adventure("low-water", desk.folder) == desk.folder / "low-water"


def test_a_campaign_is_in_the_order_of_follows(desk, monkeypatch):
    for name, top in {"a": "follows: b\n", "b": "follows: first\n", "c": "id: first\n"}.items():
        desk.write(book("go: b", top), f"{name}.yaml")
    desk.write("", "a.play.yaml")
    monkeypatch.setattr(content, "bundled_folder", lambda _: desk.folder)
    assert list(content.bundled_adventures.__wrapped__()) == ["first", "b", "a"]


@pytest.mark.parametrize("id", content.bundled_adventures())
def test_a_bundled_heading_agrees_with_its_story(id):
    path = content.find_adventure(id)
    story = read_adventure(path)
    assert read_heading(path)._asdict() == {key: getattr(story, key) for key in Heading._fields} | {"id": id}
