"""Writing and playing in Safari's engine. It needs Debian's webkit2gtk-driver, and `xvfb-run`."""

from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

from tests.browser.test_webkit import webkit as webkit


def test_a_new_story_is_written_played_proved_and_still_there_after_a_reload(webkit, studio):
    def shows(selector, words):
        webkit.until(lambda: words in "".join(webkit.texts(selector)))

    def in_the_game(words, label=None):
        webkit.until(lambda: words in webkit.execute_script("return frame.contentDocument.body.textContent"))
        if label:
            webkit.switch_to.frame(webkit.find_element(By.ID, "frame"))
            webkit.click(label)
            webkit.switch_to.default_content()

    def types(words):
        ActionChains(webkit).send_keys(words).perform()

    webkit.set_window_size(1200, 900)
    webkit.get(studio)
    webkit.until(lambda: webkit.texts("#library[open]"))
    webkit.click("A short story")
    in_the_game("The ferry is tied up")
    types(" Smoke rises.")
    in_the_game("one end of it. Smoke rises.", "Look in the ferryman")
    in_the_game("brass mouthpiece")
    shows("#verdict", "Proved")
    webkit.click("Show in text")
    webkit.click("Insert")
    webkit.click("A choice")
    webkit.until(lambda: webkit.texts("dialog[open] [name=say]"))
    types("Wave" + Keys.RETURN)
    in_the_game("Wave")
    types(" {nobody}")
    shows(".cm-lintRange-error", "nobody")
    shows("#verdict", "Mend the errors")
    webkit.refresh()
    shows("#editors", "Smoke rises.")
