"""The keys, and one small prompt_toolkit application for each prompt, which erases itself when answered."""

import asyncio
from collections.abc import Callable, Iterable
from functools import partial

from prompt_toolkit.application import Application, create_app_session, get_app_session
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.document import Document
from prompt_toolkit.formatted_text import FormattedText
from prompt_toolkit.input import create_input
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import BufferControl, FormattedTextControl, HSplit, Layout, VSplit, Window
from prompt_toolkit.layout.containers import Container
from prompt_toolkit.output import create_output
from prompt_toolkit.output.vt100 import Vt100_Output
from prompt_toolkit.renderer import print_formatted_text

from lonehand.display.lines import Kind, Line, set_apart
from lonehand.display.menus import Offer
from lonehand.display.prompts import KEYS, Command, Flow, Prompt
from lonehand.ui.console.front import POLL_SECONDS, Front, Poll
from lonehand.ui.flows.dialogue import Dialogue
from lonehand.ui.terminal import panel
from lonehand.ui.terminal.typeset import MEASURE, STYLE, Row, measure, stand_ins, typeset

MOVES = {"down": 1, "up": -1, "pagedown": 10, "pageup": -10, "end": 10**6, "home": -(10**6)}
SHORT_MENU = 16
"""Live rows, at the full measure, that never scroll just to keep the story in view."""
QUIT = Command("quit")


class Pointer:
    """Which entry of a menu Enter would take."""

    def __init__(self, offer: Offer) -> None:
        self.offer = offer
        self.free = [place for place, number in enumerate(offer.numbers) if number]
        self.at = self.free.index(offer.default or self.free[0])
        self.digits = ""

    @property
    def place(self) -> int:
        return self.free[self.at]

    def move(self, by: int, event: KeyPressEvent) -> None:
        """An arrow goes round from one end to the other. A leap stops there."""
        last = len(self.free) - 1
        self.at = (self.at + by) % (last + 1) if abs(by) == 1 else max(0, min(last, self.at + by))
        self.digits = ""

    def digit(self, event: KeyPressEvent) -> None:
        """A digit picks at once, unless a longer number begins with it: then Enter does."""
        numbers = (self.digits + event.data, event.data)
        self.digits = next((number for number in numbers if 0 < int(number) <= len(self.free)), "")
        if self.digits:
            self.at = int(self.digits) - 1
            if int(self.digits) * 10 > len(self.free):
                _finish("", event)


class Terminal(Front):
    def __init__(self) -> None:
        self.input, self.output = create_input(), create_output()
        if isinstance(self.output, Vt100_Output):
            # The live rows take only the height that they need, so the terminal need not be asked for it.
            self.output.enable_cpr = False
        self.last: Kind | None = None
        self.fresh = 0
        """The rows printed since the last answer, from the first that is news to the player."""
        self.pointer: Pointer | None = None
        """Kept until its menu is answered, so that opening the sheet does not move it."""

    @property
    def width(self) -> int:
        return measure(self.output.get_size().columns)

    @property
    def height(self) -> int:
        """A long menu leaves the latest text in view if it can. At the top row, erasing it would copy it."""
        rows = self.output.get_size().rows - 2
        return max(1, min(rows, max(SHORT_MENU * MEASURE // self.width, rows // 2, rows - self.fresh)))

    def converse(self, flow: Flow[object], poll: Poll | None = None) -> Dialogue:
        # Raw between prompts too, so that keys pressed early are not echoed into the story.
        with create_app_session(self.input, self.output), self.input.raw_mode():
            return super().converse(flow, poll)

    def show(self, lines: Iterable[Line]) -> None:
        rows: list[Row] = []
        self.fresh = 0
        for line in lines:
            gap, text = set_apart(self.last, line.kind), typeset(line, self.width)
            rows += [[] for _ in range(gap)] + text
            if self.fresh or line.kind != "answer":
                self.fresh += gap * bool(self.fresh) + len(text)
            self.last = line.kind
        print_formatted_text(self.output, _joined([*rows, []]), STYLE)

    def ask(self, dialogue: Dialogue, poll: Poll | None) -> None:
        prompt = dialogue.page.prompt
        assert prompt is not None
        if prompt.offer is None:
            escape = next((name for name in prompt.commands if KEYS[name] == ("escape",)), None)
            typed = {name: f"/{name}" for name in KEYS if name in dialogue.commands and name != escape}
            answer = self._line(prompt, typed, escape, poll)
            dialogue.command(answer.name) if isinstance(answer, Command) else dialogue.type(answer)
            return
        if self.pointer is None or self.pointer.offer != prompt.offer:
            self.pointer = Pointer(prompt.offer)
        pointer = self.pointer
        answer = self._menu(prompt, pointer, dialogue.commands, poll)
        if isinstance(answer, Command) and answer.name == "narrate":
            question = prompt.offer.entries[pointer.place].narration_question
            answer = self._line(prompt._replace(question=question), {}, "back", poll)
        if not isinstance(answer, Command):
            self.pointer = None
            dialogue.pick(pointer.place, answer)
        elif answer.name in dialogue.commands:
            dialogue.command(answer.name)
        else:
            self.ask(dialogue, poll)

    def _menu(
        self, prompt: Prompt, pointer: Pointer, commands: tuple[str, ...], poll: Poll | None
    ) -> str | Command:
        """Text means that the entry pointed at is picked."""

        def offered() -> list[str]:
            narrated = pointer.offer.entries[pointer.place].narrated
            return [name for name in KEYS if name in commands or (name == "narrate" and narrated)]

        def command(event: KeyPressEvent) -> None:
            for name in offered():
                if event.key_sequence[0].key in KEYS[name]:
                    _finish(Command(name), event)

        def rows() -> list[Row]:
            keys = {} if prompt.bar else {"pick": "↑↓ Enter"}
            keys |= {name: KEYS[name][0].replace("escape", "Esc") for name in offered()}
            above, below = panel.head(prompt, self.width), panel.foot(prompt, keys, self.width)
            live = panel.fitted(above, pointer.offer, pointer.place, below, self.width, self.height)
            return [self._parting(len(live)), *live]

        bindings = KeyBindings()
        for key, by in MOVES.items():
            bindings.add(key)(partial(pointer.move, by))
        for key in "0123456789":
            bindings.add(key)(pointer.digit)
        for key in ("enter", "c-j"):
            bindings.add(key)(partial(_finish, ""))
        for key in {key for keys in KEYS.values() for key in keys}:
            bindings.add(key, eager=True)(command)
        return _wait(_window(rows, focused=True), bindings, poll)

    def _line(
        self, prompt: Prompt, keys: dict[str, str], escape: str | None, poll: Poll | None
    ) -> str | Command:
        buffer, bindings = Buffer(document=Document(prompt.draft), multiline=False), KeyBindings()
        for key in ("enter", "c-j"):
            bindings.add(key)(lambda event: _finish(buffer.text, event))
        if escape:
            bindings.add("escape", eager=True)(partial(_finish, Command(escape)))
            keys = keys | {escape: "Esc"}
        mark = Window(FormattedTextControl(_joined([[("class:chosen", "› ")]])), width=2)
        field = Window(BufferControl(buffer), wrap_lines=True, dont_extend_height=True)

        def below() -> list[Row]:
            return panel.foot(prompt, keys, self.width)

        def above() -> list[Row]:
            head = panel.head(prompt, self.width)
            return [self._parting(len(head) + 1 + len(below())), *head]

        return _wait(HSplit([_window(above), VSplit([mark, field]), _window(below)]), bindings, poll)

    def _parting(self, live: int) -> Row:
        """The row between the story and so many live ones."""
        lost = min(self.fresh, self.fresh + 1 + live - self.output.get_size().rows)
        return panel.overflow(lost, self.width)


def _wait(view: Container, bindings: KeyBindings, poll: Poll | None) -> str | Command:
    for key in ("c-c", "c-d", "<sigint>"):
        bindings.add(key)(partial(_finish, QUIT))
    bindings.add("c-z")(lambda event: event.app.suspend_to_background())
    app: Application[str | Command] = Application(
        Layout(view), STYLE, include_default_pygments_style=False, key_bindings=bindings, erase_when_done=True
    )
    app.ttimeoutlen = 0.05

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

    try:
        return app.run(begin)
    except EOFError:
        return QUIT


def _finish(answer: str | Command, event: KeyPressEvent) -> None:
    if not event.app.is_done:
        event.app.exit(result=answer)


def _joined(rows: list[Row]) -> FormattedText:
    plain = stand_ins(get_app_session().output.encoding())
    parts = [(style, text.translate(plain)) for row in rows for style, text in (*row, ("", "\n"))]
    return FormattedText(parts[:-1])


def _window(rows: Callable[[], list[Row]], focused: bool = False) -> Window:
    """The hidden cursor rests on the first row, so a resize that rewraps the others leaves no ghost."""
    control = FormattedTextControl(lambda: _joined(rows()), focusable=focused, show_cursor=False)
    return Window(control, dont_extend_height=True)
