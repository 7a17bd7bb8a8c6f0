"""Where saves are kept: a flat set of named files. A folder, the browser's storage and memory all serve."""

from collections.abc import Callable
from typing import Protocol

Release = Callable[[], object]


class Storage(Protocol):
    """The names that Lonehand gives are short, and made of a-z, digits, `-` and `.`.

    Any method may raise `OSError`.
    """

    def names(self) -> list[str]: ...

    def size(self, name: str) -> int:
        """In bytes, and 0 if there is no such file."""

    def read(self, name: str, start: int = 0) -> bytes | None:
        """From byte `start` to the end. None if there is no such file."""

    def write(self, name: str, data: bytes, backup: str) -> None:
        """All or nothing, even if the program is killed. What `name` held, if anything, becomes `backup`."""

    def extend(self, name: str, size: int, data: bytes) -> None:
        """Cut the file to its first `size` bytes and add `data`. It makes the file if there is none."""

    def move(self, name: str, new: str) -> None:
        """Give a file a name that is not in use."""

    def delete(self, name: str) -> None:
        """It does nothing if there is no such file."""

    def lock(self, name: str, wait: float = 0) -> Release | None:
        """Hold `name` until released or the program ends. None if another still has it after `wait` s."""

    def where(self, name: str) -> str:
        """The file as the player would look for it."""


class Memory:
    """Storage that lasts only as long as the object does."""

    def __init__(self) -> None:
        self.files: dict[str, bytearray] = {}
        self.locks: set[str] = set()

    def names(self) -> list[str]:
        return list(self.files)

    def size(self, name: str) -> int:
        return len(self.files.get(name, b""))

    def read(self, name: str, start: int = 0) -> bytes | None:
        return bytes(self.files[name][start:]) if name in self.files else None

    def write(self, name: str, data: bytes, backup: str) -> None:
        if name in self.files:
            self.files[backup] = self.files[name]
        self.files[name] = bytearray(data)

    def extend(self, name: str, size: int, data: bytes) -> None:
        self.files.setdefault(name, bytearray())[size:] = data

    def move(self, name: str, new: str) -> None:
        self.files[new] = self.files.pop(name)

    def delete(self, name: str) -> None:
        self.files.pop(name, None)

    def lock(self, name: str, wait: float = 0) -> Release | None:
        if name in self.locks:
            return None
        self.locks.add(name)
        return lambda: self.locks.discard(name)

    def where(self, name: str) -> str:
        return name
