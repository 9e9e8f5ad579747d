"""Arkham's boards, as the window shows them."""

from math import ceil, log

from cachetools import LRUCache
from pygame import FRect

from game.games.arkham.cards.catalogue import Box
from game.games.arkham.state import ArkhamState
from game.ui.drawing.layout import cut_top, grid, inset
from game.ui.table.atlas import Atlas
from game.ui.table.board_view import BUTTON_ROW

HOME = "arkham"
"""The board that is always in play."""
_NARROWEST, _WIDEST = 0.104, 0.36
"""The width of the Other Worlds' strip, as a share of the town's."""
_BEST_SHAPE = 1.5
"""The width of a world's tile, over its height."""
_VISITED = 1.6
"""How much higher the tile of a world is while somebody is in it."""
_KEPT = 8


class Maps:
    """The map of each town and Other World. A town is shown with the worlds beside it."""

    def __init__(self, box: Box) -> None:
        self._atlases = {
            board.name: Atlas({path: (0, 0)}, box.boards) for path, board in box.boards.items()
        }
        self._board_of = {
            place: name for name, it in self._atlases.items() for place in (name, *it.boxes)
        }
        self._worlds = [name for name in box.catalogue.worlds if name in self._atlases]
        self._tables: LRUCache[tuple[object, ...], Atlas] = LRUCache(_KEPT)

    def prepare(self) -> None:
        """Begin to paint the maps that every table shows: the home town, and the worlds."""
        for board in (HOME, *self._worlds):
            self._atlases[board].prepare()

    def atlas(self, board: str) -> Atlas:
        """Return the atlas of one town or world, by itself."""
        return self._atlases[board]

    def laid_out(self, town: str, state: ArkhamState, view: FRect) -> Atlas:
        """Return a town with the worlds that are in play, which take the width that it leaves."""
        visited = {state.world_of(sheet.space) for sheet in state.sheets}
        heights = {
            self._atlases[name]: _VISITED if name in visited else 1
            for name in self._worlds
            if next(iter(self._atlases[name].boxes)) in state.spaces
        }
        key = (town, view.size, *heights.items())
        if key not in self._tables:
            self._tables[key] = _with_worlds(self._atlases[town], heights, view)
        return self._tables[key]

    def is_a_world(self, board: str) -> bool:
        return board in self._worlds

    def picturing(self, place: str) -> Atlas:
        return self.atlas(self.board_of(place) or HOME)

    def board_of(self, place: str) -> str | None:
        """Return the map that a space, a world or a town is drawn on."""
        return self._board_of.get(place)


def _with_worlds(town: Atlas, worlds: dict[Atlas, float], view: FRect) -> Atlas:
    """Return the town with a tile for each world, as high as its share of its column."""
    if not worlds:
        return town
    core, left = town.core, town.bounds.right
    taken = left - core.left
    spare = core.height * view.width / max(1, view.height) - taken
    width = min(max(spare, _NARROWEST * taken), _WIDEST * taken)
    zoom = max(0.01, min(view.width / (taken + width), view.height / core.height))
    strip = FRect(left, core.top, width, core.height)
    room = strip.move_to(height=max(strip.height / 2, strip.height - BUTTON_ROW / zoom))
    shapes = {n: room.width / n / (room.height / ceil(len(worlds) / n)) for n in (1, 2, 3)}
    count = min(shapes, key=lambda n: abs(log(shapes[n] / _BEST_SHAPE)))
    places = {}
    for number, column in enumerate(grid(room, count)):
        own = list(worlds)[number::count]
        for world in own:
            height = room.height * worlds[world] / sum(worlds[each] for each in own)
            places[world] = inset(cut_top(column, height), 4)
    return town.with_insets(strip, places)
