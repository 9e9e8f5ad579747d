"""The baked art under assets/art, decoded when it is needed or beforehand in a thread."""

from concurrent.futures import Future, ThreadPoolExecutor, wait

import pygame
from pygame import Surface

from game.folders import ASSETS
from game.ui.allocator import trim_heap
from game.ui.drawing.surface_cache import SurfaceCache

FULL_HD = 1920
_KEPT, _KEPT_ABOVE_FULL_HD = 8_000_000, 24_000_000
"""In pixels: enough for all that any one scene is painted from."""

_sources: SurfaceCache[str] = SurfaceCache(_KEPT)
_decoder = ThreadPoolExecutor(1, "art decoder")
_decoding: dict[str, Future[Surface]] = {}
pygame.register_quit(lambda: wait(_decoding.values()))


def keep_sources_for(window_width: int) -> None:
    _sources.most = _KEPT if window_width <= FULL_HD else _KEPT_ABOVE_FULL_HD


def forget_sources() -> None:
    """Free their memory. What has been painted from them stays."""
    _sources.clear()


def baked(name: str) -> Surface:
    """Return a picture at its own size, waiting for it to be decoded if need be."""
    if (surface := _sources.find(name)) is None:
        work = _decoding.pop(name, None)
        if work and work.cancel():  # it would wait its turn behind others
            work = None
        surface = _sources.keep(name, work.result() if work else _decode(name))
    return surface


def baked_if_ready(name: str) -> Surface | None:
    """Return the same as `baked`, or None while it is decoded in the background: ask again."""
    if name not in _decoding and _sources.find(name) is None:
        _decoding[name] = _decoder.submit(_decode_in_the_background, name)
    return None if name in _decoding and not _decoding[name].done() else baked(name)


def collect_decoded() -> None:
    """Move what has been decoded into the cache, which is bounded, even if nobody asks again."""
    for name in [name for name, work in _decoding.items() if work.done()]:
        baked(name)


def _decode_in_the_background(name: str) -> Surface:
    trim_heap()  # decoding is when memory peaks
    return _decode(name)


def _decode(name: str) -> Surface:
    """Decode a file. pygame releases the GIL while it loads, which is nearly all the work."""
    return pygame.image.load(ASSETS / "art" / f"{name}.webp").convert_alpha()
