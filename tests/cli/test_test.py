from pathlib import Path


def test_it_searches_here_and_runs_each_file_once(author):
    for folder in (".git", "venv"):
        Path(folder).mkdir()
        Path(folder, "other.play.yaml").write_text("broken")
    Path("venv/pyvenv.cfg").touch()
    for paths in ((), (".", "toll-bridge.play.yaml")):
        done = author("test", *paths)
        assert (done.exit_code, done.output) == (0, "passed toll-bridge.play.yaml\n\n1 passed\n")


def test_one_failure_does_not_stop_the_rest(author):
    Path("a.play.yaml").write_text(
        "adventure: toll-bridge.yaml\nhero: [mara, bram]\nsteps: [expect: {holds: mind > 8}]"
    )
    done = author("test")
    assert done.exit_code == 1
    assert "FAILED a.play.yaml (bram)" in done.output and done.output.endswith("2 passed, 1 failed\n")


def test_finding_nothing_to_run_is_a_failure(author):
    for path, words in (
        ("heroes", "no playthrough"),
        ("x.play.yaml", "no-file"),
        ("toll-bridge.yaml", "an adventure, not a playthrough"),
    ):
        done = author("test", path, "toll-bridge.play.yaml")
        assert done.exit_code == 1 and words in done.output


def test_coverage_adds_up_the_playthroughs_and_lists_the_outermost_gaps(author):
    steps = "[choose: Go down, {choose: Wait, pick: 2}, expect: {ending: too_late}]"
    Path("heroes/a.play.yaml").write_text(f"adventure: ../toll-bridge.yaml\nhero: bram\nsteps: {steps}")
    done = author("test", "--coverage")
    assert done.exit_code == 0
    assert "5 of 6 scenes, 4 of 7 choices, 3 of 13 outcomes" in done.output
    gaps = [line.split(".yaml:")[1] for line in done.output.splitlines() if "not reached" in line]
    assert [int(gap.split(":")[0]) for gap in gaps] == [24, 33, 39, 46, 48, 55, 69, 78]
    assert "\ntoll-bridge.yaml:24: not reached" in done.output
    assert gaps[1] == "33: not reached: `success` of choice “Look round the woodshed” in scene `bridge`"
