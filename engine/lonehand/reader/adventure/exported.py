"""An adventure as a site keeps it: its parsed files as one text file, and each picture as another."""

import json
import zlib
from binascii import a2b_base64, b2a_base64
from collections.abc import Callable, Container, Iterator, Mapping
from typing import Any

from lonehand.parsing.nesting import check_nesting
from lonehand.parsing.problems import refusal
from lonehand.parsing.source import MOST_BYTES, Document, composed, harmless
from lonehand.parsing.tree import unpacked
from lonehand.parsing.yaml_tree import MOST_MARKS, Allowance
from lonehand.reader.adventure.pictures import BadPicture, media_type, picture_key
from lonehand.reader.adventure.source import Source, check_size, path_within
from lonehand.story.story import Story

CONTENTS = "contents.json"
"""Its `adventures` are the headings, in the order of the files."""
MISSHAPEN = (ValueError, LookupError, TypeError, AttributeError, zlib.error)
"""What reading raises where a file is not as an export writes it."""


def adventure_file(index: int) -> str:
    """By number, since an id can be any text."""
    return f"adventure-{index + 1}.txt"


def picture_file(key: str) -> str:
    return f"picture-{key}.txt"


def bound(data: Mapping[str, Any]) -> bytes:
    """An `adventure_data` as the site keeps it. It is text, which is all that a page can wait for."""
    return b2a_base64(zlib.compress(json.dumps(data, separators=(",", ":")).encode(), 9))


def unbound(text: str | bytes) -> bytes:
    """Its JSON, or just enough of that to be refused. Raises `MISSHAPEN`."""
    return zlib.decompressobj().decompress(a2b_base64(text), MOST_BYTES + 1)


def picture_addresses(
    story: Story, source: Source, only: Container[str] | None = None
) -> Iterator[tuple[str, bytes]]:
    """Each one's key and data: URI. An SVG file would run its scripts if it were opened."""
    for key, picture in {
        each.key: each for each in story.pictures if only is None or each.key in only
    }.items():
        try:
            data = source.picture_as_stored(picture.file)
        except BadPicture as error:
            raise refusal(error.args[0], error.args[1], source.main, error.args[2]) from None
        yield key, f"data:{media_type(picture)};base64,".encode() + b2a_base64(data, newline=False)


def checked_json(text: bytes, where: str) -> Any:
    """Raises `Unreadable` at a limit, and `MISSHAPEN`."""
    check_size(len(text), where)
    if sum(map(text.count, b"[]{}")) > 2 * MOST_MARKS:
        raise refusal("too-large", f"there are more than {MOST_MARKS:,} values, which is the limit", where)
    check_nesting(decoded := text.decode(), where)
    return json.loads(decoded)


def exported_source(text: bytes, id: str, where: str, read: Callable[[str], bytes | None]) -> Source:
    """From what `unbound` gave. `read` gives the files beside it. Raises as `checked_json` does.

    Anyone may have written it, so it is held to all that the YAML parser ensures. Its copy of the shared
    content is passed over, since the reader trusts that content.
    """
    data, allowance, files = checked_json(text, where), Allowance(), {}
    for written, root in data["files"]:
        file = f"{where}/{path_within(written) or 'adventure.yaml'}"
        files[file] = unpacked(_cleaned(root, allowance, file), Document(file))
    if not (files and isinstance(data["id"], str)):
        raise ValueError

    def picture(file: str) -> bytes | None:
        address = read(picture_file(picture_key(id, file)))
        try:
            return address and a2b_base64(address.partition(b",")[2])
        except ValueError:
            return None

    return Source(files, next(iter(files)), data["id"], pictures=picture)


def _cleaned(data: Any, allowance: Allowance, file: str) -> list[Any]:
    value, style, *start = data
    if type(style) is not str or any(type(each) is not int for each in start):
        raise ValueError
    allowance.charge("," + value if isinstance(value, str) else ",", file)
    if isinstance(value, dict):
        value = {_text(key): _cleaned(inner, allowance, file) for key, inner in value.items()}
    elif isinstance(value, list):
        value = [_cleaned(inner, allowance, file) for inner in value]
    else:
        value = _text(value)
    return [value, style, *start]


def _text(value: str) -> str:
    return composed(harmless(value))
