"""Where each piece lies on the board."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from pygame import FRect

from game.games.arkham.mythos_forecast import MythosForecast
from game.games.arkham.position import Position
from game.games.arkham.ui.gates import GATE, SEAL
from game.ui.table.atlas import Atlas
from game.ui.table.cells import Extent, arrange

Piece = tuple[str, Any]
"""A piece's kind, and what tells it from the others of its kind. It is also its hotspot's key."""
MONSTER = 168
_KINDS: dict[str, tuple[Extent, str]] = {
    "gate": ((GATE, GATE), "gate"),
    "seal": ((SEAL, SEAL), "gate"),
    "boss": ((220, 220), "monsters"),
    "monster": ((MONSTER, MONSTER), "monsters"),
    "token": ((180, 180), "investigators"),
    "closed": ((104, 104), "gate"),
    "rumor": ((104, 104), "clues"),
    "story": ((104, 104), "clues"),
    "clues": ((96, 96), "clues"),
    "omen": ((200, 112), "gate"),
    "step": ((176, 72), "monsters"),
}
"""Each kind's size in the map's pixels, and the anchor that it and those after it gather round."""


class Placed(NamedTuple):
    space: str
    on_map: FRect


def place_pieces(
    position: Position,
    forecast: MythosForecast,
    atlas: Atlas,
    rooms: Mapping[str, FRect],
    stories: Iterable[tuple[str, int]] = (),
) -> dict[Piece, Placed]:
    """Return the place of each piece on this atlas. It lies within its space's room, alone.

    `stories` are the spaces where a story leads, each with its seat.
    """
    heaps: dict[str, list[tuple[Piece, str]]] = defaultdict(list)
    for space, piece in _pieces(position, forecast, stories):
        if space in rooms:
            is_boss = piece[0] == "monster" and position.is_boss(piece[1])
            heaps[space].append((piece, "boss" if is_boss else piece[0]))
    placed: dict[Piece, Placed] = {}
    for space, heap in heaps.items():
        centre = atlas.anchors[space][_KINDS[heap[0][1]][1]]
        boxes = arrange(rooms[space], [_KINDS[kind][0] for _, kind in heap], centre)
        placed |= {piece: Placed(space, box) for (piece, _), box in zip(heap, boxes, strict=True)}
    return placed


def _pieces(
    position: Position, forecast: MythosForecast, stories: Iterable[tuple[str, int]]
) -> Iterator[tuple[str, Piece]]:
    state = position.state
    yield from ((space, ("gate", space)) for space in state.gates)
    yield from ((space, ("seal", space)) for space in state.seals)
    yield from ((each.space, ("monster", number)) for number, each in state.monsters.items())
    yield from ((sheet.space, ("token", sheet.seat)) for sheet in state.sheets)
    yield from ((space, ("closed", space)) for space in dict.fromkeys(position.closed_locations()))
    if rumor := position.rumor():
        yield rumor.task.at, ("rumor", rumor.task.at)
    yield from ((space, ("story", (space, seat))) for space, seat in stories)
    yield from ((space, ("clues", space)) for space in state.clues)
    yield from ((omen.space, ("omen", omen)) for omen in forecast.omens)
    yield from ((step.space, ("step", step)) for step in forecast.steps)
