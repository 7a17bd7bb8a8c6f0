"""Writing a file so that a kill, a power cut or a full disk leaves either the old one or the new."""

import os
import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path


def write_atomically(path: Path, data: bytes, before_swap: Callable[[], object] = lambda: None) -> None:
    """The file keeps its permissions. `before_swap` is called once the data is safely on the disk."""
    # One name for each file, so that drafts left by kills do not pile up.
    draft = path.with_name(f".{path.name[:50]}.lonehand-tmp")
    try:
        draft.unlink(missing_ok=True)
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(path, draft)
        before_swap()
        draft.replace(path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
