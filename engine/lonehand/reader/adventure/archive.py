"""The files of a zip, read from its bytes. It is a stranger's, so nothing is ever unpacked onto a disk."""

import io
import unicodedata
import zipfile
import zlib
from collections.abc import Mapping
from contextlib import suppress
from stat import S_ISLNK

from lonehand.parsing.files import TOO_LARGE
from lonehand.parsing.problems import Unreadable, quote, refusal
from lonehand.parsing.source import MOST_BYTES
from lonehand.reader.adventure.source import MOST_FILES, MOST_UNPACKED, path_within

MOST_ZIPPED = 100 * 10**6

_LISTED = b"PK\x01\x02"
"""It starts each entry in a zip's list of files."""
_ENCRYPTED, _UTF8 = 0x1, 0x800
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
"""With any other, `zipfile` unpacks without a bound."""
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OverflowError, ValueError)
_AGAIN = "zip the adventure's folder again, with the usual settings and no password"


class Archive:
    def __init__(self, data: bytes, name: str) -> None:
        """`name` is what problems call it. Raises `Unreadable`."""
        self.name, self.size, self.room = name, len(data), MOST_UNPACKED
        self.files: dict[str, zipfile.ZipInfo] = {}
        """By their paths within it."""
        if len(data) > MOST_ZIPPED:
            raise self._over(f"is larger than {MOST_ZIPPED // 10**6} MB")
        # They are counted first, since `zipfile` would take long to list millions.
        if data.count(_LISTED) > MOST_FILES:
            raise self._over(f"has more than {MOST_FILES:,} files")
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except DAMAGE:
            raise self.damaged() from None
        self.comment, entries = self._zip.comment, self._zip.infolist()
        # Entries that share their bytes would have them read over and over.
        if sum(entry.compress_size for entry in entries) > len(data):
            raise self.damaged()
        self.count(sum(entry.file_size for entry in entries))
        for entry in entries:
            self._add(entry)
        self.folded = {file.casefold(): file for file in self.files}

    def count(self, unpacked: int) -> None:
        """Take bytes from the room that is left. Raises `Unreadable`."""
        self.room -= unpacked
        if self.room < 0:
            raise self._over(f"unpacks to more than {MOST_UNPACKED // 10**6} MB")

    def where(self, file: str) -> str:
        return f"{self.name}/{file}" if file else self.name

    def read(self, file: str) -> bytes | Unreadable:
        """Raises `Unreadable` if the zip itself is at fault."""
        entry = self.files.get(file)
        if entry is None:
            return refusal("no-file", "the zip has no such file", self.where(file))
        if S_ISLNK(entry.external_attr >> 16):
            fix = "put a copy in the folder instead, and zip it again"
            return refusal(
                "unsafe-file", "this is a link, and none in a zip is followed", self.where(file), fix
            )
        if entry.file_size > MOST_BYTES:
            return refusal("too-large", f"the file {TOO_LARGE}", self.where(file))
        try:
            with self._zip.open(entry) as stream:
                # It stops at the size that is claimed, so a larger file fails its checksum.
                return stream.read(entry.file_size + 1)
        except DAMAGE:
            raise self.damaged() from None

    def damaged(self) -> Unreadable:
        message = "this is not a zip, or it is cut short or damaged"
        return refusal("bad-zip", message, self.name, "download it again, or ask for another copy")

    def _add(self, entry: zipfile.ZipInfo) -> None:
        written = entry.filename
        if not entry.flag_bits & _UTF8:
            # macOS writes UTF-8 without saying so.
            with suppress(UnicodeError):
                written = written.encode("cp437").decode()
        if written.endswith(("/", "\\")):
            return
        file = path_within(unicodedata.normalize("NFC", written[:1000]))
        if not file or len(written) > 1000:
            message = f"{quote(written, 200)} is not a path within the zip"
            raise refusal("unsafe-file", message, self.name, _AGAIN)
        if entry.flag_bits & _ENCRYPTED:
            raise refusal("bad-zip", "the zip is locked with a password", self.name, _AGAIN)
        if entry.compress_type not in _METHODS:
            raise refusal("bad-zip", "the zip is compressed by an unusual method", self.name, _AGAIN)
        if self.files.setdefault(file, entry) is not entry:
            raise refusal("bad-zip", f"the zip has two files called {quote(file, 200)}", self.name, _AGAIN)

    def _over(self, what: str) -> Unreadable:
        return refusal("too-large", f"the zip {what}, which is the limit", self.name)


def zipped(files: Mapping[str, bytes]) -> bytes:
    """With no dates, so that it repeats."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name in sorted(files):
            member = zipfile.ZipInfo(name)
            member.external_attr = 0o100644 << 16  # A web server must be able to read it once unpacked.
            archive.writestr(member, files[name], zipfile.ZIP_DEFLATED, 9)
    return data.getvalue()
