"""Where each piece lies on the track."""

from collections.abc import Container
from typing import Any

from pygame import FRect, Vector2

from game.games.heroes.state import HeroesState
from game.ui.drawing.layout import inset
from game.ui.table.atlas import Atlas
from game.ui.table.cells import Extent, arrange

Piece = tuple[str, Any]
"""A piece's kind, and what tells it from the others of its kind. It is also its hotspot's key."""
TOKEN = 132
_EXTENTS: dict[str, Extent] = {
    "card": (116, 144),
    "back": (96, 130),
    "sign": (84, 106),
    "quarry": (104, 104),
    "token": (TOKEN, TOKEN),
    "items": (72, 72),
}
"""Each kind's size, in the map's pixels. A sign stands in an empty sector that is on offer."""
_TIDINGS = (116, 192)
"""The size of a card with the banner of Tidings above it."""
BANNER = 1 - _EXTENTS["card"][1] / _TIDINGS[1]
"""The banner's share of that height."""


def place_pieces(
    state: HeroesState, offered: Container[str], atlas: Atlas
) -> dict[Piece, tuple[str, FRect]]:
    """Return each piece's sector and box. It lies within that sector's cell, alone."""
    placed: dict[Piece, tuple[str, FRect]] = {}
    for space, sector in state.sectors.items():
        kind = "back" if sector.face_down else "card" if sector.card else "sign"
        heap: list[Piece] = [(kind, space)] if kind != "sign" or space in offered else []
        heap += [("quarry", None)] * (state.quarry == space)
        heap += [("token", sheet.seat) for sheet in state.present() if sheet.space == space]
        heap += [("items", space)] * bool(sector.items)
        if heap:
            room, centre = inset(atlas.cells[space], 3), Vector2(atlas.boxes[space].center)
            extents = [_EXTENTS[kind] for kind, _ in heap]
            if kind == "card" and state.is_tidings(space):
                extents[0] = _TIDINGS
            boxes = arrange(room, extents, centre)
            placed |= {piece: (space, box) for piece, box in zip(heap, boxes, strict=True)}
    return placed
