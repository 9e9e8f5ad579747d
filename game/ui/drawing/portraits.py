"""Pictures that a player's pack may supply: of a person, a tale or any card."""

import zlib
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

import pygame
from pygame import Surface

from game.engine import Value
from game.folders import ASSETS
from game.pack_format.model import OWNER_MARK
from game.packs import portrait_of
from game.packs.card_sets import portrait_sections
from game.ui.drawing.pictures import Image, Layer, Picture, Size, cover, stack
from game.ui.drawing.relief import Finish, Relief

_FINISHES = [
    Finish(metal, enamel, (255, 236, 190))
    for metal in ("gold", "silver")
    for enamel in ((150, 30, 24), (24, 60, 130), (16, 104, 84), (90, 36, 130))
]
"""The colours of default pictures: many, so that two entries seldom look alike."""
_find = cache(portrait_of)


class _PackPicture(Value):
    path: Path
    modified: int
    """The file's time, so that a new edition of the pack is painted afresh."""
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
    """Return an entry's built-in picture, its pack's, or a default.

    It is cached until `forget_portraits` is called.
    """
    folder, backdrop, emblem = portrait_sections()[section]
    own = f"{folder}/{name}"
    if (ASSETS / "art" / f"{own}.webp").is_file():
        return Image(own, focus)
    finish = _FINISHES[zlib.crc32(name.encode()) % len(_FINISHES)]
    stand_in = stack(Layer(Image(backdrop)), Layer(Relief(emblem, finish), 0.85))
    found = _find(section, name)
    return _PackPicture(*found, focus, stand_in) if found else stand_in


def pack_picture(section: str, name: str, backdrop: Picture, usual: Picture) -> Picture:
    """Return a card's picture from its pack, over a backdrop where it is clear, or else `usual`."""
    found = _find(section, name) if OWNER_MARK in name else None
    return stack(Layer(backdrop), Layer(_PackPicture(*found, 0.4, usual))) if found else usual


def forget_portraits() -> None:
    """Look for packs' pictures afresh."""
    portrait_in.cache_clear()
    _find.cache_clear()
