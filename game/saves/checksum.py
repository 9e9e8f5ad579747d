"""Every line ends in a running checksum of what the file says, however it is spelled."""

import json
from collections.abc import Mapping
from typing import Any
from zlib import crc32

from game.saves.errors import Fault

_ORDER = (
    *("format", "n", "event", "choice", "chance", "checkpoint", "rewind", "summary"),
    *("state", "game", "data", "outcome", "options", "seats", "picks", "seed", "packs"),
)
_RANKS = {key: rank for rank, key in enumerate(_ORDER)}
_ENDING = b',"sum":"%08x"}'
_ENDING_LENGTH = len(_ENDING % 0)
_to_json = json.JSONEncoder(sort_keys=True, separators=(",", ":")).encode


def encode_line(fields: Mapping[str, Any], previous: int) -> tuple[bytes, int]:
    """Return the line to write, with its checksum, and that checksum for the next line."""
    body = _canonical(fields)
    checksum = crc32(body, previous)
    return body + _ENDING % checksum + b"\n", checksum


def verify_checksum(line: bytes, fields: dict[str, Any], previous: int) -> int:
    """Remove the checksum from the line's fields and return it. Raises Fault if it is wrong."""
    claimed = fields.pop("sum", None)
    # A line that no editor has touched is canonical already, which halves the time to load.
    checksum = crc32(line[:-_ENDING_LENGTH], previous)
    if claimed != f"{checksum:08x}":
        checksum = crc32(_canonical(fields), previous)
        if claimed != f"{checksum:08x}":
            raise Fault("altered")
    return checksum


def verified_body(line: bytes, number: int, previous: int) -> tuple[bytes, int] | None:
    """Return the bytes between `n` and `sum`, and the checksum, if the line is as written."""
    opening, body = b'{"n":%d,' % number, line[:-_ENDING_LENGTH]
    checksum = crc32(body, previous)
    if line.startswith(opening) and line.endswith(_ENDING % checksum):
        return body[len(opening) :], checksum
    return None


def _canonical(fields: Mapping[str, Any]) -> bytes:
    """Return ASCII JSON with no spaces or closing brace: keys in `_ORDER`, inner keys sorted."""
    keys = sorted(fields, key=lambda key: (_RANKS.get(key, len(_RANKS)), key))
    return ("{" + ",".join(f"{_to_json(key)}:{_to_json(fields[key])}" for key in keys)).encode()
