"""Reading within bounds, and writing so that a crash leaves the old file or the new one."""

import os
import shutil
import stat
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple, TypeVar

from game.saves.errors import SaveError, report_disk_errors

_T = TypeVar("_T")
_PAUSES = (0.01, 0.02, 0.04, 0.08) if os.name == "nt" else ()
_LOCK_SECONDS = 2
_LONGEST_NAME = 240
"""The most bytes in a name, before `.N.bak`. File systems allow 255."""


class FileStatus(NamedTuple):
    """What the file system says of a file. A write or a replacement nearly always changes it."""

    size: int
    modified: int
    changed: int
    inode: int


def status_of(path: Path) -> FileStatus | None:
    """Return None if the file is missing or out of reach."""
    try:
        status = path.stat()
    except OSError:
        return None
    return FileStatus(status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino)


def size_of(path: Path, limit: int) -> int:
    """Return the file's size. Raises SaveError unless it is an ordinary file within the limit."""
    with report_disk_errors("unreadable", path):
        status = path.stat()
    if not stat.S_ISREG(status.st_mode):
        raise SaveError("not_a_file", path)
    if status.st_size > limit:
        raise SaveError("too_large", path, limit=limit)
    return status.st_size


def read(path: Path, limit: int) -> bytes:
    size_of(path, limit)
    with report_disk_errors("unreadable", path):
        return _with_retries(path.read_bytes)


def read_part(path: Path, start: int, end: int) -> bytes:
    with _with_retries(lambda: path.open("rb")) as file:
        file.seek(start)
        return file.read(end - start)


def append(path: Path, content: bytes, sync: bool) -> None:
    with _with_retries(lambda: path.open("ab")) as file:
        file.write(content)
        file.flush()
        if sync:
            os.fsync(file.fileno())


def replace(path: Path, content: bytes) -> None:
    """Replace a file atomically: write a temporary one, sync it and rename it."""
    target = Path(os.path.realpath(path))
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{os.urandom(8).hex()}.tmp")
    try:
        append(draft, content, sync=True)
        _with_retries(lambda: draft.replace(target))
    finally:
        draft.unlink(missing_ok=True)
    _sync_folder(target.parent)


def move(path: Path, target: Path) -> None:
    """Move a file to a name that is free. If that fails, no copy of it is left there."""
    target.parent.mkdir(parents=True, exist_ok=True)
    try:
        _with_retries(lambda: shutil.move(path, target))
    except OSError:
        # Refused a rename, as of an open file on Windows, shutil copies and then cannot delete.
        if path.exists():
            target.unlink(missing_ok=True)
        raise


def back_up(path: Path) -> Path:
    """Copy the file to the first free NAME.1.bak, NAME.2.bak and so on."""
    name = path.name
    while len(os.fsencode(name)) > _LONGEST_NAME:
        name = name[:-1]
    names = (path.with_name(f"{name}.{number}.bak") for number in count(1))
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


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other windows from a file while it is read, changed and written back.

    Raises OSError. The lock file stays, since deleting it could let two waiters in at once.
    """
    from filelock import FileLock  # slow to import, and the title screen does without

    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_name(f".{path.name}.lock"), timeout=_LOCK_SECONDS):
        yield


def _with_retries(attempt: Callable[[], _T]) -> _T:
    """Try again for a moment on Windows, which denies a file that another program has open."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            return attempt()
        time.sleep(pause)
    return attempt()


def _sync_folder(folder: Path) -> None:
    # Windows and some network drives cannot, and the file's own bytes are safe by now.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
