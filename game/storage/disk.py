"""Reading within bounds, and writing so that a crash leaves the old file or the new one."""

import os
import shutil
import stat
from contextlib import suppress
from itertools import count
from pathlib import Path

from game.storage.errors import SaveError, blame_the_disk


def size_of(path: Path, limit: int) -> int:
    """Raises SaveError unless it is an ordinary file within the limit."""
    with blame_the_disk("unreadable", path):
        status = path.stat()
    if not stat.S_ISREG(status.st_mode):
        raise SaveError("not_a_file", path)
    if status.st_size > limit:
        raise SaveError("too_large", path, limit=limit)
    return status.st_size


def read(path: Path, limit: int) -> bytes:
    size_of(path, limit)
    with blame_the_disk("unreadable", path):
        return path.read_bytes()


def append(path: Path, content: bytes, sync: bool) -> None:
    with path.open("ab") as file:
        file.write(content)
        file.flush()
        if sync:
            os.fsync(file.fileno())


def replace(path: Path, content: bytes) -> None:
    """Write, sync, rename."""
    target = Path(os.path.realpath(path))
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{os.urandom(8).hex()}.tmp")
    try:
        append(draft, content, sync=True)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
    _sync_folder(target.parent)


def keep_aside(path: Path) -> Path:
    """Copy the file to the first free NAME.1.bak, NAME.2.bak and so on."""
    names = (path.with_name(f"{path.name}.{number}.bak") for number in count(1))
    kept = next(name for name in names if not name.exists())
    with path.open("rb") as source, kept.open("xb") as copy:
        try:
            shutil.copyfileobj(source, copy)
            copy.flush()
            os.fsync(copy.fileno())
        except OSError:
            # Half a copy would pass for a whole one, and a full disk would collect them.
            with suppress(OSError):
                copy.close()
            kept.unlink()
            raise
    _sync_folder(path.parent)
    return kept


def _sync_folder(folder: Path) -> None:
    # Windows and some network drives cannot, and the file's own bytes are safe by now.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
