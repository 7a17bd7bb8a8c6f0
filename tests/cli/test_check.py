"""`lonehand check` and `lonehand odds`, as a script or an author calls them."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest
from click.testing import CliRunner

from lonehand.analysis.budget import Budget
from lonehand.analysis.jobs import for_each
from lonehand.cli.main import main
from tests.play.stories import EXAMPLES
from tests.ui.console import spawn

TOLL_BRIDGE = str(EXAMPLES / "toll-bridge.yaml")
CELLAR = """\
title: Cellar
vars: {coins: {start: 1, min: 0, max: 1}}
scenes:
  hall:
    choices:
      - {say: Leave, go: street}
      - say: Force the hatch with {coins} coin
        once: true
        check: {attribute: force}
        success: {random: [{go: street}, {go: cellar}]}
        failure: {set: {coins: 0}, go: shares}
  cellar:
    choices:
      - {say: Shout, text: Nobody comes.}
  shares: {text: "{10 // coins} each.", go: street}
  street: {end: win}
  attic: {end: loss}
"""
COUNTER = """\
title: Laps
vars: {laps: 0}
scenes:
  track:
    choices:
      - {say: Lap, set: {laps: laps + 1}}
      - {say: Stop, go: home}
      - {say: Prize, if: laps > 100000000, go: prize}
  home: {end: win}
  prize: {choices: [{say: Take it, if: laps < 0, go: home}]}
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LONEHAND_SAVES", str(tmp_path / "saves"))
    (tmp_path / "cellar.yaml").write_text(CELLAR)
    (tmp_path / "laps.yaml").write_text(COUNTER)
    return tmp_path


def call(*arguments):
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


def test_a_sound_adventure_passes_and_it_says_for_whom(folder):
    result = call("check", TOLL_BRIDGE)
    assert result.exit_code == 0
    assert "No errors." in result.stdout
    assert "for Jory, Mara, Oda, Bram, Fitch and Nessa." in result.stdout
    assert result.stdout.count("Jory") == 1
    assert not (folder / "saves").exists()


def test_it_says_when_a_name_means_a_saved_hero():
    CliRunner().invoke(main, ["play", TOLL_BRIDGE, "--hero", "Bram", "--plain"], input="")
    said = call("check", TOLL_BRIDGE, "--hero", "Bram", "--hero", "Oda").stdout
    assert "This is for the saved Bram; the ready-made Oda." in said
    heroes = json.loads(call("check", TOLL_BRIDGE, "--hero", "Bram", "--json").stdout)["heroes"]
    assert [hero["origin"] for hero in heroes] == ["saved"]


def test_each_problem_comes_once_with_its_place_and_a_way_to_it():
    result = call("check", "cellar.yaml", "--json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["complete"]) == (1, True)
    keys = ("severity", "code", "file", "line", "column", "scene")
    assert [tuple(problem[key] for key in keys) for problem in report["problems"]] == [
        ("error", "softlock", "cellar.yaml", 12, 3, "cellar"),
        ("error", "division-by-zero", "cellar.yaml", 15, 3, "shares"),
        ("warning", "unreachable", "cellar.yaml", 17, 3, "attic"),
    ]
    way = "Force the hatch with 1 coin (the check succeeds, chance takes entry 2, to `cellar`)"
    assert report["problems"][0]["way"] == ["Start (to `hall`)", way]
    assert report["problems"][1]["way"][1].endswith("(the check fails, to `shares`)")
    assert f"2. {way}" in call("check", "cellar.yaml").stdout


@pytest.mark.parametrize("hero", ["Mara", "Bram"])
def test_the_way_to_an_error_is_written_as_a_playthrough_that_reproduces_it(folder, hero):
    for _ in range(2):
        call("check", "cellar.yaml", "--hero", hero, "--reproduce", "found")
    assert len(list((folder / "found").iterdir())) == 4
    assert "scene: cellar" in (folder / "found/softlock-1.play.yaml").read_text()
    assert call("test", "found/softlock-1.play.yaml").exit_code == 0
    failed = call("test", "found/division-by-zero-1.play.yaml")
    assert (failed.exit_code, "divides by zero" in failed.stdout) == (1, True)


def test_a_loop_with_no_decision_is_called_what_play_calls_it(folder):
    scenes = "{a: {choices: [{say: Go, go: b}, {say: Win, go: w}]}, b: {go: b}, w: {end: win}}"
    (folder / "loop.yaml").write_text(f"title: L\nscenes: {scenes}")
    assert "error endless-loop" in call("check", "loop.yaml", "--hero", "Bram", "--reproduce", "found").stdout
    failed = call("test", "found/endless-loop-1.play.yaml")
    assert (failed.exit_code, "round and round" in failed.stdout) == (1, True)


def test_what_cannot_be_read_is_reported_the_same_way(folder):
    (folder / "typo.yaml").write_text(CELLAR.replace("go: cellar", "go: celar"))
    result = call("check", "typo.yaml", "--json")
    (problem,) = json.loads(result.stdout)["problems"]
    assert (result.exit_code, problem["code"], problem["line"]) == (1, "unknown-scene", 10)
    assert "`cellar`" in problem["message"]
    assert call("odds", "typo.yaml").exit_code == 1


@pytest.mark.parametrize("command", ["check", "odds"])
@pytest.mark.parametrize(
    "arguments",
    [(), ("nowhere.yaml",), ("cellar.yaml", "--hero", "Nobody"), ("cellar.yaml", "--megabytes", "nan")],
)
def test_a_wrong_call_exits_with_2(command, arguments):
    assert call(command, *arguments).exit_code == 2


def test_only_the_heroes_of_an_adventures_rules_are_tried(folder):
    (folder / "only.yaml").write_text("rules: 2d6\n" + CELLAR)
    results = json.loads(call("check", "only.yaml", "--json").stdout)["heroes"]
    assert [result["rules"] for result in results] == ["2d6"] * 3
    assert call("odds", "only.yaml", "--hero", "Mara").exit_code == 2


def test_an_unbounded_counter_ends_in_an_honest_sample():
    budget = ("--hero", "Bram", "--seconds", "1")
    checked = call("check", "laps.yaml", "--json", *budget)
    report = json.loads(checked.stdout)
    assert (checked.exit_code, report["complete"]) == (3, False)
    assert [(each["code"], each["scene"]) for each in report["problems"]][:1] == [("doubt", "prize")]
    assert "the proof is not complete" in call("check", "laps.yaml", *budget).stdout
    (result,) = json.loads(call("odds", "laps.yaml", "--json", *budget).stdout)["results"]
    assert (result["exact"], result["best"]["win"], result["blind"]["win"]) == (False, None, 1)
    low, high = result["blind"]["interval"]["win"]
    assert 0.9 < low < high == 1
    assert "laps (" in call("odds", "laps.yaml", *budget).stdout.replace("\n", "")


def deaf(subject, meter):
    if subject == "killed":
        os.kill(os.getpid(), signal.SIGKILL)
    if subject == "exits":
        # As Windows ends a process, with a code over 0.
        os._exit(3)
    if subject == "greedy":
        raise MemoryError
    while subject == "slow":
        pass
    return [subject]


def instead(subject, spent, meter):
    return [subject, spent]


@pytest.mark.skipif(not hasattr(signal, "SIGKILL"), reason="the system kills no job here")
def test_a_job_that_runs_on_past_its_budget_or_is_killed_is_sampled_instead(monkeypatch):
    monkeypatch.setattr("lonehand.analysis.jobs.GRACE_SECONDS", 0.3)
    results = for_each(["slow", "quick", "killed"], deaf, instead, Budget(0.1, 4000), lambda *news: None)
    assert results == [["slow", "time"], ["quick"], ["killed", "memory"]]


def test_a_job_that_dies_with_any_exit_code_or_runs_out_of_memory_is_sampled_instead():
    results = for_each(["exits", "greedy"], deaf, instead, Budget(), lambda *news: None)
    assert results == [["exits", "memory"], ["greedy", "memory"]]


def no_memory(*arguments, **options):
    raise MemoryError


@pytest.mark.parametrize(
    ("command", "failing"),
    [
        ("check", "lonehand.cli.analysing.read_adventure"),
        ("odds", "lonehand.cli.odds.first_play"),
        ("map", "lonehand.parsing.yaml_tree.Node"),
    ],
)
def test_running_out_of_memory_anywhere_is_no_traceback(command, failing, monkeypatch):
    monkeypatch.setattr(failing, no_memory)
    result = call(command, "cellar.yaml")
    assert (result.exit_code, result.output) == (1, "lonehand: the machine has run out of memory\n")


def test_a_proof_that_runs_out_of_the_machines_memory_says_so(monkeypatch):
    monkeypatch.setattr("lonehand.analysis.proof.diagrams.Diagrams.exists", no_memory)
    result = call("check", "laps.yaml")
    assert (result.exit_code, "the memory ran out" in result.stdout) == (3, True)


def test_the_json_counts_no_states(folder):
    (hero,) = json.loads(CliRunner().invoke(main, ["check", "low-water", "--hero", "Bram", "--json"]).stdout)[
        "heroes"
    ]
    assert hero["complete"] and "states" not in hero


def test_strict_fails_on_a_warning(folder):
    (folder / "attic.yaml").write_text("title: A\nscenes: {a: {end: win}, attic: {end: loss}}")
    assert [call("check", "attic.yaml", *more).exit_code for more in ([], ["--strict"])] == [0, 1]
    assert call("check", TOLL_BRIDGE, "--strict").exit_code == 0


def test_errors_come_before_warnings(folder):
    (folder / "first.yaml").write_text(
        CELLAR.replace("scenes:", "start: hall\nscenes:\n  porch: {end: loss}")
    )
    kinds = re.findall(r": (error|warning) ", call("check", "first.yaml").stdout)
    assert kinds == ["error", "error", "warning", "warning"]


WITHOUT = "import sys; sys.modules.update(dict.fromkeys(['numpy', 'scipy', 'psutil']))\n"


@pytest.mark.parametrize(
    "words", [["--help"], ["odds", "--help"], ["check", TOLL_BRIDGE], ["play", TOLL_BRIDGE, "--hero", "Bram"]]
)
def test_most_commands_need_no_compiled_library(words):
    code = f"{WITHOUT}from lonehand.cli.main import main; main()"
    assert (
        subprocess.run([sys.executable, "-c", code, *words], input=b"", capture_output=True).returncode == 0
    )


def test_first_play_needs_none_either():
    code = f"{WITHOUT}import lonehand.analysis.first_play.tally"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_progress_shows_in_a_terminal_and_ctrl_c_stops_every_job():
    program = spawn("odds", "laps.yaml", "--seconds", "600", encoding="utf-8")
    program.expect("Jory: exploring", timeout=60)
    jobs = psutil.Process(program.pid).children()
    program.sendintr()
    said = program.read()
    program.close()
    assert (program.exitstatus, "Stopped" in said, "Traceback" in said) == (130, True, False)
    assert jobs
    assert not psutil.wait_procs(jobs, timeout=10)[1]


def test_a_job_ends_by_itself_when_the_command_is_killed():
    program = spawn(
        "odds", "laps.yaml", "--hero", "Bram", "--seconds", "600", encoding="utf-8", ignore_sighup=True
    )
    program.expect("Bram: exploring", timeout=60)
    jobs = psutil.Process(program.pid).children()
    program.kill(signal.SIGKILL)

    def working():
        with suppress(psutil.NoSuchProcess):
            return any(job.status() != psutil.STATUS_ZOMBIE for job in jobs)
        return False

    assert jobs
    # Left alone, it would explore for over 30 seconds.
    assert any(time.sleep(0.1) or not working() for _ in range(150))
    program.close()


def test_the_chance_of_a_fight_is_shown_in_play_without_numpy(folder):
    fight = "{say: Fight, fight: wolf, success: b, failure: b}"
    (folder / "wolf.yaml").write_text(f"title: W\nscenes: {{a: {{choices: [{fight}]}}, b: {{end: win}}}}")
    words = [sys.executable, "-X", "importtime", "-m", "lonehand", "play", "wolf.yaml", "--hero", "Mara"]
    done = subprocess.run(words, input="", capture_output=True, text=True, check=True)
    assert "% to win" in done.stdout
    assert "transitions" in done.stderr
    assert "numpy" not in done.stderr


def test_a_trap_behind_a_mention_that_is_also_an_answer_is_found(tmp_path):
    story = tmp_path / "gaze.yaml"
    story.write_text(
        """
title: Gaze
scenes:
  q: {ask: [{answer: gaze, go: won}, {mentions: gaze, go: pit}], otherwise: won}
  pit: {choices: [{say: Wait, text: Dark.}]}
  won: {end: win}
"""
    )
    result = CliRunner().invoke(main, ["check", str(story), "--hero", "Mara"])
    assert result.exit_code == 1
    assert "caught in scene `pit`" in result.output and "unreachable" not in result.output
