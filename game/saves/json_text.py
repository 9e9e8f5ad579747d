"""Parsing JSON as editors, mail and Windows leave it."""

import codecs
import json
import re
from itertools import accumulate
from typing import Any

from pydantic_core import from_json

from game.saves.errors import Fault

MAX_DEPTH = 32

_STRING_OR_BRACKET = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|([][{}])')


class InvalidJson(Fault):
    def __init__(self, complaint: str = "") -> None:
        super().__init__("garbled")
        self.ends_early = complaint.startswith("EOF while parsing")
        place = re.search(r"at line (\d+)", complaint)
        self.line = int(place[1]) if place else None


def as_utf8(content: bytes) -> bytes:
    """Convert UTF-16 or UTF-32 to UTF-8. A byte-order mark stays at the start."""
    encoding = json.detect_encoding(content)
    if encoding.startswith("utf-8"):
        return content
    return content.decode(encoding, errors="replace").encode()


def parse_object(text: bytes, allow_inf_nan: bool = False) -> dict[str, Any]:
    if text.count(b"[") + text.count(b"{") > MAX_DEPTH and _is_too_deep(text):
        raise Fault("too_deep", limit=MAX_DEPTH)
    try:
        value = from_json(text.removeprefix(codecs.BOM_UTF8), allow_inf_nan=allow_inf_nan)
    except ValueError as error:
        raise InvalidJson(str(error)) from None
    if type(value) is not dict:
        raise InvalidJson
    return value


def _is_too_deep(text: bytes) -> bool:
    brackets = (found[1] for found in _STRING_OR_BRACKET.finditer(text) if found[1])
    depths = accumulate(1 if bracket in b"[{" else -1 for bracket in brackets)
    return any(depth > MAX_DEPTH for depth in depths)
