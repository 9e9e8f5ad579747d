"""From a file to a Log, or to a SaveError that names the line."""

import codecs
import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from itertools import islice, pairwise
from pathlib import Path
from typing import Any

from game.engine import SetupError
from game.storage import disk
from game.storage.checksum import seal, unseal
from game.storage.codec import Codec
from game.storage.errors import Fault, SaveError, blame_the_disk
from game.storage.header import FORMAT, Header, Summary
from game.storage.json_text import Garbled, as_utf8, parse_object
from game.storage.log import Log

MAX_FILE = 256 * 2**20
MAX_LINE = 2**20

_PEEKED_HEAD = 2**13
_PEEKED_TAIL = 2**16
# It stops one byte past the limit, so an endless line is never copied whole.
_LINE = re.compile(rb"\S[^\r\n]{0,%d}" % MAX_LINE)
_LIKE_A_HEADER = re.compile(rb'"format"\s*:.*"game"\s*:|"game"\s*:.*"format"\s*:')


def read_log(path: Path, codec_for: Callable[[Header], Codec]) -> Log:
    """`codec_for` finds the header's game, or raises SaveError."""
    # After a power cut, some file systems show zeros where the last write should be.
    content = as_utf8(disk.read(path, MAX_FILE)).rstrip(b"\0")
    lines = _lines(content)
    line = next(lines, None)
    if line is None:
        raise SaveError("empty", path)
    try:
        header, checksum = _read_header(line[0])
        log = Log(header, codec_for(header), bytearray(), checksum)
        for line in lines:
            try:
                fields = _parse(line[0])
            except Garbled as garbled:
                if not garbled.ends_early or next(lines, None):
                    raise
                log.cut_off_at = _line_at(content, line.start())
                content = content[: line.start()]
            else:
                _read_record(log, line[0], fields)
    except Fault as fault:
        whole_file = fault.problem in ("foreign", "newer_format")
        raise fault.at(path, None if whole_file else _line_at(content, line.start())) from None
    log.content += content
    if not content.endswith((b"\n", b"\r")):
        log.content += b"\n"
    return log


def begin_log(header: Header, codec: Codec) -> Log:
    """Raises SetupError for a header that could not be read back, before any play is lost."""
    try:
        line, _ = seal(header.model_dump(mode="json"), 0)
        header, checksum = _read_header(line.rstrip())
    except (Fault, ValueError) as error:
        raise SetupError("a name or the seed is too long to be saved, or is not text") from error
    return Log(header, codec, bytearray(line), checksum)


def line_of(log: Log, index: int) -> int:
    """The line of the file that holds this one of the standing records."""
    content = bytes(log.content)
    return _line_at(content, next(islice(_lines(content), log.numbers[index], None)).start())


def peek(path: Path) -> tuple[Header, Summary] | None:
    """The header and the last summary, from the file's two ends. None if it takes more reading."""
    size = disk.size_of(path, MAX_FILE)
    with blame_the_disk("unreadable", path), path.open("rb") as file:
        first = next(_lines(file.read(_PEEKED_HEAD)), None)
        file.seek(max(0, size - _PEEKED_TAIL))
        tail = filter(None, map(bytes.strip, reversed(file.read().splitlines())))
    try:
        for line, line_before in pairwise(tail):
            if first and b'"summary"' in line and "summary" in (fields := _parse(line)):
                unseal(line, fields, int(_parse(line_before)["sum"], 16))
                return _read_header(first[0])[0], Summary.parse(fields["summary"])
    except (Fault, KeyError, TypeError, ValueError):
        pass
    return None


def _lines(content: bytes) -> Iterator[re.Match[bytes]]:
    start = len(codecs.BOM_UTF8) if content.startswith(codecs.BOM_UTF8) else 0
    return _LINE.finditer(content, start)


def _line_at(content: bytes, offset: int) -> int:
    feeds, returns, both = (content.count(end, 0, offset) for end in (b"\n", b"\r", b"\r\n"))
    return 1 + feeds + returns - both


def _parse(line: bytes) -> dict[str, Any]:
    if len(line) > MAX_LINE:
        raise Fault("line_too_long", limit=MAX_LINE)
    return parse_object(line)


def _read_header(line: bytes) -> tuple[Header, int]:
    try:
        fields = _parse(line)
    except Garbled:
        if _LIKE_A_HEADER.search(line, 0, _PEEKED_HEAD):
            raise
        raise Fault("foreign") from None
    match fields:
        case {"format": int(version), "game": _} if version > FORMAT:
            raise Fault("newer_format", found=version, known=FORMAT)
        case {"format": _, "game": _} | {"seats": _, "sum": _}:
            checksum = unseal(line, fields, 0)
            return Header.parse(fields), checksum
        case {"n": _, "sum": _}:
            raise Fault("out_of_order", expected=0)
    raise Fault("foreign")


def _read_record(log: Log, line: bytes, fields: dict[str, Any]) -> None:
    log.last_number += 1
    if fields.get("n") != log.last_number:
        raise Fault("out_of_order", expected=log.last_number)
    log.checksum = unseal(line, fields, log.checksum)
    del fields["n"]
    if "rewind" in fields and len(fields) == 1:
        length = _standing_after(log, fields["rewind"])
        del log.records[length:], log.numbers[length:]
    elif "summary" in fields and len(fields) == 1:
        log.summary = Summary.parse(fields["summary"])
    else:
        log.records.append(log.codec.decode(fields))
        log.numbers.append(log.last_number)


def _standing_after(log: Log, target: object) -> int:
    if type(target) is int:
        length = bisect_right(log.numbers, target)
        if target == (log.numbers[length - 1] if length else 0):
            return length
    raise Fault("bad_value", field="rewind", reason="not the number of a record that stands")
