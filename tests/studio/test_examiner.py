from base64 import b64decode
from xml.etree import ElementTree

import pytest

from tests.studio.bench import CELLAR, Refusal
from tests.ui.shell import Shell

MENDED = CELLAR.replace("if: has(key), ", "").replace("coins >= 5", "coins >= 1")


def test_the_verdict_tells_a_proved_story_from_one_that_cannot_be_won(bench):
    assert bench.write(MENDED).examine("prove")["verdict"] == "proved"
    hopeless = "title: No\nvars: {lucky: false}\nscenes:\n  a: {branch: [{if: lucky, go: b}, c]}\n"
    assert (
        bench.write(f"{hopeless}  b: {{end: win}}\n  c: {{end: loss}}").examine("prove")["verdict"]
        == "unwinnable"
    )
    lost = MENDED.replace("Unlock the door, go: street", "Give up, go: lost") + "  lost: {end: loss}\n"
    assert (
        bench.write(lost.replace("Whistle", "Jump\n        go: cellar")).examine("prove")["verdict"]
        == "doomed"
    )
    with pytest.raises(Refusal, match="celar"):
        bench.write(CELLAR.replace("go: cellar", "go: celar")).examine("prove")


@pytest.mark.parametrize("job", [["prove"], ["map", True], ["publish"]])
def test_a_job_that_is_no_longer_wanted_is_abandoned(bench, job):
    bench.worker.patience = 0
    assert bench.examine(*job) == {"abandoned": True}


def test_the_map_has_each_scene_as_text_and_the_heat_of_first_play(bench, monkeypatch):
    monkeypatch.setattr("lonehand.studio.examiner.GAMES", 5)
    name = '"><script>a</script>'
    bench.write(
        f"title: T\nrules: none\nscenes:\n  '{name}': {{go: b}}\n  b: {{end: win}}\n  c: {{end: loss}}"
    )
    for played, shades in ((False, ["plain"] * 3), (True, ["shade4", "shade4", "unseen"])):
        drawn = bench.examine("map", played)
        boxes = ElementTree.fromstring(f"<svg>{drawn['svg']}</svg>").findall("g")
        assert [(box.get("data-scene"), box.get("class")) for box in boxes] == list(
            zip((name, "b", "c"), shades, strict=True)
        )
        assert ("Where players go" in drawn["report"]) == played


def test_a_tangled_map_gives_graphviz_only_a_tree_but_shows_every_way(bench, monkeypatch):
    monkeypatch.setattr("lonehand.workbench.map_layout.MOST_TANGLE", 0)
    ways = ElementTree.fromstring(f"<svg>{bench.examine('map', False)['svg']}</svg>").findall("path")
    faint = {(way.get("data-from"), way.get("data-to")): "opacity" in way.attrib for way in ways}
    assert faint == {("yard", "street"): False, ("yard", "cellar"): False, ("cellar", "street"): True}


def test_it_publishes_the_zip_of_the_command_and_never_a_trap(bench, tmp_path, monkeypatch):
    monkeypatch.setattr("lonehand.workbench.export._engine", bytes)
    with pytest.raises(Refusal, match="The proof has found 1 error"):
        bench.examine("publish")
    published = bench.write(MENDED).examine("publish")
    Shell(tmp_path).run("export", bench.book, "--zip", tmp_path / "cellar.zip")
    assert b64decode(published["zip"]) == (tmp_path / "cellar.zip").read_bytes()


def test_the_verdict_follows_a_picture_too(bench):
    bench.write('<svg xmlns="http://www.w3.org/2000/svg"/>', "p.svg")
    bench.write(MENDED.replace("title: The yard", "picture: {file: p.svg, alt: Art}"))
    assert bench.examine("prove")["verdict"] == "proved"
    (bench.book / "p.svg").unlink()
    with pytest.raises(Refusal, match="cannot be opened"):
        bench.examine("prove")


def test_publishing_tells_of_what_is_unwritten_and_of_a_failing_playthrough(bench, monkeypatch):
    monkeypatch.setattr("lonehand.workbench.export._engine", bytes)
    bench.write(MENDED.replace("Nothing stirs.", "To be written."))
    bench.write("adventure: .\nhero: Mara\nsteps: [Fly]", "fly.play.yaml")
    assert bench.examine("publish")["warnings"] == [
        'Readers may meet "To be written." in 2 places.',
        "The story no longer goes as in fly.play.yaml. See Playthroughs.",
    ]
