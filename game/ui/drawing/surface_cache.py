"""A cache of surfaces that is bounded by their area."""

from collections import OrderedDict
from collections.abc import Hashable
from typing import Generic, TypeVar

from pygame import Surface

_Key = TypeVar("_Key", bound=Hashable)


class SurfaceCache(Generic[_Key]):
    """Keeps the most recently used, up to `most` pixels."""

    def __init__(self, most: int) -> None:
        self.most = most
        self._kept: OrderedDict[_Key, Surface] = OrderedDict()
        self._pixels = 0

    def find(self, key: _Key) -> Surface | None:
        if (surface := self._kept.get(key)) is not None:
            self._kept.move_to_end(key)
        return surface

    def keep(self, key: _Key, surface: Surface) -> Surface:
        self._kept[key] = surface
        self._pixels += surface.width * surface.height
        while self._pixels > self.most:
            _, oldest = self._kept.popitem(last=False)
            self._pixels -= oldest.width * oldest.height
        return surface
