"""A game's maps, laid out on one table."""

from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from pygame import FRect, Surface, Vector2

from game.boards import Board
from game.ui.drawing.pictures import Size, blank, cover
from game.ui.table.cells import cells_around
from game.ui.table.painting import map_painter

_MARGIN, _REACH = 24, 64
"""How far beyond the spaces the view reaches at the least, and a space's pieces at the most."""


class Atlas:
    """The places of several maps, their spaces and their roads, in the maps' pixels."""

    def __init__(self, layout: dict[Path, tuple[int, int]], boards: dict[Path, Board]) -> None:
        self.boards = {boards[path].name: boards[path] for path in layout}
        self.weather = next(iter(self.boards.values())).weather
        """The weather of the first map. The others have none."""
        self.lights = [
            FRect(box).move(at) for path, at in layout.items() for box in boards[path].lights
        ]
        self.maps = {boards[path].name: FRect(at, boards[path].size) for path, at in layout.items()}
        self.bounds = FRect().unionall(list(self.maps.values()))
        self.boxes: dict[str, FRect] = {}
        self.anchors: dict[str, dict[str, Vector2]] = {}
        self._routes: dict[tuple[str, str], list[Vector2]] = {}
        for path, offset in layout.items():
            for space, spot in boards[path].spots.items():
                self.boxes[space] = FRect(spot.box).move(offset)
                self.anchors[space] = {
                    name: Vector2(at) + offset for name, at in spot.anchors.items()
                }
            for route in boards[path].routes:
                points = [Vector2(point) + offset for point in route.points]
                self._routes[route.start, route.end] = points
                self._routes[route.end, route.start] = points[::-1]
        self.core = _union(self.boxes).inflate(2 * _MARGIN, 2 * _MARGIN).clip(self.bounds)
        """What must be in sight when all is shown: the spaces, without the scenery around them."""
        self.cells = cells_around(self.boxes, _REACH, self.core)
        """The room for each space's pieces and name. No two overlap."""
        self.insets: dict[str, FRect] = {}
        """The places of small maps, which the game paints for itself."""

    def with_insets(self, strip: FRect, places: Mapping["Atlas", FRect]) -> "Atlas":
        """Return a copy with a strip added, and each small map's spaces fitted to a place in it."""
        whole = copy(self)
        whole.bounds, whole.core = self.bounds.union(strip), self.core.union(strip)
        whole.insets = {name: place for small, place in places.items() for name in small.maps}
        fitted = {
            space: _stretched(box, _union(small.boxes), place)
            for small, place in places.items()
            for space, box in small.boxes.items()
        }
        whole.boxes, whole.cells = self.boxes | fitted, self.cells | fitted
        whole.anchors = self.anchors | {
            space: dict.fromkeys(anchors, Vector2(fitted[space].center))
            for small in places
            for space, anchors in small.anchors.items()
        }
        return whole

    def bends(self, start: str, end: str) -> list[Vector2]:
        """Return the corners of the road between two spaces."""
        return self._routes.get((start, end), [])[1:-1]

    def prepare(self) -> None:
        """Begin to paint the maps in the background, so that nobody waits for them."""
        for board in self.boards.values():
            map_painter.request(board)


@dataclass(frozen=True)
class MapExcerpt:
    """A part of one of the maps as a picture."""

    atlas: Atlas
    area: tuple[float, float, float, float]

    def paint(self, size: Size) -> Surface:
        area, maps, name = FRect(self.area), self.atlas.maps, self._map
        area = area.clamp(maps[name]).clip(maps[name]).move(-maps[name].x, -maps[name].y)
        surface = blank(size)
        painting = map_painter.request(self.atlas.boards[name]).result()
        surface.blit(cover(painting.subsurface(area), size))
        return surface

    def prepare(self, width: int) -> bool:
        """Have its map painted in the background. Return whether that is done."""
        return map_painter.request(self.atlas.boards[self._map]).done()

    @property
    def _map(self) -> str:
        centre = FRect(self.area).center
        return next(name for name, box in self.atlas.maps.items() if box.collidepoint(centre))


def first_map_of(atlas: Atlas) -> MapExcerpt:
    land = next(iter(atlas.maps.values()))
    return MapExcerpt(atlas, (*land.topleft, *land.size))


def along(points: list[Vector2], share: float) -> Vector2:
    """Return the point that lies this share of the way along a line."""
    left = share * sum(start.distance_to(end) for start, end in pairwise(points))
    for start, end in pairwise(points):
        if left <= start.distance_to(end):
            return start.move_towards(end, left)
        left -= start.distance_to(end)
    return points[-1]


def _union(boxes: Mapping[str, FRect]) -> FRect:
    first, *rest = boxes.values()
    return first.unionall(rest)


def _stretched(box: FRect, old: FRect, new: FRect) -> FRect:
    """Return where a box goes when the area that holds it is stretched over another."""
    across, down = new.width / old.width, new.height / old.height
    left, top = new.left + (box.left - old.left) * across, new.top + (box.top - old.top) * down
    return FRect(left, top, box.width * across, box.height * down)
