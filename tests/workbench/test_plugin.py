import subprocess
import sys


def test_plain_pytest_runs_playthroughs_and_shows_no_traceback(write):
    write(
        "both.play.yaml",
        "adventure: toll-bridge.yaml\nhero: [mara, bram]\nsteps: [expect: {holds: insight == 4}]",
    )
    write("deep/broken.play.yaml", "adventure: [")
    done = subprocess.run([sys.executable, "-m", "pytest", "-q"], capture_output=True, text=True)
    assert "2 failed, 2 passed" in done.stdout
    assert "FAILED both.play.yaml::bram" in done.stdout and "insight is 2" in done.stdout
    assert "runner.py" not in done.stdout


def test_a_file_name_cannot_write_to_the_terminal(write):
    write("red\x1b[31m.play.yaml", "adventure: [")
    command = [sys.executable, "-m", "pytest", "-v", "--color=no"]
    shown = subprocess.run(command, capture_output=True, text=True).stdout
    assert "FAILED red[31m.play.yaml" in shown and "\x1b" not in shown
