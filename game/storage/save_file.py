"""The one writer of a save's file."""

import os
from contextlib import suppress
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import NamedTuple, Self

from game.storage import disk
from game.storage.errors import SaveError, blame_the_disk
from game.storage.reader import MAX_FILE

SUFFIX = ".jsonl"


class _Look(NamedTuple):
    size: int
    modified: int


class SaveFile:
    """Brings a file level with a Log's content, whatever has happened to it since last time."""

    def __init__(self, path: Path) -> None:
        self.path = path
        real = Path(os.path.realpath(path))
        from filelock import FileLock  # slow to import, and the title screen does without

        # A digest, because the save's own name may be as long as a name can be.
        name = sha256(os.fsencode(real.name.casefold())).hexdigest()[:16]
        self._lock = FileLock(real.with_name(f".{name}.lock"), timeout=0, thread_local=False)
        self._as_left: _Look | None = None
        """When the file was last known to hold a start of the content."""
        self._as_found: _Look | None = None
        self._keep = False

    @classmethod
    def open(cls, path: Path) -> Self:
        """Raises SaveError if there is no such file, or if another writer has it."""
        disk.size_of(path, MAX_FILE)
        file = cls.claimed(path)
        with suppress(OSError):
            file._as_found = file._look()
        return file

    @classmethod
    def claimed(cls, path: Path) -> Self:
        """Raises SaveError if another writer has it."""
        file = cls(path)
        if not file._claim():
            raise SaveError("locked", path)
        return file

    @classmethod
    def new(cls, folder: Path, stem: str) -> Self:
        """Under a name that is not taken. The file itself appears with the first write."""
        numbers = count(2)
        file = cls(folder / f"{stem}{SUFFIX}")
        while not file._claim() or os.path.lexists(file.path):
            file.close()
            file = cls(folder / f"{stem}-{next(numbers)}{SUFFIX}")
        return file

    def keep_as_it_is(self) -> None:
        """The next write will first copy the file aside."""
        self._keep = True

    def write(self, content: bytes | bytearray, sync: bool) -> Path | None:
        """Raises SaveError. If another program changed the file, returns where that is kept."""
        if not self._claim():
            raise SaveError("locked", self.path)
        with blame_the_disk("write_failed", self.path):
            self._take_lock()
            look = self._look() if self.path.exists() else None
            held = self._length_held(content, look) if look else None
            kept = disk.keep_aside(self.path) if look and (self._keep or held is None) else None
            self._keep = False
            self._as_left = None
            if held is None:
                disk.replace(self.path, bytes(content))
            else:
                disk.append(self.path, bytes(content[held:]), sync)
            self._as_left = self._look()
        return kept if held is None and look != self._as_found else None

    def close(self) -> None:
        if self._lock.is_locked:
            # Before the release, or it might be another writer's lock file that goes.
            with suppress(OSError):
                Path(self._lock.lock_file).unlink()
            self._lock.release()

    def _claim(self) -> bool:
        """False if another writer has the lock."""
        try:
            self._take_lock()
        except TimeoutError:
            return False
        except OSError:
            # A folder that takes no lock file still lets a game be played. Writing will tell.
            pass
        return True

    def _take_lock(self) -> None:
        if not self._lock.is_locked:
            self._lock.acquire()
            if not Path(self._lock.lock_file).exists():
                # The last writer removed it just then, and a lock on a lost file stops nobody.
                self._lock.release()
                self._lock.acquire()

    def _length_held(self, content: bytes | bytearray, look: _Look) -> int | None:
        """How much of the content the file holds, or None if it holds something else."""
        if look == self._as_left:
            return look.size
        if look.size <= len(content) and content.startswith(held := self.path.read_bytes()):
            return len(held)
        return None

    def _look(self) -> _Look:
        status = self.path.stat()
        return _Look(status.st_size, status.st_mtime_ns)
