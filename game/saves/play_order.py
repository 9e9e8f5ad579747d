"""The order in which saves were last played.

A save holds no time, and a file's own time misleads once a clock is set back or a folder is copied.
So the order is written down, in a hidden file that travels with the saves.
"""

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from stat import S_ISREG
from typing import NamedTuple
from zlib import crc32

from msgspec import Struct, ValidationError, convert, to_builtins
from msgspec.structs import replace

from game.saves import disk
from game.saves.errors import Fault, SaveError
from game.saves.folder import may_be_a_save, paths_in
from game.saves.header import Summary
from game.saves.json_text import parse_object
from game.saves.names import SUFFIX
from game.saves.reader import begins_like_a_save, peek

ORDER_FILE = ".played.json"

_MAX_ORDER_FILE = 16 * 2**20
_MOST_ENTRIES = 5000
"""As many as fit in the order file, even with the longest names."""
_ENDING = 64
_EARLIEST, _LATEST = 2 * 86_400, 32_000_000_000
"""The years 1970 to 2984. Windows cannot convert a time that is much beyond them."""
_PLAYED_ON = -1
"""The place of a save that has grown since the order was written, here or elsewhere."""


class Unfinished(NamedTuple):
    """A game to continue. Only the path is known if the file's two ends do not tell more."""

    path: Path
    game: str = ""
    summary: Summary | None = None


class _Entry(Struct, frozen=True):
    name: str
    size: int
    ending: int
    """A checksum of its last bytes, by which it is known under another name."""
    time: int


class _Order(Struct):
    saves: list[_Entry]


class _Placed(NamedTuple):
    place: int
    """The index of its entry in the recorded order."""
    entry: _Entry


def files_in(folder: Path) -> dict[Path, datetime]:
    """Return the files that may be saves, the last played first, with when each was played."""
    return {
        folder / entry.name: datetime.fromtimestamp(min(max(entry.time, _EARLIEST), _LATEST))
        for _, entry in _arrange(folder, _read(folder))
    }


def latest_unfinished(folder: Path) -> Unfinished | None:
    """Return the game to continue.

    A save that cannot be read is not passed over, so that opening it says what is wrong.
    A file that is empty, or is no save at all, is.
    """
    for path in files_in(folder):
        try:
            ends = peek(path)
            if ends and not ends[1].finished:
                return Unfinished(path, ends[0].game, ends[1])
            if not ends and begins_like_a_save(path):
                return Unfinished(path)
        except SaveError as error:
            if error.problem == "unreadable" and path.suffix.lower() == SUFFIX:
                return Unfinished(path)
    return None


class PlayOrder:
    """Writes down the order of one folder. No failure to do so ever stops play."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._noted: tuple[Path, disk.FileStatus | None] | None = None

    def put_first(self, path: Path) -> None:
        """Note that the save is being played. While it stays first, this costs one `stat`."""
        if self._noted != (path, disk.status_of(self._folder / ORDER_FILE)):
            if self._has(path):
                self._record(first=path.name)
            self._noted = (path, disk.status_of(self._folder / ORDER_FILE))

    def settle(self) -> None:
        """Note how the saves stand once play has stopped, to know them again after a rename."""
        if self._noted and self._has(self._noted[0]):
            self._record()

    @contextmanager
    def unchanged_by(self, path: Path) -> Iterator[None]:
        """Keep the save's place and date, although something other than play is added to it."""
        if self._has(path):
            self._record()
        yield
        if self._has(path):
            self._record(unplayed=path.name)

    def _has(self, path: Path) -> bool:
        return os.path.realpath(path.parent) == os.path.realpath(self._folder)

    def _record(self, first: str = "", unplayed: str = "") -> None:
        path = self._folder / ORDER_FILE
        # No lock: a window whose note is lost sees that at its next move, and writes it again.
        with suppress(OSError):
            recorded = _read(self._folder)
            present = _arrange(self._folder, recorded, unplayed)
            taken = {place for place, _ in present}
            names = {entry.name for _, entry in present}
            # A save that is in the bin, or still on its way from another computer, keeps its place.
            absent = (
                _Placed(place, entry)
                for place, entry in enumerate(recorded)
                if place not in taken and entry.name not in names
            )
            placed = sorted(
                [*present, *absent], key=lambda each: (each.entry.name != first, each.place)
            )
            entries = [entry for _, entry in placed][:_MOST_ENTRIES]
            if entries != recorded:
                disk.replace(path, json.dumps(to_builtins(_Order(entries))).encode())


def _read(folder: Path) -> list[_Entry]:
    with suppress(SaveError, Fault, ValidationError):
        return convert(parse_object(disk.read(folder / ORDER_FILE, _MAX_ORDER_FILE)), _Order).saves
    return []


def _arrange(folder: Path, recorded: list[_Entry], unplayed: str = "") -> list[_Placed]:
    """Return the folder's files in order. Only where the record is silent do their times decide."""
    by_name = {entry.name: _Placed(place, entry) for place, entry in enumerate(recorded)}
    by_content = {(it.size, it.ending): place for place, it in reversed([*enumerate(recorded)])}
    files = dict(_files(paths_in(folder)))
    # After a crash the first entry is behind its file, which may since have been renamed.
    stray = recorded[0] if recorded and folder / recorded[0].name not in files else None

    def place(path: Path) -> _Placed:
        known, size = by_name.get(path.name), files[path].st_size
        if known and known.entry.size == size:
            return known
        entry = _Entry(path.name, size, _ending(path, size), int(files[path].st_mtime))
        if known and path.name == unplayed:
            return _Placed(known.place, replace(entry, time=known.entry.time))
        if known and _has_grown(path, size, known.entry):
            return _Placed(_PLAYED_ON, entry)
        if (size, entry.ending) in by_content:
            return _Placed(by_content[size, entry.ending], entry)
        if known:
            return _Placed(known.place, entry)
        return _Placed(0 if stray and _has_grown(path, size, stray) else len(recorded), entry)

    newest_first = sorted(files, key=lambda path: (files[path].st_mtime_ns, path), reverse=True)
    # Of a save and its copy, the one that was played comes first.
    return sorted(map(place, newest_first), key=lambda it: (it.place, it.entry.name not in by_name))


def _files(paths: Iterable[Path]) -> Iterator[tuple[Path, os.stat_result]]:
    for path in filter(may_be_a_save, paths):
        with suppress(OSError):  # the file may go while the list is being made
            if S_ISREG((status := path.stat()).st_mode):
                yield path, status


def _has_grown(path: Path, size: int, before: _Entry) -> bool:
    return 0 < before.size < size and _ending(path, before.size) == before.ending


def _ending(path: Path, size: int) -> int:
    with suppress(OSError):
        return crc32(disk.read_part(path, max(0, size - _ENDING), size))
    return 0
