"""A cache of surfaces that is bounded by their area."""

from collections.abc import Hashable
from typing import Generic, TypeVar

from cachetools import LRUCache
from pygame import Surface

_Key = TypeVar("_Key", bound=Hashable)


class SurfaceCache(Generic[_Key]):
    """Keeps the most recently used, up to `most` pixels. That limit may be changed."""

    def __init__(self, most: int) -> None:
        self.most = most
        self._kept: LRUCache[_Key, Surface] = LRUCache(most, _area)

    def find(self, key: _Key) -> Surface | None:
        try:  # `get` would hash the key once more
            return self._kept[key]
        except KeyError:
            return None

    def keep(self, key: _Key, surface: Surface) -> Surface:
        """Store the surface, unless it is over the limit by itself, and return it."""
        if self._kept.maxsize != self.most:
            old, self._kept = self._kept, LRUCache(self.most, _area)
            while old:
                self.keep(*old.popitem())
        if _area(surface) <= self.most:
            self._kept[key] = surface
        return surface

    def clear(self) -> None:
        self._kept.clear()


def _area(surface: Surface) -> int:
    return surface.width * surface.height
