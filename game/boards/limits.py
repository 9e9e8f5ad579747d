"""How large a map may be. docs/modding.md states these, so they may rise but never fall."""

import base64
import zlib
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from game.boards.errors import BoardError

MAX_MEGABYTES = 4
MAX_SIDE = 4096
"""Of a map, a picture or a tile object, in pixels."""
MAX_CELLS = 250_000
"""In all layers together."""
MAX_OBJECTS = 5000
MAX_SPACES = 100
MAX_LIGHT = 256
"""Across, in pixels."""
MAX_TILESETS = 64
MAX_TILES = 65_536
"""In all tilesets together."""
MAX_PIXELS = 64_000_000
"""In all images together, and in all the tiles that are placed."""
_MAX_NESTING = 16
_ZLIB_OR_GZIP = 47


def parse_xml(path: Path) -> Element:
    if path.stat().st_size > MAX_MEGABYTES * 2**20:
        raise BoardError(f"is larger than {MAX_MEGABYTES} MB")
    content = path.read_bytes()
    if b"<!ENTITY" in content.replace(b"\0", b""):
        raise BoardError("declares an XML entity, which Tiled never does; save it in Tiled")
    try:
        root = ElementTree.fromstring(content)
    except (ValueError, LookupError) as error:
        raise BoardError(f"is in an encoding that cannot be read: {error}") from error
    level = [root]
    for _ in range(_MAX_NESTING):
        level = [child for node in level for child in node]
    if level:
        raise BoardError(f"is nested more than {_MAX_NESTING} deep; ungroup its layers")
    return root


def require_at_most(limit: int, count: int, things: str) -> None:
    if count > limit:
        raise BoardError(f"has {count} {things}; the limit is {limit}")


def check_size(root: Element, size: tuple[int, int], cells: int) -> None:
    require_at_most(MAX_SIDE, max(size), "pixels on a side")
    layers = root.findall(".//layer")
    require_at_most(MAX_CELLS, cells * len(layers), "cells in its layers")
    require_at_most(MAX_OBJECTS, len(root.findall(".//object")), "objects")
    require_at_most(MAX_TILESETS, len(root.findall(".//tileset")), "tilesets")
    for data in root.iterfind(".//layer/data[@compression]"):
        unpacker = zlib.decompressobj(_ZLIB_OR_GZIP)
        try:
            packed = base64.b64decode(data.text or "")
            is_sound = len(unpacker.decompress(packed, 4 * cells + 1)) <= 4 * cells
        except (ValueError, zlib.error):
            is_sound = False
        if data.get("compression") and (not is_sound or unpacker.unused_data):
            raise BoardError("has a layer whose compressed tiles are damaged, or too many")
