"""Reading a file into a Log, or raising a SaveError that names the line."""

import codecs
import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from itertools import islice, pairwise
from pathlib import Path
from typing import Any

from game.engine import Record, SetupError
from game.saves import disk
from game.saves.checksum import encode_line, verified_body, verify_checksum
from game.saves.codec import Codec
from game.saves.errors import Fault, SaveError, report_disk_errors
from game.saves.header import Header, Summary
from game.saves.json_text import InvalidJson, as_utf8, parse_object
from game.saves.log import Log
from game.saves.upgrades import newest_format, upgrade

MAX_FILE = 256 * 2**20
MAX_HEADER = 2**20
"""Other lines have only the file's limit: a deal names each copy of each card of every pack."""

_DAMAGE = ("garbled", "altered", "out_of_order", "too_deep")
_MOST_KNOWN = 100_000
_PEEKED_HEAD = 2**15
_PEEKED_TAIL = 2**16
_LINE = re.compile(rb"\S[^\r\n]*")
_LIKE_A_HEADER = re.compile(rb'"format"\s*:.*"game"\s*:|"game"\s*:.*"format"\s*:')


def read_bytes(path: Path) -> bytes:
    """Return a save's bytes. Raises SaveError."""
    return disk.read(path, MAX_FILE)


def read_log(path: Path, codec_for: Callable[[Header], Codec], salvage: bool = False) -> Log:
    """Read and check a save. `codec_for` finds the header's game, or raises SaveError.

    With `salvage`, a damaged line ends the log, and is no error.
    """
    # After a power cut, some file systems show zeros where the last write should be.
    content = as_utf8(read_bytes(path)).rstrip(b"\0")
    lines = _lines(content)
    line = next(lines, None)
    if line is None:
        raise SaveError("empty", path)
    try:
        header, checksum, version = _read_header(line[0])
    except Fault as fault:
        whole_file = fault.problem in ("foreign", "newer_format")
        raise fault.at(path, None if whole_file else _line_at(content, line.start())) from None
    if version == header.format:
        log = Log(header, codec_for(header), bytearray(), checksum)
        read = _Reader(log).read
    else:
        log = begin_log(header, codec_for(header))
        read = _Upgrader(log, version, checksum).read
    try:
        for line in lines:
            read(line[0])
    except Fault as fault:
        error = fault.at(path, _line_at(content, line.start()))
        error.recoverable = fault.problem in _DAMAGE
        if isinstance(fault, InvalidJson) and fault.ends_early and not next(lines, None):
            log.cut_off_at = error.line
        elif not (salvage and error.recoverable):
            raise error from None
        content = content[: line.start()]
    if version == header.format:
        log.content += content
        if not content.endswith((b"\n", b"\r")):
            log.content += b"\n"
    return log


def begin_log(header: Header, codec: Codec) -> Log:
    """Return a new log. Raises SetupError now for a header that could not be read back later."""
    try:
        line, _ = encode_line(header.model_dump(mode="json"), 0)
        header, checksum, _ = _read_header(line.rstrip())
    except (Fault, ValueError) as error:
        raise SetupError("a name or the seed is too long to be saved, or is not text") from error
    return Log(header, codec, bytearray(line), checksum)


def line_of(log: Log, index: int) -> int:
    """Return the number of the file's line that holds `log.records[index]`."""
    content = bytes(log.content)
    return _line_at(content, next(islice(_lines(content), log.numbers[index], None)).start())


def peek(path: Path) -> tuple[Header, Summary] | None:
    """Return the header and the last summary, or None if the file's two ends lack them."""
    size = disk.size_of(path, MAX_FILE)
    with report_disk_errors("unreadable", path), path.open("rb") as file:
        first = next(_lines(file.read(_PEEKED_HEAD)), None)
        file.seek(max(0, size - _PEEKED_TAIL))
        tail = filter(None, map(bytes.strip, reversed(file.read().splitlines())))
    try:
        for line, line_before in pairwise(tail):
            if first and b'"summary"' in line and "summary" in (fields := parse_object(line)):
                verify_checksum(line, fields, int(parse_object(line_before)["sum"], 16))
                header, _, version = _read_header(first[0])
                summary = upgrade({"summary": fields["summary"]}, version)["summary"]
                return header, Summary.parse(summary)
    except (Fault, KeyError, TypeError, ValueError):
        pass
    return None


def begins_like_a_save(path: Path) -> bool:
    """Say whether the file opens with a header, even a damaged or newer one. Raises SaveError."""
    with report_disk_errors("unreadable", path):
        head = as_utf8(disk.read_part(path, 0, _PEEKED_HEAD))
    return _LIKE_A_HEADER.search(head) is not None


def _lines(content: bytes) -> Iterator[re.Match[bytes]]:
    start = len(codecs.BOM_UTF8) if content.startswith(codecs.BOM_UTF8) else 0
    return _LINE.finditer(content, start)


def _line_at(content: bytes, offset: int) -> int:
    feeds, returns, both = (content.count(end, 0, offset) for end in (b"\n", b"\r", b"\r\n"))
    return 1 + feeds + returns - both


def _read_header(line: bytes) -> tuple[Header, int, int]:
    """Return the header in today's format, the checksum, and the format of the file."""
    if len(line) > MAX_HEADER:
        raise Fault("line_too_long", limit=MAX_HEADER)
    try:
        fields = parse_object(line)
    except InvalidJson:
        if _LIKE_A_HEADER.search(line, 0, _PEEKED_HEAD):
            raise
        raise Fault("foreign") from None
    match fields:
        case {"format": int(version), "game": _} if version > newest_format():
            raise Fault("newer_format", found=version, known=newest_format())
        case {"format": _, "game": _} | {"seats": _, "sum": _}:
            checksum = verify_checksum(line, fields, 0)
            found = fields.get("format")
            if type(found) is int and found >= 1:
                return Header.parse(upgrade(fields, found)), checksum, found
            raise Fault("bad_value", field="header.format", reason="not a format's number")
        case {"n": _, "sum": _}:
            raise Fault("out_of_order", expected=0)
    raise Fault("foreign")


class _Reader:
    """Reads lines into a log. One that repeats an earlier line is checked, but not parsed."""

    def __init__(self, log: Log) -> None:
        self._log = log
        self._known: dict[bytes, Record] = {}

    def read(self, line: bytes) -> None:
        log = self._log
        verified = verified_body(line, log.last_number + 1, log.checksum)
        if verified and (record := self._known.get(verified[0])) is not None:
            log.checksum = verified[1]
            log.last_number += 1
            log.note_record(record)
            return
        fields, log.checksum = _parse_verified(line, log.last_number + 1, log.checksum)
        log.last_number += 1
        record = _apply_line(log, fields)
        if verified and record is not None and len(self._known) < _MOST_KNOWN:
            self._known[verified[0]] = record


class _Upgrader:
    """Checks the lines of an older format, and writes them into the log in today's."""

    def __init__(self, log: Log, version: int, checksum: int) -> None:
        self._log = log
        self._version = version
        self._checksum = checksum

    def read(self, line: bytes) -> None:
        fields, self._checksum = _parse_verified(line, self._log.last_number + 1, self._checksum)
        fields = upgrade(fields, self._version)
        self._log.add(fields)
        _apply_line(self._log, fields)


def _parse_verified(line: bytes, number: int, previous: int) -> tuple[dict[str, Any], int]:
    fields = parse_object(line)
    if fields.get("n") != number:
        raise Fault("out_of_order", expected=number)
    checksum = verify_checksum(line, fields, previous)
    del fields["n"]
    return fields, checksum


def _apply_line(log: Log, fields: dict[str, Any]) -> Record | None:
    if "rewind" in fields and len(fields) == 1:
        length = _length_after_rewind(log, fields["rewind"])
        del log.records[length:], log.numbers[length:]
    elif "summary" in fields and len(fields) == 1:
        log.summary = Summary.parse(fields["summary"])
    else:
        log.note_record(record := log.codec.decode(fields))
        return record
    return None


def _length_after_rewind(log: Log, target: object) -> int:
    if type(target) is int:
        length = bisect_right(log.numbers, target)
        if target == (log.numbers[length - 1] if length else 0):
            return length
    raise Fault("bad_value", field="rewind", reason="not the number of a record that stands")
