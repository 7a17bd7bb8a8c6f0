"""Pictures: each is a file in the adventure's own folder, of a size and a kind that a page can show."""

import os
import re
import stat
import sys
import warnings
from collections.abc import Callable
from hashlib import blake2b
from io import BytesIO
from pathlib import Path, PurePosixPath, PureWindowsPath

from lonehand.parsing.problems import listing, quote
from lonehand.parsing.reading import Reading
from lonehand.parsing.tree import BROKEN, Node
from lonehand.reader.format.steps import PICTURE
from lonehand.story.steps import Picture

MOST_MEGABYTES = 2
MOST_MEGABYTES_IN_ALL = 20

KINDS = {".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg", ".webp": "webp", ".svg": "svg+xml"}
"""By a file's suffix, its media type after `image/`."""
_SIGNATURES = {"png": rb"\x89PNG\r\n\x1a\n", "jpeg": rb"\xff\xd8\xff", "webp": rb"(?s)RIFF....WEBP"}
_SVG = "http://www.w3.org/2000/svg"
_COPY = "put a copy in the folder, and name it from there, as in `file: pictures/gate.png`"
_SHRINK = "scale it down, or save it as JPEG or WebP"


class BadPicture(Exception):
    """Its arguments are a problem's code, its message and its fix."""


def media_type(picture: Picture) -> str:
    return f"image/{KINDS[PurePosixPath(picture.file).suffix.lower()]}"


def picture_key(adventure: str, file: str) -> str:
    return blake2b(f"{adventure}\n{file}".encode(errors="replace"), digest_size=8).hexdigest()


def picture_bytes(folder: Path, file: str) -> bytes:
    """From the disk. Raises `BadPicture`."""
    path, named = folder / file, quote(file, 200)
    try:
        if not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder)):
            message = f"{named} goes by a link that leads out of the adventure's folder"
            raise BadPicture("unsafe-file", message, _COPY)
        facts = path.stat()
        if not stat.S_ISREG(facts.st_mode):
            raise BadPicture("unsafe-file", f"{named} is not an ordinary file", "name a picture's own file")
        with path.open("rb") as stream:
            data = stream.read(MOST_MEGABYTES * 2**20 + 1)
    except UnicodeEncodeError:
        message = f"{named} cannot be opened: this system's locale lacks a letter of its name"
        raise BadPicture("no-file", message, "use a UTF-8 locale") from None
    except OSError as error:
        fix = "give its path from the adventure's folder, in the file's own capitals"
        raise BadPicture("no-file", f"{named} cannot be opened: {error.strerror}", fix) from None
    return small_enough(data, file)


def small_enough(data: bytes, file: str) -> bytes:
    """Raises `BadPicture`."""
    if len(data) > MOST_MEGABYTES * 2**20:
        message = f"{quote(file, 200)} is larger than {MOST_MEGABYTES} MB, which is the limit for a picture"
        raise BadPicture("too-large", message, _SHRINK)
    return data


def checked_picture(data: bytes, file: str) -> bytes:
    """It is whole, and of the kind that its name says. Raises `BadPicture`."""
    _check_kind(data, quote(file, 200), PurePosixPath(file).suffix)
    return data


def _check_kind(data: bytes, named: str, suffix: str) -> None:
    claimed = KINDS[suffix.lower()]
    found = next((kind for kind, signature in _SIGNATURES.items() if re.match(signature, data)), None)
    if found not in (None, claimed):
        message = f"{named} is really a {found.upper()} picture"
        raise BadPicture("bad-value", message, f"end its name with `.{found}`, here and in the folder")
    if claimed not in _SIGNATURES:
        _check_svg(data, named)
    elif found is None:
        kind = claimed.upper()
        raise BadPicture("bad-value", f"{named} is not a {kind} picture", f"save it again as {kind}")
    elif sys.platform != "emscripten":  # A browser has no Pillow, and tries each picture itself.
        _check_whole(data, named, claimed.upper())


def _check_whole(data: bytes, named: str, kind: str) -> None:
    from PIL import Image

    try:
        # Pillow warns of flaws that a browser passes over, such as in a camera's notes.
        with warnings.catch_warnings(action="ignore"), Image.open(BytesIO(data), formats=[kind]) as image:
            if kind == "PNG":
                image.verify()  # Its checksums cover every byte, so it need not be decoded.
            else:
                image.draft(None, (1, 1))
                image.load()
    except Image.DecompressionBombError:
        raise BadPicture("too-large", f"{named} has too many pixels to be shown", "scale it down") from None
    except (OSError, SyntaxError, ValueError, IndexError):
        fix = f"copy it into the folder again, or save it again as {kind}"
        raise BadPicture("bad-value", f"{named} is cut short or damaged", fix) from None


def _check_svg(data: bytes, named: str) -> None:
    from xml.etree import ElementTree

    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        fix = "mend that spot in it, or save it again as SVG"
        raise BadPicture("bad-value", f"{named} is not an SVG picture: {error}", fix) from None
    if root.tag != f"{{{_SVG}}}svg":
        fix = f'it must start with `<svg xmlns="{_SVG}"`'
        raise BadPicture("bad-value", f"{named} is not an SVG picture that a browser would show", fix)


class Pictures:
    """Those of one adventure."""

    def __init__(self, reading: Reading, adventure: str, load: Callable[[str], bytes] | None) -> None:
        """With no `load`, as on a page, the files were checked when the adventure was exported."""
        self.reading, self.adventure, self.load = reading, adventure, load
        self._sizes: dict[str, int] = {}
        self._room = MOST_MEGABYTES_IN_ALL * 2**20

    def read(self, node: Node) -> Picture | None:
        reading = self.reading
        if isinstance(node.value, str) and not node.blank:
            fix = "write `picture: {file: gate.png, alt: A gate in a wall.}`"
            reading.mismatch(node, "a picture needs its `file`, and `alt` for those who cannot see it", fix)
            return None
        fields = reading.fields(node, PICTURE)
        alt, written = fields.line("alt"), fields.name("file", "the path of a picture")
        if not alt and "alt" in fields.nodes:
            fix = "say what it shows, for a terminal and a screen reader"
            reading.report("bad-value", "a picture's `alt` cannot be empty", fields.nodes["alt"], fix)
        if written in ("", BROKEN):
            return None
        try:
            file = _within_folder(written)
            self._weigh(file)
        except BadPicture as error:
            code, message, fix = error.args
            reading.report(code, message, fields.nodes["file"], fix)
            return None
        return Picture(file, alt, picture_key(self.adventure, file))

    def _weigh(self, file: str) -> None:
        """Each file counts once. Past the limit, no more are read."""
        if self.load is None or file in self._sizes or self._room < 0:
            return
        self._sizes[file] = len(self.load(file))
        self._room -= self._sizes[file]
        if self._room < 0:
            message = f"with this one, the pictures pass {MOST_MEGABYTES_IN_ALL} MB, which is the limit"
            raise BadPicture("too-large", message, "use fewer, or scale them down")


def _within_folder(written: str) -> str:
    """Either slash parts its folders, on every system."""
    path = PureWindowsPath(written)
    if path.anchor or ".." in path.parts:
        raise BadPicture("unsafe-file", "a picture must be in the adventure's own folder", _COPY)
    if path.suffix.lower() not in KINDS:
        message = f"a picture's name ends with {listing(KINDS)}"
        raise BadPicture("bad-value", message, "save it as PNG, JPEG, WebP or SVG")
    return path.as_posix()
