"""The prompts in a terminal: a menu or a line to type, below the story."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial

from prompt_toolkit.application import create_app_session
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.document import Document
from prompt_toolkit.input import create_input
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import BufferControl, HSplit, VSplit, Window
from prompt_toolkit.layout.containers import Container
from prompt_toolkit.output import create_output
from prompt_toolkit.output.vt100 import Vt100_Output

from lonehand.display.lines import Line
from lonehand.display.menus import BACK
from lonehand.display.prompts import COMMAND_LABELS, KEYS, Command, Flow, Prompt
from lonehand.ui.console.front import Front, Poll
from lonehand.ui.flows.dialogue import Dialogue, Page
from lonehand.ui.terminal import panel
from lonehand.ui.terminal.live import ENTER, QUIT, Signal, finish, window
from lonehand.ui.terminal.pager import Pager
from lonehand.ui.terminal.pointer import Pointer
from lonehand.ui.terminal.typeset import CURSOR, MEASURE, Row, wrap
from lonehand.ui.words.guidance import Controls

SHORT_MENU = 16
"""Live rows, at the full measure, that never scroll just to keep the story in view."""
SHELL_ROWS = 5
"""Left free at the end, for a last notice and the shell's prompt."""

HOW = (
    "Pick a choice by its number, or with the arrows and Enter. 0 takes the way back, and ✓ marks a "
    "choice that you have taken before. A pick that cannot be taken back must be "
    "selected first, and then needs Enter. Space or Enter shows the next page, and Page Up reads back. "
    "Left and Right change how many successes you spend. At a menu, the keys of the commands are "
    "below it. "
    "Where you type an answer, type a command after a slash, as in /help."
)
HOW_TO_READ = (
    "Pick a choice by its number, or with the arrows and Enter. Space or Enter shows the next page, and Page "
    "Up reads back. At a menu, the keys of the commands are below it. Where you type an answer, type a "
    "command after a slash, as in /help."
)


class Terminal(Front):
    controls = Controls(HOW, HOW_TO_READ)

    def __init__(self) -> None:
        self.input, self.output = create_input(), create_output()
        if isinstance(self.output, Vt100_Output):
            # The live rows take only the height that they need, so the terminal need not be asked for it.
            self.output.enable_cpr = False
        self.pager = Pager(self.input, self.output)
        self.pointer: Pointer | None = None
        """Kept until the next menu, so that the sheet or a question on the way does not move it."""
        self.pasted: deque[str] = deque()
        """The lines of a paste that are still to be answers. The last has no end, so it is only a draft."""

    @contextmanager
    def attending(self) -> Iterator[None]:
        # Raw between prompts too, so that keys pressed early are not echoed into the story.
        with create_app_session(self.input, self.output), self.input.raw_mode():
            yield

    def converse(self, flow: Flow[object], poll: Poll | None = None) -> Dialogue:
        with self.attending():
            try:
                dialogue = super().converse(flow, poll)
                self.pager.read_on(lambda: min(SHELL_ROWS, self.pager.size.rows // 2), None)
                return dialogue
            finally:
                self.pager.flush()

    def show(self, lines: Iterable[Line]) -> None:
        """At once, after all that waits to be read."""
        self.pager.flush()
        self.pager.add(Page(tuple(lines), None))
        self.pager.flush()

    def present(self, page: Page) -> None:
        if page.number == 0:
            self.pager.scroll.close_story()
        self.pager.add(page)
        if page.again or page.pause or (page.prompt and (page.prompt.lasting or page.prompt.draft)):
            self.pasted.clear()

    def ask(self, dialogue: Dialogue, poll: Poll | None) -> None:
        prompt = dialogue.page.prompt
        assert prompt is not None
        if prompt.offer is None:
            answer = self._line(dialogue, prompt, poll)
        else:
            if self.pointer is None or self.pointer.offer is not prompt.offer:
                self.pointer = Pointer(prompt.offer, prompt.lasting)
            answer = self._menu(prompt, self.pointer, dialogue.commands, poll)
            if not answer:
                index = self.pointer.index
                assert index is not None
                self.pointer.digits = ""
                dialogue.pick(index, self.pointer.variant)
                return
        if answer == QUIT:
            self.pager.flush()
        if isinstance(answer, Command):
            dialogue.command(answer.name)
        else:
            dialogue.type(answer)

    def _menu(
        self, prompt: Prompt, pointer: Pointer, commands: tuple[str, ...], poll: Poll | None
    ) -> str | Command:
        """Empty text picks the entry pointed at. Any other is a pasted line."""
        pager = self.pager

        def command(event: KeyPressEvent) -> None:
            for name in commands:
                if event.key_sequence[0].key in KEYS[name]:
                    finish(Command(name), event)

        def digit(event: KeyPressEvent) -> None:
            if pointer.digit(event.data):
                finish("", event)

        def enter(event: KeyPressEvent) -> None:
            if pointer.index is not None:
                finish("", event)

        def paste(event: KeyPressEvent) -> None:
            self.pasted += [*event.data.splitlines(), ""]
            finish(Signal.PASTED, event)

        def fit(height: int) -> list[Row]:
            keys = {} if prompt.bar or prompt.lasting else {"pick": "↑↓ Enter"}
            keys |= {} if pointer.folded is None else {"saved": "←→"}
            keys |= {} if pointer.offer.back is None else {"back": BACK}
            keys |= {
                COMMAND_LABELS.get(name, name): KEYS[name][0].replace("escape", "Esc") for name in commands
            }
            above, below = panel.head(prompt, pager.width), panel.foot(prompt, keys, pager.width)
            return [[], *panel.fitted(above, pointer.shown, pointer.index, below, pager.width, height)]

        def height(room: int) -> int:
            """A long menu scrolls to leave the story in view. At the top row, erasing it would copy it."""
            rows = pager.size.rows - 2
            return max(1, min(rows, max(SHORT_MENU * MEASURE // pager.width, rows // 2, room)))

        def rows() -> list[Row]:
            return fit(height(pager.size.rows - 2 - unread))

        while True:
            if not pager.read_on(lambda: len(fit(height(0))), poll):
                return QUIT
            while self.pasted:
                if typed := self.pasted.popleft().strip():
                    return typed
            unread = pager.scroll.fresh
            bindings = KeyBindings()
            bindings.add("down")(lambda _: pointer.step(1))
            bindings.add("up")(lambda _: pointer.step(-1))
            bindings.add("left")(lambda _: pointer.turn(-1))
            bindings.add("right")(lambda _: pointer.turn(1))
            bindings.add("home")(lambda _: pointer.go(0))
            bindings.add("end")(lambda _: pointer.go(-1))
            bindings.add(Keys.BracketedPaste)(paste)
            for key in "0123456789":
                bindings.add(key)(digit)
            for key in ENTER:
                bindings.add(key)(enter)
            for key in {key for keys in KEYS.values() for key in keys}:
                bindings.add(key, eager=True)(command)
            if (answer := self._wait(prompt, window(rows, focused=True), rows, bindings, poll)) is not None:
                return answer

    def _line(self, dialogue: Dialogue, prompt: Prompt, poll: Poll | None) -> str | Command:
        pager = self.pager
        buffer = Buffer(document=Document(prompt.draft), multiline=False)
        escape = next((name for name in dialogue.commands if KEYS[name] == ("escape",)), None)
        keys = {name: f"/{name}" for name in dialogue.commands if name != escape}
        keys |= {escape: "Esc"} if escape else {}

        def above() -> list[Row]:
            return [[], *panel.head(prompt, pager.width)]

        def below() -> list[Row]:
            return panel.foot(prompt, keys, pager.width)

        def rows() -> list[Row]:
            return [*above(), *wrap([("", buffer.text)], pager.width, [CURSOR, ("", "› ")], []), *below()]

        def paste(event: KeyPressEvent) -> None:
            first, *rest = event.data.replace("\r\n", "\n").replace("\r", "\n").split("\n")
            buffer.insert_text(first)
            if rest:
                self.pasted += ["", *rest]
                finish(Signal.PASTED, event)

        while True:
            if not pager.read_on(lambda: len(rows()), poll):
                return QUIT
            while self.pasted:
                buffer.text += self.pasted.popleft()
                buffer.cursor_position = len(buffer.text)
                if self.pasted and buffer.text.strip():
                    return buffer.text
            bindings = KeyBindings()
            bindings.add(Keys.BracketedPaste)(paste)
            for key in ENTER:
                bindings.add(key)(lambda event: finish(buffer.text, event))
            if escape:
                bindings.add("escape", eager=True)(partial(finish, Command(escape)))
            mark = window(lambda: [[("class:chosen", "› ")]])
            mark.width = 2
            field = Window(BufferControl(buffer), wrap_lines=True, dont_extend_height=True)
            view = HSplit([window(above), VSplit([mark, field]), window(below)])
            if (answer := self._wait(prompt, view, rows, bindings, poll)) is not None:
                if isinstance(answer, Command):
                    dialogue.keep(buffer.text)
                return answer

    def _wait(
        self,
        prompt: Prompt,
        view: Container,
        rows: Callable[[], list[Row]],
        bindings: KeyBindings,
        poll: Poll | None,
    ) -> str | Command | None:
        """None if the prompt has to be shown again."""
        if prompt.lasting:
            self.pager.drop_keys()
        result = self.pager.wait(view, rows, bindings, poll)
        return None if isinstance(result, Signal) else result
