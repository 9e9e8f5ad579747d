"""The one writer of a save's file."""

import os
from contextlib import suppress
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import Self

from game.saves import disk
from game.saves.errors import SaveError, report_disk_errors
from game.saves.names import SUFFIX, forked_stem
from game.saves.reader import MAX_FILE, read_bytes

_ENDING = 32
"""Enough of a save's last bytes to hold its checksum, which stands for all that comes before."""
_COMPARED = 2**20
"""How many bytes are compared before a synced write: the whole of an ordinary game."""


class SaveFile:
    """Writes a Log's content to its file, and never over another program's work."""

    def __init__(self, path: Path) -> None:
        self.path = path
        """Changes to a new name if another program puts something else in the file's place."""
        real = Path(os.path.realpath(path))
        from filelock import FileLock  # slow to import, and the title screen does without

        # A digest, because the save's own name may be as long as a name can be.
        name = sha256(os.fsencode(real.name.casefold())).hexdigest()[:16]
        self._lock = FileLock(real.with_name(f".{name}.lock"), timeout=0, thread_local=False)
        self._last_stamp: disk.FileStatus | None = None
        """The file's stamp when it was last known to hold the beginning of the content."""
        self._opened_digest: bytes | None = None
        """A digest of the file as it was opened, perhaps in another encoding or format."""
        self._needs_backup = False
        self.opened_as = disk.status_of(path)

    @classmethod
    def open(cls, path: Path) -> Self:
        """Lock an existing save. Raises SaveError if it is unreadable, or another writer has it."""
        found = read_bytes(path)
        file = cls.claimed(path)
        file._opened_digest = sha256(found).digest()
        return file

    @classmethod
    def claimed(cls, path: Path) -> Self:
        """Lock a save without reading it. Raises SaveError if another writer has it."""
        file = cls(path)
        if not file._claim():
            raise SaveError("locked", path)
        return file

    @classmethod
    def new(cls, folder: Path, stem: str) -> Self:
        """Lock a name that is not taken. The file itself appears with the first write."""
        numbers = count(2)
        file = cls(folder / f"{stem}{SUFFIX}")
        while not file._claim() or os.path.lexists(file.path):
            file.close()
            file = cls(folder / f"{stem}-{next(numbers)}{SUFFIX}")
        return file

    def back_up_before_writing(self) -> None:
        """Make the next write back the file up first."""
        self._needs_backup = True

    def is_as_left(self, path: Path) -> bool:
        """Say whether the path is this file, and nothing has been seen to touch it since."""
        return path == self.path and disk.status_of(path) == self._last_stamp

    def holds(self, content: bytes | bytearray) -> bool:
        """Say whether the file still has all this content, perhaps with later moves after it."""
        with suppress(SaveError):
            found = read_bytes(self.path)
            return found.startswith(content) or sha256(found).digest() == self._opened_digest
        return False

    def write(self, content: bytes | bytearray, sync: bool) -> None:
        """Make the file hold the content, or else a new file beside it. Raises SaveError."""
        if len(content) > MAX_FILE:
            raise SaveError("outgrown", self.path, limit=MAX_FILE)
        if not self._claim():
            raise SaveError("locked", self.path)
        with report_disk_errors("write_failed", self.path):
            self._take_lock()
            held = self._prepare(content, _COMPARED if sync else _ENDING)
            self._needs_backup, self._last_stamp = False, None
            if held is None:
                disk.replace(self.path, bytes(content))
            else:
                disk.append(self.path, bytes(content[held:]), sync)
            self._last_stamp, self._opened_digest = disk.status_of(self.path), None

    def close(self) -> None:
        if self._lock.is_locked:
            # Before the release, or it might be another writer's lock file that goes.
            # Windows refuses this, and there the release itself deletes it.
            with suppress(OSError):
                Path(self._lock.lock_file).unlink()
            self._lock.release()

    def _claim(self) -> bool:
        """Try to take the lock, and return False if another writer has it."""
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

    def _prepare(self, content: bytes | bytearray, compared: int) -> int | None:
        """Back the file up, or move to a new one, if a write would lose something.

        Returns how much of the content the file holds, or None if it must be written afresh.
        """
        if not self.path.exists():
            return None
        held = self._length_left(content, compared)
        if held is None:
            is_readable = self.path.is_file() and self.path.stat().st_size <= MAX_FILE
            found = self.path.read_bytes() if is_readable else None
            if found is not None and content.startswith(found):
                held = len(found)
            elif found is None or sha256(found).digest() != self._opened_digest:
                self._fork()
                return None
        if self._needs_backup or held is None:
            disk.back_up(self.path)
        return held

    def _length_left(self, content: bytes | bytearray, compared: int) -> int | None:
        """Return the file's length if it is as the last write left it."""
        if self._last_stamp is None or not self.is_as_left(self.path):
            return None
        # Times may be coarse, or put back by a sync tool, so its last bytes are read as well.
        end = self._last_stamp.size
        start = max(0, end - compared)
        return end if disk.read_part(self.path, start, end) == content[start:end] else None

    def _fork(self) -> None:
        fork = SaveFile.new(self.path.parent, forked_stem(self.path))
        self.close()
        self.path, self._lock, self._opened_digest = fork.path, fork._lock, None
