"""What stands in a card's scene: its own drawing, or else its emblem."""

from functools import cache, lru_cache

import pygame
from pygame import Surface

from game.engine import Value
from game.folders import ASSETS
from game.ui.drawing.pictures import (
    Halo,
    Layer,
    Picture,
    Size,
    Tinted,
    blank,
    cover,
    painted,
    stack,
)

_ART = ASSETS / "art"
_SPOTLIGHT = Tinted(Halo((255, 233, 176)), (255, 255, 255, 165))


class Figure(Value):
    """Baked art that is not kept decoded, as there are hundreds."""

    name: str

    def paint(self, size: Size) -> Surface:
        return cover(_decoded(self.name), size)


@lru_cache(maxsize=16)
def _decoded(name: str) -> Surface:
    return pygame.image.load(_ART / f"{name}.webp").convert_alpha()


@cache
def _drawn(folder: str) -> frozenset[str]:
    return frozenset(path.stem for path in (_ART / folder).glob("*.webp"))


def figure_in(folder: str, name: str) -> Figure | None:
    return Figure(f"{folder}/{name}") if name in _drawn(folder) else None


def spotlit(scene: Picture) -> Picture:
    return stack(Layer(scene), Layer(_SPOTLIGHT, 1.25))


class Staged(Value):
    """A square figure that stands at the foot of its scene, as large as fits."""

    scene: Picture
    figure: Picture

    def paint(self, size: Size) -> Surface:
        surface, side = blank(size), min(size)
        surface.blit(painted(self.scene, size))
        surface.blit(self.figure.paint((side, side)), ((size[0] - side) // 2, size[1] - side))
        return surface
