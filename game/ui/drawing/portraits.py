"""The picture of a person or a tale: the game's own, a pack's, or a default."""

import zlib
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

import pygame
from pygame import Surface

from game.audit.files import PORTRAITS
from game.folders import ASSETS
from game.packs import portrait_of
from game.ui.drawing.pictures import Emblem, Image, Layer, Picture, Size, cover, stack

_STAND_INS = {
    "investigators": ("cards/scene_ally", "mdi:incognito"),
    "ancient_ones": ("cards/scene_monster", "tentacle"),
    "heroes": ("folk/cards/scene_field", "knight-helmet"),
    "adventures": ("folk/cards/scene_road", "wooden-sign"),
}
"""By section: a backdrop, and an emblem to put on it."""
_INKS = ((255, 240, 200), (255, 190, 150), (170, 225, 255), (190, 245, 175), (225, 190, 255))


@dataclass(frozen=True)
class _Foreign:
    path: Path
    modified: int
    """A new edition is another picture."""
    focus: float
    otherwise: Picture

    def paint(self, size: Size) -> Surface:
        with suppress(pygame.error, OSError):
            return cover(_decoded(self.path, self.modified), size, self.focus)
        return self.otherwise.paint(size)


@lru_cache(maxsize=8)
def _decoded(path: Path, modified: int) -> Surface:
    return pygame.image.load(path).convert_alpha()


@cache
def portrait_in(section: str, name: str, focus: float = 0.5) -> Picture:
    """Remembered until `forget_portraits`."""
    own = f"{PORTRAITS[section]}/{name}"
    if (ASSETS / "art" / f"{own}.webp").is_file():
        return Image(own, focus)
    backdrop, emblem = _STAND_INS[section]
    ink = _INKS[zlib.crc32(name.encode()) % len(_INKS)]
    stand_in = stack(Layer(Image(backdrop)), Layer(Emblem(emblem, ink), 0.7))
    found = portrait_of(section, name)
    return _Foreign(*found, focus, stand_in) if found else stand_in


forget_portraits = portrait_in.cache_clear
