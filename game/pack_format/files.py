"""A pack's files: how many and how large they may be, and what may be among them."""

import os
import stat
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from game.pack_format.limits import MAX_FILES, MAX_PACK_BYTES, MEGABYTE
from game.pack_format.problems import refusal

MANIFEST = "pack.toml"
SET_ASIDE = "_not_read"
"""The folder of a pack that keeps what its zip had beside it, or hidden in it."""
_JUNK = ("__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini", ".git", ".hg", ".svn")


class File(NamedTuple):
    name: str
    """Its path in the pack, with forward slashes."""
    size: int
    modified: int


def is_junk(name: str) -> bool:
    """Return whether a path is of what systems and version control leave in a folder."""
    return any(part.startswith("._") or part in _JUNK for part in name.split("/"))


def is_hidden(name: str) -> bool:
    """Return whether a path is no part of a pack: junk, or under a name with a leading dot."""
    return is_junk(name) or any(part.startswith(".") for part in PurePosixPath(name).parts)


def names_to_read(listing: tuple[File, ...]) -> list[str]:
    return [each.name for each in listing if not each.name.startswith(f"{SET_ASIDE}/")]


def require_within_limits(count: int, size: int) -> None:
    if count > MAX_FILES:
        raise refusal("", f"has more than {MAX_FILES} files")
    if size > MAX_PACK_BYTES:
        raise refusal("", f"is larger than {MAX_PACK_BYTES // MEGABYTE} MB")


def list_files(folder: Path) -> tuple[File, ...]:
    """List a pack's files, following no link out of the folder. Raises ContentError."""
    files: list[File] = []
    waiting, folders, size = [folder], 0, 0
    try:
        while waiting:
            for entry in _entries(waiting.pop()):
                name = Path(entry.path).relative_to(folder).as_posix()
                about = entry.stat(follow_symlinks=False)
                if stat.S_ISDIR(about.st_mode):
                    waiting.append(Path(entry.path))
                    folders += 1
                elif stat.S_ISREG(about.st_mode):
                    files.append(File(name, about.st_size, about.st_mtime_ns))
                    size += about.st_size
                else:
                    raise refusal(name, "is a link or a device; put the file itself in the pack")
                require_within_limits(max(len(files), folders), size)
    except OSError as error:
        raise refusal("", f"cannot be read: {error.strerror}") from None
    return tuple(sorted(files))


def _entries(folder: Path) -> Iterator[os.DirEntry[str]]:
    with os.scandir(folder) as entries:
        yield from (each for each in entries if not is_hidden(each.name))
