"""The real program in a pseudo-terminal, with pyte as the screen."""

import os
import re
import sys
import time

import pexpect
import pyte
import pytest

ENTER, UP, DOWN, ESCAPE = "\r", "\x1b[A", "\x1b[B", "\x1b"
PAGE_UP, END = "\x1b[5~", "\x1b[F"
WAITING = re.compile(rb"(?s)\x1b\[\?2004h(?!.*\x1b\[\?2004l).*\x1b\[\?25h$")
"""A wait for a key has begun, by asking for pastes to be marked, and has drawn itself and its cursor."""
DIM, BLINK = 2, 5
PATIENCE = 30
"""Seconds, which only a failure uses up."""


def spawn(*args, **options):
    """`lonehand` with these arguments. Windows has no pseudo-terminals, so there the test is skipped."""
    if not hasattr(pexpect, "spawn"):
        pytest.skip("there are no pseudo-terminals here")
    return pexpect.spawn(sys.executable, ["-m", "lonehand", *map(str, args)], **options)


class Screen(pyte.HistoryScreen):
    def select_graphic_rendition(self, *attrs, private=False):
        """pyte has no dim text, so its `blink`, which the game never uses, stands for it."""
        super().select_graphic_rendition(*[BLINK if attr == DIM else attr for attr in attrs])


class Console:
    def __init__(self, *args, saves, columns=80, rows=24, **env):
        self.screen = Screen(columns, rows, history=10_000)
        self.stream = pyte.ByteStream(self.screen)
        self.raw = b""
        self.views = []
        """What was on the screen after each `step`, by row from the top of the scrollback."""
        outer = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
        env = outer | {"TERM": "xterm-256color", "LC_ALL": "C.UTF-8", "LONEHAND_SAVES": str(saves)} | env
        self.child = spawn(*args, env=env, dimensions=(rows, columns))
        self.child.delaybeforesend = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.child.close(force=True)

    @property
    def cells(self):
        """Each row on the screen, as its characters with their colours."""
        return [self._cells(self.screen.buffer[row]) for row in range(self.screen.lines)]

    @property
    def rows(self):
        """The scrollback, and then the screen."""
        rows = [*map(self._cells, self.screen.history.top), *self.cells]
        return ["".join(cell.data for cell in row).rstrip() for row in rows]

    @property
    def text(self):
        return "\n".join(self.rows).rstrip()

    @property
    def view(self):
        return [row.rstrip() for row in self.screen.display]

    @property
    def at_cursor(self):
        return self.view[self.screen.cursor.y]

    @property
    def stopped(self):
        """It waits for the player to go on."""
        return self.at_cursor.startswith("Space ")

    def step(self, keys, draws=1):
        """Keys that end one wait. It returns at the next, or at the program's end. A resize draws twice."""
        start, deadline = len(self.raw), time.monotonic() + PATIENCE
        self.child.send(keys)
        while not self.child.eof():
            if self.raw.count(b"\x1b[?2004h", start) >= draws and WAITING.search(self.raw, start):
                break
            assert time.monotonic() < deadline, f"it never waited again:\n{self.text}"
            self._read()
        self.views.append(dict(enumerate(self.view, len(self.screen.history.top))))

    def read_on(self):
        while self.stopped:
            self.step(" ")

    def press(self, keys, until):
        self.child.send(keys)
        self.expect(until)

    def expect(self, text):
        """Wait until the text has been shown, and the screen has stopped changing."""
        deadline = time.monotonic() + PATIENCE
        while self._read() or text not in self.text:
            assert time.monotonic() < deadline, f"{text!r} never came:\n{self.text}"
            assert not self.child.eof() or text in self.text, f"it ended before {text!r}:\n{self.text}"

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        self.child.setwinsize(rows, columns)

    def finish(self):
        """The exit status."""
        deadline = time.monotonic() + PATIENCE
        while not self.child.eof():
            assert time.monotonic() < deadline, f"it never ended:\n{self.text}"
            self._read()
        return self.child.wait()

    def _cells(self, row):
        return [row[column] for column in range(self.screen.columns)]

    def _read(self):
        try:
            data = self.child.read_nonblocking(65536, timeout=0.1)
        except (pexpect.TIMEOUT, pexpect.EOF):
            return False
        self.raw += data
        self.stream.feed(data)
        return True
