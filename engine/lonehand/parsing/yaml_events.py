"""The YAML parser's events, the same whether or not PyYAML has libyaml. On the web it has not."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import yaml


def event_source(text: str) -> Callable[[], Any]:
    """Each call gives the next event."""
    return getattr(yaml, "CBaseLoader", _LikeLibyaml)(text).get_event


class _LikeLibyaml(yaml.BaseLoader):
    """PyYAML's own scanner, with libyaml's rules for tabs, and for `?` and `:` inside brackets."""

    _disguises: dict[str, str] = {}  # noqa: RUF012 - it is replaced, never changed.

    def peek(self, index: int = 0) -> str:
        found: str = super().peek(index)
        return self._disguises.get(found, found)

    @contextmanager
    def _seeing(self, disguises: dict[str, str]) -> Iterator[None]:
        """The scanner decides by `peek` but takes its text by `prefix`, so the text stays as written."""
        before, self._disguises = self._disguises, disguises
        try:
            yield
        finally:
            self._disguises = before

    def scan_to_next_token(self) -> None:
        super().scan_to_next_token()
        # Where a key may start, a tab would be indentation.
        while self.peek() == "\t" and (self.flow_level or not self.allow_simple_key):
            self.forward()
            super().scan_to_next_token()

    def scan_plain(self) -> Any:
        with self._seeing({"?": "a"}):
            token = super().scan_plain()
        if self.flow_level and (":?" in token.value or (self.peek() == ":" and self.peek(1) in ",[]{}")):
            raise yaml.MarkedYAMLError(problem="found unexpected ':'", problem_mark=self.get_mark())
        return token

    def scan_plain_spaces(self, indent: int, start_mark: Any) -> Any:
        start = self.pointer
        with self._seeing({"\t": " "}):
            spaces = super().scan_plain_spaces(indent, start_mark)
        for below, gap in enumerate(self.buffer[start : self.pointer].split("\n")[1:][::-1]):
            if 0 <= (column := gap.find("\t")) < indent:
                mark = yaml.Mark(self.name, self.index, self.line - below, column, None, 0)
                raise yaml.MarkedYAMLError(problem="found a tab that indents", problem_mark=mark)
        return spaces

    def scan_tag(self) -> Any:
        with self._seeing({"\t": " ", **({",": " "} if self.flow_level else {})}):
            return super().scan_tag()

    def scan_block_scalar_indicators(self, start_mark: Any) -> Any:
        with self._seeing({"\t": " ", "#": " "}):
            return super().scan_block_scalar_indicators(start_mark)

    def scan_block_scalar_indentation(self) -> Any:
        found = super().scan_block_scalar_indentation()
        if self.peek() == "\t":
            raise yaml.MarkedYAMLError(problem="found a tab that indents", problem_mark=self.get_mark())
        return found

    def scan_block_scalar_ignored_line(self, start_mark: Any) -> None:
        with self._seeing({"\t": " "}):
            super().scan_block_scalar_ignored_line(start_mark)
