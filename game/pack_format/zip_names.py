"""The names of a zip's members, which most archivers write without saying in what encoding."""

import re
import struct
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from zipfile import ZipInfo

from game.file_names import name_key

_UTF8_FLAG = 0x800
_UNICODE_PATH_FIELD = 0x7075
_ENCODINGS = (
    *("utf-8", "cp866", "cp437", "cp850", "cp852", "cp857", "cp737", "cp775", "cp862", "cp720"),
    *("cp1251", "cp932", "gbk", "cp949", "cp950"),
)
"""A Mac writes UTF-8, and Windows the DOS code page of its language. The likeliest come first."""
_ACCENT = re.compile(r"[a-z][^\x00-\x7f]|[^\x00-\x7f][a-z]")
_RUSSIAN_WORD = re.compile("[а-яё]{3}", re.IGNORECASE)


def member_names(members: list[ZipInfo], references: Iterable[str]) -> list[str]:
    """Return the members' names, with forward slashes.

    Only maps and tilesets call for files by names that may not be ASCII, so the encoding is the
    one that best agrees with those `references`.
    """
    readings = {}
    for encoding in _ENCODINGS:
        with suppress(UnicodeDecodeError):
            readings[encoding] = [_name_of(each, encoding).replace("\\", "/") for each in members]
    russian = "/".join(readings["cp866"])
    if _ACCENT.search(russian) and not _RUSSIAN_WORD.search(russian):
        readings["cp866"] = readings.pop("cp866")  # to the end of the line
    wanted = _foreign_parts(references)
    return max(readings.values(), key=lambda names: len(wanted & _foreign_parts(names)))


def _foreign_parts(paths: Iterable[str]) -> set[str]:
    parts = {part for path in paths for part in re.split(r"[/\\]", path)}
    return {name_key(part) for part in parts if not part.isascii()}


def _name_of(member: ZipInfo, encoding: str) -> str:
    if member.flag_bits & _UTF8_FLAG:
        return member.orig_filename
    written = member.orig_filename.encode("cp437")  # as zipfile has decoded it
    # WinRAR and Info-ZIP add the name in UTF-8, after a checksum of the one that it stands for.
    heading = struct.pack("<BI", 1, zlib.crc32(written))
    for kind, content in _extra_fields(member.extra):
        if kind == _UNICODE_PATH_FIELD and content.startswith(heading) and content != heading:
            return content.removeprefix(heading).decode(errors="replace")
    return written.decode(encoding)


def _extra_fields(extra: bytes) -> Iterator[tuple[int, bytes]]:
    while len(extra) >= 4:
        kind, length = struct.unpack_from("<HH", extra)
        yield kind, extra[4 : 4 + length]
        extra = extra[4 + length :]
