import pytest

from tests.ui.shell import CROSSROADS, Shell


@pytest.fixture
def shell(tmp_path):
    return Shell(tmp_path)


def journal(shell):
    return shell.run("hero", "journal", "Mara")


@pytest.mark.parametrize("typed", [["/note the *lane* smells"], ["note", "the *lane* smells"]])
def test_a_note_goes_into_the_journal_as_typed(shell, typed):
    assert shell.play("Walk on", *typed).count("the *lane* smells") == 1
    assert journal(shell).endswith("It is muddy.\n\nNote: the \\*lane\\* smells\n")


def test_an_empty_note_or_going_back_writes_nothing(shell):
    shell.play("/note", "", "/note", "/back", "Walk on")
    assert "Note" not in journal(shell) and "It is muddy." in journal(shell)


def test_a_note_at_a_question_is_no_answer(shell):
    shown = shell.play("Say the word", "/note perhaps quit", "quit")
    assert "That is not the word" not in shown and "You have won" in shown


def test_a_note_past_the_limit_is_refused(shell):
    assert "2,001 characters, and the limit is 2,000" in shell.play("/note " + "x" * 2001, "short")
    assert journal(shell).endswith("Note: short\n")


def test_undo_keeps_notes_in_order_even_after_a_restart(shell):
    shell.play("Walk on", "/note first", "Turn round", "/note second")
    shell.play("/undo", "/undo", "Help the")
    story = journal(shell)
    assert "muddy" not in story
    assert "Four roads meet.\n\nNote: first\n\nNote: second\n\n> Help the carter" in story


def test_falling_back_after_an_edit_keeps_notes(shell):
    shell.play("Walk on", "/note mind the mud")
    edited = CROSSROADS.replace("go: lane", "go: home").replace(
        "choices: [{say: Turn round, go: start}]", "go: start"
    )
    assert "Go back to" in shell.play("Yes", story=shell.story(edited))
    assert "muddy" not in journal(shell) and "Note: mind the mud" in journal(shell)
