"""Maps painted from their tiles, and scaled a square at a time so that a pan is a plain copy."""

from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from math import prod
from pathlib import Path
from typing import NamedTuple

import pygame
from cachetools import LRUCache
from pygame import Rect, Surface

from game.boards import Board, load_tiles
from game.ui.allocator import trim_heap
from game.ui.drawing.sources import forget_sources
from game.ui.drawing.theme import NIGHT, Colour
from game.ui.table.tiles import draw_tile

KEPT_PIXELS = 15_000_000
"""How many pixels of full-size maps are kept: enough for the fullest table."""
_LARGE_MAP = 1_000_000
"""In pixels. Painting a larger map takes so much memory that other things must make way."""
_SQUARE = 256
"""The side of a square, in the map's pixels."""
_FADING = 72
"""How much of the scenery's colour is taken, out of 255, so that the pieces have the most."""
_SHARPENED_A_FRAME = 6
_SCREENFULS_KEPT = 2


class _MapPainter:
    """Paints maps at full size in the background, and keeps the latest.

    Threads share the decoding.
    """

    def __init__(self) -> None:
        self._painter = ThreadPoolExecutor(1, "painter")
        self._decoders = ThreadPoolExecutor(2, "decoder")
        self._kept: LRUCache[int, tuple[Board, Future[Surface]]] = LRUCache(
            KEPT_PIXELS, lambda kept: min(KEPT_PIXELS, prod(kept[0].size))
        )
        pygame.register_quit(lambda: wait(work for _, work in self._kept.values()))

    def request(self, board: Board) -> Future[Surface]:
        """Return a map's painting, as a future.

        It has a pixel more each way, for squares to blend with.
        """
        key = id(board)
        if key not in self._kept:
            if prod(board.size) > _LARGE_MAP:
                forget_sources()
            self._kept[key] = (board, self._painter.submit(self._paint, board))
        return self._kept[key][1]

    def _paint(self, board: Board) -> Surface:
        trim_heap()  # decoding a map's sheets is when the game takes the most memory
        tiles = load_tiles(board.path)
        last_use = {tile.image: place for place, tile in enumerate(tiles)}
        decoded = self._decoded(last_use)
        surface = Surface((board.size[0] + 1, board.size[1] + 1)).convert()
        surface.fill(NIGHT)
        sheets = {}
        for place, tile in enumerate(tiles):
            if tile.image not in sheets:
                sheets[tile.image] = next(decoded).convert_alpha()
            draw_tile(surface, sheets[tile.image], tile)
            if place == last_use[tile.image]:
                del sheets[tile.image]
        return surface

    def _decoded(self, images: Iterable[Path]) -> Iterator[Surface]:
        """Yield the images in order, decoding only one ahead, since they outweigh the map."""
        due: deque[Future[Surface]] = deque()
        for image in images:
            due.append(self._decoders.submit(pygame.image.load, image))
            if len(due) > 1:
                yield due.popleft().result()
        while due:
            yield due.popleft().result()


map_painter = _MapPainter()


class _Square(NamedTuple):
    surface: Surface
    is_sharp: bool


class ScaledSquares:
    """The squares that are in sight, and a few that were, at one scale and in one light.

    After a zoom they are scaled roughly, which is quick, and sharpened over the next frames.
    """

    def __init__(self) -> None:
        self._squares: LRUCache[tuple[str, int, int], _Square] = LRUCache(0)
        self._scale = 1.0
        self._light: Colour = NIGHT
        self._effort = 0.0

    def begin_frame(self, scale: float, light: Colour, in_haste: bool) -> None:
        if (scale, light) != (self._scale, self._light):
            self.forget()
            self._scale, self._light = scale, light
        self._effort = _SHARPENED_A_FRAME if in_haste else float("inf")

    def forget(self) -> None:
        self._squares.clear()

    def draw(self, screen: Surface, board: Board, corner: tuple[int, int]) -> Rect:
        """Draw a map with its corner at that pixel. Return the area that the whole map takes."""
        self._make_room(screen)
        sight = screen.get_clip()
        seen = sight.move(-corner[0], -corner[1])
        columns = list(self._cuts(board.size[0], seen.left, seen.right))
        for top, height, y, down in self._cuts(board.size[1], seen.top, seen.bottom):
            for left, width, x, across in columns:
                square = self._square(board, Rect(left, top, width, height), (across, down))
                screen.blit(square, (corner[0] + x, corner[1] + y))
        return Rect(corner, [round(side * self._scale) for side in board.size])

    def _make_room(self, screen: Surface) -> None:
        """Size the cache to hold at least all squares in sight, or each would push out the next."""
        overhang = 2 * (round(_SQUARE * self._scale) + 1)
        in_sight = (screen.width + overhang) * (screen.height + overhang)
        pixels = max(in_sight, _SCREENFULS_KEPT * screen.width * screen.height)
        if pixels != self._squares.maxsize:
            self._squares = LRUCache(pixels, lambda square: prod(square.surface.size))

    def _cuts(self, length: int, low: int, high: int) -> Iterator[tuple[int, int, int, int]]:
        """Yield each visible square's start and length, on the map and on the screen."""
        for start in range(0, length, _SQUARE):
            end = min(length, start + _SQUARE)
            near, far = round(start * self._scale), round(end * self._scale)
            if max(near, low) < min(far, high):
                yield start, end - start, near, far - near

    def _square(self, board: Board, source: Rect, size: tuple[int, int]) -> Surface:
        key = (board.name, source.left, source.top)
        square = self._squares.get(key)
        if square is None or (not square.is_sharp and self._effort > 0):
            square = self._squares[key] = self._scaled(board, source, size)
        return square.surface

    def _scaled(self, board: Board, source: Rect, size: tuple[int, int]) -> _Square:
        is_sharp = self._effort > 0
        self._effort -= max(1, self._scale**2)
        # Enlarging blends towards the next pixel, and without it there would be a seam.
        source.size = (source.w + (size[0] > source.w), source.h + (size[1] > source.h))
        scale = pygame.transform.smoothscale if is_sharp else pygame.transform.scale
        surface = scale(map_painter.request(board).result().subsurface(source), size)
        grey = pygame.transform.grayscale(surface)
        grey.set_alpha(_FADING)
        surface.blit(grey)
        surface.fill(self._light, special_flags=pygame.BLEND_RGB_MULT)
        return _Square(surface, is_sharp)
