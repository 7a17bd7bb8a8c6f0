"""`lonehand odds`, as an author runs it."""

import json
import re
import shutil
from html.parser import HTMLParser

import pytest
from click.testing import CliRunner

from lonehand.cli.main import main
from lonehand.ui.reports.fairness import Showing, unfair
from tests.play.stories import EXAMPLES

TOLL_BRIDGE = str(EXAMPLES / "toll-bridge.yaml")
MARKUP = "<script>alert(1)</script><img src=x> [bold]&amp;"
CELLAR = f"""\
title: "{MARKUP}"
foes: {{rat: {{name: "{MARKUP}", force: 1}}}}
scenes:
  hall:
    choices:
      - {{say: Leave, go: street}}
      - say: "Force {MARKUP}"
        check: {{attribute: force}}
        success: {{random: [{{go: street}}, {{go: cellar}}]}}
        failure: {{damage: 99, go: attic}}
  cellar:
    choices: [{{say: Shout, text: Nobody comes.}}]
  attic: {{fight: rat, success: street, failure: street}}
  street: {{end: win}}
"""
# Half the players force the hatch. Bram makes it 33 times in 36, and half of those reach the street.
WIN, DEATH = 1 / 2 + 1 / 2 * 33 / 36 / 2, 1 / 2 * 3 / 36
COUNTER = """\
title: Laps
vars: {laps: 0}
scenes:
  track:
    choices:
      - {say: Lap, set: {laps: laps + 1}}
      - {say: Stop, random: [home, ditch]}
      - {say: Prize, if: laps > 100000000, go: home}
  home: {end: win}
  ditch: {end: loss}
"""
QUICK = ("--quick", "--games", "50")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LONEHAND_SAVES", str(tmp_path / "saves"))
    (tmp_path / "cellar.yaml").write_text(CELLAR)
    (tmp_path / "laps.yaml").write_text(COUNTER)
    return tmp_path


def call(*arguments):
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


def results(*arguments):
    return json.loads(call("odds", *arguments, "--json").stdout)["results"]


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.text = set(), [], ""
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes += attributes

    def handle_data(self, data):
        self.text += data


def test_the_json_has_first_best_and_blind_play():
    (result,) = results("cellar.yaml", "--hero", "Bram", "--games", "1000")
    first, blind = result["first"], result["blind"]
    assert (result["hero"], result["rules"], result["exact"], result["best"]) == (
        "Bram",
        "2d6",
        True,
        {"win": 1},
    )
    assert [blind[key] for key in ("win", "death", "stuck")] == pytest.approx([WIN, DEATH, 1 - WIN - DEATH])
    assert blind["endings"] == pytest.approx({"street": WIN, "death": DEATH})
    assert (first["games"], first["scenes"]["hall"], first["scenes"]["attic"]) == (1000, 1, 0)
    assert [first["win"], first["death"]] == pytest.approx([WIN, DEATH], abs=0.05)
    low, high = first["interval"]["win"]
    assert low < first["win"] < high < low + 0.06
    hatch, rat = sorted(first["challenges"], key=lambda each: each["line"])
    assert (hatch["scene"], hatch["file"], hatch["line"]) == ("hall", "cellar.yaml", 7)
    assert [hatch[key] for key in ("met", "won", "died")] == pytest.approx([1 / 2, 33 / 36, 3 / 36], abs=0.05)
    assert (rat["met"], rat["won"], rat["died"]) == (0, None, None)


def test_quick_gives_first_play_alone_and_the_same_every_time():
    once = results("cellar.yaml", "--hero", "Bram", *QUICK)
    assert set(once[0]) == {"hero", "rules", "origin", "first"}
    assert results("cellar.yaml", "--hero", "Mara", "--hero", "Bram", *QUICK)[1:] == once


def test_first_play_leads_the_report_and_exact_figures_are_unmarked():
    rows = call("odds", TOLL_BRIDGE, "--hero", "Mara", "--hero", "Bram", "--games", "500").stdout.splitlines()
    first, blind = (row.split() for row in rows if row.startswith("home (win)"))
    assert (first[2][0], first[4][0], blind[2], blind[4], blind[3][0]) == ("~", "~", "86.5%", "90.9%", "█")
    assert "This is for the ready-made Mara and Bram." in rows


def test_past_the_budget_every_figure_of_blind_play_is_marked_as_sampled():
    said = call("odds", "laps.yaml", "--hero", "Bram", "--seconds", "0.5", "--games", "50").stdout
    rows = [
        row for row in said.splitlines() if row.startswith(("at track", "home", "ditch", "Blind play wins"))
    ]
    assert len(rows) == 7 and all("~" in row for row in rows)
    assert "laps (" in said.replace("\n", "")


def test_it_says_which_hero_a_name_meant():
    shutil.copy(EXAMPLES / "heroes/mara.yaml", "mine.yaml")
    call("play", "cellar.yaml", "--hero", "Bram", "--plain")
    names = ("--hero", "bram", "--hero", "Oda", "--hero", "mine.yaml")
    assert [each["origin"] for each in results("cellar.yaml", *names, *QUICK)] == [
        "saved",
        "ready-made",
        "file",
    ]
    assert (
        "the saved Bram; the ready-made Oda; Mara from" in call("odds", "cellar.yaml", *names, *QUICK).stdout
    )


def test_the_page_stands_alone_and_keeps_story_text_as_text(folder):
    done = call("odds", "cellar.yaml", "--hero", "Bram", "--hero", "Oda", *QUICK, "--report", "odds.html")
    page = Page(folder / "odds.html")
    assert done.exit_code == 0 and MARKUP in done.stdout
    assert page.text.count(MARKUP) == 4 and not page.tags & {"script", "img", "link"}
    assert all(value.startswith("#") for name, value in page.attributes if name in ("href", "src"))
    # The attic is never entered, in any of the three views of the map. The fourth is the key's.
    assert page.attributes.count(("class", "unseen")) == 4 or not shutil.which("dot")


def test_without_graphviz_the_page_has_all_but_the_map(folder, monkeypatch):
    monkeypatch.setenv("PATH", "")
    done = call("odds", "cellar.yaml", "--hero", "Bram", *QUICK, "--report", "odds.html")
    text = Page(folder / "odds.html").text
    assert done.exit_code == 0 and "Graphviz" in text and "Challenges, hardest first" in text


@pytest.mark.parametrize(
    "wrong", [("--report", "cellar.yaml"), ("--report", "no/odds.html"), ("--games", "0")]
)
def test_a_wrong_call_changes_nothing(folder, wrong):
    assert call("odds", "cellar.yaml", *wrong).exit_code == 2
    assert (folder / "cellar.yaml").read_text() == CELLAR


FORK = "title: Fork\nscenes:\n  fork: {random: [home, ditch]}\n  home: {end: win}\n  ditch: DITCH\n"
TRAP = "{choices: [{say: Shout, text: Nobody comes.}]}"


@pytest.mark.parametrize(
    ("fork", "ditch", "advice"),
    [
        ("roll: d6 > 3, success: home, failure: ditch", "{end: loss}", ["the adventure is fair."]),
        (
            "roll: d6 > 5, success: home, failure: ditch",
            "{end: loss}",
            ["may want to tune", "wins under 35%"],
        ),
        (
            "roll: d6 > 3, success: home, failure: ditch",
            TRAP,
            ["may want to tune", "never end for Bram", "shows each trap"],
        ),
        ("choices: [{say: A, go: ditch}]", "{end: loss}", []),
        ("check: mind, success: ditch, failure: ditch", "{end: loss}", []),
        ("random: [home, ditch]", TRAP, ["shows each trap"]),
    ],
)
def test_fairness_is_advised_on_only_where_rolls_decide(folder, fork, ditch, advice):
    (folder / "fork.yaml").write_text(FORK.replace("DITCH", ditch).replace("random: [home, ditch]", fork))
    done = call("odds", "fork.yaml", "--hero", "Bram", "--quick", "--games", "200", "--report", "odds.html")
    for text in (" ".join(done.stdout.split()), Page(folder / "odds.html").text):
        assert all(each in text for each in advice)
        assert (" fair" in text) == fork.startswith("roll")


def test_a_trap_that_only_blind_play_finds_is_told(folder):
    # One game in a million falls in, which 200 first plays miss and the exact search does not.
    lots = "[{weight: 999, random: [home, ditch]}, {random: [{weight: 999, go: home}, {go: pit}]}]"
    book = FORK.replace("DITCH", "{end: loss}").replace("[home, ditch]", lots)
    (folder / "fork.yaml").write_text(f"{book}  pit: {TRAP}\n")
    said = call("odds", "fork.yaml", "--hero", "Bram", "--games", "200").stdout
    assert "First play is stuck" not in said and "shows each trap" in said


def test_what_is_fair():
    assert (
        unfair([Showing("A", "pool", 0.35, 0.2), Showing("B", "pool", 0.8, 0), Showing("C", "2d6", 0.7, 0)])
        == []
    )
    assert unfair([Showing("A", "pool", 0.34, 0.21), Showing("B", "2d6", 0.81, 0)]) == [
        "First play wins under 35% for A.",
        "First play dies over 20% of the time for A.",
        "First play wins over 80% for B.",
        "The rulesets are ~47 points apart: first play wins ~34% in pool and ~81% in 2d6.",
    ]


STORM = """\
title: Storm
vars: {rich: false}
foes: {gale: {force: 1, health: 30}}
scenes:
  deck:
    fight: {foes: gale, events: [{if: round >= 1, go: hatch}]}
    success: hatch
    failure: hatch
  hatch: {check: force, success: hold, failure: hold}
  hold:
    choices:
      - {say: Sleep, go: port}
      - say: Bribe the cook
        if: rich
        choices: [{say: With gold, go: galley}]
  galley:
    choices: [{say: Eat, go: port}]
  port: {end: win}
"""


def storm_table(folder, title):
    """The labels of its rows."""
    (folder / "storm.yaml").write_text(STORM)
    call("odds", "storm.yaml", "--hero", "Bram", "--quick", "--games", "200", "--report", "odds.html")
    table = (folder / "odds.html").read_text("utf-8").split(f"<h2>{title}")[1].split("</section>")[0]
    return re.findall('<th scope="row">([^<]*)', table)


def test_a_fight_that_all_leave_alive_is_easier_than_a_check_that_some_fail(folder):
    assert [label.split(":")[0] for label in storm_table(folder, "Challenges")] == ["hatch", "deck"]


def test_a_choice_that_nobody_takes_is_listed_once(folder):
    assert storm_table(folder, "Rarely") == ["galley", "hold: “Bribe the cook” (choice)"]
    [result] = results("storm.yaml", "--hero", "Bram", *QUICK)
    taken = {each["name"]: each["taken"] for each in result["first"]["choices"]}
    assert taken == {"Sleep": 1, "Bribe the cook": 0, "With gold": 0, "Eat": 0}


def test_in_a_terminal_the_same_figure_has_the_same_bar_in_every_table():
    drawn = re.findall(r"(~\d+)% ([█▌]*)", call("odds", TOLL_BRIDGE, *QUICK).stdout)
    bars = {(figure, bar) for figure, bar in drawn if bar}
    assert len(bars) == len(dict(bars)) > 3
