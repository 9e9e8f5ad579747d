"""A folder of saves, as far as it can be known without the games' rules."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from game.storage.errors import SaveError
from game.storage.header import Summary
from game.storage.reader import peek
from game.storage.save_file import SUFFIX


class Unfinished(NamedTuple):
    """Of a save that takes more than a glance to read, only the path is known."""

    path: Path
    game: str = ""
    summary: Summary | None = None


def files_in(folder: Path) -> dict[Path, datetime]:
    """Those that may be saves, newest first, with when each was last changed."""
    times = {}
    with suppress(OSError):
        for path in sorted(folder.iterdir(), reverse=True):
            if not path.name.startswith(".") and path.suffix != ".bak":
                with suppress(OSError):  # the file may go while the list is being made
                    times[path] = datetime.fromtimestamp(path.stat().st_mtime)
    return dict(sorted(times.items(), key=lambda each: each[1], reverse=True))


def latest_unfinished(folder: Path) -> Unfinished | None:
    """A save that cannot be read is not passed over, so that opening it says what is wrong."""
    for path in files_in(folder):
        ends = None
        with suppress(SaveError):
            ends = peek(path)
        if ends and not ends[1].finished:
            return Unfinished(path, ends[0].game, ends[1])
        if not ends and path.suffix.lower() == SUFFIX:
            return Unfinished(path)
    return None
