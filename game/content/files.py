"""A pack's files: how many and how large they may be, and what may be among them."""

import os
import stat
import struct
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from game.content.limits import MAX_FILES, MAX_PACK_BYTES, MAX_PICTURE_SIDE, MEGABYTE
from game.content.problems import refusal

MANIFEST = "pack.toml"
_LITTER = ("__MACOSX", "Thumbs.db", "desktop.ini")
_PNG = b"\x89PNG\r\n\x1a\n"


class File(NamedTuple):
    name: str
    """Its path in the pack, with forward slashes."""
    size: int
    modified: int


def is_litter(name: str) -> bool:
    """What systems and version control leave in a folder."""
    return any(part.startswith(".") or part in _LITTER for part in name.split("/"))


def require_modest(count: int, size: int) -> None:
    if count > MAX_FILES:
        raise refusal("", f"has more than {MAX_FILES} files")
    if size > MAX_PACK_BYTES:
        raise refusal("", f"is larger than {MAX_PACK_BYTES // MEGABYTE} MB")


def survey(folder: Path) -> tuple[File, ...]:
    """Raises ContentError. No link is followed, so nothing outside the folder is ever read."""
    files: list[File] = []
    waiting, count, size = [folder], 0, 0
    try:
        while waiting:
            for entry in _entries(waiting.pop()):
                name = Path(entry.path).relative_to(folder).as_posix()
                about = entry.stat(follow_symlinks=False)
                if stat.S_ISDIR(about.st_mode):
                    waiting.append(Path(entry.path))
                elif stat.S_ISREG(about.st_mode):
                    files.append(File(name, about.st_size, about.st_mtime_ns))
                    size += about.st_size
                else:
                    raise refusal(name, "is a link or a device; put the file itself in the pack")
                require_modest(count := count + 1, size)
    except OSError as error:
        raise refusal("", f"cannot be read: {error.strerror}") from None
    return tuple(sorted(files))


def _entries(folder: Path) -> Iterator[os.DirEntry[str]]:
    with os.scandir(folder) as entries:
        yield from (each for each in entries if not is_litter(each.name))


def picture_size(path: Path) -> tuple[int, int]:
    """Without decoding it. Raises ValueError with what is wrong, or OSError."""
    content = path.read_bytes()
    if not content.startswith(_PNG) or content[12:16] != b"IHDR" or len(content) < 24:
        raise ValueError("is not a PNG picture; export it as one")
    width, height = struct.unpack_from(">II", content, 16)
    if not (0 < width <= MAX_PICTURE_SIDE and 0 < height <= MAX_PICTURE_SIDE):
        raise ValueError(f"is {width} by {height} pixels; the limit is {MAX_PICTURE_SIDE} a side")
    start, kind = len(_PNG), b""
    while kind != b"IEND":
        end = start + 8 + int.from_bytes(content[start : start + 4])
        kind = content[start + 4 : start + 8]
        if content[end : end + 4] != zlib.crc32(content[start + 4 : end]).to_bytes(4):
            raise ValueError("is damaged or cut short; export it again")
        start = end + 4
    return width, height
