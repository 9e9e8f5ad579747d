"""Noticing that a game in play has gone further elsewhere, as it does in a synced folder."""

from contextlib import suppress
from pathlib import Path
from time import monotonic
from typing import NamedTuple

from game.saves import Log, SaveError, SaveFile, disk, is_named_after, may_be_a_save, paths_in
from game.session.loading import SavedGame, read_game

SECONDS_BETWEEN_LOOKS = 2.0


class LongerVersion(NamedTuple):
    path: Path
    saved: SavedGame


class VersionWatch:
    """Looks at a save's file, and at those named after it, for the same game with more moves."""

    def __init__(self, log: Log, file: SaveFile) -> None:
        self._log, self._file = log, file
        self._due = 0.0
        self._examined: dict[Path, disk.FileStatus | None] = {file.path: file.opened_as}
        self._handed_over: set[Path] = set()

    def take_longer(self, at_once: bool) -> LongerVersion | None:
        """Return the longest that is new. Unless asked `at_once`, it looks only now and then."""
        if not at_once and monotonic() < self._due:
            return None
        self._due = monotonic() + SECONDS_BETWEEN_LOOKS
        own = self._file.path
        kin = (path for path in paths_in(own.parent) if is_named_after(path.name, own))
        longer = [each for each in map(self._examine, sorted(kin)) if each]
        self._handed_over.update(each.path for each in longer)
        return max(longer, key=lambda each: len(each.saved.records), default=None)

    def _examine(self, path: Path) -> LongerVersion | None:
        stamp = disk.status_of(path)
        if path in self._handed_over or stamp == self._examined.get(path):
            return None
        self._examined[path] = stamp
        if self._file.is_as_left(path) or not may_be_a_save(path):
            return None
        with suppress(SaveError):
            saved = read_game(path)
            if _goes_further(saved.log, self._log):
                return LongerVersion(path, saved)
        return None


def _goes_further(theirs: Log, ours: Log) -> bool:
    """Return whether theirs is our game with more moves, and not just ours before an undo."""
    is_longer = theirs.header == ours.header and len(theirs.records) > len(ours.records)
    return is_longer and not ours.content.startswith(theirs.content)
