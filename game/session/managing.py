"""Renaming, copying, exporting, importing and deleting saves. Each function raises SaveError."""

import os
import re
from contextlib import closing, suppress
from pathlib import Path
from stat import S_ISREG

from game import folders
from game.saves import (
    BIN,
    PlayOrder,
    SaveError,
    SaveFile,
    disk,
    peek,
    read_bytes,
    report_disk_errors,
    safe_stem,
)
from game.session.loading import read_game
from game.session.session import Session
from game.session.writing import summary_of

MAX_NAME = 1000


def rename_save(path: Path, name: str) -> None:
    """Store a name in the save, or remove it if it is blank. The file keeps its own name."""
    if len(name) > MAX_NAME or re.search(r"[\ud800-\udfff]", name):
        reason = f"not text of at most {MAX_NAME} characters"
        raise SaveError("bad_value", path, field="name", reason=reason)
    with closing(SaveFile.open(path)) as file:
        saved = read_game(path)
        summary = saved.log.summary or summary_of(saved.log, saved.game, saved.table)
        saved.log.summarise(summary.model_copy(update={"name": name.strip() or None}))
        with report_disk_errors("unreadable", path):
            played = path.stat()
        with PlayOrder(folders.saves_folder()).unchanged_by(path):
            file.write(saved.log.content, sync=True)
        # A file's time is that of its last move.
        with suppress(OSError):
            os.utime(file.path, ns=(played.st_atime_ns, played.st_mtime_ns))


def copy_save(path: Path) -> Path:
    return _write(read_bytes(path), folders.saves_folder(), path.stem)


def export_save(path: Path, folder: Path) -> Path:
    """Copy a save to a folder, under the player's name for it as far as a file can bear it."""
    content, ends = read_bytes(path), peek(path)
    return _export(content, folder, (ends and ends[1].name) or path.stem)


def export_session(session: Session, folder: Path) -> Path:
    """Write the game as it stands to a folder, even if its own file is behind."""
    return _export(session.content, folder, session.name or session.path.stem)


def import_save(path: Path) -> Path:
    """Copy a file among the saves, if it is a save that can be played."""
    read_game(path)
    return copy_save(path)


def delete_save(path: Path) -> Path:
    """Move a save to the bin, which the game never empties, and return its path there."""
    return _move(path, folders.saves_folder() / BIN)


def restore_save(binned: Path) -> Path:
    return _move(binned, folders.saves_folder())


def _export(content: bytes, folder: Path, name: str) -> Path:
    with report_disk_errors("write_failed", folder):
        if not folder.is_dir():
            raise SaveError("no_folder", folder)
    return _write(content, folder, name)


def _write(content: bytes, folder: Path, name: str) -> Path:
    with closing(SaveFile.new(folder, safe_stem(name))) as file:
        file.write(content, sync=True)
        return file.path


def _move(path: Path, folder: Path) -> Path:
    with report_disk_errors("unreadable", path):
        if not S_ISREG(path.stat().st_mode):
            raise SaveError("not_a_file", path)
    with (
        closing(SaveFile.claimed(path)),
        closing(SaveFile.new(folder, safe_stem(path.stem))) as target,
        report_disk_errors("write_failed", path),
    ):
        disk.move(path, target.path)
        return target.path
