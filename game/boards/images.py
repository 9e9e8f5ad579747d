"""The size and soundness of a PNG file, found without decoding it."""

import struct
import zlib
from pathlib import Path

from game.boards.limits import MAX_SIDE

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_HEADER_BYTES = 24


def png_size(path: Path) -> tuple[int, int]:
    """Return the size in the file's header. Raises ValueError with what is wrong, or OSError."""
    with path.open("rb") as file:
        header = file.read(_HEADER_BYTES)
    if not header.startswith(_SIGNATURE) or header[12:16] != b"IHDR" or len(header) < _HEADER_BYTES:
        raise ValueError("is not a PNG picture; export it as one")
    width, height = struct.unpack_from(">II", header, 16)
    if not (0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE):
        raise ValueError(f"is {width} by {height} pixels; the limit is {MAX_SIDE} a side")
    return width, height


def check_png(path: Path) -> tuple[int, int]:
    """Return the size as `png_size` does, once the whole file has matched its checksums."""
    size, content = png_size(path), path.read_bytes()
    start, kind = len(_SIGNATURE), b""
    while kind != b"IEND":
        end = start + 8 + int.from_bytes(content[start : start + 4])
        kind = content[start + 4 : start + 8]
        if content[end : end + 4] != zlib.crc32(content[start + 4 : end]).to_bytes(4):
            raise ValueError("is damaged or cut short; export it again")
        start = end + 4
    return size
