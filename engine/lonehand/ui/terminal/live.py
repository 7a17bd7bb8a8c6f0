"""Waiting for a key: one small prompt_toolkit application at a time, which erases itself when it is done."""

import asyncio
from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from prompt_toolkit.application import Application, get_app_session
from prompt_toolkit.data_structures import Size
from prompt_toolkit.formatted_text import FormattedText
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import FormattedTextControl, Layout, Window
from prompt_toolkit.layout.containers import Container

from lonehand.display.prompts import Command
from lonehand.ui.console.front import POLL_SECONDS, Poll
from lonehand.ui.terminal.typeset import STYLE, Row, stand_ins

QUIT = Command("quit")
ENTER = ("enter", "c-j")


class Signal(Enum):
    """What ends a wait without answering the prompt."""

    ON = auto()
    CLOSE = auto()
    LAST_PAGE = auto()
    READ_BACK = auto()
    PASTED = auto()
    RESIZED = auto()
    SUSPENDED = auto()


Result = str | Command | Signal


def wait(
    view: Container, bindings: KeyBindings, size: Size, poll: Poll | None, *, full_screen: bool = False
) -> Result:
    """Whatever the bindings, the player can quit or suspend, and any other `size` ends the wait."""
    for key in ("c-c", "c-d", "<sigint>"):
        bindings.add(key)(partial(finish, QUIT))

    @bindings.add("c-z")
    def suspend(event: KeyPressEvent) -> None:
        event.app.suspend_to_background()
        app.after_render += lambda _: finish(Signal.SUSPENDED, event)

    app: Application[Result] = Application(
        Layout(view),
        STYLE,
        include_default_pygments_style=False,
        key_bindings=bindings,
        erase_when_done=True,
        full_screen=full_screen,
    )
    app.ttimeoutlen = 0.05

    def check_size(_: object) -> None:
        if app.output.get_size() != size and not app.is_done:
            app.exit(result=Signal.RESIZED)

    async def watch() -> None:
        while poll:
            await asyncio.sleep(POLL_SECONDS)
            try:
                if not app.is_done:
                    poll()
            except Exception as interruption:
                app.exit(exception=interruption)

    def begin() -> None:
        app.create_background_task(watch())

    app.before_render += check_size
    try:
        return app.run(begin)
    except EOFError:
        return QUIT


def finish(result: Result, event: KeyPressEvent) -> None:
    if not event.app.is_done:
        event.app.exit(result=result)


def bound(results: dict[str, Result]) -> KeyBindings:
    """Keys that each end the wait."""
    bindings = KeyBindings()
    for key, result in results.items():
        bindings.add(key, eager=True)(partial(finish, result))
    return bindings


def joined(rows: list[Row]) -> FormattedText:
    plain = stand_ins(get_app_session().output.encoding())
    parts = [(style, text.translate(plain)) for row in rows for style, text in (*row, ("", "\n"))]
    return FormattedText(parts[:-1])


def window(rows: Callable[[], list[Row]], focused: bool = False) -> Window:
    """One that is focused has the terminal's cursor: at a row's `CURSOR`, or else at its start."""
    return Window(FormattedTextControl(lambda: joined(rows()), focusable=focused), dont_extend_height=True)
