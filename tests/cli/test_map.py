import shutil
from pathlib import Path

import pytest


@pytest.mark.skipif(not shutil.which("dot"), reason="needs Graphviz")
def test_pictures(author):
    author("map", "toll-bridge.yaml")
    author("map", "toll-bridge.yaml", "--out", "a.PNG")
    assert "<svg" in Path("toll-bridge.map.svg").read_text(encoding="utf-8")
    assert Path("a.PNG").read_bytes().startswith(b"\x89PNG")


def test_text_needs_no_graphviz_and_a_picture_says_that_it_does(author, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert author("map", "toll-bridge.yaml").stdout.startswith("digraph")
    assert author("map", "toll-bridge.yaml", "--format", "mermaid").stdout.startswith("flowchart")
    author("map", "toll-bridge.yaml", "--out", "a.mmd")
    assert Path("a.mmd").read_text(encoding="utf-8").startswith("flowchart")
    done = author("map", "toll-bridge.yaml", "--out", "a.svg")
    assert done.exit_code == 1 and "needs Graphviz" in done.stderr and not Path("a.svg").exists()


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (("toll-bridge.yaml", "--format", "dot", "--out", "toll-bridge.yaml"), "end the file's name"),
        (("toll-bridge.yaml", "--out", "a.pdf"), "end the file's name"),
        (("toll-bridge.yaml", "--out", "nowhere/a.dot"), "Could not write"),
        (("toll-brige.yaml",), "did you mean `toll-bridge.yaml`?"),
    ],
)
def test_mistakes(author, words, message):
    done = author("map", *words)
    assert done.exit_code != 0 and message in done.stderr
    assert Path("toll-bridge.yaml").read_text().startswith("title:")


def test_a_map_that_cannot_be_finished_leaves_the_old_one_whole(author, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    Path("a.dot").write_text("old")
    before = sorted(Path().iterdir())
    monkeypatch.setattr("os.fsync", full)
    done = author("map", "toll-bridge.yaml", "--out", "a.dot")
    assert done.exit_code == 1 and "Could not write a.dot" in done.stderr
    assert (Path("a.dot").read_text(), sorted(Path().iterdir())) == ("old", before)
