"""Pictures as values: each says how it is painted at any size, and is painted once for each."""

from collections.abc import Callable, Hashable
from functools import cache
from typing import NamedTuple, Protocol

import pygame
from pygame import Surface
from pygame.transform import smoothscale, smoothscale_by

from game.engine import Value
from game.folders import ASSETS
from game.ui.drawing.fonts import glyph
from game.ui.drawing.sources import FULL_HD, baked, baked_if_ready, keep_sources_for
from game.ui.drawing.surface_cache import SurfaceCache
from game.ui.drawing.theme import Colour, with_alpha

Size = tuple[int, int]
_SCREENFULS_PAINTED = 5
_LEAST_PAINTED, _KEPT_MINIATURES, _MINIATURE = 10_000_000, 2_500_000, 200
"""In pixels."""


class Picture(Hashable, Protocol):
    def paint(self, size: Size) -> Surface:
        """Return a surface of that size, with alpha unless it is opaque all over."""


_paintings: SurfaceCache[tuple[Picture, Size]] = SurfaceCache(_LEAST_PAINTED)
_miniatures: SurfaceCache[str] = SurfaceCache(_KEPT_MINIATURES)


def make_room_for(window: Size) -> None:
    _paintings.most = max(_LEAST_PAINTED, _SCREENFULS_PAINTED * window[0] * window[1])
    keep_sources_for(window[0])


def painted(picture: Picture, size: Size) -> Surface:
    """Return the picture at this size, from the cache. Copy the surface before changing it."""
    key = (picture, size)
    if (surface := _paintings.find(key)) is None:
        surface = _paintings.keep(key, picture.paint((max(1, size[0]), max(1, size[1]))))
    return surface


def blank(size: Size) -> Surface:
    return Surface(size, pygame.SRCALPHA)


def cover(source: Surface, size: Size, focus: float = 0.5) -> Surface:
    """Scale and crop a surface to fill the size.

    `focus` is the share of the excess cut off the top.
    """
    scale = min(source.width / size[0], source.height / size[1])
    crop = pygame.Rect(0, 0, max(1, size[0] * scale), max(1, size[1] * scale))
    crop.topleft = ((source.width - crop.width) // 2, int((source.height - crop.height) * focus))
    return smoothscale(source.subsurface(crop), size)


def shade(surface: Surface, top: int, bottom: int) -> None:
    """Darken towards the bottom. 255 leaves a row as it is."""
    ramp = blank((1, 2))
    ramp.set_at((0, 0), (top, top, top))
    ramp.set_at((0, 1), (bottom, bottom, bottom))
    surface.blit(smoothscale(ramp, surface.size), special_flags=pygame.BLEND_RGB_MULT)


class Image(Value):
    """Baked art, by its path under assets/art. What is shown large has a finer copy for 4K."""

    name: str
    focus: float = 0.5

    def paint(self, size: Size) -> Surface:
        if max(size) <= _MINIATURE:
            return cover(_miniature(self.name), size, self.focus)
        source = self._source(size[0], baked)
        assert source
        return cover(source, size, self.focus)

    def prepare(self, width: int) -> bool:
        """Have it decoded in the background for painting so wide. Return whether that is done."""
        if width <= _MINIATURE:
            is_at_hand = _miniatures.find(self.name) or baked_if_ready(self.name)
            return bool(is_at_hand and _miniature(self.name))
        return self._source(width, baked_if_ready) is not None

    def _source(self, width: int, fetch: Callable[[str], Surface | None]) -> Surface | None:
        fine = f"4k/{self.name}"
        if not _is_baked(fine):
            return fetch(self.name)
        if width > FULL_HD:
            return fetch(fine)
        usual = fetch(self.name)
        return fetch(fine) if usual and width > usual.width else usual


@cache
def _is_baked(name: str) -> bool:
    return (ASSETS / "art" / f"{name}.webp").is_file()


def _miniature(name: str) -> Surface:
    """Return a small copy to paint tokens from, since a boardful of whole drawings is not kept."""
    if (surface := _miniatures.find(name)) is None:
        surface = baked(name)
        if min(surface.size) > _MINIATURE:
            surface = smoothscale_by(surface, _MINIATURE / min(surface.size))
        _miniatures.keep(name, surface)
    return surface


class Stretched(Value):
    name: str

    def paint(self, size: Size) -> Surface:
        return smoothscale(baked(self.name), size)


class Tiled(Value):
    name: str

    def paint(self, size: Size) -> Surface:
        surface, tile = blank(size), baked(self.name)
        for x in range(0, size[0], tile.width):
            for y in range(0, size[1], tile.height):
                surface.blit(tile, (x, y))
        return surface


class Icon(Value):
    """A glyph in one colour, as large as fits."""

    name: str
    colour: Colour

    def paint(self, size: Size) -> Surface:
        font, character = glyph(self.name, 64 if min(size) <= 32 else 128 * (1 + min(size) // 128))
        ink = font.render(character, True, self.colour)
        ink = ink.subsurface(ink.get_bounding_rect())
        surface = blank(size)
        fitted = ink.get_rect().fit(surface.get_rect())
        surface.blit(smoothscale(ink, (max(1, fitted.width), max(1, fitted.height))), fitted)
        return surface


class Emblem(Value):
    """A glyph in relief, with a dark edge that holds it against any ground."""

    name: str
    colour: Colour

    def paint(self, size: Size) -> Surface:
        edge = max(1, round(min(size) / 45))
        inner = (size[0] - 4 * edge, size[1] - 4 * edge)
        face = painted(Icon(self.name, self.colour), inner).copy()
        shade(face, 255, 175)
        shadow = painted(Icon(self.name, (6, 6, 10)), inner)
        surface = blank(size)
        for x, y in ((1, 2), (3, 2), (2, 1), (1, 3), (3, 3), (2, 4), (3, 4)):
            surface.blit(shadow, (x * edge, y * edge))
        surface.blit(face, (2 * edge, 2 * edge))
        return surface


class Tinted(Value):
    picture: Picture
    colour: Colour

    def paint(self, size: Size) -> Surface:
        surface = painted(self.picture, size).copy()
        surface.fill(self.colour, special_flags=pygame.BLEND_RGBA_MULT)
        return surface


class Greyed(Value):
    picture: Picture

    def paint(self, size: Size) -> Surface:
        surface = pygame.transform.grayscale(painted(self.picture, size))
        surface.fill((150, 155, 170), special_flags=pygame.BLEND_RGB_MULT)
        return surface


class Disc(Value):
    colour: Colour
    hole: float = 0
    """The share of the diameter that is left clear."""

    def paint(self, size: Size) -> Surface:
        large = blank((size[0] * 3, size[1] * 3))
        large.fill(with_alpha(self.colour, 0))
        pygame.draw.ellipse(large, self.colour, large.get_rect())
        if self.hole:
            pygame.draw.ellipse(
                large, with_alpha(self.colour, 0), large.get_rect().scale_by(self.hole)
            )
        return smoothscale(large, size)


class Round(Value):
    picture: Picture

    def paint(self, size: Size) -> Surface:
        surface = painted(self.picture, size).copy()
        surface.blit(painted(Disc((255, 255, 255)), size), special_flags=pygame.BLEND_RGBA_MULT)
        return surface


class Halo(Value):
    """A soft round light."""

    colour: Colour

    def paint(self, size: Size) -> Surface:
        small = blank((48, 48))
        small.fill(with_alpha(self.colour, 0))
        for radius in range(24, 0, -1):
            alpha = min(255, round(520 * (1 - radius / 24) ** 1.5))
            pygame.draw.circle(small, with_alpha(self.colour, alpha), (24, 24), radius)
        return smoothscale(small, size)


class Plate(Value):
    """A rounded rectangle with an edge, lit from above. Its measures are in pixels."""

    fill: Colour
    edge: Colour
    radius: int
    thickness: int = 1
    foot: int = 255
    """How bright the bottom is."""

    def paint(self, size: Size) -> Surface:
        radius = max(1, min(self.radius, size[0] // 2, size[1] // 2))
        side = 2 * radius + 2
        large = blank((side * 4, side * 4))
        large.fill(with_alpha(self.edge, 0))
        pygame.draw.rect(large, self.edge, large.get_rect(), border_radius=radius * 4)
        inner = large.get_rect().inflate(-8 * self.thickness, -8 * self.thickness)
        pygame.draw.rect(large, self.fill, inner, border_radius=max(0, radius - self.thickness) * 4)
        surface = stretch_middle(smoothscale(large, (side, side)), size, radius)
        if self.foot < 255:
            shade(surface, 255, self.foot)
        return surface


class Glow(Value):
    """A bright outline that fades outwards and inwards, `reach` pixels each way."""

    colour: Colour
    reach: int

    def paint(self, size: Size) -> Surface:
        reach = max(2, self.reach)
        corner = 3 * reach
        tile = blank((2 * corner + 2, 2 * corner + 2))
        tile.fill(with_alpha(self.colour, 0))
        for depth in range(2 * reach + 1):
            nearness = 1 - abs(depth - reach) / (reach + 1)
            alpha = max(round(255 * nearness**3), 26 if depth > reach else 0)
            ring = tile.get_rect().inflate(-2 * depth, -2 * depth)
            pygame.draw.rect(
                tile, with_alpha(self.colour, alpha), ring, border_radius=corner - depth
            )
        return stretch_middle(tile, size, corner)


def stretch_middle(tile: Surface, size: Size, corner: int) -> Surface:
    """Return the tile stretched to the size, with its corners left at their own."""
    surface = blank(size)
    corner = min(corner, size[0] // 2, size[1] // 2)

    def cuts(length: int) -> list[tuple[int, int]]:
        return [(0, corner), (corner, length - 2 * corner), (length - corner, corner)]

    for (left, width), (x, across) in zip(cuts(tile.width), cuts(size[0]), strict=True):
        for (top, height), (y, down) in zip(cuts(tile.height), cuts(size[1]), strict=True):
            piece = pygame.transform.scale(
                tile.subsurface(left, top, width, height), (across, down)
            )
            surface.blit(piece, (x, y), special_flags=pygame.BLEND_RGBA_MAX)
    return surface


class Layer(NamedTuple):
    picture: Picture
    size: float = 1
    """At 1 it fills the whole. Otherwise it is square, and this share of the shorter side."""
    x: float = 0.5
    y: float = 0.5


class Stack(Value):
    layers: tuple[Layer, ...]

    def paint(self, size: Size) -> Surface:
        surface = blank(size)
        for picture, share, x, y in self.layers:
            side = round(min(size) * share)
            layer = painted(picture, size if share == 1 else (side, side))
            surface.blit(layer, layer.get_rect(center=(round(size[0] * x), round(size[1] * y))))
        return surface


def stack(*layers: Layer) -> Stack:
    return Stack(layers)
