"""A whole card, in whichever layout suits it and its box."""

from collections.abc import Hashable
from dataclasses import dataclass
from math import cos, pi

import pygame
from cachetools import LRUCache
from pygame import FRect

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.panel_cache import cached_sketch
from game.ui.drawing.pictures import Stretched, painted
from game.ui.widgets.cards import clipping, framed, plain
from game.ui.widgets.cards.content import CardContent

WIDTH = 340
FRAMED_HEIGHT = 480
"""In less height than this, cards are shown without their frames."""
PROPORTIONS = 1.4
"""A card's height as a share of its width, unless its text needs more."""
_HEIGHTS_KEPT = 16


@dataclass(frozen=True)
class Card(CardContent):
    plain: bool = False
    """Whether to leave out the frame, for more room for text. A box too low for it does so."""

    def itself(self) -> "Card":
        """Return the card, so that this method can be a hotspot's tip."""
        return self

    def size(self, canvas: Canvas) -> tuple[float, float]:
        """Return the card's size as a tip, which always fits the canvas."""
        most = canvas.box.height - 8
        if most >= FRAMED_HEIGHT:
            return (WIDTH, self.height(canvas, WIDTH, most))
        heights = {width: plain.height(canvas, self, width) for width in plain.WIDTHS}
        width = next((each for each in heights if heights[each] <= most), plain.WIDTHS[-1])
        return (width, min(most, heights[width]))

    def height(self, canvas: Canvas, width: float, most: float) -> float:
        if self.is_plain(canvas, width, most):
            return min(most, plain.height(canvas, self, width))
        return min(most, max(width * PROPORTIONS, *self._heights(canvas, width)))

    def draw(self, canvas: Canvas, box: FRect) -> None:
        canvas.paste(self._sketch(canvas, box), box)

    def draw_turning(self, canvas: Canvas, box: FRect, progress: float) -> None:
        """Draw the card turning over, from its back at 0 to its face at 1."""
        if progress >= 1 or canvas.reduced_motion or self.is_plain(canvas, *box.size):
            self.draw(canvas, box)
            return
        area = canvas.pixel_box(box)
        face = painted(
            Stretched(f"{canvas.skin.art}cards/back"), (area.width, round(area.width * PROPORTIONS))
        )
        if progress > 0.5:
            face = self._sketch(canvas, box).surface
        narrowed = (max(1, round(area.width * abs(cos(progress * pi)))), area.height)
        turned = pygame.transform.scale(face, narrowed)
        canvas.blit(turned, turned.get_rect(center=area.center))

    def _heights(self, canvas: Canvas, width: float) -> tuple[float, float]:
        if Card not in canvas.kept:
            canvas.kept[Card] = LRUCache(_HEIGHTS_KEPT)
        known: LRUCache[Hashable, tuple[float, float]] = canvas.kept[Card]
        if (heights := known.get(key := (self, width, canvas.scale))) is None:
            layout = clipping if self.masthead else framed
            heights = known[key] = layout.heights(canvas, self, width)
        return heights

    def is_plain(self, canvas: Canvas, width: float, height: float) -> bool:
        """Return whether the card goes without its frame in a box of this size."""
        if self.plain or height < width * PROPORTIONS - 1:
            return True
        return height < self._heights(canvas, width)[0] - 1

    def _sketch(self, canvas: Canvas, box: FRect) -> Canvas:
        return cached_sketch(canvas, box, self._draw_afresh, self)

    def _draw_afresh(self, canvas: Canvas, box: FRect) -> None:
        if self.is_plain(canvas, *box.size):
            plain.draw(canvas, self, box)
        elif self.masthead:
            clipping.draw(canvas, self, box)
        else:
            framed.draw(canvas, self, box)
