"""A game's maps, laid out on one table and painted."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from pathlib import Path

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.boards import Board, Tile, load_tiles
from game.ui.drawing.pictures import Size, Tiled, Tinted, blank, cover
from game.ui.drawing.theme import NIGHT


class Atlas:
    """Its measures are the maps' pixels."""

    def __init__(self, layout: dict[Path, tuple[int, int]], boards: dict[Path, Board]) -> None:
        self._layout = layout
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

    def bends(self, start: str, end: str) -> list[Vector2]:
        """The corners of the road between two spaces."""
        return self._routes.get((start, end), [])[1:-1]

    @cached_property
    def painting(self) -> Surface:
        surface = Surface(self.bounds.size).convert()
        surface.fill(NIGHT)
        surface.blit(Tinted(Tiled("screens/panel"), (160, 160, 165)).paint(surface.size))
        sheets: dict[Path, Surface] = {}
        for path, (left, top) in self._layout.items():
            for tile in load_tiles(path):
                if tile.image not in sheets:
                    sheets[tile.image] = pygame.image.load(tile.image).convert_alpha()
                surface.blit(_cut(sheets[tile.image], tile), (left + tile.at[0], top + tile.at[1]))
        return surface


def _cut(sheet: Surface, tile: Tile) -> Surface:
    piece = sheet.subsurface(tile.source)
    if tile.flip_diagonal:
        piece = pygame.transform.flip(pygame.transform.rotate(piece, -90), True, False)
    if tile.flip_x or tile.flip_y:
        piece = pygame.transform.flip(piece, tile.flip_x, tile.flip_y)
    return piece


@dataclass(frozen=True)
class Vista:
    """A part of the maps as a picture."""

    atlas: Atlas
    area: tuple[float, float, float, float]

    def paint(self, size: Size) -> Surface:
        painting = self.atlas.painting
        surface = blank(size)
        surface.blit(cover(painting.subsurface(Rect(self.area).clamp(painting.get_rect())), size))
        return surface


def along(points: list[Vector2], share: float) -> Vector2:
    """The point that lies this share of the way down a line."""
    left = share * sum(start.distance_to(end) for start, end in pairwise(points))
    for start, end in pairwise(points):
        if left <= start.distance_to(end):
            return start.move_towards(end, left)
        left -= start.distance_to(end)
    return points[-1]
