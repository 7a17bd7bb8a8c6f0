"""One whole game in Safari's engine. It needs Debian's webkit2gtk-driver, and `xvfb-run`."""

import json
import shutil
import time

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.visitor import PATIENCE, TAP_GAP
from tests.ui.shell import TOLL_BRIDGE

SEED = 5


@pytest.fixture
def webkit(tmp_path, monkeypatch):
    for kind in ("CACHE", "CONFIG", "DATA"):
        monkeypatch.setenv(f"XDG_{kind}_HOME", str(tmp_path / kind))
    path = shutil.which("WebKitWebDriver")
    assert path, "install webkit2gtk-driver"
    driver = webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), webdriver.WebKitGTKService(path))
    yield driver
    driver.quit()


def test_a_whole_game_with_a_reload_is_the_terminals_game(webkit, host, shell):
    def texts(selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((each) => each.textContent)"
        return webkit.execute_script(script, selector)

    def until(condition):
        WebDriverWait(webkit, PATIENCE / 1000, 0.1).until(lambda _: condition())

    def click(label):
        control = webkit.find_element(By.XPATH, f'//button[contains(., "{label}")]')
        webkit.execute_script("arguments[0].scrollIntoView({block: 'center', behavior: 'instant'})", control)
        time.sleep(TAP_GAP / 1000)
        control.click()

    webkit.get(f"{host}games/toll%20bridge/?seed={SEED}")
    until(lambda: texts(".entry"))
    answers = ["Break the gate"]
    for label in ("Pick a hero", "Mara", "The Toll Bridge", *answers):
        click(label)
    for label in ("Sheet", "Journal", "Help"):
        click(label)
        assert texts("dialog[open]")
        click("Close")
        assert not texts("dialog[open]")
    click("Sheet")
    webkit.execute_script("history.back()")
    until(lambda: not texts("dialog[open]"))

    before = texts(".entry, .sides li, #bar li")
    webkit.refresh()
    until(lambda: texts(".entry"))
    click("Continue as Mara")
    assert texts(".entry, .sides li, #bar li") == before
    while not texts(".ending"):
        answers += texts(".pointed .label")
        click(answers[-1])
    assert texts(".label") == ["Go on", "Download Mara"]
    click("Go on")
    assert texts(".label")[0] == "Continue as Mara"

    shell.play(*answers, story=TOLL_BRIDGE, options=("--seed", SEED))
    stored = webkit.execute_script("return Object.entries(localStorage)")
    [save] = [text for key, text in stored if key.endswith("-1.json")]
    [on_disk] = shell.saves.glob("*-1.json")
    assert json.loads(save)["hero"] == json.loads(on_disk.read_bytes())["hero"]
    [journal] = [text for key, text in stored if key.endswith(".journal.jsonl")]
    assert "You attack with Force" in journal
    assert journal == on_disk.with_suffix(".journal.jsonl").read_text(encoding="utf-8")
