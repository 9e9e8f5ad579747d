"""The files in a folder of saves, as far as they can be known without the games' rules."""

import re
from contextlib import suppress
from pathlib import Path

from game.saves.errors import SaveError
from game.saves.reader import read_bytes

BIN = "bin"
"""The folder among the saves that deleted ones are moved to."""

_IN_TRANSIT = (".tmp", ".part", ".partial", ".!sync")
_BACKUP = re.compile(r"(.+)\.\d+\.bak")
_CHECKSUM = re.compile(rb'"sum": ?"([0-9a-f]{8})"')


def paths_in(folder: Path) -> list[Path]:
    """Return all that a folder has, or nothing if it cannot be read."""
    with suppress(OSError):
        return list(folder.iterdir())
    return []


def may_be_a_save(path: Path) -> bool:
    """Say whether the file is not hidden, half downloaded, or a backup with nothing of its own."""
    suffix = path.suffix.lower()
    if path.name.startswith(".") or suffix in _IN_TRANSIT:
        return False
    return suffix != ".bak" or _has_moves_of_its_own(path)


def _has_moves_of_its_own(backup: Path) -> bool:
    """Say whether a backup is of the same game as its save, and has a line that the save lacks.

    Version 0.1.0 kept there what a sync tool had brought, and wrote over the file itself.
    """
    if not (named := _BACKUP.fullmatch(backup.name)):
        return False
    for folder in (backup.parent, backup.parent / BIN):
        with suppress(SaveError):
            saved = _CHECKSUM.findall(read_bytes(folder / named[1]))
            kept = _CHECKSUM.findall(read_bytes(backup))
            return kept[:1] == saved[:1] and kept != saved[: len(kept)]
    return False
